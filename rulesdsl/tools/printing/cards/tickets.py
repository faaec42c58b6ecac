"""Tickets and tours, each with its small map."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from rulesdsl.compiler.emit.diagrams.coast import Shore
from rulesdsl.compiler.emit.diagrams.geometry import Point, Rect
from rulesdsl.compiler.emit.diagrams.style import INK, SOFT_INK, WHITE
from rulesdsl.compiler.emit.prose.box import traits
from rulesdsl.compiler.model.board import Ticket
from rulesdsl.tools.printing import svg
from rulesdsl.tools.printing.artwork import GOLD, NAVY, RED, Artwork
from rulesdsl.tools.printing.board.terrain import land_and_sea
from rulesdsl.tools.printing.cards.sheets import CARD, Cutout, card_back
from rulesdsl.tools.printing.layout import BoardLayout

_PILE_COLORS = (NAVY, "#7a3b1d", "#1f5c3d", "#5b2f73", "#0f6468", "#7d1f2c")
_TOUR_COLOR = "#8a5a12"
_MAP = "small-map"


class _Arrangement(NamedTuple):
    names: Rect
    map: Rect
    points: Rect


_WIDE = _Arrangement(Rect(2, 2, 60, 12), Rect(3, 13, 46.5, 42), Rect(47, 13, 59.5, 42))
_TALL = _Arrangement(Rect(31, 2, 60, 23), Rect(3, 3, 30, 42), Rect(31.5, 24, 59.5, 42))


class TicketPainter:
    def __init__(self, art: Artwork, layout: BoardLayout, shores: Sequence[Shore]) -> None:
        self._art, self._layout = art, layout
        frame = layout.frame
        self._places = _TALL if frame.height > frame.width else _WIDE
        self._scale = min(self._places.map.width / frame.width, self._places.map.height / frame.height)
        self._origin = self._places.map.center - frame.center * self._scale
        self._shores = shores

    def small_map(self) -> str:
        """The definition that every face refers to."""
        layout, millimetre = self._layout, 1 / self._scale
        parts = land_and_sea(self._shores, layout.frame, self._art.theme, coarseness=0.3 * millimetre)
        lanes = {frozenset(self._art.game.routes[lane.route].cities): lane for lane in layout.lanes}
        paths = [[*path[:: len(path) // 4 or 1], path[-1]] for lane in lanes.values() for path in lane.paths]
        parts.append(svg.lines(paths, "#a89c86", 0.16 * millimetre))
        parts += [svg.circle(city.center, 0.28 * millimetre, fill=SOFT_INK) for city in layout.cities]
        edge = svg.rect(layout.frame, fill="none", stroke=SOFT_INK, stroke_width=0.2 * millimetre)
        drawn = [svg.clipped_to("small-map-frame", layout.frame, parts), edge]
        return svg.element("defs", svg.placed(drawn, self._origin, 0, self._scale, id=_MAP))

    def cutout(self, ticket: Ticket) -> Cutout:
        art, settings = self._art, self._art.game.settings
        # Tickets that are dealt apart have a face of their own color. Only a pile that lasts has its own back.
        apart = list(dict.fromkeys([*settings.ticket_piles, *settings.first_tickets.also]))
        tag = next((tag for tag in apart if tag in ticket.tags), None)
        color = _PILE_COLORS[1 + apart.index(tag) % (len(_PILE_COLORS) - 1)] if tag else NAVY
        back = (
            card_back(art, f"{tag} ticket", color) if tag in settings.ticket_piles else card_back(art, "ticket", NAVY)
        )
        color = _TOUR_COLOR if ticket.tour and not tag else color
        head, light = self._places.names, bool(art.theme.tint)
        face = [
            svg.rect(CARD.grown(-2, -2), 1.5, fill=art.theme.panel, stroke=color, stroke_width=0.4),
            svg.rect(head, 1.5, fill="none" if light else color, stroke=color, stroke_width=0.4),
            art.type.block(self._phrases(ticket), head.grown(-1.5, -0.6), 4.6, color if light else WHITE),
            svg.element("use", xlink__href=f"#{_MAP}"),
            *self._journey(ticket),
            *self._points(ticket),
        ]
        return Cutout(CARD, "".join(face), back)

    def _phrases(self, ticket: Ticket) -> list[str]:
        start, *ends = (self._art.game.cities[city].name for city in ticket.cities)
        if ticket.tour:
            return [start, *(f"→ {end}" for end in ends)]
        if not ticket.options:
            return [f"{start} –", *ends]
        alike = len(set(ticket.options)) == 1
        ends = ends if alike else [f"{end} {points}" for end, points in zip(ends, ticket.options, strict=True)]
        return [f"{start} –", *(f"{end}," for end in ends[:-2]), *ends[-2:-1], f"or {ends[-1]}"]

    def _journey(self, ticket: Ticket) -> list[str]:
        stops = [self._spots(city)[0] for city in ticket.cities]
        # A dead end may have several places. The line goes to the nearest, and the others get a small dot.
        stops[0] = min(self._spots(ticket.cities[0]), key=lambda spot: sum(abs(spot - end) for end in stops[1:]))
        stops[1:] = [min(self._spots(city), key=lambda spot: abs(spot - stops[0])) for city in ticket.cities[1:]]
        legs = [(stops[0], end) for end in stops[1:]] if ticket.options else list(pairwise(stops))
        parts = [
            svg.lines(legs, WHITE, 1.1, stroke_opacity=0.8),
            svg.lines(legs, RED, 0.55, stroke_dasharray="1.2 .7" if ticket.options else None),
        ]
        parts += [svg.circle(spot, 0.65, fill=RED) for city in ticket.cities for spot in self._spots(city)]
        labels = [str(place + 1) if ticket.tour else "" for place in range(len(stops))]
        labels[1 : len(ticket.options) + 1] = map(str, ticket.options)
        for stop, label in zip(stops, labels, strict=True):
            parts.append(svg.circle(stop, 1.6 if label else 1.3, fill=RED, stroke=WHITE, stroke_width=0.35))
            parts += [self._art.type.line(label, stop, 2.5, WHITE, room=2.5)] if label else []
        return parts

    def _spots(self, city: int) -> list[Point]:
        places = [self._layout.cities[city], *self._layout.flags]
        return [self._origin + place.center * self._scale for place in places if place.city == city]

    def _points(self, ticket: Ticket) -> list[str]:
        art, box = self._art, self._places.points
        notes = [("", trait) for trait in traits(ticket)]
        if ticket.tour:
            notes[:0] = [(str(ticket.reduced), "out of order"), (f"−{ticket.penalty}", "unfinished")]
        if box.height > box.width:
            center, rest = box.corners[0] + complex(box.width / 2, 6), box._replace(top=box.top + 12.5)
        else:
            center, rest = box.corners[0] + 7 + 7.5j, box._replace(left=box.left + 14)
        center = center if notes else box.center - 1j
        best = max(ticket.options, default=ticket.points)
        worth = str(best) if best == ticket.points else f"{ticket.points}–{best}"
        medal = svg.circle(center, 5.6, fill=WHITE if art.theme.tint else RED, stroke=GOLD, stroke_width=0.7)
        medal += art.type.line(worth, center, 7, RED if art.theme.tint else WHITE, room=9)
        return [
            medal if best else "",
            *self._notes(notes, rest._replace(bottom=rest.bottom - 2)),
            art.type.line(art.version, complex(box.right - 0.5, box.bottom - 0.6), 1.8, SOFT_INK, "end", bold=False),
        ]

    def _notes(self, notes: Sequence[tuple[str, str]], box: Rect) -> Iterator[str]:
        """Each is a figure, if it has one, over its small print."""
        rows = [row for figure, words in notes for row in ((figure, 4.2), (words, 2.4 if figure else 3.2)) if row[0]]
        height = sum(size for _, size in rows)
        scale = min(1, box.height / (height or 1))
        y = box.center.imag - height * scale / 2
        for words, size in rows:
            at = complex(box.center.real, y + size * scale / 2)
            yield self._art.type.line(words, at, size * scale, INK, bold=size > 3, room=box.width)
            y += size * scale
