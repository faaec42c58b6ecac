"""The games that the soak plays. Each writer takes a folder and a seed, and returns what lint says of its game."""

import re
from functools import cache
from random import Random

import yaml

from rulesdsl.compiler.pipeline import compile_game, lint_game
from rulesdsl.tools.authoring.cookbook import add_recipe, recipes
from rulesdsl.tools.authoring.editing.file_edits import apply_edits
from rulesdsl.tools.authoring.editing.game_editor import GameEditor
from tests.clauses.compiling import errors, loaded
from tests.clauses.recombining import DEFINITIONS, recombined
from tests.support.cookbook import RECIPES, files_of
from tests.support.games import CONTENT, write_game

SHIPPED = sorted(path.parent.name for path in CONTENT.glob("*/tickets.yaml"))
SHARE_PRICE = "to buy a share, pay 2 coins"

_TABLES = {"steps": {1: 1, 2: 2, 3: 4}, "any": {0: 0, "1+": 5}}
_SHARES = {"erie": {"bank": 6, "prizes": [9, 4]}, "reading": {"bank": 4, "prizes": [5]}}


def shipped(name, _folder, _seed):
    return lint_game(CONTENT / name)


def recipe(title, folder, _seed):
    base, settings, files = files_of(RECIPES[title])
    files.pop("scenarios")
    return lint_game(write_game(folder, base, settings, **files))


def combined_recipes(folder, seed):
    """A board or a recipe, with house rules added as the studio adds them. One that brings an error is taken out."""
    dice = Random(seed)
    if dice.random() < 0.5:
        linted = recipe(dice.choice(list(RECIPES)), folder, seed)
    else:
        linted = lint_game(write_game(folder, dice.choice(SHIPPED)))
    for house_rule in dice.sample([each for each in recipes() if "tickets" not in each.files], dice.randint(2, 4)):
        editor = GameEditor(linted.game)
        add_recipe(editor, house_rule)
        apply_edits(edits := editor.edits())
        if (tried := lint_game(folder)).has_errors:
            apply_edits([edit.reversed() for edit in edits])
        else:
            linted = tried
    return linted


def recombined_clauses(folder, seed):
    """A shipped board with tokens and spots, and with those of some random sentences that lint accepts."""
    dice = Random(seed)
    base = dice.choice([*SHIPPED, *["world", "usa", "europe"] * 3])
    drawn = [
        *(recombined(dice) for _ in range(dice.randint(0, 10))),
        *(recombined(dice, "effect_clause") for _ in range(dice.randint(0, 10))),
        *dice.sample(shipped_sentences(), dice.randint(0, 6)),
    ]
    texts = [in_the_nouns_of(loaded(base), text, dice) for text in with_their_needs(drawn)]
    rules = {f"house-{number}": text for number, text in enumerate(texts)}
    write_with_tokens(folder, base, dice)
    write_rules(folder, rules)
    found = compile_game(folder).in_clauses  # quicker than lint, and it finds most of the errors
    while True:
        rules = {name: text for name, text in rules.items() if name not in blamed(found)}
        write_rules(folder, rules)
        linted = lint_game(folder)
        if not blamed(found := linted.diagnostics) & rules.keys():
            return linted


def with_their_needs(sentences):
    """After the definitions and the price that they use."""
    words = set(re.findall(r"\w+", " ".join(sentences)))
    definitions = [each for each in DEFINITIONS if each.split()[3] in words]
    return [*definitions, *[SHARE_PRICE] * ("buy" in words), *sentences]


def blamed(found):
    return {each.span.source.line_text(each.span.line).partition(":")[0].strip() for each in errors(found)}


def write_with_tokens(folder, base, dice):
    """A variant with the tokens and spots that recombined effects name."""
    tokens = {
        "coin": {"each": dice.randint(1, 5), "bank": dice.choice([3, 50]), "secret": dice.random() < 0.3},
        "alien": {"bank": 1},
        "share": {"sorts": _SHARES, dice.choice(["secret", "counted"]): dice.random() < 0.5},
    }
    game = loaded(base)
    kinds, spots = {token.kind for token in game.tokens}, {spot.name for spot in game.spots}
    added = {
        "tokens": {kind: token for kind, token in tokens.items() if kind not in kinds},
        "spots": {name: spot for name, spot in (("warehouse", {"each": True}), ("pot", {})) if name not in spots},
    }
    return write_game(folder, base, tokens=_as_yaml(added))


def write_rules(folder, rules):
    (folder / "rules.yaml").write_text(_as_yaml({"tables": _TABLES, "rules": rules}), encoding="utf-8")


@cache
def shipped_sentences():
    return sorted({each.text for name in SHIPPED for each in loaded(name).sentences if not each.under_checks})


def in_the_nouns_of(game, text, dice):
    """A sentence for World, with this board's cities, pieces and buildings."""
    names = [city.name for city in game.cities]
    text = re.sub(r'"(Lima|Tokyo)"', lambda _: f'"{dice.choice(names)}"', text)
    pieces, buildings = list(game.settings.pieces), list(game.settings.buildings)
    for word, nouns in (("ship", pieces[-1:]), ("train", pieces[:1]), ("harbor", buildings)):
        if nouns and word not in (*pieces, *buildings):
            text = re.sub(rf"\b{word}(?=s?\b)", nouns[0], text)
    return text


def _as_yaml(data):
    return yaml.dump(data, Dumper=yaml.CSafeDumper, allow_unicode=True, width=100_000, sort_keys=False)
