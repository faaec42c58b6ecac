"""Python for a reward at the end, which adds up one player's points."""

from collections.abc import Iterator
from contextlib import contextmanager

from rulesdsl.compiler.emit.python import code
from rulesdsl.compiler.emit.python.bindings import Bindings, Thing
from rulesdsl.compiler.emit.python.code import TRUE, Code
from rulesdsl.compiler.emit.python.expressions import Expressions
from rulesdsl.compiler.emit.python.writer import Writer, mentions
from rulesdsl.compiler.model import effects as fx
from rulesdsl.compiler.model import expressions as ex


class PointsWriter:
    def __init__(self, out: Writer, expressions: Expressions) -> None:
        self._out = out
        self._expressions = expressions

    def write_sum(self, effect: fx.Effect) -> None:
        self._out.line("points = 0")
        self._add(effect, Bindings())
        self._out.line("return points")

    @contextmanager
    def loop(self, things: ex.SetExpr, scope: Bindings, body: str, by_sort: bool = False) -> Iterator[None]:
        """The variable is named only if the test or the `body` uses it."""
        variable = scope.variable(things.noun)
        listed, test = self._expressions.sets.source(things, scope, variable, by_sort)
        used = mentions(f"{test} {body}", variable)
        with self._out.block(f"for {variable if used else '_'} in {listed}:"):
            if test != TRUE:
                with self._out.block(f"if {code.negated(test)}:"):
                    self._out.line("continue")
            yield

    def _add(self, effect: fx.Effect, scope: Bindings) -> None:
        if isinstance(effect, fx.Series):
            for each in effect.effects:
                self._add(each, scope)
        elif isinstance(effect, fx.ForEach):
            inner = each_scope(effect.things, scope)
            trial = PointsWriter(Writer(), self._expressions)
            trial._add(effect.body, inner)
            with self.loop(effect.things, scope, trial._out.text(), effect.by_sort):
                self._add(effect.body, inner)
        elif isinstance(effect, fx.Conditional):
            for place, (test, branch) in enumerate(self._branches(effect, scope)):
                if test == TRUE and place == 0:
                    self._add(branch, scope)
                    continue
                with self._out.block("else:" if test == TRUE else f"{'elif' if place else 'if'} {test}:"):
                    self._add(branch, scope)
        else:
            assert isinstance(effect, fx.Points) and effect.who is ex.Who.YOU, "nothing else is allowed at the end"
            amount = self._expressions.number(effect.amount, scope)
            self._out.line(f"points {'+=' if effect.sign > 0 else '-='} {amount}")

    def _branches(self, conditional: fx.Conditional, scope: Bindings) -> list[tuple[Code, fx.Effect]]:
        """Neighbors that pay alike are one, and none follows a sure one."""
        branches: list[tuple[Code, fx.Effect]] = []
        for effect, condition in conditional.branches:
            test = TRUE if condition is None else self._expressions.test(condition, scope)
            if branches and branches[-1][1] == effect:
                test = code.joined("or", [branches.pop()[0], test])
            branches.append((test, effect))
            if test == TRUE:
                break
        return branches


def each_scope(things: ex.SetExpr, scope: Bindings) -> Bindings:
    return scope.bind(Thing(scope.variable(things.noun), things.noun, things.owner))
