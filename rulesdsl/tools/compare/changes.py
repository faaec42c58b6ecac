"""What differs between two versions of a game, in meaning: order, layout and inheritance leave no trace."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import pairwise
from typing import Literal, NamedTuple, TypeAlias

from rulesdsl.common.text import counted
from rulesdsl.compiler.analysis.paths import ShortestPath, ticket_paths
from rulesdsl.compiler.model.board import Card, City, Route, Ticket
from rulesdsl.compiler.model.game import Game, Part

Facts: TypeAlias = tuple[tuple[str, str], ...]  # each a label and its value
Items: TypeAlias = Iterable[tuple[tuple[str, ...], Facts]]  # what tells each item apart, and the rest of it
Names: TypeAlias = Sequence[str]  # of a game's cities, by id

_ABSENT = "none"


class Detail(NamedTuple):
    label: str  # may be empty
    before: str | None  # None if only `after` is shown
    after: str


class Change(NamedTuple):
    verb: Literal["added", "removed", "changed"]
    subject: str
    details: tuple[Detail, ...]


class Section(NamedTuple):
    title: str
    changes: list[Change]
    compared: bool = True  # False if a version has errors in it


def compare(old: Game, new: Game) -> list[Section]:
    """The sections that have something to say."""
    renamed = _renamed_cities(old, new)
    old_names = [renamed.get(city.name, city.name) for city in old.cities]
    new_names = [city.name for city in new.cities]

    def items(listing: Callable[[Game, Names], Items]) -> Callable[[], Iterable[Change]]:
        return lambda: _changes(listing(old, old_names), listing(new, new_names))

    kinds = {*old.settings.pieces, *new.settings.pieces}
    renames = [Change("changed", was, (Detail("name", was, now),)) for was, now in sorted(renamed.items())]
    topics: list[tuple[str, set[Part], Callable[[], Iterable[Change]]]] = [
        ("Settings", {"settings"}, items(_settings)),
        ("Cards", {"cards"}, lambda: _by_face(items(_cards)())),
        ("Tables", {"tables"}, items(_tables)),
        ("Rules", {"clauses"}, lambda: _with_renames(items(_sentences(under_checks=False))())),
        ("Checks", {"clauses"}, lambda: _with_renames(items(_sentences(under_checks=True))())),
        ("Cities", {"cities"}, lambda: [*renames, *items(_cities)()]),
        ("Routes", {"routes"}, items(lambda game, names: _routes(game, names, len(kinds) > 1))),
        ("Tickets", {"tickets"}, items(_tickets)),
        ("Shortest paths", {"routes"}, lambda: _moved_paths(old, old_names, new, new_names)),
        ("Drawing", {"cities"}, lambda: _redrawn(_drawing(old, old_names), _drawing(new, new_names))),
    ]
    damaged = old.damaged | new.damaged
    sections = [
        Section(title, [], False) if parts & damaged else Section(title, list(changes()))
        for title, parts, changes in topics
    ]
    return [section for section in sections if section.changes or not section.compared]


def _changes(old: Items, new: Items) -> Iterator[Change]:
    """Several items may share a key, as lanes do. Those that are equal cancel, and the most alike are paired."""
    groups: dict[tuple[str, ...], tuple[Counter[Facts], Counter[Facts]]] = {}
    for side, items in enumerate((old, new)):
        for key, facts in items:
            groups.setdefault(key, (Counter(), Counter()))[side][facts] += 1
    for key, (before, after) in sorted(groups.items()):
        subject = " - ".join(key)
        gone, come = sorted((before - after).elements()), sorted((after - before).elements())
        shared = set.intersection(*map(set, before + after))
        while gone and come:
            was, now = min(((a, b) for a in gone for b in come), key=lambda pair: len(set(pair[0]) ^ set(pair[1])))
            gone.remove(was)
            come.remove(now)
            which = [value for label, value in was if (label, value) in now and (label, value) not in shared]
            yield Change("changed", f"{subject} ({', '.join(which)})" if which else subject, _details(was, now))
        yield from (Change("removed", subject, _described(facts)) for facts in gone)
        yield from (Change("added", subject, _described(facts)) for facts in come)


def _details(was: Facts, now: Facts) -> tuple[Detail, ...]:
    before, after = dict(was), dict(now)
    labels = [label for label in before | after if before.get(label) != after.get(label)]
    return tuple(Detail(label, before.get(label, _ABSENT), after.get(label, _ABSENT)) for label in labels)


def _described(facts: Facts) -> tuple[Detail, ...]:
    return tuple(Detail(label, None, value) for label, value in facts)


def _facts(values: Mapping[str, object], item: City | Route | Ticket | Card | None = None) -> Facts:
    if item is not None:
        values = {**values, "tags": _set(item.tags), **dict(sorted(item.numbers.items()))}
    return tuple((label, str(value)) for label, value in values.items() if value is not None and value != "")


def _set(words: Iterable[str]) -> str:
    return ", ".join(sorted(words))


def _settings(game: Game, _: Names) -> Items:
    settings = game.settings
    values: dict[str, object] = {
        "name": game.name,
        "players.min": settings.min_players,
        "players.max": settings.max_players,
        "colors": _set(settings.colors),
        "turn.picks": settings.picks,
    }
    if len(settings.pieces) > 1 or settings.kept_pieces != sum(settings.pieces.values()):
        values["setup.pieces"] = settings.kept_pieces
    groups: dict[str, Mapping[str, object]] = {
        "pieces": settings.pieces,
        "buildings": settings.buildings,
        "tags": {noun: _set(tags) for noun, tags in settings.tags.items()},
        "numbers": {noun: _set(names) for noun, names in settings.numbers.items()},
        "setup.hand": {deck: count for deck, count in settings.hand.items() if count},
        "setup.display": {deck: count for deck, count in settings.display.items() if count},
    }
    for path, deal in ("setup.tickets", settings.first_tickets), ("turn.tickets", settings.later_tickets):
        groups |= {path: {"draw": deal.draw, "keep": deal.keep, "rest": deal.rest}, f"{path}.also": deal.also}
    values |= {f"{path}.{name}": value for path, group in groups.items() for name, value in group.items()}
    return [((path,), _facts({"": value})) for path, value in values.items() if value != ""]


def _cards(game: Game, _: Names) -> Items:
    for card in game.cards:
        face = card.face if len(game.decks) == 1 else f"{card.face} ({card.deck} deck)"
        values = {"count": card.copies, "value": card.value, "wild": "yes" if card.wild else None}
        yield (face, card.color or ""), _facts(values, card)


def _by_face(changes: Iterable[Change]) -> Iterator[Change]:
    """One line for the colors of a face that changed alike."""
    colors: dict[Change, list[str]] = {}
    for change in changes:
        face, _, color = change.subject.rpartition(" - ")
        colors.setdefault(change._replace(subject=face), []).append(color)
    for change, each in colors.items():
        yield change._replace(subject=f"{change.subject} in {', '.join(each)}") if any(each) else change


def _tables(game: Game, _: Names) -> Items:
    for name, table in game.tables.items():
        last = max(table.rows, default=0) if table.open_ended else None
        yield (name,), _facts({f"for {key}{'+' * (key == last)}:": table.rows[key] for key in sorted(table.rows)})


def _sentences(under_checks: bool) -> Callable[[Game, Names], Items]:
    def listing(game: Game, _: Names) -> Items:
        tidied = {clause.name: clause.text for clause in game.clauses}
        for each in game.sentences:
            if each.under_checks == under_checks:
                yield (each.name,), _facts({"": tidied.get(each.name, " ".join(each.text.split()))})

    return listing


def _with_renames(found: Iterable[Change]) -> Iterator[Change]:
    changes = list(found)
    added = {change.details: change for change in changes if change.verb == "added"}
    successors = {c: added.pop(c.details) for c in changes if c.verb == "removed" and c.details in added}
    for change in changes:
        if change in successors:
            yield Change("changed", change.subject, (Detail("name", change.subject, successors[change].subject),))
        elif change not in successors.values():
            yield change


def _cities(game: Game, names: Names) -> Items:
    return [((names[city.id],), _facts({}, city)) for city in game.cities]


def _routes(game: Game, names: Names, with_kind: bool) -> Items:
    for route in game.routes:
        values = {"kind": route.kind if with_kind else None, "length": route.length, "color": route.color}
        yield _trip(route.cities, names), _facts(values, route)


def _drawing(game: Game, names: Names) -> dict[tuple[str, ...], Facts]:
    """What only the pictures show."""
    found: dict[tuple[str, ...], Facts] = {}
    for city in game.cities:
        layout = city.layout
        place = {axis: getattr(layout, axis) for axis in ("lat", "lon", "x", "y")}
        values = {axis: f"{value:.10g}" for axis, value in place.items() if value is not None}
        shift = ", ".join(f"{value:.10g}" for value in layout.shift) if any(layout.shift) else None
        found[names[city.id],] = _facts({**values, "shift": shift, "label": layout.label})
    lanes: dict[tuple[str, ...], list[Route]] = {}
    for route in game.routes:
        lanes.setdefault(_trip(route.cities, names), []).append(route)
    for ends, routes in lanes.items():
        # A bend is to the left, so it changes sign with the direction in which a route is written.
        bends = {r.bend if names[r.cities[0]] == ends[0] else 0 - r.bend for r in routes if r.bend is not None}
        wraps = {"yes" if route.wrap else "no" for route in routes if route.wrap is not None}
        found[ends] = _facts({"bend": _set(f"{bend:g}" for bend in bends), "wrap": _set(wraps)})
    return found


def _redrawn(old: Mapping[tuple[str, ...], Facts], new: Mapping[tuple[str, ...], Facts]) -> Iterator[Change]:
    for key in sorted(old.keys() & new.keys(), key=lambda key: (len(key), key)):
        if old[key] != new[key]:
            yield Change("changed", " - ".join(key), _details(old[key], new[key]))


def _tickets(game: Game, names: Names) -> Items:
    for ticket in game.tickets:
        values = {"points": ticket.points, "reduced": ticket.reduced, "penalty": ticket.penalty}
        yield _trip(ticket.cities, names), _facts(values, ticket)


def _trip(cities: Sequence[int], names: Names) -> tuple[str, ...]:
    """The same from either end."""
    trip = tuple(names[city] for city in cities)
    return min(trip, trip[::-1])


def _renamed_cities(old: Game, new: Game) -> dict[str, str]:
    """A city that went and one that came are the same if they alone have those routes to the cities that stayed."""
    stayed = {city.name for city in old.cities} & {city.name for city in new.cities}

    def by_routes(game: Game) -> dict[tuple[tuple[str, int, str], ...], list[str]]:
        routes: dict[str, list[tuple[str, int, str]]] = {}
        for route in game.routes:
            ends = [game.cities[city].name for city in route.cities]
            for name, other in ends, ends[::-1]:
                if name not in stayed:
                    routes.setdefault(name, []).append((other if other in stayed else "", route.length, route.color))
        found: dict[tuple[tuple[str, int, str], ...], list[str]] = {}
        for name, each in routes.items():
            found.setdefault(tuple(sorted(each)), []).append(name)
        return found

    gone, come = by_routes(old), by_routes(new)
    return {was[0]: come[key][0] for key, was in gone.items() if len(was) == len(come.get(key, ())) == 1}


def _moved_paths(old: Game, old_names: Names, new: Game, new_names: Names) -> Iterator[Change]:
    """A path that is still a shortest one has not moved, whatever now ties with it."""
    before, after = _paths(old, old_names), _paths(new, new_names)
    steps: dict[frozenset[str], int] = {}
    for route in new.routes:
        ends = frozenset(new_names[city] for city in route.cities)
        steps[ends] = min(route.length, steps.get(ends, route.length))
    for trip in sorted(before.keys() & after.keys()):
        (_, was, old_way), (points, now, new_way) = before[trip], after[trip]
        old_way_now = sum(steps.get(frozenset(step), float("inf")) for step in pairwise(old_way))
        details = []
        if was != now:
            details.append(Detail("spaces", str(was or "no path"), str(now or "no path")))
        if now and (not was or old_way_now != now):
            details.append(Detail("now by", None, " - ".join(new_way)))
        if details:
            yield Change("changed", f"{' - '.join(trip)} ({counted(points, 'point')})", tuple(details))


def _paths(game: Game, names: Names) -> dict[tuple[str, ...], tuple[int, int | None, list[str]]]:
    """For each ticket's cities: its points, and the length and cities of its shortest path."""

    def way(trip: tuple[str, ...], path: ShortestPath | None) -> list[str]:
        cities = [names[city] for city in path.cities] if path else []
        return cities if cities[:1] == [trip[0]] else cities[::-1]

    found = {}
    for ticket, path in sorted(zip(game.tickets, ticket_paths(game), strict=True), key=lambda pair: pair[0].points):
        trip = _trip(ticket.cities, names)
        found[trip] = (ticket.points, path.length if path else None, way(trip, path))
    return found
