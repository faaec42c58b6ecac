"""Hints for things that people often try. They show a form with gaps: a whole sentence must be an Offer."""

import re

# A pattern in the tidied sentence, and what to say about it.
_HINTS = (
    (r"/", "divide in words: `... divided by ..., rounded down`"),
    (r"\bpay at least\b", "ask for the wilds outright: `instead pay ... wild cards and cards worth ...`"),
    (r"\b(largest|biggest|one|same) network\b", "write `the largest group of your ... cities`"),
    (r"[<>=≤≥]", "compare in words: `is ...`, `is at least ...`, `is fewer than ...`"),
    (r"\bin (one|its) color,? and\b", "the color comes last, and is for the whole price; wilds go with any color"),
    (r"\bcosts?\b", "a price is written `to claim ..., also pay ...` or `to claim ..., instead pay ...`"),
    (
        r"\bworth\b",
        "points are written `when you claim ..., score ...` or `at the end, score ... for each of your ...`",
    ),
    (
        r"\bthan (a|any|every|each|all|the) ",
        "compare players as in `you have the most ...` or `you have more ... than each rival`",
    ),
    (
        r"\bcannot (have|hold|build|claim|take|draw|keep) more than\b",
        "ban the move that would go over: `you cannot ... if you have at least ...`",
    ),
    (r"\bwins?\b", "write `you win once you have ...`"),
    (r"^break ties\b(?! by)", "write `break ties by most ...` or `break ties by fewest ...`"),
    (
        r"\b(that|which|whose|where)\b(?<!check that)",
        "to describe things more closely, put a condition in parentheses after the noun: `... where (its ... is ...)`",
    ),
)


def hint(sentence: str) -> str:
    plain = re.sub(r'"(\\.|[^"\\])*"', '""', sentence)
    return next((text for pattern, text in _HINTS if re.search(pattern, plain)), "")
