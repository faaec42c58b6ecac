"""A game's turns in words."""

from __future__ import annotations

from collections import Counter
from itertools import groupby
from typing import TYPE_CHECKING, NamedTuple, assert_never

from rulesdsl.common.text import counted, listed, plural
from rulesdsl.tools.play import words
from rulesdsl.tools.play.effect_words import deed, effects_heard, goods

if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence

    from rulesdsl.kernel.cards import Card
    from rulesdsl.kernel.game import BaseGame
    from rulesdsl.kernel.moves import Move
    from rulesdsl.kernel.parts import Ticket
    from rulesdsl.kernel.reports import Effect
    from rulesdsl.kernel.view import View


class _Seat(NamedTuple):
    """What a seat had before a move. What no effect tells is told from the difference."""

    hand: Counter[Card]
    owned: dict[object, str]  # routes and buildings, each with the words for getting it
    tickets: tuple[Ticket, ...]
    shown: tuple[Ticket, ...]
    sheet: dict[str, int]

    @staticmethod
    def of(game: BaseGame, view: View) -> _Seat:
        owned: dict[object, str] = {route: f"claims {route}" for route in view.routes()}
        owned |= {str(site): f"builds {site}" for site in view.buildings()}
        return _Seat(Counter(view.hand), owned, view.tickets, view.shown(), game.score_sheet(view.seat))


