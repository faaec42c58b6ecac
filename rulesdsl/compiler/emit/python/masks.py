"""A ban on routes or on building, worked out for the whole board at once as a bit mask."""

from dataclasses import replace
from typing import assert_never

from rulesdsl.compiler.emit.python import code
from rulesdsl.compiler.emit.python.code import TRUE, Code
from rulesdsl.compiler.emit.python.expressions import Expressions
from rulesdsl.compiler.emit.python.sets import Bindings
from rulesdsl.compiler.language.ir.evaluator import is_static
from rulesdsl.compiler.language.ir.walk import conjuncts, reads_it, walk
from rulesdsl.compiler.model import expressions as ex
from rulesdsl.compiler.model.clauses import Ban
from rulesdsl.compiler.model.verbs import Verb

_NONE = Code("0")
_SCOPE = Bindings()
_CLAIMED_ROUTES = ex.SetExpr("route", traits=(ex.Status.CLAIMED,))


class NoMask(Exception):
    """This ban must be tested on one route or city at a time."""


class BanMask:
    def __init__(self, expressions: Expressions, name: str, ban: Ban) -> None:
        self._expressions = expressions
        self._sets = expressions.sets
        self._name = name
        self._ban = ban
        self._on_routes = ban.action.verb is Verb.CLAIM
        self._all = Code("routes" if self._on_routes else "cities")

    def build(self) -> Code:
        subject, test = self._ban.action.subject, self._ban.test
        # A table may be complete only where the tests before it hold, and a mask asks every test of everything.
        if test and any(isinstance(part, ex.TableLookup) and not is_static(part) for part in walk(test)):
            raise NoMask
        if self._on_routes:
            masks, tests = self._terms(subject), []
        elif subject.link is None and all(isinstance(trait, ex.Label) for trait in subject.traits):
            masks, tests = [], [self._sets.is_of_kind(Code("kind"), "building", self._sets.kinds(subject))]
        else:
            raise NoMask
        return self._conjunction(list(conjuncts(test)) if test else [], masks, tests)

    def _conjunction(self, conditions: list[ex.Condition], masks: list[Code], tests: list[Code]) -> Code:
        masks = masks + [self._mask(each) for each in conditions if reads_it(each)]
        test = code.all_of(tests + [self._expressions.test(each, _SCOPE) for each in conditions if not reads_it(each)])
        mask = code.joined("&", masks or [self._all])
        return mask if test == TRUE else code.choice(mask, test, _NONE)

    def _mask(self, condition: ex.Condition) -> Code:
        match condition:
            case _ if not reads_it(condition):
                return code.choice(self._all, self._expressions.test(condition, _SCOPE), _NONE)
            case ex.Not(test):
                return code.inverted(self._mask(test))
            case ex.Junction(word, tests):
                if word == "and":
                    return self._conjunction(list(tests), [], [])
                return code.joined("|", [self._mask(each) for each in tests])
            case ex.HasTraits(what, traits) if self._on_routes or what is ex.Subject.ITS_CITY:
                things = ex.SetExpr("route" if self._on_routes else "city", traits=traits)
                return code.joined("&", self._terms(things) or [self._all])
            case _ if self._on_routes and is_static(condition):
                return self._folded(condition)
            case ex.Exists(things):
                return self._near(things)
            case ex.HasTraits() | ex.Compare() | ex.Ranks():
                raise NoMask
            case _:
                assert_never(condition)

    def _terms(self, things: ex.SetExpr) -> list[Code]:
        if any(isinstance(trait, ex.Defined) for trait in things.traits):
            raise NoMask
        return self._sets.terms(things, _SCOPE)

    def _folded(self, condition: ex.Condition) -> Code:
        game, evaluator = self._expressions.game, self._expressions.evaluator
        members = [route.id for route in game.routes if evaluator.holds(condition, route)]
        return Code(self._sets.named("route", f"{self._name} routes", members))

    def _near(self, things: ex.SetExpr) -> Code:
        """Links are symmetric, so the routes or cities that have one of these near them are those near these."""
        assert things.link is not None
        relation, others = things.link.relation, replace(things, link=None)
        if any(isinstance(trait, ex.Defined) for trait in things.traits):
            raise NoMask
        if relation == "beside":
            if not self._on_routes or things.noun != "route":
                raise NoMask
            if others == ex.SetExpr("route", "you"):
                return Code("you.beside")
            if others == _CLAIMED_ROUTES:
                return Code("game.beside")
            return Code(f"game.lanes_beside({self._sets.mask(others, _SCOPE)})")
        claimed = things.owner != "anyone" or ex.Status.CLAIMED in things.traits
        if self._on_routes and things.noun == "route" and not claimed:
            raise NoMask  # the route itself may be one of them
        cities = self._sets.cities_of(others, _SCOPE)
        match relation:
            case "joined":
                cities = Code(f"you.joined_to({cities})")
            case "at":
                pass
            case _:
                assert_never(relation)
        return Code(f"BOARD.routes_at({cities})") if self._on_routes else cities
