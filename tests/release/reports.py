"""What the commands print for programs, and what a designer's bot sees."""

import json
import shutil

from tests.release.playing import digest
from tests.release.running import BOTS, GAMES, output, run

STARTER, SAILS = GAMES / "designs" / "starter", GAMES / "designs" / "starter-sails"
WITNESS, GREEDY = f"{BOTS}/designer.py:Witness", f"{BOTS}/greedy.py:Greedy"
CHEAT, IDLER, INTERRUPTED = (f"{BOTS}/designer.py:{name}" for name in ("Cheat", "Idler", "Interrupted"))
BY_NAME = ("by_color", "by_kind", "by_length", "routes_at_city")  # their keys are the game's own words


def variant(folder, base=STARTER, settings="", **files):
    """A game in `folder`, with a copy of its base beside it."""
    shutil.copytree(base, folder.parent / base.name, dirs_exist_ok=True)
    folder.mkdir()
    files["game"] = f"format: 1\nname: Variant\nextends: {base.name}\n{settings}\n"
    for name, text in files.items():
        (folder / f"{name}.yaml").write_text(text, encoding="utf-8")
    return folder


def playtest(game, bots, *options, cwd, games=1, status=0):
    """The JSON, and a digest of all that the witnesses were offered."""
    result = run("playtest", game, "--bots", bots, "--games", games, "--jobs", 1, "--json", "-", *options, cwd=cwd)
    assert result.exit_code == status, result.output
    return json.loads(result.stdout), digest([line for line in result.stderr.splitlines() if "witness:" in line])


def witnessed(game, cwd, bots=WITNESS):
    """One game of three, which `playtest` plays without the cost of drawing the board."""
    report, offered = playtest(game, bots, "--players", 3, cwd=cwd)
    return {
        "fingerprint": report["fingerprint"],
        "legal moves": offered,
        "scores": [seat["score"]["value"] for seat in report["seats"]],
        "mean sheet": {each["clause"]: each["points"]["value"] for each in report["clauses"]},
    }


def json_outputs(scratch):
    """An output of each kind, made so that as few of its parts as may be are empty or null."""
    variant(scratch / "misspelt", tickets="add: [{from: Ashford, to: Larkfeld, points: 9}]")
    variant(
        scratch / "richer",
        SAILS,
        rules="rules: {gift: 'at the end, score 500', harbor-cost: 'to build a harbor, pay no cards'}",
    )
    compared, _ = playtest("richer", WITNESS, "--players", 2, "--against", SAILS.name, games=20, cwd=scratch)
    return {
        "lint json": json.loads(output("lint", "misspelt", "--format", "json", cwd=scratch, status=1)),
        "lint sarif": json.loads(output("lint", "misspelt", "--format", "sarif", cwd=scratch, status=1)),
        "stats": json.loads(output("stats", SAILS, "--format", "json")),
        "playtest against": compared,
        "playtest failed": playtest(STARTER.name, CHEAT, cwd=scratch, status=1)[0],
    }


def keys_of(data, path=""):
    """Each path to a value that is not null, with the value's type."""
    if isinstance(data, dict):
        parts = [(f"{path}.{'*' if path.endswith(BY_NAME) else key}", each) for key, each in data.items()]
    elif isinstance(data, list):
        parts = [(f"{path}[]", each) for each in data]
    else:
        kinds = {str: "text", bool: "flag", int: "number", float: "number"}
        return {path} if data is None else {path, f"{path}: {kinds[type(data)]}"}
    return {path}.union(*(keys_of(each, inner) for inner, each in parts))


def leaves(keys):
    """Without the paths that others imply."""
    return sorted(key for key in keys if not any(other.startswith((f"{key}.", f"{key}[", f"{key}:")) for other in keys))


def resumed(saved, scratch, *options):
    """The saved game, once the person has made the first choice a few more times and quit."""
    file = scratch / "resumed.json"
    output("play", "--resume", saved, "--save", file, *options, cwd=scratch, typed="1\n" * 12 + "quit\n")
    return json.loads(file.read_text(encoding="utf-8"))
