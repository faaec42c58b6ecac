"""`rulesdsl print`."""

from __future__ import annotations

import re
import sys
from pathlib import Path

import click

from rulesdsl.cli.reporting import checked_game, echo
from rulesdsl.cli.signals import polite_signals
from rulesdsl.common.extras import PRINT_MODULES, require_studio_extra
from rulesdsl.common.text import table_lines
from rulesdsl.tools.printing.options import LONGEST_SIDE, PAPERS, SHORTEST_SIDE, KitOptions
from rulesdsl.tools.printing.summary import kit_contents, what_to_print
from rulesdsl.tools.records.locating import game_path, playable

_SIZE = re.compile(r"\s*(\d+(?:\.\d+)?)\s*[x×]\s*(\d+(?:\.\d+)?)\s*(?:mm)?\s*", re.IGNORECASE)


def _size(context: click.Context, option: click.Parameter, text: str | None) -> tuple[float, float] | None:
    if text is None:
        return None
    found = _SIZE.fullmatch(text)
    if not found or not all(SHORTEST_SIDE <= float(side) <= LONGEST_SIDE for side in found.groups()):
        raise click.BadParameter(
            f"give the width and height in millimetres, each from {SHORTEST_SIDE} to {LONGEST_SIDE}, as in 790x525."
        )
    return float(found[1]), float(found[2])


@click.command("print")
@click.argument("path", type=click.Path(path_type=Path))
@click.option(
    "--out", type=click.Path(path_type=Path), metavar="FOLDER", help="Where the files go.  [default: printed/GAME]"
)
@click.option(
    "--paper",
    type=click.Choice(list(PAPERS), case_sensitive=False),
    default="a4",
    show_default=True,
    help="For the tiles, cards and rules.",
)
@click.option("--size", callback=_size, metavar="WxH", help="Of the board, in mm.  [default: the smallest that fits]")
@click.option("--save-ink", is_flag=True, help="Leave land, sea and border white, and thin the colors.")
@click.option(
    "--background", type=click.Path(path_type=Path), metavar="FILE", help="A PNG or JPEG to put behind the routes."
)
@click.option("--all-cards", is_flag=True, help="Also print the cards and tokens that a standard box has.")
@click.option("--fresh", is_flag=True, help="Forget the kept layout, but for what you have pinned.")
def command(
    path: Path,
    out: Path | None,
    paper: str,
    size: tuple[float, float] | None,
    save_ink: bool,
    background: Path | None,
    all_cards: bool,
    fresh: bool,
) -> None:
    """Make a board at true size, with its tickets and rules, to print.

    PATH is a game, a file of one, or a bundled game's name.
    """
    require_studio_extra("print", *PRINT_MODULES)
    game = playable(checked_game(game_path(path)))
    from rulesdsl.tools.printing.kit import print_kit

    out = out or Path("printed", game.folder.name)
    progress = _ProgressLine()
    try:
        with polite_signals():  # so that writing is undone, not cut short
            kit = print_kit(game, out, KitOptions(paper, size, save_ink, background, all_cards, fresh), progress.show)
    finally:
        progress.clear()
    echo(f"{game.name}, version {kit.version}, is in {out}:")
    echo("\n".join([*table_lines(kit_contents(kit, paper.capitalize()), left=2, indent="  "), *kit.notes]))
    echo(what_to_print(kit))


class _ProgressLine:
    """On a terminal, one line that is rewritten; elsewhere, a line for each stage."""

    def __init__(self) -> None:
        self._shown = ""

    def show(self, share: float, doing: str) -> None:
        if sys.stderr.isatty():
            line = f"{share:4.0%} {doing}"
            click.echo(f"\r{line.ljust(len(self._shown))}", nl=False, err=True)
            self._shown = line
        elif doing != self._shown:
            echo(f"{doing}...", err=True)
            self._shown = doing

    def clear(self) -> None:
        if sys.stderr.isatty():
            click.echo(f"\r{' ' * len(self._shown)}\r", nl=False, err=True)
