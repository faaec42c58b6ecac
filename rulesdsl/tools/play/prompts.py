"""Asking the player to pick from a menu."""

from __future__ import annotations

import re
import shutil
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING

from rulesdsl.common.text import display_width, folded, padded
from rulesdsl.tools.play.menus import Menu, MenuItem

if TYPE_CHECKING:
    from rulesdsl.kernel.moves import Move

_PAGE_LINES = 18
_SHORT_FORMS = {"b": "back", "m": "more", "q": "quit", "exit": "quit", "s": "save", "h": "help", "?": "help"}


def ask(
    menu: Menu, say: Callable[[str], None], read: Callable[[], str], commands: Mapping[str, Callable[[str], None]]
) -> tuple[Move, ...]:
    """`commands` are keyed by their first word, and are called with the rest of the line."""
    trail, page, show = [menu], 0, True
    while True:
        menu = trail[-1]
        pages = list(_pages(menu.choices))
        if show:
            page %= len(pages)
            hints = [f"m: more (page {page + 1} of {len(pages)})"] * (len(pages) > 1) + ["b: back"] * (len(trail) > 1)
            for line in menu.question, *pages[page], *(["  " + "; ".join(hints)] if hints else []):
                say(line)
        typed, show = read().strip(), True
        word, rest = command_word(typed), typed.partition(" ")[2]
        if choice := _numbered(menu.choices, typed) or _lettered(trail[0].choices, typed):
            if choice.opens is None:
                return choice.moves
            trail, page = [*trail, choice.opens()], 0
        elif word in commands:
            commands[word](rest.strip())
            show = False
        elif word == "back":
            trail, page = trail[:-1] or trail, 0
        elif word in ("more", ""):
            page += word == "more"
        elif not typed.isdecimal() and (found := [each for each in menu.choices if _matches(each, typed)]):
            only = found[0].opens if len(found) == 1 else None  # opening a list commits the player to nothing
            trail, page = [*trail, only() if only else Menu(menu.question, found)], 0
        else:
            say(f"That is not a choice. Type a number from 1 to {len(menu.choices)}, or help.")
            show = False


def command_word(typed: str) -> str:
    """The first word, with a short form written out."""
    return _SHORT_FORMS.get(typed.casefold(), typed.partition(" ")[0].casefold())


def _numbered(choices: Sequence[MenuItem], typed: str) -> MenuItem | None:
    number = re.fullmatch(r"(\d{1,6})[.)]?", typed)
    return choices[int(number[1]) - 1] if number and 1 <= int(number[1]) <= len(choices) else None


def _lettered(choices: Sequence[MenuItem], typed: str) -> MenuItem | None:
    letters = " ".join(sorted(re.sub(r"[\s,]", "", typed).upper()))  # tickets are lettered
    return next((choice for choice in choices if choice.label == letters), None)


def _matches(choice: MenuItem, typed: str) -> bool:
    return all(word in folded(choice.label) for word in folded(typed).split())


def _pages(choices: Sequence[MenuItem]) -> Iterator[list[str]]:
    """In as many columns as fit, read downwards."""
    cells = [f"{number:>4}. {choice.label}" for number, choice in enumerate(choices, 1)]
    width = max(map(display_width, cells)) + 1
    columns = max(1, min((shutil.get_terminal_size().columns - 1) // width, len(cells) // 4))
    for start in range(0, len(cells), _PAGE_LINES * columns):
        page = cells[start : start + _PAGE_LINES * columns]
        rows = -(-len(page) // columns)
        yield ["".join(padded(cell, width) for cell in page[row::rows]).rstrip() for row in range(rows)]
