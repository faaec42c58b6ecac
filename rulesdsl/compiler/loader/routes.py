"""The routes of a map, a lane at a time."""

from typing import NamedTuple

from rulesdsl.common.diagnostics.rules import Diagnostic, Rule
from rulesdsl.common.diagnostics.spans import Source
from rulesdsl.common.text import listed
from rulesdsl.compiler.loader import limits
from rulesdsl.compiler.loader.board_tokens import TokenIndex
from rulesdsl.compiler.loader.cities import Gazetteer
from rulesdsl.compiler.loader.context import Context
from rulesdsl.compiler.loader.key_errors import MISSING_KEY
from rulesdsl.compiler.loader.lanes import relate_lanes
from rulesdsl.compiler.loader.nodes import YamlNode
from rulesdsl.compiler.model.board import GRAY, Route
from rulesdsl.compiler.model.game import StandIn
from rulesdsl.compiler.model.names import quoted
from rulesdsl.compiler.model.origin import Origin

_ADD = "add:\n  routes:\n"
_ROUTE = "    - {from: Boston, to: Toronto, length: 3}\n"
ROUTE_TO_ITSELF = Rule(
    "route-to-itself",
    "error",
    "A route starts and ends in the same city.",
    "It joins nothing, so one of the two names is a slip.",
    "correct one of its cities",
    bad={"map.yaml": _ADD + _ROUTE.replace("Toronto", "Boston")},
    good={"map.yaml": _ADD + _ROUTE},
)
REPEATED_ROUTE = Rule(
    "repeated-route",
    "error",
    "Two entries give a route of the same kind between the same cities.",
    "A route runs both ways, and listing it again from its other end is a common slip that would make it a double.",
    "delete one; for a double route write one entry with two colors, as in color: [red, white]; "
    "for lanes that differ in more than color, put parallel: true on both",
    bad={"map.yaml": _ADD + _ROUTE + "    - {from: Toronto, to: Boston, length: 3}\n"},
    good={"map.yaml": _ADD + _ROUTE.replace("}", ", color: [gray, gray]}")},
)


_MOST_STAND_INS = 100


class LostRoute(NamedTuple):
    """What could be read of an entry that has a mistake."""

    entry: YamlNode
    start: int | None
    end: int | None
    kind: str | None
    repeats: bool = False


def resolve_routes(
    entries: list[YamlNode], own: Source, gazetteer: Gazetteer, tokens: TokenIndex, context: Context
) -> tuple[tuple[Route, ...], tuple[StandIn, ...] | None]:
    """`own` is the last map.yaml."""
    routes: list[Route] = []
    lane_entries: list[YamlNode] = []
    lost: list[LostRoute] = []
    firsts: dict[tuple[int, int, str], YamlNode] = {}
    abreast: dict[tuple[int, int, str], list[int]] = {}
    _report_kindless(entries, context)
    for entry in entries:
        if gazetteer.names.overwhelmed:
            return tuple(routes), None
        start, end = gazetteer.find(entry.get("from")), gazetteer.find(entry.get("to"))
        written_kind = entry.get("kind")
        if written_kind is not None:
            kind = context.kinds.find(written_kind.value, written_kind.span)
        else:
            kind = None if entry.has("kind") or entry.stray else context.implied_kind(entry)
        colors = [context.route_colors.find(color.value, color.span) for color in entry.items("color")] or [GRAY]
        tags, numbers, sound = context.extras(entry, "route")
        shows, placed = tokens.shown(entry, "routes"), tokens.placed(entry, "routes")
        length = entry.value_of("length")
        lost.append(LostRoute(entry, start, end, kind))  # until it proves sound
        if start is not None and start == end:
            message = f"this route runs from {quoted(gazetteer.cities[start].name)} to itself"
            context.report(ROUTE_TO_ITSELF.at(entry.value["to"].span, message), "routes")
            continue
        if start is None or end is None or kind is None:
            context.damaged.add("routes")
            continue
        key = min(start, end), max(start, end), kind
        first = firsts.setdefault(key, entry)
        if first is not entry and not _are_meant_to_repeat(first, entry):
            context.report(_repeat(entry, first), "routes")
            lost[-1] = lost[-1]._replace(repeats=True)
            continue
        if length is None or None in colors or not (sound and entry.sound("color")):
            context.damaged.add("routes")
            continue
        lanes = abreast.setdefault(key, [])
        if len(lanes) + len(colors) > limits.LANES_ABREAST:
            message = f"two cities may have at most {limits.LANES_ABREAST} lanes of one kind between them"
            context.report(limits.TOO_LARGE.at(entry.span, message), "routes")
            continue
        if len(routes) + len(colors) > limits.LANES:
            context.report(limits.TOO_LARGE.at(entry.span, f"a map may have at most {limits.LANES:,} lanes"), "routes")
            return tuple(routes), None
        lost.pop()
        origin = entry.origin()
        bend, wrap = entry.value_of("bend"), entry.value_of("wrap")
        bend = None if bend is None else float(bend)
        for lane, color in enumerate(filter(None, colors)):
            written = origin.parts.get(f"color.{lane}")
            where = origin if written is None else Origin(origin.span, {**origin.parts, "color": written})
            lanes.append(len(routes))
            route = Route(len(routes), (start, end), kind, length, color, tags, numbers, (), bend, wrap, where)
            routes.append(route._replace(shows=shows, tokens=placed) if shows or placed else route)
            lane_entries.append(entry)
    return relate_lanes(routes, lane_entries, own, gazetteer, context), _stand_ins(
        lost, len(routes), gazetteer, context
    )


