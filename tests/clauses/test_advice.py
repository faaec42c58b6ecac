"""Following the message about a sentence that has no reading leads to the rule that its writer meant."""

import re

import pytest

from rulesdsl.compiler.pipeline import lint_game
from tests.clauses.compiling import compiled
from tests.support.games import write_game


def linted(folder, board, typed):
    (found,) = lint_game(write_game(folder, board, rules=f'rules:\n  mine: "{typed}"\n')).diagnostics
    return found


def advice(board, typed):
    """Before the offers are tried, which is quicker."""
    (found,) = compiled(typed, game=board, keep=True)[1]
    return found


@pytest.mark.parametrize(
    ("board", "typed", "name", "mended"),
    [
        ("usa", "Unfinished tickets only cost you half their value, rounded down.", "tickets", "points, rounded down"),
        ("world", "Harbors can go in any city, not just ports.", "harbor-site", "harbor unless you have a route"),
        ("world", "Last place gets to swap pieces without losing points.", "exchange", "lose 1 unless you are last"),
        ("europe", "to build a station, pay 2 cards of one color", "station-cost", "pay 2 cards"),
        ("europe", "In the event of a tie, the player with the most ferries wins.", "ties", "most ferries"),
        ("usa", "Whoever is in last place draws three cards instead of two.", "mine", "draw 1 card if you are last"),
        ("usa", "A player who completes six tickets wins immediately.", "mine", "6 shown tickets"),
        ("world", "when you complete a tour, every other player draws a card", "mine", "draws a train card$"),
    ],
)
def test_the_first_fix_is_the_whole_mend(tmp_path, board, typed, name, mended):
    (tmp_path / "rules.yaml").write_text(linted(tmp_path, board, typed).fixes[0].applied(), encoding="utf-8")
    game, left = lint_game(tmp_path)
    assert left == []
    assert re.search(mended, next(each.text for each in game.clauses if each.name == name))


@pytest.mark.parametrize(
    ("board", "typed", "lines"),
    [
        ("usa", "Each player begins with seven train cards instead of four.", ["setup: {hand: {train: 7}}"]),
        ("usa", "Everyone starts with five fewer trains.", ["pieces: {train: 40}"]),
        ("world", "You must keep at least four of your five starting tickets.", ["setup: {tickets: {keep: 4}}"]),
        ("usa", "Players only need to keep one of their initial tickets.", ["setup: {tickets: {keep: 1}}"]),
        ("usa", "Everybody starts with a locomotive.", ["setup: {cards: {wild: 1}}"]),
        ("usa", "You have to keep all three of your starting tickets.", ["setup: {tickets: {keep: 3}}"]),
        ("usa", "When drawing tickets, draw four and keep two.", ["turn: {tickets: {draw: 4, keep: 2}}"]),
        ("usa", "Players are dealt one ticket.", ["setup: {tickets: {draw: 1, keep: 1}}"]),
        ("europe", "Start with 50 trains and 4 stations.", ["pieces: {train: 50}", "buildings: {station: 4}"]),
        ("europe", "We leave the long tickets in the box.", ["setup: {tickets: {also: {long: 0}}}"]),
        ("europe", "We play without stations.", ["buildings: {station: 0}"]),
        ("world", "Start with 20 trains and 30 ships.", ["pieces: {train: 20, ship: 30}", "setup: {pieces: 50}"]),
    ],
)
def test_a_setting_has_the_writers_numbers_and_loads(tmp_path, board, typed, lines):
    assert re.findall("`(.+?)`", advice(board, typed).help) == lines
    assert not lint_game(write_game(tmp_path, board, settings="\n".join(lines))).has_errors


def test_a_list_of_points_becomes_the_table(tmp_path):
    (table,) = re.findall("`(.+?)`", advice("world", "Harbors are worth 10, 20 and 30.").help)
    game, found = lint_game(write_game(tmp_path, "world", rules=table))
    assert (found, game.tables["harbor-points"].rows) == ([], {0: 0, 1: 10, 2: 20, 3: 30})


