"""A game's turns in words."""

from __future__ import annotations

from collections import Counter
from typing import TYPE_CHECKING, assert_never

from rulesdsl.common.text import counted, listed
from rulesdsl.tools.play import words

if TYPE_CHECKING:
    from collections.abc import Sequence

    from rulesdsl.kernel.cards import Card
    from rulesdsl.kernel.game import BaseGame
    from rulesdsl.kernel.moves import Move
    from rulesdsl.kernel.view import View


class Narrator:
    """Plays moves and tells them. With a `listener`, it tells only what that seat may know."""

    def __init__(self, game: BaseGame, names: Sequence[str], listener: int | None = None) -> None:
        self._game = game
        self._names = names
        self._listener = listener
        self._playing = False  # the set-up is over
        self._parts: list[str] = []  # of the turn so far
        self._points = 0

    def play(self, move: Move) -> list[str]:
        """The lines that this move completes: none, until it ends a turn."""
        game, seat = self._game, self._game.player
        view = game.view(seat)
        turns, ending, score = view.turns, view.turns_left, view.score()
        self._playing |= view.phase == "turn"
        hand, offered, surcharged = Counter(view.hand), view.offered, view.phase == "surcharge"
        game.play(move)

        seen = self._listener in (None, seat)
        action = move.action
        match action:
            case "keep":
                self._parts.append(_keeping(move, offered, seen, self._playing))
            case "mix":
                mix = f"starts with {words.counts(move.target)} pieces"
                self._parts.append(mix if seen else "chooses pieces in secret")
            case "pay":
                self._parts.append(_paying(move, view, surcharged))
            case "swap":
                self._parts.append("exchanges" + str(move).removeprefix("exchange"))
            case "withdraw":
                self._parts.append("takes the cards back")
            case "pass":
                self._parts.append("passes")
            case "take":
                pass  # told below, from the change in the hand
            case "claim" | "build" | "draw" | "exchange":
                pass  # told with the payment, the tickets kept or the swap that follows
            case "refill" | "done":
                pass  # not worth telling
            case _:
                assert_never(action)
        if move.action != "withdraw":
            hand.subtract(move.cards if move.action == "pay" else ())
            self._parts += _taking(move, list((Counter(view.hand) - hand).elements()), seen)
        if not game.over and self._playing:  # the last move also brings in the final scoring
            self._points += view.score() - score
        if self._playing and view.turns == turns:
            return []

        lines = [f"Round {turns // game.players + 1}"] if self._playing and seat == 0 else []
        lines.append(self.unfinished_turn(seat))
        if ending is None and view.turns_left:
            lines.append(f"  That brings on the end: {counted(view.turns_left, 'turn')} to go.")
        if game.over and view.turns_left is None:
            lines.append("  Everyone has passed, so the game ends.")
        self._parts, self._points = [], 0
        return lines

    def unfinished_turn(self, seat: int) -> str:
        """What has been done since the last lines, if anything."""
        points = f" {self._points:+} {'point' if abs(self._points) == 1 else 'points'}." if self._points else ""
        return f"  {self._names[seat]} {', then '.join(self._parts)}.{points}" if self._parts else ""


def _keeping(move: Move, offered: Sequence[object], seen: bool, drawn: bool) -> str:
    start = f"{'draws' if drawn else 'is dealt'} {counted(len(offered), 'ticket')} and keeps"
    if not seen:
        return f"{start} {len(move.target)}"
    rest = listed(str(ticket) for ticket in offered if ticket not in move.target)
    return f"{start} {listed(map(str, move.target)) or 'none'}" + (f", but not {rest}" if rest else "")


def _paying(move: Move, view: View, surcharged: bool) -> str:
    verb, paid = "claim" if hasattr(move.target, "length") else "build", words.cards(move.cards)
    if surcharged:
        return f"pays {paid} more and {verb}s it"
    if view.phase == "surcharge":
        return f"lays {paid} to {verb} {move.target}, and reveals {words.cards(view.revealed)}"
    return f"{verb}s {move.target} with {paid}"


def _taking(move: Move, gained: list[Card], seen: bool) -> list[str]:
    """Tells the card that the move took, if any. Other cards that reached the hand are told as a reward."""
    parts = []
    if move.action == "take" and move.cards:
        gained.remove(move.cards[0])
        parts.append(f"takes the face-up {move.cards[0]}")
    elif move.action == "take":
        drawn = next(card for card in gained if card.deck == move.target)
        gained.remove(drawn)
        parts.append(f"draws {f'{drawn} from the deck' if seen else f'from the {move.target} deck'}")
    if gained:
        parts.append(f"is given {words.cards(gained) if seen else counted(len(gained), 'card')}")
    return parts
