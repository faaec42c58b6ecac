"""Python for pieces and buildings, which each player holds as a count of each kind."""

from rulesdsl.compiler.emit.python.bindings import Bindings, Thing
from rulesdsl.compiler.emit.python.code import TRUE, Code, compared, joined, negated
from rulesdsl.compiler.emit.python.holders import Holders, group_of
from rulesdsl.compiler.emit.python.names import Identifiers
from rulesdsl.compiler.emit.python.selections import labelled
from rulesdsl.compiler.emit.python.statuses import having
from rulesdsl.compiler.model.expressions import Label, Noun, SetExpr, Status
from rulesdsl.compiler.model.game import Game

_PIECES = {status: having(status) for status in (Status.REMAINING, Status.BOXED, Status.PLACED)}
_COUNTS = {**_PIECES, Status.UNBUILT: "{}.unbuilt", Status.BUILT: "{}.built"}


def whereabouts(things: SetExpr) -> Status:
    return next(trait for trait in things.traits if isinstance(trait, Status) and trait in _COUNTS)


def is_plainly_built(things: SetExpr) -> bool:
    """Whether its adjectives say only that they are built, and of what kind."""
    return {trait for trait in things.traits if not isinstance(trait, Label)} == {Status.BUILT}


class Stocks:
    def __init__(self, game: Game, names: Identifiers, holders: Holders) -> None:
        self._settings = game.settings
        self._names = names
        self._holders = holders

    def kind(self, noun: Noun, place: int) -> Code:
        kinds = self._settings.pieces if noun == "piece" else self._settings.buildings
        return Code(self._names.constant(list(kinds)[place], str(place)))

    def kinds(self, things: SetExpr) -> list[int]:
        return labelled(things, len(self._settings.pieces if things.noun == "piece" else self._settings.buildings))

    def is_of_kind(self, kind: Code, noun: Noun, kinds: list[int]) -> Code:
        if len(kinds) == 1:
            return compared(kind, "==", self.kind(noun, kinds[0]))
        if kinds == self.kinds(SetExpr(noun)):
            return TRUE
        return compared(kind, "in", Code(f"[{', '.join(str(self.kind(noun, each)) for each in kinds)}]"))

    def listed(self, things: SetExpr, scope: Bindings) -> str:
        """All that have the set's owner and whereabouts, of whatever kind."""
        place = whereabouts(things)
        of_player = f"one_each({having(place)})" if place in _PIECES else having(place)
        if things.owner == "anyone" and place is Status.BUILT:
            return "game.buildings"
        return self._holders.gathered("chained", of_player, group_of(things.owner), scope)

    def count(self, things: SetExpr, scope: Bindings) -> Code | None:
        """None if it takes more than their kinds to tell them apart."""
        place, kinds = whereabouts(things), self.kinds(things)
        if things.link or not all(trait is place or isinstance(trait, Label) for trait in things.traits):
            return None
        counts = _COUNTS[place].format(scope.you if things.owner == "you" else "other")
        every_kind = kinds == self.kinds(SetExpr(things.noun))
        if every_kind and place is Status.REMAINING:
            count = Code(counts.replace(".pieces", ".supply"))
        elif every_kind and len(kinds) > 1:
            count = Code(f"sum({counts})")
        else:
            count = joined("+", [Code(f"{counts}[{self.kind(things.noun, kind)}]") for kind in kinds] or [Code("0")])
        if things.owner == "you":
            return count
        return Code(f"sum({count} for other in {self._holders.players(group_of(things.owner), scope)})")

    def tests(self, one: Thing, things: SetExpr, scope: Bindings) -> list[Code]:
        """Of its kind and its statuses."""
        tests = []
        if any(isinstance(trait, Label) for trait in things.traits):
            kind = Code(one.code if one.noun == "piece" else f"{one.code}.kind_id")
            tests.append(self.is_of_kind(kind, one.noun, self.kinds(things)))
        if one.noun == "building":
            tests += [_building_is(one.code, trait, scope) for trait in things.traits if isinstance(trait, Status)]
        return tests


def _building_is(building: str, status: Status, scope: Bindings) -> Code:
    built = Code(f"{building}.built", boolean=True)
    owner, seat = Code(f"{building}.owner"), Code(f"{scope.you}.seat")
    return {
        Status.BUILT: built,
        Status.UNBUILT: negated(built),
        Status.YOURS: compared(owner, "==", seat),
        Status.RIVAL: compared(owner, "!=", seat),
    }[status]
