"""What is worth a look: too small or too unsure to be a finding, or as on some published board."""

from collections.abc import Callable, Iterable, Iterator

from rulesdsl.tools.playtest.findings import decks, routes, tickets
from rulesdsl.tools.playtest.findings.finding import Trial, finding_at, start_of
from rulesdsl.tools.playtest.published import Peers, Range
from rulesdsl.tools.playtest.results import Results
from rulesdsl.tools.playtest.running.measures import Metric
from rulesdsl.tools.playtest.statistics import chance_above, chance_below, chance_mean_above
from rulesdsl.tools.playtest.wording import decimal, in_games, percent
from rulesdsl.tools.playtest.yardsticks import Yardstick

LeadCheck = Callable[[Results, Peers], Iterable[Trial]]

_EXTRA_WINS = 0.3  # as a share of the games that other holders lose
_FEWER_WINS = 0.6  # as a share of the games that they win
_FEWEST_HOLDERS = 10
_BLOCKING = (0.75, 0.60)
_OFTEN_DRY = (0.40, 0.30)  # of games
_LONGER = 1.1  # times the longest published game
_LESS_COMPLETED = 0.03


def _telling_tickets(results: Results, peers: Peers) -> Iterator[Trial]:
    if len(results.bots) > 1:
        return  # the tickets that the better bot likes would seem to win
    usual = results.sums(Metric.HOLDER_WINS).value
    for ticket in results.tickets:
        wins, finding = results.of_ticket(Metric.TICKET_WINS, ticket), None
        done = percent(results.of_ticket(Metric.TICKET_COMPLETED, ticket).value)
        figures = (
            f"its holders won {percent(wins.value)} of {wins.games:,} games, against {percent(usual)} for the average "
            f"ticket, and completed it {done} of the time."
        )
        if wins.games >= _FEWEST_HOLDERS and wins.value >= usual + _EXTRA_WINS * (1 - usual):
            problem = f"may be too good: {figures}" + _beside(peers, Yardstick.BEST_TICKET_WINS, "the best wins about")
            finding = tickets.too_good(results, ticket, "strong-ticket", problem)
        elif wins.games >= _FEWEST_HOLDERS and wins.value <= (1 - _FEWER_WINS) * usual and usual:
            problem = f"may be a burden: {figures}" + _beside(
                peers, Yardstick.WORST_TICKET_WINS, "the worst wins about"
            )
            finding = tickets.too_poor(results, ticket, "weak-ticket", problem)
        chance = 2 * min(chance_above(wins, usual), chance_below(wins, usual))
        yield Trial(chance, finding, abs(wins.value - usual), echoes=frozenset([ticket.id]))


def _contested_routes(results: Results, peers: Peers) -> Iterator[Trial]:
    for link in results.subjects.links:
        blocked, finding = results.sums(Metric.ROUTE_BLOCKED, link.name), None
        if blocked.value >= _BLOCKING[0]:
            cost = percent(results.sums(Metric.ROUTE_COST_TICKET, link.name).value)
            problem = (
                f"is fought over: it blocked someone in {percent(blocked.value)} of games, and cost a ticket in {cost}."
                + _beside(peers, Yardstick.MOST_BLOCKING_ROUTE, "the most contested route blocks someone in")
            )
            advice = "If you don't mean it to be a race, add a lane or a way round it."
            finding = routes.about(results, link, "contested-route", problem, advice)
        yield Trial(chance_above(blocked, _BLOCKING[1]), finding, blocked.value)


def _thin_decks(results: Results, peers: Peers) -> Iterator[Trial]:
    for deck in results.game.decks:
        games, finding = results.sums(Metric.DRY_GAMES, (deck,)), None
        if games.value >= _OFTEN_DRY[0]:
            turns = percent(results.sums(Metric.DRY_TURNS, (deck,)).value)
            problem = f"The {deck} deck ran out in {in_games(games)}, and {turns} of turns start with it empty."
            problem += _beside(peers, Yardstick.DRY_TURNS, "the share of such turns is")
            finding = decks.about(results, deck, "thin-card-deck", problem)
        yield Trial(chance_above(games, _OFTEN_DRY[1]), finding, games.value)


def _unlike_the_published(results: Results, peers: Peers) -> Iterator[Trial]:
    game, rounds, done = results.game, results.sums(Metric.ROUNDS), results.sums(Metric.COMPLETION)
    if (usual := peers.ranges.get(Yardstick.ROUNDS)) and rounds.value >= _LONGER * usual.high:
        problem = f"Games are long: {decimal(rounds.value)} rounds, where published boards take {usual.words(False)}."
        advice = "Let players keep fewer pieces, or make some short routes longer."
        yield Trial(
            chance_mean_above(rounds, usual.high), finding_at(game, start_of(game), "long-games", problem, advice)
        )
    usual = peers.ranges.get(Yardstick.TICKET_COMPLETION, Range(0, 1))
    if done.games and done.value <= usual.low - _LESS_COMPLETED:
        problem = (
            f"Tickets are hard: {percent(done.value)} are completed, against {usual.words(True)} on published boards."
        )
        advice = "Add lanes to the routes that block most, or shorten the longest tickets."
        finding = finding_at(game, start_of(game), "hard-tickets", problem, advice)
        yield Trial(chance_below(done, usual.low), finding, echoes=results.all_tickets)


def _beside(peers: Peers, yardstick: Yardstick, what: str) -> str:
    usual = peers.ranges.get(yardstick)
    return f" On published boards, {what} {usual.words(True)}." if usual else ""


LEAD_CHECKS: tuple[LeadCheck, ...] = (_telling_tickets, _contested_routes, _thin_decks, _unlike_the_published)
