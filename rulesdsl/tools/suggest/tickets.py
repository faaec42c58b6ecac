"""A deck of tickets, with tours and long tickets where the rules use them. docs/suggest.md has the figures."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from math import ceil
from random import Random

from rulesdsl.common.errors import CannotRun
from rulesdsl.common.text import counted, listed
from rulesdsl.common.yaml_text import Value
from rulesdsl.compiler.analysis.ticket_points import TicketPricer
from rulesdsl.compiler.model.board import Ticket
from rulesdsl.compiler.model.game import Game
from rulesdsl.tools.authoring.editing.game_editor import GameEditor, Section
from rulesdsl.tools.authoring.starter.base_requirements import scores_tours
from rulesdsl.tools.suggest.deck import DeckBuilder, spread, ticket_for

# Shortest paths as shares of a player's pieces, at equal steps through a deck.
_LENGTHS = (0.10, 0.14, 0.18, 0.22, 0.26, 0.31, 0.42)
_LENGTHS_BESIDE_LONG = (0.09, 0.12, 0.15, 0.18, 0.21, 0.25, 0.30)  # where long tickets or tours are the big prizes
_LONG = (0.42, 0.47)
_TOUR_LENGTHS = (0.11, 0.15, 0.26)
_TICKETS_A_TOUR = 8
_TICKETS_A_CITY = 1.2
_MOST_CITIES = 300
_FEWEST_TO_FOLLOW = 6  # written tickets in each pile


def suggest_tickets(
    editor: GameEditor, rng: Random, count: int | None, tuning: Callable[[float, str], object] | None
) -> list[str]:
    """`count` is the size of the whole deck. With `tuning`, a progress callback, the deck is played and improved."""
    game = editor.game
    if len(game.cities) > _MOST_CITIES:
        raise CannotRun(
            f"tickets can be suggested for up to {_MOST_CITIES} cities, and this map has {len(game.cities)}"
        )
    # Tickets written for a base's map are no use on this one.
    stranded = "tickets" in game.damaged and not editor.files["tickets"].data
    if stranded:
        game = game._replace(tickets=(), unpriced_tickets=())
    pricer = TicketPricer(game)
    builder = DeckBuilder(game, pricer, rng)
    written = [*game.tickets, *game.unpriced_tickets]
    wanted = _usual_count(game) if count is None else count
    new = _new_tickets(game, builder, pricer, written, wanted)
    reasons = _reasons(game, pricer, written, new, wanted)
    if tuning is not None:
        from rulesdsl.tools.suggest.tuning import Tuner

        if game.unpriced_tickets:
            raise CannotRun("some tickets have no points, so they can't be played. Run `rulesdsl suggest points` first")
        deck = [*game.tickets, *new]
        tuned, report = Tuner(game, builder, pricer, rng, tuning).tune(deck, new or game.tickets)
        for old, ticket in zip(game.tickets, tuned, strict=False):
            if ticket != old:
                editor.change(old, _entry(game, ticket))
        new, reasons = tuned[len(game.tickets) :], reasons + report
    sections: dict[Section, bool] = {"tickets": False, "tours": True}
    for section, tours in sections.items():
        entries = sorted((_entry(game, ticket) for ticket in new if ticket.tour == tours), key=_in_order)
        if stranded:
            editor.files["tickets"].extend((section,), entries)
        else:
            editor.add(section, *entries)
    return reasons


def _usual_count(game: Game) -> int:
    settings = game.settings
    each = settings.first_tickets.draw + sum(settings.first_tickets.also.values()) + 1.5 * settings.later_tickets.draw
    return round(max(_TICKETS_A_CITY * len(game.cities), each * settings.max_players))


def _new_tickets(
    game: Game, builder: DeckBuilder, pricer: TicketPricer, written: Sequence[Ticket], count: int
) -> list[Ticket]:
    settings = game.settings
    lengths: dict[tuple[bool, frozenset[str]], list[int]] = {}
    piles = {*settings.first_tickets.also, *settings.ticket_piles}
    for ticket in written:
        if journey := builder.journey(ticket.cities[:2] if ticket.options else ticket.cities):
            builder.add(journey)
            lengths.setdefault((ticket.tour, ticket.tags & piles), []).append(journey.path.length)
    new: list[Ticket] = []
    scale = min(settings.kept_pieces, builder.longest / _LONG[-1])
    by_pile = {tags: sorted(each) for (tours, tags), each in lengths.items() if not tours}
    for tours, tags, wanted in _plan(game, count, scale, by_pile):
        for length in lengths.get((tours, tags), [])[: len(wanted)]:
            wanted.remove(min((abs(each - length), each) for each in wanted)[1])
        room = max(count - len(written) - len(new), 0)
        for journey in builder.choose(sorted(wanted, reverse=True)[:room], tours):
            new.append(ticket_for(game, pricer, journey, len(game.tickets) + len(new), tags))
    return new


def _plan(
    game: Game, count: int, scale: float, written: Mapping[frozenset[str], Sequence[int]]
) -> list[tuple[bool, frozenset[str], list[float]]]:
    """Each part of the deck: whether it is tours, its tags, and its lengths.

    Piles go from short to long, unless enough is `written` in each to show its size and lengths.
    """
    settings = game.settings

    def scaled(shares: Sequence[float], size: int, pieces: float = scale) -> list[float]:
        return [share * pieces for share in spread(shares, size)]

    also = {tag: each * settings.max_players + 1 for tag, each in settings.first_tickets.also.items() if each}
    tours = count // _TICKETS_A_TOUR if scores_tours(game) else 0
    plan = [(False, frozenset([tag]), scaled(_LONG, size)) for tag, size in also.items()]
    plan.append((True, frozenset(), scaled(_TOUR_LENGTHS, tours, settings.kept_pieces)))
    rest = scaled(_LENGTHS_BESIDE_LONG if also or tours else _LENGTHS, max(count - tours - sum(also.values()), 0))
    piles = [frozenset([tag]) for tag in settings.ticket_piles if tag not in also]
    piles = piles if len(piles) > 1 else [frozenset(), *piles]
    if len(piles) > 1 and all(len(written.get(tags, ())) >= _FEWEST_TO_FOLLOW for tags in piles):
        growth = len(rest) / sum(len(written[tags]) for tags in piles)
        return plan + [(False, tags, spread(written[tags], ceil(growth * len(written[tags])))) for tags in piles]
    size = len(rest) / len(piles)
    return plan + [(False, tags, rest[round(at * size) : round((at + 1) * size)]) for at, tags in enumerate(piles)]


def _entry(game: Game, ticket: Ticket) -> dict[str, Value]:
    names = [game.cities[city].name for city in ticket.cities]
    entry: dict[str, Value] = {"cities": names} if ticket.tour else {"from": names[0], "to": names[1]}
    entry["points"] = ticket.points
    if ticket.tour:
        entry |= {"reduced": ticket.reduced or 0, "penalty": ticket.penalty or 0}
    extras: dict[str, Value] = {"tags": sorted(ticket.tags), "numbers": ticket.numbers}
    return entry | {key: value for key, value in extras.items() if value}


def _in_order(entry: dict[str, Value]) -> tuple[str, str]:
    return str(entry.get("tags", "")), str(list(entry.values()))


def _reasons(
    game: Game, pricer: TicketPricer, written: Sequence[Ticket], new: Sequence[Ticket], count: int
) -> list[str]:
    if not new and len(written) >= count:
        return [f"The deck has {counted(len(written), 'ticket')}, which is enough. Ask for more with --count."]
    deck = [*written, *new]
    paths = [path for ticket in deck if not ticket.options and (path := pricer.path(ticket.cities))]
    if not new or not paths:
        return ["No new journey fits both the board and a player's pieces. Add routes or pieces."]
    lengths = sorted(path.length for path in paths)
    named = Counter(city for ticket in deck for city in ticket.cities)
    links = {frozenset(route.cities) for route in game.routes}
    used = {frozenset(game.routes[id].cities) for path in paths for id in path.routes}
    sorts = Counter("tour" if each.tour else " ".join([*sorted(each.tags), "ticket"]) for each in new)
    lines = [
        f"Added {listed(counted(number, sort) for sort, number in sorts.most_common())}, for a deck of {len(deck)}.",
        f"Shortest paths run from {lengths[0]} to {lengths[-1]} spaces, and half are {lengths[len(lengths) // 2]} or "
        f"less. They use {len(used)} of the {len(links)} routes.",
        f"{len(named)} of the {len(game.cities)} cities are named, none more than {max(named.values())} times.",
        pricer.method,
    ]
    return lines + ([f"The board has no more good journeys, so that is short of {count}."] if len(deck) < count else [])
