"""Tickets and tours, each with its small map."""

from collections.abc import Sequence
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
            return [f"{place}. {name}" for place, name in enumerate([start, *ends], 1)]
        if not ticket.options:
            return [f"{start} –", *ends]
        alike = len(set(ticket.options)) == 1
        ends = ends if alike else [f"{end} {points}" for end, points in zip(ends, ticket.options, strict=True)]
        return [f"{start} –", *(f"{end}," for end in ends[:-2]), *ends[-2:-1], f"or {ends[-1]}"]

    def _journey(self, ticket: Ticket) -> list[str]:
        stops = [self._spot(city, ticket) for city in ticket.cities]
        legs = [(stops[0], end) for end in stops[1:]] if ticket.options else list(pairwise(stops))
        parts = [
            svg.lines(legs, WHITE, 1.1, stroke_opacity=0.8),
            svg.lines(legs, RED, 0.55, stroke_dasharray="1.2 .7" if ticket.options else None),
        ]
        labels = [str(place + 1) if ticket.tour else "" for place in range(len(stops))]
        labels[1 : len(ticket.options) + 1] = map(str, ticket.options)
        for stop, label in zip(stops, labels, strict=True):
            parts.append(svg.circle(stop, 1.6 if label else 1.3, fill=RED, stroke=WHITE, stroke_width=0.35))
            parts += [self._art.type.line(label, stop, 2.5, WHITE, room=2.5)] if label else []
        return parts

    def _spot(self, city: int, ticket: Ticket) -> Point:
        """Of a dead end's several places, the nearest to the ticket's other end."""
        other = self._layout.cities[ticket.cities[-1] if city == ticket.cities[0] else ticket.cities[0]].center
        places = [place.center for place in (self._layout.cities[city], *self._layout.flags) if place.city == city]
        return self._origin + min(places, key=lambda place: abs(place - other)) * self._scale

    def _points(self, ticket: Ticket) -> list[str]:
        art, box = self._art, self._places.points
        best = max(ticket.options, default=ticket.points)
        notes = [f"{ticket.reduced} out of order", f"−{ticket.penalty} if unfinished"] if ticket.tour else []
        notes += traits(ticket)
        above = box.height > box.width
        center = box.corners[0] + (complex(box.width / 2, 6.5) if above else complex(7, 7.5))
        rest = box._replace(top=box.top + 13) if above else box._replace(left=box.left + 14)
        rest = rest._replace(bottom=rest.bottom - 2.5)
        if not notes:
            center = box.center - 1j
        words = [word for note in notes for word in art.type.wrapped(note.split(), 2.6, rest.width, bold=False)]
        pitch = min(3, rest.height / max(len(words), 1))
        worth = str(best) if best == ticket.points else f"{ticket.points}–{best}"
        return [
            svg.circle(center, 5.6, fill=WHITE if art.theme.tint else RED, stroke=GOLD, stroke_width=0.7),
            art.type.line(worth, center, 7, RED if art.theme.tint else WHITE, room=9) if best else "",
            *(
                art.type.line(
                    row, rest.center + 1j * pitch * (place - (len(words) - 1) / 2), pitch * 0.87, INK, room=12
                )
                for place, row in enumerate(words)
            ),
            art.type.line(art.version, complex(box.right - 0.5, box.bottom - 0.6), 1.8, SOFT_INK, "end", bold=False),
        ]
