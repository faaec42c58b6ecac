"""Uses the kernel that `rulesdsl build --native` compiled, but only if it was made from exactly this source."""

import hashlib
import importlib
import importlib.machinery
import importlib.util
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path
from types import ModuleType

NATIVE_FOLDER = "_native"


def kernel_sources(package: Path) -> dict[str, bytes]:
    """By the name of the module within the kernel."""
    kernel = package / "kernel"
    paths = [path for path in kernel.rglob("*.py") if path.stem != "__init__"]
    return {".".join(path.relative_to(kernel).with_suffix("").parts): path.read_bytes() for path in paths}


def library_name(kind: str, sources: Mapping[str, bytes]) -> str:
    """It depends on the source and on this Python, so a stale library is never found."""
    digest = hashlib.sha256(importlib.machinery.EXTENSION_SUFFIXES[0].encode())
    for module, source in sorted(sources.items()):
        digest.update(module.encode() + b"\0" + source + b"\0")
    return f"_{kind}_{digest.hexdigest()[:16]}"


def import_library(folder: Path, modules: Sequence[str]) -> dict[str, ModuleType]:
    """Those modules and their packages, the outermost as "". Empty if the library can't be used here.

    Compiled modules have their full names built in. Those are freed again, so that each folder gives classes
    of its own, and one engine doesn't take another's moves for legal.
    """
    loaded = sys.modules.setdefault("_rulesdsl_libraries", ModuleType("_rulesdsl_libraries")).__dict__
    if str(folder) not in loaded:  # the system loads a file only once
        spec = importlib.machinery.ModuleSpec(folder.name, None, is_package=True)
        spec.submodule_search_locations = [str(folder)]
        sys.modules[folder.name] = importlib.util.module_from_spec(spec)
        try:
            for module in modules:
                importlib.import_module(f"{folder.name}.{module}")
        except ImportError:
            return {}  # compiled on another kind of machine
        finally:
            names = [name for name in list(sys.modules) if name.partition(".")[0] == folder.name]
            found = {name.partition(".")[2]: sys.modules.pop(name) for name in names}
        loaded[str(folder)] = found
    return dict(loaded[str(folder)])


def _use_compiled(package: Path) -> bool:
    if not (package / NATIVE_FOLDER).is_dir():
        return False
    sources = kernel_sources(package)
    folder = (package / NATIVE_FOLDER / library_name("kernel", sources)).resolve()
    modules = import_library(folder, sorted(sources)) if folder.is_dir() else {}
    for name, module in modules.items():
        alias = f"{__package__}.kernel.{name}".removesuffix(".")
        sys.modules[alias] = module
        for value in vars(module).values():
            if isinstance(value, type) and value.__module__ == module.__name__:
                value.__module__ = alias  # where pickle looks for it
    if modules:
        vars(sys.modules[str(__package__)])["kernel"] = modules[""]
    return bool(modules)


IN_USE = "__file__" in globals() and _use_compiled(Path(__file__).parent)
