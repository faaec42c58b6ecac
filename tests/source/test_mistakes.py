"""Each mistake is reported once, at its place, and hides no other."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rulesdsl.compiler.loader import load_game
from tests.source.helpers import GAME, clean, lanes, marked, mistakes
from tests.support.games import CONTENT, write_game

ROUTE = "add: [{from: Boston, to: Miami, %s}]"
TOUR = "add: [{cities: %s, points: 3, reduced: 2, penalty: 1}]"
DECK = "decks: {train: [{face: train, colors: all, count: 9}, %s]}"
WORLD = {path.stem: path.read_text(encoding="utf-8") for path in sorted((CONTENT / "world").glob("[mt]*.yaml"))}


@pytest.mark.parametrize(
    ("file", "text", "code", "where", "said"),
    [
        *[("map", ROUTE % f"length: {bad}", "bad-value", bad, "1 to 50") for bad in ("0", "-1", "2.5", "true", ".nan")],
        ("map", ROUTE % "lenght: 2", "unknown-key", "lenght", '"length"'),
        ("map", ROUTE % "how-long: 2", "unknown-key", "how-long", '"length"'),
        ("map", ROUTE % "length: 2, toll: 2", "unknown-key", "toll", "numbers: {toll: 2}"),
        ("map", ROUTE % "length: 2, Length: 3", "repeated-key", "Length", "line 1"),
        ("map", ROUTE % "length: 2, color: [red, bleu]", "unknown-color", "bleu", '"blue"'),
        ("map", ROUTE % "length: 2, kind: trian", "unknown-kind", "trian", '"train"'),
        ("map", ROUTE % "length: 2, tags: [ice]", "unknown-tag", "ice", "tags: {route:"),
        ("map", ROUTE % "length: 2, numbers: {toll: 1}", "unknown-number", "toll", "numbers: {route:"),
        ("map", "add: [{from: Miami, to: Miami, length: 1}]", "route-to-itself", "Miami", "itself"),
        ("map", "add: [{from: Miami, to: Atlanta, length: 1}]", "repeated-route", None, "in reverse"),
        ("map", "add: [{from: Miami, to: Atlanta, length: 1, parallel: true}]", "repeated-route", None, "change:"),
        ("map", "add: [{name: newyork}]", "repeated-city", "newyork", '"New York"'),
        ("map", "add: [{name: Ｂoston}]", "repeated-city", "Ｂoston", '"Boston"'),
        ("map", 'add: [{name: "A\\tB"}]', "bad-value", None, "control"),
        ("map", "add: [{name: A, lat: 1}]", "missing-key", None, '"lon"'),
        ("map", "add: [{name: A, x: 1, y: 2}]", "bad-value", "x", "lat and lon"),
        ("map", "routes: [{from: Boston, to: Miami, length: 1}]", "missing-key", "routes", "add:"),
        ("map", "remove: [[Boston, Montrael]]", "nothing-to-edit", None, '"Montreal"'),
        ("map", "remove: [{from: Atlanta, to: Miami, color: red}]", "nothing-to-edit", None, "fits"),
        ("map", "tickets: []", "unknown-key", "tickets", "tickets.yaml"),
        ("tickets", "add: [{from: MIAMI, to: Boston, points: 1}]", "unknown-city", "MIAMI", '"Miami"'),
        ("tickets", "add: [{from: Miami, to: Miami, points: 1}]", "ticket-to-itself", "Miami", "itself"),
        ("tickets", TOUR % "[Miami, Boston]", "bad-tour", "[Miami, Boston]", "at least 3"),
        ("tickets", TOUR % "[Miami, Boston, Miami]", "bad-tour", "Miami", "twice"),
        ("decks", DECK % "{face: Train, colors: all, count: 1}", "repeated-card", "Train", "line 1"),
        ("decks", DECK % "{face: joker, wild: true, colors: red, count: 1}", "bad-wild", "red", "no colors"),
        ("decks", DECK % "{face: wild, count: 1}", "bad-wild", "wild", "wild: true"),
        ("decks", "remove: [trian]", "nothing-to-edit", "trian", '"train"'),
        ("rules", "rules:\n  a: x\n  a: y", "repeated-key", "a", "line 2"),
        ("rules", "rules: {a: x}\nchecks: {A: y}", "repeated-clause", "A", '"a"'),
        ("rules", "remove: [longst]", "nothing-to-edit", "longst", '"longest"'),
        ("rules", "tables: {t: {1+: 1, 2: 2}}", "bad-table", "1+", "covers 2"),
        ("rules", "tables: {t: {1: 1, 01: 2}}", "repeated-key", "01", "already"),
        ("rules", "tables: {t: {1: 1, 007: x}}", "bad-value", "x", "whole number"),
        ("rules", "tables: {t: {1-3: 1, 4: 2}}", "bad-name", "1-3", "whole number"),
        ("game", "name: A\nextends: usa", "missing-key", None, '"format"'),
        ("game", "format: 2\nnovelty: 1", "later-format", "2", "upgrade"),
        ("game", "format: 1\nname: A\nextend: usa", "unknown-key", "extend", '"extends"'),
        ("game", GAME + "setup: {hand: {trains: 1}}", "unknown-deck", "trains", '"train"'),
        ("game", GAME + "setup: {tickets: {also: {long: 1}}}", "unknown-tag", "long", "ticket"),
        ("game", GAME + "players: {min: 6}", "bad-value", "6", "more than the most"),
        ("game", GAME + "colors: red, green", "unquoted-comma", "red, green", "[red, green]"),
        ("game", GAME + "tags: {city: [big town]}", "bad-name", "big town", "big-town"),
    ],
)
def test_one_mistake_gives_one_message(tmp_path, file, text, code, where, said):
    _, found = load_game(write_game(tmp_path, **{file: text}))
    assert [each.code for each in found] == [code]
    assert where in (None, marked(found[0]))
    assert said in found[0].message + found[0].help


def test_parallel_lanes_are_beside_each_other(tmp_path):
    first, second = (
        "{from: Boston, to: Miami, length: 6, parallel: true}",
        "{from: Miami, to: Boston, length: 5, parallel: true}",
    )
    game = clean(tmp_path, map=f"add: [{first}, {second}]")
    assert [route.beside for route in lanes(game, "Boston", "Miami")] == [(101,), (100,)]


def test_one_run_reports_mistakes_of_every_stage(tmp_path):
    board = """\
        author: me
        add:
          cities:
            - {name: Albany, lat: north, lon: 1}
            - {name: Troy
          routes:
            - {from: Albany, to: Troy, length: 1}
            - {from: Albany, to: Zzyzx, length: 0, color: lile}
            - {from: Albany, to: Boston, length: 2}
        """
    found = mistakes(tmp_path, settings="designer: me\nturn: {picks: 0}", map=board, rules="")
    assert found == [
        *[("bad-value", text) for text in ("0", "0", "north")],
        ("empty-file", ""),
        ("unknown-city", "Zzyzx"),
        ("unknown-color", "lile"),
        ("unknown-key", "author"),
        ("unknown-key", "designer"),
        ("yaml-syntax", "{"),
    ]
    game, _ = load_game(tmp_path / "game")
    assert [route.id for route in lanes(game, "Albany", "Boston")] == [100]
    assert game.damaged == {"settings", "cities", "routes", "clauses", "tables"}


def test_a_slip_in_a_declaration_is_one_mistake_but_slips_in_uses_are_each_one(tmp_path):
    declared = WORLD | {"map": WORLD["map"].replace("name: Marseille", "name: Marsielle")}
    _, (only,) = load_game(write_game(tmp_path / "a", "rails-and-sails", **declared))
    assert "where it is declared" in only.help
    used = {name: text.replace("to: Marseille", "to: Marsielle", 1) for name, text in WORLD.items()}
    assert mistakes(tmp_path, base="rails-and-sails", **used) == [("unknown-city", "Marsielle")] * 2


def test_a_game_with_no_base_must_set_what_it_needs(tmp_path):
    board = "cities: [{name: A}, {name: B}]\nroutes: [{from: A, to: B, length: 1, color: red}]"
    _, (only,) = load_game(write_game(tmp_path, game="format: 1\nname: A", map=board))
    assert "colors" in only.message
    assert "extends: classic" in only.help


def test_an_edit_with_no_map_to_edit(tmp_path):
    assert mistakes(tmp_path, base="classic", map=ROUTE % "length: 1") == [("missing-key", "")]


SMALL = {
    "game": "format: 1\nname: A\nextends: classic\ntags: {city: [port]}\nnumbers: {route: [toll]}\nallow: [x]\n"
    "colors: [red, blue]\npieces: {train: 9}\nsetup:\n  hand: {train: 1}\n  tickets: {draw: 1, keep: 1}\n",
    "decks": "decks:\n  train:\n    - {face: train, colors: all, count: 9}\n    - {face: wild, wild: true, count: 1}\n",
    "map": "cities:\n  - {name: &a A, x: 1, y: 2, shift: [1, 1], tags: [port]}\n  - name: B\n  - {name: 'C'}\nroutes:\n"
    "  - &r {from: *a, to: B, length: 1, color: [red, blue], numbers: {toll: 1}}\n  - {<<: *r, to: C}  # allow: x\n",
    "tickets": "add:\n  - {from: A, to: B, points: 1}\n  - {cities: [A, B, C], points: 3, reduced: 2, penalty: 1}\n",
    "rules": 'tables:\n  t: {1: 1, 2+: 2}\nrules:\n  a: >\n    one\n    two\n  b: "x\\ty"\nremove: [ties]\n',
}
EDITS = {
    "map": "remove: [C, [A, B], {from: A, to: C, color: red}]\nchange:\n  cities: [{name: A, lat: 1, lon: 2}]\n"
    "  routes: [{from: A, to: C, numbers: {toll: 2}}]\nadd: [{name: D}]\n",
    "tickets": "remove: {tours: [[A, B, C]]}\nchange: [{from: A, to: B, points: 2}]\n",
}
SCRAPS = [
    *"{}[]:,-#&*!|>'\"\\\n\t ~?0é\u2028",
    "",
    ": ",
    "- ",
    "\n  ",
    "<<: ",
    "*a",
    "*r",
    "[]",
    "{}",
    "---\n",
    "1e400",
]
CUTS = st.lists(st.tuples(st.integers(0, 400), st.integers(0, 12), st.sampled_from(SCRAPS)), min_size=1, max_size=3)


@settings(derandomize=True, max_examples=300, deadline=None, database=None)
@given(st.sampled_from([*((0, name) for name in SMALL), *((1, name) for name in EDITS)]), CUTS)
def test_damaged_files_give_diagnostics_and_a_sound_model(tmp_path_factory, target, cuts):
    layers = [dict(SMALL), dict(EDITS)]
    text = layers[target[0]][target[1]]
    for at, length, scrap in cuts:
        at %= len(text) + 1
        text = text[:at] + scrap + text[at + length :]
    layers[target[0]][target[1]] = text
    root = tmp_path_factory.getbasetemp() / "damaged"
    for folder in (write_game(root / "base", **layers[0]), write_game(root / "variant", "base", **layers[1])):
        game, found = load_game(folder)
        for each in found:
            assert 0 <= each.span.start <= each.span.end <= len(each.span.source.text)
            assert "\n" not in each.message
        if game is None or game.damaged:
            assert any(each.severity == "error" for each in found)
        for route in game.routes if game else ():
            assert max(route.cities) < len(game.cities)
            assert route.kind in game.settings.pieces
            assert route.color in (*game.settings.colors, "gray")
        for ticket in game.tickets if game else ():
            assert len(set(ticket.cities)) == len(ticket.cities) >= 2 + ticket.tour
            assert isinstance(ticket.points, int)
