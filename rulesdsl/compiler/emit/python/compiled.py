"""Uses the engine that `rulesdsl build --native` compiled, but only if it was made from exactly this source."""

import hashlib
import importlib
import importlib.machinery
import importlib.util
import sys
from pathlib import Path


def sources(package: Path) -> list[Path]:
    """The modules that are compiled."""
    kernel = sorted(path for path in package.glob("kernel/**/*.py") if path.stem != "__init__")
    return [*kernel, *(package / f"{name}.py" for name in ("board", "sentences", "rules", "game"))]


def compiled_folder(package: Path) -> Path:
    """Its name depends on the source and on this Python, so a stale engine is never found."""
    digest = hashlib.sha256(importlib.machinery.EXTENSION_SUFFIXES[0].encode())
    for path in sources(package):
        digest.update(path.name.encode() + b"\0" + path.read_bytes() + b"\0")
    return package / "_native" / f"_engine_{digest.hexdigest()[:16]}"


def _use_compiled(package: Path) -> bool:
    if not (package / "_native").is_dir():
        return False
    folder = compiled_folder(package)
    if not folder.is_dir():
        return False
    # A compiled module has its full name built in, so it is imported under that, then given this package's too.
    spec = importlib.machinery.ModuleSpec(folder.name, None, is_package=True)
    spec.submodule_search_locations = [str(folder)]
    sys.modules.setdefault(folder.name, importlib.util.module_from_spec(spec))
    names = [".".join(path.relative_to(package).with_suffix("").parts) for path in sources(package)]
    packages = sorted({name.rpartition(".")[0] for name in names} - {""})
    try:
        modules = {name: importlib.import_module(f"{folder.name}.{name}") for name in [*names, *packages]}
    except ImportError:
        return False  # compiled on another kind of machine
    for name, module in modules.items():
        sys.modules[f"{__package__}.{name}"] = module
        if "." not in name:
            setattr(sys.modules[str(__package__)], name, module)
    return True


IN_USE = "__file__" in globals() and _use_compiled(Path(__file__).parent)
