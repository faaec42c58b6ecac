"""What is measured in a game, and the names by which two versions of a board are matched."""

from enum import StrEnum, auto
from typing import NamedTuple, TypeAlias

from rulesdsl.compiler.analysis.paths import ticket_paths
from rulesdsl.compiler.language.ir.walk import effects_in
from rulesdsl.compiler.model.board import Ticket
from rulesdsl.compiler.model.clauses import Ban, CustomAction
from rulesdsl.compiler.model.effects import May
from rulesdsl.compiler.model.game import Game
from rulesdsl.compiler.model.verbs import Verb

Name: TypeAlias = tuple[str, ...]

WHOLE_WIN = 2520  # any number of winners up to ten shares this in whole numbers


class Metric(StrEnum):
    """Each is an amount out of a base, such as tickets completed out of tickets kept."""

    # Of stalled games too.
    STALLED = auto()
    DRY_GAMES = auto()  # by deck
    DRY_TURNS = auto()
    SHORT_GAMES = auto()  # the ticket deck has less than a full draw
    SHORT_TURNS = auto()
    FORBIDDEN = auto()  # of the untouched routes when a game missed its end, those that nobody may claim
    # Of finished games.
    PASSED_OUT = auto()  # ended by a round of passes, and not by a clause
    WON_OUTRIGHT = auto()
    ROUNDS = auto()
    SCORE = auto()
    WINNING_SCORE = auto()
    MARGIN = auto()  # first over second
    SPREAD = auto()  # first over last
    CLAUSE_POINTS = auto()
    SEAT_WINS = auto()
    SEAT_SCORE = auto()
    BOT_WINS = auto()
    BOT_SCORE = auto()
    BOT_COMPLETION = auto()
    TICKETS_HELD = auto()
    COMPLETION = auto()
    HOLDER_WINS = auto()  # over all tickets: those who hold more of them may win more
    TICKET_KEPT = auto()
    TICKET_COMPLETED = auto()
    TICKET_ORDERED = auto()
    TICKET_WINS = auto()
    LANE_CLAIMED = auto()
    ROUTE_CLAIMED = auto()
    ROUTE_BLOCKED = auto()
    ROUTE_COST_TICKET = auto()  # rivals had it, and a ticket whose shortest path takes it was missed
    BUILT = auto()  # by kind, for each player
    ANY_BUILT = auto()
    BUILT_AT = auto()  # by kind and city
    USES = auto()  # of an action or an offer, by its clause, for each player
    ANY_USE = auto()
    ACCEPTED = auto()  # out of the times that it was on offer
    TOKENS_GAINED = auto()  # by sort, for each player
    TOKENS_PLACED = auto()  # on the board or in a spot
    TOKENS_HELD = auto()  # at the end


MEANS = frozenset(
    [
        Metric.ROUNDS,
        Metric.SCORE,
        Metric.WINNING_SCORE,
        Metric.MARGIN,
        Metric.SPREAD,
        Metric.CLAUSE_POINTS,
        Metric.SEAT_SCORE,
        Metric.BOT_SCORE,
        Metric.TICKETS_HELD,
        Metric.BUILT,
        Metric.USES,
        Metric.TOKENS_GAINED,
        Metric.TOKENS_PLACED,
        Metric.TOKENS_HELD,
    ]
)  # the rest are rates, from 0 to 1

Key: TypeAlias = tuple[Metric, Name]
Observations: TypeAlias = dict[Key, tuple[int, int]]  # one game's amounts, each with its base


class RouteGroup(NamedTuple):
    """A route with all its lanes."""

    name: Name  # its cities in order of name, then its kind
    lanes: tuple[int, ...]


class Subjects(NamedTuple):
    """A board's parts, as plain data that can be sent to another process."""

    links: tuple[RouteGroup, ...]
    link_of: tuple[int, ...]  # by lane
    tickets: tuple[Name, ...]  # by id: its cities, then which ticket with those it is. Copies have one name
    ways: tuple[tuple[int, ...], ...]  # by ticket: the links of its shortest path
    ticket_draw: int  # 0 if tickets are never drawn in play
    actions: tuple[str, ...]  # the clauses that are a designer's action, or that offer something with "you may"


def subjects_of(game: Game) -> Subjects:
    lanes: dict[Name, list[int]] = {}
    for route in game.routes:
        name = (*sorted(game.cities[city].name for city in route.cities), route.kind)
        lanes.setdefault(name, []).append(route.id)
    links = tuple(RouteGroup(name, tuple(ids)) for name, ids in lanes.items())
    places = {lane: place for place, link in enumerate(links) for lane in link.lanes}
    link_of = tuple(places[route.id] for route in game.routes)

    ways = tuple(tuple(sorted({link_of[lane] for lane in path.routes})) if path else () for path in ticket_paths(game))
    actions = tuple(
        clause.name
        for clause in game.clauses
        if isinstance(clause.meaning, CustomAction) or any(isinstance(each, May) for each in effects_in(clause.meaning))
    )
    return Subjects(links, link_of, _ticket_names(game), ways, _ticket_draw(game), actions)


def _ticket_names(game: Game) -> tuple[Name, ...]:
    entries: dict[Name, list[Ticket]] = {}  # by their cities, less their ids, in which alone copies differ
    names = []
    for ticket in game.tickets:
        stops = tuple(game.cities[city].name for city in ticket.cities)
        stops = (stops[0], "or", *sorted(stops[1:])) if ticket.options else min(stops, stops[::-1])
        entry, others = ticket._replace(id=0), entries.setdefault(stops, [])
        if entry not in others:
            others.append(entry)
        names.append((*stops, str(others.index(entry) + 1)))
    return tuple(names)


def _ticket_draw(game: Game) -> int:
    bans = [clause.meaning for clause in game.clauses if isinstance(clause.meaning, Ban)]
    banned = any(ban.action.verb is Verb.DRAW and ban.test is None for ban in bans)
    return 0 if banned or not game.tickets else game.settings.later_tickets.draw
