"""A sentence with two meanings gets a warning and a wording for each; a sentence with one gets none."""

import re

import pytest

from rulesdsl.compiler.pipeline import lint_game
from rulesdsl.tools.build.engine_loader import load_engine
from tests.meaning.trying import with_rules
from tests.scenarios.running import run
from tests.support.games import write_game

# Under each code, a board and a sentence a line.
DOUBTFUL = {
    "optional-price": """
        usa: to claim a red route, you may pay 2 extra wild cards
        usa: to claim a route, you may use 2 trains
    """,
    "bare-noun": """
        usa: when you claim a route, score 1 point per train
        usa: when you claim a gray route, lose 1 for every 2 pieces
        usa: score 1 per placed train when you claim a route
        usa: to claim a red route, also pay 1 wild card for every 6 trains
        usa: at the end, score 10 if you have the most trains
        world: when you claim a route, score 2 for each ship
        world: when you exchange a piece, lose 1 per ship
        germany: when you claim a route, score 1 per passenger
        usa: when you claim a route, score 1 for each train you placed
        pennsylvania: when you claim a route, score 1 per share
        world: when you claim a route, score twice the number of your ships
        usa: when you claim a route, lose 1 for each of your trains
    """,
    "repeated-reward": """
        usa: when you claim a route, score 5 if you reach "Miami"
        usa: when you claim a route, if you connect "Miami" to "Boston", draw 2 train cards
        usa: when you claim a route, score 2 for each of Miami, Boston and Seattle that you reach
        usa: when you claim a route, score 1 for each city you reach
        usa: when you claim a route, for each of your gray routes, score 1 if you connect "Miami" to "Boston"
        usa: when you claim a route, for each of your gray routes, score 1 if you reach "Miami"
        usa: when you claim a route, score 10 if your longest path is at least 20
        usa: when you claim a route, score 5 if you have 10 routes
        usa: when you claim a route, score 5 if "Miami" is yours
        usa: when you claim a route, score 5 if all routes at "Miami" are claimed
        usa: when you claim a route, score 5 if there are no unclaimed routes at "Miami"
        usa: when you claim a route, score 5 if you have exactly 1 route at "Miami"
        usa: when you claim a route, lose 5 if you have 10 routes
        usa: when you claim a route, score 5 if you have at most 10 trains
        europe: when you build a station, score 5 if you have at most 1 unbuilt station
        usa: at the end of your turn, score 5 if you reach "Miami"
        world: when you build a harbor, score 5 if you have a harbor at "Lima"
        usa: when you claim a route, score 5 if you connect "Boston" to "Miami", otherwise lose 1
        usa: when you claim a route, score its length if you reach "Miami"
        usa: when you claim a route, score 5 if you have 3 routes of its length
        world: when you claim a route, score 5 if you have no ships
        usa: at the end of your turn, score 10 if your score is at least 50
        pennsylvania: when you claim a route, score 5 if you have 5 shares
    """,
    "wrong-moment": """
        usa: when you claim a route, score 5 if you have no routes
        usa: when you claim a route, score 2 if it is red and you have no red routes
        usa: when you claim a route, score 2 if you do not reach "Miami" and it is at "Miami"
        usa: when you claim a route, score 2 unless you have a route of its length
        usa: when you claim a route, score 2 if you have a route joined to it
        usa: when you claim a route, score 1 for each of its cities with no claimed routes
        usa: when you claim a route, for each of its cities, score 1 if you do not reach it
    """,
    "no-such-route": """
        usa: at the end, lose 2 unless you have a route between "Seattle" and "Miami"
    """,
    "everyday-word": """
        usa: when you claim a route, score 1 if you have 3 cards
        europe: you can only build a station in "Paris" if you have no stations
        usa: you cannot claim a route unless you have a route next to it or you have no routes
        usa: you cannot claim a route unless it is connected to "Chicago"
        usa: when you claim a route connected to "Chicago", score 2
        usa: at the end, score 1 for each of your routes connected to "Chicago"
        usa: you can only claim routes of length 1 if you have no routes
        usa: you can only claim a gray route if you have fewer than 10 trains
        usa: you can only take face-up cards if you have more than 10 cards
        usa: you can only take cards in the first 2 rounds
        usa: you can only take cards if you have the highest score
        usa: when you draw a ticket, lose 1
        usa: lose 1 when you take a ticket
        usa: the game ends when you have 1 card
        usa: at the end, lose 5 if you have 1 route
        usa: at the end, lose 5 if you have 3 cities
        usa: you cannot claim a route if you have 3 cards
        usa: at the start of your turn, draw 2 train cards if you have 2 cards
        usa: at the end, lose 5 if you have 2 completed tickets
        usa: at the end, score 10 if you have no tickets
        world: to claim a ship route longer than 4, pay 1 card less
    """,
    "no-time": """
        usa: lose 2 if you have more than 10 cards
        usa: score 5
        usa: score 5 if you reach "Miami" and the number of rounds is at most 10
        nederland: if you have at least 40 coins, score 5
        nederland: lose 5 if you have no coins
    """,
    "no-color": """
        usa: to claim a gray route, instead pay 1 wild card and train cards worth its length minus 1
        usa: to claim a red route, instead pay 3 cards
        usa: to claim a red route, also pay 1 train card
        usa: to claim a gray route, also pay 2 train cards
        usa: to claim a route, you may instead pay 2 train cards per space
        usa: to claim a red route, instead pay 3 train cards of the same color
        usa: to claim a route, instead pay 1 card in its color per space
        usa: to claim a gray route, also pay 1 train card in its color
        europe: to claim a tunnel, instead pay 2 train cards in its color per space
        europe: to build a station, you may instead pay 4 train cards
        world: to claim a ship route, instead pay cards worth its length in its color
        world: to claim a ship route, you may instead pay 3 cards in its color
    """,
    "dead-branch": """
        usa: at the end, score 5 if you have 2 routes, otherwise score 10 if you have 3 routes
        usa: when you claim a route, score 1 if its length is at least 2, otherwise score 2 if its length is 5
        usa: at the end, score 1 if you have a route, otherwise score 2 if you have 2 gray routes, otherwise lose 1
        world: for each of your tours, score 1 if it is completed, otherwise score 2 if it is ordered
        usa: at the end, score 5 if you reach "Miami", otherwise score 10 if you connect "Miami" to "Boston"
        usa: at the end, score 5 if you have 5 routes, otherwise score 2 if you have at most 4 routes, otherwise lose 5
        usa: when you claim a red route, score 1 if it is blue, otherwise score 2
        usa: at the end, score 5 if you have 3 routes or you have 5 routes
        usa: when you claim a route, score 1 if it is not red or it is not blue
    """,
    "true-from-start": """
        usa: the game ends when you have 3 cards
        usa: the game ends when a player has 2 tickets
        usa: the game ends when there are 4 face-up cards
        usa: the first time you have 5 cards, score 3
        usa: you cannot claim a route unless you have a route touching it
        usa: you cannot claim a route if it is not joined to "Chicago"
        europe: you win once you have no stations
        nederland: you win once you have 20 coins
        usa: the game ends when you have at least 3 trains
        usa: you win once you have the most cards
        usa: the game ends unless you have a route
        usa: you cannot claim a route unless your score is at least 1
        germany: the game ends when there are 5 passengers on the board
    """,
    "all-of-none": """
        world: at the end, score 10 if you have completed all your tours
        usa: at the end, score 10 if all your gray routes are double
        usa: at the end, score 10 if all your routes are gray
        usa: when you claim a route, score 1 if all routes beside it are unclaimed
    """,
    "negative-loss": """
        usa: at the end, lose the number of your cards minus 5
        usa: when you claim a route, each rival loses its length minus 3
        usa: when you claim a route, give a rival its length minus 3 in points
    """,
    "score-before": """
        usa: when you claim a route, score 2 if your score is at least 15
        usa: when you claim a route, lose 1 if you have 50 points
        usa: when you claim a route, lose 1 if you have the most points
        usa: when you claim a route, lose 1 if you are first in your score
        usa: when you claim a route, lose 2 if you are last in your score
        usa: when you claim a route, score 2 if you have fewer points than each rival
        usa: when you claim a route, score 2 if a player has 50 points
        usa: when you claim a route, score 2 if you do not have 20 points
        usa: when you complete a ticket, score 2 if your score before the move is 7
    """,
    "discount-floor": """
        usa: to claim a gray route, pay 1 less
        usa: to claim a route, pay 2 cards less if you have a route touching it
        europe: to build a station, pay 1 less
        world: to claim a ship route, pay 1 less for each of your harbors
    """,
}
# The ends of those that can't be meant as they stand, and have one mend.
ONE_WORDING = ("unless you have a route touching it", "2 tickets", "most cards", "at least 1", "is 7")
ONE_WORDING += ("it is blue, otherwise score 2", "not blue", "unless you have a route", "in points", 'and "Miami"')
PRICES = ["train-routes", "ship-routes", "station-cost"]
SHADOWED = """
    small-double: you cannot claim a route if there are 2 players and there is a claimed route beside it
    own-double: you cannot claim a gray route if you have a route beside it
    last-turns: everyone takes 2 more turns once you have at most 2 trains
    last-turns: the game ends when you have no trains
    wild-flood: redeal the display if there are 4 face-up wild cards
    longest: at the end, score 15 if you have the longest path
"""
CLEAR = """
    usa: at the end, lose 1 per train
    usa: at the end, lose 5 if you have 15 routes
    usa: at the end, score 5 if you have 3 routes
    usa: you cannot take a card if you have 4 cards
    usa: when you claim a route, lose 1 if you have 3 cards
    usa: when you claim a route, score 3 if a rival has no routes
    usa: when you claim a route, score 3 if it is red or you have no red routes
    usa: when you claim a route, score 3 if there is no claimed route touching it
    usa: when you claim a route, score 1 for each of its cities with no rival routes
    usa: at the end, lose 2 unless you have a route between "Atlanta" and "Miami"
    world: to build a harbor, instead pay 4 cards in one color
    world: to claim a ship route, also pay 1 card in its color
    usa: when you claim a route, score 5 if you have exactly 3 routes
    usa: when you claim a route, score 1 if it is at "Miami"
    usa: when you claim a route, lose 1 unless you reach "Miami"
    usa: when you claim a route, score 2 if you are last in your score
    usa: when you claim a route, score 2 if a rival has 50 points
    usa: when you claim a route, score 2 if you have at least 10 routes, otherwise score 1
    usa: when you claim a route, score 1 for each train you have placed
    usa: at the end, score 5 if you have 3 red routes or you have 3 blue routes
    usa: at the end, for each of your completed tickets, score half its points, rounded down
    usa: to claim a route longer than 4, also pay 1 train card in its color
    europe: to claim a route longer than 4, pay 1 less for each of your stations
    europe: each unbuilt station is worth 2 extra points
    nederland: lose 5 if you have no loans
    usa: completed tickets are worth twice their points
    usa: to claim a red route, instead pay any 5 cards
    usa: at the end, lose 5 unless you have 2 completed tickets
    usa: you cannot draw a ticket if you have 5 tickets
    usa: you cannot claim a red route unless you have 3 cards
    usa: you cannot claim a route unless you have a route connected to it or you have no routes
    usa: at the end, score 1 for each of your cities connected to "Chicago"
    usa: you can only claim a route if you have at least 3 cards
    usa: you may only take cards if you have fewer than 10 cards
    usa: you can only draw tickets in the first 5 rounds
    usa: when you claim a route, score 1 for each of your cities
    usa: when you claim a route, for each of your gray routes, lose 1 unless you reach "Miami"
    usa: at the end, score 2 for each of Miami, Boston and Seattle that you reach
    usa: score 10 if you connect "Miami" to "Boston"
    usa: lose 5 if you have no gray routes
    usa: to claim a red route, you may pay 2 wild cards instead
    usa: to claim a gray route, instead pay 3 red cards
    usa: to claim a route longer than 3, pay 1 card less
    usa: at the end, score 10 if you have 3 routes, otherwise score 5 if you have 2 routes
    usa: at the end, score 20 if you have completed all your tickets
    usa: at the end, lose the number of your cards minus 5 if you have more than 5 cards
    usa: at the end, score the number of your routes minus the number of your cards
    usa: you cannot claim a route if there is a claimed route beside it
    usa: everyone takes 2 more turns once you have at most 5 trains
    usa: the game ends when you have 30 cards
    europe: you can only claim ferries if you have a station
    europe: when you claim a route, score 1 if you have a station
    nederland: when you claim a route, lose 1 per loan
"""


