"""Python for integer expressions and conditions."""

from dataclasses import replace
from functools import cached_property
from typing import assert_never

from rulesdsl.compiler.emit.python import code
from rulesdsl.compiler.emit.python.bindings import MASKED, Bindings, Thing
from rulesdsl.compiler.emit.python.code import FALSE, TRUE, Bond, Code
from rulesdsl.compiler.emit.python.definitions import Definitions
from rulesdsl.compiler.emit.python.holders import Holders
from rulesdsl.compiler.emit.python.names import Identifiers
from rulesdsl.compiler.emit.python.sets import Sets, common
from rulesdsl.compiler.emit.python.stocks import is_plainly_built
from rulesdsl.compiler.emit.python.writer import literal
from rulesdsl.compiler.language.ir.evaluator import Evaluator, is_static
from rulesdsl.compiler.language.ir.walk import Expression, effects_in, reads_it, walk
from rulesdsl.compiler.model import expressions as ex
from rulesdsl.compiler.model.builtin_numbers import ATTRIBUTES, measure_signature, variable_signature
from rulesdsl.compiler.model.effects import Perform
from rulesdsl.compiler.model.game import Game


def are_rivals(things: ex.SetExpr) -> bool:
    return things.owner == "rival" or ex.Status.RIVAL in things.traits


