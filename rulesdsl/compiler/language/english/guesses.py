"""Ordinary English with more than one meaning: each is offered, and none is taken for granted."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from rulesdsl.common.diagnostics.fixes import Offer
from rulesdsl.compiler.language.english.lexicon import Lexicon
from rulesdsl.compiler.language.english.paraphrase import reworded
from rulesdsl.compiler.language.english.rewrites import Rewrite, Rewriting
from rulesdsl.compiler.language.syntax.lexer import Word, tidy


class Guess(NamedTuple):
    pattern: str  # in a paraphrase that still doesn't compile
    doubt: str
    meanings: Mapping[str, str]  # a template for each label
    help: str = ""
    replaces: str = ""  # the game's words that its sentences are meant to lose


_ON_TOP = "to add to it, write"
_ADDED_OR_WHOLE = "this could be on top of what such things score already, or in its place"
_ONE_MOVE = "no clause can leave a player just one move; each other move needs a ban of its own"
_GUESSES = (
    Guess(
        "you ( did/do/have not | never ) use/used [ A ] <what :b >",
        "a clause can't tell whether one was of use, only whether it was built",
        {"write": "you have no built {what}"},
    ),
    Guess(
        "<sign score/gain/get/lose > <n :n > [ point/points ] ( for each/every | per ) [ of your ] <what THINGS > [ , ]"
        " ( up to | at most | max ) <m :n > $",
        "the limit could be on the points, or on the things that count",
        {
            "on the points, write": "{sign} the lesser of {m} and ( {n} times the number of your {what} )",
            "on the things, write": "{sign} {n} times ( the lesser of {m} and the number of your {what} )",
        },
    ),
    Guess(
        "get/take/gain <what ( a/an | :n ) card/cards > back",
        "a card that was paid can't come back, but one can come from the deck",
        {"write": "draw {what}"},
    ),
    Guess(
        "^ [ EACH ] <what ROUTES > [ are worth ] <n :n > more $",
        "this could be about points, or about cards",
        {
            "for points, write": "when you claim a {what} , score {n} points",
            "for cards, write": "to claim a {what} , also pay {n} cards in its color",
        },
    ),
    Guess(
        "^ no <what ROUTES > [ allowed ] $",
        "this could close such routes, take them off the map, or make them ordinary",
        {"to close them, write": "you cannot claim a {what}"},
        "to take them away or change their tags, use `remove:` or `change:` in map.yaml",
    ),
    Guess(
        "^ to <move claim/build ... > , pay <n :n > point/points $",
        "a price is paid in cards, tokens or pieces; points are lost afterwards",
        {"on top of its price, write": "when you {move} , lose {n} points"},
    ),
    Guess(
        "^ [ WORD+ , ] [ you may ] discard <cards :n :a* :c > to draw <wild a/an/1 wild card > $",
        "no effect can pick a wild out of the deck, but cards can stand for one in a payment",
        {"write": "any {cards} count as {wild}"},
    ),
    Guess(
        "^ <rule ( if ... , )* [ you ] [ may ] DO ... > ( each/every/per/a round/turn ) $",
        "the clause doesn't say at what point this happens",
        {
            "before each of your turns, write": "at the start of your turn , {rule}",
            "after each, write": "at the end of your turn , {rule}",
            "once everyone has played, write": "at the end of each round , {rule}",
        },
    ),
    Guess(
        "you have the longest <what :a+ :r >",
        "this could be one route, or a path of them; a clause can compare only paths",
        {"for a path, write": "you lead in the longest path of your {what}"},
    ),
    Guess(
        "you have <cities CITIES > [ all/both ] in/on your/their network",
        "these cities may have to be joined to one another, or only reached",
        {"if they must be joined, write": "you connect {cities}", "for a route at each, write": "you reach {cities}"},
        replaces="network",
    ),
    Guess(
        "you have the largest/biggest [ connected ] network",
        "a network's size could be its cities or its spaces; a clause can compare only cities",
        {"for the most cities, write": "you lead in the largest group of your cities"},
    ),
    Guess(
        "^ when you claim a route THAT completes/finishes <what A TICKETS > ,",
        "one route may complete several tickets, and a clause can pay only for each",
        {"write": "when you complete {what} ,"},
        replaces="route",
    ),
    Guess(
        "^ [ END , ] [ EACH ] <what TICKETS > ( count/counts/score/scores | are/is worth ) double [ points ] $",
        "this could double the points won, or the points lost too",
        {
            "for points won, write": "at the end , for each of your {what} , score its points more if it is completed",
            "for both, write": "at the end , for each of your {what} , score its points more if it is completed ,"
            " otherwise lose its points",
        },
        "to change what every ticket scores, give your clause the name of the one that scores them now",
        replaces="double",
    ),
    Guess(
        "<noun :r > next to <whose RIVALS route/routes | one of ( your routes | yours ) | your [ own ] route/routes >",
        "one route may be next to another as its other lane, or by sharing a city",
        {
            "for the other lane, write": "{noun} beside {whose}",
            "for a route that shares a city, write": "{noun} touching {whose}",
        },
    ),
    Guess(
        "if <one ... > , if <two ... > , <first ... > [ , ] otherwise <second WORD+ > $",
        "`otherwise` could belong to either `if`",
        {
            "for the inner one, write": "if ( {one} ) and ( {two} ) , {first} , otherwise {second} if {one}",
            "for whenever either fails, write": "if ( {one} ) and ( {two} ) , {first} , otherwise {second}",
        },
    ),
    Guess(
        "START <what ROUTES > yields <n :n >",
        _ADDED_OR_WHOLE,
        {
            _ON_TOP: "{what} gains {n}",
            "for that much in all, write": "when you claim a {what} , score {n} minus ( {route_score} )",
        },
        "what each length scores is a row under `tables:` in rules.yaml",
    ),
    Guess(
        "START <what :a* completed/complete/finished TICKETS > yields <n :n >",
        _ADDED_OR_WHOLE,
        {
            _ON_TOP: "{what} gains {n}",
            "for that much in all, write": "at the end , for each of your {what} , score {n} minus its points",
        },
        "a ticket's own points are in tickets.yaml",
    ),
    Guess(
        "START <what TICKETS > yields/gains <n :n >",
        "this could be for completing such a ticket, or just for holding it; and it adds to the ticket's own points",
        {
            "for completing it, write": "at the end , score {n} points for each of your completed {what}",
            "for each one held, write": "at the end , score {n} points for each of your {what}",
        },
        "a ticket's own points are in tickets.yaml",
    ),
    Guess(
        "yields <n :n >",
        _ADDED_OR_WHOLE,
        {_ON_TOP: "gains {n}"},
        "if it is to replace {scored}, give this clause that name",
    ),
    Guess(
        "START <what THINGS > gains <n :n > $",
        "the clause doesn't say when these are counted",
        {"for those that you have at the end, write": "at the end , score {n} points for each of your {what}"},
    ),
    Guess(
        "START <what THINGS > loses <n :n > $",
        "the clause doesn't say when these are counted",
        {"for those that you have at the end, write": "at the end , lose {n} points for each of your {what}"},
    ),
    Guess(
        ", costs <n :n | a/an > <what :a* :cm > (?= $ | IF )",
        "this could be on top of the usual price, a part of it, or the whole price",
        {
            "on top of it, write": ", also pay {n} {what}",
            "on top of it, in the route's color, write": ", also pay {n} {what} in its color",
            "as a part of it, write": ", instead pay {n} {what} and {deck} cards worth its length minus {n} in its"
            " color",
            "as the whole price, write": ", instead pay {n} {what} in its color",
        },
    ),
    Guess(
        "START [ EACH ] <what TICKETS > ( cost/costs/lose/loses | are/is worth ) [ you ] [ only ] half [ of ]"
        " their/its/your value/points",
        "half a ticket's points may leave a fraction, and another clause has scored the whole of them already",
        {
            "to give back the smaller half, write": "at the end , for each of your {what} , score half its points ,"
            " rounded down",
            "to give back the larger half, write": "at the end , for each of your {what} , score half its points ,"
            " rounded up",
        },
    ),
    Guess(
        "^ <test IF ... > [ , ] you can/may only take/draw [ A ] card/cards $",
        _ONE_MOVE,
        {"to forbid claiming, write": "you cannot claim a route {test}"},
        replaces="card",
    ),
    Guess(
        "^ <test IF ... > [ , ] you can/may only claim [ A ] route/routes $",
        _ONE_MOVE,
        {"to forbid taking cards, write": "you cannot take a card {test}"},
        replaces="route",
    ),
    Guess(
        "you cannot have/hold/own/keep more than <n :n > <what TICKETS > [ at a/1 time ] $",
        "one draw brings several tickets, so only the draw can be banned, and it may still go over the limit",
        {"write": "you cannot draw a ticket if you have at least {n} {what}"},
    ),
    Guess(
        "^ <effect [ you ] DO ... > <time in/during/before/after/until WORD* round/rounds WORD* > $",
        "the clause doesn't say at what point in those rounds this happens",
        {"for each turn, write": "at the start of your turn , {effect} {time}"},
    ),
    Guess(
        "^ <time in/during/before/after/until WORD* round/rounds [ :n ] > , <effect [ you ] DO ... > $",
        "the clause doesn't say at what point in those rounds this happens",
        {"for each turn, write": "at the start of your turn , {effect} {time}"},
    ),
)


def guessed(words: Sequence[Word], lexicon: Lexicon) -> tuple[Guess, list[Offer]] | None:
    guess = next((each for each in _GUESSES if Rewriting(words, lexicon).has(each.pattern)), None)
    return guess and (guess, list(_offers(guess, words, lexicon)))


def _offers(guess: Guess, words: Sequence[Word], lexicon: Lexicon) -> Iterator[Offer]:
    for label, template in guess.meanings.items():
        wording = Rewriting(words, lexicon)
        if wording.apply(Rewrite(guess.pattern, template)):
            yield Offer(label, tidy(reworded(wording.words, lexicon)), guess.replaces)
