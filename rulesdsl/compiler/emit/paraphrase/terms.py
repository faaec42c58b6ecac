"""The words for one thing: articles, plurals, adjectives, and what `it` stands for."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from typing import assert_never

from rulesdsl.compiler.language.ir.evaluator import Evaluator
from rulesdsl.compiler.language.syntax.lexer import quoted
from rulesdsl.compiler.language.typecheck.vocabulary import Vocabulary
from rulesdsl.compiler.model import clauses as c
from rulesdsl.compiler.model import expressions as e
from rulesdsl.compiler.model.game import Game

RELATIONS: dict[e.Relation, str] = {
    "at": "touching",
    "joined": "joined to",
    "beside": "beside",
    "crossing": "crossing",
    "within": "wholly in",
    "shown": "shown on",
    "same-sort": "of that sort",
}
# A trait keeps the words that made it, which in `you do not reach a port city` begin with the test's verb.
_VERB = re.compile(r"^(?:(?:do|does|don't|doesn't|not|have|has|that|which) )*(?:reach|touch|name)(?:es|ed|s)? ")


def with_article(words: str) -> str:
    vowel = words[:1] in "aeiou" and not words.startswith(("uni", "use", "eu", "one"))
    return f"{'an' if vowel else 'a'} {words}"


def plural_of(word: str) -> str:
    if word.endswith("y") and word[-2:-1] not in "aeiou":
        return f"{word[:-1]}ies"
    return f"{word}es" if word.endswith(("s", "x", "ch", "sh")) else f"{word}s"


class Terms:
    def __init__(self, game: Game) -> None:
        self.game = game
        self.subjects: list[e.Noun] = []  # outermost first; the last is `it`
        self.your = "your"
        self.score = "your score"

    @contextmanager
    def about(self, noun: e.Noun) -> Iterator[None]:
        self.subjects.append(noun)
        try:
            yield
        finally:
            self.subjects.pop()

    @contextmanager
    def of_others(self) -> Iterator[None]:
        """Within, `you` is each of some players."""
        before, self.your = self.your, "their"
        try:
            yield
        finally:
            self.your = before

    def reference(self, reference: e.Reference) -> str:
        match reference:
            case e.Subject():
                return reference.value
            case e.NamedCity(city):
                return quoted(self.game.cities[city].name)
            case e.NamedRegion(region):
                return quoted(self.game.regions[region].name)
            case e.Outer(noun):
                return f"that {noun}"
            case _:
                assert_never(reference)

    def noun_of(self, reference: e.Reference) -> e.Noun:
        match reference:
            case e.Subject.IT:
                return self.subjects[-1]
            case e.Subject.ITS_CITY | e.NamedCity():
                return "city"
            case e.NamedRegion():
                return "region"
            case e.Outer(noun):
                return noun
            case _:
                assert_never(reference)

    def named_city(self, trait: e.Trait) -> str:
        """In quotes, if the trait is being that city."""
        return quoted(trait.word) if isinstance(trait, e.Label) and trait.word in self._cities else ""

    def place_phrase(self, trait: e.Label | e.Defined) -> str:
        """For a trait that follows its noun: `of length 6`, `touching "Lima"`."""
        relation, _, city = trait.word.partition(" ")
        words = next((words for known, words in RELATIONS.items() if known == relation), "")
        return f"{words} {quoted(city)}" if words and city in self._cities else _VERB.sub("touching ", trait.word)

    def is_kind(self, noun: e.Noun, trait: e.Trait) -> bool:
        """Whether it can stand as the noun: `trains`, `harbors`, `coins`."""
        settings = self.game.settings
        kinds = {"piece": settings.pieces, "building": settings.buildings, "token": {t.kind for t in self.game.tokens}}
        return isinstance(trait, e.Label) and trait.word in kinds.get(noun, ())

    def card_adjectives(self, cards: frozenset[int], deck: str | None = None) -> list[str]:
        """The fewest found that pick out just these cards."""
        left = frozenset(card.id for card in self.game.cards if card.copies and deck in (None, card.deck))
        fitting = {word: members for word, members in self._card_words.items() if cards <= members}
        words: list[str] = []
        while fitting and left != cards:
            word = min(fitting, key=lambda each: len(left & fitting[each]))
            left &= fitting.pop(word)
            words.append(word)
        return words

    @cached_property
    def _cities(self) -> frozenset[str]:
        return frozenset(city.name for city in self.game.cities)

    @cached_property
    def _card_words(self) -> dict[str, frozenset[int]]:
        vocabulary, evaluator = Vocabulary(self.game), Evaluator(self.game)
        fixed = (each for each in vocabulary.adjectives["card"].values() if not each.status)
        found = {each.name: vocabulary.label("card", each).members for each in fixed}
        for meaning in (clause.meaning for clause in self.game.clauses):
            if isinstance(meaning, c.Definition) and meaning.noun == "card":
                found[meaning.word] = frozenset(
                    card.id for card in self.game.cards if evaluator.holds(meaning.test, card)
                )
        return found
