"""Type checking of integer expressions: numbers, counts, totals, look-ups and arithmetic."""

from typing import Literal

from rulesdsl.compiler.language.errors import AMBIGUOUS, MISFIT, SECRET, Refusal, each_of
from rulesdsl.compiler.language.syntax.tree import ABSENT, Node, UnknownForm
from rulesdsl.compiler.language.typecheck import holders, places
from rulesdsl.compiler.language.typecheck.name_resolution import number_of, table_of
from rulesdsl.compiler.language.typecheck.scope import Count, Dependency, Scope
from rulesdsl.compiler.language.typecheck.secrets import note_secrets
from rulesdsl.compiler.language.typecheck.sets import OwnerHint, says_all, things
from rulesdsl.compiler.language.typecheck.vocabulary import FIGURES, VARIABLES
from rulesdsl.compiler.model import expressions as e
from rulesdsl.compiler.model.builtin_numbers import measure_signature, variable_signature
from rulesdsl.compiler.model.clauses import Use
from rulesdsl.compiler.model.expressions import Status
from rulesdsl.compiler.model.nouns import PLURALS

_OPERATORS: dict[str, e.Operator] = {"plus": "+", "minus": "-", "times": "*"}


def sum_of(scope: Scope, node: Node, owner: OwnerHint = "") -> e.IntExpr:
    """`owner` reaches a measure that is the whole sum, as in `you have the highest total length of routes`."""
    return scope.noted(_sum(scope, node, owner), node)


def _sum(scope: Scope, node: Node, owner: OwnerHint) -> e.IntExpr:
    match node.kind, node.parts:
        case "INT", _:
            return e.Number(scope.integer(node))
        case "group", (inner,):
            return sum_of(scope, inner, owner)
        case "twice", (inner,):
            return e.Arithmetic(e.Number(2), "*", sum_of(scope, inner))
        case "arithmetic", (left, operator, right):
            _check_lookup_ends(scope, left, node)
            first, second = each_of((left, right), lambda side: sum_of(scope, side))
            return e.Arithmetic(first, _OPERATORS[operator.text], second)
        case "quotient" | "half", _:
            raise _unrounded(scope, node, node)
        case "rounded", (inner, rounding):
            return _rounded(scope, inner, "down" if rounding.text == "rounded down" else "up", node)
        case "greater", (which, left, right):
            first, second = each_of((left, right), lambda side: sum_of(scope, side))
            return e.Arithmetic(first, "max" if which.text == "the greater of" else "min", second)
        case "sorts", (counted,):
            return sorts(scope, counted, owner)
        case "your_seat", _:
            return _variable(scope, e.GameVariable.SEAT, node)
        case "your_place", (by,):
            holders.check_person(scope, node._replace(after=node.first + 1))
            return (scope.ranking or _plain_place)(ranked(scope, by), by)
        case "extreme_number", (which, by, among):
            players = e.Who.RIVALS if among.text == "that a rival has" else e.Who.EVERYONE
            return e.Extreme(ranked(scope, by), players, which.text == "most (held)")
        case "own_prizes", (place,):
            return _own_prizes(scope, node, place)
        case "lookup", (name, key) if name.text in scope.vocabulary.prizes:
            scope.parts.add("tables")
            scope.uses.add(Use("prizes", None, scope.vocabulary.prizes[name.text]))
            return e.Prize(scope.vocabulary.prizes[name.text], sum_of(scope, key))
        case "lookup", (name, key):
            return e.TableLookup(table_of(scope, name), sum_of(scope, key))
        case "its", (name,):
            if places.is_reference(node):
                raise _not_a_number(scope, node)
            return _attribute(scope, scope.reference(node), scope.it(node).noun, name, node)
        case "its_citys", (name,):
            return _attribute(scope, places.its_city(scope, node), "city", name, node)
        case "attribute", (name, of):
            return _attribute(scope, *places.reference(scope, of), name, node)
        case "count", (counted,):
            return count(scope, counted, owner)
        case "total", (name, counted):
            return _total(scope, name, counted, owner)
        case "path", (routes,):
            return _longest(scope, routes, owner)
        case "your_path" | "longest", _:
            scope.need(Dependency.YOU, node)
            scope.parts |= {"routes", "settings"}
            return e.Measure("longest", e.SetExpr("route", "you"))
        case "largest_group", (cities,):
            return group(scope, things(scope, cities, "implied"), cities)
        case "your_score", _:
            return _variable(scope, e.GameVariable.SCORE, node)
        case "it" | "its_city" | "CITY" | "that", _:
            raise _not_a_number(scope, node)
    raise UnknownForm(node)


def _not_a_number(scope: Scope, node: Node) -> Refusal:
    example = "`the number of routes at it`" if node.kind != "it" else "`its length` or `its points`"
    return scope.refusal(MISFIT, node, f"`{scope.text(node)}` isn't a number", f"write a number, such as {example}")


def _plain_place(by: e.IntExpr, _: Node) -> e.IntExpr:
    return e.Place(by)


