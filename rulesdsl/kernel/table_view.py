"""What one seat sees on the table. `view` adds its own secrets, and what it can work out."""

from .bits import has
from .cards import Card
from .parts import NOBODY, Building, City, Route, Ticket, Token
from .reports import Effect, SpotContents, by_token, effects_seen
from .state import UNKNOWN, Player, State, changed
from .steps import Phase, Question
from .stores import tokens_at
from .targets import public_target
from .tickets import pile_sizes
from .turns import Machine


class TableView:
    __slots__ = ("_machine", "_state", "_you", "board", "seat")

    def __init__(self, machine: Machine, state: State, seat: int) -> None:
        self._machine = machine
        self._state = state
        self._you = state.players[seat]
        self.board = state.board
        self.seat = seat

    @property
    def players(self) -> int:
        return len(self._state.players)

    @property
    def player(self) -> int:
        return self._state.you.seat

    @property
    def phase(self) -> Phase:
        return self._state.phase

    @property
    def turns(self) -> int:
        return max(self._state.turns, 0)

    @property
    def turns_left(self) -> int | None:
        return None if self._state.turns_left == UNKNOWN else self._state.turns_left

    @property
    def picks_left(self) -> int:
        return self._state.picks if self._state.phase in ("turn", "take", "refill") else 0

    @property
    def target(self) -> Route | Building | Token | str | None:
        target = self._state.target
        return None if target is None else public_target(target)

    @property
    def laid(self) -> tuple[Card, ...]:
        return self._cards(self._state.laid)

    @property
    def revealed(self) -> tuple[Card, ...]:
        return self._cards(self._state.revealed)

    @property
    def display(self) -> tuple[Card, ...]:
        return self._cards(self._state.face_up)

    @property
    def discards(self) -> tuple[Card, ...]:
        return self._cards(self._state.discards)

    @property
    def deck_sizes(self) -> dict[str, int]:
        return {name: len(self._state.decks[deck]) for deck, name in enumerate(self.board.decks)}

    @property
    def empty_decks(self) -> tuple[str, ...]:
        return tuple([name for deck, name in enumerate(self.board.decks) if not has(self._state.stocked, deck)])

    @property
    def tickets_left(self) -> int:
        return len(self._state.ticket_deck)

    def score(self, seat: int | None = None) -> int:
        return self._player(seat).score

    def hand_sizes(self, seat: int | None = None) -> dict[str, int]:
        hand = self._player(seat).hand
        return {name: self.board.deck_cards[deck].count(hand) for deck, name in enumerate(self.board.decks)}

    def ticket_count(self, seat: int | None = None) -> int:
        return self._player(seat).tickets.bit_count()

    def pieces(self, seat: int | None = None) -> dict[str, int]:
        player = self._player(seat)
        counts = player.mix + player.pieces[len(player.mix) :] if player is self._you else player.pieces
        return dict(zip(self.board.kinds, counts, strict=True))

    def boxed(self, seat: int | None = None) -> dict[str, int]:
        player = self._player(seat)
        counts = player.boxed
        if player is self._you:
            for kind, kept in enumerate(player.mix):
                counts = changed(counts, kind, -kept)
        return dict(zip(self.board.kinds, counts, strict=True))

    def routes(self, seat: int | None = None) -> tuple[Route, ...]:
        return tuple(self.board.routes_in(self._player(seat).routes))

    def borrowed(self, seat: int | None = None) -> tuple[Route, ...]:
        return tuple(self.board.routes_in(self._player(seat).borrowed))

    def buildings(self, seat: int | None = None) -> tuple[Building, ...]:
        return tuple(self._state.built(self._player(seat)))

    def unbuilt(self, seat: int | None = None) -> dict[str, int]:
        return dict(zip(self.board.building_kinds, self._player(seat).unbuilt, strict=True))

    def owner(self, route: Route) -> int | None:
        for player in self._state.players:
            if player.routes & route.bit:
                return player.seat
        return None

    def owners(self, route: Route) -> tuple[int, ...]:
        return tuple([player.seat for player in self._state.owners(route.bit)])

    def usable_routes(self, seat: int | None = None) -> tuple[Route, ...]:
        """Its own, and the others that count for its tickets."""
        player = self._player(seat)
        return tuple(self.board.routes_in(player.routes | player.shared))

    @property
    def winner(self) -> int | None:
        """The seat that has won outright."""
        return None if self._state.winner == NOBODY else self._state.winner

    @property
    def question(self) -> Question | None:
        return self._state.question if self._state.phase == "choose" else None

    @property
    def ticket_piles(self) -> dict[str, int]:
        return pile_sizes(self._state)

    @property
    def ticket_discards(self) -> tuple[Ticket, ...]:
        return tuple(self.board.tickets_in(self._state.ticket_discards))

    def shown(self, seat: int | None = None) -> tuple[Ticket, ...]:
        return tuple(self.board.tickets_in(self._player(seat).shown))

    def open_cards(self, seat: int | None = None) -> tuple[Card, ...]:
        return tuple(self.board.open_cards.among(self._player(seat).hand))

    def tokens(self, seat: int | None = None) -> dict[Token, int]:
        """Of a rival's, only those that are open."""
        player = self._player(seat)
        return by_token(self._state, player.tokens, () if player is self._you else ("open",))

    def token_counts(self, seat: int | None = None) -> dict[str, int]:
        """By kind. A rival's secret kinds are left out."""
        player = self._player(seat)
        counts: dict[str, int] = {}
        for token in self.board.tokens:
            if player is self._you or token.visibility != "secret":
                counts[token.kind] = counts.get(token.kind, 0) + player.tokens[token.id]
        return counts

    def tokens_on(self, place: City | Route) -> dict[Token, int]:
        return by_token(self._state, tokens_at(self._state, place)) if self.board.tokens else {}

    @property
    def bank(self) -> dict[Token, int]:
        """Less the secret kinds."""
        return by_token(self._state, self._state.bank, ("open", "counted"))

    def spot(self, name: str, seat: int | None = None) -> SpotContents:
        board, state = self.board, self._state
        if name not in board.spots:
            raise ValueError(f'this game has no spot called "{name}"')
        index = state.spot(board.spots.index(name), self._player(seat).seat if name in board.own_spots else 0)
        return SpotContents(by_token(state, state.spot_tokens[index]), board.box.all.count(state.spot_cards[index]))

    @property
    def last_effects(self) -> tuple[Effect, ...]:
        """What clauses did in the last move, as far as this seat saw it."""
        journal = self._state.journal
        return () if journal is None else effects_seen(self._state, self.seat, journal.of_move(len(journal.moves) - 1))

    def _cards(self, pile: int) -> tuple[Card, ...]:
        return tuple(self.board.box.all.among(pile))

    def _player(self, seat: int | None) -> Player:
        return self._you if seat is None else player_at(self._state, seat)


def player_at(state: State, seat: int) -> Player:
    if not 0 <= seat < len(state.players):
        raise ValueError(f"there is no seat {seat}: the seats are 0 to {len(state.players) - 1}")
    return state.players[seat]
