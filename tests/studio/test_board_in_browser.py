"""The Board and Tickets tabs, and the shell, in a real browser."""

import re

import pytest
import yaml
from playwright.sync_api import expect

from tests.studio.boards import MAP, TICKETS, write_isles
from tests.support.games import write_game


def dot(page, name):
    return page.locator(f'.city[data-key="city:{name}"] .dot')


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def expect_last_edit(page, label):
    expect(page.get_by_role("button", name="Undo", exact=True).first).to_have_attribute("title", re.compile(label))


def drag(page, start, end):
    page.mouse.move(*start)
    page.mouse.down()
    page.mouse.move(*end, steps=2)
    page.mouse.up()


def test_a_board_from_nothing(open_studio, tmp_path):
    page, studio = open_studio(tmp_path / "three-towns")
    page.get_by_text("A blank sheet").click()
    page.get_by_role("button", name="Start the game").click()
    page.get_by_role("button", name="Add city").click()
    odd = "<img src=x>"
    for name, place in {"Aln": (200, 300), "Bree": (400, 300), odd: (400, 500)}.items():
        page.mouse.click(*place)
        page.keyboard.insert_text(name)
        page.keyboard.press("Enter")
        expect(page.get_by_role("dialog")).to_have_count(0)
        assert middle(dot(page, name)) == pytest.approx(place, abs=2)
    expect(page.get_by_role("heading", name=odd)).to_be_visible()
    assert page.locator("main img").count() == 0

    page.keyboard.press("r")
    page.mouse.click(200, 300)
    page.mouse.click(400, 300)
    expect_last_edit(page, "add Aln–Bree")
    page.keyboard.press("2")
    expect_last_edit(page, "length")
    page.get_by_role("button", name="green", exact=True).click()
    expect(page.get_by_role("img", name="green: 2 spaces on 1 route")).to_be_visible()
    drag(page, (400, 300), (400, 500))
    expect_last_edit(page, "add Bree–")
    first, second = yaml.safe_load(studio.text("map.yaml"))["routes"]
    assert first == {"from": "Aln", "to": "Bree", "length": 2, "color": "green"}
    assert (second["to"], second["length"]) == (odd, 2)  # as far apart as the first two

    page.get_by_role("link", name="Tickets").click()
    dot(page, "Aln").click()
    page.mouse.move(*middle(dot(page, odd)))
    expect(page.locator(".board-hint")).to_contain_text("4 spaces, for 4 points")
    expect(page.locator("[data-marks=journey] .halo")).to_have_count(2)
    page.mouse.click(*middle(dot(page, odd)))
    expect(page.get_by_text("1 ticket", exact=True)).to_be_visible()
    assert yaml.safe_load(studio.text("tickets.yaml")) == {"tickets": [{"from": "Aln", "to": odd, "points": 4}]}


def test_dragging_and_the_keyboard_edit_the_files_and_undo_them(open_studio, tmp_path):
    page, studio = open_studio(write_isles(tmp_path / "isles"))
    (left, top), (right, _) = middle(dot(page, "Aln")), middle(dot(page, "Bree"))
    drag(page, (left, top), ((left + right) / 2, top))
    expect_last_edit(page, "move Aln")
    assert yaml.safe_load(studio.text("map.yaml"))["cities"][0] == pytest.approx(
        {"name": "Aln", "x": 250, "y": 100}, abs=2
    )
    drag(page, middle(page.locator(".label", has_text="Aln")), ((left + right) / 2 - 60, top))
    expect_last_edit(page, "label of Aln")
    assert "label: left}    # the capital" in studio.text("map.yaml")

    page.keyboard.press("/")
    page.keyboard.insert_text("bree")
    for key in "Enter", "ArrowRight", ".", "Enter", "Shift+ArrowUp":  # to Esk, then its only route
        page.keyboard.press(key)
    expect_last_edit(page, "bend of Bree–Esk")
    assert "color: black, bend: 0.04}" in studio.text("map.yaml")
    for key in ",", "Enter", "Delete":
        page.keyboard.press(key)
    expect(page.get_by_text("Deleted Esk, with 1 route and 1 ticket")).to_be_visible()
    for _ in range(4):
        page.keyboard.press("Control+z")
    expect(page.get_by_text("Undone: move Aln")).to_be_visible()
    assert (studio.text("map.yaml"), studio.text("tickets.yaml")) == (MAP, TICKETS)

    page.get_by_role("link", name="Tickets").click()
    rows = page.locator(".tickets tbody tr")
    expect(rows).to_have_text(["Aln – Corve77", "Aln – Esk1010"])
    page.get_by_role("button", name="Points").click()
    expect(rows).to_have_text(["Aln – Esk1010", "Aln – Corve77"])
    expect(page.get_by_text("2 cities on no ticket")).to_be_visible()


