"""Diagnostics as SARIF 2.1.0, for code-scanning services and editors."""

import json
import os
import re
from collections.abc import Sequence
from contextlib import suppress
from importlib.metadata import PackageNotFoundError, version
from pathlib import Path
from urllib.parse import quote

from rulesdsl.common.diagnostics.rules import Diagnostic, Rule
from rulesdsl.compiler.checks.catalogue import all_rules


def render(diagnostics: Sequence[Diagnostic]) -> str:
    codes = sorted({diagnostic.code for diagnostic in diagnostics})
    driver = {"name": "rulesdsl", "rules": [_descriptor(all_rules()[code]) for code in codes]}
    with suppress(PackageNotFoundError):  # run from a checkout that isn't installed
        driver["version"] = version("rulesdsl")
    run = {
        "tool": {"driver": driver},
        "columnKind": "unicodeCodePoints",
        "results": [_result(diagnostic, codes.index(diagnostic.code)) for diagnostic in diagnostics],
    }
    log = {"$schema": "https://json.schemastore.org/sarif-2.1.0.json", "version": "2.1.0", "runs": [run]}
    return json.dumps(log, indent=2)


def _descriptor(rule: Rule) -> dict[str, object]:
    return {
        "id": rule.code,
        "shortDescription": {"text": _literal(rule.summary)},
        "fullDescription": {"text": _literal(rule.why)},
        "help": {"text": _literal(rule.fix)},
        "defaultConfiguration": {"level": rule.severity},
    }


def _result(diagnostic: Diagnostic, rule_index: int) -> dict[str, object]:
    source, start, end = diagnostic.span
    line, column = source.position(start)
    end_line, end_column = source.position(end)
    uri = source.path.as_uri() if Path(source.shown_path).is_absolute() else quote(os.fsencode(source.shown_path))
    region = {"startLine": line, "startColumn": column, "endLine": end_line, "endColumn": end_column}
    text = f"{diagnostic.message}\nhelp: {diagnostic.help}" if diagnostic.help else diagnostic.message
    return {
        "ruleId": diagnostic.code,
        "ruleIndex": rule_index,
        "level": diagnostic.severity,
        "message": {"text": _literal(text)},
        "locations": [{"physicalLocation": {"artifactLocation": {"uri": uri}, "region": region}}],
    }


def _literal(text: str) -> str:
    """In a SARIF message `{0}` is a placeholder (§3.11.5) and `[text](target)` a link, even in plain text."""
    text = text.replace("{", "{{").replace("}", "}}")
    return re.sub(r"[\\\[\]]", r"\\\g<0>", text) if "](" in text else text
