"""Planted flaws are named first, with the line to edit; sound boards are left alone."""

import re
from pathlib import Path

import pytest

from tests.playtest.boards import TRIPS, grid, line_of, own_bot
from tests.support.games import model_of, write_game

FLAWS = {"overpaid-ticket", "bridge", "bottleneck", "small-card-deck", "small-ticket-deck"}
FEW_CARDS = "decks:\n  train:\n    - {face: train, colors: all, count: %d}\n    - {face: wild, wild: true, count: 4}\n"


def first(report, code):
    finding = report["findings"][0]
    assert finding["code"] == code, report["findings"]
    return finding


def test_a_sound_board_has_no_flaws(playtest):
    assert not FLAWS & {finding["code"] for finding in playtest(grid(), games=80)["findings"]}


def test_a_ticket_worth_three_times_too_much(playtest):
    finding = first(playtest(grid(points={"B1-C2": 12})), "overpaid-ticket")
    assert "B1–C2" in finding["message"]
    assert "about 4" in finding["message"]
    assert "points: 12" in line_of(finding)


def test_points_that_no_rule_reads_are_not_blamed(playtest, few_games_suffice):
    flat = "rules:\n  tickets: at the end, for each of your tickets, score 5 if it is completed\n"
    report = playtest(grid(points={"B1-C2": 12}, rules=flat), games=8)
    assert "overpaid-ticket" not in [finding["code"] for finding in report["findings"]]


def test_a_bridge_that_most_tickets_need(playtest):
    crossing = sum(trip[0] in "AB" and trip[3] in "CD" for trip in TRIPS)
    finding = first(playtest(grid(bridge=True)), "bridge")
    assert f"B2–C2 is a bridge: {crossing} of the 16 tickets" in finding["message"]
    assert '{from: "B2", to: "C2"' in line_of(finding)


def test_too_few_cards(playtest):
    finding = first(playtest(grid(length=4, decks=FEW_CARDS % 3), games=10), "small-card-deck")
    assert "28 cards" in finding["message"]
    assert "count: 3" in line_of(finding)


def test_too_few_tickets(playtest):
    finding = first(
        playtest(grid(trips=TRIPS[:8], settings="players: {max: 4}\n", name="few"), games=12), "small-ticket-deck"
    )
    assert finding["file"] == "few/tickets.yaml"


def test_flaws_on_a_published_board(playtest, few_games_suffice):
    tickets = "change: [{from: Denver, to: Pittsburgh, points: 33}]\n"
    report = playtest(write_game(Path("usa-2"), tickets=tickets, decks=FEW_CARDS % 6), games=8)
    overpaid, deck = report["findings"][:2]
    assert (overpaid["code"], overpaid["file"], overpaid["line"]) == ("overpaid-ticket", "usa-2/tickets.yaml", 1)
    assert (deck["code"], deck["file"], deck["line"]) == ("small-card-deck", "usa-2/decks.yaml", 3)


def test_an_inherited_flaw_points_at_the_designers_own_file(playtest):
    finding = first(
        playtest(grid(rules="rules:\n  hoard: when you claim a route, draw 8 train cards\n"), games=15),
        "small-card-deck",
    )
    assert (finding["file"], line_of(finding)) == ("grid/game.yaml", "extends: classic")
    assert 'comes from "classic", so in a new decks.yaml' in finding["message"]


def test_the_edit_that_a_finding_spells_out_works(playtest, few_games_suffice):
    """A short cut leaves an inherited ticket overpaid."""
    short_cut = "add:\n  routes: [{from: Los Angeles, to: Miami, length: 4, color: [gray, gray]}]\n"
    folder = write_game(Path("cut"), map=short_cut)
    findings = playtest(folder, games=8)["findings"]
    message = next(each["message"] for each in findings if "Los Angeles–Miami is worth too much" in each["message"])
    (folder / "tickets.yaml").write_text(re.findall("`(.*?)`", message)[-1], encoding="utf-8")
    game = model_of(folder)
    points = {frozenset(game.cities[city].name for city in each.cities): each.points for each in game.tickets}
    assert points[frozenset(["Los Angeles", "Miami"])] == 4


