"""Drawing and discarding cards, and keeping the display full.

`state.gaps` counts the empty places that the refilling decks share. A deck with places of its own fills them at once.
"""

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
        if state.board.own_display:
            _fill_own_places(state)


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
    state.redeal_checked = False
    state.you.hand += card.unit
    if card.bit & state.board.own_display_cards.members:
        _fill_own_places(state)
    else:
        state.gaps += 1


def count_gaps(state: State) -> int:
    """What `state.gaps` should be, for the cards that are face up."""
    board = state.board
    return sum(
        [board.display_sizes[deck] - board.deck_cards[deck].count(state.face_up) for deck in ids(board.refilling)]
    )


def _fill_own_places(state: State) -> None:
    board = state.board
    for deck in ids(board.own_display):
        while state.stocked >> deck & 1 and board.deck_cards[deck].count(state.face_up) < board.display_sizes[deck]:
            card = draw(state, deck)
            state.face_up += card.unit
            state.shown |= card.bit
            state.redeal_checked = False


def deal_display(state: State) -> None:
    """Fills the shared places anew. Their cards, if any, have been discarded."""
    board = state.board
    state.face_up &= board.own_display_cards.fields
    state.shown &= board.own_display_cards.members
    decks = ids(board.refilling)
    state.gaps = sum([board.display_sizes[deck] for deck in decks])
    for deck in decks:
        for _ in range(board.display_sizes[deck]):
            if state.stocked >> deck & 1:
                turn_up(state, deck)
    for deck in decks:
        while state.gaps and state.stocked >> deck & 1:
            turn_up(state, deck)
    if board.own_display:
        _fill_own_places(state)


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
        discard(state, state.face_up & ~state.board.own_display_cards.fields)
        deal_display(state)
        redeals += 1


def fill_gaps(state: State, rules: Rulebook) -> None:
    deck_cards = state.board.deck_cards
    while state.gaps and (decks := ids(state.stocked & state.board.refilling)):
        turn_up(state, min([(deck_cards[deck].count(state.face_up), deck) for deck in decks])[1])
    settle_display(state, rules)
