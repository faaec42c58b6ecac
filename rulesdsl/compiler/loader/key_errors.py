"""Mistakes in the keys of a mapping."""

import re
from collections.abc import Collection

from rulesdsl.common.diagnostics.rules import Diagnostic, Rule
from rulesdsl.common.diagnostics.spans import Span
from rulesdsl.common.diagnostics.suggest import nearest
from rulesdsl.common.text import listed
from rulesdsl.compiler.loader.nodes import Schema, YamlNode
from rulesdsl.compiler.loader.yaml_errors import YAML_SYNTAX
from rulesdsl.compiler.model.names import fold, quoted, tidy

_GAME = "format: 1\nname: Example\nextends: usa\n"
_ROUTE = "add:\n  routes:\n    - {from: Boston, to: Toronto, length: 3}\n"
_CITY = """add:
  cities:
    - {name: "Portland, Maine", lat: 43.7, lon: -70.3}
  routes:
    - {from: "Portland, Maine", to: Boston, length: 1}
"""

UNKNOWN_KEY = Rule(
    "unknown-key",
    "error",
    "A key is not one that belongs here.",
    "If it were passed over, whatever it was meant to set would silently keep another value.",
    "correct the key, or delete it",
    bad={"map.yaml": _ROUTE.replace("length", "lenght")},
    good={"map.yaml": _ROUTE},
)
MISSING_KEY = Rule(
    "missing-key",
    "error",
    "A key that is needed is not there.",
    "It has no default that would be safe to assume.",
    "add the key",
    bad={"map.yaml": _ROUTE.replace(", length: 3", "")},
    good={"map.yaml": _ROUTE},
)
REPEATED_KEY = Rule(
    "repeated-key",
    "error",
    "One mapping has the same key twice.",
    "Most YAML programs keep the last and drop the other without a word, and either could be the one that you meant.",
    "keep one of them, or join the two",
    bad={"game.yaml": _GAME + "pieces: {train: 40}\npieces: {train: 42}\n"},
    good={"game.yaml": _GAME + "pieces: {train: 42}\n"},
)
UNQUOTED_COMMA = Rule(
    "unquoted-comma",
    "error",
    "A comma cuts a name or a number in two.",
    "Between { } or [ ], a comma ends a value: YAML reads {name: Washington, D.C.} as a name and another key.",
    'put text that has a comma in "quotes"',
    bad={"map.yaml": _CITY.replace('"', "", 2)},
    good={"map.yaml": _CITY},
)
BAD_NAME = Rule(
    "bad-name",
    "error",
    "A name is not one that can be used there.",
    "Clauses speak of colors, kinds, decks, buildings, tags, numbers and tables, so each must be one word.",
    "use one word that starts with a letter; join its parts with hyphens, as in light-blue",
    bad={"game.yaml": _GAME + "tags: {city: [east coast]}\n"},
    good={
        "game.yaml": _GAME + "tags: {city: [east-coast]}\n",
        "map.yaml": "change:\n  cities: [{name: Boston, tags: [east-coast]}]\n",
    },
)

# Other words for our keys, too unlike them to be found by spelling.
_SYNONYMS = {
    "latitude": "lat",
    "longitude": "lon",
    "lng": "lon",
    "type": "kind",
    "distance": "length",
    "spaces": "length",
    "value": "points",
    "score": "points",
    "copies": "count",
    "count": "copies",
    "country": "dead-end",
    "supply": "bank",
    "hidden": "secret",
    "title": "name",
    "base": "extends",
    "version": "format",
    "clauses": "rules",
}
_HOMES = {
    **dict.fromkeys(("format", "extends", "players", "colors", "pieces", "buildings", "setup", "turn"), "game.yaml"),
    **dict.fromkeys(("tags", "numbers", "allow", "ticket-piles"), "game.yaml"),
    **dict.fromkeys(("cities", "routes", "regions"), "map.yaml"),
    **dict.fromkeys(("tickets", "tours"), "tickets.yaml"),
    **dict.fromkeys(("rules", "tables", "prizes"), "rules.yaml"),
    **dict.fromkeys(("tokens", "spots"), "tokens.yaml"),
    "decks": "decks.yaml",
    "scenarios": "scenarios.yaml",
}


