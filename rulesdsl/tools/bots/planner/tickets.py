"""Which tickets to keep, and whether to draw more."""

from __future__ import annotations

from collections.abc import Sequence
from math import inf
from random import Random
from typing import TYPE_CHECKING, Final

from .board_cache import WEIGHT_IN_POINTS, BoardCache, Journey
from .building_sites import Sites
from .graph import networks_of
from .network import SeatMap
from .pieces import PieceSupply
from .route_plan import NO_WAY, RoutePlan
from .style import style_for

if TYPE_CHECKING:
    from rulesdsl.kernel.moves import Move
    from rulesdsl.kernel.parts import Ticket
    from rulesdsl.kernel.view import View

_CROWDING: Final = 0.4  # in turns, for each piece beyond that, with one rival
_BESIDE_A_LONG_ONE: Final = 0.15
_MOST_FIRST_SHARE: Final = 0.78  # beyond this share, they leave no room for detours
_FIRST_CHOICES_WEIGHED: Final = 6
_FIRST_CHOICES_TRIED: Final = 4
_LEAST_ROOM: Final = 0.1  # it draws tickets only with at least this share of its pieces uncommitted
_RISK: Final = 0.3  # the chance that a ticket fails if it needs every uncommitted piece
_DETOURS: Final = 1.2  # how much heavier a path is among rivals' routes than on the empty board
_TICKETS_SAMPLED: Final = 16
_WINDFALL: Final = 0.3  # buildings, and other tickets from the same draw, add about this share to a ticket's points


