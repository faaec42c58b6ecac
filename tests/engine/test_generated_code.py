"""Whatever a game says and however it names things, its engine is clean, typed Python that keeps those names."""

import json
import subprocess
import sys
from random import Random

import pytest

from rulesdsl.compiler.emit.python import engine_files
from rulesdsl.compiler.language.syntax.lexer import quoted
from rulesdsl.tools.build.engine_loader import load_engine
from tests.clauses.compiling import compiled
from tests.clauses.recombining import DEFINITIONS, recombined
from tests.harness.invariants import play_checked
from tests.scenarios.running import run
from tests.support.games import ROOT, model_of, write_game

NAME = 'Rails """ \\ {0} ' + "鉄道" * 40 + '"'
CITIES = [
    '"""',
    "Up\\Down\\",
    "None",
    "東京" * 50,
    "x" * 100,
    '\\"' * 50,
    "a, b) if (c",
    "القاهرة",
    "# noqa",
    "🚂" * 100,
]
LONG, WIDE = "w" * 40, "港" * 40
KINDS = ["class", "飛行船", LONG]
ODD_CLAUSE = '"""\\ ' + "規" * 90
Q = [quoted(city) for city in CITIES]

RULES = {
    "class": "to claim a class route, pay class cards worth its length in its color",
    "def": "to claim a 飛行船 route, pay 飛行船 cards worth its length in its color",
    "r" * 100: f"to claim a {LONG} route, pay 1 class card in its color per space",
    "r" * 99: f"to claim a {WIDE} route, also pay wild cards worth its {LONG[1:]}x",
    "mask": "to claim a second route, also reveal 2 飛行船 cards and pay 1 more per matching card",
    "sum": f"to build a lambda, pay class cards worth 1 plus the number of your {WIDE} in one color",
    "len": f"to build a {WIDE}, pay 1 飛行船 card",
    "int": "to build a building, pay 1 less for each of your routes at its city",
    ODD_CLAUSE: f"when you claim a route at {Q[0]}, score 3",
    "you": f"you cannot build a {WIDE} unless you connect {Q[3]} to {Q[4]} or its city is {Q[5]}",
    "game": "you cannot build a building if there is a lambda at its city",
    "kind": f"you cannot exchange a piece if it is class or {LONG} or the number of routes on the board is 0",
    "1": "when you exchange a piece, lose 1 unless it is 飛行船",
    "l": "when you take a blind card, score 1 if 2 is at most the number of your cards and 1 is 1",
    "import": "a city is import if you have at least 2 routes at it",
    "yield": f"a route is yield if there is an import city at it and there is a rival {WIDE} at it",
    "points": "at the end, for each of your routes, score 1 if it is yield, otherwise score 1 if it is second, "
    "otherwise lose 2 if 1 is 1, otherwise lose 3",
    "route": "at the end, for each of your lambdas, score 2",
    "routes": f"at the end, for each of your lambdas, borrow a rival route at {Q[9]}",
    "print": f"at the end, score (型 for the number of your cities joined to {Q[9]}) times the {WIDE} of {Q[3]}",
    "deep": "at the end, score " + "型 for (1 plus " * 9 + f"the number of your yield routes at {Q[4]}" + ")" * 9,
    "tickets": "at the end, for each of your tickets, score its points if it is completed, otherwise lose its points",
    "end": "everyone takes 1 more turn once you have at most 9 pieces or the number of rounds is at least 30",
    "ties": f"break ties by fewest {WIDE}, then whether you do not have a lambda, then most 飛行船 pieces",
}


