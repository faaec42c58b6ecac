"""Compiling to machine code with mypyc. An engine's own `_compiled.py` finds its kernel, if that is current."""

from .engines import compile_engine, load_package, require_compiled
from .libraries import library_folder, provide_library
from .toolchain import require_tools

__all__ = ["compile_engine", "library_folder", "load_package", "provide_library", "require_compiled", "require_tools"]
