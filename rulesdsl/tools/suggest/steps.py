"""Runs one step on a game's folder. Nothing is written here."""

from collections.abc import Callable
from pathlib import Path
from random import Random
from typing import Literal, NamedTuple, TypeAlias, assert_never

from rulesdsl.common.diagnostics.ordering import in_file_order
from rulesdsl.common.diagnostics.rules import Diagnostic
from rulesdsl.common.errors import CannotRun
from rulesdsl.compiler.model.game import Game
from rulesdsl.compiler.pipeline import compile_game
from rulesdsl.tools.authoring.editing.file_edits import FileEdit
from rulesdsl.tools.authoring.editing.game_editor import GameEditor
from rulesdsl.tools.suggest.colors import suggest_colors
from rulesdsl.tools.suggest.places import suggest_places
from rulesdsl.tools.suggest.points import suggest_points
from rulesdsl.tools.suggest.routes import suggest_routes
from rulesdsl.tools.suggest.tickets import suggest_tickets

StepName: TypeAlias = Literal["places", "routes", "colors", "tickets", "points"]


class Suggestion(NamedTuple):
    edits: list[FileEdit]
    reasons: list[str]


class UnreadableDraft(CannotRun):
    """The part of the game that a step builds on has errors."""

    def __init__(self, what: str, diagnostics: list[Diagnostic]) -> None:
        errors = in_file_order(each for each in diagnostics if each.severity == "error")
        super().__init__(f"mend {what} first" + (f": {errors[0].span}: {errors[0].message}" if errors else ""))
        self.what = what
        self.errors = errors


def suggest(
    folder: Path,
    step: StepName,
    seed: int = 1,
    count: int | None = None,
    tune: bool = False,
    progress: Callable[[float, str], object] | None = None,
) -> Suggestion:
    """`progress` is told the share of a tuning that is done, and may raise to stop it."""
    editor, rng = GameEditor(_draft(folder, step)), Random(f"{step}/{seed}")
    match step:
        case "places":
            reasons = suggest_places(editor)
        case "routes":
            reasons = suggest_routes(editor, rng)
        case "colors":
            reasons = suggest_colors(editor, rng)
        case "tickets":
            reasons = suggest_tickets(editor, rng, count, (progress or (lambda *_: None)) if tune else None)
        case "points":
            reasons = suggest_points(editor)
        case _:
            assert_never(step)
    return Suggestion(editor.edits(), reasons)


def _draft(folder: Path, step: StepName) -> Game:
    """Errors are let be, unless they hide something that the step would then write over, or leave out of account."""
    game, found, _ = compile_game(folder)
    if game is None or (step != "places" and "settings" in game.damaged):
        in_settings = [each for each in found if each.severity == "error" and each.span.source.path.stem == "game"]
        raise UnreadableDraft("game.yaml", in_settings or found)
    on_map = [each for each in found if each.severity == "error" and each.span.source.path.stem == "map"]
    if "cities" in game.damaged and (step != "places" or not game.cities):
        raise UnreadableDraft("the cities", on_map or found)
    if not game.cities:
        raise CannotRun(f"{game.name} has no cities yet. List them in map.yaml: `cities: [{{name: Oslo}}, …]`")
    if step != "places" and "routes" in game.damaged and (game.routes or game.stand_ins):
        raise UnreadableDraft("the routes", on_map or found)
    if step not in ("places", "routes") and not game.routes:
        raise CannotRun(f"{game.name} has no routes yet. Write some, or run `rulesdsl suggest routes` first")
    return game
