"""Sets of things, and who holds them, in words."""

from abc import ABC, abstractmethod
from typing import Literal, assert_never

from rulesdsl.compiler.emit.paraphrase.terms import RELATIONS, Terms, plural_of, with_article
from rulesdsl.compiler.model import expressions as e
from rulesdsl.compiler.model.expressions import Status
from rulesdsl.compiler.model.nouns import PLURALS

Way = Literal["in", "from", "to"]
BOUNDS: dict[e.Comparison, str] = {
    "==": "exactly",
    "!=": "not",
    "<": "fewer than",
    "<=": "at most",
    ">": "more than",
    ">=": "at least",
}
_AFTER_THE_NOUN = {Status.CONNECTED: "that you connect", Status.PAID: "that you paid"}
_ALL_OF_THEM = {
    **dict.fromkeys(("card", "ticket"), "in the box"),
    **dict.fromkeys(("route", "city"), "on the board"),
    "token": "in the game",
}


def is_adjective(trait: e.Trait) -> bool:
    return trait not in _AFTER_THE_NOUN if isinstance(trait, Status) else bool(trait.word) and " " not in trait.word


def is_proviso(trait: e.Trait) -> bool:
    """A price's `if`, which the board settles and so has become a list of routes."""
    return isinstance(trait, e.Label) and trait.word.lstrip(", ").startswith(("if ", "unless ", "when ", "once "))


def _counts_anyones(test: e.Condition) -> bool:
    """Only such a test can follow `with`, which has no way to say whose."""
    match test:
        case e.Exists(things) | e.Not(e.Exists(things)) | e.Compare(e.Measure("count", things), _, e.Number()):
            return things.owner == "anyone" and things.noun != "city"
    return False


