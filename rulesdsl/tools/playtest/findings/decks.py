"""Decks that are too small."""

from collections.abc import Iterator

from rulesdsl.common.text import counted
from rulesdsl.tools.playtest.findings.finding import Finding, Topic, Trial, finding_at
from rulesdsl.tools.playtest.results import Results
from rulesdsl.tools.playtest.running.measures import Metric
from rulesdsl.tools.playtest.statistics import chance_above
from rulesdsl.tools.playtest.wording import percent

# Of each pair of limits here and in the other checks, a figure must reach the first, and be clearly past the second.
_DRY_TURNS = (0.18, 0.12)
_STARVED = 0.5  # of turns; past this, any ticket may fail for want of cards
_SHORT_GAMES = (0.33, 0.20)


def cards_run_out(results: Results) -> Iterator[Trial]:
    game = results.game
    for deck in game.decks:
        cards = [card for card in game.cards if card.deck == deck]
        turns, games = results.sums(Metric.DRY_TURNS, (deck,)), results.sums(Metric.DRY_GAMES, (deck,))
        finding = None
        if cards and turns.value >= _DRY_TURNS[0]:
            problem = (
                f"The {deck} deck is too small for {counted(results.plan.players, 'player')}: "
                f"its {counted(sum(card.copies for card in cards), 'card')} run out, discards and all, "
                f"in {percent(games.value)} of games, and {percent(turns.value)} of all turns start with it empty."
            )
            finding = about(results, deck, "small-card-deck", problem)
        explains = results.all_tickets if turns.value >= _STARVED else frozenset()
        yield Trial(chance_above(turns, _DRY_TURNS[1]), finding, turns.value, explains)


def about(results: Results, deck: str, code: str, problem: str) -> Finding | None:
    """A designer who inherits a deck plays with the box's cards, so more of them is the last thing advised."""
    game = results.game
    cards = [card for card in game.cards if card.deck == deck]
    if not cards:
        return None
    span = max(cards, key=lambda card: (not card.wild, card.copies)).origin.of("count")
    if game.owns(span):
        advice = "Add cards to it by raising each `count`."
    else:
        kinds = [kind for kind, stock in game.settings.pieces.items() if stock and kind != deck]
        has_other_kinds = kinds and deck in game.settings.pieces
        ways = [f"turn some {deck} routes into {kinds[0]} routes"] if has_other_kinds else []
        ways.append(f"shorten the longest {f'{deck} ' if has_other_kinds else ''}routes, for which players hoard cards")
        if results.plan.players > game.settings.min_players:
            ways.append(f"allow at most {results.plan.players - 1} with `players.max`")
        advice = "; or ".join(ways)
        advice = f"{advice[0].upper()}{advice[1:]}. More cards are an answer only if you print your own."
    override = f"list the whole {deck} deck again with the new counts"
    return finding_at(game, span, code, problem, advice, override, Topic("deck", deck))


def tickets_run_out(results: Results) -> Iterator[Trial]:
    game, games = results.game, results.sums(Metric.SHORT_GAMES)
    if games.value < _SHORT_GAMES[0]:
        return
    settings, players = game.settings, results.plan.players
    in_deck = [ticket for ticket in game.tickets if ticket.tags.isdisjoint(settings.first_tickets.also)]
    # Enough for each player to turn down a draw as well.
    enough = max(len(in_deck) + players, players * (settings.first_tickets.draw + settings.later_tickets.draw))
    # A variant's own ticket shows the file to add to, if it has any.
    last = max(game.tickets, key=lambda ticket: (game.owns(ticket.origin.span), ticket.id))
    finding = finding_at(
        game,
        last.origin.span,
        "small-ticket-deck",
        f"The ticket deck is too small for {counted(players, 'player')}: with {counted(len(in_deck), 'ticket')}, "
        f"it runs short of a full draw of {settings.later_tickets.draw} in {percent(games.value)} of games, "
        f"and is short on {percent(results.sums(Metric.SHORT_TURNS).value)} of all turns.",
        f"Add about {counted(enough - len(in_deck), 'ticket')}, or deal fewer with `setup.tickets` in game.yaml.",
        "list the new tickets under `add:`",
        Topic("deck", "tickets"),
    )
    yield Trial(chance_above(games, _SHORT_GAMES[1]), finding)
