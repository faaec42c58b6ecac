"""A compiled sentence beside its words, and the edits that would make it say one thing only."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from rulesdsl.common.diagnostics.rules import Rule
from rulesdsl.compiler.language.english.lexicon import Lexicon
from rulesdsl.compiler.language.ir.evaluator import It
from rulesdsl.compiler.language.ir.intervals import IntervalAnalysis
from rulesdsl.compiler.language.ir.walk import Expression, children, subject_of
from rulesdsl.compiler.language.syntax.lexer import Word, split, tidy
from rulesdsl.compiler.language.syntax.tree import ABSENT, Node
from rulesdsl.compiler.language.typecheck.scope import Scope
from rulesdsl.compiler.model import clauses as c
from rulesdsl.compiler.model import expressions as e
from rulesdsl.compiler.model.board import Route

SAY_WHICH = "say which you mean"


class Edit(NamedTuple):
    """Puts `text` in the place of the sentence's words[first:after]."""

    first: int
    after: int
    text: str

    def overlaps(self, other: "Edit") -> bool:
        return self.first < other.after and other.first < self.after


def replacing(node: Node, text: str) -> Edit:
    return Edit(node.first, node.after, text)


def before(node: Node, text: str) -> Edit:
    return Edit(node.first, node.first, text)


def after(node: Node, text: str) -> Edit:
    return Edit(node.after, node.after, text)


class Wording(NamedTuple):
    meaning: str  # "to pay only once"
    edits: tuple[Edit, ...]
    replaces: str = ""  # the writer's nouns and numbers that it has no use for

    def together_with(self, others: Sequence["Wording"]) -> "Wording":
        edits, replaces = self.edits, self.replaces
        for other in others:
            if not any(mine == theirs or mine.overlaps(theirs) for mine in edits for theirs in other.edits):
                edits, replaces = (*edits, *other.edits), f"{replaces} {other.replaces}".strip()
        return Wording(self.meaning, edits, replaces)


def wording(meaning: str, *edits: Edit, replaces: str = "") -> Wording:
    return Wording(meaning, edits, replaces)


class Uncertainty(NamedTuple):
    """Of its wordings, the first keeps the present meaning, if one does. Those with one `meaning` are tries at it."""

    rule: Rule
    node: Node  # ABSENT for the clause's name
    message: str
    wordings: Sequence[Wording] = ()
    help: str = ""
    new_name: str = ""  # for the clause, if that would mend it


class Reading:
    def __init__(self, scope: Scope, meaning: c.ClauseIR, ranges: IntervalAnalysis) -> None:
        self.scope = scope
        self.sentence = scope.sentence
        self.game = scope.game
        self.tree = scope.tree
        self.meaning = meaning
        self.ranges = ranges
        self.others: Sequence[Reading] = ()  # the game's other rules

    @cached_property
    def parts(self) -> list[Expression]:
        """Those of this sentence, in pre-order: a definition that it uses has a reading of its own."""
        return list(_parts(self.meaning))

    @cached_property
    def subjects(self) -> Sequence[It]:
        things = subject_of(self.meaning)
        return [None] if things is None else self.ranges.subjects(things)

    @cached_property
    def as_typed(self) -> list[Word]:
        """A rewrite from ordinary English may drop a word that settles a doubt, such as `extra`."""
        return list(split(self.sentence.text))

    @property
    def routes(self) -> list[Route]:
        return [each for each in self.subjects if isinstance(each, Route)]

    def nodes(self, *kinds: str, within: Node = ABSENT) -> list[Node]:
        return [node for node in _nodes(within or self.tree) if node.kind in kinds]

    def parent(self, node: Node) -> Node:
        return next((each for each in _nodes(self.tree) if any(part is node for part in each.parts)), ABSENT)

    def node_of(self, part: object) -> Node:
        """Where it was written, perhaps after an `unless` or a `not`."""
        found = self.scope.node_of(part)
        if found is None and isinstance(part, e.Not):
            found = self.scope.node_of(part.test)
        return found or ABSENT

    def set_at(self, node: Node) -> e.SetExpr | None:
        sets = (part for part in self.parts if isinstance(part, e.SetExpr))
        return next((each for each in sets if self.node_of(each)[2:4] == node[2:4]), None)

    def text(self, node: Node) -> str:
        return self.scope.text(node).lstrip(", ")

    def says(self, node: Node, *words: str) -> bool:
        return self.scope.says(node, *words)

    def bracketed(self, node: Node, words: str) -> str:
        """Several tests, fit to stand where this one did."""
        return f"({words})" if self.parent(node).kind == "junction" else words

    def inflected(self, noun: Node, plural: bool) -> Edit:
        lexicon = Lexicon(self.scope.vocabulary, self.sentence)
        one = lexicon.singular(self.text(noun))
        return replacing(noun, lexicon.plural(one) if plural else one)

    def bare_numbers(self, within: Node = ABSENT) -> list[Node]:
        """The `3` of `you have 3 routes`, which means at least 3."""
        numbers = (node for node in self.nodes("bounded", within=within) if not node.parts[0])
        return [node for node in numbers if self.scope.integer(node.parts[1])]

    def edited(self, edits: Sequence[Edit]) -> str:
        pieces, at = [], 0
        for first, end, text in sorted(edits, key=lambda edit: edit[:2]):
            pieces += [self.scope.text(self.tree._replace(first=at, after=first)), text]
            at = max(at, end)
        return tidy(split(" ".join([*pieces, self.scope.text(self.tree._replace(first=at))])))


def _nodes(node: Node) -> Iterator[Node]:
    yield node
    for part in filter(None, node.parts):
        yield from _nodes(part)


def _parts(node: c.ClauseIR | Expression) -> Iterator[Expression]:
    for child in children(node):
        yield child
        if not (isinstance(child, e.Defined) and child.word):
            yield from _parts(child)
