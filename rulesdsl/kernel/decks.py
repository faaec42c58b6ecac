"""Drawing and discarding cards, and keeping the display full."""

from typing import Final

from .bits import ids
from .cards import Card, Pile
from .rulebook import Rulebook
from .state import State

_MOST_REDEALS_IN_A_ROW: Final = 3


def draw(state: State, deck: int) -> Card:
    """The top card of a deck that is stocked."""
    stack = state.decks[deck]
    return state.board.cards[stack.pop()] if len(stack) > 1 else _draw_last_or_reshuffle(state, deck)


def _draw_last_or_reshuffle(state: State, deck: int) -> Card:
    cards = state.board.deck_cards[deck]
    if not state.decks[deck]:
        state.decks[deck] = state.shuffled(cards.ids_among(state.discards))
        state.discards &= ~cards.fields
    card = state.board.cards[state.decks[deck].pop()]
    if not state.decks[deck] and not state.discards & cards.fields:
        state.stocked &= ~(1 << deck)
    return card


def draw_pile(state: State, deck: int, count: int) -> Pile:
    """So many cards, or what is left."""
    pile = 0
    while count > 0 and state.stocked >> deck & 1:
        pile += draw(state, deck).unit
        count -= 1
    return pile


def discard(state: State, pile: Pile) -> None:
    state.discards += pile
    if state.stocked + 1 != 1 << len(state.decks):  # some deck had run out
        for deck, cards in enumerate(state.board.deck_cards):
            if pile & cards.fields:
                state.stocked |= 1 << deck


def turn_up(state: State, deck: int) -> Card:
    card = draw(state, deck)
    state.face_up += card.unit
    state.shown |= card.bit
    state.gaps -= 1
    return card


def pick_up(state: State, card: Card) -> None:
    """Moves a face-up card to the hand of the player who is deciding."""
    state.face_up -= card.unit
    if not state.face_up & card.field:
        state.shown ^= card.bit
    state.gaps += 1
    state.redeal_checked = False
    state.you.hand += card.unit


def deal_display(state: State) -> None:
    sizes = state.board.display_sizes
    state.face_up = state.shown = 0
    state.gaps = sum(sizes)
    for deck, size in enumerate(sizes):
        for _ in range(size):
            if state.stocked >> deck & 1:
                turn_up(state, deck)
    for deck in range(len(sizes)):
        while state.gaps and state.stocked >> deck & 1:
            turn_up(state, deck)


def settle_display(state: State, rules: Rulebook) -> None:
    """Call once cards have been turned up."""
    state.redeal_checked = False
    redeals = 0
    while redeals < _MOST_REDEALS_IN_A_ROW:
        for calls_for_redeal in rules.redeals:
            if calls_for_redeal(state):
                break
        else:
            state.redeal_checked = rules.redeals_read_only_the_display
            return
        discard(state, state.face_up)
        deal_display(state)
        redeals += 1


def fill_gaps(state: State, rules: Rulebook) -> None:
    deck_cards = state.board.deck_cards
    while state.gaps and state.stocked:
        turn_up(state, min([(deck_cards[deck].count(state.face_up), deck) for deck in ids(state.stocked)])[1])
    settle_display(state, rules)
