"""Python for the things that are at, beside, within or otherwise linked to one thing."""

from typing import assert_never

from rulesdsl.compiler.emit.python.bindings import Thing
from rulesdsl.compiler.emit.python.code import Code, inverted, joined, negated
from rulesdsl.compiler.model.expressions import Noun, Relation
from rulesdsl.compiler.model.nouns import PLURALS


def linked(noun: Noun, relation: Relation, to: Thing, you: str) -> Code:
    """A mask of routes, cities, tickets, regions or sorts of token."""
    match relation:
        case "crossing":
            return Code(f"{to.code}.crossing")
        case "shown":
            return Code(f"{to.place.code}.shown")
        case "same-sort":
            return Code(f"{to.code}.bit")
        case "beside" if noun == to.noun == "route":
            return Code(f"{to.code}.beside")
        case "within" if noun != "city":
            return Code(f"wholly_in(BOARD.{PLURALS[noun]}, {to.cities})")
        case "at" if noun == to.noun == "route":
            return joined("&", [meeting(noun, to.cities), inverted(Code(f"{to.code}.bit"))])
        case "at" | "joined" | "beside" | "within":
            return meeting(noun, _reach(relation, to, you))
        case _:
            assert_never(relation)


def is_linked(cities: Code, relation: Relation, to: Thing, you: str) -> Code:
    """For a building or network, which has these cities."""
    if relation == "within":
        return negated(joined("&", [cities, inverted(to.cities)]))
    return joined("&", [cities, _reach(relation, to, you)])


def meeting(noun: Noun, cities: Code) -> Code:
    """A mask of the things that have one of these cities."""
    if noun == "region":
        return Code(f"partly_in(BOARD.regions, {cities})")
    return cities if noun == "city" else Code(f"BOARD.{PLURALS[noun]}_at({cities})")


def _reach(relation: Relation, to: Thing, you: str) -> Code:
    """The cities that a thing must have one of."""
    if relation == "joined":
        return Code(f"{you}.joined_to({to.cities})")
    if relation != "beside":
        return to.cities
    if to.place.noun == "city":
        return Code(f"BOARD.neighbors({to.place.code})")
    return joined("&", [Code(f"BOARD.cities_of(BOARD.routes_at({to.cities}))"), inverted(to.cities)])
