"""A rewrite's pattern is compiled only when a sentence has its words, so a slip in one could lie hidden."""

import re

from rulesdsl.compiler.language.english import rewrites
from rulesdsl.compiler.language.english.lexicon import Lexicon
from rulesdsl.compiler.language.english.paraphrase import STAGES
from rulesdsl.compiler.language.typecheck.vocabulary import Vocabulary
from tests.clauses.compiling import loaded


def test_every_rewrite_can_be_applied():
    game = loaded("europe")
    lexicon = Lexicon(Vocabulary(game), game.sentences[0])
    for rewrite in (each for stage in STAGES for each in stage.rewrites):
        # Named parts are stubbed: they are the bulk of the time that compiling takes.
        kept, *_ = (re.compile(rewrites._regex(stubbed(each))).groupindex for each in rewrite[:1] + rewrite[2:4])
        for name in re.findall(r"(?:\{|\[\w+:)(\w+)", rewrite.template):
            if name not in kept:
                lexicon.fact(name)


def stubbed(pattern):
    return re.sub(r"\b[A-Z_]{2,}\b", lambda name: "x" if name[0] in rewrites.PARTS else name[0], pattern)
