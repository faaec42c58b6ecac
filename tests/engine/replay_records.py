"""Run with no site packages: replays a recorded game on a built engine, and prints how it ended."""

import importlib
import json
import sys

folder, package, recorded = sys.argv[1:]
sys.path.insert(0, folder)
engine = importlib.import_module(package)
with open(recorded, encoding="utf-8") as file:
    record = json.load(file)["record"]
game = engine.Game.replay(record)
twin = game.copy()
assert twin.over and twin.record() == record and twin.view(0).score_if() == game.scores()[0]
try:
    engine.Game(2, 1).play("claim everything")
except engine.IllegalMove:
    print(json.dumps({"scores": twin.scores(), "winners": twin.winners(), "compiled": engine._compiled.IN_USE}))
