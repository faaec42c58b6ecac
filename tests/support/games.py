"""Small games for tests, written as variants of the bundled ones."""

from functools import cache
from pathlib import Path
from textwrap import dedent

ROOT = Path(__file__).parents[2]
CONTENT = ROOT / "content"
BOARDS = ("world", "great-lakes", "usa", "europe")


def write_game(folder, base="usa", settings="", **files):
    """Writes `files` (rules=..., map=...) as YAML files. Without `game=`, game.yaml extends `base` with `settings`."""
    folder.mkdir(parents=True, exist_ok=True)
    files.setdefault("game", f"format: 1\nname: Test\nextends: {base}\n{dedent(settings)}")
    for name, text in files.items():
        (folder / f"{name}.yaml").write_text(dedent(text), encoding="utf-8")
    return folder


def model_of(folder):
    """The model of a game that must have no errors."""
    from rulesdsl.compiler.pipeline import lint_game

    linted = lint_game(folder)
    assert not linted.has_errors, [(found.code, found.message) for found in linted.diagnostics]
    return linted.game


def engine_of(folder):
    from rulesdsl.tools.build.engine_loader import load_engine

    return load_engine(model_of(folder))


@cache
def shipped_model(name):
    return model_of(CONTENT / name)


@cache
def shipped_engine(name):
    return engine_of(CONTENT / name)
