"""The one evaluator of static expressions: those that the content alone settles."""

import operator
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from typing import NamedTuple, TypeAlias

from rulesdsl.compiler.language.ir.walk import Expression, reference_of, walk
from rulesdsl.compiler.model import expressions as e
from rulesdsl.compiler.model.board import Card, City, Route, Ticket
from rulesdsl.compiler.model.game import Game


class Site(NamedTuple):
    """A building in a city."""

    kind: int  # its place in Settings.buildings
    city: int


Item: TypeAlias = City | Route | Ticket | Card
It: TypeAlias = Item | Site | int | None  # a piece, or a building in no city, is the place of its kind in the settings

OPERATORS: Mapping[str, Callable[[int, int], int]] = {"+": operator.add, "-": operator.sub, "*": operator.mul}
COMPARISONS: Mapping[str, Callable[[float, float], bool]] = {
    "==": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}


def is_static(expression: Expression) -> bool:
    """`it` counts as known. `its city` doesn't: where a building stands is settled in play."""
    return not any(map(changes_in_play, walk(expression)))


def changes_in_play(node: Expression) -> bool:
    """Whether this very expression does, whatever it is made of."""
    if isinstance(node, e.Status | e.Defined | e.GameVariable | e.Ranks) or reference_of(node) is e.Subject.ITS_CITY:
        return True
    if isinstance(node, e.SetExpr):
        return node.owner != "anyone" or (node.link is not None and node.link.relation == "joined")
    return isinstance(node, e.Measure) and node.how in ("longest", "group")


def attribute_of(item: It, name: str) -> int | None:
    if isinstance(item, Route) and name == "length":
        return item.length
    if isinstance(item, Card) and name == "value":
        return item.value
    if isinstance(item, Ticket) and name in ("points", "reduced", "penalty"):
        return {"points": item.points, "reduced": item.reduced, "penalty": item.penalty}[name]
    return item.numbers.get(name) if isinstance(item, Item) else None


def row_of(table: e.Table, key: int) -> int | None:
    if key in table.rows or not table.open_ended:
        return table.rows.get(key)
    highest = max(table.rows)
    return table.rows[highest] if key > highest else None


def id_of(it: It) -> int | None:
    """What a Label lists it by."""
    return it.kind if isinstance(it, Site) else it.id if isinstance(it, Item) else it


