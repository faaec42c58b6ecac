"""game.yaml, merged key by key with those of its bases."""

from collections.abc import Collection, Sequence
from typing import Any

from rulesdsl.common.diagnostics.rules import Diagnostic, Rule
from rulesdsl.common.diagnostics.spans import Span
from rulesdsl.common.diagnostics.suggest import did_you_mean
from rulesdsl.common.text import listed
from rulesdsl.compiler.loader import key_errors, limits
from rulesdsl.compiler.loader.context import NOUNS, color_word
from rulesdsl.compiler.loader.edits import NOTHING_TO_EDIT
from rulesdsl.compiler.loader.nodes import YamlNode
from rulesdsl.compiler.loader.validation import BAD_VALUE
from rulesdsl.compiler.loader.vocabulary import declared_word
from rulesdsl.compiler.model.board import GRAY
from rulesdsl.compiler.model.game import MAIN_PILE, DeckOptions, Settings, TicketDeal
from rulesdsl.compiler.model.names import fold, is_word, quoted
from rulesdsl.compiler.model.origin import Origin

REPEATED_WORD = Rule(
    "repeated-word",
    "error",
    "A list of colors, tags or numbers has the same word twice.",
    "One of the two was probably meant to be another word.",
    "correct or delete one of them",
    bad={"decks.yaml": "decks:\n  bonus:\n    - {face: express, colors: [red, red], count: 2}\n"},
    good={"decks.yaml": "decks:\n  train:\n    - {face: train, colors: all, count: 14}\n"},
)

_BY_WORD = (
    "pieces",
    "buildings",
    "setup.hand",
    "setup.display",
    "setup.cards",
    "setup.tickets.also",
    "turn.tickets.also",
)
_MOST = ("setup.tickets.most", "turn.tickets.most")  # one number, or several by tag: replaced whole
_REPLACED_LISTS = ("ticket-piles", "turn.build")
_DECLARING = ("pieces", "buildings")
_NOT_SETTINGS = ("format", "name", "extends", "remove", "allow", "checks")
_NEEDED = {
    "players.min": "players: {min: 2, max: 5}",
    "players.max": "players: {min: 2, max: 5}",
    "colors": "colors: [red, green, blue]",
    "pieces": "pieces: {train: 45}",
    "turn.picks": "turn: {picks: 2}",
}


def distinct_words(items: list[YamlNode], found: list[Diagnostic]) -> dict[str, YamlNode]:
    words: dict[str, YamlNode] = {}
    for item in items:
        if words.setdefault(fold(item.value), item) is not item:
            found.append(REPEATED_WORD.at(item.span, f"{quoted(item.value)} is already in this list"))
    return words


