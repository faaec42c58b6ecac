"""Name resolution: looks up the words of a sentence, and says what is wrong with one that isn't known."""

from rulesdsl.common.diagnostics.rules import Rule
from rulesdsl.common.diagnostics.suggest import did_you_mean, nearest
from rulesdsl.common.text import listed
from rulesdsl.compiler.language.errors import AMBIGUOUS, MISFIT, Refusal, example
from rulesdsl.compiler.language.syntax.lexer import fold, quoted
from rulesdsl.compiler.language.syntax.tree import Node
from rulesdsl.compiler.language.typecheck.scope import DefinitionPending, Dependency, Scope
from rulesdsl.compiler.language.typecheck.vocabulary import FIGURES, Adjective, forms
from rulesdsl.compiler.loader.vocabulary import UNKNOWN_CITY
from rulesdsl.compiler.model.clauses import Use
from rulesdsl.compiler.model.expressions import Label, NamedCity, NamedRegion, Noun, Trait
from rulesdsl.compiler.model.names import loose
from rulesdsl.compiler.model.nouns import PARTS, PLURALS

UNKNOWN_WORD = Rule(
    "unknown-word",
    "error",
    "A clause uses a noun, an adjective or a number that the game doesn't have.",
    "A game declares its tags and numbers, so that a misspelt one is an error and not a rule that never applies.",
    "correct the word, declare it under `tags:` or `numbers:` in game.yaml, or define it in a clause",
    bad=example("bonus: when you claim a lile route, score 1"),
    good=example("bonus: when you claim a blue route, score 1"),
)
UNKNOWN_TABLE = Rule(
    "unknown-table",
    "error",
    "A clause looks up a table that the game doesn't have.",
    "There would be no number to score or to pay.",
    "correct the name, or add the table under `tables:` in rules.yaml",
    bad=example("route-points: when you claim a route, score rout-points for its length"),
    good=example("route-points: when you claim a route, score route-points for its length"),
)

_RIVALS_HELP = (
    "their number is `the number of players minus 1`, and their things are `rival routes` and the like;"
    " to pay or fine them, say `each rival scores ...` or `each rival with ... loses ...`"
)


def noun_of(scope: Scope, word: Node, expected: Noun | None = None) -> Noun:
    """What the last word of a phrase stands for."""
    vocabulary = scope.vocabulary
    _hush_if_lost(scope, word)
    nouns = vocabulary.nouns_of(word.text)
    if expected in nouns or (
        expected == "route" and nouns in (["piece"], ["token"]) and vocabulary.adjective("route", word.text)
    ):
        assert expected is not None
        return expected
    if len(nouns) == 1:
        return nouns[0]
    singular = next((each.name for noun in nouns if (each := vocabulary.adjective(noun, word.text, True))), "")
    if nouns:
        readings = listed((f"`{singular} {PLURALS[noun]}`" for noun in nouns), "or")
        raise scope.refusal(AMBIGUOUS, word, f'"{word.text}" could mean {readings}')
    if word.text in FIGURES:
        raise scope.refusal(MISFIT, word, f"a clause can't speak of {word.text} here", _figure_help(word.text))
    if word.text == "rival":
        raise scope.refusal(MISFIT, word, "a clause can count things here, but not rivals", _RIVALS_HELP)
    if fitting := [noun for noun in PLURALS if vocabulary.adjective(noun, word.text)]:
        phrases = (f"`{word.text} {PLURALS[noun]}`" for noun in fitting if noun == expected or expected not in fitting)
        raise scope.refusal(MISFIT, word, f'"{word.text}" needs a noun after it', f"write {listed(phrases, 'or')}")
    if any(form in vocabulary.spots for form in forms(word.text)):
        message = f'"{word.text}" is a spot, which holds things'
        raise scope.misreading(MISFIT, word, message, f"speak of what is in it: `the cards in your {word.text}`")
    tokens = dict.fromkeys(token.kind for token in scope.game.tokens)
    kinds = [*scope.game.settings.pieces, *scope.game.settings.buildings, *tokens]
    known = [expected, PLURALS[expected]] if expected else [*PLURALS.values(), *PLURALS, "players", "rounds"]
    coined = [
        word for noun in PLURALS for word, each in vocabulary.adjectives[noun].items() if each.what in ("tag", "sort")
    ]
    match = nearest(word.text, [*known, *kinds, *coined])
    nouns_help = f"a clause can speak of {listed([*PLURALS.values(), *(f'{kind}s' for kind in kinds)])}"
    nouns_help += "; things to collect are declared in tokens.yaml"
    raise _unknown(scope, word, f'nothing in this game is called "{word.text}"', match, nouns_help)


