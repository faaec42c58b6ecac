"""Printing diagnostics, for every command that reads a game."""

import io
import os
import sys
from collections.abc import Sequence
from pathlib import Path

import click

from rulesdsl.cli.terminal import shows_color
from rulesdsl.common.diagnostics.ordering import in_file_order
from rulesdsl.common.diagnostics.rules import Diagnostic
from rulesdsl.common.diagnostics.text import render, summary
from rulesdsl.common.errors import CannotRun
from rulesdsl.compiler.loader.files import find_games
from rulesdsl.compiler.model.game import Game
from rulesdsl.compiler.pipeline import lint_game


def checked_games(paths: Sequence[Path]) -> list[Game]:
    """The games under `paths`, bases included. Prints their diagnostics to stderr, and exits with 1 on an error."""
    return _checked(find_games(paths))


def checked_game(path: Path) -> Game:
    """As `checked_games`, for a command that takes one game."""
    return _checked([one_game(path)])[0]


def one_game(path: Path) -> Path:
    folders = find_games([path])
    if len(folders) > 1:
        raise CannotRun(f"{path} holds {len(folders)} games; name one of them, such as {os.path.relpath(folders[-1])}")
    return folders[0]


def print_diagnostics(diagnostics: Sequence[Diagnostic], err: bool = True) -> None:
    """As text, with an empty line after the last; in color on a terminal."""
    if diagnostics:
        echo(render(diagnostics, shows_color(sys.stderr if err else sys.stdout)) + "\n", err)


def echo(text: str, err: bool = False) -> None:
    """Prints text that may hold names which the output's encoding lacks."""
    stream = sys.stderr if err else sys.stdout
    if isinstance(stream, io.TextIOWrapper):
        stream.reconfigure(errors="backslashreplace")
    click.echo(text, err=err)


def _checked(folders: Sequence[Path]) -> list[Game]:
    results = [lint_game(folder) for folder in folders]
    diagnostics = in_file_order(diagnostic for result in results for diagnostic in result.diagnostics)
    print_diagnostics(diagnostics)
    if any(result.has_errors for result in results):
        echo(summary(diagnostics, len(folders)), err=True)
        raise click.exceptions.Exit(1)
    return [result.game for result in results if result.game is not None]
