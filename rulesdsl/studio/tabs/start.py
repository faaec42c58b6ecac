"""Starting a game in a folder that has none."""

from rulesdsl.common.errors import CannotRun
from rulesdsl.compiler.loader.bundled import bundled_games
from rulesdsl.compiler.loader.files import find_file
from rulesdsl.compiler.model.names import loose, tidy
from rulesdsl.studio.api import TabApi, get, post
from rulesdsl.studio.model.board_json import Json
from rulesdsl.studio.payload import Payload
from rulesdsl.studio.tabs.shell import state_json
from rulesdsl.studio.workspace import Workspace
from rulesdsl.tools.authoring.base_game import Base, find_base
from rulesdsl.tools.authoring.new_folder import title_of, write_game
from rulesdsl.tools.authoring.starter.game import starter_documents
from rulesdsl.tools.authoring.yaml_writer import YamlEntry, YamlFile, game_document

_USUAL_BASE = "classic"


def _offer(workspace: Workspace, payload: Payload) -> Json:
    """Bases come before boards."""
    games = bundled_games()
    names = sorted(games, key=lambda name: (name != _USUAL_BASE, find_file(games[name], "map") is not None))
    bases = [[name, title_of(games[name])] for name in names]
    return {"name": title_of(workspace.folder), "base": _USUAL_BASE, "bases": bases}


def _start(workspace: Workspace, payload: Payload) -> Json:
    name, beginning = tidy(payload.text("name")), payload.choice("beginning", ("towns", "blank", "example"))
    if not name:
        raise CannotRun("the game needs a name")
    towns = {loose(town): tidy(town) for town in payload.texts("towns") if tidy(town)} if beginning == "towns" else {}
    if beginning == "towns" and not towns:
        raise CannotRun("list a few towns, or begin with a blank sheet")
    with workspace.lock:
        base = find_base(payload.choice("base", bundled_games()), workspace.folder)
        documents = starter_documents(name, base) if beginning == "example" else _bare(name, base, [*towns.values()])
        write_game(workspace.folder, documents)
        return {"state": state_json(workspace)}


def _bare(name: str, base: Base, towns: list[str]) -> list[YamlFile]:
    board, tickets = YamlFile("map"), YamlFile("tickets")
    board.entries("cities", [YamlEntry({"name": town}) for town in towns])
    board.entries("routes", [])
    tickets.entries("tickets", [])
    return [game_document(name, base.extends), board, tickets]


API = TabApi([get("start", _offer), post("start", _start)])
