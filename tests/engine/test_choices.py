"""Effects that ask a player something, and a designer's actions."""

import pytest

from tests.engine.small_game import Table, assert_random_play_is_sound, named, plain, small_engine

SOUVENIRS = {"souvenir": {"sorts": {"cup": 2, "hat": 2}}}


def test_each_end_offers_its_tokens_and_several_clauses_are_ordered_by_the_player(tmp_path):
    rules = {
        "souvenirs": "when you claim a route, for each of its cities, you may take a souvenir there",
        "share": "when you claim a route, you may take a share shown on it",
    }
    engine = small_engine(
        tmp_path,
        rules,
        tokens=SOUVENIRS | {"share": {"counted": True, "sorts": {"erie": 1, "reading": 1}}},
        cities={"Ash": {"tokens": {"cup souvenir": 1, "hat souvenir": 1}}, "Birch": {"tokens": {"cup souvenir": 1}}},
        routes={0: {"shows": ["erie", "reading"]}, 2: {"shows": ["erie"]}},
    )
    table = Table(engine)
    table.claim(0)
    assert table.offered() == ["share", "souvenirs"]
    table.play("choose", "souvenirs")
    assert (table.view.question.clause, table.offered()) == ("souvenirs", ["cup souvenir", "hat souvenir", "decline"])
    table.play("choose", "hat souvenir")
    assert table.offered() == ["cup souvenir", "decline"]
    table.play("decline")
    assert table.offered() == ["erie share", "reading share", "decline"]
    table.play("choose", "erie share")
    assert table.tokens(0) == {"hat souvenir": 1, "erie share": 1}
    rival = table.game.view(1)
    assert (named(rival.tokens(0)), rival.token_counts(0)) == ({"hat souvenir": 1}, {"souvenir": 1, "share": 1})
    assert plain(rival.last_effects) == [("share", 1, None, 0)]
    table.claim(2)
    assert table.offered() == ["cup souvenir", "decline"], "with no share left, there is nothing to order"
    assert_random_play_is_sound(engine)


def test_a_required_choice_is_made_unasked_or_skipped_if_it_is_no_choice(tmp_path):
    rules = {
        "place-stack": "at set-up, in reverse order, choose a souvenir in the bank and "
        "put all souvenirs of that sort on a city with no souvenirs",
        "souvenir": "when you claim a route, take a new souvenir from one of its cities",
        "new": "a souvenir is new if you have no souvenirs of its sort",
    }
    engine = small_engine(tmp_path, rules, tokens=SOUVENIRS)
    table = Table(engine)
    assert (table.game.player, table.offered()) == (2, ["cup souvenir", "hat souvenir"])
    with pytest.raises(engine.IllegalMove) as refused:
        table.game.play(engine.game.STAGE.plain("decline"))
    assert refused.value.clauses == ("place-stack",)
    table.play("choose", "hat souvenir")
    table.play("choose", "Birch")
    assert (table.game.player, table.offered()) == (1, ["Ash", "Cedar", "Dale", "Elm"])
    table.play("choose", "Ash")
    assert (table.view.phase, table.tokens_on("Ash")) == ("turn", {"cup souvenir": 2})
    table.claim(2)
    assert (table.game.player, table.tokens(0)) == (1, {"hat souvenir": 1})
    table.take_cards(2)
    table.claim(0)
    assert (table.game.player, table.tokens(0)) == (1, {"hat souvenir": 1, "cup souvenir": 1})
    assert_random_play_is_sound(engine)


def test_buildings_as_effects_and_points_for_their_owners(tmp_path):
    rules = {
        "home": "at set-up, in reverse order, build a marker for free",
        "marker-price": "to build a marker, pay 6 cards",
        "one-a-city": "you cannot build a marker if there is a marker at its city",
        "markers": "when you claim a route, you may build a marker at it",
        "marker-points": "when you claim a route, the owner of each marker at it scores its length",
    }
    turn = {"picks": 2, "tickets": {"draw": 1, "keep": 1}, "build": []}
    engine = small_engine(tmp_path, rules, buildings={"marker": 3}, turn=turn)
    table = Table(engine, players=2)
    table.play("choose", "a marker in Birch")
    table.play("choose", "a marker in Elm")
    assert (table.offered("build"), len(table.view.hand)) == ([], 8)
    table.claim(0)
    assert table.offered() == ["a marker in Ash", "decline"]
    table.play("choose")
    table.play("pay")
    assert (table.game.scores(), table.game.view(0).hand) == ([0, 2], ())
    table.claim(2)
    assert table.offered() == ["decline"], "not being asked would show that the hand is short"
    assert_random_play_is_sound(engine)