def pairs(text):
    return [line.strip().split(": ", 1) for line in text.strip().splitlines()]


def lint(tmp_path, board, text, name="mine"):
    return lint_game(write_game(tmp_path, board, rules=f"rules:\n  {name}: {text}\n"))


def wordings(found):
    return dict(re.findall(r"^(.*), write `(.*)`$", found.help, re.MULTILINE))


@pytest.mark.parametrize(
    ("code", "board", "text"), [(code, *pair) for code, lines in DOUBTFUL.items() for pair in pairs(lines)]
)
def test_a_doubtful_sentence_warns_and_offers_wordings_that_do_not(code, board, text):
    needed = ["route-points"] * (code == "score-before") + PRICES * (code == "no-color" or " less" in text)
    needed += ["shares"] * (board == "pennsylvania")
    (found,) = with_rules(board, {"mine": text}, needed)[1]
    assert (found.code, found.severity) == (code, "warning")
    meanings = {offer.label for offer in found.offers if not with_rules(board, {"mine": offer.sentence}, needed)[1]}
    assert len(meanings) >= (1 if text.endswith(ONE_WORDING) else 2)


@pytest.mark.parametrize(("inherited", "text"), pairs(SHADOWED))
def test_a_new_version_under_a_new_name_is_pointed_out(inherited, text):
    (found,) = with_rules("usa", {"mine": text})[1]
    assert found.code == "shadowed-clause"
    assert [fix.text for fix in found.fixes] == [inherited]
    assert with_rules("usa", {inherited: text})[1] == []