class Evaluator:
    """A number or a table row that is missing counts as 0. Lint has proved that no clause meets one, so this only
    fills the unused places of a table worked out for every route or ticket.
    """

    def __init__(self, game: Game) -> None:
        self._game = game
        # By identity, as comparing two equal labels takes as long as the board is large. Keeping the key keeps its id.
        self._fixed_members: dict[int, tuple[e.SetExpr, Sequence[int]]] = {}
        self._fixed_measures: dict[int, tuple[e.Measure, int]] = {}

    def number(self, sum: e.IntExpr, it: It = None) -> int:
        match sum:
            case e.Number(value):
                return value
            case e.Attribute(of, name):
                return attribute_of(self.referent(of, it), name) or 0
            case e.Arithmetic(left, sign, right):
                return OPERATORS[sign](self.number(left, it), self.number(right, it))
            case e.TableLookup(table, key):
                return row_of(self._game.tables[table], self.number(key, it)) or 0
            case e.Measure("count" | "total", things):
                if _follows_it(things):
                    return self._measure(sum, it)
                if id(sum) not in self._fixed_measures:
                    self._fixed_measures[id(sum)] = sum, self._measure(sum, None)
                return self._fixed_measures[id(sum)][1]
        raise ValueError(f"not static: {sum}")

    def holds(self, condition: e.Condition, it: It = None) -> bool:
        match condition:
            case e.Compare(left, sign, right):
                return COMPARISONS[sign](self.number(left, it), self.number(right, it))
            case e.HasTraits(what, traits):
                member = id_of(self.referent(what, it))
                return all(member in _members_of(trait) for trait in traits)
            case e.Exists(things):
                return any(self.copies(things.noun, member) for member in self.members(things, it))
            case e.Not(test):
                return not self.holds(test, it)
            case e.Junction(word, tests):
                return (all if word == "and" else any)(self.holds(test, it) for test in tests)
        raise ValueError(f"not static: {condition}")

    def members(self, things: e.SetExpr, it: It = None) -> Sequence[int]:
        """Their ids, in order."""
        if any(map(changes_in_play, things.traits)) or (changes_in_play(things) and not isinstance(it, Site)):
            raise ValueError(f"not static: {things}")
        return self.candidates(things, it)

    def candidates(self, things: e.SetExpr, it: It = None) -> Sequence[int]:
        """The ids of those that pass all of a set's static tests; who owns them, and their status, are left aside."""
        if _follows_it(things) and it is not None:
            return self._filtered(things, it)
        if id(things) not in self._fixed_members:
            self._fixed_members[id(things)] = things, self._filtered(things, None)
        return self._fixed_members[id(things)][1]

    def items(self, noun: e.Noun) -> Sequence[Item | int]:
        """Everything of one sort, by id."""
        game = self._game
        if noun in ("piece", "building"):
            return range(len(game.settings.pieces if noun == "piece" else game.settings.buildings))
        sorts: dict[str, Sequence[Item]] = {"route": game.routes, "city": game.cities, "ticket": game.tickets}
        return sorts.get(noun, game.cards)

    def copies(self, noun: e.Noun, member: int) -> int:
        """How many there are of one card in the box, or of one kind in a player's stock."""
        if noun in ("piece", "building"):
            return list((self._game.settings.pieces if noun == "piece" else self._game.settings.buildings).values())[
                member
            ]
        return self._game.cards[member].copies if noun == "card" else 1

    def referent(self, reference: e.Reference, it: It) -> It:
        if isinstance(reference, e.NamedCity):
            return self._game.cities[reference.id]
        if reference is e.Subject.IT:
            return it
        return self._game.cities[it.city] if isinstance(it, Site) else None

    def _measure(self, measure: e.Measure, it: It) -> int:
        noun = measure.things.noun
        items = self.items(noun)
        return sum(
            self.copies(noun, member)
            * (1 if measure.how == "count" else attribute_of(items[member], measure.attribute) or 0)
            for member in self.members(measure.things, it)
        )

    def _filtered(self, things: e.SetExpr, it: It) -> Sequence[int]:
        found = self._linked(things, it)
        for trait in things.traits:
            if isinstance(trait, e.Label):
                found = [member for member in found if member in trait.members]
        return found

    def _linked(self, things: e.SetExpr, it: It) -> Sequence[int]:
        link = things.link
        anchor = self.referent(link.to, it) if link else None
        if link is None or link.relation == "joined" or things.noun == "building" or anchor is None:
            return range(len(self.items(things.noun)))
        if link.relation == "beside" and isinstance(anchor, Route):
            return sorted(anchor.beside)
        cities = cities_of(anchor)
        if things.noun == "city" and link.relation == "beside":
            lanes = (self._game.routes[route] for city in cities for route in self._routes_at[city])
            return sorted({end for lane in lanes for end in lane.cities}.difference(cities))
        if things.noun == "city":
            return sorted(set(cities))
        index = self._routes_at if things.noun == "route" else self._tickets_at
        found = {member for city in cities for member in index[city]}
        return sorted(found - {anchor.id} if things.noun == "route" and isinstance(anchor, Route) else found)

    @cached_property
    def _routes_at(self) -> list[list[int]]:
        return self._by_city(self._game.routes)

    @cached_property
    def _tickets_at(self) -> list[list[int]]:
        return self._by_city(self._game.tickets)

    def _by_city(self, items: Sequence[Route | Ticket]) -> list[list[int]]:
        index: list[list[int]] = [[] for _ in self._game.cities]
        for item in items:
            for city in item.cities:
                index[city].append(item.id)
        return index


def cities_of(it: It) -> Sequence[int]:
    if isinstance(it, Route | Ticket):
        return it.cities
    return [it.city] if isinstance(it, Site) else [it.id] if isinstance(it, City) else []


def _follows_it(things: e.SetExpr) -> bool:
    return isinstance(reference_of(things), e.Subject)


def _members_of(trait: e.Trait) -> frozenset[int]:
    if not isinstance(trait, e.Label):
        raise ValueError(f"not static: {trait}")
    return trait.members
