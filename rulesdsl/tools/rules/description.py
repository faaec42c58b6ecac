"""All that can be said of a clause without playing."""

from typing import NamedTuple

from rulesdsl.compiler.emit.paraphrase.notes import notes_on
from rulesdsl.compiler.emit.paraphrase.relations import relations_of
from rulesdsl.compiler.emit.paraphrase.sentences import full_wording
from rulesdsl.compiler.model.clauses import Clause
from rulesdsl.compiler.model.game import Game


class Description(NamedTuple):
    name: str
    written: str
    understood: str  # a sentence of the language, which compiles to the same meaning
    notes: tuple[str, ...]  # what the engine takes for granted
    relations: tuple[str, ...]  # what it replaces, or applies together with


def describe(game: Game, clause: Clause) -> Description:
    """`clause` is one of `game.clauses`. This builds no engine, so it can be called as a sentence is typed."""
    words = full_wording(game, clause.meaning)
    understood = f"{words[0].upper()}{words[1:]}."
    return Description(clause.name, clause.text, understood, notes_on(game, clause.meaning), relations_of(game, clause))
