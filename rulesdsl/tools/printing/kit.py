"""Everything for game night, from a game that lints clean. Importing this needs the `studio` extra."""

import hashlib
import json
from pathlib import Path
from typing import NamedTuple

from rulesdsl.compiler.model.game import Game
from rulesdsl.tools.printing.artwork import Artwork
from rulesdsl.tools.printing.background import Background, read_background
from rulesdsl.tools.printing.bases import base_game, standard_box
from rulesdsl.tools.printing.board.drawing import BoardPainter
from rulesdsl.tools.printing.board.terrain import coasts
from rulesdsl.tools.printing.cards.sheets import cutout_pages, nothing_to_cut
from rulesdsl.tools.printing.cards.supplies import lacking, supply_cutouts
from rulesdsl.tools.printing.cards.tickets import TicketPainter
from rulesdsl.tools.printing.folder import check_folder, write_folder
from rulesdsl.tools.printing.layout import BoardLayout, Progress, keep_layout, lay_out_board, layout_json
from rulesdsl.tools.printing.options import PAPERS, KitOptions
from rulesdsl.tools.printing.pdf import pages_pdf, text_pdf
from rulesdsl.tools.printing.rules_sheet import rules_sheet
from rulesdsl.tools.printing.tiles import cut_into_tiles, tile_pages

_LAYOUT_SHARE = 0.8  # of the progress


class PrintedKit(NamedTuple):
    files: list[Path]
    version: str  # the short fingerprint on every sheet
    size: tuple[float, float]  # of the board, in millimetres
    tiles: list[str]  # their names, in the order of their pages, which follow the assembly map
    changed_tiles: list[str] | None  # since the kit that was in the folder; None if there was none
    card_sheets: int  # each has two sides
    notes: list[str]  # sentences for the designer


def print_kit(game: Game, out: Path, options: KitOptions, progress: Progress = lambda share, doing: None) -> PrintedKit:
    """Writes all the files or none, and raises CannotRun if it can't. `progress` cancels it by raising."""
    before = check_folder(out)
    background = read_background(options.background) if options.background else None
    art, paper = Artwork(game, options.save_ink), PAPERS[options.paper]
    painter = BoardPainter(art)
    box = standard_box(game)
    supplies = lacking(game, box)
    if options.all_cards:
        supplies = lacking(game, None)._replace(pieces=supplies.pieces)

    # The rules come first, so that a missing font is found before the long work.
    progress(0, "Writing the rules")
    files = {"rules.pdf": text_pdf(art, rules_sheet(game, base_game(game), box, supplies), paper)}
    wanted = painter.needs()._replace(size=options.size, fresh=options.fresh)
    layout = lay_out_board(game, wanted, lambda share, doing: progress(share * _LAYOUT_SHARE, doing))

    progress(_LAYOUT_SHARE, "Drawing the board")
    shores = coasts(game, layout)
    linked = {background.file_name: background.content} if background else {}
    picture = painter.picture(layout, shores, background.file_name if background else None)
    files["board.pdf"] = pages_pdf(art, [picture.as_svg()], (layout.width, layout.height), linked)
    standalone = painter.picture(layout, shores, background.data_address) if background else picture
    files["board.svg"] = standalone.as_svg().encode()
    files["layout.json"] = _layout_file(game, layout)

    progress(0.86, "Cutting the board into tiles")
    tiling = cut_into_tiles(picture, paper, _looks(background))
    sheet = tiling.sheet.width, tiling.sheet.height
    files["board-tiles.pdf"] = pages_pdf(art, tile_pages(art, picture, tiling), sheet, linked)

    progress(0.93, "Drawing the cards")
    tickets = TicketPainter(art, layout, shores)
    cutouts = [*map(tickets.cutout, game.tickets), *supply_cutouts(art, supplies)]
    cards = cutout_pages(art, cutouts, paper, tickets.small_map())
    files["cards.pdf"] = pages_pdf(art, cards or [nothing_to_cut(art, paper)], paper, {})

    progress(0.99, "Writing the files")
    codes = {tile.name: tile.code for tile in tiling.tiles}
    write_folder(out, files, codes)
    return PrintedKit(
        sorted(out / name for name in files),
        art.version,
        (layout.width, layout.height),
        list(codes),
        [name for name, code in codes.items() if before.tiles.get(name) != code] if before.tiles else None,
        len(cards) // 2,
        [note for note in (*layout.notes, keep_layout(game, layout)) if note],
    )


def _layout_file(game: Game, layout: BoardLayout) -> bytes:
    return (json.dumps(layout_json(game, layout), ensure_ascii=False, indent=1) + "\n").encode()


def _looks(background: Background | None) -> str:
    return hashlib.sha256(background.content).hexdigest() if background else ""
