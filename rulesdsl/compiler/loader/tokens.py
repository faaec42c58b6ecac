"""tokens.yaml: kinds of token and spots, replaced by name, and the sorts of each kind."""

from collections.abc import Iterator
from typing import Literal

from rulesdsl.common.diagnostics.rules import Diagnostic
from rulesdsl.common.diagnostics.suggest import did_you_mean
from rulesdsl.compiler.loader import key_errors, limits
from rulesdsl.compiler.loader.context import Context
from rulesdsl.compiler.loader.decks import listed_colors
from rulesdsl.compiler.loader.edits import NOTHING_TO_EDIT
from rulesdsl.compiler.loader.nodes import YamlNode
from rulesdsl.compiler.loader.validation import BAD_VALUE
from rulesdsl.compiler.loader.vocabulary import declared_word
from rulesdsl.compiler.model.board import Spot, Token
from rulesdsl.compiler.model.names import fold, quoted
from rulesdsl.compiler.model.origin import Origin


class MergedTokens:
    def __init__(self, found: list[Diagnostic]) -> None:
        self.kinds: dict[str, YamlNode] = {}
        self.spots: dict[str, YamlNode] = {}
        self.unsure = False  # whether a whole kind or spot may have been lost
        self._found = found

    def apply(self, root: YamlNode) -> None:
        """Lays one tokens.yaml over those before it."""
        for item in root.items("remove"):
            name = fold(item.value)
            if not (self.kinds.pop(name, None) or self.spots.pop(name, None) or self.unsure):
                message = f"this game inherits no kind of token, and no spot, named {quoted(item.value)}"
                help = did_you_mean(item.value, [*self.kinds, *self.spots], "to drop one sort, list its kind anew")
                self._found.append(NOTHING_TO_EDIT.at(item.span, message, help))
                self.unsure = True
        self.unsure |= not root.sound("remove")
        for heading, merged, others in (("tokens", self.kinds, self.spots), ("spots", self.spots, self.kinds)):
            listing = root.get(heading)
            self.unsure |= root.has(heading) and (listing is None or listing.stray)
            for name, node in _by_word(root, heading, self._found).items():
                if name in others:
                    message = f"{quoted(name)} is the name of both a kind of token and a spot"
                    self._found.append(key_errors.BAD_NAME.at(node.key_span, message, "rename one of them"))
                    self.unsure = True
                merged[name] = node


def resolve_spots(merged: MergedTokens) -> tuple[Spot, ...]:
    return tuple(Spot(name, node.value_of("each", False), _origin(node)) for name, node in merged.spots.items())


def resolve_tokens(merged: MergedTokens, context: Context) -> tuple[Token, ...]:
    """A kind that has a mistake keeps what can be read of it, so that the clauses that name it still compile."""
    if merged.unsure or not all(node.whole for node in [*merged.kinds.values(), *merged.spots.values()]):
        context.damaged.add("tokens")
    tokens: dict[str, Token] = {}
    for kind, node in merged.kinds.items():
        for token in _sorts(kind, node, context):
            if len(tokens) == limits.SORTS_OF_TOKEN:
                message = f"a game may have at most {limits.SORTS_OF_TOKEN} sorts of token"
                context.report(limits.TOO_LARGE.at(node.key_span, message), "tokens")
                return tuple(tokens.values())
            if token.name in tokens:
                message = f"two sorts of token are both named {quoted(token.name)}"
                context.report(key_errors.BAD_NAME.at(token.origin.span, message, "rename one of them"), "tokens")
            else:
                tokens[token.name] = token._replace(id=len(tokens))
    return tuple(tokens.values())


def _by_word(holder: YamlNode, key: str, found: list[Diagnostic]) -> dict[str, YamlNode]:
    nodes: dict[str, YamlNode] = {}
    for written, node in holder.entries(key, broken=True).items():
        first = nodes.setdefault(declared_word(written, node.key_span, found), node)
        if first is not node:
            found.append(key_errors.repeated(written, node.key_span, first.key_span))
    return nodes


def _sorts(kind: str, whole: YamlNode, context: Context) -> Iterator[Token]:
    """One for each sort and color. A sort takes from its kind whatever it leaves out."""
    visibility = _visibility(whole, context)
    kind_tags, kind_numbers, kind_sound = context.extras(whole, "token")
    sorts: list[tuple[str | None, YamlNode]] = list(_by_word(whole, "sorts", context.found).items())
    for sort, node in sorts or [(None, whole)]:
        tags, numbers, sound = context.extras(node, "token") if sort else (kind_tags, kind_numbers, kind_sound)
        if not (sound and kind_sound):
            context.damaged.add("tokens")
        bank = _bank(node, _bank(whole, 0))
        each = node.value_of("each", whole.value_of("each", 0))
        if not bank + each and node.whole and whole.whole:
            message = f"there are no {quoted(sort or kind)} tokens: the bank has none, and players start with none"
            help = "say how many the box has, as in {bank: 20}"
            context.report(key_errors.MISSING_KEY.at(node.key_span, message, help), "tokens")
        prizes = tuple(prize.value for prize in (node if node.has("prizes") else whole).items("prizes"))
        written_colors = (node if node.has("colors") else whole).items("colors")
        colors = listed_colors(written_colors, context, "tokens") if written_colors else []
        tags, numbers = kind_tags | tags, {**kind_numbers, **numbers}
        for color in colors or [None]:
            name = " ".join(filter(None, (color, sort, kind)))
            yield Token(0, name, kind, sort, color, bank, each, visibility, prizes, tags, numbers, _origin(node))


def _bank(node: YamlNode, default: int) -> int:
    """A bare number is the bank's."""
    count: int = node.value if type(node.value) is int and not node.broken else node.value_of("bank", default)
    return count


def _visibility(kind: YamlNode, context: Context) -> Literal["open", "counted", "secret"]:
    if kind.value_of("secret") and kind.value_of("counted"):
        help = "keep secret if rivals see nothing of them, or counted if rivals see how many but not which"
        context.found.append(
            BAD_VALUE.at(kind.value["counted"].key_span, "tokens can't be both secret and counted", help)
        )
    return "secret" if kind.value_of("secret") else "counted" if kind.value_of("counted") else "open"


def _origin(node: YamlNode) -> Origin:
    """It is at its name."""
    return Origin(node.key_span, node.origin().parts if type(node.value) is dict else {"bank": node.span})
