"""Sentences that work, to show beside one that doesn't; and advice for things that people often try."""

import re
from collections.abc import Sequence

FORMS = (
    "a route is big if its length is at least 6",
    "you cannot claim a gray route if you have a route beside it",
    "you cannot claim a route unless you have a route touching it",
    "you cannot draw a ticket if the number of your tickets is more than 4",
    "you cannot take a face-up wild card",
    "you cannot take a card if you have at least 12 cards",
    "you cannot build a harbor unless its city is a port",
    "to claim a train route, pay train cards worth its length in its color",
    "to claim a gray route, instead pay 2 train cards in its color per space",
    "to claim a gray route, also pay 1 wild card",
    "to claim a gray route, pay 1 less",
    "to claim a route, pay at most 2 wild cards",
    "to claim a gray route, also reveal 3 train cards and pay 1 more per matching card",
    "to build a harbor, pay 2 train cards and 2 ship cards in one color",
    "to take a face-up wild card, spend 2 picks",
    "when you claim a route, score route-points for its length",
    "when you claim a route, lose 1 point if its color is gray",
    "when you claim a route, draw 1 train card",
    "when you build a harbor, score 5 points",
    "when you exchange a piece, lose 1",
    "when you claim a route, you may discard 1 card to score 2",
    "when you claim a route, the owner of a route beside it scores 1",
    "when you complete a ticket, show it and draw a ticket",
    "any 4 cards count as a wild",
    "at set-up, score your seat minus 1",
    "at the start of your turn, draw 1 train card",
    "as your turn, you may discard a ticket and draw 2 tickets",
    "before your action, you may build a harbor",
    'the first time you connect "Lima" to "Tokyo", score 10',
    "you win once you have 20 routes",
    "at the end, score 10 points if you have the longest path",
    "at the end, score 5 if you are second in the total length of your routes",
    'at the end, score 10 if you connect "Lima" to "Tokyo"',
    "at the end, lose 4 for each of your unbuilt harbors",
    "at the end, for each of your tickets, score its points if it is completed, otherwise lose its points",
    "at the end, for each of your harbors, borrow a rival route at its city",
    "everyone takes 1 more turn once you have at most 2 pieces",
    "the game ends after 20 rounds",
    "the game ends when you have 15 routes",
    "redeal the display if the number of face-up wild cards is at least 3",
    "break ties by most completed tickets, then fewest routes",
    "check that the number of wild cards is 14",
    "for each gray route, check that its length is at most 6",
)

# A pattern in the tidied sentence, and what to say about it.
_ADVICE = (
    (r"/", "divide in words: `its length divided by 2, rounded down`"),
    (r"\b(score|gain) [-−]\d", "numbers have no sign: write `lose` for points that are taken away"),
    (r"\bpay at least\b", "ask for the wilds outright: `instead pay 1 wild card and train cards worth ...`"),
    (r"\b(largest|biggest|one|same) network\b", "write `the largest group of your port cities`"),
    (r"\b(first|second|third|last) (\d+ )?rounds?\b", "count finished rounds: `if the number of rounds is 0`"),
    (r"[<>=≤≥]", "compare in words: `is 3`, `is at least 3`, `is fewer than 3`"),
    (r"\bin (one|its) color,? and\b", "the color comes last, and is for the whole price; wilds go with any color"),
    (r"\bcosts?\b", "a price is written `to claim a gray route, also pay 1 wild card`"),
    (r"\blongest (route|road|line)\b", "a run of routes is a `path`: `if you have the longest path`"),
    (
        r"\bthan (a|any|every|each|all|the) ",
        "compare players as in `you have the most routes` or `you have more routes than each rival`",
    ),
    (
        r"\bcannot (have|hold|build|claim|take|draw|keep) more than\b",
        "ban the move that would go over: `you cannot build a harbor if you have at least 2 harbors`",
    ),
    (r"\b(trade|another turn|extra turn|skip)\b", "players can't trade, and nobody gains or misses a turn"),
    (r"\bstarts? with\b", "write `at set-up, gain ...`; the first hand is under `setup:` in game.yaml"),
    (r"\b(this|next|previous) turn\b", "a clause has no memory of turns; gain a token, and return it later"),
    (r"\bwins?\b", "write `you win once you have ...`"),
    (r"\btickets? worth\b", "define a word for them: `a ticket is rich if its points is at least 20`"),
    (
        r"\b(that|which|whose|with|where)\b(?<!check that)",
        "to describe things more closely, define a word: `a route is big if ...`",
    ),
)


def advice(sentence: str) -> str:
    plain = re.sub(r'"(\\.|[^"\\])*"', '""', sentence)
    return next((text for pattern, text in _ADVICE if re.search(pattern, plain)), "")


def nearest_form(words: Sequence[str], understood: int) -> str:
    """The form that shares the most words in order; those that were understood count most."""
    from difflib import SequenceMatcher

    def likeness(form: str) -> float:
        theirs = form.replace(",", " ,").split()
        shared = SequenceMatcher(None, words, theirs, autojunk=False).get_matching_blocks()
        weights = [
            (2 if place < understood else 1) * (1 if len(words[place]) > 3 else 0.4)
            for block in shared
            for place in range(block.a, block.a + block.size)
        ]
        return sum(weights) + 3 * (list(words[:1]) == theirs[:1]) - len(theirs) / 20

    return max(FORMS, key=likeness)
