"""Blocks of text as Markdown."""

import re
from collections.abc import Iterable
from typing import assert_never

from rulesdsl.common.text import one_line
from rulesdsl.compiler.emit.prose.blocks import (
    Emphasis,
    FileLink,
    Headline,
    ItemList,
    Passage,
    Run,
    TextBlock,
    TextTable,
)

# What means something in the middle of a line, to CommonMark or GitHub; then what GitHub would make a link of.
_MARKUP = re.compile(r"[\\`*_\[\]|~$#@]|:(?=\S)|(?<=www)\.", re.IGNORECASE)
_OPENS_A_BLOCK = re.compile(r"^(\d*)([-+=]|(?<=\d)[.)])(?=[-=]*( |$))")


def markdown(blocks: Iterable[TextBlock]) -> str:
    return "\n\n".join(filter(None, map(_block, blocks))) + "\n"


def _block(block: TextBlock) -> str:
    match block:
        case Headline(level, text):
            return f"{'#' * level} {_escaped(text)}"
        case Passage(runs):
            return _line(runs)
        case ItemList(items, numbered):
            return "\n".join(f"{f'{place}.' if numbered else '-'} {_line(item)}" for place, item in enumerate(items, 1))
        case TextTable(rows):
            head, *body = (f"| {' | '.join(map(_escaped, row))} |" for row in rows)
            return "\n".join([head, "|---" * len(rows[0]) + "|", *body])
        case _:
            assert_never(block)


def _line(runs: Iterable[Run]) -> str:
    return _OPENS_A_BLOCK.sub(r"\1\\\2", "".join(map(_run, runs)).strip())


def _run(run: Run) -> str:
    match run:
        case Emphasis(text):
            return f"*{_escaped(text)}*"
        case FileLink(text, file):
            return f"[{_escaped(text)}]({file})"
        case str():
            return " " * run.startswith(" ") + _escaped(run) + " " * (run.endswith(" ") and not run.isspace())
        case _:
            assert_never(run)


def _escaped(words: str) -> str:
    """With nothing left that Markdown or HTML would act on."""
    escaped = _MARKUP.sub(r"\\\g<0>", one_line(words, len(words)))
    return re.sub(r"&(?! )", "&amp;", escaped).replace("<", "&lt;").replace(">", "&gt;")
