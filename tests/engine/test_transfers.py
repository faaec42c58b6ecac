"""Automatic effects: tokens, other players, and what a view tells of them."""

import pytest

from tests.engine.small_game import Table, assert_random_play_is_sound, named, plain, small_engine
from tests.harness.invariants import play_checked


@pytest.fixture(scope="module")
def tolls(tmp_path_factory):
    rules = {
        "toll": "when you claim a route, pay its toll in coins if you have that many, otherwise gain a loan",
        "toll-income": "when you claim a route, the owner of a route beside it gains its toll in coins",
        "seats": "at set-up, score your seat minus 1",
        "loans": "at the end, lose 5 per loan",
        "purses": "at the end, players with no loans score coin-prizes for their place in coins, even with none",
    }
    return small_engine(
        tmp_path_factory.mktemp("tolls"),
        rules,
        tokens={"coin": {"each": 4, "bank": 20, "secret": True}, "loan": {"bank": 9}},
        prizes={"coin-prizes": [30, 20, 10]},
        routes={place: {"numbers": {"toll": 3}} for place in range(5)},
        numbers={"route": ["toll"]},
    )


def test_a_toll_goes_to_the_owner_of_the_first_lane_and_a_short_player_takes_a_loan(tolls):
    table = Table(tolls)
    assert table.game.scores() == [0, 1, 2]
    table.claim(0)
    table.claim(1)
    assert [table.tokens(seat) for seat in range(3)] == [{"coin": 4}, {"coin": 1}, {"coin": 4}]
    table.take_cards(2)
    table.claim(2)
    assert table.tokens(1) == {"coin": 1, "loan": 1}
    assert tolls.game.STAGE.ended(table.game).scores() == [30, 1 - 5, 2 + 30]


def test_a_view_foresees_effects_and_keeps_secret_tokens_from_rivals(tolls):
    table = Table(tolls)
    table.claim(0)
    assert plain(table.view.effects_of(table.board.routes[1])) == [("coin", 3, 1, None), ("coin", 3, None, 0)]
    table.claim(1)
    seen = [plain(table.game.view(seat).last_effects) for seat in range(3)]
    assert seen == [[("coin", 3, None, 0)], [("coin", 3, 1, None)], []]
    view = table.view
    assert (view.tokens(0), view.token_counts(0), named(view.bank)) == ({}, {"loan": 0}, {"loan": 9})
    assert view.token_counts() == {"coin": 4, "loan": 0}
    table.play("take")
    assert table.game.view(1).last_effects == ()


def test_a_supposed_position_leaves_the_game_alone(tolls):
    table = Table(tolls)
    view, loan = table.view, table.token("loan")
    supposed = view.suppose(routes=table.board.routes[2:4], rounds=2)
    assert (named(supposed.tokens()), supposed.turns) == ({"coin": 1, "loan": 1}, 6)
    assert (view.score_if(), view.score_if(tokens={loan: 2})) == (30, -10)
    assert (table.tokens(0), view.routes()) == ({"coin": 4}, ())


def test_payments_come_before_gains_and_a_giver_gives_what_they_have(tmp_path):
    rules = {
        "income": "when you claim a route, gain 5 coins",
        "tax": "when you claim a route, pay 3 coins to the pot",
        "theft": "when you claim a route, take 1 coin from each rival",
        "gloom": "when you claim a route, each rival loses 1 point",
        "upkeep": "at the end of each round, lose 1 coin",
    }
    engine = small_engine(tmp_path, rules, tokens={"coin": {"each": 2, "bank": 4}}, spots={"pot": {}})
    table = Table(engine)
    table.claim(2)
    assert [table.tokens(seat) for seat in range(3)] == [{"coin": 6}, {"coin": 1}, {"coin": 1}]
    assert (named(table.view.spot("pot").tokens), table.game.scores()) == ({"coin": 2}, [0, -1, -1])
    table.take_cards(2)
    assert [table.tokens(seat) for seat in range(3)] == [{"coin": 5}, {}, {}]
    assert_random_play_is_sound(engine)


