"""From the names in a scenario to a game's tokens and spots."""

from collections import Counter

from rulesdsl.common.diagnostics.spans import Span
from rulesdsl.common.diagnostics.suggest import did_you_mean
from rulesdsl.compiler.loader.nodes import YamlNode
from rulesdsl.compiler.model.board import Spot, Token
from rulesdsl.compiler.model.names import fold, quoted
from rulesdsl.compiler.scenarios.lookup import NameLookup
from rulesdsl.compiler.scenarios.mistakes import NOT_IN_THE_GAME
from rulesdsl.compiler.scenarios.model import BoardPlace, Choice, TokenCount

_DECLARE = "declare it in tokens.yaml"


def sorts_named(written: str, lookup: NameLookup) -> Choice:
    """A token goes by its whole name, or by any of its color, sort and kind: `erie share`, `erie`, `shares`."""
    name = fold(written)
    exact = [token.id for token in lookup.game.tokens if token.name == name]
    words = set(name.split())
    return tuple(exact or (token.id for token in lookup.game.tokens if words and words <= _words_for(token)))


def _words_for(token: Token) -> set[str]:
    words = {word for word in (token.color, token.sort, token.kind) if word}
    return words | {plural for word in words for plural in (f"{word}s", f"{word}es", f"{word[:-1]}ies")}


def read_tallies(node: YamlNode, lookup: NameLookup) -> list[TokenCount]:
    return [
        TokenCount(fold(written), sorts, count)
        for written, count, span in lookup.counts(node)
        if (sorts := _sorts(written, span, lookup))
    ]


def one_sort(written: str, span: Span, lookup: NameLookup) -> int | None:
    sorts = _sorts(written, span, lookup)
    if len(sorts) > 1:
        help = f"name one, as in {quoted(lookup.game.tokens[sorts[0]].name)}"
        lookup.report(NOT_IN_THE_GAME, span, f"{quoted(written)} could be any of {len(sorts)} sorts of token", help)
    return sorts[0] if len(sorts) == 1 else None


def _sorts(written: str, span: Span, lookup: NameLookup) -> Choice:
    sorts = sorts_named(written, lookup)
    if not sorts and "tokens" not in lookup.game.damaged:
        names = [name for token in lookup.game.tokens for name in (token.name, token.sort, token.kind) if name]
        help = did_you_mean(written, dict.fromkeys(names), _DECLARE)
        lookup.report(NOT_IN_THE_GAME, span, f"no token is named {quoted(written)}", help)
    return sorts


def cards_and_tokens(
    node: YamlNode, lookup: NameLookup
) -> tuple[list[tuple[int, int, Span]], list[tuple[int, int, Span]]]:
    """The cards in a list that may have both, and the tokens: each with how many of it, and where it is written."""
    cards, tokens = [], []
    for written, count, span in lookup.counts(node):
        if not lookup.is_card(fold(written)) and (sorts_named(written, lookup) or "tokens" in lookup.game.damaged):
            if (token := one_sort(written, span, lookup)) is not None:
                tokens.append((token, count, span))
        elif "cards" not in lookup.game.damaged and (card := lookup.card(written, span)) is not None:
            cards.append((card, count, span))
    return cards, tokens


def totals(named: list[tuple[int, int, Span]]) -> Counter[int]:
    """Keeps a count of 0, which says that there is none."""
    counts: Counter[int] = Counter()
    for id, count, _ in named:
        counts[id] += count
    return counts


def spot_named(written: str, span: Span, lookup: NameLookup) -> Spot | None:
    spots = {spot.name: spot for spot in lookup.game.spots}
    spot = spots.get(fold(written))
    if spot is None and "tokens" not in lookup.game.damaged:
        help = did_you_mean(written, spots, _DECLARE)
        lookup.report(NOT_IN_THE_GAME, span, f"no spot is named {quoted(written)}", help)
    return spot


def read_site(node: YamlNode, lookup: NameLookup) -> BoardPlace | None:
    if type(node.value) is list:
        lanes = lookup.lanes(node)
        return BoardPlace(None, lanes) if lanes else None
    city = lookup.city(node)
    return None if city is None else BoardPlace(city)
