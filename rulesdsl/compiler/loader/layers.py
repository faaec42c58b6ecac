"""A game's folder and those that it extends."""

import os
from pathlib import Path
from typing import NamedTuple

from rulesdsl.common.diagnostics.rules import Diagnostic, Rule
from rulesdsl.common.diagnostics.spans import Source, Span
from rulesdsl.common.diagnostics.suggest import did_you_mean
from rulesdsl.compiler.loader.bundled import bundled_games
from rulesdsl.compiler.loader.documents import LATER_FORMAT, Document, read_document, unread
from rulesdsl.compiler.loader.files import game_files, is_game
from rulesdsl.compiler.loader.key_errors import MISSING_KEY
from rulesdsl.compiler.loader.limits import BASES, TOO_LARGE
from rulesdsl.compiler.loader.nodes import YamlNode
from rulesdsl.compiler.model.names import quoted

_GAME = "format: 1\nname: Example\nextends: {}\n"
UNKNOWN_BASE = Rule(
    "unknown-base",
    "error",
    "`extends` names no game.",
    "A base is a folder beside this one, a game that comes with rulesdsl, or a path to a game's folder.",
    "name a folder that has a game.yaml",
    bad={"game.yaml": _GAME.format("eruope")},
    good={"game.yaml": _GAME.format("europe")},
)
EXTENDS_CYCLE = Rule(
    "extends-cycle",
    "error",
    "A game extends itself, directly or through others.",
    "Each game is its base with changes, so the line of bases must end somewhere.",
    "make one of them extend another game, or none",
    bad={"game.yaml": _GAME.format("./")},
    good={"game.yaml": _GAME.format("usa")},
)

Layer = dict[str, Document]  # one folder's files, by kind


class Lineage(NamedTuple):
    layers: list[Layer]  # the furthest base first, the game itself last
    complete: bool  # False if a game.yaml, or the base that it names, could not be read


def read_lineage(folder: Path, found: list[Diagnostic]) -> Lineage:
    layers: list[Layer] = []
    seen: list[Path] = []
    links: list[YamlNode] = []
    while True:
        seen.append(folder.resolve())
        layers.insert(0, _read_layer(folder, found))
        settings = layers[0]["game"].root
        extends = settings.get("extends")
        if extends is None:
            # An unknown key may have been meant to name a base, unless the game has what a base would give it.
            doubtful = settings.broken or settings.has("extends") or (settings.unplaced and not settings.has("colors"))
            return Lineage(layers, not doubtful)
        links.append(extends)
        base = _find_base(folder, extends, found)
        if base is None:
            return Lineage(layers, False)
        if base.resolve() in seen:
            first = seen.index(base.resolve())
            circle = " → ".join(each.name for each in [*seen[first:], seen[first]])
            found.append(EXTENDS_CYCLE.at(links[first].span, f"this game extends itself: {circle}"))
            return Lineage(layers, False)
        if len(layers) > BASES:
            found.append(TOO_LARGE.at(links[0].span, f"this game has more than {BASES} bases, one behind another"))
            return Lineage(layers, False)
        folder = base


def _read_layer(folder: Path, found: list[Diagnostic]) -> Layer:
    in_names: list[Diagnostic] = []
    files, misnamed = game_files(folder, in_names)
    layer = {kind: unread(Source(path, "")) for kind, path in misnamed.items() if kind != "scenarios"}
    if "game" in files:
        before = len(found)
        layer["game"] = read_document(files["game"], "game", found)
        if any(diagnostic.code == LATER_FORMAT.code for diagnostic in found[before:]):
            return {"game": layer["game"]}  # its other files are in that format too
    elif "game" not in layer:
        layer["game"] = unread(Source(folder / "game.yaml", ""))
        help = "add one with three lines, such as `format: 1`, `name: My Map` and `extends: classic`"
        span = Span(Source(next(iter(files.values()), folder / "game.yaml"), ""), 0, 0)
        found.append(MISSING_KEY.at(span, f"the folder {quoted(folder.name)} has no game.yaml", help))
    found += in_names
    for kind in ("decks", "tokens", "rules", "map", "tickets"):
        if kind in files:
            layer[kind] = read_document(files[kind], kind, found)
    return layer


def _find_base(folder: Path, extends: YamlNode, found: list[Diagnostic]) -> Path | None:
    name: str = extends.value.replace("\\", "/")
    if "/" in name or name in (".", ".."):
        path = Path(os.path.abspath(folder / name))
        path = path.parent if path.name.lower() in ("game.yaml", "game.yml") else path
        if is_game(path):
            return path
        help = "a path starts from this game's folder, and leads to a folder that has a game.yaml"
        found.append(UNKNOWN_BASE.at(extends.span, f"there is no game at {quoted(name)}", help))
        return None

    # Names are compared here, not by the file system, so that case counts on every machine.
    beside = sorted(folder.parent.iterdir()) if os.access(folder.parent, os.R_OK) else [folder.parent / name]
    siblings = {path.name: path for path in beside if path.name != folder.name}
    if name in siblings and is_game(siblings[name]):
        return siblings[name]
    bundled = bundled_games()
    if name in bundled or name == folder.name:
        return bundled.get(name, folder)
    known = [*bundled, *(other for other, path in siblings.items() if other not in bundled and is_game(path))]
    help = did_you_mean(name, known, "give a path, such as ../base")
    found.append(UNKNOWN_BASE.at(extends.span, f"no game named {quoted(name)} is beside this one or bundled", help))
    return None
