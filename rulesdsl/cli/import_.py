"""`rulesdsl import`."""

import sys
from pathlib import Path

import click

from rulesdsl.cli.reporting import echo, print_diagnostics
from rulesdsl.common.diagnostics.ordering import in_file_order
from rulesdsl.common.diagnostics.text import summary
from rulesdsl.common.errors import CannotRun
from rulesdsl.common.files import shell_word
from rulesdsl.common.text import listed
from rulesdsl.compiler.pipeline import lint_game
from rulesdsl.tools.authoring.base_game import find_base
from rulesdsl.tools.authoring.importer.game import ImportedGame, import_game
from rulesdsl.tools.authoring.importer.hints import BLANKS, Answer, Hint, typed
from rulesdsl.tools.authoring.importer.report import ImportQuestion
from rulesdsl.tools.authoring.new_folder import check_free, title_of, write_game
from rulesdsl.tools.build.packages import name_errors

_DEFAULT_BASE = "classic"


@click.command("import")
@click.argument("folder", metavar="DIR", type=click.Path(path_type=Path))
@click.option("--routes", metavar="FILE", required=True, multiple=True, help="The list of routes.")
@click.option("--tickets", metavar="FILE", multiple=True, help="A list of tickets, tours or both. May be repeated.")
@click.option("--cities", metavar="FILE", multiple=True, help="The list of cities; else those that the routes name.")
@click.option("--extends", metavar="NAME", default=_DEFAULT_BASE, show_default=True, help="The game whose rules apply.")
@click.option("--column", metavar="COLUMN=MEANING", multiple=True, help="What a column holds: routes:C=length.")
@click.option("--value", metavar="CELL=MEANING", multiple=True, help="What a color, kind or mark means: B=blue.")
@click.option("--empty", metavar="COLUMN=VALUE", multiple=True, help="What an empty cell means: color=gray.")
@click.option("--tag", metavar="LIST=TAG", multiple=True, help="A tag for every row of a list: long.csv=long.")
@click.option("--rows", metavar="LIST=READING", multiple=True, help="How rows go together: countries.csv=choices.")
@click.option("--encoding", metavar="[LIST=]NAME", multiple=True, help="The code page of text not in UTF-8: cp1250.")
@click.option("--flip-y", is_flag=True, help="The cities' y grows upwards, as on a graph.")
def command(folder: Path, extends: str, flip_y: bool, **given: tuple[str, ...]) -> None:
    """Make a game from spreadsheets, and lint it.

    Each FILE is CSV or like text, xlsx, ods, xls or JSON; FILE:SHEET names a sheet of a workbook. Where a reading is
    ambiguous, it asks at a terminal. Elsewhere nothing is written, and the message gives the options that settle it.
    """
    check_free(folder)
    options = {name: list(values) for name, values in given.items()} | {"extends": [extends]}
    imported = _settled(folder, options, flip_y)
    for reading in imported.readings:
        echo(reading + "\n")
    for problem in imported.problems:
        echo(problem + "\n", err=True)
    if imported.problems:
        raise CannotRun("nothing was written")
    write_game(folder, imported.documents)
    echo(f"Wrote {listed(document.name for document in imported.documents)} in {folder}.\n")
    for warning in imported.warnings:
        echo(warning + "\n")
    linted = lint_game(folder.resolve())
    for error in name_errors([linted.game] if linted.game else []):
        echo(f"warning: it can't be built under this name. {error}\n")
    diagnostics = [imported.traced(diagnostic, folder) for diagnostic in in_file_order(linted.diagnostics)]
    print_diagnostics(diagnostics, err=False)
    echo(summary(diagnostics, 1))
    if linted.has_errors:
        raise click.exceptions.Exit(1)


def _settled(folder: Path, options: dict[str, list[str]], flip_y: bool) -> ImportedGame:
    """At a terminal, asks one question at a time, since an answer may settle others. Answers are added to `options`."""
    base = find_base(options["extends"][0], folder)
    answered: list[ImportQuestion] = []
    try:
        while True:
            imported = import_game(title_of(folder), base, options, flip_y)
            question = next((each for each in imported.questions if each not in answered), None)
            if not (question and _is_at_terminal() and (chosen := _ask(question))):
                return imported
            answered.append(question)
            for hint in chosen:
                if hint.option == "extends":
                    base, options["extends"] = find_base(hint.text, folder), []
                options[hint.option].append(hint.text)
    finally:
        if answered:
            echo(f"To import with the same answers again:\n  {_command_line(folder, options, flip_y)}\n")


def _is_at_terminal() -> bool:
    return all(stream is not None and not stream.closed and stream.isatty() for stream in (sys.stdin, sys.stdout))


def _ask(question: ImportQuestion) -> Answer:
    """Empty if the designer would rather mend the list."""
    echo(question.text)
    for count, each in enumerate(question.answers, 1):
        echo(f"  {count}. {typed(each)}")
    echo(f"  0. stop{f', and {question.otherwise}' if question.otherwise else ''}")
    try:
        choice = click.prompt("Which", type=click.IntRange(0, len(question.answers)))
        chosen = tuple(map(_filled_in, question.answers[choice - 1])) if choice else ()
    except click.Abort:
        chosen = ()
    echo("")
    return chosen


def _filled_in(hint: Hint) -> Hint:
    if hint.meaning not in BLANKS:
        return hint
    return hint._replace(meaning=str(click.prompt(f"The {hint.meaning.lower()}", type=click.IntRange(0))))


def _command_line(folder: Path, options: dict[str, list[str]], flip_y: bool) -> str:
    hints = [Hint(name, "", text) for name, texts in options.items() for text in texts]
    shown = tuple(hint for hint in hints if hint != ("extends", "", _DEFAULT_BASE))
    return f"rulesdsl import {shell_word(folder)} {typed(shown)}{' --flip-y' * flip_y}"
