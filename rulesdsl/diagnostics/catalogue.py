"""Every rule in the package. Each is found beside its check, so there is no list to keep up to date."""

import importlib
import pkgutil
from collections.abc import Iterator, Mapping
from functools import cache

from rulesdsl.diagnostics.rules import Rule

_WITHOUT_RULES = ("rulesdsl.__main__", "rulesdsl.bundled", "rulesdsl.cli", "rulesdsl.kernel", "rulesdsl.playtest")


@cache
def all_rules() -> Mapping[str, Rule]:
    """By code, in alphabetical order. This imports most of the package, which a plain lint run can't afford."""
    return {rule.code: rule for rule in sorted(_rules_in("rulesdsl"), key=lambda rule: rule.code)}


def _rules_in(name: str) -> Iterator[Rule]:
    module = importlib.import_module(name)
    yield from (value for value in vars(module).values() if isinstance(value, Rule))
    for inner in pkgutil.iter_modules(getattr(module, "__path__", []), f"{name}."):
        if inner.name not in _WITHOUT_RULES:
            yield from _rules_in(inner.name)
