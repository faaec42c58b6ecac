"""Deals, prices, buildings and the end."""

import re
from itertools import combinations

import pytest
import yaml

from tests.lint.helpers import board, codes, lint, marked

RING = ["A-B 3", "B-C 3 x2", "C-D 3", "D-E 3", "E-A 3"]  # one player can claim 15 spaces
TICKETS = [f"{a}-{b} 5" for a, b in combinations("ABCDE", 2)]
FEW_TICKETS = "players: {max: 3}\n"


@pytest.mark.parametrize("base", ["classic", "rails-and-sails"])
def test_a_small_board_is_told_which_settings_to_override_and_that_mends_it(tmp_path, base):
    files = board(RING, TICKETS, ports="" if base == "classic" else "A")
    found = lint(tmp_path, base, **files)
    assert [(each.code, marked(each)[0]) for each in found] == [
        ("unreachable-ending", "map.yaml"),
        ("too-few-tickets", "tickets.yaml"),
    ]
    settings = {}
    for each in found:
        ((key, value),) = yaml.safe_load(re.search("write `(.*?)` in game.yaml", each.help)[1]).items()
        settings.setdefault(key, {}).update(value)
    assert lint(tmp_path, base, yaml.dump(settings), **files) == []


@pytest.mark.parametrize(("pieces", "expected"), [(17, []), (18, ["unreachable-ending"])])
def test_the_end_needs_one_player_to_get_down_to_two_pieces(tmp_path, pieces, expected):
    found = lint(tmp_path, "classic", f"{FEW_TICKETS}pieces: {{train: {pieces}}}", **board(RING, TICKETS))
    assert codes(found) == expected


def test_both_lanes_count_where_one_player_may_take_them(tmp_path):
    settings = f"{FEW_TICKETS}pieces: {{train: 20}}"
    assert lint(tmp_path, "classic", settings, rules="remove: [own-double]", **board(RING, TICKETS)) == []


def test_one_reachable_end_is_enough(tmp_path):
    rules = "rules:\n  full: everyone takes 1 more turn once the number of claimed routes is at least 4\n"
    assert lint(tmp_path, "classic", FEW_TICKETS, rules=rules, **board(RING, TICKETS)) == []


@pytest.mark.parametrize(
    ("base", "fits", "too_much", "code"),
    [
        ("usa", "setup: {hand: {train: 21}}", "setup: {hand: {train: 22}}", "too-few-cards"),  # 5 hands and 5 of 110
        ("world", "setup: {hand: {ship: 11}}", "setup: {hand: {ship: 12}}", "too-few-cards"),  # 5 hands and 3 of 60
        ("usa", "setup: {tickets: {draw: 6}}", "setup: {tickets: {draw: 7}}", "too-few-tickets"),
        ("europe", "players: {max: 6}", "players: {max: 7}", "too-few-tickets"),  # 6 long tickets
        ("europe", "setup: {tickets: {keep: 4}}", "setup: {tickets: {keep: 5}}", "keep-too-many"),
        ("usa", "turn: {tickets: {keep: 3}}", "turn: {tickets: {keep: 4}}", "keep-too-many"),
        ("world", "setup: {pieces: 75}", "setup: {pieces: 76}", "mix-too-large"),
        ("usa", "turn: {picks: 2}", "turn: {picks: 1}", "too-many-picks"),
    ],
)
def test_each_limit_is_exact(tmp_path, base, fits, too_much, code):
    assert lint(tmp_path, base, fits) == []
    (found,) = lint(tmp_path, base, too_much)
    assert (found.code, marked(found)) == (code, ("game.yaml", re.search(r"\d+", too_much)[0]))


