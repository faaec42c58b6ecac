"""What an action or an event brings about. Play, what-if and scenarios all come through here."""

from typing import Any, TypeVar, assert_never

from .actions import Action
from .bits import TicketSet
from .choices import Agenda, Effects, parted, signed
from .clauses import FirstTime, PointsReward, Reward
from .effects import BANK, Transfer
from .holdings import Holdings, add_building
from .parts import Building, Route, Token
from .rulebook import Rulebook
from .state import Player, State
from .steps import Chore, Moment, Pending
from .targets import Due, Target
from .tickets import in_name_order
from .transfers import Porter

It = TypeVar("It")


def effects_of(state: State, you: Player, action: Action[It, Any], it: It, times: int = 1, refused: int = 0) -> Effects:
    """What doing an action to `it` would trigger, so many times over. This changes nothing."""
    found: Effects = []
    for reward in action.rewards:
        count = times + refused if reward.kept_or_not else times
        if isinstance(reward, PointsReward):
            if points := reward.amount(state, you, it) * count:
                found.append(Transfer("points", points, BANK, you.seat, 0, reward.name))
        elif isinstance(reward, Reward):
            while count > 0:
                count -= 1
                if effects := reward.effects(state, you, it):
                    found += signed(effects, reward.name, you.seat, state.paid)
        else:
            assert_never(reward)
    return found


def _in_an_agenda(steps: list[Pending]) -> list[Pending]:
    """Unless they are all of one clause."""
    if len({step.clause for step in steps}) == 1:
        return steps
    by_clause: dict[str, list[Pending]] = {}
    for step in steps:
        by_clause.setdefault(step.clause, []).append(step)
    agenda = Agenda(by_clause)
    signed([agenda], min(by_clause), steps[0].seat, 0)
    return [agenda]


