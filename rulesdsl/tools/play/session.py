"""A person's game against bots."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from string import ascii_uppercase
from types import ModuleType
from typing import TYPE_CHECKING, assert_never

from rulesdsl.common.errors import CannotRun
from rulesdsl.common.files import check_writable, free_name, shell_word
from rulesdsl.compiler.model.clauses import Check
from rulesdsl.compiler.model.game import Game
from rulesdsl.tools.bots import Bot, load_bot
from rulesdsl.tools.play import picture, position, words
from rulesdsl.tools.play.menus import menu_for
from rulesdsl.tools.play.narration import Narrator
from rulesdsl.tools.play.prompts import ask
from rulesdsl.tools.playtest.running.match import bot_error, bot_label, illegal_move
from rulesdsl.tools.playtest.running.schedule import bot_rng
from rulesdsl.tools.records.files import YOU, write_record

if TYPE_CHECKING:
    from rulesdsl.kernel.game import BaseGame
    from rulesdsl.kernel.moves import Move
    from rulesdsl.kernel.view import View

_HELP = """\
  NUMBER       make that choice
  WORDS        list only the choices that have them, such as a city
  back, more   go back a list; see the next page (b, m). Enter alone shows the list again
  look         the scores, your tickets and your hand
  routes       what everyone has claimed and built
  routes CITY  the routes at a city, and their prices
  picture      draw the board as it is now
  rules        the game's clauses
  save, quit   save the game; save it and stop (s, q)"""


class _Quit(Exception):
    pass


class PlaySession:
    """`seats` has a bot's name for each seat but the person's."""

    def __init__(
        self, game: Game, engine: ModuleType, seats: Sequence[str], seed: int | None, say: Callable[[str], None]
    ) -> None:
        self._game = game
        self._engine = engine
        self._seats = seats
        self._say = say
        self._you = seats.index(YOU)
        self._table: BaseGame = engine.Game(len(seats), seed)
        self._view: View = self._table.view(self._you)
        self._names = words.seat_names([bot_label(seat) for seat in seats], len(seats))
        self._narrator = Narrator(self._table, self._names, self._you)
        self._classes = {name: load_bot(name) for name in set(seats) - {YOU}}
        self._bots: dict[int, Bot] = {}
        self._recap: list[str] = []
        self._file = Path()
        self._file_is_ours = False

    def catch_up(self, moves: Sequence[Move]) -> None:
        """Replays each bot's decisions to restore its plans. A bot that now chooses differently starts afresh."""
        following = set(range(len(self._seats))) - {self._you}
        for move in moves:
            seat = self._table.player
            if seat in following:
                chosen = None
                with suppress(CannotRun):
                    chosen = self._bot_move(seat)
                if chosen != move:
                    following.remove(seat)
                    self._bots.pop(seat, None)
            self._recap += self._narrator.play(move)

    def play(self, read: Callable[[], str], file: Path, file_is_ours: bool) -> None:
        """Until the end, or until the person stops. However it stops, the game is saved."""
        self._file, self._file_is_ours = file, file_is_ours
        self._say(
            f"{self._game.name}. You have seat {self._you + 1} of {len(self._seats)}. Type help for the commands."
        )
        self._tell(self._recap[-len(self._seats) :])
        try:
            while not self._table.over:
                self._take_turn(read)
        except (KeyboardInterrupt, EOFError, _Quit):
            pass
        finally:
            if self._table.over:
                self._tell_the_end()
            self._save()

    def _take_turn(self, read: Callable[[], str]) -> None:
        seat = self._table.player
        if seat != self._you:
            move = self._bot_move(seat)
            try:
                lines = self._narrator.play(move)
            except self._engine.IllegalMove as error:
                raise CannotRun(illegal_move(self._seats[seat], seat, error).cause) from None
            self._tell(lines)
            return
        self._say("")
        self._tell(self._situation())
        for move in ask(menu_for(self._table), self._say, read, self._commands()):
            self._tell(self._narrator.play(move))

    def _bot_move(self, seat: int) -> Move:
        try:
            if seat not in self._bots:
                rng = bot_rng(self._table.record()["seed"], seat)
                self._bots[seat] = self._classes[self._seats[seat]](self._table.view(seat), rng)
            return self._bots[seat].choose(self._table.legal_moves())
        except (Exception, SystemExit) as error:
            raise CannotRun(bot_error(self._seats[seat], seat, error).cause) from None

    def _situation(self) -> list[str]:
        view = self._view
        phase = view.phase
        match phase:
            case "turn" | "mix":
                return list(position.position(self._game, view, self._names))
            case "keep":
                offers = zip(ascii_uppercase, position.tickets(self._game, view, view.offered), strict=False)
                lettered = [f"  {letter}: {text}" for letter, text in offers]
                return [*position.own_things(self._game, view), "On offer:", *lettered]
            case "take" | "refill" | "pay" | "surcharge" | "swap" | "over":
                so_far = self._narrator.unfinished_turn(self._you)
                return [so_far] * bool(so_far) + [f"Face up: {words.cards(view.display)}"] * (phase == "refill")
            case _:
                assert_never(phase)

    def _commands(self) -> dict[str, Callable[[str], None]]:
        game, view, names = self._game, self._view, self._names
        rules = [f"{clause.name}: {clause.text}" for clause in game.clauses if not isinstance(clause.meaning, Check)]
        return {
            "help": lambda _: self._tell(_HELP.split("\n")),
            "look": lambda _: self._tell(list(position.position(game, view, names))),
            "routes": lambda city: self._tell(list(position.routes(view, names, city))),
            "rules": lambda _: self._tell(rules),
            "picture": lambda _: self._forgiving(self._draw),
            "save": lambda _: self._forgiving(self._save),
            "quit": lambda _: self._forgiving(self._quit),
        }

    def _forgiving(self, action: Callable[[], None]) -> None:
        try:
            action()
        except CannotRun as error:
            self._say(f"Sorry: {error}")

    def _quit(self) -> None:
        check_writable(self._file)  # don't quit a game that can't be saved
        raise _Quit

    def _draw(self) -> None:
        path = picture.beside(self._file)
        picture.draw(path, self._game, self._view, self._names)
        self._say(f"Drew the board in {path}")

    def _save(self) -> None:
        if not self._file_is_ours:
            self._file = free_name(self._file)  # another game may have taken the name since this one began
        write_record(self._file, self._table.record(), self._game, seats=list(self._seats))
        self._file_is_ours = True
        how = "see it again: rulesdsl replay" if self._table.over else "go on later: rulesdsl play --resume"
        self._say(f"Saved. To {how} {shell_word(self._file)}")

    def _tell_the_end(self) -> None:
        with suppress(OSError):  # the terminal may be gone, and the game is still to be saved
            self._say("")
            for seat, name in enumerate(self._names):
                self._tell(list(words.holdings(self._table.view(seat), name)))
            self._tell(["", *words.score_sheets(self._table, self._names)])

    def _tell(self, lines: Sequence[str]) -> None:
        for line in lines:
            self._say(line)
