"""The way from a game to its board at true size."""

import os

from rulesdsl.common.errors import CannotRun
from rulesdsl.common.extras import require_studio_extra
from rulesdsl.compiler.model.game import Game
from rulesdsl.tools.printing.layout.finishing import finish
from rulesdsl.tools.printing.layout.layout_file import read_layout_file
from rulesdsl.tools.printing.layout.options import LayoutOptions, Progress
from rulesdsl.tools.printing.layout.record import read_record, record_text
from rulesdsl.tools.printing.layout.result import BoardLayout
from rulesdsl.tools.printing.layout.wishes import pose_problem

_MOST_CITIES = 1000  # at true size, so many already need a board some 7 m wide
_THREAD_SETTINGS = ("OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS")


def lay_out_board(game: Game, options: LayoutOptions | None = None, progress: Progress | None = None) -> BoardLayout:
    """Writes nothing. Raises DoesNotFit, or CannotRun for a mistake in layout.yaml."""
    if not game.routes:
        raise CannotRun(f"{game.name} has no routes to lay out: add some to map.yaml")
    if len(game.cities) > _MOST_CITIES:
        raise CannotRun(
            f"a board can be laid out at true size for up to {_MOST_CITIES:,} cities, and this map has "
            f"{len(game.cities):,}; `rulesdsl build` draws a diagram of it"
        )
    require_studio_extra("print", "numpy", "scipy")
    for setting in _THREAD_SETTINGS:
        os.environ.setdefault(setting, "1")  # on arrays this small, more threads only wait for one another
    from rulesdsl.tools.printing.layout.search import LayoutSearch

    options, progress = options or LayoutOptions(), progress or (lambda share, text: None)
    progress(0, "Reading the map")
    root = read_layout_file(game, with_found=not options.fresh)
    problem = pose_problem(game, options, root)
    found = root.get("found") if root else None
    search = LayoutSearch(problem, read_record(problem, found) if found and found.whole else None, progress)
    draft = search.run()
    progress(1, "Finishing the layout")
    return finish(problem, draft)._replace(notes=tuple(search.notes), record=record_text(problem, draft))
