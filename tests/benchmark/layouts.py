"""Every bundled board at true size, afresh and then from its kept layout, held to the geometric check."""

from time import process_time

from rulesdsl.compiler.loader.bundled import bundled_games
from rulesdsl.compiler.pipeline import compile_game
from rulesdsl.tools.printing.artwork import Artwork
from rulesdsl.tools.printing.board.drawing import BoardPainter
from rulesdsl.tools.printing.layout import keep_layout, lay_out_board, layout_json
from tests.printing.layout_check import problems
from tests.support.games import ROOT


def every_board(scratch, _rounds):
    for name, folder in {**bundled_games(), "baltic": ROOT / "docs/examples/baltic"}.items():
        game = compile_game(folder).game._replace(folder=scratch / "layouts" / name)
        if game.has_board:
            options = BoardPainter(Artwork(game)).needs()
            start = process_time()
            layout = lay_out_board(game, options)
            fresh = process_time() - start
            keep_layout(game, layout)
            start = process_time()
            again = lay_out_board(game, options)
            kept = process_time() - start
            wrong = problems(game, layout, layout_json(game, layout))
            wrong += ["it moved when kept"] * (again.lanes != layout.lanes)
            measured = f"{layout.width:g} × {layout.height:g} mm in {fresh:.1f} s; kept, {kept:.2f} s; "
            yield f"Layout of {name}", "30 s; 5 s; passes", measured + ("; ".join(wrong) or "passes")
