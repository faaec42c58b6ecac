"""Keeps the words that a game coins apart from the reserved ones, and from each other."""

from collections.abc import Iterator, Mapping

from rulesdsl.common.diagnostics.rules import Diagnostic, Rule
from rulesdsl.common.diagnostics.spans import Span
from rulesdsl.compiler.language.errors import example
from rulesdsl.compiler.language.syntax.keywords import RESERVED
from rulesdsl.compiler.language.syntax.lexer import fold
from rulesdsl.compiler.language.typecheck.vocabulary import NOUNS, YIELDING_NOUNS, Declaration, Vocabulary, declarations
from rulesdsl.compiler.model.builtin_numbers import attribute_names
from rulesdsl.compiler.model.expressions import Noun
from rulesdsl.compiler.model.game import Sentence
from rulesdsl.compiler.model.names import is_word
from rulesdsl.compiler.model.nouns import PLURALS

RESERVED_ADJECTIVES: Mapping[Noun, tuple[str, ...]] = {
    "route": ("rival", "claimed", "gray"),
    "city": ("rival",),
    "ticket": ("rival", "completed", "unfinished", "ordered", "simple", "tour"),
    "card": ("rival", "face-up", "wild", "matching"),
    "piece": ("rival", "remaining", "boxed"),
    "building": ("rival", "built", "unbuilt"),
}
RESERVED_NUMBERS: Mapping[Noun, tuple[str, ...]] = {
    "route": (*attribute_names("route"), "color", "kind"),
    "ticket": attribute_names("ticket"),
    "card": (*attribute_names("card"), "color", "deck"),
}

RESERVED_WORD = Rule(
    "reserved-word",
    "error",
    "A tag, number, color, kind, deck, table or definition is named by a word that clauses reserve.",
    "A clause that used the word could not tell the game's meaning from the language's own.",
    "choose another word",
    bad=example("taken: a route is claimed if its length is 6", "bonus: when you claim a claimed route, score 2"),
    good=example("taken: a route is grand if its length is 6", "bonus: when you claim a grand route, score 2"),
)
NAME_CLASH = Rule(
    "name-clash",
    "error",
    "One word has two meanings for the same sort of thing.",
    "If `red` were both a color and a definition, `red routes` could mean either.",
    "rename one of them",
    bad=example("hot: a route is red if its length is 6", "bonus: when you claim a red route, score 2"),
    good=example("hot: a route is hot if its length is 6", "bonus: when you claim a hot route, score 2"),
)


def is_reserved(word: str, what: str, noun: Noun | None) -> bool:
    if word in RESERVED:
        return True
    if noun is None:
        return False
    if what == "number":
        return word in RESERVED_NUMBERS.get(noun, ())
    is_noun = word in NOUNS and NOUNS[word] not in YIELDING_NOUNS
    return word in RESERVED_ADJECTIVES.get(noun, ("rival",)) or (what == "kind" and is_noun)


def check_declarations(vocabulary: Vocabulary) -> Iterator[Diagnostic]:
    """Marks each faulty word as lost, so that the clauses that use it stay quiet."""
    seen: dict[tuple[str, str], Declaration] = {}
    for declared in declarations(vocabulary.game):
        word = fold(declared.name)
        if word in vocabulary.lost:
            continue
        # Pieces and buildings are both named by their kind alone: `your trains`, `your harbors`.
        sort = "stock" if declared.noun in ("piece", "building") else declared.noun or str(declared.what == "spot")
        earlier = seen.setdefault((f"{sort} {declared.what == 'number'}", word), declared)
        if is_reserved(word, declared.what, declared.noun):
            message = f'"{declared.name}" is a reserved word, so it can\'t be {_described(declared)}'
            yield RESERVED_WORD.at(declared.span, message)
        elif earlier[:3] != declared[:3] or (earlier := _stock_named(seen, declared) or declared) is not declared:
            own = earlier if vocabulary.game.owns(earlier.span) > vocabulary.game.owns(declared.span) else declared
            yield NAME_CLASH.at(own.span, f'"{own.name}" is both {_described(earlier)} and {_described(declared)}')
        else:
            continue
        vocabulary.lost.add(word)


def _stock_named(seen: Mapping[tuple[str, str], Declaration], token: Declaration) -> Declaration | None:
    """A kind of piece or building with the name of this kind of token."""
    return seen.get(("stock False", fold(token.name))) if token[:2] == ("kind", "token") else None


def check_definition(
    vocabulary: Vocabulary, noun: Noun, word: str, span: Span, earlier: Sentence | None
) -> Diagnostic | None:
    """`earlier` is the sentence, if any, that has defined the word already."""
    known = vocabulary.adjectives[noun].get(word)
    if is_reserved(word, "definition", noun):
        return RESERVED_WORD.at(span, f'"{word}" is a reserved word, so a clause can\'t define it')
    if not is_word(word):
        return RESERVED_WORD.at(span, f'"{word}" can\'t be a word of a clause', "use letters, digits and hyphens")
    if earlier:
        message = f'"{word}" is already defined for {PLURALS[noun]}, by "{earlier.name}" ({earlier.name_span})'
        inherited = not vocabulary.game.owns(earlier.name_span)
        return NAME_CLASH.at(span, message, f'to replace it, name this clause "{earlier.name}"' if inherited else "")
    if known and known.what not in ("kernel", "face") and known.name == word:
        return NAME_CLASH.at(span, f'"{word}" is already a {known.what} of {PLURALS[noun]}', "define another word")
    return None


def _described(declared: Declaration) -> str:
    if declared.what in ("kind", "sort"):
        return f"a {declared.what} of {declared.noun}"
    if declared.what == "prizes":
        return "a list of prizes"
    if declared.noun and declared.what in ("tag", "number"):
        return f"a {declared.what} of {PLURALS[declared.noun]}"
    return f"a {declared.what}"
