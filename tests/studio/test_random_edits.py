"""Random edits keep every comment, never touch a base, and undo and redo to the same bytes."""

import re
from collections import Counter
from random import Random

import pytest

from rulesdsl.common.errors import CannotRun
from rulesdsl.studio.payload import Payload
from rulesdsl.studio.tabs.registry import OPERATIONS
from rulesdsl.studio.tabs.shell import state_json
from rulesdsl.studio.workspace import Workspace
from tests.studio.boards import MAP, files_of, write_isles
from tests.support.games import write_game

NAMES = ["Fen", "No", "1066", "Washington, D.C.", "L'Aquila", 'The "Pit"', "Ås: øst", "- x", "[東京]", "<b>&", "*a"]
VARIANT_MAP = "# Our changes.\nchange:\n  routes:\n    - {from: Aln, to: Bree, length: 3}  # shorter\n"


def random_edit(rng, game):
    cities, routes, tickets = ([each["key"] for each in game[part]] for part in ("cities", "routes", "tickets"))
    colors = [color["name"] for color in game["colors"]]
    place = {"x": rng.uniform(-900, 900), "y": rng.uniform(-900, 900), "scale": game["map"]["scale"]}
    edits = [("add-city", {"name": rng.choice(NAMES), **place})]
    if len(cities) > 2:
        city, other, third = rng.sample(cities, 3)
        edits += [
            ("move-city", {"thing": city, **place}),
            ("rename-city", {"thing": city, "name": rng.choice(NAMES)}),
            ("change", {"thing": city, "changes": {"label": rng.choice(["left", "above-right", None])}}),
            ("add-route", {"from": city, "to": other, "length": rng.randint(1, 6), "color": rng.choice(colors)}),
            ("add-ticket", {"cities": [city, other, third][: rng.randint(2, 3)]}),
            ("remove", {"thing": rng.choice(cities + routes + tickets)}),
            (
                "declare",
                {"thing": rng.choice(cities + routes), "heading": rng.choice(["tags", "numbers"]), "word": "zed"},
            ),
        ]
    for changes in {"color": rng.sample(colors, rng.randint(1, 3))}, {"length": 2, "bend": rng.choice([None, -0.25])}:
        edits += [("change", {"thing": rng.choice(routes), "changes": changes})] if routes else []
    edits += [("change", {"thing": rng.choice(tickets), "changes": {"points": rng.randint(9, 30)}})] if tickets else []
    return rng.choice(edits)


def comments_in(files):
    return Counter(comment for data in files.values() for comment in re.findall(rb"#[^\r\n]*", data))


@pytest.mark.parametrize(("style", "seed"), [("plain", 1), ("windows", 2), ("variant", 1), ("variant", 2)])
def test_random_edits_keep_every_comment_and_undo_to_the_same_bytes(tmp_path, style, seed):
    folder = base = write_isles(tmp_path / "isles")
    if style == "windows":
        (folder / "map.yaml").write_bytes(("\ufeff" + MAP.replace("\n", "\r\n")).encode())
    if style == "variant":
        folder = write_game(tmp_path / "variant", "isles", map=VARIANT_MAP)
    rng, workspace, base_files = Random(f"{style} {seed}"), Workspace(folder), files_of(base)
    versions = [files_of(folder)]
    while len(versions) <= 12:
        op, fields = random_edit(rng, state_json(workspace)["game"])
        try:
            workspace.perform(OPERATIONS[op], Payload(fields))
        except CannotRun as refusal:
            assert re.search("already|no routes join|twice|repeat", str(refusal)), (op, fields)
            assert files_of(folder) == versions[-1]
        if files_of(folder) != versions[-1]:
            versions.append(files_of(folder))
            assert comments_in(versions[-1]) == comments_in(versions[0]), (op, fields)
            assert not workspace.current().game.damaged & {"cities", "routes"}, (op, fields)
            assert style != "variant" or files_of(base) == base_files
    for version in reversed(versions[:-1]):
        workspace.undo()
        assert files_of(folder) == version
    for version in versions[1:4]:
        workspace.redo()
        assert files_of(folder) == version