def test_a_free_action_buys_once_a_turn_and_a_purchase_may_take_the_turn(tmp_path):
    rules = {
        "technology": "before your action, you may buy a technology",
        "technology-cost": "to buy a technology, pay train cards worth its cost",
        "one-each": "you cannot buy a technology if you have a technology of its sort",
        "right-of-way": "when you buy a right-of-way, claim a rival route as your turn",
        "give-back": "at the end of your turn, return your right-of-way",
    }
    sorts = {"booster": {"bank": 3, "numbers": {"cost": 2}}, "right-of-way": {"bank": 1, "numbers": {"cost": 4}}}
    engine = small_engine(tmp_path, rules, tokens={"technology": {"sorts": sorts}}, numbers={"token": ["cost"]})
    table = Table(engine, players=2)
    use, route = table.move("use"), table.board.routes[2]
    table.play("use", "technology")
    booster = table.move("choose", "booster technology")
    assert plain(table.view.effects_of(booster)) == [("booster technology", 1, None, 0)]
    table.game.play(booster)
    table.play("pay")
    assert (table.game.player, table.view.phase, len(table.view.hand)) == (0, "turn", 6)
    assert table.view.bans(booster.target) == ("one-each",)
    with pytest.raises(engine.IllegalMove, match="already"):
        table.game.play(use)
    table.claim(2)
    table.play("use")
    table.play("choose", "right-of-way technology")
    table.play("pay")
    table.play("choose", route)
    table.play("pay")
    assert (table.view.owners(route), table.game.player, table.tokens(1)) == ((0, 1), 0, {})
    assert table.offered("use") == [], "3 cards buy only the booster, which is already held"
    assert_random_play_is_sound(engine)


def test_a_route_with_two_owners_is_a_rival_route_to_both_and_neither_may_claim_it_again(tmp_path):
    rules = {
        "trespass": "as your turn, you may claim a rival route",
        "envy": "at the end, score the total length of rival routes",
    }
    table = Table(small_engine(tmp_path, rules), players=2)
    table.claim(2)
    table.play("use")
    table.play("choose")
    table.play("pay")
    assert table.view.owners(table.board.routes[2]) == (0, 1)
    assert [table.game.view(seat).score_if() for seat in (0, 1)] == [3, 3]
    assert table.offered("use") == []


def test_placed_pieces_leave_out_a_route_that_took_none(tmp_path):
    rules = {
        "free": 'to claim a route at "Ash", use no trains',
        "laid": "at the end, score the number of your placed trains",
    }
    table = Table(small_engine(tmp_path, rules), players=2)
    table.claim(0)
    table.take_cards()
    table.claim(2)
    assert (table.game.view(0).pieces(), table.game.view(0).score_if()) == ({"train": 6}, 3)


def test_discarded_pieces_leave_the_game_and_cannot_be_exchanged_for(tmp_path):
    table = Table(small_engine(tmp_path, {"wreck": "when you claim a route, discard 2 trains"}), players=2)
    table.claim(2)
    assert (table.view.pieces(0), table.view.boxed(0)) == ({"train": 9 - 3 - 2}, {"train": 0})


