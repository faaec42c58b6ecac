"""Whether tickets and tours can be completed. An error must be a proof."""

import random
from itertools import combinations, pairwise

import pytest

from rulesdsl.compiler.analysis.paths import Network, Search
from rulesdsl.compiler.checks import tickets as ticket_checks
from rulesdsl.compiler.loader import load_game
from tests.lint.helpers import board, codes, found_in, lint, marked
from tests.support.big_board import write_big_board
from tests.support.games import write_game


def about_tickets(folder, base, settings, routes, tickets=(), tours=(), **files):
    found = lint(folder, base, settings, **board(routes, tickets, tours), **files)
    return [each for each in found if each.code in ("unjoined-ticket", "ticket-too-long", "tour-order")]


def mixed(trains, ships, kept):
    return f"pieces: {{train: {trains}, ship: {ships}}}\nsetup: {{pieces: {kept}}}\n"


def test_cities_that_no_routes_join(tmp_path):
    (found,) = about_tickets(tmp_path, "classic", "", ["A-B 1", "B-C 1", "D-E 1"], ["A-C 2", "A-E 2"])
    assert (found.code, marked(found)) == ("unjoined-ticket", ("tickets.yaml", "E"))


def test_a_route_that_is_always_banned_joins_nothing(tmp_path):
    rules = "rules:\n  closed: you cannot claim a route if its length is 5\n"
    found = about_tickets(tmp_path, "classic", "", ["A-B 1", "B-C 5"], ["A-C 6"], rules=rules)
    assert codes(found) == ["unjoined-ticket"]


@pytest.mark.parametrize(("pieces", "expected"), [(11, ["ticket-too-long"]), (12, [])])
def test_pieces_in_total(tmp_path, pieces, expected):
    found = about_tickets(tmp_path, "classic", f"pieces: {{train: {pieces}}}", ["A-B 6", "B-C 6"], ["A-C 12"])
    assert codes(found) == expected
    assert all("`pieces: {train: 12}`" in each.help for each in found)


def test_pieces_by_kind(tmp_path):
    (found,) = about_tickets(tmp_path, "rails-and-sails", mixed(7, 20, 20), ["A-B 4", "B-C 4"], ["A-C 8"])
    assert "needs at least 8 train pieces, but a player has 7" in found.message


def test_a_longer_way_by_another_kind_will_do(tmp_path):
    routes = ["A-B 4", "B-C 4", "B-C 9 ship"]
    assert about_tickets(tmp_path, "rails-and-sails", mixed(7, 20, 13), routes, ["A-C 8"]) == []


def test_exchanges_do_not_add_to_the_pieces_kept(tmp_path):
    routes = ["A-B 4", "B-C 4", "B-C 9 ship"]
    (found,) = about_tickets(tmp_path, "rails-and-sails", mixed(7, 20, 12), routes, ["A-C 8"])
    assert found.message.endswith("at most 7 train, at most 12 ship and 12 in all")


def test_borrowed_routes_count(tmp_path):
    settings = "pieces: {train: 7}\nbuildings: {station: 1}\n"
    rules = "rules:\n  loan: at the end, for each of your built stations, borrow a rival route at its city\n"
    assert about_tickets(tmp_path, "classic", settings, ["A-B 6", "B-C 6"], ["A-C 12"], rules=rules) == []


@pytest.mark.parametrize(
    "rule", ['to claim a route at "A", use no trains', 'your tickets may use anyone\'s routes at "A"']
)
def test_routes_that_take_none_of_your_pieces_count(rule, tmp_path):
    rules = f"rules:\n  free: {rule}\n"
    assert about_tickets(tmp_path, "classic", "pieces: {train: 7}\n", ["A-B 6", "B-C 6"], ["A-C 12"], rules=rules) == []


def test_too_few_pieces_for_many_inherited_tickets_is_one_mistake(tmp_path):
    (found,) = lint(tmp_path, settings="pieces: {train: 12}")
    assert (found.code, marked(found)) == ("ticket-too-long", ("game.yaml", "12"))
    assert found.message.endswith("(and 9 more like it)")  # USA has ten tickets with a path of 13 or more
    assert "`pieces: {train: 20}`" in found.help  # and none of more than 20


