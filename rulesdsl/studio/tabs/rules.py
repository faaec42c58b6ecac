"""The Rules tab: clauses as they are typed, the cookbook, and forms for the rest of the rules."""

from rulesdsl.common.errors import CannotRun
from rulesdsl.compiler.language.completions import completions
from rulesdsl.compiler.model.game import Game, Part, Sentence
from rulesdsl.studio.api import TabApi, get, post
from rulesdsl.studio.model.board_json import Json
from rulesdsl.studio.payload import Payload
from rulesdsl.studio.rules.drafts import is_check, try_draft
from rulesdsl.studio.rules.entries import FILE_OF, entries_json, set_entry
from rulesdsl.studio.rules.settings import delete_and_prune, keep_inherited, own_settings, set_setting, settings_json
from rulesdsl.studio.workspace import EditContext, Revision, Workspace
from rulesdsl.tools.authoring.cookbook import BOARD_FILES, add_recipe, recipes
from rulesdsl.tools.authoring.editing.game_editor import GameEditor
from rulesdsl.tools.authoring.editing.game_files import GameFiles
from rulesdsl.tools.rules import worked_examples

_LONGEST_SENTENCE, _LONGEST_NAME = 2000, 100  # as in the schema
_MOST_COMPLETIONS = 60
_FORM_PARTS: frozenset[Part] = frozenset({"settings", "cards", "tables", "tokens"})


def _rules(workspace: Workspace, payload: Payload) -> Json:
    snapshot = workspace.current()
    game = snapshot.game
    try:
        removed = GameFiles(game.folder)["rules"].get(("remove",))
    except CannotRun:  # lint reports it
        removed = None
    return {
        "revision": snapshot.revision,
        "clauses": [_clause(game, sentence) for sentence in game.sentences],
        "removed": [str(name) for name in removed] if isinstance(removed, list) else [],
        "settings": settings_json(game),
        "ownSettings": own_settings(game),
        "entries": entries_json(game),
    }


def _clause(game: Game, sentence: Sentence) -> Json:
    span = sentence.name_span
    return {
        "name": sentence.name,
        "text": _one_line(sentence.text),
        "wording": sentence.wording,
        "isCheck": sentence.under_checks,
        "inheritedFrom": None if game.owns(span) else span.source.path.parent.name,
    }


def _one_line(text: str) -> str:
    return " ".join(text.split())


def _typed(payload: Payload, key: str, longest: int) -> str:
    if len(text := payload.text(key)) > longest:
        raise CannotRun(f"a clause's {key} has at most {longest:,} characters")
    return text


def _sentence(game: Game, name: str) -> Sentence | None:
    return next((each for each in game.sentences if each.name == name), None)


def _try(workspace: Workspace, payload: Payload) -> Json:
    snapshot = workspace.current()
    name, text = (
        _one_line(_typed(payload, "name", _LONGEST_NAME)),
        _one_line(_typed(payload, "text", _LONGEST_SENTENCE)),
    )
    old = _sentence(snapshot.game, payload.text("was")) if payload.has("was") else None
    return try_draft(snapshot.game, snapshot.linted.diagnostics, old, name or "this clause", text)


def _complete(workspace: Workspace, payload: Payload) -> list[Json]:
    """Each with all the text that it leads to, since the page counts characters differently."""
    text = _typed(payload, "text", _LONGEST_SENTENCE)
    found = completions(workspace.current().game, text)[:_MOST_COMPLETIONS]
    return [{"word": each.text.strip(), "kind": each.kind, "text": text[: each.start] + each.text} for each in found]


def _example(workspace: Workspace, payload: Payload) -> Json:
    game, name = workspace.current().playable, payload.text("name")
    return {"example": worked_examples(game, [each for each in game.clauses if each.name == name]).get(name)}


def _recipes(workspace: Workspace, payload: Payload) -> list[Json]:
    names = {sentence.name for sentence in workspace.current().game.sentences}
    return [
        {
            **recipe._asdict(),
            "clauses": (clauses := recipe.data("rules").get("rules", {})),
            "replaces": [name for name in clauses if name in names],
            "needsBoard": [kind for kind in BOARD_FILES if kind in recipe.files],
        }
        for recipe in recipes()
    ]


