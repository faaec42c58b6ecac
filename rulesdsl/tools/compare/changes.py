"""What differs between two versions of a game, in meaning: order, layout and inheritance leave no trace."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import pairwise
from typing import Literal, NamedTuple

from rulesdsl.common.text import counted
from rulesdsl.compiler.analysis.paths import ShortestPath, extra_pieces, trip_paths, trips_of
from rulesdsl.compiler.model.game import Game, Part
from rulesdsl.compiler.model.names import loose
from rulesdsl.tools.compare import facts
from rulesdsl.tools.compare.facts import Facts, Items, Names, either_way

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
        ("Settings", {"settings"}, items(facts.settings_of)),
        ("Cards", {"cards"}, lambda: _by_face(items(facts.cards_of)())),
        ("Tokens", {"tokens"}, items(facts.tokens_of)),
        ("Spots", {"tokens"}, items(facts.spots_of)),
        ("Tables", {"tables"}, items(facts.tables_of)),
        ("Prizes", {"tables"}, items(facts.prizes_of)),
        ("Rules", {"clauses"}, lambda: _with_renames(items(facts.sentences_of(under_checks=False))())),
        ("Checks", {"clauses"}, lambda: _with_renames(items(facts.sentences_of(under_checks=True))())),
        ("Cities", {"cities"}, lambda: [*renames, *items(facts.cities_of)()]),
        ("Regions", {"cities"}, items(facts.regions_of)),
        ("Routes", {"routes"}, items(lambda game, names: facts.routes_of(game, names, len(kinds) > 1))),
        ("Tickets", {"tickets"}, items(facts.tickets_of)),
        ("Shortest paths", {"routes"}, lambda: _moved_paths(old, old_names, new, new_names)),
        ("Drawing", {"cities"}, lambda: _redrawn(facts.drawing_of(old, old_names), facts.drawing_of(new, new_names))),
    ]
    damaged = old.damaged | new.damaged
    optional = {"Prizes": old.prizes or new.prizes, "Regions": old.regions or new.regions}
    sections = [
        Section(title, [], False) if parts & damaged else Section(title, list(changes()))
        for title, parts, changes in topics
        if optional.get(title, True)
    ]
    return [section for section in sections if section.changes or not section.compared]


def _changes(old: Items, new: Items) -> Iterator[Change]:
    """Several items may share a key, as lanes do. Those that are equal cancel, and the most alike are paired."""
    groups: dict[tuple[str, ...], tuple[Counter[Facts], Counter[Facts]]] = {}
    for side, items in enumerate((old, new)):
        for key, values in items:
            groups.setdefault(key, (Counter(), Counter()))[side][values] += 1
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
        yield from (Change("removed", subject, _described(values)) for values in gone)
        yield from (Change("added", subject, _described(values)) for values in come)


def _details(was: Facts, now: Facts) -> tuple[Detail, ...]:
    before, after = dict(was), dict(now)
    labels = [label for label in before | after if before.get(label) != after.get(label)]
    return tuple(Detail(label, before.get(label, _ABSENT), after.get(label, _ABSENT)) for label in labels)


def _described(values: Facts) -> tuple[Detail, ...]:
    return tuple(Detail(label, None, value) for label, value in values)


def _by_face(changes: Iterable[Change]) -> Iterator[Change]:
    """One line for the colors of a face that changed alike."""
    colors: dict[Change, list[str]] = {}
    for change in changes:
        face, _, color = change.subject.rpartition(" - ")
        colors.setdefault(change._replace(subject=face), []).append(color)
    for change, each in colors.items():
        yield change._replace(subject=f"{change.subject} in {', '.join(each)}") if any(each) else change


def _with_renames(found: Iterable[Change]) -> Iterator[Change]:
    changes = list(found)
    added = {change.details: change for change in changes if change.verb == "added"}
    successors = {c: added.pop(c.details) for c in changes if c.verb == "removed" and c.details in added}
    for change in changes:
        if change in successors:
            yield Change("changed", change.subject, (Detail("name", change.subject, successors[change].subject),))
        elif change not in successors.values():
            yield change


def _redrawn(old: Mapping[tuple[str, ...], Facts], new: Mapping[tuple[str, ...], Facts]) -> Iterator[Change]:
    for key in sorted(old.keys() & new.keys(), key=lambda key: (len(key), key)):
        if old[key] != new[key]:
            yield Change("changed", " - ".join(key), _details(old[key], new[key]))


def _renamed_cities(old: Game, new: Game) -> dict[str, str]:
    """A city that went and one that came are the same if they are spelt alike but for case or spacing; or else, if
    they alone have those routes to the cities that stayed.
    """
    spelling = {loose(city.name): city.name for city in new.cities}
    kept = {city.name: spelling[loose(city.name)] for city in old.cities if loose(city.name) in spelling}
    stayed = set(kept.values())

    def by_routes(game: Game) -> dict[tuple[tuple[str, int, str], ...], list[str]]:
        routes: dict[str, list[tuple[str, int, str]]] = {}
        for route in game.routes:
            ends = [kept.get(game.cities[city].name, game.cities[city].name) for city in route.cities]
            for name, other in ends, ends[::-1]:
                if name not in stayed:
                    routes.setdefault(name, []).append((other if other in stayed else "", route.length, route.color))
        found: dict[tuple[tuple[str, int, str], ...], list[str]] = {}
        for name, each in routes.items():
            found.setdefault(tuple(sorted(each)), []).append(name)
        return found

    gone, come = by_routes(old), by_routes(new)
    renamed = {was[0]: come[key][0] for key, was in gone.items() if len(was) == len(come.get(key, ())) == 1}
    return renamed | {was: now for was, now in kept.items() if was != now}


def _moved_paths(old: Game, old_names: Names, new: Game, new_names: Names) -> Iterator[Change]:
    """A path that is still a shortest one has not moved, whatever now ties with it."""
    before, after = _paths(old, old_names), _paths(new, new_names)
    steps: dict[frozenset[str], int] = {}
    extra = extra_pieces(new)
    for route in new.routes:
        ends, weight = frozenset(new_names[city] for city in route.cities), route.length + extra.get(route.id, 0)
        steps[ends] = min(weight, steps.get(ends, weight))
    dead_ends = {city.name for city in new.cities if city.dead_end}
    for trip in sorted(before.keys() & after.keys()):
        (_, was, old_way), (points, now, new_way) = before[trip], after[trip]
        old_way_now = sum(steps.get(frozenset(step), float("inf")) for step in pairwise(old_way))
        details = []
        if was != now:
            details.append(Detail("spaces", str(was or "no path"), str(now or "no path")))
        if now and (not was or old_way_now != now or not dead_ends.isdisjoint(old_way[1:-1])):
            details.append(Detail("now by", None, " - ".join(new_way)))
        if details:
            yield Change("changed", f"{' - '.join(trip)} ({counted(points, 'point')})", tuple(details))


def _paths(game: Game, names: Names) -> dict[tuple[str, ...], tuple[int, int | None, list[str]]]:
    """For each ticket's cities: its points, and the length and cities of its shortest path."""

    def way(trip: tuple[str, ...], path: ShortestPath | None) -> list[str]:
        cities = [names[city] for city in path.cities] if path else []
        return cities if cities[:1] == [trip[0]] else cities[::-1]

    found = {}
    paths = trip_paths(game)
    trips = [trip for ticket in game.tickets for trip in trips_of(ticket)]
    for cities, points in sorted(trips, key=lambda trip: trip.points):
        trip, path = either_way(cities, names), paths[cities]
        found[trip] = (points, path.length if path else None, way(trip, path))
    return found
