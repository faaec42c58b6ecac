"""Syntax errors, in the designer's words."""

from collections.abc import Sequence

from rulesdsl.common.diagnostics.fixes import Offer
from rulesdsl.common.diagnostics.rules import Diagnostic, Rule
from rulesdsl.common.diagnostics.suggest import nearest
from rulesdsl.common.text import listed
from rulesdsl.compiler.language.errors import example
from rulesdsl.compiler.language.syntax.grammar import END
from rulesdsl.compiler.language.syntax.hints import hint
from rulesdsl.compiler.language.syntax.keywords import plain, spellings
from rulesdsl.compiler.language.syntax.lexer import Word, fold, quoted, tidy
from rulesdsl.compiler.language.syntax.parser import DeadEnd, Names, Parse, is_keyword
from rulesdsl.compiler.model.game import Sentence

CLAUSE_SYNTAX = Rule(
    "clause-syntax",
    "error",
    "A clause isn't in a form that the language has.",
    "Clauses read like English, but only some sentences have an exact meaning. docs/clauses.md lists them.",
    "follow the form that the message shows",
    bad=example("toll: a point off for gray routes"),
    good=example("toll: when you claim a gray route, lose 1 point"),
)
LONE_QUOTE = "this quote has no partner"
ONE_SENTENCE = "a clause is one sentence"