def _stand_ins(
    lost: list[LostRoute], first_id: int, gazetteer: Gazetteer, context: Context
) -> tuple[StandIn, ...] | None:
    """With these, a slip in one route doesn't hide the mistakes in paths elsewhere on the board."""
    if len(lost) > _MOST_STAND_INS:
        return None
    found: list[StandIn] = []
    for entry, start, end, kind, repeats in lost:
        a = gazetteer.guess(entry.get("from")) if start is None else start
        b = gazetteer.guess(entry.get("to")) if end is None else end
        if a is None or b is None or a == b:
            return None
        length = entry.value_of("length")
        colors = entry.items("color")
        # A list of colors that could not be read may have been a double route.
        lanes = min(len(colors), limits.LANES_ABREAST) or 1 if entry.sound("color") else 2
        for each in ([kind] if kind else list(context.settings.pieces)) * lanes:
            route = Route(
                first_id + len(found), (a, b), each, length or 1, GRAY, frozenset(), {}, (), None, None, entry.origin()
            )
            found.append(StandIn(route, (a, b) == (start, end) and not repeats, length is not None))
    return tuple(found)


def _report_kindless(entries: list[YamlNode], context: Context) -> None:
    if context.kinds.lost:
        return
    kindless = [entry for entry in entries if not (entry.has("kind") or entry.stray or context.implied_kind(entry))]
    message = 'this route needs a "kind", since the game has more than one'
    if len(kindless) > 3:  # then it is one mistake
        message += f" ({len(kindless) - 1} other routes lack one too)"
        kindless = kindless[:1]
    help = "add " + listed((f"kind: {kind}" for kind in context.settings.pieces), "or")
    context.found += (MISSING_KEY.at(entry.span, message, help) for entry in kindless)


def _are_meant_to_repeat(first: YamlNode, second: YamlNode) -> bool:
    """`double: false` on either says that they are two routes."""
    apart = False in (first.value_of("double"), second.value_of("double"))
    return apart or all(_is_parallel(entry) or entry.has("double") for entry in (first, second))


def _is_parallel(entry: YamlNode) -> bool:
    """A value that could not be read has been reported, and gets the benefit of the doubt."""
    return bool(entry.value_of("parallel", entry.has("parallel") or entry.stray))


def _repeat(entry: YamlNode, first: YamlNode) -> Diagnostic:
    reverse = " in reverse" if entry.value_of("from") == first.value_of("to") else ""
    cities = f"{quoted(entry.value_of('from'))} and {quoted(entry.value_of('to'))}"
    message = f"the route between {cities} is already listed{reverse}, at {first.span}"
    if entry.source is not first.source:
        help = "to alter it, or give it a second lane with color: [red, white], put it under change:"
    else:
        help = "put parallel: true on both" if _is_parallel(entry) or _is_parallel(first) else ""
    return REPEATED_ROUTE.at(entry.span, message, help)
