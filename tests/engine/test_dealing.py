"""The table at set-up, side decks and ticket piles. Expected values are from the rules of the boards that use them."""

import importlib
from collections import Counter
from types import SimpleNamespace

import pytest

from rulesdsl.compiler.pipeline import compile_game
from rulesdsl.tools.build.engine_loader import load_engine
from tests.support.games import write_game

SETTINGS = """
    ticket-piles: [long]
    tags: {ticket: [scenic]}
    decks: {terrain: {refill: own}, ferry: {refill: none}}
    setup:
      cards: {wild: 2}
      hand: {terrain: 1}
      display: {terrain: 2}
      tickets: {draw: 2, also: {long: 1}, keep: 2}
"""
FILES = {
    "decks": """
        decks:
          terrain: [{face: desert, count: 3}, {face: jungle, count: 3}]
          ferry: [{face: ferry, count: 10}]
    """,
    "tokens": """
        tokens:
          coin: {each: 30, bank: 7}
          passenger: {colors: [red, blue, green], bank: 2}
    """,
    "map": """
        cities:
          - {name: A, tokens: {passenger: 3}}
          - {name: B, tokens: {red passenger: 2}}
          - {name: C}
        routes:
          - {from: A, to: B, length: 1, color: [red, blue], tokens: {coin: 2}}
          - {from: B, to: C, length: 1}
    """,
    "tickets": """
        tickets:
          - {from: A, to: B, points: 1, copies: 8}
          - {from: B, to: C, points: 1, copies: 2, tags: [scenic]}
          - {from: A, to: C, points: 2, copies: 2, tags: [long]}
          - {from: A, to: C, points: 3, copies: 2, tags: [long, scenic]}
    """,
}


@pytest.fixture(scope="module")
def kit(tmp_path_factory):
    """An engine's board and kernel, and a way to deal a table for two."""
    engine = load_engine(compile_game(write_game(tmp_path_factory.mktemp("deal"), "classic", SETTINGS, **FILES))[0])
    modules = {name: importlib.import_module(f"{engine.__name__}.kernel.{name}") for name in ("decks", "tickets")}
    return SimpleNamespace(
        board=engine.BOARD,
        Deal=type(engine.BOARD.first_tickets),
        rules=importlib.import_module(f"{engine.__name__}.rules").RULES,
        deal=lambda seed=1: engine.Game(2, seed)._state,
        **modules,
    )


def named(kit, counts):
    return {token.name: count for token, count in zip(kit.board.tokens, counts, strict=True) if count}


def by_deck(kit, pile):
    return Counter(card.deck for card in kit.board.box.all.among(pile))


def longs(tickets):
    return sum("long" in ticket.tags for ticket in tickets)


def test_named_tokens_are_placed_and_the_rest_drawn_at_random(kit):
    drawn = set()
    for seed in range(12):
        state = kit.deal(seed)
        at_a, at_b, at_c = (named(kit, store) for store in state.on_city)
        assert (sum(at_a.values()), at_b, at_c) == (3, {"red passenger": 2}, {})
        assert [named(kit, store) for store in state.on_route] == [{"coin": 2}, {"coin": 2}, {}]
        assert [named(kit, player.tokens) for player in state.players] == [{"coin": 30}] * 2
        assert Counter(at_a) + Counter(named(kit, state.bank)) == {"coin": 3, "blue passenger": 2, "green passenger": 2}
        drawn.add(at_a["blue passenger"])
    assert drawn == {1, 2}


def test_named_cards_come_on_top_of_the_hand_and_out_of_the_deck(kit):
    (wild,) = kit.board.box.wilds.cards
    for seed in range(8):
        state = kit.deal(seed)
        assert [by_deck(kit, player.hand) for player in state.players] == [{"train": 6, "terrain": 1}] * 2
        held = [wild.count(player.hand) for player in state.players]
        assert min(held) >= 2
        assert sum(held) + wild.count(state.face_up + state.discards) + state.decks[0].count(wild.id) == 14


def test_a_deck_with_its_own_places_refills_them_and_no_others(kit):
    state = kit.deal()
    assert by_deck(kit, state.face_up) == {"train": 5, "terrain": 2}
    for left in (2, 2, 1, 0):  # of 6 cards, 2 are in hands and 2 in the deck
        kit.decks.pick_up(state, kit.board.deck_cards[1].among(state.face_up)[0])
        kit.decks.fill_gaps(state, kit.rules)
        assert by_deck(kit, state.face_up) == Counter(train=5, terrain=left)
    spent = kit.board.deck_cards[1].among(state.you.hand)[0].unit
    state.you.hand -= spent
    kit.decks.discard(state, spent)
    assert by_deck(kit, state.face_up) == {"train": 5, "terrain": 1}


def test_side_decks_never_fill_a_shared_place(kit):
    state = kit.deal()
    state.you.hand += kit.decks.draw_pile(state, 0, 200)
    kit.decks.pick_up(state, kit.board.deck_cards[0].among(state.face_up)[0])
    kit.decks.fill_gaps(state, kit.rules)
    assert by_deck(kit, state.face_up) == {"train": 4, "terrain": 2}
    assert state.gaps == kit.decks.count_gaps(state) == 1


