"""`rulesdsl play`."""

import io
import shutil
import sys
from pathlib import Path

import click

from rulesdsl.cli.playtest import bot_names, game_at
from rulesdsl.cli.reporting import echo
from rulesdsl.cli.signals import polite_signals
from rulesdsl.common.errors import CannotRun

_PATH = click.Path(path_type=Path)
_NO_INPUT = "`play` reads your moves from standard input, and there is none. Run it in a terminal"
_ERASE_SCROLLBACK = "\x1b[3J"


@click.command("play")
@click.argument("path", type=_PATH, required=False)
@click.option("--players", type=int, metavar="N", help="You included.  [default: 4, or the nearest allowed]")
@click.option(
    "--bots", callback=bot_names, metavar="NAME,...", help="Your rivals, as for playtest.  [default: planner]"
)
@click.option("--people", type=click.IntRange(1), metavar="N", help="How many share this terminal.  [default: 1]")
@click.option("--seat", type=click.IntRange(1), metavar="N", help="Yours; seat 1 starts.  [default: 1]")
@click.option("--seed", type=int, metavar="N", help="The same seed deals the same cards.  [default: a new one]")
@click.option("--save", type=_PATH, metavar="FILE", help="A new file to save in.  [default: GAME-saved.json]")
@click.option("--resume", type=_PATH, metavar="FILE", help="Go on with a saved game.")
def command(
    path: Path | None,
    players: int | None,
    bots: list[str],
    people: int | None,
    seat: int | None,
    seed: int | None,
    save: Path | None,
    resume: Path | None,
) -> None:
    """Try a game yourself, against bots or friends. However you stop, the game is saved.

    PATH is a game's folder, or the name of a bundled game. With --resume, it is needed only if the game has moved.
    """
    from rulesdsl.common.files import check_writable
    from rulesdsl.tools.build.engine_loader import load_engine
    from rulesdsl.tools.play.seating import new_seats, saved_seats
    from rulesdsl.tools.play.session import PlaySession
    from rulesdsl.tools.records.files import game_of, moves_of, read_record

    if sys.stdin is None or sys.stdin.closed:
        raise CannotRun(_NO_INPUT)
    if save and save.exists() and not (resume and save.resolve() == resume.resolve()):
        raise click.UsageError(f"{save} is already there. Go on with it by --resume, or name a new file.")
    if resume:
        if (players, people, seat, seed) != (None, None, None, None):
            raise click.UsageError("A saved game has its own --players, --people, --seat and --seed.")
        record = read_record(resume)
        game = game_at(path) if path else game_of(record)
        engine = load_engine(game)
        moves = moves_of(record, game, engine)
        sitting = PlaySession(game, engine, saved_seats(record, bots), record.data["seed"], _say, _wipe)
        sitting.catch_up(moves)
    elif path is None or path.suffix == ".json":
        raise click.UsageError("Name a game's folder, or a saved game with --resume FILE.")
    else:
        game = game_at(path)
        seats = new_seats(game, players, seat or 1, bots, people or 1)
        sitting = PlaySession(game, load_engine(game), seats, seed, _say, _wipe)
    file = save or resume or Path(f"{game.folder.name}-saved.json")
    check_writable(file)
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(errors="replace")
    with polite_signals():
        sitting.play(_read, file, file_is_ours=resume is not None and file.exists())


def _say(line: str) -> None:
    from rulesdsl.tools.playtest.wording import wrap

    indent = " " * (len(line) - len(line.lstrip(" ")))
    width = shutil.get_terminal_size().columns - 1 if sys.stdout.isatty() else sys.maxsize
    echo("\n".join(wrap(line.lstrip(" "), width, indent, indent + "    ")))


def _read() -> str:
    try:
        return input("> ")
    except (KeyboardInterrupt, EOFError):
        echo("")
        raise
    except (OSError, RuntimeError):  # it is open for writing only, as under nohup, or has gone
        echo("")
        raise CannotRun(_NO_INPUT) from None


def _wipe() -> None:
    if sys.stdout.isatty():
        click.clear()
        click.echo(_ERASE_SCROLLBACK, nl=False)
    else:
        echo("-" * 40)
