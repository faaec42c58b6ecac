"""The JSON Schemas, made ready to guide the reading of a file and to validate it."""

import json
from functools import cache
from typing import Any

import jsonschema_rs

from rulesdsl.source.bundled import schemas_dir
from rulesdsl.source.nodes import Schema

ANYTHING: Schema = {"x-types": ()}


@cache
def load_schema(name: str) -> Schema:
    """With each $ref replaced by what it names, and `type` also as a tuple, under "x-types".

    `propertyNames` becomes "x-keys": the validator can't say where a bad key is, so keys are checked one by one.
    """
    whole = json.loads((schemas_dir() / f"{name}.schema.json").read_text(encoding="utf-8"))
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
        for keyword in (
            "items",
            "additionalItems",
            "additionalProperties",
            "if",
            "then",
            "else",
            "not",
            "anyOf",
            "allOf",
        ):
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


_validators: dict[int, jsonschema_rs.Draft7Validator] = {}


def validator(schema: Schema) -> jsonschema_rs.Draft7Validator:
    """For a loaded schema or a part of one."""
    if id(schema) not in _validators:
        _validators[id(schema)] = jsonschema_rs.Draft7Validator(dict(schema))
    return _validators[id(schema)]
