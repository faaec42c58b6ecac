"""Whether the conditions of several clauses can hold at once."""

from collections.abc import Sequence

from rulesdsl.compiler.language.ir.evaluator import It
from rulesdsl.compiler.language.ir.intervals import IntervalAnalysis
from rulesdsl.compiler.language.ir.walk import conjuncts
from rulesdsl.compiler.model.expressions import Condition, Junction, Not


def can_all_hold(ranges: IntervalAnalysis, tests: Sequence[Condition], it: It) -> bool:
    """False is a proof."""
    parts = [part for test in tests for part in conjuncts(test)]
    if any(isinstance(part, Not) and all(each in parts for each in conjuncts(part.test)) for part in parts):
        return False
    return not parts or ranges.can_hold(Junction("and", tuple(parts)), it)
