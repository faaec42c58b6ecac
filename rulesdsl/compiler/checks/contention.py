"""Two clauses that take from one pile at one moment, when it may not have enough for both."""

from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

from rulesdsl.common.diagnostics.rules import Diagnostic, Rule
from rulesdsl.compiler.checks import examples
from rulesdsl.compiler.checks.blame import blame
from rulesdsl.compiler.checks.flows import Flows, are_yours
from rulesdsl.compiler.checks.overlap import can_all_hold
from rulesdsl.compiler.language.ir.intervals import IntervalAnalysis
from rulesdsl.compiler.language.ir.walk import effects_in
from rulesdsl.compiler.model import clauses as c
from rulesdsl.compiler.model import effects as fx
from rulesdsl.compiler.model import expressions as e
from rulesdsl.compiler.model.game import Game
from rulesdsl.compiler.model.verbs import Verb

_RULES = examples.clauses(
    "mine: when you claim a route, gain a medal",
    "theirs: when you claim a route, the owner of a route beside it gains a medal",
    "medal-points: at the end, score 2 per medal",
)
_TURNS_EACH = 60  # a long game

CONTESTED_PILE = Rule(
    "contested-pile",
    "warning",
    "Two clauses take the same tokens, cards or tickets at the same moment, and there may be too few for both.",
    "The order of clauses never matters, so nothing that you wrote says who goes short.",
    "add tokens, or say both things in one clause, in the order that they should happen",
    bad=examples.tokens("medal: {bank: 5}") | _RULES,
    good=examples.tokens("medal: {bank: 500}") | _RULES,
)


class _Occasion(NamedTuple):
    game: Game
    clause: c.Clause
    trigger: Verb | c.Moment | None  # None for `the first time`: one move may make any two of those due
    subject: e.SetExpr | None


class _Taking(NamedTuple):
    clause: c.Clause
    trigger: Verb | c.Moment | None
    subject: e.SetExpr | None
    transfer: fx.Transfer
    tests: tuple[e.Condition, ...]  # all hold when it happens
    loops: tuple[e.SetExpr, ...]  # of the `for each` around it, which say what `there` means


def check_contention(game: Game, ranges: IntervalAnalysis, flows: Flows) -> Iterator[Diagnostic]:
    if game.damaged - {"clauses"}:
        return
    takings = [taking for clause in game.clauses for taking in _takings(game, clause)]
    for first, second in combinations(takings, 2):
        one, other = first.transfer, second.transfer
        if first.clause is second.clause or first.trigger is not second.trigger or one.things.noun != other.things.noun:
            continue
        if one.to == other.to and (first.loops == second.loops or not isinstance(one.to, e.On)):
            continue
        shared = flows.members(one.things) & flows.members(other.things)
        if not shared or _giver(one) != _giver(other) or not _coincide(ranges, first, second):
            continue
        if _giver(one) is e.Supply.BANK and _supply_suffices(game, ranges, first, second, shared):
            continue
        spans, what = [second.clause.span, first.clause.span], f"{one.things.noun}s"
        if one.things.noun == "token":
            token = game.tokens[min(shared)]
            spans, what = [*spans, token.origin.span], f'"{token.kind}" tokens'
        yield CONTESTED_PILE.at(
            blame(game, *spans),
            f'"{first.clause.name}" and "{second.clause.name}" take {what} from the same place at the same moment, '
            "and nothing says who goes short",
            "" if one.things.noun == "token" else "say both things in one clause, in the order that they should happen",
        )


def _takings(game: Game, clause: c.Clause) -> Iterator[_Taking]:
    meaning = clause.meaning
    if isinstance(meaning, c.Reward):
        yield from _automatic(fx.Conditional(meaning.payout), _Occasion(game, clause, *meaning.action))
    elif isinstance(meaning, c.Timed | c.FirstTime):
        trigger = meaning.moment if isinstance(meaning, c.Timed) else None
        yield from _automatic(fx.Conditional(meaning.payout), _Occasion(game, clause, trigger, None))