_EFFECT = {"score", "lose", "you may", "choose", "draw (things)", "take (things)", "pay (things)", "discard", "return"}
_EFFECT |= {"put", "move", "give", "give (someone)", "show", "claim (deed)", "build (deed)", "buy (deed)"}
_EFFECT |= {"each rival", "each player", "a rival", "a player", "that player", "its owner", "whoever has"}
_EFFECT |= {"each rival with", "the owner of", "the owner of each"}
# Where all of these tokens could come next, one description stands for them.
_GROUPS = (
    (
        "a condition, such as `you have a route at it` or `its length is at least ...`",
        {"you", "a player", "a rival", "no rival", "there is", "you paid", "all", "sum"},
    ),
    ("an effect, such as `score ...`, `draw ...` or `you may ...`", _EFFECT),
    ("a number, such as `3`, `its length` or `the number of your routes`", {"sum"}),
    ("a comparison, such as `at least 3`", {"at least", "at most", "more than", "fewer than", "exactly"}),
    ("a place, such as `at it` or `joined to` a city", {"at", "in", "to", "from", "between", "beside", "joined to"}),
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
_RARE |= {"where"}
_RARE |= {"divided by", "rounded down", "rounded up", "even with none", "ties broken by", "to (deed)", "in (units)"}
_RARE |= {"ties going to whoever took one first", "more (things)", "it (thing)", "the top", "and (things)"}
_TOKENS = {
    "NAME": "a noun or an adjective",
    "INT": "a number",
    "CITY": "a city's name",
    END: "the end of the clause",
    ",": "a comma",
}
_OPENINGS = (
    "`you cannot`, `to claim`, `to build`, `when you`, `at the end`, `at set-up`, `as your turn`, "
    "`before your action`, `the first time`, `you win`, `the game ends`, `everyone takes`, "
    "`break ties by`, `check that`, or a definition such as `a route is big if`"
)


def syntax_error(sentence: Sentence, typed: Sequence[Word], parse: Parse, names: Names) -> Diagnostic:
    """`parse` may be of a paraphrase; the message quotes only what was typed."""
    words = parse.words
    if not words:
        return CLAUSE_SYNTAX.at(sentence.name_span, "this clause is empty", f"a clause begins with {_OPENINGS}")
    at, expected = _blamed(words, parse, names)
    word = words[min(at, len(words) - 1)]
    span = sentence.span(word.start, word.end)
    shown = tidy([word])
    if at < len(words) and word.kind == "mark" and word.text in '"“”„«»':
        return CLAUSE_SYNTAX.at(span, LONE_QUOTE, "put a city's name between two quotes")
    if at < len(words) and word.text == "." and word.kind == "mark":
        return CLAUSE_SYNTAX.at(span, ONE_SENTENCE, "give each sentence a name and a line of its own")
    if (
        word.kind == "word"
        and at < len(words)
        and (city := _unquoted_city(words[at:], names.city_names()))
        and "CITY" in expected
    ):
        return CLAUSE_SYNTAX.at(span, "a city's name goes in quotes", f"write {quoted(city)}")
    earlier = [each for each in typed if at == len(words) or each.start < word.start]
    if at == 0 or not earlier:
        message, coming = f"a clause can't begin with `{shown}`", f"a clause begins with {_OPENINGS}"
    else:
        before = tidy(earlier[-3:]).lstrip(", ")
        message = (
            f"`{shown}` can't follow `{before}`" if at < len(words) else f"the clause stops short after `{before}`"
        )
        coming = f"next could come {_described(expected, words[at - 1].text == 'you')}"
    if slip := _slip(words, at, expected, names):
        mended = tidy([each._replace(text=slip) if each.start == word.start else each for each in typed])
        offer = Offer("write", mended, word.text, phrase=slip)
        return CLAUSE_SYNTAX.at(span, message, f"did you mean `{slip}`?").offering(offer)
    form = hint(tidy(typed))
    return CLAUSE_SYNTAX.at(span, message, "\n".join(filter(None, (form, "" if form and not at else coming))))


def _blamed(words: Sequence[Word], parse: Parse, names: Names) -> DeadEnd:
    """Any unknown word reads as an adjective or a table, so the true mistake may lie a little before the dead end."""
    end = parse.dead_end()
    for place in range(max(0, end.at - 4), end.at):
        if words[place].kind == "word" and not names.may_know(words[place].text) and not is_keyword(words[place].text):
            earlier = parse.dead_end(place)
            taken_for_a_table = place == end.at - 1 and "for" in end.expected and len(end.expected) < 4
            if earlier.at == place and (taken_for_a_table or _slip(words, *earlier, names)):
                return earlier
    return end


def _unquoted_city(words: Sequence[Word], cities: Sequence[str]) -> str | None:
    rest = " ".join(word.text for word in words) + " "
    return max((city for city in cities if rest.startswith(fold(city) + " ")), key=len, default=None)


def _slip(words: Sequence[Word], at: int, expected: Sequence[str], names: Names) -> str | None:
    """A keyword that a word is a letter or two away from, if the word means nothing and the keyword reads on."""
    if at >= len(words) or words[at].kind != "word" or len(words[at].text) < 3:
        return None
    typed = words[at].text
    if is_keyword(typed) or names.may_know(typed):
        return None
    starts = {run[0] for keyword in expected if keyword not in _TOKENS for run in spellings(keyword)}
    match = nearest(typed, sorted(starts))
    if not match or match[0] != typed[0] or abs(len(match) - len(typed)) > 1 or typed == f"{match}s":
        return None
    mended = Parse([*words[:at], words[at]._replace(text=match), *words[at + 1 :]], names)
    # Any strange word reads on as an adjective, so a sentence's first word must bring more than that.
    return match if any(mended) or (at and mended.dead_end().at > at + 1) else None


def _described(expected: Sequence[str], after_you: bool) -> str:
    left = dict.fromkeys(token.replace("is", "are") if after_you and token[:2] == "is" else token for token in expected)
    if left.keys() >= _SUM:
        left = {"sum": None} | {token: None for token in left if token not in _SUM}
    groups = []
    left.pop("not (so)", None)
    for description, tokens in _GROUPS:
        if left.keys() >= tokens:
            groups.append(description)
            covered = tokens | ({"NAME"} if "sum" in tokens and "your" not in left else set())
            left = {token: None for token in left if token not in covered}
    common = [token for token in left if token not in _RARE and not (token == "you" and "left" in left)] or list(left)
    shown = (_TOKENS.get(plain(token), f"`{plain(token)}`") for token in common if token not in ("sum", "NAME"))
    single = listed(dict.fromkeys(shown), "or")
    return "; or ".join(filter(None, (single, _TOKENS["NAME"] if "NAME" in common else "", *groups)))
