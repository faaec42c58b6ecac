"""Type checking of effects, and of the words that join them: `and`, `or`, `you may`, `choose`, `for each`, `if`."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import pairwise
from typing import NamedTuple

from rulesdsl.common.diagnostics.fixes import Offer
from rulesdsl.compiler.language.errors import AMBIGUOUS, MISFIT, Misreading, Refusal, each_of
from rulesdsl.compiler.language.syntax.tree import ABSENT, Node, UnknownForm
from rulesdsl.compiler.language.typecheck import places
from rulesdsl.compiler.language.typecheck.branches import WrittenBranch, as_effect, branches, check_reach, series
from rulesdsl.compiler.language.typecheck.conditions import guard
from rulesdsl.compiler.language.typecheck.gains import transfers
from rulesdsl.compiler.language.typecheck.handover import WrittenTransfer
from rulesdsl.compiler.language.typecheck.logic import all_of
from rulesdsl.compiler.language.typecheck.numbers import note_if_ownerless
from rulesdsl.compiler.language.typecheck.player_conditions import holding
from rulesdsl.compiler.language.typecheck.players import ImpliedChoices
from rulesdsl.compiler.language.typecheck.scope import Dependency, Scope
from rulesdsl.compiler.language.typecheck.secrets import note_secrets
from rulesdsl.compiler.language.typecheck.sets import topic_of
from rulesdsl.compiler.language.typecheck.simple_effects import check_one_subject, perform, points
from rulesdsl.compiler.language.typecheck.subjects import looped, options_of
from rulesdsl.compiler.model import effects as fx
from rulesdsl.compiler.model import expressions as e
from rulesdsl.compiler.model.verbs import Verb

_TIMES_FOR_A_CHOICE = {
    "in place of the usual action, write": "as your turn",
    "once a turn, besides it, write": "before your action",
    "in each turn of drawing cards, write": "after you take cards",
}
_TIMES_FOR_A_DUTY = {
    "in every turn, write": "at the start of your turn",
    "in each turn of drawing cards, write": "after you take cards",
    "once, before play, write": "at set-up",
}


class _Actor(NamedTuple):
    players: e.Players = e.Who.YOU
    singular: bool = False  # its verbs end in s


def payout_of(scope: Scope, payout: Node) -> tuple[fx.Branch, ...]:
    return branches_of(scope, list(branches(payout)))


def branches_of(scope: Scope, written: list[WrittenBranch]) -> tuple[fx.Branch, ...]:
    for branch, following in pairwise(written):
        if not branch.test and not _is_about_some_of_you(scope, branch.deeds):
            message = f"`{scope.text(branch.deeds)}` is always paid, so this never is"
            raise scope.refusal(MISFIT, following.deeds, message, "add an `if` before the `otherwise`")
    for branch in written:
        if branch.late and scope.occasion not in ("end", "untimed"):
            message = "a reward for a move is paid at once, not at the end"
            raise scope.refusal(MISFIT, branch.late, message, "write `at the end, for each of your ..., score ...`")
    found = each_of(written, lambda branch: _branch(scope, branch, alone=len(written) == 1))
    return tuple(found)


def _is_about_some_of_you(scope: Scope, deeds: Node) -> bool:
    """A clause that comes to each player in turn reads `players with ...` as a test of `you`."""
    actor = deeds.parts[0] if deeds.kind == "acted" else ABSENT
    in_turn = scope.occasion in ("all", "end", "untimed")
    return in_turn and actor.kind == "players_with" and actor.parts[0].text == "whoever has"


def _side_by_side(scope: Scope, deeds: Node) -> Node:
    """In `players with A score 1 and players with B score 2`, the second are not only those among the first."""
    if not _is_about_some_of_you(scope, deeds) or deeds.parts[1].kind != "series":
        return deeds
    who, body = deeds.parts
    first, joint, rest = body.parts
    if not _is_about_some_of_you(scope, rest):
        return deeds
    one = deeds._replace(parts=(who, first), after=first.after)
    return body._replace(parts=(one, joint, _side_by_side(scope, rest)), first=deeds.first)


def _branch(scope: Scope, branch: WrittenBranch, alone: bool) -> fx.Branch:
    deeds, written, _ = branch
    check_reach(scope, branch)
    deeds = _side_by_side(scope, deeds)
    effects: list[fx.Effect] = []
    tests: list[e.Condition] = []
    secret: list[Node] = []

    def read(node: Node) -> None:
        if node is written:
            with scope.watching() as needs:
                tests.append(guard(scope, node))
                if deeds.kind == "may" and alone and Dependency.OWN_SECRET in needs:
                    secret.append(needs.pop(Dependency.OWN_SECRET))
        elif _is_about_some_of_you(scope, deeds):
            with _as_you(scope, deeds.parts[0]) as test:
                tests.append(test)
                effects.append(_deeds(scope, deeds.parts[1], _Actor()))
        else:
            scope.owed = None
            effects.append(_deeds(scope, deeds, _Actor()))

    if written and deeds.kind == "points" and deeds.parts[2]:
        check_one_subject(scope, deeds.parts[2], written)
    each_of(filter(None, (deeds, written)), read)
    found = fx.Branch(effects[0], all_of(*tests) if tests else None)
    if secret and not scope.offered:
        if not isinstance(found.effect, fx.May):
            scope.need(Dependency.OWN_SECRET, secret[0])
            return found
        # Asked either way, so that nobody learns the secret from whether there is a question.
        return fx.Branch(fx.May(fx.Conditional((found._replace(effect=found.effect.body),))), None)
    return found


@contextmanager
def _as_you(scope: Scope, actor: Node) -> Iterator[e.Condition]:
    before = scope.third_person, scope.among
    scope.third_person = True
    scope.need(Dependency.YOU, actor)
    scope.among = test = scope.noted(holding(scope, actor.parts[1]), actor.parts[1])
    try:
        yield test
    finally:
        scope.third_person, scope.among = before


def _deeds(scope: Scope, node: Node, actor: _Actor) -> fx.Effect:
    if scope.occasion in ("end", "untimed") and node.kind not in (
        "points",
        "series",
        "acted",
        "each_payout",
        "each_deeds",
        "gain",
    ):
        raise _too_late(scope, node)
    if actor.players is not e.Who.YOU and node.kind in ("may", "choice", "either_deed", "perform", "show"):
        message = "only the player whose clause it is can choose, or make a move"
        raise scope.refusal(MISFIT, node, message, "give other players things outright: `each rival gains ...`")
    match node.kind, node.parts:
        case "series", (first, _, rest):
            _check_unmixed(scope, node, rest, ("either_deed",))
            return series(*each_of((first, rest), lambda part: _deeds(scope, part, _actor_of(scope, part, actor))))
        case "either_deed", (first, rest):
            _check_unmixed(scope, node, rest, ("series", "bargain"))
            scope.need(Dependency.YOU, node)
            one, other = each_of((first, rest), lambda part: _deeds(scope, part, actor))
            others = (
                other.options
                if rest.kind == "either_deed" and isinstance(other, fx.Either)
                else ((scope.text(rest), other),)
            )
            return fx.Either(((scope.text(first), one), *others))
        case "bargain", (first, rest):
            if not scope.optional:
                message = f"must you `{scope.text(first)}`, or is it an offer?"
                raise scope.misreading(
                    AMBIGUOUS, node, message, "begin `you may`; or for a duty, join the two with `and`"
                )
            return series(*each_of((first, rest), lambda part: _deeds(scope, part, actor)))
        case "may", (body,):
            return _may(scope, node, body)
        case "choice", (among, body):
            return _choice(scope, among, body)
        case "acted", (who, body):
            return _acted(scope, who, body)
        case "each_payout" | "each_deeds", (each, body):
            return for_each(scope, each, body)
        case "points", (sign, written, each, *terms):
            return points(scope, node, actor.players, sign, written, each, terms)
        case "show", (shown,):
            ticket, noun = places.reference(scope, shown)
            if noun != "ticket" or scope.topic == ("ticket", "loose"):
                help = "write `when you complete a ticket, show it`"
                raise scope.refusal(MISFIT, shown, "only a ticket of your own can be shown", help)
            return fx.Show(ticket)
        case "perform", (verb, number, what, *manners):
            return perform(scope, Verb(verb.text.split()[0]), number, what, manners)
    found = series(*transfers(scope, _handover(node), actor.players))
    if scope.occasion in ("end", "untimed") and not isinstance(found, fx.Points):
        raise _too_late(scope, node)
    return found


def _handover(node: Node) -> WrittenTransfer:
    match node.kind, node.parts:
        case "gain", (verb, portions, each):
            return WrittenTransfer(node, verb, portions, each=each)
        case "move", (verb, portions, color, to, each):
            return WrittenTransfer(node, verb, portions, to, each, color)
        case ("put", (verb, portions, to, each)) | ("give", (verb, to, portions, each)):
            return WrittenTransfer(node, verb, portions, to, each)
    raise UnknownForm(node)


def _too_late(scope: Scope, node: Node) -> Refusal:
    words = scope.text(scope.tree)
    help = "give it a time in play: begin `when you ...` or `at the start of your turn, ...`"
    if scope.occasion == "untimed":
        found = MISFIT.at(scope.span(node), "the clause doesn't say when this happens", help)
        times = _TIMES_FOR_A_CHOICE if node.kind == "may" else _TIMES_FOR_A_DUTY
        return Misreading(found.offering(*(Offer(label, f"{time}, {words}") for label, time in times.items())))
    return scope.misreading(MISFIT, node, "once the game is over, only points can be scored or lost", help)


def _check_unmixed(scope: Scope, node: Node, rest: Node, others: tuple[str, ...]) -> None:
    if rest.kind in others:
        message = "`or` is mixed with another joining word, so these effects can be grouped in two ways"
        raise scope.refusal(AMBIGUOUS, node, message, "write a clause for each option, beginning `you may`")


def _actor_of(scope: Scope, node: Node, actor: _Actor) -> _Actor:
    """In `each rival loses 1 and gains a coin` the rivals go on; in `... and gain a coin`, you do."""
    word = scope.text(node).split()[0]
    return actor if word != "you" and word.endswith("s") == actor.singular else _Actor()


def _acted(scope: Scope, who: Node, body: Node) -> fx.Effect:
    in_turn = scope.occasion in ("all", "end", "untimed")
    if _is_about_some_of_you(scope, Node("acted", (who, body), who.first, body.after)):
        with _as_you(scope, who) as test:
            return fx.Conditional((fx.Branch(_deeds(scope, body, _Actor()), test),))
    if in_turn and who.text == "each player":
        before, scope.third_person = scope.third_person, True
        scope.need(Dependency.YOU, who)
        found = _deeds(scope, body, _Actor())
        scope.third_person = before
        return found
    if scope.occasion == "untimed":
        raise _too_late(scope, who._replace(after=body.after))
    if scope.occasion == "end":
        message = "at the end a clause comes to each player in turn, and scores only for them"
        help = "say it of the player whose score changes: `at the end, lose ... if a rival has ...`"
        raise scope.refusal(MISFIT, who, message, help)
    with ImpliedChoices(scope) as choices:
        actor = _Actor(choices.players(who), scope.text(body).split()[0].endswith("s"))
        return choices.around(_deeds(scope, body, actor))


def _may(scope: Scope, node: Node, body: Node) -> fx.Effect:
    """A second `you may` is an offer of its own."""
    chain, rest = [], body
    while rest.kind == "series":
        chain.append(rest.parts[0])
        rest = rest.parts[2]
    scope.need(Dependency.YOU, node)
    apart = bool(chain) and rest.kind == "may"
    before, scope.optional = scope.optional, True
    offer = fx.May(series(*(_deeds(scope, each, _Actor()) for each in (chain if apart else [body]))))
    scope.optional = before
    return series(offer, _deeds(scope, rest, _Actor())) if apart else offer


def _choice(scope: Scope, among: Node, body: Node) -> fx.Effect:
    with ImpliedChoices(scope) as choices:
        if among.kind == "anyone":
            if among.text not in ("a player", "a rival"):
                raise scope.refusal(MISFIT, among, "a choice is of one player", "write `a rival` or `a player`")
            choices.player(among)
        else:
            choices.thing(options_of(scope, among), among, visible=True)
        return choices.around(_deeds(scope, body, _Actor()))


def for_each(scope: Scope, each: Node, body: Node) -> fx.Effect:
    found = looped(scope, each)
    with scope.watching() as needs, scope.binding(topic_of(found), source=found):
        effect = as_effect(payout_of(scope, body))
    if not (isinstance(effect, fx.Show) and found.owner == "you"):
        note_secrets(scope, found, each.parts[0], which=Dependency.IT in needs or each.kind == "each_sort")
    if not found.link and not (found.noun in ("city", "route") and Dependency.IT in needs):
        note_if_ownerless(scope, found, each.parts[0])
    return fx.ForEach(found, effect, by_sort=each.kind == "each_sort")
