"""Nothing knows a game's nouns: under other names, every scenario of a shipped game still passes."""

import re

import pytest

from rulesdsl.compiler.scenarios.reader import read_scenarios
from rulesdsl.tools.build.engine_loader import load_engine
from rulesdsl.tools.scenarios.runner import run_scenarios
from tests.scenarios.running import failures_in
from tests.support.games import CONTENT, model_of

RENAMINGS = [
    ("world", "rails-and-sails", {"harbor": "airport", "ship": "plane", "train": "truck", "port": "hub"}),
    (
        "world",
        "rails-and-sails",
        {"harbor": "гавань", "ship": "船", "pair": "second", "anchor": "free", "port": "last"},
    ),
    ("europe", "classic", {"station": "group", "tunnel": "over", "ferry": "extra", "train": "round"}),
]


@pytest.mark.parametrize(("board", "base", "names"), RENAMINGS)
def test_a_game_plays_alike_under_other_names(tmp_path, board, base, names):
    words = re.compile(rf"\b({'|'.join(names)})(?=s?\b)")
    for folder in (board, base):
        (tmp_path / folder).mkdir()
        for path in (CONTENT / folder).glob("*.yaml"):
            text = words.sub(lambda match: names[match[0]], path.read_text(encoding="utf-8"))
            (tmp_path / folder / path.name).write_text(text, encoding="utf-8")
    game = model_of(tmp_path / board)
    assert set(game.settings.buildings) <= set(names.values())
    scenarios, mistakes = read_scenarios(tmp_path / board / "scenarios.yaml", game)
    assert (len(scenarios) > 10, mistakes) == (True, [])
    assert failures_in(run_scenarios(game, load_engine(game), scenarios)) == []
