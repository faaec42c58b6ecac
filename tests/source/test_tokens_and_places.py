"""Tokens, regions, lanes, choices of ends and piles, from YAML to the model."""

import pytest

from rulesdsl.compiler.analysis.fingerprint import fingerprint
from rulesdsl.compiler.loader import load_game
from tests.source.everything import EVERYTHING, edited
from tests.source.helpers import clean, lanes, mistakes
from tests.support.games import write_game

VARIANT = "format: 1\nname: Variant\nextends: ../base\n"


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    return clean(tmp_path_factory.mktemp("everything"), **EVERYTHING)


def variant(folder, settings="", **files):
    write_game(folder / "base", **EVERYTHING)
    return clean(folder, game=VARIANT + settings, **files)


def names(things, ids):
    return sorted(things[id].name for id in ids)


def test_each_sort_and_color_is_a_token(game):
    assert [(token.name, token.bank, token.each, token.visibility) for token in game.tokens] == [
        ("coin", 200, 30, "secret"),
        ("erie share", 8, 0, "counted"),
        ("reading share", 7, 0, "counted"),
        ("red passenger", 10, 0, "open"),
        ("blue passenger", 10, 0, "open"),
        ("red short track", 2, 0, "open"),
        ("blue short track", 2, 0, "open"),
        ("wide track", 2, 0, "open"),
        ("loan", 5, 0, "open"),
    ]
    assert [token.numbers["cost"] for token in game.tokens if token.kind == "track"] == [1, 1, 3]
    assert [token.prizes for token in game.tokens if token.kind == "share"] == [(16, 10), ()]
    assert [(spot.name, spot.each) for spot in game.spots] == [("warehouse", True), ("pot", False)]
    assert game.prizes["passenger-prizes"].by_players == {None: (20, 10)}
    assert game.prizes["coin-prizes"].by_players == {2: (35, 0), 3: (55, 35, 0)}


def test_cities_have_regions_and_tokens(game):
    assert [(region.name, names(game.cities, region.cities)) for region in game.regions] == [
        ("North", ["Ash", "Birch"]),
        ("South", ["Cedar"]),
    ]
    assert [city.region for city in game.cities] == [0, 0, 1, None, None]
    assert [city.name for city in game.cities if city.dead_end] == ["France"]
    assert [city.tokens for city in game.cities[:2]] == [{"passenger": 3}, {"red passenger": 1}]
    assert names(game.tokens, game.routes[0].shows) == ["erie share", "reading share"]
    assert lanes(game, "Birch", "Cedar")[0].tokens == {"wide track": 1}


def test_double_and_crosses_hold_for_every_lane(game):
    assert [route.beside for route in game.routes[:5]] == [(1, 2), (0, 2), (0, 1), (), ()]
    assert [sorted(route.crosses) for route in game.routes] == [[5], [5], [5], [], [], [0, 1, 2], [], []]


def test_a_choice_of_ends_is_worth_its_lowest(game):
    assert [(ticket.cities, ticket.points, ticket.options, ticket.tour) for ticket in game.tickets] == [
        ((1, 4, 3), 5, (5, 6), False),
        ((1, 4, 3), 5, (5, 6), False),
        ((2, 0, 4), 7, (7, 7), False),
        ((0, 3), 8, (), False),
    ]


def test_settings(game):
    settings = game.settings
    assert settings.first_tickets == (2, 1, {}, "shuffle", True, None, {"long": 1})
    assert settings.later_tickets == (1, 1, {"long": 1}, "discard", False, 1, {})
    assert (settings.ticket_piles, settings.first_cards, settings.turn_buildings) == (
        ("long",),
        {"wild": 1},
        ("harbor",),
    )
    assert settings.deck_options == {"terrain": ("own", True)}


