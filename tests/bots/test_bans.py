"""A ban that will lift is not taken as lasting."""

from statistics import mean

from rulesdsl.tools.bots import attainable_routes
from tests.bots.playing import names_of, planner_games, play, seat_bots, small_game, variant
from tests.support.games import shipped_engine

A_TO_Z = "tickets: [{from: A, to: Z, points: 30}, {from: Z, to: A, points: 31}]"


def test_which_routes_can_be_counted_on(tmp_path):
    rules = {
        "by-rounds": 'you cannot claim a route at "B" if the number of rounds is at most 2',
        "by-reaching": 'you cannot claim a route at "C" unless you have a route touching it',
        "by-growing": 'you cannot claim a route at "D" unless you have 2 or more routes',
        "by-buying": 'you cannot claim a route at "E" unless you have a permit',
        "by-cards": 'you cannot claim a route at "F" unless you have 9 or more cards',
        "never": 'you cannot claim a route at "G"',
        "permits": "before your action, you may buy a permit",
        "permit-cost": "to buy a permit, pay 2 train cards",
    }
    routes = ["AZ 1", "AB 1", "AC 1", "AD 1", "AE 1", "AF 1", "AG 1", "XY 1"]
    view = small_game(tmp_path, routes, A_TO_Z, "{train: 6}", rules, tokens="tokens: {permit: 2}").Game(2, 1).view(0)
    assert sorted(map(names_of, view.open_routes())) == ["AZ", "XY"]
    assert sorted(map(names_of, attainable_routes(view))) == ["AB", "AC", "AD", "AE", "AF", "AZ", "XY"]


def test_a_lane_that_its_twin_has_closed_is_lost():
    game = shipped_engine("usa").Game(2, 1)
    bots = seat_bots(game, ["planner"] * 2, 1)
    view = game.view(0)
    while view.turns < 50:
        game.play(bots[game.player].choose(game.legal_moves()))
    assert any(view.owner(route) is None and not view.is_open(route) for route in view.board.routes)
    assert attainable_routes(view) == view.open_routes()


def test_it_buys_what_lifts_a_ban_and_nothing_else(tmp_path):
    rules = {
        "closed": "you cannot claim a marked route unless you have a pass",
        "shop": "before your action, you may buy a permit",
        "permit-cost": "to buy a permit, pay 2 train cards",
    }
    tokens = "tokens: {permit: {sorts: {trinket: 2, pass: 2}}}"
    engine = small_game(tmp_path, ["AB 2", "BZ 2 tags: [marked]"], A_TO_Z, "{train: 4}", rules, tokens=tokens)
    view = play(engine, ["planner"], 1).view(0)
    assert view.completed == view.tickets
    assert {token.name: count for token, count in view.tokens().items()} == {"pass permit": 1}


def test_it_builds_what_lifts_a_ban(tmp_path):
    rules = {
        "moorings": "you cannot claim a marked route unless you have a mast at it",
        "mast-cost": "to build a mast, pay 1 train card",
    }
    routes = ["AB 2 tags: [marked]", "BZ 2 tags: [marked]"]
    engine = small_game(tmp_path, routes, A_TO_Z, "{train: 4}", rules, more="buildings: {mast: 1}")
    view = play(engine, ["planner"], 1).view(0)
    assert view.completed == view.tickets
    assert [building.city.name for building in view.buildings()] == ["B"]


def plans_after_the_first_round(engine, seed):
    game = engine.Game(4, seed)
    bots = seat_bots(game, ["planner"] * 4, seed)
    plans = {}
    while len(plans) < 4:
        seat, phase = game.player, game.view(0).phase
        move = bots[seat].choose(game.legal_moves())
        if phase == "turn":
            plans[seat] = sorted(sorted(city.name for city in route.cities) for route in bots[seat].wanted)
        game.play(
            move if move.action != "claim" else next(each for each in game.legal_moves() if each.action == "take")
        )
    return plans


def shares_claimed(games):
    routes = games[0].view(0).board.routes
    return [mean(game.view(0).owner(route) is not None for game in games) for route in routes]


def test_a_rule_that_hardly_matters_hardly_changes_the_figures(tmp_path):
    plain = shipped_engine("usa")
    slow = variant(tmp_path, "usa", {"slow-start": "you cannot claim a route if the number of rounds is 0"})
    for seed in range(5):
        assert plans_after_the_first_round(slow, seed) == plans_after_the_first_round(plain, seed)
    before, after = (shares_claimed(planner_games(engine, 10)) for engine in (plain, slow))
    assert max(abs(one - other) for one, other in zip(before, after, strict=True)) < 0.55