STAR = ["A-H 4 x2", "B-H 4", "B-G 1", "G-H 3", "C-H 4"]  # A, B and C are joined by 12 spaces, and in order by 16


@pytest.mark.parametrize(("pieces", "expected"), [(11, ["ticket-too-long"]), (12, ["tour-order"]), (16, [])])
def test_a_tour_needs_the_pieces_to_be_joined_and_to_be_done_in_order(tmp_path, pieces, expected):
    found = about_tickets(tmp_path, "rails-and-sails", mixed(pieces, 0, pieces), STAR, tours=["A-B-C"])
    assert codes(found) == expected


def test_a_tour_cannot_turn_back_at_a_dead_end_even_by_a_double_route(tmp_path):
    (found,) = about_tickets(tmp_path, "rails-and-sails", "", STAR, tours=["B-A-C"])
    assert (found.code, marked(found)) == ("tour-order", ("tickets.yaml", "A"))


def test_a_tour_can_use_both_lanes_where_no_rule_forbids_it(tmp_path):
    assert about_tickets(tmp_path, "rails-and-sails", "", STAR, tours=["B-A-C"], rules="remove: [own-double]") == []


def test_a_tour_cannot_cross_a_bridge_twice(tmp_path):
    two_triangles = ["A-B 1", "B-C 1", "C-A 1", "C-D 1", "D-E 1", "E-F 1", "F-D 1"]
    found = about_tickets(tmp_path, "rails-and-sails", "", two_triangles, tours=["A-E-B", "A-B-E"])
    assert [(each.code, marked(each)[1]) for each in found] == [("tour-order", "[A, E, B]")]


def test_a_tour_in_order_needs_enough_of_each_kind(tmp_path):
    routes = ["A-B 2", "B-C 2", "A-C 1 ship", "A-D 2 ship", "C-D 2 ship"]  # B is reached and left by train alone
    (found,) = about_tickets(tmp_path / "few", "rails-and-sails", mixed(3, 20, 20), routes, tours=["A-B-C"])
    assert (found.code, found.severity) == ("tour-order", "error")
    assert about_tickets(tmp_path / "enough", "rails-and-sails", mixed(4, 20, 20), routes, tours=["A-B-C"]) == []


@pytest.mark.parametrize(("pieces", "expected"), [(10, ["tour-order"]), (11, [])])
def test_a_tour_needs_the_pieces_for_the_way_round(tmp_path, pieces, expected):
    routes = ["A-H 1", "H-B 1", "H-C 1", "B-C 9"]  # 4 spaces if H-B could be used twice
    found = about_tickets(tmp_path, "rails-and-sails", mixed(pieces, 0, pieces), routes, tours=["A-B-C"])
    assert codes(found) == expected


def test_order_is_no_mistake_where_tours_score_in_any_order(tmp_path):
    rules = "rules:\n  tours: at the end, for each of your tour tickets, score its points if it is completed\n"
    assert about_tickets(tmp_path, "rails-and-sails", "", STAR, tours=["B-A-C"], rules=rules) == []


def can_be_toured(routes, city, ahead, stock, kept):
    """By trying every path."""
    ahead = ahead[1:] if city == ahead[0] else ahead
    return not ahead or any(
        can_be_toured(
            routes[:at] + routes[at + 1 :],
            ends[ends[0] == city],
            ahead,
            stock | {kind: stock[kind] - length},
            kept - length,
        )
        for at, (ends, length, kind) in enumerate(routes)
        if city in ends and length <= min(stock[kind], kept)
    )


