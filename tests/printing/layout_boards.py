"""Small boards to lay out."""

from rulesdsl.compiler.pipeline import read_game
from rulesdsl.tools.printing.layout import LayoutOptions, keep_layout, lay_out_board, layout_json
from tests.printing.layout_check import problems
from tests.support.games import write_game

BARE = LayoutOptions(panels={})
TOWNS = {"Ash": (0, 0), "Birch": (10, 0), "Cedar": (20, 1), "Dale": (1, 9), "Elm": (11, 8), "Fir": (21, 10)}
ROUTES = (
    "Ash Birch 3",
    "Birch Cedar 3, color: [red, blue]",
    "Ash Dale 2",
    "Birch Elm 2",
    "Cedar Fir 2",
    "Dale Elm 3",
    "Elm Fir 3",
    "Ash Elm 4",
)


def board(folder, towns=TOWNS, routes=ROUTES, base="usa"):
    """A town has (x, y), or its keys as text. A route is "from to length", and any further keys after a comma."""
    lines = ["cities:"]
    for name, place in towns.items():
        keys = f", x: {place[0]}, y: {place[1]}" if isinstance(place, tuple) else f", {place}" if place else ""
        lines.append(f"  - {{name: {name}{keys}}}")
    lines.append("routes:")
    for route in routes:
        first, second, rest = route.split(" ", 2)
        color = "" if "color" in rest else ", color: gray"
        lines.append(f"  - {{from: {first}, to: {second}, length: {rest}{color}}}")
    first, second = list(towns)[:2]
    write_game(folder, base, map="\n".join(lines), tickets=f"tickets: [{{from: {first}, to: {second}, points: 1}}]")
    game, found = read_game(folder)
    assert (len(game.cities), {"cities", "routes"} & game.damaged) == (len(towns), set()), found
    return game


def checked(game, options=BARE, sizes=None):
    layout = lay_out_board(game, options)
    assert problems(game, layout, layout_json(game, layout), sizes) == []
    return layout


def kept(game, options=BARE, sizes=None):
    layout = checked(game, options, sizes)
    keep_layout(game, layout)
    return layout


def centers(game, layout):
    return {city.name: placed.center for city, placed in zip(game.cities, layout.cities, strict=True)}
