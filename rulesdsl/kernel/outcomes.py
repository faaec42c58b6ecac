"""What an action brings about once it is paid for. Play, what-if and scenarios all come through here."""

from typing import Any, TypeVar, assert_never

from .actions import Action, ActionTable
from .bits import TicketSet
from .clauses import PointsReward, Reward
from .decks import draw_pile
from .effects import BANK, Effect, gain_points
from .holdings import Holdings, add_building
from .parts import Building, Route
from .state import Player, State

It = TypeVar("It")


def effects_of(state: State, you: Player, action: Action[It, Any], it: It, times: int = 1) -> list[Effect]:
    """What doing an action to `it` would trigger, so many times over. This changes nothing."""
    found: list[Effect] = []
    for reward in action.rewards:
        if isinstance(reward, PointsReward):
            effects = [gain_points(you.seat, reward.amount(state, you, it))]
        elif isinstance(reward, Reward):
            effects = reward.effects(state, you, it)
        else:
            assert_never(reward)
        for effect in effects:
            effect.clause = reward.name
            effect.amount *= times
        found += effects
    return found


class Outcomes:
    """Without `deals_cards`, rewards give no cards: a what-if must not see the top of a deck."""

    def __init__(self, actions: ActionTable, holdings: Holdings, deals_cards: bool, fast: bool) -> None:
        self._actions = actions
        self._holdings = holdings
        self._deals_cards = deals_cards
        self._fast = fast

    def claim(self, state: State, you: Player, route: Route) -> None:
        self._holdings.add_route(state, you, route)
        self.trigger(state, you, self._actions.claim, route, 1)

    def build(self, state: State, you: Player, site: Building) -> None:
        self.trigger(state, you, self._actions.build, add_building(state, you, site), 1)

    def keep(self, state: State, you: Player, tickets: TicketSet) -> None:
        """Tickets kept at set-up are rewarded when it is finished, by `reward_first_tickets`."""
        new = tickets & ~you.tickets
        you.hold(you.tickets | tickets)
        if not state.setting_up:
            self.trigger(state, you, self._actions.draw, None, new.bit_count())

    def reward_first_tickets(self, state: State, you: Player, tickets: TicketSet) -> None:
        self.trigger(state, you, self._actions.keep, None, tickets.bit_count())

    def reward_exchange(self, state: State, you: Player, given_up: list[tuple[int, int]]) -> None:
        """`given_up` has a kind of piece and a count for each part of the exchange."""
        if len(given_up) == 1:
            self.trigger(state, you, self._actions.exchange, given_up[0][0], given_up[0][1])
            return
        effects: list[Effect] = []
        for kind, count in given_up:
            effects += effects_of(state, you, self._actions.exchange, kind, count)
        self.apply(state, effects)

    def trigger(self, state: State, you: Player, action: Action[It, Any], it: It, times: int) -> None:
        """Every clause is evaluated before any effect is applied, so that the order of clauses can't matter."""
        rewards = action.rewards
        if not rewards or not times:
            return
        first = rewards[0]
        if self._fast and len(rewards) == 1 and isinstance(first, PointsReward):
            you.earn(first.name, first.amount(state, you, it) * times)
        else:
            self.apply(state, effects_of(state, you, action, it, times))

    def apply(self, state: State, effects: list[Effect]) -> None:
        for effect in sorted(effects, key=_fixed_order) if len(effects) > 1 else effects:
            thing = effect.thing
            if thing == "points":
                if effect.giver != BANK:
                    state.players[effect.giver].earn(effect.clause, -effect.amount)
                if effect.taker != BANK:
                    state.players[effect.taker].earn(effect.clause, effect.amount)
            elif thing == "cards":
                if self._deals_cards and effect.taker != BANK:
                    state.players[effect.taker].hand += draw_pile(state, effect.sort, effect.amount)
            elif thing == "pieces":
                if effect.giver != BANK:
                    self._holdings.unbox(state.players[effect.giver], effect.sort, -effect.amount)
                elif effect.taker != BANK:
                    self._holdings.unbox(state.players[effect.taker], effect.sort, effect.amount)
            else:
                assert_never(thing)


def _fixed_order(effect: Effect) -> tuple[str, int, int, int, int]:
    """Which cards are dealt, and who goes short, must not depend on the order of the clauses."""
    return effect.thing, effect.sort, effect.giver, effect.taker, effect.amount
