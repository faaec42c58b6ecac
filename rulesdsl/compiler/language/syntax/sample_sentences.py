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
    (
        r"\bwhen(ever)? you (complete|finish)\b",
        "completing a ticket is a secret until the end: `at the end, score 2 for each of your completed tickets`",
    ),
    (
        r"\b(half|divided|for (each|every) \d|per \d)|/",
        "a clause can't divide; list the results in a table and look it up",
    ),
    (r"\b(score|gain) [-−]\d", "numbers have no sign: write `lose` for points that are taken away"),
    (r"\bpay at least\b", "ask for the wilds outright: `instead pay 1 wild card and train cards worth ...`"),
    (r"\b(largest|biggest|one|same) network\b", "write `the largest group of your port cities`"),
    (r"\b(first|second|third|last) (\d+ )?rounds?\b", "count finished rounds: `if the number of rounds is 0`"),
    (r"[<>=≤≥]", "compare in words: `is 3`, `is at least 3`, `is fewer than 3`"),
    (r"\bin (one|its) color,? and\b", "the color comes last, and is for the whole price; wilds go with any color"),
    (r"\bwhen you .*\bpay\b", "cards are a price: `to claim a route, also pay 1 wild card`; points are lost: `lose 1`"),
    (r"\bcosts?\b", "a price is written `to claim a gray route, also pay 1 wild card`"),
    (r"\blongest (route|road|line)\b", "a run of routes is a `path`: `if you have the longest path`"),
    (
        r"\bthan (a|any|every|each|all|the) ",
        "players are compared by rank: `you have the most routes`, `you are second in ...`",
    ),
    (
        r"\bcannot (have|hold|build|claim|take|draw|keep) more than\b",
        "ban the move that would go over: `you cannot build a harbor if you have at least 2 harbors`",
    ),
    (
        r"\b(discard|steal|give|trade|shuffle|return|remove|move|another turn|extra turn|skip)\b",
        "a clause can forbid a move, price it, or pay points and cards for it; it can't add a new sort of move",
    ),
    (
        r"\b(start of|starts? with|beginning of)\b|\b(each|every|per|this|first|next|previous|your) turn\b",
        "a clause acts on a move or at the end, and has no memory of turns; the set-up is in game.yaml",
    ),
    (r"\b(wins?|instead of)\b.*\bgame\b|\byou win\b", "the highest score wins: end the game, and score points for it"),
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
