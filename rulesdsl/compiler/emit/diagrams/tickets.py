"""The picture of the tickets: the board, with how many name each city, and below it a card for each."""

from collections import Counter, defaultdict
from math import sqrt

from rulesdsl.common.text import one_line
from rulesdsl.compiler.emit.diagrams.board import draw_board
from rulesdsl.compiler.emit.diagrams.canvas import REGULAR, Canvas
from rulesdsl.compiler.emit.diagrams.geometry import Point, Rect
from rulesdsl.compiler.emit.diagrams.lanes import Space
from rulesdsl.compiler.emit.diagrams.legend import city_entry, draw_legend, draw_title
from rulesdsl.compiler.emit.diagrams.lettering import Text, as_label, width_of
from rulesdsl.compiler.emit.diagrams.plan import BoardDrawing
from rulesdsl.compiler.emit.diagrams.style import FAINT, INK, LAND, SOFT_INK, WHITE, Paint, blend
from rulesdsl.compiler.emit.prose.box import traits
from rulesdsl.compiler.model.board import Ticket
from rulesdsl.compiler.model.game import Game

_TICKET_COLOR = "#b3261e"
_TOUR_COLOR = "#17507f"
_CARD_WIDTH = 270
_GUTTER = 12
_PADDING = 10
_TEXT_SIZE = 14
_LINE = 17
_MOST_SKETCHED = 40_000  # cards times routes; past this, cards leave the routes out


def tickets_dot(game: Game, plan: BoardDrawing) -> str:
    canvas = Canvas("tickets")
    named = Counter(city for ticket in game.tickets for city in ticket.cities)
    most = max(named.values(), default=1)
    cities = {city: _heat(count, most) for city, count in named.items()}
    draw_board(canvas, plan, {}, cities, marked=False)
    draw_title(canvas, plan.frame, game.name, "tickets" if game.tickets else "no tickets")
    key = [city_entry(_heat(most, most), "how many tickets name the city")] if named else []
    top = draw_legend(canvas, plan.frame, [key])

    sketch = _sketch(plan) if len(game.tickets) * len(plan.courses) <= _MOST_SKETCHED else []
    for heading, tickets in _sections(game).items():
        if tickets:
            canvas.write_from(complex(plan.frame.left, top + 30), f"{heading} ({len(tickets)})", 22)
            top = _draw_cards(canvas, game, plan, sketch, sorted(tickets, key=lambda ticket: -ticket.points), top + 54)
    return canvas.source()


def _sections(game: Game) -> dict[str, list[Ticket]]:
    """By heading: each pile's tickets, then the tours."""
    piles = {tag: f"{tag.capitalize()} tickets" for tag in game.settings.ticket_piles}
    sections: dict[str, list[Ticket]] = {heading: [] for heading in [*piles.values(), "Tickets", "Tours"]}
    for ticket in game.tickets:
        pile = next((heading for tag, heading in piles.items() if tag in ticket.tags), None)
        sections[pile or ("Tours" if ticket.tour else "Tickets")].append(ticket)
    return sections


def _heat(count: int, most: int) -> Paint:
    return Paint(blend("#fde3b8", _TICKET_COLOR, count / most), str(count))


def _sketch(plan: BoardDrawing) -> list[list[Point]]:
    """The routes as a few long strokes, since every card repeats them."""
    strokes = []
    onward: defaultdict[int, dict[int, None]] = defaultdict(dict)
    for course in plan.courses:
        a, b = course.cities
        if len(course.lines) > 1:
            strokes += [[line.points[0], line.points[-1]] for line in course.lines]
        else:
            onward[a][b] = onward[b][a] = None
    for start in sorted(onward, key=lambda city: len(onward[city]) % 2 == 0):
        while onward[start]:
            stroke = [start]
            while onward[stroke[-1]]:
                city, _ = onward[stroke[-1]].popitem()
                del onward[city][stroke[-1]]
                stroke.append(city)
            strokes.append([plan.dots[city].center for city in stroke])
    return strokes


