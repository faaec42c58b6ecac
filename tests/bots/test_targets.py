"""How well the bots play the bundled boards. The samples are small, so each bound is well below the usual figure."""

import random
from functools import cache
from statistics import mean

import pytest

from rulesdsl.tools.bots import load_bot
from tests.bots.playing import completion, ended_by_clause, planner_games, play, views_of
from tests.support.games import BOARDS, shipped_engine

DECENT_SCORE = {"world": 200, "great-lakes": 130, "usa": 100, "europe": 100}


@cache
def four_planners(name):
    return planner_games(shipped_engine(name), 6)


@pytest.mark.parametrize("name", BOARDS)
def test_planners_complete_their_tickets_without_being_timid(name):
    games = four_planners(name)
    dealt_at_first = len(shipped_engine(name).Game(4, 0).view(0).offered)
    assert completion(games) >= 0.8
    assert mean(score for game in games for score in game.scores()) >= DECENT_SCORE[name]
    assert mean(len(view.tickets) for view in views_of(games)) >= dealt_at_first - 1
    assert any(len(view.tickets) > dealt_at_first for view in views_of(games))


@pytest.mark.parametrize("name", BOARDS)
def test_planners_end_their_games_by_the_end_clause(name):
    assert all(map(ended_by_clause, four_planners(name)))


@pytest.mark.parametrize("name", ["world", "great-lakes"])
def test_planners_build_harbors_that_score(name):
    games = four_planners(name)
    assert mean(len(view.buildings()) for view in views_of(games)) >= 2
    assert mean(game.score_sheet(seat)["harbor-points"] for game in games for seat in range(4)) >= 25


def test_planners_follow_tours_in_order():
    views = views_of(four_planners("world"))
    completed = [ticket in view.ordered for view in views for ticket in view.completed if ticket.tour]
    assert len(completed) >= 4
    assert mean(completed) >= 0.75


def test_planners_build_stations_only_to_borrow():
    builders = [view for view in views_of(four_planners("europe")) if view.buildings()]
    assert builders
    assert mean(bool(view.borrowed()) for view in builders) >= 0.7


@pytest.mark.parametrize("name", BOARDS)
def test_a_planner_beats_three_random_bots(name):
    for seed in range(2):
        names = ["random"] * 4
        names[seed % 4] = "planner"
        assert play(shipped_engine(name), names, seed).winners() == [seed % 4]


@pytest.mark.parametrize(("name", "players"), [("world", 2), ("great-lakes", 3), ("usa", 5), ("europe", 2)])
def test_planners_do_well_at_other_table_sizes(name, players):
    games = planner_games(shipped_engine(name), 3, players)
    assert completion(games) >= 0.75
    assert all(map(ended_by_clause, games))


@pytest.mark.parametrize("name", ["world", "usa"])
def test_the_collector_claims_longer_routes_than_the_planner(name):
    games = [play(shipped_engine(name), ["collector", "planner", "random"], seed) for seed in range(2)]
    collector, planner = (mean(route.length for game in games for route in game.view(seat).routes()) for seat in (0, 1))
    assert collector > planner + 0.5
    assert all(game.scores()[0] > game.scores()[2] for game in games)


def test_planners_often_keep_the_hardest_long_ticket():
    kept = []
    for seed in range(30):
        game = shipped_engine("europe").Game(4, seed)
        while game.view(0).phase == "keep":
            view = game.view(game.player)
            move = load_bot("planner")(view, random.Random(0)).choose(game.legal_moves())
            kept += [ticket in move.target for ticket in view.offered if str(ticket) == "Erzurum–Kobenhavn (21)"]
            game.play(move)
    assert mean(kept) >= 0.25


@pytest.mark.parametrize("name", ["france", "united-kingdom", "old-west", "germany"])
def test_planners_get_on_where_routes_need_more_than_cards(name):
    games = planner_games(shipped_engine(name), 1, players=3)
    assert completion(games) >= 0.7
    assert all(map(ended_by_clause, games))


def test_a_race_for_tickets_is_won_outright():
    games = planner_games(shipped_engine("first-journey-usa"), 6)
    assert mean(game.view(0).winner is not None for game in games) > 0.5
    assert any(entry[0] == "use" for game in games for entry in game.record()["moves"])
