"""What an import tells the designer about one list: how it was read, what looks like a slip, and what stops it."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from rulesdsl.common.text import listed, plural, table_lines
from rulesdsl.tools.authoring.importer.hints import Answer, typed

_MOST_ROWS = 8
_MOST_PROBLEMS = 20


def rows_text(numbers: Iterable[int]) -> str:
    rows = [str(number) for number in sorted(set(numbers))]
    if len(rows) > _MOST_ROWS:
        rows[_MOST_ROWS - 1 :] = [f"{len(rows) - _MOST_ROWS + 1} more"]
    return f"{plural(len(rows), 'row')} {listed(rows)}"


class ImportQuestion(NamedTuple):
    text: str
    answers: Sequence[Answer]
    otherwise: str  # how to mend the list instead


class ImportReport:
    """The same thing said of several rows is said once."""

    def __init__(self, label: str, form: str) -> None:
        self.label = label
        self.form = form
        self.summary = ""
        self.columns: list[tuple[str, str]] = []  # each column, and how it was read
        self._notes: dict[str, list[int]] = {}
        self._warnings: dict[tuple[str, str], list[int]] = {}
        self._problems: dict[tuple[str, str], list[int]] = {}
        self._answers: dict[tuple[str, str], tuple[Sequence[Answer], str]] = {}

    @property
    def stopped(self) -> bool:
        return bool(self._problems)

    def note(self, text: str, *rows: int) -> None:
        self._notes.setdefault(text, []).extend(rows)

    def warn(self, message: str, help: str, *rows: int) -> None:
        self._warnings.setdefault((message, help), []).extend(rows)

    def stop(self, message: str, help: str, *rows: int) -> None:
        self._problems.setdefault((message, help), []).extend(rows)

    def ask(self, message: str, answers: Sequence[Answer], *rows: int, otherwise: str = "") -> None:
        """A stop that any one of the answers settles."""
        options = list(map(typed, answers))
        if len(options) > 2 or any(len(each) > 1 for each in answers[1:]):
            help = "".join(
                [
                    "say one of these" + (f", or {otherwise}:" if otherwise else ":"),
                    *(f"\n      {each}" for each in options),
                ]
            )
        else:
            help = "; or ".join(filter(None, [otherwise, f"say {' or '.join(options)}" if options else ""]))
        self.stop(message, help, *rows)
        if answers:
            self._answers[message, help] = answers, otherwise

    def questions(self) -> list[ImportQuestion]:
        return [
            ImportQuestion(f"{self.place(*self._problems[problem])}: {problem[0]}", answers, otherwise)
            for problem, (answers, otherwise) in self._answers.items()
        ]

    def place(self, *rows: int) -> str:
        return f"{self.label} {rows_text(rows)}" if rows else self.label

    def reading(self) -> str:
        lines = [f"{self.label}: {self.summary + '; ' if self.summary and not self.stopped else ''}{self.form}"]
        lines += table_lines(self.columns, left=2, indent="  ")
        lines += [f"  {text} ({rows_text(rows)})" if rows else f"  {text}" for text, rows in self._notes.items()]
        return "\n".join(lines)

    def warnings(self) -> list[str]:
        return self._messages("warning", self._warnings)

    def problems(self) -> list[str]:
        found = self._messages("error", self._problems)
        if len(found) > _MOST_PROBLEMS:
            found[_MOST_PROBLEMS:] = [f"error: {self.label}: {len(found) - _MOST_PROBLEMS} more, not shown"]
        return found

    def _messages(self, severity: str, found: dict[tuple[str, str], list[int]]) -> list[str]:
        return [
            f"{severity}: {self.place(*rows)}: {message}\n  = help: {help}" for (message, help), rows in found.items()
        ]
