"""The game that players already know, and the box that they already own."""

from pathlib import Path

from rulesdsl.compiler.loader.bundled import bundled_games
from rulesdsl.compiler.model.game import Game
from rulesdsl.compiler.pipeline import compile_game, read_game
from rulesdsl.tools.printing.cards.supplies import lacking


def base_game(game: Game) -> Game | None:
    """The nearest bundled game that it extends; failing that, its own base."""
    bases = _bases(game)
    nearest = [folder for folder in bases if _is_bundled(folder)] or bases
    return compile_game(nearest[-1]).game if nearest else None


def standard_box(game: Game) -> Game | None:
    """The furthest base, if that is bundled; else whichever bundled base leaves least to print."""
    if (bases := _bases(game)) and _is_bundled(bases[0]):
        return read_game(bases[0]).game
    boxes = (read_game(folder).game for folder in bundled_games().values() if not (folder / "map.yaml").exists())
    return min(
        (box for box in boxes if box and not _bases(box)), key=lambda box: lacking(game, box).total, default=None
    )


def _bases(game: Game) -> list[Path]:
    """The furthest first."""
    return [folder for folder in dict.fromkeys(source.path.parent for source in game.sources) if folder != game.folder]


def _is_bundled(folder: Path) -> bool:
    return folder.resolve() in {each.resolve() for each in bundled_games().values()}
