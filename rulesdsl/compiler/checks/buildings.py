"""Where buildings can stand, and how many routes may be borrowed."""

import math
from collections import Counter
from collections.abc import Iterator

from rulesdsl.common.diagnostics.rules import Diagnostic, Rule
from rulesdsl.common.text import listed
from rulesdsl.compiler.checks import examples
from rulesdsl.compiler.checks.blame import blame, override, own_file, setting
from rulesdsl.compiler.checks.flows import Flows
from rulesdsl.compiler.checks.player_bounds import most_loans
from rulesdsl.compiler.language.ir.evaluator import Site
from rulesdsl.compiler.language.ir.intervals import IntervalAnalysis
from rulesdsl.compiler.model.clauses import Ban, Loan
from rulesdsl.compiler.model.expressions import Condition, HasTraits, Subject
from rulesdsl.compiler.model.game import Game
from rulesdsl.compiler.model.verbs import Verb

_SITE = "station-site: you cannot build a station unless the number of routes at its city is at least {}"
_MOST_WAYS_TO_BORROW = 200_000

NO_BUILDING_SITE = Rule(
    "no-building-site",
    "error",
    "No city can take a building.",
    "The rules forbid it in every city. A new map for Rails & Sails needs cities with `tags: [port]`.",
    "give some cities what the rule asks for, change the rule, or set the building's stock to 0",
    bad=examples.clauses(_SITE.format(20)),
    good=examples.clauses(_SITE.format(4)),
    base="europe",
)
NEVER_BUILT = Rule(
    "never-built",
    "warning",
    "Nothing lets a player build a building.",
    "It is left out of `turn.build`, so it is no action of a turn, and no clause has a player build it.",
    "list it under `turn.build`, add a clause that builds it, or set its stock to 0",
    bad=examples.settings("turn: {build: []}", base="europe"),
    good=examples.settings("turn: {build: []}", base="europe")
    | examples.clauses("stations: when you claim a route, you may build a station at it"),
)
TOO_MANY_LOANS = Rule(
    "too-many-loans",
    "error",
    "There are too many ways to borrow routes.",
    f"At the end the engine tries every choice of borrowed routes to find the best. Past {_MOST_WAYS_TO_BORROW:,} "
    "choices, scoring one game could take minutes.",
    "lend fewer routes, or narrow the choice, as `at its city` does",
    bad=examples.settings("buildings: {station: 10}", base="europe"),
    good=examples.settings("buildings: {station: 4}", base="europe"),
)


def check_sites(game: Game, ranges: IntervalAnalysis) -> Iterator[Diagnostic]:
    if not game.routes or game.damaged - {"cards", "clauses"}:
        return
    for kind, (name, stock) in enumerate(game.settings.buildings.items()):
        # A ban with no condition takes the building out of the game on purpose.
        bans = [
            (clause, ban, ban.test)
            for clause in game.clauses
            if isinstance(ban := clause.meaning, Ban) and ban.action.verb is Verb.BUILD and ban.test is not None
            if kind in ranges.evaluator.candidates(ban.action.subject)
        ]
        forbidding = {}
        for city in game.cities if stock else ():
            site = Site(kind, city.id)
            clause = next((clause for clause, ban, test in bans if _always_forbids(ranges, ban, test, site)), None)
            if clause is None:
                break
            forbidding[clause.name] = clause
        else:
            if clauses := list(forbidding.values()):
                yield NO_BUILDING_SITE.at(
                    blame(game, *(clause.span for clause in clauses), own_file(game, "map")),
                    f"no city can take any {name}, because of " + listed(f'"{clause.name}"' for clause in clauses),
                    f"make some cities fit `{clauses[0].text}`; or, for a game without it, "
                    + override(f"buildings.{name}", 0),
                )


def check_buildable(game: Game, flows: Flows) -> Iterator[Diagnostic]:
    if not game.routes or game.damaged or game.settings.turn_buildings is None:
        return
    buildable = flows.buildable()
    for kind, (name, stock) in enumerate(game.settings.buildings.items()):
        if stock and kind not in buildable:
            yield NEVER_BUILT.at(
                blame(
                    game, setting(game, "turn.build"), setting(game, f"buildings.{name}.key"), own_file(game, "game")
                ),
                f"nothing lets a player build any {name}",
                f"{override('turn.build', [*game.settings.turn_buildings, name])}, "
                f"or add a rule such as `when you claim a route, you may build a {name} at it`",
            )


def _always_forbids(ranges: IntervalAnalysis, ban: Ban, test: Condition, site: Site) -> bool:
    subject = ban.action.subject
    applies = subject.link is None and not ranges.can_fail(HasTraits(Subject.IT, subject.traits), site)
    return applies and not ranges.can_fail(test, site)


def check_loans(game: Game, ranges: IntervalAnalysis) -> Iterator[Diagnostic]:
    if game.damaged - {"cards", "clauses"}:
        return
    ways, count = 1, 0
    for clause in game.clauses:
        if not isinstance(loan := clause.meaning, Loan):
            continue
        loans = most_loans(loan, ranges)
        count += loans
        ways *= _ways_to_borrow(game, ranges, loan, loans)
        if ways > _MOST_WAYS_TO_BORROW:
            stocks = [setting(game, f"buildings.{name}") for name in game.settings.buildings]
            yield TOO_MANY_LOANS.at(
                blame(game, clause.span, *stocks, own_file(game, "map")),
                f'with "{clause.name}" a player may borrow {count} routes, in too many ways for the engine to try',
            )
            return


def _ways_to_borrow(game: Game, ranges: IntervalAnalysis, loan: Loan, loans: int) -> int:
    """Exact enough to tell thousands from millions. Lanes between the same cities count once."""
    pairs = {frozenset(game.routes[route].cities) for route in ranges.possible(loan.routes)}
    link = loan.routes.link
    loans = min(loans, 64)
    if link is not None and link.relation == "at" and isinstance(link.to, Subject):
        ends = 1 if loan.each is None or loan.each.noun in ("building", "city") else 2
        busiest = Counter(city for pair in pairs for city in pair).most_common(loans)
        by_city = math.prod(1 + ends * routes for _, routes in busiest)
    else:
        by_city = 2**loans if link is not None and link.relation == "beside" else _MOST_WAYS_TO_BORROW + 1
    return min(by_city, sum(math.comb(len(pairs), taken) for taken in range(loans + 1)))
