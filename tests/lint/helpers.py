"""Small boards written in a line or two, and what lint says of them."""

from rulesdsl.compiler.pipeline import lint_game
from tests.support.games import write_game


def found_in(folder):
    return lint_game(folder).diagnostics


def lint(folder, base="usa", settings="", **files):
    return found_in(write_game(folder, base, settings, **files))


def codes(diagnostics):
    return [diagnostic.code for diagnostic in diagnostics]


def marked(diagnostic):
    """The file's name and the text that the diagnostic underlines."""
    source, start, end = diagnostic.span
    return source.path.name, source.text[start:end]


def board(routes, tickets=(), tours=(), ports=""):
    """The files of a board. Routes read "A-B 3" or "A-B 3 ship", and with a final "x2" are double; tickets, "A-B 3"."""
    cities, lines = {}, []
    for route in routes:
        ends, length, *more = route.split()
        start, end = ends.split("-")
        cities |= {start: None, end: None}
        kind = "ship" if "ship" in more else "train"
        color = "[gray, gray]" if "x2" in more else "gray"
        lines.append(f"from: {start}, to: {end}, kind: {kind}, length: {length}, color: {color}")
    places = [f"name: {city}" + (", tags: [port]" if city in ports.split() else "") for city in cities]
    pairs = ["from: {}, to: {}, points: {}".format(*ticket.replace("-", " ").split()) for ticket in tickets]
    trips = [f"cities: [{tour.replace('-', ', ')}], points: 9, reduced: 6, penalty: 15" for tour in tours]
    return {"map": listing(cities=places, routes=lines), "tickets": listing(tickets=pairs, tours=trips)}


def listing(**lists):
    return "".join(
        f"{key}:{'' if entries else ' []'}\n" + "".join(f"  - {{{entry}}}\n" for entry in entries)
        for key, entries in lists.items()
    )
