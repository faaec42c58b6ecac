"""The evaluator, checks, ranges and table coverage. Figures come from the published boards and the settings."""

import math

import pytest

from rulesdsl.compiler.language.ir.evaluator import Evaluator, Site, is_static
from rulesdsl.compiler.language.ir.intervals import IntervalAnalysis
from rulesdsl.compiler.language.ir.walk import walk
from rulesdsl.compiler.model import expressions as e
from tests.clauses.compiling import compiled, loaded, meaning, mistake


def amount(text, game="world"):
    return meaning(f"to claim a route, pay 1 plus the number of rounds plus ({text}) less", game=game).amount.right


def condition(text, game="world"):
    return meaning(f"you cannot claim a route if {text}", game=game).test


@pytest.mark.parametrize(
    ("game", "text", "value"),
    [
        ("usa", "the total length of routes", 309),
        ("usa", "the number of double routes", 44),
        ("usa", "the number of train cards", 110),
        ("usa", 'the number of cities beside "Vancouver"', 2),
        ("usa", 'the number of routes between "Seattle" and "Portland"', 2),
        ("world", "the total value of ship cards", 6 * (4 + 6 * 2)),
        ("world", "the number of red anchor cards", 8),
        ("world", "the number of tours", 8),
        ("world", "1 plus 2 times 3 minus twice 2", 3),
        ("world", "(harbor-points for 7) plus harbor-points for 1", 40 + 20),
    ],
)
def test_static_sums(game, text, value):
    assert Evaluator(loaded(game)).number(amount(text, game)) == value


def test_links_agree_with_a_plain_search():
    game = loaded("world")
    evaluator = Evaluator(game)
    touching, beside, naming = (
        amount(f"the number of {each}").things for each in ("routes at it", "routes beside it", "tickets at it")
    )
    for route in game.routes:
        ends, others = set(route.cities), [other for other in game.routes if other is not route]
        assert evaluator.members(touching, route) == [each.id for each in others if ends & set(each.cities)]
        lanes = [each.id for each in others if set(each.cities) == ends and each.kind == route.kind]
        assert evaluator.members(beside, route) == lanes
        assert evaluator.members(naming, route) == [each.id for each in game.tickets if ends & set(each.cities)]


@pytest.mark.parametrize(
    "text",
    ["your score", "the number of players", "the number of harbors", 'the number of cities joined to "Lima"'],
)
def test_what_changes_in_play_is_not_evaluated(text):
    assert not is_static(amount(text))
    with pytest.raises(ValueError, match="not static"):
        Evaluator(loaded("world")).number(amount(text))


@pytest.mark.parametrize(
    ("check", "found"),
    [
        ("there are 15 wild cards", "the number of wild cards is 14, not 15"),
        ("the total length of routes is at most 400", "the total length of routes is 411, more than 400"),
        ("the number of trains is the number of ships", "the number of trains is 25, and the number of ships is 50"),
        ("there are 8 tours and there are no pair routes", "it isn't so that there are no pair routes (5 found)"),
    ],
)
def test_a_failed_check_gives_the_value_found(check, found):
    assert mistake(f"check that {check}").message == f'the check "c0" fails: {found}'


def test_a_check_over_a_damaged_part_is_skipped():
    game = loaded("world")._replace(damaged=frozenset({"routes"}))
    found = mistake("check that there are 3 routes", "check that there are 3 wilds", game=game)
    assert "wilds" in found.message


@pytest.mark.parametrize(
    ("game", "text", "low", "high"),
    [
        ("world", "the number of players", 2, 5),
        ("world", "the number of rounds times 2", 0, math.inf),
        ("world", "the number of your harbors minus the number of rival harbors", -12, 3),
        ("world", "the number of your pieces", 0, 60),
        ("world", "the number of your boxed pieces", 15, 15),
        ("world", "the number of your pair routes", 0, 5),
        ("world", "the number of face-up cards", 0, 6),
        ("world", "the total value of face-up cards", 0, 12),
        ("world", "the total length of your train routes", 0, 25),
        ("world", "harbor-points for the number of your harbors", 0, 40),
        ("usa", "your longest path", 0, 45),
        ("usa", "the total length of unclaimed routes", 309 - 5 * 45, 309),
        ("europe", "the number of your long tickets", 0, 6),
    ],
)
def test_bounds(game, text, low, high):
    assert IntervalAnalysis(loaded(game)).bounds(amount(text, game)) == (low, high)


