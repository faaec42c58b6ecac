"""The page's names for cities, routes and tickets. Unlike ids, they survive edits to other entries."""

import json
from collections import defaultdict
from collections.abc import Sequence

from rulesdsl.common.diagnostics.spans import Span
from rulesdsl.common.errors import CannotRun
from rulesdsl.compiler.model.board import Route, Ticket
from rulesdsl.compiler.model.game import Game
from rulesdsl.tools.authoring.editing.game_editor import Item


class ThingKeys:
    """By id. The lanes of one entry share a key, as do the copies of a ticket."""

    def __init__(self, game: Game) -> None:
        self.cities = [city_key(city.name) for city in game.cities]
        self.routes = _keys("route", game, game.routes)
        self.tickets = _keys("ticket", game, game.tickets)
        items: list[Item] = [*game.cities, *game.routes, *game.tickets]
        keyed = zip([*self.cities, *self.routes, *self.tickets], items, strict=True)
        self.items = dict(reversed(list(keyed)))

    def find(self, key: str) -> Item:
        if key not in self.items:
            raise CannotRun("that is no longer in the game's files, so nothing was changed")
        return self.items[key]


def city_key(name: str) -> str:
    return f"city:{name}"


def next_key(noun: str, game: Game, items: Sequence[Route | Ticket], cities: Sequence[int]) -> str:
    """That of an entry which is added after `items`."""
    earlier = {item.origin.span for item in items if sorted(item.cities) == sorted(cities)}
    return _key(noun, game, cities, len(earlier))


def _keys(noun: str, game: Game, items: Sequence[Route | Ticket]) -> list[str]:
    entries: defaultdict[frozenset[int], dict[Span, int]] = defaultdict(dict)
    keys = []
    for item in items:
        namesakes = entries[frozenset(item.cities)]
        keys.append(_key(noun, game, item.cities, namesakes.setdefault(item.origin.span, len(namesakes))))
    return keys


def _key(noun: str, game: Game, cities: Sequence[int], place: int) -> str:
    return f"{noun}:{json.dumps(sorted(game.cities[city].name for city in cities), ensure_ascii=False)}{place}"
