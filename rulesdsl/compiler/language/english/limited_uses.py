"""Rules that allow something only so often in a game. A token has to count the uses."""

from collections.abc import Sequence

from rulesdsl.compiler.language.english.drafts.forms import Forms
from rulesdsl.compiler.language.english.drafts.parts import parts_of
from rulesdsl.compiler.language.english.lexicon import Lexicon
from rulesdsl.compiler.language.english.paraphrase import in_agreement
from rulesdsl.compiler.language.english.rewrites import Rewriting
from rulesdsl.compiler.language.syntax.lexer import split, tidy

SO_OFTEN = (
    "[ only | at most | no more than | up to ] ( once/twice | :n times ) ( per/a/each | in the/a | during the ) game"
    " | only once $"
)


def steps(wording: Rewriting, lexicon: Lexicon) -> Sequence[str]:
    """Lines of help with the writer's own rule in them; none, unless all its words are understood."""
    limit = wording.matched(SO_OFTEN)
    counts = ({"once": "1", "twice": "2"}.get(word.text, word.text) for word in limit)
    uses = next(filter(str.isdecimal, counts), "")
    parts = parts_of([word for word in wording.words if word not in limit and word.text != "only"], lexicon)
    if not uses or parts.unread:
        return ()
    declare = f"in tokens.yaml, put `tokens: {{permit: {{each: {uses}}}}}`"

    def written(text: str) -> str:
        return f"`{tidy(in_agreement(split(text), lexicon))}`"

    # A reward comes for each card, ticket or piece, so it would spend several permits in one turn.
    moves = [move for move in parts.texts("move") if uses == "1" or move.startswith(("claim", "build"))]
    if len(moves) == 1 and parts.found.keys() <= {"move", "may", "everyone"} and not moves[0].startswith("take"):
        spend, ban = f"when you {moves[0]}, pay a permit", f"you cannot {moves[0]} if you have no permits"
        return declare, f"then write two clauses: {written(spend)} and {written(ban)}"
    choices = [draft.sentence for draft in Forms(parts, lexicon).drafts() if "you may " in draft.sentence]
    priced = [written(each.replace("you may ", "you may pay a permit to ", 1)) for each in choices]
    return (declare, f"then, as a guess to check, write {' or '.join(priced)}") if priced else ()
