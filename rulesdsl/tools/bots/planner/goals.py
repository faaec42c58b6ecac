"""What a planner is working towards, kept up to date from turn to turn."""

from __future__ import annotations

from math import inf
from typing import TYPE_CHECKING, Final

from .board_cache import BoardCache
from .building_sites import Sites
from .graph import Edge
from .hand import Hand
from .network import SeatMap
from .pieces import PieceSupply
from .purchase_queue import PurchaseQueue
from .rivalry import Rivalry
from .route_plan import RoutePlan
from .spare_routes import SpareRoutes
from .things import is_route, is_token

if TYPE_CHECKING:
    from rulesdsl.kernel.view import View

_SECOND_THOUGHTS: Final = 3  # while it makes no progress, it reconsiders every so many turns
_LONGEST_WAIT: Final = 8  # turns with nothing open, after which it stops counting on a ban to lift


class Goals:
    """Planning is slow, so each event only marks what it puts out of date, for `catch_up` to mend."""

    def __init__(self, view: View, board_cache: BoardCache, hand: Hand, plays_tickets: bool) -> None:
        self._view = view
        self._board_cache = board_cache
        self._hand = hand
        self.network = SeatMap(view, board_cache)
        self.supply = PieceSupply(view, board_cache)
        self.plan = RoutePlan(view, board_cache, self.network, self.supply)
        self.sites = Sites(view, board_cache, self.network, self.plan)
        self.rivalry = Rivalry(view, board_cache)
        self.spare = SpareRoutes(view, board_cache, self.network, self.supply, self.plan, hand)
        self.queue = PurchaseQueue(view, board_cache, self.network)

        self.needs: dict[str, int] = {}  # pieces by kind, if the purchases call for an exchange
        self.idle = 0  # turns since it last claimed or built
        self.moved_on = True  # whether the plan has changed, since the planner last looked
        self._spare_links: list[Edge] = []  # wanted for their own points
        self._plays_tickets = plays_tickets
        self._ticket_count = 0
        self._unsettled = False
        self._all_shut = False
        self._half_taken: set[Edge] = set()
        self._old_plan = self._old_sites = self._old_links = True
        if view.tickets:  # of a game under way
            self._settle()
            self._replan()

    def unsettle(self) -> None:
        """A clause may have changed its routes, tickets, pieces or buildings."""
        self._unsettled = True

    def _settle(self) -> None:
        plan, held = self.plan, self._view.tickets
        self._unsettled = False
        self._ticket_count = len(held)
        self.supply.count()
        self._old_plan |= self.network.add_claimed()
        known = {*plan.paths, *plan.stranded}
        if self._plays_tickets and known != set(held):
            plan.drop([ticket for ticket in plan.paths if ticket not in held])
            plan.stranded = [ticket for ticket in held if ticket not in plan.paths]
            self._old_plan = True

    def got(self, target: object) -> None:
        if isinstance(target, str):  # a clause's fee
            return
        self.idle = 0
        self.supply.count()
        if is_token(target):
            self.queue.forget_link_prices()
            self._old_plan = True
        elif not is_route(target):
            self.queue.forget_site_prices()
            self._old_plan |= bool(self.network.shut)
            self._old_sites = True
        elif target in self._board_cache.link_of:
            self._claimed(self._board_cache.link_of[target])

    def _claimed(self, link: Edge) -> None:
        plan, supply, network, queue = self.plan, self.supply, self.network, self.queue
        for site in self.sites.intended:
            self._old_sites |= site.city.id in link.ends and site.city.id not in network.cities
        network.add(link)
        queue.remove(link)
        if link in plan.links:
            del plan.links[link]
            self.moved_on = True
        else:
            self._old_links = True
            if plan.links and supply.strain(supply.needs(plan.links)) == inf:
                self._start_over()
        self._old_links |= queue.prices_vary or not queue.has_open_links() or link in self._spare_links
        self._old_plan |= bool(network.shut and plan.stranded)

    def kept(self) -> None:
        self._old_sites = self._old_links = self.moved_on = True

    def exchanging(self) -> None:
        self.supply.exchanging(self.needs)
        self._old_plan = True

    def refused(self) -> None:
        """A site turned out not to pay."""
        self._old_sites = True

    def held_up(self) -> None:
        """It has the cards for every purchase, and is offered none: a price has risen, or a rule stands in the way."""
        for purchase in self.queue.purchases:
            target = purchase.lane or purchase.site
            if target is not None and self._view.cost(target).missing():
                self.queue.prices_vary = self._old_links = self._old_sites = True
        if self.idle % _SECOND_THOUGHTS == 0:
            self._old_sites = self._old_links = True
            self._old_plan |= bool(self.network.shut)

    def catch_up(self) -> None:
        """Call at the start of each turn."""
        queue = self.queue
        second_thoughts = self.idle % _SECOND_THOUGHTS == 0
        if self._unsettled or self._view.ticket_count() != self._ticket_count:
            self._settle()
        if self.needs and not self.supply.can_exchange:
            self._start_over()
        if second_thoughts and self._all_shut and self.idle:
            self._stop_waiting()
        for link, attainable in queue.review_lanes().items():
            self._old_links |= not attainable or self._all_shut
            self._old_plan |= not attainable and link in self.plan.links
        if self._board_cache.rewards.vary:
            self._review_tolls()
        if self._old_plan:
            self._replan()
        if self._old_sites:
            self.sites.review()
            queue.set_sites(self.sites.intended)
            self._old_sites = False
        if self._old_links or (second_thoughts and self._spare_links):
            self._list_links()
        self.idle += 1

    def _review_tolls(self) -> None:
        """A link is worth a second thought once a rival has one of its lanes."""
        owner = self._view.owner
        for link in list(self.plan.links):
            if link not in self._half_taken and any(owner(lane) is not None for lane in link.lanes):
                self._half_taken.add(link)
                self._start_over()

    def _stop_waiting(self) -> None:
        """Every link of the plan is shut."""
        for lane, lock in self.queue.locks.items():
            hopeful = lock.round or lock.reach or (lock.keys and self.idle <= 2 * _LONGEST_WAIT)
            if self.idle > _LONGEST_WAIT and not hopeful:
                self.network.give_up(self._board_cache.link_of[lane])
        if self.idle > _LONGEST_WAIT or not self.queue.is_waiting():
            self._start_over()

    def _start_over(self) -> None:
        self.plan.start_over()
        self._old_plan = True

    def _replan(self) -> None:
        plan, sites = self.plan, self.sites
        self.supply.count()
        if plan.links or plan.stranded or self.network.shut:
            self.network.refresh()
        if plan.loans:
            sites.review()
            plan.loans = {link: site for link, site in plan.loans.items() if not sites.is_lost(site)}
            self._old_sites = True
        tickets = list(plan.paths)
        plan.mend(sites.spare())
        self._old_sites |= plan.paths.keys() != set(tickets) or bool(plan.loans)
        self._old_sites |= any(lock.building for lock in self.network.shut.values())
        self._old_links = self.moved_on = True
        self._old_plan = False

    def _list_links(self) -> None:
        queue = self.queue
        links = list(self.plan.links)
        queue.set_links(links)
        self._all_shut = bool(links) and not queue.has_open_links()
        self._spare_links = self.spare.prize()
        if not self._spare_links and not queue.has_open_links() and not queue.is_waiting():
            if not links and self.sites.look_around():
                queue.set_sites(self.sites.intended)
            self._hand.share_out(queue.purchases)
            self._spare_links = self.spare.best(self.rivalry.harms() if self._plays_tickets else {})
        if self._spare_links:
            links += self._spare_links
            queue.set_links(links)
        needs = self.supply.needs(links)
        self.needs = needs if self.supply.lacking(needs) else {}
        self._old_links = False