@pytest.mark.parametrize(
    ("board", "text", "new_name", "meanings"),
    [
        ("europe", "at the end, score 2 for each of your unbuilt stations", ["unbuilt-stations"], 1),
        ("world", "at the end, lose 2 per unbuilt harbor", ["unbuilt-harbors"], 1),
        ("europe", "to claim a tunnel, also reveal 2 train cards and pay 1 more per matching card", ["tunnels"], 0),
        ("usa", "at the end, for each of your unfinished tickets, lose half its points, rounded down", [], 1),
        ("usa", "when you claim a red route, score twice (route-points for its length)", [], 2),
    ],
)
def test_a_new_figure_under_a_new_name_is_pointed_out(board, text, new_name, meanings):
    (found,) = with_rules(board, {"mine": text})[1]
    assert (found.code, [fix.text for fix in found.fixes]) == ("shadowed-clause", new_name)
    assert [with_rules(board, {"mine": offer.sentence})[1] for offer in found.offers] == [[]] * meanings


def test_a_price_that_replaces_one_in_one_color_must_say_its_own(tmp_path):
    (found,) = lint(tmp_path, "europe", "to build a station, pay 2 train cards", "station-cost").diagnostics
    assert (found.code, list(wordings(found))) == ("no-color", ["to allow any mix", "for one color"])


