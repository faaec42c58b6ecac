"""Rules that change or drop one that the game has already: the old one must be replaced, or removed."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from rulesdsl.common.diagnostics.fixes import Offer
from rulesdsl.compiler.language.english.elsewhere import FOR_SOME
from rulesdsl.compiler.language.english.rewrites import Rewrite, Rewriting
from rulesdsl.compiler.language.syntax.lexer import Word, split, tidy
from rulesdsl.compiler.language.typecheck.vocabulary import forms
from rulesdsl.compiler.model.game import Sentence


class _ClauseEdit(NamedTuple):
    pattern: str  # in the writer's sentence
    old: str  # a regular expression in the clause
    new: str  # `{n}` is the writer's number
    meaning: str


class _RuleTopic(NamedTuple):
    patterns: Sequence[str]  # the sentence has them all
    settled_by: str  # a regular expression for the clauses that settle the matter now
    drops: str = ""  # a pattern of a sentence that does without them
    edits: Sequence[_ClauseEdit] = ()
    own_words: str = ""  # a pattern of words that narrow nothing here


class RuleChange(NamedTuple):
    clauses: Sequence[Sentence]
    is_dropped: bool = False
    offers: Sequence[Offer] = ()


_MOST_NAMED = 2
_NO = "no/not/nobody/never/cannot/ignore/skip/remove/removed/drop/without/scrap/forget/nothing/worthless | only 0"
_CHANGE = (
    f"( {_NO} | only/just/instead/rather/regardless/normal/replace/replaces"
    "/any/free/cap/capped/same/half/halved/double/doubled/reduced/raised/lowered/increased/worth/split | :n )"
)
_ALLOWED = "^ (?! WORD* ( cannot/nobody/closed/blocked/never/single | only ( 1/one | be | with/in/if/when ) ) )"
_FREE = "free/nothing | only 0 | ( no | not | without ) WORD* cost/costs/point/points/penalty/anything/against"
_DOUBLES = "both WORD* lanes/tracks/halves/sides | double/parallel :r | doubles"
_PLAYERS = "[ with/in/for ] [ a ] :n [ or/and/to/- :n ] [ or more/fewer ] player/players"
_LOSS = r", otherwise lose (its \w+)"
_HALF = "to lose half, rounded"
_TOPICS = (
    _RuleTopic(
        (_DOUBLES, "same/1/one player | yourself | own/claim/take both"), r"if you have a route beside it", _ALLOWED
    ),
    _RuleTopic(
        (_DOUBLES, "used/use/open/available/allowed/usable/closed/blocked/single/player/players"),
        r"players.*beside it",
        _ALLOWED,
        [
            _ClauseEdit(
                "^ (?! WORD* :n [ or more ] players ) WORD* ( only 1/one | closed/blocked/single )",
                r"the number of players is at most \d+ and ",
                "",
                "for any number of players",
            )
        ],
        _PLAYERS,
    ),
    _RuleTopic(
        (
            "wild",
            "wipe/wiped/flush/reset/redeal/redealt/reshuffle/reshuffled/clear/cleared/refresh/replaced"
            " | ( display | face-up | showing ) WORD* discard/discarded/stay/stays/remain",
        ),
        r"^redeal",
        f"{_NO} | stay/stays/remain",
        own_words="3 WORD* wild | if/when",
    ),
    _RuleTopic(
        ("face-up | display", "wild", "count/counts/pick/picks/draws/second/both/another/still | :n :a* :c | 1 more"),
        r"\bspend \w+ picks?",
        f"{_ALLOWED} WORD* ( ( as | only ) 1/one/a | second/another/both/normal | 2 :a* :c | 1 more )",
        own_words="1/2 | if you",
    ),
    _RuleTopic(
        (
            "flip/flips/flipped/flipping/reveal/revealed/reveals/revealing/surcharge | turn/turned over/up"
            " | tunnel/tunnels WORD* never/not/no WORD* extra",
        ),
        r"\breveal\b",
        _NO,
    ),
    _RuleTopic(
        ("tour/tours", "fail/failed/unfinished/order/ordered/higher/lower/penalty/reduced/sequence"),
        r"\bordered\b",
        edits=[
            _ClauseEdit(
                "regardless | no matter | any order | order WORD* not matter | not WORD* in order WORD* full/higher",
                r"ordered, otherwise score its reduced if it is ",
                "",
                "for the full points in any order",
            ),
            _ClauseEdit(
                "lose/loses/cost/costs WORD* lower/reduced", _LOSS, ", otherwise lose its reduced", "for that loss"
            ),
            _ClauseEdit(f"( {_NO} ) WORD* penalty", _LOSS, "", "for no penalty"),
        ],
    ),
    _RuleTopic(
        (
            "unfinished/incomplete/uncompleted/fail/failing/failed",
            ":t",
            "cost/costs/lose/loses/penalty/count/counts/worth/score/scores/subtract/minus/negative/against",
            _CHANGE,
        ),
        r"tickets.*otherwise lose",
        edits=[
            _ClauseEdit("half (?! WORD* up )", _LOSS, r", otherwise lose half \1, rounded down", f"{_HALF} down"),
            _ClauseEdit("half (?! WORD* down )", _LOSS, r", otherwise lose half \1, rounded up", f"{_HALF} up"),
            _ClauseEdit(
                "( never/not/no/cannot WORD* more than | at most | capped at ) :n",
                _LOSS,
                r", otherwise lose the lesser of {n} and \1",
                "for a limit on each ticket",
            ),
            _ClauseEdit(
                "( flat | only ) (?! 0 ) :n | :n WORD* INSTEAD", _LOSS, ", otherwise lose {n}", "for a fixed loss"
            ),
            _ClauseEdit(f"^ (?! WORD* ( more than | half ) ) WORD* ( {_FREE} | 0 )", _LOSS, "", "for no loss"),
        ],
    ),
    _RuleTopic(
        ("unbuilt/unused/remaining :b | :b left | :b WORD* not WORD* built/build/use/get", _CHANGE),
        r"\bunbuilt\b",
        f"{_FREE} | no bonus | not score/count | ^ forget/ignore/skip",
        own_words="^ forget/ignore/skip the [ minus ] :n",
    ),
    _RuleTopic((":t", "^ [ completed ] :t score/count/pay", "when/once/soon"), r"tickets.*otherwise lose"),
    _RuleTopic(("display | face-up", "discard/replace/redeal them/it/all"), r"^redeal"),
    _RuleTopic(
        ("tie/ties/tied/tiebreaker/tiebreakers", "share/shared/shares/together | no tiebreaker/tiebreakers"),
        r"^break ties",
        "WORD",
        own_words="if/when",
    ),
    _RuleTopic(
        ("longest | european express | express bonus/card", _CHANGE),
        r"\bscore .*longest path",
        "^ [ WORD ] [ WORD ] [ WORD ] ( no/skip/ignore/remove/drop/without/scrap | not use/play/score/count/award ) |"
        " ( is/are not | nothing | only 0 | no points/bonus ) [ used/scored/awarded/counted/points ] $",
    ),
    _RuleTopic(
        ("exchange/exchanges/exchanging/swap/swaps/swapping", ":p", "free/cost/costs/point/points"),
        r"you exchange",
        _FREE,
    ),
    _RuleTopic(
        ("last/final/extra/more round/rounds/turn/turns | game WORD* ends/end | end of the game", ":p"),
        r"more turns?",
        own_words="last/after/once/if/when",
    ),
    _RuleTopic(
        ("no/skip/without [ the ] last/final round/turn/turns | :n last/final/more round/rounds/turn/turns",),
        r"more turns?",
        edits=[_ClauseEdit("no/skip/without", r"everyone takes \w+ more turns?", "the game ends", "to stop at once")],
        own_words="last/after/once/if/when",
    ),
    _RuleTopic((":b", "use/uses/borrow/borrows/borrowed WORD* :r", f"{_CHANGE} | all/every"), r"\bborrow\b"),
    _RuleTopic(
        (
            ":b",
            "same/any :y | anywhere/inland | share/shares | per city | :y may/can hold/have"
            " | not WORD* need/needs/require",
        ),
        r"cannot build",
        edits=[
            _ClauseEdit(
                "any city | anywhere/inland | not WORD* port/ports", r"its city is a \w+ and ", "", "for any city"
            ),
            _ClauseEdit("no/not/without WORD* :r", r" and you have a route at its city", "", "to need no route there"),
            _ClauseEdit("same :y | share/shares", r" and there is no \w+ at its city", "", "to let them share a city"),
            _ClauseEdit("same :y | share/shares", r"^you cannot build a \w+ if there is a \w+ at its city$", "", ""),
        ],
        own_words="2 [ different ] players | 2 (?= :b ) | if you have no :r",
    ),
    _RuleTopic(
        ("^ [ EACH | building/build a ] :b", "cost/costs/pay/price/paid/require/requires/need/needs"), r"^to build"
    ),
    _RuleTopic((":b", "worth/score/scores/points"), r"for each of your built.*score"),
)
_RELATIVE = (
    "less/fewer/minus/extra/additional/cap/capped/most/max/maximum/first/second/third | :n more (?! turn/turns )"
    " | more than"
)
_UNITS = {
    "points": r"\b(scores?|loses?|worth|gets?) \d|\d points?\b",
    "turns": r"\d (\w+ )?(turns?|rounds?)\b",
    "picks": r"\d (picks?|draws?)\b|\bas \d",
}
_LIFTED = "do not need/require/cost | no longer | normal/ordinary/regular :r | need/needs/require/requires no | ignore"
_LIFTED += " | only 1 :c per space | only WORD 1 :c per space"
_REPRICED = "just/only/instead WORD* :c | :c WORD* INSTEAD"
# Words for what a clause is about, which it may put another way.
_MATTERS = "route/routes/card/cards/ticket/tickets/city/cities/double/face-up/own/open/completed/unfinished/incomplete"
_MATTERS += "/uncompleted/remaining/unused/unbuilt/built/claimed"
_IDLE = Rewrite("[ , ] even if/when/with/in/for WORD+ $ | in our game/games", "")


def change_in(wording: Rewriting, others: Sequence[Sentence], guard: str) -> RuleChange | None:
    """`guard`: the sentence's condition in the grammar's words, if all of it was understood."""
    if wording.has("^ ( at the end , | when you MOVE ... , ) [ you ] DO") and not wording.has("INSTEAD"):
        return None  # it reads as a rule of its own
    for topic in (*_TOPICS, *_priced_sorts(wording)):
        found = [each for each in others if re.search(topic.settled_by, _text(each))]
        if found and all(map(wording.has, topic.patterns)):
            return _change(wording, topic, found[:_MOST_NAMED], guard)
    return None


def _priced_sorts(wording: Rewriting) -> Iterator[_RuleTopic]:
    for sort in sorted(wording.sorts_of_route()):
        priced = rf"^to claim an? {re.escape(sort)}\b.*\b(instead|also)\b"
        yield _RuleTopic((f"{_LIFTED} | {_REPRICED}",), priced, _LIFTED, (), "1 :c per space")


def _change(wording: Rewriting, topic: _RuleTopic, clauses: Sequence[Sentence], guard: str) -> RuleChange:
    bare = wording.copy()
    for rewrite in (_IDLE, Rewrite(topic.own_words or "^ $", "")):
        bare.apply(rewrite)
    is_lifted = bool(topic.drops) and wording.has(topic.drops)
    if bare.has(
        f"{FOR_SOME} | :q | :k | of length | (?! longest ) \\w{{2,}}est"
        f" | once/twice/first/until/unless/except/after/before/during/while"
    ):
        return RuleChange(clauses, offers=list(_exempted(clauses[0], guard, wording)) if is_lifted else ())
    if _names_more(bare, clauses):
        return RuleChange(clauses)
    if is_lifted and not bare.has("(?! 0 ) :n"):
        return RuleChange(clauses, is_dropped=True)
    offers = []
    numbers = [word.text for word in bare.words if word.kind == "number" and word.text != "0"]
    for clause in clauses[:1]:
        for edit in topic.edits:
            if wording.has(edit.pattern) and re.search(edit.old, _text(clause)) and len(numbers) == ("{n}" in edit.new):
                if not (text := re.sub(edit.old, edit.new.replace("{n}", "".join(numbers)), _text(clause))):
                    return RuleChange([clause], is_dropped=True)
                offers.append(_in_place_of(clause, edit.meaning, text, _nouns(wording)))
    return RuleChange(clauses, offers=offers or [offer for each in clauses for offer in _renumbered(wording, each)])


def _names_more(wording: Rewriting, clauses: Sequence[Sentence]) -> bool:
    """Whether it speaks of a sort of thing that the clauses don't, and so may be about only a part of them."""
    theirs = {form for clause in clauses for word in split(clause.text) for form in forms(word.text)}
    known = "/".join(filter(str.isalpha, sorted(theirs)))
    return wording.has(f"(?! {_MATTERS}/{known} | :p | :u ) :ax")


