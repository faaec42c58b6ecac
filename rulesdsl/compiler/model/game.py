"""A game, with everything that it inherits folded in."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from types import MappingProxyType
from typing import Literal, NamedTuple

from rulesdsl.common.diagnostics.spans import Source, Span
from rulesdsl.compiler.model.board import NONE, Card, City, Region, Route, Spot, Ticket, Token
from rulesdsl.compiler.model.clauses import Clause
from rulesdsl.compiler.model.expressions import PrizeList, Table
from rulesdsl.compiler.model.origin import Origin

Part = Literal["settings", "cards", "cities", "routes", "tickets", "tokens", "tables", "clauses"]

MAIN_PILE = "tickets"  # of the tickets that have no tag of `Settings.ticket_piles`


class TicketDeal(NamedTuple):
    draw: int  # from the ticket deck; 0 for none
    keep: int  # at least, of all that were dealt
    # By tag, from a pile of their own. Unless it is in `Settings.ticket_piles`, its spares leave the game at set-up.
    also: Mapping[str, int]
    rest: Literal["deck", "box", "shuffle", "shuffle-under", "discard"]  # where those not kept go
    split: bool = False  # the player says how many of `draw` come from each pile
    most: int | None = None  # kept, in all
    most_by_tag: Mapping[str, int] = NONE


class DeckOptions(NamedTuple):
    refill: Literal["any", "own", "none"] = "any"  # which places on the display it fills
    open: bool = False  # everyone sees who holds which of its cards


class Settings(NamedTuple):
    min_players: int
    max_players: int
    colors: tuple[str, ...]
    pieces: Mapping[str, int]  # each kind of route, with a player's stock
    buildings: Mapping[str, int]
    tags: Mapping[str, tuple[str, ...]]  # declared, under "city", "route", "ticket", "card", "token" and "region"
    numbers: Mapping[str, tuple[str, ...]]  # likewise
    hand: Mapping[str, int]  # by deck; a deck may be absent
    display: Mapping[str, int]
    kept_pieces: int  # the whole stock, if there is no mix to choose
    first_tickets: TicketDeal
    picks: int
    later_tickets: TicketDeal
    origin: Origin  # parts by dotted path, such as "setup.tickets.keep" or "tags.route.pair", in the file that won
    ticket_piles: tuple[str, ...] = ()  # tags; tickets with none of them are the pile "tickets"
    deck_options: Mapping[str, DeckOptions] = MappingProxyType({})  # a deck may be absent
    first_cards: Mapping[str, int] = NONE  # by a card's name, in each first hand besides `hand`
    turn_buildings: tuple[str, ...] | None = None  # the kinds that may be built as a turn's action; None for all

    @property
    def can_exchange(self) -> bool:
        stocks = [stock for stock in self.pieces.values() if stock]
        return len(stocks) > 1 and self.kept_pieces < sum(stocks)


class Sentence(NamedTuple):
    """A clause as it was written."""

    name: str
    text: str  # the YAML scalar, decoded
    offsets: Sequence[int]  # where each character of `text` is in the file, then where the last one ends
    under_checks: bool  # under `checks:`, not `rules:`
    name_span: Span
    wording: str = ""  # the designer's own words for players, if any
    replaces: str = ""  # the text of the inherited clause of this name, if any

    def span(self, start: int = 0, end: int | None = None) -> Span:
        """Where `text[start:end]` is in the file."""
        return Span(self.name_span.source, self.offsets[start], self.offsets[len(self.text) if end is None else end])

    def holds(self, span: Span) -> bool:
        """Whether the span is its name, or begins in its text."""
        whole = self.span()
        return span == self.name_span or (span.source is whole.source and whole.start <= span.start <= whole.end)


class FailedSentence(NamedTuple):
    """What the parser could tell of a sentence that gave no clause."""

    sentence: Sentence
    forms: frozenset[str]  # the alternatives of the grammar's `clause` that fit it as far as it could be read
    keywords: frozenset[str]  # those that any of its words may stand for


class Allowance(NamedTuple):
    """Leave for one warning: `allow:` in game.yaml, or a `# allow: code` comment."""

    code: str
    span: Span  # of the code
    line: int | None  # the line of that file that it covers; None for the whole game


class StandIn(NamedTuple):
    """For lint alone: the most that a route which was lost to an error could do for a player. Its id follows on."""

    route: Route
    sure_ends: bool  # False for a repeat, and if a misspelt city was taken to be its nearest match
    sure_length: bool  # False if the length is unknown, and taken to be 1


class Game(NamedTuple):
    name: str
    folder: Path  # absolute
    settings: Settings
    decks: tuple[str, ...]
    cards: tuple[Card, ...]
    has_board: bool  # False for a base: it has no map, and so no cities, routes or tickets
    cities: tuple[City, ...]
    routes: tuple[Route, ...]
    tickets: tuple[Ticket, ...]
    tables: Mapping[str, Table]
    sentences: tuple[Sentence, ...]
    allowances: tuple[Allowance, ...]
    sources: tuple[Source, ...]  # every file read, its bases' included
    damaged: frozenset[Part]  # parts that lost something to an error: checks that need them whole stay quiet
    clauses: tuple[Clause, ...] = ()  # the sentences that compiled
    failed_sentences: tuple[FailedSentence, ...] = ()  # the others
    stand_ins: tuple[StandIn, ...] | None = ()  # None if a lost route might have run anywhere
    lost_tickets: int | None = 0  # how many were lost to errors; None if that is not known
    unpriced_tickets: tuple[Ticket, ...] = ()  # lost only for want of their points, or a tour's other figures
    tokens: tuple[Token, ...] = ()
    spots: tuple[Spot, ...] = ()
    regions: tuple[Region, ...] = ()
    prizes: Mapping[str, PrizeList] = MappingProxyType({})

    def owns(self, span: Span) -> bool:
        """Whether this was written in the game's own files, not inherited."""
        return span.source.path.parent == self.folder
