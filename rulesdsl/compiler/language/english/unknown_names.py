"""Finds a word that stops a sentence and seems to name a city or a thing that the game lacks."""

from collections.abc import Iterator, Sequence

from rulesdsl.common.diagnostics.suggest import nearest
from rulesdsl.compiler.language.english.lexicon import Lexicon
from rulesdsl.compiler.language.syntax.lexer import Word

_BEFORE_A_CITY = (
    "to into from at in touching touch touches connect connects connecting reach reaches reaching between naming"
    " through of and or ,"
)
_BEFORE_A_THING = frozenset({"a", "an", "the", "each", "per", "every", "most", "fewest", "your", "no"})
_LONGEST_NAME = 3


def with_a_new_city(words: Sequence[Word], text: str, lexicon: Lexicon, cities: Sequence[str]) -> Iterator[list[Word]]:
    """The sentence with all its likely names as cities; then with each alone."""
    runs = list(_likely_cities(words, text, lexicon, cities))
    for chosen in [runs, *([run] for run in runs if len(runs) > 1)] if runs else ():
        new = list(words)
        for first, after in reversed(chosen):
            start, end = words[first].start, words[after - 1].end
            new[first:after] = [Word("city", text[start:end], start, end)]
        yield new


def _likely_cities(
    words: Sequence[Word], text: str, lexicon: Lexicon, cities: Sequence[str]
) -> Iterator[tuple[int, int]]:
    tags = [*lexicon.tags(words), ""]
    for first in range(1, len(words)):
        if words[first - 1].text not in _BEFORE_A_CITY.split() or words[first].kind != "word" or "x" in tags[first]:
            continue
        after = first
        while after < min(len(words), first + _LONGEST_NAME) and (
            "u" in tags[after] or (words[after].kind == "word" and text[words[after].start].isupper())
        ):
            after += 1
        if after > first and "x" not in tags[after] and any("u" in each for each in tags[first:after]):
            written = text[words[first].start : words[after - 1].end]
            sure = words[first - 1].text in ("at", "into", "touching", "connect", "reach")
            if sure or written[0].isupper() or nearest(written, cities):
                yield first, after


def unknown_thing(words: Sequence[Word], lexicon: Lexicon, blamed: Word) -> Word | None:
    """A strange noun at or just after the word that stops the parse, as in `touching the robber`."""
    tags = [*lexicon.tags(words), ""]
    for place in range(1, len(words)):
        counted = words[place - 1].text in _BEFORE_A_THING or words[place - 1].kind == "number"
        if tags[place] in ("u", "au") and counted and blamed.start in (words[place].start, words[place - 1].start):
            is_noun = tags[place] == "u" and "u" not in tags[place + 1] and "a" not in tags[place + 1]
            if is_noun or words[place].text.endswith("'s"):
                return words[place]
    return None
