"""Whether a turn always comes to an end."""

from collections.abc import Collection, Iterable, Iterator
from typing import NamedTuple, TypeAlias, assert_never

from rulesdsl.common.diagnostics.rules import Diagnostic, Rule
from rulesdsl.common.text import listed
from rulesdsl.compiler.analysis.prices import Priced, Pricing
from rulesdsl.compiler.checks import examples
from rulesdsl.compiler.checks.blame import blame
from rulesdsl.compiler.checks.flows import Flows, Store, are_yours, source_of, store_of
from rulesdsl.compiler.language.ir.intervals import IntervalAnalysis
from rulesdsl.compiler.language.ir.walk import effects_in
from rulesdsl.compiler.model import clauses as c
from rulesdsl.compiler.model import effects as fx
from rulesdsl.compiler.model.expressions import IntExpr, SetExpr
from rulesdsl.compiler.model.game import Game
from rulesdsl.compiler.model.verbs import Verb

_MEDALS = examples.tokens("medal: {bank: 10}")
_SHOP = "shop: on your turn, you may buy any number of medals"
_PRICE = "medal-cost: to buy a medal, pay {}"
_CASH = "cash: when you buy a medal, score 1 and return your medals"
_ONCE = "shop: before your action, you may buy a medal"
_AGAIN = "again: when you buy a medal, {}buy a medal for free"
_SCORE = "medal-points: at the end, score 2 per medal"

ENDLESS_ACTION = Rule(
    "endless-action",
    "error",
    "An action can be repeated for ever.",
    "An action that says `any number of` must use something up each time, such as cards, tokens or buildings, and "
    "nothing that it sets off may give that back. Otherwise a player could make one turn last for ever.",
    "give it a price that is not paid back, or allow it once a turn",
    bad=_MEDALS | examples.clauses(_SHOP, _PRICE.format("no cards"), _CASH),
    good=_MEDALS | examples.clauses(_SHOP, _PRICE.format("1 wild card"), _CASH),
)
TRIGGER_LOOP = Rule(
    "trigger-loop",
    "error",
    "Clauses can set each other off for ever.",
    "A `when` clause may lead back to itself only if each time round uses something up, such as a pile of tickets or "
    "the tokens in the bank, that the loop does not put back.",
    "break the loop, or stop it from giving back what it uses",
    bad=_MEDALS | examples.clauses(_ONCE, _PRICE.format("1 wild card"), _AGAIN.format("return your medals and ")),
    good=_MEDALS | examples.clauses(_ONCE, _PRICE.format("1 wild card"), _AGAIN.format(""), _SCORE),
)


class Stock(NamedTuple):
    """One sort of thing in one store. Cards and tickets count as one sort each."""

    noun: str
    store: Store
    id: int = 0


# Ways to use something up: doing it lessens some stock of each way. So it can't go on for ever if none of the stocks of
# one way is ever restored.
Uses: TypeAlias = list[frozenset[Stock]]
_FOR_GOOD: Uses = [frozenset()]  # routes, buildings and pieces never come back
_HAND = Stock("card", "players")
_TICKET_PILES = Stock("ticket", "bank")


def check_loops(game: Game, ranges: IntervalAnalysis, flows: Flows) -> Iterator[Diagnostic]:
    # A clause that failed may be the price that sets a limit.
    acts = any(isinstance(each.meaning, c.CustomAction) for each in game.clauses)
    if not game.damaged and (acts or any(isinstance(each, fx.Perform) for each in flows.effects)):
        loops = _Loops(game, ranges, flows)
        yield from loops.check_actions()
        yield from loops.check_triggers()