def _own_prizes(scope: Scope, node: Node, place: Node) -> e.IntExpr:
    token = scope.nearest(("token",), node)
    if token is None:
        help = "begin `for each sort of ...`, or name a list under `prizes:` in rules.yaml"
        raise scope.refusal(MISFIT, node, "only a sort of token has prizes of its own", help)
    return e.Prize(token[0], sum_of(scope, place))


def _unrounded(scope: Scope, division: Node, whole: Node) -> Refusal:
    words = scope.text(division)
    message = f"`{words}` may leave a fraction, which could be rounded down or up"
    return scope.refusal(AMBIGUOUS, whole, message, f"write `({words}, rounded down)` or `({words}, rounded up)`")


def _rounded(scope: Scope, node: Node, rounding: Literal["down", "up"], whole: Node) -> e.IntExpr:
    match node.kind, node.parts:
        case "group", (inner,):
            return _rounded(scope, inner, rounding, whole)
        case "half", (inner,):
            return e.Quotient(sum_of(scope, inner), e.Number(2), rounding)
        case "quotient", (left, right):
            _check_lookup_ends(scope, left, node)
            first, second = each_of((left, right), lambda side: sum_of(scope, side))
            return e.Quotient(first, second, rounding)
    help = "put it straight after the division, in parentheses: `(its length divided by 2, rounded down)`"
    raise scope.refusal(MISFIT, whole, f"`{scope.text(node)}` isn't a division, so it can't be rounded", help)


def sorts(scope: Scope, node: Node, owner: OwnerHint) -> e.IntExpr:
    counted = things(scope, node, owner)
    if counted.noun != "token":
        raise scope.misreading(
            MISFIT,
            node,
            f"only tokens come in sorts, not {PLURALS[counted.noun]}",
            "write a clause for each color or kind",
        )
    note_secrets(scope, counted, node, which=True)
    return e.Measure("sorts", counted)


def _check_lookup_ends(scope: Scope, left: Node, whole: Node) -> None:
    last = left
    while last.kind in ("arithmetic", "twice", "half", "quotient"):
        last = last.parts[-1]
    rest = scope.text(whole._replace(first=left.after))
    if last.kind in ("greater", "own_prizes"):
        message = f"`{rest}` could apply to all of `{scope.text(last)}`, or to its last part"
        raise scope.refusal(AMBIGUOUS, whole._replace(first=last.first), message, "add parentheses")
    if last.kind == "lookup":
        table, key = (scope.text(part) for part in last.parts)
        raise scope.refusal(
            AMBIGUOUS,
            whole._replace(first=last.first),
            f"`{rest}` could come before the table is looked up, or after",
            f"write `{table} for ({key} {rest})` or `({table} for {key}) {rest}`",
        )


def _attribute(scope: Scope, of: e.Reference, noun: e.Noun, name: Node, node: Node) -> e.IntExpr:
    if name.text in ("color", "colour", "kind", "deck") and name.text not in scope.vocabulary.numbers[noun]:
        raise scope.refusal(MISFIT, node, f"`{scope.text(node)}` isn't a number", f"write `its {name.text} is ...`")
    found = e.Attribute(of, number_of(scope, noun, name))
    if isinstance(of, e.Outer) and of.noun != noun:
        raise scope.refusal(MISFIT, node, f"`{scope.text(node)}` can't be read here", "begin `for each city at it,`")
    if noun == "ticket" and not any(each.topic == ("ticket", "loose") for each in scope.binders):
        found = e.Attribute(of, _worth(scope, found.name))
    if noun == "card" and scope.topic == ("card", "unseen"):
        message = f"a card taken blind is secret, so the clause can't read `{scope.text(node)}`"
        raise scope.refusal(SECRET, node, message, "speak of face-up cards alone: `... take a face-up card`")
    return found


def _worth(scope: Scope, name: str) -> str:
    """What a held ticket with a choice of ends is worth depends on play."""
    varies = scope.setting not in ("check", "definition") and any(each.options for each in scope.game.tickets)
    return e.WORTH if name == "points" and varies else name


def figure_of(scope: Scope, node: Node) -> str:
    """`player`, `round`, `point` or `space` if that is the whole of a set, and the game has no such noun."""
    owner, words, *qualifiers = node.parts
    word = words.parts[0].text
    plain = not owner and not qualifiers and len(words.parts) == 1
    return word.removesuffix("s") if plain and word in FIGURES and not _names_things(scope, word) else ""


def _names_things(scope: Scope, word: str) -> bool:
    """A tag called `round` makes `round routes`; it leaves `the number of rounds` alone."""
    return bool({"piece", "building", "token"}.intersection(scope.vocabulary.nouns_of(word)))


def count(scope: Scope, node: Node, owner: OwnerHint = "", participle: Node = ABSENT) -> e.IntExpr:
    """The number of a set of things, or of players, rounds or your points."""
    variable = None if participle else VARIABLES.get(figure_of(scope, node))
    if variable is not None:
        personal = variable_signature(variable).personal
        if owner in ("you", "implied") if personal else owner not in ("you", "rival"):
            return _variable(scope, variable, node)
    counted = things(scope, node, owner, participle)
    if is_stock(counted):
        scope.require_static(counted, node, "a check is worked out from the content alone")
        return e.Number(sum(scope.evaluator.copies(counted.noun, kind) for kind in scope.evaluator.members(counted)))
    if not says_all(node):
        scope.counted[node] = Count(counted, "each" if owner == "each" else "number")
    return e.Measure("count", counted)


