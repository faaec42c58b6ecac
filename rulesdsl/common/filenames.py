"""Names for new files that overwrite nothing of a designer's."""

import os
from collections.abc import Callable
from itertools import count
from pathlib import Path


def free_name(path: Path, may_replace: Callable[[Path], bool] = lambda path: False) -> Path:
    """`path`, or else the first of name-2, name-3 and so on that is not someone else's."""
    names = (path.with_stem(f"{path.stem}-{number}") if number > 1 else path for number in count(1))
    return next(name for name in names if not os.path.lexists(name) or (name.is_file() and may_replace(name)))
