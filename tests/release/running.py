"""The only two ways in: the `rulesdsl` command, and the engines that it builds."""

import importlib.util
import json
import sys
from contextlib import chdir
from pathlib import Path

from click.testing import CliRunner

from rulesdsl.cli import main

HERE = Path(__file__).parent
GAMES, RECORDS, BOTS = HERE / "games", HERE / "records", HERE / "bots"


def run(*arguments, cwd=".", typed=None):
    with chdir(cwd):
        return CliRunner().invoke(main, [str(each) for each in arguments], input=typed, catch_exceptions=False)


def output(*arguments, cwd=".", typed=None, status=0):
    result = run(*arguments, cwd=cwd, typed=typed)
    assert result.exit_code == status, result.output
    return result.stdout


def pinned(name):
    return json.loads((HERE / "pins" / f"{name}.json").read_text(encoding="utf-8"))


class Engines(dict):
    """Engines by their game's path under games/, each built when first asked for."""

    def __init__(self, out):
        self.out = out

    def __missing__(self, game):
        output("build", GAMES / game, "--out", self.out)
        package = self.out / Path(game).name.replace("-", "_")
        spec = importlib.util.spec_from_file_location(f"released_{package.name}", package / "__init__.py")
        engine = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
        spec.loader.exec_module(engine)
        self[game] = engine
        return engine
