"""`rulesdsl init`."""

from pathlib import Path

import click

from rulesdsl.cli.reporting import echo, print_diagnostics
from rulesdsl.common.files import shell_word
from rulesdsl.common.text import listed
from rulesdsl.compiler.pipeline import lint_game
from rulesdsl.tools.authoring.base_game import find_base
from rulesdsl.tools.authoring.new_folder import check_free, title_of, write_game
from rulesdsl.tools.authoring.starter.game import starter_documents
from rulesdsl.tools.build.packages import name_errors


@click.command("init")
@click.argument("folder", metavar="DIR", type=click.Path(path_type=Path))
@click.option("--extends", metavar="NAME", default="classic", show_default=True, help="The game whose rules apply.")
def command(folder: Path, extends: str) -> None:
    """Start a small game that lints clean and plays.

    NAME is a game beside DIR, a bundled game such as classic, europe or rails-and-sails, or a path.
    """
    check_free(folder)
    documents = starter_documents(title_of(folder), find_base(extends, folder))
    write_game(folder, documents)
    echo(f"Wrote {listed(document.name for document in documents)} in {folder}.")
    linted = lint_game(folder.resolve())
    if linted.diagnostics:
        echo("The base asks for something that a starter can't guess:\n")
        print_diagnostics(linted.diagnostics, err=False)
    if linted.has_errors:
        raise click.exceptions.Exit(1)
    for error in name_errors([linted.game] if linted.game else []):
        echo(f"warning: it can't be built under this name. {error}")
    echo(f"Next: `rulesdsl build {shell_word(folder)}` draws the board and builds its engine.")