@pytest.mark.parametrize(
    ("definition", "reward", "codes"),
    [
        ("a city is new if you do not reach it", "a route, score 1 for each new city at it", ["wrong-moment"]),
        ("a route is new if you have no routes of its length", "a new route, score 1", ["wrong-moment"]),
        ("a route is new if you have no routes of its length", "a route, score 1 if it is new", ["wrong-moment"]),
        ("a route is new if you have exactly 1 route of its length", "a new route, score 1", []),
        ("a route is near if you have no routes or you have a route touching it", "a near route, score 1", []),
        ("a city is near if you have a route joined to it", 'a route, score its length if "Miami" is near', []),
    ],
)
def test_a_definition_in_a_reward_sees_the_new_route_too(definition, reward, codes):
    found = with_rules("usa", {"word": definition, "mine": f"when you claim {reward}"}, [])[1]
    assert [each.code for each in found] == codes


def test_a_count_of_routes_that_the_map_lacks_is_pointed_out():
    (found,) = with_rules("usa", {"mine": "at the end, score 2 for each of your routes longer than 6"})[1]
    assert found.code == "no-such-route"


@pytest.mark.parametrize(
    ("text", "meaning", "mended"),
    [
        ("to claim a blue route, you may pay 3 wild cards", "to offer it", "you may instead pay 3 wild cards"),
        ("when you claim a route, score 2 per wild card", "for those just paid", "per wild card paid"),
        ("when you claim a route, score 2 per city", "for those on that route", "per city at it"),
    ],
)
def test_a_refusal_offers_the_likeliest_meaning(tmp_path, text, meaning, mended):
    offered = (each for found in lint(tmp_path, "usa", text).diagnostics for each in wordings(found).items())
    assert any(label.startswith(meaning) and sentence.endswith(mended) for label, sentence in offered)


@pytest.mark.parametrize(("board", "text"), pairs(CLEAR))
def test_a_sentence_with_one_reading_is_left_alone(board, text):
    assert [each.message for each in with_rules(board, {"mine": text})[1]] == []


