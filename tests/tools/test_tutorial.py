"""Follows docs/tutorial.md: makes its edits, runs its commands and compares their output. `sh` blocks show none."""

import re
import shlex
import shutil
from pathlib import Path

from tests.support.games import ROOT

BLOCK = re.compile(r'^```(\w+)(?: title="(.*?)")?\n(.*?)^```$', re.MULTILINE | re.DOTALL)


def transcript(run, block):
    text = ""
    for command in re.findall(r"^\$ (.*)", block, re.MULTILINE):
        program, *arguments = shlex.split(command)
        text += f"$ {command}\n"
        if program == "cp":
            shutil.copytree(*arguments[1:])
        else:
            assert program == "rulesdsl"
            text += run(*arguments).output
    return text


def edit(path, block):
    lines = block.splitlines(keepends=True)
    old, new = ("".join(line[1:] for line in lines if line[0] != other) for other in "+-")
    text = path.read_text(encoding="utf-8")
    assert text.count(old) == 1, f"{path} should have these lines once:\n{old}"
    path.write_text(text.replace(old, new), encoding="utf-8")


def test_the_tutorial_shows_what_happens(run):
    for language, file, block in BLOCK.findall((ROOT / "docs/tutorial.md").read_text(encoding="utf-8")):
        if language == "console":
            assert transcript(run, block) == block
        elif language == "diff":
            edit(Path(file), block)
        elif language == "yaml":
            Path(file).parent.mkdir(exist_ok=True)
            Path(file).write_text(block, encoding="utf-8")
    assert "Skellig" in Path("generated/ireland/map.dot").read_text(encoding="utf-8")
    assert run("lint", "--strict", "ireland").exit_code == run("test", "ireland").exit_code == 0
