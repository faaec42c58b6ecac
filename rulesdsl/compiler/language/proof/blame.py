"""Names the routes, cities, tickets and cards that a clause fails on, and points at them."""

from collections.abc import Sequence

from rulesdsl.common.diagnostics.spans import Span
from rulesdsl.compiler.language.ir.evaluator import It, Item, Site
from rulesdsl.compiler.model.board import Card, City, Region, Route, Ticket, Token
from rulesdsl.compiler.model.game import Game
from rulesdsl.compiler.model.nouns import noun_of

MOST_BLAMED = 20  # entries, for one mistake in a clause


def item_of(game: Game, it: It) -> Item | None:
    """The entry in a file that stands behind a subject."""
    return game.cities[it.city] if isinstance(it, Site) else it if isinstance(it, Item) else None


def named(game: Game, item: Item) -> str:
    if isinstance(item, City):
        return f'"{item.name}"'
    if isinstance(item, Card | Token | Region):
        return f'the {noun_of(item)} "{item.name}"'
    noun = "route" if isinstance(item, Route) else "tour" if isinstance(item, Ticket) and item.tour else "ticket"
    return f'the {noun} from "{game.cities[item.cities[0]].name}" to "{game.cities[item.cities[-1]].name}"'


def entries(game: Game, items: Sequence[Item]) -> list[Item]:
    """One item for each entry in a file, since two lanes may share one; the game's own before inherited ones."""
    firsts: dict[Span, Item] = {}
    for item in items:
        firsts.setdefault(item.origin.span, item)
    return sorted(firsts.values(), key=lambda item: not game.owns(item.origin.span))


def and_others(count: int) -> str:
    return f" (and {count:,} more)" if count else ""