def test_a_variant_replaces_and_removes_by_name(tmp_path):
    game = variant(
        tmp_path,
        "decks: {Terrain: {open: false}}\nremove: [harbor]\nsetup: {cards: {wild: 0}, tickets: {most: 2}}\n",
        tokens="remove: [loan, pot]\ntokens: {coin: {each: 5}}",
        rules="remove: [coin-prizes]\nprizes: {passenger-prizes: [5]}",
    )
    settings = game.settings
    assert (settings.deck_options, settings.first_cards, settings.turn_buildings) == (
        {"terrain": ("own", False)},
        {},
        (),
    )
    assert (settings.first_tickets.most, settings.first_tickets.most_by_tag) == (2, {})
    assert [token[1:8] for token in game.tokens if token.kind in ("coin", "loan")] == [
        ("coin", "coin", None, None, 0, 5, "open")
    ]
    assert [spot.name for spot in game.spots] == ["warehouse"]
    assert {name: each.by_players for name, each in game.prizes.items()} == {"passenger-prizes": {None: (5,)}}


def test_a_variant_edits_regions_crossings_and_ends(tmp_path):
    game = variant(
        tmp_path,
        map="""
            remove: {regions: [North], routes: [[Ash, Birch]]}
            change: {regions: [{name: South, numbers: {bonus: 1}}], cities: [{name: France, dead-end: false}]}
        """,
        tickets="""
            remove: [{from: Cedar, to: [France, Ash]}]
            change: [{from: Birch, to: {Dale: 2, France: 9}, copies: 1}]
        """,
    )
    assert [(region.name, region.numbers) for region in game.regions] == [("South", {"bonus": 1})]
    assert [city.region for city in game.cities] == [None, None, 0, None, None]
    assert not any(route.crosses for route in game.routes) and not any(city.dead_end for city in game.cities)
    assert [(ticket.cities, ticket.options) for ticket in game.tickets] == [((1, 3, 4), (2, 9)), ((0, 3), ())]


TOUR = "tours: [{cities: [Ash, %s, Dale], points: 9, reduced: 6, penalty: 9}]\ntickets:"
SLIPS = [
    ("tokens", "loan: 5", "loan: {secret: true}", "missing-key", "loan"),
    ("tokens", "loan: 5", "loan: many", "bad-value", "many"),
    ("tokens", "loan: 5", "pot: 5", "bad-name", "pot"),
    ("tokens", "counted: true", "counted: true, secret: true", "bad-value", "counted"),
    ("tokens", "[red, blue], bank", "[red, bleu], bank", "unknown-color", "bleu"),
    ("tokens", "[rare]", "[rar]", "unknown-tag", "rar"),
    ("tokens", "reading: 7", "reading: {bnak: 7}", "unknown-key", "bnak"),
    ("map", "shows: [erie]", "shows: [eire]", "unknown-token", "eire"),
    ("map", "shows: [erie]", "shows: [red]", "unknown-token", "red"),
    ("map", "{wide: 1}", "{short: 1}", "unknown-token", "short"),
    ("map", "{passenger: 3}", "{passenger: 20}", "too-few-tokens", "{red passenger: 1}"),
    ("map", "{name: North,", "{name: Nord,", "empty-region", "Nord"),
    ("map", "region: South", "region: Nroth", "similar-region", "Nroth"),
    ("map", "[[Birch, Ash]]", "[[Birch, Dale]]", "bad-crossing", "[Birch, Dale]"),
    ("map", "[[Birch, Ash]]", "[[Dale, Cedar]]", "bad-crossing", "[Dale, Cedar]"),
    ("map", "[[Birch, Ash]]", "[Birch]", "bad-crossing", "Birch"),
    ("map", "[[Birch, Ash]]", "[[Birch, Ahs]]", "unknown-city", "Ahs"),
    ("tickets", "{France: 5,", "{Frnace: 5,", "unknown-city", "Frnace"),
    ("tickets", "{France: 5,", "{Birch: 5,", "ticket-to-itself", "Birch"),
    ("tickets", "copies: 2", "points: 2", "bad-value", "points"),
    ("tickets", "[Ash, France]", "[Ash, Ash]", "bad-value", "Ash"),
    ("tickets", "France], points: 7", "France]", "missing-key", "{from: Cedar, to: [Ash, France]}"),
    ("tickets", "tickets:", TOUR % "France", "bad-tour", "France"),
    ("tickets", "tickets:", TOUR % "[Birch, Cedar]", "bad-value", "[Birch, Cedar]"),
    ("tickets", ", tags: [long]", "", "bad-pile", "long"),
    ("game", "terrain: {refill", "terain: {refill", "unknown-deck", "terain"),
    ("game", "refill: own", "refill: none", "bad-value", "none"),
    ("game", "{wild: 1}", "{locomotive: 1}", "unknown-card", "locomotive"),
    ("game", "{wild: 1}", "{wild: 5}", "bad-value", "5"),
    ("game", "build: [harbor]", "build: [harbour]", "unknown-kind", "harbour"),
    ("game", "most: {long: 1}", "most: {lnog: 1}", "unknown-tag", "lnog"),
    ("game", "keep: 1, most: 1", "keep: 2, most: 1", "bad-value", "1"),
    ("game", "ticket-piles: [long]", "ticket-piles: [long, tickets]", "bad-name", "tickets"),
    ("game", "ticket-piles:", "teams: {size: 2}\nticket-piles:", "unknown-key", "teams"),
    ("rules", "{2: [35, 0]", "{two: [35, 0]", "bad-name", "two"),
    ("rules", "prizes:", "tables: {coin-prizes: {1: 1}}\nprizes:", "repeated-key", "coin-prizes"),
]


