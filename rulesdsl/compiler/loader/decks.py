"""decks.yaml: decks, replaced by name, and their cards."""

from collections.abc import Iterator

from rulesdsl.common.diagnostics.rules import Diagnostic, Rule
from rulesdsl.common.diagnostics.spans import Span
from rulesdsl.common.diagnostics.suggest import did_you_mean
from rulesdsl.compiler.loader import key_errors, limits
from rulesdsl.compiler.loader.context import Context
from rulesdsl.compiler.loader.edits import NOTHING_TO_EDIT
from rulesdsl.compiler.loader.nodes import YamlNode
from rulesdsl.compiler.loader.settings import distinct_words
from rulesdsl.compiler.loader.vocabulary import declared_word
from rulesdsl.compiler.model.board import Card
from rulesdsl.compiler.model.game import Part
from rulesdsl.compiler.model.names import fold, quoted

_DECK = "decks:\n  train:\n    - {face: train, colors: all, count: 12}\n"
_WILD = "    - {face: wild, wild: true, count: 14}\n"

REPEATED_CARD = Rule(
    "repeated-card",
    "error",
    "A deck lists the same card twice.",
    "A card is named by its color and face, so two entries with both the same can't be told apart in a hand.",
    "join them into one entry, or give one another face",
    bad={"decks.yaml": _DECK + _WILD + _WILD},
    good={"decks.yaml": _DECK + _WILD},
)
BAD_WILD = Rule(
    "bad-wild",
    "error",
    "A wild card has colors or a value, or a card called wild is not marked as one.",
    "A wild stands for any one card, of any color, and only `wild: true` makes it so.",
    "write it as {face: wild, wild: true, count: 14}",
    bad={"decks.yaml": _DECK + _WILD.replace("true", "true, value: 2")},
    good={"decks.yaml": _DECK + _WILD},
)


class MergedDecks:
    def __init__(self, found: list[Diagnostic]) -> None:
        self.decks: dict[str, YamlNode] = {}
        self.unsure = False  # whether a whole deck may have been lost
        self._found = found

    def apply(self, root: YamlNode) -> list[str]:
        """Lays one decks.yaml over those before it, and gives the decks that it drops."""
        removed = []
        for item in root.items("remove"):
            if self.decks.pop(fold(item.value), None):
                removed.append(fold(item.value))
            elif not self.unsure:
                message = f"this game inherits no deck named {quoted(item.value)}"
                self._found.append(NOTHING_TO_EDIT.at(item.span, message, did_you_mean(item.value, self.decks)))
                self.unsure = True
        listing = root.get("decks")
        if not root.sound("remove") or (root.has("decks") and (listing is None or listing.stray)):
            self.unsure = True
        own: dict[str, YamlNode] = {}
        for written, deck in root.entries("decks", broken=True).items():
            name = declared_word(written, deck.key_span, self._found)
            if own.setdefault(name, deck) is not deck:
                self._found.append(key_errors.repeated(written, deck.key_span, own[name].key_span))
                self.unsure = True
        self.decks.update(own)
        return [name for name in removed if name not in own]


def resolve_cards(decks: dict[str, YamlNode], context: Context) -> tuple[Card, ...]:
    cards: dict[str, Card] = {}
    copies = 0
    for count, (deck, entries) in enumerate(decks.items(), 1):
        if not entries.whole:
            context.damaged.add("cards")
        if count > limits.KINDS:
            return _too_many(context, entries.key_span, f"{limits.KINDS} decks", cards)
        in_deck: dict[str, Card] = {}
        for entry in entries.items():
            repeated = False
            for card in _cards(entry, deck, context):
                name = card.name if card.name not in cards or card.name in in_deck else f"{card.name} ({deck})"
                if name in cards:
                    first = in_deck.get(card.name, cards[name])
                    message = f"the card {quoted(card.name)} is already listed on line {first.origin.span.line}"
                    if not repeated:
                        context.report(REPEATED_CARD.at(card.origin.of("face"), message), "cards")
                    repeated = True
                    continue
                copies += card.copies
                if len(cards) == limits.DIFFERENT_CARDS or copies > limits.CARDS:
                    most = f"{limits.CARDS:,} cards, of {limits.DIFFERENT_CARDS} different sorts"
                    return _too_many(context, entry.span, most, cards)
                cards[name] = in_deck[card.name] = card._replace(id=len(cards), name=name)
    return tuple(cards.values())


def _too_many(context: Context, span: Span, most: str, cards: dict[str, Card]) -> tuple[Card, ...]:
    context.report(limits.TOO_LARGE.at(span, f"a game may have at most {most}"), "cards")
    return tuple(cards.values())


def _cards(entry: YamlNode, deck: str, context: Context) -> Iterator[Card]:
    """One for each of the entry's colors."""
    tags, numbers, sound = context.extras(entry, "card")
    face = fold(entry.value_of("face", ""))
    wild = entry.value_of("wild", False)
    colors: list[str | None] = [None]
    if wild:
        if entry.items("colors"):
            context.report(BAD_WILD.at(entry.value["colors"].span, "a wild has no colors", 'delete "colors"'), "cards")
        if entry.value_of("value", 1) != 1:
            context.report(
                BAD_WILD.at(entry.value["value"].span, "a wild is always worth 1", 'delete "value"'), "cards"
            )
    elif entry.items("colors"):
        colors = listed_colors(entry.items("colors"), context, "cards")
    elif face == "wild" and entry.whole and not entry.has("wild"):
        help = "add wild: true; or wild: false, if it is an ordinary card"
        context.report(BAD_WILD.at(entry.value["face"].span, "this card is called wild, but is not one", help), "cards")
        wild = True
    if not (sound and entry.whole and face):
        context.damaged.add("cards")
        return
    value = 1 if wild else entry.value_of("value", 1)
    origin = entry.origin()
    for color in colors:
        name = face if color is None else f"{color} {face}"
        yield Card(0, name, deck, face, color, wild, value, entry.value_of("count"), tags, numbers, origin)


def listed_colors(items: list[YamlNode], context: Context, part: Part) -> list[str | None]:
    """Those of a card or token. `part` is damaged if any is lost."""
    words = distinct_words(items, context.found)
    if list(words) == ["all"]:
        if context.card_colors.lost:
            context.damaged.add(part)
        return [context.card_colors.find(color, items[0].span) for color in context.settings.colors]
    colors = [context.card_colors.find(word, item.span) for word, item in words.items()]
    if None in colors or len(words) < len(items):
        context.damaged.add(part)
    return [color for color in colors if color is not None]
