"""Edits to a game and to a variant, judged by loading the result."""

import shutil

import pytest

from rulesdsl.compiler.pipeline import compile_game, lint_game
from rulesdsl.tools.authoring.editing.file_edits import ChangedMeanwhile, apply_edits
from rulesdsl.tools.authoring.editing.game_editor import GameEditor
from rulesdsl.tools.authoring.editing.renaming import rename_city
from tests.support.games import CONTENT, model_of, write_game


@pytest.fixture(params=["own files", "variant"])
def folder(request, tmp_path):
    if request.param == "variant":
        return write_game(tmp_path / "game", "world")
    return shutil.copytree(CONTENT / "world", tmp_path / "game")


def loaded(folder):
    game, in_files, in_clauses = compile_game(folder)
    assert [
        each.message for each in in_files + in_clauses if each.severity == "error" and "box-" not in each.message
    ] == []
    return game


def edit(folder, action):
    editor = GameEditor(loaded(folder))
    action(editor, editor.game)
    edits = editor.edits()
    apply_edits(edits)
    return edits


def city(game, name):
    return next(each for each in game.cities if each.name == name)


def lanes(game, *ends):
    return [route for route in game.routes if {game.cities[id].name for id in route.cities} == set(ends)]


def summary(game, rename=lambda name: name):
    def names(item):
        return [rename(game.cities[id].name) for id in item.cities]

    return (
        sorted((rename(each.name), sorted(each.tags), each.layout.lat) for each in game.cities),
        sorted((names(each), each.kind, each.length, each.color, sorted(each.tags)) for each in game.routes),
        sorted((names(each), each.points, each.penalty or 0) for each in game.tickets),
    )


def test_changes_add_up_and_undo_to_the_same_bytes(folder):
    files = {path: path.read_bytes() for path in folder.iterdir()}
    steps = [
        lambda editor, game: editor.change(lanes(game, "Al-Qahira", "Djibouti")[0], {"length": 3}),
        lambda editor, game: editor.change(lanes(game, "Al-Qahira", "Djibouti")[1], {"color": ["red", "green"]}),
        lambda editor, game: editor.change(city(game, "Al-Qahira"), {"lat": 31.5, "shift": None}),
        lambda editor, game: editor.add("cities", {"name": "No", "lat": 1, "lon": 2}),
        lambda editor, game: editor.add("routes", {"from": "No", "to": "Lima", "kind": "ship", "length": 2}),
        lambda editor, game: editor.set_clause("exchange", "when you exchange a piece, lose 2"),
    ]
    history = [edit(folder, step) for step in steps]
    game = loaded(folder)
    assert [(each.length, each.color) for each in lanes(game, "Al-Qahira", "Djibouti")] == [(3, "red"), (3, "green")]
    assert (city(game, "Al-Qahira").layout.lat, city(game, "Al-Qahira").layout.shift) == (31.5, (0, 0))
    assert (len(game.cities), len(game.routes)) == (49, 131)
    assert next(each.text for each in game.clauses if each.name == "exchange").endswith("lose 2")
    for edits in reversed(history):
        apply_edits([each.reversed() for each in edits])
    assert {path: path.read_bytes() for path in folder.iterdir()} == files


def test_a_removed_city_takes_its_routes_and_tickets(folder):
    cities, routes, tickets = summary(loaded(folder))
    edit(folder, lambda editor, game: editor.change(lanes(game, "Al-Qahira", "Djibouti")[0], {"length": 3}))
    edit(folder, lambda editor, game: editor.remove(city(game, "Al-Qahira")))
    assert summary(loaded(folder)) == (
        [each for each in cities if each[0] != "Al-Qahira"],
        [each for each in routes if "Al-Qahira" not in each[0]],
        [each for each in tickets if "Al-Qahira" not in each[0]],
    )


def test_a_city_is_renamed_everywhere(folder):
    (folder / "rules.yaml").write_text('rules:\n  visit: at the end, score 1 if you reach "Bangkok"\n')
    new = 'Krung "Thep": 1'
    wanted = summary(loaded(folder), lambda name: new if name == "Bangkok" else name)
    edit(folder, lambda editor, game: rename_city(editor, city(game, "Bangkok"), new))
    assert summary(model_of(folder)) == wanted
    assert lint_game(folder).diagnostics == []  # a scenario that still named Bangkok would get a warning


def test_a_city_is_renamed_where_a_clause_has_no_quotes(tmp_path):
    rules = "rules:\n  a: Routes to new york or Miami give 1 extra point.\n  b: New York's closed in the first round\n"
    folder = write_game(tmp_path, "usa", rules=rules)
    edit(folder, lambda editor, game: rename_city(editor, city(game, "New York"), "Gotham"))
    texts = {each.name: each.text for each in loaded(folder).sentences}
    assert texts["a"] == 'Routes to "Gotham" or Miami give 1 extra point.'
    assert texts["b"] == '"Gotham"\'s closed in the first round'
    assert lint_game(folder).diagnostics == []


def test_the_encoding_and_line_endings_are_kept(tmp_path):
    folder = write_game(tmp_path, "usa")
    (folder / "rules.yaml").write_bytes("\ufeffrules:\r\n  a: at the end, score 1\r\n".encode("utf-16-le"))
    edit(folder, lambda editor, game: editor.set_clause("b", "at the end, score 2"))
    wanted = "\ufeffrules:\r\n  a: at the end, score 1\r\n  b: at the end, score 2\r\n"
    assert (folder / "rules.yaml").read_bytes() == wanted.encode("utf-16-le")


def test_nothing_is_written_over_someone_elses_save(tmp_path):
    folder = write_game(tmp_path, "usa", rules="remove: [ties]\n")
    editor = GameEditor(loaded(folder))
    editor.add("cities", {"name": "Halifax"})
    editor.set_clause("a", "at the end, score 1")
    (folder / "rules.yaml").write_text("remove: [longest]\n")
    with pytest.raises(ChangedMeanwhile):
        apply_edits(editor.edits())
    assert not (folder / "map.yaml").exists()