@pytest.fixture(scope="module")
def kitchen_sink(tmp_path_factory):
    """Three kinds of piece, two of building, and no name that Python would like."""
    pairs = [(CITIES[at], CITIES[(at + step) % 10]) for step in (1, 2) for at in range(10)]
    routes = [
        {"from": one, "to": other, "kind": KINDS[at % 3], "length": 1 + at % 2, "color": ["true", "红"][at % 2]}
        for at, (one, other) in enumerate(pairs)
    ]
    routes[1] |= {"tags": [WIDE], "numbers": {LONG[1:] + "x": 1}}
    routes[2] |= {"tags": ["second"]}
    deck = [{"face": "train", "colors": "all", "count": 15}, {"face": "wild", "wild": True, "count": 6}]
    files = {
        "game": {
            "format": 1,
            "name": NAME,
            "players": {"min": 2, "max": 3},
            "colors": ["true", "红"],
            "pieces": dict.fromkeys(KINDS, 8),
            "buildings": {"lambda": 2, WIDE: 1},
            "tags": {"route": [WIDE, "second"]},
            "numbers": {"route": [LONG[1:] + "x"], "city": [WIDE]},
            "setup": {"hand": {"class": 2}, "display": {"class": 2}, "pieces": 18, "tickets": {"draw": 2, "keep": 1}},
            "turn": {"picks": 2, "tickets": {"draw": 2, "keep": 1}},
        },
        "decks": {"decks": {"class": deck, "飛行船": [{"face": '"""\\', "colors": "all", "count": 15}]}},
        "map": {"cities": [{"name": city, "numbers": {WIDE: 2}} for city in CITIES], "routes": routes},
        "tickets": {"tickets": [{"from": one, "to": other, "points": 2} for one, other in pairs]},
        "rules": {
            "tables": {"型": {"0": 0, "1+": 5}},
            "rules": RULES,
            "checks": {"if": "a route is short if its length is 1", "short": "check that there is a short route"},
        },
    }
    texts = {name: json.dumps(content, ensure_ascii=False, indent=1) for name, content in files.items()}
    return model_of(write_game(tmp_path_factory.mktemp("sink"), **texts))


@pytest.mark.typing
def test_the_code_passes_ruff_and_strict_mypy(tmp_path, kitchen_sink):
    pytest.importorskip("mypy")
    pytest.importorskip("ruff")
    random = Random(1)
    sentences = [text for text in (recombined(random) for _ in range(900)) if not text.startswith("a ")]
    recombinations = engine_files(compiled(*DEFINITIONS, *sentences, keep=True)[0])
    files = engine_files(kitchen_sink) | {"recombined.py": recombinations["rules.py"]}
    for name, text in files.items():
        (tmp_path / "sink" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "sink" / name).write_text(text, encoding="utf-8")
    for command in (["ruff", "check", "--config", ROOT / "pyproject.toml"], ["mypy", "--strict"]):
        done = subprocess.run(
            [sys.executable, "-m", *command, "sink"], cwd=tmp_path, capture_output=True, encoding="utf-8"
        )
        assert done.returncode == 0, done.stdout + done.stderr


def test_the_engine_keeps_the_names_and_plays(tmp_path, kitchen_sink):
    engine = load_engine(kitchen_sink)
    assert (engine.BOARD.name, [city.name for city in engine.BOARD.cities]) == (NAME, CITIES)
    play_checked(engine, 3, seed=1)
    city = [json.dumps(each, ensure_ascii=False) for each in CITIES]
    scenario = f"""
        you:
          routes: [[{city[0]}, {city[1]}], [{city[9]}, {city[0]}]]
          buildings: {{lambda: [{city[2]}]}}
          hand: {{true train: 1}}
          pieces: {{class: 2, 飛行船: 2, {LONG}: 2}}
        expect:
          sheet: {{{json.dumps(ODD_CLAUSE)}: 6, points: -4, route: 2, print: 10, deep: 5}}
          allowed: [{{build: lambda, at: {city[3]}}}, {{exchange: {{飛行船: 1}}, for: class}}]
          refused:
            - {{build: lambda, at: {city[2]}, by: game}}
            - {{build: {WIDE}, at: {city[3]}, by: you}}
            - {{exchange: {{class: 1}}, for: 飛行船, by: kind}}
    """
    assert run(tmp_path, (kitchen_sink, engine), scenario) == []
