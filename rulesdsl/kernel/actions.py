"""The action table: a row for each thing that a player can do, with the clauses about it."""

from collections.abc import Sequence
from typing import Any, Generic, Literal, TypeAlias, TypeVar

from .clauses import Ban, BaseBan, BuildingBan, CustomAction, PointsReward, Reward, RouteBan, Take
from .parts import Building, Route, Ticket, Token
from .state import Player, State
from .tariffs import Tariff

It = TypeVar("It")
B = TypeVar("B", bound=BaseBan[Any])

ActionName: TypeAlias = Literal["take", "claim", "build", "draw", "exchange", "keep", "buy", "complete", "use"]
# Both sorts of turn use it up, but a player who has only an optional one may pass instead.
# A follow-up is part of another action, of an effect, or of the set-up.
Timing: TypeAlias = Literal["turn", "optional turn", "follow-up"]
Targets: TypeAlias = Literal[
    "cards", "routes", "sites", "ticket deck", "pieces", "offered tickets", "tokens", "held tickets", "clauses"
]


class ActionClauses(Generic[It, B]):
    """What one game's rules say about an action."""

    def __init__(
        self,
        bans: Sequence[B] = (),
        price: Tariff[It] | None = None,
        rewards: Sequence[Reward[It] | PointsReward[It]] = (),
    ) -> None:
        self.bans = list(bans)
        self.price: Tariff[It] = price or Tariff()
        self.rewards = list(rewards)


class Action(Generic[It, B]):
    """A row of the table. Its `name` is also the `action` of its moves, and so what a record calls them."""

    def __init__(
        self, name: ActionName, timing: Timing, targets: Targets, clauses: ActionClauses[It, B] | None
    ) -> None:
        clauses = clauses or ActionClauses()
        self.name: ActionName = name
        self.timing: Timing = timing
        self.targets: Targets = targets
        self.bans: list[B] = clauses.bans
        self.price: Tariff[It] = clauses.price
        self.rewards: list[Reward[It] | PointsReward[It]] = clauses.rewards

    def banned_by(self, state: State, you: Player, it: It) -> list[str]:
        return [ban.name for ban in self.bans if ban.applies(state, you, it)]


class ActionTable:
    """Moves are listed in the order of `rows`. Each row is also an attribute, which has the type of its target."""

    def __init__(
        self,
        take: ActionClauses[Take, Ban[Take]] | None = None,
        claim: ActionClauses[Route, RouteBan] | None = None,
        build: ActionClauses[Building, BuildingBan] | None = None,
        draw: ActionClauses[None, Ban[None]] | None = None,
        exchange: ActionClauses[int, Ban[int]] | None = None,
        keep: ActionClauses[None, Ban[None]] | None = None,
        buy: ActionClauses[Token, Ban[Token]] | None = None,
        complete: ActionClauses[Ticket, Ban[Ticket]] | None = None,
        custom: Sequence[CustomAction] = (),
    ) -> None:
        self.take = Action("take", "turn", "cards", take)
        self.claim = Action("claim", "turn", "routes", claim)
        self.build = Action("build", "turn", "sites", build)
        self.draw = Action("draw", "turn", "ticket deck", draw)
        self.exchange = Action("exchange", "optional turn", "pieces", exchange)
        self.keep = Action("keep", "follow-up", "offered tickets", keep)
        self.buy = Action("buy", "follow-up", "tokens", buy)
        self.complete = Action("complete", "follow-up", "held tickets", complete)
        self.draw.rewards = self.draw.rewards + self.keep.rewards  # tickets that are drawn are kept, too
        self.rows: list[Action[Any, Any]] = [
            self.take,
            self.claim,
            self.build,
            self.draw,
            self.exchange,
            self.keep,
            self.buy,
            self.complete,
        ]
        self.custom = sorted(custom, key=lambda action: action.name)
        # None of them stops a player from passing, or one that can always be used would prolong a game for ever.
        if custom:
            self.rows.append(Action("use", "optional turn", "clauses", None))

    def timed(self, timing: Timing) -> list[Action[Any, Any]]:
        return [action for action in self.rows if action.timing == timing]
