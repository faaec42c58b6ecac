"""`rulesdsl playtest`."""

import shutil
import sys
from collections.abc import Sequence
from contextlib import redirect_stdout
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

import click

from rulesdsl.cli.reporting import checked_game, echo
from rulesdsl.cli.signals import polite_signals
from rulesdsl.common.errors import CannotRun
from rulesdsl.compiler.model.game import Game
from rulesdsl.tools.records.locating import game_path, playable

if TYPE_CHECKING:
    from rulesdsl.tools.playtest.report.contents import Report

_STDOUT = Path("-")
_INTERRUPTED = 130
_PATH = click.Path(path_type=Path)


def game_at(path: Path) -> Game:
    return playable(checked_game(game_path(path)))


def bot_names(context: click.Context, option: click.Parameter, value: str | None) -> list[str]:
    names = [] if value is None else [name.strip() for name in value.split(",")]
    if not all(names):
        raise click.BadParameter("give names with commas between them, such as planner,random")
    return names


class _CountOrAll(click.types.IntParamType):
    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        if str(value).lower() == "all":
            return "all"
        try:
            return int(value)
        except ValueError:
            self.fail("give a number of players, or all", param, ctx)


@click.command("playtest")
@click.argument("path", type=_PATH)
@click.option("--games", type=click.IntRange(1, 10**9), default=500, metavar="N", help="How many.  [default: 500]")
@click.option(
    "--players",
    type=_CountOrAll(),
    metavar="N|all",
    help="In each game; all plays each number in turn.  [default: 4, or the nearest allowed]",
)
@click.option(
    "--bots",
    default="planner",
    callback=bot_names,
    show_default=True,
    metavar="NAME,...",
    help="planner, collector, random, or your own as file.py:Class. The last fills the seats that are left.",
)
@click.option(
    "--seed", type=int, default=1, show_default=True, metavar="N", help="The same seed gives the same report."
)
@click.option("--jobs", type=click.IntRange(1, 256), metavar="N", help="Processes to use.  [default: every core]")
@click.option("--against", type=_PATH, metavar="OTHER", help="An earlier version: play it too, and say what changed.")
@click.option("--json", "json_path", type=_PATH, metavar="FILE", help="Write every figure as JSON; - prints it.")
@click.option("--html", "html_path", type=_PATH, metavar="FILE", help="Write a page with charts and the board.")
@click.option(
    "--native", is_flag=True, help="Use the engine that `rulesdsl build --native` compiled, and compile the bots."
)
@click.option("--out", type=_PATH, metavar="FOLDER", help="With --native: the --out of that build.")
def command(
    path: Path,
    games: int,
    players: int | Literal["all"] | None,
    bots: list[str],
    seed: int,
    jobs: int | None,
    against: Path | None,
    json_path: Path | None,
    html_path: Path | None,
    native: bool,
    out: Path | None,
) -> None:
    """Have bots play a game many times, and say what to change.

    PATH is a game's folder, or the name of a bundled game. Ctrl+C stops, with the results so far.
    """
    from rulesdsl.tools.bots import load_bot
    from rulesdsl.tools.playtest.report.contents import make_report, with_records
    from rulesdsl.tools.playtest.running.runner import run, usable_cores
    from rulesdsl.tools.playtest.running.schedule import allowed_counts, plan_for, player_count

    if out and not native:
        raise click.UsageError("--out says where --native finds its engine. To save the report, use --html or --json.")
    _check_outputs([each for each in (json_path, html_path) if each])
    versions = [game_at(each) for each in (path, against) if each]
    # With no number allowed, the default one is refused with the reason.
    counts: Sequence[int | None] = (allowed_counts(versions, len(bots)) or [None]) if players == "all" else [players]
    built = (out or Path("generated")) if native else None
    plans = [plan_for(versions, games, count, seed, bots, built) for count in counts]
    bar = click.progressbar(
        length=games * len(plans), label="Playing", show_pos=True, file=sys.stderr, hidden=not sys.stderr.isatty()
    )
    reports = []
    with redirect_stdout(sys.stderr):  # bots may print
        for bot in dict.fromkeys(bots):
            load_bot(bot)
        if isinstance(package := plans[0].versions[0].source, Path):
            library = _compiled_bots(package)
            plans = [plan._replace(compiled_bots=library) for plan in plans]
        with polite_signals(), bar:
            for plan in plans:
                done = run(plan, jobs or usable_cores(), bar.update)
                reports += [make_report(versions, plan, done)] if done.totals.games else []
                if done.interrupted or done.crash:
                    break
    if reports := with_records(reports):
        usual = player_count(versions, None, len(bots))
        main = min(reports, key=lambda report: abs(report.results.plan.players - usual))
        _publish(main, reports if players == "all" else (), json_path, html_path)
    elif done.interrupted:
        echo("Stopped before any game had ended.", err=True)
    if done.crash:
        raise CannotRun(done.crash)
    if done.interrupted:
        raise click.exceptions.Exit(_INTERRUPTED)
    if any(report.results.failed or (report.comparison and report.comparison.other.failed) for report in reports):
        raise click.exceptions.Exit(1)


def _compiled_bots(package: Path) -> Path | None:
    from rulesdsl.tools.playtest.running.compiled import compile_players

    try:
        return compile_players(
            package, lambda: echo("Compiling the bots. It takes about half a minute, the first time only.", err=True)
        )
    except CannotRun as error:
        echo(f"warning: the bots are not compiled, so they play the same games more slowly: {error}", err=True)
        return None


def _check_outputs(paths: list[Path]) -> None:
    from rulesdsl.common.files import check_writable
    from rulesdsl.tools.records.files import is_record

    for path in paths:
        if path != _STDOUT:
            check_writable(path)
            if is_record(path):
                raise CannotRun(f"won't write over {path}: it is a saved game. Choose another name")
    if len({path.resolve() for path in paths}) < len(paths):
        raise click.UsageError("--json and --html name the same file.")


def _publish(report: "Report", by_players: Sequence["Report"], json_path: Path | None, html_path: Path | None) -> None:
    """The files come first, so that a closed pipe can't lose them; and the summary comes even if they fail."""
    from rulesdsl.common.files import write_text
    from rulesdsl.tools.playtest.report.as_html import as_html
    from rulesdsl.tools.playtest.report.as_json import as_json
    from rulesdsl.tools.playtest.report.as_text import as_text

    piped = _STDOUT in (json_path, html_path)
    written = []
    try:
        for path, render in sorted([(json_path, as_json), (html_path, as_html)], key=lambda out: out[0] == _STDOUT):
            if path == _STDOUT:
                click.echo(render(report, by_players).encode("utf-8", "replace"), nl=False)
            elif path:
                write_text(path, render(report, by_players))
                written.append(str(path))
    finally:
        echo(as_text(report, min(shutil.get_terminal_size((120, 0)).columns, 120) - 1, by_players), err=piped)
    if written:
        echo(f"\nWrote {' and '.join(written)}", err=piped)