def test_tours_against_trying_every_path(tmp_path):
    chance, outcomes = random.Random(3), set()
    for number in range(40):
        pairs = {*pairwise("ABCDEF"), *chance.sample(list(combinations("ABCDEF", 2)), 4)}
        routes = [(pair, chance.randint(1, 3), chance.choice(["train", "ship"])) for pair in sorted(pairs)]
        stock = {"train": chance.randint(3, 9), "ship": chance.randint(3, 9)}
        kept = chance.randint(6, sum(stock.values()))
        tours = [chance.sample("ABCDEF", chance.randint(3, 4)) for _ in range(4)]
        written = [f"{a}-{b} {length} {kind}" for (a, b), length, kind in routes]
        settings = mixed(*stock.values(), kept)
        found = about_tickets(tmp_path / str(number), "rails-and-sails", settings, written, tours=map("-".join, tours))
        possible = [can_be_toured(routes, tour[0], tour, stock, kept) for tour in tours]
        assert [each.span.line for each in found] == [line for line, can in enumerate(possible, 3) if not can]
        outcomes.update(possible)
    assert outcomes == {True, False}


def can_be_joined(routes, cities, trains, ships, kept):
    """By trying every set of routes."""
    for size in range(len(routes) + 1):
        for chosen in combinations(routes, size):
            used = [sum(length for _, length, kind in chosen if kind == each) for each in ("train", "ship")]
            if used[0] <= trains and used[1] <= ships and sum(used) <= kept:
                reached = {cities[0]}
                for _ in chosen:
                    reached.update(*(ends for ends, _, _ in chosen if not reached.isdisjoint(ends)))
                if reached.issuperset(cities):
                    return True
    return False


def test_against_trying_every_set_of_routes(tmp_path):
    errors = 0
    for seed in range(15):
        chance = random.Random(seed)
        pairs = [*pairwise("ABCDEF"), *chance.sample(["AC", "AD", "BD", "BE", "CF", "DF"], 3)]
        routes = [(tuple(ends), chance.randint(1, 4), chance.choice(("train", "ship"))) for ends in pairs]
        trains, ships = chance.randint(4, 6), chance.randint(4, 6)
        kept = chance.randint(4, trains + ships)
        trips = [*combinations("ABCDEF", 2), *(chance.sample("ABCDEF", chance.randint(3, 4)) for _ in range(6))]
        found = about_tickets(
            tmp_path / str(seed),
            "rails-and-sails",
            mixed(trains, ships, kept),
            [f"{a}-{b} {length} {kind}" for (a, b), length, kind in routes],
            [f"{a}-{b} 5" for a, b in trips[:15]],
            ["-".join(trip) for trip in trips[15:]],
        )
        reported = sum(
            1 + (int(each.message.split()[-4]) if each.message.endswith("like it)") else 0)
            for each in found
            if each.code == "ticket-too-long"
        )
        impossible = [trip for trip in trips if not can_be_joined(routes, trip, trains, ships, kept)]
        # Exact for tickets; a tour may be impossible for want of a mix that no bound shows.
        assert sum(len(trip) == 2 for trip in impossible) <= reported <= len(impossible), seed
        errors += reported
    assert errors > 30


def test_a_search_stops_within_its_steps_at_a_hub_and_on_a_long_way_back(tmp_path):
    hub = [f"Hub-S{spoke} 1" for spoke in range(50)]
    chain = [f"N{place}-N{place + 1} 1" for place in range(50)]
    game, _ = load_game(write_game(tmp_path, "classic", **board(hub + chain)))
    network = Network(game.cities, game.routes)
    search = Search(network, 1)
    assert (search.path_to(2, most_steps=20), search.steps) == (None, 1)
    assert search.path_to(2).length == 2
    search = Search(network, 51)
    search.advance()
    assert search.path_to(101, most_steps=search.steps + 20) is None


def test_a_big_board_is_clean(tmp_path):
    assert found_in(write_big_board(tmp_path, 5)) == []


def test_past_the_bound_on_work_far_tickets_are_still_judged_and_no_others_accused(tmp_path, monkeypatch):
    monkeypatch.setattr(ticket_checks, "_RESERVE", 0)
    monkeypatch.setattr(ticket_checks, "_STEPS_FOR_A_LEG", 1)
    chain = [f"N{place}-N{place + 1} 5" for place in range(30)]
    found = about_tickets(tmp_path, "classic", "", chain, ["N0-N9 45", "N10-N20 50"])
    assert [(each.code, each.span.line) for each in found] == [("ticket-too-long", 3)]