def _set_clause(context: EditContext, payload: Payload) -> Revision:
    game, editor = context.now.game, GameEditor(context.now.game)
    name, text = (
        _one_line(_typed(payload, "name", _LONGEST_NAME)),
        _one_line(_typed(payload, "text", _LONGEST_SENTENCE)),
    )
    if not name or not text:
        raise CannotRun("a clause needs a name and a sentence")
    old = _sentence(game, payload.text("was")) if payload.has("was") else None
    if any(each.name.casefold() == name.casefold() and each is not old for each in game.sentences):
        raise CannotRun(f'there is already a clause named "{name}". Choose another name, or edit that one')
    if old and payload.has("wasText") and _one_line(old.text) not in (payload.text("wasText"), text):
        raise CannotRun(f'another program has changed "{old.name}". Save again to replace its new sentence with yours')
    if old and old.name != name:
        _rename(editor, old, name, text)
    elif old is None and is_check(text):
        editor.files["rules"].set(("checks", name), text)
    elif old is None or _one_line(old.text) != text:
        editor.set_clause(name, text)
    if payload.has("wording"):
        _set_wording(editor, name, _one_line(payload.text("wording")), old.wording if old and old.name == name else "")
    return Revision(f"{'edit' if old else 'add'} {name}", editor.edits(), select=f"clause:{name}")


def _rename(editor: GameEditor, old: Sentence, name: str, text: str) -> None:
    if not editor.game.owns(old.name_span):
        raise CannotRun("an inherited clause keeps its name. Leave it out, and add one of your own")
    file, section = editor.files[old.name_span.source.path.stem], "checks" if old.under_checks else "rules"
    file.rename_key((section, old.name), name)
    if _one_line(old.text) != text:
        file.set((section, name), text)
    if editor.files["rules"].get(("wording", old.name)) is not None:
        editor.files["rules"].rename_key(("wording", old.name), name)


def _set_wording(editor: GameEditor, name: str, wording: str, old: str) -> None:
    file = editor.files["rules"]
    if wording and wording != _one_line(old):
        file.set(("wording", name), wording)
    elif not wording and file.get(("wording", name)) is not None:
        delete_and_prune(file, ("wording", name))


def _remove_clause(context: EditContext, payload: Payload) -> Revision:
    editor = GameEditor(context.now.game)
    if (sentence := _sentence(editor.game, payload.text("name"))) is None:
        raise CannotRun("that clause is no longer in the game's files, so nothing was changed")
    editor.remove_clause(sentence)
    _set_wording(editor, sentence.name, "", sentence.wording)
    return Revision(f"remove {sentence.name}", editor.edits())


def _restore_clause(context: EditContext, payload: Payload) -> Revision:
    files, name = GameFiles(context.now.game.folder), payload.text("name")
    keep_inherited(files["rules"], name)
    return Revision(f"bring back {name}", files.edits(), select=f"clause:{name}")


def _add_recipe(context: EditContext, payload: Payload) -> Revision:
    by_title = {recipe.title: recipe for recipe in recipes()}
    recipe, editor = by_title[payload.choice("title", by_title)], GameEditor(context.now.game)
    add_recipe(editor, recipe)
    first = next(iter(recipe.data("rules").get("rules", {})), None)
    return Revision(f"add “{recipe.title}”", editor.edits(), select=first and f"clause:{first}")


def _set_setting(context: EditContext, payload: Payload) -> Revision:
    game, path = context.now.game, payload.texts("keys")
    files = GameFiles(game.folder)
    set_setting(game, files, path, payload.value("value") if payload.has("value") else None)
    return Revision(f"set {' '.join(path)}", files.edits(), keeps_whole=_FORM_PARTS)


def _set_entry(context: EditContext, payload: Payload) -> Revision:
    game, section, name = context.now.game, payload.choice("section", FILE_OF), payload.text("name")
    if context.seen and entries_json(context.seen)[section] != entries_json(game)[section]:
        raise CannotRun(f"another program has just changed the {section}, so nothing was written. Try again")
    files = GameFiles(game.folder)
    set_entry(game, files, section, name, payload.value("value") if payload.has("value") else None)
    return Revision(f"{'change' if payload.has('value') else 'remove'} {name}", files.edits(), keeps_whole=_FORM_PARTS)


API = TabApi(
    routes=[
        get("rules", _rules),
        get("rules/recipes", _recipes),
        get("rules/example", _example),
        post("rules/try", _try),
        post("rules/complete", _complete),
    ],
    operations={
        "set-clause": _set_clause,
        "remove-clause": _remove_clause,
        "restore-clause": _restore_clause,
        "add-recipe": _add_recipe,
        "set-setting": _set_setting,
        "set-entry": _set_entry,
    },
)
