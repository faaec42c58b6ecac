"""rulesdsl test."""

from pathlib import Path

import click

from rulesdsl.cli.reporting import echo, print_diagnostics
from rulesdsl.common.text import counted, visible
from rulesdsl.compiler.loader.files import find_games
from rulesdsl.tools.scenarios.report import failure_text, tally
from rulesdsl.tools.scenarios.suite import run_folder


@click.command("test")
@click.argument("paths", nargs=-1, type=click.Path(path_type=Path), metavar="[PATH]...")
def command(paths: tuple[Path, ...]) -> None:
    """Run the scenarios in each game's scenarios.yaml.

    PATH is a game, a file of one, or a folder of games; `content` by default.
    """
    folders = find_games(paths)
    failed = False
    for folder in folders:
        errors, outcomes, is_base = run_folder(folder)
        print_diagnostics(errors)
        failures = [outcome for outcome in outcomes if outcome.failures]
        for outcome in failures:
            echo(failure_text(outcome))
        failed = failed or bool(errors or failures)
        if errors:
            verdict = f"not run, because of {counted(len(errors), 'error')}"
        elif outcomes:
            verdict = tally(outcomes)
        else:
            verdict = "no scenarios: it is a base, with no map" if is_base else "no scenarios"
        echo(f"{visible(folder.as_posix())}: {verdict}")
    if failed:
        raise click.exceptions.Exit(1)
