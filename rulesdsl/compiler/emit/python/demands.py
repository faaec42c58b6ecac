"""Python for the cards that a price or a payment asks for."""

from collections.abc import Iterable

from rulesdsl.compiler.emit.python.bindings import Bindings
from rulesdsl.compiler.emit.python.expressions import Expressions
from rulesdsl.compiler.emit.python.writer import literal
from rulesdsl.compiler.model.effects import Demand, Payment


def demands_code(expressions: Expressions, demands: Iterable[Demand], scope: Bindings) -> list[str]:
    """The first arguments of the kernel's `pay`."""
    arguments = []
    for demand in demands:
        cards = expressions.sets.named("card", f"{demand.words} cards to pay", demand.cards) if demand.cards else "0"
        amount = expressions.number(demand.amount, scope)
        arguments.append(f"{'worth' if demand.by_value else 'counted'}({amount}, {cards}, {literal(demand.words)})")
    return arguments


def payment_code(expressions: Expressions, payment: Payment, scope: Bindings) -> str:
    """The Option that a Fee asks."""
    color = ["color=GRAY"] if payment.color == "one" else []
    return f"pay({', '.join(demands_code(expressions, payment.demands, scope) + color)})"