def _figure_help(word: str) -> str:
    if word.startswith("point"):
        return "points are won and lost, with `score ...` and `lose ...`; in play, `your score` is a number"
    if word.startswith("space"):
        return "a route's spaces are `its length`; for several, write `the total length of your routes`"
    return f"write `the number of {word.removesuffix('s')}s`"


def adjective_of(scope: Scope, noun: Noun, word: Node, any_form: bool = False) -> Adjective:
    vocabulary = scope.vocabulary
    _hush_if_lost(scope, word)
    found = vocabulary.adjective(noun, word.text, any_form)
    if found:
        return found
    others = [other for other in PLURALS if vocabulary.adjective(other, word.text, any_form)]
    if others and not _may_be_lost(scope, noun):
        fits = listed(PLURALS[other] for other in others)
        help = _misfit_help(word.text, noun, others)
        raise scope.refusal(MISFIT, word, f'"{word.text}" describes {fits}, not {PLURALS[noun]}', help)
    city = next((each.name for each in scope.game.cities if fold(each.name).split()[:1] == [word.text]), None)
    if city:
        raise scope.refusal(UNKNOWN_WORD, word, "a city's name goes in quotes", f"write {quoted(city)}")
    known = vocabulary.adjectives[noun]
    own = [each for each, adjective in known.items() if adjective.what != "kernel" and each != "grey"]
    declare = f"declare it under `tags:` in game.yaml, or define it: `a {noun} is {word.text} if ...`"
    help = f"this game's words for {PLURALS[noun]} are {listed(own)}; or {declare}" if 0 < len(own) <= 20 else declare
    raise _unknown(scope, word, f'no {noun} can be "{word.text}"', nearest(word.text, known), help, noun)


def _misfit_help(word: str, noun: Noun, others: list[Noun]) -> str:
    if noun == "building" and "city" in others:
        return f"write `its city is {word}`, or `... at a {word} city`"
    if noun in ("route", "ticket") and "city" in others:
        return f"write `a {noun} at a {word} city`"
    return f"write `{word} {PLURALS[others[0]]}`, or use a word for {PLURALS[noun]}"


def trait_of(scope: Scope, noun: Noun, adjective: Adjective, word: Node) -> tuple[Trait, frozenset[Dependency]]:
    """With what it needs of the thing that it describes."""
    if adjective.what != "kernel":
        scope.uses.add(Use(adjective.what, noun, adjective.name))
    if adjective.status:
        return adjective.status, frozenset()
    if adjective.what != "definition":
        return scope.vocabulary.label(noun, adjective), frozenset()
    if (noun, adjective.name) not in scope.definitions:
        raise DefinitionPending(noun, adjective.name, scope.span(word))
    meant = scope.definitions[noun, adjective.name]
    if meant is None:
        raise Refusal
    scope.parts |= meant.parts
    scope.counts += bool(meant.counts)
    of_the_thing = meant.needs & {Dependency.HOLDER, Dependency.CITY}
    for need in meant.needs - of_the_thing - {Dependency.IT}:
        scope.need(need, word)
    return meant.trait, of_the_thing


