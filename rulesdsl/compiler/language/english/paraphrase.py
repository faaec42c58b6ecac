"""Rewords a sentence that the grammar doesn't take as typed. Only what has one meaning is reworded."""

from collections.abc import Sequence
from typing import NamedTuple

from rulesdsl.compiler.language.english import (
    asides,
    bans,
    conditions,
    descriptions,
    earners,
    effects,
    endings,
    frames,
    journeys,
    payments,
    persons,
    prices,
    pronouns,
    races,
    rankings,
    relatives,
    replacements,
    rivals,
    scores,
    shorthand,
    sizes,
    states,
    verbs,
    wilds,
)
from rulesdsl.compiler.language.english.lexicon import Lexicon
from rulesdsl.compiler.language.english.rewrites import Rewrite, Rewriting
from rulesdsl.compiler.language.english.titles import without_title
from rulesdsl.compiler.language.english.words import AMOUNTS, MOMENTS, WORDS
from rulesdsl.compiler.language.syntax.lexer import Word

MOST_WORDS = 60  # patterns backtrack, so their cost grows faster than a sentence's length
_EFFECTS = ("score", "lose", "gain", "draw", "discard")
_BEFORE_PLURALS = (["each", "of"], ["number", "of"])

_SINGLE_WORDS = (*shorthand.SHORT_FORMS, *WORDS)
_PHRASES = (
    *_SINGLE_WORDS,
    *asides.ASIDES,
    *shorthand.REMARKS,
    *verbs.VERBS,
    *journeys.JOURNEYS,
    *verbs.PASSIVES,
    *pronouns.PRONOUNS,
    *MOMENTS,
    *AMOUNTS,
    *frames.ORDER,
    *races.RACES,
    *payments.PAYMENTS,
    *frames.DEEDS,
    *earners.EARNERS,
    *rankings.RANKINGS,
    *rankings.SEATS,
    *rivals.OTHERS,
    *sizes.SIZES,
    *relatives.OPENED,
    *descriptions.DESCRIPTIONS,
    *relatives.CLOSED,
)
_NOTES = (*shorthand.FRAGMENTS, *endings.ENDINGS)
_PERSONS = (*persons.PERSONS, *rivals.RIVALS)
_RULES = (*replacements.REPLACEMENTS, *wilds.WILDS, *bans.BANS, *prices.PRICES, *scores.SCORES, *effects.EFFECTS)
_CONDITIONS = (*states.ANYONE, *states.STATES, *conditions.CONDITIONS, *states.ANYONE_AGAIN, *conditions.GUARDS)

# A rule between its conditions, so that a pattern for a whole rule needn't allow for them.
_WHEN = (
    "( in/during/for/after/before/until/from/with/on [ the/your/a ] [ first ] [ NUMBER [ or :n ] ] [ th ]"
    " round/rounds/turn/turns/player/players [ :n ] [ game/games/on/onward/onwards ] )"
)
_TEST = "if/unless/while/until (?! you MOVE A :a* :x | it/they is/are completed | MOVED )"
_CONDITIONED = f"^ [ ( {_TEST} ... | {_WHEN} ) , ] <rule WORD+? > [ [ , ] ( {_TEST} ... | {_WHEN} ) ] $"


class RewriteStage(NamedTuple):
    rewrites: Sequence[Rewrite]
    within: str = ""  # a pattern that keeps the part of the sentence to reword


STAGES = (
    RewriteStage(_PHRASES),
    RewriteStage(rankings.SEATS, _CONDITIONED),
    RewriteStage(_NOTES),
    RewriteStage(_NOTES, _CONDITIONED),
    RewriteStage(_PERSONS),
    RewriteStage(_RULES, _CONDITIONED),
    RewriteStage(_RULES),
    RewriteStage(_CONDITIONS),
)


def can_be_reworded(words: Sequence[Word]) -> bool:
    return 0 < len(words) <= MOST_WORDS and all(len(word.text) < 10 for word in words if word.kind == "number")


def paraphrases(words: Sequence[Word], lexicon: Lexicon) -> list[list[Word]]:
    """Those that differ from the sentence: with only its cities and numbers spelled out, then wholly reworded."""
    if not can_be_reworded(words):
        return []
    spelled = lexicon.spelled_out(words)
    found = [spelled, reworded(spelled, lexicon)]
    return [
        each for each, before in zip(found, [words, spelled], strict=True) if each and _texts(each) != _texts(before)
    ]


def reworded(words: Sequence[Word], lexicon: Lexicon) -> list[Word]:
    wording = Rewriting(without_title(words, lexicon), lexicon)
    for rewrites, within in STAGES:
        if within:
            wording.apply_within(within, rewrites)
        else:
            wording.apply_all(rewrites)
    return in_agreement(wording.words, lexicon)


def in_plain_words(words: Sequence[Word], lexicon: Lexicon) -> list[Word]:
    """With only single words reworded, such as `locomotive` and `twelve`."""
    wording = Rewriting(lexicon.spelled_out(words), lexicon)
    wording.apply_all(_SINGLE_WORDS if can_be_reworded(words) else ())
    return wording.words


def _texts(words: Sequence[Word]) -> list[tuple[bool, str]]:
    return [(word.kind == "city", word.text) for word in words]


def in_agreement(words: list[Word], lexicon: Lexicon) -> list[Word]:
    """`a ferries` means the same as `a ferry`, but a message may show it."""
    tags = [*lexicon.tags(words), ""]
    for place, word in enumerate(words[:-1]):
        if word[:2] == ("number", "1"):
            last = next((at for at in range(place + 1, len(words)) if "a" not in tags[at]), place)
            last += [each.text for each in words[last : last + 2]] == ["more", "turns"]
            if words[last][:2] in (("word", "points"), ("word", "cards"), ("word", "turns")):
                words[last] = words[last]._replace(text=words[last].text.removesuffix("s"))
        elif word.text in _EFFECTS and [each.text for each in words[place - 2 : place]] == ["each", "rival"]:
            words[place] = word._replace(text=f"{word.text}s")
        elif word.kind == "number" and [each.text for each in words[place + 1 : place + 3]] == ["wild", "card"]:
            words[place + 2] = words[place + 2]._replace(text="cards")
        elif word.text in ("a", "an") or (
            word.text == "your" and [each.text for each in words[place - 2 : place]] in _BEFORE_PLURALS
        ):
            head, inflect = place + 1, lexicon.plural if word.text == "your" else lexicon.singular
            while "a" in tags[head] and set(tags[head + 1]) & {"a", "x"}:
                head += 1
            if "x" in tags[head]:
                words[head] = words[head]._replace(text=inflect(words[head].text))
            if word.text != "your" and (word.text == "a" or set(tags[place + 1]) & {"a", "x"}):
                words[place] = word._replace(text="an" if words[place + 1].text[:1] in tuple("aeiou") else "a")
    return words
