"""Python for the designer's adjectives that change in play.

Each is worked out once for a position, as a set. Asked thing by thing, a chain of them would cost a power of the
board's size. Only one that is a few bit operations is asked afresh, since that is quicker than recalling it.
"""

import ast
import re
from collections import defaultdict
from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple, assert_never

from rulesdsl.compiler.emit.python import code
from rulesdsl.compiler.emit.python.bindings import VARIABLES, Bindings, Thing, has_bit
from rulesdsl.compiler.emit.python.code import Bond, Code
from rulesdsl.compiler.emit.python.masks import ConditionMask, NoMask
from rulesdsl.compiler.emit.python.writer import mentions
from rulesdsl.compiler.language.ir.evaluator import attribute_of
from rulesdsl.compiler.language.ir.walk import outer_nouns, walk
from rulesdsl.compiler.model.expressions import (
    WORTH,
    Attribute,
    Compare,
    Defined,
    GameVariable,
    Noun,
    Outer,
    SetExpr,
    Subject,
)
from rulesdsl.compiler.model.nouns import PLURALS

if TYPE_CHECKING:
    from rulesdsl.compiler.emit.python.expressions import Expressions

_QUICK_CALLS = ("len", "places_with", "sorts_in")


class DefinitionFunction(NamedTuple):
    word: str
    noun: Noun
    name: str
    parameters: str
    returns: str
    result: str
    decorator: str = ""


class Definitions:
    def __init__(self, expressions: "Expressions") -> None:
        self._expressions = expressions
        self._functions: dict[tuple[Defined, Noun, bool], DefinitionFunction] = {}  # by whether it gives a set, too
        self._masks: dict[tuple[Defined, Noun], Code | None] = {}
        self._impersonal: list[str] = []  # the functions that give the same set for every player

    def functions(self) -> Iterator[DefinitionFunction]:
        """Those that the code so far calls."""
        return iter(self._functions.values())

    def test(self, trait: Defined, one: Thing, scope: Bindings) -> Code:
        if not trait.word:
            return self._expressions.test(trait.test, scope.bind(one))
        if has_bit(one.noun) and (_uses_another(trait) or self._named_mask(trait, one.noun)):
            return code.joined("&", [Code(f"{one.code}.bit"), self._as_set(trait, one.noun, scope)])
        return Code(f"{self._predicate(trait, one.noun)}(game, {scope.you}, {one.code})", boolean=True)

    def members(self, trait: Defined, noun: Noun, scope: Bindings) -> Code | None:
        """A mask of all that fit it; None where it is only safe to ask about one thing at a time."""
        if not trait.word:
            return self._by_number(trait, noun, scope) if outer_nouns(trait) else self._mask(trait, noun, scope)
        return self._as_set(trait, noun, scope)

    def _by_number(self, phrase: Defined, noun: Noun, scope: Bindings) -> Code | None:
        """`of its length`: a table from each value to the things that have it."""
        match phrase.test:
            case Compare(Attribute(Subject.IT, name), "==", Attribute(Outer()) as wanted) if name != WORTH:
                having: dict[int, list[int]] = defaultdict(list)
                for member, item in enumerate(self._expressions.evaluator.items(noun)):
                    if (value := attribute_of(item, name)) is not None:
                        having[value].append(member)
                selections = self._expressions.sets.selections
                rows = ", ".join(f"{value}: {selections.python(noun, having[value])}" for value in sorted(having))
                table = self._expressions.names.constant(f"{PLURALS[noun]} by {name}", f"{{{rows}}}")
                return Code(f"{table}.get({self._expressions.number(wanted, scope.bind(Thing('', noun)))}, 0)")
        return None

    def _mask(self, trait: Defined, noun: Noun, scope: Bindings) -> Code | None:
        everything = Code(f"BOARD.all_{PLURALS[noun]}")
        try:
            found = ConditionMask(self._expressions, noun, trait.word, everything, scope).of(trait.test)
        except NoMask:
            return None
        return code.joined("&", [everything, found]) if "~" in found.text else found

    def _named_mask(self, trait: Defined, noun: Noun) -> Code | None:
        if (trait, noun) not in self._masks:
            self._masks[trait, noun] = self._mask(trait, noun, Bindings())
        return self._masks[trait, noun]

    def _as_set(self, trait: Defined, noun: Noun, scope: Bindings) -> Code:
        key = trait, noun, True
        if key not in self._functions:
            result = self._named_mask(trait, noun)
            if result is None:
                each = VARIABLES[noun][0]
                test = self._expressions.test(trait.test, Bindings(it=Thing(each, noun))).within(Bond.OR)
                result = Code(f"mask_of([{each}.id for {each} in BOARD.{PLURALS[noun]} if {test}])")
            name = self._expressions.names.function(f"{trait.word} {PLURALS[noun]}")
            parameters, decorator = "game: State, you: Player", self._decorator(trait, noun, name, result.text)
            self._functions[key] = DefinitionFunction(trait.word, noun, name, parameters, "int", result.text, decorator)
        return Code(f"{self._functions[key].name}(game, {scope.you})")

    def _decorator(self, trait: Defined, noun: Noun, name: str, result: str) -> str:
        own_part = result
        for other in self._impersonal:
            own_part = re.sub(rf"\b{other}\(game, you\)", "", own_part)
        by_seat = mentions(own_part, "you")
        if not by_seat:
            self._impersonal.append(name)
        if _is_quick(result):
            return ""
        arguments = [f"while_same_{part}" for part in sorted(_parts_read(trait, noun))]
        return f"@remembered({', '.join(arguments + ['by_seat=False'] * (not by_seat))})"

    def _predicate(self, trait: Defined, noun: Noun) -> str:
        key = trait, noun, False
        if key not in self._functions:
            variable, annotation = VARIABLES[noun]
            result = self._expressions.test(trait.test, Bindings(it=Thing(variable, noun))).as_bool()
            name = self._expressions.names.function(f"is {trait.word}")
            parameters = f"game: State, you: Player, {variable}: {annotation}"
            self._functions[key] = DefinitionFunction(trait.word, noun, name, parameters, "bool", result)
        return self._functions[key].name


def _is_quick(python: str) -> bool:
    calls = [node.func for node in ast.walk(ast.parse(python)) if isinstance(node, ast.Call)]
    return all(ast.unparse(each) in _QUICK_CALLS for each in calls)


def _parts_read(trait: Defined, noun: Noun) -> set[str]:
    """Of the state, as `kernel/memo.py` divides it. A rule can reach a thing only as `it`, or through a set."""
    nodes = list(walk(trait.test))
    nouns = {noun, *(node.noun for node in nodes if isinstance(node, SetExpr))}
    variables = [node for node in nodes if isinstance(node, GameVariable)]
    return {*map(_part_with, nouns), *map(_part_counting, variables)} - {""}


def _part_with(noun: Noun) -> str:
    match noun:
        case "route" | "city" | "region" | "network":
            return ""  # routes are always read
        case "ticket" | "card" | "piece" | "building" | "token":
            return PLURALS[noun]
        case _:
            assert_never(noun)


def _part_counting(variable: GameVariable) -> str:
    match variable:
        case GameVariable.PLAYERS | GameVariable.SEAT:
            return ""
        case GameVariable.ROUNDS:
            return "round"
        case GameVariable.SCORE:
            return "scores"
        case _:
            assert_never(variable)


def _uses_another(trait: Defined) -> bool:
    return any(isinstance(node, Defined) and node.word for node in walk(trait.test))
