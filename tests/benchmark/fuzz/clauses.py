"""Mangled sentences, in the grammar and in ordinary English: each is refused in its place, or builds and plays."""

import re
from contextlib import suppress
from functools import cache

from rulesdsl.compiler.emit.paraphrase.sentences import full_wording
from rulesdsl.compiler.language.completions import completions
from rulesdsl.compiler.pipeline import compile_game, lint_game
from rulesdsl.tools.build.engine_loader import load_engine
from tests.benchmark.fuzz.diagnostics import check_diagnostics
from tests.benchmark.rule_sets import (
    SHARE_PRICE,
    blamed,
    in_the_nouns_of,
    shipped_sentences,
    write_rules,
    write_with_tokens,
)
from tests.benchmark.soak import forgetting_engines
from tests.clauses.compiling import loaded
from tests.clauses.recombining import DEFINITIONS, recombined
from tests.clauses.test_english import HOUSE_RULES
from tests.harness.invariants import Endless, play_quickly
from tests.support.games import ROOT

SENTENCES_A_CASE = 60
_JUNK = (
    *"\"(),.\\\0²-'“”‘’;:%#+/\n\t\u2028\u00a0İß٣½", "\U0001f682", "0", "-1", "1.5", "1,000", "007", "9" * 30,
    "9" * 5000, "0th", "1st", "99th", "zero", "twenty-one", "a hundred", "half", "double", "twice", '""', "()",
    "'s", "n't",
)  # fmt: skip


@cache
def _english():
    page = (ROOT / "docs" / "english.md").read_text(encoding="utf-8")
    return [rule["typed"] for rule in HOUSE_RULES] + re.findall(r"`([A-Z][^`]*\.)`", page)


def _sentence(dice):
    if dice.random() < 0.5:
        return dice.choice(_english())
    return dice.choice([recombined(dice), recombined(dice, "effect_clause"), dice.choice(shipped_sentences())])


def _mangled(dice):
    words = _sentence(dice).split()
    for _ in range(dice.choice([0, 1, 1, 1, 2, 4])):
        other = _sentence(dice).split()
        at, there = dice.randrange(len(words) + 1), dice.randrange(len(other))
        here = words[at : at + dice.randint(1, 3)]
        match dice.randrange(9):
            case 0:
                del words[at : at + len(here)]
            case 1:
                words[at : at + dice.randint(0, 2)] = other[there : there + dice.randint(1, 3)]
            case 2:
                words[at : at + dice.randint(0, 1)] = [dice.choice(_JUNK)]
            case 3:
                words[at:] = other[there:]
            case 4:
                words[at:at] = here * dice.choice([1, 1, 2, 12, 40])
            case 5:
                words = [dice.choice(_JUNK[-21:]) if word.strip(",.").isdecimal() else word for word in words]
            case 6:
                depth = dice.choice([1, 1, 30])
                words[at : at + len(here)] = ["(" * depth, *here, ")" * depth]
            case 7:
                words[at : at + 1] = [word[:-1] + dice.choice(["", *_JUNK[:24]]) for word in here[:1]]
            case _:
                shared = [
                    (one, two) for one, word in enumerate(words) for two, same in enumerate(other) if word == same
                ]
                one, two = dice.choice(shared or [(at, there)])
                words[one:] = other[two:]
    return " ".join(words)


def try_sentences(folder, dice):
    base = dice.choice(["world", "usa", "europe", "europe"])
    texts = [in_the_nouns_of(loaded(base), text, dice) for text in (*DEFINITIONS, SHARE_PRICE)]
    texts += [in_the_nouns_of(loaded(base), _mangled(dice), dice) for _ in range(SENTENCES_A_CASE)]
    rules = {f"house-{number}": text for number, text in enumerate(texts)}
    write_rules(write_with_tokens(folder, base, dice), rules)
    game, in_files, in_clauses = compile_game(folder)
    check_diagnostics(found := in_files + in_clauses)
    assert all(full_wording(game, clause.meaning) for clause in game.clauses)
    for text in dice.sample(texts, 10):
        completions(game, text[: dice.randint(0, len(text))])

    # Lint tries out each sentence that it offers, which is slow, so it sees only a few of those refused.
    refused = sorted(blamed(found) & rules.keys())
    dropped = set(refused) - set(dice.sample(refused, min(len(refused), 3)))
    while True:
        write_rules(folder, rules := {name: text for name, text in rules.items() if name not in dropped})
        linted = lint_game(folder)
        check_diagnostics(linted.diagnostics)
        if not (dropped := blamed(linted.diagnostics) & rules.keys()):
            break
    if not linted.has_errors:
        warned = blamed(each._replace(severity="error") for each in linted.diagnostics)
        assert rules.keys() <= {clause.name for clause in linted.game.clauses} | warned, "a sentence was lost"
        with forgetting_engines(), suppress(Endless):
            engine = load_engine(linted.game)
            for players in (2, 4):
                play_quickly(engine, players, dice.randrange(1000), most_moves=1000)
    for number in range(len(texts) - SENTENCES_A_CASE, len(texts)):
        yield "sentences played" if f"house-{number}" in rules and not linted.has_errors else "refused"