def test_each_wording_settles_every_doubt_of_its_sentence(tmp_path):
    found = lint(tmp_path, "world", "to claim a ship route, pay 1 card less").diagnostics
    assert sorted(each.code for each in found) == ["discount-floor", "everyday-word"]
    assert {text.partition("pay ")[2] for each in found for text in wordings(each).values()} == {
        "1 less, down to 1 card",
        "1 less, down to no cards",
        "2 less, down to 1 card",
    }


# The sentence, the meaning to pick, and what its writer expects.
MEANT = [
    (
        "when you claim a route, for each of its cities, score 1 if you do not reach it",
        "to ask if it is the first",
        "you: {routes: [[Atlanta, Miami], [Charleston, Miami], [Atlanta, Charleston]]}\nexpect: {sheet: {mine: 3}}",
    ),
    (
        "to claim a gray route, pay 1 less",
        "to let it be free",
        """
        you: {hand: {}}
        expect: {allowed: [{claim: [Dallas, Houston]}], refused: [{claim: [Denver, Santa Fe]}]}
        """,
    ),
    (
        "to claim a gray route, pay 1 less",
        "to leave a card to pay",
        "expect: {refused: [{claim: [Dallas, Houston]}]}",
    ),
    (
        "when you draw a ticket, lose 1",
        "for each one drawn",
        "moves: [{draw: tickets, keep: 1}]\nexpect: {sheet: {mine: -3}}",
    ),
    (
        "when you draw a ticket, lose 1",
        "for each one kept",
        "moves: [{draw: tickets, keep: 1}]\nexpect: {sheet: {mine: -1}}",
    ),
    (
        "when you claim a route, score 2 if your score is at least 15",
        'to count the points from "route-points"',
        "you: {routes: [[Helena, Seattle]]}\nexpect: {sheet: {mine: 2}}",
    ),
    (
        "you can only claim routes of length 1 if you have no routes",
        "to forbid other routes at such times",
        """
        you: {hand: {wild: 4}}
        expect: {allowed: [{claim: [Dallas, Houston]}], refused: [{claim: [Chicago, Duluth]}]}
        """,
    ),
    (
        'when you claim a route, score 5 if you reach "Miami"',
        "to pay once",
        """
        you: {hand: {wild: 6}}
        moves: [{claim: [Atlanta, Miami]}, {draw: tickets}, {claim: [Dallas, Houston]}]
        expect: {sheet: {mine: 5}}
        """,
    ),
    (
        'when you claim a route, score its length if you reach "Miami"',
        "to pay for the first route there",
        "you: {routes: [[Atlanta, Miami], [Charleston, Miami], [Dallas, Houston]]}\nexpect: {sheet: {mine: 5}}",
    ),
    (
        "when you claim a route, score 2 for each of Miami, Atlanta and Seattle that you reach",
        "to pay for each city once",
        "you: {routes: [[Atlanta, Miami], [Charleston, Miami], [Dallas, Houston]]}\nexpect: {sheet: {mine: 4}}",
    ),
    (
        "you can only take cards in the first 2 rounds",
        "to forbid claiming at such times",
        "you: {hand: {wild: 4}}\nexpect: {refused: [{claim: [Dallas, Houston]}]}",
    ),
    (
        "at the end, score 5 if you have 1 gray route, otherwise score 10 if you have 2 gray routes",
        "to pay every step that is reached",
        "you: {routes: [[Dallas, Houston], [Denver, Santa Fe]]}\nexpect: {sheet: {mine: 15}}",
    ),
]


@pytest.mark.parametrize(("text", "meaning", "scenario"), MEANT, ids=[each[1] for each in MEANT])
def test_a_wording_plays_as_its_label_says(tmp_path, text, meaning, scenario):
    (found,) = lint(tmp_path / "doubtful", "usa", text).diagnostics
    game, left = lint(tmp_path / "mended", "usa", wordings(found)[meaning])
    assert left == []
    assert run(tmp_path, (game, load_engine(game)), scenario) == []


def test_a_price_with_may_leaves_the_usual_one_standing(tmp_path):
    game, _ = with_rules("usa", {"mine": "to claim a red route, you may pay 2 wild cards instead"})
    scenario = """
        you: {hand: {red train: 3, wild: 2}}
        expect: {allowed: [{claim: [Chicago, Duluth], pay: {red train: 3}}, {claim: [Chicago, Duluth], pay: {wild: 2}}]}
    """
    assert run(tmp_path, (game, load_engine(game)), scenario) == []
