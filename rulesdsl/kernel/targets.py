"""What a player can pay for."""

from typing import TypeAlias

from .parts import Building, Route, Token
from .pricing.terms import Option


class Due:
    """Cards that a clause `asks` for, as one of its effects."""

    __slots__ = ("asks", "name")

    def __init__(self, name: str, asks: Option) -> None:
        self.name = name
        self.asks = asks

    def __eq__(self, other: object) -> bool:
        """Each copy of a game makes its own, and a move of one copy may be played in another."""
        return isinstance(other, Due) and self.name == other.name and self.asks == other.asks

    def __hash__(self) -> int:
        return hash(self.name)

    def __repr__(self) -> str:
        return self.name


Target: TypeAlias = Route | Building | Token | Due


def public_target(target: Target) -> Route | Building | Token | str:
    return target.name if isinstance(target, Due) else target
