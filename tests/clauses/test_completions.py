import pytest

from rulesdsl.compiler.language.completions import completions
from tests.clauses.compiling import compiled, loaded


def completed(text, game=None):
    return [text[: each.start] + each.text for each in completions(game or loaded("world"), text)]


@pytest.mark.parametrize(
    ("text", "offered", "not_offered"),
    [
        ("", "when you", "route"),
        ("at the e", "at the end", "at the start of your turn"),
        ("when you claim a ", "when you claim a pair", "when you claim a ticket"),
        ("when you claim a red ", "when you claim a red route", "when you claim a red ,"),
        ("when you claim a route,", "when you claim a route, score", "when you claim a route,score"),
        ("when you claim a route, score its ", "when you claim a route, score its length", "its red"),
        ('you cannot claim a route at "Port M', 'you cannot claim a route at "Port Moresby"', '"Lima"'),
        ("you cannot claim a route at port m", 'you cannot claim a route at "Port Moresby"', '"Lima"'),
        ("at the end, score 2 for each of your h", "at the end, score 2 for each of your harbors", "half"),
    ],
)
def test_what_comes_next(text, offered, not_offered):
    assert offered in completed(text)
    assert not any(each.endswith(not_offered) for each in completed(text))


def test_a_defined_word_is_offered():
    game, _ = compiled("a route is big if its length is at least 6")
    assert completed("you cannot claim a bi", game) == ["you cannot claim a big"]


@pytest.mark.parametrize("text", ["blah blah ", "score " * 400])
def test_nothing_follows_nonsense(text):
    assert completed(text) == []
