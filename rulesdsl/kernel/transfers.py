"""Carrying out automatic effects."""

from typing import assert_never

from .bits import has, ids
from .cards import Card
from .decks import discard, draw, draw_pile, fill_gaps
from .effects import ALL, ANYWHERE, BANK, DISPLAY, Automatic, Handover, Holder, Spot, Transfer, seat_of
from .holdings import Holdings
from .inventory import is_hidden, on_hand, pile_at, places_with, total_on_hand
from .rulebook import Rulebook
from .state import Player, State, changed
from .stores import move_tokens
from .tickets import draw_tickets, put_back


class Porter:
    """A `blind` one serves a what-if: cards and tickets that `state.you` can't see are noted, but not moved."""

    def __init__(self, rules: Rulebook, holdings: Holdings, blind: bool) -> None:
        self._rules = rules
        self._holdings = holdings
        self._blind = blind

    def apply(self, state: State, effects: list[Automatic]) -> None:
        """In a fixed order, so that the order of the clauses can't matter."""
        if len(effects) == 1 and isinstance(effects[0], Transfer):
            self._transfer(state, effects[0])
            return
        settled: list[Automatic] = []
        for effect in effects:
            if isinstance(effect, Handover) and (effect.amount == ALL or effect.giver == ANYWHERE):
                settled += self._as_things_stand(state, effect)
            else:
                settled.append(effect)
        if len(settled) > 1:
            settled.sort(key=_fixed_order)
        for effect in settled:
            if isinstance(effect, Transfer):
                self._transfer(state, effect)
            elif isinstance(effect, Handover):
                self._hand_over(state, effect)
            else:
                assert_never(effect)

    def _as_things_stand(self, state: State, handover: Handover) -> list[Automatic]:
        """`All` means those that are there before any other effect is applied."""
        if handover.giver == ANYWHERE:
            parts: list[Automatic] = []
            left = handover.amount
            for place in places_with(state, handover.among):
                part = handover.part(left, place)
                part.amount = min(left, total_on_hand(state, part))
                left -= part.amount
                parts.append(part)
            return parts
        if handover.giver == BANK or (self._blind and _is_unseen(state, handover)):
            return [handover.part(total_on_hand(state, handover), handover.giver)]
        return [handover.of_sort(sort, count) for sort, count in on_hand(state, handover)]

    def _hand_over(self, state: State, handover: Handover) -> None:
        among = handover.among
        if handover.thing == "tokens" and among > 0 and not among & among - 1:  # of one sort
            self._transfer(state, handover.of_sort(among.bit_length() - 1, handover.amount))
        elif self._blind and _is_unseen(state, handover):
            self._note_unseen(state, handover)
        elif handover.giver == BANK and handover.thing == "cards":
            self._deal_cards(state, handover)
        elif handover.giver == BANK and handover.thing == "tickets":
            self._deal_tickets(state, handover)
        else:
            held = on_hand(state, handover)
            if handover.select == "random" and len(held) > 1:
                drawn = state.shuffled([sort for sort, count in held for _ in range(count)])[: handover.amount]
                held = [(sort, drawn.count(sort)) for sort, _ in held]
            left = handover.amount
            for sort, count in held:
                if left:
                    given = min(left, count)
                    left -= given
                    self._transfer(state, handover.of_sort(sort, given))

    def _note_unseen(self, state: State, handover: Handover) -> None:
        """Only how many there are of a whole deck, or of all tickets, is public."""
        board, whole = state.board, handover.part(handover.amount, handover.giver)
        decks = [cards.members for cards in board.deck_cards if cards.members & handover.among]
        whole.among = sum(decks) if handover.thing == "cards" else board.all_tickets
        if handover.among and (whole.among == handover.among or handover.giver == BANK):
            _note(state, handover.of_sort(ids(whole.among)[0], min(handover.amount, total_on_hand(state, whole))))

    def _deal_cards(self, state: State, handover: Handover) -> None:
        """From the top of a deck; or, if only some of its cards will do, from its discards and then from within it."""
        board, left = state.board, handover.amount
        for deck, cards in enumerate(board.deck_cards):
            wanted = cards.members & handover.among
            if wanted == cards.members:
                dealt: list[Card] = []
                while len(dealt) < left and has(state.stocked, deck):
                    dealt.append(draw(state, deck))
            else:
                dealt = [card for card in cards.among(state.discards) if card.bit & wanted][:left]
                state.discards -= sum([card.unit for card in dealt])
                stack = state.decks[deck]
                for place in reversed(range(len(stack))):
                    if len(dealt) < left and has(wanted, stack[place]):
                        dealt.append(board.cards[stack.pop(place)])
                if not stack and not state.discards & cards.fields:
                    state.stocked &= ~(1 << deck)
            left -= len(dealt)
            for card in dealt:
                _add_cards(state, handover.taker, card.unit)
                _note(state, handover.of_sort(card.id, 1))

    def _deal_tickets(self, state: State, handover: Handover) -> None:
        board, wanted = state.board, handover.among & state.board.piled_tickets
        if wanted == board.piled_tickets:
            drawn = draw_tickets(state, handover.amount)
        elif wanted in board.pile_tickets:
            drawn = draw_tickets(state, handover.amount, board.ticket_piles[board.pile_tickets.index(wanted)])
        else:
            drawn = [ticket for ticket in state.ticket_deck if ticket.bit & wanted][: handover.amount]
            state.ticket_deck = [ticket for ticket in state.ticket_deck if ticket not in drawn]
        for ticket in drawn:
            _add_ticket(state, handover.taker, ticket.id)
            _note(state, handover.of_sort(ticket.id, 1))

    def _transfer(self, state: State, transfer: Transfer) -> None:
        thing, moved = transfer.thing, transfer.amount
        giver, taker = transfer.giver, transfer.taker
        if thing == "points":
            if isinstance(giver, int) and giver >= 0:
                state.players[giver].earn(transfer.clause, -moved)
            if isinstance(taker, int) and taker >= 0:
                state.players[taker].earn(transfer.clause, moved)
        elif moved <= 0:
            return
        elif thing == "tokens":
            moved = move_tokens(state, transfer.sort, moved, giver, taker)
        elif thing == "tickets" or thing == "showing":
            moved = _move_ticket(state, transfer)
        elif thing == "draws":
            moved = self._draw_cards(state, transfer)
        elif thing == "cards":
            moved = self._move_cards(state, transfer)
        elif thing == "pieces" or thing == "buildings":
            moved = self._give_up(state.players[seat_of(giver)], transfer)
        else:
            assert_never(thing)
        if moved and state.journal is not None:
            as_asked = moved == transfer.amount
            state.journal.note(
                transfer if as_asked else Transfer(thing, moved, giver, taker, transfer.sort, transfer.clause)
            )

    # Each of these returns how many it moved.

    def _give_up(self, player: Player, transfer: Transfer) -> int:
        kind = transfer.sort
        if transfer.thing == "pieces":
            count = min(transfer.amount, player.pieces[kind])
            self._holdings.spend(player, kind, count)
        else:
            count = min(transfer.amount, player.unbuilt[kind])
            player.unbuilt = changed(player.unbuilt, kind, -count)
        return count

    def _draw_cards(self, state: State, transfer: Transfer) -> int:
        deck = transfer.sort
        cards = state.board.deck_cards[deck]
        if self._blind:
            return min(transfer.amount, len(state.decks[deck]) + cards.count(state.discards))
        pile = draw_pile(state, deck, transfer.amount)
        _add_cards(state, transfer.taker, pile)
        return cards.count(pile)

    def _move_cards(self, state: State, transfer: Transfer) -> int:
        card, giver = state.board.cards[transfer.sort], transfer.giver
        count = min(transfer.amount, card.count(pile_at(state, giver)))
        _add_cards(state, giver, -count * card.unit)
        _add_cards(state, transfer.taker, count * card.unit)
        if giver == DISPLAY and count:
            state.shown &= ~(0 if state.face_up & card.field else card.bit)
            state.gaps += count
            state.redeal_checked = False
            if not self._blind:
                fill_gaps(state, self._rules)
        return count


