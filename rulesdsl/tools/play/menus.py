"""Legal moves as numbered choices. What would be a long list is a choice that opens a shorter one."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from string import ascii_uppercase
from typing import TYPE_CHECKING, NamedTuple, assert_never

from rulesdsl.common.text import counted, folded
from rulesdsl.tools.play import words

if TYPE_CHECKING:
    from rulesdsl.kernel.game import BaseGame
    from rulesdsl.kernel.moves import Move
    from rulesdsl.kernel.view import View

_MOST_UNGROUPED = 16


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
    phase = view.phase

    def each_move(label: Callable[[Move], str] = str) -> list[Choice]:
        return [Choice(label(move), (*before, move)) for move in moves]

    match phase:
        case "turn":
            return Menu("What do you do?", _actions(game))
        case "keep":
            return _tickets_menu(view, moves)
        case "mix":
            return Menu("Which pieces do you start with?", each_move(lambda move: words.counts(move.target)))
        case "take":
            return Menu("Which card next?", each_move())
        case "refill":
            return Menu("Which deck refills the display?", each_move())
        case "pay":
            return _payments_menu(view, each_move(_payment_label))
        case "surcharge":
            return Menu("The price has risen. Do you pay more?", each_move(_payment_label))
        case "swap":
            return Menu("Which pieces do you exchange?", each_move())
        case "over":
            raise ValueError("the game is over")
        case _:
            assert_never(phase)


def _tickets_menu(view: View, moves: Sequence[Move]) -> Menu:
    letters = dict(zip(view.offered, ascii_uppercase, strict=False))
    choices = [Choice(" ".join(sorted(letters[each] for each in move.target)) or "none", (move,)) for move in moves]
    choices.sort(key=lambda choice: (len(choice.label), choice.label))
    return Menu("Which tickets do you keep? You may type their letters.", choices)


def _payments_menu(view: View, choices: Sequence[Choice]) -> Menu:
    assert view.target is not None
    cost = view.cost(view.target)
    rise = f" Revealed cards may add up to {cost.may_rise}." if cost.may_rise else ""
    by_wilds = [(f"with {counted(sum(c.wild for c in each.moves[-1].cards), 'wild')}", each) for each in choices]
    return _grouped(f"The price of {view.target} is {cost}.{rise} Which cards do you pay?", choices, by_wilds)


def _payment_label(move: Move) -> str:
    return f"pay {words.cards(move.cards)}" if move.action == "pay" else str(move)


def _actions(game: BaseGame) -> list[Choice]:
    """Cards first, then routes, then each kind of building, then the rest."""
    takes: list[Choice] = []
    claims: list[Move] = []
    sites: dict[str, list[Choice]] = {}
    rest: list[Choice] = []
    for move in game.legal_moves():
        action = move.action
        match action:
            case "take":
                takes.append(Choice(str(move), (move,)))
            case "claim":
                claims.append(move)
            case "build":
                sites.setdefault(move.target.kind, []).append(_opening(game, move, move.target.city.name))
            case "exchange":
                rest.append(_opening(game, move, f"{move}…"))
            case "draw" | "pass":
                rest.append(Choice(str(move), (move,)))
            case "keep" | "mix" | "refill" | "pay" | "withdraw" | "swap" | "done":
                raise ValueError(f"a turn can't start with {action}")
            case _:
                assert_never(action)
    routes = [_claiming(game, claims)] if claims else []
    builds = [
        Choice(f"build: {kind} ({len(cities)})…", opens=partial(Menu, "In which city?", cities))
        for kind, cities in sites.items()
    ]
    return takes + routes + builds + rest


def _claiming(game: BaseGame, claims: Sequence[Move]) -> Choice:
    claims = sorted(claims, key=lambda move: folded(str(move.target)))
    each = [_opening(game, move, ", ".join([str(move.target), *move.target.tags])) for move in claims]
    ends = [(city.name, choice) for move, choice in zip(claims, each, strict=True) for city in move.target.cities]
    routes = partial(_grouped, "Which route?", each, sorted(ends, key=lambda end: folded(end[0])))
    return Choice(f"claim a route ({len(claims)})…", opens=routes)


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
