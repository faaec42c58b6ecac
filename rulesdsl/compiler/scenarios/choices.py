"""Reads what a scenario's `choose` picks. A name may fit several things: the question asked in play decides."""

from collections.abc import Iterator

from rulesdsl.common.diagnostics.suggest import did_you_mean
from rulesdsl.compiler.language.ir.walk import effects_in
from rulesdsl.compiler.loader.nodes import YamlNode
from rulesdsl.compiler.model.effects import Either
from rulesdsl.compiler.model.game import Game
from rulesdsl.compiler.model.names import loose, quoted
from rulesdsl.compiler.scenarios.lookup import NameLookup
from rulesdsl.compiler.scenarios.mistakes import NOT_IN_THE_GAME
from rulesdsl.compiler.scenarios.model import Candidate, seat_name
from rulesdsl.compiler.scenarios.token_lookup import sorts_named


def read_candidates(node: YamlNode, lookup: NameLookup) -> tuple[Candidate, ...]:
    if type(node.value) is list:
        return _between_cities(node, lookup)
    written = node.value
    named = list(_named_things(lookup.game))
    found = [candidate for name, candidate in named if loose(name) == loose(written)]
    found += [Candidate("token", id) for id in sorts_named(written, lookup)]
    if not found and not lookup.game.damaged and not lookup.game.failed_sentences:
        fix = "name a city, token, card, region, clause or player, or write yes, or [A, B] for a route or ticket"
        names = [name for name, _ in named] + [token.sort or token.name for token in lookup.game.tokens]
        help = 'to say no, write "decline"' if loose(written) in ("no", "false") else did_you_mean(written, names, fix)
        lookup.report(NOT_IN_THE_GAME, node.span, f"nothing to choose is named {quoted(written)}", help)
    return tuple(found)


def _between_cities(node: YamlNode, lookup: NameLookup) -> tuple[Candidate, ...]:
    quiet = NameLookup(lookup.game, [])
    found = [Candidate("route", id) for id in quiet.lanes(node)] + [
        Candidate("ticket", id) for id in quiet.tickets(node)
    ]
    if not found:
        lookup.lanes(node)  # to say what is wrong
    return tuple(found)


def _named_things(game: Game) -> Iterator[tuple[str, Candidate]]:
    yield from ((word, Candidate("yes")) for word in ("yes", "true", "accept"))
    yield "rival", Candidate("seat", 1)
    yield from ((seat_name(seat), Candidate("seat", seat)) for seat in range(game.settings.max_players))
    yield from ((city.name, Candidate("city", city.id)) for city in game.cities)
    yield from ((card.name, Candidate("card", card.id)) for card in game.cards)
    yield from ((region.name, Candidate("region", region.id)) for region in game.regions)
    for clause in game.clauses:
        menus = [effect for effect in effects_in(clause.meaning) if isinstance(effect, Either)]
        for words in (clause.name, *(words for menu in menus for words, _ in menu.options)):
            yield words, Candidate("words", words)
