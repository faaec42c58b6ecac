import json

import jsonschema
import pytest
import yaml

from rulesdsl.compiler.loader import load_game
from rulesdsl.compiler.loader.bundled import bundled_games, schemas_dir
from tests.source.helpers import lanes
from tests.support.games import CONTENT

FASTEST_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
SCHEMAS = {
    kind: json.loads((schemas_dir() / f"{kind}.schema.json").read_text(encoding="utf-8"))
    for kind in ("game", "decks", "rules", "map", "tickets")
}


@pytest.mark.parametrize(
    ("name", "cities", "routes", "spaces", "tickets", "cards"),
    [
        ("world", 48, 130, 411, 65, 140),
        ("great-lakes", 37, 110, 355, 55, 140),
        ("usa", 36, 100, 309, 30, 110),
        ("europe", 47, 101, 300, 46, 110),
        ("classic", 0, 0, 0, 0, 110),
        ("city", 0, 0, 0, 0, 44),
        ("nordic-countries", 39, 81, 207, 46, 110),
        ("india", 39, 108, 238, 58, 110),
        ("legendary-asia", 39, 100, 268, 36, 110),
        ("germany", 35 + 5, 110, 313, 89, 110),
        ("pennsylvania", 34 + 1, 95, 322, 50, 110),
        ("united-kingdom", 47 + 1, 125, 274, 57, 116),
        ("new-york", 15, 41, 84, 18, 44),
        ("london", 17, 44, 95, 20, 44),
        ("usa-1910", 36, 100, 309, 69, 110),
        ("europa-1912", 47, 101, 300, 101, 110),
        ("switzerland", 34 + 4, 88, 205, 34 + 12, 110),
        ("old-west", 41, 139, 364, 50, 110),
        ("france", 42 + 6, 157, 416, 58, 110),
        ("nederland", 30, 97, 306, 44, 110),
        ("first-journey-usa", 19, 64, 133, 32, 72),
    ],
)
def test_a_box_has_its_published_totals(name, cities, routes, spaces, tickets, cards):
    game, found = load_game(bundled_games()[name])
    assert (found, game.damaged, game.has_board) == ([], frozenset(), cities > 0)
    assert (len(game.cities), len(game.routes), len(game.tickets)) == (cities, routes, tickets)
    assert sum(route.length for route in game.routes) == spaces
    assert sum(card.copies for card in game.cards) == cards
    for things in (game.cities, game.routes, game.tickets, game.cards):
        assert [thing.id for thing in things] == list(range(len(things)))


def test_lanes_of_a_double_are_beside_each_other_but_other_kinds_are_not():
    game, _ = load_game(CONTENT / "great-lakes")
    assert sum(bool(route.beside) for route in game.routes) == 2 * 28
    green, white = lanes(game, "Albany", "Montreal")
    assert (green.beside, white.beside) == ((white.id,), (green.id,))
    span = white.origin.of("color")
    assert span.source.text[span.start : span.end] == "white"


def test_europe_deals_a_long_ticket_and_inherits_the_rest():
    settings = load_game(CONTENT / "europe")[0].settings
    assert settings.first_tickets[:4] == (3, 2, {"long": 1}, "box")
    assert settings.later_tickets[:4] == (3, 1, {}, "deck")
    assert (settings.kept_pieces, settings.can_exchange) == (45, False)
    assert settings.origin.of("setup.tickets.keep").source.path.parent.name == "europe"
    assert settings.origin.of("turn.picks").source.path.parent.name == "classic"


def one_of_each_shape(entries):
    """The loader checks every entry. An editor is stricter only about how values are written."""
    return list({tuple((key, type(value)) for key, value in entry.items()): entry for entry in entries}.values())


def test_an_editor_accepts_the_shipped_files():
    for kind, schema in SCHEMAS.items():
        jsonschema.Draft7Validator.check_schema(schema)
        for path in CONTENT.glob(f"*/{kind}.yaml"):
            data = json.loads(json.dumps(yaml.load(path.read_text(encoding="utf-8"), FASTEST_LOADER)))
            for key in data.keys() & {"cities", "routes", "tickets"}:
                data[key] = one_of_each_shape(data[key])
            jsonschema.Draft7Validator(schema).validate(data)


def parts_of(schema):
    if isinstance(schema, dict):
        yield schema
        for value in schema.values():
            yield from parts_of(value)


@pytest.mark.parametrize("kind", SCHEMAS)
def test_every_field_is_described(kind):
    for part in parts_of(SCHEMAS[kind]):
        assert "oneOf" not in part
        assert [key for key, field in part.get("properties", {}).items() if not field.get("description")] == []


def test_schemas_agree_on_the_definitions_that_they_share():
    seen = {}
    for schema in SCHEMAS.values():
        for name, definition in schema["definitions"].items():
            assert seen.setdefault(name, definition) == definition
