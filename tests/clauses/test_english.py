"""Ordinary English means what the grammar's own words mean."""

import re
from collections import Counter
from pathlib import Path

import pytest
import yaml

from tests.clauses.compiling import compiled, marked, meaning, mistake
from tests.support.games import ROOT

CORPUS = yaml.safe_load(Path(__file__).with_name("house_rules.yaml").read_text(encoding="utf-8"))
HOUSE_RULES = [rule for rules in CORPUS.values() for rule in rules]


def gist(clause):
    """A clause's meaning, without the words that its sets were described by."""
    return re.sub(r"""\b(word|words)=('[^']*'|"[^"]*")""", "", repr(clause))


def needs_the_board_rules(rule):
    """Compiling those is most of a case's time."""
    codes = ("ambiguous-clause", "two-tie-breaks", "everyday-word")
    return rule.get("with-its-rules") or rule.get("answer") in codes or "double points" in rule["typed"]


@pytest.mark.parametrize("rule", HOUSE_RULES, ids=lambda rule: rule["typed"][:50])
def test_a_house_rule(rule):
    game, found = compiled(rule["typed"], game=rule["board"], keep=needs_the_board_rules(rule))
    if "answer" in rule:
        assert found[0].code == rule["answer"]
    else:
        assert found == []
        assert gist(game.clauses[-1].meaning) == gist(meaning(rule["means"], game=rule["board"]))


ROUNDS = "you cannot draw a ticket if the number of rounds is"


@pytest.mark.parametrize(
    ("typed", "means"),
    [
        ("players cannot draw tickets before the third round", f"{ROUNDS} fewer than 2"),
        ("players cannot draw tickets until after round 3", f"{ROUNDS} fewer than 3"),
        ("from round 12 on, nobody may draw tickets", f"{ROUNDS} at least 11"),
        ("tickets can't be drawn in the 1st round", f"{ROUNDS} 0"),
        (
            "in the first 4 rounds, you cannot draw tickets unless you have 2 routes",
            f"{ROUNDS} fewer than 4 and not (you have 2 routes)",
        ),
        (
            "you can only claim gray routes after round 3",
            "you cannot claim a gray route unless the number of rounds is at least 3",
        ),
        (
            "if a player has 50 points, nobody may draw tickets",
            "you cannot draw a ticket if a player has at least 50 points",
        ),
        ("you cannot draw from the deck", "you cannot take a blind card"),
        ("when you claim a route, score -1", "when you claim a route, lose 1"),
        ("gray routes cost a point", "when you claim a gray route, lose 1"),
        ("a gray route is worth +2 points", "when you claim a gray route, score 2"),
        (
            "a player who claims a 5-space route gets a bonus of twenty-one points",
            "when you claim a route of length 5, score 21",
        ),
        (
            "when you claim a route to Sault St. Marie, score 1",
            'when you claim a route at "Sault St. Marie", score 1',
        ),
        (
            "you cannot use more than 2 locomotives on a route",
            "to claim a route, pay at most 2 wild cards",
        ),
    ],
)
def test_a_kind_of_english(typed, means):
    assert gist(meaning(typed, game="usa")) == gist(meaning(means, game="usa"))


@pytest.mark.parametrize(
    "typed",
    [
        "in round 3, score 5 points",  # not a test at the end of the game
        "while you have 3 routes, score 5",
        "gray routes cost 1 wild card",
        "red routes +1",  # points, or cards
        "Kids bonus: draw a card when you claim a route",  # the title says for whom
        "each completed ticket is worth 3 points",
        "you cannot claim more than 1 route per turn",
        "when a rival claims a route, you score 1 for each of your routes",
    ],
)
def test_what_has_no_single_meaning_is_not_guessed(typed):
    game, found = compiled(typed, game="usa")
    assert [each.severity for each in found] == ["error"]
    assert "c0" not in [clause.name for clause in game.clauses]


def test_a_mistake_in_a_reworded_sentence_is_marked_where_it_was_typed():
    found = mistake("In the first 4 rounds, purpel routes cannot be claimed.")
    assert (found.code, marked(found), found.fixes[0].text) == ("unknown-word", "purpel", "purple")


