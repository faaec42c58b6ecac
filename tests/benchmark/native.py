"""How long `--native` takes to compile, and whole playtests against those of the last release."""

import io
import shutil
import subprocess
import tarfile
from contextlib import chdir

from tests.benchmark.commands import fresh, rulesdsl, time_ratio
from tests.benchmark.engines import RELEASE
from tests.benchmark.measuring import interleaved
from tests.support.games import CONTENT, ROOT

PLAYTEST = ("playtest", "content/world", "--games", 1000, "--players", 4, "--jobs", 2)
MOST_ROUNDS = 3


def build_times(scratch, _rounds):
    game, out = shutil.copytree(CONTENT / "world", scratch / "edited" / "world"), fresh(scratch / "compiled")
    yield "`build --native`, world", "60 s", f"{rulesdsl('build', game, '--native', '--out', out).seconds:.0f} s"
    tickets = game / "tickets.yaml"
    before = tickets.read_text(encoding="utf-8")
    tickets.write_text(before.replace("points: 9", "points: 10", 1), encoding="utf-8")
    assert tickets.read_text(encoding="utf-8") != before
    again = rulesdsl("build", game, "--native", "--out", out)
    yield "`build --native`, after a change to a ticket", "20 s", f"{again.seconds:.0f} s"


def released_tree(scratch):
    folder = scratch / "released_tree"
    if not folder.exists():
        archive = subprocess.run(["git", "archive", RELEASE], cwd=ROOT, capture_output=True, check=True)
        with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as files:
            files.extractall(folder, filter="data")
    return folder


def within(tree, *arguments):
    """`python -m` prefers the package in the current folder to the one that is installed."""
    with chdir(tree):
        return rulesdsl(*arguments)


def pure_playtest(scratch, rounds):
    trees = ROOT, released_tree(scratch)
    results = interleaved(min(rounds, MOST_ROUNDS), *(lambda _, tree=tree: within(tree, *PLAYTEST) for tree in trees))
    yield f"`playtest`, 1,000 games of world, time over {RELEASE}'s", "1.25×", time_ratio(results)


def native_playtest(scratch, rounds):
    released = released_tree(scratch)
    ours, theirs = (("--native", "--out", fresh(scratch / name)) for name in ("our_engines", "their_engines"))
    within(ROOT, "build", "content/world", *ours)
    within(released, "build", "content/world", *theirs)
    first = within(ROOT, "playtest", "content/world", "--games", 1, *ours)
    yield "`playtest --native`, compiling the bots", "", f"{first.seconds:.0f} s"
    results = interleaved(
        min(rounds, MOST_ROUNDS),
        lambda _: within(ROOT, *PLAYTEST, *ours),
        lambda _: within(released, *PLAYTEST, *theirs),
        lambda _: within(released, *PLAYTEST),
    )
    what = f"`playtest --native`, 1,000 games of world, time over {RELEASE}'s"
    yield f"{what} with `--native`", "0.5×", time_ratio([(new, old) for new, old, _ in results])
    yield f"{what} without", "", time_ratio([(new, old) for new, _, old in results])
