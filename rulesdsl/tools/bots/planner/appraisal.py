"""What the things that a clause hands over are worth to a seat, in points."""

from __future__ import annotations

from random import Random
from typing import TYPE_CHECKING, Final

from .bans import supposing
from .board_cache import WEIGHT_IN_POINTS, BoardCache
from .goals import Goals
from .hand import Hand
from .prices import stand_in_rate
from .things import is_card, is_ticket, is_token
from .tickets import Tickets
from .token_worth import stock_of

if TYPE_CHECKING:
    from rulesdsl.kernel.cost import Cost
    from rulesdsl.kernel.parts import Building, Route, Token
    from rulesdsl.kernel.reports import Effect
    from rulesdsl.kernel.view import View

_WILD: Final = 2.0  # in cards, as are the next three
_SET_ASIDE: Final = 2.0
_SPARE: Final = 0.6
_PIECE: Final = 1.5
_KEY: Final = 20.0  # in turns: more than any price, as the plan hangs on it
_HOME: Final = 3.0  # in turns, for a building that opens the plan's routes
_RIVAL_CLAIMS: Final = 0.4  # the chance that a rival claims a given route, in a game of four
_HOPE: Final = 0.8  # the share of the cards in its own spots that a building on its way may bring
_CLAIMS_BETWEEN_LOOKS: Final = 3
_SMOOTHING: Final = 3  # a token is also valued as one of so many, since a lead takes several


