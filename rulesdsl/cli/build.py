"""rulesdsl build."""

import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

import click

from rulesdsl.cli.reporting import checked_games, echo, print_diagnostics
from rulesdsl.cli.signals import polite_signals
from rulesdsl.common.diagnostics.ordering import in_file_order
from rulesdsl.common.diagnostics.text import summary
from rulesdsl.common.errors import CannotRun
from rulesdsl.compiler.loader.files import CONTENT, find_games
from rulesdsl.compiler.model.game import Game
from rulesdsl.compiler.pipeline import Linted, lint_game
from rulesdsl.tools.records.locating import game_path


@click.command("build")
@click.argument("paths", nargs=-1, type=click.Path(path_type=Path), metavar="[PATH]...")
@click.option(
    "--out",
    type=click.Path(path_type=Path),
    default="generated",
    show_default=True,
    metavar="FOLDER",
    help="Where each game gets a folder.",
)
@click.option("--check", is_flag=True, help="Write nothing; fail if the output is stale, missing or edited.")
@click.option("--native", is_flag=True, help="Also compile each engine to machine code. Needs a C compiler.")
@click.option("--watch", is_flag=True, help="Build again on each save, until Ctrl+C.")
@click.option("--draft", is_flag=True, help="Also draw a board that has errors, such as unfinished tickets or rules.")
def command(paths: tuple[Path, ...], out: Path, check: bool, native: bool, watch: bool, draft: bool) -> None:
    """Turn games into Python engines, pictures and a rules reference.

    PATH is a game, a file of one, a folder of games, or a bundled game's name. With no PATH, it builds the games in
    `content`, and removes the output of games that are no longer there.
    """
    paths = tuple(map(game_path, paths))
    if check and (native or watch or draft):
        other = "--native" if native else "--watch" if watch else "--draft"
        raise click.UsageError(f"--check writes nothing, so it cannot go with {other}.")
    if native:
        from rulesdsl.tools.build.native import require_tools

        require_tools()
    if check:
        _check(checked_games(paths), out, prune=not paths)
    elif watch:
        with suppress(KeyboardInterrupt), polite_signals():  # so that a build under way is undone, not cut short
            _watch(paths, out, native, draft)
    elif not _lint_and_build([lint_game(folder) for folder in find_games(paths)], out, native, not paths, draft):
        raise click.exceptions.Exit(1)


def _lint_and_build(results: Sequence[Linted], out: Path, native: bool, prune: bool, draft: bool) -> bool:
    """False if errors stopped it. With `draft`, they stop it only where they leave no city to draw."""
    diagnostics = in_file_order(found for result in results for found in result.diagnostics)
    print_diagnostics(diagnostics)
    failed = [result.game for result in results if result.has_errors]
    if failed:
        echo(summary(diagnostics, len(results)), err=True)
    drafts = [game.folder for game in failed if draft and game and game.cities]
    if len(drafts) < len(failed):
        return False
    _build([result.game for result in results if result.game], out, native, prune, drafts)
    return True


def _boards(games: Sequence[Game]) -> list[Game]:
    from rulesdsl.tools.build.packages import name_errors

    boards = [game for game in games if game.has_board]
    if errors := name_errors(boards):
        raise click.ClickException("\n".join(errors))
    for game in games:
        if not game.has_board:
            echo(f"Skipped {game.folder.name}: with no map, it is a base for other games")
    return boards


def _build(games: Sequence[Game], out: Path, native: bool, prune: bool, drafts: Sequence[Path]) -> None:
    from rulesdsl.tools.build.building import build

    built = build(_boards(games), out, CONTENT, prune, drafts)
    for line in built.lines:
        echo(line)
    for warning in built.warnings:
        echo(f"warning: {warning}", err=True)
    if native:
        from rulesdsl.tools.build.native import compile_engine

        for package in built.packages:
            compile_engine(package, lambda: echo("Compiling. It takes about a minute, the first time only.", err=True))
            echo(f"Compiled {package}")


def _check(games: Sequence[Game], out: Path, prune: bool) -> None:
    from rulesdsl.tools.build.building import check

    if faults := check(_boards(games), out, CONTENT, prune):
        echo("\n".join([*faults, "Run the same command without --check to mend this."]), err=True)
        raise click.exceptions.Exit(1)
    echo(f"{out} is up to date")


def _watch(paths: Sequence[Path], out: Path, native: bool, draft: bool) -> None:
    from rulesdsl.tools.build.watching import Watcher

    find_games(paths)  # a mistyped path is no reason to wait
    watcher = Watcher(paths or [CONTENT])
    while True:
        try:
            results = [lint_game(folder) for folder in find_games(paths)]
            watcher.follow(results)
            _lint_and_build(results, out, native, not paths, draft)
        except (CannotRun, click.ClickException, OSError) as error:
            echo(f"Error: {error}", err=True)
        echo(f"[{time.strftime('%H:%M:%S')}] Watching for changes. Press Ctrl+C to stop.")
        watcher.wait()
        echo("")
