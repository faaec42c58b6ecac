"""Compiled clauses: each pairs a pure function from rules.py with the `name` of the clause that it came from."""

from collections.abc import Callable, Sequence
from typing import Generic, Literal, TypeAlias, TypeVar

from .bits import CardKindSet, CitySet, RouteSet, ids, mask_of
from .cards import Card
from .choices import ActionTiming, Body, Effects
from .parts import Building, Route
from .state import Player, State
from .steps import Moment

It = TypeVar("It")  # what a clause calls "it": the target of its action
LanesClosedTo: TypeAlias = Literal["", "owner", "everyone"]


class Take:
    """A card that is being taken. If it is not face up, rules read only its deck."""

    def __init__(self, card: Card, face_up: bool) -> None:
        self.card = card
        self.face_up = face_up


class BaseBan(Generic[It]):
    """One that goes `by_your_tokens` reads nothing else that changes."""

    def __init__(self, name: str, by_your_tokens: bool = False) -> None:
        self.name = name
        self.by_your_tokens = by_your_tokens

    def applies(self, state: State, you: Player, it: It) -> bool:
        raise NotImplementedError

    def among(self, state: State, you: Player, targets: Sequence[It], asked: int) -> int:
        """Which it forbids, of a mask of the targets. Other bits mean nothing."""
        return mask_of([id for id in ids(asked) if self.applies(state, you, targets[id])])


class Ban(BaseBan[It]):
    """A ban that is asked about one target at a time. One on taking forbids no kinds of card but its `cards`."""

    def __init__(
        self,
        name: str,
        forbids: Callable[[State, Player, It], bool],
        by_your_tokens: bool = False,
        cards: CardKindSet = -1,
    ) -> None:
        super().__init__(name, by_your_tokens)
        self.cards = cards
        self.forbids = forbids

    def applies(self, state: State, you: Player, it: It) -> bool:
        return self.forbids(state, you, it)


class RouteBan(BaseBan[Route]):
    """`forbids` returns which of the given routes are forbidden. Its other bits mean nothing.

    A ban that only closes the lanes beside a claimed route, for good, is asked when a route is claimed and not on
    every turn. `closes_lanes_to` then says to whom.
    """

    def __init__(
        self,
        name: str,
        forbids: Callable[[State, Player, RouteSet], RouteSet],
        closes_lanes_to: LanesClosedTo = "",
        by_your_tokens: bool = False,
    ) -> None:
        super().__init__(name, by_your_tokens)
        self.forbids = forbids
        self.closes_lanes_to: LanesClosedTo = closes_lanes_to

    def applies(self, state: State, you: Player, it: Route) -> bool:
        return self.forbids(state, you, it.bit) & it.bit != 0

    def among(self, state: State, you: Player, targets: Sequence[Route], asked: int) -> int:
        return self.forbids(state, you, asked)


class BuildingBan(BaseBan[Building]):
    """`forbids` returns in which of the given cities a kind of building is forbidden. Its other bits mean nothing."""

    def __init__(self, name: str, forbids: Callable[[State, Player, int, CitySet], CitySet]) -> None:
        super().__init__(name)
        self.forbids = forbids

    def applies(self, state: State, you: Player, it: Building) -> bool:
        return self.forbids(state, you, it.kind_id, it.places) & it.places != 0


class Reward(Generic[It]):
    """A clause that an action triggers. `effects` returns new objects at each call."""

    def __init__(self, name: str, effects: Callable[[State, Player, It], Effects], kept_or_not: bool = False) -> None:
        self.name = name
        self.effects = effects
        self.kept_or_not = kept_or_not  # of drawing tickets: those that are put back count too


class PointsReward(Generic[It]):
    """A reward that only changes the score of the player who acts, and so can return a bare number."""

    def __init__(self, name: str, amount: Callable[[State, Player, It], int], kept_or_not: bool = False) -> None:
        self.name = name
        self.amount = amount
        self.kept_or_not = kept_or_not


class Timed:
    def __init__(self, name: str, moment: Moment, effects: Body) -> None:
        self.name = name
        self.moment: Moment = moment
        self.effects = effects


class FirstTime:
    """Pays each player once, when it first `holds` for them; in a `race`, only the first player."""

    def __init__(self, name: str, holds: Callable[[State, Player], bool], effects: Body, race: bool = False) -> None:
        self.name = name
        self.holds = holds
        self.effects = effects
        self.race = race


class CustomAction:
    """A designer's action. It has no effects while its condition fails, and so is not offered."""

    def __init__(self, name: str, timing: ActionTiming, effects: Body) -> None:
        self.name = name
        self.timing: ActionTiming = timing
        self.effects = effects


class FinalReward:
    """Points at the end. One that `compares` players is ignored when borrowed routes are chosen."""

    def __init__(
        self, name: str, amount: Callable[[State, Player], int], compares: bool = False, counts_paths: bool = False
    ) -> None:
        self.name = name
        self.amount = amount
        self.compares = compares
        self.counts_paths = counts_paths  # it asks which tickets are twice joined


class Ending:
    """Once it is `reached`, everyone has so many more `turns`. A player with over `most_pieces` can't reach it."""

    def __init__(
        self, name: str, turns: int, reached: Callable[[State, Player], bool], most_pieces: int | None = None
    ) -> None:
        self.name = name
        self.turns = turns
        self.reached = reached
        self.most_pieces = most_pieces
