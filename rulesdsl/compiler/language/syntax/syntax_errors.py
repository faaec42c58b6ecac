"""Syntax errors, in the designer's words."""

from collections.abc import Sequence

from rulesdsl.common.diagnostics.rules import Diagnostic, Rule
from rulesdsl.common.diagnostics.suggest import nearest
from rulesdsl.common.text import listed
from rulesdsl.compiler.language.errors import example
from rulesdsl.compiler.language.syntax.grammar import END
from rulesdsl.compiler.language.syntax.keywords import plain, spellings
from rulesdsl.compiler.language.syntax.lexer import Word, fold, quoted, tidy
from rulesdsl.compiler.language.syntax.parser import DeadEnd, Names, Parse, is_keyword
from rulesdsl.compiler.language.syntax.sample_sentences import advice, nearest_form
from rulesdsl.compiler.model.game import Sentence

CLAUSE_SYNTAX = Rule(
    "clause-syntax",
    "error",
    "A clause isn't in a form that the language has.",
    "Clauses read like English, but only some sentences have an exact meaning. docs/clauses.md lists them.",
    "follow the sentence that the message shows",
    bad=example("toll: gray routes cost a point"),
    good=example("toll: when you claim a gray route, lose 1 point"),
)

_EFFECT = {"score", "lose", "you may", "choose", "draw (things)", "take (things)", "pay (things)", "discard", "return"}
_EFFECT |= {"put", "move", "give", "give (someone)", "show", "claim (deed)", "build (deed)", "buy (deed)"}
_EFFECT |= {"each rival", "each player", "a rival", "a player", "that player", "its owner", "whoever has"}
_EFFECT |= {"each rival with", "the owner of", "the owner of each"}
# Where all of these tokens could come next, one description stands for them.
_GROUPS = (
    (
        "a condition, such as `you have a route at it` or `its length is at least 6`",
        {"you", "a player", "a rival", "no rival", "there is", "you paid", "all", "sum"},
    ),
    ("an effect, such as `score 2`, `draw 1 card` or `you may ...`", _EFFECT),
    ("a number, such as `3`, `its length` or `the number of your routes`", {"sum"}),
    ("a comparison, such as `at least 3`", {"at least", "at most", "more than", "fewer than", "exactly"}),
    ('a place, such as `at it` or `joined to "Lima"`', {"at", "in", "to", "from", "between", "beside", "joined to"}),
    ("`plus`, `minus` or `times`", {"plus", "minus", "times"}),
)
_SUM = {"INT", "CITY", "it", "its", "its city's", "the", "(", "twice", "your longest path", "your score"}
_SUM |= {"the number of", "the total", "the longest path of", "the largest group of", "your seat", "half"}
_SUM |= {"the number of sorts of", "your place in", "its prizes for", "the greater of", "the lesser of"}
_SUM |= {"that (thing)", "most (held)", "fewest (held)"}
_RARE = {"of length", "longer than", "shorter than", "in your hand", "on the display", "left", "anyone's", "any"}
_RARE |= {"once", "more", "in any color", "whoever has", "that", "that is", "in your network", "free", "cards less"}
_RARE |= {"on the board", "in the box", "in the game", "on", "crossing", "wholly in", "shown on", "in (holder)", "with"}
_RARE |= {"of its", "of that sort", "paid", "there", "its (own)", "that (thing)", "you paid", "for each sort of"}
_RARE |= {"divided by", "rounded down", "rounded up", "even with none", "ties broken by", "to (deed)", "in (units)"}
_RARE |= {"ties going to whoever took one first", "more (things)", "it (thing)", "the top", "and (things)"}
_TOKENS = {
    "NAME": "a noun or an adjective",
    "INT": "a number",
    "CITY": "a city's name in quotes",
    END: "the end of the clause",
    ",": "a comma",
}
_OPENINGS = (
    "`you cannot`, `to claim`, `to build`, `when you`, `at the end`, `at set-up`, `as your turn`, "
    "`before your action`, `the first time`, `you win`, `the game ends`, `everyone takes`, "
    "`break ties by`, `check that`, or a definition such as `a route is big if`"
)


