"""A game at the terminal, among people and bots."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from string import ascii_uppercase
from types import ModuleType
from typing import TYPE_CHECKING, assert_never

from rulesdsl.common.errors import CannotRun
from rulesdsl.common.files import check_writable, free_name, shell_word
from rulesdsl.common.text import listed
from rulesdsl.compiler.model.clauses import Check
from rulesdsl.compiler.model.game import Game
from rulesdsl.tools.play import picture, position, words
from rulesdsl.tools.play.effect_words import ONLOOKER
from rulesdsl.tools.play.menus import menu_for
from rulesdsl.tools.play.narration import Narrator
from rulesdsl.tools.play.prompts import ask, command_word
from rulesdsl.tools.play.rivals import Rivals
from rulesdsl.tools.playtest.running.failures import bot_label, illegal_move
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
  tokens       the tokens in the bank and on the board
  picture      draw the board as it is now
  rules        the game's clauses
  save, quit   save the game; save it and stop (s, q)"""


class _Quit(Exception):
    pass


class PlaySession:
    """`seats` has a bot's name for each seat but the people's. `wipe` clears the screen between two people."""

    def __init__(
        self,
        game: Game,
        engine: ModuleType,
        seats: Sequence[str],
        seed: int | None,
        say: Callable[[str], None],
        wipe: Callable[[], None],
    ) -> None:
        self._game = game
        self._engine = engine
        self._seats = seats
        self._say = say
        self._wipe = wipe
        self._people = [seat for seat, name in enumerate(seats) if name == YOU]
        self._is_shared = len(self._people) > 1
        self._you = self._people[0]  # whose secrets are on the screen
        self._is_showing = not self._is_shared
        self._table: BaseGame = engine.Game(len(seats), seed)
        self._names = words.seat_names([bot_label(seat) for seat in seats], len(seats))
        self._narrator = Narrator(self._table, self._names, ONLOOKER if self._is_shared else self._you)
        self._rivals = Rivals(self._table, seats)
        self._log: list[str] = []
        self._log_read = dict.fromkeys(self._people, 0)  # how much of it each person had seen at their last move
        self._file = Path()
        self._file_is_ours = False

    @property
    def _view(self) -> View:
        return self._table.view(self._you)

    def catch_up(self, moves: Sequence[Move]) -> None:
        for move in moves:
            seat = self._table.player
            self._rivals.follow(move)
            self._log += self._narrator.play(move)
            self._log_read[seat] = len(self._log)

    def play(self, read: Callable[[], str], file: Path, file_is_ours: bool) -> None:
        """Until the end, or until the person stops. However it stops, the game is saved."""
        self._file, self._file_is_ours = file, file_is_ours
        seats = listed(str(seat + 1) for seat in self._people)
        whose = f"People have seats {seats}" if self._is_shared else f"You have seat {seats}"
        self._say(f"{self._game.name}. {whose} of {len(self._seats)}. Type help for the commands.")
        if not self._is_shared:
            self._tell(self._log[-len(self._seats) :])
        try:
            while not self._table.over:
                self._take_turn(read)
        except (KeyboardInterrupt, EOFError, _Quit):
            pass
        finally:
            if self._table.over:
                self._tell_the_end()
            elif self._is_shared and self._is_showing:
                with suppress(OSError):
                    self._wipe()
            self._save()

    def _take_turn(self, read: Callable[[], str]) -> None:
        seat = self._table.player
        if seat not in self._people:
            move = self._rivals.choose()
            try:
                self._play_move(move)
            except self._engine.IllegalMove as error:
                raise CannotRun(illegal_move(self._seats[seat], seat, error).cause) from None
            return
        if seat != self._you or not self._is_showing:
            self._hand_over(seat, read)
        self._say("")
        self._tell(self._situation())
        for move in ask(menu_for(self._table), self._say, read, self._commands()):
            self._play_move(move)
        self._log_read[seat] = len(self._log)

    def _play_move(self, move: Move) -> None:
        lines = self._narrator.play(move)
        self._log += lines
        self._tell(lines)

    def _hand_over(self, seat: int, read: Callable[[], str]) -> None:
        """The last person sees what they drew; then the screen is wiped, and waits for the next."""
        if self._is_showing:
            self._tell(["", *position.own_things(self._game, self._view)])
            self._wait(f"{self._names[self._you]}: press Enter to hide your hand.", read)
            self._wipe()
            self._is_showing = False
        self._wait(f"{self._names[seat]} is next. Press Enter when nobody else is looking.", read)
        self._you, self._is_showing = seat, True
        self._tell(self._log[self._log_read[seat] :])

    def _wait(self, prompt: str, read: Callable[[], str]) -> None:
        self._say(prompt)
        while typed := read().strip():
            if (command := command_word(typed)) in ("save", "quit"):
                self._commands()[command]("")
            self._say(f"{prompt} Or type save, or quit.")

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
            case "split":
                return [*position.own_things(self._game, view), f"Ticket piles: {words.counts(view.ticket_piles)}"]
            case "take" | "refill" | "pay" | "surcharge" | "swap" | "choose" | "over":
                lines = list(filter(None, [self._narrator.unfinished_turn(self._you)]))
                if phase == "choose" and not lines:  # at set-up, or as a turn starts
                    return list(position.position(self._game, view, self._names))
                if self._is_shared or phase == "choose":  # the narration doesn't say what was drawn
                    lines.append(f"Your hand: {words.cards(view.hand)}")
                return lines + [f"Face up: {words.cards(view.display)}"] * (phase == "refill")
            case _:
                assert_never(phase)

    def _commands(self) -> dict[str, Callable[[str], None]]:
        game, view, names = self._game, self._view, self._names
        rules = [f"{clause.name}: {clause.text}" for clause in game.clauses if not isinstance(clause.meaning, Check)]
        return {
            "help": lambda _: self._tell(_HELP.split("\n")),
            "look": lambda _: self._tell(list(position.position(game, view, names))),
            "routes": lambda city: self._tell(list(position.routes(view, names, city))),
            "tokens": lambda _: self._tell(list(position.tokens(view))),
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