def test_a_reward_that_nobody_earns(playtest, few_games_suffice):
    rules = "rules:\n  lofty: at the end, score 9 if the number of your completed tickets is at least 14\n"
    findings = {finding["code"]: finding for finding in playtest(grid(rules=rules), games=5)["findings"]}
    assert "lofty:" in line_of(findings["idle-clause"])


def test_a_race_that_the_first_seat_wins(playtest):
    rules = "rules:\n  early: when you claim a route, score 40 if the number of claimed routes is 1\n"
    findings = {finding["code"]: finding for finding in playtest(grid(rules=rules))["findings"]}
    assert "seat 1 wins" in findings["unfair-seats"]["message"].split(" and ")[0]


def test_an_end_that_never_comes(playtest):
    rules = "rules:\n  last-turns: everyone takes 1 more turn once your score is at least 70\n"
    finding = first(playtest(grid(rules=rules), "--bots", "random", games=20), "end-missed")
    assert "last-turns:" in line_of(finding)


def test_a_ban_that_shuts_the_board_is_blamed_and_not_the_decks_that_then_run_dry(playtest):
    rules = "rules:\n  late: you cannot claim a route if the number of claimed routes is at least 6\n"
    (finding,) = playtest(grid(rules=rules), games=6)["findings"]
    assert finding["code"] == "end-missed"
    assert "late:" in line_of(finding)


def test_a_starved_game_is_blamed_on_its_deck_alone(playtest):
    findings = playtest(write_game(Path("few"), decks=FEW_CARDS % 4), games=5)["findings"]
    assert [finding["code"] for finding in findings] == ["small-card-deck"]


def test_a_bot_that_stalls_is_suspected_before_the_rules(playtest):
    finding = first(playtest("world", "--bots", own_bot("Exchanges"), games=3), "stalled-games")
    assert "may lie with bots.py:Exchanges" in finding["message"]


@pytest.mark.parametrize("bot", ["random", "Plain"])
def test_the_board_is_not_blamed_for_bots_that_ignore_tickets(run, bot):
    output = run(
        "playtest", grid(bridge=True), "--games", 20, "--jobs", 1, "--bots", own_bot(bot) if bot == "Plain" else bot
    ).output
    assert "not judged" in output
    assert "bridge" not in output


def test_the_same_game_in_another_order_does_not_differ(playtest):
    against = playtest(grid(), "--against", grid("other", trips=TRIPS[::-1]), games=20)["against"]
    assert against["changes"] == []
    assert against["compared"] > 40


def test_the_same_game_with_other_luck_does_not_differ(playtest):
    shuffled = grid("other", settings="colors: [green, red, black, orange, yellow, blue, white, purple]\n")
    report = playtest(grid(), "--against", shuffled, games=40)
    assert report["mean_score"] != report["against"]["mean_score"]
    assert report["against"]["changes"] == []


def test_a_comparison_measures_a_new_clause(playtest):
    gift = grid("gift", rules="rules:\n  gift: at the end, score 3\n")
    changes = playtest(gift, "--against", grid(), "--bots", "random", games=30)["against"]["changes"]
    assert [change["message"].split(" rose")[0] for change in changes] == [
        "The mean score",
        "The winning score",
        'What a player scores by "gift"',
    ]
    assert [change["difference"] for change in changes] == [{"value": 3, "low": 3, "high": 3}] * 3


def test_a_comparison_matches_routes_by_name(playtest):
    changes = playtest(grid("new", bridge=True), "--against", grid(), games=60)["against"]["changes"]
    assert any(change["message"].startswith("How often the route B2–C2 blocks someone rose") for change in changes)
