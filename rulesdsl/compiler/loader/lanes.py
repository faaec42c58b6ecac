"""How lanes stand to one another: which lie beside which, and which cross."""

from rulesdsl.common.diagnostics.rules import Rule
from rulesdsl.common.diagnostics.spans import Source
from rulesdsl.common.text import listed
from rulesdsl.compiler.loader.cities import Gazetteer
from rulesdsl.compiler.loader.context import Context
from rulesdsl.compiler.loader.nodes import YamlNode
from rulesdsl.compiler.model.board import Route
from rulesdsl.compiler.model.names import quoted

_MAP = "change:\n  routes:\n    - {from: Denver, to: Omaha, crosses: [[%s]]}\n"
_RULES = "rules:\n  crossing: you cannot claim a route if there is a claimed route crossing it\n"
BAD_CROSSING = Rule(
    "bad-crossing",
    "error",
    "`crosses` names something that is not another route.",
    "The route that was meant would stay open when this one is claimed.",
    "name each route that it crosses by its two cities, as in crosses: [[Lima, Quito]]",
    bad={"map.yaml": _MAP % "Helena, Dallas", "rules.yaml": _RULES},
    good={"map.yaml": _MAP % "Helena, Duluth", "rules.yaml": _RULES},
)

Ends = frozenset[int]


def relate_lanes(
    routes: list[Route], entries: list[YamlNode], own: Source, gazetteer: Gazetteer, context: Context
) -> tuple[Route, ...]:
    """`entries` has each lane's entry, and `own` is the last map.yaml."""
    between: dict[Ends, list[int]] = {}
    for route in routes:
        between.setdefault(frozenset(route.cities), []).append(route.id)
    for lanes in between.values():
        for group in _abreast(lanes, routes, entries) if len(lanes) > 1 else ():
            for lane in group:
                routes[lane] = routes[lane]._replace(beside=tuple(other for other in group if other != lane))
    crossed: dict[int, set[int]] = {}
    for route, entry in zip(routes, entries, strict=True):
        for pair in _pairs(entry, context) if entry.has("crosses") else ():
            for other in _lanes_named(pair, route, between, own, gazetteer, context):
                crossed.setdefault(route.id, set()).add(other)
                crossed.setdefault(other, set()).add(route.id)
    for lane, others in crossed.items():
        routes[lane] = routes[lane]._replace(crosses=frozenset(others))
    return tuple(routes)


def _abreast(lanes: list[int], routes: list[Route], entries: list[YamlNode]) -> list[list[int]]:
    """The doubles among the lanes between two cities: by kind, unless one says `double: true`."""
    lanes = [lane for lane in lanes if entries[lane].value_of("double") is not False]
    if any(entries[lane].value_of("double") for lane in lanes):
        return [lanes]
    by_kind: dict[str, list[int]] = {}
    for lane in lanes:
        by_kind.setdefault(routes[lane].kind, []).append(lane)
    return list(by_kind.values())


def _pairs(entry: YamlNode, context: Context) -> list[YamlNode]:
    """One crossing may be written without the outer brackets."""
    listing = entry.get("crosses")
    if listing is None or not listing.whole:
        context.damaged.add("routes")
        return []
    names = [item for item in listing.value if type(item.value) is str]
    if names and not len(names) == len(listing.value) == 2:
        context.report(BAD_CROSSING.at(names[0].span, "a route is named by a pair of cities"), "routes")
        return []
    return [listing] if names else listing.items()


def _lanes_named(
    pair: YamlNode, route: Route, between: dict[Ends, list[int]], own: Source, gazetteer: Gazetteer, context: Context
) -> list[int]:
    inherited = pair.source is not own  # then a variant may have removed the route, and the crossing goes with it
    if inherited and not all(gazetteer.knows(city.value) for city in pair.value):
        return []
    cities = [gazetteer.find(city) for city in pair.value]
    ends = frozenset(city for city in cities if city is not None)
    if None in cities:
        context.damaged.add("routes")
    elif ends == frozenset(route.cities):
        context.report(BAD_CROSSING.at(pair.span, "a route can't cross itself"), "routes")
    elif ends in between:
        return between[ends]
    elif not inherited and "routes" not in context.damaged:
        message = f"there is no route between {listed(quoted(city.value) for city in pair.value)}"
        context.found.append(BAD_CROSSING.at(pair.span, message))
    return []
