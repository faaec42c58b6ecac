"""A condition on `it`, worked out for the whole board at once as a bit mask; and so a ban on claiming or building."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, assert_never

from rulesdsl.compiler.emit.python import code
from rulesdsl.compiler.emit.python.bindings import Bindings, Thing
from rulesdsl.compiler.emit.python.code import Code
from rulesdsl.compiler.emit.python.links import meeting
from rulesdsl.compiler.emit.python.sets import common
from rulesdsl.compiler.language.ir.evaluator import is_static
from rulesdsl.compiler.language.ir.walk import conjuncts, outer_nouns, reads_it, walk
from rulesdsl.compiler.model import expressions as ex
from rulesdsl.compiler.model.clauses import Ban
from rulesdsl.compiler.model.nouns import PLURALS

if TYPE_CHECKING:
    from rulesdsl.compiler.emit.python.expressions import Expressions

_NONE = Code("0")
_CLAIMED_ROUTES = ex.SetExpr("route", traits=(ex.Status.CLAIMED,))
_SOME = {(">", 0): True, (">=", 1): True, ("!=", 0): True, ("==", 0): False, ("<", 1): False, ("<=", 0): False}


class NoMask(Exception):
    """This condition must be tested on one thing at a time."""


class ConditionMask:
    """For a building, the bits are cities. Bits that are not in `everything` mean nothing."""

    def __init__(self, expressions: "Expressions", noun: ex.Noun, name: str, everything: Code, scope: Bindings) -> None:
        self._expressions = expressions
        self._sets = expressions.sets
        self._on_sites = noun == "building"
        self._noun: ex.Noun = "city" if self._on_sites else noun
        self._name = name
        self._all = everything
        self._scope = scope

    def of(self, condition: ex.Condition | None, masks: Sequence[Code] = (), tests: Sequence[Code] = ()) -> Code:
        """Where it holds, within some masks, and provided that some tests hold."""
        conditions = conjuncts(condition) if condition else ()
        if any(_needs_a_guard(part) for each in conditions for part in walk(each)):
            raise NoMask
        masks = [*masks, *(self._mask(each) for each in conditions if reads_it(each))]
        tests = [*tests, *(self._expressions.test(each, self._scope) for each in conditions if not reads_it(each))]
        return code.choice(code.joined("&", masks or [self._all]), code.all_of(tests), _NONE)

    def terms(self, things: ex.SetExpr) -> list[Code]:
        if reads_it(things):
            raise NoMask
        terms, left = self._sets.split(things, self._scope)
        if left:
            raise NoMask
        return terms

    def _mask(self, condition: ex.Condition) -> Code:
        match condition:
            case _ if not reads_it(condition):
                return code.choice(self._all, self._expressions.test(condition, self._scope), _NONE)
            case ex.Not(test):
                return code.inverted(self._mask(test))
            case ex.Junction(word, tests):
                return self.of(condition) if word == "and" else code.joined("|", [self._mask(each) for each in tests])
            case ex.HasTraits(what, traits) if self._is_subject(what):
                return code.joined("&", self.terms(ex.SetExpr(self._noun, traits=traits)) or [self._all])
            case _ if not self._on_sites and self._expressions.is_fixed(condition):
                return self._folded(condition)
            case ex.Exists(things):
                return self._having_some(things)
            case ex.Compare(ex.Measure("count", things), sign, ex.Number(limit)) if (sign, limit) in _SOME:
                return self._having_some(things) if _SOME[sign, limit] else code.inverted(self._having_some(things))
            case ex.HasTraits() | ex.Compare() | ex.Ranks() | ex.Connects() | ex.SomePlayer():
                raise NoMask
            case _:
                assert_never(condition)

    def _is_subject(self, reference: ex.Reference) -> bool:
        return reference is (ex.Subject.ITS_CITY if self._on_sites else ex.Subject.IT)

    def _folded(self, condition: ex.Condition) -> Code:
        evaluator = self._expressions.evaluator
        members = [at for at, item in enumerate(evaluator.items(self._noun)) if evaluator.holds(condition, item)]
        return Code(self._sets.named(self._noun, f"{self._name or 'such'} {PLURALS[self._noun]}", members))

    def _having_some(self, things: ex.SetExpr) -> Code:
        holder, link = things.holder, things.link
        if isinstance(holder, ex.On) and isinstance(holder.place, ex.Subject):
            if things.noun != "token" or self._noun not in ("route", "city"):
                raise NoMask
            sorts = common("token", self.terms(replace(things, holder=None)))
            if self._noun == "route" and str(sorts) == "BOARD.all_tokens":
                return Code("game.routes_with_any")
            return Code(f"places_with(game.{PLURALS[self._noun]}_with, {sorts})")
        others = replace(things, link=None)
        if link is None or not isinstance(link.to, ex.Subject) or reads_it(others) or outer_nouns(others):
            raise NoMask
        return self._near(link.relation, others)

    def _near(self, relation: ex.Relation, others: ex.SetExpr) -> Code:
        """Most links are symmetric, so the things that have one of these near them are those near these."""
        you, on_routes = self._scope.you, self._noun == others.noun == "route"
        match relation:
            case "beside" if on_routes:
                if others in (ex.SetExpr("route", "you"), _CLAIMED_ROUTES):
                    return Code(f"{you if others.owner == 'you' else 'game'}.beside")
                return Code(f"BOARD.lanes_beside({self._sets.mask(others, self._scope)})")
            case "crossing" if on_routes:
                return Code(f"BOARD.routes_crossing({self._sets.mask(others, self._scope)})")
            case "same-sort":
                return self._sets.mask(others, self._scope)
            case "joined":
                return meeting(self._noun, Code(f"{you}.joined_to({self._sets.cities_of(others, self._scope)})"))
            case "at" if on_routes and not self._is_none_of(others):
                return Code(f"BOARD.routes_touching({self._sets.mask(others, self._scope)})")
            case "at":
                return meeting(self._noun, self._sets.cities_of(others, self._scope))
            case "beside" | "crossing" | "within" | "shown":
                raise NoMask
            case _:
                assert_never(relation)

    def _is_none_of(self, routes: ex.SetExpr) -> bool:
        """A route doesn't touch itself, which matters only if it may be one of them."""
        return False


