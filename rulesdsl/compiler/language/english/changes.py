"""Rules that change or drop one that the game has already. No new clause can do that: the old one must be replaced."""

import re
from collections.abc import Iterator, Sequence

from rulesdsl.common.diagnostics.fixes import Offer
from rulesdsl.compiler.language.english.rewrites import Rewriting
from rulesdsl.compiler.language.syntax.lexer import Word, split, tidy
from rulesdsl.compiler.model.game import Sentence

_MOST_NAMED = 2
_CHANGE = (
    "( no/not/nobody/never/cannot/only/just/instead/rather/regardless/ignore/skip/remove/removed/drop/without/normal"
    "/any/free/cap/capped/same/half/halved/double/doubled/reduced/raised/lowered/increased/worth/tie/tied/split | :n )"
)
_DOUBLES = "both WORD* lanes/tracks/halves/sides | double/parallel :r | doubles"
# Patterns that the sentence must all have, and a regular expression for the clauses that settle the matter now.
_TOPICS: Sequence[tuple[Sequence[str], str]] = (
    ((_DOUBLES, "same/1/one player | yourself | own/claim/take both"), r"if you have a route beside it"),
    ((_DOUBLES, "used/use/open/available/allowed/usable/closed/blocked/player/players"), r"players.*beside it"),
    (("wild", "wipe/wiped/flush/reset/redeal/redealt/reshuffle/reshuffled/clear/cleared/refresh/replaced"), r"^redeal"),
    (
        ("face-up | display", "wild", "count/counts/pick/picks/draws/second/both/another/still | :n :a* :c"),
        r"\bspend \w+ picks?",
    ),
    (("wild", "display | face-up | showing", "discard/discarded/stay/stays/remain/never/no/not"), r"^redeal"),
    (("flip/flips/flipped/flipping/reveal/revealed/reveals/revealing/surcharge | turn/turned over/up",), r"\breveal\b"),
    (("tour/tours", "order/ordered/higher/lower/penalty/reduced/unfinished/incomplete/sequence"), r"\bordered\b"),
    (("unfinished/incomplete/uncompleted/fail/failing", ":t", _CHANGE), r"tickets.*otherwise lose"),
    (("unbuilt/unused/remaining :b | :b left | :b WORD* not WORD* built/build", _CHANGE), r"\bunbuilt\b"),
    ((":t", "^ [ completed ] :t score/count/pay", "when/once/soon"), r"tickets.*otherwise lose"),
    (("display | face-up", "discard/replace/redeal them/it/all"), r"^redeal"),
    (("tie/ties/tied/tiebreaker/tiebreakers", "share/shared/shares/no/together"), r"^break ties"),
    (("longest | express", _CHANGE), r"\bscore .*longest path"),
    (("exchange/exchanges/exchanging/swap/swaps/swapping", ":p", "free/cost/costs/point/points"), r"you exchange"),
    (("last/final/extra/more round/rounds/turn/turns | game WORD* ends/end | end of the game", ":p"), r"more turns?"),
    (
        ("no/skip/without [ the ] last/final round/turn/turns | :n last/final/more round/rounds/turn/turns",),
        r"more turns?",
    ),
    ((":b", "use/uses/borrow/borrows/borrowed WORD* :r"), r"\bborrow\b"),
    ((":b", "same/any city | anywhere | share/shares | per city | not WORD* need/needs/require"), r"cannot build"),
    ((":b", "cost/costs/free/pay/price/paid/require/requires/need/needs", _CHANGE), r"^to build"),
    ((":b", "worth/score/scores/points", ":t"), r"for each of your built"),
)
_RELATIVE = (
    "less/fewer/minus/extra/additional/cap/capped/most/max/maximum/first/second/third | :n more (?! turn/turns )"
)
_UNITS = {
    "points": r"\b(scores?|loses?|worth|gets?) \d|\d points?\b",
    "turns": r"\d (\w+ )?(turns?|rounds?)\b",
    "picks": r"\d (picks?|draws?)\b|\bas \d",
}
_LIFTED = "do not need/require/cost | no longer | normal/ordinary/regular :r | need/needs/require/requires no | ignore"
_LIFTED += " | just/only/instead WORD* :c | :c WORD* INSTEAD"


def changed_clauses(wording: Rewriting, others: Sequence[Sentence]) -> list[Sentence]:
    """Those that the sentence seems to be about."""
    if wording.has("^ ( at the end , | when you MOVE ... , ) [ you ] DO") and not wording.has("INSTEAD"):
        return []  # it reads as a rule of its own
    for patterns, settled_by in _TOPICS:
        found = [each for each in others if re.search(settled_by, each.text, re.DOTALL)]
        if found and all(map(wording.has, patterns)):
            return found[:_MOST_NAMED]
    if not wording.has(_LIFTED):
        return []
    sorts = wording.sorts_of_route()
    return [each for each in others if sorts & {word.text for word in split(each.text)}][:_MOST_NAMED]


def renumbered(wording: Rewriting, clause: Sentence) -> Iterator[Offer]:
    """The old clause with the writer's number, if it is plain which number gives way."""
    old, mine = split(clause.text), _numbers(wording.words)
    if len(mine) == 2 and wording.has(":n WORD* ( INSTEAD | not ) WORD* :n"):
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
        label = f'to change its {theirs[0].text} to {new}, name this clause "{clause.name}" and write'
        yield Offer(label, sentence, " ".join(word.text for word, _ in mine[1:]), name=clause.name)


def _numbers(words: Sequence[Word]) -> list[tuple[Word, str]]:
    """Each with what it counts, unless that is things."""
    found = []
    for place, word in enumerate(words):
        if word.kind == "number":
            around = " ".join(each.text for each in words[max(0, place - 1) : place + 3])
            found.append((word, next((unit for unit, pattern in _UNITS.items() if re.search(pattern, around)), "")))
    return found