def test_cards_go_to_spots_and_repeated_actions_use_up_their_stock(tmp_path):
    rules = {
        "depot-price": "to build a depot, pay 0 cards",
        "depots": "on your turn, you may build any number of depots",
        "stock": "before you take cards, put the top train card in a player's warehouse",
        "empty": "when you claim a route, for each depot at it, "
        "you may discard an unbuilt depot to take the cards in its owner's warehouse",
        "restock": "at the start of your turn, if there are no train cards in the deck and "
        "a player has no unbuilt depots, discard the cards in every warehouse",
    }
    engine = small_engine(tmp_path, rules, spots={"warehouse": {"each": True}}, buildings={"depot": 2})
    table = Table(engine, players=2)
    for city in ("Ash", "Elm"):
        table.play("use", "depots")
        table.play("choose", f"a depot in {city}")
        table.play("pay")
    assert table.offered("use") == []
    table.play("take")
    assert (table.offered(), len(table.view.hand)) == (["0", "1"], 8)
    table.play("choose", 0)
    table.play("take")
    assert (table.view.spot("warehouse", 0).cards, len(table.game.view(0).hand)) == (1, 10)
    table.claim(0)
    table.play("choose", True)
    view = table.game.view(1)
    assert (view.spot("warehouse", 0).cards, len(view.hand), view.unbuilt()) == (0, 7, {"depot": 1})
    table.claim(4)
    assert table.game.player == 1, "with no depot to discard, nothing is offered"
    assert_random_play_is_sound(engine)


def test_tokens_are_put_on_routes_and_moved_between_cities(tmp_path):
    rules = {
        "lay-track": "after you take cards, put a track on a bed route of its length",
        "lift-track": "when you claim a route, return the track on it to the bank",
        "alien": "when you claim a route, if there is an alien at it, "
        "score 10 and move the alien to one of your cities",
        "terrain": "when you claim a bed route, you may pay 1 card to score its length",
    }
    sorts = {"short": {"bank": 1, "numbers": {"length": 2}}, "long": {"bank": 1, "numbers": {"length": 3}}}
    engine = small_engine(
        tmp_path,
        rules,
        tokens={"track": {"sorts": sorts}, "alien": {"bank": 1}},
        cities={"Cedar": {"tokens": {"alien": 1}}},
        routes={2: {"tags": ["bed"]}},
        tags={"route": ["bed"]},
        numbers={"token": ["length"]},
    )
    table = Table(engine, players=2)
    table.take_cards()
    assert (table.game.player, table.tokens_on(2)) == (1, {"long track": 1})
    table.claim(2)
    assert (table.tokens_on(2), table.game.scores()) == ({}, [0, 10])
    table.play("choose", "alien")
    table.play("choose", "Birch")
    assert (table.tokens_on("Birch"), table.tokens_on("Cedar")) == ({"alien": 1}, {})
    table.play("choose", True)
    table.play("pay")
    assert (table.game.scores(), len(table.game.view(1).hand)) == ([0, 13], 4)
    assert_random_play_is_sound(engine)


def test_a_player_picks_one_of_two_effects_and_a_short_hand_pays_what_it_can(tmp_path):
    rules = {
        "reward": "when you claim a route, score 5 or draw 2 train cards",
        "fee": "at the end of your turn, pay 7 cards if you have a route",
        "tidy": "as your turn, you may discard a ticket and draw tickets",
    }
    engine = small_engine(tmp_path, rules)
    table = Table(engine, players=2)
    table.claim(2)
    assert table.offered() == ["score 5", "draw 2 train cards"]
    table.play("choose", "score 5")
    while table.game.player == 0:
        table.game.play(table.game.legal_moves()[0])
    assert (table.game.scores(), table.game.view(0).hand) == ([5, 0], ())
    table.play("use", "tidy")
    assert len(table.offered()) == 1, "it is asked even so, as the hand is a secret"
    table.play("choose")
    assert (table.view.phase, table.view.tickets, len(table.view.offered)) == ("keep", (), 1)
    assert_random_play_is_sound(engine)


def test_effects_tell_pieces_from_the_cards_of_a_deck_of_the_same_name(tmp_path):
    rules = {"wreck": "when you claim a route, discard 2 trains and draw 1 train card"}
    table = Table(small_engine(tmp_path, rules), players=2)
    table.claim(3)
    assert plain(table.game.view(0).last_effects) == [("train piece", 2, 0, None), ("train", 1, None, 0)]


def test_a_short_bank_serves_the_lowest_seat_first(tmp_path):
    rules = {"gift": "when you claim a route, each rival gains 2 coins", "coins": "at the end, score 1 per coin"}
    table = Table(small_engine(tmp_path, rules, tokens={"coin": {"bank": 3}}))
    table.take_cards()
    table.claim(3)
    assert [table.tokens(seat) for seat in range(3)] == [{"coin": 2}, {}, {"coin": 1}]
