"""grammar.lark as Lark's LALR parser, in terms of keywords and Nodes."""

from collections.abc import Sequence
from functools import cache, cached_property, lru_cache
from itertools import pairwise, takewhile
from operator import eq

from lark import Token, Tree, UnexpectedToken
from lark.parsers.lalr_interactive_parser import InteractiveParser

from rulesdsl.compiler.language.syntax import parser_table
from rulesdsl.compiler.language.syntax.tree import ABSENT, Node

END = "$END"
_MOST_STEPS_KEPT, _MOST_TREES = 20_000, 500


class Grammar:
    """A token's kind is a keyword as grammar.lark quotes it, or NAME, INT, CITY or END."""

    def __init__(self, table: parser_table.ParserTable) -> None:
        self._table = table
        keywords = table.keywords
        self.keywords = sorted(keywords)
        self._terminals = {kind: keywords.get(kind, kind) for kind in (*self.keywords, "NAME", "INT", "CITY", END)}
        # The studio lints on every edit, and few edits change a sentence.
        self._steps: dict[tuple[tuple[int, ...], str], InteractiveParser | None] = {}
        self._known_tree = lru_cache(_MOST_TREES)(self._tree)

    def start(self) -> InteractiveParser:
        """A parser that only tells what fits. Lark builds a tree in place, so copies couldn't share one."""
        parser = self._table.new_parser()
        parser.parser_state.parse_conf.callbacks = {}
        return parser

    def after(self, parser: InteractiveParser, kind: str) -> InteractiveParser | None:
        """A copy of the parser that has read one more token; None if the token can't come next."""
        step = tuple(parser.parser_state.state_stack), kind
        if (further := self._steps.get(step)) is None:
            if len(self._steps) > _MOST_STEPS_KEPT:
                self._steps.clear()
            further = self._steps[step] = self._after(parser, kind)
        return further

    def _after(self, parser: InteractiveParser, kind: str) -> InteractiveParser | None:
        terminal = self._terminals[kind]
        if terminal not in parser.choices():  # type: ignore[no-untyped-call]
            return None
        further: InteractiveParser = parser.copy(deepcopy_values=False)  # type: ignore[no-untyped-call]
        try:
            further.feed_token(Token(terminal, ""))
        except UnexpectedToken:
            return None
        return further

    def expected(self, parser: InteractiveParser) -> list[str]:
        return [kind for kind in self._terminals if self.after(parser, kind)]

    def forms_in_progress(self, parser: InteractiveParser) -> set[str]:
        """The sentence forms that can begin with what the parser has read: its stack is a viable prefix."""
        state = parser.parser_state
        table = state.parse_conf.states
        read = [
            next(symbol for symbol, (_, target) in table[before].items() if target == after)
            for before, after in pairwise(state.state_stack)
        ]
        found = set()
        for rule in self._table.rules:
            if rule.origin.name == "clause":
                symbols = [symbol.name for symbol in rule.expansion]
                matched = len(list(takewhile(bool, map(eq, symbols, read))))
                unfinished = symbols[matched : matched + 1]
                if matched == len(read) or any(read[matched] in self._openers(each) for each in unfinished):
                    found.add(str(rule.alias))
        return found

    def _openers(self, symbol: str) -> set[str]:
        """The symbols that it can begin with, at any depth."""
        found, waiting = set(), [symbol]
        while waiting:
            for first in self._firsts.get(waiting.pop(), ()):
                if first not in found:
                    found.add(first)
                    waiting.append(first)
        return found

    @cached_property
    def _firsts(self) -> dict[str, set[str]]:
        firsts: dict[str, set[str]] = {}
        for rule in self._table.rules:
            firsts.setdefault(rule.origin.name, set()).update(symbol.name for symbol in rule.expansion[:1])
        return firsts

    def tree(self, tokens: Sequence[Node]) -> Node:
        """Of tokens that make a whole sentence, END included."""
        return self._known_tree(tuple(tokens))

    def _tree(self, tokens: tuple[Node, ...]) -> Node:
        parser = self._table.new_parser()
        for kind, _, first, after, text, _ in tokens:
            root = parser.feed_token(Token(self._terminals[kind], text, first, 1, first, 1, after, after))
        return _as_node(root, {token.first: token for token in tokens})


@cache
def grammar() -> Grammar:
    return Grammar(parser_table.loaded())


def _as_node(root: Tree[Token], tokens: dict[int, Node]) -> Node:
    nodes: dict[int, Node] = {}

    def part(child: Tree[Token] | Token | None, end: int) -> Node:
        if isinstance(child, Token):
            return tokens[child.start_pos or 0]
        if child is None:
            return ABSENT
        return Node(str(child.data), (), end, end, depth=1) if child.meta.empty else nodes[id(child)]

    for tree in root.iter_subtrees():  # from the leaves up, without recursion: brackets may be nested deep
        if not tree.meta.empty:
            first, after = tree.meta.start_pos, tree.meta.end_pos
            parts = tuple(part(child, after) for child in tree.children)
            text = parts[0].text if parts and parts[0].text == parts[0].kind else ""
            depth = 1 + max((each.depth for each in parts), default=0)
            nodes[id(tree)] = Node(str(tree.data), parts, first, after, text, depth)
    return nodes[id(root)]
