"""Reads a game's scenarios.yaml, and finds every mistake that can be found without playing."""

from pathlib import Path

from rulesdsl.common.diagnostics.rules import Diagnostic
from rulesdsl.compiler.loader.documents import read_document
from rulesdsl.compiler.loader.nodes import YamlNode
from rulesdsl.compiler.loader.vocabulary import UNKNOWN_CITY, UNKNOWN_DECK
from rulesdsl.compiler.model.game import Game
from rulesdsl.compiler.model.names import tidy
from rulesdsl.compiler.scenarios.expectations import read_expectations
from rulesdsl.compiler.scenarios.lookup import NameLookup
from rulesdsl.compiler.scenarios.mistakes import SCENARIOS_WITHOUT_MAP
from rulesdsl.compiler.scenarios.model import Scenario
from rulesdsl.compiler.scenarios.moves import read_moves
from rulesdsl.compiler.scenarios.positions import read_position


def read_scenarios(path: Path, game: Game) -> tuple[list[Scenario], list[Diagnostic]]:
    """For a game with no errors. The scenarios are fit to run only if there is no diagnostic."""
    found: list[Diagnostic] = []
    return _resolve(read_document(path, "scenarios", found).root, game, found), found


def check_scenarios(path: Path, game: Game, earlier: list[Diagnostic]) -> tuple[Game, list[Diagnostic]]:
    """Returns the game with this file's allowances added, and the diagnostics with this file's added."""
    found: list[Diagnostic] = []
    document = read_document(path, "scenarios", found)
    if not game.has_board or (game.cards and "settings" not in game.damaged):
        _resolve(document.root, game, found)
    # If the other files also use this unknown name, its declaration is misspelt, which is already reported.
    known = {_gist(each) for each in earlier if each.code in (UNKNOWN_CITY.code, UNKNOWN_DECK.code)}
    found = [each for each in found if _gist(each) not in known]
    return game._replace(allowances=game.allowances + document.allowances), earlier + found


def _gist(diagnostic: Diagnostic) -> str:
    return diagnostic.message.partition('" (')[0].removesuffix('"')


def _resolve(root: YamlNode, game: Game, found: list[Diagnostic]) -> list[Scenario]:
    nodes = root.items("scenarios")
    if not nodes:
        return []
    if not game.has_board:
        message = "this game has scenarios, but no map.yaml of its own or inherited"
        found.append(SCENARIOS_WITHOUT_MAP.at(root.value["scenarios"].key_span, message))
        return []
    lookup = NameLookup(game, found)
    scenarios = []
    for number, node in enumerate(nodes, 1):
        if node.whole:
            position = read_position(node, lookup)
            moves = read_moves(node, "moves", lookup)
            expectations = read_expectations(node.value["expect"], len(position.players), lookup)
            name = tidy(node.value_of("name", f"scenario {number}"))
            scenarios.append(Scenario(name, node.span, position, moves, expectations))
    lookup.report_unknown_names()
    return scenarios