def test_a_redeal_spares_a_decks_own_places(kit):
    state = kit.deal()
    (wild,) = kit.board.box.wilds.cards
    terrain = state.face_up & kit.board.deck_cards[1].fields
    state.face_up, state.shown, state.discards = terrain + 5 * wild.unit, state.shown | wild.bit, 0
    kit.decks.settle_display(state, kit.rules)
    assert state.face_up & kit.board.deck_cards[1].fields == terrain
    assert by_deck(kit, state.face_up)["train"] == 5 and wild.count(state.discards) >= 5
    assert set(by_deck(kit, state.discards)) == {"train"}


def test_a_lasting_pile_keeps_its_spares(kit):
    state = kit.deal()
    assert [(len(player.offered), longs(player.offered)) for player in state.players] == [(3, 1)] * 2
    assert kit.tickets.pile_sizes(state) == {"tickets": 6, "long": 2}


def test_a_split_is_any_share_that_the_piles_can_give(kit):
    state, deal = kit.deal(), kit.Deal(4, 1, split=True)
    assert kit.tickets.splits(state, deal) == [(4, 0), (3, 1), (2, 2)]
    state.you.offered = []
    kit.tickets.offer(state, state.you, deal, (3, 1))
    assert (len(state.you.offered), longs(state.you.offered)) == (4, 1)
    kit.tickets.draw_tickets(state, 2, "tickets")
    assert kit.tickets.splits(state, deal) == [(1, 1)]


def test_also_draws_on_a_turn_even_when_the_main_pile_is_empty(kit):
    state = kit.deal()
    assert longs(kit.tickets.draw_tickets(state, 9, "tickets")) == 0
    assert not kit.tickets.can_draw(state)  # this game's turn draws from the main pile alone
    state.you.offered = []
    kit.tickets.offer(state, state.you, kit.Deal(3, 1, also={"long": 1}))
    assert (len(state.you.offered), longs(state.you.offered)) == (1, 1)


def test_an_effect_draws_from_the_next_pile_when_one_runs_out(kit):
    assert [longs([ticket]) for ticket in kit.tickets.draw_tickets(kit.deal(), 7)] == [0] * 6 + [1]


def test_a_limit_on_what_is_kept_lowers_the_fewest(kit):
    plain, scenic, long, both = (kit.board.tickets[id] for id in (0, 8, 10, 12))
    offered = [both, plain, scenic, long]
    limits = kit.Deal(4, 4, most_by_tag={"long": 1, "scenic": 1})
    assert kit.tickets.keepable(limits, offered) == (3, 3)  # all but the one with both tags
    assert kit.tickets.may_keep(limits, offered, plain.bit | scenic.bit | long.bit)
    assert not kit.tickets.may_keep(limits, offered, plain.bit | both.bit | long.bit)
    assert kit.tickets.keepable(kit.Deal(4, 1, most=2), offered) == (1, 2)


def refusing(kit, rest, seed=1):
    """Three are drawn from the main pile of six, and put back."""
    state = kit.deal(seed)
    refused = kit.tickets.draw_tickets(state, 3, "tickets")
    before = list(state.ticket_deck)
    kit.tickets.put_back(state, refused, rest)
    return state, refused, before


def test_refusals_go_under_or_out(kit):
    state, refused, before = refusing(kit, "deck")
    assert state.ticket_deck == before + refused
    state, _, before = refusing(kit, "box")
    assert (state.ticket_deck, state.ticket_discards) == (before, 0)


def test_refusals_shuffled_under_stay_under(kit):
    orders = set()
    for seed in range(8):
        state, refused, before = refusing(kit, "shuffle-under", seed)
        assert state.ticket_deck[:-3] == before
        orders.add(tuple(state.ticket_deck[-3:].index(ticket) for ticket in refused))
    assert len(orders) > 1


def test_refusals_shuffled_in_may_come_next_and_leave_other_piles_alone(kit):
    came_next = False
    for seed in range(8):
        state, refused, before = refusing(kit, "shuffle", seed)
        assert kit.tickets.draw_tickets(state, 2, "long") == [ticket for ticket in before if "long" in ticket.tags]
        main = kit.tickets.draw_tickets(state, 9)
        assert len(set(main)) == 6
        came_next |= main[0] in refused
    assert came_next


def test_discarded_tickets_come_back_only_when_their_pile_runs_out(kit):
    state, refused, _ = refusing(kit, "discard")
    assert set(kit.tickets.draw_tickets(state, 3, "tickets")).isdisjoint(refused)
    assert set(kit.board.tickets_in(state.ticket_discards)) == set(refused) and kit.tickets.can_draw(state)
    assert set(kit.tickets.draw_tickets(state, 2, "tickets")) < set(refused)
    assert (state.ticket_discards, kit.tickets.pile_sizes(state)) == (0, {"tickets": 1, "long": 2})
