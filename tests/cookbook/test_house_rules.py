"""House rules that the language promises, all in one variant of World, each held to what it says."""

import pytest

from rulesdsl.tools.build.engine_loader import load_engine
from tests.scenarios.running import run
from tests.support.games import model_of, write_game

RULES = """
    rules:
      big: a route is big if its length is at least 6
      big-bonus: when you claim a big ship route, score 2
      gray-toll: when you claim a route, lose 1 if its color is gray
      globetrotter: at the end, score 15 if you lead in the number of your completed tickets
      admiral: at the end, score 10 if you lead in the total length of your ship routes
      ticket-cap: you cannot draw a ticket if the number of your unfinished tickets is more than 4
      no-swaps: you cannot exchange a piece
      ice: to claim an ice route, also pay 1 wild card
      subsidy: to claim a big train route, pay 1 less
      one-network: you cannot claim a ship route unless you have a route touching it
      pilgrim: at the end, score 5 if you have a route at "Al-Qahira"
      trader: at the end, score 2 times the number of your port cities joined to "Hamburg"
      fleet: at the end, score 10 points if you have 3 harbors
      idle: at the end, lose 4 for each of your unbuilt harbors
      pacific: at the end, score 7 if you connect "Lima" to "Tokyo"
"""
MAP = """
    change:
      routes:
        - {from: Moskva, to: Murmansk, tags: [ice]}
        - {from: Cambridge Bay, to: Winnipeg, length: 6}
"""
FOUR_TICKETS = "[Lagos, Tehran], [Sydney, Tokyo], [Miami, Moskva], [Mexico, Mumbai]"

