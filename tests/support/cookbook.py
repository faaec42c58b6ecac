"""The recipes of the cookbook, read from its pages."""

import re

from tests.support.games import ROOT

PAGE, BOARDS_PAGE = (
    (ROOT / "docs" / name).read_text(encoding="utf-8") for name in ("cookbook.md", "cookbook-boards.md")
)


def recipes_on(page):
    return dict(re.findall(r"^### (.*?)\n.*?```yaml\n(.*?)```", page, re.DOTALL | re.MULTILINE))


RECIPES = recipes_on(PAGE) | recipes_on(BOARDS_PAGE)


def files_of(recipe):
    """The base, and the recipe's files by kind."""
    _, *parts = re.split(r"^# (\w+)\.yaml\n", recipe, flags=re.MULTILINE)
    files = dict(zip(parts[::2], parts[1::2], strict=True))
    settings = files.pop("game", "")
    base = re.match(r"extends: (.*)\n", settings)
    return base[1] if base else "usa", settings[base.end() if base else 0 :], files
