"""Pictures of a game. All geometry is worked out here; Graphviz only turns the finished DOT into SVG."""

from collections.abc import Mapping, Sequence

from rulesdsl.compiler.emit.diagrams.board import map_dot, painted_dot
from rulesdsl.compiler.emit.diagrams.plan import plan_board
from rulesdsl.compiler.emit.diagrams.render import render_svg
from rulesdsl.compiler.emit.diagrams.style import Paint
from rulesdsl.compiler.emit.diagrams.tickets import tickets_dot
from rulesdsl.compiler.model.game import Game

__all__ = ["Paint", "board_svg", "dot_files", "render_svg"]


def dot_files(game: Game) -> dict[str, str]:
    """The text of each diagram, by file name. It is the same on every machine, with or without Graphviz."""
    plan = plan_board(game)
    return {"map.dot": map_dot(game, plan), "tickets.dot": tickets_dot(game, plan)}


def board_svg(
    game: Game,
    title: str,
    routes: Mapping[int, Paint] | None = None,
    cities: Mapping[int, Paint] | None = None,
    legend: Sequence[tuple[str, str]] = (),
    marked: bool = False,
) -> str | None:
    """The board with some routes and cities picked out, by id, and the rest faded. None without Graphviz.

    `legend` is pairs of a color, written as for `Paint.fill`, and its caption. All text is escaped here.
    `marked` keeps the board's tags, numbers and tokens, and draws the cities that are picked out as buildings.
    The result is one <svg> element with a viewBox and no ids, so that an HTML page can hold several.
    """
    return render_svg(painted_dot(game, plan_board(game), title, routes or {}, cities or {}, legend, marked))
