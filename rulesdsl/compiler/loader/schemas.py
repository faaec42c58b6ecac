"""The JSON Schemas, made ready to guide the reading of a file and to validate it.

jsonschema has the last word. It is slow to load and to run, so it sees only what jsonschema-rs does not accept.
"""

import json
from collections.abc import Iterator
from functools import cache
from typing import TYPE_CHECKING, Any

import jsonschema_rs

from rulesdsl.compiler.loader.bundled import schemas_dir
from rulesdsl.compiler.loader.nodes import Schema

if TYPE_CHECKING:
    from jsonschema import ValidationError

ANYTHING: Schema = {"x-types": ()}
_HOLDING_SCHEMAS = ("items", "additionalItems", "additionalProperties", "if", "then", "else", "not", "anyOf", "allOf")


@cache
def load_schema(name: str) -> Schema:
    """With each $ref replaced by what it names, and `type` also as a tuple, under "x-types".

    `propertyNames` becomes "x-keys": the validator can't say where a bad key is, so keys are checked one by one.
    A schema's own "x-not-one" is the message and help for a list or mapping in place of a single value.
    """
    whole = json.loads((schemas_dir() / f"{name}.schema.json").read_text(encoding="utf-8"))
    del whole["$schema"]  # or jsonschema would swap our extended validator for its own
    definitions = whole.pop("definitions", {})

    def expand(schema: Any) -> Any:
        if isinstance(schema, list):
            return [expand(each) for each in schema]
        if not isinstance(schema, dict):
            return schema
        while "$ref" in schema:
            beside = dict(schema)
            schema = definitions[beside.pop("$ref").removeprefix("#/definitions/")] | beside
        schema = dict(schema)
        for keyword in _HOLDING_SCHEMAS:
            if keyword in schema:
                schema[keyword] = expand(schema[keyword])
        if "properties" in schema:
            schema["properties"] = {key: expand(each) for key, each in schema["properties"].items()}
        if "propertyNames" in schema:
            schema["x-keys"] = expand(schema.pop("propertyNames"))
        types = schema.get("type", ["string"] if "enum" in schema else [])
        schema["x-types"] = (types,) if isinstance(types, str) else tuple(types)
        return schema

    expanded: Schema = expand(whole)
    return expanded


def schema_errors(data: Any, schema: Schema) -> Iterator["ValidationError"]:
    """`schema` is a loaded schema, or a part of one."""
    if not _surely_fits(data, schema):
        yield from _thorough_validator()(schema).iter_errors(data)


_quick_validators: dict[int, jsonschema_rs.Draft7Validator] = {}


def _surely_fits(data: Any, schema: Schema) -> bool:
    if id(schema) not in _quick_validators:
        _quick_validators[id(schema)] = jsonschema_rs.Draft7Validator(dict(schema))
    return _quick_validators[id(schema)].is_valid(data)


@cache
def _thorough_validator() -> Any:
    """Draft 7, passing over the good entries of a list or mapping, so as to find one slip in a large file quickly."""
    from jsonschema import Draft7Validator, validators

    standard: Any = Draft7Validator.VALIDATORS

    def items(validator: Any, each: Any, data: Any, schema: Schema) -> Iterator["ValidationError"]:
        if type(each) is dict and type(data) is list:
            for index, item in enumerate(data):
                if not _surely_fits(item, each):
                    yield from validator.descend(item, each, path=index)
        else:
            yield from standard["items"](validator, each, data, schema)

    def others(validator: Any, each: Any, data: Any, schema: Schema) -> Iterator["ValidationError"]:
        if type(each) is dict and type(data) is dict:
            data = {key: value for key, value in data.items() if not _surely_fits(value, each)}
        yield from standard["additionalProperties"](validator, each, data, schema)

    extend: Any = validators.extend
    return extend(Draft7Validator, {"items": items, "additionalProperties": others})
