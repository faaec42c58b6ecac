"""What a heading or a cell can mean in one list, given the game's base."""

import re
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from rulesdsl.compiler.model.board import GRAY
from rulesdsl.compiler.model.game import Game
from rulesdsl.tools.authoring.importer import words
from rulesdsl.tools.authoring.importer.bases import bundled_naming
from rulesdsl.tools.authoring.importer.words import key

LISTS = {"route": "routes", "ticket": "tickets", "city": "cities"}
_END_ORDER = {"from": -1, "via": 0, "to": 1000}


class ColumnMeaning(NamedTuple):
    """What a column holds."""

    role: str  # a key of words.toml's headings; or city, tag, number, token, is-kind or ignore
    name: str = ""  # of the tag, number, token or kind; "any" if a column of tags may make new ones
    order: int = 0  # among the cities of a route or ticket


IGNORE = ColumnMeaning("ignore")


class ListVocabulary:
    def __init__(self, noun: str, base: Game) -> None:
        self.noun, self.base = noun, base
        self.settings = settings = base.settings
        self.declared_tags = list(settings.tags.get(noun, ()))
        self.roles = tuple(dict.fromkeys(words.HEADINGS[noun].values()))
        self.tags = _names(words.TAGS.get(noun, {}), settings.tags.get(noun, ()))
        self.numbers = _names(words.NUMBERS.get(noun, {}), settings.numbers.get(noun, ()))
        kinds = {kind: words.KINDS.get(kind, []) for kind in settings.pieces}
        self.kinds = _names(kinds, settings.pieces) if noun == "route" else {}
        self.colors = _colors(settings.colors)
        self.counted = _counted(base) if noun == "route" else {}
        names = [name for token in base.tokens for name in (token.kind, token.name) if key(name) not in words.FILLER]
        self._tokens = _names({}, names) if noun != "ticket" else {}
        holders = base.cities if noun == "city" else base.routes if noun == "route" else ()
        self.placed_tokens = list(dict.fromkeys(name for holder in holders for name in holder.tokens))

    def token_sorts(self, kind: str) -> dict[str, str]:
        """The names under `shows`, by their keys: for the sorts of one kind, or for any token if `kind` is empty."""
        tokens = [token for token in self.base.tokens if kind in ("", token.kind)]
        names: dict[str, str] = {} if kind else {key(token.kind): token.kind for token in tokens}
        for token in tokens:
            for word in filter(None, (token.sort, token.color)):
                is_unique = sum(word in (other.sort, other.color) for other in self.base.tokens) == 1
                if is_unique or not kind or sum(word in (other.sort, other.color) for other in tokens) > 1:
                    names[key(word)] = word
                else:
                    names[key(word)] = token.name
            names.setdefault(key(token.name), names.get(key(token.sort or ""), "") if not token.color else token.name)
        return {word: name or word for word, name in names.items()}

    def tag_like(self, text: str) -> str | None:
        """The one tag of the base that this is short for or a slip for, as "east" is for "eastern"."""
        from rapidfuzz.distance import OSA

        word = key(text)
        like = [tag for tag in self.declared_tags if key(tag).startswith(word) or OSA.distance(key(tag), word) == 1]
        return like[0] if len(like) == 1 and len(word) > 3 and word not in self.tags else None

    def mentions(self, heading: str, role: str) -> bool:
        return any(words.HEADINGS[self.noun].get(word) == role for word in words.parts(heading))

    def heading(self, text: str) -> ColumnMeaning | None:
        if not text:
            return None
        for parts in words.parts(text), words.parts(re.sub(r"[(\[].*[)\]]", "", text)):
            if parts[-2:] in words.ANSWERS:
                del parts[-2:]
            for kept in parts, [part for part in parts if part not in words.FILLER]:
                if kept and (meaning := self._exactly(kept)):
                    return meaning
        return None

    def kind_with_initial(self, letter: str) -> str | None:
        """In a game of one kind, T is as likely a tunnel as a train."""
        kinds = [key(kind) for kind in self.settings.pieces if key(kind)[0] == letter]
        return kinds[0] if len(kinds) == 1 < len(self.settings.pieces) else None

    def misspelt(self, heading: str) -> str | None:
        """The known heading that this is one slip away from."""
        from rapidfuzz.distance import OSA

        known = (word for word in (*words.HEADINGS[self.noun], *self.tags, *self.numbers) if len(word) > 4)
        return next((word for word in known if OSA.distance(word, key(heading)) == 1), None)

    def mentioned(self, heading: str) -> str | None:
        """The known heading among the words of this one, such as "tunnel" in "Goes through tunnel"."""
        for word in words.parts(heading):
            meaning = self._exactly([word])
            if meaning and meaning.role in ("tag", "number", "token", "color", "double", "lanes", "lat", "lon"):
                return word
        return None

    def _exactly(self, parts: list[str]) -> ColumnMeaning | None:
        word = "".join(parts)
        declared = self.settings.tags.get(self.noun, ()) + self.settings.numbers.get(self.noun, ())
        if word in words.HEADINGS[self.noun] and word not in map(key, declared):
            return ColumnMeaning(words.HEADINGS[self.noun][word])
        if word in self.numbers:
            return ColumnMeaning("number", self.numbers[word])
        if word in self.tags:
            return ColumnMeaning("tag", self.tags[word])
        if word in self._tokens:
            return ColumnMeaning("token", self._tokens[word])
        if word in self.kinds and len(self.settings.pieces) > 1 and not word.endswith("s"):
            return ColumnMeaning("is-kind", self.kinds[word])
        return None if self.noun == "city" else self._numbered(word)

    def _numbered(self, word: str) -> ColumnMeaning | None:
        """One of several like columns: From, City B, name1, Color 2."""
        if word in words.ENDS and word != "a":  # "à" without its accent, which would put B before A
            return ColumnMeaning("city", order=_END_ORDER[words.ENDS[word]])
        if word in words.PLACES:
            return ColumnMeaning("city")
        for end, name in words.ENDS.items():
            if end != "a" and any(word in (end + place, place + end) for place in words.PLACES):
                return ColumnMeaning("city", order=_END_ORDER[name])
        if word.startswith("second") and words.HEADINGS[self.noun].get(word.removeprefix("second")) == "color":
            return ColumnMeaning("color", order=2)
        if match := re.fullmatch(r"(.*?)(\d{1,2}|[a-h])", word):
            stem, mark = match.groups()
            order = int(mark) if mark.isdecimal() else ord(mark) - ord("a") + 1
            if stem in words.PLACES or words.ENDS.get(stem) == "via" or word in ("a", "b"):
                return ColumnMeaning("city", order=order)
            if words.HEADINGS[self.noun].get(stem) == "color":
                return ColumnMeaning("color", order=order)
        return None


