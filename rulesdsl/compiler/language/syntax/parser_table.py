"""Lark's parser for grammar.lark. It ships as table.json, since building it would make a lint half as slow again."""

import json
import zlib
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

import lark
from lark.grammar import NonTerminal, Rule, RuleOptions, Terminal
from lark.lexer import Lexer, LexerThread
from lark.parsers.lalr_interactive_parser import InteractiveParser

GRAMMAR = Path(__file__).with_name("grammar.lark")
TABLE = Path(__file__).with_name("table.json")
_Key = TypeVar("_Key")
_Value = TypeVar("_Value")


class ParserTable(NamedTuple):
    keywords: Mapping[str, str]  # each with the name of its terminal
    rules: Iterable[Rule]
    new_parser: Callable[[], InteractiveParser]


class _NoLexer(Lexer):
    """Which token a word is depends on the game and on the words around it, so tokens are fed one by one."""

    def __init__(self, settings: object) -> None:
        pass

    def lex(self, lexer_state: Any, parser_state: Any) -> Iterator[lark.Token]:
        return iter(())


_NO_TEXT = LexerThread.from_text(_NoLexer(None), "")


def built() -> lark.Lark:
    """Raises lark.GrammarError if the grammar has a conflict."""
    text = GRAMMAR.read_text(encoding="utf-8")
    return lark.Lark(text, start="clause", parser="lalr", lexer=_NoLexer, strict=True, propagate_positions=True)


def checksum() -> int:
    return zlib.crc32(GRAMMAR.read_text(encoding="utf-8").encode())


def loaded() -> ParserTable:
    """Lark's own loader reads every state, and a game's sentences reach few of them: so each is read when first needed.

    That leans on Lark's inner classes, which may change, so another release builds the parser anew.
    """
    saved = json.loads(TABLE.read_text(encoding="utf-8"))
    if (saved["lark"], saved["grammar"]) != (lark.__version__, checksum()):
        whole = built()
        return ParserTable(_keywords(whole), whole.rules, lambda: whole.parse_interactive(""))
    from lark.parse_tree_builder import ParseTreeBuilder
    from lark.parsers.lalr_analysis import IntParseTable, Reduce, Shift
    from lark.parsers.lalr_parser import _Parser

    rules = _Rules(saved["rules"])

    def row(state: int) -> dict[str, tuple[Any, Any]]:
        actions: dict[str, tuple[Any, Any]] = {}
        for entry in saved["states"][state].split():
            target, *symbols = map(int, entry.split(","))
            action = (Reduce, rules.at(~target)) if target < 0 else (Shift, target)
            actions |= {saved["symbols"][symbol]: action for symbol in symbols}
        return actions

    def node_builder(rule: Any) -> Any:
        builder = ParseTreeBuilder([rule], lark.Tree, True, False, True)  # type: ignore[no-untyped-call]
        return builder.create_callback()[rule]  # type: ignore[no-untyped-call]

    table = IntParseTable(_OnDemand(row), saved["start"], saved["end"])  # type: ignore[no-untyped-call]
    parser = _Parser(table, _OnDemand(node_builder))
    return ParserTable(saved["keywords"], rules, lambda: parser.parse(_NO_TEXT, "clause", start_interactive=True))


class _OnDemand(dict[_Key, _Value]):
    def __init__(self, make: Callable[[_Key], _Value]) -> None:
        self._make = make

    def __missing__(self, key: _Key) -> _Value:
        return self.setdefault(key, self._make(key))

    def __bool__(self) -> bool:
        return True


class _Rules:
    def __init__(self, saved: list[str]) -> None:
        self._count = len(saved)
        self.at = cache(lambda place: _rule(*json.loads(saved[place])))

    def __iter__(self) -> Iterator[Rule]:
        return map(self.at, range(self._count))


def _rule(origin: str, symbols: str, order: int, alias: str | None, keep: bool, inline: bool, gaps: list[int]) -> Rule:
    """A `-` marks a token that the tree leaves out."""
    expansion = [
        Terminal(name.lstrip("-"), name[0] == "-") if name.isupper() else NonTerminal(name) for name in symbols.split()
    ]
    options = RuleOptions(keep, inline, empty_indices=tuple(map(bool, gaps)))
    return Rule(NonTerminal(origin), expansion, order, alias, options)


def _saved_rule(rule: Rule) -> str:
    symbols = " ".join("-" * getattr(each, "filter_out", False) + each.name for each in rule.expansion)
    options = rule.options
    flags = [options.keep_all_tokens, options.expand1, [int(each) for each in options.empty_indices]]
    return json.dumps([rule.origin.name, symbols, rule.order, rule.alias, *flags], separators=(",", ":"))


def _keywords(parser: lark.Lark) -> dict[str, str]:
    return {terminal.pattern.value: terminal.name for terminal in parser.terminals}


def _save() -> None:
    """A state is its actions: each a target, then the symbols that lead there. A target below 0 is a rule."""
    whole = built()
    table = whole.parse_interactive("").parser_state.parse_conf.parse_table
    symbols = {
        name: place for place, name in enumerate(sorted({name for row in table.states.values() for name in row}))
    }
    rules = {rule: ~place for place, rule in enumerate(whole.rules)}
    states = []
    for state in range(len(table.states)):
        by_target: dict[int, list[int]] = {}
        for name, (_, target) in sorted(table.states[state].items()):
            by_target.setdefault(rules[target] if isinstance(target, Rule) else target, []).append(symbols[name])
        states.append(" ".join(",".join(map(str, (target, *each))) for target, each in by_target.items()))
    saved = {
        "lark": lark.__version__,
        "grammar": checksum(),
        "keywords": _keywords(whole),
        "symbols": list(symbols),
        "rules": [_saved_rule(rule) for rule in whole.rules],
        "states": states,
        "start": table.start_states,
        "end": table.end_states,
    }
    TABLE.write_text(json.dumps(saved, separators=(",", ":")) + "\n", encoding="utf-8", newline="\n")


if __name__ == "__main__":
    _save()