class Appraisal:
    def __init__(
        self, view: View, board_cache: BoardCache, goals: Goals, hand: Hand, tickets: Tickets, rng: Random
    ) -> None:
        self._view = view
        self._board_cache = board_cache
        self._goals = goals
        self._hand = hand
        self._tickets = tickets
        self._rng = rng
        self._scores: dict[bool, int] = {}
        self._perks: dict[tuple[Token, int, int, int], float] = {}
        self._tokens: dict[tuple[Token, int], float] = {}

    def start(self) -> None:
        """Call before each decision."""
        self._scores, self._tokens = {}, {}
        self._hand.share_out(self._goals.queue.purchases)

    def of_effect(self, effect: Effect, chosen: object) -> float:
        board_cache, seat, thing = self._board_cache, self._view.seat, effect.thing
        stake = board_cache.token_worth.stake(effect.receiver, seat) - board_cache.token_worth.stake(effect.giver, seat)
        ours = seat in (effect.giver, effect.receiver)
        if not stake:
            return 0.0
        if is_token(thing):
            if ours:
                return abs(stake) * self._of_tokens(
                    thing, effect.amount if stake > 0 else -effect.amount, chosen is thing
                )
            return stake * effect.amount * board_cache.token_worth.usual[thing]
        if thing == "points":
            return stake * effect.amount
        if thing == "ticket":
            return stake * self._of_tickets(effect, chosen)
        if thing in board_cache.building_turns:
            return stake * effect.amount * board_cache.card_worth
        cards = _PIECE if str(thing).endswith(" piece") else self._of_card(chosen, stake > 0) if ours else 1.0
        return stake * effect.amount * cards * board_cache.card_worth

    def _of_card(self, chosen: object, gained: bool) -> float:
        if not is_card(chosen):
            return 1.0
        if chosen.wild:
            return _WILD + 0.1
        needed = self._hand.wants_any(1 << chosen.id) if gained else not self._hand.spare(chosen)
        return _SET_ASIDE if needed else _SPARE

    def _of_tickets(self, effect: Effect, chosen: object) -> float:
        view, tickets = self._view, self._tickets
        if is_ticket(chosen):
            return tickets.prospect(chosen)
        if effect.giver == view.seat:
            unfinished = [ticket for ticket in view.tickets if ticket not in view.completed]
            return sum(sorted(map(tickets.prospect, unfinished))[: effect.amount])
        return effect.amount * tickets.usual_prospect(self._rng) if effect.receiver == view.seat else 0.0

    def _of_tokens(self, token: Token, change: int, chosen: bool) -> float:
        if (token, change) not in self._tokens:
            self._tokens[token, change] = self._weigh_tokens(token, change, chosen)
        return self._tokens[token, change]

    def _weigh_tokens(self, token: Token, change: int, chosen: bool) -> float:
        view, worth = self._view, self._board_cache.token_worth
        if change > 0 and token in self._goals.queue.keys:
            return _KEY * self._board_cache.rate + sum(
                [token in lock.keys for lock in self._goals.queue.locks.values()]
            )
        if not worth.usual[token]:
            if not chosen and change > 0:
                return 0.0
            key = (token, change, view.ticket_count(), len(self._goals.network.ours) // _CLAIMS_BETWEEN_LOOKS)
            if key not in self._perks:
                self._perks[key] = self._as_perk(token, change)
            return self._perks[key]
        if token.visibility != "open" or stock_of(token):
            return change * worth.unseen(token, view.tokens().get(token, 0))
        now, several = (view.score_if(tokens={token: change * times}) - self._score(False) for times in (1, _SMOOTHING))
        return (now + several / _SMOOTHING + change * worth.usual[token]) / 3

    def _as_perk(self, token: Token, change: int) -> float:
        """A token that scores nothing itself may make the plan score more, or cost less."""
        view, rate = self._view, self._board_cache.rate
        worth = float(self._score(True, token, change) - self._score(True))
        lanes = [link.lanes[0] for link in self._goals.plan.links]
        if lanes:
            holding = view.suppose(tokens={token: change})
            for lane in lanes[:2]:
                before, after = view.cost(lane), holding.cost(lane)
                saved = before.size - after.size + (stand_in_rate(before) - stand_in_rate(after)) / 4
                worth += saved * len(lanes) / len(lanes[:2]) * rate / view.board.picks
        return worth

    def _score(self, planned: bool, token: Token | None = None, change: int = 0) -> int:
        """The final score as things stand, or with the plan carried out."""
        if token is None and planned in self._scores:
            return self._scores[planned]
        lanes = [link.lanes[0] for link in self._goals.plan.links] if planned else []
        tokens = None if token is None else {token: change}
        try:
            score = self._view.score_if(lanes, tokens=tokens)
        except ValueError:  # too few pieces
            score = self._view.score_if(tokens=tokens)
        if token is None:
            self._scores[planned] = score
        return score

    def of_cost(self, cost: Cost) -> float:
        """What paying it would set back."""
        board_cache, hand = self._board_cache, self._hand
        price = board_cache.price_plans.of(cost)
        plain, spare = cost.size - price.wilds, [card for card in cost.cards for _ in range(hand.spare(card))]
        lacking = min(max(cost.missing(spare) - price.wilds, 0), plain)
        cards = (
            price.wilds * _WILD * (2 if self._goals.queue.keys else 1)
            + lacking * _SET_ASIDE
            + (plain - lacking) * _SPARE
        )
        tokens = sum([board_cache.token_worth.usual[token] * count for token, count in cost.tokens.items()])
        return cards * board_cache.card_worth + tokens

    def of_site(self, site: Building) -> float:
        """A building, beyond the points that it brings at once."""
        board_cache, view, goals = self._board_cache, self._view, self._goals
        built = view.suppose(buildings=[site])
        worth = float(built.score_if() - self._score(False) - built.score() + view.score())
        links = [link for link in board_cache.links if site.city.id in link.ends and link not in goals.network.ours]
        planned = [link for link in links if link in goals.plan.links]
        for link in links if board_cache.rewards.vary else ():
            for lane in [lane for lane in link.lanes if view.owner(lane) is None][: 1 + (view.players > 3)]:
                ours, theirs = board_cache.rewards.site_incomes[site.kind, site.city, lane]
                worth += ours if link in planned else theirs * _RIVAL_CLAIMS * self._share_to_come()
        if any(built.is_open(link.lanes[0]) and not view.is_open(link.lanes[0]) for link in planned):
            worth += _HOME * board_cache.rate * (1 if goals.network.cities else 10)
        if planned and view.board.spots and not self._has_site_ahead(site.kind):
            worth += sum([view.spot(name).cards for name in view.board.spots]) * board_cache.card_worth * _HOPE + 0.1
        return worth

    def _share_to_come(self) -> float:
        return (self._view.players - 1) / 3 * self._goals.supply.total / self._view.board.kept_pieces

    def _has_site_ahead(self, kind: str) -> bool:
        ahead = {city for link in self._goals.plan.links for city in link.ends}
        return any(each.kind == kind and each.city.id in ahead for each in self._view.buildings())

    def of_route(self, route: Route) -> float:
        """A claim, beyond the points that it brings at once."""
        board_cache, plan = self._board_cache, self._goals.plan
        link = board_cache.link_of.get(route)
        if link is None:
            return 0.0
        if link in plan.links:
            return link.work * board_cache.rate
        spare = self._goals.supply.total - sum([each.length for each in plan.links])
        if link.length > spare or supposing([route], self._view) is None:
            return -_KEY * board_cache.rate
        return plan.saving(link) - link.length * board_cache.rate * WEIGHT_IN_POINTS
