"""The starter game. Lint is the judge of what a base allows, so each choice is tried in a scratch folder."""

from pathlib import Path
from tempfile import TemporaryDirectory

from rulesdsl.compiler.model.board import GRAY
from rulesdsl.compiler.model.clauses import Check
from rulesdsl.compiler.model.game import Game
from rulesdsl.compiler.pipeline import Linted, lint_game
from rulesdsl.compiler.scenarios.reader import read_scenarios
from rulesdsl.tools.authoring.base_game import Base
from rulesdsl.tools.authoring.starter import base_requirements as needs
from rulesdsl.tools.authoring.starter.grid_board import GridBoard, make_plan
from rulesdsl.tools.authoring.starter.templates import pages, scenarios_page
from rulesdsl.tools.authoring.yaml_writer import YamlFile
from rulesdsl.tools.build.engine_loader import load_engine
from rulesdsl.tools.scenarios.engine_adapter import EngineAdapter


def starter_documents(name: str, base: Base) -> list[YamlFile]:
    plan = make_plan(base.game, is_plain=False)
    if _faults(base.game, plan):
        plan = min(plan, make_plan(base.game, is_plain=True), key=lambda each: _faults(base.game, each))
    plan = _without_failing_checks(base.game, plan)
    for tag in needs.ruled_route_tags(base.game):
        plan = _with_route_tag(base.game, plan, tag)
    documents = pages(name, base.extends, base.game, plan)
    linted = _lint(base.game, plan)
    if linted.game is not None and not linted.has_errors and plan.trips:
        documents.append(_scenarios(base.game, plan, linted.game))
    return documents


def _lint(base: Game, plan: GridBoard) -> Linted:
    with TemporaryDirectory() as scratch:
        for document in pages("Trial", base.folder.as_posix(), base, plan):
            Path(scratch, document.name).write_text(document.text, encoding="utf-8")
        return lint_game(Path(scratch))


def _faults(base: Game, plan: GridBoard) -> int:
    return len(_lint(base, plan).diagnostics)


def _without_failing_checks(base: Game, plan: GridBoard) -> GridBoard:
    failures = [found.message for found in _lint(base, plan).diagnostics if found.code == "failed-check"]
    checks = (clause.name for clause in needs.inherited_clauses(base) if isinstance(clause.meaning, Check))
    return plan._replace(removed=tuple(name for name in checks if any(f'"{name}"' in text for text in failures)))


def _with_route_tag(base: Game, plan: GridBoard, tag: str) -> GridBoard:
    """Shows the tag on a short single route, of the first kind that the base accepts it on."""
    faults = _faults(base, plan)
    free = [place for place, link in enumerate(plan.links) if not link.tags and len(link.colors) == 1]
    free.sort(key=lambda place: (plan.links[place].colors != [GRAY], abs(plan.links[place].length - 2)))
    for kind in base.settings.pieces:
        for place in [place for place in free if plan.links[place].kind == kind][:1]:
            links = [link._replace(tags=[tag]) if at == place else link for at, link in enumerate(plan.links)]
            if _faults(base, tagged := plan._replace(links=links)) <= faults:
                return tagged
    return plan


def _scenarios(base: Game, plan: GridBoard, game: Game) -> YamlFile:
    """The score is the engine's, since a base may score anything. Gray routes are left to the suggested house rule."""
    trip = min(
        plan.trips,
        key=lambda trip: (
            len(trip.cities),
            any(GRAY in plan.links[link].colors for link in trip.links),
            len(trip.links),
        ),
    )
    with TemporaryDirectory() as scratch:
        path = Path(scratch, "scenarios.yaml")
        path.write_text(scenarios_page(base, plan, trip, {}).text, encoding="utf-8")
        (scenario,), _ = read_scenarios(path, game)
    stage = EngineAdapter(game, load_engine(game))
    return scenarios_page(base, plan, trip, stage.ended(stage.start(scenario.position)).score_sheet(0))
