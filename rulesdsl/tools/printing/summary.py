"""A printed kit in words."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rulesdsl.common.text import counted, listed, plural

if TYPE_CHECKING:
    from rulesdsl.tools.printing.kit import PrintedKit


def kit_contents(kit: PrintedKit, paper: str) -> list[list[str]]:
    return [
        ["board.pdf", f"{kit.size[0]:g} × {kit.size[1]:g} mm, on one page for a print shop"],
        ["board-tiles.pdf", f"the same on {counted(len(kit.tiles), f'{paper} sheet')}, after an assembly map"],
        ["cards.pdf", f"{counted(kit.card_sheets, 'sheet')} to print on both sides and cut out"],
        ["rules.pdf", "the rules"],
        ["board.svg", "in layers, for an artist"],
        ["layout.json", "where every city and space is"],
    ]


def what_to_print(kit: PrintedKit) -> str:
    changed = kit.changed_tiles
    if changed is None:
        return 'Print at 100%, never "fit to page".'
    if not changed:
        return "No tile has changed since the last time."
    if changed == kit.tiles:
        return "Every tile has changed since the last time."
    pages = listed(str(kit.tiles.index(name) + 2) for name in changed)
    return (
        f"Only {plural(len(changed), 'tile')} {listed(changed)} changed since the last time: "
        f"print {plural(len(changed), 'page')} {pages} of board-tiles.pdf again."
    )
