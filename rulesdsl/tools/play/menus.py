"""Legal moves as numbered choices. What would be a long list is a choice that opens a shorter one."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from string import ascii_uppercase
from typing import TYPE_CHECKING, NamedTuple, assert_never

from rulesdsl.common.text import counted, folded
from rulesdsl.tools.play import words
from rulesdsl.tools.play.move_words import move_label, prospects

if TYPE_CHECKING:
    from rulesdsl.kernel.game import BaseGame
    from rulesdsl.kernel.moves import Move
    from rulesdsl.kernel.view import View

_MOST_UNGROUPED = 16


class MenuItem(NamedTuple):
    label: str
    moves: tuple[Move, ...] = ()  # played together, so that until then the player can go back
    opens: Callable[[], Menu] | None = None


class Menu(NamedTuple):
    question: str
    choices: Sequence[MenuItem]


def menu_for(game: BaseGame, before: tuple[Move, ...] = ()) -> Menu:
    """`before` are moves that have been played on a copy, and not yet on the real game."""
    view, moves = game.view(game.player), game.legal_moves()
    phase = view.phase

    def each_move() -> list[MenuItem]:
        return [MenuItem(move_label(view, move), (*before, move)) for move in moves]

    match phase:
        case "turn":
            return Menu("What do you do?", _actions(game))
        case "keep":
            return _tickets_menu(view, moves)
        case "split":
            return Menu("How many tickets from each pile?", each_move())
        case "mix":
            return Menu("Which pieces do you start with?", each_move())
        case "take":
            return Menu("Which card next?", each_move())
        case "refill":
            return Menu("Which deck refills the display?", each_move())
        case "pay" | "surcharge":
            return _payments_menu(game, before)
        case "swap":
            return Menu("Which pieces do you exchange?", each_move())
        case "choose":
            return _options_menu(game, before)
        case "over":
            raise ValueError("the game is over")
        case _:
            assert_never(phase)


def _tickets_menu(view: View, moves: Sequence[Move]) -> Menu:
    letters = dict(zip(view.offered, ascii_uppercase, strict=False))
    choices = [MenuItem(" ".join(sorted(letters[each] for each in move.target)) or "none", (move,)) for move in moves]
    choices.sort(key=lambda choice: (len(choice.label), choice.label))
    return Menu("Which tickets do you keep? You may type their letters.", choices)


def _payments_menu(game: BaseGame, before: tuple[Move, ...]) -> Menu:
    view, moves = game.view(game.player), game.legal_moves()
    choices = [MenuItem(move_label(view, move), (*before, move)) for move in moves if move.action != "lay"]
    by_wilds = [(f"with {counted(sum(c.wild for c in each.moves[-1].cards), 'wild')}", each) for each in choices]
    question = _price(view)
    if laid := [card for move in before if move.action == "lay" for card in move.cards]:
        question += f" So far you have laid {words.cards(laid)} as stand-ins."
    if view.phase == "surcharge":
        menu = Menu(f"{question} Do you pay more?", choices)
    else:
        menu = _grouped(f"{question} What do you pay?", choices, by_wilds)
    lays = [_opening(game, move, f"{move_label(view, move)}…", before) for move in moves if move.action == "lay"]
    if choices and lays:
        lays = [MenuItem("let cards stand in for others…", opens=partial(Menu, "Which card do you lay?", lays))]
    return Menu(menu.question, [*menu.choices, *lays])


def _price(view: View) -> str:
    target = view.target
    assert target is not None
    if view.phase == "surcharge":
        return "The price has risen."
    if isinstance(target, str):
        return f'The clause "{target}" asks for a payment.'
    cost = view.cost(target)
    rise = f" Revealed cards may add up to {cost.may_rise}." if cost.may_rise else ""
    return f"The price of {target} is {cost}.{rise}"


def _options_menu(game: BaseGame, before: tuple[Move, ...]) -> Menu:
    view, moves = game.view(game.player), game.legal_moves()
    assert view.question is not None
    question = f"{view.question.clause}: {view.question.text.rstrip('.?')}. Which do you choose?"
    options = [move for move in moves if move.action == "choose"]
    rest = [MenuItem(move_label(view, move), (*before, move)) for move in moves if move.action != "choose"]
    if len(options) <= _MOST_UNGROUPED:
        return Menu(question, [*(_described(game, move, before) for move in options), *rest])
    choices = [MenuItem(move_label(view, move), (*before, move)) for move in options]
    choices.sort(key=lambda choice: folded(choice.label))
    are_routes = all(words.is_a(move.target, "Route") for move in options)
    ends = [(city.name, each) for each in choices if are_routes for city in each.moves[-1].target.cities]
    menu = _grouped(question, choices, sorted(ends, key=lambda end: folded(end[0])))
    return Menu(question, [*menu.choices, *rest])


def _described(game: BaseGame, move: Move, before: tuple[Move, ...]) -> MenuItem:
    """An option with its price, or else with what it would bring."""
    view = game.view(game.player)
    label = move_label(view, move)
    twin = preview(game, move)
    if twin and (next_view := twin.view(twin.player)).phase == "pay":
        price = "" if isinstance(next_view.target, str | None) else f", for {next_view.cost(next_view.target)}"
        return MenuItem(f"{label}{price}…", opens=partial(menu_for, twin, (*before, move)))
    brings = prospects(view, move)
    return MenuItem(f"{label} ({brings})" if brings else label, (*before, move))


def _actions(game: BaseGame) -> list[MenuItem]:
    """Cards first, then routes, then each kind of building, then the rest."""
    takes: list[MenuItem] = []
    claims: list[Move] = []
    sites: dict[str, list[MenuItem]] = {}
    rest: list[MenuItem] = []
    for move in game.legal_moves():
        action = move.action
        match action:
            case "take":
                takes.append(MenuItem(str(move), (move,)))
            case "claim":
                claims.append(move)
            case "build":
                sites.setdefault(move.target.kind, []).append(_opening(game, move, move.target.city.name))
            case "exchange" | "use":
                rest.append(_opening(game, move, f"{move}…"))
            case "draw" | "pass":
                rest.append(MenuItem(str(move), (move,)))
            case (
                "keep"
                | "mix"
                | "refill"
                | "pay"
                | "withdraw"
                | "swap"
                | "done"
                | "split"
                | "lay"
                | "choose"
                | "decline"
            ):
                raise ValueError(f"a turn can't start with {action}")
            case _:
                assert_never(action)
    routes = [_claiming(game, claims)] if claims else []
    builds = [
        MenuItem(f"build: {kind} ({len(cities)})…", opens=partial(Menu, "In which city?", cities))
        for kind, cities in sites.items()
    ]
    return takes + routes + builds + rest


def _claiming(game: BaseGame, claims: Sequence[Move]) -> MenuItem:
    view = game.view(game.player)
    claims = sorted(claims, key=lambda move: folded(str(move.target)))
    each = [_opening(game, move, move_label(view, move)) for move in claims]
    ends = [(city.name, choice) for move, choice in zip(claims, each, strict=True) for city in move.target.cities]
    routes = partial(_grouped, "Which route?", each, sorted(ends, key=lambda end: folded(end[0])))
    return MenuItem(f"claim a route ({len(claims)})…", opens=routes)


def _opening(game: BaseGame, move: Move, label: str, before: tuple[Move, ...] = ()) -> MenuItem:
    """A choice that opens the next decision, or asks for a yes if that can't be shown without playing the move."""

    def next_menu() -> Menu:
        twin = preview(game, move)
        if twin is None:
            return Menu("This can't be taken back. Go ahead?", [MenuItem(label.removesuffix("…"), (*before, move))])
        return menu_for(twin, (*before, move))

    return MenuItem(label, opens=next_menu)


def preview(game: BaseGame, move: Move) -> BaseGame | None:
    """A copy with the move played, if the same player then goes on with it and has learnt nothing hidden."""
    twin, now = game.copy(), game.view(game.player)
    twin.play(move)
    then = twin.view(game.player)
    goes_on = twin.player == game.player and then.turns == now.turns
    if not goes_on or then.phase not in ("pay", "surcharge", "swap", "choose") or then.last_effects:
        return None
    return twin if then.revealed == now.revealed and then.deck_sizes == now.deck_sizes else None


def _grouped(question: str, choices: Sequence[MenuItem], headed: Iterable[tuple[str, MenuItem]]) -> Menu:
    groups: dict[str, list[MenuItem]] = {}
    for heading, choice in headed:
        groups.setdefault(heading, []).append(choice)
    if len(choices) <= _MOST_UNGROUPED or len(groups) <= 1:
        return Menu(question, choices)
    return Menu(
        question,
        [
            MenuItem(f"{heading} ({len(group)})…", opens=partial(Menu, question, group))
            for heading, group in groups.items()
        ],
    )
