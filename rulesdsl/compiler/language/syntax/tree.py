"""The syntax tree of a sentence."""

from typing import NamedTuple


class Node(NamedTuple):
    """A rule of grammar.lark, or one token: NAME, INT, CITY or a keyword."""

    kind: str
    parts: tuple["Node", ...]
    first: int  # it covers words[first:after]
    after: int
    text: str = ""  # of a token; and of a rule that only chooses a keyword, that keyword
    depth: int = 0

    def __bool__(self) -> bool:
        return bool(self.kind)


class UnknownForm(AssertionError):
    """The grammar has a form that the type checker doesn't handle: a bug, never a designer's mistake."""

    def __init__(self, node: Node) -> None:
        super().__init__(f"no handler for `{node.kind}` with {len(node.parts)} parts")


ABSENT = Node("", (), 0, 0)  # in the place of a [part] that was left out
