"""Speed and memory, as ratios taken in one run: `python -m tests.benchmark`. See docs/speed.md."""

import os
import platform
import tempfile
from pathlib import Path

import click

from tests.benchmark import bots, commands, engines, growth, layouts, native, recipes, searches, soak
from tests.benchmark.fuzz.running import every_fuzzer

PARTS = {
    "engines": engines.pure_python,
    "release": engines.against_release,
    "recipes": recipes.against_their_bases,
    "native": engines.native,
    "copy": engines.copying,
    "searches": searches.densest_networks,
    "lint": commands.lint,
    "growth": growth.every_command,
    "build": commands.build,
    "duel": bots.duel,
    "bot-speed": bots.speed,
    "bot-targets": bots.targets,
    "playtest": native.pure_playtest,
    "native-playtest": native.native_playtest,
    "native-build": native.build_times,
    "layouts": layouts.every_board,
    "soak": soak.short_soak,
    "fuzz": every_fuzzer,
}


@click.command()
@click.argument("parts", nargs=-1, type=click.Choice(list(PARTS)))
@click.option("--rounds", default=7, show_default=True, help="Each figure is the median of so many.")
def main(parts, rounds):
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # each timed command would compile the package anew
    print(f"{platform.python_implementation()} {platform.python_version()} on {platform.machine()}\n")
    print("| What | Target | Measured |\n|---|---|---|")
    with tempfile.TemporaryDirectory() as scratch:
        for part in parts or PARTS:
            for row in PARTS[part](Path(scratch), rounds):
                print(f"| {' | '.join(row)} |", flush=True)


main()
