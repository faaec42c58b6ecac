"""Descriptions of the commands and of the engine's interface."""

import inspect

import click

from tests.release.playing import ATTRIBUTES, BY_SEAT
from tests.release.running import main, output

METHODS = {
    "Game": "__init__ legal_moves play scores score_sheet winners copy view record replay",
    "View": " ".join(BY_SEAT) + " owner blank open_routes is_open open_sites site cost score_if ends_if",
    "Cost": "missing payments",
}


def commands():
    context = click.Context(main)
    return {name: parameters_of(main.get_command(context, name)) for name in main.list_commands(context)}


def parameters_of(command):
    """Arguments by their place, and options under each of their spellings."""
    arguments = [each for each in command.params if isinstance(each, click.Argument)]
    options = {name: described(each) for each in command.params if each not in arguments for name in each.opts}
    return {f"argument {place}": described(each) for place, each in enumerate(arguments, 1)} | options


def described(parameter):
    kind, default = parameter.type, parameter.default
    sorts = {"flag": click.types.BoolParamType, "whole number": click.types.IntParamType}
    return {
        "kind": next((name for name, sort in sorts.items() if isinstance(kind, sort)), "text"),
        "required": parameter.required,
        "many": parameter.multiple or parameter.nargs == -1,
        "default": default if isinstance(default, int | str) and default is not False else None,
        "choices": list(kind.choices) if isinstance(kind, click.Choice) else None,
        "min": getattr(kind, "min", None),
        "max": getattr(kind, "max", None),
    }


def lint_codes():
    rows = [line.split() for line in output("explain").splitlines()]
    return {row[0]: row[1] for row in rows if row[1:2] in (["error"], ["warning"])}


def signature(engine, method):
    """Each public parameter as `name` or `name=default`, with a star before it if it can't be given both ways."""
    sort, name = method.split(".")
    return [
        ("" if each.kind is each.POSITIONAL_OR_KEYWORD else "*")
        + each.name
        + ("" if each.default is each.empty else f"={each.default!r}")
        for each in inspect.signature(getattr(getattr(engine, sort), name)).parameters.values()
        if each.name != "self" and not each.name.startswith("_")
    ]


def signatures(engine):
    methods = [f"{sort}.{name}" for sort, names in METHODS.items() for name in names.split()]
    return {method: signature(engine, method) for method in methods}


def types(engine):
    """The type of each attribute, and of what each method returns when it is given as little as it takes."""
    board, game = engine.BOARD, engine.Game(2, 1)
    view, route = game.view(0), board.routes[0]
    site = view.site(next(iter(board.buildings)), board.cities[0])
    samples = [board, board.cards[0], board.cities[0], route, board.tickets[0], site, game.legal_moves()[0]]
    things = dict(zip(ATTRIBUTES, [*samples, game, view, view.cost(route)], strict=True))
    values = dict(things)
    for sort, thing in things.items():
        values |= {f"{sort}.{name}": getattr(thing, name) for name in ATTRIBUTES[sort].split()}
    arguments = {"score_sheet": [0], "view": [0], "replay": [game.record()], "site": [site.kind, site.city]}
    arguments |= {name: [route] for name in ("owner", "is_open", "cost")}
    for sort, names in METHODS.items():
        for name in names.split():
            if name not in ("__init__", "play"):
                values[f"{sort}.{name}()"] = getattr(things[sort], name)(*arguments.get(name, ()))
    known = {sort: getattr(engine, sort) for sort in ATTRIBUTES}
    known |= {sort.__name__: sort for sort in (bool, int, str, tuple, list, dict, frozenset, type(None))}
    return {
        name: next((word for word, sort in known.items() if isinstance(value, sort)), type(value).__name__)
        for name, value in values.items()
    }
