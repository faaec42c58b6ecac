"""Tickets that repeat, or that pay what the rest of their deck would not."""

import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import combinations, takewhile

from rulesdsl.common.diagnostics.rules import Diagnostic, Rule
from rulesdsl.common.text import counted
from rulesdsl.compiler.analysis.averages import quantile
from rulesdsl.compiler.analysis.ticket_points import fair_points
from rulesdsl.compiler.checks import examples
from rulesdsl.compiler.checks.blame import blame
from rulesdsl.compiler.checks.wording import ticket_name
from rulesdsl.compiler.model.board import Ticket
from rulesdsl.compiler.model.game import Game

_TOUR = "cities: [Lima, Caracas, Miami], points: 7, reduced: {}, penalty: 13"

REPEATED_TICKET = Rule(
    "repeated-ticket",
    "warning",
    "A ticket is listed twice.",
    "The direction makes no difference, so a player who holds both is paid twice for one path.",
    "remove one of the two, or correct its cities",
    bad=examples.added(tickets=["from: Miami, to: Boston, points: 12"]),
    good=examples.added(tickets=["from: Miami, to: Montreal, points: 13"]),
)
TICKET_POINTS = Rule(
    "ticket-points",
    "warning",
    "A ticket's points are far from what its deck pays for that distance.",
    "Either the points, a city or the length of a route on the way is wrong. Lint learns from the deck what a space is "
    "worth and how much its tickets vary, and speaks only of a ticket that stands out and is off by 3 points or more, "
    "or by 2 in a deck of 12 or more that is otherwise exact. "
    "Tours are compared with tours, and decks of under 6 are not judged.",
    "check the points, the cities and the routes between them",
    bad=examples.added(tickets=["from: Boston, to: Denver, points: 8"]),
    good=examples.added(tickets=["from: Boston, to: Denver, points: 15"]),
)
_BOSTON = {"Montreal": 2, "Washington": 4, "Raleigh": 6, "Atlanta": 8, "Miami": 12, "Dallas": 13, "Denver": 15}
_BOSTON |= {"Helena": 18, "El Paso": 17, "Phoenix": 20, "Los Angeles": 22, "Seattle": 22}


def _from_boston(points: Iterable[int]) -> Mapping[str, str]:
    entries = (
        f"  - {{from: Boston, to: {city}, points: {each}}}\n" for city, each in zip(_BOSTON, points, strict=True)
    )
    return {
        "tickets.yaml": "tickets:\n" + "".join(entries),
        "game.yaml": examples.settings("players: {max: 4}")["game.yaml"],
    }


UNRELATED_POINTS = Rule(
    "unrelated-points",
    "warning",
    "A deck's points bear no relation to the lengths of its tickets.",
    "On the published boards a longer journey pays more. Where it doesn't, the points have often come from the wrong "
    "column, or slipped by a row. A deck whose tickets all pay the same is left alone, as is one of under 12.",
    "check where the points came from, or delete them and run `rulesdsl suggest points`",
    bad=_from_boston([9, 20, 4, 13, 22, 2, 17, 6, 15, 8, 12, 5]),
    good=_from_boston(_BOSTON.values()),
)
REDUCED_ABOVE_FULL = Rule(
    "reduced-above-full",
    "error",
    "A tour pays more out of order than in order.",
    "`points` is for a tour done in order, and `reduced` for one whose cities are merely joined.",
    "swap `points` and `reduced`",
    bad=examples.added(tours=[_TOUR.format(9)]),
    good=examples.added(tours=[_TOUR.format(4)]),
    base="world",
)

_SMALL_DECK = 12  # below this, scatter can't be told from mistakes unless the deck has next to none
_LEAST_POINTS_OFF = 3
_LEAST_OFF_IF_EXACT = 2
_LEAST_AGREEMENT = 0.25  # Goodman and Kruskal's gamma, between lengths and points
_MOST_COMPARED = 200


