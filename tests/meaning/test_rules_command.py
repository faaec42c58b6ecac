"""`rulesdsl rules` says what a clause does, what it stacks on, and works an example."""

import re

import pytest
from click.testing import CliRunner

from rulesdsl.cli import main
from tests.support.games import write_game

RULES = """
    rules:
      mileage: when you claim a route, score 1 for each of your remaining trains
      flat: to claim a red route, instead pay 1 wild card
      longest: at the end, score 15 if you have the longest path
"""


def rules(*arguments):
    result = CliRunner().invoke(main, ["rules", *map(str, arguments)], catch_exceptions=False)
    return result.exit_code, result.output


@pytest.fixture(scope="module")
def entries(tmp_path_factory):
    folder = write_game(tmp_path_factory.mktemp("game"), rules=RULES)
    status, output = rules(folder)
    assert status == 0
    return {entry.split()[0]: " ".join(entry.split()) for entry in output.split("\n\n")}


def test_own_rules_come_first_and_checks_are_left_out(entries):
    assert set(list(entries)[:3]) == {"mileage", "flat", "longest"}
    assert "(from classic)" in entries["train-routes"]
    assert not any("check that" in entry for entry in entries.values())


def test_the_example_adds_up(entries):
    spaces, trains, points = map(
        int, re.search(r"(\d) spaces?\) with (\d+) .* score (\d+)", entries["mileage"]).groups()
    )
    assert (trains, points) == (45, 45 - spaces)
    assert f"(then {points})" in entries["mileage"]
    assert re.search(r"Example: Claiming \S+ \(red, 3 spaces\) costs 1 wild card\.", entries["flat"])
    longer, shorter = re.search(r"path of (\d+) scores 15; .* path of (\d+) scores 0", entries["longest"]).groups()
    assert int(longer) > int(shorter)
    assert "refused while you hold its other lane" in entries["own-double"]


def test_it_says_what_a_clause_replaces_or_stacks_on(entries):
    assert 'on top of "route-points"' in entries["mileage"]
    assert 'replaces the whole price of "train-routes"' in entries["flat"]
    assert 'gives way to "flat"' in entries["train-routes"]
    assert "replaces the inherited clause of this name: `at the end, score 10 if" in entries["longest"]


def test_a_redeal_and_a_tie_break_are_worked_too(entries):
    assert int(re.search(r"Example: A display of (\d) wild", entries["wild-flood"])[1]) >= 3
    figures = [int(each) for each in re.findall(r"\d+", entries["ties"].partition("Example:")[2])]
    assert " would beat " in entries["ties"]
    assert figures[:2] > figures[2:]  # completed tickets, then the longest path


def test_an_example_tells_all_that_was_paid_and_done(tmp_path):
    steps = """
        rules:
          dump: as your turn, you may discard 3 cards and score 5
          sale: as your turn, you may score 7 and pay 2 wild cards
          sixth: when you take a card, score 1 if you have exactly 6 cards
          wilds: when you claim a route, score 2 for each wild card paid
    """
    output = " ".join(rules(write_game(tmp_path, rules=steps), "dump", "sale", "sixth", "wilds")[1].split())
    assert "you lose 3 train cards and score 5 points" in output
    assert "you pay 2 wild cards and score 7 points" in output
    assert "with 5 cards (then 6), you score 1 point" in output
    wilds, points = re.search(r"(\d) wild cards?, you score (\d+)", output).groups()
    assert int(points) == 2 * int(wilds)


def test_a_discount_is_shown_saving_something(tmp_path):
    subsidy = "rules: {subsidy: 'to claim a train route, pay 1 less for each of your harbors, down to no cards'}"
    output = " ".join(rules(write_game(tmp_path, "world", rules=subsidy), "subsidy")[1].split())
    spaces, harbors, worth = map(int, re.search(r"(\d) spaces\) with (\d) built .* worth (\d)", output).groups())
    assert (harbors > 0, worth) == (True, spaces - harbors)


def test_a_rare_rule_is_played_for(tmp_path):
    rare = """
        rules:
          coast: at the end, score 30 if you connect "Miami" to "Vancouver"
          hoard: you cannot take a card if you have at least 50 cards
    """
    output = " ".join(rules(write_game(tmp_path, rules=rare), "coast", "hoard")[1].split())
    assert "with Miami joined to Vancouver scores 30" in output
    assert "with 50 cards may not take" in output


def test_an_inherited_rule_with_nothing_to_act_on_says_so(tmp_path):
    folder = write_game(tmp_path, "world", "setup: {pieces: 75}")
    assert "no effect here, as players have no pieces in the box" in " ".join(rules(folder, "exchange")[1].split())


def test_a_base_has_no_examples():
    status, output = rules("classic", "Wild-Pick")
    assert (status, re.findall(r"^ +(\w+):", output, re.MULTILINE)) == (0, ["Written", "Means", "Note"])


def test_an_unknown_name_is_an_error():
    status, output = rules("classic", "longst")
    assert status == 2
    assert 'did you mean "longest"?' in output


def test_a_game_with_an_error_gets_only_the_error(tmp_path):
    status, output = rules(write_game(tmp_path, rules="rules: {bad: score 1 for each lile route}"))
    assert status == 1
    assert "unknown-word" in output
    assert "Means:" not in output
