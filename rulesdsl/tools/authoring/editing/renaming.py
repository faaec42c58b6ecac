"""Renaming a city wherever a game's files name it."""

from typing import Any

from rulesdsl.compiler.language.english.lexicon import Lexicon
from rulesdsl.compiler.language.syntax.lexer import quoted as in_clause
from rulesdsl.compiler.language.syntax.lexer import split
from rulesdsl.compiler.language.typecheck.vocabulary import Vocabulary
from rulesdsl.compiler.loader.files import find_file
from rulesdsl.compiler.model.board import City, Route, Ticket
from rulesdsl.compiler.model.names import loose, quoted, tidy
from rulesdsl.tools.authoring.editing.game_editor import GameEditor
from rulesdsl.tools.authoring.editing.plain_data import KeyPath
from rulesdsl.tools.authoring.editing.yaml_document import CannotEdit, YamlDocument

_PLACE_KEYS = ("name", "from", "to", "cities", "crosses")


def rename_city(editor: GameEditor, city: City, name: str) -> None:
    """In routes, tickets, clauses, scenarios and the kept layout. What is inherited is removed and added again."""
    game, name = editor.game, tidy(name)
    if not name:
        raise CannotEdit("a city needs a name")
    if other := next((each for each in game.cities if loose(each.name) == loose(name) and each.id != city.id), None):
        raise CannotEdit(f"there is already a city called {quoted(other.name)}")
    items: list[City | Route | Ticket] = [city, *game.routes, *game.tickets, *game.unpriced_tickets]
    for item in {item.origin.span: item for item in items if _may_name(item, city)}.values():
        places = {key: value for key, value in editor.fields(item).items() if key in _PLACE_KEYS}
        renamed = {key: _renamed(value, city.name, name) for key, value in places.items()}
        if changes := {key: value for key, value in renamed.items() if value != places[key]}:
            editor.change(item, changes)
    vocabulary = Vocabulary.of_compiled(game)
    for sentence in game.sentences:
        text = sentence.text
        for word in reversed(Lexicon(vocabulary, sentence).with_cities(split(text))):
            if word.kind == "city" and loose(word.text) == loose(city.name):
                text = text[: word.start] + in_clause(name) + text[word.end :]
        if text != sentence.text:
            editor.set_clause(sentence.name, text)
    for kind in ("scenarios", "layout"):
        if find_file(game.folder, kind) or (game.folder / f"{kind}.yaml").is_file():
            _rename_throughout(editor.files[kind], city.name, name)


def _may_name(item: City | Route | Ticket, city: City) -> bool:
    return isinstance(item, City) or city.id in item.cities or (isinstance(item, Route) and bool(item.crosses))


def _renamed(value: Any, old: str, new: str) -> Any:
    if isinstance(value, dict):
        return {_renamed(key, old, new): item for key, item in value.items()}
    if isinstance(value, list):
        return [_renamed(item, old, new) for item in value]
    return new if tidy(str(value)) == old else value


def _rename_throughout(file: YamlDocument, old: str, new: str) -> None:
    keyed: dict[KeyPath, None] = {}
    for path, text in file.texts():
        if tidy(text) == old and (path[0], path[-1]) != ("scenarios", "name"):
            file.set(path, new)
        keyed |= {path[: depth + 1]: None for depth, key in enumerate(path) if key == old}
    for path in sorted(keyed, key=len, reverse=True):
        file.rename_key(path, new)
