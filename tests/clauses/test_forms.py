"""Every form in the grammar has a handler, and the parser can tell which form a broken sentence was."""

import ast
import json
import tomllib
from pathlib import Path

import pytest

from rulesdsl.compiler.checks.suppression import doubts_about_clauses
from rulesdsl.compiler.language import typecheck
from rulesdsl.compiler.language.syntax import parser, parser_table
from rulesdsl.compiler.language.syntax.tree import UnknownForm
from tests.clauses.compiling import compiled

EVERYTHING = {"prices", "loans", "endings"}


def kinds_that_the_type_checker_names():
    for path in Path(typecheck.__file__).parent.glob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Match) and ".kind" in ast.unparse(node.subject):
                tests = [case.pattern for case in node.cases]
            elif isinstance(node, ast.Compare) and ast.unparse(node.left).endswith(".kind"):
                tests = node.comparators
            else:
                continue
            yield from (part.value for test in tests for part in ast.walk(test) if isinstance(part, ast.Constant))


def test_every_alias_in_the_grammar_has_a_handler():
    aliases = {str(rule.alias) for rule in parser_table.loaded().rules if rule.alias}
    assert len(aliases) > 50
    assert aliases - set(kinds_that_the_type_checker_names()) == set()


@pytest.mark.parametrize(
    ("kind", "text"),
    [
        ("check", "check that the number of routes is 130"),
        ("surcharge", "to claim a route, reveal 3 train cards and pay 1 more for each matching card"),
        ("counted", "to claim a route, pay 2 cards"),
        ("points", "when you claim a route, score 1"),
        ("guarded_branch", "when you claim a route, if it is red, score 1"),
        ("twice", "when you claim a route, score twice its length"),
        ("there_is", "when you claim a route, score 1 if there is a harbor"),
        ("lead", "at the end, score 1 if you lead in routes"),
        ("longest_holding", "at the end, score 1 if you have the longest path"),
        ("none", "at the end, score 1 if you have no routes"),
        ("region", "at the end, score 1 if you connect 3 port cities"),
        ("comparative_length", "when you claim a route longer than 3, score 1"),
        ("whether_key", "break ties by whether you have a harbor"),
        ("after", "the game ends after 9 rounds"),
    ],
)
def test_an_unknown_form_is_not_read_as_another(kind, text, monkeypatch):
    def renamed(node):
        return node._replace(kind="new" if node.kind == kind else node.kind, parts=tuple(map(renamed, node.parts)))

    trees = parser.Parse.__iter__
    monkeypatch.setattr(parser.Parse, "__iter__", lambda parse: map(renamed, trees(parse)))
    with pytest.raises(UnknownForm, match="`new`"):
        compiled(text)


@pytest.mark.parametrize(
    ("text", "doubts"),
    [
        ("to claim a route, pai 2 cards", {"prices"}),
        ("To place a harbor, pay 2 purpel cards", {"prices"}),
        ("to take a wild card, spend lots", set()),
        ("everyone takes 2 more turns when you have 2 tarins", {"endings"}),
        ("at the end, for each of your harbors, borow a route", {"loans"}),
        ("at the end, for each of yuor tickets, score 1", set()),
        ("when you claim a route, scor 1", set()),
        ("you cannot claim a rout", set()),
        ("a route is big if its lenth is 6", set()),
        ("a route costs 3 cards", EVERYTHING),
        ("when you clam a route, score 1", EVERYTHING),
        ("routes cost their length", EVERYTHING),
    ],
)
def test_a_failed_sentence_silences_only_the_checks_that_its_form_bears_on(text, doubts):
    assert doubts_about_clauses(*compiled(text)) == doubts


def test_lark_is_pinned_to_the_release_that_reads_the_shipped_table():
    project = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text(encoding="utf-8"))
    saved = json.loads(parser_table.TABLE.read_text(encoding="utf-8"))
    assert f"lark=={saved['lark']}" in project["project"]["dependencies"]
