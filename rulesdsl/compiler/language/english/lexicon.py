"""What the rewrites know of single words: this game's nouns, adjectives and cities, and English verbs and numbers."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from rulesdsl.compiler.language.syntax.keywords import NUMBER_WORDS, RESERVED
from rulesdsl.compiler.language.syntax.lexer import Word, split, tidy
from rulesdsl.compiler.language.syntax.parser import is_keyword
from rulesdsl.compiler.language.typecheck.vocabulary import Vocabulary, forms
from rulesdsl.compiler.model.expressions import Noun
from rulesdsl.compiler.model.game import Sentence
from rulesdsl.compiler.model.names import loose
from rulesdsl.compiler.model.nouns import PLURALS

# A noun has its letter and x. Besides: a, an adjective; n, a number; q, a city's or region's name;
# s, a noun that another clause scores for already; k, a color of cards.
_NOUN_TAGS: Mapping[Noun, str] = {
    "route": "r",
    "ticket": "t",
    "card": "c",
    "piece": "p",
    "building": "b",
    "city": "y",
    "token": "m",
}
_VERBS = (
    "claim claims claimed claiming, build builds built building, take takes taken taking, draw draws drawn drawing, "
    "keep keeps kept keeping, exchange exchanges exchanged exchanging, buy buys bought buying, "
    "complete completes completed completing finishes, build places, have has, connect connects, reach reaches, "
    "own owns, hold holds, are is, do does, score scores, gain gains, get gets, earn earns, lose loses, pay pays, "
    "discard discards, return returns, give gives, put puts, win wins, lead leads, touch touches, use uses, run runs"
)
PLAIN_VERBS = {form: run.split()[0] for run in _VERBS.split(", ") for form in run.split()[1:]}
_TEENS = "eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen"
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
NUMBERS = {word: value for value, word in enumerate((*NUMBER_WORDS, *_TEENS.split()))} | {
    f"{tens}-{NUMBER_WORDS[units]}" if units else tens: 10 * place + units
    for place, tens in enumerate(_TENS.split(), 2)
    for units in range(10)
}
_ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth"
_PLACES = {word: place for place, word in enumerate(_ORDINALS.split(), 1)}
_COMPOUND = re.compile(r"(\w+)-(space|length|point|player|card|car)s?")
_SPARE = re.compile(r"\b(unbuilt|unused|unplayed|remaining|left|leftover)\b", re.IGNORECASE)
_NEVER_ADJECTIVES = {*PLAIN_VERBS, *PLAIN_VERBS.values(), "while", "until", "both", "those", "these", "some", "they"}


class Lexicon:
    """For one sentence of a game."""

    def __init__(self, vocabulary: Vocabulary, sentence: Sentence) -> None:
        self._vocabulary = vocabulary
        self._sentence = sentence
        self._tags: dict[str, str] = {}
        self._about_spares = bool(_SPARE.search(sentence.text))

    def tags(self, words: Sequence[Word]) -> list[str]:
        tags = [{"city": "q", "number": "n", "mark": ""}.get(word.kind) for word in words]
        known = [self._tags_of(word.text) if tag is None else tag for word, tag in zip(words, tags, strict=True)]
        # A strange word before a noun is taken for an adjective, so that the message can be about that word.
        return [
            "a" if not tag and "x" in following and self.is_strange(word) else tag
            for word, tag, following in zip(words, known, [*known[1:], ""], strict=False)
        ]

    def is_strange(self, word: Word) -> bool:
        text = word.text
        return word.kind == "word" and not (self.knows(text) or is_keyword(text) or text in _NEVER_ADJECTIVES)

    def knows(self, word: str) -> bool:
        return self._vocabulary.may_know(word)

    def _tags_of(self, word: str) -> str:
        if word not in self._tags:
            if word in RESERVED or not self.knows(word):
                return self._tags.setdefault(
                    word, {"own": "a", "longest": "s" * bool(self.scored_by(word))}.get(word, "")
                )
            nouns = self._vocabulary.nouns_of(word)
            tags = "".join(_NOUN_TAGS.get(noun, "") for noun in nouns) + "x" * bool(nouns)
            adjectives = [found for noun in PLURALS if (found := self._vocabulary.adjective(noun, word))]
            tags += "a" * bool(adjectives) + "k" * any(each.what == "color" for each in adjectives)
            self._tags[word] = tags + "s" * bool(nouns and self.scored_by(word))
        return self._tags[word]

    def scored_by(self, word: str) -> list[str]:
        """The other clauses that score for such things."""
        scoring = _scoring(self._vocabulary)
        found = (name for form in forms(word) for name in scoring.by_word.get((form, self._about_spares), ()))
        return [name for name in found if name != self._sentence.name]

    def fact(self, name: str) -> str | None:
        """`deck`: the only deck. `route_score`: what any route scores, if one other clause says it all."""
        if name == "deck":
            found = list(self._vocabulary.game.decks)
        else:
            found = [score for by, score in _scoring(self._vocabulary).of_routes.items() if by != self._sentence.name]
        return found[0] if len(found) == 1 else None

    def spelled_out(self, words: Sequence[Word]) -> list[Word]:
        """With cities in quotes, numbers in digits, and `6-space` or `-1` as two words."""
        parts = [part for word in self._with_cities(words) for part in self._parts(word)]
        texts = [word.text for word in parts]
        for place, word in enumerate(parts):
            following = texts[place + 1] if place + 1 < len(parts) else ""
            idiom = word.text == "one" and (following in ("of", "color", "colour", "first") or texts[place - 1] == "no")
            if word.kind != "word" or self._vocabulary.declares(word.text) or idiom:
                continue
            if word.text in NUMBERS:
                parts[place] = word._replace(kind="number", text=str(NUMBERS[word.text]))
        return parts

    def _parts(self, word: Word) -> list[Word]:
        if word.kind != "word" or self._vocabulary.declares(word.text):
            return [word]
        if compound := _COMPOUND.fullmatch(word.text):
            text = " ".join(compound.groups())
        elif signed := re.fullmatch(r"[-−](\d+)", word.text):
            text = f"minus {signed[1]}"
        elif counted := re.fullmatch(r"(\d+)(st|nd|rd|th)", word.text):
            text = f"{counted[1]} th"
        elif (
            word.text in _PLACES
            and word.text != "first"
            and re.match(r" +(round|turn)", self._sentence.text[word.end :])
        ):
            text = f"{_PLACES[word.text]} th"
        else:
            return [word]
        return [part._replace(start=word.start, end=word.end) for part in split(text)]

    def _with_cities(self, words: Sequence[Word]) -> Iterator[Word]:
        cities = _places(self._vocabulary)
        place = 0
        while place < len(words):
            word, size = words[place], 1
            for last in reversed(range(place, min(place + 6, len(words))) if word.kind == "word" else ()):
                written = self._sentence.text[word.start : words[last].end]
                # A town may be called Split or Round: only a capital within the sentence tells it from the word.
                if words[last].kind == "mark" or words[last].kind == "city" or loose(written) not in cities:
                    continue
                if last > place or self.is_strange(word) or (place and written.istitle()):
                    word, size = Word("city", cities[loose(written)], word.start, words[last].end), last + 1 - place
                    break
            yield word
            place += size

    def plural(self, word: str) -> str:
        one = self.singular(word)
        noun = self._vocabulary.noun(one)
        return PLURALS[noun] if noun else re.sub("(?<=[^aeiou])y$", "ie", re.sub("(s|x|ch|sh)$", r"\1e", one)) + "s"

    def singular(self, word: str) -> str:
        vocabulary = self._vocabulary
        if noun := vocabulary.noun(word):
            return noun
        named = (vocabulary.adjective(noun, word, any_form=True) for noun in vocabulary.nouns_of(word))
        return next((each.name.lower() for each in named if each), word)


class _Scoring(NamedTuple):
    by_word: dict[tuple[str, bool], list[str]]  # the clauses that score, by a word and whether they count spares
    of_routes: dict[str, str]  # what every route scores, by the clause that says so


@lru_cache(maxsize=1)
def _scoring(vocabulary: Vocabulary) -> _Scoring:
    found = _Scoring({}, {})
    for sentence in vocabulary.game.sentences:
        words = split(sentence.text)
        texts = {word.text for word in words}
        for word in texts if texts & {"score", "lose"} else ():
            found.by_word.setdefault((word, bool(_SPARE.search(sentence.text))), []).append(sentence.name)
        if reward := re.fullmatch(r"when you claim a route, score ([\w-]+ for its length)", tidy(words)):
            found.of_routes[sentence.name] = reward[1]
    return found


@lru_cache(maxsize=1)
def _places(vocabulary: Vocabulary) -> dict[str, str]:
    return {loose(name): name for name in vocabulary.city_names()}
