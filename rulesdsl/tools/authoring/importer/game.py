"""Reading the lists into a game's files, and tracing lint's findings in those files back to the rows."""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from rulesdsl.common.diagnostics.rules import Diagnostic
from rulesdsl.common.errors import CannotRun
from rulesdsl.common.text import listed
from rulesdsl.tools.authoring.base_game import Base
from rulesdsl.tools.authoring.importer.cities import cities_on_routes, read_cities
from rulesdsl.tools.authoring.importer.hints import Hints
from rulesdsl.tools.authoring.importer.labels import UsedLabel, declarations, idle_warnings, labels_in
from rulesdsl.tools.authoring.importer.lists import ListOpener
from rulesdsl.tools.authoring.importer.routes import read_routes
from rulesdsl.tools.authoring.importer.tickets import read_tickets
from rulesdsl.tools.authoring.yaml_writer import YamlEntry, YamlFile, game_document


class ImportedGame(NamedTuple):
    documents: list[YamlFile]
    readings: list[str]  # a paragraph for each list
    warnings: list[str]
    problems: list[str]  # with any of these there are no documents
    rare_cities: Mapping[str, str]  # each city on one or two rows of routes, and those rows

    def traced(self, diagnostic: Diagnostic, folder: Path) -> Diagnostic:
        """The same finding, with the rows that it comes from."""
        path = diagnostic.span.source.path
        sources = next((each.sources for each in self.documents if folder.resolve() / each.name == path), {})
        source = sources.get(diagnostic.span.line)
        if source is None:
            return diagnostic
        names = re.findall(r'"([^"]+)"', diagnostic.message)
        # Of two spellings, lint may point at either; the slip is in the rows of the rare one.
        is_about_names = diagnostic.span.source.line_text(diagnostic.span.line).lstrip().startswith("- {name:")
        others = {name: self.rare_cities[name] for name in names if is_about_names and name in self.rare_cities}
        places = [source, *(f'"{name}" is in {rows}' for name, rows in others.items() if rows != source)]
        return diagnostic._replace(message=f"{diagnostic.message} ({'; '.join(places)})")


def import_game(
    name: str, base: Base, routes: str, tickets: Sequence[str], cities: str | None, hints: Hints
) -> ImportedGame:
    opener = ListOpener(base.game.settings, hints)
    entries: dict[str, list[YamlEntry]] = {"cities": [], "routes": [], "tickets": [], "tours": []}
    rows_by_city: dict[str, list[int]] = {}
    if table := opener.open("route", routes):
        entries["routes"], rows_by_city = read_routes(table)
        entries["cities"] = cities_on_routes(rows_by_city, table.report)
    for given in tickets:
        if table := opener.open("ticket", given, rows_by_city, is_alone=len(tickets) == 1):
            simple, tours = read_tickets(table, rows_by_city)
            entries["tickets"] += simple
            entries["tours"] += tours
    if cities is not None and (table := opener.open("city", cities, rows_by_city)):
        entries["cities"] = read_cities(table)
    elif cities is None and rows_by_city:
        opener.reports[0].note(f"took {len(rows_by_city)} cities from the routes")

    readings = [report.reading() for report in opener.reports]
    if unread := opener.unread_sheets():
        readings.append(f"sheets left out: {listed(unread)}")
    if problems := [problem for report in opener.reports for problem in report.problems()]:
        return ImportedGame([], readings, [], problems, {})
    if unused := hints.unused():
        raise CannotRun(f"{unused[0]} matches nothing in the lists; mend it or leave it out")
    warnings = [warning for report in opener.reports for warning in report.warnings()]
    by_noun = {"city": entries["cities"], "route": entries["routes"], "ticket": entries["tickets"] + entries["tours"]}
    labels = labels_in(by_noun)
    warnings += idle_warnings(labels, base.game)
    rare = {city: opener.reports[0].place(*rows) for city, rows in rows_by_city.items() if len(rows) <= 2}
    return ImportedGame(_documents(name, base, entries, labels), readings, warnings, [], rare)


def _documents(
    name: str, base: Base, entries: Mapping[str, list[YamlEntry]], labels: list[UsedLabel]
) -> list[YamlFile]:
    game = game_document(name, base.extends)
    for key, names in declarations(labels, base.game).items():
        game.put(key, names)
    board = YamlFile("map")
    board.entries("cities", entries["cities"])
    board.gap()
    board.entries("routes", entries["routes"])
    deck = YamlFile("tickets")  # even if empty, or the tickets of a base's own board would be inherited
    if entries["tickets"] or not entries["tours"]:
        deck.entries("tickets", entries["tickets"])
    if entries["tours"]:
        deck.gap()
        deck.entries("tours", entries["tours"])
    return [game, board, deck]
