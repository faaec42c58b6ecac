"""The tokens that a city or route holds at set-up, and those printed on it."""

import re

from rulesdsl.common.diagnostics.suggest import nearest
from rulesdsl.common.text import listed
from rulesdsl.compiler.model.names import quoted
from rulesdsl.tools.authoring.importer import numerals, words
from rulesdsl.tools.authoring.importer.columns import Column
from rulesdsl.tools.authoring.importer.hints import answer
from rulesdsl.tools.authoring.importer.sheets import Row
from rulesdsl.tools.authoring.importer.table import SheetTable
from rulesdsl.tools.authoring.importer.words import key


def held_tokens(table: SheetTable, row: Row) -> tuple[tuple[str, int], ...]:
    """From columns headed by a token that hold numbers, or yes for one."""
    held = []
    for column in filter(_counts, table.having("token")):
        text = row.cell(column.place)
        count = table.whole_of(row, text, column.meaning.name) if numerals.number(text) else table.flag(row, column)
        held += [(column.meaning.name, int(count))] if count else []
    return tuple(held)


def shown_tokens(table: SheetTable, row: Row) -> tuple[str, ...]:
    """From a column "shows", or one headed by a kind of token that names its sorts."""
    shown = []
    for column in table.having("shows") + [each for each in table.having("token") if not _counts(each)]:
        names = table.vocabulary.token_sorts(column.meaning.name)
        text = row.cell(column.place)
        for part in re.split(r"\s*[,;/+|]\s*", text) if key(text) not in words.NO else []:
            is_one = key(part) in names or table.hints.value(part, names)
            shown += [_sort(table, row, column, word, names) for word in ([part] if is_one else part.split()) if word]
    return tuple(dict.fromkeys(shown))


def _counts(column: Column) -> bool:
    return column.is_figures or column.is_flags


def _initials(name: str) -> str:
    return "".join(part[0] for part in words.parts(name))


def _sort(table: SheetTable, row: Row, column: Column, text: str, names: dict[str, str]) -> str:
    word = table.hints.value(text, names) or key(text)
    if word in names:
        return names[word]
    sorts = list(dict.fromkeys(names.values()))
    initialled = [sort for sort in sorts if len(word) > 1 and _initials(sort) == word]
    if len(initialled) == 1:
        table.report.note(f"read {quoted(text)} as {initialled[0]}")
        return initialled[0]
    written = {key(part) for cell in set(column.cells) for part in re.findall(r"\w+", cell)}
    left = [sort for sort in sorts if written.isdisjoint((key(sort), _initials(sort)))]
    shortened = [sort for sort in left if re.match(".*".join(map(re.escape, word[:6])), key(sort))]
    likely = shortened or [sort for sort in left if key(sort)[0] == word[0] or sort == nearest(text, sorts)]
    table.report.ask(
        f"{quoted(text)} is not a token that the base has ({listed(sorts[:20])}), in {column}",
        [answer("value", text, sort) for sort in likely or sorts[:20]],
        row.number,
        otherwise="mend the cell",
    )
    return text
