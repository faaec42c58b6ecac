"""Type checking of a whole sentence: builds its clause, and enforces what that sort of clause may read."""

from typing import assert_never

from rulesdsl.compiler.language.errors import AMBIGUOUS, MISFIT, SECRET, each_of
from rulesdsl.compiler.language.syntax.tree import ABSENT, Node, UnknownForm
from rulesdsl.compiler.language.typecheck import events, payouts
from rulesdsl.compiler.language.typecheck.conditions import condition, guard, has_traits
from rulesdsl.compiler.language.typecheck.logic import all_of, negated
from rulesdsl.compiler.language.typecheck.moves import action
from rulesdsl.compiler.language.typecheck.noun_phrases import description, phrase
from rulesdsl.compiler.language.typecheck.numbers import is_stock
from rulesdsl.compiler.language.typecheck.owners import whose_help
from rulesdsl.compiler.language.typecheck.prices import price
from rulesdsl.compiler.language.typecheck.rankings import tie_key
from rulesdsl.compiler.language.typecheck.scope import Antecedent, Dependency, Scope
from rulesdsl.compiler.language.typecheck.sets import subject
from rulesdsl.compiler.language.typecheck.stand_ins import stand_in
from rulesdsl.compiler.model import clauses as c
from rulesdsl.compiler.model import expressions as e
from rulesdsl.compiler.model.nouns import PLURALS
from rulesdsl.compiler.model.verbs import Verb

_PUBLIC = "how many tickets a player holds is public, and how many cards of each deck; which they are is not"
_SHOW = "say `shown` for `completed`, and add a second clause that says `when you complete a ticket, show it`"


def meaning_of(scope: Scope, tree: Node) -> c.ClauseIR:
    scope.tree = tree
    scope.condition = lambda node: condition(scope, node)
    meaning = _meaning(scope, tree)
    for node, noun in scope.ownerless.items():
        words = scope.text(node)
        message = f"`{words}` could mean yours, or every one in the game"
        help = "; or ".join(filter(None, (_of_the_move(meaning, noun, words), whose_help(noun, words))))
        raise scope.refusal(AMBIGUOUS, node, message, help)
    _check_reads(scope, meaning)
    return meaning


def _of_the_move(meaning: c.ClauseIR, noun: e.Noun, words: str) -> str:
    """In a reward, a bare noun is as likely to mean those of the move."""
    if not isinstance(meaning, c.Reward):
        return ""
    if noun == "card" and meaning.action.verb.signature.price == "cards":
        return f"for those just paid, write `{words} paid`"
    if noun in ("city", "building") and meaning.action.subject.noun in ("route", "ticket"):
        return f"for those on that {meaning.action.subject.noun}, write `{words} at it`"
    return ""


def _check_reads(scope: Scope, meaning: c.ClauseIR) -> None:
    """Refuses a clause that reads a secret, or a score that is not yet settled."""
    measure_instead = "measure what earned the points, such as your routes or tickets"
    paid_for = isinstance(meaning, c.Reward) and meaning.action.verb.signature.price == "cards"
    if not paid_for and not isinstance(meaning, c.Definition):
        help = "it can follow `when you claim`, `when you build` or `when you buy`"
        scope.forbid(Dependency.PAID, MISFIT, "nothing has just been paid for here, so {} means nothing", help)
    match meaning:
        case c.Ban() | c.Cost() | c.Discount() | c.WildLimit() | c.Surcharge() | c.Substitution() | c.PieceUse():
            message = "{} is a rival's secret, and a ban or a price may read only what its player can see"
            scope.forbid(Dependency.RIVAL_SECRET, SECRET, message, _PUBLIC)
        case c.Victory():
            _forbid_secrets(scope, "a win", f"{_SHOW}; or ask what all can see")
        case c.SharedRoutes():
            _forbid_secrets(scope, "sharing a route", _PUBLIC)
        case c.Reward() | c.Timed() | c.FirstTime() | c.CustomAction():
            later = "score it `at the end`"
            help = f"{_SHOW}; or {later}" if Dependency.COMPLETION in scope.needs else f"{later}: {_PUBLIC}"
            _forbid_secrets(scope, "a reward in play", help)
        case c.Ending():
            _forbid_secrets(scope, "the end of the game", _SHOW if Dependency.COMPLETION in scope.needs else _PUBLIC)
        case c.Redeal():
            _forbid_secrets(scope, "a redeal", _PUBLIC)
        case c.FinalReward() | c.Loan():
            message = "{} can be read only during play: at the end, the score is still being added up"
            scope.forbid(Dependency.SCORE, MISFIT, message, measure_instead)
        case c.TieBreak():
            message = "{} can't break a tie, since tied players have the same score"
            scope.forbid(Dependency.SCORE, MISFIT, message, measure_instead)
        case c.Definition():
            pass  # what it reads is charged to each clause that uses the word
        case c.PickCost() | c.Check():
            pass  # these are static
        case _:
            assert_never(meaning)


def _forbid_secrets(scope: Scope, seen: str, help: str) -> None:
    for need in (Dependency.OWN_SECRET, Dependency.RIVAL_SECRET):
        scope.forbid(need, SECRET, f"{{}} is secret, and {seen} would show it to everyone", help)


