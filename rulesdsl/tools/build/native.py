"""Compiling an engine with mypyc. The engine's own `_compiled.py` finds the result, if it is current."""

import hashlib
import importlib.util
import os
import re
import shlex
import shutil
import subprocess
import sys
import sysconfig
import tempfile
from importlib.machinery import EXTENSION_SUFFIXES
from importlib.metadata import version
from pathlib import Path
from types import ModuleType

from rulesdsl.common.errors import CannotRun
from rulesdsl.common.files import staging_folder
from rulesdsl.compiler.emit.python import engine_files
from rulesdsl.compiler.emit.python.compiled import compiled_folder, sources
from rulesdsl.compiler.model.game import Game

_OLDEST_MYPY = (1, 17)
_OPTIMISATION = "3"
_SETUP = """
import sys
from mypyc.build import mypycify
from setuptools import setup

level, package, *modules = sys.argv[1:]
extensions = mypycify(modules, opt_level=level, debug_level="0", group_name=f"{package}.shared")
if sys.platform == "linux":  # lets the engine's functions call one another directly
    for extension in extensions:
        extension.extra_compile_args += ["-fvisibility=hidden", "-fno-plt"]
setup(name=package, packages=[], ext_modules=extensions, script_args=["--quiet", "build_ext", "--inplace"])
"""
_HOW_TO_GET_A_COMPILER = {
    "darwin": "run `xcode-select --install`",
    "win32": 'install "Build Tools for Visual Studio", with C++',
}


def require_tools() -> None:
    if not all(importlib.util.find_spec(name) for name in ("mypyc", "setuptools")):
        raise CannotRun(
            '--native needs mypyc, which is not installed. In the rulesdsl folder run `pip install ".[native]"`, '
            "or leave out --native: the engine plays the same games, more slowly."
        )
    if tuple(map(int, re.findall(r"\d+", installed := version("mypy"))[:2])) < _OLDEST_MYPY:
        raise CannotRun(
            f"--native needs mypy {'.'.join(map(str, _OLDEST_MYPY))} or later, and {installed} is installed. "
            "Run `pip install --upgrade mypy`, or leave out --native."
        )
    if sys.platform == "win32":
        return  # only setuptools knows where Visual Studio is; a failure to compile says the rest
    compiler = next(iter(shlex.split(os.environ.get("CC") or sysconfig.get_config_var("CC") or "")), "cc")
    if shutil.which(compiler) is None:
        raise CannotRun(f'--native needs a C compiler, and "{compiler}" was not found. {_compiler_advice()}')
    if not Path(sysconfig.get_path("include"), "Python.h").is_file():
        raise CannotRun(
            "--native needs Python's C headers, and Python.h was not found. "
            "Install them (on Debian or Ubuntu, the package python3-dev), or leave out --native."
        )


def _compiler_advice() -> str:
    how = _HOW_TO_GET_A_COMPILER.get(sys.platform, "install gcc (on Debian or Ubuntu, the package build-essential)")
    return f"To get one, {how}. Or leave out --native: the engine plays the same games, more slowly."


def compile_engine(package_dir: Path) -> None:
    target = compiled_folder(package_dir)
    if target.is_dir():
        return
    with tempfile.TemporaryDirectory() as scratch:
        built = _compile(package_dir, Path(scratch) / target.name)
        target.parent.mkdir(exist_ok=True)
        if not (target.parent / ".gitignore").exists():
            (target.parent / ".gitignore").write_text("*\n", encoding="utf-8")
        with staging_folder(target.parent) as beside:
            shutil.copytree(built, Path(beside, target.name), ignore=_all_but_extensions)
            Path(beside, target.name).rename(target)
    for stale in target.parent.glob("_engine_" + "[0-9a-f]" * 16):
        if stale != target:
            shutil.rmtree(stale, ignore_errors=True)  # Windows keeps a module that is in use; it is never loaded again


def _compile(package_dir: Path, copy: Path) -> Path:
    modules = [path.relative_to(package_dir) for path in sources(package_dir)]
    for module in modules:
        (copy / module).parent.mkdir(parents=True, exist_ok=True)
        (copy / module).with_name("__init__.py").touch()
        shutil.copyfile(package_dir / module, copy / module)
    done = subprocess.run(
        [sys.executable, "-c", _SETUP, _OPTIMISATION, copy.name, *(f"{copy.name}/{m.as_posix()}" for m in modules)],
        cwd=copy.parent,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
    )
    if done.returncode:
        ending = "\n".join(done.stdout.strip().splitlines()[-12:])
        raise CannotRun(
            f"{package_dir} was built, but compiling it failed:\n{ending}\n--native needs a C compiler that works. "
            + _compiler_advice()
        )
    return copy


def _all_but_extensions(folder: str, names: list[str]) -> list[str]:
    return [name for name in names if Path(folder, name).is_file() and not name.endswith(tuple(EXTENSION_SUFFIXES))]


def require_compiled(game: Game, package_dir: Path) -> None:
    """Refuses unless the folder holds a compiled engine of exactly this game."""
    wanted = {package_dir / name: text for name, text in engine_files(game).items()}
    current = all(path.is_file() and path.read_text(encoding="utf-8") == text for path, text in wanted.items())
    if not current or not compiled_folder(package_dir).is_dir():
        raise CannotRun(
            f"{package_dir} has no compiled engine of {game.name} as it is now. Run `rulesdsl build --native` first."
        )


def load_package(package_dir: Path) -> ModuleType:
    """Imports a built engine from its folder, compiled if it has been."""
    name = f"_rulesdsl_built_{hashlib.sha256(bytes(compiled_folder(package_dir.resolve()))).hexdigest()[:16]}"
    if name not in sys.modules:
        spec = importlib.util.spec_from_file_location(name, package_dir / "__init__.py")
        assert spec is not None and spec.loader is not None
        sys.modules[name] = importlib.util.module_from_spec(spec)
        spec.loader.exec_module(sys.modules[name])
    return sys.modules[name]
