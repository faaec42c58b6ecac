"""One file, read and held to its schema."""

import re
from bisect import bisect_right
from pathlib import Path
from typing import NamedTuple

from rulesdsl.common.diagnostics.rules import Diagnostic, Rule
from rulesdsl.common.diagnostics.spans import Source, Span
from rulesdsl.compiler.loader.decoding import read_source
from rulesdsl.compiler.loader.limits import Unreadable
from rulesdsl.compiler.loader.nodes import YamlNode
from rulesdsl.compiler.loader.scalars import read_scalar
from rulesdsl.compiler.loader.schema_reader import Shaper
from rulesdsl.compiler.loader.schemas import ANYTHING, load_schema
from rulesdsl.compiler.loader.validation import validate
from rulesdsl.compiler.loader.yaml_tree import Raw, Tree, read_tree
from rulesdsl.compiler.model.game import Allowance

FORMAT = 1

EMPTY_FILE = Rule(
    "empty-file",
    "error",
    "A file has nothing in it.",
    "It could mean that the game has none of these things, that it inherits them, or that the file was never saved.",
    "fill it in, or delete it",
    bad={"rules.yaml": "# To do\n"},
    good={"rules.yaml": "remove: [longest]\n"},
)
LATER_FORMAT = Rule(
    "later-format",
    "error",
    "A game is written in a later format than this rulesdsl knows.",
    "Its keys and clauses may mean things that this version would misread.",
    f"upgrade rulesdsl; or, if the number is a slip, write format: {FORMAT}",
    bad={"game.yaml": "format: 2\nname: Example\nextends: usa\n"},
    good={"game.yaml": "format: 1\nname: Example\nextends: usa\n"},
)

_ALLOW = re.compile(r"(?<!\S)#[^\S\n]*allow[^\S\n]*:[^\S\n]*([\w-]+(?:[^\S\n]*,[^\S\n]*[\w-]+)*)", re.IGNORECASE)
_CODE = re.compile(r"[\w-]+")


class Document(NamedTuple):
    source: Source
    root: YamlNode  # broken if nothing could be read
    allowances: tuple[Allowance, ...] = ()  # from its comments


def read_document(path: Path, schema_name: str, found: list[Diagnostic]) -> Document:
    """Reads a file as `schemas/<schema_name>.schema.json` describes it, and adds its mistakes to `found`."""
    source = None
    try:
        source = read_source(path.absolute())
        tree = read_tree(source, found)
        if tree.root is None or tree.root.items == []:
            has = "has only comments" if "#" in source.text else "is empty"
            raise Unreadable(EMPTY_FILE.at(Span(source, 0, 0), f"{path.name} {has}"))
        if schema_name == "game":
            _refuse_later_format(source, tree.root)
        schema = load_schema(schema_name)
        shaper = Shaper(source, tree, found)
        root, data = shaper.shape(tree.root, schema)
        for diagnostic in validate(root, data, schema):
            shaper.report(diagnostic)
    except Unreadable as error:
        found += error.diagnostics
        return unread(source or error.diagnostics[0].span.source)
    return Document(source, root, _allowances(source, tree))


def unread(source: Source) -> Document:
    """Stands for a file whose failure has been reported."""
    root = YamlNode(source, 0, len(source.text), None, ANYTHING)
    root.broken, root.whole = True, False
    return Document(source, root)


def _refuse_later_format(source: Source, root: Raw) -> None:
    for key, value in zip(root.items[::2], root.items[1::2], strict=True) if root.style == "{" else ():
        number = read_scalar(value.text, True, ["integer"]) if key.text.lower() == "format" else None
        if type(number) is int and number > FORMAT:
            message = f"this game is in format {number}, and this rulesdsl reads format {FORMAT}"
            raise Unreadable(LATER_FORMAT.at(Span(source, value.start, value.end), message))


def _allowances(source: Source, tree: Tree) -> tuple[Allowance, ...]:
    """A comment covers its own line; alone on a line, it covers the next that is neither blank nor a comment."""
    allowances = []
    starts = [start for start, _ in tree.literals]
    last_line = covered = 0
    for comment in _ALLOW.finditer(source.text):
        literal = bisect_right(starts, comment.start()) - 1
        if literal >= 0 and comment.start() < tree.literals[literal][1]:
            continue
        last_line = last_line or source.position(len(source.text))[0]
        line = source.position(comment.start())[0]
        if line > covered:
            covered = line
            while covered < last_line and source.line_text(covered).lstrip()[:1] in ("", "#"):
                covered += 1
        for code in _CODE.finditer(source.text, *comment.span(1)):
            allowances.append(Allowance(code[0].lower(), Span(source, *code.span()), covered))
    return tuple(allowances)
