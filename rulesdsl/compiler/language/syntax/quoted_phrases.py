"""Makes whole sentences of the phrases that a help quotes, as in "write `your cards`", so that they can be tried."""

import re
from collections.abc import Collection, Iterator, Sequence

from rulesdsl.common.diagnostics.fixes import Offer
from rulesdsl.compiler.language.syntax.lexer import Word, split, tidy

_PART = re.compile(r"(?:`[^`]*`|[^;`])+")
_ADVICE = re.compile(r" ?(?:or )?(?:(?P<label>[^`]+?)[,:] )?(?:write )?(?P<phrases>`[^`]+`(?:(?:,| or) `[^`]+`)*)")


def _phrases(part: str) -> tuple[str, list[str]]:
    """The label and phrases of a part of a help that does nothing but offer wordings."""
    advice = _ADVICE.fullmatch(part)
    if advice is None or "..." in part:
        return "", []
    return f"{advice['label']}, write" if advice["label"] else "write", re.findall("`(.+?)`", advice["phrases"])


def offers_in(help: str, words: Sequence[Word], first: int, after: int) -> Iterator[Offer]:
    """Each phrase in the place of `words[first:after]`, with any words around that it repeats; or standing alone."""
    for part in _PART.findall(help):
        label, phrases = _phrases(part)
        for phrase in phrases:
            new = split(phrase)
            texts = {word.text for word in new} - {word.text for word in words[first:after]}
            start, end = first, after
            while start and words[start - 1].text in texts:
                start -= 1
            while end < len(words) and words[end].text in texts and words[end].kind != "mark":
                end += 1
            tries = [[*words[:start], *new, *words[end:]], [*words[:first], *new, *words[after:]]]
            if _is_guarded(new) or not _is_guarded([*words[:first], *words[after:]]):
                tries.append(new)
            tries = [each for each in tries if _repeats(each) <= _repeats(words) + _repeats(new)]
            yield from (Offer(label, sentence, phrase=phrase) for sentence in dict.fromkeys(map(tidy, tries)))


def _repeats(words: Sequence[Word]) -> int:
    """A phrase put in the wrong place may say an effect twice, and that would compile."""
    runs = [tidy(words[at : at + 2]) for at, word in enumerate(words) if word.text in ("score", "lose", "draw")]
    return len(runs) - len(set(runs))


def _is_guarded(words: Sequence[Word]) -> bool:
    return any(word.kind == "word" and word.text in ("if", "unless") for word in words)


def without(help: str, tried: Collection[str]) -> str:
    """The help, less the parts whose phrases have been tried as sentences."""
    first, newline, rest = help.partition("\n")
    kept = [part for part in _PART.findall(first) if not set(_phrases(part)[1]) & set(tried)]
    if len(kept) == len(_PART.findall(first)):
        return help
    return (";".join(kept).strip().removeprefix("or ") + newline + rest).strip()
