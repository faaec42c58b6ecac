"""Reading the lists into a game's files, and tracing lint's findings in those files back to the rows."""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple, cast

from rulesdsl.common.diagnostics.rules import Diagnostic
from rulesdsl.common.errors import CannotRun
from rulesdsl.common.text import listed
from rulesdsl.compiler.model.board import GRAY
from rulesdsl.compiler.model.game import Game
from rulesdsl.tools.authoring.base_game import Base
from rulesdsl.tools.authoring.importer.cities import cities_on_routes, names_by_id, read_cities, regions_of, renamed
from rulesdsl.tools.authoring.importer.hints import Hints
from rulesdsl.tools.authoring.importer.known_map import KnownMap
from rulesdsl.tools.authoring.importer.labels import (
    UsedLabel,
    declarations,
    idle_warnings,
    labels_in,
    spare_color_warnings,
)
from rulesdsl.tools.authoring.importer.lists import ListOpener, file_and_sheet
from rulesdsl.tools.authoring.importer.report import ImportQuestion, ImportReport
from rulesdsl.tools.authoring.importer.routes import read_routes
from rulesdsl.tools.authoring.importer.tickets import read_tickets
from rulesdsl.tools.authoring.yaml_writer import YamlEntry, YamlFile, game_document

_Entries = dict[str, list[YamlEntry]]  # by their heading in the YAML


class ImportedGame(NamedTuple):
    documents: list[YamlFile]
    readings: list[str]  # a paragraph for each list
    warnings: list[str]
    problems: list[str]  # with any of these there are no documents
    questions: list[ImportQuestion]  # the problems that an option settles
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


def import_game(name: str, base: Base, options: Mapping[str, Sequence[str]], flips_y: bool = False) -> ImportedGame:
    """`options` are the command's, by name: the lists, and those that settle a reading."""
    hints = Hints(options)
    opener = ListOpener(base.game, hints)
    entries, rows_by_city = _read_lists(opener, base.game, options, flips_y)
    readings = [report.reading() for report in opener.reports]
    if unread := opener.unread_sheets():
        readings.append(f"sheets left out: {listed(unread)}")
    if problems := [problem for report in opener.reports for problem in report.problems()]:
        return ImportedGame([], readings, [], problems, [q for each in opener.reports for q in each.questions()], {})
    if unused := hints.unused():
        raise CannotRun(f"{unused[0]} matches nothing in the lists; mend it or leave it out")
    if flips_y and not any("y" in city.fields for city in entries["cities"]):
        raise CannotRun("--flip-y needs a list of cities with x and y; give one with --cities, or leave it out")
    warnings = [warning for report in opener.reports for warning in report.warnings()]
    by_noun = {"city": entries["cities"], "route": entries["routes"], "ticket": entries["tickets"] + entries["tours"]}
    labels = labels_in(by_noun)
    written = (route.fields["color"] for route in entries["routes"])
    lanes = [color for each in written for color in ([each] if isinstance(each, str) else cast(list[str], each))]
    colors = set(lanes) - {GRAY}
    warnings += [*idle_warnings(labels, colors, base.game), *spare_color_warnings(colors, len(lanes), base.game)]
    rare = {city: opener.reports[0].place(*rows) for city, rows in rows_by_city.items() if len(rows) <= 2}
    return ImportedGame(_documents(name, base, entries, labels), readings, warnings, [], [], rare)


def _read_lists(
    opener: ListOpener, base: Game, options: Mapping[str, Sequence[str]], flips_y: bool
) -> tuple[_Entries, dict[str, list[int]]]:
    routes, cities, tickets = _only(options["routes"]), _only(options["cities"]), options["tickets"]
    entries: _Entries = {"regions": [], "cities": [], "routes": [], "tickets": [], "tours": []}
    rows_by_city: dict[str, list[int]] = {}
    if table := opener.open("route", routes, KnownMap()):
        entries["routes"], rows_by_city = read_routes(table)
        entries["cities"] = cities_on_routes(rows_by_city, table.report)
    names: dict[str, str] = {}
    if cities and (table := opener.open("city", cities, KnownMap(cities=rows_by_city))):
        entries["cities"] = read_cities(table, flips_y)
        entries["regions"] = regions_of(entries["cities"], base, table.report)
        names = names_by_id(table, rows_by_city)
    elif not cities and rows_by_city:
        opener.reports[0].note(f"took {len(rows_by_city)} cities from the routes")
    entries["routes"] = renamed(entries["routes"], names)
    ends = ((str(e.fields["from"]), str(e.fields["to"]), cast(int, e.fields["length"])) for e in entries["routes"])
    known = KnownMap(ends, [*rows_by_city, *names.values()])
    known.dead_ends = {str(city.fields["name"]) for city in entries["cities"] if "dead-end" in city.fields}
    known.dead_ends |= {city.name for city in base.cities if city.dead_end}
    for place, given in enumerate(tickets):
        if table := opener.open("ticket", given, known, [*tickets[:place], *tickets[place + 1 :]]):
            simple, tours = read_tickets(table, known)
            entries["tickets"] += renamed(simple, names)
            entries["tours"] += renamed(tours, names)
    _fill_last_pile(entries, base, opener.reports[-1])
    return entries, rows_by_city


def _only(given: Sequence[str]) -> str:
    """The one list. FILE:SHEET may follow FILE, as it does when a hint is pasted."""
    if len(given) > 1 and not (len(given) == 2 and file_and_sheet(given[1])[0] == Path(given[0])):
        raise CannotRun("--routes and --cities each take one list; put all its rows in one file")
    return given[-1] if given else ""


def _fill_last_pile(entries: _Entries, base: Game, report: ImportReport) -> None:
    """Where the base has two piles and no main one, a list need mark only one: what isn't long is short."""

    def tags(entry: YamlEntry) -> list[str]:
        return list(cast(Sequence[str], entry.fields.get("tags", ())))

    piles = set(base.settings.ticket_piles)
    unused = piles.difference(*map(tags, entries["tickets"] + entries["tours"]))
    has_main_pile = not base.tickets or any(piles.isdisjoint(ticket.tags) for ticket in base.tickets)
    if len(unused) == 1 < len(piles) and not has_main_pile:
        report.note(f"put the tickets of no other pile in the base's pile {min(unused)}")
        for each in entries["tickets"], entries["tours"]:
            for place, entry in enumerate(each):
                if piles.isdisjoint(tags(entry)):
                    each[place] = entry._replace(fields={**entry.fields, "tags": [*tags(entry), *unused]})


def _documents(name: str, base: Base, entries: _Entries, labels: list[UsedLabel]) -> list[YamlFile]:
    game = game_document(name, base.extends)
    for key, names in declarations(labels, base.game).items():
        game.put(key, names)
    board = YamlFile("map")
    if entries["regions"]:
        board.entries("regions", entries["regions"])
        board.gap()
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