@pytest.mark.parametrize(("kind", "old", "new", "code", "marked"), SLIPS)
def test_one_slip_gives_one_message(tmp_path, kind, old, new, code, marked):
    assert mistakes(tmp_path, **edited(kind, old, new)) == [(code, marked)]


def test_a_key_unlike_the_nearest_in_what_it_holds_gets_no_suggestion(tmp_path):
    (found,) = load_game(write_game(tmp_path, "europe", "teams: {size: 2}"))[1]
    assert "did you mean" not in found.help


@pytest.mark.parametrize("name", ["tokens", "token"])
def test_notes_that_happen_to_be_called_tokens_do_not_stop_a_game(tmp_path, name):
    assert mistakes(tmp_path, **{name: "to buy:\n  - 45 wooden cubes\n"}) == [("ignored-file", "")]


def test_a_misnamed_file_of_tokens_does(tmp_path):
    assert mistakes(tmp_path, token="tokens: {coin: 5}") == [("misnamed-file", "")]


MEANINGFUL = [
    ("game", "refill: own", "refill: any"),
    ("game", "{wild: 1}", "{wild: 2}"),
    ("game", "split: true", "split: false"),
    ("game", "{long: 1}}", "{long: 2}}"),
    ("game", "[harbor]", "[depot]"),
    ("tokens", "secret: true", "secret: false"),
    ("tokens", "[16, 10]", "[16, 11]"),
    ("tokens", "pot: {}", "pot: {each: true}"),
    ("map", "bonus: 3", "bonus: 4"),
    ("map", "{name: Dale}", "{name: Dale, region: South}"),
    ("map", "dead-end: true", "dead-end: false"),
    ("map", "{passenger: 3}", "{passenger: 2}"),
    ("map", "[erie, reading]", "[erie]"),
    ("map", ", double: true", ""),
    ("map", "double: false", "double: false, crosses: [Ash, France]"),
    ("tickets", "Dale: 6", "Dale: 7"),
    ("rules", "[20, 10]", "[20]"),
]


def test_the_fingerprint_tells_every_edit_apart(tmp_path, game):
    prints = {fingerprint(clean(tmp_path, **edited(*edit))) for edit in MEANINGFUL}
    assert len(prints | {fingerprint(game)}) == len(MEANINGFUL) + 1


def test_the_fingerprint_ignores_the_order_of_ends(tmp_path, game):
    swapped = edited("tickets", "France: 5, Dale: 6", "Dale: 6, France: 5")
    assert fingerprint(clean(tmp_path, **swapped)) == fingerprint(game)
