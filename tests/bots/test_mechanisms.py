"""Tokens, choices, networks and rivals, on boards small enough to know the right move."""

from tests.bots.playing import names_of, play, small_game
from tests.bots.test_planning import A_TO_Z, play_blocked


def routes_of(view):
    return sorted(map(names_of, view.routes()))


def test_it_goes_round_a_dead_end_to_the_end_that_pays_best(tmp_path):
    tickets = "tickets: [{from: A, to: {Y: 2, Z: 30}, copies: 2}]"
    routes = ["AB 1", "BZ 1", "AC 2", "CZ 2", "AY 1"]
    engine = small_game(tmp_path, routes, tickets, "{train: 4}", B="dead-end: true")
    assert routes_of(play(engine, ["planner"], 1).view(0)) == ["AC", "CZ"]


def test_it_counts_the_pieces_that_a_price_takes(tmp_path):
    routes = ["AB 1 tags: [marked]", "BZ 2", "AC 2", "CZ 2"]
    rules = {"steep": "to claim a marked route, also pay 2 trains"}
    engine = small_game(tmp_path, routes, A_TO_Z, "{train: 4}", rules)
    assert routes_of(play(engine, ["planner"], 1).view(0)) == ["AC", "CZ"]


def test_it_counts_on_a_shared_route_that_a_rival_took(tmp_path):
    rules = {"shared": "your tickets may use anyone's marked routes"}
    engine = small_game(tmp_path, ["AB 1 tags: [marked]", "BZ 3", "AC 3", "CZ 3"], A_TO_Z, "{train: 6}", rules)
    view = play_blocked(engine, "AB", 1)
    assert view.completed == view.tickets
    assert "BZ" in routes_of(view)


def test_it_goes_round_a_toll_that_a_rival_would_get(tmp_path):
    rules = {
        "small-double": "you cannot claim a route if the number of players is 1 and there is a claimed route beside it",
        "toll": "when you claim a route, the owner of a route beside it gains 9 coins",
        "purse": "at the end, score the number of your coins",
    }
    routes = ["AB 1 color: [gray, gray]", "BZ 3", "AC 1", "CB 1"]
    engine = small_game(tmp_path, routes, A_TO_Z, "{train: 5}", rules, tokens="tokens: {coin: 50}")
    assert routes_of(play_blocked(engine, "AB", 1)) == ["AC", "BC", "BZ"]


def test_it_takes_the_token_that_scores_most_and_declines_one_that_loses(tmp_path):
    rules = {
        "pick": "when you claim a route, for each of its cities, you may take a stone there",
        "worth": "at the end, score twice the number of your rubies plus the number of your pebbles",
        "curse": "at the end, lose 3 per cinder",
    }
    tokens = "tokens: {stone: {sorts: {pebble: 2, ruby: 2, cinder: 2}}}"
    cities = {"A": "tokens: {pebble: 1, ruby: 1}", "Z": "tokens: {cinder: 1}"}
    engine = small_game(tmp_path, ["AZ 2"], A_TO_Z, "{train: 2}", rules, tokens=tokens, **cities)
    assert [token.name for token in play(engine, ["planner"], 1).view(0).tokens()] == ["ruby stone"]


def test_it_plans_for_a_bonus_that_takes_several_routes(tmp_path):
    rules = {"bonus": 'at the end, score 25 if you connect "P" to "S"'}
    routes = ["AZ 2", "PQ 1", "QR 1", "RS 1", "AP 3", "ZX 3"]
    engine = small_game(tmp_path, routes, A_TO_Z, "{train: 5}", rules)
    assert routes_of(play(engine, ["planner"], 1).view(0)) == ["AZ", "PQ", "QR", "RS"]
