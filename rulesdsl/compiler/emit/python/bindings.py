"""The Python variables that stand for `you`, `it` and the subjects further out."""

from collections.abc import Mapping
from typing import Literal, NamedTuple, assert_never

from rulesdsl.compiler.emit.python.code import Code
from rulesdsl.compiler.emit.python.writer import mentions
from rulesdsl.compiler.model.expressions import Noun, Owner
from rulesdsl.compiler.model.nouns import PLURALS


class NounInPython(NamedTuple):
    """A set is held as a bit for each thing, a pile of cards, a count of each sort or kind, or a plain list."""

    variable: str
    annotation: str
    held_as: Literal["mask", "pile", "sorts", "kinds", "list"]


def in_python(noun: Noun) -> NounInPython:
    match noun:
        case "route" | "city" | "ticket" | "region":
            return NounInPython(noun, noun.capitalize(), "mask")
        case "card":
            return NounInPython("card", "Card", "pile")
        case "piece":
            return NounInPython("kind", "int", "kinds")
        case "building":
            return NounInPython("building", "Building", "kinds")
        case "token":
            return NounInPython("token", "Token", "sorts")
        case "network":
            return NounInPython("network", "CitySet", "list")
        case _:
            assert_never(noun)


MASKED: Mapping[Noun, str] = {noun: plural for noun, plural in PLURALS.items() if in_python(noun).held_as == "mask"}
VARIABLES: Mapping[Noun, tuple[str, str]] = {noun: in_python(noun)[:2] for noun in PLURALS}


def has_bit(noun: Noun) -> bool:
    """Whether a mask can say which of them fit a description."""
    return in_python(noun).held_as in ("mask", "sorts")


class Thing(NamedTuple):
    """One thing, as Python knows it."""

    code: str
    noun: Noun
    owner: Owner = "anyone"

    @property
    def place(self) -> "Thing":
        """A building stands for its city."""
        return Thing(f"{self.code}.city", "city") if self.noun == "building" else self

    @property
    def cities(self) -> Code:
        place = self.place
        return Code(place.code + {"city": ".bit", "network": ""}.get(place.noun, ".places"))


class Bindings(NamedTuple):
    you: str = "you"
    it: Thing | None = None
    outer: tuple[Thing, ...] = ()  # the nearest last
    chosen: str = ""  # `that player`

    def bind(self, it: Thing) -> "Bindings":
        return self._replace(it=it, outer=(*self.outer, self.it) if self.it else self.outer)

    def variable(self, noun: Noun) -> str:
        return self.fresh(in_python(noun).variable)

    def fresh(self, name: str) -> str:
        """A variable that hides none of those bound here."""
        bound = " ".join([self.you, self.chosen, *(each.code for each in (*self.outer, self.it) if each)])
        found, serial = name, 1
        while mentions(bound, found):
            serial += 1
            found = f"{name}_{serial}"
        return found

    def as_each_player(self) -> "Bindings":
        return self._replace(you=self.fresh("player"))