def _meaning(scope: Scope, tree: Node) -> c.ClauseIR:
    match tree.kind, tree.parts:
        case "definition", (words, name, test):
            return _definition(scope, words, name, test)
        case ("ban", (move, test)) | ("guarded_ban", (test, move)):
            about = _banned(scope, move)
            return c.Ban(about, guard(scope, test) if test else None)
        case "permit", (move, test):
            return c.Ban(_banned(scope, move), negated(condition(scope, test)))
        case "price", (move, term, test) if term.kind == "stand_in":
            return stand_in(scope, move, term, test)
        case ("any_price", (term, test)) | ("guarded_price", (test, term)):
            return stand_in(scope, ABSENT, term, test)
        case "price", (move, term, test):
            return price(scope, move, term, test)
        case "wild_ban", (number, words, move, test):
            limit = number or Node("INT", (), words.first, words.after, "0")
            return price(scope, move, Node("wild_limit", (ABSENT, limit, words), limit.first, words.after), test)
        case ("reward", (move, payout)) | ("trailing_reward", (payout, move)):
            return payouts.reward(scope, move, payout)
        case "dealt_reward", (move, payout):
            return payouts.dealt_reward(scope, move, payout)
        case "final_loan", (each, loan):
            return payouts.loan(scope, each, loan)
        case "final" | "timeless", (payout,):
            return payouts.final_reward(scope, payout, timed=tree.kind == "final")
        case "timed", (moment, payout):
            return events.timed(scope, moment, payout)
        case "custom_action", (timing, payout):
            return events.custom_action(scope, timing, payout)
        case "first_time" | "first_feat", (test, payout):
            return events.first_time(scope, test, payout)
        case "victory" | "winning_feat", (test,):
            return events.victory(scope, test)
        case "shared_routes", (routes,):
            return events.shared_routes(scope, routes)
        case ("ending", (finish, trigger)) | ("guarded_ending", (trigger, finish)):
            return _ending(scope, finish, trigger)
        case "redeal", (test,):
            found = c.Redeal(guard(scope, test))
            message = "a redeal is nobody's move, so it can't depend on {}"
            scope.forbid(Dependency.YOU, MISFIT, message, "speak of the display: `the number of face-up wild cards`")
            return found
        case "tiebreak", keys:
            scope.setting = "ties"
            return c.TieBreak(tuple(each_of(keys, lambda key: tie_key(scope, key))))
        case "check", (each, test):
            return _check(scope, each, test)
    raise UnknownForm(tree)


def _definition(scope: Scope, words: Node, name: Node, written: Node) -> c.Definition:
    noun, said = phrase(scope, words.parts)
    scope.topic, scope.setting = Antecedent(noun), "definition"
    narrowing = [scope.noted(has_traits(scope, e.Subject.IT, noun, said), words)] if said else []
    test = all_of(*narrowing, guard(scope, written))
    if noun in ("card", "piece"):
        because = f"a word for {PLURALS[noun]} must be settled by the content alone"
        scope.require_static(test, written, because, "put that condition in the clause that uses the word")
    return c.Definition(name.text, noun, test)


def _banned(scope: Scope, move: Node) -> c.ActionPattern:
    about = action(scope, move)
    if about.verb is Verb.COMPLETE:
        message = "completing a ticket is no move, so it can't be banned"
        raise scope.refusal(MISFIT, move, message, "ban the claim: `you cannot claim a route if ...`")
    if not about.verb.signature.can_be_banned:
        message = f"{about.verb}ing can't be banned: a player who has drawn tickets must keep some"
        raise scope.refusal(MISFIT, move, message, "ban the draw: `you cannot draw a ticket if ...`")
    return about


def _ending(scope: Scope, finish: Node, trigger: Node) -> c.Ending:
    scope.setting = "ending"
    turns = scope.integer(finish.parts[0]) if finish.parts else 0
    if trigger.kind == "guard":
        return c.Ending(turns, guard(scope, trigger))
    if trigger.kind != "after":
        raise UnknownForm(trigger)
    return c.Ending(turns, e.Compare(e.GameVariable.ROUNDS, ">=", e.Number(scope.integer(trigger.parts[0]))))


def _check(scope: Scope, each: Node, written: Node) -> c.Check:
    scope.setting = "check"
    because = "a check is worked out from the content alone"
    # `every pair route is a train route` is a `for each`, so that a failure points at the route.
    universal = written.kind == "universal" and not each
    if each.kind == "batch":
        raise scope.refusal(MISFIT, each, "a check goes over things one by one", "leave out the number")
    counted = written.parts[0] if universal else each.parts[0] if each else ABSENT
    things = subject(scope, counted) if counted else None
    if things:
        scope.require_static(things, counted, because)
        if is_stock(things):
            help = "check their number: `check that the number of ... is ...`"
            raise scope.refusal(MISFIT, counted, f"{PLURALS[things.noun]} can't be checked one by one", help)
    if things and universal:
        said = description(scope, things.noun, written.parts[1].parts)
        if not said:
            raise scope.refusal(MISFIT, written, f"that is so of any {things.noun}", "add an adjective")
        test = scope.noted(has_traits(scope, e.Subject.IT, things.noun, said), written)
    else:
        test = condition(scope, written)
    scope.require_static(test, written, because)
    return c.Check(things, test)
