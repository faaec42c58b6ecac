"""What scenarios need beyond the public interface: to start in any position, and to name moves that are not legal."""

from collections.abc import Callable, Iterable

from .bits import mask_of
from .cards import Pile
from .dealing import blank_state
from .decks import count_gaps
from .effects import Chosen
from .game import BaseGame
from .holdings import add_building
from .layouts import SeatLayout, TableLayout, give_starting_tokens, place_tokens
from .legality import Objection
from .moves import (
    PLAIN_MOVES,
    AnyMove,
    Build,
    Choose,
    Claim,
    Keep,
    Plain,
    PlainName,
    Refill,
    Swap,
    TakeCard,
)
from .parts import Building, Ticket
from .refusals import refusal
from .state import Player, State
from .targets import Target
from .turns import Machine


class Stage:
    """`resume` makes one of the engine's games from a state."""

    def __init__(self, machine: Machine, resume: Callable[[State], BaseGame]) -> None:
        self.board = machine.board
        self._machine = machine
        self._catalog = machine.movegen.catalog
        self._resume = resume

    # Positions

    def start(self, table: TableLayout, seats: list[SeatLayout], rounds_played: int) -> BaseGame:
        """A game at the start of seat 0's turn."""
        board, machine = self.board, self._machine
        state = blank_state(board, len(seats), 0)
        state.turns = rounds_played * len(seats)
        state.ticket_deck = [board.tickets[id] for id in table["tickets"]]
        state.face_up = self._pile(table["display"])
        state.shown = mask_of(table["display"])
        state.gaps = count_gaps(state)
        state.decks = [deck[::-1] for deck in table["decks"]]
        self._restock(state)

        give_starting_tokens(state)
        for player in state.players:
            self._hand_out(state, player, seats[player.seat])
        for player in state.players[1:] + state.players[:1]:
            state.you, seat = player, seats[player.seat]
            outcomes = machine.outcomes if seat["hand"] is None else machine.outcomes_without_cards
            for id in seat["routes"]:
                outcomes.claim(state, player, board.routes[id])
        for player in state.players:
            self._leave_pieces(player, seats[player.seat])
        place_tokens(state, table, seats)

        # Only now, so that free cards for those routes can't take them.
        for id in reversed(table["top_cards"]):
            state.decks[board.decks.index(board.cards[id].deck)].append(id)
        state.discards = self._pile(table["discards"])
        self._restock(state)
        self._count_events_as_past(state)
        machine.start_turn(state, 0)
        legal = machine.advance(state)
        game = self._resume(state)
        game._legal = legal
        return game

    def ended(self, game: BaseGame) -> BaseGame:
        """The game as it would be if it ended now."""
        if game.over:
            return game
        state = game._state.copy()
        state.you.hand += state.laid
        self._machine.end_game(state)
        return self._resume(state)

    def _hand_out(self, state: State, player: Player, seat: SeatLayout) -> None:
        player.hand = self._pile(seat["hand"] or [])
        player.hold(mask_of(seat["tickets"]))
        player.shown = player.rewarded = mask_of(seat["shown"])
        pieces = []
        for kind, stock in zip(self.board.kinds, self.board.stock, strict=True):
            laid = sum([self.board.routes[id].length for id in seat["routes"] if self.board.routes[id].kind == kind])
            pieces.append(min(seat["pieces"].get(kind, stock) + laid, stock))
        self._machine.holdings.start_with(player, pieces)
        for kind, city in seat["buildings"]:
            add_building(state, player, self.build(kind, city)._site)

    def _count_events_as_past(self, state: State) -> None:
        """What a position has already achieved is not rewarded when play starts."""
        for player in state.players:
            while self._machine.outcomes.next_event(state, player) is not None:
                pass

    def _leave_pieces(self, player: Player, seat: SeatLayout) -> None:
        """A route may have taken more or fewer than its length."""
        kinds = list(zip(self.board.kinds, player.pieces, player.boxed, strict=True))
        pieces = [seat["pieces"].get(kind, max(left, 0)) for kind, left, _ in kinds]
        boxed = [max(spare + left - kept, 0) for (_, left, spare), kept in zip(kinds, pieces, strict=True)]
        self._machine.holdings.set_pieces(player, pieces, boxed)

    def _restock(self, state: State) -> None:
        decks = enumerate(self.board.deck_cards)
        state.stocked = mask_of([deck for deck, cards in decks if state.decks[deck] or state.discards & cards.fields])

    def _pile(self, cards: Iterable[int]) -> Pile:
        return sum([self.board.cards[id].unit for id in cards])

    # Secrets

    def bank(self, game: BaseGame) -> dict[int, int]:
        return dict(enumerate(game._state.bank))

    def spot_contents(self, game: BaseGame, name: str, seat: int) -> tuple[dict[int, int], dict[int, int]]:
        """Counts of cards, and of tokens, by id."""
        state = game._state
        index = state.spot(self.board.spots.index(name), seat)
        cards = {card.id: card.count(state.spot_cards[index]) for card in self.board.cards}
        return cards, dict(enumerate(state.spot_tokens[index]))

    # Moves, legal or not

    def plain(self, name: PlainName) -> Plain:
        return PLAIN_MOVES[name]

    def claim(self, route: int) -> Claim:
        return self._catalog.claims[route]

    def build(self, kind: str, city: int) -> Build:
        return self._catalog.builds[self.board.building_kinds.index(kind)][city]

    def take_face_up(self, card: int) -> TakeCard:
        return self._catalog.takes[card]

    def take_blind(self, deck: str) -> TakeCard:
        return self._catalog.takes[len(self.board.cards) + self.board.decks.index(deck)]

    def refill(self, deck: str) -> Refill:
        return self._catalog.refills[self.board.decks.index(deck)]

    def keep(self, tickets: Iterable[Ticket]) -> Keep:
        move = Keep()
        move._offered = list(tickets)
        move._places = list(range(len(move._offered)))
        return move

    def swap(self, give: str, get: str, count: int) -> Swap:
        kinds = self.board.kinds
        made = self._catalog.swaps(kinds.index(give), kinds.index(get))
        return made[count - 1] if count <= len(made) else Swap(kinds, kinds.index(give), kinds.index(get), count)

    # Reasons

    def objections(self, game: BaseGame, move: AnyMove) -> list[Objection]:
        """To a move that is not legal."""
        found = self._machine.legality.objections(game._state, move)
        return found or [(str(refusal(self._machine, game._state, move)), [])]

    def objections_to_payment(self, game: BaseGame, target: Target, cards: Iterable[int]) -> list[Objection]:
        """Whether or not the target may be had, or the cards are held."""
        state, paid = game._state, list(cards)
        if isinstance(target, Building) and not state.you.unbuilt[target.kind_id]:
            return []  # with none left to build, there may be no price
        hand = state.you.hand
        lacking = sum([max(paid.count(card.id) - card.count(hand), 0) * card.unit for card in self.board.cards])
        if lacking:
            state = state.copy()
            state.you.hand += lacking
        found = self._machine.cashier.to_cards(state, target, self._pile(paid))
        return [("you don't hold those cards", []), *found] if lacking else found

    def objections_to_paying(self, game: BaseGame, cards: Iterable[int]) -> list[Objection]:
        """For what is being paid for now."""
        assert game._state.target is not None
        return self.objections_to_payment(game, game._state.target, cards)

    def objections_to_choosing(self, game: BaseGame, chosen: Chosen) -> list[Objection]:
        """Of something that is not on offer."""
        return self._machine.legality.objections(game._state, Choose(chosen))

    def bans_on_exchanging(self, game: BaseGame, kind: str) -> list[str]:
        state = game._state
        return self._machine.rules.actions.exchange.banned_by(state, state.you, self.board.kinds.index(kind))