class Tickets:
    def __init__(
        self, view: View, board_cache: BoardCache, network: SeatMap, supply: PieceSupply, plan: RoutePlan, sites: Sites
    ) -> None:
        self._view = view
        self._style = style_for(view.players)
        self._board_cache = board_cache
        self._network = network
        self._supply = supply
        self._plan = plan
        self._sites = sites
        self._dealt = 3  # at the last draw; a guess before the first
        self._fee: int | None = None  # the points, 0 or negative, that a clause gives for keeping a drawn ticket
        self._bad_draws = 0
        self._gambling = False
        self._least = 1  # to keep, at the last draw
        self._drew_with: tuple[float, list[float], list[int]] | None = None  # `_room` and `_reach` at the draw

    def keep_first(self, moves: Sequence[Move]) -> Move:
        journeys = self._board_cache.journeys
        longest_first = sorted(self._view.offered, key=lambda ticket: -journeys[ticket].weight)
        room = self._room()
        choices = []
        for move in moves:
            tickets = [*filter(move.target.__contains__, longest_first)]
            choices.append((*self._together(tickets, room), tickets, move))
        choices.sort(key=lambda choice: -choice[0])
        del choices[_FIRST_CHOICES_WEIGHED:]
        choices.sort(key=lambda choice: -choice[0] - self._sites.prospects(choice[1]) * self._style.share_of_prospects)
        for _, _, tickets, move in choices[:_FIRST_CHOICES_TRIED]:
            if self._lay_out(tickets):
                self._plan.tighten()
                return move
        _, _, tickets, move = choices[0]
        self._lay_out(tickets)
        return move

    def _lay_out(self, tickets: list[Ticket]) -> bool:
        """Makes these tickets the plan. Returns whether all of them fit."""
        plan = self._plan
        plan.drop(list(plan.paths))
        plan.stranded = []
        for ticket in tickets:
            plan.adopt(ticket, plan.option(ticket))
        return not plan.stranded

    def _together(self, tickets: list[Ticket], room: float) -> tuple[float, list[Ticket]]:
        """The rough worth of some tickets on the empty board, and those of them that can be completed.

        Each ticket is assumed to share links with just one earlier ticket: the one that saves it most.
        """
        journeys, extras = self._board_cache.journeys, self._board_cache.extras
        points, pieces = 0.0, 0
        planned: list[Ticket] = []
        for ticket in tickets:
            journey = journeys[ticket]
            weight, more = min([(journey.weight, journey.pieces), *[extras[other, ticket] for other in planned]])
            if not journey.path or pieces + more > self._supply.total or journey.win < journey.loss:
                points += journey.loss
            else:
                points += journey.win - weight * WEIGHT_IN_POINTS
                pieces += more
                planned.append(ticket)
        # One long ticket is worth more room than several short ones: it leaves a network that later ones can use.
        longest = journeys[planned[0]].pieces if planned and not planned[0].tour else 0
        usual = max(room * self._style.first_share, min(longest + room * _BESIDE_A_LONG_ONE, room * _MOST_FIRST_SHARE))
        many, too_many = max(pieces - usual, 0), max(pieces - room * _MOST_FIRST_SHARE, 0)
        crowding = _CROWDING * (self._view.players - 1) ** 1.5
        return points - (many * crowding + too_many * 2) * self._board_cache.rate, planned

    def keep_more(self, moves: Sequence[Move]) -> Move:
        """Considers the most promising ticket first, as each one kept makes those near it cheaper."""
        plan, journeys = self._plan, self._board_cache.journeys
        offered = self._view.offered
        self._dealt = len(offered)
        if self._gambling:
            self._gambling = False
            return max(moves, key=lambda move: self._view.score_if(tickets=move.target))
        least = min([len(move.target) for move in moves])
        self._least = least
        room, weights, lengths = self._drew_with or (self._room(), *self._reach())
        self._drew_with = None
        before = self._sites.prospects(plan.paths)
        lifts = {ticket: self._lift(ticket, before) for ticket in offered}
        rough = {ticket: self._rough(journeys[ticket], weights, lengths, room) + lifts[ticket] for ticket in offered}
        kept: list[Ticket] = []
        passed = []
        for ticket in sorted(offered, key=lambda ticket: -rough[ticket]):
            if len(kept) >= least and rough[ticket] < -journeys[ticket].win / 2:
                continue
            option = plan.option(ticket)
            gain = self._gain(journeys[ticket], option.cost, option.pieces, room)
            if gain > journeys[ticket].loss:
                gain += self._lift(ticket, before) if kept else lifts[ticket]
            if gain + (self._fee or 0) > self._forgone(option.pieces, room):
                kept.append(ticket)
                plan.adopt(ticket, option)
                room -= option.pieces
                before = self._sites.prospects(plan.paths)
            else:
                passed.append((gain, ticket))
        self._bad_draws += not kept
        for _, ticket in sorted(passed, key=lambda entry: -entry[0])[: max(least - len(kept), 0)]:
            kept.append(ticket)
            option = plan.option(ticket)
            plan.adopt(ticket, option if option.cost < journeys[ticket].win - journeys[ticket].loss else NO_WAY)
        move = min(moves, key=lambda move: len(set(move.target).symmetric_difference(kept)))  # a rule may cap them
        self._correct(kept, move)
        plan.tighten()
        return move

    def _forgone(self, pieces: int, room: float) -> float:
        """The points that these pieces could earn for later tickets. The last few are too few to draw for."""
        if not self._view.tickets_left:
            return 0.0
        usable = max(room - self._view.board.kept_pieces * _LEAST_ROOM, 0)
        return min(pieces, usable) * self._style.next_draw * self._board_cache.rate

    def _correct(self, kept: list[Ticket], move: Move) -> None:
        plan = self._plan
        if set(kept) != set(move.target):
            plan.drop([ticket for ticket in kept if ticket not in move.target and ticket in plan.paths])
            plan.stranded = [ticket for ticket in plan.stranded if ticket not in kept or ticket in move.target]

    def split(self, moves: Sequence[Move], rng: Random) -> Move:
        """More from the piles whose best tickets promise more."""
        board, journeys = self._view.board, self._board_cache.journeys
        room, (weights, lengths) = self._room(), self._reach()
        gains: dict[str, list[float]] = {}
        for pile in board.ticket_piles:
            tagged = [ticket for ticket in board.tickets if pile in ticket.tags]
            tickets = tagged or [ticket for ticket in board.tickets if set(ticket.tags).isdisjoint(board.ticket_piles)]
            gains[pile] = sorted(
                [self._rough(journeys[each], weights, lengths, room) for each in self._sample(tickets, rng)]
            )

        def promise(move: Move) -> float:
            bests = sorted([_best_of(gains[pile], count) for pile, count in move.target.items() if count])
            return bests[-1] + sum([max(best, 0) for best in bests[:-1]]) / 4 if bests else -inf

        return max(moves, key=promise)

    def _sample(self, tickets: Sequence[Ticket], rng: Random) -> list[Ticket]:
        held, step = self._view.tickets, -(-len(tickets) // _TICKETS_SAMPLED) or 1
        return [ticket for ticket in tickets[int(rng.random() * step) :: step] if ticket not in held]

    def prospect(self, ticket: Ticket) -> float:
        """The points that it is likely to bring, less the work still to do for it."""
        plan, journey = self._plan, self._board_cache.journeys[ticket]
        if ticket not in plan.paths:
            option = NO_WAY if ticket in plan.stranded else plan.option(ticket)
            return self._gain(journey, option.cost, option.pieces, self._room())
        weight = sum([self._network.weights[link.id] for link in plan.paths[ticket] if link in plan.links])
        return max(journey.win - weight * WEIGHT_IN_POINTS, journey.loss)

    def usual_prospect(self, rng: Random) -> float:
        """That of a ticket drawn blind."""
        journeys, room = self._board_cache.journeys, float(self._supply.total)
        self._network.refresh()
        weights, lengths = self._board_cache.graph.reach(self._network.weights, self._network.cities)
        sample = self._sample(self._view.board.tickets, rng)
        return sum([self._rough(journeys[ticket], weights, lengths, room) for ticket in sample]) / (len(sample) or 1)

    def worth_drawing(self, rng: Random) -> bool:
        """Whether the best of a draw is likely to be worth more than the turn, judged by a sample of the tickets."""
        room = self._room()
        if room < self._view.board.kept_pieces * _LEAST_ROOM or self._bad_draws >= self._style.most_bad_draws:
            return False
        view, journeys = self._view, self._board_cache.journeys
        sample = self._sample(view.board.tickets, rng)
        if not sample:
            return False
        if self._fee is None:
            hardest = max(sample, key=lambda ticket: journeys[ticket].weight)
            self._fee = min(view.score_if(tickets=[hardest]) - view.score_if() - journeys[hardest].loss, 0)
        weights, lengths = self._reach()
        rough = [(self._rough(journeys[ticket], weights, lengths, room), journeys[ticket]) for ticket in sample]
        gains = sorted([gain + journey.win * _WINDFALL if gain > journey.loss else gain for gain, journey in rough])
        best = _best_of(gains, min(self._dealt, view.tickets_left))
        if best + self._fee > self._board_cache.rate / 2:
            self._drew_with = (room, weights, lengths)
        return self._drew_with is not None

    def worth_a_gamble(self, instead: Move | None) -> bool:
        """On the last turn: whether a draw, for tickets that are complete already, beats this move."""
        view, journeys = self._view, self._board_cache.journeys
        if self._least > 1 or self._fee is None:  # it has not seen what a draw costs
            return False
        held, networks = view.tickets, networks_of(list(self._network.ours))
        gains = []
        for ticket in view.board.tickets:
            if ticket not in held:
                journey = journeys[ticket]
                joined = not ticket.tour and any(cities.issuperset(journey.stops) for cities in networks)
                gains.append(journey.win if joined else journey.loss)
        gain = _best_of(sorted(gains), min(self._dealt, view.tickets_left)) + self._fee
        if gain > 0 and instead is not None:
            target = [instead.target]
            gain -= view.score_if(target) if instead.action == "claim" else view.score_if(buildings=target)
            gain += view.score_if()
        self._gambling = gain > self._board_cache.rate  # the best tickets are likely to be taken
        return self._gambling

    def _room(self) -> float:
        """The pieces that further tickets may take."""
        supply, board_cache = self._supply, self._board_cache
        # Half of the cards for buildings turn up while collecting for routes.
        building = (
            sum([board_cache.building_turns[site.kind] for site in self._sites.intended]) / board_cache.turns_per_piece
        )
        room = min(supply.usable(), (supply.time_for() - building / 2) * self._style.safe_share)
        return room - sum([link.length for link in self._plan.links])

    def _reach(self) -> tuple[list[float], list[int]]:
        self._network.refresh()
        cities = {city for path in self._plan.paths.values() for link in path for city in link.ends}
        return self._board_cache.graph.reach(self._network.weights, cities)

    def _rough(self, journey: Journey, weights: list[float], lengths: list[int], room: float) -> float:
        """A ticket's gain, from how far its cities are from the plan."""
        weight, pieces = journey.weight, journey.pieces
        if len(journey.stops) == 2:
            start, end = journey.stops
            if weights[start] + weights[end] < weight * _DETOURS:
                weight, pieces = weights[start] + weights[end], lengths[start] + lengths[end]
            else:
                weight *= _DETOURS
            for other, points in journey.other_ends:
                if weights[start] + weights[other] - points / WEIGHT_IN_POINTS < weight:
                    weight = weights[start] + weights[other] - points / WEIGHT_IN_POINTS
                    pieces = lengths[start] + lengths[other]
        return self._gain(journey, weight * WEIGHT_IN_POINTS, pieces, room)

    def _gain(self, journey: Journey, cost: float, pieces: int, room: float) -> float:
        if cost == inf:
            return journey.loss
        load = pieces / max(room, 1)
        risk = min(_RISK * load if load <= 1 else _RISK + load - 1, 1)
        return max(journey.win - cost - risk * (journey.win - journey.loss), journey.loss)

    def _lift(self, ticket: Ticket, before: float) -> float:
        """What the ticket adds to the worth of buildings."""
        return (self._sites.prospects([*self._plan.paths, ticket]) - before) * self._style.share_of_prospects


def _best_of(gains: list[float], draws: int) -> float:
    """The expected maximum of so many random draws from these, which are in rising order."""
    count = len(gains) or 1
    return sum([gain * (((at + 1) / count) ** draws - (at / count) ** draws) for at, gain in enumerate(gains)])
