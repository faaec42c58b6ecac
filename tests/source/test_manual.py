import re

from tests.source.helpers import clean, lanes
from tests.support.games import ROOT

BLOCKS = re.findall(r"```yaml\n(.*?)```", (ROOT / "docs/content.md").read_text(encoding="utf-8"), re.DOTALL)


def block(start):
    (only,) = (text for text in BLOCKS if text.startswith(start))
    return only


def test_the_variant_in_the_manual_does_what_it_says(tmp_path):
    files = {"map": "# map.yaml", "tickets": "# tickets.yaml", "decks": "decks:", "rules": "tables:"}
    files["tokens"] = "tokens:"
    game = clean(tmp_path, **{name: block(start) for name, start in files.items()})
    assert lanes(game, "Boston", "Montreal") == []
    assert [route.color for route in lanes(game, "Atlanta", "New Orleans")] == ["yellow"]
    assert [(route.length, route.color) for route in lanes(game, "Atlanta", "Miami")] == [(4, "blue"), (4, "red")]
    assert (len(game.cities), len(game.tickets)) == (37, 30)
    assert [token.bank for token in game.tokens] == [200, 20, 10, 10, 8, 7]
    assert [card.value for card in game.cards if card.name == "red express"] == [2]
