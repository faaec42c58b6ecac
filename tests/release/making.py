"""The steps of make_pins.py."""

import json
import shutil

from tests.release import surfaces
from tests.release.playing import board_digests, seeded_game
from tests.release.running import GAMES, HERE, RECORDS, Engines

BOARDS = ("usa", "europe", "world", "great-lakes")


def make_all(checkout, scratch):
    copy_boards(checkout)
    engines = Engines(scratch / "generated")
    world = engines["boards/world"]
    pin("commands", surfaces.commands(), depth=2)
    pin("lint-codes", surfaces.lint_codes())
    interface = {"names": world.__all__, "signatures": surfaces.signatures(world), "types": surfaces.types(world)}
    pin("engine", interface, depth=2)
    pin("games", {f"boards/{board}": games_of(engines[f"boards/{board}"]) for board in BOARDS}, depth=3)
    make_records(engines)


def pin(name, data, depth=1):
    (HERE / "pins" / f"{name}.json").write_text(as_lines(data, depth) + "\n", encoding="utf-8")


def as_lines(data, depth, indent=""):
    """JSON with a line for each key, down to `depth`."""
    if not depth or not isinstance(data, dict):
        return json.dumps(data, ensure_ascii=False)
    lines = [f"{indent} {json.dumps(key)}: {as_lines(each, depth - 1, indent + ' ')}" for key, each in data.items()]
    return "{\n" + ",\n".join(lines) + f"\n{indent}}}"


def copy_boards(checkout):
    shutil.copytree(checkout / "content", GAMES / "boards", dirs_exist_ok=True)


def games_of(engine):
    board = engine.BOARD
    tables = dict.fromkeys([board.min_players, board.max_players])
    return {
        "fingerprint": board.fingerprint,
        "board": board_digests(board),
        "games": {f"{players} players": seeded_game(engine, players, 10 + players)[1] for players in tables},
    }


def make_records(engines):
    RECORDS.mkdir(exist_ok=True)
    outcomes = {}
    for board in BOARDS:
        game, _ = seeded_game(engines[f"boards/{board}"], 2, 2**40 + 7)
        text = json.dumps(game.record(), ensure_ascii=False, separators=(",", ":"))
        (RECORDS / f"{board}.json").write_text(text + "\n", encoding="utf-8")
        outcomes[board] = {"game": f"boards/{board}", "over": game.over, "scores": game.scores()}
    pin("records", outcomes)