class _ClaimMask(ConditionMask):
    def _is_none_of(self, routes: ex.SetExpr) -> bool:
        """A route to be claimed is never yours; nor anyone's, unless the rules let you claim a rival's."""
        claimed = routes.owner == "rival" or ex.Status.CLAIMED in routes.traits
        return routes.owner == "you" or (claimed and not self._expressions.claims_rival_routes)


def routes_where(expressions: "Expressions", name: str, test: ex.Condition) -> Code | None:
    """For which of `routes` a test holds, whoever owns them; None if they must be asked one by one."""
    try:
        return ConditionMask(expressions, "route", name, Code("routes"), Bindings()).of(test)
    except NoMask:
        return None


def ban_statements(expressions: "Expressions", name: str, ban: Ban) -> list[str]:
    """They return the mask of the forbidden `routes`; or of the `cities`, for a `kind` of building."""
    try:
        return [f"return {_whole_board(expressions, name, ban)}"]
    except NoMask:
        return _one_at_a_time(expressions, ban)


def _one_at_a_time(expressions: "Expressions", ban: Ban) -> list[str]:
    subject = ban.action.subject
    it = Thing(subject.noun, subject.noun)
    scope = Bindings(it=it)
    tests = [expressions.sets.has(it, subject, scope), *([expressions.test(ban.test, scope)] if ban.test else [])]
    test = code.all_of(tests).within(code.Bond.OR)
    if subject.noun == "route":
        return [f"return mask_of(route.id for route in BOARD.routes_in(routes) if {test})"]
    sites = "sites = [game.site(you, kind, city) for city in BOARD.cities_in(cities)]"
    return [sites, f"return mask_of(building.city.id for building in sites if {test})"]


def _whole_board(expressions: "Expressions", name: str, ban: Ban) -> Code:
    subject, sets = ban.action.subject, expressions.sets
    if subject.noun == "route":
        routes = _ClaimMask(expressions, "route", name, Code("routes"), Bindings())
        return routes.of(ban.test, masks=routes.terms(subject))
    if subject.link is not None or not all(isinstance(trait, ex.Label) for trait in subject.traits):
        raise NoMask
    of_kind = sets.is_of_kind(Code("kind"), "building", sets.kinds(subject))
    return ConditionMask(expressions, "building", name, Code("cities"), Bindings()).of(ban.test, tests=[of_kind])


def _needs_a_guard(part: object) -> bool:
    """A row or a divisor may be sound only where the tests before it hold, and a mask asks every test at once."""
    if isinstance(part, ex.Quotient):
        return not is_static(part.right)
    return isinstance(part, ex.TableLookup) and not is_static(part)
