"""Puts what a scenario expects, and what the game shows, into words that are equal just when they agree."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any, assert_never

from rulesdsl.common.text import counted, listed
from rulesdsl.compiler.model.board import Spot
from rulesdsl.compiler.scenarios.expectations import UNLIMITED
from rulesdsl.compiler.scenarios.model import BoardPlace, Choice, StateCheck, TokenCount, seat_name
from rulesdsl.tools.scenarios.engine_adapter import EngineAdapter
from rulesdsl.tools.scenarios.playing import match_up

if TYPE_CHECKING:
    from rulesdsl.kernel.game import BaseGame

Words = tuple[str, str]  # what was expected, and what was found


class Inspector:
    def __init__(self, adapter: EngineAdapter, play: BaseGame) -> None:
        self._adapter = adapter
        self._play = play

    @cached_property
    def ended(self) -> BaseGame:
        return self._adapter.ended(self._play)

    def in_words(self, key: StateCheck, value: Any, seat: int) -> Words:
        play, view, board = self._play, self._play.view(seat), self._adapter.board
        match key:
            case "score":
                return f"a score of {value}", f"a score of {self.ended.scores()[seat]}"
            case "scores":
                return f"scores of {listed(map(str, value))}", f"scores of {listed(map(str, self.ended.scores()))}"
            case "sheet":
                clause, points = value
                return f"{points} from {clause}", f"{self.ended.score_sheet(seat).get(clause, 0)} from {clause}"
            case "winner":
                return _win(value), _win(self.ended.winners())
            case "hand" | "display":
                cards = Counter(card.id for card in (view.hand if key == "hand" else view.display))
                return f"a {key} of {self._things(value)}", f"a {key} of {self._things(cards)}"
            case "hand-size":
                return f"a hand of {counted(value, 'card')}", f"a hand of {counted(len(view.hand), 'card')}"
            case "pieces":
                return _counts(value, "pieces"), _counts({kind: view.pieces()[kind] for kind in value}, "pieces")
            case "routes":
                return _holdings(key, value, view.routes(), board.routes)
            case "tickets":
                return _holdings(key, value, view.tickets, board.tickets)
            case "shown":
                return _holdings("shown tickets", value, view.shown(), board.tickets)
            case "buildings":
                return self._buildings(value), self._buildings([(each.kind, each.city.id) for each in view.buildings()])
            case "tokens":
                return _tallies(value, _by_id(view.tokens()), "")
            case "bank":
                return _tallies(value, self._adapter.stage.bank(play), " in the bank")
            case "tokens-on":
                return self._tokens_on(*value)
            case "spots":
                return self._spot(value[0], value[1], seat)
            case "offered":
                return self._offered(value)
            case "ticket-piles":
                found = {pile: view.ticket_piles.get(pile, 0) for pile in value}
                return _piles(value), _piles(found)
            case "ticket-discards":
                return counted(value, "discarded ticket"), counted(len(view.ticket_discards), "discarded ticket")
            case "turn":
                return whose_turn(value), _over(True) if play.over else whose_turn(play.player)
            case "turns-left":
                return _turns_left(value), _turns_left(0 if play.over else view.turns_left)
            case "over":
                return _over(value), _over(play.over)
            case _:
                assert_never(key)

    def _things(self, cards: Mapping[int, int], tokens: Mapping[int, int] | None = None, none: str = "no cards") -> str:
        game = self._adapter.game
        words = [f"{count} {game.cards[id].name}" for id, count in sorted(cards.items()) if count]
        words += [f"{count} {game.tokens[id].name}" for id, count in sorted((tokens or {}).items()) if count]
        return listed(words) or none

    def _buildings(self, buildings: Sequence[tuple[str, int]]) -> str:
        cities = self._adapter.game.cities
        return listed(f"{kind} at {cities[city].name}" for kind, city in sorted(buildings)) or "no buildings"

    def _tokens_on(self, site: BoardPlace, tallies: list[TokenCount]) -> Words:
        board, view = self._adapter.board, self._play.view(0)
        places: list[Any] = [board.routes[id] for id in site.lanes] if site.city is None else [board.cities[site.city]]
        held = sum((_by_id(view.tokens_on(place)) for place in places), Counter[int]())
        expected, found = _tallies(tallies, held, f" on {places[0]}")
        if expected != found or any(all(id not in tally.sorts for tally in tallies) for id in held):
            found = f"{self._things({}, held, 'no tokens')} on {places[0]}"
        return expected, found

    def _spot(self, spot: Spot, value: int | tuple[Counter[int], Counter[int]], seat: int) -> Words:
        cards, tokens = self._adapter.stage.spot_contents(self._play, spot.name, seat if spot.each else 0)
        if isinstance(value, int):
            expected, found = counted(value, "thing"), counted(sum(cards.values()) + sum(tokens.values()), "thing")
        else:
            expected, found = self._things(*value, "nothing"), self._things(cards, tokens, "nothing")
        return f"{expected} in the {spot.name}", f"{found} in the {spot.name}"

    def _offered(self, value: int | Mapping[str, int]) -> Words:
        offered = () if self._play.over else self._play.view(self._play.player).offered
        if isinstance(value, int):
            return f"{counted(value, 'ticket')} on offer", f"{counted(len(offered), 'ticket')} on offer"
        found = {tag: sum(tag in ticket.tags for ticket in offered) for tag in value}
        return _counts(value, "tickets on offer"), _counts(found, "tickets on offer")


def whose_turn(seat: int) -> str:
    return f"{seat_name(seat)}'s turn" if seat else "your turn"


def _by_id(tokens: Mapping[Any, int]) -> Counter[int]:
    return +Counter({token.id: count for token, count in tokens.items()})


def _tallies(tallies: list[TokenCount], held: Mapping[int, int], where: str) -> Words:
    expected = listed(f"{tally.number} {tally.words}" for tally in tallies)
    found = listed(f"{sum(held.get(id, 0) for id in tally.sorts)} {tally.words}" for tally in tallies)
    return (expected or "no tokens") + where, (found or "no tokens") + where


def _holdings(noun: str, choices: list[Choice], held: Sequence[Any], parts: Sequence[Any]) -> Words:
    ids = [each.id for each in held]
    if len(match_up(choices, ids)) == len(choices) == len(ids):
        return noun, noun
    wanted = [next((id for id in choice if id in ids), choice[0]) for choice in choices]
    expected, found = (listed(str(parts[id]) for id in sorted(each)) or f"no {noun}" for each in (wanted, ids))
    return expected, found


def _win(seats: Sequence[int]) -> str:
    return f"a win {'for' if len(seats) == 1 else 'shared by'} {listed(map(seat_name, seats))}"


def _counts(counts: Mapping[str, int], noun: str) -> str:
    return f"{listed(f'{count} {kind}' for kind, count in counts.items())} {noun}"


def _piles(sizes: Mapping[str, int]) -> str:
    return listed(f'{size} in the pile "{pile}"' for pile, size in sizes.items())


def _turns_left(turns: int | None) -> str:
    return f"{UNLIMITED if turns is None else turns} {'turn' if turns == 1 else 'turns'} left"


def _over(over: bool) -> str:
    return "the game is over" if over else "the game goes on"
