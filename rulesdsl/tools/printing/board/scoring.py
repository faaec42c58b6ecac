"""The score track round the edge, and the table of what routes score."""

from collections.abc import Iterator
from itertools import pairwise

from rulesdsl.compiler.emit.diagrams.features import nodes_within
from rulesdsl.compiler.emit.diagrams.geometry import Point, Rect
from rulesdsl.compiler.emit.diagrams.style import INK, SOFT_INK, WHITE, blend
from rulesdsl.compiler.language.ir.evaluator import Evaluator, attribute_of, row_of
from rulesdsl.compiler.model import expressions as e
from rulesdsl.compiler.model.clauses import Reward
from rulesdsl.compiler.model.effects import Points
from rulesdsl.compiler.model.game import Game
from rulesdsl.compiler.model.verbs import Verb
from rulesdsl.tools.printing import svg
from rulesdsl.tools.printing.artwork import GOLD, RED, Artwork
from rulesdsl.tools.printing.board.panels import PADDING, Panel, panel
from rulesdsl.tools.printing.layout import BoardLayout

_LAPS = (100, 50, 20)
_SMALLEST_STEP = 14  # room for a scoring marker
_ROW = 5.0
_COLUMN = 42
_LONGEST_DRAWN = 10


def keeps_score(game: Game) -> bool:
    return any(next(nodes_within(clause.meaning, Points), None) for clause in game.clauses)


def track_stops(layout: BoardLayout) -> list[Point]:
    """Clockwise from the top left, with a stop in each corner."""
    inset = layout.frame.left / 2
    ring = Rect(inset, inset, layout.width - inset, layout.height - inset)
    half_way = ring.width + ring.height
    lap = next((lap for lap in _LAPS if 2 * half_way / lap >= _SMALLEST_STEP), _LAPS[-1])
    across = min(max(round(lap / 2 * ring.width / half_way), 1), lap // 2 - 1)
    sides = zip(pairwise([*ring.corners, ring.corners[0]]), [across, lap // 2 - across] * 2, strict=True)
    return [start + (end - start) * step / steps for (start, end), steps in sides for step in range(steps)]


def track_stop(art: Artwork, score: int, center: Point, radius: float) -> str:
    theme, fifth = art.theme, score % 5 == 0
    if theme.tint:
        fill, edge, ink = WHITE, RED if fifth else SOFT_INK, RED if fifth else INK
    else:
        fill, edge, ink = RED if fifth else blend(theme.border, WHITE, 0.12), GOLD, theme.on_border
    disc = svg.circle(center, radius, fill=fill, stroke=edge, stroke_width=0.7 if fifth else 0.35)
    return disc + art.type.line(str(score), center, radius * 1.08, ink)


def score_table(art: Artwork) -> Panel | None:
    """A column for each table in which a claim looks up a number of the route."""
    columns = dict(_route_tables(art.game))
    if not columns:
        return None
    parts = []
    for place, ((table, number), rows) in enumerate(columns.items()):
        left = PADDING + place * (_COLUMN + PADDING)
        right, y = left + _COLUMN, PADDING + 1.5
        heading = table.replace("-", " ").capitalize() + (f", by {number}" if number != "length" else "")
        parts.append(art.type.line(heading, complex(left, y), 4.4, anchor="start", room=_COLUMN))
        pitch = min(5, 28 / min(max(*rows, 1), _LONGEST_DRAWN))
        for row, (key, points) in enumerate(rows.items()):
            y = PADDING + 7.5 + row * _ROW
            if row % 2 == 0:
                stripe = Rect(left - 1, y - _ROW / 2, right + 1, y + _ROW / 2)
                parts.append(svg.rect(stripe, 0.8, fill=blend(art.theme.panel, GOLD, 0.2 * (1 - art.theme.tint))))
            parts.append(art.type.line(str(key), complex(left + 2, y), 4, bold=False, room=5))
            cars = [complex(left + 5.5 + pitch * (car + 0.5), y) for car in range(key if key <= _LONGEST_DRAWN else 0)]
            parts += [svg.rect(Rect.centered(car, pitch - 0.6, 2), 0.4, fill=SOFT_INK) for car in cars]
            parts.append(art.type.line(str(points), complex(right, y), 4.6, RED, "end", room=8))
    height = 2 * PADDING + 4.5 + _ROW * max(map(len, columns.values()))
    return panel(art, PADDING + len(columns) * (_COLUMN + PADDING), height, parts)


def _route_tables(game: Game) -> Iterator[tuple[tuple[str, str], dict[int, int]]]:
    evaluator = Evaluator(game)
    keys: dict[tuple[str, str], set[int]] = {}
    for clause in game.clauses:
        reward = clause.meaning
        if isinstance(reward, Reward) and reward.action.verb is Verb.CLAIM:
            routes = [game.routes[route] for route in evaluator.candidates(reward.action.subject)]
            for lookup in (
                found for paid in nodes_within(reward, Points) for found in nodes_within(paid, e.TableLookup)
            ):
                if isinstance(lookup.key, e.Attribute):
                    values = (attribute_of(route, lookup.key.name) for route in routes)
                    keys.setdefault((lookup.table, lookup.key.name), set()).update(v for v in values if v is not None)
    for (table, number), used in keys.items():
        if rows := {key: row for key in sorted(used) if (row := row_of(game.tables[table], key)) is not None}:
            yield (table, number), rows
