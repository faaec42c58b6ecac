"""Puts the writer's own words into a message about a sentence that was reworded."""

import re
from collections.abc import Collection, Sequence

from rulesdsl.common.diagnostics.rules import Diagnostic
from rulesdsl.compiler.language.syntax.lexer import Word, split
from rulesdsl.compiler.model.game import Sentence

_QUOTED = re.compile(r'`([^`]+)`|"([a-z][\w-]*)"')


def as_typed(
    found: Diagnostic, sentence: Sentence, rewordings: Sequence[Sequence[Word]], names: Collection[str]
) -> Diagnostic:
    """`names`: of the clauses, which a message quotes too."""
    typed = split(sentence.text)

    def restored(match: re.Match[str]) -> str:
        phrase = split(match[1] or match[2])
        runs = [run for words in rewordings for run in _runs(phrase, words)]
        if not runs or match[2] in names or _runs(phrase, typed):
            return match[0]
        places = [(min(word.start for word in run), max(word.end for word in run)) for run in runs]
        start, end = min(places, key=lambda place: abs(sentence.offsets[place[0]] - found.span.start))
        return match[0][0] + " ".join(sentence.text[start:end].split()) + match[0][0]

    return found._replace(message=_QUOTED.sub(restored, found.message))


def _runs(phrase: Sequence[Word], words: Sequence[Word]) -> list[Sequence[Word]]:
    runs = (words[place : place + len(phrase)] for place in range(len(words)))
    return [run for run in runs if phrase and [word.text for word in run] == [word.text for word in phrase]]