def number_of(scope: Scope, noun: Noun, word: Node) -> str:
    """The name of a route's, city's, ticket's or card's number."""
    _hush_if_lost(scope, word)
    known = scope.vocabulary.numbers[noun]
    if word.text in known:
        if known[word.text] in scope.game.settings.numbers.get(noun, ()):
            scope.uses.add(Use("number", noun, known[word.text]))
        return known[word.text]
    others = [other for other in PLURALS if word.text in scope.vocabulary.numbers[other]]
    has = f"a {noun} has {listed(f'`{name}`' for name in known)}" if known else f"a {noun} has no numbers"
    if others and "settings" not in scope.game.damaged:
        help = f"write `the {word.text} of its city`" if noun == "building" and "city" in others else has
        raise scope.refusal(MISFIT, word, f'a {others[0]} has "{word.text}", but a {noun} doesn\'t', help)
    declare = "" if PARTS[noun] == "settings" else "; declare more under `numbers:` in game.yaml"
    if "settings" in scope.game.damaged:
        raise Refusal
    match = nearest(word.text, known)
    help = f'did you mean "{match}"?' if match else has + declare
    raise scope.refusal(UNKNOWN_WORD, word, f'a {noun} has no number called "{word.text}"', help)


def table_of(scope: Scope, word: Node) -> str:
    _hush_if_lost(scope, word)
    tables = scope.vocabulary.tables
    scope.parts.add("tables")
    if word.text in tables:
        scope.uses.add(Use("table", None, tables[word.text]))
        return tables[word.text]
    if "tables" in scope.game.damaged:
        raise Refusal
    help = did_you_mean(word.text, [*tables, *scope.vocabulary.prizes], "add it under `tables:` in rules.yaml")
    raise scope.refusal(UNKNOWN_TABLE, word, f'no table is named "{word.text}"', help)


def city_of(scope: Scope, name: Node) -> NamedCity:
    scope.parts.add("cities")
    cities = scope.vocabulary.cities
    if loose(name.text) in cities:
        return NamedCity(cities[loose(name.text)])
    if not scope.game.has_board:
        scope.unresolved = True
        return NamedCity(-1 - name.first)  # a stand-in, so that the rest of a base's sentence is still checked
    if "cities" in scope.game.damaged:
        raise Refusal
    if loose(name.text) in scope.vocabulary.regions:
        raise scope.refusal(MISFIT, name, f'"{name.text}" is a region, and only a city can stand here', "name a city")
    help = did_you_mean(name.text, scope.vocabulary.city_names())
    raise scope.refusal(UNKNOWN_CITY, name, f'no city is named "{name.text}"', help)


def named_place(scope: Scope, name: Node) -> tuple[NamedCity | NamedRegion, Noun]:
    """A name in quotes: a city's, or else a region's."""
    key = loose(name.text)
    if key in scope.vocabulary.regions and key not in scope.vocabulary.cities:
        scope.parts.add("cities")
        return NamedRegion(scope.vocabulary.regions[key]), "region"
    return city_of(scope, name), "city"


def city_label(scope: Scope, city: NamedCity) -> Label:
    return Label(scope.game.cities[city.id].name if city.id >= 0 else "", frozenset({city.id}))


def _hush_if_lost(scope: Scope, word: Node) -> None:
    lost = scope.vocabulary.lost
    if word.text in lost or word.text.removesuffix("s") in lost:
        raise Refusal


def _may_be_lost(scope: Scope, noun: Noun | None) -> bool:
    damaged = scope.game.damaged
    own = {"cards", "tokens"} if noun is None else {PARTS[noun]} & {"cards", "tokens"}
    return bool(damaged & {"settings", "clauses", *own})


def _unknown(scope: Scope, word: Node, message: str, match: str | None, help: str, noun: Noun | None = None) -> Refusal:
    if _may_be_lost(scope, noun) or word.text in scope.vocabulary.hearsay:
        return Refusal()
    return scope.refusal(UNKNOWN_WORD, word, message, f'did you mean "{match}"?' if match else help)
