"""Python expressions that know when they need brackets."""

import re
from collections.abc import Sequence
from enum import IntEnum
from typing import Literal, NamedTuple, assert_never

from rulesdsl.compiler.model.expressions import Operator


class Bond(IntEnum):
    """Python's operator precedence, from the loosest to the tightest."""

    CHOICE = 0
    OR = 1
    AND = 2
    NOT = 3
    COMPARISON = 4
    BIT_OR = 5
    BIT_AND = 6
    SUM = 7
    PRODUCT = 8
    SIGN = 9
    ATOM = 10


_BONDS = {"or": Bond.OR, "and": Bond.AND, "|": Bond.BIT_OR, "&": Bond.BIT_AND, "+": Bond.SUM, "*": Bond.PRODUCT}
_OPPOSITES = {"==": "!=", "!=": "==", "<": ">=", ">=": "<", ">": "<=", "<=": ">", "in": "not in"}
_MIRRORED = {"<": ">", ">": "<", "<=": ">=", ">=": "<="}


class Code(NamedTuple):
    text: str
    bond: Bond = Bond.ATOM
    boolean: bool = False  # as a test, an expression that is not counts as true unless 0 or empty
    opposite: "Code | None" = None  # a way to deny it without `not`

    def __str__(self) -> str:
        return self.text

    def within(self, bond: int) -> str:
        return self.text if self.bond >= bond else f"({self.text})"

    def as_bool(self) -> str:
        return self.text if self.boolean else f"bool({self.text})"


TRUE = Code("True", boolean=True)
FALSE = Code("False", boolean=True)


def number(value: int) -> Code:
    return Code(str(value), Bond.ATOM if value >= 0 else Bond.SIGN)


def joined(operator: str, operands: Sequence[Code]) -> Code:
    if operator in ("and", "or"):
        operands = _needed(operator, operands)
    if len(operands) == 1:
        return operands[0]
    bond = _BONDS[operator]
    # `a or (b and c)` reads better with brackets that Python doesn't need.
    text = f" {operator} ".join(each.within(Bond.NOT if each.bond == Bond.AND > bond else bond) for each in operands)
    return Code(text, bond, all(each.boolean for each in operands))


def _needed(operator: str, tests: Sequence[Code]) -> Sequence[Code]:
    idle, decisive = (TRUE, FALSE) if operator == "and" else (FALSE, TRUE)
    needed = [test for test in dict.fromkeys(tests) if test != idle]
    kinds = [test for test in needed if operator == "or" and re.fullmatch(r"kind == \w+", test.text)]
    if len(kinds) > 1:
        listed = ", ".join(test.text.split()[-1] for test in kinds)
        needed = [compared(Code("kind"), "in", Code(f"[{listed}]")), *(test for test in needed if test not in kinds)]
    return [decisive] if decisive in needed else needed or [idle]


def all_of(tests: Sequence[Code]) -> Code:
    return joined("and", tests)


def arithmetic(left: Code, operator: Operator, right: Code) -> Code:
    match operator:
        case "*":
            bond = Bond.PRODUCT
        case "+" | "-":
            bond = Bond.SUM
        case "max" | "min":
            return Code(f"{operator}({left}, {right})")
        case _:
            assert_never(operator)
    return Code(f"{left.within(bond)} {operator} {right.within(bond + (operator == '-'))}", bond)


def quotient(left: Code, right: Code, rounding: Literal["down", "up"]) -> Code:
    divisor = right.within(Bond.ATOM)
    if rounding == "up":
        return Code(f"-(-{left.within(Bond.ATOM)} // {divisor})", Bond.SIGN)
    # Marked as a sum, so that it gets brackets within a product or after a minus sign, where rounding would differ.
    return Code(f"{left.within(Bond.PRODUCT)} // {divisor}", Bond.SUM)


def compared(left: Code, operator: str, right: Code) -> Code:
    if _is_literal(left) and not _is_literal(right):
        left, operator, right = right, _MIRRORED.get(operator, operator), left
    first, second = left.within(Bond.BIT_OR), right.within(Bond.BIT_OR)
    opposite = Code(f"{first} {_OPPOSITES[operator]} {second}", Bond.COMPARISON, True)
    return Code(f"{first} {operator} {second}", Bond.COMPARISON, True, opposite)


def _is_literal(amount: Code) -> bool:
    return amount.text.removeprefix("-").isdigit()


def negated(test: Code) -> Code:
    if test in (TRUE, FALSE):
        return FALSE if test == TRUE else TRUE
    return (test.opposite or Code(f"not {test.within(Bond.NOT)}", Bond.NOT, True))._replace(opposite=test)


def inverted(members: Code) -> Code:
    if members.bond == Bond.SIGN and members.text.startswith("~"):
        return Code(members.text[1:])
    return Code(f"~{members.within(Bond.ATOM)}", Bond.SIGN)


def minus(amount: Code) -> Code:
    """-a * b is -(a * b), so a product needs no brackets."""
    text = amount.within(Bond.PRODUCT)
    return Code(f"-({text})" if text[0] == "-" else f"-{text}", Bond.PRODUCT)


def choice(then: Code, test: Code, otherwise: Code) -> Code:
    if test in (TRUE, FALSE) or then == otherwise:
        return otherwise if test == FALSE else then
    return Code(f"{then.within(Bond.OR)} if {test.within(Bond.OR)} else {otherwise}", Bond.CHOICE)
