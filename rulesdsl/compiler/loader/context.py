"""What the steps of resolving one game share."""

from collections.abc import Mapping

from rulesdsl.common.diagnostics.rules import Diagnostic
from rulesdsl.common.diagnostics.spans import Source
from rulesdsl.compiler.loader import key_errors
from rulesdsl.compiler.loader.nodes import YamlNode
from rulesdsl.compiler.loader.vocabulary import UNKNOWN_COLOR, UNKNOWN_KIND, UNKNOWN_NUMBER, UNKNOWN_TAG, DeclaredNames
from rulesdsl.compiler.model.board import GRAY, Ticket
from rulesdsl.compiler.model.game import Part, Settings
from rulesdsl.compiler.model.names import fold

NOUNS = ("city", "route", "ticket", "card", "token", "region")
_NO_TAGS: frozenset[str] = frozenset()


def color_word(text: str) -> str:
    word = fold(text)
    return GRAY if word == "grey" else word


class Context:
    """The declared words, the mistakes found, and the parts that they damaged."""

    def __init__(
        self, settings: Settings, unsure: Mapping[str, list[str]], found: list[Diagnostic], damaged: set[Part]
    ) -> None:
        """`unsure` has the keys of game.yaml under which something was lost, with its text."""
        self.settings = settings
        self.found = found
        self.damaged = damaged
        self.unpriced_tickets: list[Ticket] = []
        self.sole_kinds: dict[Source, str] = {}  # for each map.yaml whose own game had one kind of route
        self.kinds = DeclaredNames(UNKNOWN_KIND, "kind of route", settings.pieces)
        self.card_colors = DeclaredNames(UNKNOWN_COLOR, "color of card", settings.colors)
        self.route_colors = DeclaredNames(UNKNOWN_COLOR, "color", (*settings.colors, GRAY), color_word)
        self.tags: dict[str, DeclaredNames] = {}
        self.numbers: dict[str, DeclaredNames] = {}
        for noun in NOUNS:
            fix = f"declare it in game.yaml, as in %s: {{{noun}: [...]}}"
            self.tags[noun] = DeclaredNames(UNKNOWN_TAG, f"{noun} tag", settings.tags[noun], fix=fix % "tags")
            self.numbers[noun] = DeclaredNames(
                UNKNOWN_NUMBER, f"{noun} number", settings.numbers[noun], fix=fix % "numbers"
            )
        self._by_key = {
            "pieces": [self.kinds],
            "colors": [self.card_colors, self.route_colors],
            "tags": list(self.tags.values()),
            "numbers": list(self.numbers.values()),
        }
        for key, vocabularies in self._by_key.items():
            for vocabulary in vocabularies:
                vocabulary.lost = unsure.get(key, [])

    def implied_kind(self, route: YamlNode) -> str | None:
        """For a route that gives none. Those of an inherited map keep theirs when a variant adds other kinds."""
        kinds = self.settings.pieces
        if len(kinds) == 1:
            return next(iter(kinds))
        kind = self.sole_kinds.get(route.value.get("from", route).source)
        return kind if kind in kinds else None

    def report(self, diagnostic: Diagnostic, *parts: Part) -> None:
        self.found.append(diagnostic)
        self.damaged.update(parts)

    def report_unknown_words(self) -> None:
        for vocabularies in self._by_key.values():
            for vocabulary in vocabularies:
                vocabulary.report(self.found)

    def extras(self, item: YamlNode, noun: str) -> tuple[frozenset[str], Mapping[str, int], bool]:
        """An item's tags and numbers, and whether none of them was lost."""
        if not item.has("tags") and not item.has("numbers"):
            return _NO_TAGS, {}, not item.stray
        tags = [self.tags[noun].find(tag.value, tag.span) for tag in item.items("tags")]
        sound = item.sound("tags", "numbers") and None not in tags
        numbers: dict[str, YamlNode] = {}
        for written, number in item.entries("numbers").items():
            name = self.numbers[noun].find(written, number.key_span)
            if name in numbers:
                self.found.append(key_errors.repeated(written, number.key_span, numbers[name].key_span))
            elif name is not None:
                numbers[name] = number
        sound = sound and len(numbers) == len(item.entries("numbers"))
        return frozenset(filter(None, tags)), {name: number.value for name, number in numbers.items()}, sound
