"""Puts a sentence's parts together again. A form is used only if it has a place for every part."""

import re
from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from rulesdsl.compiler.language.english.drafts.cues import Role
from rulesdsl.compiler.language.english.drafts.parts import Parts
from rulesdsl.compiler.language.english.lexicon import Lexicon
from rulesdsl.compiler.language.syntax.lexer import split

_ONCE: tuple[Role, ...] = ("time", "move", "thing", "each", "price", "ban", "unless", "worth", "cap", "end", "beyond")
_VERBS = {"r": "claim", "b": "build", "t": "draw", "c": "take"}


class DraftSentence(NamedTuple):
    sentence: str
    meaning: str = ""  # what tells it from the others: "for each turn"
    replaces: str = ""  # numbers that it has worked into its own


class Forms:
    def __init__(self, parts: Parts, lexicon: Lexicon, gap: bool = False) -> None:
        """With `gap`, a condition that is `...` stands for the words that weren't read."""
        self._parts = parts
        self._lexicon = lexicon
        self._roles = set(parts.found)
        effects = parts.texts("effect")
        self._is_bargain = len(effects) == 2 and effects[0].startswith("discard")
        if self._is_bargain and self._roles == {"effect"}:
            self._roles.add("may")  # with no time, it can only be a choice
        self._tests = [*parts.texts("test"), *["..."] * gap]

    def drafts(self) -> Iterator[DraftSentence]:
        parts = self._parts
        if any(len(parts.texts(role)) > 1 for role in _ONCE) or not self._is_plain_what_unless_covers():
            return
        for form in (
            self._tie,
            self._ending,
            self._victory,
            self._cap,
            self._ban,
            self._price,
            self._beyond,
            self._payout,
        ):
            yield from form()

    def _is_plain_what_unless_covers(self) -> bool:
        found = self._parts.found
        if "unless" not in found:
            return True
        return len(self._tests) == 1 and all(test.start > found["unless"][0].start for test in found.get("test", ()))

    def _fits(self, needed: Role, *allowed: Role) -> bool:
        return needed in self._roles and self._roles <= {needed, *allowed}

    def _one(self, role: Role) -> str:
        return "".join(self._parts.texts(role)[:1])

    def guard(self) -> str:
        return f" {'unless' if 'unless' in self._roles else 'if'} {' and '.join(self._tests)}" if self._tests else ""

    def _guards(self) -> list[tuple[str, str]]:
        """With what each means."""
        guard = self.guard()
        if "anyone" not in self._roles:
            return [(guard, "")]
        return [(guard.replace("you have", "a player has"), "for everyone"), (guard, "for that player alone")]

    def _sort(self, things: str) -> str:
        """The tag of their noun."""
        tags = self._lexicon.tags(split(things))
        head = next((place for place, each in enumerate(tags) if "x" in each and "x" not in [*tags, ""][place + 1]), 0)
        return next((tag for tag in "rbtcpym" if tag in tags[head]), "")

    def _move(self) -> str:
        move, thing = self._one("move"), self._one("thing")
        if not thing:
            return move
        verb = _VERBS.get(self._sort(thing))
        return f"{verb} a {thing}" if verb and not move else ""

    def _tie(self) -> Iterator[DraftSentence]:
        keys = [re.fullmatch(r"you have the ((?:most|fewest) .*)", test) for test in self._tests]
        if self._fits("tie", "test", "win") and keys:
            said = (key[1] if key else f"whether {test}" for key, test in zip(keys, self._tests, strict=True))
            yield DraftSentence(f"break ties by {', then '.join(said)}")

    def _ending(self) -> Iterator[DraftSentence]:
        if self._fits("end", "test", "anyone", "first") and self._tests:
            test = " and ".join(self._tests)
            if rounds := re.fullmatch(r"the number of rounds is at least (\d+)", test):
                yield DraftSentence(f"{self._one('end')} after {rounds[1]} rounds")
                return
            yield DraftSentence(
                f"{self._one('end')} once {test}", "to stop at once" * (self._one("end") == "the game ends")
            )
            if last_turns := self._lexicon.fact("last_turns"):
                yield DraftSentence(f"{last_turns} once {test}", "with the usual last turns")

    def _victory(self) -> Iterator[DraftSentence]:
        if self._fits("win", "test", "anyone", "first") and self._tests:
            yield DraftSentence(f"you win once {' and '.join(self._tests)}")

    def _cap(self) -> Iterator[DraftSentence]:
        if self._fits("cap") and not self._tests:
            most, things = self._one("cap").split(" ", 1)
            sort = self._sort(things)
            taken = things if sort in "rb" else "ticket" if sort == "t" else "card"
            if sort in _VERBS:
                ban = f"you cannot {_VERBS[sort]} a {taken} if you have at least {most} {things}"
                yield DraftSentence(ban, "to stop a player from drawing more" * (sort in "tc"))
            if sort == "c":
                surplus = f"(the number of your {things} minus {most}) in {things}"
                yield DraftSentence(f"at the end of your turn, discard {surplus}", "to make them discard")

    def _ban(self) -> Iterator[DraftSentence]:
        only_if = self._roles >= {"may", "unless"} and "ban" not in self._roles
        if self._fits("may" if only_if else "ban", "move", "thing", "test", "unless", "anyone") and self._move():
            yield from (
                DraftSentence(f"you cannot {self._move()}{guard}", meaning) for guard, meaning in self._guards()
            )

    def _price(self) -> Iterator[DraftSentence]:
        price = self._one("price")
        is_limit = price.startswith(("pay at most", "instead pay"))  # `may be paid with ...`
        if not self._fits("price", "move", "thing", "test", "unless", "anyone", "may" if is_limit else "price"):
            return
        colors = [("", "")]
        if re.search(r"pay \d+ cards?", price) and self._move().startswith("claim"):
            colors = [(" in its color", "in the route's color"), (" of any color", "in any color")]
        for (color, how), (guard, who) in product(colors, self._guards()) if self._move() else ():
            yield DraftSentence(f"to {self._move()}, {price}{color}{guard}", " and ".join(filter(None, (how, who))))

    def _beyond(self) -> Iterator[DraftSentence]:
        points = re.fullmatch(r"(score|lose) (\d+) points", " ".join(self._parts.texts("effect")))
        if points and self._fits("beyond", "effect") and not self._tests:
            free, things = self._one("beyond").split(" ", 1)
            extra = f"the greater of 0 and (the number of your {things} minus {free})"
            yield DraftSentence(f"at the end, {points[1]} {points[2]} times ({extra})")

    def _payout(self) -> Iterator[DraftSentence]:
        allowed: tuple[Role, ...] = ("time", "move", "thing", "each", "test", "unless", "may", "first", "everyone")
        effects = self._parts.texts("effect") + self._parts.texts("worth")
        if not effects or not self._roles <= {"effect", "worth", "rival", "anyone", *allowed}:
            return
        if self._one("each") and len(effects) > 1:
            return
        effect = " and ".join(effects)
        if self._is_bargain and "may" in self._roles:
            effect = " to ".join(effects)  # so that it must be paid in full
        if self._roles & {"rival", "everyone"} and self._move():
            yield from self._for_others(effect)
        elif "rival" in self._roles:
            return
        elif "first" in self._roles:
            yield from self._race(effect)
        elif more := re.fullmatch(r"draw (\d+) (.*) instead (\d+)", effect):
            extra = int(more[1]) - int(more[3])
            if extra > 0 and self._roles <= {"effect", "test", "may"}:
                sentence = f"after you take cards, draw {extra} {more[2]}{self.guard()}"
                yield DraftSentence(sentence, "for the rest to come from the deck", f"{more[1]} {more[3]}")
        else:
            yield from self._timed(effect)

    def _for_others(self, effect: str) -> Iterator[DraftSentence]:
        if not self._roles <= {"effect", "rival", "everyone", "move", "test"} or " and " in effect:
            return
        holding = [test.removeprefix("you have ") for test in self._tests]
        who = "each rival" if "rival" in self._roles else "each player"
        if holding == self._tests == [] or (who == "each rival" and len(holding) == 1 and holding != self._tests):
            yield DraftSentence(f"when you {self._move()}, {' with '.join([who, *holding])} {_third_person(effect)}")

    def _race(self, effect: str) -> Iterator[DraftSentence]:
        feats = [test.removeprefix("you ") for test in self._tests if test.startswith("you ")]
        feats += filter(None, [self._move()])
        if len(feats) == 1 >= len(self._tests) and self._roles <= {"first", "effect", "worth", "test", "move", "thing"}:
            yield DraftSentence(f"the first player to {feats[0]} {_third_person(effect)}")

    def _timed(self, effect: str) -> Iterator[DraftSentence]:
        time, move, thing, each = self._one("time"), self._one("move"), self._one("thing"), self._one("each")
        is_points = all(part.startswith(("score", "lose")) for part in effect.split(" and "))
        on_top = "on top of the usual points" * ("worth" in self._roles)
        if "may" in self._roles or time in ("as your turn", "before your action"):
            effect = f"you may {effect}"
        if thing and (move or self._sort(thing) not in ("r", "b") or time):
            if each or move or not is_points:
                return
            each, thing = f"for each of your {thing}", ""
        elif thing:
            move = self._move()
        rest = f"{effect} {each}".strip() + self.guard()
        if time and move:
            return
        if time or move:
            yield DraftSentence(f"{time or f'when you {move}'}, {rest}", on_top)
        elif "paid" in rest:
            yield DraftSentence(f"when you claim a route, {rest}", "for routes")
        elif "may" in self._roles:
            yield DraftSentence(f"before your action, {rest}", "besides the turn's action")
            yield DraftSentence(f"as your turn, {rest}", "as the whole turn")
        elif is_points:
            yield DraftSentence(f"at the end, {rest}", on_top)
        elif self.guard().startswith(" if") and not each:
            if "the number of rounds" not in rest:
                yield DraftSentence(f"the first time {' and '.join(self._tests)}, {effect}", "for once only")
            yield DraftSentence(f"at the start of your turn, {rest}", "for every turn")


def _third_person(effect: str) -> str:
    return re.sub(r"(^| and )(score|lose|draw|discard|take)\b", r"\1\2s", effect)
