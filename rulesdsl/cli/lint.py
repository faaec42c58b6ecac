"""rulesdsl lint."""

import importlib
from pathlib import Path

import click

from rulesdsl.cli.reporting import echo, print_diagnostics
from rulesdsl.common.diagnostics.ordering import in_file_order
from rulesdsl.common.diagnostics.text import summary
from rulesdsl.compiler.loader.files import find_games
from rulesdsl.compiler.pipeline import lint_game

_FORMAT_MODULES = {"json": "json_list", "github": "github", "sarif": "sarif"}


@click.command("lint")
@click.argument("paths", nargs=-1, type=click.Path(path_type=Path), metavar="[PATH]...")
@click.option(
    "--format",
    "output_format",
    type=click.Choice(["text", *_FORMAT_MODULES]),
    default="text",
    show_default=True,
    help="Text for people, JSON, GitHub annotations or SARIF 2.1.0.",
)
@click.option("--strict", is_flag=True, help="Fail on warnings too.")
@click.option("--staged", is_flag=True, help="For a git hook: also check each game whose folder the commit changes.")
def command(paths: tuple[Path, ...], output_format: str, strict: bool, staged: bool) -> None:
    """Check games for mistakes.

    PATH is a game, a file of one, or a folder of games; `content` by default.
    `rulesdsl explain CODE` says more about each kind of mistake.
    """
    if staged:
        from rulesdsl.tools.lint.staged import games_to_commit

        folders = games_to_commit(paths)
    else:
        folders = find_games(paths)
    diagnostics = in_file_order(diagnostic for folder in folders for diagnostic in lint_game(folder).diagnostics)
    if output_format == "text":
        print_diagnostics(diagnostics, err=False)
        echo(summary(diagnostics, len(folders)))
    elif report := importlib.import_module(f"rulesdsl.tools.lint.{_FORMAT_MODULES[output_format]}").render(diagnostics):
        click.echo(report.encode("utf-8", "backslashreplace"))  # programs expect UTF-8, whatever the locale
    if any(strict or diagnostic.severity == "error" for diagnostic in diagnostics):
        raise click.exceptions.Exit(1)
