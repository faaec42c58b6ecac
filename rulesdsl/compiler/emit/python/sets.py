"""Python for sets of things: masks for routes, cities and tickets, piles for cards, lists for the rest."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Literal, NamedTuple, assert_never

from rulesdsl.compiler.emit.python.code import TRUE, Bond, Code, all_of, compared, inverted, joined, negated
from rulesdsl.compiler.emit.python.names import Identifiers
from rulesdsl.compiler.emit.python.selections import Selections
from rulesdsl.compiler.emit.python.writer import literal
from rulesdsl.compiler.model.expressions import (
    Defined,
    Label,
    Link,
    NamedCity,
    Noun,
    Owner,
    Reference,
    SetExpr,
    Status,
    Subject,
)
from rulesdsl.compiler.model.game import Game
from rulesdsl.compiler.model.nouns import PLURALS


class _NounInPython(NamedTuple):
    variable: str
    annotation: str
    held_as: Literal["mask", "pile", "kinds"]  # a set of them: a bit for each, a pile of cards, or a count of each kind


def _in_python(noun: Noun) -> _NounInPython:
    match noun:
        case "route" | "city" | "ticket":
            return _NounInPython(noun, noun.capitalize(), "mask")
        case "card":
            return _NounInPython("card", "Card", "pile")
        case "piece":
            return _NounInPython("kind", "int", "kinds")
        case "building":
            return _NounInPython("building", "Building", "kinds")
        case "token":
            return _NounInPython("token", "Token", "kinds")
        case "region":
            return _NounInPython("region", "Region", "mask")
        case "network":
            return _NounInPython("network", "CitySet", "kinds")
        case _:
            assert_never(noun)


def _having(status: Status) -> str:
    """Python for the things that have a status; {} is their holder."""
    match status:
        case Status.CLAIMED | Status.UNCLAIMED:
            return f"game.{status.value}"
        case Status.COMPLETED | Status.UNFINISHED | Status.ORDERED | Status.PLACED | Status.BUILT | Status.UNBUILT:
            return f"game.{status.value}({{}})"
        case Status.REMAINING:
            return "{}.pieces"
        case Status.BOXED:
            return "{}.boxed"
        case Status.FACE_UP:
            return "game.face_up"
        case Status.BLIND | Status.MATCHING | Status.YOURS | Status.RIVAL:
            raise ValueError(f"{status} describes one thing, not a set")
        case _:
            assert_never(status)


MASKED: dict[Noun, str] = {noun: plural for noun, plural in PLURALS.items() if _in_python(noun).held_as == "mask"}
VARIABLES: dict[Noun, tuple[str, str]] = {noun: _in_python(noun)[:2] for noun in PLURALS}
_PROGRESS = (Status.COMPLETED, Status.UNFINISHED, Status.ORDERED)
_PIECES = {status: _having(status) for status in (Status.REMAINING, Status.BOXED, Status.PLACED)}


class Thing(NamedTuple):
    """One thing, as Python knows it."""

    code: str
    noun: Noun
    owner: Owner = "anyone"


class Bindings(NamedTuple):
    you: str = "you"
    it: Thing | None = None


def labelled(things: SetExpr, among: int) -> list[int]:
    """Which of so many ids have all the static adjectives."""
    labels = [trait.members for trait in things.traits if isinstance(trait, Label)]
    return sorted(frozenset(range(among)).intersection(*labels))


class Sets:
    def __init__(self, game: Game, names: Identifiers) -> None:
        self._game = game
        self._names = names
        self.selections = Selections(game)
        self.adjectives: dict[tuple[Defined, Noun], str] = {}  # those used so far, with their functions' names

    def named(self, noun: Noun, words: str, members: Iterable[int]) -> str:
        """A constant for the mask of a fixed set; or the board's own, if it has everything."""
        value = self.selections.python(noun, members, words)
        return value if value.startswith("BOARD.") else self._names.constant(words, value)

    def thing(self, reference: Reference, scope: Bindings) -> Thing:
        if isinstance(reference, NamedCity):
            return Thing(f"CITY[{literal(self._game.cities[reference.id].name)}]", "city")
        assert scope.it is not None
        match reference:
            case Subject.IT:
                return scope.it
            case Subject.ITS_CITY:
                return Thing(f"{scope.it.code}.city", "city")
            case _:
                assert_never(reference)

    def kind(self, noun: Noun, place: int) -> Code:
        kinds = self._game.settings.pieces if noun == "piece" else self._game.settings.buildings
        return Code(self._names.constant(list(kinds)[place], str(place)))

    def kinds(self, things: SetExpr) -> list[int]:
        settings = self._game.settings
        return labelled(things, len(settings.pieces if things.noun == "piece" else settings.buildings))

    def is_of_kind(self, kind: Code, noun: Noun, kinds: list[int]) -> Code:
        if len(kinds) == 1:
            return compared(kind, "==", self.kind(noun, kinds[0]))
        if kinds == self.kinds(SetExpr(noun)):
            return TRUE
        return compared(kind, "in", Code(f"[{', '.join(str(self.kind(noun, each)) for each in kinds)}]"))

    def terms(self, things: SetExpr, scope: Bindings, holder: Owner = "anyone") -> list[Code]:
        """Masks whose common bits are these routes, cities or tickets, leaving aside Defined adjectives."""
        noun, owner = things.noun, things.owner
        progress = any(trait in _PROGRESS for trait in things.traits)
        terms = [] if owner == "anyone" or progress else [self._held(noun, owner, scope)]
        for trait in things.traits:
            match trait:
                case Label(word, members):
                    terms.append(Code(self.named(noun, f"{word} {MASKED[noun]}", members)))
                case Status.YOURS | Status.RIVAL:
                    terms.append(self._held(noun, "you" if trait is Status.YOURS else "rival", scope))
                case Status() if trait in _PROGRESS:
                    terms.append(self._of(_having(trait), holder if owner == "anyone" else owner, scope))
                case Status():
                    terms.append(Code(_having(trait)))
                case Defined():
                    pass
                case _:
                    assert_never(trait)
        return terms if things.link is None else [*terms, self._linked(noun, things.link, scope)]

    def mask(self, things: SetExpr, scope: Bindings) -> Code:
        if _defined(things):
            return Code(f"mask_of({self.over(things, scope, 'each.id')})")
        terms = self.terms(things, scope)
        if all(term.bond == Bond.SIGN for term in terms):
            terms.insert(0, Code(f"BOARD.all_{MASKED[things.noun]}"))
        return joined("&", terms)

    def source(self, things: SetExpr, scope: Bindings, each: str) -> tuple[str, Code]:
        """What to loop over, and the test that each must then pass."""
        noun, one = things.noun, Thing(each, things.noun, things.owner)
        held_as = _in_python(noun).held_as
        match held_as:
            case "mask":
                plain = replace(things, traits=tuple(each for each in things.traits if not isinstance(each, Defined)))
                listed = f"BOARD.{MASKED[noun]}_in({self.mask(plain, scope)})"
            case "pile":
                listed = f"{self._card_set(things)}.among({self._pile(things, scope)})"
            case "kinds":
                return self._stock_source(things, scope, one)
            case _:
                assert_never(held_as)
        return listed, self.has(one, SetExpr(noun, traits=_defined(things)), scope)

    def _stock_source(self, things: SetExpr, scope: Bindings, one: Thing) -> tuple[str, Code]:
        noun, place = things.noun, self._place(things)
        of_player = f"one_each({_having(place)})" if place in _PIECES else _having(place)
        if things.owner == "you":
            listed = of_player.format(scope.you)
        elif things.owner == "anyone" and place is Status.BUILT:
            listed = "game.buildings"
        else:
            listed = f"[it for other in {self._players(things.owner, scope)} for it in {of_player.format('other')}]"
        rest = tuple(trait for trait in things.traits if trait is not place)
        return listed, self.has(one, SetExpr(noun, traits=rest, link=things.link), scope)

    def over(self, things: SetExpr, scope: Bindings, value: str) -> str:
        """A generator of `value`, which is about `each`."""
        listed, test = self.source(things, scope, "each")
        return f"{value} for each in {listed}" + ("" if test == TRUE else f" if {test.within(Bond.OR)}")

    def count(self, things: SetExpr, scope: Bindings) -> Code:
        if not _defined(things):
            if things.noun in MASKED:
                return Code(f"{self.mask(things, scope).within(Bond.ATOM)}.bit_count()")
            if things.noun == "card":
                return Code(f"{self._card_set(things)}.count({self._pile(things, scope)})")
            if things.link is None and sum(isinstance(trait, Status) for trait in things.traits) == 1:
                return self._count_kinds(things, scope)
        return Code(f"sum({self.over(things, scope, '1')})")

    def has(self, one: Thing, things: SetExpr, scope: Bindings) -> Code:
        """Whether it is among these. A designer's adjectives come last, as they may rely on the others."""
        tests: list[Code] = []
        held_as = _in_python(one.noun).held_as
        if held_as == "mask":
            terms = self.terms(things, scope, one.owner)
            tests += [joined("&", [Code(f"{one.code}.bit"), *terms])] if terms else []
        elif held_as == "pile":
            faces = {Status.FACE_UP: _FACE_UP, Status.BLIND: negated(_FACE_UP)}
            tests += [faces[trait] for trait in things.traits if isinstance(trait, Status)]
            if any(isinstance(trait, Label) for trait in things.traits):
                tests.append(Code(f"{one.code}.bit & {self._card_set(things)}.members", Bond.BIT_AND))
        elif held_as == "kinds":
            if any(isinstance(trait, Label) for trait in things.traits):
                kind = Code(one.code if one.noun == "piece" else f"{one.code}.kind_id")
                tests.append(self.is_of_kind(kind, one.noun, self.kinds(things)))
            tests += [_building_is(one.code, trait, scope) for trait in things.traits if isinstance(trait, Status)]
            if things.link is not None:
                tests.append(joined("&", [Code(f"{one.code}.places"), self._reach(things.link, scope)]))
        else:
            assert_never(held_as)
        for trait in _defined(things):
            if (trait, one.noun) not in self.adjectives:
                self.adjectives[trait, one.noun] = self._names.function(f"is {trait.word}")
            tests.append(Code(f"{self.adjectives[trait, one.noun]}(game, {scope.you}, {one.code})", boolean=True))
        return all_of(tests)

    def cities_of(self, things: SetExpr, scope: Bindings) -> Code:
        """Every city that one of these routes, tickets or buildings has; or these cities."""
        if things.noun == "city":
            return self.mask(things, scope)
        if things == SetExpr("route", "you"):
            return Code(f"{scope.you}.cities")
        if things.noun == "route":
            return Code(f"BOARD.cities_of({self.mask(things, scope)})")
        plain = things.link is None and all(isinstance(each, Label) or each is Status.BUILT for each in things.traits)
        if things.noun == "building" and plain and things.owner != "rival" and self.kinds(things):
            whose = scope.you if things.owner == "you" else "game"
            return joined("|", [Code(f"{whose}.sites[{self.kind('building', kind)}]") for kind in self.kinds(things)])
        return Code(f"union({self.over(things, scope, 'each.places')})")

    def _count_kinds(self, things: SetExpr, scope: Bindings) -> Code:
        place, kinds = self._place(things), self.kinds(things)
        if place is Status.BUILT and things.owner != "you":
            return Code(f"sum({self.over(things, scope, '1')})")
        counts = {**_PIECES, Status.UNBUILT: "{}.unbuilt", Status.BUILT: "{}.built"}[place]
        counts = counts.format(scope.you if things.owner == "you" else "other")
        every_kind = kinds == self.kinds(SetExpr(things.noun))
        if every_kind and place is Status.REMAINING:
            count = Code(counts.replace(".pieces", ".supply"))
        elif every_kind and len(kinds) > 1:
            count = Code(f"sum({counts})")
        else:
            count = joined("+", [Code(f"{counts}[{self.kind(things.noun, kind)}]") for kind in kinds] or [Code("0")])
        if things.owner == "you":
            return count
        return Code(f"sum({count} for other in {self._players(things.owner, scope)})")

    def _place(self, things: SetExpr) -> Status:
        places = (*_PIECES, Status.BUILT, Status.UNBUILT)
        return next(trait for trait in things.traits if isinstance(trait, Status) and trait in places)

    def _card_set(self, things: SetExpr) -> str:
        words = [trait.word for trait in things.traits if isinstance(trait, Label)]
        if not words:
            return "BOARD.box.all"
        members = self.selections.python("card", labelled(things, len(self._game.cards)), " ".join(words))
        return self._names.constant(" ".join([*words, "cards"]), f"BOARD.box.some({members})")

    def _pile(self, things: SetExpr, scope: Bindings) -> str:
        if things.owner == "you":
            return f"{scope.you}.hand"
        if things.owner == "rival":
            return f"sum(other.hand for other in {self._players('rival', scope)})"
        return _having(Status.FACE_UP) if Status.FACE_UP in things.traits else "BOARD.box.pile"

    def _players(self, owner: Owner, scope: Bindings) -> str:
        match owner:
            case "you":
                return f"[{scope.you}]"
            case "rival":
                return f"game.rivals({scope.you})"
            case "anyone":
                return "game.players"
            case _:
                assert_never(owner)

    def _of(self, mask_of_player: str, owner: Owner, scope: Bindings) -> Code:
        if owner == "you":
            return Code(mask_of_player.format(scope.you))
        return Code(f"union({mask_of_player.format('other')} for other in {self._players(owner, scope)})")

    def _held(self, noun: Noun, owner: Owner, scope: Bindings) -> Code:
        if noun == "route" and owner == "rival":
            return joined("&", [_CLAIMED, inverted(Code(f"{scope.you}.routes"))])
        return self._of(f"{{}}.{MASKED[noun]}", owner, scope)

    def _reach(self, link: Link, scope: Bindings) -> Code:
        """The cities that a thing must have one of."""
        to = self.thing(link.to, scope)
        if to.noun == "building":
            to = Thing(f"{to.code}.city", "city")
        places = f"{to.code}.bit" if to.noun == "city" else f"{to.code}.places"
        match link.relation:
            case "at":
                return Code(places)
            case "joined":
                return Code(f"{scope.you}.joined_to({places})")
            case "beside":
                return Code(f"BOARD.neighbors({to.code})")
            case _:
                assert_never(link.relation)

    def _linked(self, noun: Noun, link: Link, scope: Bindings) -> Code:
        to = self.thing(link.to, scope)
        if noun == "route" and link.relation == "beside":
            return Code(f"{to.code}.beside")
        reach = self._reach(link, scope)
        if noun == "city":
            return reach
        found = Code(f"BOARD.{MASKED[noun]}_at({reach})")
        if noun == to.noun == "route" and link.relation == "at":
            return joined("&", [found, inverted(Code(f"{to.code}.bit"))])
        return found


_CLAIMED = Code("game.claimed")
_FACE_UP = Code("take.face_up", boolean=True)


def _defined(things: SetExpr) -> tuple[Defined, ...]:
    return tuple(trait for trait in things.traits if isinstance(trait, Defined))


def _building_is(building: str, status: Status, scope: Bindings) -> Code:
    built = Code(f"{building}.built", boolean=True)
    owner, seat = Code(f"{building}.owner"), Code(f"{scope.you}.seat")
    return {
        Status.BUILT: built,
        Status.UNBUILT: negated(built),
        Status.YOURS: compared(owner, "==", seat),
        Status.RIVAL: compared(owner, "!=", seat),
    }[status]
