"""What kind of file a list is in. That is told by its bytes, and not by its name."""

import re
from collections.abc import Collection
from pathlib import Path

from rulesdsl.common.errors import CannotRun
from rulesdsl.tools.authoring.importer.decoding import decoded
from rulesdsl.tools.authoring.importer.delimited import text_sheet
from rulesdsl.tools.authoring.importer.hints import Hints
from rulesdsl.tools.authoring.importer.json_lists import json_sheets
from rulesdsl.tools.authoring.importer.sheets import MOST_BYTES, Sheet
from rulesdsl.tools.authoring.importer.vocabulary import LISTS, ListVocabulary
from rulesdsl.tools.authoring.importer.workbooks import old_workbook, zipped_workbook

_OTHER_BINARY = {
    rb"%PDF-": "a PDF",
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP": "a picture",
    rb"SQLite format 3": "an SQLite database",
    rb"\x1f\x8b|7z\xbc\xaf|Rar!\x1a|\xfd7zXZ": "a compressed archive",
    rb"PAR1": "a Parquet file",
    rb"\{\\rtf": "an RTF document",
}
_OTHER_TEXT = {
    r"\A\s*<(?i:!doctype html|html|table)": "a web page (HTML)",
    r"\A\s*<[?!]?[\w-][^\n]*>\s*(<|$)": "XML",
    r"^\s*(strict )?(di)?graph\b[^\n,;]*\{": "a Graphviz graph",
    r"\A\s*graph\s*\[": "a GML graph",
    r"^\s*(?i:insert into|create table) \S+": "SQL",
    r"^(import [\w.{*]|from [\w.]+ import |package [\w.]+|#include|(export|const|var|let|public|def) .*[=({]"
    r"|[\w.]+ = [\[{(])": "a program's source code",
    r"^\s*- +\{?[\w-]+: |^[\w-]+:\s*\n(\s*- | +[^\n:]+:)": "YAML",
    r"^\[\[[\w.-]+\]\]\s*$": "TOML",
}
_JSON_START = re.compile(r'\s*+(\{\s*["}]|\[\s*["\[\]{]|\[\s*$|\{\s*$)', re.MULTILINE)


def read_sheets(path: Path, vocabulary: ListVocabulary, cities: Collection[str], hints: Hints) -> list[Sheet]:
    """The sheets that have any rows. `cities` are those known from other lists."""
    with path.open("rb") as file:
        data = file.read(MOST_BYTES + 1)
    if len(data) > MOST_BYTES:
        raise CannotRun(f"{path} is larger than {MOST_BYTES // 1_000_000} MB; save the list in a file of its own")
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        sheets = old_workbook(path, data)
    elif data.startswith(b"PK\x03\x04"):
        sheets = zipped_workbook(path, data)
    else:
        _refuse(path, [name for mark, name in _OTHER_BINARY.items() if re.match(mark, data, re.DOTALL)])
        text, encoding = decoded(path, data, hints.encoding([path.name, str(path), LISTS[vocabulary.noun]]))
        text = text.replace("\r\n", "\n").replace("\r", "\n").rstrip("\x1a")
        start = re.sub(r"\n\s*\n", "\n", text[:3000])
        uncommented = re.sub(r"^[ \t]*(//|```).*", "", text, flags=re.MULTILINE)
        if _JSON_START.match(uncommented):
            sheets = json_sheets(path, uncommented)
        else:
            _refuse(path, [name for mark, name in _OTHER_TEXT.items() if re.search(mark, start, re.MULTILINE)])
            sheets = [text_sheet(path, text, encoding, vocabulary, cities)]
    if not any(sheet.rows for sheet in sheets):
        raise CannotRun(f"{path} is empty")
    return [sheet for sheet in sheets if sheet.rows]


def _refuse(path: Path, formats: list[str]) -> None:
    if formats:
        raise CannotRun(
            f"{path} is {formats[0]}, which import does not read; put the list in a spreadsheet, and save it as CSV"
        )
