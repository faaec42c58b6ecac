"""Describes a fixed set of things to the kernel's Selector: `SELECT.routes(kind="ship")`."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import reduce
from itertools import combinations
from operator import and_
from typing import NamedTuple, assert_never

from rulesdsl.compiler.analysis.fingerprint import route_twins, ticket_twins
from rulesdsl.compiler.emit.python.writer import literal, tuple_of
from rulesdsl.compiler.model.expressions import Label, Noun, SetExpr
from rulesdsl.compiler.model.game import Game
from rulesdsl.compiler.model.nouns import PLURALS
from rulesdsl.kernel.bits import mask_of

# Their values are often shared by chance, so they describe a set only if its own words mention them.
_INCIDENTAL = ("at",)
_MOST_COMBINED = 10  # of one thing's properties, to bound the search


class _Property(NamedTuple):
    name: str
    value: str  # as Python


class _Catalog(NamedTuple):
    """The things of one sort. A thing's properties are in order of preference, and together tell it from all others."""

    properties: list[list[_Property]]  # by id
    having: dict[_Property, int]  # a mask for each

    def matching(self, wanted: Iterable[_Property]) -> int:
        return reduce(and_, (self.having[each] for each in wanted), (1 << len(self.properties)) - 1)


def labelled(things: SetExpr, among: int) -> list[int]:
    """Which of so many ids have all the static adjectives."""
    labels = [trait.members for trait in things.traits if isinstance(trait, Label)]
    return sorted(frozenset(range(among)).intersection(*labels))


class Selections:
    def __init__(self, game: Game) -> None:
        self._game = game
        self._catalogs: dict[Noun, _Catalog] = {}

    def python(self, noun: Noun, members: Iterable[int], words: str = "") -> str:
        """A mask of exactly these. Of two descriptions that fit, one that uses the designer's `words` is preferred."""
        catalog, wanted = self._catalog(noun), mask_of(members)
        if wanted and wanted == catalog.matching(()):
            return "BOARD.box.all.members" if noun == "card" else f"BOARD.all_{PLURALS[noun]}"
        calls, left = [], wanted
        while left:  # a greedy set cover
            member = (left & -left).bit_length() - 1
            description = _describe(catalog, _ranked(catalog.properties[member], words), wanted, left)
            calls.append(f"SELECT.{PLURALS[noun]}({', '.join(f'{name}={value}' for name, value in description)})")
            left &= ~catalog.matching(description)
        return f"SELECT.any_of({', '.join(calls)})" if len(calls) > 1 else calls[0] if calls else "0"

    def _catalog(self, noun: Noun) -> _Catalog:
        if noun not in self._catalogs:
            properties = _properties(self._game, noun)
            having: dict[_Property, int] = defaultdict(int)
            for member, its_own in enumerate(properties):
                for each in its_own:
                    having[each] |= 1 << member
            self._catalogs[noun] = _Catalog(properties, having)
        return self._catalogs[noun]


def _ranked(properties: Sequence[_Property], words: str) -> list[_Property]:
    spaced = f" {words.casefold()} ".replace('"', " ")

    def is_said(each: _Property) -> bool:
        word = each.name if each.value == "True" else each.value.strip('"')
        return f" {word.casefold()} " in spaced

    said = list(filter(is_said, properties))
    return said + [each for each in properties if each not in said and each.name not in _INCIDENTAL]


def _describe(catalog: _Catalog, properties: Sequence[_Property], wanted: int, left: int) -> Sequence[_Property]:
    """Some of one thing's properties that fit nothing unwanted, and as many as can be of the things that are left."""
    choices = [some for size in (1, 2, 3) for some in combinations(properties[:_MOST_COMBINED], size)]
    choices.append(tuple(each for each in properties if each.name not in ("tag", "at")))  # fits this thing alone
    fitting = (some for some in choices if len(dict(some)) == len(some) and not catalog.matching(some) & ~wanted)
    return max(fitting, key=lambda some: (catalog.matching(some) & left).bit_count())


def _properties(game: Game, noun: Noun) -> list[list[_Property]]:
    names = [city.name for city in game.cities]
    match noun:
        case "route":
            return [
                _listed(
                    route.tags, ends, between=ends, kind=route.kind, color=route.color, length=route.length, twin=twin
                )
                for route, twin in zip(game.routes, route_twins(game), strict=True)
                for ends in [sorted(names[city] for city in route.cities)]
            ]
        case "city":
            return [_listed(city.tags, (), name=city.name) for city in game.cities]
        case "ticket":
            return [
                _listed(ticket.tags, stops, cities=stops, tour=ticket.tour, points=ticket.points, twin=twin)
                for ticket, twin in zip(game.tickets, ticket_twins(game), strict=True)
                for stops in [[names[city] for city in ticket.cities]]
            ]
        case "card":
            return [
                _listed(
                    card.tags, (), deck=card.deck, wild=card.wild, name=card.name, color=card.color, value=card.value
                )
                for card in game.cards
            ]
        case "token":
            return [
                _listed(token.tags, (), kind=token.kind, name=token.name, color=token.color) for token in game.tokens
            ]
        case "region":
            return [_listed(region.tags, (), name=region.name) for region in game.regions]
        case "piece" | "building" | "network":
            raise ValueError(f"no mask stands for {PLURALS[noun]}")
        case _:
            assert_never(noun)


def _listed(tags: Iterable[str], at: Iterable[str], **values: str | int | list[str] | None) -> list[_Property]:
    entries = [*(("tag", tag) for tag in sorted(tags)), *values.items(), *(("at", city) for city in at)]
    return [_Property(name, _as_python(value)) for name, value in entries]


def _as_python(value: str | int | list[str] | None) -> str:
    if isinstance(value, list):
        return tuple_of(map(literal, value))
    return literal(value) if isinstance(value, str) else str(value)