CASES = {
    "big-bonus is for ship routes of 6 or more": """
        you: {routes: [[Tokyo, Vancouver], [Anchorage, Tiksi], [Honolulu, Tokyo], [Cambridge Bay, Winnipeg]]}
        expect: {sheet: {big-bonus: 4}}
    """,
    "gray-toll is for each gray route": """
        you: {routes: [[Athina, Tehran], [Jakarta, Manila], [Athina, Hamburg]]}
        expect: {sheet: {gray-toll: -2}}
    """,
    "globetrotter includes ties": """
        you: {routes: [[Bangkok, Manila], [Manila, Tokyo]], tickets: [[Bangkok, Tokyo]]}
        rivals: [{routes: [[Mexico, Los Angeles], [Los Angeles, New York]], tickets: [[Mexico, New York]]}]
        expect: {sheet: {globetrotter: 15}}
    """,
    "globetrotter is not for tickets merely held": f"""
        you: {{tickets: [{FOUR_TICKETS}]}}
        rivals: [{{routes: [[Bangkok, Manila], [Manila, Tokyo]], tickets: [[Bangkok, Tokyo]]}}]
        expect: {{sheet: {{globetrotter: 0}}}}
    """,
    "nobody leads with none": "expect: {sheet: {globetrotter: 0, admiral: 0}}",
    "admiral adds up ships, joined or not": """
        you: {routes: [[Bangkok, Manila], [Caracas, Miami]]}
        rivals: [{routes: [[Hong Kong, Tokyo], [Casablanca, Lagos]]}]
        expect: {sheet: {admiral: 10}}
    """,
    "admiral is not for second place": """
        you: {routes: [[Bangkok, Manila], [Casablanca, Lagos]]}
        rivals: [{routes: [[Hong Kong, Tokyo]]}]
        expect: {sheet: {admiral: 0}}
    """,
    "ticket-cap stops at five unfinished": f"""
        you: {{tickets: [{FOUR_TICKETS}, [Bangkok, Tokyo]]}}
        expect: {{refused: [{{draw: tickets, by: ticket-cap}}]}}
    """,
    "ticket-cap leaves completed tickets aside": f"""
        you: {{tickets: [{FOUR_TICKETS}, [Bangkok, Tokyo]], routes: [[Bangkok, Manila], [Manila, Tokyo]]}}
        expect: {{allowed: [{{draw: tickets}}]}}
    """,
    "no-swaps": """
        you: {pieces: {train: 20, ship: 40}}
        expect: {refused: [{exchange: {train: 1}, by: no-swaps}, {exchange: {ship: 2}, by: no-swaps}]}
    """,
    "no-swaps refuses even with nothing in the box": "expect: {refused: [{exchange: {train: 1}, by: no-swaps}]}",
    "ice takes a wild on top": """
        you: {hand: {purple train: 3, wild: 2}}
        expect:
          allowed:
            - {claim: [Moskva, Murmansk], pay: {purple train: 2, wild: 1}}
            - {claim: [Moskva, Murmansk], pay: {purple train: 1, wild: 2}}
          refused:
            - {claim: [Moskva, Murmansk], pay: {purple train: 2}, by: ice}
            - {claim: [Moskva, Murmansk], pay: {purple train: 3}, by: ice}
    """,
    "subsidy takes a card off big train routes only": """
        you: {hand: {black train: 6, white ship: 4, wild: 1}, routes: [[Manila, Tokyo]]}
        expect:
          allowed: [{claim: [Cambridge Bay, Winnipeg], pay: {black train: 5}}]
          refused:
            - {claim: [Cambridge Bay, Winnipeg], pay: {black train: 4}, by: subsidy}
            - {claim: [Cambridge Bay, Winnipeg], pay: {black train: 6}, by: subsidy}
            - {claim: [Casablanca, Lagos], pay: {black train: 3}, by: train-routes}
            - {claim: [Tokyo, Vancouver], pay: {white ship: 4, wild: 1}, by: ship-routes}
    """,
    "subsidy takes no piece off": """
        you: {hand: {black train: 5}}
        moves: [{claim: [Cambridge Bay, Winnipeg]}]
        expect: {pieces: {train: 19}, sheet: {route-points: 15}}
    """,
    "one-network binds ships to your own routes": """
        you: {routes: [[Bangkok, Mumbai]], hand: {wild: 2}}
        rivals: [{routes: [[Miami, New York]]}]
        expect:
          allowed: [{claim: [Bangkok, Manila]}, {claim: [Lagos, Luanda]}]
          refused: [{claim: [Caracas, Miami], by: one-network}]
    """,
    "pilgrim scores once": """
        you: {routes: [[Al-Qahira, Athina], [Al-Qahira, Tehran]]}
        expect: {sheet: {pilgrim: 5}}
    """,
    "pilgrim is not for a rival's route": """
        you: {routes: [[Athina, Tehran]]}
        rivals: [{routes: [[Al-Qahira, Athina]]}]
        expect: {sheet: {pilgrim: 0}}
    """,
    "trader counts Hamburg, Murmansk and Athina": """
        you: {routes: [[Hamburg, Moskva], [Moskva, Murmansk], [Hamburg, Athina], [Bangkok, Manila]]}
        expect: {sheet: {trader: 6}}
    """,
    "trader needs a route to Hamburg": """
        you: {routes: [[Bangkok, Manila]]}
        expect: {sheet: {trader: 0}}
    """,
    "three harbors": """
        you: {buildings: {harbor: [Lima, Tokyo, Lagos]}}
        expect: {sheet: {fleet: 10, idle: 0}}
    """,
    "one harbor": """
        you: {buildings: {harbor: [Lima]}}
        expect: {sheet: {fleet: 0, idle: -8}}
    """,
    "two cities connected": """
        you: {routes: [[Lima, Honolulu], [Honolulu, Tokyo]]}
        expect: {sheet: {pacific: 7}}
    """,
    "two cities only reached": """
        you: {routes: [[Lima, Honolulu], [Manila, Tokyo]]}
        expect: {sheet: {pacific: 0}}
    """,
}


@pytest.fixture(scope="module")
def variant(tmp_path_factory):
    folder = write_game(tmp_path_factory.mktemp("variant"), "world", "tags: {route: [ice]}", rules=RULES, map=MAP)
    game = model_of(folder)
    return game, load_engine(game)


@pytest.mark.parametrize("name", CASES)
def test_a_house_rule_does_what_it_says(name, variant, tmp_path):
    assert run(tmp_path, variant, CASES[name]) == []
