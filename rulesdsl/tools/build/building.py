"""Builds games into an output folder, or checks that they were, and says what happened."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from rulesdsl.common.errors import CannotRun
from rulesdsl.compiler.emit.diagrams.render import can_render
from rulesdsl.compiler.model.game import Game
from rulesdsl.tools.build import external_packages, manifest
from rulesdsl.tools.build.changes import Fault, FileChange, Update, compare, packages_in
from rulesdsl.tools.build.packages import hides_standard_module, package_files, package_name
from rulesdsl.tools.build.writing import write

_NO_GRAPHVIZ = (
    "No pictures were made, since Graphviz was not found. Run `pip install pygraphviz`, or install Graphviz from "
    "graphviz.org, and build again. The .dot files are complete: `dot -Tsvg map.dot -o map.svg` renders one anywhere."
)


class Built(NamedTuple):
    packages: list[Path]
    lines: list[str]
    warnings: list[str]


def build(games: Sequence[Game], out: Path, content: Path, prune: bool, drafts: Sequence[Path] = ()) -> Built:
    """`games` all have boards. With `prune`, the packages of games that have left `content` are removed.

    The games in the folders of `drafts` have errors, and get only their pictures.
    """
    updates, lacking, spared = _plan(games, out, content, prune, render=True, drafts=drafts)
    blocked = [_say(update, change) for update in updates for change in update.changes if change.fault is Fault.FOREIGN]
    if blocked:
        advice = "Nothing was written. Move or delete what is in the way, or choose another folder with --out."
        raise CannotRun("\n".join([*blocked, advice]))
    namesakes = external_packages.displaced(games, updates, content)
    saved = write(out, updates, external_packages.list_update(out, spared))

    warnings = [f"{path} was edited, and has been replaced. Your version is now {copy}" for path, copy in saved.items()]
    warnings += namesakes
    lines = []
    drawn = {out / package_name(game) for game in games if game.folder in drafts}
    for update in updates:
        done = (
            "Removed {}, whose game is gone"
            if not update.after
            else "Drew {}, as a draft: it has no engine until its errors are mended"
            if update.package in drawn
            else "Built {}"
            if update.changes
            else "{} is up to date"
        )
        lines.append(done.format(update.package))
        released = [change for change in update.changes if change.fault is Fault.RELEASED]
        warnings += [f"{_say(update, change)}, so it was left alone" for change in released]
        if update.after and hides_standard_module(name := update.package.name):
            warnings.append(
                f'Python has a module "{name}" of its own, so `import {name}` is ambiguous. Rename the folder.'
            )
    packages = [update.package for update in updates if update.after and update.package not in drawn]
    return Built(packages, lines, [*warnings, _NO_GRAPHVIZ] if lacking else warnings)


def check(games: Sequence[Game], out: Path, content: Path, prune: bool) -> list[str]:
    """What `build` would have to mend."""
    updates, _, _ = _plan(games, out, content, prune, render=False)
    faults = []
    for update in updates:
        files = [change for change in update.changes if change.name != manifest.NAME]
        if not update.after:
            faults.append(f"{update.package} belongs to a game that is gone")
        elif not update.package.exists():
            faults.append(f"{update.package} is missing")
        else:
            faults += [_say(update, change) for change in files or update.changes]
    return faults


def _plan(
    games: Sequence[Game], out: Path, content: Path, prune: bool, render: bool, drafts: Sequence[Path] = ()
) -> tuple[list[Update], bool, set[str]]:
    """The updates, whether any picture is lacking for want of Graphviz, and the packages from outside `content`."""
    if out.exists() and not out.is_dir():
        raise CannotRun(f"{out} is a file, not a folder. Choose another folder with --out.")
    updates, lacking = [], False
    for game in games:
        package = out / package_name(game)
        files = package_files(game, package, render, game.folder in drafts)
        if None in files.values() and (render or not can_render()):
            lacking = True
            files = {name: data for name, data in files.items() if data is not None}
        updates.append(compare(package, files))
    by_folder = {game.folder: each for game, each in zip(games, updates, strict=True)}
    spared = external_packages.names_after(out, by_folder, content, whole=prune)
    if prune:
        wanted = [update.package for update in updates if update.package.exists()]
        gone = [package for package in packages_in(out) if not any(package.samefile(each) for each in wanted)]
        updates += [compare(package, {}) for package in gone if package.name not in spared]
    return updates, lacking, spared


def _say(update: Update, change: FileChange) -> str:
    return f"{update.package / change.name} {change.fault.value}"
