"""Takes a sentence apart by its cues, and accounts for every word."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from rulesdsl.compiler.language.english.asides import ASIDES
from rulesdsl.compiler.language.english.descriptions import DESCRIPTIONS
from rulesdsl.compiler.language.english.drafts.cues import CUES, FILLERS, LOOSE, Cue, Role
from rulesdsl.compiler.language.english.lexicon import Lexicon
from rulesdsl.compiler.language.english.paraphrase import in_plain_words
from rulesdsl.compiler.language.english.remarks import NARROWING
from rulesdsl.compiler.language.english.rewrites import Rewriting
from rulesdsl.compiler.language.english.words import AMOUNTS, MOMENTS
from rulesdsl.compiler.language.syntax.lexer import Word, tidy

_TAKEN = "·"  # stands where a cue's words were, so that no later cue reads across them


class Part(NamedTuple):
    text: str  # in the grammar's words
    start: int  # where it was typed


class Parts(NamedTuple):
    found: Mapping[Role, Sequence[Part]]
    spent: str  # the words that the cues have put another way
    unread: Sequence[Word]  # those that no cue took, but for fillers
    is_whole: bool  # none of those is a word that the game or the language gives a meaning

    def texts(self, role: Role) -> list[str]:
        return [part.text for part in sorted(self.found.get(role, ()), key=lambda part: part.start)]


class _Gathering(Rewriting):
    def take(self, cue: Cue) -> tuple[Part, list[Word]] | None:
        """With the words that it took and doesn't repeat."""
        match = self._search(cue.pattern)
        new = self._filled(cue.template, match) if match and (not cue.given or self.has(cue.given)) else None
        if match is None or new is None:
            return None
        first, after = self._places(match)
        taken = self.words[first:after]
        if all(word.text == _TAKEN for word in taken):
            return None
        self._set([*self.words[:first], taken[0]._replace(kind="mark", text=_TAKEN), *self.words[after:]])
        return Part(tidy(new), taken[-1].start), [word for word in taken if word not in new]


def loosened(words: Sequence[Word], lexicon: Lexicon) -> list[Word]:
    wording = Rewriting(in_plain_words(words, lexicon), lexicon)
    for rewrite in (*ASIDES, *MOMENTS, *AMOUNTS, *LOOSE, *DESCRIPTIONS):
        wording.apply(rewrite)
    return wording.words


def parts_of(words: Sequence[Word], lexicon: Lexicon) -> Parts:
    gathering = _Gathering(loosened(words, lexicon), lexicon)
    found: dict[Role, list[Part]] = {}
    spent: list[Word] = []
    for cue in CUES:
        while taken := gathering.take(cue):
            spent += taken[1]
            if cue.role:
                found.setdefault(cue.role, []).append(taken[0])
    unread = [each for each in gathering.words if each.kind == "city" or not _is_filler(each)]
    return Parts(found, tidy(spent), unread, all(may_be_idle(word, lexicon) for word in unread))


def _is_filler(word: Word) -> bool:
    return word.kind == "mark" or word.text in FILLERS


def may_be_idle(word: Word, lexicon: Lexicon) -> bool:
    """Whether a rule might be the same without it. Only its writer can say."""
    text = word.text
    return lexicon.is_strange(word) and text not in NARROWING and not text.endswith(("est", "n't", "'s"))
