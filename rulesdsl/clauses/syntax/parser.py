"""Runs the grammar's LALR table over a sentence.

A word may be a keyword, part of a phrase or a name, and only the sentence around it tells which. So each reading of a
word is tried in turn: a name that the game declares first, then the longest phrase.
"""

import json
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple, Protocol

from rulesdsl.clauses.syntax.keywords import NUMBER_WORDS, RESERVED, spellings
from rulesdsl.clauses.syntax.tree import ABSENT, Node
from rulesdsl.clauses.syntax.words import Word

END = "$END"
_MOST_STEPS = 20_000
_MOST_VISITS = 4  # to one place with one stack: what follows parses alike each time


class Names(Protocol):
    def declares(self, word: str) -> bool:
        """Whether the game has coined this word."""

    def may_know(self, word: str) -> bool:
        """Whether this word of the grammar may be a noun, an adjective or a number's name too."""

    def city_names(self) -> list[str]: ...


class _Rule(NamedTuple):
    origin: str
    size: int
    kind: str
    kept: list[int]  # the places that become parts; -1 for a part that was left out
    collapses: bool  # it gives way to an only part


class _Stack(NamedTuple):
    state: int
    node: Node
    below: "_Stack | None"
    states: tuple[int, ...]


class _Table:
    def __init__(self) -> None:
        data = json.loads(Path(__file__).with_name("table.json").read_text(encoding="utf-8"))
        self.accept: int = data["accept"]
        self.rules = [_Rule(*rule) for rule in data["rules"]]
        self.shifts: list[dict[str, int]] = [shifts for shifts, _ in data["states"]]
        self.reductions: list[list[tuple[int, str]]] = [reductions for _, reductions in data["states"]]
        self.keywords: list[str] = data["keywords"]
        self.phrases: dict[str, list[tuple[tuple[str, ...], str]]] = {}  # by first word, longest first
        spelt = [(run, keyword) for keyword in self.keywords for run in spellings(keyword)]
        for run, keyword in sorted(spelt, key=lambda entry: -len(entry[0])):
            self.phrases.setdefault(run[0], []).append((run, keyword))

    def ready_for(self, stack: _Stack, token: str) -> _Stack | None:
        """The stack once all that the token completes is reduced; None if the token can't come next."""
        wanted = f"|{token}|"
        while token not in self.shifts[stack.state] and not (token == END and stack.state == self.accept):
            rule = next((rule for rule, ahead in self.reductions[stack.state] if wanted in f"|{ahead}|"), None)
            if rule is None:
                return None
            stack = self._reduced(stack, self.rules[rule])
        return stack

    def pushed(self, stack: _Stack, symbol: str, node: Node) -> _Stack:
        state = self.shifts[stack.state][symbol]
        return _Stack(state, node, stack, (*stack.states, state))

    def _reduced(self, stack: _Stack, rule: _Rule) -> _Stack:
        after = stack.node.after
        nodes: list[Node] = []
        for _ in range(rule.size):
            nodes.insert(0, stack.node)
            assert stack.below is not None
            stack = stack.below
        parts: list[Node] = []
        for place in rule.kept:
            node = nodes[place] if place >= 0 else ABSENT
            parts += node.parts if node.kind.startswith("_") else [node]
        if rule.collapses and len(parts) == 1:
            return self.pushed(stack, rule.origin, parts[0])
        depth = max((part.depth for part in parts), default=0) + (not rule.kind.startswith("_"))
        text = parts[0].text if parts and parts[0].text == parts[0].kind else ""
        return self.pushed(stack, rule.origin, Node(rule.kind, tuple(parts), stack.node.after, after, text, depth))


@cache
def _table() -> _Table:
    return _Table()


def is_keyword(word: str) -> bool:
    """Whether the word stands in some keyword or phrase."""
    return any(word in run for phrases in _table().phrases.values() for run, _ in phrases) or word in NUMBER_WORDS


class DeadEnd(NamedTuple):
    """How far a sentence could be read."""

    at: int  # the first word that fits nothing; len(words) if the sentence stops short
    expected: list[str]  # keywords or their remainders, NAME, INT, CITY and END


class Parse:
    """Iterate for the sentence's syntax trees, likeliest first. If there is none, ask for the dead end."""

    def __init__(self, words: Sequence[Word], names: Names) -> None:
        self._words = words
        self._texts = tuple("" if word.kind == "city" else word.text for word in words)
        self._names = names
        self._reached: list[tuple[int, _Stack]] = []

    def __iter__(self) -> Iterator[Node]:
        table = _table()
        visits: Counter[tuple[int, tuple[int, ...]]] = Counter()
        waiting = [(0, _Stack(0, ABSENT, None, ()))]
        for _ in range(_MOST_STEPS):
            if not waiting:
                return
            at, stack = waiting.pop()
            visits[at, stack.states] += 1
            if visits[at, stack.states] > _MOST_VISITS:
                continue
            self._reached.append((at, stack))
            for token in reversed(self._tokens(at)):
                ready = table.ready_for(stack, token.kind)
                if ready is None:
                    continue
                if token.kind == END:
                    yield ready.node
                else:
                    waiting.append((token.after, table.pushed(ready, token.kind, token)))

    def _tokens(self, at: int) -> list[Node]:
        if at == len(self._words):
            return [Node(END, (), at, at)]
        word = self._words[at]
        if word.kind in ("city", "number"):
            return [Node("CITY" if word.kind == "city" else "INT", (), at, at + 1, word.text)]
        phrases = _table().phrases.get(word.text, [])
        tokens = [
            Node(keyword, (), at, at + len(run), keyword)
            for run, keyword in phrases
            if self._texts[at : at + len(run)] == run
        ]
        if word.text in NUMBER_WORDS:
            tokens.append(Node("INT", (), at, at + 1, str(NUMBER_WORDS.index(word.text))))
        if word.kind == "mark" or word.text in RESERVED:
            return tokens
        name = Node("NAME", (), at, at + 1, word.text)
        if not tokens or self._names.declares(word.text):
            return [name, *tokens]
        return [*tokens, name] if self._names.may_know(word.text) else tokens

    def dead_end(self, limit: int | None = None) -> DeadEnd:
        """With a limit, what could have come in the place of that word."""
        table = _table()
        reached = list({(at, stack.states): (at, stack) for at, stack in self._reached}.values())
        furthest = max(at for at, _ in reached if limit is None or at <= limit)
        expected: dict[int, dict[str, None]] = {furthest: {}}
        for at, stack in reached:
            if at == furthest:
                for token in (*table.keywords, "NAME", "INT", "CITY", END):
                    if table.ready_for(stack, token):
                        expected[at][token] = None
            # A phrase that was begun and not finished may reach further than any whole token.
            for keyword in table.keywords if limit is None and at + 5 >= furthest else ():
                run = keyword.split()
                matched = next((n for n, word in enumerate(run) if self._texts[at + n : at + n + 1] != (word,)), 0)
                if matched and table.ready_for(stack, keyword):
                    expected.setdefault(at + matched, {})[" ".join(run[matched:])] = None
        return DeadEnd(max(expected), list(expected[max(expected)]))
