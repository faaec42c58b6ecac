"""Makes table.json from grammar.lark. Importing Lark and building the table would double the time of a lint."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from lark import Lark, Token
from lark.grammar import Rule
from lark.lexer import Lexer
from lark.parsers.lalr_analysis import Shift

HERE = Path(__file__).parent


class _NoLexer(Lexer):
    """Which token a word is depends on the game, so parser.py feeds the table itself."""

    def __init__(self, settings: object) -> None:
        pass

    def lex(self, lexer_state: Any, parser_state: Any) -> Iterator[Token]:
        return iter(())


def table_text() -> str:
    """Raises lark.GrammarError if the grammar has a conflict."""
    grammar = (HERE / "grammar.lark").read_text(encoding="utf-8")
    lark = Lark(grammar, start="clause", parser="lalr", lexer=_NoLexer, strict=True)
    phrases = {terminal.name: terminal.pattern.value for terminal in lark.terminals}

    def symbol(name: str) -> str:
        return phrases.get(name, name) if name.isupper() else f"<{name}>"

    table = lark.parser.parser._parse_table
    # Lark numbers its states by chance; number them as they are met, so that the file changes only with the grammar.
    order = [table.start_states["clause"]]
    numbers = {order[0]: 0}
    rules: dict[Rule, int] = {}
    states = []
    for state in order:
        shifts: dict[str, int] = {}
        reductions: dict[int, list[str]] = {}
        for name, (action, target) in sorted(table.states[state].items(), key=lambda entry: symbol(entry[0])):
            if action is not Shift:
                reductions.setdefault(rules.setdefault(target, len(rules)), []).append(symbol(name))
                continue
            if target not in numbers:
                numbers[target] = len(order)
                order.append(target)
            shifts[symbol(name)] = numbers[target]
        states.append([shifts, [[rule, "|".join(ahead)] for rule, ahead in reductions.items()]])
    return (
        f'{{"keywords": {json.dumps(sorted(phrases.values()))},\n'
        f'"accept": {numbers[table.end_states["clause"]]},\n'
        f'"rules": {_lines([_described(rule) for rule in rules])},\n'
        f'"states": {_lines(states)}}}\n'
    )


def _described(rule: Rule) -> list[Any]:
    """As parser._Rule has it."""
    kept: list[int] = []
    places = iter(range(len(rule.expansion)))
    for left_out in rule.options.empty_indices or [False] * len(rule.expansion):
        place = -1 if left_out else next(places)
        if left_out or rule.options.keep_all_tokens or not getattr(rule.expansion[place], "filter_out", False):
            kept.append(place)
    origin = str(rule.origin.name)
    return [
        f"<{origin}>",
        len(rule.expansion),
        str(rule.alias or origin),
        kept,
        rule.options.expand1 and not rule.alias,
    ]


def _lines(rows: list[Any]) -> str:
    return "[\n" + ",\n".join(json.dumps(row, separators=(",", ":")) for row in rows) + "\n]"


if __name__ == "__main__":
    (HERE / "table.json").write_text(table_text(), encoding="utf-8", newline="\n")
