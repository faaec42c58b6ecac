"""What a claim brings at once, and how rivals' routes and buildings change that."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from .bans import BanSurvey
from .memo import BoundedCache
from .token_worth import TokenWorth

if TYPE_CHECKING:
    from rulesdsl.kernel.parts import City, Route
    from rulesdsl.kernel.view import View

_MOST_REMEMBERED: Final = 20_000
_LANES_TRIED: Final = 8


class RewardSurvey:
    def __init__(self, blank: View, worth: TokenWorth, bans: BanSurvey, lanes: list[Route]) -> None:
        self._blank = blank
        self._worth = worth
        self._bans = bans
        self.usual = BoundedCache(self._usual_reward, _MOST_REMEMBERED)
        self.site_incomes = BoundedCache(self._site_income, _MOST_REMEMBERED)
        self.vary = self._vary(lanes)

    def _usual_reward(self, lane: Route) -> float:
        return self.of(self._blank, lane)

    def of(self, view: View, lane: Route) -> float:
        """The points and tokens that claiming it would bring there."""
        try:
            return self._worth.of_effects(view.effects_of(lane), view.seat)
        except ValueError:
            return 0.0

    def _site_income(self, key: tuple[str, City, Route]) -> tuple[float, float]:
        """What a building adds to our own claim of a route at its city, and what it is paid by clauses of its own."""
        kind, city, lane = key
        built = self._blank.suppose(buildings=[self._blank.site(kind, city)])
        try:
            usual = {effect.clause for effect in self._blank.effects_of(lane)}
            new = [effect for effect in built.effects_of(lane) if effect.clause not in usual]
        except ValueError:
            return 0.0, 0.0
        return self.of(built, lane) - self.usual[lane], self._worth.of_effects(new, built.seat)

    def _vary(self, lanes: list[Route]) -> bool:
        """Whether what a claim brings depends on who has the route beside it, or has built at its ends."""
        kinds = [kind for kind, stock in self._blank.board.buildings.items() if stock]
        for lane in lanes[:: len(lanes) // _LANES_TRIED + 1]:
            if any(any(self.site_incomes[kind, lane.cities[0], lane]) for kind in kinds):
                return True
        for lane in [lane for lane in lanes if self._bans.neighbors(lane)][:_LANES_TRIED]:
            if self.of(self._blank.suppose(rivals_routes=self._bans.neighbors(lane)[:1]), lane) != self.usual[lane]:
                return True
        return False
