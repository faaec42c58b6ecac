"""Legal moves as numbered choices. What would be a long list is a choice that opens a shorter one."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from string import ascii_uppercase
from typing import TYPE_CHECKING, NamedTuple

from rulesdsl.common.text import counted, folded
from rulesdsl.tools.play import words

if TYPE_CHECKING:
    from rulesdsl.kernel.game import BaseGame
    from rulesdsl.kernel.moves import Move

_MOST_UNGROUPED = 16
_QUESTIONS = {
    "keep": "Which tickets do you keep?",
    "mix": "Which pieces do you start with?",
    "turn": "What do you do?",
    "take": "Which card next?",
    "refill": "Which deck refills the display?",
    "pay": "Which cards do you pay?",
    "surcharge": "The price has risen. Do you pay more?",
    "swap": "Which pieces do you exchange?",
}


class Choice(NamedTuple):
    label: str
    moves: tuple[Move, ...] = ()  # played together, so that until then the player can go back
    opens: Callable[[], Menu] | None = None


class Menu(NamedTuple):
    question: str
    choices: Sequence[Choice]


def menu_for(game: BaseGame, before: tuple[Move, ...] = ()) -> Menu:
    """`before` are moves that have been played on a copy, and not yet on the real game."""
    view, moves = game.view(game.player), game.legal_moves()
    question = _QUESTIONS[view.phase]
    if view.phase == "turn":
        return Menu(question, _actions(game))
    if view.phase == "keep":
        letters = dict(zip(view.offered, ascii_uppercase, strict=False))
        labels = [" ".join(sorted(letters[ticket] for ticket in move.target)) or "none" for move in moves]
        choices = [Choice(label, (move,)) for label, move in zip(labels, moves, strict=True)]
        return Menu(f"{question} You may type their letters.", sorted(choices, key=lambda c: (len(c.label), c.label)))
    choices = [Choice(_label(move), (*before, move)) for move in moves]
    if view.phase == "pay" and view.target is not None:
        cost = view.cost(view.target)
        rise = f" Revealed cards may add up to {cost.may_rise}." if cost.may_rise else ""
        question = f"The price of {view.target} is {cost}.{rise} {question}"
        by_wilds = [(f"with {counted(sum(c.wild for c in each.moves[-1].cards), 'wild')}", each) for each in choices]
        return _grouped(question, choices, by_wilds)
    return Menu(question, choices)


def _label(move: Move) -> str:
    if move.action == "mix":
        return words.counts(move.target)
    return f"pay {words.cards(move.cards)}" if move.action == "pay" else str(move)


def _actions(game: BaseGame) -> list[Choice]:
    moves = game.legal_moves()
    choices = [Choice(str(move), (move,)) for move in moves if move.action == "take"]
    if claims := [move for move in moves if move.action == "claim"]:
        claims.sort(key=lambda move: folded(str(move.target)))
        each = [_opening(game, move, ", ".join([str(move.target), *move.target.tags])) for move in claims]
        ends = [(city.name, choice) for move, choice in zip(claims, each, strict=True) for city in move.target.cities]
        routes = partial(_grouped, "Which route?", each, sorted(ends, key=lambda end: folded(end[0])))
        choices.append(Choice(f"claim a route ({len(claims)})…", opens=routes))
    for kind in dict.fromkeys(move.target.kind for move in moves if move.action == "build"):
        sites = [move for move in moves if move.action == "build" and move.target.kind == kind]
        cities = [_opening(game, move, move.target.city.name) for move in sites]
        choices.append(Choice(f"build: {kind} ({len(sites)})…", opens=partial(Menu, "In which city?", cities)))
    for move in moves:
        if move.action == "exchange":
            choices.append(_opening(game, move, f"{move}…"))
        elif move.action in ("draw", "pass"):
            choices.append(Choice(str(move), (move,)))
    return choices


def _opening(game: BaseGame, move: Move, label: str) -> Choice:
    """A choice that previews the next decision on a copy of the game. The move must reveal nothing hidden."""

    def next_menu() -> Menu:
        twin = game.copy()
        twin.play(move)
        return menu_for(twin, (move,))

    return Choice(label, opens=next_menu)


def _grouped(question: str, choices: Sequence[Choice], headed: Iterable[tuple[str, Choice]]) -> Menu:
    groups: dict[str, list[Choice]] = {}
    for heading, choice in headed:
        groups.setdefault(heading, []).append(choice)
    if len(choices) <= _MOST_UNGROUPED or len(groups) == 1:
        return Menu(question, choices)
    return Menu(
        question,
        [
            Choice(f"{heading} ({len(group)})…", opens=partial(Menu, question, group))
            for heading, group in groups.items()
        ],
    )
