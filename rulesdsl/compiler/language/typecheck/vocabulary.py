"""The symbol table: the names that one game's clauses may use: built in or declared."""

from collections.abc import Callable, Iterator, Mapping
from functools import cached_property
from typing import Any, Literal, NamedTuple

from rulesdsl.common.diagnostics.spans import Span
from rulesdsl.compiler.language.syntax.lexer import fold
from rulesdsl.compiler.model.board import GRAY
from rulesdsl.compiler.model.builtin_numbers import attribute_names, variable_signature
from rulesdsl.compiler.model.clauses import Definition
from rulesdsl.compiler.model.expressions import GameVariable, Label, Noun, Status
from rulesdsl.compiler.model.game import Game
from rulesdsl.compiler.model.names import loose
from rulesdsl.compiler.model.nouns import PLURALS

NOUNS: Mapping[str, Noun] = {word: noun for noun, plural in PLURALS.items() for word in (noun, plural)}
# These yield to a game's own names; the other nouns can't be kinds.
YIELDING_NOUNS: tuple[Noun, ...] = ("token", "region", "network")
VARIABLES: Mapping[str, GameVariable] = {
    variable_signature(each).counts: each for each in GameVariable if each is not GameVariable.SEAT
}
# Counted like things, but not things.
FIGURES = frozenset(word + ending for word in (*VARIABLES, "space") for ending in ("", "s"))

_OWNERS = {"rival": Status.RIVAL, "rival's": Status.RIVAL, "rivals'": Status.RIVAL, "yours": Status.YOURS}
_STATUSES: Mapping[Noun, Mapping[str, Status]] = {
    "route": {"claimed": Status.CLAIMED, "unclaimed": Status.UNCLAIMED, "open": Status.UNCLAIMED},
    "city": {},
    "ticket": {
        **dict.fromkeys(("completed", "complete", "finished"), Status.COMPLETED),
        **dict.fromkeys(("unfinished", "incomplete", "uncompleted"), Status.UNFINISHED),
        "ordered": Status.ORDERED,
        "shown": Status.SHOWN,
        "twice-joined": Status.TWICE_JOINED,
    },
    "card": {
        "face-up": Status.FACE_UP,
        **dict.fromkeys(("blind", "face-down"), Status.BLIND),
        "matching": Status.MATCHING,
        "paid": Status.PAID,
    },
    "piece": {"remaining": Status.REMAINING, "boxed": Status.BOXED, "placed": Status.PLACED},
    "building": {"built": Status.BUILT, **dict.fromkeys(("unbuilt", "unused", "remaining"), Status.UNBUILT)},
    "token": {},
    "region": {"connected": Status.CONNECTED},
    "network": {},
}
_TESTS: Mapping[Noun, Mapping[str, Callable[[Any], bool]]] = {
    "route": {"double": lambda route: bool(route.beside)},
    "city": {"dead-end": lambda city: city.dead_end},
    "ticket": {"simple": lambda ticket: not ticket.tour, "tour": lambda ticket: ticket.tour},
    "card": {"wild": lambda card: card.wild},
}


class Adjective(NamedTuple):
    what: Literal["tag", "kind", "color", "deck", "face", "sort", "definition", "kernel"]
    name: str  # as declared
    status: Status | None = None


class Declaration(NamedTuple):
    """A word that the game's settings, decks or tables coin."""

    what: Literal["tag", "kind", "color", "deck", "sort", "number", "table", "prizes", "spot"]
    noun: Noun | None
    name: str
    span: Span


def declarations(game: Game) -> Iterator[Declaration]:
    settings = game.settings

    def where(path: str) -> Span:
        return settings.origin.parts.get(f"{path}.key") or settings.origin.of(path)

    for color in settings.colors:
        yield Declaration("color", "route", color, where(f"colors.{color}"))
        yield Declaration("color", "card", color, where(f"colors.{color}"))
    for kind in settings.pieces:
        yield Declaration("kind", "piece", kind, where(f"pieces.{kind}"))
        yield Declaration("kind", "route", kind, where(f"pieces.{kind}"))
    for kind in settings.buildings:
        yield Declaration("kind", "building", kind, where(f"buildings.{kind}"))
    for deck in game.decks:
        yield Declaration("deck", "card", deck, where(f"decks.{deck}"))
    for token in game.tokens:
        yield Declaration("kind", "token", token.kind, token.origin.span)
        if token.sort:
            yield Declaration("sort", "token", token.sort, token.origin.span)
        if token.color:
            yield Declaration("color", "token", token.color, token.origin.span)
    for spot in game.spots:
        yield Declaration("spot", None, spot.name, spot.origin.span)
    for prizes in game.prizes.values():
        yield Declaration("prizes", None, prizes.name, prizes.origin.span)
    for noun in PLURALS:
        for tag in settings.tags.get(noun, ()):
            yield Declaration("tag", noun, tag, where(f"tags.{noun}.{tag}"))
        for number in settings.numbers.get(noun, ()):
            yield Declaration("number", noun, number, where(f"numbers.{noun}.{number}"))
    for table in game.tables.values():
        yield Declaration("table", None, table.name, table.origin.span)


def forms(word: str) -> list[str]:
    """The word, then what may be its singular or its plural."""
    endings = [("s", ""), ("es", ""), ("ies", "y"), ("ves", "f"), ("men", "man")]
    endings += [(singular, plural) for plural, singular in endings]
    return [word, *(word.removesuffix(old) + new for old, new in endings if word.endswith(old))]