class Narrator:
    """Plays moves and tells them. With a `listener`, a seat or ONLOOKER, it tells only what they may know."""

    def __init__(self, game: BaseGame, names: Sequence[str], listener: int | None = None) -> None:
        self._game = game
        self._names = names
        self._listener = listener
        self._views = [game.view(seat) for seat in range(game.players)]
        self._playing = False  # the set-up is over
        self._parts: list[tuple[int, str]] = []  # of the turn so far, each with who did it
        self._points: dict[int, Counter[str]] = {}  # by seat and clause
        self._laid: list[Card] = []  # as stand-ins, towards the payment under way
        self._take: Move | None = None  # its card has not come yet, as a clause asks something first

    def play(self, move: Move) -> list[str]:
        """The lines that this move completes: none, until it ends a turn."""
        game, seat = self._game, self._game.player
        view = self._views[seat]
        turns, ending, phase, offered = view.turns, view.turns_left, view.phase, view.offered
        before = [_Seat.of(game, each) for each in self._views]
        game.play(move)
        self._playing |= phase == "turn"

        effects = [effect for effect in effects_heard(game, self._listener) if effect.thing != "points"]
        after = [_Seat.of(game, each) for each in self._views]
        if move.action in ("pay", "lay"):
            before[seat].hand.subtract(move.cards)
        said = self._move_words(move, view, phase == "surcharge", offered)
        gains = [list((new.hand - old.hand).elements()) for old, new in zip(before, after, strict=True)]
        if move.action == "withdraw":
            gains[seat] = []
        paid_for = (move.target, str(move.target)) if move.action == "pay" else ()
        unasked = [
            (each, text)
            for each in range(game.players)
            for thing, text in after[each].owned.items()
            if thing not in before[each].owned and thing not in paid_for
        ]
        if paid_for and words.is_a(move.target, "Token"):  # "buys" says that it came from the bank
            bought = (move.target, move.target.kind)
            effects = [each for each in effects if each.thing not in bought or each[2:] != (1, None, seat)]
        told = [*unasked, *self._results(seat, effects, gains, before, after, deferred=move.action != "take")]
        if move.action == "choose" and not told and view.phase != "pay":
            said = self._choice_words(move, seat)
        self._parts += [(seat, said)] * bool(said) + told
        if not game.over:  # the last move also brings in the final scoring
            for each, (old, new) in enumerate(zip(before, after, strict=True)):
                changes = {name: points - old.sheet[name] for name, points in new.sheet.items()}
                self._points.setdefault(each, Counter()).update(changes)
        if self._playing and view.turns == turns and not game.over:
            return []
        return self._end_turn(seat, turns, ending)

    def unfinished_turn(self, seat: int) -> str:
        """What has been done since the last lines, if anything. `seat` is the one whose points need no name."""
        sentences = [
            f"{self._names[who]} {', then '.join(text for _, text in parts)}."
            for who, parts in groupby(self._parts, key=lambda part: part[0])
        ]
        alone = {who for who, _ in self._parts} == {seat}
        for who, by_clause in sorted(self._points.items(), key=lambda item: item[0] != seat):
            scored = {clause: points for clause, points in by_clause.items() if points}
            if scored:
                total, plain = sum(scored.values()), alone and who == seat
                why = ", ".join(f"{clause} {points:+}" for clause, points in scored.items())
                sentences.append(
                    f"{total:+} {plural(abs(total), 'point')}{'' if plain else f' for {self._names[who]}'}"
                    + ("." if plain and len(scored) == 1 else f" ({why}).")
                )
        return f"  {' '.join(sentences)}" if sentences else ""

    def _end_turn(self, seat: int, turns: int, ending: int | None) -> list[str]:
        game, view = self._game, self._views[seat]
        lines = [f"Round {turns // game.players + 1}"] if self._playing and turns % game.players == 0 else []
        lines += filter(None, [self.unfinished_turn(self._parts[0][0] if self._parts else seat)])
        if view.winner is not None:
            lines.append(f"  That wins the game for {self._names[view.winner]}.")
        elif ending is None and view.turns_left:
            lines.append(f"  That brings on the end: {counted(view.turns_left, 'turn')} to go.")
        elif game.over and view.turns_left is None:
            lines.append("  Everyone has passed, so the game ends.")
        self._parts, self._points = [], {}
        return lines

    def _knows(self, seat: int) -> bool:
        return self._listener in (None, seat)

    def _move_words(self, move: Move, view: View, surcharged: bool, offered: Sequence[Ticket]) -> str:
        """Empty if what follows from the move tells it."""
        action, seen = move.action, self._knows(view.seat)
        match action:
            case "keep":
                return _keeping(move, offered, seen, self._playing)
            case "split":
                return f"asks for {listed(f'{count} {pile}' for pile, count in move.target.items() if count)}"
            case "mix":
                return f"starts with {words.counts(move.target)} pieces" if seen else "chooses pieces in secret"
            case "lay":
                self._laid += move.cards
            case "pay":
                laid, self._laid = self._laid, []
                return _paying(move, view, words.payment(move, laid), surcharged, seen)
            case "swap":
                return "exchanges" + str(move).removeprefix("exchange")
            case "withdraw":
                self._laid = []
                return "takes the cards back"
            case "pass":
                return "passes"
            case "use":
                return f'uses "{move.target}"'
            case "take":
                self._take = move
            case "claim" | "build" | "draw" | "exchange" | "choose" | "refill" | "done" | "decline":
                pass
            case _:
                assert_never(action)
        return ""

    def _choice_words(self, move: Move, seat: int) -> str:
        chosen = move.target
        if isinstance(chosen, bool | str) or words.is_a(chosen, "Token"):
            return ""  # what is done with it will be told
        if isinstance(chosen, int):
            return f"chooses {self._names[chosen]}"
        secret = words.is_a(chosen, "Ticket") or words.is_a(chosen, "Card")
        return "" if secret and not self._knows(seat) else f"chooses {words.thing_name(chosen)}"

    def _results(
        self,
        mover: int,
        effects: Sequence[Effect],
        gains: list[list[Card]],
        before: list[_Seat],
        after: list[_Seat],
        deferred: bool,
    ) -> Iterator[tuple[int, str]]:
        """`gains` are the cards that reached each hand. Each is struck off as it is told.

        If the card that was asked for comes only now, it is `deferred`, and is told after the effects.
        """
        view = self._views[mover]
        taken = [(mover, text) for text in self._taking(mover, gains[mover])]
        yield from () if deferred else taken
        for effect in effects:
            giver, receiver, thing = effect.giver, effect.receiver, effect.thing
            what = goods(view, effect)
            if isinstance(receiver, int) and thing == "ticket":
                old, new = before[receiver], after[receiver]
                if giver == receiver:
                    what = listed(str(each) for each in new.shown if each not in old.shown) or what
                elif self._knows(receiver) and len(fresh := set(new.tickets) - set(old.tickets)) == effect.amount:
                    what = listed(sorted(map(str, fresh)))
            elif isinstance(receiver, int) and (cards := [card for card in gains[receiver] if card.deck == thing]):
                for card in cards[: effect.amount]:
                    gains[receiver].remove(card)
                what = words.cards(cards[: effect.amount]) if self._knows(receiver) else what
            yield deed(effect, what, mover, self._names)
        yield from taken if deferred else ()
        for seat, rest in enumerate(gains):
            if rest:
                yield seat, f"is given {words.cards(rest) if self._knows(seat) else counted(len(rest), 'card')}"

    def _taking(self, seat: int, gained: list[Card]) -> Iterator[str]:
        move = self._take
        if move is None:
            return
        card = next((card for card in gained if (card in move.cards if move.cards else card.deck == move.target)), None)
        if card is not None:
            gained.remove(card)
            self._take = None
            if move.cards:
                yield f"takes the face-up {card}"
            else:
                yield f"draws {card} from the deck" if self._knows(seat) else f"draws from the {move.target} deck"


def _keeping(move: Move, offered: Sequence[Ticket], seen: bool, drawn: bool) -> str:
    start = f"{'draws' if drawn else 'is dealt'} {counted(len(offered), 'ticket')} and keeps"
    if not seen:
        return f"{start} {len(move.target)}"
    rest = listed(str(ticket) for ticket in offered if ticket not in move.target)
    return f"{start} {listed(map(str, move.target)) or 'none'}" + (f", but not {rest}" if rest else "")


def _paying(move: Move, view: View, paid: str, surcharged: bool, seen: bool) -> str:
    target = move.target
    if isinstance(target, str):
        return f'pays {paid} for "{target}"'
    verb = "claim" if words.is_a(target, "Route") else "buy" if words.is_a(target, "Token") else "build"
    if verb == "buy" and target.visibility != "open" and not seen:
        target = words.some(1, target.kind)
    if surcharged:
        return f"pays {paid} more and {verb}s it"
    if view.phase == "surcharge":
        return f"lays {paid} to {verb} {target}, and reveals {words.cards(view.revealed)}"
    return f"{verb}s {target}" + ("" if paid == "nothing" else f" with {paid}")
