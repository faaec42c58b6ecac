"""The warnings that judge by the rest of the board: what they catch, and what they must leave alone."""

import random
from itertools import pairwise

import pytest

from rulesdsl.compiler.checks.places import check_places
from tests.lint.helpers import board, codes, lint, listing, marked
from tests.support.games import BOARDS, shipped_model


def similar(folder, *cities, routes=()):
    lines = [f"from: {start}, to: {end}, length: 1" for start, end in routes]
    found = lint(folder, "classic", map=listing(cities=[f"name: {city}" for city in cities], routes=lines))
    return [each for each in found if each.code == "similar-cities"]


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("New York", "New York City"),
        ("Sevastopol", "SEVESTOPOL"),
        ("Marseille", "Marsielle"),
        ("Marseille", "Marseilles"),
        ("Pittsburgh", "Pitsburgh"),
        ("Zürich", "Zurich"),
        ("Łódź", "Lodz"),
        ("Saint Louis", "St. Louis"),
        ("Sault St. Marie", "Sault Ste Marie"),
        ("Washington", '"Washington, D.C."'),
        ("The Hague", "Hague"),
        ("Новосибирск", "Новосибирс"),
    ],
)
def test_one_place_typed_twice(tmp_path, first, second):
    (found,) = similar(tmp_path, first, "Oslo", second)
    assert (found.span.line, found.severity) == (4, "warning")


@pytest.mark.parametrize(
    "cities",
    [
        ("Jurong Island East", "Jurong Island West"),
        ("Омск", "Томск"),
        ("York", "New York"),
        ("Lake Huron", "Port Huron"),
        ("Austria", "Australia"),
        ("Bern", "Berg"),
        ("Terminal 1", "Terminal 2"),
        ("Station12", "Station13"),
        ("City A", "Town A", "City B"),
        ("Henry III", "Henry II"),
        ("Stationa", "Stationb", "Stationc"),
        ("东京都新宿区", "东京都港宿区"),
    ],
)
def test_near_names_of_different_places(tmp_path, cities):
    assert similar(tmp_path, *cities) == []


def test_near_names_that_are_neighbours_or_drawn_apart(tmp_path):
    assert similar(tmp_path, "Hamburg", "Homburg", routes=[("Hamburg", "Homburg")]) == []
    cities = "Hamburg, x: 0, y: 0", "Kassel, x: 0, y: 5", "Homburg, x: 0, y: 10"
    assert similar(tmp_path, *cities, routes=[("Hamburg", "Kassel"), ("Kassel", "Homburg")]) == []


def odd_tickets(folder, points, more=""):
    """A ticket for each path of 1, 2, 3... routes of length 2."""
    chain = [f"N{place}-N{place + 1} 2" for place in range(len(points))]
    files = board(chain, [f"N0-N{place} {paid}" for place, paid in enumerate(points, 1)])
    files["tickets"] = files["tickets"].replace("tours: []\n", more)
    found = lint(folder, "classic", "tags: {ticket: [long]}", **files)
    return [each for each in found if each.code == "ticket-points"]


def test_eight_for_a_path_of_twelve_where_the_rest_are_exact(tmp_path):
    (found,) = odd_tickets(tmp_path, [2, 4, 6, 8, 10, 8, 14])
    assert found.message.endswith("pays 8 for a shortest path of 12 spaces, where this deck pays about 12")


@pytest.mark.parametrize(
    "points",
    [
        [2, 4, 6, 8, 10, 14, 14],  # off by under 3
        [2, 4, 30, 8],  # too few to learn from
        [5, 9, 4, 12, 7, 20, 9, 11],  # a small deck with no pattern
        [4 * step + 1 for step in range(1, 15)],  # a rate of its own
        [*range(2, 32, 2), 37, 39, 41],  # a premium on the longest
        [10] * 14,
    ],
)
def test_decks_with_no_ticket_to_suspect(tmp_path, points):
    assert odd_tickets(tmp_path, points) == []


def test_a_tagged_pile_may_pay_at_its_own_rate(tmp_path):
    pile = "".join(f"  - {{from: N1, to: N{end}, points: {4 * end - 4}, tags: [long]}}\n" for end in (5, 9, 13))
    assert odd_tickets(tmp_path, list(range(2, 42, 2)), pile) == []


def test_a_shortcut_in_a_variant_accuses_no_inherited_ticket(tmp_path):
    assert lint(tmp_path, map="add:\n  routes:\n    - {from: New York, to: Denver, length: 2}\n") == []


@pytest.mark.parametrize(("name", "share"), list(zip(BOARDS, (0.5, 1, 1, 0.9), strict=True)))
def test_lost_minus_signs_and_swaps_are_found_and_no_other_city_is_accused(name, share):
    game = shipped_model(name)
    caught = []
    for city in game.cities:
        lat, lon = city.layout.lat, city.layout.lon
        slips = [(lat, -lon), (-lat, lon)] + ([(lon, lat)] if abs(lon) <= 90 else [])
        for slip in slips:
            moved = city._replace(layout=city.layout._replace(lat=slip[0], lon=slip[1]))
            found = list(
                check_places(game._replace(cities=(*game.cities[: city.id], moved, *game.cities[city.id + 1 :])))
            )
            assert all(each.span.line == city.origin.span.line for each in found), (city.name, slip)
            if abs(slip[0] - lat) + min(abs(slip[1] - lon), 360 - abs(slip[1] - lon)) > 40:
                caught.append(bool(found))
    assert sum(caught) >= share * len(caught)