@pytest.mark.parametrize(
    ("typed", "written", "meant"),
    [
        ("when you claim a route to miamy, score 1", "miamy", "Miami"),
        ("A player who connects New Yrok and Miami scores 10 points.", "New Yrok", "New York"),
    ],
)
def test_a_misspelt_city_needs_no_quotes_to_be_mended(typed, written, meant):
    found = mistake(typed, game="usa")
    assert (found.code, marked(found), found.fixes[0].text) == ("unknown-city", written, meant)


@pytest.mark.parametrize(
    ("typed", "quoted"),
    [
        ("Sea routes cannot be claimed.", '"Sea"'),
        ("at the end, score 1 for each of your routes next to a city", "next to a city"),
        ("When a player claims a route, they score 1 for each locomotive in their hand.", "locomotive"),
    ],
)
def test_a_message_quotes_what_was_typed(typed, quoted):
    assert quoted in mistake(typed, game="usa").message


def test_a_clause_keeps_the_words_of_its_writer():
    game, _ = compiled("Gray routes cannot be claimed.")
    assert game.clauses[0].text == "gray routes cannot be claimed"


@pytest.mark.parametrize(
    ("typed", "named"),
    [
        ("Each player starts the game with 5 train cards.", "`setup: {hand: {train: 5}}` in game.yaml"),
        ("Players are dealt five tickets.", "`setup: {tickets:"),
        ("Each player has 30 trains.", "`pieces: {train: 30}` in game.yaml"),
        ("Players draw 3 cards per turn.", "`turn: {picks: 3}`"),
        ("Players must keep at least 2 tickets.", "`turn: {tickets:"),
        ("Face-up locomotives count as one card when drawing.", '"wild-pick"'),
        ("Double routes can only be used with 4 or more players.", '"small-double"'),
        ("40 trains each", "`pieces: {train: 40}` in game.yaml"),
        ("can we have 6 cards face up instead of 5", "`setup: {display: {train: 6}}`"),
        ("Remove all tickets worth less than 7 points before play.", "tickets.yaml"),
        ("dont reset the display when 3 locos show up", "`remove: [wild-flood]`"),
        ("A player may claim both sides of a double route.", "`remove: [own-double]`"),
        ("The King starts in Denver.", "tokens.yaml"),
        ("The longest route is worth 15 points.", 'replace "longest",'),
    ],
)
def test_a_rule_that_belongs_elsewhere_names_the_place(typed, named):
    (found,) = compiled(typed, game="usa", keep=True)[1]
    assert named in found.help


@pytest.mark.parametrize(
    "typed",
    [
        "Players may trade cards.",
        "The loser skips a turn.",
        "Roll a die to claim a route.",
        "when you claim a route, each rival loses 2 trains",
        "when you claim a route, each rival loses 2 your trains",
        "swap 2 locos for any 3 face up cards as your turn",
        "You can spend your turn wiping the face-up cards.",
        "Instead of your turn, you can move one of your harbors to another port.",
    ],
)
def test_a_rule_that_cannot_be_written_says_so(typed):
    assert mistake(typed).message.startswith("this rule can't be written")


PAGE = (ROOT / "docs" / "english.md").read_text(encoding="utf-8")
BLIND = yaml.safe_load(Path(__file__).with_name("blind_house_rules.yaml").read_text(encoding="utf-8"))


def test_the_manual_counts_the_blind_rules_as_they_are_labelled():
    counts = {label: int(count) for label, count in re.findall(r"^\| (\w+) \|.*\| (\d+) \|$", PAGE, re.MULTILINE)}
    assert counts == Counter(rule["first_try"] for rule in BLIND)


def test_the_blind_rules_that_were_taken_still_are():
    taken = [rule for rule in BLIND if rule["first_try"] == "taken"]
    assert [rule["typed"] for rule in taken if compiled(rule["typed"], game=rule["board"], keep=True)[1]] == []


@pytest.mark.parametrize(("typed", "means"), re.findall(r"\| `(.+?)` \| `(.+?)` \|", PAGE))
def test_the_docs_say_how_a_sentence_is_read(typed, means):
    game, found = compiled(typed, game="europe", keep="double points" in typed)
    assert found == []
    assert gist(game.clauses[-1].meaning) == gist(meaning(means, game="europe"))


@pytest.mark.parametrize("typed", re.findall(r"^\| `(.+?)` \| [^`]+ \|$", PAGE, re.MULTILINE))
def test_the_docs_say_what_is_asked_about(typed):
    assert [each.code for each in compiled(typed, game="europe")[1]] == ["ambiguous-clause"]
