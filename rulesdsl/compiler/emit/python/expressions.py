"""Python for integer expressions and conditions."""

from typing import assert_never

from rulesdsl.compiler.emit.python import code
from rulesdsl.compiler.emit.python.code import FALSE, TRUE, Bond, Code
from rulesdsl.compiler.emit.python.names import Identifiers
from rulesdsl.compiler.emit.python.sets import MASKED, Bindings, Sets, Thing
from rulesdsl.compiler.emit.python.writer import literal
from rulesdsl.compiler.language.ir.evaluator import Evaluator, is_static
from rulesdsl.compiler.language.ir.walk import reads_it
from rulesdsl.compiler.model import expressions as ex
from rulesdsl.compiler.model.builtin_numbers import (
    ATTRIBUTES,
    measure_signature,
    variable_signature,
)
from rulesdsl.compiler.model.game import Game


class Expressions:
    def __init__(self, game: Game, names: Identifiers) -> None:
        self.game = game
        self.names = names
        self.sets = Sets(game, names)
        self.evaluator = Evaluator(game)

    def number(self, amount: ex.IntExpr, scope: Bindings) -> Code:
        if is_static(amount) and not reads_it(amount):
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
            case ex.GameVariable():
                return Code(variable_signature(amount).python.format(you=scope.you))
            case _:
                assert_never(amount)

    def test(self, condition: ex.Condition, scope: Bindings) -> Code:
        if is_static(condition) and not reads_it(condition):
            return TRUE if self.evaluator.holds(condition) else FALSE
        match condition:
            case ex.Compare(left, operator, right):
                return code.compared(self.number(left, scope), operator, self.number(right, scope))
            case ex.HasTraits(what, traits):
                one = self.sets.thing(what, scope)
                return self.sets.has(one, ex.SetExpr(one.noun, traits=traits), scope)
            case ex.Exists(things) if things.noun in MASKED:
                return self.sets.mask(things, scope)
            case ex.Exists(things):
                count = self.sets.count(things, scope)
                # Where a test is expected, mypy takes `sum` to be adding up bools.
                return code.compared(count, ">", code.number(0)) if count.text.startswith("sum(") else count
            case ex.Ranks(by, place):
                figures = f"[{self.number(by, scope._replace(you='player'))} for player in game.players]"
                call = (
                    f"is_last({scope.you}, {figures})" if place < 0 else f"is_placed({scope.you}, {figures}, {place})"
                )
                return Code(call, boolean=True)
            case ex.Not(test):
                return code.negated(self.test(test, scope))
            case ex.Junction(operator, tests):
                return code.joined(operator, [self.test(each, scope) for each in tests])
            case _:
                assert_never(condition)

    def _measure(self, measure: ex.Measure, scope: Bindings) -> Code:
        things, signature = measure.things, measure_signature(measure.how)
        match signature.operand:
            case "count":
                operand = self.sets.count(things, scope)
            case "values":
                operand = Code(self.sets.over(things, scope, _attribute(Thing("each", things.noun), measure.attribute)))
            case "mask":
                operand = self.sets.mask(things, scope)
            case _:
                assert_never(signature.operand)
        text = signature.python.format(you=scope.you, operand=operand)
        return operand if text == operand.text else Code(text)

    def _lookup(self, table: ex.Table, key: Code) -> Code:
        rows = ", ".join(f"{row}: {value}" for row, value in sorted(table.rows.items()))
        name = self.names.constant(table.name, f"{{{rows}}}")
        return Code(f"{name}[min({key}, {max(table.rows)})]" if table.open_ended else f"{name}[{key}]", Bond.ATOM)


def _attribute(one: Thing, name: str) -> str:
    if (one.noun, name) in ATTRIBUTES:
        return f"{one.code}.{name}"
    return f"{one.code}{'.city' if one.noun == 'building' else ''}.numbers[{literal(name)}]"
