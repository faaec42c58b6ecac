"""Follows a clause as the engine would, and says what is sure at each step: its subjects, and the tests passed."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import replace
from typing import TypeAlias, assert_never

from rulesdsl.compiler.language.ir.evaluator import It, Site, cities_of, id_of, is_known, is_settled_at_setup
from rulesdsl.compiler.language.ir.intervals import IntervalAnalysis, PathCondition
from rulesdsl.compiler.language.ir.walk import (
    Expression,
    children,
    effects_in,
    outer_nouns,
    reads_it,
    references_of,
    subject_of,
    walk,
)
from rulesdsl.compiler.model import clauses as c
from rulesdsl.compiler.model import effects as fx
from rulesdsl.compiler.model import expressions as e

Part: TypeAlias = Expression | fx.Effect
_SETTING_UP = (c.Moment.BEFORE_SETUP, c.Moment.SETUP, c.Moment.SETUP_REVERSED)


class Paths:
    """Calls `reach` for each part, after its children, in the engine's order, leaving out what it never gets to.

    `is_wanted` says whether a part matters, so that loops with no such part in them can be skipped.
    """

    def __init__(
        self,
        ranges: IntervalAnalysis,
        reach: Callable[[Part, It, PathCondition], None],
        is_wanted: Callable[[Part], bool],
    ) -> None:
        self._ranges = ranges
        self._reach = reach
        self._is_wanted = is_wanted
        self._followed: set[Hashable] = set()

    def follow_clause(self, meaning: c.ClauseIR) -> None:
        things, known = subject_of(meaning), _path_condition(meaning)
        if things:
            self.follow(things, None, PathCondition())
        if not any(map(self._is_wanted, (*walk(meaning), *effects_in(meaning)))):
            return
        for it in self._clause_subjects(meaning, things, known):
            self._follow_body(meaning, things, it, known)

    def follow(self, node: Expression, it: It, known: PathCondition) -> None:
        match node:
            case e.Defined():
                return  # proved where it is defined, or with the set that it narrows
            case e.Junction(word, tests):
                left: PathCondition | None = known
                for test in tests:
                    left = self._passing(test, word == "and", it, left)
            case e.Place(among=among):
                ranked = self._passing(among, True, it, known.of_anyone())
                self._follow_all([child for child in children(node) if child is not among], it, ranked)
            case e.Ranks() | e.Extreme() | e.SomePlayer():
                self._follow_all(children(node), it, known.of_anyone())
            case e.SetExpr():
                self._follow_holders(node, it, known)
                self._follow_phrases(node, it, known)
            case e.HasTraits(what, traits):
                for phrase in filter(_is_phrase, traits):
                    thing = self._ranges.referent(what, it, known)
                    self._follow_all(children(phrase), thing, _within(known, it, _noun_of(what, known)))
            case _:
                self._follow_all(children(node), it, known)
        self._reach(node, it, known)

    def _follow_body(self, meaning: c.ClauseIR, things: e.SetExpr | None, it: It, known: PathCondition) -> None:
        test = meaning.test if isinstance(meaning, c.PriceTerm | c.FirstTime | c.CustomAction) else None
        applying = self._passing(test, True, it, known)
        if applying is None:
            return
        if isinstance(meaning, c.Reward | c.FinalReward | c.Timed | c.FirstTime):
            self._follow_branches(meaning.payout, it, applying)
        elif isinstance(meaning, c.CustomAction):
            self._follow_effect(meaning.effect, it, applying)
        else:
            self._follow_all(
                [part for part in children(meaning) if part is not test and part is not things], it, applying
            )

    def _follow_branches(self, branches: Sequence[fx.Branch], it: It, known: PathCondition | None) -> None:
        for effect, test in branches:
            if known is None:
                return
            if (paying := self._passing(test, True, it, known)) is not None:
                self._follow_effect(effect, it, paying)
            known = self._ranges.given(test, False, it, known) if test else None

    def _follow_effect(self, effect: fx.Effect, it: It, known: PathCondition) -> None:
        match effect:
            case fx.Points() | fx.FreeCards() | fx.Transfer() | fx.Show():
                self._follow_holders(effect, it, known)
            case fx.Payment() | fx.Perform():
                self._follow_holders(effect, it, _later(known))
            case fx.May(body):
                self._follow_effect(body, it, _later(known))
            case fx.Either(options):
                for _, option in options:
                    self._follow_effect(option, it, _later(known))
            case fx.Series(effects):
                for each in effects:
                    self._follow_effect(each, it, known)
                    known = _later(known) if _may_wait(each) else known
            case fx.Conditional(branches):
                self._follow_branches(branches, it, known)
            case fx.ForEach(things, body):
                self.follow(things, it, known)
                self._follow_each(things, body, it, _later(known) if _may_wait(body) else known)
            case fx.Choose(e.SetExpr() as things, body):
                self.follow(things, it, _later(known))
                self._follow_each(things, body, it, _later(known))
            case fx.Choose(_, body):
                own = children(effect)[: len(children(effect)) - len(children(fx.May(body)))]
                self._follow_all(own, it, known.of_anyone())
                self._follow_effect(body, it, _later(known))
            case _:
                assert_never(effect)
        self._reach(effect, it, known)

    def _follow_all(self, parts: Iterable[Expression], it: It, known: PathCondition | None) -> None:
        if known is not None:
            for part in parts:
                self.follow(part, it, known)

    def _follow_holders(self, node: e.SetExpr | fx.Effect, it: It, known: PathCondition) -> None:
        """A condition directly within a set or a plain effect picks players, and so is asked of each."""
        for child in children(node):
            self.follow(child, it, known.of_anyone() if isinstance(child, e.Condition) else known)

    def _follow_phrases(self, things: e.SetExpr, it: It, known: PathCondition) -> None:
        """Each is asked only of what has passed the other adjectives, and the phrases before it."""
        passed = tuple(trait for trait in things.traits if not _is_phrase(trait))
        for trait in things.traits:
            if isinstance(trait, e.Defined) and _is_phrase(trait):
                self._follow_each(replace(things, traits=passed), trait.test, it, known)
                passed += (trait,)

    def _follow_each(self, things: e.SetExpr, body: fx.Effect | e.Condition, it: It, known: PathCondition) -> None:
        parts: list[Part] = [*walk(body), *(effects_in(body) if isinstance(body, fx.Effect) else ())]
        if not any(map(self._is_wanted, parts)):
            return
        inner = _within(known, it, things.noun)
        outers = [inner.outer.get(noun) for noun in sorted(outer_nouns(body))]
        context = id(body), tuple(map(_key_of, outers)), tuple(inner.facts.items())
        for member in self._members(things, parts, it, known):
            if (key := (context, _key_of(member))) not in self._followed:
                self._followed.add(key)
                if isinstance(body, fx.Effect):
                    self._follow_effect(body, member, inner)
                else:
                    self.follow(body, member, inner)

    def _passing(
        self, test: e.Condition | None, outcome: bool, it: It, known: PathCondition | None
    ) -> PathCondition | None:
        if test is None or known is None:
            return known
        self.follow(test, it, known)
        return self._ranges.given(test, outcome, it, known)

    def _clause_subjects(self, meaning: c.ClauseIR, things: e.SetExpr | None, known: PathCondition) -> Sequence[It]:
        if things is None:
            return [None]
        found = self._members(things, [*walk(meaning), *effects_in(meaning)], None, PathCondition())
        # If no expression reads `it`, one subject stands for all, unless owning it narrows a count.
        alike = not any(map(reads_it, children(meaning))) and things.noun != "building" and not known.having
        return found[:1] if alike else found

    def _members(self, things: e.SetExpr, parts: Sequence[Part], it: It, known: PathCondition) -> Sequence[It]:
        """A building is its kind alone, unless these parts may ask where it is."""
        evaluator = self._ranges.evaluator
        items = evaluator.items(things.noun)
        members = [at for at in self._ranges.possible_here(things, it, known) if evaluator.copies(things.noun, at)]
        references = (reference for part in parts for reference in references_of(part))
        if things.noun != "building" or not any(r is e.Subject.ITS_CITY or isinstance(r, e.Outer) for r in references):
            return [items[at] for at in members]
        anchor = self._ranges.referent(things.link.to, it, known) if things.link else None
        near = things.link is not None and things.link.relation in ("at", "within") and is_known(anchor)
        cities = cities_of(anchor) if near else range(len(evaluator.items("city")))
        sites = (Site(kind, city) for kind in members for city in cities)
        return [site for site in sites if self._ranges.may_fit(things, site)]


def _is_phrase(trait: e.Trait) -> bool:
    return isinstance(trait, e.Defined) and not trait.word


def _key_of(it: It) -> Hashable:
    return it if isinstance(it, Site) else id_of(it)


def _noun_of(reference: e.Reference, known: PathCondition) -> e.Noun | None:
    if isinstance(reference, e.Outer):
        return reference.noun
    return known.noun if reference is e.Subject.IT else "region" if isinstance(reference, e.NamedRegion) else "city"


def _within(known: PathCondition, it: It, noun: e.Noun | None) -> PathCondition:
    """Once `it` is a new thing of this noun."""
    facts = {amount: bounds for amount, bounds in known.facts.items() if not reads_it(amount)}
    outer = {**known.outer, known.noun: it} if known.noun else known.outer
    return PathCondition(noun, "", known.at_setup, facts, outer)


def _later(known: PathCondition) -> PathCondition:
    """After a decision, when other effects may have changed what was tested."""
    return known._replace(
        facts={amount: bounds for amount, bounds in known.facts.items() if is_settled_at_setup(amount)}
    )


def _may_wait(effect: fx.Effect) -> bool:
    sure = fx.Points | fx.FreeCards | fx.Show | fx.Series | fx.Conditional | fx.ForEach
    return not all(isinstance(each, sure) for each in effects_in(effect))


def _path_condition(meaning: c.ClauseIR) -> PathCondition:
    """What is sure whenever the engine asks this clause."""
    things = subject_of(meaning)
    noun = things.noun if things else None
    match meaning:
        case c.Definition() | c.Redeal() | c.SharedRoutes() | c.FirstTime() | c.Victory():
            return PathCondition(noun, at_setup=True)
        case c.Timed(moment):
            return PathCondition(at_setup=moment in _SETTING_UP)
        case c.FinalReward() | c.Loan():
            yours = things is not None and things.owner == "you" and e.Status.UNBUILT not in things.traits
            return PathCondition(noun, "yours" if yours else "")
        case c.Reward(action):
            verb = action.verb.signature
            return PathCondition(noun, "yours" if verb.acquires else "", verb.at_setup)
        case c.Ban() | c.Cost() | c.Discount() | c.WildLimit() | c.Surcharge() | c.PieceUse():
            return PathCondition(noun, "next" if meaning.action.verb.signature.acquires else "")
        case c.PickCost() | c.Substitution() | c.CustomAction() | c.Ending() | c.TieBreak() | c.Check():
            return PathCondition(noun)
        case _:
            assert_never(meaning)
