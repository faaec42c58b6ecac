"""The names that a game declares, and the uses of names that it does not."""

from collections.abc import Callable, Iterable

from rulesdsl.common.diagnostics.rules import Diagnostic, Rule
from rulesdsl.common.diagnostics.spans import Span
from rulesdsl.common.diagnostics.suggest import advice_on, nearest
from rulesdsl.compiler.loader.key_errors import BAD_NAME
from rulesdsl.compiler.loader.limits import MISTAKES, TOO_LARGE
from rulesdsl.compiler.model.names import fold, is_word, loose, quoted

_GAME = "format: 1\nname: Example\nextends: usa\n"


def _unknown(noun: str, why: str, fix: str, file: str, text: str, bad: str, good: str, base: str = "usa") -> Rule:
    summary = f"A {noun} is named that the game does not have."
    examples = {file: text.replace("?", bad)}, {file: text.replace("?", good)}
    return Rule(f"unknown-{noun}", "error", summary, why, fix, *examples, base)


UNKNOWN_CITY = _unknown(
    "city",
    "Routes and tickets name cities exactly as the map lists them, so that a slip can't make a new city.",
    "add it under cities: in map.yaml",
    "tickets.yaml",
    "add:\n  tickets:\n    - {from: Boston, to: ?, points: 4}\n",
    "Pitsburgh",
    "Pittsburgh",
)
UNKNOWN_COLOR = _unknown(
    "color",
    "No card could pay for a route of that color.",
    "add it to colors: in game.yaml",
    "map.yaml",
    "add:\n  routes:\n    - {from: Boston, to: Toronto, length: 3, color: ?}\n",
    "lile",
    "blue",
)
UNKNOWN_KIND = _unknown(
    "kind",
    "A route's kind says which pieces go on it, so it is one of those under `pieces`.",
    "add it under pieces: in game.yaml",
    "map.yaml",
    "add:\n  routes:\n    - {from: Boston, to: Toronto, length: 3, kind: ?}\n",
    "trian",
    "train",
)
UNKNOWN_DECK = _unknown(
    "deck",
    "The starting hand and the display are dealt from the decks in decks.yaml, by name.",
    "add it under decks: in decks.yaml",
    "game.yaml",
    _GAME + "setup:\n  hand: {?: 5}\n",
    "trains",
    "train",
)
UNKNOWN_TAG = _unknown(
    "tag",
    "A game declares its tags, so that a misspelt one can't silently escape the clauses that use it.",
    "declare it under tags: in game.yaml",
    "map.yaml",
    "change:\n  routes:\n    - {from: Berlin, to: Wien, tags: [?]}\n",
    "tunel",
    "tunnel",
    "europe",
)
UNKNOWN_NUMBER = _unknown(
    "number",
    "A game declares the numbers that its things may carry, so that a misspelt one is noticed.",
    "declare it under numbers: in game.yaml",
    "map.yaml",
    "change:\n  routes:\n    - {from: Amsterdam, to: London, numbers: {?: 1}}\n",
    "locomotive",
    "locomotives",
    "europe",
)

_MOST_SUGGESTIONS = 200  # each searches every known name
_MOST_COMPARED = 300_000  # pairs of names, in all
_MOST_SLIPS = 3  # beyond this, the same unknown name is one mistake, not a slip made again and again


def declared_word(text: str, span: Span, found: list[Diagnostic]) -> str:
    """The word as the model holds it. One that no clause could use is reported, and is known all the same."""
    word = fold(text)
    if not is_word(word):
        joined = "-".join(word.split())
        help = f"write {joined}" if is_word(joined) else ""
        found.append(BAD_NAME.at(span, f"{quoted(text)} is not one word, so no clause could use it", help))
    return word


class DeclaredNames:
    """Gathers the unknown names, so that one mistake with many uses is reported once."""

    def __init__(
        self, rule: Rule, noun: str, names: Iterable[str], spelling: Callable[[str], str] = fold, fix: str = ""
    ) -> None:
        self.names = dict.fromkeys(names)
        self.lost: list[str] = []  # the text of declarations lost to an error; "" where even that is not known
        self._rule = rule
        self._noun = noun
        self._spelling = spelling
        self._fix = fix or rule.fix
        self._used: set[str] = set()
        self._unknown: dict[str, list[Span]] = {}
        self._matches: dict[str, str | None] = {}

    def find(self, text: str, span: Span) -> str | None:
        name = text if text in self.names else self._spelling(text)
        if name in self.names:
            self._used.add(name)
            return name
        self._unknown.setdefault(name, []).append(span)
        return None

    @property
    def overwhelmed(self) -> bool:
        """Whether more names are unknown than will be listed, so that reading on would only delay the refusal."""
        return len(self._unknown) > MISTAKES

    def nearest(self, text: str) -> str | None:
        """The known name that an unknown one is most likely a slip for, while there is time to look."""
        name = self._spelling(text)
        searches = len(self._matches)
        if name not in self._matches and searches < _MOST_SUGGESTIONS and searches * len(self.names) < _MOST_COMPARED:
            self._matches[name] = nearest(name, self.names)
        return self._matches.get(name)

    def report(self, found: list[Diagnostic]) -> None:
        if not self._unknown or "" in self.lost:
            return
        lost = "\n".join(map(loose, dict.fromkeys(self.lost)))
        for count, (name, spans) in enumerate(self._unknown.items()):
            if lost and count >= _MOST_SUGGESTIONS:
                break
            if count == MISTAKES:
                message = f"more than {MISTAKES} names are no known {self._noun}: the rest are not listed"
                found.append(TOO_LARGE.at(spans[0], message, "mend those reported, and run lint again"))
                break
            if lost and loose(name) in lost:
                continue
            match = self.nearest(name)
            uses = list(dict.fromkeys(spans))  # a double route, or an alias, uses one spelling twice
            message = f"no {self._noun} is named {quoted(name)}"
            help = advice_on(match, self.names, self._fix)
            never_right = match is not None and match not in self._used
            if len(uses) > _MOST_SLIPS or (len(uses) > 1 and never_right):
                message += f" (it is used {len(uses)} times; the next is at {uses[1]})"
                if never_right:
                    help += " Nothing uses that spelling, so the slip may be where it is declared"
                uses = uses[:1]
            found += (self._rule.at(span, message, help) for span in uses)