class _Loops:
    def __init__(self, game: Game, ranges: IntervalAnalysis, flows: Flows) -> None:
        self._game = game
        self._ranges = ranges
        self._flows = flows
        self._pricing = Pricing(game)
        self._rewards = [(each, each.meaning.action) for each in game.clauses if isinstance(each.meaning, c.Reward)]

    def check_actions(self) -> Iterator[Diagnostic]:
        """An action that runs out is set aside, and what it gives back with it; so two can't feed each other."""
        left = [
            (clause, self._required(action.effect))
            for clause in self._game.clauses
            if isinstance(action := clause.meaning, c.CustomAction) and action.timing == "repeated"
        ]
        while left:
            chain = self._set_off_by([clause for clause, _ in left])
            restored = self._restored(chain)
            endless = [(clause, uses) for clause, uses in left if not _runs_out(uses, restored)]
            if len(endless) == len(left):
                for clause, uses in endless:
                    givers = [each for each in chain if any(way & self._restored([each]) for way in uses)]
                    why = f"what it uses up comes back through {_names(givers)}" if givers else "it uses nothing up"
                    span = blame(self._game, clause.span, *(each.span for each in givers))
                    yield ENDLESS_ACTION.at(span, f'"{clause.name}" can be repeated for ever, as {why}')
                return
            left = endless

    def check_triggers(self) -> Iterator[Diagnostic]:
        reported: set[str] = set()
        for clause, _ in self._rewards:
            if clause.name in reported or clause not in self._next([clause], None):
                continue
            restored = self._restored(self._set_off_by([clause]))
            onward = self._next([clause], restored)
            if clause in onward:
                loop = [each for each in onward if clause in self._next([each], restored)]
                reported.update(each.name for each in loop)
                how = "sets itself off" if len(loop) == 1 else "set each other off"
                span = blame(self._game, *(each.span for each in loop))
                yield TRIGGER_LOOP.at(span, f"{_names(loop)} {how}, and nothing runs out to stop it")

    def _set_off_by(self, clauses: list[c.Clause]) -> list[c.Clause]:
        """With the clauses themselves."""
        return clauses + [each for each in self._next(clauses, None) if each not in clauses]

    def _next(self, clauses: list[c.Clause], restored: Collection[Stock] | None) -> list[c.Clause]:
        """Those that these set off, at any remove. Given what is `restored`, only by steps that never run out."""
        found: list[c.Clause] = []
        waiting = list(clauses)
        while waiting:
            for verb, members, uses in self._events(waiting.pop().meaning):
                if restored is None or not _runs_out(uses, restored):
                    for clause, action in self._rewards:
                        if (
                            action.verb is verb
                            and clause not in found
                            and members & self._flows.members(action.subject)
                        ):
                            found.append(clause)
                            waiting.append(clause)
        return found

    def _events(self, meaning: c.ClauseIR) -> Iterator[tuple[Verb, frozenset[int], Uses]]:
        """What the clause can make happen that another may be waiting for, and what each time uses up."""
        tickets = frozenset(range(len(self._game.tickets)))
        offers = [each for each in effects_in(meaning) if isinstance(each, fx.May)]
        for effect in effects_in(meaning):
            around = (offer for offer in offers if any(effect is each for each in effects_in(offer)))
            paid = [way for offer in around for way in self._required(offer.body)]
            if isinstance(effect, fx.Perform) and effect.verb is Verb.DRAW:
                for verb in (Verb.DRAW, Verb.KEEP, Verb.COMPLETE):
                    yield verb, tickets, [frozenset({_TICKET_PILES}), *paid]
            elif isinstance(effect, fx.Perform):
                yield effect.verb, self._flows.members(effect.subject), self._required(effect) + paid
                if effect.verb is Verb.CLAIM:
                    yield Verb.COMPLETE, tickets, _FOR_GOOD
            elif isinstance(effect, fx.Transfer) and effect.things.noun == "ticket":
                yield Verb.COMPLETE, tickets, _FOR_GOOD  # a ticket is rewarded once for each player

    def _required(self, effect: fx.Effect) -> Uses:
        """What an offer of this effect is sure to use up. A gain is offered even from an empty pile."""
        match effect:
            case fx.Transfer(things, amount):
                pays = are_yours(things) and amount is not None and self._is_positive(amount)
                return [self._stocks(things, "players")] if pays else []
            case fx.Payment(demands):
                return [frozenset({_HAND})] if any(self._is_positive(each.amount) for each in demands) else []
            case fx.Perform(Verb.BUY, subject, free):
                return [self._stocks(subject, "bank"), *([] if free else self._price_of(subject))]
            case fx.Perform(Verb.DRAW):
                return [frozenset({_TICKET_PILES})] if self._game.settings.later_tickets.keep else []
            case fx.Perform():
                return _FOR_GOOD
            case fx.Series(effects):
                return [way for each in effects for way in self._required(each)]
            case fx.Choose(body=body):
                return self._required(body)
            case fx.Either(options):
                return _whichever(self._required(each) for _, each in options)
            case fx.Conditional(branches):
                sure = branches[-1].test is None
                return _whichever(self._required(branch.effect) for branch in branches) if sure else []
            case fx.Points() | fx.FreeCards() | fx.Show() | fx.ForEach() | fx.May():
                return []
            case _:
                assert_never(effect)

    def _price_of(self, tokens: SetExpr) -> Uses:
        """Each price that may be the one paid, for each of the tokens, must take something."""
        prices: list[Uses] = []
        for token in (self._game.tokens[id] for id in self._flows.members(tokens)):
            costs = [each.meaning for each in self._pricing.clauses_for(token).applying]
            mains = [each for each in costs if isinstance(each, c.Cost) and each.role != "also"]
            extras = [each for each in costs if isinstance(each, c.Cost) and each.role == "also" and each.test is None]
            also = [way for extra in extras for way in self._taken_by(extra, token)]
            prices += [self._taken_by(main, token) + also for main in mains] or [also]
        return _whichever(prices)

    def _taken_by(self, cost: c.Cost, target: Priced) -> Uses:
        def positive(amount: IntExpr) -> bool:
            return self._ranges.bounds(amount, None if isinstance(target, str) else target).low > 0

        def taken(price: c.Cost) -> Uses:
            cards = [frozenset({_HAND})] if any(positive(each.amount) for each in price.demands) else []
            return cards + [self._stocks(each.things, "players") for each in price.charges if positive(each.amount)]

        return _whichever(map(taken, (cost, *cost.alternatives)))

    def _restored(self, clauses: Iterable[c.Clause]) -> set[Stock]:
        found: set[Stock] = set()
        for effect in (effect for clause in clauses for effect in effects_in(clause.meaning)):
            if isinstance(effect, fx.FreeCards):
                found.add(_HAND)
            elif isinstance(effect, fx.Transfer):
                store = store_of(effect.to)
                if not (store == source_of(effect.things) == "players" and are_yours(effect.things)):
                    found |= self._stocks(effect.things, store)
            elif isinstance(effect, fx.Perform):
                if effect.verb in (Verb.BUY, Verb.DRAW):
                    found |= self._stocks(effect.subject, "players")
                found |= set() if effect.free else self._paid_to_bank(effect.verb)
        return found

    def _paid_to_bank(self, verb: Verb) -> set[Stock]:
        costs = [each.meaning for each in self._game.clauses if isinstance(each.meaning, c.Cost)]
        prices = [price for cost in costs if cost.action.verb is verb for price in (cost, *cost.alternatives)]
        return {stock for price in prices for each in price.charges for stock in self._stocks(each.things, "bank")}

    def _stocks(self, things: SetExpr, store: Store) -> frozenset[Stock]:
        if things.noun == "token":
            return frozenset(Stock("token", store, id) for id in self._flows.members(things))
        return frozenset({Stock(things.noun, store)} if things.noun in ("card", "ticket") else ())

    def _is_positive(self, amount: IntExpr) -> bool:
        return self._ranges.bounds(amount).low > 0


def _runs_out(uses: Uses, restored: Collection[Stock]) -> bool:
    return any(way.isdisjoint(restored) for way in uses)


def _whichever(choices: Iterable[Uses]) -> Uses:
    """What is used up, whichever of these happens."""
    found: set[frozenset[Stock]] = {frozenset()}
    for uses in choices:
        found = set(
            sorted({way | more for way in found for more in uses}, key=lambda way: (len(way), sorted(way)))[:64]
        )
    return list(found)


def _names(clauses: Iterable[c.Clause]) -> str:
    return listed(f'"{clause.name}"' for clause in clauses)
