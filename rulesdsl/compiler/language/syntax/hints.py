"""Hints for things that people often try. They show a form with gaps: a whole sentence must be an Offer."""

import re

# A pattern in the tidied sentence, and what to say about it.
_HINTS = (
    (r"(\d|length|points| )/", "divide in words: `... divided by ..., rounded down`"),
    (r"\bpay at least\b", "ask for the wilds outright: `instead pay ... wild cards and cards worth ...`"),
    (r"\b(largest|biggest) network\b", "its size is `the largest group of your ... cities`"),
    (r"\b(one|same) network\b", "name the cities, as in `... if you connect ..., ... and ...`"),
    (r"[<>≤≥]|\bif\b.*=", "compare in words: `is ...`, `is at least ...`, `is fewer than ...`"),
    (r"\b(in|of) (one|its) color,? and\b", "the color comes last, and is for the whole price; wilds go with any color"),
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
    (r"^break ties\b(?! by)", "write `break ties by most ...` or `break ties by fewest ...`"),
    (
        r"^(when|at the|you cannot|to |for each|a ).*\b(that(?! player)|which|whose|where)\b(?<!check that)",
        "to describe things more closely, put a condition in parentheses after the noun: `... where (its ... is ...)`",
    ),
    (r"\b(ties?|tied|tie-?break\w*)\b", "a tie for the game is settled by `break ties by most ...`"),
    (r"\bwins?\b", "a win that ends the game is written `you win once you have ...`"),
    (
        r"^(?!when|at the|you cannot).*\b(cannot|can't|cant|may not|must|(can|may) only|never|forbidden|allowed)\b",
        "say which move is forbidden, and when: `you cannot ... if ...` or `you cannot ... unless ...`",
    ),
    (
        r"^(?!when|at the).*\b(points?|pts|scores?|bonus|penalty)\b",
        "say when the points come: `when you claim ..., score ...`, `at the end, score ... if ...` or"
        " `at the end, score ... for each of your ...`",
    ),
    (
        r"^(?!when|at the|as your|before|on your).*\b((may|can)(?! be\b)|swap|sell|spend)\b",
        "a new choice is written `as your turn, you may ... to ...`, or `before your action, you may ... to ...`",
    ),
    (
        r"^(?!when|at the|as your|before|on your|to |you cannot).*\b(draws?|discards?)\b",
        "say when the cards move: `when you claim ..., draw ...` or `at the start of your turn, discard ... if ...`",
    ),
)


def hint(sentence: str) -> str:
    plain = re.sub(r'"(\\.|[^"\\])*"', '""', sentence)
    return next((text for pattern, text in _HINTS if re.search(pattern, plain)), "")