class Outcomes:
    """Without `deals_cards`, effects move nothing that the player can't see: a what-if must not look into a deck.

    Whatever changes more than cards ends in a method here, which clears `state.settled`.
    """

    def __init__(self, rules: Rulebook, holdings: Holdings, deals_cards: bool, fast: bool) -> None:
        self._rules = rules
        self._actions = rules.actions
        self._holdings = holdings
        self._shares_routes = bool(rules.shared_routes)
        self._rewards_come_singly = fast and not rules.adds_steps
        self._settles = fast and rules.events_ignore_cards
        self._only_points: dict[str, list[PointsReward[Any]]] = {}
        for row in rules.actions.rows:
            points = [reward for reward in row.rewards if isinstance(reward, PointsReward)]
            if fast and not self._shares_routes and len(points) == len(row.rewards):
                self._only_points[row.name] = points
        self._first_times = [(1 << place, clause) for place, clause in enumerate(rules.first_times)]
        self.porter = Porter(rules, holdings, blind=not deals_cards)

    # Actions

    def acquire(self, state: State, you: Player, target: Target) -> None:
        """Once it is paid for."""
        if isinstance(target, Route):
            self.claim(state, you, target)
        elif isinstance(target, Building):
            self.build(state, you, target)
        elif isinstance(target, Token):
            self.buy(state, you, target)
        elif not isinstance(target, Due):
            assert_never(target)

    def claim(self, state: State, you: Player, route: Route) -> None:
        state.settled = 0
        self._holdings.add_route(state, you, route)
        if self._shares_routes:
            self.share_routes(state)
        self.trigger(state, you, self._actions.claim, route, 1)

    def build(self, state: State, you: Player, site: Building) -> None:
        state.settled = 0
        self.trigger(state, you, self._actions.build, add_building(state, you, site), 1)

    def buy(self, state: State, you: Player, token: Token) -> None:
        clause = state.question.clause if state.question else ""
        self.apply(state, [Transfer("tokens", 1, BANK, you.seat, token.id, clause)])
        self.trigger(state, you, self._actions.buy, token, 1)

    def keep(self, state: State, you: Player, tickets: TicketSet, refused: int = 0) -> None:
        """Tickets kept at set-up are rewarded when it is finished, by `reward_first_tickets`."""
        state.settled = 0
        new = tickets & ~you.tickets
        you.hold(you.tickets | tickets)
        draw = self._actions.draw
        if not draw.rewards or state.setting_up:
            return
        if refused and any(reward.kept_or_not for reward in draw.rewards):
            self.apply(state, effects_of(state, you, draw, None, new.bit_count(), refused))
        else:
            self.trigger(state, you, draw, None, new.bit_count())

    def reward_first_tickets(self, state: State, you: Player, tickets: TicketSet) -> None:
        if tickets:
            self.apply(state, effects_of(state, you, self._actions.keep, None, tickets.bit_count()))

    def reward_exchange(self, state: State, you: Player, given_up: list[tuple[int, int]]) -> None:
        """`given_up` has a kind of piece and a count for each part of the exchange."""
        state.settled = 0
        if len(given_up) == 1:
            self.trigger(state, you, self._actions.exchange, given_up[0][0], given_up[0][1])
            return
        effects: Effects = []
        for kind, count in given_up:
            effects += effects_of(state, you, self._actions.exchange, kind, count)
        self.apply(state, effects)

    def trigger(self, state: State, you: Player, action: Action[It, Any], it: It, times: int) -> None:
        """Every clause is evaluated before any effect is applied, so that the order of clauses can't matter."""
        rewards = action.rewards
        if not rewards or not times:
            return
        first = rewards[0]
        if self._rewards_come_singly and len(rewards) == 1 and isinstance(first, PointsReward):
            self.earn_alone(state, you, first.name, first.amount(state, you, it) * times)
        elif (only_points := self._only_points.get(action.name)) is not None:
            self._earn_each(state, you, [(each.amount(state, you, it) * times, each.name) for each in only_points])
        else:
            self.proceed(state, effects_of(state, you, action, it, times), True)

    def _earn_each(self, state: State, you: Player, earnings: list[tuple[int, str]]) -> None:
        """A fast path for effects that are all points, by clause. The order is the porter's."""
        state.settled = 0
        earnings.sort()
        for points, clause in earnings:
            you.earn(clause, points)
            if points and state.journal is not None:
                state.journal.note(Transfer("points", points, BANK, you.seat, 0, clause))

    def lone_reward(self, action: Action[It, Any]) -> PointsReward[It] | None:
        """The action's reward, if that is one clause of points and may go through `earn_alone`."""
        first = action.rewards[0] if self._rewards_come_singly and len(action.rewards) == 1 else None
        return first if isinstance(first, PointsReward) else None

    def earn_alone(self, state: State, you: Player, clause: str, points: int) -> None:
        """A fast path for a move's only effect."""
        you.score += points
        you.earned[clause] = you.earned.get(clause, 0) + points
        journal = state.journal
        if journal is not None:
            journal.lone_reward = (len(journal.moves), clause, you.seat, points)

    # Events

    def reach(self, state: State, you: Player, moment: Moment) -> None:
        effects: Effects = []
        for clause in self._rules.timed.get(moment, []):
            if own := clause.effects(state, you):
                effects += signed(own, clause.name, you.seat, 0)
        if effects:
            self.apply(state, effects)

    def fire_event(self, state: State, you: Player) -> bool:
        """Applies the next, and has the others asked for after it. With none due, returns whether someone has won."""
        if state.settled >> you.seat & 1:
            return False
        effects = self.next_event(state, you)
        if effects is not None:
            state.steps = (Chore("events", you.seat), *state.steps)
            self.apply(state, effects)
        elif not state.settled and self._rules.victories and self._find_winner(state, you):
            return True
        elif self._settles:
            state.settled |= 1 << you.seat
        return False

    def next_event(self, state: State, you: Player) -> Effects | None:
        """Those of a newly completed ticket, or else of the `first time` clauses now due, which it marks as done."""
        if self._shares_routes and not state.settled:
            self.share_routes(state)
        if self._actions.complete.rewards:
            new = state.completed(you) & ~you.rewarded
            if new:
                ticket = in_name_order(state.board.tickets_in(new))[0]
                you.rewarded |= ticket.bit
                return effects_of(state, you, self._actions.complete, ticket)
        due: list[tuple[int, FirstTime]] = []
        for bit, clause in self._first_times:
            if not you.fired & bit and clause.holds(state, you):
                due.append((bit, clause))
        if not due:
            return None
        effects: Effects = []
        for bit, clause in due:
            for player in state.players if clause.race else [you]:
                player.fired |= bit
            effects += signed(clause.effects(state, you), clause.name, you.seat, 0)
        return effects

    def _find_winner(self, state: State, you: Player) -> bool:
        """If several players qualify at once, `you` come first, and then the seats after yours."""
        victories, player = self._rules.victories, you
        while True:
            for wins in victories:
                if wins(state, player):
                    state.winner = player.seat
                    return True
            player = state.players[player.next_seat]
            if player is you:
                return False

    # Effects

    def apply(self, state: State, effects: Effects) -> None:
        """The effects of one trigger. If several clauses leave steps, the player picks their order."""
        self.proceed(state, effects, by_agenda=True)

    def proceed(self, state: State, effects: Effects, by_agenda: bool = False) -> None:
        """Applies those that are automatic, and makes the others the next steps."""
        automatic, steps = parted(effects)
        if automatic:
            state.settled = 0
            self.porter.apply(state, automatic)
            if self._shares_routes:
                self.share_routes(state)
        if steps:
            if by_agenda and (len(steps) > 2 or steps[0].clause != steps[-1].clause):
                steps = _in_an_agenda(steps)
            state.steps = (*steps, *state.steps)

    def share_routes(self, state: State) -> None:
        for player in state.players:
            routes = 0
            for shared in self._rules.shared_routes:
                routes |= shared(state, player)
            player.share(routes & state.claimed & ~player.routes)
