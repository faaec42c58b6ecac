"""Where a part of the model was written."""

from collections.abc import Mapping
from typing import NamedTuple

from rulesdsl.common.diagnostics.spans import Span


class Origin(NamedTuple):
    span: Span
    parts: Mapping[str, Span]

    def of(self, key: str) -> Span:
        """The value under a YAML key, such as "length" or "cities.2"; the whole entry if it was left out."""
        return self.parts.get(key, self.span)
