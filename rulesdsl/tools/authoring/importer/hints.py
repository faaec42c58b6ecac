"""The options that settle a reading, such as --column and --value."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from rulesdsl.common.errors import CannotRun
from rulesdsl.common.files import shell_word
from rulesdsl.compiler.model.names import tidy
from rulesdsl.tools.authoring.importer.words import key

FORMS = {
    "column": "routes:C=length",
    "value": "B=blue",
    "empty": "color=gray",
    "tag": "long.csv=long",
    "rows": "countries.csv=choices",
    "encoding": "routes.csv=cp1250",
}
BLANKS = ("NUMBER",)  # stands in a hint for what only the designer can know


class Hint(NamedTuple):
    option: str
    subject: str  # empty for an option that takes a bare value
    meaning: str

    @property
    def text(self) -> str:
        return f"{self.subject}={self.meaning}" if self.subject else self.meaning

    def __str__(self) -> str:
        return f"--{self.option} {shell_word(self.text)}"


Answer = tuple[Hint, ...]  # options that are given together


def answer(option: str, subject: str, meaning: str) -> Answer:
    return (Hint(option, subject, meaning),)


def typed(hints: Answer) -> str:
    return " ".join(map(str, hints))


class Unsettled(Exception):
    """A question that must be answered before a file has any rows."""

    def __init__(self, message: str, answers: Sequence[Answer], otherwise: str = "") -> None:
        super().__init__(message)
        self.answers, self.otherwise = answers, otherwise


class Hints:
    """Remembers which were used, since one that matches nothing is a slip."""

    def __init__(self, given: Mapping[str, Sequence[str]]) -> None:
        self._hints = [_parsed(name, text) for name in FORMS for text in given.get(name, ())]
        self._used: set[Hint] = set()

    def names_heading(self, heading: str) -> bool:
        return len(heading) > 1 and any(
            key(heading) in (key(hint.subject), key(hint.subject.rpartition(":")[2])) for hint in self._of("column")
        )

    def column(self, scopes: Collection[str], names: Collection[str]) -> Hint | None:
        """For the column with one of these names, in the list that has one of these."""
        return self._take(self._about("column", [*(f"{scope}:{name}" for scope in scopes for name in names), *names]))

    def value(self, text: str, fits: Collection[str]) -> str | None:
        """The key of what a cell means, if that is among the keys that its column can hold."""
        fitting = [hint for hint in self._about("value", [text]) if key(hint.meaning) in fits]
        hint = self._take([hint for hint in fitting if hint.subject == text] or fitting)
        return key(hint.meaning) if hint else None

    def empty(self, name: str) -> str:
        hint = self._take([hint for hint in self._of("empty") if key(hint.subject) == key(name)])
        return hint.meaning if hint and hint.meaning not in BLANKS else ""

    def tags(self, scopes: Collection[str]) -> list[Hint]:
        self._used.update(found := self._about("tag", scopes))
        return found

    def rows(self, scopes: Collection[str], fits: Collection[str]) -> str:
        hint = self._take([hint for hint in self._about("rows", scopes) if key(hint.meaning) in fits])
        return key(hint.meaning) if hint else ""

    def encoding(self, scopes: Collection[str]) -> Hint | None:
        """One that names the file wins over one for every file."""
        for_all = self._take(self._about("encoding", [""]))
        return self._take(self._about("encoding", scopes)) or for_all

    def unused(self) -> list[Hint]:
        return [hint for hint in self._hints if hint not in self._used]

    def _of(self, option: str) -> list[Hint]:
        return [hint for hint in self._hints if hint.option == option]

    def _about(self, option: str, subjects: Collection[str]) -> list[Hint]:
        wanted = {tidy(subject).casefold() for subject in subjects}
        return [hint for hint in self._of(option) if hint.subject.casefold() in wanted]

    def _take(self, hints: list[Hint]) -> Hint | None:
        if len({key(hint.meaning) for hint in hints}) > 1:
            raise CannotRun(f"{hints[0]} and {hints[-1]} disagree; keep one of them")
        self._used.update(hints)
        return hints[0] if hints else None


def _parsed(name: str, text: str) -> Hint:
    subject, _, meaning = map(tidy, text.rpartition("="))
    if not meaning or not (subject or name == "encoding"):
        raise CannotRun(f'--{name} "{text}" needs something on each side of "=", as in --{name} {FORMS[name]}')
    return Hint(name, subject, meaning)
