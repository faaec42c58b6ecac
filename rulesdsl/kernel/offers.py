"""What a step offers: only options whose payments can be made in full, and whose own choices have options."""

from collections.abc import Iterator
from typing import TypeAlias, assert_never, cast

from .actions import ActionTable
from .catalog import MoveCatalog
from .choices import (
    Acquire,
    Agenda,
    AnyPending,
    Asking,
    Begin,
    Choice,
    Effects,
    Later,
    May,
    Payment,
    Pick,
    evaluate,
    evaluate_option,
    following,
    parted,
    signed,
)
from .clauses import CustomAction
from .effects import ANYWHERE, BANK, Chosen
from .inventory import can_give_in_full, is_hidden, is_idle, on_hand, places_with, sort_of
from .move_names import is_same
from .moves import Choose, Moves
from .parts import Building, Route, Token
from .payments import Cashier, Objection
from .pricing.terms import combine
from .state import Player, State
from .steps import Pending
from .targets import Due
from .tickets import can_draw
from .transfers import Porter

Alternative: TypeAlias = tuple[Chosen, Effects]  # what the player names, and what then follows


class Offers:
    def __init__(self, actions: ActionTable, catalog: MoveCatalog, cashier: Cashier, blind_porter: Porter) -> None:
        self._actions = actions
        self._catalog = catalog
        self._cashier = cashier
        self._blind_porter = blind_porter

    def of(self, state: State, step: Asking) -> list[Alternative]:
        offers = list(self._options(state, step))
        if isinstance(step, Pick | Agenda):  # a giver who is short gives what they have
            return offers
        return [offer for offer in offers if self._is_on_offer(state, step, offer)]

    def moves(self, state: State, step: Asking) -> Moves:
        """One for each offer. Declining is not among them."""
        return tuple([Choose(chosen) for chosen, _ in self.of(state, step)])

    def effects_of_choosing(self, state: State, step: Asking, wanted: Chosen) -> Effects:
        """Empty, if it is no option. Whether it can be done is not asked."""
        return next((effects for chosen, effects in self._options(state, step, wanted) if is_same(chosen, wanted)), [])

    def effects_of_offer(self, state: State, step: Asking, chosen: Chosen) -> Effects:
        """For an option that is known to be on offer."""
        return self.effects_of_choosing(state, step, chosen)

    def is_secret(self, state: State, step: Asking) -> bool:
        """Whether what it offers depends on what only its player knows."""
        if isinstance(step, (May, Choice)):
            return step.secret
        if isinstance(step, Pick):
            handover, onlooker = step.handover, len(state.players)
            return handover.giver == step.seat and is_hidden(state, handover.thing, handover.among, step.seat, onlooker)
        return isinstance(step, Acquire) and not step.free

    def effects_of_using(self, state: State, action: CustomAction) -> Effects:
        return signed(action.effects(state, state.you), action.name, state.you.seat, 0)

    def can_use(self, state: State, action: CustomAction) -> bool:
        return self._is_viable(state, state.you.seat, self.effects_of_using(state, action))

    def due(self, state: State, payment: Payment) -> Due | None:
        """As much of it as the hand can pay; None if that is nothing."""
        you, asks = state.players[payment.seat], payment.asks
        size = sum([demand[1] for _, demands in asks for demand in demands])
        for short in range(size):
            for option in combine(asks, discount=short)[0] if short else (asks,):
                due = Due(payment.clause, option)
                if self._cashier.can_pay(state, you, due):
                    return due
        return None

    def can_draw(self, state: State, you: Player) -> bool:
        draw = self._actions.draw
        return can_draw(state) and not (draw.bans and draw.banned_by(state, you, None))

    def bans(self, state: State, you: Player, target: Route | Building | Token) -> list[str]:
        if isinstance(target, Route):
            return self._actions.claim.banned_by(state, you, target)
        if isinstance(target, Building):
            return self._actions.build.banned_by(state, you, target) if you.unbuilt[target.kind_id] else []
        if isinstance(target, Token):
            return self._actions.buy.banned_by(state, you, target)
        assert_never(target)

    def objections(self, state: State, you: Player, target: Route | Building | Token, free: bool) -> list[Objection]:
        """To acquiring it."""
        if isinstance(target, Route) and you.routes & target.bit:
            return [("it is already yours", [])]
        if isinstance(target, Building) and not you.unbuilt[target.kind_id]:
            return [(f"you have no {target.kind} left to build", [])]
        if isinstance(target, Token) and not state.bank[target.id]:
            return [(f"the bank has no {target} left", [])]
        bans = self.bans(state, you, target)
        if bans:
            return [("it is forbidden", bans)]
        if not free:
            return self._cashier.objections(state, you, target)
        if isinstance(target, Route) and you.pieces[target.kind_id] < self._cashier.pieces_for(state, you, target):
            return [(f"you have too few {target.kind} pieces", [])]
        return []

    def _can_acquire(self, state: State, you: Player, target: Route | Building | Token, free: bool) -> bool:
        """Spares the cashier from putting a price into words."""
        priced = not free and not (isinstance(target, Building) and not you.unbuilt[target.kind_id])
        if priced and not self._cashier.can_pay(state, you, target):
            return False
        return not self.objections(state, you, target, free)

    def _options(self, state: State, step: Asking, wanted: Chosen | None = None) -> Iterator[Alternative]:
        """Viable or not. If only one is `wanted`, others may be left out."""
        if isinstance(step, May):
            yield from self._accepting(state, step, wanted)
        elif isinstance(step, Choice):
            for chosen in step.options:
                if wanted is None or is_same(chosen, wanted):
                    yield chosen, evaluate_option(state, step, chosen)
        elif isinstance(step, Pick):
            yield from _picks(state, step)
        elif isinstance(step, Acquire):
            for target in self._catalog.wares(step.wares, step.targets):
                if wanted is not None or self._can_acquire(state, state.players[step.seat], target, step.free):
                    yield target, following(step, [Begin(target, step.free, step.as_turn)])
        elif isinstance(step, Agenda):
            yield from self._next_clauses(state, step)
        else:
            assert_never(step)

    def _accepting(self, state: State, may: May, wanted: Chosen | None) -> list[Alternative]:
        """If it opens with a choice, that choice's options stand in place of a bare yes."""
        effects = _opened(state, evaluate(state, may))
        automatic, steps = parted(effects)
        first = steps[0] if steps and not automatic else None
        if isinstance(first, Choice | Pick | Acquire):
            return [(chosen, [*rest, *steps[1:]]) for chosen, rest in self._options(state, first, wanted)]
        return [(True, effects)]

    def _next_clauses(self, state: State, agenda: Agenda) -> list[Alternative]:
        """A clause with nothing to offer now waits, as another may give it something."""
        names = sorted(agenda.items)
        offers: list[Alternative] = []
        for name in [name for name in names if self._offers_anything(state, agenda.items[name])] or names[:1]:
            rest = {other: agenda.items[other] for other in names if other != name}
            offers.append((name, [*agenda.items[name], *(following(agenda, [Agenda(rest)]) if rest else [])]))
        return offers

    def _offers_anything(self, state: State, steps: list[Pending]) -> bool:
        for each in steps:
            step = cast(AnyPending, each)
            if isinstance(step, Later):
                if self._offers_anything(state, parted(evaluate(state, step))[1]):
                    return True
            elif (
                isinstance(step, Begin | Payment) or (isinstance(step, May) and step.secret) or self.moves(state, step)
            ):
                return True
        return False

    def _is_on_offer(self, state: State, step: Pending, offer: Alternative) -> bool:
        chosen, effects = offer
        if isinstance(chosen, str) and not isinstance(step, May):  # one side of an `or` may be idle
            return self._can_do(state, step.seat, effects)
        return self._is_viable(state, step.seat, effects)

    def _is_viable(self, state: State, seat: int, effects: Effects) -> bool:
        return self._does_something(state, seat, effects) and self._can_do(state, seat, effects)

    def _does_something(self, state: State, seat: int, effects: Effects) -> bool:
        automatic, steps = parted(_opened(state, effects))
        return bool(steps) or not all(is_idle(state, seat, effect) for effect in automatic)

    def _can_do(self, state: State, seat: int, effects: Effects) -> bool:
        automatic, steps = parted(effects)
        if automatic and not can_give_in_full(state, seat, automatic):
            return False
        if not steps:
            return True
        if automatic:
            state = state.copy()
            state.seed = 0  # what is offered must not tell of a shuffle to come
            self._blind_porter.apply(state, automatic)
        step, you = cast(AnyPending, steps[0]), state.players[seat]
        rest: Effects = [*steps[1:]]
        if isinstance(step, Later):
            return self._can_do(state, seat, evaluate(state, step) + rest)
        if isinstance(step, May | Agenda):
            return self._can_do(state, seat, rest)
        if isinstance(step, Begin):
            return (step.target is not None or self.can_draw(state, you)) and self._can_do(state, seat, rest)
        if isinstance(step, Payment):
            return self._cashier.can_pay(state, you, Due(step.clause, step.asks)) and self._can_do(state, seat, rest)
        if isinstance(step, Pick) and not can_give_in_full(state, seat, [step.handover]):
            return False
        return any(self._is_on_offer(state, step, (chosen, then + rest)) for chosen, then in self._options(state, step))


def _opened(state: State, effects: Effects) -> Effects:
    """With nothing before it, a step that is only to be worked out later can be worked out now."""
    while effects and isinstance(first := effects[0], Later) and not parted(effects)[0]:
        effects = evaluate(state, first) + effects[1:]
    return effects


def _picks(state: State, pick: Pick) -> list[Alternative]:
    handover = pick.handover
    if not handover.amount:
        return []
    if handover.giver != BANK and is_hidden(state, handover.thing, handover.among, handover.giver, pick.seat):
        unseen = handover.part(handover.amount, handover.giver)
        unseen.select = "random"
        return [(True, [unseen])]
    rest: Effects = []
    held = on_hand(state, handover)
    if min(handover.amount, sum([count for _, count in held])) > 1:
        rest = following(pick, [Pick(handover.part(handover.amount - 1, handover.giver))])
    if handover.giver == ANYWHERE:
        places = places_with(state, handover.among)
        return [(place, following(pick, [Pick(handover.part(1, place))]) + rest) for place in places]
    return [(sort_of(state, handover, sort), [handover.of_sort(sort, 1), *rest]) for sort, _ in held]
