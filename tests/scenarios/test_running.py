"""How a position is laid out, and that every sort of expectation can fail."""

import pytest

from rulesdsl.tools.build.engine_loader import load_engine
from tests.scenarios.running import run
from tests.support.games import model_of, write_game

POSITION = """
you: {routes: [[Bangkok, Manila]], tickets: [[Bangkok, Tokyo]], hand: {wild: 1, red train: 1}}
rivals: [{routes: [[Lagos, Luanda]]}]
display: {red ship: 3, wild: 2, green train: 1}
"""
SMALL_DOUBLE = "{claim: [Lagos, Luanda], pay: {red train: 1}"

WRONG = [
    ("score: 0", "a score of 0", "a score of -16"),
    ("scores: [-16, 0]", "scores of -16 and 0", "scores of -16 and -11"),
    ("sheet: {tickets: 6, tours: 0}", "6 from tickets", "-6 from tickets"),
    ("winner: [you, rival]", "a win shared by you and rival 1", "a win for rival 1"),
    ("hand: [wild]", "a hand of 1 wild", "a hand of 1 red train and 1 wild"),
    ("display: {}", "a display of no cards", "a display of 1 green train, 2 wild and 3 red ship"),
    ("pieces: {ship: 50}", "50 ship pieces", "48 ship pieces"),
    ("routes: []", "no routes", "Bangkok–Manila (red ship, length 2)"),
    ("tickets: [[Sydney, Tokyo]]", "Sydney–Tokyo (11)", "Bangkok–Tokyo (6)"),
    ("tickets: [[Bangkok, Tokyo], [Bangkok, Tokyo]]", "Bangkok–Tokyo (6) and Bangkok–Tokyo (6)", "Bangkok–Tokyo (6)"),
    ("turn: rival 1", "rival 1's turn", "your turn"),
    ("turns-left: 1", "1 turn left", "unlimited turns left"),
    ("over: true", "the game is over", "the game goes on"),
    (f"allowed: [{SMALL_DOUBLE}}}]", "allowed", "refused by train-routes and small-double"),
    ("allowed: [{claim: [Lahore, Mumbai], pay: {black train: 1}}]", "allowed", "refused"),
    ("allowed: [{draw: tickets, keep: [[Sydney, Tokyo]]}]", "allowed", "refused"),
    ("allowed: [pass]", "allowed", "refused"),
    ("refused: [{claim: [Lahore, Mumbai]}]", "refused", "allowed"),
    (f"refused: [{SMALL_DOUBLE}, by: own-double}}]", "refused by own-double",
     "refused by train-routes and small-double"),
    ("refused: [{claim: [Bangkok, Manila], by: own-double}]", "refused by own-double", "refused, but not by a clause"),
    ("refused: [withdraw]", "refused", "no extra cards are owed"),
    ("refused: [{pay: {wild: 1}}]", "refused", "no extra cards are owed"),
]  # fmt: skip


@pytest.mark.parametrize(("expectation", "expected", "found"), WRONG)
def test_a_wrong_expectation_fails(expectation, expected, found, tmp_path):
    [failure] = run(tmp_path, "world", f"{POSITION}expect: {{{expectation}}}")
    assert (failure.expected, failure.found, failure.span.line) == (expected, found, 5)


def test_by_passes_for_a_ban_and_a_price_alike(tmp_path):
    moves = f"[{SMALL_DOUBLE}, by: small-double}}, {SMALL_DOUBLE}, by: train-routes}}]"
    assert run(tmp_path, "world", f"{POSITION}expect: {{refused: {moves}}}") == []


def test_a_refusal_quotes_its_clause(tmp_path):
    [failure] = run(tmp_path, "world", POSITION + "moves: [{draw: ship}]\nexpect: {allowed: [{take: wild}]}")
    assert failure.details[1:] == ["wild-pick: to take a face-up wild card, spend 2 picks"]


def test_a_refused_move_stops_the_scenario(tmp_path):
    [failure] = run(tmp_path, "usa", "moves: [{draw: tickets}, pass]\nexpect: {score: 99}")
    assert (failure.expected, failure.found) == ("a legal move for rival 1", "refused")


def test_a_move_is_not_refused_merely_because_the_turn_has_passed(tmp_path):
    [failure] = run(tmp_path, "usa", "moves: [{draw: tickets}]\nexpect: {refused: [{claim: [Dallas, Houston]}]}")
    assert failure.found == "the moves have made it rival 1's turn"


def test_a_move_is_not_refused_merely_because_the_game_is_over(tmp_path):
    text = "display: []\nempty: [train, tickets]\nmoves: [pass, pass]\nexpect: {refused: [pass], turns-left: 0}"
    [failure] = run(tmp_path, "usa", text)
    assert failure.found == "the game is already over"


