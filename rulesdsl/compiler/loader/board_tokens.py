"""The tokens that a map names: `shows` and `tokens`, on a city or a route."""

from collections import Counter
from collections.abc import Iterable, Mapping

from rulesdsl.common.diagnostics.rules import Rule
from rulesdsl.common.diagnostics.spans import Span
from rulesdsl.common.text import listed
from rulesdsl.compiler.loader import key_errors
from rulesdsl.compiler.loader.context import Context
from rulesdsl.compiler.loader.nodes import YamlNode
from rulesdsl.compiler.loader.vocabulary import DeclaredNames
from rulesdsl.compiler.model.board import NONE, City, Route, Token
from rulesdsl.compiler.model.game import Part
from rulesdsl.compiler.model.names import quoted

_TOKENS = "tokens:\n  passenger: {colors: [red, blue], bank: 2}\n"
_MAP = "change:\n  cities: [{name: Boston, tokens: {%s}}]\n"
_RULES = """rules:
  boarding: when you claim a route, for each of its cities, you may take a passenger there
  fares: at the end, score 1 per passenger
"""
_GOOD = {"tokens.yaml": _TOKENS, "map.yaml": _MAP % "passenger: 3", "rules.yaml": _RULES}
UNKNOWN_TOKEN = Rule(
    "unknown-token",
    "error",
    "A city or route names a token that the game does not have, or a name that fits several.",
    "Nothing could be printed on it, or put on it at set-up.",
    "add it under tokens: in tokens.yaml",
    bad={**_GOOD, "map.yaml": _MAP % "pasenger: 3"},
    good=_GOOD,
)
TOO_FEW_TOKENS = Rule(
    "too-few-tokens",
    "error",
    "The map asks for more tokens at set-up than the bank has.",
    "Some cities or routes would be left short, and nothing says which.",
    "put fewer on the map, or raise `bank` in tokens.yaml",
    bad={**_GOOD, "map.yaml": _MAP % "passenger: 5"},
    good=_GOOD,
)


class TokenIndex:
    """A token is named in full ("red short track"), or by its kind, sort or color, or any two of those."""

    def __init__(self, tokens: tuple[Token, ...], context: Context) -> None:
        self._context = context
        self._named: dict[str, list[Token]] = {}
        for token in tokens:
            phrases = [""]
            for word in filter(None, (token.color, token.sort, token.kind)):
                phrases += [f"{phrase} {word}".lstrip() for phrase in phrases]
            for phrase in dict.fromkeys(phrases[1:]):
                self._named.setdefault(phrase, []).append(token)
        for kind in {token.kind for token in tokens}:  # a kind's name wins over a sort of another kind
            self._named[kind] = [token for token in tokens if token.kind == kind]
        self.names = DeclaredNames(UNKNOWN_TOKEN, "token", self._named)
        if "tokens" in context.damaged:
            self.names.lost.append("")

    def shown(self, entry: YamlNode, part: Part) -> frozenset[int]:
        found = [self._find(item.value, item.span, part) for item in entry.items("shows")]
        if not entry.sound("shows"):
            self._context.damaged.add(part)
        return frozenset(token.id for tokens in found for token in tokens)

    def placed(self, entry: YamlNode, part: Part) -> Mapping[str, int]:
        """By the full name of a sort, or the name of a kind."""
        if not entry.has("tokens"):
            return NONE
        nodes: dict[str, YamlNode] = {}
        if not entry.sound("tokens"):
            self._context.damaged.add(part)
        for written, node in entry.entries("tokens").items():
            tokens = self._find(written, node.key_span, part)
            if len(tokens) > 1 and tokens != self._named[tokens[0].kind]:
                help = f"name one sort, as in {quoted(tokens[0].name)}; or {quoted(tokens[0].kind)}, to draw at random"
                message = f"{quoted(written)} fits {len(tokens)} sorts of token"
                self._context.report(UNKNOWN_TOKEN.at(node.key_span, message, help), part)
            elif tokens:
                first = nodes.setdefault(tokens[0].name if len(tokens) == 1 else tokens[0].kind, node)
                if first is not node:
                    self._context.report(key_errors.repeated(written, node.key_span, first.key_span), part)
        return {name: node.value for name, node in nodes.items() if node.value}

    def check_bank(self, places: Iterable[City | Route]) -> None:
        """That it can fill the map. Reported where the bank runs out."""
        if "tokens" in self._context.damaged:
            return
        wanted: Counter[str] = Counter()
        runs_out: dict[str, Span] = {}
        for place in places:
            for name, count in place.tokens.items():
                for pool in dict.fromkeys((name, self._named[name][0].kind)):
                    wanted[pool] += count
                    if wanted[pool] > self._bank(pool):
                        runs_out.setdefault(pool, place.origin.of("tokens"))
        reported: set[str] = set()
        for pool, span in runs_out.items():
            if (kind := self._named[pool][0].kind) not in reported:
                reported.add(kind)
                message = f"the map starts with {wanted[pool]} of {quoted(pool)}, but the bank has {self._bank(pool)}"
                self._context.report(TOO_FEW_TOKENS.at(span, message), "tokens")

    def _bank(self, name: str) -> int:
        return sum(token.bank for token in self._exactly(name))

    def _exactly(self, name: str) -> list[Token]:
        """A full name can also be part of longer ones: "red track" of "red short track"."""
        return [token for token in self._named[name] if token.name == name] or self._named[name]

    def _find(self, written: str, span: Span, part: Part) -> list[Token]:
        name = self.names.find(written, span)
        tokens = [] if name is None else self._exactly(name)
        by_kind = {token.kind: token for token in tokens}
        if len(by_kind) > 1:
            help = "write " + listed((quoted(f"{name} {kind}") for kind in by_kind), "or")
            self._context.found.append(UNKNOWN_TOKEN.at(span, f"{quoted(written)} fits several kinds of token", help))
        if len(by_kind) != 1:
            self._context.damaged.add(part)
            return []
        return tokens
