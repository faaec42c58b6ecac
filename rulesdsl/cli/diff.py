"""`rulesdsl diff`."""

from pathlib import Path

import click

from rulesdsl.cli.reporting import echo, print_diagnostics
from rulesdsl.common.diagnostics.ordering import in_file_order
from rulesdsl.tools.compare.changes_text import as_markdown, as_text
from rulesdsl.tools.compare.versions import compare_versions
from rulesdsl.tools.records.locating import game_path


@click.command("diff", short_help="Say what an edit changed, and what follows from it.")
@click.argument("old")
@click.argument("new", type=click.Path(path_type=Path))
@click.option(
    "--format",
    "output_format",
    type=click.Choice(["text", "markdown"]),
    default="text",
    show_default=True,
    help="Text for the terminal, or Markdown for a pull request.",
)
def command(old: str, new: Path, output_format: str) -> None:
    """Say what an edit means: what changed, and which tickets' shortest paths moved.

    NEW is a game, a folder of games or a bundled game's name. OLD is another such, or a git revision of NEW,
    as in `rulesdsl diff HEAD baltic`.
    """
    comparison = compare_versions(old, game_path(new))
    print_diagnostics(in_file_order(comparison.errors))
    echo((as_text if output_format == "text" else as_markdown)(comparison.games))
    if comparison.errors:
        raise click.exceptions.Exit(1)
