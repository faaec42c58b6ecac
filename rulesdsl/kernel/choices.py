"""Effects that wait for a decision, or follow one. Each becomes a step.

Copies of a game share their steps. So a function here is handed the game and the player, and never keeps them.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Any, Literal, TypeAlias, TypeVar

from .effects import Automatic, Chosen, Handover, Transfer
from .move_names import name_order
from .parts import Building, Route, Token
from .pricing.terms import Option
from .state import Player, State
from .steps import Pending
from .targets import Target

T = TypeVar("T")

AnyEffect: TypeAlias = Transfer | Handover | Pending
Effects: TypeAlias = list[AnyEffect]
Body: TypeAlias = Callable[[State, Player], Effects]  # it returns new objects at each call


class Later(Pending):
    """Effects that are worked out only when they are reached."""

    __slots__ = ("body",)

    def __init__(self, body: Body) -> None:
        super().__init__()
        self.body = body


class May(Pending):
    """If what can be done is a `secret`, the player is asked even when it is nothing."""

    __slots__ = ("body", "secret")

    def __init__(self, body: Body, secret: bool = False) -> None:
        super().__init__()
        self.body = body
        self.secret = secret


class Choice(Pending):
    """One of the `options` must be taken. If they are a `secret`, the player is asked even when there is only one."""

    __slots__ = ("options", "secret")

    def __init__(self, options: Sequence[tuple[Chosen, Body]], secret: bool = False) -> None:
        super().__init__()
        self.options = options
        self.secret = secret


class Pick(Pending):
    """A handover of things that the player picks, one at a time."""

    __slots__ = ("handover",)

    def __init__(self, handover: Handover) -> None:
        super().__init__()
        self.handover = handover


class Acquire(Pending):
    """Claiming, building or buying one of the `targets`, under its bans and, unless it is `free`, at its price."""

    __slots__ = ("as_turn", "free", "targets")

    def __init__(self, targets: Sequence[Route | Building | Token], free: bool = False, as_turn: bool = False) -> None:
        super().__init__()
        self.targets = targets
        self.free = free
        self.as_turn = as_turn


class Begin(Pending):
    """Starts to pay for a target that is settled; or, with none, to draw tickets."""

    __slots__ = ("as_turn", "free", "target")

    def __init__(self, target: Target | None, free: bool = False, as_turn: bool = False) -> None:
        super().__init__()
        self.target = target
        self.free = free
        self.as_turn = as_turn


class Payment(Pending):
    """Cards from the hand, chosen as for a price."""

    __slots__ = ("asks",)

    def __init__(self, asks: Option) -> None:
        super().__init__()
        self.asks = asks


class Agenda(Pending):
    """The steps of several clauses, by name. The player picks which clause comes next."""

    __slots__ = ("items",)

    def __init__(self, items: dict[str, list[Pending]]) -> None:
        super().__init__()
        self.items = items


Asking: TypeAlias = May | Choice | Pick | Acquire | Agenda
AnyPending: TypeAlias = Asking | Later | Begin | Payment
ActionTiming: TypeAlias = Literal["turn", "free", "repeated"]


def choose(things: Iterable[Any], body: Callable[[State, Player, Any], Effects], secret: bool = False) -> Choice:
    """Alike things, such as the copies of a token, are one option."""
    return Choice([(thing, partial(_call, body, thing)) for thing in dict.fromkeys(things)], secret)


def each_in_turn(things: Iterable[T], body: Callable[[State, Player, T], Effects]) -> Effects:
    """By name, as the order of the content's lines must not matter."""
    return [Later(partial(_call, body, thing)) for thing in sorted(things, key=name_order)]


def _call(body: Callable[[State, Player, Any], Effects], thing: Any, state: State, you: Player) -> Effects:
    return body(state, you, thing)


def signed(effects: Effects, clause: str, seat: int, paid: int) -> Effects:
    """Marks new effects as those of a clause, for a seat."""
    for effect in effects:
        if isinstance(effect, Pending):
            effect.clause, effect.seat, effect.paid = clause, seat, paid
            if isinstance(effect, Pick):
                effect.handover.clause = clause
        elif isinstance(effect, Transfer):
            effect.clause = clause
        else:
            effect.clause = clause
    return effects


def following(step: Pending, effects: Effects) -> Effects:
    return signed(effects, step.clause, step.seat, step.paid)


def evaluate(state: State, step: Pending, body: Body) -> Effects:
    """One of the step's functions, on the state as it is now."""
    paid, state.paid = state.paid, step.paid
    effects = body(state, state.players[step.seat])
    state.paid = paid
    return following(step, effects)


def parted(effects: Effects) -> tuple[list[Automatic], list[Pending]]:
    automatic: list[Automatic] = []
    steps: list[Pending] = []
    for effect in effects:
        if isinstance(effect, Pending):
            steps.append(effect)
        else:
            automatic.append(effect)
    return automatic, steps
