"""The colors of a list of routes. They are read all together, since K for black is what makes B blue."""

import re

from rulesdsl.common.diagnostics.suggest import nearest
from rulesdsl.common.text import listed
from rulesdsl.compiler.model.board import GRAY
from rulesdsl.compiler.model.names import quoted
from rulesdsl.tools.authoring.importer import words
from rulesdsl.tools.authoring.importer.hints import answer
from rulesdsl.tools.authoring.importer.sheets import Row
from rulesdsl.tools.authoring.importer.table import SheetTable
from rulesdsl.tools.authoring.importer.words import key

_LONGEST_SHORT_FORM = 3


def read_colors(table: SheetTable) -> dict[Row, list[str]]:
    """For each row, the color of each lane that it names; at least one."""
    written = {row: _written(table, row) for row in table.rows}
    if not all(written.values()) and (told := table.hints.empty("color")):
        written = {row: texts or [told] for row, texts in written.items()}
    empty = [row.number for row, texts in written.items() if not texts]
    rows: dict[str, list[Row]] = {}
    for row, texts in written.items():
        for text in texts:
            rows.setdefault(text, []).append(row)
    meanings = _meanings(table, rows)
    if not rows:
        table.report.note("there are no colors, so every route is gray")
    elif empty and GRAY in meanings.values():
        message = "the color is empty, though other rows spell out gray"
        table.report.ask(message, [answer("empty", "color", GRAY)], *empty, otherwise="fill it in")
    elif empty:
        table.report.note("read an empty color as gray", *empty)
    if renamed := sorted(f"{quoted(text)} as {color}" for text, color in meanings.items() if key(text) != key(color)):
        table.report.note(f"read {', '.join(renamed)}")
    return {row: [meanings.get(text, GRAY) for text in texts] or [GRAY] for row, texts in written.items()}


def _written(table: SheetTable, row: Row) -> list[str]:
    names, texts = table.vocabulary.colors, list[str]()
    for column in table.having("color"):
        text = row.cell(column.place)
        # As a second color, "none" or a dash means no second lane, unless the row is marked as having one.
        if not text or (texts and key(text) in words.NO and not (key(text) in names and (table.lanes(row) or 1) > 1)):
            continue
        parts = [part for part in re.split(r"\s*[/,;&+|]\s*| and ", text) if part]
        if len(parts) == 1 and all(key(part) in names for part in re.split("[ -]", text)):
            parts = re.split("[ -]", text)
        is_one = key(text) in names or key(text) == "na" or table.hints.value(text, names) or not parts
        texts += [text] if is_one else parts
    return texts


def _meanings(table: SheetTable, rows: dict[str, list[Row]]) -> dict[str, str]:
    names = table.vocabulary.colors
    meanings: dict[str, str] = {}
    for text in rows:
        word = table.hints.value(text, names) or key(text)
        word = word if word in names else words.SHORT_COLORS.get(word, word)
        if word in names:
            meanings[text] = names[word]
    # A letter can't be a color that the list has another letter for. One that it spells out proves less: a single
    # "green" among letters doesn't make every G gray.
    taken = {color for text, color in meanings.items() if len(key(text)) <= _LONGEST_SHORT_FORM}
    spelt = set(meanings.values()) - taken
    for text in [text for text in rows if text not in meanings]:
        starting = _starting_with(key(text), names)
        left = [color for color in starting if color not in taken]
        if spelt.intersection(left) == {GRAY} and len(left) > 1:  # lists of letters often spell out gray alone
            left.remove(GRAY)
        has_twin = any(other != text and key(other) == key(text) for other in rows)  # b and B may be two colors
        if len(left) == 1 and not (has_twin and len(starting) > 1):
            meanings[text] = left[0]
        elif len(starting) == 1 and not any(len(other) == 1 for other in meanings if meanings[other] == starting[0]):
            meanings[text] = starting[0]
        else:
            _ask(table, text, starting if left else [], rows[text], set(meanings.values()))
    return meanings


def _starting_with(start: str, names: dict[str, str]) -> list[str]:
    if len(start) > _LONGEST_SHORT_FORM:
        return []
    spelt = [*((key(color), color) for color in names.values()), *((w, names.get(w)) for w in ("grey", "pink"))]
    return sorted({color for word, color in spelt if color and word.startswith(start)})


def _ask(table: SheetTable, text: str, choices: list[str], rows: list[Row], used: set[str]) -> None:
    """A word that is near no color may be the list's own name for one that it doesn't otherwise use."""
    colors = [*table.vocabulary.settings.colors, GRAY]
    if choices:
        answers = [answer("value", text, color) for color in choices]
        table.report.ask(f"{quoted(text)} could be {listed(choices, 'or')}", answers, *(row.number for row in rows))
        return
    near = nearest(text, colors)
    likely = [near] if near else [color for color in colors if color not in used] or colors
    for row in rows:
        table.unreadable(
            row,
            text,
            f"a color that the base has ({', '.join(colors)})",
            "mend the cell, or choose another base with --extends",
            [answer("value", text, color) for color in likely],
        )