@pytest.mark.parametrize(
    ("text", "can_hold", "can_fail"),
    [
        ("you have 3 harbors", True, True),
        ("you have 4 harbors", False, True),
        ("you have at most 60 pieces", True, False),
        ("you have 2 harbors and you have no harbors", False, True),
        ("you have 4 harbors or there are 5 players", True, True),
        ("you are sixth in routes", False, True),
    ],
)
def test_whether_a_condition_can_hold(text, can_hold, can_fail):
    ranges = IntervalAnalysis(loaded("world"))
    assert (ranges.can_hold(condition(text)), ranges.can_fail(condition(text))) == (can_hold, can_fail)


def test_a_condition_can_be_asked_of_each_site():
    game, banned = loaded("world"), meaning("you cannot build a harbor unless its city is a port").test
    assert sum(IntervalAnalysis(game).can_fail(banned, Site(0, city.id)) for city in game.cities) == 38


# steps has the rows 1 to 3; evens has 0, 2, 4 and 6.
@pytest.mark.parametrize(
    ("sentence", "lacking"),
    [
        ("score steps for the number of your harbors", "0"),
        ("score steps for the number of your harbors if you have a harbor", None),
        ("score 1 if you have no harbors, otherwise score steps for the number of your harbors", None),
        ("score 1 if you have no harbors or steps for the number of your harbors is 2", None),
        ("score 1 if steps for the number of your harbors is 2 or you have no harbors", "0"),
        ("score 1 if you have a harbor and you lead in steps for the number of your harbors", "0"),
        ("for each of your harbors, score steps for the number of your harbors", None),
        ("for each rival harbor, score steps for the number of your harbors", "0"),
        ("when you build a harbor, score steps for the number of your harbors", None),
        ("when you build a harbor, score steps for the number of your unbuilt harbors", "0"),
        ("to build a harbor, pay cards worth steps for (1 plus the number of your harbors)", None),
        ("score evens for (2 times the number of your harbors)", None),
        ("score evens for the number of your harbors", "1 or 3"),
        ("score steps for the number of players", "4 or 5"),
        ("when you claim a route, score steps for its length if its length is at most 3", None),
        ("when you claim a route shorter than 5, score steps for its length", "4"),
    ],
)
def test_a_table_must_cover_just_what_it_can_be_asked(sentence, lacking):
    rows = [each.message.split(" has no row for ")[1].split(",")[0] for each in compiled(sentence)[1]]
    assert rows == ([lacking] if lacking else [])


def test_a_table_has_no_rows_for_a_negative_score():
    assert "can be negative" in mistake("when you claim a route, score any for your score").message
    assert compiled("when you claim a route, score any for your score if your score is at least 0")[1] == []


@pytest.mark.parametrize(
    ("sentence", "codes"),
    [
        ("when you claim a route, lose its locomotives", ["missing-number"]),
        ("when you claim a route, lose steps for its locomotives", ["missing-number"]),
        ("when you claim a route, lose its locomotives if it is a ferry", []),
        ("when you claim a route, lose its locomotives if it is a ferry or a tunnel", ["missing-number"]),
        ("to claim a route, also pay 1 wild if its locomotives is 2", ["missing-number"]),
        ("a route is dear if it is a ferry and its locomotives is 2", []),
        ("score the total locomotives of your routes", ["missing-number"]),
        ("score the total locomotives of your ferries", []),
        ("for each of your tickets, lose its penalty", ["missing-number"]),
        ("to claim a route, pay its length minus 2 less", ["negative-amount"]),
        ("to claim a route, pay its length minus 1 less", []),
    ],
)
def test_numbers_must_be_there_and_amounts_not_negative(sentence, codes):
    assert [each.code for each in compiled(sentence, game="europe")[1]] == codes


def test_a_walk_goes_through_definitions():
    ban = meaning("a route is busy if there is a claimed route at it", "you cannot claim a busy route")
    assert [type(node) for node in walk(ban)] == [e.SetExpr, e.Defined, e.Exists, e.SetExpr, e.Status]
