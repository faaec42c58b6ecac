"""game.yaml as a form: each setting's value now, and edits to single keys."""

from collections.abc import Sequence

from rulesdsl.common.errors import CannotRun
from rulesdsl.common.yaml_text import Value
from rulesdsl.compiler.model.game import Game, TicketDeal
from rulesdsl.studio.model.board_json import Json
from rulesdsl.tools.authoring.editing.game_files import GameFiles
from rulesdsl.tools.authoring.editing.plain_data import KeyPath
from rulesdsl.tools.authoring.editing.yaml_document import YamlDocument

_STOCKS = ("pieces", "buildings")
_DECLARED = ("tags", "numbers")
_DEEPEST = 4


def settings_json(game: Game) -> Json:
    """In the shape of game.yaml, with all that is inherited. A page may set nothing else, so never `extends`."""
    settings = game.settings
    return {
        "name": game.name,
        "players": {"min": settings.min_players, "max": settings.max_players},
        "colors": settings.colors,
        "pieces": dict(settings.pieces),
        "buildings": dict(settings.buildings),
        "tags": dict(settings.tags),
        "numbers": dict(settings.numbers),
        "ticket-piles": settings.ticket_piles,
        "decks": {deck: options._asdict() for deck, options in settings.deck_options.items()},
        "setup": {
            "hand": {deck: settings.hand.get(deck, 0) for deck in game.decks},
            "display": {deck: settings.display.get(deck, 0) for deck in game.decks},
            "cards": dict(settings.first_cards),
            "pieces": settings.kept_pieces,
            "tickets": _deal(settings.first_tickets),
        },
        "turn": {"picks": settings.picks, "tickets": _deal(settings.later_tickets), "build": settings.turn_buildings},
    }


def own_settings(game: Game) -> list[str]:
    """The dotted paths of those that the game's own file gives."""
    return [path for path, span in game.settings.origin.parts.items() if game.owns(span)]


def _deal(deal: TicketDeal) -> Json:
    fields = {"draw": deal.draw, "keep": deal.keep, "rest": deal.rest, "split": deal.split}
    return fields | {"also": dict(deal.also), "most": dict(deal.most_by_tag) or deal.most}


def set_setting(game: Game, files: GameFiles, path: Sequence[str], value: "Value | None") -> None:
    """None takes the key out of the game's own file; or, for an inherited kind of piece or building, removes it."""
    if not 0 < len(path) <= _DEEPEST or path[0] not in settings_json(game):
        raise CannotRun("the studio doesn't change that setting")
    file, keys, parts = files["game"], tuple(path), game.settings.origin.parts
    if path[0] in _DECLARED and isinstance(value, list):  # these add to the inherited ones
        spans = [(word, parts.get(".".join((*path, str(word))))) for word in value]
        value = [word for word, span in spans if span is None or game.owns(span)] or None
        if value is None and file.get(keys) is None:
            raise CannotRun(f"inherited {path[0]} can't be dropped")
    if value is not None:
        file.set(keys, value)
        if path[0] in _STOCKS:
            keep_inherited(file, path[-1])
    elif file.get(keys) is not None:
        delete_and_prune(file, keys)
    elif path[0] in _STOCKS and len(path) == 2:
        file.extend(("remove",), [path[1]])
    else:
        raise CannotRun("that is inherited, so it can be changed but not left out")


def keep_inherited(file: YamlDocument, name: str) -> None:
    """Takes a name off the file's `remove` list."""
    removed = file.get(("remove",))
    if isinstance(removed, list) and name in removed:
        delete_and_prune(file, ("remove", removed.index(name)))


def delete_and_prune(file: YamlDocument, path: KeyPath) -> None:
    """Each heading goes with its last entry, unless that would leave the file empty."""
    file.delete(path)
    while (path := path[:-1]) and not file.get(path) and (len(path) > 1 or len(file.data) > 1):
        file.delete(path)
