"""`rulesdsl replay`."""

from pathlib import Path

import click

from rulesdsl.cli.playtest import game_at
from rulesdsl.cli.reporting import echo
from rulesdsl.common.errors import CannotRun
from rulesdsl.common.text import visible

_PATH = click.Path(path_type=Path)


@click.command("replay", short_help="Tell a recorded game turn by turn.")
@click.argument("record", type=_PATH)
@click.argument("game", type=_PATH, required=False)
@click.option("--svg", type=_PATH, metavar="FILE", help="Where the picture goes.  [default: beside the record]")
def command(record: Path, game: Path | None, svg: Path | None) -> None:
    """Tell a recorded game turn by turn, with its score sheets and a picture of the final board.

    RECORD is a file that `playtest` or `play` saved. GAME is the game's folder, if it has moved since.
    """
    from rulesdsl.common.files import check_writable
    from rulesdsl.tools.play.picture import beside
    from rulesdsl.tools.play.replaying import Replay
    from rulesdsl.tools.records.files import game_of, read_record

    recorded = read_record(record)
    if svg:
        check_writable(svg)
        if svg.resolve() == record.resolve():
            raise click.UsageError("--svg names the record itself.")
    replay = Replay(recorded, game_at(game) if game else game_of(recorded))
    echo("\n".join(map(visible, replay.lines)))
    path = svg or beside(record)
    try:
        replay.draw(path)
    except CannotRun as error:
        if svg:
            raise
        echo(f"warning: {error}", err=True)
    else:
        echo(f"\nDrew the board in {path}")