class Vocabulary:
    def __init__(self, game: Game) -> None:
        self.game = game
        self.adjectives: dict[Noun, dict[str, Adjective]] = {noun: _kernel_adjectives(noun) for noun in PLURALS}
        self.numbers: dict[Noun, dict[str, str]] = {
            noun: {name: name for name in attribute_names(noun)} for noun in PLURALS
        }
        self.tables: dict[str, str] = {}
        self.prizes = {fold(name): name for name in game.prizes}
        self.spots = {fold(spot.name): spot for spot in game.spots}
        self.lost: set[str] = set()  # words whose declaration or definition has an error
        self.hearsay: set[str] = set()  # words that an unreadable sentence may have meant to define
        self._kernel_words = {*NOUNS, *FIGURES, "color", "colour", "kind", "deck"}.union(
            *self.adjectives.values(), *self.numbers.values()
        )
        self._declared: set[str] = set()
        self._labels: dict[tuple[Noun, Adjective], Label] = {}
        for word in dict.fromkeys(word for card in game.cards for word in fold(card.face).split()):
            self._kernel_words.add(word)
            if word == "paid" or word not in self.adjectives["card"]:
                self.adjectives["card"][word] = Adjective("face", word)
        for what, noun, name, _ in declarations(game):
            self._declared.add(fold(name))
            if what == "prizes" or what == "spot":
                continue
            if what == "table" or noun is None:
                self.tables[fold(name)] = name
            elif what == "number":
                self.numbers[noun][fold(name)] = name
            else:
                self.adjectives[noun][fold(name)] = Adjective(what, name)

    @classmethod
    def of_compiled(cls, game: Game) -> "Vocabulary":
        """With the words that its clauses define."""
        vocabulary = cls(game)
        for clause in game.clauses:
            if isinstance(clause.meaning, Definition):
                vocabulary.define(clause.meaning.noun, clause.meaning.word)
        return vocabulary

    def define(self, noun: Noun, word: str) -> None:
        self._declared.add(word)
        self.adjectives[noun][word] = Adjective("definition", word)

    def declares(self, word: str) -> bool:
        return word in self._declared

    def may_know(self, word: str) -> bool:
        if (
            word in self._kernel_words
            or word in self.lost
            or self.game.damaged & {"settings", "tables", "cards", "tokens"}
        ):
            return True
        return any(form in self._declared for form in forms(word))

    def city_names(self) -> list[str]:
        return [*(city.name for city in self.game.cities), *(region.name for region in self.game.regions)]

    def adjective(self, noun: Noun, word: str, any_form: bool = False) -> Adjective | None:
        known = self.adjectives[noun]
        return next((known[form] for form in (forms(word) if any_form else [word]) if form in known), None)

    def noun(self, word: str) -> Noun | None:
        """The language's own noun, unless the game has taken the word."""
        noun = NOUNS.get(word)
        taken = noun in YIELDING_NOUNS and any(self.adjective(other, word, any_form=True) for other in PLURALS)
        return None if taken else noun

    def nouns_of(self, word: str) -> list[Noun]:
        """What a word may stand for at the end of a phrase: `routes`, `harbors`, `trains`, `ferries`, `wilds`."""
        if plain := self.noun(word):
            return [plain]
        found = {noun: self.adjective(noun, word, any_form=True) for noun in PLURALS}
        fitting = {noun: each for noun, each in found.items() if each and not each.status and each.what != "color"}
        stocks: list[Noun] = [
            noun for noun in ("building", "piece", "token") if noun in fitting and fitting[noun].what == "kind"
        ]
        coined = [noun for noun, each in fitting.items() if each.what != "face"]
        return stocks or coined or list(fitting)

    def label(self, noun: Noun, adjective: Adjective) -> Label:
        """For any adjective but a status or a definition."""
        if (noun, adjective) not in self._labels:
            self._labels[noun, adjective] = Label(adjective.name, frozenset(self._members(noun, adjective)))
        return self._labels[noun, adjective]

    def _members(self, noun: Noun, adjective: Adjective) -> list[int]:
        game = self.game
        what, name, _ = adjective
        if noun in ("piece", "building"):
            return [list(game.settings.pieces if noun == "piece" else game.settings.buildings).index(name)]
        items = getattr(game, PLURALS[noun])
        if what == "kernel":
            return [item.id for item in items if _TESTS[noun][name](item)]
        if what == "tag":
            return [item.id for item in items if name in item.tags]
        if what == "face":
            return [item.id for item in items if name in fold(item.face).split()]
        return [item.id for item in items if getattr(item, what) == name]

    @cached_property
    def cities(self) -> dict[str, int]:
        return {loose(city.name): city.id for city in self.game.cities}

    @cached_property
    def regions(self) -> dict[str, int]:
        return {loose(region.name): region.id for region in self.game.regions}


def _kernel_adjectives(noun: Noun) -> dict[str, Adjective]:
    found = {word: Adjective("kernel", word, status) for word, status in {**_STATUSES[noun], **_OWNERS}.items()}
    found |= {word: Adjective("kernel", word) for word in _TESTS.get(noun, ())}
    return found | (dict.fromkeys((GRAY, "grey"), Adjective("color", GRAY)) if noun == "route" else {})
