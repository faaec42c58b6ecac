"""Edits to a board and to variants of it, judged by loading the result: just that entry changes."""

import shutil

from rulesdsl.compiler.pipeline import read_game
from rulesdsl.tools.authoring.editing.file_edits import apply_edits
from rulesdsl.tools.authoring.editing.game_editor import GameEditor
from tests.clauses.compiling import errors
from tests.support.games import CONTENT, write_game

EDITS_A_CASE = 8
_BOARDS = ("london", "new-york", "great-lakes", "switzerland", "usa-1910", "old-west")
_NAMES = ("No", "1066", "東京", 'The "Docks"', "St. Ives, D.C.", "a: b #c")


def _facts(game, item):
    """As plain data. `cities` is a city's own name, or the names that a route or ticket joins."""
    if hasattr(item, "dead_end"):
        return {"cities": [item.name], "tags": sorted(item.tags), "dead-end": item.dead_end}
    facts = {"cities": [game.cities[id].name for id in item.cities], "tags": sorted(item.tags)}
    return facts | {key: getattr(item, key) for key in ("kind", "length", "color", "points") if hasattr(item, key)}


def _random_edit(editor, dice, near):
    """Makes it, and returns the facts that should result. Edits keep `near` a few cities, so that they meet."""
    game = editor.game
    items = [*game.cities, *game.routes, *game.tickets]
    facts = [_facts(game, item) for item in items]
    places = [at for at, each in enumerate(facts) if near.intersection(each["cities"])]
    item, old = items[at := dice.choice(places or range(len(items)))], facts[at]
    entry = [each for other, each in zip(items, facts, strict=True) if other.origin.span == item.origin.span]
    how = dice.choice(["change", "change", "remove", "add"])
    if how == "remove":
        editor.remove(item)
        gone = [each for each in facts if old["cities"][0] in each["cities"]] if "dead-end" in old else entry
        return [each for each in facts if not any(each is other for other in gone)]
    if "dead-end" in old:
        if names := sorted(set(_NAMES) - {city.name for city in game.cities}):
            near.add(name := dice.choice(names))
            editor.add("cities", {"name": name})
            facts.append({"cities": [name], "tags": [], "dead-end": False})
    elif how == "add" and len(old["cities"]) == 2:
        fields = {key: value for key, value in old.items() if key not in ("cities", "tags")}
        fields |= {"length": dice.randint(1, 4)} if "length" in old else {"points": dice.randint(1, 9)}
        start = dice.choice(old["cities"])
        taken = {name for each in facts if start in each["cities"] for name in each["cities"]}
        ends = dice.sample([start, dice.choice([city.name for city in game.cities if city.name not in taken])], 2)
        editor.add("routes" if "length" in old else "tickets", {"from": ends[0], "to": ends[1], **fields})
        facts.append({"cities": ends, "tags": [], **fields})
    elif len(old["cities"]) == 2:
        changes = {"length": dice.randint(1, 4)} if "length" in old else {"points": dice.randint(1, 9)}
        editor.change(item, changes)
        for each in entry:
            each.update(changes)
    return facts


def _in_order(facts):
    return sorted(str(sorted(each.items())) for each in facts)


def try_edits(scratch, dice):
    board = dice.choice(_BOARDS)
    folder = (
        write_game(scratch / "0", board) if dice.random() < 0.7 else shutil.copytree(CONTENT / board, scratch / "0")
    )
    game = read_game(folder).game
    near = {game.cities[id].name for id in dice.choice(game.routes).cities}
    for step in range(1, EDITS_A_CASE + 1):
        if dice.random() < 0.15:
            game = read_game(write_game(scratch / str(step), f"../{game.folder.name}")).game
        editor = GameEditor(game)
        wanted = _random_edit(editor, dice, near)
        apply_edits(edits := editor.edits())
        game, found = read_game(game.folder)
        story = "".join(edit.diff() for edit in edits)
        assert not errors(found), ([each.message for each in found], story)
        got = [_facts(game, item) for item in (*game.cities, *game.routes, *game.tickets)]
        assert _in_order(got) == _in_order(wanted), (set(_in_order(got)) ^ set(_in_order(wanted)), story)
        yield "edits made"
