"""What a scalar means, given the type that the schema wants, and where each of its characters was written."""

import re
from collections.abc import Iterator, Sequence

from rulesdsl.compiler.loader.nodes import YamlNode

NULLS = frozenset(("", "~", "null", "Null", "NULL"))
_TRUTHS = {"true": True, "yes": True, "on": True, "y": True, "false": False, "no": False, "off": False, "n": False}
_DECIMAL = re.compile(r"[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d{1,2})?")
_OTHER_BASE = re.compile(r"0x[0-9a-fA-F]+|0o[0-7]+")
_LONGEST_NUMBER = 40
_IN_CURLY_QUOTES = re.compile(r"“([^“”]*)”|‘([^‘’]*)’")
_PROPERTIES = re.compile(r"(?:[&!]\S*\s+(?:#.*\s+)*)*")
_ESCAPE_WIDTHS = {"x": 4, "u": 6, "U": 10}


def read_scalar(text: str, plain: bool, types: Sequence[str]) -> str | int | float | bool | None:
    """So `No` and `1066` can be cities, and "3" a length. What fits no type stays text, for the validator to refuse."""
    text = text.strip()
    if plain and text in NULLS and (len(text) < 2 or "string" not in types):
        return None
    if plain and not text.isascii() and (match := _IN_CURLY_QUOTES.fullmatch(text)):
        text = (match[1] or match[2] or "").strip()
    if ("integer" in types or "number" in types) and (number := _number(text)) is not None:
        return number
    if "boolean" in types:
        return _TRUTHS.get(text.lower(), text)
    return text


def _number(text: str) -> int | float | None:
    """As YAML 1.2 reads it: 010 is ten, and 1:30 is no number. Nor, here, are infinity and NaN."""
    if len(text) > _LONGEST_NUMBER:
        return None
    if text.isdecimal():
        return int(text)
    text = text.replace("−", "-")
    if _DECIMAL.fullmatch(text):
        number = float(text)
        return int(number) if number.is_integer() else number
    return int(text, 0) if _OTHER_BASE.fullmatch(text) else None


def offsets(node: YamlNode) -> Sequence[int]:
    """Where each character of a text node's value is in the file, and then where the last one ends."""
    text: str = node.value
    if node.written == text:
        return range(node.start, node.end + 1)
    pieces = list(_pieces(node))
    places: list[int] = []
    end = node.start
    index = 0
    for char in text:
        # Folding drops white space, and so does trimming, which may drop quotes too. All else comes in order.
        if not char.isspace():
            while index < len(pieces) and pieces[index][2] not in (char, None):
                index += 1
        if index < len(pieces) and (not char.isspace() or pieces[index][2] == " "):
            start, end, _ = pieces[index]
            index += 1
        else:
            start = end
        places.append(start)
    return (*places, end)


def _pieces(node: YamlNode) -> Iterator[tuple[int, int, str | None]]:
    """The start and end of what gives each character, and that character: " " for any space, None for other escapes."""
    text = node.source.text
    properties = _PROPERTIES.match(text, node.start, node.end)
    at, end = properties.end() if properties else node.start, node.end
    if node.style in ("|", ">"):
        at = text.index("\n", at) + 1
    elif node.style:
        at, end = at + 1, end - 1
    while at < end:
        char: str | None = text[at]
        width = 1
        if node.style == "'" and char == "'":
            width = 2
        elif node.style == '"' and char == "\\":
            letter = text[at + 1]
            if letter == "\n":
                at += 2
                while text[at] in " \t":
                    at += 1
                continue
            width = _ESCAPE_WIDTHS.get(letter, 2)
            char = chr(int(text[at + 2 : at + width], 16)) if width > 2 else " " if letter in " \ttnrvfN_LP" else None
        yield at, at + width, " " if char is not None and char.isspace() else char
        at += width