PASSING = {
    "each allowed move is tried afresh": ("usa", """
        you: {hand: {wild: 1}}
        expect: {allowed: [{claim: [Dallas, Houston]}, {claim: [Seattle, Portland]}], hand: [wild], routes: []}
    """),
    "rivals have the first free lane": ("usa", """
        you: {routes: [[Boston, New York]]}
        rivals: [{routes: [[Boston, New York]]}]
        expect: {routes: [[Boston, New York, yellow]]}
    """),
    "expected routes may be listed in any order": ("usa", """
        you: {routes: [[Boston, New York], [Boston, New York]]}
        expect: {routes: [[Boston, New York], [Boston, New York, red]]}
    """),
    "a payment left out uses the fewest wilds": ("usa", """
        you: {hand: {wild: 3, red train: 2}}
        moves: [{claim: [Chicago, Duluth]}]
        expect: {hand: {wild: 2}}
    """),
    "the display is filled from under the top cards": ("usa", """
        display: [wild]
        top-cards: [red train, wild]
        moves: [{draw: train}, {draw: train}]
        expect: {hand: [red train, wild]}
    """),
    "the display has no card that a player holds all of": ("usa", """
        rivals: [{hand: {purple train: 12}}]
        expect: {allowed: [{take: white train}], refused: [{take: purple train}, {take: wild}]}
    """),
    "a card is replaced from its own deck, or the one named": ("world", """
        display: {red ship: 3, red train: 3}
        top-cards: [green train, green ship, white ship]
        moves: [{take: red ship}, {take: red train, refill: ship}]
        expect: {display: {red ship: 2, red train: 2, green ship: 1, white ship: 1}}
    """),
    "an empty deck replaces no card": ("world", """
        display: [red ship]
        empty: [ship]
        expect: {allowed: [{take: red ship}], refused: [{take: red ship, refill: ship}]}
    """),
    "long tickets are not in the deck": ("europe", """
        moves: [{draw: tickets}]
        you: {tickets: [[Amsterdam, Pamplona], [Amsterdam, Wilno], [Angora, Athina]]}
        expect: {sheet: {tickets: -53}}    # 7 + 12 + 5, and 10 + 11 + 8 without Athina to Edinburgh
    """),
    "an exchange beyond the stock is refused": ("world", """
        you: {pieces: {train: 20, ship: 40}}
        expect: {allowed: [{exchange: {train: 10}}], refused: [{exchange: {train: 11}}, {exchange: {ship: 99}}]}
    """),
    "the final score is counted once when the game is over": ("usa", """
        you: {hand: {wild: 1}, pieces: {train: 1}}
        moves: [{claim: [Dallas, Houston]}, {draw: train}, {draw: train}, {draw: train}, {draw: train}]
        expect: {over: true, scores: [11, 0], winner: you}
    """),
}  # fmt: skip


@pytest.mark.parametrize("name", PASSING)
def test_it_passes(name, tmp_path):
    assert run(tmp_path, *PASSING[name]) == []


@pytest.fixture(scope="module")
def variant(tmp_path_factory):
    rows = dict.fromkeys(range(61), 0)
    rules = f"""
        tables:
          fleet: {rows}
        rules:
          fleet: at the end, score fleet for the number of your remaining pieces
          first-in: when you claim a route, score 3 if there is no rival route touching it
          growth: when you claim a route, score its length times the number of your routes
          thrift: when you claim a route, score the number of your remaining train pieces
          gift: when you claim a route, draw 1 ship card
          opening: when you build a harbor, score 5
    """
    game = model_of(write_game(tmp_path_factory.mktemp("variant"), "world", "players: {min: 3}", rules=rules))
    return game, load_engine(game)


def test_routes_are_claimed_in_order_and_rivals_first(variant, tmp_path):
    text = """
        you: {routes: [[Lahore, Mumbai], [Mumbai, Tehran]], pieces: {train: 10, ship: 0}}
        rivals: [{routes: [[Athina, Tehran]], pieces: {ship: 0}}, {pieces: {ship: 0}}]
        expect: {sheet: {first-in: 3, growth: 7, thrift: 23}}    # 1 x 1 + 3 x 2, and 13 + 10
    """
    assert run(tmp_path, variant, text) == []


@pytest.mark.parametrize(("hand", "expected"), [("", "[purple double ship]"), (", hand: [wild]", "[wild]")])
def test_free_cards_join_only_a_hand_that_is_not_given(hand, expected, variant, tmp_path):
    text = f"""
        you: {{routes: [[Lahore, Mumbai]]{hand}}}
        rivals: [{{hand: {{purple ship: 4, yellow ship: 4, green ship: 4, red ship: 4, black ship: 4, white ship: 4}}}}]
        display: {{red train: 6}}
        top-cards: [red double ship]
        expect: {{hand: {expected}}}
    """
    assert run(tmp_path, variant, text) == []


def test_only_a_building_that_is_built_by_a_move_is_rewarded(variant, tmp_path):
    text = """
        you: {routes: [[Bangkok, Manila]], buildings: {harbor: [Bangkok]}, hand: {wild: 4}, pieces: {ship: 9}}
        rivals: [{pieces: {ship: 0}}, {pieces: {ship: 0}}]
        moves: [{build: harbor, at: Manila}]
        expect: {sheet: {opening: 5}}
    """
    assert run(tmp_path, variant, text) == []


def test_a_position_beyond_a_table_says_so(variant, tmp_path):
    [failure] = run(tmp_path, variant, "expect: {score: -12}")
    assert failure.found == 'the table "fleet" has no row for 75'
