"""Figures as tables for the terminal."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any

from rulesdsl.common.text import display_width, table_lines, visible
from rulesdsl.tools.compare.figures import Figures, Share, Spread

_NONE = "-"
_WIDTH = 100


def render(own: Mapping[str, Figures], published: Mapping[str, Figures]) -> str:
    """Boards are given by the short names that head their columns."""
    boards = [*own.values(), *published.values()]
    blocks = [_table(list(_comparison([*own, *published], boards, len(own))))]
    for figures in own.values():
        blocks += [f"{visible(figures.name)}: {block}" for block in _details(figures)]
    return "\n\n".join(blocks)


def _comparison(labels: Sequence[str], boards: Sequence[Figures], own: int) -> Iterator[Sequence[object]]:
    def row(title: str, figure: Callable[[Figures], object]) -> list[object]:
        return [title, *map(figure, boards)]

    def spread(title: str, figure: Callable[[Figures], Spread | None]) -> Iterator[Sequence[object]]:
        yield from ([], [title])
        for part, word in ("min", "least"), ("max", "most"), ("mean", "mean"), ("total", "total"):
            yield [f"  {word}", *(getattr(figure(board), part, None) for board in boards)]

    def shares(title: str, figure: Callable[[Figures], Mapping[Any, Share]], part: str) -> Iterator[Sequence[object]]:
        yield from ([], [title])
        keys = list(dict.fromkeys(key for board in boards for key in figure(board)))
        for key in sorted(keys) if all(isinstance(key, int) for key in keys) else keys:
            yield [f"  {key}", *(getattr(figure(board).get(key), part, None) for board in boards)]

    yield ["", *labels[:own], *(f"({label})" for label in labels[own:])]
    yield row("Cities", lambda board: board.cities)
    yield row("Routes", lambda board: board.routes)
    yield row("Double routes", lambda board: board.double_routes)
    yield row("Spaces", lambda board: board.spaces)
    yield row("Tickets", lambda board: board.tickets)
    yield row("Tours", lambda board: board.tours)
    yield from filter(
        lambda figures: any(figures[1 : 1 + own]),  # only what these boards use
        [
            row("Tickets with a choice of ends", lambda board: board.choice_tickets),
            row("Dead ends", lambda board: len(board.dead_ends)),
            row("Regions", lambda board: len(board.regions)),
            row("Crossings", lambda board: board.crossings),
            row("Extra pieces in prices", lambda board: board.extra_pieces),
        ],
    )
    yield from shares("Spaces by color", lambda board: board.by_color, "spaces")
    yield from shares("Spaces by kind", lambda board: board.by_kind, "spaces")
    yield from shares("Spaces by length", lambda board: board.by_length, "spaces")
    yield from spread("Routes at a city", lambda board: board.degree)
    yield from spread("Ticket points", lambda board: board.ticket_points)
    yield row("  per space of path", lambda board: board.points_per_space)


def _details(figures: Figures) -> Iterator[str]:
    by_degree: dict[int, list[str]] = {}
    for city, degree in figures.routes_at_city.items():
        by_degree.setdefault(degree, []).append(visible(city))
    yield "\n".join(["routes at each city", *(_wrapped(f"{degree:4}  ", names) for degree, names in by_degree.items())])
    if figures.dead_ends:
        yield "dead ends\n" + _wrapped("  ", map(visible, figures.dead_ends))
    for title, counts in ("cities in each region", figures.regions), ("tickets in each pile", figures.ticket_piles):
        if counts:
            yield f"{title}\n" + _table([[f"  {name}", count] for name, count in counts.items()])
    if figures.tokens:
        heading = ["", "sorts", "bank", "each player", "put on the board", "shown on"]
        yield "tokens\n" + _table([heading, *([f"  {kind}", *each] for kind, each in figures.tokens.items())])
    if figures.ticket_paths:
        tickets: list[Sequence[object]] = [["", "points", "path", "difference"]]
        for each in figures.ticket_paths:
            difference = f"{each.difference:+}" if each.difference else each.difference
            tickets.append(["  " + " - ".join(each.cities), each.points, each.shortest_path or "none", difference])
        yield "tickets against their shortest paths\n" + _table(tickets)
    if figures.most_needed:
        routes: list[Sequence[object]] = [["", "tickets", "length", "lanes", "way around"]]
        for route in figures.most_needed:
            kind = f" ({route.kind})" if len(figures.by_kind) > 1 else ""
            detour = "none" if route.detour is None else f"{route.detour:+}"
            routes.append([f"  {' - '.join(route.cities)}{kind}", route.tickets, route.length, route.lanes, detour])
        yield "the routes that most tickets need\n" + _table(routes)


def _wrapped(start: str, names: Iterable[str]) -> str:
    """Breaks lines between names only."""
    lines = [start]
    for name in names:
        if len(lines[-1]) > len(start) and display_width(lines[-1] + name) > _WIDTH:
            lines.append(" " * len(start))
        lines[-1] += f"{name}, "
    return "\n".join(line.rstrip() for line in lines).removesuffix(",")


def _table(rows: Sequence[Sequence[object]]) -> str:
    return "\n".join(table_lines([[_cell(value) for value in row] for row in rows]))


def _cell(value: object) -> str:
    return _NONE if value is None else f"{value:.2f}" if isinstance(value, float) else visible(str(value))
