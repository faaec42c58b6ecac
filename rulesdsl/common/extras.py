"""The libraries that only some commands need, and how to get them. `lint` and `build` never import them."""

import sys
import tomllib
from importlib.util import find_spec
from pathlib import Path

from rulesdsl.common.errors import CannotRun
from rulesdsl.common.files import shell_word
from rulesdsl.common.text import listed, plural

PRINT_MODULES = ("numpy", "scipy", "typst", "fontTools", "font_source_sans_pro")
_PACKAGE = Path(__file__).resolve().parents[1]


def require_studio_extra(command: str, *modules: str) -> None:
    """Call this before importing any of `modules`, which are top-level names such as "scipy"."""
    if missing := [module for module in modules if find_spec(module) is None]:
        raise CannotRun(
            f"`rulesdsl {command}` needs {listed(missing)}, which {plural(len(missing), 'is', 'are')} not installed. "
            f"Run this, and try again:\n  {install_command('studio')}"
        )


def install_command(extra: str) -> str:
    """It names this Python and the libraries themselves, so it needs no clone and works in any folder.

    `rulesdsl[extra]` would not do: that name is not ours on PyPI.
    """
    python = shell_word(sys.executable)
    installer = f"{python} -m pip install" if find_spec("pip") else f"uv pip install --python {python}"
    return " ".join([installer, *map(shell_word, _requirements(extra))])


def _requirements(extra: str) -> list[str]:
    packed = _PACKAGE / "bundled" / "pyproject.toml"  # in a wheel
    project_file = packed if packed.is_file() else _PACKAGE.parent / "pyproject.toml"
    return list(tomllib.loads(project_file.read_text(encoding="utf-8"))["project"]["optional-dependencies"][extra])
