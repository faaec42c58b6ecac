"""Lark's parser for grammar.lark. It ships as table.json, since building it would make a lint half as slow again."""

import json
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import lark
from lark.grammar import Rule
from lark.lexer import Lexer, TerminalDef

GRAMMAR = Path(__file__).with_name("grammar.lark")
TABLE = Path(__file__).with_name("table.json")


class _NoLexer(Lexer):
    """Which token a word is depends on the game and on the words around it, so tokens are fed one by one."""

    def __init__(self, settings: object) -> None:
        pass

    def lex(self, lexer_state: Any, parser_state: Any) -> Iterator[lark.Token]:
        return iter(())


def built() -> lark.Lark:
    """Raises lark.GrammarError if the grammar has a conflict."""
    text = GRAMMAR.read_text(encoding="utf-8")
    return lark.Lark(text, start="clause", parser="lalr", lexer=_NoLexer, strict=True, propagate_positions=True)


def checksum() -> int:
    return zlib.crc32(GRAMMAR.read_text(encoding="utf-8").encode())


def loaded() -> lark.Lark:
    """What `Lark.save` would pickle, read from JSON. That form may change with Lark, so another release builds anew."""
    saved = json.loads(TABLE.read_text(encoding="utf-8"))
    if (saved["lark"], saved["grammar"]) != (lark.__version__, checksum()):
        return built()
    frontend = saved["data"]["parser"]
    saved["data"]["options"]["lexer"] = frontend["lexer_conf"]["lexer_type"] = _NoLexer
    table = frontend["parser"]
    table["tokens"] = _by_number(table["tokens"])
    table["states"] = {int(state): _by_number(actions) for state, actions in table["states"].items()}
    return lark.Lark.load({"data": saved["data"], "memo": _by_number(saved["memo"])})


def _by_number(entries: dict[str, Any]) -> dict[int, Any]:
    return {int(key): value for key, value in entries.items()}


def _save() -> None:
    data, memo = built().memo_serialize([TerminalDef, Rule])
    data["options"]["lexer"] = data["parser"]["lexer_conf"]["lexer_type"] = None
    saved = {"lark": lark.__version__, "grammar": checksum(), "data": data, "memo": memo}
    TABLE.write_text(json.dumps(saved, separators=(",", ":")) + "\n", encoding="utf-8", newline="\n")


if __name__ == "__main__":
    _save()
