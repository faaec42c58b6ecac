import json

import lark
import pytest

from rulesdsl.compiler.language.syntax import parser, parser_table
from rulesdsl.compiler.language.syntax.grammar import Grammar
from rulesdsl.compiler.language.syntax.keywords import SYNONYMS
from tests.clauses.compiling import compiled, errors, loaded, marked, meaning, mistake
from tests.clauses.sample_sentences import FORMS


def test_the_shipped_table_is_fresh():
    assert SYNONYMS.keys() <= set(Grammar(parser_table.loaded()).keywords)
    assert json.loads(parser_table.TABLE.read_text(encoding="utf-8"))["grammar"] == parser_table.checksum()


def test_another_release_of_lark_builds_the_parser_and_reads_sentences_alike(monkeypatch):
    shipped = compiled(*FORMS)[0].clauses
    monkeypatch.setattr(lark, "__version__", "99.0")
    rebuilt = parser_table.loaded()  # building raises on a conflict
    assert isinstance(rebuilt.rules, list)
    grammar = Grammar(rebuilt)
    monkeypatch.setattr(parser, "grammar", lambda: grammar)
    assert [each.meaning for each in compiled(*FORMS)[0].clauses] == [each.meaning for each in shipped]


def test_every_form_compiles():
    assert [each.message for each in errors(compiled(*FORMS)[1]) if each.code != "failed-check"] == []


@pytest.mark.parametrize(
    "typed",
    [
        "When you claim a route at “Lima”, lose 1 if its Colour is Grey.",
        "when\u00a0you claim a route at «Lima» ,\n lose  1 if its color is gray",
        "WHEN YOU CLAIM A ROUTE AT 'Lima', LOSE ONE IF ITS COLOR IS GRAY!",
        "when you claim a route at ‘Lima’ lose 1, if its color is gray\u200b",
    ],
)
def test_a_sentence_as_people_type_it(typed):
    assert meaning(typed) == meaning('when you claim a route at "Lima", lose 1 if its color is gray')


def test_the_text_is_tidied():
    game, _ = compiled("When  you claim a route at “Port\u00a0Moresby”,\n SCORE ( 1 plus 2 ).")
    assert game.clauses[0].text == 'when you claim a route at "Port Moresby", score (1 plus 2)'


@pytest.mark.parametrize(
    ("name", "written"),
    [
        ('The "Big" Apple', r'"The \"Big\" Apple"'),
        ("Up\\Down", r'"Up\\Down"'),
        ("São Paulo", '"Sa\u0303o Paulo"'),
        ("St. John's", "“St. John’s”"),
        ("Москва", '"Москва"'),
        ("if", '"if"'),
    ],
)
def test_any_name_of_a_city_can_be_written(name, written):
    world = loaded("world")
    game = world._replace(cities=(world.cities[0]._replace(name=name), *world.cities[1:]))
    result, found = compiled(f"you cannot claim a route at {written}", game=game)
    assert not found
    assert result.clauses[0].meaning.action.subject.link.to.id == 0
    assert meaning(result.clauses[0].text, game=game) == result.clauses[0].meaning


@pytest.mark.parametrize(
    ("sentence", "at", "advice"),
    [
        ("costs go up", "costs", "also pay ..."),
        ("at the edn, score 10", "edn", "did you mean `end`?"),
        ("at the end, scroe 10", "scroe", "did you mean `score`?"),
        ("you cannot claim a route unles you have a harbor", "unles", "did you mean `unless`?"),
        ("at the end, score 10 if", "if", "next could come a condition"),
        ('at the end, score 10 if you have a route at "Lima', '"', "between two quotes"),
        ("when you claim a route, score 1.5", "1.5", "a number"),
        ("when you claim a route, score 1. Then lose 1", ".", "a name and a line of its own"),
        ("break ties with completed tickets", "with", "`break ties by most ..."),
    ],
)
def test_a_syntax_error_points_at_the_word_and_helps(sentence, at, advice):
    found = mistake(sentence)
    assert (found.code, marked(found)) == ("clause-syntax", at)
    assert advice in found.help


@pytest.mark.parametrize("sentence", ["", ".", " "])
def test_an_empty_clause(sentence):
    assert mistake(sentence).message == "this clause is empty"


@pytest.mark.parametrize(
    "amount",
    ["1000001", "9" * 1900, "(" * 100 + "1" + ")" * 100, "1 plus " * 40 + "1", "1 plus " * 200 + "1"],
    ids=["number", "digits", "parentheses", "chain", "words"],
)
def test_limits(amount):
    assert mistake(f"at the end, score {amount}").code == "clause-too-large"


def test_definitions_count_towards_the_limits_only_if_they_change_in_play():
    def chain(first, length):
        links = [f"a route is w{n + 1} if it is w{n} or it is not w{n}" for n in range(length)]
        return [*reversed(links), f"a route is w0 if it is {first}"]

    assert mistake(*chain("claimed", 40)).code == "clause-too-large"
    assert compiled(*chain("red", 60))[1] == []
