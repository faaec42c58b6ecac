"""The most that one player could ever hold. Every figure errs on the generous side, so that errors are proofs."""

from collections import Counter
from collections.abc import Iterable

from rulesdsl.common.diagnostics.spans import Span
from rulesdsl.common.text import listed
from rulesdsl.compiler.analysis.prices import pieces_by_route
from rulesdsl.compiler.checks.blame import override, setting
from rulesdsl.compiler.checks.suppression import Doubt
from rulesdsl.compiler.language.ir.evaluator import is_static
from rulesdsl.compiler.language.ir.intervals import IntervalAnalysis
from rulesdsl.compiler.language.ir.lane_bans import LaneBan, lane_ban
from rulesdsl.compiler.model.board import Route
from rulesdsl.compiler.model.clauses import Ban, Clause, Loan, SharedRoutes
from rulesdsl.compiler.model.expressions import Measure
from rulesdsl.compiler.model.game import Game
from rulesdsl.compiler.model.verbs import Verb


def most_loans(loan: Loan, ranges: IntervalAnalysis) -> int:
    return 1 if loan.each is None else int(ranges.bounds(Measure("count", loan.each)).high)


def with_stand_ins(game: Game) -> tuple[Route, ...]:
    """By id: the routes, then those that stand in for the ones with a mistake."""
    return (*game.routes, *(each.route for each in game.stand_ins or ()))


class PlayerBounds:
    def __init__(self, game: Game, ranges: IntervalAnalysis, doubts: frozenset[Doubt]) -> None:
        self._game = game
        self.kinds = tuple(game.settings.pieces)
        self.known = "settings" not in game.damaged and "loans" not in doubts
        self.bans: list[Clause] = []  # those that close some route for good
        closed: set[int] = set()
        self._one_lane: set[int] = set()  # routes that can't be held with the lane beside them
        loans = 0
        for clause in game.clauses:
            meaning = clause.meaning
            if isinstance(meaning, Loan):
                loans += most_loans(meaning, ranges)
            elif isinstance(meaning, Ban) and meaning.action.verb is Verb.CLAIM and is_static(meaning.action.subject):
                about = ranges.evaluator.members(meaning.action.subject)
                if lane_ban(meaning) == LaneBan("owner", provisos=()):
                    self._one_lane.update(about)
                elif meaning.test is None or (is_static(meaning.test) and game.damaged <= {"clauses"}):
                    test = meaning.test
                    banned = [id for id in about if test is None or ranges.evaluator.holds(test, game.routes[id])]
                    closed.update(banned)
                    self.bans += [clause] if banned else []
        self.routes = [route for route in with_stand_ins(game) if route.id not in closed]
        lost = [each.route.length for each in game.stand_ins or ()]
        self.pieces = pieces_by_route(game, fewest=True) + lost  # by id, the fewest that claim it
        shared = [each.meaning.routes for each in game.clauses if isinstance(each.meaning, SharedRoutes)]
        free = {id for routes in shared for id in ranges.possible(routes)}
        costs = [0 if id in free else pieces for id, pieces in enumerate(self.pieces)]
        self._by_id = [
            route if cost == route.length else route._replace(length=cost)
            for route, cost in zip(with_stand_ins(game), costs, strict=True)
        ]
        judged = () if "settings" in game.damaged else self.routes
        self.too_long = {route.id for route in judged if self.pieces[route.id] > self.most(route.kind)}
        self._can_borrow = loans > 0 or bool(free)
        if loans and not all(each.sure_length for each in game.stand_ins or ()):
            self.known = False  # the longest route to borrow may be the one whose length was lost
        self.borrowed_spaces = sum(
            sorted((route.length for route in self.in_pieces(self.routes)), reverse=True)[:loans]
        )

    def most(self, kind: str | None = None) -> int:
        """The pieces of one kind, or of all, that a player can place. Exchanges are one for one, from the stock."""
        settings = self._game.settings
        return min(settings.kept_pieces, sum(settings.pieces.values()) if kind is None else settings.pieces[kind])

    def reach(self, kind: str | None = None) -> int:
        """The spaces that can count for a player's tickets."""
        return self.most(kind) + self.borrowed_spaces

    def in_pieces(self, routes: Iterable[Route]) -> list[Route]:
        """Each with, as its length, the fewest of a player's pieces that make it serve their tickets."""
        return [self._by_id[route.id] for route in routes]

    def can_cover(self, routes: Iterable[int]) -> bool:
        spaces = Counter[str]()
        for route in map(self._by_id.__getitem__, routes):
            spaces[route.kind] += route.length
        return spaces.total() <= self.reach() and all(count <= self.reach(kind) for kind, count in spaces.items())

    def claimable_together(self, shortest: bool = False) -> list[Route]:
        """The routes, with only the longest (or shortest) lane of those that exclude each other."""
        lanes: dict[int, Route] = {}
        for route in sorted(self.routes, key=lambda route: self.pieces[route.id], reverse=shortest):
            group = (route.id, *route.beside)
            lanes[min(group) if self._one_lane.issuperset(group) else route.id] = route
        return list(lanes.values())

    def usable_together(self) -> list[Route]:
        """For tickets, a player may hold one lane and borrow the other."""
        return self.in_pieces(self.routes if self._can_borrow else self.claimable_together(shortest=True))

    def describe(self) -> str:
        return listed([*(f"at most {self.most(kind)} {kind}" for kind in self.kinds), f"{self.most()} in all"])

    def causes(self, kind: str | None = None) -> list[Span | None]:
        """Where the pieces are set."""
        stocks = [setting(self._game, f"pieces.{each}") for each in ([kind] if kind else self.kinds)]
        mix = setting(self._game, "setup.pieces")
        return [*stocks, mix] if self._stock_is_the_limit(kind) else [mix, *stocks]

    def more(self, kind: str | None, needed: int) -> str:
        """What to write for a player to have so many pieces."""
        if not self._stock_is_the_limit(kind):
            return override("setup.pieces", needed)
        if kind or len(self.kinds) == 1:
            return override(f"pieces.{kind or self.kinds[0]}", needed)
        return "raise the stocks under `pieces` in game.yaml"

    def _stock_is_the_limit(self, kind: str | None) -> bool:
        stocks = self._game.settings.pieces
        return self.most(kind) == (stocks[kind] if kind else sum(stocks.values()))