class MergedSettings:
    """The node that won for each dotted path, such as "setup.hand.train" or "tags.route.pair"."""

    def __init__(self, found: list[Diagnostic]) -> None:
        self.unsure: dict[str, list[str]] = {}  # as a Vocabulary's `lost`, by top-level key
        self._found = found
        self._nodes: dict[str, YamlNode] = {}
        self._words: dict[str, dict[str, YamlNode]] = {}  # for the paths whose keys or items are a designer's words

    def words(self, path: str) -> dict[str, YamlNode]:
        return self._words.setdefault(path, {})

    def doubt_everything(self, text: str = "") -> None:
        for key in ("colors", "pieces", "buildings", "tags", "numbers", "players", "setup", "turn"):
            self._doubt(key, text)

    def _doubt(self, path: str, text: str = "") -> None:
        self.unsure.setdefault(path.partition(".")[0], []).append(text)

    def apply(self, root: YamlNode) -> None:
        """Lays one game.yaml over those before it."""
        if not root.sound("remove"):
            self.doubt_everything("\n".join(root.unplaced))
        for item in root.items("remove"):
            self._remove(item)
        for key, node in root.entries(broken=True).items():
            if key not in _NOT_SETTINGS:
                if not node.whole:
                    self._doubt(key, node.written)
                self._merge(key, node)

    def forget_deck(self, deck: str) -> None:
        self.words("setup.hand").pop(deck, None)
        self.words("setup.display").pop(deck, None)
        self.words("decks").pop(deck, None)
        for option in DeckOptions._fields:
            self._nodes.pop(f"decks.{deck}.{option}", None)

    def _remove(self, item: YamlNode) -> None:
        self.words("turn.build").pop(fold(item.value), None)
        if not [path for path in _DECLARING if self.words(path).pop(fold(item.value), None)] and not self.unsure:
            known = [word for path in _DECLARING for word in self.words(path)]
            help = did_you_mean(item.value, known, "remove a clause in rules.yaml, or a deck in decks.yaml")
            message = f"this game inherits no kind of piece or building named {quoted(item.value)}"
            self._found.append(NOTHING_TO_EDIT.at(item.span, message, help))
            self._doubt("pieces", item.value)

    def _merge(self, path: str, node: YamlNode) -> None:
        if node.broken:
            return
        self._nodes[path] = node
        if path in _BY_WORD:
            self._merge_words(path, node)
        elif path in _MOST:
            self._words[path] = {}
            self._merge_words(path, node)
        elif path in _REPLACED_LISTS:
            self._words[path] = distinct_words(node.items(), self._found)
        elif path == "decks":
            self._merge_words(path, node)
            for deck, options in node.entries().items():
                self._merge(f"decks.{fold(deck)}", options)
        elif type(node.value) is dict:
            for key, child in node.entries().items():
                self._merge(f"{path}.{key}", child)
        elif type(node.value) is list:
            words = distinct_words(node.items(), self._found)
            if len(words) < len(node.items()):
                self._doubt(path)
            if path == "colors":
                self._words[path] = {}
            for word, item in words.items():
                if path == "colors" and color_word(word) in (GRAY, "all"):
                    message = f"{quoted(item.value)} can't be a color of cards: it stands for any of them"
                    self._found.append(
                        key_errors.BAD_NAME.at(item.span, message, "leave it out; routes can always be gray")
                    )
                else:
                    self.words(path).setdefault(self._declare(path, item.value, item.span), item)

    def _declare(self, path: str, text: str, span: Span) -> str:
        if not is_word(fold(text)):
            self._doubt(path, text.replace(" ", "-") + text)  # its uses may be spelt as the designer will mend it
        return declared_word(text, span, self._found)

    def _merge_words(self, path: str, node: YamlNode) -> None:
        own: dict[str, YamlNode] = {}
        for written, child in node.entries(broken=True).items():
            word = self._declare(path, written, child.key_span) if path in _DECLARING else fold(written)
            if own.setdefault(word, child) is not child:
                self._found.append(key_errors.repeated(written, child.key_span, own[word].key_span))
                self._doubt(path)
        self.words(path).update(own)

    def settings(self, own: YamlNode, decks: dict[str, Span], playable: bool) -> Settings:
        """`own` is the game's own game.yaml. Only a `playable` game must have every setting: a base may leave some."""
        name = own.get("name")
        home = name.span if name else Span(own.source, own.start, own.start)
        self._require(home, playable)
        fewest, most = self._value("players.min", 2), self._value("players.max", 2)
        if fewest > most:
            if "players" not in self.unsure:
                span = self._latest(["players.min", "players.max"], own)
                message = f"the fewest players, {fewest}, is more than the most, {most}"
                self._found.append(BAD_VALUE.at(span, message, "give both, as in players: {min: 2, max: 5}"))
            self._doubt("players")
            fewest = most
        pieces = self._counts("pieces")
        piles = self._ticket_piles()
        tags = {noun: tuple(self.words(f"tags.{noun}")) for noun in NOUNS}
        return Settings(
            min_players=fewest,
            max_players=most,
            colors=tuple(self.words("colors")),
            pieces=pieces,
            buildings=self._counts("buildings"),
            tags=tags,
            numbers={noun: tuple(self.words(f"numbers.{noun}")) for noun in NOUNS},
            hand=self._counts("setup.hand", decks),
            display=self._counts("setup.display", decks),
            kept_pieces=self._value("setup.pieces", sum(pieces.values())),
            first_tickets=self._deal("setup.tickets", tags["ticket"], own),
            picks=self._value("turn.picks", 2),
            later_tickets=self._deal("turn.tickets", tags["ticket"], own),
            origin=Origin(home, self._parts(decks)),
            ticket_piles=piles,
            deck_options={deck: self._deck_options(deck) for deck in decks if deck in self.words("decks")},
            first_cards={name: count for name, count in self._counts("setup.cards").items() if count},
            turn_buildings=self._turn_buildings(),
        )

    def _ticket_piles(self) -> tuple[str, ...]:
        """Naming a pile declares its tag."""
        piles = []
        for word, item in self.words("ticket-piles").items():
            if word == MAIN_PILE:
                message = f"{quoted(word)} is the pile of those tickets that are in no other"
                self._found.append(key_errors.BAD_NAME.at(item.span, message, "list only the other piles"))
            else:
                piles.append(self._declare("tags", item.value, item.span))
                self.words("tags.ticket").setdefault(word, item)
        return tuple(piles)

    def _deck_options(self, deck: str) -> DeckOptions:
        return DeckOptions(self._value(f"decks.{deck}.refill", "any"), self._value(f"decks.{deck}.open", False))

    def _turn_buildings(self) -> tuple[str, ...] | None:
        if "turn.build" not in self._nodes:
            return None
        return tuple(kind for kind in self.words("buildings") if kind in self.words("turn.build"))

    def _require(self, home: Span, playable: bool) -> None:
        missing = [path for path in _NEEDED if path not in self._nodes or (path == "pieces" and not self.words(path))]
        unexplained = [path for path in missing if path.partition(".")[0] not in self.unsure]
        if unexplained and playable:
            lines = listed(dict.fromkeys(f"`{_NEEDED[path]}`" for path in unexplained))
            help = f"add {lines}; or start from a base, with `extends: classic` or `extends: rails-and-sails`"
            self._found.append(key_errors.MISSING_KEY.at(home, f"this game does not set {listed(unexplained)}", help))
        for path in missing:
            self._doubt(path)
        for path in _DECLARING:
            if len(self.words(path)) > limits.KINDS:
                message = f"a game may have at most {limits.KINDS} kinds of {path}"
                self._found.append(limits.TOO_LARGE.at(self._nodes[path].span, message))
                self._doubt(path)

    def _value(self, path: str, default: Any) -> Any:
        return self._nodes[path].value if path in self._nodes else default

    def _counts(self, path: str, known: Collection[str] | None = None) -> dict[str, int]:
        words = self.words(path).items()
        return {word: 0 if node.broken else node.value for word, node in words if known is None or word in known}

    def _deal(self, path: str, tags: Collection[str], own: YamlNode) -> TicketDeal:
        also = self._counts(f"{path}.also", tags)
        draw = self._value(f"{path}.draw", 0)
        dealt = draw + sum(also.values())
        section = path.partition(".")[0]
        missing = [key for key in ("draw", "keep") if f"{path}.{key}" not in self._nodes]
        if missing and (dealt or "draw" in missing) and path in self._nodes and section not in self.unsure:
            message = f"{path} needs {listed(map(quoted, missing))}"
            self._found.append(
                key_errors.MISSING_KEY.at(self._nodes[path].span, message, "write it as {draw: 3, keep: 1}")
            )
            self._doubt(section)
        if dealt > limits.TICKETS_DEALT:
            message = f"this deals {dealt} tickets at once, and the limit is {limits.TICKETS_DEALT}"
            self._found.append(limits.TOO_LARGE.at(self._latest([path], own), message, "deal fewer"))
            self._doubt(section)
        keep = self._value(f"{path}.keep", 0)
        if not dealt and f"{path}.draw" in self._nodes and f"{path}.keep" in self._nodes:
            # `draw: 0` turns an inherited deal off, whatever it kept.
            keep = keep if self._nodes[f"{path}.draw"].source is self._nodes[f"{path}.keep"].source else 0
        most = self._value(f"{path}.most", None)
        return TicketDeal(
            draw,
            keep,
            also,
            self._value(f"{path}.rest", "deck"),
            split=self._value(f"{path}.split", False) and draw > 0,
            most=most if type(most) is int else None,
            most_by_tag=self._counts(f"{path}.most", tags),
        )

    def _latest(self, paths: Sequence[str], own: YamlNode) -> Span:
        nodes = [self._nodes[path] for path in paths if path in self._nodes]
        return next((node for node in nodes if node.source is own.source), nodes[0]).span

    def _parts(self, deck_spans: dict[str, Span]) -> dict[str, Span]:
        parts = {path: node.span for path, node in self._nodes.items()}
        for path, words in self._words.items():
            for word, node in words.items():
                parts[f"{path}.{word}"] = node.span
                parts[f"{path}.{word}.key"] = node.key_span
        for deck, span in deck_spans.items():
            parts[f"decks.{deck}"] = parts[f"decks.{deck}.key"] = span
        return parts
