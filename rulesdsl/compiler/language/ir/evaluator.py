"""Constant evaluation of static expressions: those that the content alone settles."""

import operator
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from typing import Literal, NamedTuple, TypeAlias, assert_never

from rulesdsl.compiler.language.ir.walk import Expression, walk
from rulesdsl.compiler.model import expressions as e
from rulesdsl.compiler.model.board import Card, City, Region, Route, Ticket, Token
from rulesdsl.compiler.model.builtin_numbers import (
    ATTRIBUTES,
    measure_signature,
    variable_signature,
)
from rulesdsl.compiler.model.game import Game
from rulesdsl.compiler.model.nouns import noun_of


class Site(NamedTuple):
    """A building in a city."""

    kind: int  # its place in Settings.buildings
    city: int


Item: TypeAlias = City | Route | Ticket | Card | Token | Region
# A piece, or a building in no city, is the place of its kind in the settings. Any network is 0.
It: TypeAlias = Item | Site | int | None

COMPARISONS: Mapping[e.Comparison, Callable[[float, float], bool]] = {
    "==": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}


def is_static(expression: Expression) -> bool:
    """`it` counts as known, so ask this only of a subject that is no network. `its city` and an Outer don't."""
    return not any(map(changes_in_play, walk(expression)))


def is_settled_at_setup(expression: Expression) -> bool:
    """Static, or dependent only on variables that stay fixed through a game, such as the number of players."""
    return all(is_fixed_variable(node) or not changes_in_play(node) for node in walk(expression))


def is_fixed_variable(node: Expression) -> bool:
    return isinstance(node, e.GameVariable) and variable_signature(node).changes == "never"


def changes_in_play(node: Expression) -> bool:
    """Whether this node itself reads the state of play, leaving its children aside."""
    match node:
        case e.Status() | e.Defined() | e.GameVariable() | e.Ranks() | e.Place() | e.Prize() | e.Extreme():
            return True
        case e.Connects() | e.SomePlayer():
            return True
        case e.Attribute(reference, name):
            return name == e.WORTH or _is_settled_in_play(reference)
        case e.HasTraits(reference):
            return _is_settled_in_play(reference)
        case e.SetExpr(noun, owner, link=link, holder=holder):
            linked = link is not None and (follows_your_routes(link.relation) or _is_settled_in_play(link.to))
            return owner != "anyone" or linked or holder is not None or noun == "network"
        case e.Measure(how):
            return not measure_signature(how).static
        case e.Number() | e.TableLookup() | e.Arithmetic() | e.Quotient() | e.Label():
            return False
        case e.Compare() | e.Exists() | e.Not() | e.Junction():
            return False
        case _:
            assert_never(node)


def follows_your_routes(relation: e.Relation) -> bool:
    """If not, the map alone settles it."""
    match relation:
        case "joined":
            return True
        case "at" | "beside" | "crossing" | "within" | "shown" | "same-sort":
            return False
        case _:
            assert_never(relation)


def _is_settled_in_play(reference: e.Reference) -> bool:
    match reference:
        case e.Subject.ITS_CITY | e.Outer():
            return True
        case e.Subject.IT | e.NamedCity() | e.NamedRegion():
            return False
        case _:
            assert_never(reference)


def is_known(it: It) -> bool:
    """Whether the content says where it is, and what it shows."""
    return isinstance(it, Item | Site)


def counts_sorts(things: e.SetExpr) -> bool:
    """What a place shows is sorts, one of each; unless the set goes on to say who holds the tokens."""
    shown = things.link is not None and things.link.relation == "shown"
    return shown and things.owner == "anyone" and things.holder is None


def calculate(left: int, sign: e.Operator, right: int) -> int:
    match sign:
        case "+":
            return left + right
        case "-":
            return left - right
        case "*":
            return left * right
        case "max":
            return max(left, right)
        case "min":
            return min(left, right)
        case _:
            assert_never(sign)


def divide(left: int, right: int, rounding: Literal["down", "up"]) -> int:
    """0 if the divisor is, which lint reports."""
    if not right:
        return 0
    return left // right if rounding == "down" else -(-left // right)


def attribute_of(item: It, name: str) -> int | None:
    if not isinstance(item, Item):
        return None
    value: int | None = getattr(item, name) if (noun_of(item), name) in ATTRIBUTES else item.numbers.get(name)
    return value


