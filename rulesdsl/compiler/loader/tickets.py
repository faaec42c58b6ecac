"""Tickets and tours."""

from rulesdsl.common.diagnostics.rules import Rule
from rulesdsl.common.diagnostics.spans import Source, Span
from rulesdsl.compiler.loader import limits
from rulesdsl.compiler.loader.cities import Gazetteer
from rulesdsl.compiler.loader.context import Context
from rulesdsl.compiler.loader.edits import Entries
from rulesdsl.compiler.loader.entry_index import cities_named, has_choice_of_ends
from rulesdsl.compiler.loader.key_errors import UNQUOTED_COMMA
from rulesdsl.compiler.loader.nodes import YamlNode
from rulesdsl.compiler.loader.validation import BAD_VALUE
from rulesdsl.compiler.loader.vocabulary import UNKNOWN_CITY
from rulesdsl.compiler.model.board import Ticket
from rulesdsl.compiler.model.names import quoted, tidy

_TICKET = "add:\n  tickets:\n    - {from: Boston, to: %s, points: 2}\n"
_TOUR = "add:\n  tours:\n    - {cities: [%s], points: 7, reduced: 5, penalty: 13}\n"
TICKET_TO_ITSELF = Rule(
    "ticket-to-itself",
    "error",
    "A ticket starts and ends in the same city.",
    "There is nothing to join, so one of the two names is a slip.",
    "correct one of its cities",
    bad={"tickets.yaml": _TICKET % "Boston"},
    good={"tickets.yaml": _TICKET % "New York"},
)
BAD_TOUR = Rule(
    "bad-tour",
    "error",
    "A tour has fewer than three cities, names one twice, or runs through a dead end.",
    "A tour pays more for meeting its cities in order, and it takes three different cities to have an order.",
    "give it three or more different cities",
    bad={"tickets.yaml": _TOUR % "Athina, Al-Qahira, Athina"},
    good={"tickets.yaml": _TOUR % "Athina, Al-Qahira, Djibouti"},
    base="world",
)


def resolve_tickets(
    deck: Entries, board: Entries, inherited: set[Source], gazetteer: Gazetteer, context: Context
) -> tuple[Ticket, ...]:
    """`inherited` has the files that were written for an earlier map than the game's."""
    tickets: list[Ticket] = []
    stranded: dict[YamlNode, list[tuple[YamlNode, str]]] = {}  # by the change to the map that left them without a city
    for section, entries in deck.sections.items():
        tour = section == "tours"
        for entry in entries:
            if gazetteer.names.overwhelmed:
                context.damaged.add("tickets")
                break
            nodes = _tour_cities(entry, gazetteer, context) if tour else _ticket_cities(entry, context)
            if cause := _stranded_by(nodes, board, inherited, gazetteer):
                stranded.setdefault(cause[0], []).append((entry, cause[1]))
                context.damaged.add("tickets")
                continue
            found = [gazetteer.find(node) for node in nodes]
            tags, numbers, sound = context.extras(entry, "ticket")
            cities = tuple(city for city in found if city is not None)
            if (
                not (_are_different(nodes, found, tour, context) and sound and entry.whole)
                or None in found
                or (tour and _passes_a_dead_end(nodes, cities, gazetteer, context))
            ):
                context.damaged.add("tickets")
                if sound and None not in found and len(set(cities)) == len(cities) and _lacks_figures(entry, tour):
                    figures = entry.value_of("points", 0), entry.value_of("reduced"), entry.value_of("penalty")
                    context.unpriced_tickets.append(Ticket(-1, cities, tour, *figures, tags, numbers, entry.origin()))
            elif len(tickets) + entry.value_of("copies", 1) > limits.TICKETS:
                message = f"a game may have at most {limits.TICKETS:,} tickets and tours"
                context.report(limits.TOO_LARGE.at(entry.span, message), "tickets")
                return tuple(tickets)
            else:
                options = _options(entry)
                points = min(options) if options else entry.value_of("points")
                reduced, penalty = entry.value_of("reduced"), entry.value_of("penalty")
                ticket = Ticket(0, cities, tour, points, reduced, penalty, tags, numbers, entry.origin())
                for _ in range(entry.value_of("copies", 1)):
                    tickets.append(ticket._replace(id=len(tickets), options=options if len(options) > 1 else ()))
    for change, lost in stranded.items():
        _report_stranded(change, lost, change is board.replaced_by, context)
    return tuple(tickets)


def _lacks_figures(entry: YamlNode, tour: bool) -> bool:
    keys = ("points", "reduced", "penalty") if tour else ("points",)
    return not entry.stray and type(entry.value_of("to")) is not dict and not all(map(entry.has, keys))