def is_stock(counted: e.SetExpr) -> bool:
    """Only in a check are pieces and buildings left with no status."""
    return counted.noun in ("piece", "building") and not any(isinstance(each, Status) for each in counted.traits)


def _variable(scope: Scope, variable: e.GameVariable, node: Node) -> e.IntExpr:
    signature = variable_signature(variable)
    if signature.personal:
        scope.need(Dependency.YOU, node)
    else:
        scope.parts.add("settings")
    if signature.secret:
        scope.need(Dependency.OWN_SECRET, node)
    if signature.in_play_only:
        scope.need(Dependency.SCORE, node)
    return variable


def _total(scope: Scope, name: Node, node: Node, owner: OwnerHint) -> e.IntExpr:
    counted = things(scope, node, owner)
    if not says_all(node):
        scope.counted[node] = Count(counted, "number")
    number = number_of(scope, counted.noun, name)
    note_secrets(scope, counted, node._replace(first=name.first), which=True)
    held = counted.noun == "ticket" and counted.owner != "anyone"
    return e.Measure("total", counted, _worth(scope, number) if held else number)


def _longest(scope: Scope, node: Node, owner: OwnerHint) -> e.IntExpr:
    routes = things(scope, node, owner)
    signature = measure_signature("longest")
    if routes.noun != signature.noun:
        raise scope.refusal(MISFIT, node, f"a path is made of routes, not {PLURALS[routes.noun]}")
    if routes.owner != "you":
        message = "the longest path must be of your own routes: a search of the whole board would be too slow"
        help = f"write `{signature.words} your routes`; to compare players, `you lead in {signature.words} ...`"
        raise scope.refusal(MISFIT, node, message, help)
    return e.Measure("longest", routes)


def group(scope: Scope, cities: e.SetExpr, node: Node) -> e.IntExpr:
    signature = measure_signature("group")
    if cities.noun != signature.noun or cities.owner != "you":
        message = "a group is made of cities that your own routes join"
        raise scope.refusal(MISFIT, node, message, f"write `{signature.words} your cities`")
    return e.Measure("group", cities)


def times(amount: e.IntExpr, factor: e.IntExpr) -> e.IntExpr:
    return factor if amount == e.Number(1) else e.Arithmetic(amount, "*", factor)


def repeated(scope: Scope, amount: e.IntExpr, written: Node, each: Node) -> e.IntExpr:
    """An amount `for each` of a set of things, or `per space`."""
    node = each.parts[-1]
    if written.kind == "arithmetic" and written.parts[1].text != "times":
        left, operator, right = (scope.text(part) for part in written.parts)
        raise scope.refusal(
            AMBIGUOUS,
            written._replace(after=each.after),
            f"`{scope.text(each)}` could apply to the whole sum, or to `{right}` alone",
            f"put the sum in parentheses, or write `{left} {operator} {right} times the number of {scope.text(node)}`",
        )
    if each.kind == "each_sort":
        return times(amount, scope.noted(sorts(scope, node, "each"), node))
    factor = _how_many(scope, node, each)
    if each.kind == "batch":
        factor = scope.noted(e.Quotient(factor, sum_of(scope, each.parts[0]), "down"), each)
    return times(amount, factor)


def _how_many(scope: Scope, node: Node, each: Node) -> e.IntExpr:
    if figure_of(scope, node) == "space":
        if scope.it(each).noun != "route":
            raise scope.refusal(
                MISFIT, each, "only a route has spaces", "count them as `the total length of your ... routes`"
            )
        return e.Attribute(scope.reference(each), "length")
    with scope.watching() as needs:
        factor = scope.noted(count(scope, node, "each"), node)
    if isinstance(factor, e.Measure) and not needs.keys() & {Dependency.IT, Dependency.YOU}:
        note_if_ownerless(scope, factor.things, node)
    return factor


def note_if_ownerless(scope: Scope, counted: e.SetExpr, node: Node) -> None:
    """People write `score 5 per harbor` for their own, though the words alone mean everyone's."""
    nobodys = any(each in counted.traits for each in (Status.UNCLAIMED, Status.FACE_UP, Status.PAID))
    nobodys = nobodys or counted.holder is not None or counted.noun in ("token", "region")
    if counted.owner == "anyone" and not says_all(node) and not nobodys:
        scope.ownerless[node] = counted.noun


def ranked(scope: Scope, node: Node) -> e.IntExpr:
    """A sum or a set by which the players are compared."""
    with scope.as_each_player() as needs:
        by = scope.noted(count(scope, node, "implied"), node) if node.kind == "set" else sum_of(scope, node, "implied")
    if Dependency.YOU not in needs:
        message = f"`{scope.text(node)}` is the same for every player, so it can't rank them"
        raise scope.refusal(MISFIT, node, message, "say what is `your` own, as in `the number of your routes`")
    return by