def test_the_steps_for_a_rule_that_counts_its_uses_lint_clean(tmp_path):
    tokens, spend, ban = re.findall("`(.+?)`", advice("world", "You may only exchange pieces once per game.").help)
    rules = f"rules:\n  spend: {spend}\n  ban: {ban}\n"
    assert lint_game(write_game(tmp_path, "world", tokens=tokens, rules=rules)).diagnostics == []


@pytest.mark.parametrize(
    ("board", "typed", "name"),
    [
        ("usa", "You can take a face-up locomotive and still draw a second card.", "wild-pick"),
        ("usa", "Both sides of a double route are open even with two or three players.", "small-double"),
        ("europe", "Ferries don't need locomotives.", "ferries"),
        ("europe", "There's no European Express bonus in our games.", "longest"),
    ],
)
def test_a_dropped_rule_is_only_removed(tmp_path, board, typed, name):
    found = linted(tmp_path, board, typed)
    assert found.help.endswith(f"delete this clause, and put `remove: [{name}]` in rules.yaml")
    assert ("reword" in found.help, found.fixes) == (False, ())


@pytest.mark.parametrize(
    ("board", "typed"),
    [
        ("europe", "Locomotives flipped for a tunnel don't count against you."),
        ("europe", "Anyone trailing the leader by 20 or more draws three cards instead of two."),
        ("europe", "Instead of a normal turn, you may pay two locomotives to take back one of your stations."),
        ("europe", "The winner of the last game starts with 40 trains."),
        ("europe", "Failing the long ticket doesn't cost anything."),
        ("world", "Your cheapest failed ticket doesn't count against you."),
        ("world", "After you build a harbor, ship routes out of that city are never more than one card."),
    ],
)
def test_a_rule_for_a_part_is_not_taken_for_the_whole(board, typed):
    found = advice(board, typed)
    assert not re.search("does away|seems to change|is a setting, not a clause$", found.message)


@pytest.mark.parametrize(
    ("board", "typed", "guess"),
    [
        ("usa", "Limit of 3 locomotives in hand.", "you cannot take a card if you have at least 3 wild cards"),
        ("usa", "Black cards are wild on gray routes.", "to claim a gray route, a black card counts as a wild"),
        ("usa", "The game shall end after 40 rounds if it has not ended already.", "the game ends after 40 rounds"),
    ],
)
def test_a_guess_is_called_one(board, typed, guess):
    offer = advice(board, typed).offers[0]
    assert (offer.label.startswith("as a guess to check"), offer.sentence) == (True, guess)


def test_a_guess_names_the_words_that_it_leaves_out():
    (offer,) = advice("usa", "Hoarders lose 2 points for every card over 10 at the end.").offers
    assert "without `Hoarders`" in offer.label


@pytest.mark.parametrize(
    "typed",
    [
        "Gosh, five points for red routes that are not touching anything",
        "Gosh, five points for red routes except sometimes",
        "Gosh, five points for red routes to whoever is tallest",
        "Gosh, five points for red routes to the rival opposite",
        "Gosh, five points for red routes and 3 for luck",
    ],
)
def test_no_guess_drops_a_negation_a_condition_a_player_or_a_number(typed):
    assert [offer for each in compiled(typed, game="usa", keep=True)[1] for offer in each.offers] == []


def test_a_condition_that_is_not_understood_is_set_apart():
    help = advice("usa", "When you claim a red route, score 2 if the moon has risen above it.").help
    assert "the rest looks like `when you claim a red route, score 2 points if ...`" in help


def test_advice_by_key_words_names_them():
    assert "your words `in a row`" in advice("europe", "You can't claim tunnels two turns in a row.").help


@pytest.mark.parametrize(
    ("typed", "ban"),
    [
        ("In the first round, players may only take cards.", "you cannot claim a route if the number of rounds is 0"),
        (
            "if you have more than 12 cards you may only claim routes",
            "you cannot take a card if you have more than 12 cards",
        ),
    ],
)
def test_a_lone_move_is_answered_with_a_ban_on_another(tmp_path, typed, ban):
    found = linted(tmp_path, "europe", typed)
    assert (found.code, [fix.text for fix in found.fixes]) == ("ambiguous-clause", [ban])
