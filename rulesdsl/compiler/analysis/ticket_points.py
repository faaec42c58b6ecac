"""What a ticket would pay if it kept to the rate of its deck."""

from collections.abc import Mapping, Sequence
from itertools import combinations

from rulesdsl.compiler.analysis.averages import median
from rulesdsl.compiler.model.board import Ticket

_SMALLEST_DECK = 6
_SMALLEST_PILE = 3
_MOST_SAMPLED = 100


def fair_points(tickets: Sequence[Ticket], lengths: Mapping[int, int]) -> dict[int, float]:
    """By ticket id, for those in `lengths`. Tours are a deck of their own; too small a deck is left out."""
    fair: dict[int, float] = {}
    for tours in (False, True):
        deck = [ticket for ticket in tickets if ticket.tour == tours and ticket.id in lengths]
        if len(deck) >= _SMALLEST_DECK:
            fair |= _fit_deck(deck, lengths)
    return fair


def _fit_deck(deck: Sequence[Ticket], lengths: Mapping[int, int]) -> dict[int, float]:
    """Theil and Sen's line through the deck, scaled for tagged piles that pay at a rate of their own."""
    points = sorted((lengths[ticket.id], ticket.points) for ticket in deck)
    sample = points[:: len(points) // _MOST_SAMPLED + 1]
    slope = median([(q - p) / (b - a) for (a, p), (b, q) in combinations(sample, 2) if a != b] or [0.0])
    base = median(paid - slope * length for length, paid in points)
    fair = {ticket.id: max(1.0, base + slope * lengths[ticket.id]) for ticket in deck}
    piles: dict[frozenset[str], list[Ticket]] = {}
    for ticket in deck:
        piles.setdefault(ticket.tags, []).append(ticket)
    for tags, pile in piles.items():
        if tags and len(pile) >= _SMALLEST_PILE:
            rate = median(ticket.points / fair[ticket.id] for ticket in pile)
            fair.update({ticket.id: max(1.0, rate * fair[ticket.id]) for ticket in pile})
    return fair
