"""Run as a program in a scratch folder: compiles a package there with mypyc, in place and on every core."""

import json
import os
import shutil
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

from mypyc.build import mypycify
from setuptools import setup
from setuptools.command.build_ext import build_ext

_ONLY_THIS_FOLDER = ("--config-file=", "--no-site-packages", "--ignore-missing-imports")
_BYTES_IN_A_PART = 1_000_000  # of C. Each part reads the headers again, but a large one compiles slowly


class _BuildInParts(build_ext):  # type: ignore[misc]
    """The hot modules and mypyc's runtime are one part, so that they are inlined. The rest is optimised less."""

    hot: tuple[str, ...] = ()
    optimise = True

    def build_extensions(self) -> None:
        library, *stubs = self.extensions  # the first has all the code, and each module has a stub that leads to it
        hot = [source for source in library.sources if self._is_hot(Path(source).stem)]
        parts = [(hot, 3), *((part, 1) for part in _in_parts([each for each in library.sources if each not in hot]))]
        by_package: dict[str, list[Any]] = {}
        for stub in stubs:
            by_package.setdefault(stub.name.rpartition(".")[0], []).append(stub)
        self.compiler.compile([])  # finds Visual Studio, before the threads race to
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            objects = [pool.submit(self._compile, library, f"part{at}.c", *part) for at, part in enumerate(parts)]
            list(pool.map(self._build_stubs, by_package.values()))
        library.sources, library.extra_objects = [], [each.result() for each in objects]
        self.build_extension(library)

    def _build_stubs(self, stubs: list[Any]) -> None:
        """Those of one package, as copies of one file: reading Python's headers is nearly all of the work."""
        first, *others = stubs
        name = f"{first.name}.c"
        # Each stub defines this function for itself.
        lines = [f"#undef PyInit___init__\n#define PyInit___init__ unused{at}\n" for at in range(len(stubs))]
        text = "".join(line + _including(stub.sources) for line, stub in zip(lines, stubs, strict=True))
        Path(name).write_text(text, encoding="utf-8")
        first.sources = [name]
        self.build_extension(first)
        for stub in others:
            shutil.copy(self.get_ext_fullpath(first.name), self.get_ext_fullpath(stub.name))

    def _is_hot(self, name: str) -> bool:
        is_runtime = not name.startswith("__native")
        return is_runtime or name.endswith(tuple("_" + module.replace(".", "___") for module in self.hot))

    def _compile(self, library: Any, name: str, sources: list[str], level: int) -> str:
        Path(name).write_text(_including(sources), encoding="utf-8")
        flags = [*library.extra_compile_args]
        if self.compiler.compiler_type == "unix":
            flags += [f"-O{level if self.optimise else 0}", "-ffp-contract=off"]  # floats round as Python's do
        if sys.platform == "linux":  # lets the functions call one another, and Python, directly
            flags += ["-fvisibility=hidden", "-fno-plt"]
        made = self.compiler.compile([name], self.build_temp, include_dirs=library.include_dirs, extra_postargs=flags)
        return str(made[0])


def _including(sources: list[str]) -> str:
    return "".join(f'#include "{Path(each).as_posix()}"\n' for each in sources)


def _in_parts(sources: list[str]) -> list[list[str]]:
    parts: dict[int, list[str]] = {}
    size = 0
    for source in sources:
        parts.setdefault(size // _BYTES_IN_A_PART, []).append(source)
        size += os.path.getsize(source)
    return list(parts.values())


def main(package: str, paths: list[str], hot: list[str], optimise: bool) -> None:
    _BuildInParts.hot, _BuildInParts.optimise = tuple(hot), optimise
    extensions = mypycify(
        [*_ONLY_THIS_FOLDER, *paths],
        opt_level="1" if optimise else "0",
        debug_level="0",
        multi_file=True,
        group_name=f"{package}.shared",
    )
    extensions[0].include_dirs.append(f"build/{package}")
    setup(
        name=package.strip("_"),
        packages=[],
        ext_modules=extensions,
        cmdclass={"build_ext": _BuildInParts},
        script_args=["--quiet", "build_ext", "--inplace"],
    )


if __name__ == "__main__":
    main(**json.load(sys.stdin))