def check_ticket_values(game: Game, lengths: Mapping[int, int], efforts: Mapping[int, int]) -> Iterator[Diagnostic]:
    """`lengths` has the shortest path, by ticket id, of the tickets that can be judged; `efforts` adds extra cards."""
    seen: dict[tuple[int, ...], Ticket] = {}
    for ticket in game.tickets:
        either_way = min(ticket.cities, ticket.cities[::-1])
        first = seen.setdefault(
            (-1, ticket.cities[0], *sorted(ticket.cities[1:])) if ticket.options else either_way, ticket
        )
        if first.origin is not ticket.origin:  # the copies of one entry are meant
            message = f"{ticket_name(game, ticket)} is already listed at {first.origin.span}"
            yield REPEATED_TICKET.at(blame(game, ticket.origin.span, first.origin.span), message)
        if ticket.reduced is not None and ticket.reduced > ticket.points:
            yield REDUCED_ABOVE_FULL.at(
                blame(game, ticket.origin.of("reduced"), ticket.origin.of("points")),
                f"{ticket_name(game, ticket)} pays {ticket.reduced} out of order, but only {ticket.points} in order",
            )
    # What a choice of ends is worth depends on all of them, and copies would weigh twice.
    judged = list({id(ticket.origin): ticket for ticket in game.tickets if not ticket.options}.values())
    fair_by_id = fair_points(judged, efforts)
    simple = [ticket for ticket in judged if not ticket.tour and ticket.id in lengths]
    if _are_unrelated(simple, lengths) and _are_unrelated(simple, efforts):
        if game.owns(span := simple[0].origin.of("points")):
            message = f"the points of these {len(simple)} tickets bear no relation to their shortest paths"
            yield UNRELATED_POINTS.at(span, message)
        return
    # A designer need not allow for what routes cost, so a ticket is in order if it suits its spaces alone.
    fair_by_spaces = fair_by_id if efforts == lengths else fair_points(judged, lengths)
    for tours in (False, True):
        deck = [ticket for ticket in game.tickets if ticket.tour == tours and ticket.id in fair_by_id]
        by_spaces = {ticket.id for ticket, _ in _outliers(deck, lengths, fair_by_spaces)}
        for ticket, fair in (each for each in _outliers(deck, lengths, fair_by_id) if each[0].id in by_spaces):
            # A variant's new route may shorten inherited tickets; that is what it is for.
            if game.owns(span := ticket.origin.of("points")) and (ticket.reduced or 0) <= ticket.points:
                yield TICKET_POINTS.at(
                    span,
                    f"{ticket_name(game, ticket)} pays {ticket.points} for a shortest path of "
                    f"{counted(lengths[ticket.id], 'space')}, where this deck pays about {fair:.0f}",
                    f"write `points: {fair:.0f}`, or check its cities and the lengths of the routes between them",
                )


def _are_unrelated(deck: Sequence[Ticket], lengths: Mapping[int, int]) -> bool:
    """Whether, of two tickets that differ in both, the longer is hardly more likely to pay more."""
    pairs = list(combinations(deck[:: len(deck) // _MOST_COMPARED + 1], 2))
    products = [(lengths[a.id] - lengths[b.id]) * (a.points - b.points) for a, b in pairs]
    signs = [1 if product > 0 else -1 for product in products if product]
    return len(deck) >= _SMALL_DECK and 2 * len(signs) > len(pairs) and sum(signs) < _LEAST_AGREEMENT * len(signs)


def _outliers(
    deck: Sequence[Ticket], lengths: Mapping[int, int], fair: Mapping[int, float]
) -> Iterator[tuple[Ticket, float]]:
    if not deck:
        return
    # Long tickets stray further than short ones, roughly by the root of their worth.
    strays = {ticket.id: abs(ticket.points - fair[ticket.id]) / math.sqrt(fair[ticket.id]) for ticket in deck}
    if len(deck) < _SMALL_DECK and sum(abs(ticket.points - fair[ticket.id]) > 1 for ticket in deck) > 1:
        return
    deviation = quantile(strays.values(), 0.8) / 1.28
    # The more tickets, the further the furthest strays by chance; the fewer, the less sure the deviation is.
    limit = deviation * (math.sqrt(2 * math.log(len(deck))) + 1 + 20 / len(deck))
    # A deck may pay a premium on its few longest tickets.
    longest_first = sorted(deck, key=lambda ticket: (lengths[ticket.id], ticket.points), reverse=True)
    premium = len(list(takewhile(lambda each: 1 < each.points - fair[each.id] <= fair[each.id] / 2, longest_first)))
    exact = len(deck) >= _SMALL_DECK and sum(stray > 1e-6 for stray in strays.values()) == 1
    least = _LEAST_OFF_IF_EXACT if exact else _LEAST_POINTS_OFF
    for ticket in longest_first[premium if premium > 1 else 0 :]:
        if strays[ticket.id] > limit and round(abs(ticket.points - fair[ticket.id]), 6) >= least:
            yield ticket, fair[ticket.id]
