"""Rewrites over words. Each word keeps its place in the file, so a message still points at what was typed.

A pattern is a regular expression whose units are words:

    a/b          either word            :r        a word with that tag (lexicon.py)
    [ x ]        optional               ...       some words, as few as will do, with no comma but in a list of cities
    ( x | y )    either run             NAME      a pattern from `PARTS`
    <name x >    kept for the template  * +       repeated; with ?, as seldom as will do
    (?= x )      next comes             (?! x )   next doesn't come
    ^ $          the sentence's ends    !a/b      the word before isn't one of these

A template is words. `{name}` is what was kept, or a fact about the game; `{name-1}` is a kept number less one;
`{name:base}` is a kept verb in its plain form, and `{name:singular}` a noun.
`[or:name it is @ ]` is said for each city or color that was kept, or
for each word of a fact, with `or` between.
"""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache
from typing import NamedTuple

from rulesdsl.compiler.language.english.lexicon import PLAIN_VERBS, Lexicon
from rulesdsl.compiler.language.syntax.lexer import Word, split

_MOST_REPEATS = 6
_TAG = "\x1f"  # between a word and its tags
_ANY = rf"[^ {_TAG}]+{_TAG}\w* "
_AMONG_CITIES = rf'(?<="{_TAG}q ),{_TAG} (?=(?:(?:and|or){_TAG} )?")'
_UNIT = re.compile(r"\(\?[=!]|<\w+|\.\.\.|[*+]\?|[][()|>*+^$]|[^][()|<>*+^$\s]+")
_LIST = re.compile(r"\[(\w+):(\w+) (.+?) \]")
_MARKS = {"[": "(?:", "]": ")?", "(": "(?:", ">": ")", "...": f"(?:(?!,){_ANY}|{_AMONG_CITIES})+?"}
_SYMBOLS = {"LEFT": rf"\({_TAG} ", "RIGHT": rf"\){_TAG} ", "WORD": _ANY, "START": rf"(?:^|(?<=,{_TAG} ))"}

PARTS: Mapping[str, str] = {
    "BRACKETS": "LEFT ( BARE | LEFT BARE+ RIGHT )+ RIGHT",
    "BARE": "(?! LEFT | RIGHT ) WORD",
    "A": "a/an/any",
    "EACH": "a/an/any/each/every/all/the [ of ] [ the/your ] | your",
    "BOUND": "at least/most | more/fewer/less than | exactly | no more/fewer than | over/under | up to",
    "NUMBER": "[ BOUND ] :n [ or more/fewer/less ]",
    "PLACE": ":q | it | a/an :a* :y",
    "DETAIL": "at/to/from/touching/in/into/naming/beside PLACE | between :q and :q | of length NUMBER"
    " | longer/shorter than :n | where BRACKETS | left | in your hand/network | on the board"
    " | [ that ] you ( reach | have/own/hold [ built/claimed/completed ] )",
    "ROUTES": ":a* :r DETAIL*",
    "TICKETS": ":a* :t DETAIL*",
    "BUILDINGS": ":a* :b DETAIL*",
    "CARDS": ":a* :c DETAIL*",
    "THINGS": ":a* :x DETAIL*",
    "MOVE": "claim/build/take/draw/keep/exchange/buy/complete",
    "MOVES": "claims/builds/takes/draws/keeps/exchanges/buys/completes/finishes/places",
    "MOVED": "claimed/built/taken/drawn/exchanged/bought/completed",
    "MOVING": "claiming/building/taking/drawing/keeping/exchanging/buying/completing",
    "DO": "score/gain/get/earn/lose/draw/take/pay/discard/return/give/put/win",
    "DOES": "scores/gains/gets/earns/loses/draws/takes/pays/discards/returns/gives/puts/wins",
    "PLAYER": "a/any/each/every/the player | [ all/the ] players | anyone/everyone/anybody/everybody",
    "OTHERS": "rival/rivals/rival's/player/players/player's/owner/owners/everyone/whoever/someone/anyone",
    "RIVALS": "a/any/one [ of ] ( rival/rival's/rivals' | your rivals' ) | rival/rivals'",
    "IF": "if/unless",
    "STOP": "(?= $ | ,/if/unless/while/until/during/in/on/before/after/for/from/when/once/with/except/as/per )",
    "END": "at the end",
    "MOMENT": "END | at set-up | at the start/end of your turn | at the end of each round",
    "THAT": "that/which",
    "PLUS": r"\x2b",
    "COLON": r"\x3a/\x3f/=/-/–/—/→",
    "PAUSE": ", | COLON",
    "POINTS": ":n [ more ] [ point/points ]",
    "PRIZE": "( a/an | :n [ more ] ) :a* :cmt [ from the deck ] | POINTS",
    "WORTH": "( is/are [ each ] worth | [ each ] score/scores/give/gives/earn/earns/pay/pays/grant/grants |"
    " count/counts for/as )"
    " [ you | their/its owner ]",
    "EARNS": "is/are worth | earns/earn/scores/score/gives/give/gets/get/gains/pays/grants/nets/wins/brings/awards"
    " | count/counts for/as",
    "OPENING": "^ <time [ END , ] >",
    "USUAL": "[ the/its/their/your ] normal/usual/regular/standard/printed/base/ordinary",
    "INSTEAD": "instead of | rather than | in place of",
    "INTO": "[ THAT ] [ go/goes/going/lead/leads/leading/end/ends/ending ] at/to/into/in/from/touching/touch/touches"
    " | [ THAT ] entering/enters/enter/reaching/reaches | out of",
    "CITIES": ":q ( , :q )* [ , ] and :q",
    "CITY_CHOICE": ":q ( [ , ] [ or ] :q )* [ , ] or :q",
}