def _automatic(
    effect: fx.Effect, occasion: _Occasion, tests: tuple[e.Condition, ...] = (), loops: tuple[e.SetExpr, ...] = ()
) -> Iterator[_Taking]:
    """The transfers that come before any decision. The player puts those after one in order."""
    if isinstance(effect, fx.Transfer) and _may_go_short(effect):
        yield _Taking(*occasion[1:], effect, tests, loops)
    elif isinstance(effect, fx.FreeCards):
        yield _Taking(*occasion[1:], _from_the_deck(occasion.game, effect), tests, loops)
    elif isinstance(effect, fx.Conditional):
        for body, test in effect.branches:
            if test is None or loops:  # a test within a loop is about another `it`
                yield from _automatic(body, occasion, tests, loops)
            else:
                yield from _automatic(body, occasion, (*tests, test))
                tests = (*tests, e.Not(test))
    elif isinstance(effect, fx.Series):
        for each in effect.effects:
            if any(
                isinstance(part, fx.May | fx.Choose | fx.Either | fx.Perform | fx.Payment) for part in effects_in(each)
            ):
                return
            yield from _automatic(each, occasion, tests, loops)
    elif isinstance(effect, fx.ForEach):
        yield from _automatic(effect.body, occasion, tests, (*loops, effect.things))


def _from_the_deck(game: Game, drawn: fx.FreeCards) -> fx.Transfer:
    deck = e.Label(drawn.deck, frozenset(card.id for card in game.cards if card.deck == drawn.deck))
    return fx.Transfer(
        e.SetExpr("card", traits=(deck,), holder=e.Supply.BANK), drawn.amount, e.HeldBy(drawn.who), "top"
    )


def _may_go_short(transfer: fx.Transfer) -> bool:
    """Cards and tickets that the player picks are passed over."""
    if transfer.things.noun in ("card", "ticket"):
        picked = transfer.select == "choice" and transfer.amount is not None
        return not picked and _giver(transfer) is not None
    return transfer.things.noun == "token"


def _giver(transfer: fx.Transfer) -> e.Holder | None:
    return e.HeldBy(e.Who.YOU) if are_yours(transfer.things) else transfer.things.holder


def _coincide(ranges: IntervalAnalysis, first: _Taking, second: _Taking) -> bool:
    tests = (*first.tests, *second.tests)
    if first.subject is None or second.subject is None:
        return can_all_hold(ranges, tests, None)
    both = (it for it in ranges.subjects(first.subject) if ranges.may_fit(second.subject, it))
    return any(can_all_hold(ranges, tests, it) for it in both)


def _supply_suffices(
    game: Game, ranges: IntervalAnalysis, first: _Taking, second: _Taking, shared: frozenset[int]
) -> bool:
    """A deck that is spent and reshuffled need only cover one moment; any other pile must last the game."""
    players, noun = game.settings.max_players, first.transfer.things.noun
    comes_back = noun == "card" and _can_be_spent(game, shared)
    needed = 0.0
    for taking in (first, second):
        amount, to = taking.transfer.amount, taking.transfer.to
        if amount is None:
            return False
        takers = players if isinstance(to, e.HeldBy) and to.players in (e.Who.RIVALS, e.Who.EVERYONE) else 1
        if comes_back:
            needed += takers * ranges.bounds(amount).low
        elif taking.trigger is Verb.CLAIM and taking.subject is not None:
            needed += takers * sum(ranges.bounds(amount, route).high for route in ranges.subjects(taking.subject))
        else:
            once = taking.trigger in (None, c.Moment.BEFORE_SETUP, c.Moment.SETUP, c.Moment.SETUP_REVERSED)
            needed += takers * players * (1 if once else _TURNS_EACH) * ranges.bounds(amount).high
    return needed <= _left_after_the_deal(game, noun, shared)


def _can_be_spent(game: Game, cards: frozenset[int]) -> bool:
    costs = (clause.meaning for clause in game.clauses if isinstance(clause.meaning, c.Cost))
    asked = (demand for cost in costs for price in (cost, *cost.alternatives) for demand in price.demands)
    return any(game.cards[id].wild for id in cards) or any(demand.cards & cards for demand in asked)


def _left_after_the_deal(game: Game, noun: e.Noun, members: frozenset[int]) -> int:
    settings = game.settings
    if noun == "token":
        return sum(game.tokens[id].bank for id in members)
    if noun == "ticket":
        return len(members) - settings.max_players * settings.first_tickets.keep
    decks = {game.cards[id].deck for id in members}
    dealt = sum(settings.max_players * settings.hand.get(deck, 0) + settings.display.get(deck, 0) for deck in decks)
    return sum(game.cards[id].copies for id in members) - dealt
