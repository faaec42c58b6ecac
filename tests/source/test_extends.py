from pathlib import Path

import pytest

from rulesdsl.common.errors import CannotRun
from rulesdsl.compiler.loader import load_game
from rulesdsl.compiler.loader.files import find_games
from tests.source.helpers import clean, lanes, mistakes
from tests.support.games import write_game


def names(game):
    return {sentence.name for sentence in game.sentences}


def test_settings_merge_at_every_depth(tmp_path):
    changes = "players: {max: 4}\nsetup: {hand: {Ship: 1}, tickets: {keep: 2}}\ntags: {city: [capital, port]}"
    settings = clean(tmp_path, base="world", settings=changes).settings
    assert (settings.min_players, settings.max_players) == (2, 4)
    assert settings.hand == {"train": 3, "ship": 1}
    assert settings.first_tickets[:2] == (5, 2)
    assert (settings.tags["city"], settings.tags["route"]) == (("port", "capital"), ("pair",))


def test_a_deal_can_be_turned_off(tmp_path):
    assert clean(tmp_path, settings="turn: {tickets: {draw: 0}}").settings.later_tickets[:2] == (0, 0)


def test_all_colors_follows_the_variant_and_the_box_totals_go(tmp_path):
    game = clean(tmp_path, base="classic", settings="colors: [teal, red]")
    assert [card.name for card in game.cards] == ["teal train", "red train", "wild"]
    assert "box-cards" not in names(game)
    assert "box-cards" in names(clean(tmp_path, base="classic", settings="players: {max: 3}"))


def test_a_new_deck_adds_and_its_twin_cards_are_told_apart(tmp_path):
    game = clean(tmp_path, decks="decks: {air: [{face: Wild, wild: yes, count: 2}, {face: fuel, count: 3}]}")
    assert game.decks == ("train", "air")
    assert [(card.name, card.color) for card in game.cards[-3:]] == [
        ("wild", None),
        ("wild (air)", None),
        ("fuel", None),
    ]
    assert "box-wilds" not in names(game)


def test_a_kind_a_building_and_a_deck_can_be_dropped(tmp_path):
    game = clean(tmp_path, base="rails-and-sails", settings="remove: [ship, harbor]", decks="remove: [ship]")
    assert (game.settings.pieces, game.settings.buildings, game.decks) == ({"train": 25}, {}, ("train",))
    assert (game.settings.hand, game.settings.display) == ({"train": 3}, {"train": 3})


def test_inherited_routes_keep_their_kind_when_another_is_added(tmp_path):
    added = "add: [{from: Boston, to: New York, length: 5%s}]"
    game = clean(tmp_path, settings="pieces: {airship: 5}", map=added % ", kind: airship")
    assert [route.kind for route in lanes(game, "Boston", "New York")] == ["train", "train", "airship"]
    assert [code for code, _ in mistakes(tmp_path, settings="pieces: {airship: 5}", map=added % "")] == ["missing-key"]


def test_clauses_and_tables_are_replaced_and_removed_by_name(tmp_path):
    rules = "tables: {route-points: {2+: 7, 1: 3}}\nrules: {Exchange: new}\nremove: [harbor-points, box-wilds]"
    game = clean(tmp_path, base="world", rules=rules)
    assert game.tables["route-points"][1:3] == ({1: 3, 2: 7}, True)
    assert [each.text for each in game.sentences if each.name.lower() == "exchange"] == ["new"]
    assert not names(game) & {"harbor-points", "box-wilds"}
    assert "harbor-points" in game.tables  # the clause of that name went, not its table


def test_a_check_never_takes_the_place_of_an_inherited_rule(tmp_path):
    game = clean(tmp_path, rules="checks: {tickets: check that 1 is 1}")
    assert [each.under_checks for each in game.sentences if each.name == "tickets"] == [False, True]


def test_an_edit_drops_only_the_checks_of_its_own_file(tmp_path):
    game = clean(tmp_path, map="remove: [[Boston, Montreal]]", rules="remove: [red-spaces]")
    assert names(game) >= {"box-tickets", "box-cards"}
    assert "box-spaces" not in names(game)


@pytest.mark.parametrize(
    ("edit", "expected"),
    [
        ("remove: {routes: [{from: New Orleans, to: Atlanta}]}", []),
        ("remove: [[Atlanta, New Orleans]]", []),
        ("remove: [{from: Atlanta, to: New Orleans, color: Orange}]", [(4, "yellow")]),
        ("remove: [{from: Atlanta, to: New Orleans, kind: train, length: 4, color: [orange, yellow]}]", []),
        ("change: {routes: [{from: New Orleans, to: Atlanta, length: 3}]}", [(3, "orange"), (3, "yellow")]),
        ("change: [{from: Atlanta, to: New Orleans, color: red}]", [(4, "red")]),
        ("add: [{from: Atlanta, to: New Orleans, length: 2}]\nremove: [[Atlanta, New Orleans]]", [(2, "gray")]),
    ],
)
def test_editing_a_route(tmp_path, edit, expected):
    game = clean(tmp_path, map=edit)
    assert [(route.length, route.color) for route in lanes(game, "Atlanta", "New Orleans")] == expected
    assert len(game.routes) == 98 + len(expected)