def respelt(key: str, known: Collection[str]) -> str:
    """The known key that this is, in another case or the British spelling; otherwise the key itself, tidied."""
    folded = fold(key).replace("colour", "color")
    return folded if folded in known else tidy(key)


def advice(schema: Schema) -> str:
    """What the schema says of a value, as help."""
    text: str = schema.get("description", "")
    return f"write {text[0].lower()}{text[1:].removesuffix('.')}" if text else ""


def repeated(name: str, span: Span, first: Span) -> Diagnostic:
    return REPEATED_KEY.at(span, f"{quoted(name)} is already given on line {first.line}")


def no_brackets(span: Span, text: str) -> Diagnostic:
    help = f"write [{tidy(text)}]" if len(text) < 100 else "put it between [ and ]"
    return UNQUOTED_COMMA.at(span, "this list has no brackets", help)


def cut_at_comma(value: YamlNode, rest: Span) -> Diagnostic:
    span = Span(value.source, value.start, rest.end)
    meant = tidy(value.source.text[span.start : span.end])
    if re.fullmatch(r"[-+−]?\d+,\d+", meant):
        help = f"write {meant.replace(',', '.')}" if "number" in value.schema["x-types"] else "write only its digits"
        return UNQUOTED_COMMA.at(span, f"the comma in {meant} ends the number", help)
    if type(value.value) is str and not value.style:
        if "array" in value.schema["x-types"]:
            return no_brackets(span, meant)
        help = f'write it in quotes: "{meant}"' if len(meant) < 100 else ""
        return UNQUOTED_COMMA.at(span, f"the comma ends this value after {quoted(value.value)}", help)
    if type(value.value) is list and not value.written.startswith("["):
        return no_brackets(span, meant)
    word = value.source.text[rest.start : rest.end]
    return UNKNOWN_KEY.at(rest, f"{quoted(word)} stands alone, with no key", "a tag goes in a list: tags: [...]")


def unknown(
    mapping: YamlNode, key: str, span: Span, value: str, inner_keys: Collection[str], at_top: bool, alone: bool
) -> tuple[Diagnostic, str | None]:
    """The mistake, and the absent key that was surely meant, if there is one. `inner_keys` are its value's."""
    known = mapping.schema.get("properties", {})
    word = fold(key)
    if word.partition(":")[0] in known:
        help = f"write {key.replace(':', ': ', 1)}"
        return YAML_SYNTAX.at(span, "a space is missing after the colon", help), None
    if word.partition(" ")[0] in known and not value:
        return YAML_SYNTAX.at(span, "a colon is missing after the key", f"write {key.replace(' ', ': ', 1)}"), None

    message = f"{mapping.schema.get('title') or quoted(mapping.key)} has no key {quoted(key)}"
    if at_top and word in _HOMES:
        return UNKNOWN_KEY.at(span, message, f"move it to {_HOMES[word]}"), None
    match = _SYNONYMS[word] if _SYNONYMS.get(word) in known else nearest(word, known)
    if match is not None and not _could_hold(known[match], inner_keys):
        match = None
    if match is not None and match not in mapping.value:
        return UNKNOWN_KEY.at(span, message, f'did you mean "{match}"?'), match

    missing = [name for name in mapping.schema.get("required", ()) if name not in mapping.value]
    help = "its keys are " + listed(known)
    if match is not None:
        help = f'did you mean "{match}"? That is given too, on line {mapping.value[match].key_span.line}'
    elif at_top and "rules" in known and " " in value:
        help = "if it is a clause, indent it under rules:"
    elif missing and alone:
        help = f'it lacks "{missing[0]}": is that what you meant?'
    elif "tags" in known and not at_top and value.lower() in ("true", "yes"):
        help = f"write tags: [{word}] (game.yaml declares each tag, under tags:)"
    elif "numbers" in known and not at_top and value.removeprefix("-").isdecimal():
        help = f"write numbers: {{{word}: {value}}} (game.yaml declares each number, under numbers:)"
    return UNKNOWN_KEY.at(span, message, help), None


def _could_hold(schema: Schema, keys: Collection[str]) -> bool:
    """A key that is spelt like a known one is another word if nothing under it belongs there."""
    if not keys or not schema["x-types"]:
        return True
    if "object" not in schema["x-types"]:
        return "array" in schema["x-types"]  # a list's first dash may be missing
    inner = schema.get("properties")
    return inner is None or any(nearest(fold(key), inner) for key in keys)