@pytest.mark.parametrize(
    ("base", "rule", "most", "code"),
    [
        ("usa", "to claim a red route, instead pay {} train cards in its color", 12 + 14, "unpayable-route"),
        ("usa", "to claim a red route, also pay {} wild cards", 14, "unpayable-route"),
        ("world", "to build a harbor, instead pay ship cards worth {} in one color", 4 + 12 + 14, "unpayable-building"),
        (
            "europe",
            "to build a station, instead pay train cards worth {} plus the number of your routes in one color",
            12 + 14,
            "unpayable-building",
        ),
    ],
)
def test_a_price_may_take_every_card_that_fits_and_no_more(tmp_path, base, rule, most, code):
    assert lint(tmp_path, base, rules=f"rules:\n  dear: {rule.format(most)}\n") == []
    (found,) = lint(tmp_path, base, rules=f"rules:\n  dear: {rule.format(most + 1)}\n")
    assert (found.code, marked(found)[0]) == (code, "rules.yaml")


def test_a_huge_price_is_refused_without_a_search(tmp_path):
    rule = "to claim a gray route, instead pay 9999 train cards in one color per space"
    assert codes(lint(tmp_path, rules=f"rules:\n  dear: {rule}\n")) == ["unpayable-route"]


def test_a_long_pair_route_is_fine(tmp_path):
    route = "{from: Lagos, to: Djibouti, kind: train, length: 6, color: gray, tags: [pair]}"
    assert lint(tmp_path, "world", map=f"add:\n  routes:\n    - {route}\n") == []


def test_a_missing_price_is_one_mistake_for_all_its_routes(tmp_path):
    (found,) = lint(tmp_path, "world", rules="remove: [ship-routes]")
    assert (found.code, marked(found)[0]) == ("no-price", "rules.yaml")
    assert "to claim a ship route, pay ship cards worth its length in its color" in found.help


def test_two_prices_with_instead(tmp_path):
    route = "{from: Riga, to: Stockholm, length: 3, tags: [ferry, tunnel], numbers: {locomotives: 1}}"
    rules = "rules:\n  dug: to claim a tunnel route, instead pay 3 train cards in any color\n"
    assert lint(tmp_path, "europe", rules=rules) == []
    assert codes(lint(tmp_path, "europe", rules=rules, map=f"add:\n  routes:\n    - {route}\n")) == ["two-prices"]


def test_a_kind_of_route_with_no_pieces_is_one_mistake(tmp_path):
    (found,) = lint(tmp_path, "world", "pieces: {train: 60, ship: 0}")
    assert (found.code, marked(found)) == ("route-too-long", ("game.yaml", "0"))


def test_a_board_with_no_port_is_told_how_to_do_without_harbors(tmp_path):
    settings = "players: {max: 2}\nsetup: {pieces: 15}\n"
    (found,) = lint(tmp_path, "rails-and-sails", settings, **board(RING, TICKETS))
    assert (found.code, marked(found)[0]) == ("no-building-site", "map.yaml")
    assert "`buildings: {harbor: 0}`" in found.help
    assert lint(tmp_path, "rails-and-sails", settings + "buildings: {harbor: 0}", **board(RING, TICKETS)) == []


def test_a_clause_that_does_not_compile_causes_no_second_error(tmp_path):
    rules = "rules:\n  train-routes: to claim a train route pay\n  last-turns: everyone takes\n"
    assert [each.span.line for each in lint(tmp_path, rules=rules)] == [2, 3]


def test_a_clause_that_does_not_compile_hides_no_mistake_in_the_others(tmp_path):
    rules = """
        rules:
          bonus: when you claim a route, scor 1
          toll: to claim a red route, also pay 15 wild cards
        remove: [last-turns]
    """
    found = lint(tmp_path, settings="pieces: {train: 19}", rules=rules)
    assert len(found) == 4 and {"ticket-too-long", "unpayable-route", "no-ending"} < set(codes(found))


def test_independent_mistakes_in_every_file_are_all_reported(tmp_path):
    found = lint(
        tmp_path,
        settings="setup: {tickets: {keep: 4}}",
        map="add:\n  cities:\n    - {name: Tampa, lat: 27.95, lon: -82.46}\n",
        rules="rules:\n  gray: to claim a gray route, pay 2 train cards\n",
        tickets="add:\n  - {from: Boston, to: Denvre, points: 5}\n  - {from: Miami, to: Boston, points: 3}",
    )
    assert codes(found) == [
        "keep-too-many",
        "isolated-city",
        "two-prices",
        "unknown-city",
        "repeated-ticket",
        "ticket-points",
    ]
