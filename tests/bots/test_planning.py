"""The planner's choices, on boards small enough to know the right one."""

import pytest

from tests.bots.playing import names_of, play, play_out, seat_bots, small_game

A_TO_Z = "tickets: [{from: A, to: Z, points: 30}, {from: Z, to: A, points: 31}]"


class Blocker:
    """Claims one route as soon as it can, and otherwise takes cards."""

    def __init__(self, route):
        self.route = route

    def choose(self, moves):
        if moves[0].action == "mix":
            return max(moves, key=lambda move: move.target["train"])
        claims = [move for move in moves if move.action == "claim" and names_of(move.target) == self.route]
        return (claims or [move for move in moves if move.action != "claim"] or moves)[0]


def play_blocked(engine, route, seed):
    """The blocker moves first, and has the cards for a route of length 1."""
    game = engine.Game(2, seed)
    planner = seat_bots(game, ["random", "planner"], seed)[1]
    return play_out(game, [Blocker(route), planner]).view(1)


def test_it_keeps_the_tickets_that_fit_together(tmp_path):
    tickets = "tickets: [{from: A, to: C, points: 8}, {from: B, to: D, points: 8}, {from: W, to: Z, points: 9}]"
    routes = ["AB 1", "BC 4", "CD 1", "DW 6", "WZ 5"]
    engine = small_game(tmp_path, routes, tickets, "{train: 9}", first="{draw: 3, keep: 2}", players=1)
    view = play(engine, ["planner"], 1).view(0)
    assert sorted(map(names_of, view.completed)) == sorted(map(names_of, view.tickets)) == ["AC", "BD"]


def test_it_goes_the_long_way_to_keep_a_tour_in_order(tmp_path):
    tours = "tours: [{cities: [A, B, C], points: 30, reduced: 3, penalty: 9}]"
    rules = {
        "tours": "at the end, for each of your tour tickets, score its points if it is ordered, "
        "otherwise score its reduced if it is completed, otherwise lose its penalty"
    }
    tours += "\ntickets: [{from: A, to: B, points: 1}]"
    engine = small_game(tmp_path, ["AX 1", "XB 1", "XC 1", "BC 3"], tours, "{train: 5}", rules)
    views = [play(engine, ["planner"], seed).view(0) for seed in range(6)]
    tourists = [view for view in views if view.tickets[0].tour]
    assert tourists
    assert all(view.ordered == view.tickets for view in tourists)


def test_wanted_is_what_is_left_of_its_plan(tmp_path):
    engine = small_game(tmp_path, ["AB 3", "BZ 3", "AC 3", "CD 3", "DZ 3"], A_TO_Z, "{train: 9}")
    game = engine.Game(1, 1)
    (bot,) = seat_bots(game, ["planner"], 1)
    seen = []
    while not game.over:
        game.play(bot.choose(game.legal_moves()))
        seen.append("+".join(sorted(map(names_of, bot.wanted))))
    stages = list(dict.fromkeys(filter(None, seen)))
    assert stages in (["AB+BZ", "AB"], ["AB+BZ", "BZ"])
    assert seen[-1] == ""


def test_it_goes_round_a_block(tmp_path):
    engine = small_game(tmp_path, ["AB 1", "BZ 2", "AC 3", "CD 1", "DZ 1"], A_TO_Z, "{train: 5}")
    view = play_blocked(engine, "AB", 0)
    assert sorted(map(names_of, view.routes())) == ["AC", "CD", "DZ"]


def test_it_builds_a_station_where_there_is_no_way_round(tmp_path):
    rules = {
        "hut-cost": "to build a hut, pay 1 train card",
        "hut-loan": "at the end, for each of your built huts, borrow a rival route at its city",
        "unbuilt-huts": "at the end, score 4 times the number of your unbuilt huts",
    }
    engine = small_game(
        tmp_path, ["AB 2", "BC 1", "CZ 2", "XY 3"], A_TO_Z, "{train: 7}", rules, more="buildings: {hut: 2}"
    )
    view = play_blocked(engine, "BC", 1)
    assert view.completed == view.tickets
    assert [building.city.name for building in view.buildings()] in (["B"], ["C"])


@pytest.fixture(scope="module")
def two_kinds(tmp_path_factory):
    routes = ["AB 1 kind: train", "BZ 3 kind: train", "AC 3 kind: ship", "CZ 3 kind: ship", "XY 2 kind: train"]
    rules = {"ship-routes": "to claim a ship route, pay train cards worth its length in its color"}
    rules["exchange"] = "when you exchange a piece, lose 1"
    return small_game(tmp_path_factory.mktemp("game"), routes, A_TO_Z, "{train: 6, ship: 6}", rules, more="  pieces: 6")


def test_it_picks_its_mix_from_its_plan(two_kinds):
    game = play(two_kinds, ["planner"], 1)
    (mix,) = [entry[1] for entry in game.record()["moves"] if entry[0] == "mix"]
    assert mix["train"] >= 4  # AB and BZ, though half of the board is for ships
    assert game.view(0).completed


def test_it_exchanges_when_the_way_round_needs_other_pieces(two_kinds):
    view = play_blocked(two_kinds, "AB", 1)
    assert sorted(map(names_of, view.routes())) == ["AC", "CZ"]
