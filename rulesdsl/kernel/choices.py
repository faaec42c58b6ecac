"""Effects that wait for a decision, or follow one. Each becomes a step.

Copies of a game share their steps. So a function here is handed the game and the player, and never keeps them.
"""

from collections.abc import Callable, Sequence
from typing import Any, Literal, TypeAlias, TypeVar

from .effects import Automatic, Chosen, Handover, Transfer
from .move_names import name_order
from .pricing.terms import Option
from .state import Player, State
from .steps import Pending
from .targets import Target

T = TypeVar("T")

AnyEffect: TypeAlias = Transfer | Handover | Pending
Effects: TypeAlias = list[AnyEffect]
Body: TypeAlias = Callable[[State, Player], Effects]  # it returns new objects at each call
BodyFor: TypeAlias = Callable[[State, Player, Any], Effects]  # of one thing
Wares: TypeAlias = Literal["routes", "sites", "tokens"]


class Later(Pending):
    """Effects that are worked out only when they are reached. In a loop, `it` is the thing whose turn this is."""

    __slots__ = ("body", "it")

    def __init__(self, body: Body | BodyFor, it: object = None) -> None:
        self.body = body
        self.it = it


class May(Pending):
    """If what can be done is a `secret`, the player is asked even when it is nothing. `it` is as for `Later`."""

    __slots__ = ("body", "it", "secret")

    def __init__(self, body: Body | BodyFor, it: object = None, secret: bool = False) -> None:
        self.body = body
        self.it = it
        self.secret = secret


class Choice(Pending):
    """One of the `options` must be taken. If they are a `secret`, the player is asked even when there is only one.

    The compiler may know enough to spare a trial of each: that they are `alike`, so that all can be taken or none;
    or a function that keeps just the `viable` ones. Only the fast paths rely on either.
    """

    __slots__ = ("alike", "body", "options", "secret", "viable")

    def __init__(
        self,
        options: Sequence[Chosen],
        body: BodyFor,
        secret: bool = False,
        alike: bool = False,
        viable: Callable[[State, Player, Any], Sequence[Chosen]] | None = None,
    ) -> None:
        self.options = options
        self.body = body
        self.secret = secret
        self.alike = alike
        self.viable = viable


class Pick(Pending):
    """A handover of things that the player picks, one at a time."""

    __slots__ = ("handover",)

    def __init__(self, handover: Handover) -> None:
        self.handover = handover


class Acquire(Pending):
    """Claiming, building or buying one of the `targets`, under its bans and, unless it is `free`, at its price.

    They are a mask of such `wares`. For sites, see `new_sites`.
    """

    __slots__ = ("as_turn", "free", "targets", "wares")

    def __init__(self, wares: Wares, targets: int, free: bool = False, as_turn: bool = False) -> None:
        self.wares: Wares = wares
        self.targets = targets
        self.free = free
        self.as_turn = as_turn


class Begin(Pending):
    """Starts to pay for a target that is settled; or, with none, to draw tickets."""

    __slots__ = ("as_turn", "free", "target")

    def __init__(self, target: Target | None, free: bool = False, as_turn: bool = False) -> None:
        self.target = target
        self.free = free
        self.as_turn = as_turn


class Payment(Pending):
    """Cards from the hand, chosen as for a price."""

    __slots__ = ("asks",)

    def __init__(self, asks: Option) -> None:
        self.asks = asks


class Agenda(Pending):
    """The steps of several clauses, by name. The player picks which clause comes next."""

    __slots__ = ("items",)

    def __init__(self, items: dict[str, list[Pending]]) -> None:
        self.items = items


Asking: TypeAlias = May | Choice | Pick | Acquire | Agenda
AnyPending: TypeAlias = Asking | Later | Begin | Payment
ActionTiming: TypeAlias = Literal["turn", "free", "repeated"]


def either(sides: dict[str, Body], secret: bool = False) -> Choice:
    """A choice among effects, each named by its words."""
    return Choice(list(sides), lambda state, you, words: sides[words](state, you), secret)


def in_turn(things: list[T]) -> list[T]:
    """By name, as the order of the content's lines must not matter."""
    return sorted(things, key=name_order)


def signed(effects: Effects, clause: str, seat: int, paid: int) -> Effects:
    """Marks new effects as those of a clause, for a seat."""
    for effect in effects:
        if isinstance(effect, Pending):
            effect.clause = clause
            effect.seat = seat
            effect.paid = paid
            if type(effect) is Pick:
                effect.handover.clause = clause
        elif type(effect) is Transfer:
            effect.clause = clause
        else:
            effect.clause = clause
    return effects


def following(step: Pending, effects: Effects) -> Effects:
    return signed(effects, step.clause, step.seat, step.paid)


def evaluate(state: State, step: Later | May) -> Effects:
    """The step's function, on the state as it is now."""
    paid, state.paid = state.paid, step.paid
    body: Any = step.body
    you = state.players[step.seat]
    effects: Effects = body(state, you) if step.it is None else body(state, you, step.it)
    state.paid = paid
    return signed(effects, step.clause, step.seat, step.paid)


def evaluate_option(state: State, choice: Choice, option: Chosen) -> Effects:
    paid, state.paid = state.paid, choice.paid
    effects = choice.body(state, state.players[choice.seat], option)
    state.paid = paid
    return signed(effects, choice.clause, choice.seat, choice.paid)


def parted(effects: Effects) -> tuple[list[Automatic], list[Pending]]:
    automatic: list[Automatic] = []
    steps: list[Pending] = []
    for effect in effects:
        if isinstance(effect, Pending):
            steps.append(effect)
        else:
            automatic.append(effect)
    return automatic, steps
