"""Python for sums and conditions."""

from rulesdsl.compiler.emit.python import code
from rulesdsl.compiler.emit.python.code import FALSE, TRUE, Bond, Code
from rulesdsl.compiler.emit.python.names import Identifiers
from rulesdsl.compiler.emit.python.sets import MASKED, Bindings, Sets, Thing
from rulesdsl.compiler.emit.python.writer import literal
from rulesdsl.compiler.language.ir.evaluator import Evaluator, is_static
from rulesdsl.compiler.language.ir.walk import reads_it
from rulesdsl.compiler.model import expressions as ex
from rulesdsl.compiler.model.game import Game

_OWN_ATTRIBUTES = {"route": ("length",), "ticket": ("points", "reduced", "penalty"), "card": ("value",)}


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
            case ex.GameVariable.PLAYERS:
                return Code("len(game.players)")
            case ex.GameVariable.ROUNDS:
                return Code("game.rounds()")
            case ex.GameVariable.SCORE:
                return Code(f"{scope.you}.score")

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

    def _measure(self, measure: ex.Measure, scope: Bindings) -> Code:
        things = measure.things
        match measure.how:
            case "count":
                return self.sets.count(things, scope)
            case "total":
                value = _attribute(Thing("each", things.noun), measure.attribute)
                return Code(f"sum({self.sets.over(things, scope, value)})")
            case "longest":
                return Code(f"BOARD.longest_path({self.sets.mask(things, scope)})")
            case "group":
                return Code(f"{scope.you}.largest_group({self.sets.mask(things, scope)})")

    def _lookup(self, table: ex.Table, key: Code) -> Code:
        rows = ", ".join(f"{row}: {value}" for row, value in sorted(table.rows.items()))
        name = self.names.constant(table.name, f"{{{rows}}}")
        return Code(f"{name}[min({key}, {max(table.rows)})]" if table.open_ended else f"{name}[{key}]", Bond.ATOM)


def _attribute(one: Thing, name: str) -> str:
    if name in _OWN_ATTRIBUTES.get(one.noun, ()):
        return f"{one.code}.{name}"
    return f"{one.code}{'.city' if one.noun == 'building' else ''}.numbers[{literal(name)}]"
