"""What to offer for a second clause about ties, where the first is inherited."""

import re
from collections.abc import Iterator

from rulesdsl.common.diagnostics.fixes import Offer

_OPENING = "break ties by "


def tie_offers(name: str, old: str, new: str) -> Iterator[Offer]:
    """`old` is the text of the inherited clause, and `new` is in the grammar's words."""
    named = f'name this clause "{name}" and write'
    yield Offer(f"to settle ties by this alone, {named}", new, name=name)
    if old.startswith(_OPENING) and new.startswith(_OPENING):
        mine, theirs = (re.split(r",? then ", text.removeprefix(_OPENING)) for text in (new, old))
        for label, keys in (("before", [*mine, *theirs]), ("after", [*theirs, *mine])):
            sentence = _OPENING + ", then ".join(dict.fromkeys(keys))
            yield Offer(f"to try it {label} the present ways, {named}", sentence, name=name)