def bundled_base_with_kind(text: str) -> str | None:
    kind = words.with_plurals(words.index(words.KINDS) | {name: name for name in words.KINDS}).get(key(text), "")
    return next((game.folder.name for game in bundled_naming([kind]) if kind in game.settings.pieces), None)


def _counted(base: Game) -> dict[str, str]:
    """Each tag that goes with a number: on the base's own board, just the routes that have the one have the other."""
    tags, numbers = base.settings.tags.get("route", ()), base.settings.numbers.get("route", ())
    found = {
        tag: number
        for tag in tags
        for number in numbers
        if {(tag in route.tags, bool(route.numbers.get(number))) for route in base.routes}
        == {(True, True), (False, False)}
    }
    return found | words.COUNTED


def _names(known: Mapping[str, list[str]], declared: Iterable[str]) -> dict[str, str]:
    """The base's own names win over other names for something else."""
    return words.with_plurals(words.index(known) | {key(name): name for name in (*known, *declared)})


def _colors(colors: tuple[str, ...]) -> dict[str, str]:
    names = dict.fromkeys(words.GRAYS, GRAY)
    for alike in words.ALIKE_COLORS:
        present = [color for color in alike if color in colors]
        if len(present) == 1:
            names |= dict.fromkeys(alike, present[0])
    names |= {word: names.get(color, color) for word, color in words.OTHER_COLORS.items() if color in (*names, *colors)}
    return names | {key(color): color for color in colors}
