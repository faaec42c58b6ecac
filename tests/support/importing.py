"""Imports that stop short of writing and linting, so that every hint can be tried cheaply."""

import re
import shlex
from functools import cache
from pathlib import Path
from typing import NamedTuple

import yaml

from rulesdsl.cli.import_ import command
from rulesdsl.common.errors import CannotRun
from rulesdsl.compiler.loader.bundled import bundled_games
from rulesdsl.compiler.pipeline import compile_game
from rulesdsl.tools.authoring.base_game import Base
from rulesdsl.tools.authoring.importer.game import import_game


@cache
def _shipped(name):
    return compile_game(bundled_games()[name]).game


def offered(output):
    """For each error that offers options, the words of each way to settle it, as a shell would split them."""
    found = []
    for error in re.findall(r"^error: .*?(?=^\S|\Z)", output, re.MULTILINE | re.DOTALL):
        help = error.partition("= help: ")[2].strip()
        ways = help.splitlines()[1:] or re.split(r" or (?=--)", help.partition("say ")[2])
        if any(ways):
            found.append([shlex.split(way) for way in ways])
    return found


class Trial(NamedTuple):
    arguments: tuple
    output: str
    files: dict

    @property
    def stopped(self):
        return not self.files

    @property
    def hints(self):
        """The ways to settle the first question."""
        return [shlex.join(way) for way in offered(self.output)[0]]

    @property
    def routes(self):
        return [tuple(route.values()) for route in self.files["map.yaml"]["routes"]]

    @property
    def cities(self):
        return self.files["map.yaml"]["cities"]

    @property
    def tickets(self):
        return [tuple(ticket.values()) for ticket in self.files["tickets.yaml"]["tickets"]]

    def pasting(self, hint):
        return attempt(*self.arguments, *shlex.split(hint))


def attempt(*arguments):
    options = command.make_context("import", ["new", *arguments]).params
    name, flips_y, _ = options.pop("extends"), options.pop("flip_y"), options.pop("folder")
    try:
        result = import_game("New", Base(_shipped(name), name), options, flips_y)
    except CannotRun as error:
        return Trial(arguments, f"Error: {error}", {})
    output = "\n".join(result.readings + result.warnings + result.problems)
    loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
    return Trial(arguments, output, {each.name: yaml.load(each.text, loader) for each in result.documents})


def trial(routes, options="", **others):
    """Each list is text or bytes, saved in the working folder. One that isn't routes or cities holds tickets."""
    arguments = shlex.split(options)
    for name, content in {"routes": routes, **others}.items():
        Path(f"{name}.csv").write_bytes(content if isinstance(content, bytes) else content.encode())
        arguments += [f"--{name if name in ('routes', 'cities') else 'tickets'}", f"{name}.csv"]
    return attempt(*arguments)