def test_a_far_city_is_told_the_likely_value(tmp_path):
    (found,) = lint(tmp_path, map="change:\n  cities:\n    - {name: Denver, lat: 39.74, lon: 104.98}\n")
    assert (marked(found), found.help) == (("map.yaml", "104.98"), "did you mean `lon: -104.98`?")


def test_a_remote_place_is_real(tmp_path):
    island = """
        add:
          cities: [{name: Honolulu, lat: 21.3, lon: -157.9}]
          routes: [{from: Honolulu, to: Los Angeles, length: 4}]
    """
    assert lint(tmp_path, map=island) == []


def test_a_port_with_no_ship_route_is_odd_only_where_the_rest_have_one(tmp_path):
    sea = [f"{a}-{b} 2 ship" for a, b in pairwise("ABCDEFG")]
    land = ["G-X 1", "X-Y 1", "Y-Z 1", "Z-W 1", "W-V 1"]
    found = lint(tmp_path, "rails-and-sails", **board(sea + land, ports="A B C D E F G X"))
    assert [each.message for each in found if each.code == "odd-city"] == [
        '"X" is tagged port but has no ship route, unlike 7 of the 8 port cities'
    ]
    assert "odd-city" not in codes(lint(tmp_path, "rails-and-sails", **board(sea + land, ports="A B C D E X Y Z")))


def test_a_color_that_no_route_has(tmp_path):
    (found,) = lint(tmp_path, settings="colors: [purple, white, blue, yellow, orange, black, red, green, brown]")
    assert found.message == "the board has 0 brown spaces, but about 27 of each other color"


def test_small_boards_made_up_at_random_draw_next_to_no_statistical_warnings(tmp_path):
    warnings = []
    for seed in range(25):
        chance = random.Random(seed)
        names = [f"P{place}" for place in range(chance.randint(5, 10))]
        pairs = sorted({*pairwise(names), *(tuple(sorted(chance.sample(names, 2))) for _ in names)})
        keys = chance.choice([("x", "y"), ("lat", "lon")])
        cities = [f"name: {name}, " + ", ".join(f"{key}: {chance.randint(-9, 60)}" for key in keys) for name in names]
        colors = [chance.choice(("red", "red", "blue", "green", "white", "gray")) for _ in pairs]
        routes = [
            f"from: {a}, to: {b}, length: {chance.randint(1, 6)}, color: {color}"
            for (a, b), color in zip(pairs, colors, strict=True)
        ]
        tickets = [
            "from: {}, to: {}, points: {}".format(*chance.sample(names, 2), chance.randint(3, 12)) for _ in pairs
        ]
        found = lint(tmp_path, "classic", map=listing(cities=cities, routes=routes), tickets=listing(tickets=tickets))
        warnings += [code for code in codes(found) if code in ("far-city", "color-balance", "ticket-points")]
    assert len(warnings) <= 1, warnings


@pytest.mark.parametrize(
    ("rule", "reason"),
    [
        ("you cannot exchange a piece", "no pieces in the box"),
        ("when you claim a route, score 1 if its length is 9", "can never hold"),
        ("at the end, for each of your tour tickets, score 1", "no such tickets"),
        ("to take a face-up wild card, spend 1 pick", '"wild-pick" is stricter'),
        ("a route is big if its length is 6", 'no clause uses the word "big"'),
        ("everyone takes 1 more turn once the number of players is 7", "can never hold"),
    ],
)
def test_a_clause_with_no_effect(tmp_path, rule, reason):
    (found,) = lint(tmp_path, rules=f"rules:\n  house: {rule}\n")
    assert (found.code, marked(found)) == ("unused-clause", ("rules.yaml", "house"))
    assert reason in found.message


@pytest.mark.parametrize(("strict_on", "expected"), [("route", ["unused-clause"]), ("blue route", [])])
def test_a_limit_on_wilds_that_a_lower_one_overrules(tmp_path, strict_on, expected):
    rules = f"""
        rules:
          strict: to claim a {strict_on}, pay at most 1 wild card
          loose: to claim a red route, pay at most 3 wild cards
    """
    assert codes(lint(tmp_path, rules=rules)) == expected


def test_what_a_base_declares_is_never_unused(tmp_path):
    rules = "tables:\n  spare: {1: 1}\nrules:\n  ice: to claim an ice route, also pay 1 wild card\n"
    assert lint(tmp_path / "base", "classic", "tags: {route: [ice, sand]}", rules=rules) == []
    assert codes(lint(tmp_path / "board", "usa", "tags: {route: [ice, sand]}", rules=rules)) == [
        "unused-tag",
        "unused-table",
        "unused-clause",
    ]
    assert lint(tmp_path / "variant", "board") == []


@pytest.mark.parametrize(("points", "wanted"), [(4, ["ticket-points"]), (5, []), (6, [])])
def test_two_points_off_stands_out_in_a_deck_that_is_otherwise_exact(tmp_path, points, wanted):
    line = [f"C{place}-C{place + 1} 3" for place in range(9)]
    exact = [f"C{start}-C{start + steps} {3 * steps}" for steps in (3, 4) for start in range(6)]
    found = lint(tmp_path, "classic", "players: {max: 2}", **board(line, [*exact, f"C0-C2 {points}"]))
    assert [code for code in codes(found) if "points" in code] == wanted