def test_a_shared_route_serves_everyone_and_clauses_read_what_was_paid(tmp_path):
    rules = {
        "progress": "when you claim a bullet route, if there is a bullet-train in the bank, "
        "put a bullet-train on it and gain 1 progress per card paid",
        "shared": "a route is shared if there is a bullet-train on it",
        "bullets": "your tickets may use anyone's shared routes",
        "prize": "when you complete a ticket, score its points",
    }
    engine = small_engine(
        tmp_path,
        rules,
        tokens={"bullet-train": {"bank": 1}, "progress": {"bank": 20}},
        routes={2: {"tags": ["bullet"]}, 3: {"tags": ["bullet"]}},
        tickets=[{"from": "Birch", "to": "Cedar", "points": 3, "copies": 8}],
        tags={"route": ["bullet"]},
    )
    table = Table(engine)
    assert ("progress", 3, None, 0) in plain(table.view.effects_of(table.board.routes[2]))
    table.claim(2)
    assert (table.tokens(0), table.tokens_on(2)) == ({"progress": 3}, {"bullet-train": 1})
    assert table.game.scores() == [3, 3, 0], "a rival's ticket is rewarded when their turn starts"
    assert table.view.usable_routes(2) == (table.board.routes[2],)
    table.claim(3)
    assert (table.tokens(1), table.tokens_on(3), table.game.scores()) == ({}, {}, [3, 3, 3])


def test_tokens_are_taken_by_their_number_or_by_the_seeded_shuffle(tmp_path):
    rules = {
        "piles": "before set-up, for each pier city, put 2 souvenirs shown on it there",
        "best": "when you claim a short route, for each of its cities, take the souvenir there with the highest value",
        "luck": "when you claim a long route, for each of its cities, take a random souvenir there",
        "short": "a route is short if its length is 2",
        "long": "a route is long if its length is 3",
    }
    sorts = {"cup": {"bank": 4, "numbers": {"value": 1}}, "hat": {"bank": 4, "numbers": {"value": 5}}}
    both = {"tokens": {"cup souvenir": 1, "hat souvenir": 1}}
    engine = small_engine(
        tmp_path,
        rules,
        tokens={"souvenir": {"sorts": sorts}},
        cities={"Ash": both, "Cedar": both, "Elm": {"tags": ["pier"], "shows": ["cup"]}},
        tags={"city": ["pier"]},
        numbers={"token": ["value"]},
    )
    drawn = []
    for seed in [*range(8), 0]:
        table = Table(engine, seed=seed)
        assert table.tokens_on("Elm") == {"cup souvenir": 2}
        table.claim(0)
        table.claim(2)
        assert table.tokens(0) == {"hat souvenir": 1}
        drawn += table.tokens(1)
    assert (set(drawn), drawn[0]) == ({"cup souvenir", "hat souvenir"}, drawn[-1])


def test_an_amount_below_zero_moves_no_tokens_and_is_not_offered(tmp_path):
    rules = {
        "grant": "when you claim a route, gain (the number of your routes minus 2) in coins",
        "tip": "before your action, you may gain (the number of your routes minus 2) in coins",
        "coins": "at the end, score 1 per coin",
    }
    table = Table(small_engine(tmp_path, rules, tokens={"coin": {"bank": 9, "each": 1}}))
    assert "use" not in {move.action for move in table.game.legal_moves()}
    table.claim(0)
    assert table.tokens(0) == {"coin": 1}


def test_random_play_is_sound_with_stolen_cards_and_with_tokens_laid_for_a_surcharge(tmp_path):
    rules = {
        "hire": "to claim a route, you may instead pay 1 coin per space",
        "storm": "to claim a route, also reveal 3 train cards and pay 1 more per matching card",
        "theft": "after you take cards, take 1 random card from a rival",
    }
    engine = small_engine(tmp_path, rules, tokens={"coin": {"bank": 0, "each": 9}})
    for seed in range(3):
        play_checked(engine, 2, seed)
