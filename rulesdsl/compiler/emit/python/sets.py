"""Python for sets of things: what to loop over, how many there are, and whether one thing is among them."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import TYPE_CHECKING, assert_never

from rulesdsl.compiler.emit.python.bindings import MASKED, Bindings, Thing, has_bit, in_python
from rulesdsl.compiler.emit.python.code import TRUE, Bond, Code, all_of, inverted, joined, negated
from rulesdsl.compiler.emit.python.holders import group_of
from rulesdsl.compiler.emit.python.links import is_linked, linked
from rulesdsl.compiler.emit.python.selections import Selections, labelled
from rulesdsl.compiler.emit.python.statuses import PROGRESS, having
from rulesdsl.compiler.emit.python.stocks import Stocks, whereabouts
from rulesdsl.compiler.emit.python.writer import literal
from rulesdsl.compiler.model import expressions as ex
from rulesdsl.compiler.model.expressions import Defined, Label, Noun, Owner, SetExpr, Status
from rulesdsl.compiler.model.nouns import PLURALS

if TYPE_CHECKING:
    from rulesdsl.compiler.emit.python.expressions import Expressions

_TAKEN = "take.card"


class Sets:
    def __init__(self, expressions: "Expressions") -> None:
        self._game = expressions.game
        self._names = expressions.names
        self._holders = expressions.holders
        self._routes_have_one_owner = not expressions.claims_rival_routes
        self._definitions = expressions.definitions
        self._stocks = Stocks(self._game, self._names, self._holders)
        self.selections = Selections(self._game)
        self.kind, self.kinds, self.is_of_kind = self._stocks.kind, self._stocks.kinds, self._stocks.is_of_kind

    def named(self, noun: Noun, words: str, members: Iterable[int]) -> str:
        """A constant for the mask of a fixed set; or the board's own, if it has everything."""
        value = self.selections.python(noun, members, words)
        return value if value.startswith("BOARD.") else self._names.constant(words, value)

    def thing(self, reference: ex.Reference, scope: Bindings) -> Thing:
        match reference:
            case ex.NamedCity(city):
                return Thing(f"CITY[{literal(self._game.cities[city].name)}]", "city")
            case ex.NamedRegion(region):
                name = self._names.constant(f"{self._game.regions[region].name} region", f"BOARD.regions[{region}]")
                return Thing(name, "region")
            case ex.Outer(noun):
                further = [each for each in reversed(scope.outer) if each.noun == noun]
                sites = [each.place for each in reversed(scope.outer) if each.place.noun == noun]
                return (further or sites)[0]
            case ex.Subject.IT:
                assert scope.it is not None
                return scope.it
            case ex.Subject.ITS_CITY:
                return self.thing(ex.Subject.IT, scope).place
            case _:
                assert_never(reference)

    def terms(self, things: SetExpr, scope: Bindings, holder: Owner = "anyone") -> list[Code]:
        """Masks whose common bits are these things, leaving aside Defined adjectives, and where tokens are."""
        noun, owner = things.noun, things.owner
        progress = any(trait in PROGRESS for trait in things.traits)
        terms = [] if owner == "anyone" or progress or noun == "token" else [self._held(noun, owner, scope)]
        if things.holder is not None and noun == "ticket":
            terms.append(Code(self._holders.tickets(things.holder, scope)))
        for trait in things.traits:
            match trait:
                case Label(word, members):
                    terms.append(Code(self.named(noun, f"{word} {PLURALS[noun]}", members)))
                case Status.YOURS | Status.RIVAL:
                    terms.append(self._held(noun, "you" if trait is Status.YOURS else "rival", scope))
                case Status() if trait in PROGRESS:
                    terms.append(self._of(having(trait), holder if owner == "anyone" else owner, scope))
                case Status():
                    terms.append(Code(having(trait).format(scope.you)))
                case Defined():
                    pass
                case _:
                    assert_never(trait)
        if things.link is not None:
            terms.append(linked(noun, things.link.relation, self.thing(things.link.to, scope), scope.you))
        return terms

    def split(self, things: SetExpr, scope: Bindings) -> tuple[list[Code], tuple[Defined, ...]]:
        """Masks for as much of the description as can have them, and the adjectives that must be asked one by one."""
        terms, left = self.terms(things, scope), []
        for trait in _defined(things):
            if members := self._definitions.members(trait, things.noun, scope):
                terms.append(members)
            else:
                left.append(trait)
        return terms, tuple(left)

    def mask(self, things: SetExpr, scope: Bindings) -> Code:
        """Of routes, cities, tickets or regions; or of the sorts that some tokens have."""
        terms, left = self.split(things, scope)
        if left:
            return Code(f"mask_of({self.over(things, scope, lambda each: f'{each.code}.id')})")
        if things.noun == "token":
            terms.insert(0, Code(f"sorts_in({self._holders.tokens(things, scope)})"))
        return common(things.noun, terms)

    def source(self, things: SetExpr, scope: Bindings, each: str, by_sort: bool = False) -> tuple[str, Code]:
        """What to loop over, and the test that each must then pass. Cards and tokens come once for every copy.

        With `by_sort`, tokens come once for each sort.
        """
        noun, left = things.noun, SetExpr(things.noun, traits=_defined(things))
        match held_as := in_python(noun).held_as:
            case "mask" | "sorts":
                terms, adjectives = self.split(things, scope)
                members, left = common(noun, terms), SetExpr(noun, traits=adjectives)
                if held_as == "sorts":
                    function = "each_sort_in" if by_sort else "tokens_in"
                    listed = f"{function}(game, {self._holders.tokens(things, scope)}, {members})"
                else:
                    listed = f"BOARD.{MASKED[noun]}_in({members})"
            case "pile":
                listed = f"{self._card_set(things)}.among({self._holders.cards(things, scope)})"
            case "kinds":
                listed, place = self._stocks.listed(things, scope), whereabouts(things)
                left = SetExpr(noun, traits=tuple(t for t in things.traits if t is not place), link=things.link)
            case "list":
                listed, left = f"{scope.you}.networks", replace(things, owner="anyone")
            case _:
                assert_never(held_as)
        return listed, self.has(Thing(each, noun, things.owner), left, scope)

    def over(self, things: SetExpr, scope: Bindings, value: Callable[[Thing], str]) -> str:
        """A generator of a value for each."""
        each = scope.fresh("each")
        listed, test = self.source(things, scope, each)
        loop = f"{value(Thing(each, things.noun, things.owner))} for {each} in {listed}"
        return loop if test == TRUE else f"{loop} if {test.within(Bond.OR)}"

    def count(self, things: SetExpr, scope: Bindings) -> Code:
        found: Code | None = None
        match held_as := in_python(things.noun).held_as:
            case "mask":
                terms, left = self.split(things, scope)
                found = None if left else Code(f"{common(things.noun, terms).within(Bond.ATOM)}.bit_count()")
            case "sorts":
                found = self._count_tokens(things, scope)
            case "pile":
                if not _defined(things):
                    found = self._count_cards(things, scope)
            case "kinds":
                found = self._stocks.count(things, scope)
            case "list":
                pass
            case _:
                assert_never(held_as)
        return found or Code(f"sum({self.over(things, scope, lambda _: '1')})")

    def has(self, one: Thing, things: SetExpr, scope: Bindings) -> Code:
        """Whether it is among these. A designer's adjectives come last, as they may rely on the others."""
        tests: list[Code] = []
        match held_as := in_python(one.noun).held_as:
            case "mask" | "sorts":
                terms = self.terms(things, scope, one.owner)
                tests += [joined("&", [Code(f"{one.code}.bit"), *terms])] if terms else []
            case "pile":
                tests += [_card_is(one.code, trait) for trait in things.traits if isinstance(trait, Status)]
                if any(isinstance(trait, Label) for trait in things.traits):
                    tests.append(Code(f"{one.code}.bit & {self._card_set(things)}.members", Bond.BIT_AND))
            case "kinds" | "list":
                tests += self._stocks.tests(one, things, scope) if held_as == "kinds" else []
                if things.link is not None:
                    cities = Code(f"{one.code}.places") if one.noun == "building" else one.cities
                    tests.append(is_linked(cities, things.link.relation, self.thing(things.link.to, scope), scope.you))
            case _:
                assert_never(held_as)
        return all_of([*tests, *(self._definitions.test(trait, one, scope) for trait in _defined(things))])

    def cities_of(self, things: SetExpr, scope: Bindings) -> Code:
        """Every city that one of these things has; or these cities."""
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
        field = "" if things.noun == "network" else ".places"
        return Code(f"union({self.over(things, scope, lambda each: each.code + field)})")

    def _count_cards(self, things: SetExpr, scope: Bindings) -> Code:
        cards, pile = self._card_set(things), self._holders.cards(things, scope)
        return Code(f"count_in_bank(game, {cards})" if pile == "cards_in_bank(game)" else f"{cards}.count({pile})")

    def _count_tokens(self, things: SetExpr, scope: Bindings) -> Code | None:
        counts, sorts = self._holders.tokens(things, scope), labelled(things, len(self._game.tokens))
        if len(sorts) == 1 and things.link is None and all(isinstance(trait, Label) for trait in things.traits):
            return Code(f"{counts}[{self._names.constant(self._game.tokens[sorts[0]].name, str(sorts[0]))}]")
        if (
            things.link is not None
            and things.link.relation == "same-sort"
            and _any_sort(things, len(self._game.tokens))
        ):
            return Code(f"{counts}[{self.thing(things.link.to, scope).code}.id]")
        terms, left = self.split(things, scope)
        return None if left else Code(f"count_tokens({counts}, {common('token', terms)})")

    def _card_set(self, things: SetExpr) -> str:
        words = [trait.word for trait in things.traits if isinstance(trait, Label)]
        if not words:
            return "BOARD.box.all"
        members = self.selections.python("card", labelled(things, len(self._game.cards)), " ".join(words))
        return self._names.constant(" ".join([*words, "cards"]), f"BOARD.box.some({members})")

    def _of(self, mask_of_player: str, owner: Owner, scope: Bindings) -> Code:
        return Code(self._holders.gathered("union", mask_of_player, group_of(owner), scope))

    def _held(self, noun: Noun, owner: Owner, scope: Bindings) -> Code:
        if noun == "route" and owner == "rival" and self._routes_have_one_owner:
            return joined("&", [Code("game.claimed"), inverted(Code(f"{scope.you}.routes"))])
        return self._of("sorts_in({}.tokens)" if noun == "token" else f"{{}}.{MASKED[noun]}", owner, scope)


def common(noun: Noun, terms: list[Code]) -> Code:
    """The bits that are in every mask. Its bits beyond the last thing are clear."""
    assert has_bit(noun)
    everything = Code(f"BOARD.all_{PLURALS[noun]}")
    terms = [term for term in terms if term != everything]
    return joined("&", [everything, *terms] if all(term.bond == Bond.SIGN for term in terms) else terms)


def _defined(things: SetExpr) -> tuple[Defined, ...]:
    return tuple(trait for trait in things.traits if isinstance(trait, Defined))


def _any_sort(things: SetExpr, sorts: int) -> bool:
    return all(isinstance(trait, Label) and len(trait.members) == sorts for trait in things.traits)


def _card_is(card: str, status: Status) -> Code:
    if card != _TAKEN:
        return Code(f"{card} in BOARD.box.all.among({having(status)})", Bond.COMPARISON, boolean=True)
    face_up = Code("take.face_up", boolean=True)
    return face_up if status is Status.FACE_UP else negated(face_up)
