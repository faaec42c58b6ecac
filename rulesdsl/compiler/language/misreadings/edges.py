"""Sentences that do as meant until a count reaches 0."""

from collections.abc import Iterator

from rulesdsl.common.diagnostics.rules import Rule
from rulesdsl.compiler.language.errors import example
from rulesdsl.compiler.language.ir.evaluator import It
from rulesdsl.compiler.language.ir.intervals import PathCondition
from rulesdsl.compiler.language.ir.walk import effects_in, reads_it, walk
from rulesdsl.compiler.language.misreadings.reading import SAY_WHICH, Reading, Uncertainty, replacing, wording
from rulesdsl.compiler.language.proof.paths import Part, Paths
from rulesdsl.compiler.language.syntax.tree import ABSENT
from rulesdsl.compiler.model import clauses as c
from rulesdsl.compiler.model import effects as fx
from rulesdsl.compiler.model import expressions as e

ALL_OF_NONE = Rule(
    "all-of-none",
    "warning",
    "A test of `all` some things holds when there are none.",
    "A player with no tours has none unfinished, and so has completed them all.",
    SAY_WHICH,
    bad=example("tourist: at the end, score 10 if you have completed all your tours"),
    good=example("tourist: at the end, score 10 if you have a tour and you have completed all your tours"),
    base="world",
)
NEGATIVE_LOSS = Rule(
    "negative-loss",
    "warning",
    "A loss can fall below 0, and is then a gain.",
    "To lose the number of your cards minus 5 is, with 2 cards, to score 3.",
    SAY_WHICH,
    bad=example("hoard: at the end, lose the number of your cards minus 5"),
    good=example("hoard: at the end, lose the greater of 0 and (the number of your cards minus 5)"),
)


def all_of_none(reading: Reading) -> Iterator[Uncertainty]:
    for part in reading.parts:
        node = reading.node_of(part) if isinstance(part, e.Compare | e.Not) else None
        test = part.test if isinstance(part, e.Not) else part
        if not node or reading.scope.node_of(part) is None or not isinstance(test, e.Compare):
            continue
        said = node if node.kind == "universal" else node.parts[-1]
        if said.kind not in ("universal", "every") or not isinstance(test.right, e.Measure):
            continue
        whole, counted = test.right.things, said.parts[said.kind == "every"]
        if sum(each == whole for each in reading.parts) > 1 or not may_be_empty(reading, whole):
            continue
        things = reading.text(counted).removesuffix(" you have").removesuffix(" that")
        things = f"your {things}" if whole.owner == "you" and not things.startswith("your") else things
        things += " on the board" * (whole.owner == "anyone" and whole.noun in ("route", "city") and not whole.link)
        some, none = f"the number of {things} is at least 1", f"the number of {things} is 0"
        if things.startswith("your "):
            some, none = (f"you have {number} {things.removeprefix('your ')}" for number in ("any", "no"))
        words, denied = reading.text(node), part is not test
        tries = (f"{some} and {words}", f"{none} or {words}")
        wordings = [
            wording("to count none as all", replacing(node, reading.bracketed(node, tries[not denied]))),
            wording("to need at least one", replacing(node, reading.bracketed(node, tries[denied]))),
        ]
        yield Uncertainty(
            ALL_OF_NONE, node, f"`{words}` {'fails' if denied else 'holds'} when there are none at all", wordings
        )


def may_be_empty(reading: Reading, things: e.SetExpr) -> bool:
    if things == e.SetExpr("ticket", "you"):
        moved = (each for other in reading.others for each in effects_in(other.meaning))
        discarded = any(isinstance(each, fx.Transfer) and each.things.noun == "ticket" for each in moved)
        return discarded or not reading.game.settings.first_tickets.keep
    has_claimed = isinstance(reading.meaning, c.Reward) and reading.meaning.action.subject.noun == "route"
    if (has_claimed and things in (e.SetExpr("route", "you"), e.SetExpr("city", "you"))) or not reading.game.has_board:
        return False
    subjects = reading.subjects if reads_it(things) else [None]
    return any(reading.ranges.bounds(e.Measure("count", things), it).low == 0 for it in subjects)


def negative_loss(reading: Reading) -> Iterator[Uncertainty]:
    paying: list[fx.Points] = []
    in_debt = e.GameVariable.SCORE in reading.parts and any(map(_fines_in_play, reading.others))

    def may_be_negative(part: Part) -> bool:
        return _subtracts(part) or (in_debt and part is e.GameVariable.SCORE)

    def is_net_loss(part: Part) -> bool:
        return isinstance(part, fx.Points) and part.sign < 0 and any(map(may_be_negative, walk(part.amount)))

    def reach(part: Part, it: It, known: PathCondition) -> None:
        if isinstance(part, fx.Points) and is_net_loss(part) and reading.ranges.bounds(part.amount, it, known).low < 0:
            paying.append(part)

    if any(map(is_net_loss, effects_in(reading.meaning))):
        Paths(reading.ranges, reach, is_net_loss).follow_clause(reading.meaning)
    for points in dict.fromkeys(paying):
        minus = next(part for part in walk(points.amount) if may_be_negative(part))
        within = reading.node_of(minus)
        deeds = [each for each in reading.nodes("points", "in_units") if each.first <= within.first < each.after]
        if not within or not deeds:
            continue
        sign, amount = deeds[0].parts[:2] if deeds[0].kind == "points" else (ABSENT, deeds[0].parts[0])
        amount_words = reading.text(amount.parts[0] if amount.kind == "group" else amount)
        reverse = f"0 minus ({amount_words})"
        if amount.kind == "arithmetic" and amount.parts[1].text == "minus" and amount.parts[0].kind != "arithmetic":
            reverse = f"{reading.text(amount.parts[2])} minus {reading.text(amount.parts[0])}"
        wordings = [wording("to stop at 0", replacing(amount, f"the greater of 0 and ({amount_words})"))]
        if sign:
            verb = "scores" if reading.says(sign, "loses") else "score"
            wordings.insert(0, wording("to let it be a gain", replacing(sign, verb), replacing(amount, f"({reverse})")))
        message = f"`{amount_words}` can be below 0, and then the player gains points"
        yield Uncertainty(NEGATIVE_LOSS, amount, message, wordings)


def _subtracts(part: Part) -> bool:
    return isinstance(part, e.Arithmetic) and part.operator == "-"


def _fines_in_play(reading: Reading) -> bool:
    fines = (each for each in effects_in(reading.meaning) if isinstance(each, fx.Points) and each.sign < 0)
    return not isinstance(reading.meaning, c.FinalReward) and any(fines)