def _text(clause: Sentence) -> str:
    return " ".join(clause.text.split())


def _nouns(wording: Rewriting) -> str:
    """Those that name the matter, which the old clause may put in other words."""
    names = {
        "route",
        "routes",
        "double",
        "city",
        "cities",
        "port",
        "ports",
        "tickets",
        "ticket",
        "pieces",
        "cards",
        "card",
        "0",
        "2",
    }
    return " ".join(word.text for word in wording.words if word.text in names)


def _in_place_of(clause: Sentence, meaning: str, text: str, replaces: str) -> Offer:
    return Offer(f'{meaning}, name this clause "{clause.name}" and write', text, replaces, name=clause.name)


def _exempted(clause: Sentence, guard: str, wording: Rewriting) -> Iterator[Offer]:
    if length := tidy(wording.matched("of length NUMBER")[2:]):
        guard = "" if guard else f"its length is {length}"
    if guard and not re.search(r"\b(if|unless)\b", clause.text):
        yield _in_place_of(clause, "as a guess to check", f"{_text(clause)} unless {guard}", _nouns(wording))


def _renumbered(wording: Rewriting, clause: Sentence) -> Iterator[Offer]:
    """The old clause with the writer's number, if it is plain which number gives way."""
    old, mine = split(clause.text), _numbers(wording.words)
    values = [int(word.text) for word, _ in mine]
    if len(values) > 2 and values == list(range(values[0], values[0] + len(values))):  # a price that rises by 1
        theirs = [word for word, following in pairwise(old) if word.kind == "number" and following.text == "plus"]
    elif len(mine) == 2 and wording.has(":n WORD* ( INSTEAD | not ) WORD* :n"):
        theirs = [word for word, _ in _numbers(old) if word.text == mine[1][0].text]
    elif len(mine) == 1 and not wording.has(_RELATIVE):
        theirs = [word for word, unit in _numbers(old) if unit == mine[0][1] and (unit or word.text != "1")]
        if mine[0] == (wording.words[-1], ""):  # `the bonus is 15` doesn't say of what
            theirs = [word for word, _ in _numbers(old) if word.text != "1"]
    else:
        return
    new = mine[0][0].text
    if len(theirs) == 1 and theirs[0].text != new:
        sentence = tidy([word._replace(text=new) if word is theirs[0] else word for word in old])
        replaces = " ".join(word.text for word, _ in mine[1:])
        yield _in_place_of(clause, f"to change its {theirs[0].text} to {new}", sentence, replaces)


def _numbers(words: Sequence[Word]) -> list[tuple[Word, str]]:
    """Each with what it counts, unless that is things."""
    found = []
    for place, word in enumerate(words):
        if word.kind == "number":
            around = " ".join(each.text for each in words[max(0, place - 1) : place + 3])
            found.append((word, next((unit for unit, pattern in _UNITS.items() if re.search(pattern, around)), "")))
    return found
