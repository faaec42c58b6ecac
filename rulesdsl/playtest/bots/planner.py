"""The bot that plays for its tickets."""

from __future__ import annotations

from collections.abc import Sequence
from math import inf
from random import Random
from typing import TYPE_CHECKING

from .agenda import Agenda
from .atlas import atlas_of
from .endgame import best_now, last_turns
from .graph import Link
from .hand import Hand
from .job import Job
from .network import Network
from .pieces import Supply
from .plan import Plan
from .sites import Sites
from .spare_routes import SpareRoutes
from .tickets import Tickets

if TYPE_CHECKING:
    from rulesdsl.kernel.moves import Move
    from rulesdsl.kernel.parts import Building, Route
    from rulesdsl.kernel.view import View

_NEARLY_DONE = 18  # pieces still to place for tickets, at which to think of more tickets
_PATIENCE = 12  # turns without a claim or a building, after which anything will do
_SECOND_THOUGHTS = 3  # turns between looks at a choice that has come to nothing so far
_WILD_SLACK = 1  # wilds are saved while more cards than this are lacking beside them


class Planner:
    def __init__(self, view: View, rng: Random) -> None:
        self._view = view
        self._rng = rng
        atlas = self._atlas = atlas_of(view)
        self._menu = atlas.menu
        network = self._network = Network(view, atlas)
        supply = self._supply = Supply(view, atlas)
        hand = self._hand = Hand(view, atlas)
        plan = self._plan = Plan(view, atlas, network, supply)
        self._sites = Sites(view, atlas, network, plan)
        self._tickets = Tickets(view, atlas, network, supply, plan, self._sites)
        self._spare = SpareRoutes(view, atlas, network, supply, plan, hand)
        self._agenda = Agenda(view, atlas)

        self._doing: Job | None = None
        self._claiming: Route | None = None
        self._spare_link: Link | None = None  # wanted for its own points
        self._needs: dict[str, int] = {}  # pieces by kind, if the jobs call for an exchange
        self._draw_at: float = _NEARLY_DONE
        self._idle = 0  # turns since it last claimed or built
        self._withdrew = False
        # What is out of date. Each is put right at the start of the next turn.
        self._old_plan = self._old_sites = self._old_links = self._old_wishes = True

    @property
    def wanted(self) -> list[Route]:
        """The routes that it means to claim for its tickets; of a double route, the lane that its cards suit."""
        return [job.lane for job in self._agenda.jobs if job.lane is not None and job.link in self._plan.links]

    def choose(self, moves: Sequence[Move]) -> Move:
        phase = self._view.phase
        if phase == "turn":
            return self._turn(self._menu.read(moves))
        if phase == "take":
            if not self._hand.stale:  # after a blind card the display is as it was, and not worth a second look
                self._hand.share_out(self._agenda.jobs)
            return self._hand.pick(self._menu.read(moves))
        if phase == "refill":
            return self._hand.refill(moves)
        if phase == "pay":
            return self._hand.pay(moves, self._doing)
        if phase == "surcharge":
            payments = [move for move in moves if move.action == "pay"]
            return self._hand.pay(payments, None) if payments else moves[0]
        if phase == "keep":
            self._old_sites = self._old_links = self._hand.stale = True
            return self._keep(moves)
        if phase == "mix":
            return self._supply.choose_mix(moves, self._supply.needs(self._plan.links))
        return self._supply.choose_swap(moves, self._needs)

    def _keep(self, moves: Sequence[Move]) -> Move:
        if self._supply.playing:
            return self._tickets.keep_more(moves)
        self._network.refresh()
        return self._tickets.keep_first(moves)

    def _turn(self, offered: int) -> Move:
        view, menu, hand, agenda = self._view, self._menu, self._hand, self._agenda
        self._catch_up(offered)
        hand.share_out(agenda.jobs)
        self._idle += 1
        if view.turns_left is not None:
            move = last_turns(view, self._atlas, self._plan, agenda.jobs, hand, offered)
            return self._start(move) if move else self._bide(offered)
        if self._old_wishes and offered & menu.draw and self._wants_tickets():
            return menu.move(menu.draw)

        if offered & agenda.moves:
            job = self._ready_job(offered)
            if job is not None:
                return self._start(menu.move((job.lane and offered & menu.claim(job.lane)) or offered & job.moves), job)
        elif hand.short <= hand.wilds:
            self._find_the_hitch()
        if self._needs and offered & menu.exchange and self._must_exchange():
            self._old_plan = self._hand.stale = True
            return menu.move(menu.exchange)
        if self._idle > _PATIENCE or not agenda.jobs:
            move = best_now(view, self._atlas, self._plan, offered, at_a_loss=self._idle > _PATIENCE)
            if move:
                return self._start(move)
        return self._bide(offered)

    def _catch_up(self, offered: int) -> None:
        """Takes in what its last turn did and what rivals have done since."""
        plan, agenda = self._plan, self._agenda
        self._withdrew = False
        if self._claiming is not None:
            self._note_claim(self._claiming)
            self._claiming = None
        for link in agenda.strike_closed_lanes():
            self._old_links = True
            self._old_plan |= link in plan.links
        if self._old_plan:
            self._supply.count()
            self._supply.can_exchange = offered & self._menu.exchange != 0
            self._replan()
        if self._old_sites:
            self._sites.review()
            agenda.set_sites(self._sites.intended)
            self._old_sites = False
        if self._old_links or (self._idle % _SECOND_THOUGHTS == 0 and self._spare_link):
            self._list_links()

    def _note_claim(self, route: Route) -> None:
        if self._view.owner(route) != self._view.seat:
            self._withdrew = True
            return
        plan, supply, network = self._plan, self._supply, self._network
        self._idle = 0
        supply.count()
        link = self._atlas.link_of.get(route)
        if link is None:
            return
        for site in self._sites.intended:
            self._old_sites |= site.city.id in link.ends and site.city.id not in network.cities
        network.add(link)
        self._agenda.remove(link)
        if link in plan.links:
            del plan.links[link]
            self._old_wishes = True
        elif plan.links and supply.strain(supply.needs(plan.links)) == inf:
            plan.start_over()
            self._old_plan = True
        else:
            self._old_links = True
        self._old_links |= self._agenda.prices_vary or not self._agenda.has_links()
        self._old_plan |= bool(network.shut)

    def _replan(self) -> None:
        plan, sites = self._plan, self._sites
        if plan.links or plan.stranded or self._network.shut:
            self._network.refresh()
        if plan.loans:
            sites.review()
            plan.loans = {link: site for link, site in plan.loans.items() if not sites.is_lost(site)}
            self._old_sites = True
        tickets = len(plan.paths)
        plan.mend(sites.spare())
        self._old_sites |= len(plan.paths) != tickets or bool(plan.loans)
        self._old_links = self._old_wishes = True
        self._old_plan = False

    def _list_links(self) -> None:
        plan, agenda = self._plan, self._agenda
        links = list(plan.links)
        agenda.set_links(links)
        self._spare_link = None
        if not agenda.has_links():
            if not links and self._sites.look_around():
                agenda.set_sites(self._sites.intended)
            self._hand.share_out(agenda.jobs)
            self._spare_link = self._spare.best()
            if self._spare_link:
                links.append(self._spare_link)
                agenda.set_links(links)
        needs = self._supply.needs(links)
        self._needs = needs if self._supply.lacking(needs) else {}
        self._old_links = False

    def _wants_tickets(self) -> bool:
        """It thinks about this when its tickets are nearly done and, if not then, once more when they are."""
        self._old_wishes = False
        to_place = sum([link.length for link in self._plan.links])
        if to_place > self._draw_at:
            return False
        self._network.refresh()
        if self._tickets.worth_drawing(self._rng):
            self._old_wishes = True
            return True
        self._draw_at = 0 if to_place else -inf
        return False

    def _ready_job(self, offered: int) -> Job | None:
        """The most pressing job that can be paid for without robbing the others."""
        hand = self._hand
        collecting = hand.short > hand.wilds and offered & self._menu.takes
        saving_wilds = collecting and hand.short > hand.wilds + _WILD_SLACK
        best, best_rank = None, -inf
        for job in self._agenda.jobs:
            if not offered & job.moves or job.short > hand.wilds:
                continue
            if job.may_rise and (self._withdrew or (collecting and not job.spare and job.short == hand.wilds)):
                continue
            if saving_wilds and job.link and job.short > job.wilds:
                continue
            # A link with one lane and one color is the hardest to replace. Buildings can mostly wait.
            rank = -job.short - len(job.choices) / 10 if job.link else -5.0
            if rank > best_rank:
                best, best_rank = job, rank
        if best is not None and best.site is not None and not self._sites.confirm(best.site):
            self._old_sites = True
            return None
        return best

    def _must_exchange(self) -> bool:
        """Left until a job is held up by it, so that one exchange does for all."""
        held, wilds = self._supply.held, self._hand.wilds
        return any(
            job.link and job.link.length > held[job.link.kind] and job.short <= wilds for job in self._agenda.jobs
        )

    def _find_the_hitch(self) -> None:
        """It has the cards for every job, and is offered none: a price has risen, or a rule stands in the way."""
        for job in self._agenda.jobs:
            target: Route | Building | None = job.lane or job.site
            if target is not None and self._view.cost(target).missing():
                self._agenda.prices_vary = self._old_links = self._old_sites = True
        if self._idle % _SECOND_THOUGHTS == 0:
            self._old_sites = True
            self._old_plan = bool(self._network.shut)
            self._network.give_up(self._plan.links)

    def _start(self, move: Move, job: Job | None = None) -> Move:
        self._doing = job
        if move.action == "claim":
            self._claiming = move.target
        else:
            self._idle = 0
            self._old_sites = True
            self._agenda.forget_site_prices()
        return move

    def _bide(self, offered: int) -> Move:
        """Takes cards; or, when there are none, does the least harm."""
        menu = self._menu
        if offered & menu.takes:
            return self._hand.pick(offered)
        if offered & menu.pass_:
            return menu.move(menu.pass_)
        move = best_now(self._view, self._atlas, self._plan, offered, at_a_loss=True)
        if move:
            return self._start(move)
        self._network.refresh()
        return menu.move(menu.draw)
