"""layout.yaml: the designer's wishes, which are never rewritten, and the last layout under `found`, which is."""

import os

import yaml

from rulesdsl.common.diagnostics.rules import Diagnostic
from rulesdsl.common.diagnostics.spans import Span
from rulesdsl.common.errors import CannotRun
from rulesdsl.common.files import write_text
from rulesdsl.common.yaml_text import flow
from rulesdsl.compiler.loader.bundled import content_dir
from rulesdsl.compiler.loader.documents import read_document
from rulesdsl.compiler.loader.files import LAYOUT_FILE
from rulesdsl.compiler.loader.nodes import YamlNode
from rulesdsl.compiler.model.game import Game
from rulesdsl.tools.printing.layout.result import BoardLayout

_FORMAT = 1
_MOST_ERRORS = 8
_PREFACE = """\
# Where things lie on the printed board, in millimetres from its top left corner.
# To overrule the layout, take the # off some of these lines, change them, and print again.
format: {format}

# size: [{width:g}, {height:g}]
# spaces:                 # the length and width of a space, by kind of piece
#   {kind}: [26, 9]
# pins:                   # cities that must lie exactly here
#   {city}: [{at.real:.0f}, {at.imag:.0f}]
# bends:                  # where a route's middle must lie; or give `bend: 0.2`, as in map.yaml
#   - {{from: {city}, to: {other}, through: [{middle.real:.0f}, {middle.imag:.0f}]}}

# `rulesdsl print` rewrites what follows, so that after an edit the rest of the board stays put.
# Delete it to have the whole board laid out afresh.
"""


def mistake(span: Span, message: str, advice: str) -> str:
    line, column = span.source.position(span.start)
    return f"{span.source.shown_path}:{line}:{column}: {message}" + (f"\n  {advice}" if advice else "")


def read_layout_file(game: Game, with_found: bool = True) -> YamlNode | None:
    """None if the game has none. Without `with_found`, mistakes under `found` are let pass."""
    path, errors = game.folder / LAYOUT_FILE, list[Diagnostic]()
    if not path.exists():
        return None
    if not path.is_file():
        raise CannotRun(f"{path} is not a file: move it out of the way")
    try:
        root = read_document(path, "layout", errors).root
    except OSError as error:
        raise CannotRun(f"can't read {path}: {error.strerror}") from None
    if (version := root.get("format")) and version.value > _FORMAT:
        message = f"this layout is in format {version.value}, and this rulesdsl reads format {_FORMAT}"
        raise CannotRun(mistake(version.span, message, "upgrade rulesdsl, or delete the file"))
    found = root.entries(broken=True).get("found")
    lines = []
    for slip in (each for each in errors if each.severity == "error"):
        if found is None or not found.key_start <= slip.span.start <= found.end:
            lines.append(mistake(slip.span, slip.message, slip.help))
        elif with_found:
            lines.append(mistake(slip.span, slip.message, "undo the edit, or delete `found` to lay out afresh"))
    if lines:
        raise CannotRun("\n".join(lines[:_MOST_ERRORS]))
    return root


def keep_layout(game: Game, layout: BoardLayout) -> str:
    """Writes layout.yaml if it can. The result is a sentence for the designer, or empty if nothing changed."""
    path = game.folder / LAYOUT_FILE
    if game.folder.resolve().parent == content_dir() and not path.exists():
        return "The layout is not kept, since this game comes with rulesdsl. To adjust it, print a copy of its folder."
    try:
        root = read_layout_file(game, with_found=False)
        old = root.source.text if root else _preface(game, layout)
        if found := root and root.entries(broken=True).get("found"):
            new = f"{old[: found.key_start]}found: {layout.record}" + (old[found.end :] or "\n")
        else:
            new = f"{old.rstrip()}\nfound: {layout.record}\n"
        if new == old:
            return ""
        yaml.compose(new, getattr(yaml, "CSafeLoader", yaml.SafeLoader))
        if path.exists() and not os.access(path, os.W_OK):
            raise CannotRun(f"{path} is read-only")
        write_text(path, new)
    except CannotRun as error:
        return f"The layout is not kept: {error}"
    except yaml.YAMLError:
        return f"The layout is not kept, since it can't be added to {path}: start each of its settings on a new line."
    return f"The layout is kept in {game.folder.name}/{path.name}, where you can pin a city or a bend."


def _preface(game: Game, layout: BoardLayout) -> str:
    """Its examples are of this board, and change next to nothing if they are taken as they are."""
    lane = next((lane for lane in layout.lanes if len(lane.paths) == 1), layout.lanes[0])
    route, spaces = game.routes[lane.route], lane.spaces
    city, other = (flow(game.cities[city].name) for city in route.cities)
    return _PREFACE.format(
        format=_FORMAT,
        width=layout.width,
        height=layout.height,
        kind=flow(route.kind),
        city=city,
        other=other,
        at=layout.cities[route.cities[0]].center,
        middle=(spaces[(len(spaces) - 1) // 2].center + spaces[len(spaces) // 2].center) / 2,
    )
