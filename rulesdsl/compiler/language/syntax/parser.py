"""Finds the ways in which a sentence's words fit the grammar.

A word may be a keyword, part of a phrase or a name, and only the sentence around it tells which. So each reading of a
word is tried in turn: a name that the game declares first, then the longest phrase.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple, Protocol

from lark.parsers.lalr_interactive_parser import InteractiveParser

from rulesdsl.compiler.language.syntax.grammar import END, grammar
from rulesdsl.compiler.language.syntax.keywords import NUMBER_WORDS, RESERVED, plain, spellings
from rulesdsl.compiler.language.syntax.lexer import Word
from rulesdsl.compiler.language.syntax.tree import Node

_MOST_STEPS = 20_000
_MOST_VISITS = 4  # to one place with one stack: what follows parses alike each time


class Names(Protocol):
    def declares(self, word: str) -> bool:
        """Whether the game has coined this word."""

    def may_know(self, word: str) -> bool:
        """Whether this word of the grammar may be a noun, an adjective or a number's name too."""

    def city_names(self) -> list[str]: ...


@cache
def _phrases() -> dict[str, list[tuple[tuple[str, ...], str]]]:
    """Each run of words with the keyword that it stands for: by first word; longest, then plainest, first."""
    phrases: dict[str, list[tuple[tuple[str, ...], str]]] = {}
    spelt = [(run, keyword) for keyword in grammar().keywords for run in spellings(keyword)]
    for run, keyword in sorted(spelt, key=lambda entry: (-len(entry[0]), entry[1] != plain(entry[1]))):
        phrases.setdefault(run[0], []).append((run, keyword))
    return phrases


@cache
def keyword_words() -> frozenset[str]:
    runs = (run for phrases in _phrases().values() for run, _ in phrases)
    return frozenset(NUMBER_WORDS).union(*runs)


def is_keyword(word: str) -> bool:
    """Whether the word stands in some keyword or phrase."""
    return word in keyword_words()


class DeadEnd(NamedTuple):
    """How far a sentence could be read."""

    at: int  # the first word that fits nothing; len(words) if the sentence stops short
    expected: list[str]  # keywords or their remainders, NAME, INT, CITY and END


class Parse:
    """Iterate for the sentence's syntax trees, likeliest first. If there is none, ask for the dead end."""

    def __init__(self, words: Sequence[Word], names: Names) -> None:
        self.words = words
        self._texts = tuple("" if word.kind == "city" else word.text for word in words)
        self._names = names
        self._reached: dict[tuple[int, tuple[int, ...]], InteractiveParser] = {}  # by place and stack

    def __iter__(self) -> Iterator[Node]:
        rules = grammar()
        visits: Counter[tuple[int, tuple[int, ...]]] = Counter()
        waiting: list[tuple[InteractiveParser, tuple[Node, ...]]] = [(rules.start(), ())]
        for _ in range(_MOST_STEPS):
            if not waiting:
                return
            parser, read = waiting.pop()
            at = read[-1].after if read else 0
            state = at, tuple(parser.parser_state.state_stack)
            visits[state] += 1
            if visits[state] > _MOST_VISITS:
                continue
            self._reached[state] = parser
            for token in reversed(self._tokens(at)):
                further = rules.after(parser, token.kind)
                if further and token.kind == END:
                    yield rules.tree((*read, token))
                elif further:
                    waiting.append((further, (*read, token)))

    def _tokens(self, at: int) -> list[Node]:
        if at == len(self.words):
            return [Node(END, (), at, at)]
        word = self.words[at]
        if word.kind in ("city", "number"):
            return [Node("CITY" if word.kind == "city" else "INT", (), at, at + 1, word.text)]
        phrases = _phrases().get(word.text, [])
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

    def forms_reached(self) -> frozenset[str]:
        """The sentence forms that fit the words as far as they have been read."""
        furthest = max((at for at, _ in self._reached), default=0)
        parsers = (parser for (at, _), parser in self._reached.items() if at == furthest)
        return frozenset().union(*map(grammar().forms_in_progress, parsers))

    def keywords(self) -> frozenset[str]:
        """What any of the words may stand for, even past a dead end."""
        return frozenset(token.kind for at in range(len(self.words)) for token in self._tokens(at))

    def expected_next(self) -> list[str]:
        """The tokens that could follow all of the words."""
        for _ in self:
            pass
        parsers = (parser for (at, _), parser in self._reached.items() if at == len(self.words))
        return list(dict.fromkeys(kind for parser in parsers for kind in grammar().expected(parser)))

    def dead_end(self, limit: int | None = None) -> DeadEnd:
        """With a limit, what could have come in the place of that word."""
        rules = grammar()
        furthest = max(at for at, _ in self._reached if limit is None or at <= limit)
        expected: dict[int, dict[str, None]] = {furthest: {}}
        for (at, _), parser in self._reached.items():
            if at == furthest:
                expected[at] |= dict.fromkeys(rules.expected(parser))
            # A phrase that was begun and not finished may reach further than any whole token.
            begun = _phrases().get(self._texts[at], ()) if at < len(self._texts) else ()
            for keyword in sorted({each for _, each in begun}) if limit is None and at + 5 >= furthest else ():
                run = plain(keyword).split()
                matched = next((n for n, word in enumerate(run) if self._texts[at + n : at + n + 1] != (word,)), 0)
                if matched and rules.after(parser, keyword):
                    expected.setdefault(at + matched, {})[" ".join(run[matched:])] = None
        return DeadEnd(max(expected), list(expected[max(expected)]))
