"""The ways to say whose things are, for messages to offer."""

from rulesdsl.compiler.model.expressions import Noun


def whose_help(noun: Noun, words: str, display: bool = False) -> str:
    """`display`: the clause is about the display, and has no `you`."""
    if noun in ("piece", "building"):
        return f"write `your {words}` or `anyone's {words}`"
    if noun == "route" and "claimed" in words.split():
        return f"write `your {words}` or `anyone's {words}`"
    if noun == "route":
        return f"write `your {words}` or `claimed {words}`; or for all of them, `{words} on the board`"
    first = f"face-up {words}" if display and noun == "card" else f"your {words}"
    return f"write `{first}`; or for all of them, `{words} {'on the board' if noun == 'city' else 'in the box'}`"
