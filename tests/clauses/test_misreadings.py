"""Sentences that a designer would take to say one thing, and that must not quietly do another."""

import re

import pytest

from rulesdsl.tools.build.engine_loader import load_engine
from tests.clauses.compiling import compiled, marked, meaning, mistake
from tests.scenarios.running import run
from tests.support.games import model_of, write_game

FLAGGED = {
    "no-owner": """
        you cannot take a card if the number of [cards] is at least 15
        redeal the display if there are 3 [wild cards]
        at the end, score the number of [harbors]
        at the end, score the total length of [ship routes]
        at the end, score 2 times the number of [port cities]
        at the end, score 1 for each [route joined to "Lima"]
        for each of your harbors, score 2 for each [ticket naming its city]
        when you claim a route, score 1 for each [route touching it]
        you cannot build a harbor unless there is a [route at its city]
    """,
    "wrong-moment": """
        when you claim a route, score 5 if [you have no routes]
        when you claim a ship route, score 5 if [the number of your ship routes is 0]
        when you claim a route at "Lima", score 5 unless [you reach "Lima"]
        when you build a harbor, score 5 if [there is no harbor at its city]
        when you claim a route, score 1 if [it is unclaimed]
        you cannot claim a route if [it is claimed]
    """,
    "skippable-ending": """
        the game ends when [your score is 100]
        everyone takes 1 more turn once [the number of your remaining pieces is 2]
    """,
    "ambiguous-clause": """
        when you [draw tickets], lose 2
        when you [exchange ships], lose 2
        to claim a red route, pay 1 more card [in the same color]
        to claim a pair route, instead pay 2 train cards per space [in its color]
        for each [harbor], score 2 for each of your completed tickets naming its city
    """,
    "clause-misfit": """
        to claim a route, also pay 1 red card [in its color]
        to build a harbor, pay 2 red cards and 2 green cards [in one color]
        when you claim a route [between "Lima" and "Lima"], score 2
        for each of your routes, score 1 if you lead in [your score]
        for each of your cities, score 1 for each of your routes [from it to a port]
    """,
}
CLEAR = """
    at the end, score the number of wild cards in the box plus the number of routes on the board
    at the end, score the number of anyone's harbors
    the game ends when there are 6 harbors
    at the end, score 5 if the number of your port cities is the number of port cities
    at the end, score 5 if all routes at "Lima" are claimed
    for each of your cities, score 1 if the number of routes at it is at least 5
    you cannot build a harbor unless there is a ship route at its city
    a city is popular if the number of tickets naming it is at least 5
    when you claim a route, score 5 if you have no harbors or you have no route touching it
    when you claim a route, score 5 if you have no ship routes or you have exactly 1 route
    you cannot build a harbor if there is a harbor at its city
    the game ends when your score is exactly 100 or the number of your routes is 20
    to claim a red route, also pay 1 red card in its color
    when you exchange a ship, lose 2
"""


def lines(text):
    return [line.strip() for line in text.strip().splitlines()]


@pytest.mark.parametrize(("code", "sentence"), [(code, line) for code, text in FLAGGED.items() for line in lines(text)])
def test_a_likely_misreading_is_pointed_out(code, sentence):
    found = mistake(re.sub(r"[][]", "", sentence))
    assert (found.code, marked(found)) == (code, re.search(r"\[(.*)]", sentence)[1])


@pytest.mark.parametrize("sentence", lines(FLAGGED["no-owner"]))
def test_each_owner_that_is_offered_settles_the_doubt(sentence):
    offers = re.findall("`(.+?)`", mistake(re.sub(r"[][]", "", sentence)).help)
    assert len(offers) >= 2
    assert [offer for offer in offers if compiled(re.sub(r"\[.*]", offer, sentence))[1]] == []


@pytest.mark.parametrize("sentence", lines(CLEAR))
def test_a_clear_sentence_raises_no_alarm(sentence):
    assert [each.message for each in compiled(sentence)[1]] == []


def test_anyones_routes_are_claimed_ones():
    assert meaning("score the number of anyone's routes") == meaning("score the number of claimed routes")


RULES = """
    rules:
      coast: when you claim a route from a port to a port, score 1
      inland: when you claim a route from "Moskva" to a port, score 1
      gray: to claim a gray ship route, instead pay 1 ship card per space in one color
      thrift: to claim a ship route, pay 1 less for each of your harbors
      canal: to claim a route at "Manila", also pay 1 wild card
      harbor-cost: to build a harbor, pay train cards worth steps for the number of your harbors in one color
    tables:
      steps: {0: 1, 1: 2, 2: 3}
"""
MAP = """
    change:
      routes:
        - {from: Jakarta, to: Manila, length: 3}
"""
SCENARIOS = {
    "one port is not two": """
        you: {routes: [[Bangkok, Manila], [Hamburg, Moskva], [Moskva, Novosibirsk]]}
        expect: {sheet: {coast: 1, inland: 1}}
    """,
    "instead, also and less stack, and the color is one throughout": """
        you: {buildings: {harbor: [Lima]}, hand: {red ship: 3, green ship: 1, wild: 1}}
        expect:
          allowed: [{claim: [Jakarta, Manila], pay: {red ship: 2, wild: 1}}]
          refused:
            - {claim: [Jakarta, Manila], pay: {red ship: 1, green ship: 1, wild: 1}, by: gray}
            - {claim: [Jakarta, Manila], pay: {red ship: 3}, by: canal}
            - {claim: [Jakarta, Manila], pay: {red ship: 3, wild: 1}, by: thrift}
    """,
    "a price refuses wrong cards, held or not": """
        you: {hand: {wild: 1}}
        expect: {refused: [{claim: [Athina, Al-Qahira], pay: {red ship: 1}, by: ship-routes}]}
    """,
    "no price is asked for a building that isn't left": """
        you: {buildings: {harbor: [Lima, Tokyo, Lagos]}, hand: {wild: 4}}
        expect: {refused: [{build: harbor, at: Manila, pay: {wild: 4}}]}
    """,
}


@pytest.fixture(scope="module")
def variant(tmp_path_factory):
    game = model_of(write_game(tmp_path_factory.mktemp("variant"), "world", rules=RULES, map=MAP))
    return game, load_engine(game)


@pytest.mark.parametrize("name", SCENARIOS)
def test_the_engine_does_as_the_words_say(tmp_path, variant, name):
    assert run(tmp_path, variant, SCENARIOS[name]) == []


def test_a_price_does_not_refuse_the_right_cards_for_not_being_held(tmp_path):
    text = "expect: {refused: [{claim: [Athina, Al-Qahira], pay: {green ship: 1}, by: ship-routes}]}"
    [failure] = run(tmp_path, "world", text)
    assert (failure.found, failure.details) == ("refused, but not by a clause", ["You don't hold those cards."])