def test_a_change_is_placed_where_it_was_written(tmp_path):
    game = clean(tmp_path, base="europe", map="change: [{from: London, to: Amsterdam, length: 3}]")
    (route,) = lanes(game, "Amsterdam", "London")
    assert (route.tags, route.numbers) == ({"ferry"}, {"locomotives": 2})
    assert game.owns(route.origin.of("length"))
    assert not game.owns(route.origin.of("color"))


def test_a_change_picks_one_of_several_routes_or_is_refused(tmp_path):
    write_game(
        tmp_path / "base", settings="pieces: {ship: 9}", map="add: [{from: Atlanta, to: Miami, kind: ship, length: 2}]"
    )
    game = clean(tmp_path, base="base", map="change: [{from: Atlanta, to: Miami, kind: train, length: 1}]")
    assert [(route.kind, route.length) for route in lanes(game, "Atlanta", "Miami")] == [("train", 1), ("ship", 2)]
    unclear = "{from: Atlanta, to: Miami, length: 1}"
    assert mistakes(tmp_path, base="base", map=f"change: [{unclear}]") == [("unclear-edit", unclear)]


def test_a_removed_city_takes_its_routes_and_the_help_removes_its_tickets(tmp_path):
    _, (only,) = load_game(write_game(tmp_path / "game", map="remove: {cities: [Miami]}"))
    assert (only.code, only.span.source.path) == ("unknown-city", tmp_path / "game/map.yaml")
    game = clean(tmp_path, tickets=only.help.partition("write ")[2])
    assert (len(game.cities), len(game.routes), len(game.tickets)) == (35, 97, 27)
    assert len(lanes(game, "Seattle", "Vancouver")) == 2


def test_editing_tickets_and_tours(tmp_path):
    edits = """\
        remove: [[Tokyo, Bangkok], [Casablanca, Al-Qahira, Tehran]]
        change:
          tours: [{cities: [Lagos, Luanda, Dar Es Salaam, Djibouti], penalty: 1}]
        add: [{from: Lima, to: Tokyo, points: 99}]
        """
    tickets = clean(tmp_path, base="world", tickets=edits).tickets
    assert (len(tickets), sum(ticket.tour for ticket in tickets)) == (64, 7)
    assert [(ticket.points, ticket.reduced) for ticket in tickets if ticket.penalty == 1] == [(9, 6)]
    assert [ticket.tour for ticket in tickets if ticket.points == 99] == [False]


def test_a_new_map_under_inherited_tickets_is_one_mistake(tmp_path):
    board = "cities: [{name: A}, {name: B}]\nroutes: [{from: A, to: B, length: 1}]"
    assert mistakes(tmp_path, map=board) == [("unknown-city", "cities")]


def test_a_base_is_a_sibling_before_it_is_bundled_but_never_the_game_itself(tmp_path):
    write_game(tmp_path / "usa", "usa", "pieces: {train: 30}")
    assert load_game(tmp_path / "usa")[0].settings.pieces == {"train": 30}
    assert clean(tmp_path, base="usa").settings.pieces == {"train": 30}
    assert clean(tmp_path / "deeper", base="../../usa").settings.pieces == {"train": 30}
    assert clean(tmp_path / "deeper", base="usa").settings.pieces == {"train": 45}


def test_a_cycle_is_named(tmp_path):
    write_game(tmp_path / "b", "a")
    game, (only,) = load_game(write_game(tmp_path / "a", "b"))
    assert (game, only.code) == (None, "extends-cycle")
    assert "a → b → a" in only.message


def test_with_an_unknown_base_only_independent_mistakes_are_reported(tmp_path):
    board = "cities: [{name: Lima, tags: [port]}]\nroutes: [{from: Lima, to: Lina, length: 1, color: red}]"
    found = mistakes(tmp_path, base="wolrd", map=board, rules="remove: [tours]", tickets="remove: [[A, B]]")
    assert found == [("unknown-base", "wolrd"), ("unknown-city", "Lina")]


def test_finding_games(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(CannotRun, match="content"):
        find_games([])
    for name in ("content/b", "content/a", "content/more/c", "content/.old/d"):
        write_game(tmp_path / name)
    assert find_games([]) == [Path("content/a"), Path("content/b"), Path("content/more/c")]
    assert find_games([Path("content/a/game.yaml"), tmp_path / "content/a"]) == [Path("content/a")]
    (tmp_path / "empty").mkdir()
    for path in ("empty", "absent"):
        with pytest.raises(CannotRun, match=path):
            find_games([Path(path)])


def test_a_board_without_its_game_file_is_reported(tmp_path):
    (write_game(tmp_path / "mine", map="remove: [A]") / "game.yaml").unlink()
    (folder,) = find_games([tmp_path])
    game, (only,) = load_game(folder)
    assert game is None
    assert "no game.yaml" in only.message
