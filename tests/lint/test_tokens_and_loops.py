"""Lint on tokens, choices of price, loops, dead ends and shared routes."""

import pytest

from tests.lint.helpers import board, codes, lint

TOKENS = "tokens:\n  coin: {each: 5, bank: 500}\n  medal: {bank: 9}\n"
USED = ("coins: at the end, score 1 per coin", "medals: at the end, score 1 per medal")
GAINED = "win-medal: at set-up, gain a medal"
SHOP = "shop: on your turn, you may buy any number of medals"


def found(tmp_path, *clauses, tokens=TOKENS, base="usa", settings=""):
    rules = "rules:\n" + "".join(f"  {clause}\n" for clause in (*USED, *clauses))
    return codes(lint(tmp_path, base, settings, rules=rules, tokens=tokens))


@pytest.mark.parametrize(
    ("clauses", "expected"),
    [
        (["a: to claim a red route, also pay 15 wild cards"], ["unpayable-route"]),
        (["a: to claim a red route, also pay 15 wild cards", "b: any 4 cards count as a wild"], []),
        (["a: to claim a red route, also pay 15 wild cards", "b: any 4 cards count as a wild if you have a medal"], []),
        (["a: to claim a red route, also pay 15 wild cards if you have a medal"], []),
        (
            ["a: to claim a red route, instead pay 15 wild cards", "b: to claim a route, you may instead pay 3 coins"],
            [],
        ),
        (["a: to claim a red route, instead pay 15 wild cards or 2 wild cards"], []),
        (["a: to claim a red route, also pay 6 coins"], ["price-beyond-means"]),
        (["a: to claim a red route, also pay 6 coins", "b: when you claim a route, gain 1 coin"], []),
        (["a: to claim a red route, also pay 10 medals"], ["price-beyond-means"]),
        (
            [
                "a: to claim a route, instead pay 2 wild cards if you have a medal",
                "b: to claim a red route, instead pay 1 wild card if you have a coin",
            ],
            ["two-prices"],
        ),
        (
            [
                "a: to claim a route, instead pay 2 wild cards if you have a medal",
                "b: to claim a red route, instead pay 1 wild card unless you have a medal",
            ],
            [],
        ),
        (["a: to buy a medal, pay 1 coin"], ["unused-clause"]),
        (["a: before your action, you may buy a medal"], ["no-price"]),
        (["a: as your turn, you may pay 6 coins to score 5"], ["unused-clause"]),
        (["a: as your turn, you may pay 5 coins to score 5"], []),
    ],
)
def test_prices(tmp_path, clauses, expected):
    assert found(tmp_path, GAINED, *clauses) == expected


@pytest.mark.parametrize(
    ("clauses", "expected"),
    [
        (["a: to buy a medal, pay no cards"], []),
        (["a: to buy a medal, pay 1 coin", "b: when you buy a medal, return your medals"], []),
        (["a: to buy a medal, pay 1 coin", "b: when you buy a medal, gain 1 coin"], []),
        (
            ["a: to buy a medal, pay 1 coin", "b: when you buy a medal, gain 1 coin and return your medals"],
            ["endless-action"],
        ),
        (["a: to buy a medal, pay 1 coin", "b: when you buy a medal, you may buy a medal"], []),
    ],
)
def test_a_repeated_action_must_use_something_up(tmp_path, clauses, expected):
    assert found(tmp_path, SHOP, *clauses) == expected


def test_takers_that_never_meet_are_not_reported(tmp_path):
    mine, theirs = (
        "a: when you claim a red route, gain a medal",
        "b: when you claim a {} route, each rival gains a medal",
    )
    assert found(tmp_path / "apart", mine, theirs.format("blue")) == []
    assert found(tmp_path / "together", mine, theirs.format("red")) == ["contested-pile"]


CLAIM, FIRST = "when you claim a route", "the first time you have 2 routes"


@pytest.mark.parametrize(
    ("one", "other", "contested"),
    [
        (f"{FIRST}, gain 3 medals", f"{FIRST}, each rival gains 3 medals", True),
        (f"{FIRST}, gain 3 coins and a medal", f"{FIRST}, each rival gains 3 coins", False),
        (f"{CLAIM}, put a medal on it", f"{CLAIM}, for each of its cities, put a medal there", True),
        (f"{CLAIM}, discard your train cards", f"{CLAIM}, give 2 random train cards to each rival", True),
        (f"{CLAIM}, discard your train cards", f"{CLAIM}, each rival draws 2 train cards", False),
        (f"{CLAIM}, draw 2 train cards", f"{CLAIM}, each rival draws 2 train cards", False),
        (f"{CLAIM}, draw 20 train cards", f"{CLAIM}, each rival draws 20 train cards", True),
        (f"{CLAIM}, draw a ticket", f"{CLAIM}, each rival draws a ticket", True),
    ],
)
def test_events_loops_and_hands_can_be_contested_too(tmp_path, one, other, contested):
    codes = found(tmp_path, GAINED, f"a: {one}", f"b: {other}")
    assert codes == ["contested-pile"] * contested


def small_game(tmp_path, routes, tickets, dead_end="", pieces=8, rules=""):
    files = board(routes, tickets)
    files["map"] = files["map"].replace(f"name: {dead_end}}}", f"name: {dead_end}, dead-end: true}}")
    deal = "{draw: 0, keep: 0}"
    settings = f"pieces: {{train: {pieces}}}\nsetup: {{tickets: {deal}}}\n"
    return lint(tmp_path, "classic", settings, **files, **({"rules": f"rules:\n  {rules}\n"} if rules else {}))


def test_no_way_leads_through_a_dead_end(tmp_path):
    (mistake,) = small_game(tmp_path / "only", ["A-B 4", "B-C 4"], ["A-C 8"], dead_end="B")
    assert mistake.code == "unjoined-ticket" and "dead end" in mistake.message
    (mistake,) = small_game(tmp_path / "round", ["A-B 1", "B-C 1", "A-D 5", "D-C 5"], ["A-C 8"], dead_end="B")
    assert mistake.code == "ticket-too-long" and "at least 10 pieces" in mistake.message


@pytest.mark.parametrize(
    ("rule", "expected"),
    [
        ("", ["ticket-too-long"]),
        ('free: to claim a route at "A", use no trains', []),
        ("shared: your tickets may use anyone's routes", []),
    ],
)
def test_a_route_that_takes_none_of_your_pieces_shortens_a_ticket(tmp_path, rule, expected):
    assert codes(small_game(tmp_path, ["A-B 4", "B-C 6", "C-D 2"], ["A-C 10"], rules=rule)) == expected


def test_pieces_in_a_price_lengthen_a_ticket(tmp_path):
    rule = 'steep: to claim a route at "A", also pay 1 train'
    (mistake,) = small_game(tmp_path, ["A-B 4", "B-C 4"], ["A-C 8"], rules=rule)
    assert "at least 9 pieces" in mistake.message
