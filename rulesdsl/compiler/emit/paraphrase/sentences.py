"""A whole clause in words."""

from typing import assert_never

from rulesdsl.common.text import plural
from rulesdsl.compiler.emit.paraphrase.effects import EffectWords
from rulesdsl.compiler.emit.paraphrase.sets import is_proviso
from rulesdsl.compiler.emit.paraphrase.terms import with_article
from rulesdsl.compiler.language.ir.walk import subject_of
from rulesdsl.compiler.model import clauses as c
from rulesdsl.compiler.model import effects as fx
from rulesdsl.compiler.model import expressions as e
from rulesdsl.compiler.model.game import Game
from rulesdsl.compiler.model.verbs import Verb

_ROLES = {"plain": "pay", "instead": "instead pay", "also": "also pay", "option": "you may instead pay"}


def full_wording(game: Game, meaning: c.ClauseIR) -> str:
    words = EffectWords(game)
    if subject := subject_of(meaning):
        words.subjects.append(subject.noun)
    return _sentence(words, meaning)


def _sentence(words: EffectWords, meaning: c.ClauseIR) -> str:
    match meaning:
        case c.Definition(word, noun, test):
            return f"{with_article(noun)} is {word} {words.guard(test)}"
        case c.Ban(action, test):
            return f"you cannot {_action(words, action)}{f' {words.guard(test)}' if test else ''}"
        case c.Cost() | c.Discount() | c.WildLimit() | c.Surcharge() | c.Substitution() | c.PieceUse():
            traits = meaning.action.subject.traits if meaning.action else ()
            tests = [each.word.lstrip(", ") for each in traits if isinstance(each, e.Label) and is_proviso(each)]
            tests += [words.guard(meaning.test)] if meaning.test else []
            opener = f"to {_action(words, meaning.action)}, " if meaning.action else ""
            return ", ".join([opener + _term(words, meaning), *tests])
        case c.PickCost(action, picks):
            return f"to {_action(words, action)}, spend {picks} {plural(picks, 'pick')}"
        case c.Reward(action, payout, kept_or_not):
            move = _action(words, action)
            if action.verb is Verb.DRAW:
                move = f"{move}, kept or not" if kept_or_not else "draw and keep a ticket"
            if action.verb is not Verb.COMPLETE:  # which comes once the claim has been scored
                words.score = "your score before the move"
            return f"each time you {move}, {words.payout(payout)}"
        case c.FinalReward(each, payout):
            return f"at the end of the game, {_each(words, each)}{words.payout(payout)}"
        case c.Loan(each, routes):
            return f"at the end of the game, {_each(words, each)}you borrow {words.one(routes)}"
        case c.Ending(turns, test):
            finish = f"everyone takes {turns} more {plural(turns, 'turn')}" if turns else "the game ends immediately"
            return f"{finish} {words.guard(test, 'once')}"
        case c.Redeal(test):
            return f"redeal the display {words.guard(test, 'whenever')}"
        case c.TieBreak(keys):
            return f"break ties by {', then '.join(map(words.tie_key, keys))}"
        case c.Check(each, test):
            return f"{_each(words, each)}check that {words.condition(test)}"
        case c.Timed(moment, payout):
            payout = table_payout(meaning) or payout
            return f"{moment.value.replace('your turn', 'every turn')}, {words.payout(payout)}"
        case c.FirstTime(test, payout, race):
            if not race:
                return f"the first time {words.condition(test)}, {words.payout(payout)}"
            you, verb, rest = f"{words.payout(payout)} ".split(" ", 2)
            prize = f" {verb}s {rest}" if you == "you" and verb in ("score", "lose", "take", "draw") else ""
            return f"the first player to {words.deed(test)}{prize.rstrip() or f', {words.payout(payout)}'}"
        case c.CustomAction(timing, effect, test):
            offer = words.effect(fx.May(effect))
            if timing == "repeated" and isinstance(effect, fx.Perform):
                offer = offer.replace(words.one(effect.subject), f"any number of {_plural(words, effect.subject)}")
            opener = "as your turn" if timing == "turn" else "before your action"
            return f"{opener}, {f'{words.guard(test)}, ' if test else ''}{offer}"
        case c.Victory(test):
            return f"you win immediately {words.guard(test, 'once')}"
        case c.SharedRoutes(routes):
            return f"your tickets may use {words.things(routes)}"
        case _:
            assert_never(meaning)