def test_outside_saves_show_and_a_stopped_server_is_announced(open_studio, tmp_path):
    page, studio = open_studio(write_isles(tmp_path / "isles"))
    dot(page, "Dun").click()
    page.get_by_label("Name", exact=True).fill("Dunw")
    lonely = MAP.replace("\nroutes", "  - {name: Far, x: 250, y: 250}\n\nroutes")
    (studio.folder / "map.yaml").write_text(lonely)
    expect(page.locator("[data-marks=problems] .map-badge")).not_to_have_count(0)
    page.keyboard.insert_text("ich")  # what was being typed has outlived the redrawing
    page.keyboard.press("Enter")
    expect_last_edit(page, "rename Dun to Dunwich")
    renamed = lonely.replace("Dun", "Dunwich")
    assert studio.text("map.yaml") == renamed

    (studio.folder / "map.yaml").write_text(lonely.replace("color: red", "color: rde"))
    page.get_by_role("button", name="Keep both").click()
    page.locator(".verdict").click()
    page.locator("#problems").get_by_role("button", name='Change it to "red"').click()
    expect_last_edit(page, "change it to")
    assert studio.text("map.yaml") == renamed

    studio.stop()
    expect(page.get_by_role("alertdialog")).to_contain_text("The studio has stopped")
    page.keyboard.press("Escape")
    expect(page.get_by_role("alertdialog")).to_be_visible()


def test_a_draft_is_led_to_what_it_lacks(open_studio, tmp_path):
    towns = "cities:\n  - {name: Aln, x: 0, y: 0}\n  - {name: Bree, x: 9, y: 3}\n  - {name: Lost}\nroutes: []\n"
    page, _ = open_studio(write_game(tmp_path / "draft", "classic", map=towns, tickets="tickets: []\n"), "play")
    expect(page.get_by_text("It has no routes.")).to_be_visible()
    expect(page.locator("main .problem:visible")).to_have_count(0)
    page.get_by_role("button", name="Go to the Board tab").click()
    expect(page.get_by_text("1 city with no place")).to_be_visible()
    expect(page.get_by_role("button", name="Suggest routes")).to_have_count(0)
    page.locator(".panel").get_by_role("button", name="Lost").click()
    expect(page.get_by_text("Drag it to give it one.")).to_be_visible()


def test_tokens_are_put_on_a_city(open_studio, tmp_path):
    page, studio = open_studio(write_isles(tmp_path, tokens="tokens: {nugget: 5}\n"))
    dot(page, "Bree").click(force=True)
    page.get_by_label("Tokens put here at set-up").fill("nuget: 2")
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text('"nugget"')
    assert studio.text("map.yaml") == MAP
    page.get_by_label("Tokens put here at set-up").fill("nugget: 2")
    page.keyboard.press("Enter")
    expect_last_edit(page, "tokens of Bree")
    assert studio.text("map.yaml") == MAP.replace("x: 400, y: 100}", "x: 400, y: 100, tokens: {nugget: 2}}")
