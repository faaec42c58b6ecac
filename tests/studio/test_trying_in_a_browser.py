"""The Play, Rules, Playtest and Print tabs, used as a designer would."""

import pytest

from tests.studio.four_towns import FILES, four_towns

expect = pytest.importorskip("playwright.sync_api").expect


def press(page, name):
    page.get_by_role("button", name=name).first.click()


def click_route(page, route):
    page.locator(f".play .lane[data-index='{route}'] .spaces").click(force=True)


def test_two_people_play_to_the_score_sheet(open_studio, tmp_path):
    page, _ = open_studio(four_towns(tmp_path), "play")
    page.locator("[name='Players 2']").click()
    page.get_by_label("Seat 2").select_option("you")
    press(page, "Start the game")

    def sit_down(seat):
        expect(page.get_by_text("Hands are hidden")).to_be_visible()
        expect(page.locator(".hand .playing-card, .held-tickets li")).to_have_count(0)
        expect(page.get_by_role("button", name=f"Show Seat {seat}’s hand")).to_be_focused()
        page.keyboard.press("Enter")
        expect(page.locator(".hand")).to_contain_text(f"Seat {seat}’s hand")

    for seat in 1, 2:
        sit_down(seat)
        press(page, "Keep 1 ticket")
        press(page, "Hide my hand")
    sit_down(1)
    click_route(page, 2)
    expect(page.locator(".remark")).to_contain_text("no-short: you cannot claim a route if its length is 1")
    click_route(page, 0)
    expect(page.locator(".prompt")).to_contain_text("Ash–<b>Birch</b>")
    press(page, "Pay 3 red train")
    expect(page.locator(".pieces .owner")).to_have_text(["1"])
    for seat in 2, 1, 2:
        press(page, "Hide my hand")
        sit_down(seat)
        press(page, "Draw: train deck")
        expect(page.locator(".prompt")).to_contain_text("Which card next?")
        press(page, "Take the face-up red train")

    sheet = page.get_by_role("dialog", name="Seat 1 wins.")
    expect(sheet.locator("tr").last.locator("td")).to_have_text(["Total", "5", "0"])  # 3 spaces and 2 bribes
    press(page, "Close")
    press(page, "Step through it")
    expect(page.locator(".pieces .owner")).to_have_count(0)
    page.get_by_role("button", name="Last").click()
    expect(page.locator(".pieces .owner")).to_have_count(1)


def test_a_sentence_is_completed_understood_and_saved_by_keyboard(open_studio, tmp_path):
    page, studio = open_studio(four_towns(tmp_path), "rules")
    expect(page.locator(".clause")).to_have_count(6)
    page.get_by_label("Name", exact=True).fill("fine")
    page.locator("[name=sentence]").fill("at the end, lose 2 per brib")
    expect(page.locator(".clause-editor .problem mark")).to_have_text("brib")
    expect(page.get_by_role("option").first).to_have_text("bribe")
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Enter")
    expect(page.locator(".understood")).to_contain_text("bribe")
    assert studio.text("rules.yaml") == FILES["rules"]
    page.keyboard.press("Enter")
    expect(page.locator(".clause[aria-pressed=true]")).to_contain_text("fine")
    assert studio.text("rules.yaml") == FILES["rules"] + "  fine: at the end, lose 2 per bribe\n"

    press(page, "Decks")
    page.get_by_label("train card 1: Copies of each").fill("44")
    page.keyboard.press("Enter")
    expect(page.get_by_role("button", name="Undo")).to_have_attribute("title", "Undo change train (Ctrl+Z)")
    assert studio.text("decks.yaml") == FILES["decks"].replace("40", "44")


def test_a_playtest_lays_its_heat_over_the_board(open_studio, tmp_path, monkeypatch):
    monkeypatch.setattr("rulesdsl.tools.playtest.running.runner.usable_cores", lambda: 1)
    page, studio = open_studio(four_towns(tmp_path), "playtest")
    expect(page.get_by_label("Players")).to_have_value("3")
    page.get_by_label("Games").fill("100000")
    press(page, "Run the playtest")
    press(page, "Stop")
    expect(page.get_by_text("Stopped. Nothing was written.")).to_be_visible()
    page.get_by_label("Games").fill("12")
    press(page, "Run the playtest")
    expect(page.get_by_text("12 games among 3 planner bots")).to_be_visible()
    expect(page.locator("[data-marks=heat] .painted")).to_have_count(4)
    assert studio.get("playtest/result")["heat"]["2"]["claimed"]["share"] == 0  # no-short forbids it
    studio.edit("remove-clause", name="no-short")
    expect(page.get_by_text("The game has changed since this playtest.")).to_be_visible()
