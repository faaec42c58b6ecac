"""Holds a file to its schema, and says in a designer's words what does not fit."""

from collections.abc import Iterator
from typing import Any

from rulesdsl.common.diagnostics.rules import Diagnostic, Rule
from rulesdsl.common.diagnostics.spans import Span
from rulesdsl.common.diagnostics.suggest import did_you_mean
from rulesdsl.common.text import listed
from rulesdsl.compiler.loader.key_errors import MISSING_KEY, advice
from rulesdsl.compiler.loader.limits import TOO_LARGE
from rulesdsl.compiler.loader.nodes import Schema, YamlNode
from rulesdsl.compiler.loader.schemas import schema_errors
from rulesdsl.compiler.model.names import quoted

BAD_VALUE = Rule(
    "bad-value",
    "error",
    "A value is of the wrong sort, or out of range.",
    "Each key takes one sort of value: a length, for one, is a whole number of spaces, and at least 1.",
    "correct the value",
    bad={"map.yaml": "add:\n  routes:\n    - {from: Boston, to: Toronto, length: 0}\n"},
    good={"map.yaml": "add:\n  routes:\n    - {from: Boston, to: Toronto, length: 3}\n"},
)

_SORTS = {
    "string": "text",
    "integer": "a whole number",
    "number": "a number",
    "boolean": "true or false",
    "array": "a list",
    "object": 'a set of "key: value" entries',
    "null": "empty",
}


def validate(root: YamlNode, data: Any, schema: Schema) -> Iterator[Diagnostic]:
    """Marks what does not fit as broken. Each value is reported at most once."""
    incomplete: set[int] = set()
    for error in schema_errors(data, schema):
        trail = [root]
        for step in error.absolute_path:
            trail.append(trail[-1].value[step])
        node = trail[-1]
        quiet = any(each.broken for each in trail) or node.guessed
        for each in trail:
            each.whole = False
        keyword = str(error.validator)
        if keyword in ("required", "dependencies"):
            # A key that could not be placed, and has been reported, may well be the missing one.
            if not (quiet or node.unplaced or id(node) in incomplete):
                yield _missing(node, root)
            incomplete.add(id(node))
        else:
            if not quiet:
                yield _misfit(node, keyword, in_list=len(trail) > 1 and type(trail[-2].value) is list)
            node.broken = True


def _missing(node: YamlNode, root: YamlNode) -> Diagnostic:
    wanted = list(node.schema.get("required", ()))
    wanted += [
        other for key, others in node.schema.get("dependencies", {}).items() if node.has(key) for other in others
    ]
    missing = [key for key in dict.fromkeys(wanted) if not node.has(key)]
    span = node.span
    if node is root or "\n" in node.written:
        span = Span(node.source, node.start, node.start + len(node.written.partition("\n")[0]))
    subject = node.schema.get("title") or quoted(node.key)
    if not missing:
        return MISSING_KEY.at(span, f"{subject} is not complete", advice(node.schema))
    about = advice(node.schema.get("properties", {}).get(missing[0], {}))
    return MISSING_KEY.at(
        span, f"{subject} needs {listed(map(quoted, missing))}", f'add "{missing[0]}", and {about}' if about else ""
    )


def _misfit(node: YamlNode, keyword: str, in_list: bool) -> Diagnostic:
    schema, value = node.schema, node.value
    subject = quoted(node.key) if node.key else node.source.path.name
    subject = f"each entry of {subject}" if in_list else subject
    span = node.key_span if node.start == node.end else node.span
    help = advice(schema) if node.key else "its keys are " + listed(schema.get("properties", ()))
    if keyword == "type" and type(value) in (list, dict) and "x-not-one" in schema:
        return BAD_VALUE.at(span, *schema["x-not-one"])
    if keyword in ("maxItems", "maxProperties", "maxLength") and schema.get(keyword, 0) > 3:
        unit = "characters" if keyword == "maxLength" else "entries"
        return TOO_LARGE.at(span, f"{subject} may have at most {schema[keyword]:,} {unit}, not {len(value):,}")
    if keyword in ("minItems", "maxItems", "minProperties", "maxProperties") and keyword in schema:
        bound = f"{'at least' if keyword.startswith('min') else 'at most'} {schema[keyword]}"
        message = f"{subject} must have {bound} {'entry' if schema[keyword] == 1 else 'entries'}, not {len(value)}"
    elif value is None or value == "":
        message = f"{subject} must be {_wanted(schema)}, but is empty"
    elif keyword == "enum" and type(value) is str:
        message, help = f"{subject} can't be {quoted(value)}", did_you_mean(value, schema.get("enum", ()))
    elif keyword == "pattern":
        message, help = f"{subject} can't be {quoted(value)}", schema.get("patternErrorMessage", help)
    elif keyword in ("type", "enum", "minimum", "maximum"):
        message = f"{subject} must be {_wanted(schema)}, not {_found(node)}"
        if type(value) is dict and "string" in schema["x-types"]:
            help = "YAML reads a colon and a space as the start of an entry: put text that has one in 'quotes'"
        elif type(value) is list and "string" in schema["x-types"]:
            help = "give one value, with no dash or brackets; put text that starts with [ in 'quotes'"
    else:
        message = f"{subject} can't be {_found(node)}"
    return BAD_VALUE.at(span, message, help)


def _wanted(schema: Schema) -> str:
    if "enum" in schema:
        return listed(map(str, schema["enum"]), "or")
    sorts = listed((_SORTS[name] for name in schema["x-types"]), "or") or "something else"
    if "minimum" in schema and "maximum" in schema:
        return f"{sorts} from {schema['minimum']:,} to {schema['maximum']:,}"
    return f"{sorts}, {schema['minimum']:,} or more" if "minimum" in schema else sorts


def _found(node: YamlNode) -> str:
    if type(node.value) in (list, dict):
        return _SORTS["array" if type(node.value) is list else "object"]
    return quoted(node.value) if type(node.value) is str and not node.value.isdecimal() else node.written[:40]