def syntax_error(sentence: Sentence, words: Sequence[Word], parse: Parse, names: Names) -> Diagnostic:
    if not words:
        return CLAUSE_SYNTAX.at(sentence.name_span, "this clause is empty", f"a clause begins with {_OPENINGS}")
    at, expected = _blamed(words, parse, names)
    cities = names.city_names()
    word = words[min(at, len(words) - 1)]
    span = sentence.span(word.start, word.end)
    shown = tidy([word])
    if at < len(words) and word.kind == "mark" and word.text in '"“”„«»':
        return CLAUSE_SYNTAX.at(span, "this quote has no partner", 'put a city\'s name between two quotes: "Lima"')
    if at < len(words) and word.text == "." and word.kind == "mark":
        return CLAUSE_SYNTAX.at(span, "a clause is one sentence", "give each sentence a name and a line of its own")
    if at < len(words) and (city := _unquoted_city(words[at:], cities)) and "CITY" in expected:
        return CLAUSE_SYNTAX.at(span, "a city's name goes in quotes", f"write {quoted(city)}")
    if at == 0:
        message, coming = f"a clause can't begin with `{shown}`", f"a clause begins with {_OPENINGS}"
    else:
        before = tidy(words[max(0, at - 3) : at]).lstrip(", ")
        message = (
            f"`{shown}` can't follow `{before}`" if at < len(words) else f"the clause stops short after `{before}`"
        )
        coming = f"next could come {_described(expected, words[at - 1].text == 'you')}"
    texts = [each.text for each in words]
    slip = _slip(words, at, expected)
    hint = f"did you mean `{slip}`?" if slip else advice(tidy(words))
    form = f"the nearest form that works is `{nearest_form(texts, at)}`"
    return CLAUSE_SYNTAX.at(span, message, "\n".join(filter(None, (hint, coming, form))))


def _blamed(words: Sequence[Word], parse: Parse, names: Names) -> DeadEnd:
    """Any unknown word reads as an adjective or a table, so the true mistake may lie a little before the dead end."""
    end = parse.dead_end()
    for place in range(max(0, end.at - 4), end.at):
        if words[place].kind == "word" and not names.may_know(words[place].text) and not is_keyword(words[place].text):
            earlier = parse.dead_end(place)
            taken_for_a_table = place == end.at - 1 and "for" in end.expected and len(end.expected) < 4
            if earlier.at == place and (taken_for_a_table or _slip(words, *earlier)):
                return earlier
    return end


def _unquoted_city(words: Sequence[Word], cities: Sequence[str]) -> str | None:
    rest = " ".join(word.text for word in words) + " "
    return max((city for city in cities if rest.startswith(fold(city) + " ")), key=len, default=None)


def _slip(words: Sequence[Word], at: int, expected: Sequence[str]) -> str | None:
    """A keyword that the word is one or two letters away from."""
    if at >= len(words) or words[at].kind != "word" or len(words[at].text) < 3:
        return None
    typed = words[at].text
    starts = {run[0] for keyword in expected if keyword not in _TOKENS for run in spellings(keyword)}
    match = None if typed in starts else nearest(typed, sorted(starts))
    return match if match and match[0] == typed[0] and abs(len(match) - len(typed)) < 2 else None


def _described(expected: Sequence[str], after_you: bool) -> str:
    left = dict.fromkeys(token.replace("is", "are") if after_you and token[:2] == "is" else token for token in expected)
    if left.keys() >= _SUM:
        left = {"sum": None} | {token: None for token in left if token not in _SUM}
    groups = []
    for description, tokens in _GROUPS:
        if left.keys() >= tokens:
            groups.append(description)
            covered = tokens | ({"NAME"} if "sum" in tokens and "your" not in left else set())
            left = {token: None for token in left if token not in covered}
    common = [token for token in left if token not in _RARE and not (token == "you" and "left" in left)] or list(left)
    shown = (_TOKENS.get(plain(token), f"`{plain(token)}`") for token in common if token not in ("sum", "NAME"))
    single = listed(dict.fromkeys(shown), "or")
    return "; or ".join(filter(None, (single, _TOKENS["NAME"] if "NAME" in common else "", *groups)))
