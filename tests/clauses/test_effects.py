"""Sentences about tokens, choices and events: what they mean, and which are refused."""

import re
from functools import cache

import pytest

from rulesdsl.compiler.model import effects as fx
from rulesdsl.compiler.model import expressions as e
from rulesdsl.compiler.model.board import Region, Spot, Token
from tests.clauses.compiling import compiled, loaded, meaning, mistake
from tests.support.games import ROOT


@cache
def game():
    world = loaded("world")
    at = world.cities[0].origin
    sorts = [("coin", None, 9, "secret"), ("alien", None, 1, "open")]
    sorts += [("share", "erie", 4, "counted"), ("share", "reading", 4, "counted")]
    tokens = tuple(
        Token(n, f"{sort or ''} {kind}".strip(), kind, sort, None, bank, 0, seen, (5, 2), frozenset(), {}, at)
        for n, (kind, sort, bank, seen) in enumerate(sorts)
    )
    return world._replace(
        tokens=tokens,
        spots=(Spot("warehouse", True, at), Spot("pot", False, at)),
        regions=(Region(0, "North", frozenset({0, 1}), frozenset(), {}, at),),
        prizes={"medals": e.PrizeList("medals", {None: (9, 4)}, at)},
    )


def effect(text):
    return meaning(text, game=game()).payout[0].effect


def test_the_manuals_examples_compile():
    examples = re.findall(r"^  [\w-]+: (.+)$", (ROOT / "docs" / "effects.md").read_text(encoding="utf-8"), re.MULTILINE)
    result, found = compiled(*examples, game=game())
    assert [each.message for each in found] == []
    assert len(result.clauses) == len(examples) > 20


def test_a_payment_goes_from_you_to_the_player_chosen():
    coins = e.SetExpr("token", "you", (e.Label("coin", frozenset({0})),))
    paid = fx.Transfer(coins, e.Number(2), e.HeldBy(e.Who.CHOSEN))
    assert effect("when you claim a route, pay 2 coins to a rival") == fx.Choose(e.Who.RIVALS, paid)
    assert effect("when you claim a route, give a rival 2 coins") == fx.Choose(e.Who.RIVALS, paid)


def test_a_verb_says_whose_effect_it_is():
    for verb, who in (("scores", e.Who.RIVALS), ("score", e.Who.YOU)):
        both = fx.Points(-1, e.Number(1), e.Who.RIVALS), fx.Points(1, e.Number(2), who)
        assert effect(f"when you claim a route, each rival loses 1 and {verb} 2") == fx.Series(both)


def test_each_player_is_paid_once_a_round():
    assert effect("at the end of each round, each player scores 1") == fx.Points(1, e.Number(1))


def test_a_price_that_you_may_pay_is_an_option():
    prices = ("you may pay 2 wild cards instead", "you may instead pay 2 wild cards", "instead pay 2 wild cards")
    assert [meaning(f"to claim a route, {each}").role for each in prices] == ["option", "option", "instead"]


@pytest.mark.parametrize(
    ("code", "sentence"),
    [
        ("clause-misfit", "at the end, gain a coin"),
        ("clause-misfit", "before set-up, gain a coin"),
        ("clause-misfit", "at the end, score the number of cards paid"),
        ("clause-misfit", "when you claim a route, put the top train card on it"),
        ("ambiguous-clause", "when you claim a route, score its length divided by 2"),
        ("ambiguous-clause", "when you claim a route, each rival loses 1 per alien"),
        ("ambiguous-clause", "before your action, gain a coin"),
        ("secret-read", "when you claim a route, score the most coins that a rival has"),
        ("secret-read", "when you claim a route, score the number of coins in the bank"),
        ("secret-read", "when you claim a route, take a share from a rival"),
        ("secret-read", "you win once you have 6 completed tickets"),
    ],
)
def test_what_no_engine_could_honour_is_refused(code, sentence):
    assert mistake(sentence, game=game()).code == code