def table_payout(timed: c.Timed) -> tuple[fx.Branch, ...]:
    """That of a clause about nobody, which the compiler has given to one seat; empty for any other."""
    (effect, test), *others = timed.payout
    one_seat = isinstance(test, e.Compare) and test.left is e.GameVariable.SEAT and not others
    return effect.branches if one_seat and isinstance(effect, fx.Conditional) else ()


def _plural(words: EffectWords, things: e.SetExpr) -> str:
    return "rival " * (things.owner == "rival") + words.described(things, plural=True)


def _action(words: EffectWords, action: c.ActionPattern) -> str:
    return f"{action.verb} {words.one(action.subject)}"


def _each(words: EffectWords, things: e.SetExpr | None) -> str:
    return f"{words.each(things)}, " if things else ""


def _term(words: EffectWords, term: c.PriceTerm) -> str:
    match term:
        case c.Cost():
            return f"{_ROLES[term.role]} {' or '.join(_cost(words, each) for each in (term, *term.alternatives))}"
        case c.Discount(amount=amount, to_nothing=to_nothing):
            return f"pay {_saving(words, amount)}, down to {'no cards' if to_nothing else '1 card'}"
        case c.WildLimit(amount=e.Number(most)):
            return f"pay at most {most} wild {plural(most, 'card')}" if most else "pay no wild cards"
        case c.WildLimit(amount=amount):
            return f"pay wild cards worth at most {words.operand(amount)}"
        case c.Surcharge(_, deck, reveal, each, cards, matching):
            which = " ".join([*["matching"] * matching, *words.card_adjectives(cards, deck), "card"])
            return f"also reveal {words.cards(deck, e.Number(reveal))} and pay {each} more per {which}"
        case c.Substitution(_, count, cards, as_wild):
            given = words.cards(" ".join(words.card_adjectives(cards)), e.Number(count))
            return f"any {given} {'counts' if count == 1 else 'count'} as {'a wild card' if as_wild else '1 card'}"
        case c.PieceUse(amount=amount):
            return "use no pieces" if amount == e.Number(0) else f"use {words.portion(e.SetExpr('piece'), amount)}"
        case _:
            assert_never(term)


def _saving(words: EffectWords, amount: e.IntExpr) -> str:
    match amount:
        case e.Measure("count", things) if things.owner == "you":
            return f"1 less {words.each(things)}"
        case e.Arithmetic(e.Number(each), "*", e.Measure("count", things)) if things.owner == "you" and each > 1:
            return f"{each} less {words.each(things)}"
    return f"{words.operand(amount)} less"


def _cost(words: EffectWords, cost: c.Cost) -> str:
    if not cost.charges and [(each.amount, each.words) for each in cost.demands] == [(e.Number(0), "")]:
        return "0 cards" if cost.role == "also" or cost.alternatives else "no cards"
    parts = [words.demand(each) for each in cost.demands]
    for things, amount in cost.charges:
        if cost.per_space:  # the spaces are already in a charge's amount
            amount = amount.left if isinstance(amount, e.Arithmetic) else e.Number(1)
        kinds = tuple(each for each in things.traits if not isinstance(each, e.Status))
        parts.append(words.portion(e.SetExpr(things.noun, traits=kinds), amount))
    color = f" in {cost.color} color" * (cost.color != "any" or any(each.cards for each in cost.demands))
    if cost.color_from:
        color = f" in the color of {words.things(cost.color_from)}"
    return f"{' and '.join(parts)}{color}{' for each separate space' * cost.per_space}"