def _draw_cards(
    canvas: Canvas, game: Game, plan: BoardDrawing, sketch: list[list[Point]], tickets: list[Ticket], top: float
) -> float:
    """Returns where they end, down the page."""
    frame = plan.frame
    span = max(frame.width, _CARD_WIDTH * int(sqrt(len(tickets) / 4) + 1))
    columns = max(1, round(span / _CARD_WIDTH))
    width = (span + _GUTTER) / columns - _GUTTER
    scale = min((width - 2 * _PADDING) / frame.width, 170 / frame.height)
    for first in range(0, len(tickets), columns):
        row = tickets[first : first + columns]
        captions = [_caption(game, ticket, width - 2 * _PADDING - 44) for ticket in row]
        head = _PADDING * 2 + _LINE * max(2, *(len(names) + len(notes) for names, notes in captions))
        height = head + frame.height * scale + _PADDING
        for column, (ticket, (names, notes)) in enumerate(zip(row, captions, strict=True)):
            left = frame.left + column * (width + _GUTTER)
            card = Rect(left, top, left + width, top + height)
            _draw_head(canvas, card, ticket, names, notes)
            middle = complex(card.center.real, top + head + frame.height * scale / 2)
            canvas.polygon(Rect.centered(middle, width - 2 * _PADDING, frame.height * scale).corners, LAND)
            origin = middle - frame.center * scale
            for stroke in sketch:
                canvas.line([origin + point * scale for point in stroke], FAINT, 0.8)
            _draw_journey(canvas, game, ticket, [origin + plan.dots[city].center * scale for city in ticket.cities])
        top += height + _GUTTER
    return top


def _caption(game: Game, ticket: Ticket, room: float) -> tuple[list[str], list[str]]:
    """The lines that name its cities, and the lines of small print."""
    names = [one_line(game.cities[city].name) for city in ticket.cities]
    notes = traits(ticket)
    if ticket.options:
        ends = enumerate(zip(names[1:], ticket.options, strict=True))
        names[1:] = [f"{'or' if place else 'to'} {name}: {points}" for place, (name, points) in ends]
    if ticket.tour:
        names = [f"{place}. {name}" for place, name in enumerate(names, 1)]
        notes[:0] = [f"{ticket.reduced} out of order, penalty {ticket.penalty}"]
    return [_fitted(name, room) for name in names], [_fitted(one_line(note), room + 60) for note in notes]


def _fitted(line: str, room: float) -> str:
    while len(line) > 2 and width_of(line, _TEXT_SIZE) > room:
        line = one_line(line, len(line) * 9 // 10)
    return line


def _draw_head(canvas: Canvas, card: Rect, ticket: Ticket, names: list[str], notes: list[str]) -> None:
    canvas.cover(card)
    canvas.polygon(card.corners, WHITE, FAINT)
    start = complex(card.left + _PADDING, card.top + _PADDING + _LINE / 2)
    for place, name in enumerate(names):
        canvas.write_from(start + place * _LINE * 1j, name, _TEXT_SIZE, INK)
    for place, note in enumerate(notes, len(names)):
        canvas.write_from(start + place * _LINE * 1j, note, _TEXT_SIZE - 1, SOFT_INK, REGULAR)
    points = "–".join(map(str, dict.fromkeys([ticket.points, max(ticket.options, default=ticket.points)])))
    width = max(32, width_of(points, 17) + 10)
    badge = Rect.centered(complex(card.right - _PADDING - width / 2, card.top + _PADDING + 16), width, 32)
    canvas.pill(badge, _TOUR_COLOR if ticket.tour else _TICKET_COLOR)
    canvas.write(Text(points, badge.center, 17), WHITE)


def _draw_journey(canvas: Canvas, game: Game, ticket: Ticket, stops: list[Point]) -> None:
    color, size = (_TOUR_COLOR, 12) if ticket.tour else (_TICKET_COLOR, 9)
    nodes = [f"ticket{ticket.id}_{place}" for place in range(len(stops))]
    names = [game.cities[city].name for city in ticket.cities]
    for place, (node, stop, name) in enumerate(zip(nodes, stops, names, strict=True), 1):
        number = {"label": as_label(str(place)), "fontsize": "9", "fontcolor": WHITE} if ticket.tour else {}
        canvas.node(node, Rect.centered(stop, size, size), name, style="filled", fillcolor=color, color=WHITE, **number)
    for end in range(1, len(stops)):
        start, width = (0, "1.3") if ticket.options else (end - 1, "2.5")
        leg = f"{names[start]} – {names[end]}"
        canvas.edge(nodes[start], nodes[end], [Space(stops[start], stops[end])], leg, color=color, penwidth=width)
