"""`rulesdsl import`."""

from pathlib import Path

import click

from rulesdsl.cli.reporting import echo, print_diagnostics
from rulesdsl.common.diagnostics.ordering import in_file_order
from rulesdsl.common.diagnostics.text import summary
from rulesdsl.common.errors import CannotRun
from rulesdsl.common.text import listed
from rulesdsl.compiler.pipeline import lint_game
from rulesdsl.tools.authoring.base_game import find_base
from rulesdsl.tools.authoring.importer.game import import_game
from rulesdsl.tools.authoring.importer.hints import Hints
from rulesdsl.tools.authoring.new_folder import check_free, title_of, write_game
from rulesdsl.tools.build.packages import name_errors


@click.command("import")
@click.argument("folder", metavar="DIR", type=click.Path(path_type=Path))
@click.option("--routes", metavar="FILE", required=True, multiple=True, help="The list of routes.")
@click.option("--tickets", metavar="FILE", multiple=True, help="A list of tickets, tours or both. May be repeated.")
@click.option("--cities", metavar="FILE", multiple=True, help="The list of cities; else those that the routes name.")
@click.option("--extends", metavar="NAME", default="classic", show_default=True, help="The game whose rules apply.")
@click.option("--column", metavar="COLUMN=MEANING", multiple=True, help="What a column holds: routes:C=length.")
@click.option("--value", metavar="CELL=MEANING", multiple=True, help="What a color, kind or mark means: B=blue.")
@click.option("--empty", metavar="COLUMN=VALUE", multiple=True, help="What an empty cell means: color=gray.")
def command(
    folder: Path,
    routes: tuple[str, ...],
    tickets: tuple[str, ...],
    cities: tuple[str, ...],
    extends: str,
    column: tuple[str, ...],
    value: tuple[str, ...],
    empty: tuple[str, ...],
) -> None:
    """Make a game from spreadsheets, and lint it.

    Each FILE is CSV, TSV or xlsx; FILE:SHEET names a sheet of a workbook. Where a reading is ambiguous, nothing is
    written, and the message gives the option that settles it.
    """
    if len(routes) > 1 or len(cities) > 1:  # click would quietly keep only the last
        raise click.UsageError("--routes and --cities each take one list; put all its rows in one file")
    check_free(folder)
    base = find_base(extends, folder)
    imported = import_game(
        title_of(folder), base, routes[0], tickets, next(iter(cities), None), Hints(column, value, empty)
    )
    for reading in imported.readings:
        echo(reading + "\n")
    for problem in imported.problems:
        echo(problem + "\n", err=True)
    if imported.problems:
        raise CannotRun("nothing was written")
    write_game(folder, imported.documents)
    echo(f"Wrote {listed(document.name for document in imported.documents)} in {folder}.\n")
    for warning in imported.warnings:
        echo(warning + "\n")
    linted = lint_game(folder.resolve())
    for error in name_errors([linted.game] if linted.game else []):
        echo(f"warning: it can't be built under this name. {error}\n")
    diagnostics = [imported.traced(diagnostic, folder) for diagnostic in in_file_order(linted.diagnostics)]
    print_diagnostics(diagnostics, err=False)
    echo(summary(diagnostics, 1))
    if linted.has_errors:
        raise click.exceptions.Exit(1)
