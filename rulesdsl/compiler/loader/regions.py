"""The regions of a map: those that it lists, and those that its cities name."""

from rulesdsl.common.diagnostics.rules import Rule
from rulesdsl.common.diagnostics.spans import Source
from rulesdsl.common.diagnostics.suggest import did_you_mean, nearest
from rulesdsl.compiler.loader import key_errors, limits
from rulesdsl.compiler.loader.cities import Gazetteer
from rulesdsl.compiler.loader.context import Context
from rulesdsl.compiler.loader.nodes import YamlNode
from rulesdsl.compiler.model.board import Region
from rulesdsl.compiler.model.names import loose, quoted, tidy
from rulesdsl.compiler.model.origin import Origin

_CITIES = """change:
  cities:
    - {name: Boston, region: Northeast}
    - {name: New York, region: Northeast}
    - {name: Montreal, region: %s}
"""
_RULES = "rules:\n  regions: at the end, for each region that you connect, score 5\n"
_GOOD = {"map.yaml": _CITIES % "Northeast", "rules.yaml": _RULES}
EMPTY_REGION = Rule(
    "empty-region",
    "error",
    "A region is listed, but no city is in it.",
    "No network could reach it. Its cities probably spell it in another way.",
    "give its cities `region:` with this name, or delete it",
    bad={**_GOOD, "map.yaml": _GOOD["map.yaml"] + "add:\n  regions: [{name: North-east}]\n"},
    good=_GOOD,
)
SIMILAR_REGION = Rule(
    "similar-region",
    "warning",
    "One city alone names a region that is spelt nearly like another.",
    "A city's `region` is enough to declare one, so a slip makes a new region and leaves the right one a city short.",
    "correct the name; or, if it is another region, list it under regions:",
    bad={**_GOOD, "map.yaml": _CITIES % "Northeats"},
    good=_GOOD,
)

_SHORTEST_COMPARED = 5  # letters: shorter names are all alike


def resolve_regions(entries: list[YamlNode], own: Source, gazetteer: Gazetteer, context: Context) -> tuple[Region, ...]:
    """Also tells each city its region. An inherited one whose cities have all gone from the `own` map goes too."""
    members: dict[str, list[int]] = {}
    for city, node in gazetteer.regions_named.items():
        members.setdefault(loose(node.value), []).append(city)
    listed = _listed(entries, context)
    names = {key: tidy(gazetteer.regions_named[cities[0]].value) for key, cities in members.items()}
    unlisted = [name for key, name in names.items() if key not in listed]
    regions: list[Region] = []
    for key in dict.fromkeys([*listed, *members]):
        entry = listed.get(key)
        if entry is not None:
            name, origin = tidy(entry.value_of("name")), entry.origin()
            tags, numbers, sound = context.extras(entry, "region")
            if not sound:
                context.damaged.add("cities")
        else:
            name, tags, numbers = names[key], frozenset(), {}
            origin = Origin(gazetteer.regions_named[members[key][0]].span, {})
        if key not in members:
            if origin.span.source is own and "cities" not in context.damaged:
                help = did_you_mean(name, unlisted, EMPTY_REGION.fix)
                message = f"no city is in the region {quoted(name)}"
                context.report(EMPTY_REGION.at(origin.of("name"), message, help), "cities")
            continue
        if len(regions) == limits.REGIONS:
            message = f"a map may have at most {limits.REGIONS:,} regions"
            context.report(limits.TOO_LARGE.at(origin.span, message), "cities")
            return tuple(regions)
        for city in members[key]:
            gazetteer.cities[city] = gazetteer.cities[city]._replace(region=len(regions))
        regions.append(Region(len(regions), name, frozenset(members[key]), tags, numbers, origin))
    _report_slips(regions, set(listed), context)
    return tuple(regions)


def _listed(entries: list[YamlNode], context: Context) -> dict[str, YamlNode]:
    listed: dict[str, YamlNode] = {}
    for entry in entries:
        name = entry.get("name")
        if name is None:
            context.damaged.add("cities")
        elif (first := listed.setdefault(loose(name.value), entry)) is not entry:
            message = f"the region {quoted(name.value)} is already listed, at {first.span}"
            help = "" if first.source is entry.source else "to alter an inherited region, put it under change:"
            context.report(key_errors.REPEATED_KEY.at(name.span, message, help), "cities")
    return listed


def _report_slips(regions: list[Region], listed: set[str], context: Context) -> None:
    lone = [region for region in regions if len(region.cities) == 1 and loose(region.name) not in listed]
    sure = [region.name for region in regions if len(region.cities) > 1 or loose(region.name) in listed]
    for region in lone[: limits.MISTAKES // 5]:
        match = nearest(region.name, sure) if len(region.name) >= _SHORTEST_COMPARED else None
        if match is not None and _is_slip(region.name, match):
            message = f"only this city is in the region {quoted(region.name)}"
            help = f"did you mean {quoted(match)}? If not, list it under regions:"
            context.found.append(SIMILAR_REGION.at(region.origin.span, message, help))


def _is_slip(name: str, other: str) -> bool:
    """One letter wrong, missing, added or swapped; and not a label, as in "Zone A" and "Zone B"."""
    words, others = name.casefold().split(), other.casefold().split()
    differing = set(words) ^ set(others)
    if any(len(word) < 4 or any(map(str.isdigit, word)) for word in differing):
        return False
    first, second = loose(name), loose(other)
    return any(
        first[:at] + first[at + skip :] == second[:at] + second[at + other_skip :]
        or first == second[:at] + second[at : at + 2][::-1] + second[at + 2 :]
        for at in range(len(first) + 1)
        for skip, other_skip in ((1, 0), (0, 1), (1, 1))
    )
