"""The words of an effect that moves things, and which way they go."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from rulesdsl.compiler.language.syntax.tree import ABSENT, Node
from rulesdsl.compiler.language.typecheck.name_resolution import noun_of
from rulesdsl.compiler.language.typecheck.portions import Portion
from rulesdsl.compiler.language.typecheck.scope import Scope
from rulesdsl.compiler.model import expressions as e

_Way = Literal["gain", "lose", "pay", "put", "move"]
_WAYS: Mapping[str, _Way] = {
    **dict.fromkeys(("score", "draw (things)", "take (things)"), "gain"),
    **dict.fromkeys(("lose", "discard", "return", "give", "give (someone)"), "lose"),
    "pay (things)": "pay",
    "put": "put",
    "move": "move",
}


class WrittenTransfer(NamedTuple):
    """The words of one such effect, in whichever order they came."""

    whole: Node
    verb: Node
    portions: Node
    to: Node = ABSENT
    each: Node = ABSENT
    color: Node = ABSENT

    @property
    def way(self) -> _Way:
        return _WAYS[self.verb.text]


def noun_in(scope: Scope, portion: Portion) -> e.Noun:
    return noun_of(scope, portion.words.parts[-1], "card")
