"""Numbers and conditions in words."""

from typing import assert_never

from rulesdsl.compiler.emit.paraphrase.sets import BOUNDS, SetWords, is_adjective
from rulesdsl.compiler.emit.paraphrase.terms import RELATIONS, with_article
from rulesdsl.compiler.language.ir.canonical import denied
from rulesdsl.compiler.model import expressions as e
from rulesdsl.compiler.model.builtin_numbers import measure_signature
from rulesdsl.compiler.model.expressions import Status

_SIGNS = {"+": "plus", "-": "minus", "*": "times"}
_ORDINALS = ("last", "", "first", "second", "third", "fourth", "fifth", "sixth")  # from place -1
_THIRD_PERSON = {"have": "has", "are": "is", "connect": "connects", "lead": "leads", "reach": "reaches"}


class ExpressionWords(SetWords):
    def number(self, amount: e.IntExpr) -> str:
        match amount:
            case e.Number(value):
                return str(value) if value >= 0 else f"(0 minus {-value})"
            case e.Attribute(of, name):
                name = "points" if name == e.WORTH else name
                return f"its {name}" if of is e.Subject.IT else f"the {name} of {self.reference(of)}"
            case e.Measure(how, things, attribute):
                words = measure_signature(how).words.replace("...", "points" if attribute == e.WORTH else attribute)
                return f"{words} {self.things(things)}"
            case e.TableLookup(table, key):
                return f"{table} for {self.operand(key)}"
            case e.Arithmetic(left, sign, right):
                if sign in ("max", "min"):
                    which = "greater" if sign == "max" else "lesser"
                    return f"the {which} of {self.operand(left)} and {self.operand(right)}"
                runs_on = isinstance(left, e.Arithmetic) and {left.operator, sign} <= {"+", "-"}
                return f"{self.number(left) if runs_on else self.operand(left)} {_SIGNS[sign]} {self.operand(right)}"
            case e.Quotient(left, right, rounding):
                return f"({self.operand(left)} divided by {self.operand(right)}, rounded {rounding})"
            case e.Place(by):
                return f"{self.your} place in {self._ranked(by) or self.operand(by)}"
            case e.Prize(prizes, place):
                return f"{prizes if isinstance(prizes, str) else 'its prizes'} for {self.operand(place)}"
            case e.Extreme(by, among, highest):
                who = "a rival" if among is e.Who.RIVALS else "a player"
                return (
                    f"the {'most' if highest else 'fewest'} {self._ranked(by) or f'({self.number(by)})'} that {who} has"
                )
            case e.GameVariable():
                return self._variable(amount)
            case _:
                assert_never(amount)

    def _variable(self, variable: e.GameVariable) -> str:
        match variable:
            case e.GameVariable.PLAYERS | e.GameVariable.ROUNDS:
                return f"the number of {variable.value}"
            case e.GameVariable.SCORE:
                return self.score
            case e.GameVariable.SEAT:
                return "your seat"
            case _:
                assert_never(variable)

    def operand(self, amount: e.IntExpr) -> str:
        compound = isinstance(amount, e.Arithmetic | e.TableLookup | e.Prize)
        return f"({self.number(amount)})" if compound else self.number(amount)

    def _ranked(self, by: e.IntExpr | e.Condition) -> str:
        """What players are compared in, if that is a plain count of each one's own."""
        if isinstance(by, e.Measure) and by.how == "count" and by.things.owner == "you":
            return self.described(by.things, plural=True)
        return "points" if by is e.GameVariable.SCORE else ""

    def tie_key(self, key: e.TieKey) -> str:
        by, highest = key
        if isinstance(by, e.Condition):
            return f"whether {self.condition(by)}"
        if key == e.TieKey(e.Measure("longest", e.SetExpr("route", "you")), True):
            return "the longest path"
        if things := self._ranked(by):
            return f"{'most' if highest else 'fewest'} {things}"
        words = self.number(by).removeprefix("the ") if isinstance(by, e.Measure) else f"({self.number(by)})"
        return f"the {'greatest' if highest else 'lowest'} {words}"

    def guard(self, test: e.Condition, word: str = "if") -> str:
        if isinstance(test, e.Not) and isinstance(test.test, e.Junction | e.SomePlayer):
            return f"unless {self.condition(test.test)}"
        return f"{word} {self.condition(test)}"

    def condition(self, test: e.Condition, holds: bool = True) -> str:
        """Unless it `holds`, its opposite."""
        is_, do = ("is", "") if holds else ("is not", "do not ")
        match test:
            case e.Not(inner):
                return self.condition(inner, not holds)
            case e.Junction(word, tests) if holds:
                parts = ((each.test if isinstance(each, e.Not) else each, self.condition(each)) for each in tests)
                return f" {word} ".join(f"({said})" if isinstance(part, e.Junction) else said for part, said in parts)
            case e.Junction():
                return self.condition(denied(test))
            case e.Compare():
                wanted = test if holds else denied(test)
                assert isinstance(wanted, e.Compare)
                return self._comparison(wanted)
            case e.HasTraits(what, (Status.CONNECTED,)):
                return f"you {do}connect {self.reference(what)}"
            case e.HasTraits(what, traits):
                said = [f"{self.reference(what)} {is_} {each}" for each in self._predicates(self.noun_of(what), traits)]
                return said[0] if len(said) == 1 else f"({(' and ' if holds else ' or ').join(said)})"
            case e.Exists(things):
                return self._existence(things, holds)
            case e.Ranks(by, 1):
                return f"you {do}lead in {self._standing(by)}"
            case e.Ranks(by, place):
                return f"you {'are' if holds else 'are not'} {_ORDINALS[place + 1]} in {self._standing(by)}"
            case e.Connects(start, end):
                return f"you {do}connect {self._end(start)} to {self._end(end)}"
            case e.SomePlayer(among, inner):
                who = f"{'a' if holds else 'no'} {'rival' if among is e.Who.RIVALS else 'player'}"
                verb, _, rest = self.deed(inner).partition(" ")
                return f"{who} {_THIRD_PERSON.get(verb, verb)} {rest}"
            case _:
                assert_never(test)

    def deed(self, test: e.Condition) -> str:
        """What follows `the first player to`."""
        with self.of_others():
            match test:
                case e.Exists(e.SetExpr("route", "you", (), e.Link("at", place))):
                    return f"reach {self.reference(place)}"
                case e.Compare(e.Measure("group", cities), ">=", e.Number(number)):
                    return f"connect {number} {self.described(cities, plural=True)}"
                case e.Junction("and", tests) if all(self.condition(each).startswith("you connect") for each in tests):
                    ends = [end for each in tests for end in self.condition(each)[len("you connect ") :].split(" to ")]
                    *first, last = dict.fromkeys(ends)
                    return f"connect {', '.join(first)} and {last}"
                case e.Compare():
                    return f"have {self.holding(test)}"
            return self.condition(test).removeprefix("you ")

    def holding(self, test: e.Condition) -> str:
        match test:
            case e.Exists(things):
                return with_article(self.described(things))
            case e.Not(e.Exists(things)):
                return f"no {self.described(things, plural=True)}"
            case e.Compare(e.Measure("count", things), sign, e.Number(number)):
                return self.so_many(things, sign, number)
            case e.Compare(e.Measure("sorts", things), sign, e.Number(number)):
                return f"{BOUNDS[sign]} {number} sorts of {self.described(things, plural=True)}"
            case e.Compare(e.GameVariable.SCORE, sign, e.Number(number)):
                return f"{BOUNDS[sign]} {number} points"
            case e.Compare(e.Measure("count", part), "==", e.Measure("count", whole)):
                extra = (each for each in part.traits if each not in whole.traits)
                return f"{' '.join(self._predicates(part.noun, tuple(extra)))} all {self.things(whole)}"
            case e.Ranks(by, place):
                extreme = "fewest" if place < 0 else "most" if place == 1 else f"{_ORDINALS[place + 1]} most"
                return f"the {extreme} {self._ranked(by) or self.number(by).removeprefix('the ')}"
        return self.condition(test).removeprefix("you have ")

    def _standing(self, by: e.IntExpr) -> str:
        return "points" if by is e.GameVariable.SCORE and self.your != "your" else self.number(by)

    def _comparison(self, test: e.Compare) -> str:
        match test:
            case e.Compare(e.Measure("count", things), sign, e.Number(number)) if (
                things.owner == "you" and sign != "!="
            ):
                return f"you have {self.so_many(things, sign, number)}"
        bound = BOUNDS[test.operator].replace("fewer", "less")
        return f"{self.number(test.left)} is {bound} {self.number(test.right)}"

    def _predicates(self, noun: e.Noun, traits: tuple[e.Trait, ...]) -> list[str]:
        cities = [city for each in traits if noun == "city" and (city := self.named_city(each))]
        rest = [each for each in traits if not (noun == "city" and self.named_city(each))]
        adjectives = tuple(each for each in rest if is_adjective(each))
        words = " ".join(each.value if isinstance(each, Status) else each.word for each in adjectives)
        if any(not isinstance(each, Status) or each is Status.RIVAL for each in adjectives):
            words = with_article(self.described(e.SetExpr(noun, traits=adjectives)))
        phrases = (self._qualifier(noun, each).replace("touching ", "at ") for each in rest if not is_adjective(each))
        return list(filter(None, (*cities, words, *phrases)))

    def _existence(self, things: e.SetExpr, holds: bool) -> str:
        city = self.named_city(things.traits[0]) if things.noun == "city" and len(things.traits) == 1 else ""
        if city and things.link:
            relation, place = things.link.relation, self.reference(things.link.to)
            if relation == "joined" and self.noun_of(things.link.to) == "city":
                return f"you {'' if holds else 'do not '}connect {place} to {city}"
            return f"{place} {'is' if holds else 'is not'} {'at' if relation == 'at' else RELATIONS[relation]} {city}"
        one = with_article(self.described(things, everywhere=not things.link))
        match things.owner:
            case "you":
                return f"you have {one if holds else f'no {self.described(things, plural=True)}'}"
            case "rival":
                return f"{'a' if holds else 'no'} rival has {one}"
            case "anyone" if things.noun == "piece" and Status.REMAINING in things.traits:
                return f"there are {'any' if holds else 'no'} {self.things(things)}"
            case "anyone":
                return f"there is {one if holds else 'no ' + one.partition(' ')[2]}"
            case _:
                assert_never(things.owner)

    def _end(self, cities: e.SetExpr) -> str:
        label = cities.traits[0] if cities.traits else None
        return self.reference(cities.link.to) if cities.link else label.word if isinstance(label, e.Label) else "a city"
