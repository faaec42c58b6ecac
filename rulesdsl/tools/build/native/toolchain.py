"""mypyc and the C compiler: whether they are here, and running them."""

import importlib.util
import json
import os
import re
import shlex
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Mapping, Sequence
from importlib.metadata import version
from pathlib import Path

from rulesdsl.common.errors import CannotRun
from rulesdsl.common.extras import install_command

_OLDEST_MYPY = (2, 5)  # 1.17 compiles the bots wrongly
_OPTIMISE = True
_SETUP_SCRIPT = Path(__file__).with_name("setup_script.py")
_HOW_TO_GET_A_COMPILER = {
    "darwin": "run `xcode-select --install`",
    "win32": 'install "Build Tools for Visual Studio", with C++',
}


def require_tools() -> None:
    if not all(importlib.util.find_spec(name) for name in ("mypyc", "setuptools")):
        raise CannotRun(
            "--native needs mypyc, which is not installed. Leave out --native, and the engine plays the same games "
            f"more slowly; or run this:\n  {install_command('native')}"
        )
    if tuple(map(int, re.findall(r"\d+", installed := version("mypy"))[:2])) < _OLDEST_MYPY:
        raise CannotRun(
            f"--native needs mypy {'.'.join(map(str, _OLDEST_MYPY))} or later, and {installed} is installed. "
            f"Leave out --native, or run this:\n  {install_command('native')}"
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


def write_modules(folder: Path, sources: Mapping[str, bytes]) -> list[str]:
    """Returns their paths within the folder."""
    paths = {Path(*module.split(".")).with_suffix(".py"): text for module, text in sorted(sources.items())}
    for path, text in paths.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(text)
        for package in path.parents[:-1]:
            (folder / package / "__init__.py").touch()
    return [path.as_posix() for path in paths]


def compile_package(package: Path, sources: Mapping[str, bytes], hot: Sequence[str]) -> None:
    """Makes the package from modules of those names, and compiles it in place. It litters the package's parent."""
    paths = write_modules(package.parent, {f"{package.name}.{module}": text for module, text in sources.items()})
    job = {"package": package.name, "paths": paths, "hot": hot, "optimise": _OPTIMISE}
    done = subprocess.run(
        [sys.executable, "-P", _SETUP_SCRIPT],
        input=json.dumps(job),
        cwd=package.parent,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
    )
    if done.returncode:
        ending = "\n".join(done.stdout.strip().splitlines()[-12:])
        raise CannotRun(f"compiling failed:\n{ending}\n--native needs a C compiler that works. {_compiler_advice()}")
