"""A house rule changes how the planner plays."""

from statistics import mean

import pytest

from tests.bots.playing import completion, names_of, planner_games, play, small_game, variant, views_of

# From A to Z by B, or a little further by C. There are pieces enough for either way, and not for both.
FORK = ["AB 2 tags: [marked]", "BZ 2", "AC 2", "CD 1", "DZ 2"]
A_TO_Z = "tickets: [{from: A, to: Z, points: 20}, {from: Z, to: A, points: 21}]"


def routes_claimed_alone(engine):
    return [{names_of(route) for route in play(engine, ["planner"], seed).view(0).routes()} for seed in range(3)]


def test_without_a_house_rule_it_takes_the_short_way(tmp_path):
    engine = small_game(tmp_path, FORK, A_TO_Z, "{train: 5}")
    assert all({"AB", "BZ"} <= routes for routes in routes_claimed_alone(engine))


@pytest.mark.parametrize(
    "clause",
    [
        "when you claim a marked route, lose 9",
        "to claim a marked route, also pay 5 wild cards",
        "you cannot claim a marked route",
        'when you claim a route, score 9 if it is at "D"',
    ],
)
def test_a_toll_a_ban_or_a_bonus_sends_it_the_long_way(clause, tmp_path):
    engine = small_game(tmp_path, FORK, A_TO_Z, "{train: 5}", {"house": clause})
    assert routes_claimed_alone(engine) == [{"AC", "CD", "DZ"}] * 3


def test_a_rich_bonus_draws_it_to_a_route_that_no_ticket_needs(tmp_path):
    spurs = [f"{ends} 3" for ends in ("AE", "AF", "AG", "AH", "AI", "AJ", "AK")]
    board = (["AZ 3", "XY 1 tags: [marked]", *spurs], A_TO_Z, "{train: 6}")
    plain = small_game(tmp_path / "plain", *board)
    bonus = small_game(tmp_path / "bonus", *board, {"house": "when you claim a marked route, score 30"})
    assert all("XY" not in routes for routes in routes_claimed_alone(plain))
    assert all({"XY", "AZ"} <= routes for routes in routes_claimed_alone(bonus))


def test_worthless_harbors_are_not_built(tmp_path):
    engine = variant(tmp_path, "world", {}, remove=["harbor-points", "unbuilt-harbors"])
    assert [view.buildings() for view in views_of(planner_games(engine, 1))] == [()] * 4


def test_stations_are_built_once_they_score(tmp_path):
    rules = {
        "house": "at the end, for each of your built stations, score 12 times the number of your routes at its city"
    }
    assert mean(len(view.buildings()) for view in views_of(planner_games(variant(tmp_path, "europe", rules), 2))) >= 2


def test_it_draws_no_tickets_at_a_heavy_fee(tmp_path):
    engine = variant(tmp_path, "usa", {"house": "when you draw a ticket, lose 30"})
    assert {game.score_sheet(seat)["house"] for game in planner_games(engine, 2) for seat in range(4)} == {0}


@pytest.mark.parametrize(
    "clause",
    [
        "the game ends after 25 rounds",
        "everyone takes 1 more turn once the number of your remaining pieces is at most 17",
    ],
)
def test_it_plans_for_an_early_ending(clause, tmp_path):
    assert completion(planner_games(variant(tmp_path, "usa", {"house": clause}), 3)) >= 0.6