def _move_ticket(state: State, transfer: Transfer) -> int:
    player, bit = state.players[seat_of(transfer.giver)], 1 << transfer.sort
    if not player.tickets & bit:
        return 0
    if transfer.thing == "showing":
        player.shown |= bit
    else:
        player.hold(player.tickets ^ bit)
        player.shown &= player.tickets
        _add_ticket(state, transfer.taker, transfer.sort)
    return 1


def _add_cards(state: State, holder: Holder, pile: int) -> None:
    """A negative pile takes cards away, from anywhere but the bank."""
    if isinstance(holder, Spot):
        state.spot_cards = changed(state.spot_cards, holder.index, pile)
    elif isinstance(holder, int) and holder >= 0:
        state.players[holder].hand += pile
    elif holder == BANK:
        discard(state, pile)
    elif holder == DISPLAY:
        state.face_up += pile
    else:
        state.boxed_cards += pile


def _add_ticket(state: State, holder: Holder, ticket: int) -> None:
    """One that goes back to the bank goes where a turn's refused tickets do, unless that is out of the game."""
    if isinstance(holder, int) and holder >= 0:
        player = state.players[holder]
        player.hold(player.tickets | 1 << ticket)
    elif holder == BANK:
        rest = state.board.later_tickets.rest
        put_back(state, [state.board.tickets[ticket]], "deck" if rest == "box" else rest)


def _is_unseen(state: State, handover: Handover) -> bool:
    thing = handover.thing
    return thing != "tokens" and is_hidden(state, thing, handover.among, handover.giver, state.you.seat)


def _note(state: State, transfer: Transfer) -> None:
    if state.journal is not None and transfer.amount:
        state.journal.note(transfer)


def _fixed_order(effect: Automatic) -> tuple[int, str, int, str, str, int, str]:
    """Players give first, and the bank last. A ticket is shown before it can be given up."""
    giver, thing = effect.giver, effect.thing
    stage = -1 if thing == "showing" else 2 if giver == BANK else 0 if isinstance(giver, int) and giver >= 0 else 1
    # Tickets' ids follow the content's lines; the sort is stable, and a handover's parts come by name.
    sorts = 0 if thing == "tickets" else effect.sort if isinstance(effect, Transfer) else effect.among
    return stage, thing, sorts, f"{giver}", f"{effect.taker}", effect.amount, effect.clause