def _ticket_cities(entry: YamlNode, context: Context) -> list[YamlNode | None]:
    """The fixed end, then the others. None stands for what has been reported."""
    start, ends = entry.get("from"), entry.get("to")
    if ends is None or type(ends.value) is not dict:
        return [start, *entry.items("to")] if entry.items("to") else [start, None]
    names: list[YamlNode | None] = []
    for name, points in ends.entries(broken=True).items():
        names.append(YamlNode(points.source, points.key_start, points.key_end, name, points.schema))
    if entry.has("points"):
        message = "this ticket already has points for each of its ends"
        help = 'delete "points"; or, if every end is worth the same, list them as to: [A, B]'
        context.found.append(BAD_VALUE.at(entry.value["points"].key_span, message, help))
        names.append(None)
    return [start, *names]


def _options(entry: YamlNode) -> tuple[int, ...]:
    """The points for each end under `to`, if it has a list of them."""
    if not has_choice_of_ends(entry):
        return ()
    if type(entry.value_of("to")) is dict:
        return tuple(points.value for points in entry.entries("to").values())
    return (entry.value_of("points"),) * len(entry.items("to"))


def _passes_a_dead_end(
    nodes: list[YamlNode | None], cities: tuple[int, ...], gazetteer: Gazetteer, context: Context
) -> bool:
    for node, city in zip(nodes[1:-1], cities[1:-1], strict=True):
        if node is not None and gazetteer.cities[city].dead_end:
            message = f"this tour can't be run in order: no path passes through the dead end {quoted(node.value)}"
            context.found.append(BAD_TOUR.at(node.span, message, "make it the first or last city, or leave it out"))
            return True
    return False


def _tour_cities(entry: YamlNode, gazetteer: Gazetteer, context: Context) -> list[YamlNode | None]:
    """None stands for what has been reported."""
    listing = entry.get("cities")
    if listing is None:
        return [None]
    if len(listing.value) < 3:
        message = f"a tour has at least 3 cities, not {len(listing.value)}"
        context.found.append(
            BAD_TOUR.at(listing.span, message, "add cities, or list it under tickets: with from and to")
        )
        return [None]
    nodes: list[YamlNode | None] = [None if node.broken else node for node in listing.value]
    for at in range(len(nodes) - 1):
        first, second = nodes[at], nodes[at + 1]
        if first and second and not gazetteer.knows(second.value):
            name = f"{first.value}, {second.value}"
            if gazetteer.knows(name):
                span = Span(first.source, first.start, max(first.end, second.end))
                message = f"the comma makes two cities of {quoted(name)}"
                context.found.append(UNQUOTED_COMMA.at(span, message, f'write it in quotes: "{name}"'))
                nodes[at] = nodes[at + 1] = None
    return nodes


def _are_different(nodes: list[YamlNode | None], cities: list[int | None], tour: bool, context: Context) -> bool:
    for at, node in enumerate(nodes):
        if node is not None and cities[at] is not None and cities[at] in cities[:at]:
            if tour:
                context.found.append(BAD_TOUR.at(node.span, f"this tour names {quoted(node.value)} twice"))
            elif cities[at] != cities[0]:
                message = f"{quoted(node.value)} is already among this ticket's ends"
                context.found.append(BAD_VALUE.at(node.span, message, "correct or delete one of them"))
            else:
                message = f"this ticket runs from {quoted(node.value)} to itself"
                context.found.append(TICKET_TO_ITSELF.at(node.span, message))
            return False
    return True


def _stranded_by(
    nodes: list[YamlNode | None], board: Entries, inherited: set[Source], gazetteer: Gazetteer
) -> tuple[YamlNode, str] | None:
    """An inherited ticket whose city has gone is a mistake of the variant's, not of the base's."""
    if gazetteer.names.lost:
        return None
    for node in nodes:
        if node is not None and node.source in inherited and not gazetteer.knows(node.value):
            change = board.removed_cities.get(tidy(node.value), board.replaced_by)
            if change is not None and change.source.path.parent != node.source.path.parent:
                return change, tidy(node.value)
    return None


def _report_stranded(change: YamlNode, lost: list[tuple[YamlNode, str]], replaced: bool, context: Context) -> None:
    first, city = lost[0]
    count = "an inherited ticket names" if len(lost) == 1 else f"{len(lost)} inherited tickets name"
    if replaced:
        span = next(iter(change.value.values())).key_span
        message = f"{count} a city that this map lacks, such as {quoted(city)} at {first.span}"
        help = "give this game a tickets.yaml of its own, or extend a base that has no board"
    else:
        span = change.span
        message = f"{quoted(city)} is removed, but {count} it"
        help = f"in tickets.yaml, write remove: [{', '.join(_as_removal(entry) for entry, _ in lost[:20])}]"
    context.found.append(UNKNOWN_CITY.at(span, message, help))


def _as_removal(entry: YamlNode) -> str:
    start, *rest = map(quoted, cities_named(entry))
    if has_choice_of_ends(entry):
        return f"{{from: {start}, to: [{', '.join(rest)}]}}"
    return f"[{', '.join([start, *rest])}]"
