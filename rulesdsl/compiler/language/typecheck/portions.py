"""How many things an effect moves, and which: `2 coins`, `all your tickets`, `the top train card`."""

from typing import Literal, NamedTuple

from rulesdsl.compiler.language.errors import AMBIGUOUS, MISFIT
from rulesdsl.compiler.language.syntax.tree import ABSENT, Node, UnknownForm
from rulesdsl.compiler.language.typecheck.numbers import repeated, sum_of
from rulesdsl.compiler.language.typecheck.players import for_others
from rulesdsl.compiler.language.typecheck.scope import Scope
from rulesdsl.compiler.language.typecheck.secrets import note_secrets
from rulesdsl.compiler.model import expressions as e


class Portion(NamedTuple):
    node: Node
    things: Node  # a set
    amount: Node = ABSENT  # a sum or a number; none for all of them
    select: Literal["choice", "top", "random", "highest", "lowest"] = "choice"
    by: Node = ABSENT  # the name of a number

    @property
    def words(self) -> Node:
        return self.things.parts[1] if self.things else self.node

    @property
    def is_plain(self) -> bool:
        """It has only adjectives and a noun."""
        return len(self.things.parts) == 2 and not self.things.parts[0]


def portion_of(scope: Scope, node: Node) -> Portion:
    one = Node("number", (), node.first, node.after)
    match node.kind, node.parts:
        case "so_many" | "in_units", (amount, things):
            found = Portion(node, things, amount)
        case "at_random", (amount, things):
            found = Portion(node, things, amount, "random")
        case "from_top", (amount, things):
            found = Portion(node, things, amount or one, "top")
        case "all_of" | "the_very" | "bare" | "half_of", (things, *_):
            found = Portion(node, things)
        case "worth", (words, amount):
            found = Portion(node, Node("set", (ABSENT, words), words.first, words.after), amount)
        case "that_one", _:
            return Portion(node, ABSENT, one)
        case _:
            raise UnknownForm(node)
    best = next((each for each in found.things.parts if each.kind == "superlative_trait"), None)
    if best is None:
        return found
    if found.select != "choice" or node.kind in ("all_of", "bare", "half_of"):
        help = f"write `the {scope.text(found.words)} {scope.text(best)}`"
        raise scope.refusal(MISFIT, best, f"`{scope.text(best)}` picks out a given number of things", help)
    rest = found.things._replace(parts=tuple(each for each in found.things.parts if each is not best))
    extreme, name = best.parts
    return Portion(node, rest, found.amount or one, "highest" if extreme.text == "most" else "lowest", name)


def amount_of(
    scope: Scope, portion: Portion, each: Node, who: e.Players, things: e.SetExpr | None = None
) -> e.IntExpr | None:
    """None for all of them, and for an amount that needs `things` if they are not given."""
    node = portion.node
    if portion.amount:
        with for_others(scope, who, node._replace(after=max(node.after, each.after))):
            written = portion.amount
            amount = e.Number(scope.integer(written)) if written.kind == "number" else sum_of(scope, written)
            return scope.noted(repeated(scope, amount, written, each) if each else amount, node)
    if each:
        raise scope.refusal(MISFIT, each, f"`{scope.text(each)}` needs a number to multiply", "give a number")
    if things is None:
        return None
    words = scope.text(portion.things)
    if node.kind == "bare" and not portion.things.parts[0]:
        raise scope.refusal(AMBIGUOUS, node, f"how many {words}?", f"write `2 {words}` or `all {words}`")
    if node.kind != "half_of":
        return None
    if not node.parts[1]:
        message = f"`{scope.text(node)}` may leave a fraction, which could be rounded down or up"
        raise scope.refusal(
            AMBIGUOUS, node, message, f"write `{scope.text(node)}, rounded down` or `{scope.text(node)}, rounded up`"
        )
    if isinstance(things.holder, e.HeldBy | e.InSpot) and not _is_one(things.holder):
        raise scope.refusal(MISFIT, node, "an effect can halve only one player's things", "give a number")
    note_secrets(scope, things, portion.things)
    return e.Quotient(e.Measure("count", things), e.Number(2), "down" if node.parts[1].text == "rounded down" else "up")


def _is_one(holder: e.HeldBy | e.InSpot) -> bool:
    return (holder.players if isinstance(holder, e.HeldBy) else holder.owner) in (None, e.Who.YOU, e.Who.CHOSEN)
