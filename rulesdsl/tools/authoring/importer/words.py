"""The words that people use in spreadsheets, from words.toml."""

import re
import tomllib
from collections.abc import Container, Iterable, Mapping
from functools import lru_cache
from importlib.resources import files

from rulesdsl.common.text import unaccented

_WORDS = tomllib.loads(files(__package__).joinpath("words.toml").read_text(encoding="utf-8"))


def parts(text: str) -> list[str]:
    """The words and numbers in a text, without case or accents: "placeName_1" is place, name and 1."""
    return re.findall(r"[^\W\d_]+|\d+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", unaccented(text)).casefold())


@lru_cache(maxsize=4096)
def key(text: str) -> str:
    """The form in which words are compared. A text of signs alone, such as a tick, stays as it is."""
    return "".join(parts(text)) or text


def as_name(text: str) -> str:
    """As a tag or number is named: "Ferry port" is ferry-port."""
    return "-".join(re.findall(r"[^\W_]+", text.lower()))


def split(cell: str, known: Container[str]) -> list[str]:
    """The labels in a cell. A space parts two only if both are known: "ship pair" is two, but "Ferry port" is one."""
    labels: list[str] = []
    for part in filter(None, re.split(r"\s*[,;/+&|]\s*", cell)):
        are_known = key(part) not in known and all(key(word) in known or key(word) in ORDINARY for word in part.split())
        labels += part.split() if are_known else [part]
    return labels


def index(names: Mapping[str, Iterable[str]]) -> dict[str, str]:
    """From each way to write a name, to that name."""
    return {key(word): name for name, words in names.items() for word in words}


def with_plurals(names: Mapping[str, str]) -> dict[str, str]:
    return {f"{word}s": name for word, name in names.items()} | dict(names)


def _keys(words: Iterable[str]) -> frozenset[str]:
    return frozenset(map(key, words))


HEADINGS = {
    noun: index(_WORDS["headings"]["any"]) | index(_WORDS["headings"][listing])
    for noun, listing in (("route", "routes"), ("ticket", "tickets"), ("city", "cities"))
}
ENDS = index({end: _WORDS["ends"][end] for end in ("from", "via", "to")})
PLACES = _keys(_WORDS["ends"]["place"])
FILLER, YES, NO, ORDINARY, TOTAL, GRAYS = (
    _keys(_WORDS["cells"][name]) for name in ("filler", "yes", "no", "ordinary", "total", "gray")
)
ID, PAIRS, NO_ROUTE = (_keys(_WORDS["cells"][name]) for name in ("id", "pair", "no-route"))
LANES: dict[str, int] = _WORDS["lanes"]
LIST_TITLES = index(_WORDS["titles"])
BETWEEN_CITIES = re.compile(r"\w\s*(->|>|[→↔⇒–—])\s*\w| - | to ")
OTHER_COLORS = index(_WORDS["colors"]["other"])
ANSWERS = [parts(text) for text in _WORDS["cells"]["answers"]]
ALIKE_COLORS: list[list[str]] = _WORDS["colors"]["alike"]
SHORT_COLORS: dict[str, str] = _WORDS["colors"]["short"]
KINDS: dict[str, list[str]] = _WORDS["kinds"]
TAGS: dict[str, dict[str, list[str]]] = _WORDS["tags"]
NUMBERS: dict[str, dict[str, list[str]]] = _WORDS["numbers"]
COUNTED: dict[str, str] = _WORDS["counted"]
