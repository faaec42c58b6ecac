"""Seeded bad input for the readers and the editor: `python -m tests.benchmark.fuzz`. See docs/speed.md."""

import sys
import tempfile
from collections import Counter
from contextlib import chdir
from pathlib import Path
from random import Random

import click

from tests.benchmark.faults import noting_faults, print_table
from tests.benchmark.fuzz import clauses, game_edits, imports, yaml_edits

COMMAND = "python -m tests.benchmark.fuzz"
MOST_SECONDS = 30  # for a case
# Each tries one case in an empty working folder, and yields a word for each outcome. With how many cases take 15 s.
FUZZERS = {
    "clauses": (clauses.try_sentences, 15),
    "yaml-edits": (yaml_edits.try_edits, 1500),
    "game-edits": (game_edits.try_edits, 100),
    "imports": (imports.try_import, 700),
}


def fuzz(name, seeds, scratch=None):
    """Counts the outcomes, and prints failures as they come. With `scratch`, the cases' files are kept there."""
    outcomes = Counter()
    for seed in seeds:
        faults = []
        with tempfile.TemporaryDirectory() as temporary:
            folder = Path(tempfile.mkdtemp(prefix=f"{name}-{seed}-", dir=scratch or temporary)).resolve()
            with chdir(folder), noting_faults(faults, f"{COMMAND} {name} --seed {seed} --cases 1", MOST_SECONDS):
                outcomes.update(FUZZERS[name][0](folder, Random(seed)))
        outcomes["failed"] += len(faults)
        for fault in faults:
            print(fault, flush=True)
    return outcomes


def described(outcomes):
    return ", ".join(f"{count:,} {outcome}" for outcome, count in outcomes.most_common())


def every_fuzzer(_scratch, rounds):
    """The benchmark's part."""
    for name, (_, cases) in FUZZERS.items():
        yield f"Fuzzing {name}", "no failure", described(fuzz(name, range(1, cases * rounds + 1)))


@click.command(help=__doc__)
@click.argument("names", nargs=-1, type=click.Choice(list(FUZZERS)))
@click.option("--cases", type=int, help="For each fuzzer.  [default: some 15 seconds' worth]")
@click.option("--seed", default=1, show_default=True, help="The first.")
@click.option("--keep", type=click.Path(exists=True, file_okay=False), help="A folder for the cases' files.")
def main(names, cases, seed, keep):
    results = {name: fuzz(name, range(seed, seed + (cases or FUZZERS[name][1])), keep) for name in names or FUZZERS}
    print_table(["Fuzzer", "Outcomes"], [[name, described(outcomes)] for name, outcomes in results.items()])
    sys.exit(any(outcomes["failed"] for outcomes in results.values()))