def weight_of(item: It, measure: e.Measure) -> int:
    """What one member adds to a measure."""
    weight = measure_signature(measure.how).weight
    match weight:
        case "one" | "sort" | "age":
            return 1
        case "attribute":
            return attribute_of(item, measure.attribute) or 0
        case "length":
            return attribute_of(item, "length") or 0
        case _:
            assert_never(weight)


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

    def number(self, amount: e.IntExpr, it: It = None) -> int:
        match amount:
            case e.Number(value):
                return value
            case e.Attribute(of, name):
                return attribute_of(self.referent(of, it), name) or 0
            case e.Arithmetic(left, sign, right):
                return calculate(self.number(left, it), sign, self.number(right, it))
            case e.Quotient(left, right, rounding):
                return divide(self.number(left, it), self.number(right, it), rounding)
            case e.TableLookup(table, key):
                return row_of(self._game.tables[table], self.number(key, it)) or 0
            case e.Measure(how, things):
                if not measure_signature(how).static:
                    raise ValueError(f"not static: {amount}")
                if _follows_it(things):
                    return self._measure(amount, it)
                if id(amount) not in self._fixed_measures:
                    self._fixed_measures[id(amount)] = amount, self._measure(amount, None)
                return self._fixed_measures[id(amount)][1]
            case e.GameVariable() | e.Place() | e.Prize() | e.Extreme():
                raise ValueError(f"not static: {amount}")
            case _:
                assert_never(amount)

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
            case e.Ranks() | e.Connects() | e.SomePlayer():
                raise ValueError(f"not static: {condition}")
            case _:
                assert_never(condition)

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
        match noun:
            case "route":
                return game.routes
            case "city":
                return game.cities
            case "ticket":
                return game.tickets
            case "card":
                return game.cards
            case "piece":
                return range(len(game.settings.pieces))
            case "building":
                return range(len(game.settings.buildings))
            case "token":
                return game.tokens
            case "region":
                return game.regions
            case "network":
                return range(1)
            case _:
                assert_never(noun)

    def copies(self, noun: e.Noun, member: int) -> int:
        """How many there are of one card or token in the box, or of one kind in a player's stock."""
        match noun:
            case "route" | "city" | "ticket" | "region" | "network":
                return 1
            case "token":
                token = self._game.tokens[member]
                return token.bank + token.each * self._game.settings.max_players
            case "card":
                return self._game.cards[member].copies
            case "piece":
                return list(self._game.settings.pieces.values())[member]
            case "building":
                return list(self._game.settings.buildings.values())[member]
            case _:
                assert_never(noun)

    def referent(self, reference: e.Reference, it: It) -> It:
        match reference:
            case e.NamedCity(city):
                return self._game.cities[city]
            case e.NamedRegion(region):
                return self._game.regions[region]
            case e.Outer():
                return None
            case e.Subject.IT:
                return it
            case e.Subject.ITS_CITY:
                return self._game.cities[it.city] if isinstance(it, Site) else None
            case _:
                assert_never(reference)

    def _measure(self, measure: e.Measure, it: It) -> int:
        noun = measure.things.noun
        items = self.items(noun)
        members = self.members(measure.things, it)
        return sum(self.counted(measure, member) * weight_of(items[member], measure) for member in members)

    def counted(self, measure: e.Measure, member: int) -> int:
        """The most times that one member counts towards a measure."""
        copies = self.copies(measure.things.noun, member)
        once = measure_signature(measure.how).weight == "sort" or counts_sorts(measure.things)
        return min(copies, 1) if once else copies

    def _filtered(self, things: e.SetExpr, it: It) -> Sequence[int]:
        found = self._linked(things, it)
        for trait in things.traits:
            match trait:
                case e.Label(_, members):
                    found = [member for member in found if member in members]
                case e.Status() | e.Defined():
                    pass  # settled in play
                case _:
                    assert_never(trait)
        return found

    def _linked(self, things: e.SetExpr, it: It) -> Sequence[int]:
        link = things.link
        anchor = self.referent(link.to, it) if link else None
        if link is None or not is_known(anchor):
            return range(len(self.items(things.noun)))
        match link.relation:
            case "joined":
                return range(len(self.items(things.noun)))
            case "at":
                return self._at(things.noun, anchor)
            case "beside":
                return sorted(anchor.beside) if isinstance(anchor, Route) else self._neighbors(cities_of(anchor))
            case "crossing":
                return sorted(anchor.crosses) if isinstance(anchor, Route) else []
            case "within":
                items, inside = self.items(things.noun), frozenset(cities_of(anchor))
                near = self._at(things.noun, anchor)
                return [member for member in near if inside.issuperset(cities_of(items[member]))]
            case "shown":
                place = self._game.cities[anchor.city] if isinstance(anchor, Site) else anchor
                return sorted(place.shows) if isinstance(place, City | Route) else []
            case "same-sort":
                return [anchor.id] if isinstance(anchor, Token) else []
            case _:
                assert_never(link.relation)

    def _at(self, noun: e.Noun, anchor: It) -> Sequence[int]:
        cities = cities_of(anchor)
        match noun:
            case "city":
                return sorted(set(cities))
            case "route":
                found = {route for city in cities for route in self._routes_at[city]}
                return sorted(found - {anchor.id} if isinstance(anchor, Route) else found)
            case "ticket":
                return sorted({ticket for city in cities for ticket in self._tickets_at[city]})
            case "region":
                return [region.id for region in self._game.regions if not region.cities.isdisjoint(cities)]
            case "building" | "network":
                return range(len(self.items(noun)))  # any may come to be there
            case "card" | "piece" | "token":
                return []
            case _:
                assert_never(noun)

    def _neighbors(self, cities: Sequence[int]) -> Sequence[int]:
        lanes = (self._game.routes[route] for city in cities for route in self._routes_at[city])
        return sorted({end for lane in lanes for end in lane.cities}.difference(cities))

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
    if isinstance(it, Region):
        return sorted(it.cities)
    return [it.city] if isinstance(it, Site) else [it.id] if isinstance(it, City) else []


def _follows_it(things: e.SetExpr) -> bool:
    return things.link is not None and isinstance(things.link.to, e.Subject)


def _members_of(trait: e.Trait) -> frozenset[int]:
    if not isinstance(trait, e.Label):
        raise ValueError(f"not static: {trait}")
    return trait.members
