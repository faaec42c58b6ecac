"""Compiling to machine code with mypyc. An engine's own `_compiled.py` finds its kernel, if that is current."""

from .engines import compile_engine, load_package, require_compiled
from .toolchain import require_tools

__all__ = ["compile_engine", "load_package", "require_compiled", "require_tools"]
