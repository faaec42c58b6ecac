"""How a clause bears on the game's others: what it replaces, and what applies together with it."""

from collections.abc import Iterator
from typing import assert_never

from rulesdsl.common.text import listed
from rulesdsl.compiler.language.ir.evaluator import Evaluator
from rulesdsl.compiler.language.ir.walk import effects_in, subject_of, walk
from rulesdsl.compiler.model import clauses as c
from rulesdsl.compiler.model import effects as fx
from rulesdsl.compiler.model import expressions as e
from rulesdsl.compiler.model.game import Game
from rulesdsl.compiler.model.verbs import Verb

_MOST_NAMED = 6


def relations_of(game: Game, clause: c.Clause) -> tuple[str, ...]:
    old = next((each.replaces for each in game.sentences if each.name_span == clause.name_span), "")
    found = [f"It replaces the inherited clause of this name: `{old}`."] * bool(old)
    for phrase, others in _Neighbors(game, clause).groups():
        names = [f'"{each.name}"' for each in others]
        if len(names) > _MOST_NAMED:
            names[_MOST_NAMED - 1 :] = [f"{len(names) - _MOST_NAMED + 1} more"]
        found += [phrase.format(listed(names))] * bool(names)
    return tuple(found)


class _Neighbors:
    def __init__(self, game: Game, clause: c.Clause) -> None:
        self._meaning = clause.meaning
        self._others = [each for each in game.clauses if each is not clause]
        self._evaluator = Evaluator(game)

    def groups(self) -> Iterator[tuple[str, list[c.Clause]]]:
        """A sentence with a gap, and the clauses whose names fill it."""
        meaning = self._meaning
        alike = [each for each in self._others if type(each.meaning) is type(meaning) and self._meets(each.meaning)]
        match meaning:
            case c.Definition(word, noun):
                yield (
                    "It is used by {}.",
                    [each for each in self._others if c.Use("definition", noun, word) in each.uses],
                )
            case c.Cost(role=role):
                yield from self._of_a_cost(role)
            case c.Discount() | c.Surcharge() | c.Substitution():
                yield "It changes the price set by {}.", self._costs("plain", "instead", "option", "also")
                yield "It applies together with {}.", alike
            case c.WildLimit() | c.PieceUse() | c.PickCost():
                yield (
                    f"Where it meets {{}}, the {'highest' if isinstance(meaning, c.PickCost) else 'lowest'} counts.",
                    alike,
                )
            case c.Ban():
                yield "A move must also get past {}.", alike
            case c.Reward():
                yield "It is paid on top of {}.", [each for each in alike if _scores(meaning) and _scores(each.meaning)]
                rest = [each for each in alike if not (_scores(meaning) and _scores(each.meaning))]
                yield "The same move also sets off {}.", rest
            case c.FinalReward():
                mine = self._paid_for(meaning)
                yield "It is paid on top of {}.", [each for each in alike if mine & self._paid_for(each.meaning)]
            case c.Ending() | c.Victory():
                ends = [each for each in self._others if isinstance(each.meaning, c.Ending | c.Victory)]
                yield "The game may also end by {}; the earliest end counts.", ends
            case c.Timed(moment):
                same = [each for each in alike if isinstance(each.meaning, c.Timed) and each.meaning.moment is moment]
                yield "It happens together with {}.", same
            case c.Loan() | c.Redeal() | c.SharedRoutes():
                yield "It applies as well as {}.", alike
            case c.FirstTime() | c.CustomAction() | c.TieBreak() | c.Check():
                pass
            case _:
                assert_never(meaning)

    def _of_a_cost(self, role: str) -> Iterator[tuple[str, list[c.Clause]]]:
        if role == "also":
            yield "It is paid on top of {}.", self._costs("plain", "instead", "option", "also")
            return
        if role == "option":
            yield "The player may pay this or {}.", self._costs("plain", "instead", "option")
        elif role == "instead":
            yield "Where it applies, it replaces the whole price of {}.", self._costs("plain")
        else:
            yield "It gives way to {}, where that applies.", self._costs("instead")
            yield "The player may choose {} in its place.", self._costs("option")
        changes = (each for each in self._others if isinstance(each.meaning, c.PriceTerm) and self._meets(each.meaning))
        yield "It is changed by {}.", [each for each in changes if getattr(each.meaning, "role", "also") == "also"]

    def _paid_for(self, meaning: c.ClauseIR) -> set[tuple[str, bool, int]]:
        """The things that its `for each` goes through; or else all that it counts."""
        each = subject_of(meaning)
        sets = [each] if each else [part for part in walk(meaning) if isinstance(part, e.SetExpr)]
        return {
            (things.noun, e.Status.UNBUILT in things.traits, member)
            for things in sets
            for member in self._evaluator.candidates(things)
        }

    def _costs(self, *roles: str) -> list[c.Clause]:
        costs = (each for each in self._others if isinstance(each.meaning, c.Cost) and each.meaning.role in roles)
        return [each for each in costs if self._meets(each.meaning)]

    def _meets(self, other: c.ClauseIR) -> bool:
        """Whether one move can come under both."""
        mine, theirs = _action_of(self._meaning), _action_of(other)
        if mine is None or theirs is None:
            return True
        same_verb = mine.verb is theirs.verb or {mine.verb, theirs.verb} == {Verb.DRAW, Verb.KEEP}
        candidates = self._evaluator.candidates
        return same_verb and not set(candidates(mine.subject)).isdisjoint(candidates(theirs.subject))


def _scores(meaning: c.ClauseIR) -> bool:
    return any(isinstance(each, fx.Points) for each in effects_in(meaning))


def _action_of(meaning: c.ClauseIR) -> c.ActionPattern | None:
    return meaning.action if isinstance(meaning, c.Ban | c.PriceTerm | c.PickCost | c.Reward) else None
