"""What the rewrites know of single words: this game's nouns, adjectives and cities, and English verbs and numbers."""

import re
from collections.abc import Mapping, Sequence
from functools import lru_cache

from rulesdsl.compiler.language.syntax.keywords import NUMBER_WORDS, RESERVED
from rulesdsl.compiler.language.syntax.lexer import Word, split
from rulesdsl.compiler.language.syntax.parser import is_keyword
from rulesdsl.compiler.language.typecheck.vocabulary import Vocabulary, forms
from rulesdsl.compiler.model.expressions import Noun
from rulesdsl.compiler.model.game import Sentence
from rulesdsl.compiler.model.names import loose
from rulesdsl.compiler.model.nouns import PLURALS

# A noun has its letter and x. Besides: a, an adjective; n, a number; q, a city's or region's name;
# s, a noun that another clause scores for already; k, a color of cards; u, a word that nothing knows.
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
    "discard discards discarding, return returns, give gives, put puts, win wins, lead leads, touch touches,"
    " use uses using, run runs, spend spends, steal steals,"
    " connect link links linking joining connecting, fail fails failing, collect collects, want wants, end ends ending,"
    " make makes, reach reaching, have having, own owning controls controlling, hold holding, finish finishing,"
    " run running, be being, receive receives, start starts, begin begins, visit visits"
)
PLAIN_VERBS = {form: run.split()[0] for run in _VERBS.split(", ") for form in run.split()[1:]}
_TEENS = "eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen"
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
NUMBERS = {word: value for value, word in enumerate((*NUMBER_WORDS, *_TEENS.split()))} | {
    f"{tens}-{NUMBER_WORDS[units]}" if units else tens: 10 * place + units
    for place, tens in enumerate(_TENS.split(), 2)
    for units in range(10)
}
_ORDINALS = (
    "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth fifteenth"
    " sixteenth seventeenth eighteenth nineteenth twentieth"
)
_PLACES = {word: place for place, word in enumerate(_ORDINALS.split(), 1)}
_LONGEST_NAME = 6  # words
_COMPOUND = re.compile(r"(\w+)-(space|length|point|player|card|car|train|long|segment|pt)s?")
_JOINED = re.compile(r"([-−]?\d+)(pts?|p|x|s|ers?)|(x)(\d+)|(non)-(\w+)|(length)-(\d+)")
_FACTS = {
    "route_score": r"(?i)when you claim a route, score ([\w-]+ for its length)\.?",  # what every route scores
    "ticket_loss": r"at the end, for each of your .*, otherwise lose (.+)",  # what every unfinished ticket loses
    "path_score": r"at the end, score (\d+) if you lead in the longest path of your routes",
    "spare_score": r"at the end, score (\d+) times the number of your unbuilt \w+",
    "spare_loss": r"at the end, lose (\d+) times the number of your unbuilt \w+",
    "exchange_loss": r"when you exchange a piece, lose (\d+)",
    "last_turns": r"(everyone takes \w+ more turns?) once .*",
}
_SPARE = re.compile(r"\b(unbuilt|unused|unplayed|remaining|left|leftover)\b", re.IGNORECASE)
_LINKING = (
    "while until both those these some they without using containing costs cost need needs require requires because"
    " except through whose how what between against towards yields allow allows let lets many much being was were"
)
EVERYDAY_WORDS = frozenset({*PLAIN_VERBS, *PLAIN_VERBS.values(), *_LINKING.split()})  # never a game's adjectives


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
            tag or self._strange_tags(word, following)
            for word, tag, following in zip(words, known, [*known[1:], ""], strict=False)
        ]

    def _strange_tags(self, word: Word, following: str) -> str:
        return "" if not self.is_strange(word) else "au" if "x" in following else "u"

    def is_strange(self, word: Word) -> bool:
        text = word.text
        return word.kind == "word" and not (self.knows(text) or is_keyword(text) or text in EVERYDAY_WORDS)

    def knows(self, word: str) -> bool:
        return self._vocabulary.may_know(word) or bool(self._vocabulary.nouns_of(word))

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
        found = (name for form in forms(word) for name in scoring.get((form, self._about_spares), ()))
        return [name for name in found if name != self._sentence.name]

    def fact(self, name: str) -> str | None:
        """`deck`: the only deck. `colors`, `picks`: the settings. Each of `_FACTS`: what one other clause says.

        Each `if_` is no words, and keeps a rewrite from games where it would be wrong. `if_one_deck`: a price is a card
        for each space. `if_no_buildings`: cards buy only routes. `if_two_pieces`: `trains and ships` are all of them.
        """
        game = self._vocabulary.game
        if name == "colors":
            return " ".join(game.settings.colors)
        if name == "if_one_deck":
            return "" if len(game.decks) == 1 else None
        if name == "if_no_buildings":
            return None if game.settings.buildings else ""
        if name == "if_two_pieces":
            return "" if len(game.settings.pieces) == 2 else None
        if name == "picks":
            return str(game.settings.picks)
        if name == "deck":
            found = list(game.decks)
        else:
            others = (each for each in game.sentences if each.name != self._sentence.name)
            stated = (re.fullmatch(_FACTS[name], " ".join(each.text.split())) for each in others)
            found = [match[1] for match in stated if match]
            if name == "last_turns" and not found:  # this clause has taken the place of the one that said it
                found = re.findall(_FACTS[name], " ".join(self._sentence.replaces.split()))
        return found[0] if len(found) == 1 else None

    def spelled_out(self, words: Sequence[Word]) -> list[Word]:
        """With cities in quotes, numbers in digits, and `6-space` or `-1` as two words."""
        parts = [part for word in self.with_cities(words) for part in self._parts(word)]
        texts = [word.text for word in parts]
        for place, word in enumerate(parts):
            following = texts[place + 1] if place + 1 < len(parts) else ""
            idiom = word.text == "one" and (following in ("of", "color", "colour", "first") or texts[place - 1] == "no")
            idiom |= word.text == "one" and place > 0 and texts[place - 1] in ("the", "that", "each", "new", "another")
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
        elif joined := _JOINED.fullmatch(word.text):
            text = re.sub("^[-−]", "minus ", " ".join(filter(None, joined.groups())))
        elif word.text.removesuffix("-") in NUMBERS:  # `two- and three-player`
            text = word.text.removesuffix("-")
        elif word.text.endswith("'s") and self._vocabulary.nouns_of(word.text[:-2]):
            text = f"{word.text[:-2]} 's"
        elif signed := re.fullmatch(r"[-−](\d+)", word.text):
            text = f"minus {signed[1]}"
        elif counted := re.fullmatch(r"(\d+)(st|nd|rd|th)", word.text):
            text = f"{counted[1]} th"
        elif word.text in _PLACES and word.text != "first" and self._counts(word):
            text = f"{_PLACES[word.text]} th"
        else:
            return [word]
        return [part._replace(start=word.start, end=word.end) for part in split(text)]

    def _counts(self, ordinal: Word) -> bool:
        """As in `a second station`, and not `the second player` or `second longest`."""
        following = [word.text for word in split(self._sentence.text[ordinal.end :])[:1]]
        if any({"route", "building"} & {*self._vocabulary.nouns_of(word)} for word in following):
            return True
        owned = re.search(r"(?i)\b(your|their|every) +$", self._sentence.text[: ordinal.start])
        return bool(owned) or following in (["round"], ["turn"], ["rounds"], ["turns"])

    def with_cities(self, words: Sequence[Word]) -> list[Word]:
        """Each name of a city or a region as one word, though it has no quotes, or a hyphen joins it to another."""
        return self._named([part for place in range(len(words)) for part in self._unhyphenated(words, place)])

    def _unhyphenated(self, words: Sequence[Word], place: int) -> list[Word]:
        """`Paris-Roma` as three words, but `Port-aux-Francais` as one."""
        word = words[place]
        dashes = [dash.start() for dash in re.finditer("(?<=.)[-–](?=.)", word.text)] if self.is_strange(word) else []
        before, after = words[max(0, place - _LONGEST_NAME) : place], words[place + 1 : place + _LONGEST_NAME]
        for at in dashes[:_LONGEST_NAME]:
            dash = Word("mark", "-", word.start + at, word.start + at + 1)
            one = word._replace(text=word.text[:at], end=dash.start)
            other = word._replace(text=word.text[at + 1 :], start=dash.end)
            if self._city_at([other, *after], 0) and one not in self._named([*before, one]):
                return [one, dash, other]
        return [word]

    def _named(self, words: Sequence[Word]) -> list[Word]:
        found: list[Word] = []
        place = 0
        while place < len(words):
            named, size = self._city_at(words, place) or ([words[place]], 1)
            found += named
            place += size
        return found

    def _city_at(self, words: Sequence[Word], place: int) -> tuple[list[Word], int] | None:
        """The city, with any `'s` after it; and how many words that was."""
        word, text = words[place], self._sentence.text
        for last in reversed(range(place, min(place + _LONGEST_NAME, len(words))) if word.kind == "word" else ()):
            if words[last].kind in ("mark", "city"):
                continue
            whole = text[word.start : words[last].end]
            for written in (whole, re.sub("['’]s$", "", whole)):
                name = _places(self._vocabulary).get(loose(written))
                name = name or (_short_names(self._vocabulary).get(written) if self.is_strange(word) else None)
                # A town may be called Split or Round: only a capital within the sentence tells it from the word.
                if name and (last > place or self.is_strange(word) or (place and written.istitle())):
                    end = word.start + len(written)
                    owning = [Word("word", "'s", end, words[last].end)] if written != whole else []
                    return [Word("city", name, word.start, end), *owning], last + 1 - place
        return None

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


@lru_cache(maxsize=1)
def _scoring(vocabulary: Vocabulary) -> dict[tuple[str, bool], list[str]]:
    """The clauses that score, by a word and whether they count spares."""
    found: dict[tuple[str, bool], list[str]] = {}
    for sentence in vocabulary.game.sentences:
        texts = {word.text for word in split(sentence.text)}
        for word in texts if texts & {"score", "lose"} else ():
            found.setdefault((word, bool(_SPARE.search(sentence.text))), []).append(sentence.name)
    return found


@lru_cache(maxsize=1)
def _places(vocabulary: Vocabulary) -> dict[str, str]:
    return {loose(name): name for name in vocabulary.city_names()}


@lru_cache(maxsize=1)
def _short_names(vocabulary: Vocabulary) -> dict[str, str]:
    """`NY` and `Vegas`, where only one city fits."""
    found: dict[str, list[str]] = {}
    for name in vocabulary.city_names():
        parts = name.split()
        for short in ("".join(part[0] for part in parts).upper(), parts[-1]) if len(parts) > 1 else ():
            found.setdefault(short, []).append(name)
    return {short: names[0] for short, names in found.items() if len(names) == 1}
