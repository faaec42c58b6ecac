"""The starter's files, with the comments that teach their form."""

from collections.abc import Mapping

from rulesdsl.common.yaml_text import Value, flow
from rulesdsl.compiler.model.game import Game
from rulesdsl.tools.authoring.starter import base_requirements as needs
from rulesdsl.tools.authoring.starter.grid_board import GridBoard, GridTrip
from rulesdsl.tools.authoring.yaml_writer import YamlEntry, YamlFile, game_document


def pages(name: str, extends: str, base: Game, plan: GridBoard) -> list[YamlFile]:
    documents = [_game(name, extends, base, plan), _map(base, plan), _tickets(base, plan)]
    if plan.removed:
        rules = YamlFile("rules")
        rules.comment("The base checks these facts of its own board, and they don't hold for this one.")
        rules.put("remove", plan.removed)
        documents.append(rules)
    return documents


def scenarios_page(base: Game, plan: GridBoard, trip: GridTrip, sheet: Mapping[str, int]) -> YamlFile:
    names = [town.name for town in plan.towns]
    page = YamlFile("scenarios")
    page.comment("Your own tests of the rules: a position, and what must follow from it. `rulesdsl test` runs them.")
    page.heading("scenarios")
    page.item("name", "a completed ticket scores")
    page.put("players", min(max(2, base.settings.min_players), base.settings.max_players), depth=2)
    page.heading("you", depth=2)
    page.put("routes", [[names[end] for end in plan.links[link].ends] for link in trip.links], depth=3)
    page.put("tickets", [[names[city] for city in trip.cities]], depth=3)
    page.heading("expect", depth=2)
    parts = ", ".join(f"{clause} {points}" for clause, points in sheet.items() if points)
    page.put("score", sum(sheet.values()), f"if the game ended now: {parts or 'nothing'}", depth=3)
    return page


def _game(name: str, extends: str, base: Game, plan: GridBoard) -> YamlFile:
    settings, deal = base.settings, base.settings.first_tickets
    page = game_document(name, extends, "the cards, the rules and every setting not given here come from this game")
    setup: dict[str, tuple[Value, Value]] = {}
    if plan.stock and "setup.pieces" in settings.origin.parts:
        setup["pieces"] = plan.kept, settings.kept_pieces
    if (plan.draw, plan.also, plan.keep) != (deal.draw, deal.also, deal.keep):
        setup["tickets"] = _deal(plan.draw, plan.also, plan.keep), _deal(deal.draw, deal.also, deal.keep)
    if plan.stock or setup:
        page.gap()
        page.comment(
            "A small board needs smaller figures. Raise them as yours grows, or delete them to get the base's."
        )
    if plan.stock:
        page.put("pieces", plan.stock, f"each player's; the base has {flow(settings.pieces)}")
    if setup:
        page.heading("setup")
    for key, (value, inherited) in setup.items():
        page.put(key, value, f"the base has {flow(inherited)}", depth=1)
    page.gap()
    page.comment(
        "House rules go in a rules.yaml beside this file, as in:",
        "  rules:",
        "    gray-toll: when you claim a route, lose 1 if its color is gray",
    )
    return page


def _deal(draw: int, also: Value, keep: int) -> Value:
    return {"draw": draw, **({"also": also} if also else {}), "keep": keep}


def _map(base: Game, plan: GridBoard) -> YamlFile:
    page = YamlFile("map")
    page.comment("Places are only for the pictures: x and y (y grows downwards), or lat and lon, or none at all.")
    cities = [{"name": t.name, "x": t.x, "y": t.y, **_labels(base, "city", t.tags)} for t in plan.towns]
    page.entries("cities", [YamlEntry(fields) for fields in cities])
    page.gap()
    page.comment(
        "Two colors make a double route. Any one color pays for a gray route.",
        f"The colors are {', '.join(base.settings.colors)}.",
    )
    routes = []
    for link in plan.links:
        fields: dict[str, Value] = {"from": plan.towns[link.ends[0]].name, "to": plan.towns[link.ends[1]].name}
        if len(base.settings.pieces) > 1:
            fields["kind"] = link.kind
        fields |= {"length": link.length, "color": link.colors if len(link.colors) > 1 else link.colors[0]}
        routes.append(YamlEntry(fields | _labels(base, "route", link.tags)))
    page.entries("routes", routes)
    return page


def _tickets(base: Game, plan: GridBoard) -> YamlFile:
    simple, tours = [], []
    for trip in plan.trips:
        names, labels = [plan.towns[city].name for city in trip.cities], _labels(base, "ticket", trip.tags)
        if len(names) == 2:
            simple.append(YamlEntry({"from": names[0], "to": names[1], "points": trip.points, **labels}))
        else:
            values = {"points": trip.points + 2, "reduced": trip.points, "penalty": trip.points + 4}
            tours.append(YamlEntry({"cities": names, **values, **labels}))
    page = YamlFile("tickets")
    page.comment("Each of these pays the length of its shortest path. `rulesdsl stats` compares the two.")
    page.entries("tickets", simple)
    if tours:
        page.gap()
        page.comment(
            "A tour has `points` for its cities in order, `reduced` for any order, and a `penalty` for failing."
        )
        page.entries("tours", tours)
    return page


def _labels(base: Game, noun: str, tags: list[str]) -> dict[str, Value]:
    labels: dict[str, Value] = {"tags": tags, "numbers": needs.numbers_for(base, noun, tags)}
    return {key: value for key, value in labels.items() if value}
