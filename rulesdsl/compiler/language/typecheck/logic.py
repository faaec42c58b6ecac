"""Builds conditions in their plainest form."""

from rulesdsl.compiler.model.expressions import Condition, Junction, Not


def negated(test: Condition, really: bool = True) -> Condition:
    if not really:
        return test
    return test.test if isinstance(test, Not) else Not(test)


def all_of(*tests: Condition) -> Condition:
    return tests[0] if len(tests) == 1 else Junction("and", tests)