class Rewrite(NamedTuple):
    pattern: str
    template: str
    given: str = ""  # a pattern that the sentence must have too
    unless: str = ""  # one that it must not have
    typed: str = ""  # a word that it must have had before any rewrite: `a/b` for either


class Rewriting:
    """A sentence on its way to the grammar's words."""

    def __init__(self, words: Sequence[Word], lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self._typed = {word.text for word in words}
        self._set(words)

    def _set(self, words: Sequence[Word]) -> None:
        self.words = list(words)
        tags = self._lexicon.tags(words)
        self._present = {word.text for word in words} | {f":{tag}" for tag in "".join(tags)}
        shown = ('"' if word.kind == "city" else word.text for word in words)
        self._text = "".join(f"{text}{_TAG}{each} " for text, each in zip(shown, tags, strict=True))

    def has(self, pattern: str) -> bool:
        return self._search(pattern) is not None

    def matched(self, pattern: str) -> list[Word]:
        match = self._search(pattern)
        return self.words[slice(*self._places(match))] if match else []

    def copy(self) -> "Rewriting":
        return Rewriting(self.words, self._lexicon)

    def sorts_of_route(self) -> set[str]:
        """Its words that name some routes, such as `ferry`."""
        tagged = zip(self.words, self._lexicon.tags(self.words), strict=True)
        return {self._lexicon.singular(word.text) for word, tags in tagged if "r" in tags} - {"route"}

    def apply(self, rewrite: Rewrite) -> bool:
        """Wherever it fits. Whether anything changed."""
        if rewrite.typed and self._typed.isdisjoint(rewrite.typed.split("/")):
            return False
        before, start = self.words, 0
        for _ in range(_MOST_REPEATS):
            match = self._search(rewrite.pattern, start)
            if not match or (rewrite.given and not self.has(rewrite.given)):
                break
            new = None if rewrite.unless and self.has(rewrite.unless) else self._filled(rewrite.template, match)
            if new is None:
                break
            first, after = self._places(match)
            self._set([*self.words[:first], *new, *self.words[after:]])
            start = first + len(new)
        return [word.text for word in before] != [word.text for word in self.words]

    def apply_all(self, rewrites: Iterable[Rewrite]) -> None:
        for rewrite in rewrites:
            self.apply(rewrite)

    def apply_within(self, pattern: str, rewrites: Iterable[Rewrite]) -> None:
        """To the words that the pattern keeps as `rule`, as if they were all. Not if they are all."""
        match = self._search(pattern)
        first, after = self._places(match, "rule") if match else (0, 0)
        if 0 < after - first < len(self.words):
            part = Rewriting(self.words[first:after], self._lexicon)
            part.apply_all(rewrites)
            self._set([*self.words[:first], *part.words, *self.words[after:]])

    def _search(self, pattern: str, start: int = 0) -> re.Match[str] | None:
        if any(map(self._present.isdisjoint, _needed(pattern))):
            return None  # most patterns are then never compiled
        offset = len(self._text) - len(self._text.split(" ", start)[-1])
        return _compiled(pattern).search(self._text, offset)

    def _places(self, match: re.Match[str], group: str | int = 0) -> tuple[int, int]:
        start, end = match.span(group)
        return (0, 0) if start < 0 else (self._text.count(" ", 0, start), self._text.count(" ", 0, end))

    def _filled(self, template: str, match: re.Match[str]) -> list[Word] | None:
        """None if it needs a fact that this game hasn't."""
        kept = {name: self.words[slice(*self._places(match, name))] for name in match.re.groupindex}
        matched = self.words[slice(*self._places(match))] or self.words
        dropped = [word for word in matched if not any(word in run for run in kept.values())] or matched
        start, end = min(word.start for word in dropped), max(word.end for word in dropped)
        filled: list[Word] = []
        for part in _LIST.sub(lambda each: self._listed(each, kept), template).split():
            slot = re.fullmatch(r"\{(\w+)(-1|:base|:singular)?\}", part)
            if slot and slot[1] in kept:
                filled += (self._inflected(word, slot[2]) for word in kept[slot[1]])
            elif (text := self._lexicon.fact(slot[1]) if slot else part) is None:
                return None
            else:
                filled += (word._replace(start=start, end=end) for word in split(text))
        return filled

    def _listed(self, match: re.Match[str], kept: dict[str, list[Word]]) -> str:
        """The part of a template that is said for each item. It adds the items to `kept`."""
        joint, name, body = match.groups()
        if name not in kept:
            return f" {joint} ".join(body.replace("@", each) for each in (self._lexicon.fact(name) or "").split())
        items = [word for word in kept[name] if word.kind == "city" or word.text not in (",", "and", "or")]
        kept |= {f"{name}{place}": [word] for place, word in enumerate(items)}
        return f" {joint} ".join(body.replace("@", f"{{{name}{place}}}") for place in range(len(items)))

    def _inflected(self, word: Word, how: str | None) -> Word:
        if how == "-1":
            return word._replace(text=str(max(0, int(word.text) - 1)))
        if how == ":singular":
            return word._replace(text=self._lexicon.singular(word.text))
        return word._replace(text=PLAIN_VERBS.get(word.text, word.text)) if how else word


@cache
def _needed(pattern: str) -> list[frozenset[str]]:
    """A sentence can match only if it has a word of each of these sets."""
    return _needed_in(iter(_UNIT.findall(pattern)))


def _needed_in(units: Iterator[str]) -> list[frozenset[str]]:
    """Reads up to the end of the group that it is in."""
    choices: list[list[frozenset[str]]] = [[]]
    last: list[frozenset[str]] = []
    for unit in units:
        if unit in (")", "]", ">"):
            break
        if unit == "|":
            choices.append([])
        elif unit in ("*", "*?"):
            del choices[-1][len(choices[-1]) - len(last) :]
        if unit[0] in "([<":
            inner = _needed_in(units)
            last = [] if unit in ("[", "(?!") else inner
        elif unit in PARTS:
            last = _needed(PARTS[unit])
        elif unit[0] == ":":
            last = [frozenset(f":{tag}" for tag in unit[1:])]
        else:
            last = [frozenset(unit.split("/"))] if re.fullmatch(r"[a-z,][a-z,'/-]*", unit) else []
        choices[-1] += last
    if len(choices) == 1:
        return choices[0]
    return [frozenset().union(*(max(each, key=_rarity) for each in choices))] if all(choices) else []


def _rarity(words: frozenset[str]) -> int:
    """Long words are the rarer."""
    return min(map(len, words))


@cache
def _compiled(pattern: str) -> re.Pattern[str]:
    return re.compile(f"(?<![^ ])(?:{_regex(pattern)})")


def _regex(pattern: str) -> str:
    return "".join(map(_unit_regex, _UNIT.findall(pattern)))


def _unit_regex(unit: str) -> str:
    if unit in _MARKS or unit in (")", "|", "*", "*?", "+", "+?", "^", "$", "(?=", "(?!"):
        return _MARKS.get(unit, unit)
    if unit.isupper():
        return f"(?:{_SYMBOLS.get(unit) or _regex(PARTS[unit])})"
    if unit[0] == "<":
        return f"(?P<{unit[1:]}>"
    if unit[0] == ":":
        return rf"(?:[^ {_TAG}]+{_TAG}\w*[{unit[1:]}]\w* )"
    if unit[0] == "!":  # only the grammar's own words stand here, and they have no tags
        return "".join(f"(?<!{word}{_TAG} )" for word in unit[1:].split("/"))
    return rf"(?:(?:{unit.replace('/', '|')}){_TAG}\w* )"
