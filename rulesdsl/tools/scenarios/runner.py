"""Runs scenarios on a game's engine, and says how each differs from what was expected."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import zip_longest
from types import ModuleType
from typing import Any, NamedTuple

from rulesdsl.common.diagnostics.spans import Span
from rulesdsl.common.text import listed, table_lines
from rulesdsl.compiler.model.game import Game
from rulesdsl.compiler.scenarios.model import Expectation, MoveCheck, Scenario, ScenarioMove, seat_name
from rulesdsl.tools.scenarios.comparing import Inspector, whose_turn
from rulesdsl.tools.scenarios.engine_adapter import EngineAdapter
from rulesdsl.tools.scenarios.playing import make_move
from rulesdsl.tools.scenarios.refusal import OutOfPlace, Refused


class Mismatch(NamedTuple):
    span: Span
    expected: str
    found: str
    details: Sequence[str] = ()


class Outcome(NamedTuple):
    scenario: Scenario
    failures: list[Mismatch]


def run_scenarios(game: Game, engine: ModuleType, scenarios: Iterable[Scenario]) -> Iterator[Outcome]:
    adapter = EngineAdapter(game, engine)
    for scenario in scenarios:
        failures: list[Mismatch] = []
        try:
            for failure in _ScenarioRun(adapter, scenario).failures():
                failures.append(failure)  # one at a time, to keep those found before an error
        except KeyError as error:
            failures.append(_missing_row(game, scenario, error))
        yield Outcome(scenario, failures)


def _missing_row(game: Game, scenario: Scenario, error: KeyError) -> Mismatch:
    """Lint proves that a table covers what can happen in play, but a scenario may go beyond that."""
    trace = error.__traceback__
    while trace is not None and trace.tb_next is not None:
        trace = trace.tb_next
    row = error.args[0]
    if trace is None or not trace.tb_frame.f_code.co_filename.endswith("rules.py") or type(row) is not int:
        raise error
    in_reach = [trace.tb_frame.f_globals.get(name) for name in trace.tb_frame.f_code.co_names]
    lacking = [name for name, table in game.tables.items() if row not in table.rows]
    names = [name for name in lacking if dict(game.tables[name].rows) in in_reach] or lacking
    tables = listed((f'"{name}"' for name in names), "or")
    help = "No real game gets here. Change the position, or add the row; a last row with + covers all above it."
    return Mismatch(
        scenario.span, "a position that the rules cover", f"the table {tables} has no row for {row}", [help]
    )


class _ScenarioRun:
    def __init__(self, adapter: EngineAdapter, scenario: Scenario) -> None:
        self._adapter = adapter
        self._scenario = scenario
        self._play = adapter.start(scenario.position)
        self._inspector = Inspector(adapter, self._play)

    def failures(self) -> Iterator[Mismatch]:
        moves = self._scenario.moves
        for move, following in zip_longest(moves, moves[1:]):
            if failure := self._make(self._play, move, f"a legal move for {seat_name(self._play.player)}", following):
                yield failure
                return
        for expectation in self._scenario.expectations:
            if failure := self._check(expectation):
                yield failure

    def _check(self, expectation: Expectation) -> Mismatch | None:
        key, value, span, seat = expectation
        if key in ("allowed", "refused"):
            return self._try(value, key)
        expected, found = self._inspector.in_words(key, value, seat)
        if expected == found:
            return None
        if seat:
            expected = f"{expected}, for {seat_name(seat)}"
        everyone = range(self._play.players)
        seats = everyone if key in ("scores", "winner") else [seat] if key in ("score", "sheet") else []
        return Mismatch(span, expected, found, self._sheets(seats))

    def _try(self, move: ScenarioMove, verdict: MoveCheck) -> Mismatch | None:
        play = self._play
        expected = f"refused by {move.by}" if move.by else verdict
        # A rival, with other cards, could be refused for a reason that the designer never meant to test.
        if play.player and not play.over and all(each.key != "turn" for each in self._scenario.expectations):
            help = f'If this move is meant to be theirs, say so with "turn: {seat_name(play.player)}" under expect.'
            return Mismatch(move.span, expected, f"the moves have made it {whose_turn(play.player)}", [help])
        if verdict == "allowed":
            return self._make(play.copy(), move, expected)
        try:
            make_move(self._adapter, play.copy(), move)
        except Refused as refusal:
            return self._refusal(move, expected, refusal) if move.by and move.by not in refusal.clauses else None
        except OutOfPlace as error:
            return Mismatch(move.span, expected, str(error))
        return Mismatch(move.span, expected, "allowed")

    def _make(
        self, play: Any, move: ScenarioMove, expected: str, following: ScenarioMove | None = None
    ) -> Mismatch | None:
        try:
            make_move(self._adapter, play, move, following)
        except Refused as refusal:
            return self._refusal(move, expected, refusal)
        except OutOfPlace as error:
            return Mismatch(move.span, expected, str(error))
        return None

    def _refusal(self, move: ScenarioMove, expected: str, refusal: Refused) -> Mismatch:
        clauses = [clause for clause in self._adapter.game.clauses if clause.name in refusal.clauses]
        found = "refused, but not by a clause" if move.by else "refused"
        if clauses:
            found = f"refused by {listed(clause.name for clause in clauses)}"
        reasons = "; ".join(dict.fromkeys(reason for reason, _ in refusal.objections))
        details = [f"{reasons[:1].upper()}{reasons[1:]}.", *(f"{clause.name}: {clause.text}" for clause in clauses)]
        return Mismatch(move.span, expected, found, details)

    def _sheets(self, seats: Sequence[int]) -> list[str]:
        """A table with a line for each clause, and a column for each seat."""
        if not seats:
            return []
        ended = self._inspector.ended
        sheets = [ended.score_sheet(seat) for seat in seats]
        rows = [["score sheet", *map(seat_name, seats)]]
        rows += [[clause, *(str(sheet[clause]) for sheet in sheets)] for clause in sheets[0]]
        rows.append(["total", *(str(ended.scores()[seat]) for seat in seats)])
        return table_lines(rows)
