"""The libraries that only printing, suggesting and the studio need. `lint` and `build` never import them."""

from importlib.util import find_spec

from rulesdsl.common.errors import CannotRun
from rulesdsl.common.text import listed, plural


def require_studio_extra(command: str, *modules: str) -> None:
    """Call this before importing any of `modules`, which are top-level names such as "scipy"."""
    if missing := [module for module in modules if find_spec(module) is None]:
        raise CannotRun(
            f"`rulesdsl {command}` needs {listed(missing)}, which {plural(len(missing), 'is', 'are')} not installed. "
            'In the rulesdsl folder run `pip install ".[studio]"`, and try again'
        )
