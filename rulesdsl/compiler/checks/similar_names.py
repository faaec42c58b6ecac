"""Two cities that look like one place, typed twice."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from typing import Literal

from rulesdsl.common.diagnostics.rules import Diagnostic, Rule
from rulesdsl.compiler.checks import examples
from rulesdsl.compiler.checks.blame import blame
from rulesdsl.compiler.checks.places import distance, usual_distance
from rulesdsl.compiler.model.board import City
from rulesdsl.compiler.model.game import Game

SIMILAR_CITIES = Rule(
    "similar-cities",
    "warning",
    "Two cities look like one place, typed twice.",
    "Its routes would be split between two cities that aren't joined. Names count as alike if they differ only in "
    "accents, punctuation, a word such as `City`, or one slip in a long word. Cities that are drawn well apart are "
    "taken to be two places.",
    "keep one spelling, and use it in every route and ticket",
    bad=examples.added(
        cities=["name: New York City, lat: 40.7, lon: -74.0"],
        routes=["from: New York City, to: Toronto, length: 3, color: gray"],
    ),
    good=examples.added(routes=["from: New York, to: Toronto, length: 3, color: gray"]),
)

# Narrower than `unaccented`: in other scripts a mark makes another letter, as in か and が.
_ACCENTS_AND_DOTS = re.compile("[\u0300-\u036f.'’]")
_PLAIN_LETTERS = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "ı": "i", "æ": "ae", "œ": "oe"})
_SHORT_FORMS = {"saint": "st", "sainte": "st", "ste": "st", "fort": "ft", "mount": "mt"}
_SPARE_WORDS = ("the", "city", "town", "dc")
_SHORTEST_WORD = 5  # in shorter words one letter makes another name: Bern and Berg, East and West
_LONGEST_NAME = 40  # each letter makes three keys

_Likeness = Literal["same", "slip"]


def check_similar_names(game: Game) -> Iterator[Diagnostic]:
    pairs = list(_alike(game.cities))
    if not pairs:
        return
    apart = usual_distance(game) / 2
    joined = {frozenset(route.cities) for route in game.routes}
    uses = Counter(city for cities in [*joined, *(ticket.cities for ticket in game.tickets)] for city in cities)
    reported = set()
    for first, second, likeness in pairs:
        gap = distance(first.layout, second.layout)
        if gap is not None and gap > apart:
            continue
        # A route between the two shows that their designer knows of both.
        if likeness == "slip" and gap != 0 and {first.id, second.id} in joined:
            continue
        # The slip is the one that this game added, or else the one that fewer routes and tickets name, or the later.
        slip, meant = sorted((second, first), key=lambda city: (not game.owns(city.origin.of("name")), uses[city.id]))
        if slip.id not in reported:
            reported.add(slip.id)
            yield SIMILAR_CITIES.at(
                blame(game, slip.origin.of("name"), meant.origin.of("name")),
                f'"{slip.name}" looks like another spelling of "{meant.name}" ({meant.origin.span})',
                "if they are one place, keep one spelling and use it in every route and ticket",
            )


def _alike(cities: tuple[City, ...]) -> Iterator[tuple[City, City, _Likeness]]:
    """Look-alikes share a key, so that no name is compared with all the others."""
    by_name: dict[str, City] = {}
    by_initial: dict[str, list[tuple[City, list[str]]]] = {}
    for city in cities:
        words = _words(city.name)
        name = "".join(words)
        if (first := by_name.setdefault(name, city)) is not city:
            yield first, city, "same"
        elif len(name) <= _LONGEST_NAME:
            by_initial.setdefault(name[:1], []).append((city, words))
    for group in by_initial.values():
        firsts: dict[str, City] = {}
        seconds: dict[str, City | None] = {}
        for city, words in group:
            for key in _slip_keys(words):
                if firsts.setdefault(key, city) is not city:
                    # Three or more that differ in one place are a series, named so on purpose.
                    seconds[key] = None if key in seconds else city
        yield from ((firsts[key], second, "slip") for key, second in sorted(seconds.items()) if second)


def _words(name: str) -> list[str]:
    plain = _ACCENTS_AND_DOTS.sub("", unicodedata.normalize("NFKD", name.casefold())).translate(_PLAIN_LETTERS)
    words = [_SHORT_FORMS.get(word, word) for word in re.split(r"(?:[\s,]|(?<=\D)-(?=\D))+", plain) if word]
    kept = [word for word in words if word not in _SPARE_WORDS]
    # "City 1" is not "1", and "City A" is not "Town A".
    return kept if len("".join(kept)) > 3 and not kept[0].isdigit() else words


def _slip_keys(words: list[str]) -> set[str]:
    """Two names share a key if a letter is changed, added or swapped with the next, after a long word's first."""
    keys = set()
    name, start = "".join(words), 0
    for word in words:
        end = start + len(word)
        if len(word) >= _SHORTEST_WORD and word.isalpha() and word < "\u2e80":  # not in syllables
            for at in range(start + 1, end + 1):
                keys.add(f"{name[:at]}\0{name[at:]}")
                if at < end and len(word) > _SHORTEST_WORD:
                    keys.add(f"{name[:at]}\0{name[at + 1 :]}")
            for at, pair in enumerate(pairwise(word[1:]), start + 1):
                keys.add(f"{name[:at]}\1{''.join(sorted(pair))}{name[at + 2 :]}")
        start = end
    return keys
