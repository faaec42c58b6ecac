"""PDFs, by Typst. Its sources are the two fixed templates; content goes in as JSON and as SVG files."""

import json
from collections.abc import Mapping, Sequence
from importlib.resources import files
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import assert_never

import typst

from rulesdsl.common.errors import CannotRun
from rulesdsl.common.text import one_line
from rulesdsl.compiler.emit.prose.blocks import Emphasis, Headline, ItemList, Passage, Runs, TextBlock, TextTable
from rulesdsl.tools.printing.artwork import Artwork
from rulesdsl.tools.printing.overprint import lift_text

_TIME = 0  # fixed, so that one game always gives the same bytes


def pages_pdf(art: Artwork, pages: Sequence[str], size: tuple[float, float], linked: Mapping[str, bytes]) -> bytes:
    """`pages` are SVG documents of one size, and `linked` the files that they name."""
    beside, sheets = dict(linked), []
    for place, page in enumerate(pages):
        picture, lines = lift_text(page, size) if len(art.type.families) > 1 else (page, [])
        beside[f"{place}.svg"] = picture.encode()
        sheets.append({"file": f"{place}.svg", "lines": lines})
    return _compile(art, "pages.typ", size, {"sheets": sheets}, beside)


def text_pdf(art: Artwork, blocks: Sequence[TextBlock], size: tuple[float, float]) -> bytes:
    parts = [_as_json(art, block) for block in blocks if not isinstance(block, ItemList) or block.items]
    return _compile(art, "rules.typ", size, {"blocks": parts}, {})


def _as_json(art: Artwork, block: TextBlock) -> dict[str, object]:
    def checked(words: str) -> str:
        art.type.width(words, 1, bold=False)  # finds a font for each letter
        return " " * words.startswith(" ") + one_line(words, len(words)) + " " * words.endswith(" ")

    def runs(line: Runs) -> list[dict[str, object]]:
        return [
            {"text": checked(run if isinstance(run, str) else run.text), "stress": isinstance(run, Emphasis)}
            for run in line
        ]

    match block:
        case Headline(level, text):
            return {"is": "heading", "level": level, "text": checked(text)}
        case Passage(line):
            return {"is": "passage", "runs": runs(line)}
        case ItemList(items, numbered):
            return {"is": "list", "numbered": numbered, "items": list(map(runs, items))}
        case TextTable(rows):
            # A table too wide for a column is turned on its side.
            turned = list(zip(*rows, strict=True)) if len(rows[0]) > 10 else rows
            return {"is": "table", "rows": [list(map(checked, row)) for row in turned]}
        case _:
            assert_never(block)


def _compile(
    art: Artwork, template: str, size: tuple[float, float], job: Mapping[str, object], beside: Mapping[str, bytes]
) -> bytes:
    inputs = {
        "job": json.dumps(
            {"title": art.stamp, "families": art.type.families, "width": size[0], "height": size[1], **job}
        )
    }
    with TemporaryDirectory(prefix="rulesdsl-") as folder:
        for name, content in {**beside, template: files(__package__).joinpath(template).read_bytes()}.items():
            Path(folder, name).write_bytes(content)
        source = str(Path(folder, template))
        try:
            pdf = typst.compile(source, root=folder, font_paths=art.type.fonts, sys_inputs=inputs, timestamp=_TIME)
        except typst.TypstError as error:
            raise CannotRun(f"Typst could not make the pages: {error.message}") from None
    assert isinstance(pdf, bytes)
    return pdf
