"""Effects in words."""

from collections.abc import Sequence
from dataclasses import replace
from typing import assert_never

from rulesdsl.common.text import counted
from rulesdsl.compiler.emit.paraphrase.expressions import ExpressionWords
from rulesdsl.compiler.language.ir.walk import conjuncts, walk
from rulesdsl.compiler.model import effects as fx
from rulesdsl.compiler.model import expressions as e
from rulesdsl.compiler.model.verbs import Verb


class EffectWords(ExpressionWords):
    def payout(self, branches: Sequence[fx.Branch]) -> str:
        return "; otherwise, ".join(map(self._branch, branches))

    def _branch(self, branch: fx.Branch) -> str:
        effect, test = branch
        among = next((part.among for part in walk(effect) if isinstance(part, e.Place) and part.among), None)
        if test and among in (test, *conjuncts(test)) and among:
            # The ranking is among those who pass the test, which only these words say.
            with self.of_others():
                words = f"players with {self.holding(among)} {self.effect(effect).removeprefix('you ')}"
            others = tuple(each for each in conjuncts(test) if each != among and among != test)
            return (
                f"{self.guard(others[0] if len(others) == 1 else e.Junction('and', others))}, {words}"
                if others
                else words
            )
        return f"{self.guard(test)}, {self.effect(effect)}" if test else self.effect(effect)

    def effect(self, effect: fx.Effect) -> str:
        match effect:
            case fx.Points(sign, amount, who):
                points = counted(amount.value, "point").replace(",", "") if isinstance(amount, e.Number) else ""
                verb = "score" if sign > 0 else "lose"
                return f"{self._doing(who, verb)} {points or self.number(amount)}{self._ranking(amount)}"
            case fx.FreeCards(deck, amount, who):
                return f"{self._doing(who, 'draw')} {self.cards(deck, amount)}"
            case fx.Transfer():
                return self._transfer(effect)
            case fx.Payment(demands, color):
                return f"you pay {' and '.join(map(self.demand, demands))}{' in one color' * (color == 'one')}"
            case fx.Show(ticket):
                return f"you show {self.reference(ticket)}"
            case fx.Perform(verb, subject, free, as_turn):
                what = "tickets" if verb is Verb.DRAW else self.one(subject)
                return f"you {verb} {what}{' for free' * free}{' as your turn' * as_turn}"
            case fx.ForEach(things, body, by_sort):
                whose = self.things(things) if things.owner != "anyone" else self.described(things)
                each = f"for each sort of {whose}" if by_sort else self.each(things)
                with self.about(things.noun):
                    return f"{each}, {self.effect(body)}"
            case fx.Choose(e.SetExpr() as things, body):
                chosen = self.one(things)
                with self.about(things.noun):
                    return f"you choose {chosen} and {self.effect(body)}"
            case fx.Choose(among, body):
                someone, words = "a rival" if among is e.Who.RIVALS else "a player", self.effect(body)
                if isinstance(body, fx.Transfer) and words.count("that player") == 1:
                    return words.replace("that player", someone)
                return f"you choose {someone} and {words}"
            case fx.May(fx.Conditional((fx.Branch(body, test),))) if test:
                return f"{self.effect(fx.May(body))} {self.guard(test)}"
            case fx.May(body):
                return f"you may {self._offered(body)}"
            case fx.Series(effects):
                return " and ".join(map(self.effect, effects))
            case fx.Either(options):
                return " or ".join(self.effect(option) for _, option in options)
            case fx.Conditional(branches):
                return self.payout(branches)
            case _:
                assert_never(effect)

    def _offered(self, effect: fx.Effect) -> str:
        """What follows `you may`. A second `you` would read as a duty that the `may` doesn't cover."""
        if isinstance(effect, fx.Series):
            return " and ".join(map(self._offered, effect.effects))
        if isinstance(effect, fx.Either):
            return " or ".join(self._offered(option) for _, option in effect.options)
        return self.effect(effect).removeprefix("you ")

    def _doing(self, who: e.Players, verb: str) -> str:
        return f"you {verb}" if who is e.Who.YOU else f"{self.players(who)} {verb}s"

    def _ranking(self, amount: e.IntExpr) -> str:
        place = next((part for part in walk(amount) if isinstance(part, e.Place)), None)
        terms = ["even with none"] * bool(place and place.ranks_zero)
        for key in place.ties if place else ():
            first = isinstance(key.by, e.Measure) and key.by.how == "seniority"
            terms.append("ties going to whoever took one first" if first else f"ties broken by {self.tie_key(key)}")
        return "".join(f", {term}" for term in terms)

    def cards(self, words: str, amount: e.IntExpr) -> str:
        if isinstance(amount, e.Number):
            return " ".join(filter(None, (str(amount.value), words, "card" if amount.value == 1 else "cards")))
        return f"{self.operand(amount)} in {f'{words} cards'.lstrip()}"

    def demand(self, demand: fx.Demand) -> str:
        if demand.by_value:
            return f"{demand.words} cards worth {self.operand(demand.amount)}".lstrip()
        return self.cards(demand.words, demand.amount)

    def portion(self, things: e.SetExpr, amount: e.IntExpr | None, select: str = "choice", by: str = "") -> str:
        picking = f"with the {select} {by}" if by else ""
        words = self.described(things, plural=amount != e.Number(1), picking=picking, way="from")
        if amount is None:
            return f"all {f'{self.your} ' * (things.owner == 'you')}{words}"
        if not isinstance(amount, e.Number):
            return f"{self.operand(amount)} in {words}"
        if select == "top":
            return f"the top {words}" if amount.value == 1 else f"the top {amount.value} {words}"
        return f"{amount.value} {'random ' * (select == 'random')}{words}"

    def _transfer(self, moved: fx.Transfer) -> str:
        things, to = moved.things, moved.to
        portion = self.portion(things, moved.amount, moved.select, moved.by)
        where = self.holder(to, "to", things.noun)
        if things.noun in ("piece", "building"):
            return f"you discard {portion}"
        if things.owner == "you":
            if isinstance(to, e.Supply | e.HeldBy):
                return f"you {'return' if isinstance(to, e.Supply) else 'give'} {portion} {where}"
            from_hand = replace(things, owner="anyone", holder=e.HeldBy(e.Who.YOU))
            return f"you move {self.portion(from_hand, moved.amount, moved.select, moved.by)} {where}"
        if isinstance(to, e.HeldBy) and (to.players is e.Who.YOU or things.holder is e.Supply.BANK):
            return f"{self._doing(to.players, 'take')} {portion}"
        return f"move {portion} {where}"
