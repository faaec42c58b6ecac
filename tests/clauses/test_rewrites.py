"""The rewrites are sound, and drop no words that matter."""

import re

import pytest

from rulesdsl.compiler.language.english import rewrites
from rulesdsl.compiler.language.english.lexicon import Lexicon
from rulesdsl.compiler.language.english.paraphrase import STAGES
from rulesdsl.compiler.language.typecheck.vocabulary import Vocabulary
from tests.clauses.compiling import compiled, loaded, meaning


def test_every_rewrite_can_be_applied():
    """A pattern is compiled only when a sentence has its words, so a slip in one could lie hidden."""
    game = loaded("europe")
    lexicon = Lexicon(Vocabulary(game), game.sentences[0])
    for rewrite in (each for stage in STAGES for each in stage.rewrites):
        # Named parts are stubbed: they are the bulk of the time that compiling takes.
        kept, *_ = (re.compile(rewrites._regex(stubbed(each))).groupindex for each in rewrite[:1] + rewrite[2:4])
        for name in re.findall(r"(?:\{|\[\w+:)(\w+)", rewrite.template):
            if name not in kept:
                lexicon.fact(name)


def stubbed(pattern):
    return re.sub(r"\b[A-Z_]{2,}\b", lambda name: name[0] if "<" in rewrites.PARTS.get(name[0], "<") else "x", pattern)


@pytest.mark.parametrize(
    "typed",
    [
        "Tunnels: lose 1 point when you claim a route.",
        "West coast: score 2 when you claim a route.",
        "Optional: discard a card when you claim a ferry.",
        "Opponents: draw a card when you claim a ferry.",
        "To help the youngest, draw a card at the start of your turn.",
        "When you claim a ferry, pay 1 point to avoid discarding a card.",
        "At the end of your turn, draw a card so that you have five.",
        "No route scores 15 points.",
        "When you claim a route, anyone who reaches Paris gets a point.",
        "Lose a point for each locomotive you spend.",  # stations take them too
    ],
)
def test_words_that_narrow_a_rule_are_not_dropped(typed):
    assert not compiled(typed, game="europe")[0].clauses


def test_two_kinds_of_player_are_paid_independently():
    ferries, tunnels = (f"whoever has the most {sort} scores 5" for sort in ("ferries", "tunnels"))
    ((both, test),) = meaning(f"at the end, {ferries} and {tunnels}", game="europe").payout
    apart = [meaning(f"at the end, {each}", game="europe").payout for each in (ferries, tunnels)]
    assert (test, [each.branches for each in both.effects]) == (None, apart)
