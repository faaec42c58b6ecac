"""A rule's explanation, for the terminal and for the manual. Run this module to print docs/lint-rules.md."""

import sys
from collections.abc import Iterator, Mapping
from textwrap import fill, indent

from rulesdsl.common.diagnostics.rules import Rule
from rulesdsl.common.diagnostics.suggest import did_you_mean
from rulesdsl.common.errors import CannotRun
from rulesdsl.common.text import visible
from rulesdsl.compiler.checks.catalogue import all_rules

REGENERATE = "python -m rulesdsl.tools.lint.explanations > docs/lint-rules.md"

_TERMINAL_WIDTH = 80
_PAGE_WIDTH = 120
_MOST_LINES = 30


def explain(code: str) -> str:
    rules = all_rules()
    rule = rules.get(code.strip().lower().removeprefix("error[").removeprefix("warning[").strip("[]:"))
    if rule is None:
        advice = did_you_mean(code, rules, "`rulesdsl explain` lists them all")
        raise CannotRun(f'no lint rule has the code "{visible(code)}"; {advice}')
    blocks = [fill(text, _TERMINAL_WIDTH) for text in (f"{rule.severity}[{rule.code}]: {rule.summary}", rule.why)]
    blocks.append(fill(f"To mend it, {_fix(rule)}", _TERMINAL_WIDTH))
    for title, files in _examples(rule):
        blocks += [title, indent(files, "    ")] if files else [title]
    if rule.severity == "warning":
        on_a_line, for_a_game = f"`# allow: {rule.code}`", f"`allow: [{rule.code}]`"
        blocks.append(f"If it is meant, end its line with {on_a_line},\nor write {for_a_game} in game.yaml.")
    return "\n\n".join(blocks)


def listing() -> str:
    width = max(map(len, all_rules()))
    return "\n".join(f"{rule.code:{width}}  {rule.severity:7}  {rule.summary}" for rule in all_rules().values())


def manual_page() -> str:
    rules = sorted(all_rules().values(), key=lambda rule: rule.severity)
    rows = (f"| [`{rule.code}`](#{rule.code}) | {rule.severity} | {rule.summary} |" for rule in rules)
    blocks = [
        "# Lint rules",
        f"<!-- Made from the rules in the source. To renew it: {REGENERATE.replace('> ', '>')} -->",
        "Every error and warning of [`rulesdsl lint`](lint.md). `rulesdsl explain CODE` prints the same text.",
        "\n".join(["| Code | Severity | Meaning |", "|---|---|---|", *rows]),
    ]
    for rule in rules:
        text = f"**{rule.severity.capitalize()}.** {rule.summary} {rule.why}", f"To mend it, {_fix(rule)}"
        blocks += [f"## {rule.code}", *(fill(each, _PAGE_WIDTH, break_on_hyphens=False) for each in text)]
        for title, files in _examples(rule):
            blocks += [title, f"```yaml\n{files}\n```"] if files else [title]
    return "\n\n".join(blocks) + "\n"


def _fix(rule: Rule) -> str:
    return rule.fix if rule.fix.endswith((".", "?")) else f"{rule.fix}."


def _examples(rule: Rule) -> Iterator[tuple[str, str]]:
    has_settings = any(name in rule.bad for name in ("game.yaml", "game.yml"))
    yield "Wrong:" if has_settings else f"Wrong, in a game that extends `{rule.base}`:", _files(rule.bad)
    yield "Mended:" if rule.good else "Mended: the same game without it.", _files(rule.good)


def _files(files: Mapping[str, str | bytes]) -> str:
    return "\n\n".join("\n".join([f"# {name}", *_lines(content)]) for name, content in files.items())


def _lines(content: str | bytes) -> list[str]:
    """Examples of limits are far too large to show whole."""
    text = content if isinstance(content, str) else content.decode("utf-8", "backslashreplace")
    lines = text.strip("\n").splitlines() or ["# (empty)"]
    if len(lines) > _MOST_LINES:
        lines = [*lines[:5], f"# ... and {len(lines) - 5:,} more lines"]
    return [visible(line if len(line) <= _PAGE_WIDTH else f"{line[: _PAGE_WIDTH - 40]}...").rstrip() for line in lines]


if __name__ == "__main__":
    sys.stdout.buffer.write(manual_page().encode("utf-8"))
