"""Where the clauses can move tokens, and which moves they let a player make."""

from collections.abc import Iterator
from functools import cached_property
from typing import Literal, TypeAlias, assert_never

from rulesdsl.compiler.language.ir.intervals import IntervalAnalysis
from rulesdsl.compiler.language.ir.walk import effects_in
from rulesdsl.compiler.model import effects as fx
from rulesdsl.compiler.model import expressions as e
from rulesdsl.compiler.model.game import Game
from rulesdsl.compiler.model.verbs import Verb

Store: TypeAlias = Literal["players", "bank", "box", "board", "spots"]


def store_of(holder: e.Holder) -> Store:
    match holder:
        case e.Supply.BANK:
            return "bank"
        case e.Supply.BOX:
            return "box"
        case e.Supply.BOARD | e.On():
            return "board"
        case e.InSpot():
            return "spots"
        case e.HeldBy():
            return "players"
        case _:
            assert_never(holder)


def source_of(things: e.SetExpr) -> Store | None:
    """Where a set says that its things are; None if they may be anywhere."""
    if things.holder is not None:
        return store_of(things.holder)
    return None if things.owner == "anyone" else "players"


def are_yours(things: e.SetExpr) -> bool:
    return things.owner == "you" or things.holder == e.HeldBy(e.Who.YOU)


class Flows:
    """Every answer errs on the generous side."""

    def __init__(self, game: Game, ranges: IntervalAnalysis) -> None:
        self._game = game
        self._ranges = ranges
        self.effects = [effect for clause in game.clauses for effect in effects_in(clause.meaning)]

    def members(self, things: e.SetExpr) -> frozenset[int]:
        """The ids of those that fit its fixed adjectives, wherever they are."""
        labels = tuple(trait for trait in things.traits if isinstance(trait, e.Label))
        return frozenset(self._ranges.evaluator.candidates(e.SetExpr(things.noun, traits=labels)))

    def performed(self, verb: Verb, paid: bool = False) -> frozenset[int]:
        """The things to which some effect lets a player do this; if `paid`, at its price."""
        moves = (each for each in self.effects if isinstance(each, fx.Perform) and each.verb is verb)
        return frozenset[int]().union(*(self.members(each.subject) for each in moves if not (paid and each.free)))

    def buildable(self, paid: bool = False) -> frozenset[int]:
        settings = self._game.settings
        on_a_turn = settings.buildings if settings.turn_buildings is None else settings.turn_buildings
        kinds = frozenset(kind for kind, name in enumerate(settings.buildings) if name in on_a_turn)
        return kinds | self.performed(Verb.BUILD, paid)

    def can_be_in(self, store: Store) -> set[int]:
        """The tokens that can ever be there."""
        return self._stores[store]

    def most_held(self, token: int) -> int:
        """By one player."""
        game = self._game
        gained = any(store == "players" and token in tokens for _, store, tokens in self._moves())
        sort = game.tokens[token]
        if not gained or token not in self.can_be_in("players"):
            return sort.each
        return sort.bank + sort.each * game.settings.max_players

    @cached_property
    def _stores(self) -> dict[Store, set[int]]:
        game = self._game
        placed = {name for place in game.cities for name in place.tokens}
        placed |= {name for route in game.routes for name in route.tokens}
        stores: dict[Store, set[int]] = {
            "players": {token.id for token in game.tokens if token.each},
            "bank": {token.id for token in game.tokens if token.bank or token.each},  # prices are paid to it
            "board": {token.id for token in game.tokens if {token.name, token.kind, token.sort} & placed},
            "box": set(),
            "spots": set(),
        }
        for _ in stores:  # no token needs more moves than there are stores
            for source, store, tokens in self._moves():
                stores[store] |= tokens if source is None else tokens & stores[source]
        return stores

    def _moves(self) -> Iterator[tuple[Store | None, Store, frozenset[int]]]:
        yield "bank", "players", self.performed(Verb.BUY)
        for effect in self.effects:
            if isinstance(effect, fx.Transfer) and effect.things.noun == "token":
                yield source_of(effect.things), store_of(effect.to), self.members(effect.things)
