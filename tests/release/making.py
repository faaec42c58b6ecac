"""The steps of make_pins.py."""

import json
import re
import shutil

import yaml

from tests.release import reports, surfaces
from tests.release.playing import board_digests, seeded_game, sheets_of
from tests.release.running import BOTS, GAMES, HERE, RECORDS, Engines, output

BOARDS = ("usa", "europe", "world", "great-lakes")
STARTERS = {"starter": "classic", "starter-sails": "rails-and-sails"}
# The games to build, and how many to play at the smallest table and at the largest.
BUILT = {
    **{f"boards/{board}": 1 for board in BOARDS},
    **{f"designs/{name}": 1 for name in ("baltic", *STARTERS)},
    **{f"designs/{name}": 3 for name in ("payouts", "prices", "settings", "everyday-words")},
    "cookbook/a-third-kind-of-route": 2,
}
UNSETTLED = "help-for-whoever-is-behind"  # whether `your score` counts the move's own points is open to correction


def make_all(checkout, scratch):
    copy_games(checkout, scratch)
    engines = Engines(scratch / "generated")
    world = engines["boards/world"]
    pin("commands", surfaces.commands(), depth=2)
    pin("lint-codes", surfaces.lint_codes())
    interface = {"names": world.__all__, "signatures": surfaces.signatures(world), "types": surfaces.types(world)}
    pin("engine", interface, depth=2)
    pin("games", {name: games_of(engines[name], count) for name, count in BUILT.items()}, depth=3)
    pin("playtests", playtests(scratch))
    outputs = reports.json_outputs(scratch)
    pin("json-keys", {name: reports.leaves(reports.keys_of(data)) for name, data in outputs.items()})
    pin("records", engine_records(engines) | command_records(engines, scratch))


def pin(name, data, depth=1):
    (HERE / "pins" / f"{name}.json").write_text(as_lines(data, depth) + "\n", encoding="utf-8")


def as_lines(data, depth, indent=""):
    """JSON with a line for each key, down to `depth`."""
    if not depth or not isinstance(data, dict):
        return json.dumps(data, ensure_ascii=False)
    lines = [f"{indent} {json.dumps(key)}: {as_lines(each, depth - 1, indent + ' ')}" for key, each in data.items()]
    return "{\n" + ",\n".join(lines) + f"\n{indent}}}"


def copy_games(checkout, scratch):
    shutil.copytree(checkout / "content", GAMES / "boards", dirs_exist_ok=True)
    for name, base in STARTERS.items():
        output("init", scratch / name, "--extends", base)
        shutil.copytree(scratch / name, GAMES / "designs" / name, ignore=lambda *_: [".schemas"], dirs_exist_ok=True)
    cookbook, bots = ((checkout / "docs" / page).read_text(encoding="utf-8") for page in ("cookbook.md", "bots.md"))
    for title, recipe in re.findall(r"^### (.*?)\n.*?```yaml\n(.*?)```", cookbook, re.DOTALL | re.MULTILINE):
        write_recipe(GAMES / "cookbook" / re.sub(r"\W+", "-", title.lower()), recipe)
    (BOTS / "greedy.py").write_text(re.search(r"```python\n(.*?)```", bots, re.DOTALL)[1], encoding="utf-8")


def write_recipe(folder, recipe):
    _, *parts = re.split(r"^# (\w+)\.yaml\n", recipe, flags=re.MULTILINE)
    files = {"game": ""} | dict(zip(parts[::2], parts[1::2], strict=True))
    base = "" if "extends" in (yaml.safe_load(files["game"]) or {}) else "extends: usa\n"
    files["game"] = f"format: 1\nname: My variant\n{base}{files['game']}"
    folder.mkdir(parents=True, exist_ok=True)
    for name, text in files.items():
        (folder / f"{name}.yaml").write_text(text, encoding="utf-8")


def games_of(engine, count):
    board = engine.BOARD
    deals = [
        (players, 10 * turn + players)
        for players in (board.min_players, board.max_players)
        for turn in range(1, count + 1)
    ]
    return {
        "fingerprint": board.fingerprint,
        "board": board_digests(board),
        "games": {f"seed {seed}": seeded_game(engine, players, seed)[1] for players, seed in deals},
    }


def playtests(scratch):
    recipes = [f"cookbook/{each.name}" for each in sorted((GAMES / "cookbook").iterdir())]
    found = {name: reports.witnessed(GAMES / name, scratch) for name in recipes if name not in BUILT}
    del found[f"cookbook/{UNSETTLED}"]["scores"], found[f"cookbook/{UNSETTLED}"]["mean sheet"]
    return found | {"greedy": reports.witnessed(reports.STARTER, scratch, f"{reports.GREEDY},{reports.WITNESS}")}


def keep_record(name, record, game, engines):
    text = json.dumps(record, ensure_ascii=False, separators=(",", ":"))
    (RECORDS / f"{name}.json").write_text(text + "\n", encoding="utf-8")
    replayed = engines[game].Game.replay(record)
    return {name: {"game": game, "over": replayed.over, "scores": replayed.scores(), "sheets": sheets_of(replayed)}}


def engine_records(engines):
    RECORDS.mkdir(exist_ok=True)
    outcomes = {}
    for game in [*(f"boards/{board}" for board in BOARDS), "designs/settings"]:
        played, _ = seeded_game(engines[game], 2, 2**40 + 7)
        outcomes |= keep_record(game.split("/")[1], played.record(), game, engines)
    return outcomes


def command_records(engines, scratch):
    """Written in a copy of this folder's layout, so that each record's `folder` leads to its game from records/."""
    games, here = scratch / "games", scratch / "records"
    shutil.copytree(GAMES, games)
    shutil.copytree(BOTS, scratch / "bots")
    here.mkdir()
    sails = games / "designs" / "starter-sails"
    reports.playtest(sails, reports.CHEAT, cwd=scratch, status=1)
    reports.playtest(sails, reports.IDLER, "--players", 2, cwd=scratch)
    for name, bots in ("saved", "planner,random"), ("saved-with-own-bot", reports.WITNESS.replace(str(HERE), "..")):
        options = ["--players", 3, "--seat", 2, "--seed", 4, "--bots", bots, "--save", f"{name}.json"]
        output("play", sails, *options, cwd=here, typed="a\n" + "1\n" * 14 + "quit\n")
    files = {f"playtest-{each}": f"playtest-records/starter-sails-{each}-1.json" for each in ("failed", "stalled")}
    files |= {name: f"records/{name}.json" for name in ("saved", "saved-with-own-bot")}
    outcomes = {}
    for name, file in files.items():
        text = (scratch / file).read_text(encoding="utf-8").replace(f"{HERE}/", "")
        outcomes |= keep_record(name, json.loads(text), "designs/starter-sails", engines)
    for board in "europe", "world":  # planners finish tours and use their buildings, as a random chooser seldom does
        options = ["--players", 5, "--seed", 3, "--save", f"{board}.json"]
        output("play", games / "boards" / board, *options, cwd=here, typed="a b c\n1\n" * 1000)
        record = json.loads((here / f"{board}.json").read_text(encoding="utf-8"))
        outcomes |= keep_record(f"{board}-with-planners", record, f"boards/{board}", engines)
    return outcomes
