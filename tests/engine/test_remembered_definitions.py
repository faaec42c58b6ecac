"""A definition is worked out once for a position, and never outlives what it read."""

import json
import random
import re
import sys
from collections import Counter

from rulesdsl.compiler.emit.python import engine_files
from rulesdsl.tools.build.engine_loader import load_files
from tests.support.games import engine_of, model_of, write_game

# Each reads another part of the state.
READINGS = {
    "carded": "the number of your cards",
    "gaudy": "the number of face-up red cards",
    "ticketed": "the number of your unfinished tickets",
    "stocked": "the number of your remaining pieces minus 40",
    "housed": "the number of your built stations",
    "moneyed": "the number of your coins",
    "banked": "the number of coins in the bank minus 25",
    "scored": "your score",
    "aged": "the number of rounds",
    "seated": "your seat",
}
CHAIN = {
    "first": "a route is warm if there is a claimed route touching it",
    "second": "a route is mild if there is a warm route touching it",
    "third": "a route is cool if there is a mild route touching it",
    "use": "when you claim a route, for each of your routes, score the number of cool routes touching it",
}


def test_remembered_sets_equal_those_worked_out_afresh(tmp_path):
    rules = {word: f"a route is {word} if its length is more than {it}" for word, it in READINGS.items()}
    rules |= {f"{word}-ban": f"you cannot draw tickets if there are exactly 7 {word} routes" for word in READINGS}
    rules |= {"wages": "when you take a face-up card, gain 1 coin"}
    tokens = "tokens:\n  coin: {bank: 30}\n"
    files = engine_files(model_of(write_game(tmp_path, "europe", tokens=tokens, rules=json.dumps({"rules": rules}))))
    bare, stripped = re.subn(r"^@remembered.*\n", "", files["rules.py"], flags=re.MULTILINE)
    assert stripped == len(READINGS)
    engine, forgetful = load_files(files), load_files(files | {"rules.py": bare})

    game, choose = engine.Game(2, seed=1), random.Random(1).choice
    seen = {word: set() for word in READINGS}
    for _ in range(90):
        game.play(choose(game.legal_moves()))
        for word in READINGS:
            for player in game._state.players:
                expected = getattr(forgetful.rules, f"{word}_routes")(game._state, player)
                assert getattr(engine.rules, f"{word}_routes")(game._state, player) == expected, word
                seen[word].add(expected)
    assert all(len(sets) > 1 for sets in seen.values())


def test_a_for_each_works_each_link_of_a_chain_out_once(tmp_path):
    engine = engine_of(write_game(tmp_path, rules=json.dumps({"rules": CHAIN})))
    game, choose = engine.Game(2, seed=1), random.Random(1).choice
    calls, claims = Counter(), 0
    sys.setprofile(lambda frame, event, _: event == "call" and calls.update([frame.f_code.co_name]))
    try:
        while claims < 8:
            move = choose(game.legal_moves())
            claims += move.action == "pay"
            game.play(move)
    finally:
        sys.setprofile(None)
    assert [calls[f"{word}_routes"] for word in ("warm", "mild", "cool")] == [claims] * 3
