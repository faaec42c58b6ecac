"""`rulesdsl stats`."""

import json
from pathlib import Path

import click

from rulesdsl.cli.reporting import echo, print_diagnostics
from rulesdsl.common.diagnostics.ordering import in_file_order
from rulesdsl.common.errors import CannotRun
from rulesdsl.compiler.loader.bundled import reference_boards
from rulesdsl.compiler.loader.files import find_games
from rulesdsl.compiler.model.game import Game
from rulesdsl.compiler.pipeline import compile_game
from rulesdsl.tools.compare import figures_text
from rulesdsl.tools.compare.figures import figures_of, plain
from rulesdsl.tools.records.locating import game_path


@click.command("stats")
@click.argument("paths", nargs=-1, type=click.Path(path_type=Path), metavar="[PATH]...")
@click.option(
    "--format",
    "output_format",
    type=click.Choice(["text", "json"]),
    default="text",
    show_default=True,
    help="Tables for people, or JSON.",
)
def command(paths: tuple[Path, ...], output_format: str) -> None:
    """Give a board's figures, beside those of the published boards.

    PATH is a game, a file of one, a folder of games, or a bundled game's name; `content` by default.
    """
    games = _boards(find_games([game_path(path) for path in paths]))
    if not games:
        raise CannotRun("a base has no map, and so no figures; name a game that has one")
    folders = [game.folder for game in games]
    names = [folder.name for folder in folders]
    own = {str(g.folder) if names.count(g.folder.name) > 1 else g.folder.name: figures_of(g) for g in games}
    published = {game.folder: figures_of(game) for game in _boards(list(reference_boards().values()))}
    if output_format == "json":
        echo(json.dumps(plain({"games": list(own.values()), "published": list(published.values())}), indent=2))
    else:
        others = {folder.name: figures for folder, figures in published.items() if folder not in folders}
        echo(figures_text.render(own, others))


def _boards(folders: list[Path]) -> list[Game]:
    """A board that is still being drafted has figures too, so only mistakes in reading it stop the command."""
    loaded = [compile_game(folder) for folder in folders]  # with its clauses, since a price may add to a path
    errors = in_file_order(found for _, in_files, _ in loaded for found in in_files if found.severity == "error")
    if errors:
        print_diagnostics(errors)
        raise click.exceptions.Exit(1)
    return [game for game, _, _ in loaded if game is not None and game.has_board]
