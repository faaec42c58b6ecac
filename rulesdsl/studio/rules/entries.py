"""What a variant replaces whole, by name: decks, tables, lists of prizes, kinds of token, and spots."""

from rulesdsl.common.diagnostics.spans import Span
from rulesdsl.common.errors import CannotRun
from rulesdsl.common.yaml_text import Value
from rulesdsl.compiler.model.game import Game
from rulesdsl.studio.model.board_json import Json
from rulesdsl.studio.rules.settings import delete_and_prune, keep_inherited
from rulesdsl.tools.authoring.editing.game_files import GameFiles
from rulesdsl.tools.authoring.editing.yaml_document import YamlDocument

FILE_OF = {"decks": "decks", "tables": "rules", "prizes": "rules", "tokens": "tokens", "spots": "tokens"}


def entries_json(game: Game) -> Json:
    """Each as it is written, in whichever file gives it."""
    places = _places(game)
    sources = {span.source for spans in places.values() for span in spans.values()}
    documents = {source: YamlDocument(source.path, source.text) for source in sources}
    return {
        section: [
            {
                "name": name,
                "value": documents[span.source].get((section, name)),
                "inheritedFrom": None if game.owns(span) else span.source.path.parent.name,
            }
            for name, span in spans.items()
        ]
        for section, spans in places.items()
    }


def _places(game: Game) -> dict[str, dict[str, Span]]:
    return {
        "decks": {card.deck: card.origin.span for card in game.cards},
        "tables": {name: table.origin.span for name, table in game.tables.items()},
        "prizes": {name: prizes.origin.span for name, prizes in game.prizes.items()},
        "tokens": {token.kind: token.origin.span for token in game.tokens},
        "spots": {spot.name: spot.origin.span for spot in game.spots},
    }


def set_entry(game: Game, files: GameFiles, section: str, name: str, value: "Value | None") -> None:
    """None deletes the game's own, which brings back one that it replaced; or removes an inherited one."""
    file = files[FILE_OF[section]]
    if value is not None:
        file.set((section, name), value)
        keep_inherited(file, name)
    elif file.get((section, name)) is not None:
        delete_and_prune(file, (section, name))
    elif FILE_OF[section] == "rules" and any(sentence.name == name for sentence in game.sentences):
        raise CannotRun(f'a clause is also named "{name}", and would be removed in its place')
    else:
        file.extend(("remove",), [name])
