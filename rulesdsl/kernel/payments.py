"""The pay phase: whether a player can pay, the moves that do so, and handing the price over."""

from typing import TypeAlias

from .bits import has
from .board import Board
from .cards import Pile
from .decks import discard
from .effects import BANK
from .holdings import Holdings
from .market import Market
from .move_classes.payment import Dues, Lay, Pay, paying
from .moves import WITHDRAW, Move, Moves
from .parts import Route, Token
from .price_words import describe_dues, describe_offers
from .pricing.quotes import PriceOffer, Quote, Tab, covered
from .stalls import can_pay
from .state import Player, State
from .steps import DecisionPhase
from .stores import move_tokens
from .surcharges import Surcharges
from .targets import Due, Target
from .tariffs import Surcharge

Objection: TypeAlias = tuple[str, list[str]]  # a reason, and the clauses behind it


class Cashier:
    """Cards that are laid leave the hand for `state.laid`. Tokens and pieces are taken only once all is settled."""

    def __init__(self, board: Board, market: Market, holdings: Holdings) -> None:
        self.market = market
        self._board = board
        self._box = board.box
        self._holdings = holdings
        self._rising = Surcharges(board.box, market.quotes)
        self._lays: dict[Target, list[tuple[int, Lay]]] = {}

    def can_pay(self, state: State, you: Player, target: Target) -> bool:
        return can_pay(self.market.quote(state, you, target), you)

    def pieces_for(self, state: State, you: Player, route: Route) -> int:
        return self._holdings.pieces_for(state, you, route)

    def moves(self, state: State, target: Target) -> Moves:
        """Of the pay phase, or of the surcharge phase."""
        hand, tab, box = state.you.hand, state.tab, self._box
        if tab is None:
            quote = self.market.quote(state, state.you, target)
            if quote.only_cards is not None:
                return tuple([paying(box, target, pile) for pile in quote.only_cards.payments(hand)])
            offers, grouped = quote.offers, 0
        else:
            offers, grouped = tab.quote.offers if tab.owed is None else [tab.owed], tab.grouped
        if len(offers) > 1:
            offers = self._open_offers(state, target)
        moves: list[Move] = []
        lays: list[Move] = []
        for offer in offers:
            piles, spare = offer.going_on(hand, grouped)
            if piles:
                dues = Dues(self._board, offer.tokens, offer.pieces) if offer.tokens or offer.pieces else None
                for pile in piles:
                    moves.append(paying(box, target, pile, dues))
            if spare:
                for field, lay in self._lays.get(target) or self._lays_for(target):
                    if spare & field:
                        lays.append(lay)
        moves += lays
        if tab is not None and tab.owed is not None:
            moves.append(WITHDRAW)
        return tuple(moves) if len(offers) == 1 else tuple(dict.fromkeys(moves))

    def _lays_for(self, target: Target) -> list[tuple[int, Lay]]:
        """Each card's field, and the move that lays it."""
        lays = [(card.field, Lay(target, card)) for card in self._box.cards]
        if isinstance(target, Route | Token):  # the others are made anew in each game
            self._lays[target] = lays
        return lays

    def _quote(self, state: State, target: Target) -> Quote:
        return self.market.quote(state, state.you, target) if state.tab is None else state.tab.quote

    def _offers(self, state: State, target: Target) -> list[PriceOffer]:
        tab = state.tab
        return self._quote(state, target).offers if tab is None or tab.owed is None else [tab.owed]

    def _open_offers(self, state: State, target: Target) -> list[PriceOffer]:
        """Those for which the player has the tokens and pieces. A lone one was checked before the phase began."""
        offers, you = self._offers(state, target), state.you
        if len(offers) == 1:
            return offers
        quote = self._quote(state, target)
        return [offer for offer in offers if quote.within_means(offer, you.tokens, you.pieces)]

    # Paying

    def lay(self, state: State, move: Lay) -> DecisionPhase:
        """Returns the phase to ask again."""
        tab, unit = state.tab or Tab(self._quote(state, move._for), 0), move._card.unit
        state.tab = Tab(tab.quote, tab.grouped + unit, tab.chosen, tab.owed)
        state.you.hand -= unit
        state.laid += unit
        return "pay" if tab.owed is None else "surcharge"

    def pay(self, state: State, move: Pay) -> bool:
        """Whether that settles it. If not, the player must be asked for a surcharge."""
        target, pile, you, tab = move._for, move._pile, state.you, state.tab
        quote, dues = self.market.quote(state, you, target) if tab is None else tab.quote, move._dues
        if tab is not None and tab.chosen is not None:
            dues = Dues(self._board, tab.chosen.tokens, tab.chosen.pieces)
        elif quote.surcharges and self._rises(state, tab or Tab(quote, 0), move):
            return False
        you.hand -= pile
        state.paid = state.laid + pile
        discard(state, state.paid + state.revealed)
        _clear_table(state)
        if isinstance(target, Route):
            state.laying = quote.laying[0][1]
        if dues is not None:
            for token, count in dues.tokens:
                move_tokens(state, token, count, you.seat, BANK)
            for kind, count in dues.pieces:
                self._holdings.spend(you, kind, count)
        return True

    def _rises(self, state: State, tab: Tab, move: Pay) -> bool:
        """Reveals cards. If more is then owed, the payment is laid on the table."""
        pile = move._pile
        owed = self._rising.reveal(state, self._surcharges(move._for, tab.quote), pile)
        if not owed:
            return False
        chosen = tab.quote.offers[0]
        if len(tab.quote.offers) > 1:
            chosen = _offer_met(move, self._open_offers(state, move._for), tab.grouped)
        state.tab = Tab(tab.quote, 0, chosen, self._rising.offer(tab, chosen, pile, owed))
        state.you.hand -= pile
        state.laid += pile
        return True

    def _surcharges(self, target: Target, quote: Quote) -> list[Surcharge]:
        surcharges = [] if isinstance(target, Due) else self.market.bill(target).surcharges
        if quote.surcharges + 1 == 1 << len(surcharges):
            return surcharges
        return [each for at, each in enumerate(surcharges) if has(quote.surcharges, at)]

    def may_rise(self, target: Target, quote: Quote) -> int:
        return sum([each.reveal * each.each for each in self._surcharges(target, quote)])

    def withdraw(self, state: State) -> None:
        state.you.hand += state.laid
        discard(state, state.revealed)
        _clear_table(state)

    # Objections

    def objections(self, state: State, you: Player, target: Target) -> list[Objection]:
        """Why the player can't pay, in cards, tokens or pieces."""
        quote = self.market.quote(state, you, target)
        if can_pay(quote, you):
            return []
        found: list[Objection] = []
        offers = [offer for offer in quote.offers if covered(quote.pieces_for(offer), you.pieces)]
        if not offers:
            offers = quote.offers
            clauses = [] if isinstance(target, Due) else self.market.bill(target).clauses_on_pieces(state, you, target)
            found += [
                (f"it takes {count} {self._board.kinds[kind]} pieces, and you have {you.pieces[kind]}", clauses)
                for kind, count in quote.pieces_for(offers[0])
                if you.pieces[kind] < count
            ]
        if not any(covered(offer.tokens, you.tokens) and offer.can_pay(you.hand) for offer in offers):
            who = "you" if any(offer.tokens or offer.pieces for offer in quote.offers) else "your cards"
            price = describe_offers(self._board, quote.offers)
            found.append((f"{who} can't pay its price of {price}", self.market.clauses(state, you, target)))
        return found

    def to_payment(self, state: State, move: Pay) -> list[Objection]:
        """What is wrong with paying this now, whether or not the target may be had."""
        target, pile = move._for, move._pile
        if any(card.count(pile) > card.count(state.you.hand) for card in state.board.cards):
            return [("you don't hold those cards", [])]
        grouped = 0 if state.tab is None else state.tab.grouped
        offers = self._open_offers(state, target)
        if any(_meets(move, offer, grouped) for offer in offers):
            return []
        if any(offer.standing_in is not None and offer.standing_in.to_lay(pile + grouped) for offer in offers):
            return self._against(state, target, "cards that stand in for others are laid first, one at a time, as ")
        for offer in offers:
            if not grouped and (offer.tokens or offer.pieces) and pile in offer.payments(pile, 0):
                also = " and ".join(describe_dues(self._board, offer.tokens, offer.pieces))
                return self._against(state, target, f"those cards go with {also}, as ")
        return self._to_cards(state, target, pile + grouped, offers)

    def to_cards(self, state: State, target: Target, pile: Pile) -> list[Objection]:
        """What is wrong with these cards as a whole payment, stand-ins included, and tokens and pieces aside."""
        offers = self._offers(state, target)
        if any(offer.to_lay(pile) is not None for offer in offers):
            return []
        return self._to_cards(state, target, pile, offers)

    def _to_cards(self, state: State, target: Target, pile: Pile, offers: list[PriceOffer]) -> list[Objection]:
        spare = any(offer.price.size and offer.can_pay(pile) for offer in offers) or all(
            offer.can_pay(pile) for offer in offers
        )
        return self._against(state, target, "a card could be left out, as " if spare and pile else "")

    def to_laying(self, state: State, move: Lay) -> list[Objection]:
        if not state.you.hand & move._card.field:
            return [("you don't hold that card", [])]
        if move in self.moves(state, move._for):
            return []
        return self._against(state, move._for, "that would leave no way to pay, as ")

    def _against(self, state: State, target: Target, opening: str) -> list[Objection]:
        tab = state.tab
        if tab is not None and tab.owed is not None:
            clauses = [each.name for each in self._surcharges(target, tab.quote)]
        else:
            clauses = self.market.clauses(state, state.you, target)
        return [(f"{opening}the price is {describe_offers(self._board, self._offers(state, target))}", clauses)]


def _offer_met(move: Pay, offers: list[PriceOffer], grouped: Pile) -> PriceOffer:
    return next(each for each in offers if _meets(move, each, grouped))


def _meets(move: Pay, offer: PriceOffer, grouped: Pile) -> bool:
    return move._besides() == (offer.tokens, offer.pieces) and move._pile in offer.payments(move._pile, grouped)


def _clear_table(state: State) -> None:
    state.target = None
    state.tab = None
    state.laid = state.revealed = 0
