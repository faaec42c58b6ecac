"""Every lint rule. Each is found beside its check, so there is no list to keep up to date."""

import importlib
import pkgutil
from collections.abc import Iterator, Mapping
from functools import cache

from rulesdsl.common.diagnostics.rules import Rule


@cache
def all_rules() -> Mapping[str, Rule]:
    """By code, in alphabetical order. This imports the whole compiler, which a plain lint run can't afford."""
    return {rule.code: rule for rule in sorted(_rules_in("rulesdsl.compiler"), key=lambda rule: rule.code)}


def _rules_in(name: str) -> Iterator[Rule]:
    module = importlib.import_module(name)
    yield from (value for value in vars(module).values() if isinstance(value, Rule))
    for inner in pkgutil.iter_modules(getattr(module, "__path__", []), f"{name}."):
        yield from _rules_in(inner.name)
