"""The bot that plays for its tickets."""

from __future__ import annotations

from collections.abc import Sequence
from math import inf
from random import Random
from typing import TYPE_CHECKING

from .atlas import atlas_of
from .endgame import best_now, last_turns
from .graph import Link
from .hand import Hand, Job
from .network import Network
from .pieces import Supply
from .plan import Plan
from .sites import Sites
from .spare_routes import best_spare_links
from .tickets import Tickets

if TYPE_CHECKING:
    from rulesdsl.kernel.moves import Move
    from rulesdsl.kernel.parts import Building, Route
    from rulesdsl.kernel.view import View

_NEARLY_DONE = 6  # pieces still to place for tickets, at which to think of more tickets
_PATIENCE = 12  # turns in a row spent on cards
_WILD_SLACK = 3
_RETHINK = 3


class Planner:
    def __init__(self, view: View, rng: Random) -> None:
        self._view = view
        self._rng = rng
        atlas = self._atlas = atlas_of(view)
        self._menu = atlas.menu
        self._network = Network(view, atlas)
        self._supply = Supply(view, atlas)
        self._hand = Hand(view, atlas)
        self._plan = Plan(view, atlas, self._network, self._supply)
        self._sites = Sites(view, atlas, self._network, self._plan)
        self._tickets = Tickets(view, atlas, self._network, self._supply, self._plan, self._sites)

        self._jobs: list[Job] = []  # in the order in which they get cards
        self._link_jobs: dict[Link, Job] = {}
        self._watched: list[Route] = []  # the open lanes of the jobs
        self._spare_links: list[Link] = []  # wanted for their own points
        self._doing: Job | None = None
        self._claiming: Route | None = None
        self._needs: dict[str, int] = {}  # the pieces that an exchange is for
        self._replan = self._review = self._relist = True
        self._may_draw = True
        self._looked_around = False
        self._prices_vary = False
        self._idle = 0  # turns since it last claimed or built
        self._withdrew = False

    @property
    def wanted(self) -> list[Route]:
        """The routes that it means to claim for its tickets; of a double route, the lane that it has cards for."""
        return [job.lane for job in self._jobs if job.lane is not None and job.link in self._plan.links]

    def choose(self, moves: Sequence[Move]) -> Move:
        phase = self._view.phase
        if phase == "turn":
            return self._turn(self._menu.read(moves))
        if phase == "take":
            self._hand.share_out(self._jobs)
            return self._hand.pick(self._menu.read(moves), self._view.picks_left == 1)
        if phase == "refill":
            return self._hand.refill(moves)
        if phase == "pay":
            return self._hand.pay(moves, self._doing)
        if phase == "surcharge":
            payments = [move for move in moves if move.action == "pay"]
            return self._hand.pay(payments, None) if payments else moves[0]
        if phase == "keep":
            self._review = self._relist = self._hand.stale = True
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
        menu, hand = self._menu, self._hand
        self._catch_up(offered)
        hand.share_out(self._jobs)
        self._idle += 1
        turns_left = self._view.turns_left
        if turns_left is not None:
            turns = -(-turns_left // self._view.players)
            move = last_turns(self._view, self._atlas, self._plan, self._jobs, hand, offered, turns)
            return self._start(move) if move else self._bide(offered)

        job = self._ready_job(offered)
        if job is not None:
            lane = menu.claim(job.lane) if job.lane else 0
            return self._start(menu.move(offered & lane or offered & job.moves))
        if self._may_draw and offered & menu.draw and self._wants_tickets():
            return menu.move(menu.draw)
        if self._needs and offered & menu.exchange and self._must_exchange():
            self._replan = True
            return menu.move(menu.exchange)
        if hand.short <= hand.wilds and not offered & sum([job.moves for job in self._jobs]):
            self._find_the_hitch()
        if self._idle > _PATIENCE or not self._jobs:
            move = best_now(self._view, self._atlas, self._plan, offered, at_a_loss=self._idle > _PATIENCE)
            if move:
                return self._start(move)
        return self._bide(offered)

    def _catch_up(self, offered: int) -> None:
        """Takes in what its last turn did and what rivals have done since."""
        view, network, plan, supply = self._view, self._network, self._plan, self._supply
        self._withdrew = False
        if self._claiming is not None:
            self._note_claim(self._claiming)
            self._claiming = None
        if not self._replan and not all(map(view.is_open, self._watched)):
            self._note_rivals()
        if self._replan:
            supply.count()
            supply.can_exchange = offered & self._menu.exchange != 0
            network.refresh()
            if plan.loans:
                self._sites.review()
                plan.loans = {link: site for link, site in plan.loans.items() if not self._sites.is_lost(site)}
            tickets, loans = len(plan.paths), len(plan.loans)
            plan.mend(self._sites.spare())
            self._review |= len(plan.paths) != tickets or len(plan.loans) != loans
            self._link_jobs = {}
            self._spare_links = []
        if self._review:
            self._sites.review()
        if self._replan or self._review or self._relist or (self._spare_links and self._idle % _RETHINK == 0):
            self._list_jobs()
        self._replan = self._review = self._relist = False

    def _note_claim(self, route: Route) -> None:
        if self._view.owner(route) != self._view.seat:
            self._withdrew = True
            return
        self._idle = 0
        self._supply.count()
        self._relist = True
        link = self._atlas.link_of.get(route)
        if link is None:
            return
        for site in self._sites.intended:
            self._review |= site.city.id in link.ends and site.city.id not in self._network.cities
        self._network.add(link)
        if link in self._plan.links:
            del self._plan.links[link]
        elif self._plan.links and self._supply.strain(self._supply.needs(self._plan.links)) == inf:
            self._plan.start_over()
            self._replan = True
        self._watched = [lane for lane in self._watched if lane not in link.lanes]
        self._replan |= bool(self._network.shut)

    def _note_rivals(self) -> None:
        """Losing one lane of a double route needs no new plan."""
        is_open = self._view.is_open
        for lane in self._watched:
            if not is_open(lane):
                link = self._atlas.link_of[lane]
                self._link_jobs.pop(link, None)
                self._replan |= link in self._plan.links and not any(map(is_open, link.lanes))
        self._relist = True

    def _list_jobs(self) -> None:
        plan, sites = self._plan, self._sites
        jobs = [job for job in map(self._link_job, plan.links) if job is not None]
        self._spare_links = []
        if not jobs and not plan.links and not self._looked_around:
            self._looked_around = True
            sites.look_around()
        building = [self._site_job(site) for site in sites.intended]
        needs = self._supply.needs(plan.links)
        if not jobs:
            self._hand.share_out(building)
            self._spare_links = best_spare_links(
                self._view, self._atlas, self._network, self._supply, self._hand, needs
            )
            jobs = [job for job in map(self._link_job, self._spare_links) if job is not None]
            needs = self._supply.needs([*plan.links, *self._spare_links])
        self._needs = needs if self._supply.lacking(needs) else {}
        jobs.sort(key=lambda job: len(job.choices))  # those with a choice of colors make do with what is left
        self._jobs = building + jobs
        is_open = self._view.is_open
        self._watched = [
            lane for job in jobs if job.link for lane in job.link.lanes if job.moves & self._menu.claim(lane)
        ]

    def _link_job(self, link: Link) -> Job | None:
        """None while the link is shut."""
        job = self._link_jobs.get(link)
        if job is None:
            atlas, view = self._atlas, self._view
            lanes = [lane for lane in link.lanes if view.is_open(lane)]
            if not lanes:
                return None
            prices = [
                atlas.price_list.price(view.cost(lane)) if self._prices_vary else atlas.prices[lane.id]
                for lane in lanes
            ]
            job = Job(
                link, None, [(lane, price, self._menu.claim(lane)) for lane, price in zip(lanes, prices, strict=True)]
            )
            if not self._prices_vary:
                self._link_jobs[link] = job
        return job

    def _site_job(self, site: Building) -> Job:
        return Job(None, site, [(None, self._atlas.price_list.price(self._view.cost(site)), self._menu.build(site))])

    def _ready_job(self, offered: int) -> Job | None:
        """The most pressing job that can be paid for without robbing the others."""
        hand = self._hand
        best, best_rank = None, -inf
        for job in self._jobs:
            if not offered & job.moves or job.short > hand.wilds:
                continue
            unhurried = hand.short > hand.wilds and offered & self._menu.takes
            if job.may_rise and (self._withdrew or (unhurried and not job.spare and job.short >= hand.wilds)):
                continue
            if job.short > job.wilds and hand.short > hand.wilds + _WILD_SLACK and unhurried and job.link:
                continue
            rank = -job.short - len(job.choices) / 10 if job.link else -5.0
            if rank > best_rank:
                best, best_rank = job, rank
        if best is not None and best.site is not None and self._sites.gain(best.site) <= 0 and not self._plan.loans:
            self._sites.refuse(best.site)
            self._review = True
            return None
        if best is not None and best.link in self._spare_links and self._may_draw and offered & self._menu.draw:
            return None if self._tickets_first() else best
        return best

    def _tickets_first(self) -> bool:
        self._wish = self._wants_tickets()
        return self._wish

    _wish = False

    def _wants_tickets(self) -> bool:
        if self._wish:
            self._wish = False
            return True
        to_place = sum([link.length for link in self._plan.links])
        if to_place > (0 if self._declined else _NEARLY_DONE):
            return False
        self._network.refresh()
        if self._tickets.worth_drawing(self._rng):
            self._replan = True
            return True
        self._declined = True
        self._may_draw = to_place > 0
        return False

    _declined = False

    def _must_exchange(self) -> bool:
        """Left as late as can be, so that one exchange does for all."""
        held = self._supply.held
        return any(
            job.link and job.link.length > held[job.link.kind] and job.short <= self._hand.wilds for job in self._jobs
        )

    def _find_the_hitch(self) -> None:
        """It has the cards for every job, and is offered none: a price has risen, or a rule stands in the way."""
        view = self._view
        for job in self._jobs:
            if job.lane is not None and view.cost(job.lane).missing():
                self._prices_vary = True
                self._replan = True
        if self._idle % _RETHINK == 0:
            self._review = True
            for link in self._plan.links:
                if link in self._network.shut:
                    self._network.give_up(link)
                    self._replan = True

    def _start(self, move: Move) -> Move:
        bit = self._menu.read([move])
        self._doing = next((job for job in self._jobs if job.moves & bit), None)
        if move.action == "claim":
            self._claiming = move.target
        else:
            self._idle = 0
            self._review = True
        return move

    def _bide(self, offered: int) -> Move:
        """Takes cards; or, when there are none, does the least harm."""
        menu = self._menu
        if offered & menu.takes:
            return self._hand.pick(offered, self._view.picks_left == 1)
        if offered & menu.pass_:
            return menu.move(menu.pass_)
        move = best_now(self._view, self._atlas, self._plan, offered, at_a_loss=True)
        return self._start(move) if move else menu.move(menu.draw)
