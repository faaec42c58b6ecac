"""Reads the numbers of a sentence that belongs among the settings, and writes them as the YAML to copy."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from rulesdsl.compiler.language.english.lexicon import Lexicon
from rulesdsl.compiler.language.english.rewrites import Rewrite, Rewriting
from rulesdsl.compiler.language.syntax.lexer import Word
from rulesdsl.compiler.model.game import Game

_TIDYING = (
    Rewrite("( INSTEAD | not | from ) [ USUAL ] :n [ ( , | and ) :n ] [ and :n ]", ""),
    Rewrite("a/an (?= [ extra/additional ] ( wild | :a* :c ) )", "1"),
    Rewrite("<n :n > extra/additional", "{n} more"),
    Rewrite("keep/keeps [ only ] all [ of ] [ :n ]", "keep all"),
    Rewrite("keep/keeps ( only | at most | no more than | up to ) <n :n >", "most {n}"),
    Rewrite("keep/keeps [ at least ] <n :n >", "keep {n}"),
    Rewrite("keep/keeps [ at least ] one", "keep 1"),
    Rewrite("keep/keeps none", "keep 0"),
    Rewrite("of your/their/the :n | the :a 1 | regular/normal/short/starting/opening/initial (?= :ct )", ""),
)
_Value = tuple[str, int]  # by its dotted path


def settings_in(wording: Rewriting, key: str, game: Game, lexicon: Lexicon) -> list[str]:
    """A line of game.yaml for each top-level key. None at all, unless every number has found its place."""
    tidied = wording.copy()
    for rewrite in _TIDYING:
        tidied.apply(rewrite)
    words = tidied.words
    values: dict[str, int] = {}
    for place, word in enumerate(words):
        if word.kind == "number" or (word.text == "all" and words[place - 1].text == "keep"):
            value = _value(words, place, key, game, lexicon)
            if value is None or value[0] in values:
                return []
            values[value[0]] = value[1]
    if "{...: 0}" in key:
        named = {lexicon.singular(word.text) for word in words}
        piles = {tag: f"setup.tickets.also.{tag}" for tag in game.settings.tags.get("ticket", ())}
        paths = piles if "tickets" in key else {kind: f"buildings.{kind}" for kind in game.settings.buildings}
        values = {path: 0 for name, path in paths.items() if name in named}
    tree: dict[str, Any] = {}
    for path, number in (values | dict(_knock_ons(values, game))).items():
        *parents, last = path.split(".")
        branch = tree
        for parent in parents:
            branch = branch.setdefault(parent, {})
        branch[last] = number
    return [f"{name}: {_flow(value)}" for name, value in tree.items()]


def _value(words: Sequence[Word], place: int, key: str, game: Game, lexicon: Lexicon) -> _Value | None:
    settings = game.settings
    number = int(words[place].text) if words[place].kind == "number" else -1
    after = [lexicon.singular(word.text) for word in words[place + 1 : place + 5]]
    step = {"more": 1, "fewer": -1, "less": -1}.get("".join(after[:1]), 0)
    tags = lexicon.tags(words)[place + 1 + abs(step) :]
    size = next((at for at, each in enumerate(tags) if not set(each) & set("ax")), len(tags))
    named = after[abs(step) :][:size]

    def counted(path: str, now: int) -> _Value | None:
        new = now + step * number if step else number
        return (path, new) if new >= 0 else None

    when, deal = ("turn", settings.later_tickets) if key.startswith("turn") else ("setup", settings.first_tickets)
    if words[place - 1].text in ("keep", "most") and "tickets" in key:
        return (f"{when}.tickets.{words[place - 1].text}", number) if set(named) <= {"ticket"} else None
    if "ticket" in named or (not named and "tickets" in key):
        if pile := next((tag for tag in deal.also if tag in named), None):
            return counted(f"{when}.tickets.also.{pile}", deal.also[pile])
        return counted(f"{when}.tickets.draw", deal.draw) if len(named) < 2 else None
    if "picks" in key:
        return counted("turn.picks", settings.picks)
    if "players" in key:
        return ("players.max", number) if after[:1] == ["players"] else ("players.min", number)
    if "wild" in named:
        wilds = [card.name for card in game.cards if card.wild]
        return (f"setup.cards.{wilds[0]}", number) if wilds and "display" not in key else None
    for stock, stocks in (("pieces", settings.pieces), ("buildings", settings.buildings)):
        if "card" not in named and (kind := next((each for each in stocks if each in named), None)):
            return counted(f"{stock}.{kind}", stocks[kind])
    if named == ["piece"]:
        only, *others = settings.pieces
        return counted("setup.pieces" if others else f"pieces.{only}", settings.kept_pieces)
    decks = [deck for deck in game.decks if deck in named] or list(game.decks)
    is_of_cards = "card" in named or (not named and ("hand" in key or "display" in key))
    if len(decks) == 1 and is_of_cards and set(named) <= {"card", "face-up", decks[0]}:
        part, now = ("display", settings.display) if "display" in key else ("hand", settings.hand)
        return counted(f"setup.{part}.{decks[0]}", now.get(decks[0], 0))
    return None


def _knock_ons(values: Mapping[str, int], game: Game) -> Iterator[_Value]:
    """Other settings that must change for these to load."""
    settings = game.settings
    for when, deal in (("setup", settings.first_tickets), ("turn", settings.later_tickets)):
        path = f"{when}.tickets"
        dealt = values.get(f"{path}.draw", deal.draw)
        dealt += sum(values.get(f"{path}.also.{tag}", number) for tag, number in deal.also.items())
        keep, most = values.get(f"{path}.keep", deal.keep), values.get(f"{path}.most", dealt)
        if not 0 <= keep <= min(dealt, most):
            yield f"{path}.keep", min(dealt, most)
    stock = sum(values.get(f"pieces.{kind}", number) for kind, number in settings.pieces.items())
    if settings.can_exchange and stock < values.get("setup.pieces", settings.kept_pieces):
        yield "setup.pieces", stock


def _flow(value: int | Mapping[str, Any]) -> str:
    if isinstance(value, int):
        return str(value)
    return "{" + ", ".join(f"{key}: {_flow(each)}" for key, each in value.items()) + "}"
