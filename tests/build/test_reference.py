"""rules.md."""

import re

import pytest

from rulesdsl.compiler.emit.reference import rules_markdown
from rulesdsl.compiler.model.clauses import Check
from tests.support.games import BOARDS, shipped_model


def sections(board):
    _, *parts = re.split(r"^#+ (.*)\n", rules_markdown(shipped_model(board)), flags=re.MULTILINE)
    return dict(zip(parts[::2], parts[1::2], strict=True))


@pytest.mark.parametrize("board", BOARDS)
def test_every_rule_is_there_once_and_no_check(board):
    game = shipped_model(board)
    names = re.findall(r"\*\((.*)\)\*$", rules_markdown(game), flags=re.MULTILINE)
    assert sorted(names) == sorted(clause.name for clause in game.clauses if not isinstance(clause.meaning, Check))


def test_world():
    page = sections("world")
    assert "deal each player 3 train cards and 7 ship cards" in page["Set-up"]
    assert "5 tickets. Keep at least 3" in page["Set-up"] and "keeps 60 pieces" in page["Set-up"]
    assert "| ship | double ship | 6 in each color | 2 |" in page["In the box"]
    assert "(pair-routes)" in page["Claiming a route"] and "(harbor-cost)" in page["Building"]
    assert "(wild-flood)" in page["Taking cards"] and "(exchange)" in page["Exchanging pieces"]
    assert "(last-turns)" in page["The end of the game"] and "(tours)" in page["Final scoring"]
    assert (
        "| For | 0 | 1 | 2 | 3 or more |\n|---|---|---|---|---|\n| It gives | 0 | 20 | 30 | 40 |"
        in page["harbor-points"]
    )


def test_only_the_actions_that_a_game_has():
    assert not {"Building", "Exchanging pieces"} & set(sections("usa"))
    assert (
        "*matching*" in sections("europe")["Claiming a route"] and "matching" not in sections("usa")["Claiming a route"]
    )
    assert "1 long ticket and 3 other tickets. Keep at least 2; the rest leave the game" in sections("europe")["Set-up"]


@pytest.mark.parametrize(
    ("name", "written"),
    [
        ("<b>&lt;", "&lt;b&gt;&amp;lt;"),
        ("![x](http://y)", r"!\[x\](http\://y)"),
        ("*a* `b` | \\ #", r"\*a\* \`b\` \| \\ \#"),
        ("one\n# two", r"one \# two"),
        ("Rails & Sails: The World", "Rails & Sails: The World"),
    ],
)
def test_a_name_stays_text(name, written):
    usa = shipped_model("usa")
    clause = next(clause for clause in usa.clauses if clause.name == "longest")._replace(text=f'at "{name}"')
    page = rules_markdown(usa._replace(name=name, clauses=(clause,))).splitlines()
    assert f"# {written}" in page and f'- At "{written}". *(longest)*' in page
