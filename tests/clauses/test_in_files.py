"""What needs real files: declared names, inheritance, and errors that point away from the clause."""

import pytest

from rulesdsl.compiler.language import compile_clauses
from rulesdsl.compiler.loader import load_game
from rulesdsl.compiler.pipeline import lint_game
from tests.clauses.compiling import compiled, marked
from tests.support.games import write_game


def lint(folder, base="usa", settings="", **files):
    game, found = load_game(write_game(folder, base, settings, **files))
    game, in_clauses = compile_clauses(game)
    return game, [(each.code, marked(each)) for each in [*found, *in_clauses]], in_clauses


def adding(route):
    return f"add:\n  routes:\n    - {{from: Miami, to: Seattle, color: [red, blue], {route}}}\n"


def test_any_word_that_is_not_reserved_can_be_declared(tmp_path):
    words = "second group double round game last end path score pay less more most one left total check big ice 氷 हिंदी"
    tags = ", ".join(words.split())
    game, found, _ = lint(tmp_path, settings=f"tags: {{route: [{tags}], city: [{tags}]}}", map=adding("length: 2"))
    assert found == []  # the inherited clauses still compile
    usual = (
        "the game ends after 20 rounds",
        "at the end, score 5 if you are second in the largest group of your cities",
        "to claim a route, pay one less",
        "everyone takes 1 more turn once you have 2 or fewer trains left",
        "check that the total length of routes is more than 1",
    )
    assert [each.meaning for each in compiled(*usual, game=game)[0].clauses] == [
        each.meaning for each in compiled(*usual, game="usa")[0].clauses
    ]
    for word in words.split():
        result, errors = compiled(f"when you claim a {word} route, score 1 if there is a {word} city at it", game=game)
        assert errors == []
        assert result.clauses[0].uses == {("tag", "route", word), ("tag", "city", word)}


def test_declared_nouns_have_plurals(tmp_path):
    game, _, _ = lint(tmp_path, settings="pieces: {ferry: 3, bus: 3, planes: 3}\nbuildings: {wharf: 1}")
    for written, kind in {"ferries": "ferry", "buses": "bus", "plane": "planes", "wharves": "wharf"}.items():
        result, errors = compiled(f"score the number of your {written}", game=game)
        assert (errors, [use.name for use in result.clauses[0].uses]) == ([], [kind])


@pytest.mark.parametrize(
    ("settings", "code", "word"),
    [
        ("tags: {route: [each]}", "reserved-word", "each"),
        ("tags: {ticket: [completed]}", "reserved-word", "completed"),
        ("numbers: {route: [length]}", "reserved-word", "length"),
        ("buildings: {city: 3}", "reserved-word", "city"),
        ("tags: {route: [red]}", "name-clash", "red"),
        ("buildings: {train: 3}", "name-clash", "train"),
    ],
)
def test_a_bad_declaration_is_one_error_at_the_declaration(tmp_path, settings, code, word):
    _, found, errors = lint(tmp_path, settings=settings, rules=f"rules:\n  use: when you claim a {word} route, score 1")
    assert found == [(code, word)]
    assert errors[0].span.source.path == tmp_path / "game.yaml"


def test_an_error_in_a_folded_clause_has_its_exact_place(tmp_path):
    _, _, (error,) = lint(tmp_path, rules="rules:\n  bonus: when you claim a route,\n    score 1 if it is lile\n")
    assert error.span.source.position(error.span.start) == (3, 22)


def test_a_table_gap_points_at_the_length_once_for_both_lanes(tmp_path):
    _, found, (error,) = lint(tmp_path, map=adding("length: 8"))
    assert found == [("table-gap", "8")]
    assert error.message == (
        'the table "route-points" has no row for 8, the length of the route from "Miami" to "Seattle"'
    )


def test_a_table_gap_is_found_beside_another_broken_route(tmp_path):
    _, found, _ = lint(tmp_path, map=adding("length: 8") + "    - {from: Miami, to: Nowhere, length: 1}\n")
    assert [code for code, _ in found] == ["unknown-city", "table-gap"]


def test_a_missing_number_points_at_the_entry_that_lacks_it(tmp_path):
    added = "add:\n  routes:\n    - {from: Cadiz, to: Roma, length: 2, color: gray, tags: [ferry]}\n"
    _, found, _ = lint(tmp_path, "europe", map=added)
    assert found == [("missing-number", "{from: Cadiz, to: Roma, length: 2, color: gray, tags: [ferry]}")]


def test_a_failed_for_each_points_at_the_item(tmp_path):
    added = "add:\n  routes:\n    - {from: Lima, to: Tokyo, kind: ship, length: 2, color: gray, tags: [pair]}\n"
    game, _, (error,) = lint(tmp_path, "world", map=added)
    assert marked(error).startswith("{from: Lima, to: Tokyo")
    assert error.message.endswith('fails the check "pairs-on-land": it isn\'t "train"')
    assert not game.damaged  # the rules are whole, so lint can go on


def test_a_rule_under_checks_is_refused_and_a_check_under_rules_is_held(tmp_path):
    rules = "rules:\n  wilds: check that there are 3 wilds\nchecks:\n  toll: when you claim a route, lose 1\n"
    assert sorted(code for code, _ in lint(tmp_path, rules=rules)[1]) == ["failed-check", "rule-under-checks"]


def test_an_inherited_price_for_what_the_game_lacks_needs_no_cards(tmp_path):
    decks = "decks:\n  ship:\n    - {face: ship, colors: all, count: 10}\n"
    _, found, errors = lint(tmp_path, "world", decks=decks)
    assert ("no-such-card", "anchor ship cards") in found
    assert "`remove:`" in errors[0].help
    game, found, _ = lint(tmp_path, "world", "buildings: {harbor: 0}", decks=decks)
    assert (found, game.damaged) == ([], frozenset())


def test_a_gap_in_an_inherited_table_is_given_the_table_to_write(tmp_path):
    folder = write_game(tmp_path / "x", "usa", map="add: {routes: [{from: Boston, to: Miami, length: 8}]}")
    (gap,) = lint_game(folder).diagnostics
    assert "`route-points: {1: 1, 2: 2, 3: 4, 4: 7, 5: 10, 6: 15, 8: ?}`" in gap.help
