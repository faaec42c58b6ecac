"""`rulesdsl suggest`."""

import sys
from pathlib import Path
from typing import get_args

import click

from rulesdsl.cli.reporting import echo, one_game, print_diagnostics
from rulesdsl.common.text import listed, visible
from rulesdsl.tools.authoring.editing.file_edits import apply_edits
from rulesdsl.tools.suggest.steps import StepName, UnreadableDraft, suggest

_BAR_LENGTH = 1000


@click.command("suggest")
@click.argument("step", type=click.Choice(get_args(StepName)))
@click.argument("path", type=click.Path(path_type=Path))
@click.option("--seed", type=int, default=1, show_default=True, metavar="N", help="Another seed, another answer.")
@click.option("--write", is_flag=True, help="Make the edit, rather than show it.")
@click.option("--count", type=click.IntRange(1, 2000), metavar="N", help="For tickets: the size of the whole deck.")
@click.option("--tune", is_flag=True, help="For tickets: have bots play the deck, and mend its worst tickets.")
def command(step: StepName, path: Path, seed: int, write: bool, count: int | None, tune: bool) -> None:
    """Fill in a board's places, routes, colors, tickets or points.

    Each step keeps what you have written, and works on a draft that doesn't lint yet.
    """
    if step != "tickets" and (tune or count):
        raise click.UsageError(f"{'--tune' if tune else '--count'} goes with `suggest tickets`.")
    hidden = not (tune and sys.stderr.isatty())
    try:
        with click.progressbar(length=_BAR_LENGTH, label="Tuning", file=sys.stderr, hidden=hidden) as bar:

            def advance(share: float, _: str) -> None:
                bar.update(round(share * _BAR_LENGTH) - bar.pos)

            edits, reasons = suggest(one_game(path), step, seed, count, tune, advance)
    except UnreadableDraft as error:
        print_diagnostics(error.errors)
        raise click.ClickException(f"mend {error.what} first, since this step builds on that") from None
    if write:
        apply_edits(edits)
    for edit in [] if write else edits:
        echo(edit.diff())
    for reason in reasons:
        echo(visible(reason))
    if edits:
        names = listed(edit.path.name for edit in edits)
        echo(f"Wrote {names}." if write else "Nothing was written. Add --write to make this edit.")
