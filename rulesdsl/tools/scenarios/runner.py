"""Runs scenarios on a game's engine, and says how each differs from what was expected."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from types import ModuleType
from typing import Any, NamedTuple, assert_never

from rulesdsl.common.diagnostics.spans import Span
from rulesdsl.common.text import listed, table_lines
from rulesdsl.compiler.model.game import Game
from rulesdsl.compiler.scenarios.expectations import UNLIMITED
from rulesdsl.compiler.scenarios.model import (
    Choice,
    Expectation,
    MoveCheck,
    Scenario,
    ScenarioMove,
    StateCheck,
    seat_name,
)
from rulesdsl.tools.scenarios.engine_adapter import EngineAdapter
from rulesdsl.tools.scenarios.playing import OutOfPlace, Refused, make_move, match_up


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
        self._view = self._play.view(0)

    def failures(self) -> Iterator[Mismatch]:
        for move in self._scenario.moves:
            if failure := self._make(self._play, move, f"a legal move for {seat_name(self._play.player)}"):
                yield failure
                return
        for expectation in self._scenario.expectations:
            if failure := self._check(expectation):
                yield failure

    def _check(self, expectation: Expectation) -> Mismatch | None:
        key, value, span = expectation
        if key in ("allowed", "refused"):
            return self._try(value, key)
        expected, found = self._in_words(key, value)
        if expected == found:
            return None
        seats = range(self._play.players) if key in ("scores", "winner") else [0] if key in ("score", "sheet") else []
        return Mismatch(span, expected, found, self._sheets(seats))

    def _in_words(self, key: StateCheck, value: Any) -> tuple[str, str]:
        """What was expected and what was found, in words. The two are equal just when the expectation is met."""
        play, view, board = self._play, self._view, self._adapter.board
        match key:
            case "score":
                return f"a score of {value}", f"a score of {self._ended.scores()[0]}"
            case "scores":
                return f"scores of {listed(map(str, value))}", f"scores of {listed(map(str, self._ended.scores()))}"
            case "sheet":
                clause, points = value
                return f"{points} from {clause}", f"{self._ended.score_sheet(0).get(clause, 0)} from {clause}"
            case "winner":
                return _win(value), _win(self._ended.winners())
            case "hand" | "display":
                cards = Counter(card.id for card in (view.hand if key == "hand" else view.display))
                return f"a {key} of {self._cards(value)}", f"a {key} of {self._cards(cards)}"
            case "pieces":
                return _pieces(value), _pieces({kind: view.pieces()[kind] for kind in value})
            case "routes":
                return _holdings(key, value, view.routes(), board.routes)
            case "tickets":
                return _holdings(key, value, view.tickets, board.tickets)
            case "turn":
                return _turn(value), _over(True) if play.over else _turn(play.player)
            case "turns-left":
                return _turns_left(value), _turns_left(0 if play.over else view.turns_left)
            case "over":
                return _over(value), _over(play.over)
            case _:
                assert_never(key)

    def _try(self, move: ScenarioMove, verdict: MoveCheck) -> Mismatch | None:
        play = self._play
        expected = f"refused by {move.by}" if move.by else verdict
        # A rival, with other cards, could be refused for a reason that the designer never meant to test.
        if play.player and not play.over and all(each.key != "turn" for each in self._scenario.expectations):
            help = f'If this move is meant to be theirs, say so with "turn: {seat_name(play.player)}" under expect.'
            return Mismatch(move.span, expected, f"the moves have made it {_turn(play.player)}", [help])
        if verdict == "allowed":
            return self._make(play.copy(), move, expected)
        try:
            make_move(self._adapter, play.copy(), move)
        except Refused as refusal:
            return self._refusal(move, expected, refusal) if move.by and move.by not in refusal.clauses else None
        except OutOfPlace as error:
            return Mismatch(move.span, expected, str(error))
        return Mismatch(move.span, expected, "allowed")

    def _make(self, play: Any, move: ScenarioMove, expected: str) -> Mismatch | None:
        try:
            make_move(self._adapter, play, move)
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

    @cached_property
    def _ended(self) -> Any:
        return self._adapter.ended(self._play)

    def _sheets(self, seats: Sequence[int]) -> list[str]:
        """A table with a line for each clause, and a column for each seat."""
        if not seats:
            return []
        sheets = [self._ended.score_sheet(seat) for seat in seats]
        rows = [["score sheet", *map(seat_name, seats)]]
        rows += [[clause, *(str(sheet[clause]) for sheet in sheets)] for clause in sheets[0]]
        rows.append(["total", *(str(self._ended.scores()[seat]) for seat in seats)])
        return table_lines(rows)

    def _cards(self, pile: Counter[int]) -> str:
        return (
            listed(f"{count} {self._adapter.game.cards[id].name}" for id, count in sorted(pile.items())) or "no cards"
        )


def _holdings(noun: str, choices: list[Choice], held: Sequence[Any], parts: Sequence[Any]) -> tuple[str, str]:
    ids = [each.id for each in held]
    if len(match_up(choices, ids)) == len(choices) == len(ids):
        return noun, noun
    wanted = [next((id for id in choice if id in ids), choice[0]) for choice in choices]
    expected, found = (listed(str(parts[id]) for id in sorted(each)) or f"no {noun}" for each in (wanted, ids))
    return expected, found


def _win(seats: Sequence[int]) -> str:
    return f"a win {'for' if len(seats) == 1 else 'shared by'} {listed(map(seat_name, seats))}"


def _pieces(counts: dict[str, int]) -> str:
    return f"{listed(f'{count} {kind}' for kind, count in counts.items())} pieces"


def _turn(seat: int) -> str:
    return f"{seat_name(seat)}'s turn" if seat else "your turn"


def _turns_left(turns: int | None) -> str:
    return f"{UNLIMITED if turns is None else turns} {'turn' if turns == 1 else 'turns'} left"


def _over(over: bool) -> str:
    return "the game is over" if over else "the game goes on"