class SetWords(Terms, ABC):
    @abstractmethod
    def condition(self, test: e.Condition) -> str: ...

    @abstractmethod
    def holding(self, test: e.Condition) -> str:
        """What follows `players with`."""

    def things(self, things: e.SetExpr) -> str:
        """In the plural, saying whose they are."""
        words = self.described(things, plural=True, everywhere=True)
        match things.owner:
            case "you":
                return f"{self.your} {words}"
            case "rival":
                return f"rival {words}"
            case "anyone":
                in_play = {Status.CLAIMED, Status.BUILT, Status.UNBUILT, Status.REMAINING, Status.BOXED, Status.PLACED}
                return f"anyone's {words}" if in_play.intersection(things.traits) else words
            case _:
                assert_never(things.owner)

    def each(self, things: e.SetExpr) -> str:
        if things == e.SetExpr("city", link=e.Link("at", e.Subject.IT)) and self.subjects[-1:] in (
            ["route"],
            ["ticket"],
        ):
            return "for each of its cities"
        if things.owner == "you" or self.things(things).startswith("anyone's"):
            return f"for each of {self.things(things)}"
        return f"for each {'rival ' * (things.owner == 'rival')}{self.described(things, everywhere=True)}"

    def one(self, things: e.SetExpr, everywhere: bool = False) -> str:
        if things.owner == "you":
            return f"one of {self.things(things)}"
        return with_article("rival " * (things.owner == "rival") + self.described(things, everywhere=everywhere))

    def described(
        self, things: e.SetExpr, plural: bool = False, everywhere: bool = False, picking: str = "", way: Way = "in"
    ) -> str:
        """With no owner. With `everywhere`, it says so if they are all that there are."""
        kind = next((each for each in things.traits if self.is_kind(things.noun, each)), None)
        noun = PLURALS[things.noun] if plural else things.noun
        if isinstance(kind, e.Label):
            noun = plural_of(kind.word) if plural else kind.word
        traits = [each for each in things.traits if each is not kind and not is_proviso(each)]
        before = [each.value if isinstance(each, Status) else each.word for each in traits if is_adjective(each)]
        after = [self._qualifier(things.noun, each) for each in traits if not is_adjective(each)]
        if things.link:
            after = self._linked(things, things.link, after)
        nobodys = things.owner == "anyone" and not things.holder and not any(isinstance(t, Status) for t in traits)
        if everywhere and nobodys and not (things.link and things.link.relation == "shown"):
            after.insert(0, _ALL_OF_THEM.get(things.noun, ""))
        after.sort(key=lambda words: words.startswith("with "))
        where = self.holder(things.holder, way, things.noun) if things.holder else ""
        return " ".join(filter(None, (*before, noun, *after, picking, where)))

    def _linked(self, things: e.SetExpr, link: e.Link, after: list[str]) -> list[str]:
        place, relation = self.reference(link.to), RELATIONS[link.relation]
        other = next((each for each in after if each.startswith('touching "')), "")
        if link.relation == "at" and other and things.noun in ("route", "ticket"):
            both = f"between {place} and {other.removeprefix('touching ')}"
            return [both, *(each for each in after if each != other)]
        if link.relation == "at" and things.noun != "route":
            relation = "naming" if things.noun == "ticket" else "at"
        if link.relation == "same-sort":
            return ["of its sort" if link.to is e.Subject.IT and len(self.subjects) == 1 else relation, *after]
        return [f"{relation} {place}", *after]

    def _qualifier(self, noun: e.Noun, trait: e.Trait) -> str:
        match trait:
            case Status():
                return _AFTER_THE_NOUN[trait]
            case e.Label():
                return self.place_phrase(trait)
            case e.Defined("", e.Compare(e.Attribute(_, name), "==", e.Attribute())):
                return f"of its {name}"
            case e.Defined(word, test):
                with self.about(noun):
                    if word:
                        return self.place_phrase(trait)
                    return f"with {self.holding(test)}" if _counts_anyones(test) else f"where ({self.condition(test)})"
            case _:
                assert_never(trait)

    def so_many(self, things: e.SetExpr, sign: e.Comparison, number: int) -> str:
        return f"{BOUNDS[sign]} {number} {self.described(things, plural=number != 1)}"

    def holder(self, holder: e.Holder, way: Way, noun: e.Noun) -> str:
        match holder:
            case e.Supply.BOARD:
                return "on the board"
            case e.Supply.BANK:
                return f"{way} the {'bank' if noun == 'token' else 'deck'}"
            case e.Supply.BOX:
                return f"{way} {holder.value}"
            case e.On(e.Subject.IT) if way != "to" and self.subjects[1:] and self.subjects[-1] == "city":
                return "there"  # `it` could be taken for the route that the sentence began with
            case e.On(place):
                return f"{'onto' if way == 'to' else 'on'} {self.reference(place)}"
            case e.InSpot(name, owner):
                whose = "the" if owner is None else self.your if owner is e.Who.YOU else f"{self.players(owner)}'s"
                return f"{way} {whose} {name}"
            case e.HeldBy(e.Who() as who) if way == "in":
                return f"in {who.value}'s hand"
            case e.HeldBy(players):
                return f"{'from' if way == 'in' else way} {self.players(players)}"
            case _:
                assert_never(holder)

    def players(self, players: e.Players) -> str:
        match players:
            case e.Who():
                return players.value
            case e.Owners(e.SetExpr() as owned, each):
                words = "rival " * (owned.owner == "rival") + self.described(owned)
                if owned.owner == "you":
                    return f"the owner of {'each' if each else 'one of'} {self.things(owned)}"
                return f"the owner of {f'each {words}' if each else with_article(words)}"
            case e.Owners(owned):
                assert not isinstance(owned, e.SetExpr)
                return "its owner" if owned is e.Subject.IT else f"the owner of {self.reference(owned)}"
            case e.PlayersWith(among, test):
                with self.of_others():
                    return f"{among.value} with {self.holding(test)}"
            case _:
                assert_never(players)
