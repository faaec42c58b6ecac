"""The type checker's state for one sentence: what `it` means, and what the sentence depends on."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from enum import Enum, auto
from typing import Literal, NamedTuple, TypeVar

from rulesdsl.common.diagnostics.rules import Diagnostic, Rule
from rulesdsl.common.diagnostics.spans import Span
from rulesdsl.compiler.language import limits
from rulesdsl.compiler.language.errors import MISFIT, NOT_STATIC, SECRET, TOO_LARGE, Misreading, Refusal
from rulesdsl.compiler.language.ir.evaluator import Evaluator, changes_in_play
from rulesdsl.compiler.language.ir.walk import Expression, children
from rulesdsl.compiler.language.syntax.lexer import Word, split, tidy
from rulesdsl.compiler.language.syntax.quoted_phrases import offers_in
from rulesdsl.compiler.language.syntax.tree import ABSENT, Node
from rulesdsl.compiler.language.typecheck.vocabulary import Vocabulary
from rulesdsl.compiler.model.clauses import Use
from rulesdsl.compiler.model.expressions import Condition, Defined, IntExpr, Label, Noun, Outer, SetExpr, Subject
from rulesdsl.compiler.model.game import Part, Sentence

_Typed = TypeVar("_Typed")


class Dependency(Enum):
    """What an expression reads, where not every clause may read it."""

    IT = auto()
    YOU = auto()
    OWN_SECRET = auto()
    OWN_TOKENS = auto()  # secret ones, which a clause in play may read all the same
    RIVAL_SECRET = auto()
    PAID = auto()
    SCORE = auto()
    COMPLETION = auto()  # of any ticket
    HOLDER = auto()  # `it` is a ticket that someone must hold
    CITY = auto()  # `it` is a building that must stand somewhere


class ResolvedDefinition(NamedTuple):
    """A definition that has compiled."""

    trait: Label | Defined
    needs: frozenset[Dependency]
    parts: frozenset[Part]
    counts: int


class DefinitionPending(Exception):
    """A definition has to be compiled before this sentence can be."""

    def __init__(self, noun: Noun, word: str, span: Span) -> None:
        self.key = noun, word
        self.span = span


class Antecedent(NamedTuple):
    """What `it` stands for."""

    noun: Noun
    # taken: a face-up card being taken. unseen: a card being taken that may be blind, or a ticket being drawn.
    # loose: a ticket that nobody need hold, or an unbuilt building.
    state: Literal["", "taken", "unseen", "loose"] = ""


class Binder(NamedTuple):
    """A subject in the IR. Each `for each`, choice and describing phrase has its own, within those around it."""

    topic: Antecedent
    visible: bool = True  # if not, the sentence has no word for it, and `it` still means the one before
    source: SetExpr | None = None  # what it is one of


class Count(NamedTuple):
    """A set that is counted or added up, and how: `the number of`, `there is` or `for each`."""

    things: SetExpr
    how: Literal["number", "there", "each"]


class Scope:
    def __init__(
        self,
        sentence: Sentence,
        words: Sequence[Word],
        vocabulary: Vocabulary,
        evaluator: Evaluator,
        definitions: Mapping[tuple[Noun, str], ResolvedDefinition | None],
    ) -> None:
        self.sentence = sentence
        self.vocabulary = vocabulary
        self.game = vocabulary.game
        self.evaluator = evaluator
        self.definitions = definitions  # None for one that has failed
        self.inherited = not self.game.owns(sentence.name_span)
        self.tree = ABSENT
        self.binders: list[Binder] = []  # outermost first
        # When its effects happen. turn: before or as the turn's action. all: to each player in turn.
        # table: once, with no `you`. untimed: at the end, though the sentence doesn't say so.
        self.occasion: Literal["play", "turn", "all", "table", "end", "untimed"] = "play"
        self.rebinds = False  # `it` or `you` stands for more than one thing in the sentence
        self.optional = False  # within a `you may`
        self.offered = False  # the clause is an action, listed for its player alone
        self.chosen = False  # `that player` stands for someone
        self.third_person = False  # `their` means `your`
        self.among: Condition | None = None  # the only players whom the effect is about
        self.ranking: Callable[[IntExpr, Node], IntExpr] | None = None  # makes a Place, with the effect's tie-breaks
        self.condition: Callable[[Node], Condition] | None = None  # for a set's `where`, which lies below conditions
        self.owed: tuple[SetExpr, IntExpr] | None = None  # what `that many` stands for
        self.setting: Literal["", "check", "ending", "ties", "definition"] = ""
        self.needs: dict[Dependency, Node] = {}
        self.uses: set[Use] = set()
        self.parts: set[Part] = set()
        self.counts = 0  # the sets that it reads besides its subject: a lost entry may change any of them
        self.ownerless: dict[Node, Noun] = {}  # sets after `for each` that don't say whose they are
        self.yours: list[Node] = []  # those of them that can only be meant as yours
        self.counted: dict[Node, Count] = {}  # but for those that say they are everyone's
        self.unresolved = False  # it names a city of a board that isn't here
        self.folded: list[tuple[SetExpr, Condition]] = []  # tests that became labels, each with what it was asked of
        self._words = words
        self._written: dict[int, tuple[object, Node]] = {}

    @property
    def topic(self) -> Antecedent | None:
        return next((each.topic for each in reversed(self.binders) if each.visible), None)

    @topic.setter
    def topic(self, topic: Antecedent | None) -> None:
        self.binders = [Binder(topic)] if topic else []

    @contextmanager
    def binding(self, topic: Antecedent, visible: bool = True, source: SetExpr | None = None) -> Iterator[None]:
        self.binders.append(Binder(topic, visible, source))
        self.rebinds = True
        try:
            yield
        finally:
            self.binders.pop()

    def reference(self, node: Node) -> Subject | Outer:
        """What the IR calls `it` here."""
        self.it(node)
        return self.reference_at(max(depth for depth, each in enumerate(self.binders) if each.visible), node)

    def nearest(self, nouns: Sequence[Noun], node: Node) -> tuple[Subject | Outer, Noun] | None:
        """What `there`, `that route` or `that sort` stands for."""
        for depth, (topic, visible, _) in reversed(list(enumerate(self.binders))):
            if topic.noun in nouns and topic.state != "unseen" and (visible or topic.noun == "token"):
                self.need(Dependency.IT, node)
                return self.reference_at(depth, node), topic.noun
        return None

    def reference_at(self, depth: int, node: Node) -> Subject | Outer:
        if depth == len(self.binders) - 1:
            return Subject.IT
        noun = self.binders[depth].topic.noun
        if any(each.topic.noun == noun for each in self.binders[depth + 1 : -1]):
            message = f"`{self.text(node)}` could be more than one {noun} here"
            raise self.refusal(MISFIT, node, message, "define a word for one of them")
        return Outer(noun)

    def misreading(self, rule: Rule, node: Node, message: str, help: str = "") -> Misreading:
        return Misreading(self._diagnostic(rule, node, message, help))

    def span(self, node: Node) -> Span:
        words = self._words[node.first : node.after] or [self._words[node.after - 1]]  # a rewrite may reorder them
        return self.sentence.span(min(word.start for word in words), max(word.end for word in words))

    def text(self, node: Node) -> str:
        return tidy(self._words[node.first : node.after])

    def reworded(self, node: Node, words: str) -> str:
        """The whole sentence with these words in the place of the node's, for an Offer."""
        return tidy([*self._words[: node.first], *split(words), *self._words[node.after :]])

    def refusal(self, rule: Rule, node: Node, message: str, help: str = "") -> Refusal:
        return Refusal(self._diagnostic(rule, node, message, help))

    def _diagnostic(self, rule: Rule, node: Node, message: str, help: str) -> Diagnostic:
        offers = offers_in(help, self._words, node.first, node.after)
        return rule.at(self.span(node), message, help).offering(*offers)

    def noted(self, typed: _Typed, node: Node) -> _Typed:
        """Remembers where an expression was written."""
        self._written.setdefault(id(typed), (typed, node))
        return typed

    def node_of(self, typed: object) -> Node | None:
        return self._written[id(typed)][1] if id(typed) in self._written else None

    def is_whole(self) -> bool:
        """Whether all that the sentence has read so far is there to be read."""
        absent = set() if self.game.has_board else {"cities", "routes", "tickets"}
        return not self.parts & (self.game.damaged | absent)

    def integer(self, node: Node) -> int:
        """An INT, or a `number`: which may be `a`."""
        if node.kind == "number":
            return self.integer(node.parts[0]) if node.parts else 1
        if int(node.text) > limits.LARGEST_NUMBER:
            raise self.refusal(TOO_LARGE, node, f"a number in a clause may be at most {limits.LARGEST_NUMBER:,}")
        return int(node.text)

    def it(self, node: Node) -> Antecedent:
        if self.topic is None:
            raise self.refusal(
                MISFIT,
                node,
                f"`{self.text(node)}` has nothing to stand for here",
                "`it` is the route, building, card or piece of an action, or each thing of a `for each`",
            )
        if self.topic == ("ticket", "unseen"):
            raise self.refusal(
                SECRET,
                node,
                "a ticket that is drawn or kept is secret, so the clause can't ask about `it`",
                "score it at the end: `at the end, for each of your tickets, ...`",
            )
        self.need(Dependency.IT, node)
        return self.topic

    def need(self, need: Dependency, node: Node) -> None:
        self.needs.setdefault(need, node)

    @contextmanager
    def watching(self) -> Iterator[dict[Dependency, Node]]:
        """Gives the needs of just what is read within."""
        outer = self.needs
        inner: dict[Dependency, Node] = {}
        self.needs = inner
        try:
            yield inner
        finally:
            self.needs = outer  # the same dict, which an outer watcher may hold
            for need, node in inner.items():
                outer.setdefault(need, node)

    @contextmanager
    def as_each_player(self) -> Iterator[dict[Dependency, Node]]:
        """For what is worked out with other players as `you`: your secrets are then theirs."""
        with self.watching() as needs:
            yield needs
        for secret in (Dependency.OWN_SECRET, Dependency.OWN_TOKENS):
            if secret in needs:
                self.need(Dependency.RIVAL_SECRET, needs[secret])

    def says(self, node: Node, *words: str) -> bool:
        return any(word.kind == "word" and word.text in words for word in self._words[node.first : node.after])

    def forbid(self, need: Dependency, rule: Rule, message: str, help: str = "") -> None:
        """`{}` in the message is the words that have the need."""
        if need in self.needs:
            node = self.needs[need]
            raise self.refusal(rule, node, message.format(f"`{self.text(node)}`"), help)

    def require_static(self, expression: Expression, node: Node, because: str, help: str = "") -> None:
        """Points at the smallest phrase that changes in play."""
        node = self.node_of(expression) or node
        if changes_in_play(expression):
            raise self.refusal(NOT_STATIC, node, f"`{self.text(node)}` changes in play, but {because}", help)
        for child in children(expression):
            self.require_static(child, node, because, help)
