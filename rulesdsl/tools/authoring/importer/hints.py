"""The options that settle a reading: --column, --value and --empty."""

import re
from collections.abc import Collection, Sequence
from typing import NamedTuple

from rulesdsl.common.errors import CannotRun
from rulesdsl.compiler.model.names import tidy
from rulesdsl.tools.authoring.importer.words import key

_FORMS = {"column": "routes:C=length", "value": "B=blue", "empty": "color=gray"}


class Hint(NamedTuple):
    option: str
    subject: str
    meaning: str

    def __str__(self) -> str:
        return option(self.option, self.subject, self.meaning)


def option(name: str, subject: str, meaning: str) -> str:
    """As it would be typed."""
    text = f"{subject}={meaning}"
    return f"--{name} {text}" if re.fullmatch(r"[\w:=.-]+", text) else f'--{name} "{text}"'


class Hints:
    """Remembers which were used, since one that matches nothing is a slip."""

    def __init__(self, columns: Sequence[str] = (), values: Sequence[str] = (), empties: Sequence[str] = ()) -> None:
        given = {"column": columns, "value": values, "empty": empties}
        self._hints = [_parsed(name, text) for name, texts in given.items() for text in texts]
        self._used: set[Hint] = set()

    def names_heading(self, heading: str) -> bool:
        return len(heading) > 1 and any(
            hint.option == "column" and key(heading) in (key(hint.subject), key(hint.subject.rpartition(":")[2]))
            for hint in self._hints
        )

    def column(self, scopes: Collection[str], names: Collection[str]) -> Hint | None:
        """For the column with one of these names, in the list that has one of these."""
        wanted = {f"{scope}:{name}".casefold() for scope in scopes for name in names}
        wanted |= {name.casefold() for name in names}
        return self._take(
            [hint for hint in self._hints if hint.option == "column" and hint.subject.casefold() in wanted]
        )

    def value(self, text: str, fits: Collection[str]) -> str | None:
        """The key of what a cell means, if that is among the keys that its column can hold."""
        fitting = [hint for hint in self._hints if hint.option == "value" and key(hint.meaning) in fits]
        hint = self._take(
            [hint for hint in fitting if hint.subject == text]
            or [hint for hint in fitting if hint.subject.casefold() == text.casefold()]
        )
        return key(hint.meaning) if hint else None

    def empty(self, name: str) -> str:
        hint = self._take([hint for hint in self._hints if hint.option == "empty" and key(hint.subject) == key(name)])
        return hint.meaning if hint else ""

    def unused(self) -> list[Hint]:
        return [hint for hint in self._hints if hint not in self._used]

    def _take(self, hints: list[Hint]) -> Hint | None:
        if len({key(hint.meaning) for hint in hints}) > 1:
            raise CannotRun(f"{hints[0]} and {hints[-1]} disagree; keep one of them")
        self._used.update(hints)
        return hints[0] if hints else None


def _parsed(name: str, text: str) -> Hint:
    subject, _, meaning = map(tidy, text.rpartition("="))
    if not subject or not meaning:
        raise CannotRun(f'--{name} "{text}" needs something on each side of "=", as in --{name} {_FORMS[name]}')
    return Hint(name, subject, meaning)