class Expressions:
    def __init__(self, game: Game, names: Identifiers) -> None:
        self.game = game
        self.names = names
        self.evaluator = Evaluator(game)
        self.holders = Holders(self)
        self.definitions = Definitions(self)
        self.sets = Sets(self)

    @cached_property
    def claims_rival_routes(self) -> bool:
        effects = (effect for clause in self.game.clauses for effect in effects_in(clause.meaning))
        return any(isinstance(effect, Perform) and are_rivals(effect.subject) for effect in effects)

    def players(self, who: ex.Players, scope: Bindings) -> Code:
        return self.holders.players(who, scope)

    def number(self, amount: ex.IntExpr, scope: Bindings) -> Code:
        if self._is_constant(amount):
            return code.number(self.evaluator.number(amount))
        match amount:
            case ex.Number(value):
                return code.number(value)
            case ex.Attribute(of, name):
                return Code(_attribute(self.sets.thing(of, scope), name))
            case ex.Measure():
                return self._measure(amount, scope)
            case ex.TableLookup(table, key):
                return self._lookup(self.game.tables[table], self.number(key, scope))
            case ex.Arithmetic(left, operator, right):
                return code.arithmetic(self.number(left, scope), operator, self.number(right, scope))
            case ex.Quotient(left, right, rounding):
                return code.quotient(self.number(left, scope), self.number(right, scope), rounding)
            case ex.Place():
                return self._place(amount, scope)
            case ex.Prize(prizes, place):
                return Code(f"prize_for({self._prizes(prizes, scope)}, {self.number(place, scope)})")
            case ex.Extreme(by, among, highest):
                inner = scope.as_each_player()
                figures = f"[{self.number(by, inner)} for {inner.you} in {self.players(among, scope)}]"
                return Code(f"{'max' if highest else 'min'}({figures}, default=0)")
            case ex.GameVariable():
                return Code(variable_signature(amount).python.format(you=scope.you))
            case _:
                assert_never(amount)

    def test(self, condition: ex.Condition, scope: Bindings) -> Code:
        if self._is_constant(condition):
            return TRUE if self.evaluator.holds(condition) else FALSE
        match condition:
            case ex.Compare(left, operator, right):
                return code.compared(self.number(left, scope), operator, self.number(right, scope))
            case ex.HasTraits(what, traits):
                one = self.sets.thing(what, scope)
                return self.sets.has(one, ex.SetExpr(one.noun, traits=traits), scope)
            case ex.Exists(things) if things.noun in MASKED:
                return self.sets.mask(things, scope)
            case ex.Exists(ex.SetExpr("building", link=ex.Link("at", place)) as things) if is_plainly_built(things):
                sites = self.sets.cities_of(replace(things, link=None), scope)
                return code.joined("&", [sites, self.sets.thing(place, scope).cities])
            case ex.Exists(things):
                count = self.sets.count(things, scope)
                # Where a test is expected, mypy takes `sum` to be adding up bools.
                return code.compared(count, ">", code.number(0)) if count.text.startswith("sum(") else count
            case ex.Ranks(by, place):
                inner = scope.as_each_player()
                figures = f"{scope.you}, [{self.number(by, inner)} for {inner.you} in game.players]"
                return Code(f"is_last({figures})" if place < 0 else f"is_placed({figures}, {place})", boolean=True)
            case ex.Connects(start, end):
                ends = ", ".join(str(self.sets.cities_of(each, scope)) for each in (start, end))
                return Code(f"connects({scope.you}, {ends})", boolean=True)
            case ex.SomePlayer(among, test):
                inner = scope.as_each_player()
                holds = self.test(test, inner).as_bool()
                return Code(f"any({holds} for {inner.you} in {self.players(among, scope)})", boolean=True)
            case ex.Not(test):
                return code.negated(self.test(test, scope))
            case ex.Junction(operator, tests):
                return code.joined(operator, [self.test(each, scope) for each in tests])
            case _:
                assert_never(condition)

    def tie_key(self, key: ex.TieKey, scope: Bindings) -> Code:
        """A number of which more is better."""
        if isinstance(key.by, ex.Condition):
            figure = Code(f"int({self.test(key.by, scope).as_bool()})")
        else:
            figure = self.number(key.by, scope)
        return figure if key.highest else code.minus(figure)

    def is_fixed(self, expression: Expression) -> bool:
        """Static, and so in every game: tokens that each player brings are counted in play, as players vary."""
        counts_tokens = any(isinstance(node, ex.SetExpr) and node.noun == "token" for node in walk(expression))
        return is_static(expression) and not (counts_tokens and any(token.each for token in self.game.tokens))

    def _is_constant(self, expression: Expression) -> bool:
        return not reads_it(expression) and self.is_fixed(expression)

    def _place(self, place: ex.Place, scope: Bindings) -> Code:
        inner = scope.as_each_player()
        keys = [self.number(place.by, inner), *(self.tie_key(key, inner) for key in place.ties)]
        ranked = TRUE if place.among is None else self.test(place.among, inner)
        figures = code.choice(Code(f"[{', '.join(map(str, keys))}]"), ranked, Code("[]"))
        zero = ", ranks_zero=True" if place.ranks_zero else ""
        return Code(f"place_of({scope.you}, [{figures} for {inner.you} in game.players]{zero})")

    def _prizes(self, prizes: str | ex.Reference, scope: Bindings) -> str:
        if not isinstance(prizes, str):
            return f"{self.sets.thing(prizes, scope).code}.prizes"
        lists, settings = self.game.prizes[prizes].by_players, self.game.settings
        if list(lists) == [None]:
            return self.names.constant(prizes, str(list(lists[None])))
        counts = range(settings.min_players, settings.max_players + 1)
        rows = {count: list(lists.get(count, lists.get(None, ()))) or [0] for count in counts}
        return f"{self.names.constant(prizes, str(rows))}[len(game.players)]"

    def _measure(self, measure: ex.Measure, scope: Bindings) -> Code:
        things, signature = measure.things, measure_signature(measure.how)
        match signature.operand:
            case "count":
                return self.sets.count(things, scope)
            case "values":
                operand = self.sets.over(things, scope, lambda each: _attribute(each, measure.attribute))
            case "mask" if measure.how == "seniority":  # of sorts that you once had, too
                described = ex.SetExpr("token", traits=things.traits, link=things.link)
                terms, left = self.sets.split(described, scope)
                operand = (self.sets.mask(described, scope) if left else common("token", terms)).text
            case "mask":
                bond = Bond.ATOM if signature.python.startswith("{operand}") else Bond.CHOICE
                operand = self.sets.mask(things, scope).within(bond)
            case _:
                assert_never(signature.operand)
        return Code(signature.python.format(you=scope.you, operand=operand))

    def _lookup(self, table: ex.Table, key: Code) -> Code:
        rows = ", ".join(f"{row}: {value}" for row, value in sorted(table.rows.items()))
        name = self.names.constant(table.name, f"{{{rows}}}")
        return Code(f"{name}[min({key}, {max(table.rows)})]" if table.open_ended else f"{name}[{key}]", Bond.ATOM)


def _attribute(one: Thing, name: str) -> str:
    if name == ex.WORTH:
        return f"ticket_worth(game, {one.code})"
    if (one.noun, name) in ATTRIBUTES:
        return f"{one.code}.{name}"
    return f"{one.place.code}.numbers[{literal(name)}]"
