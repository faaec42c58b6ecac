"""The words of the grammar: those that are reserved, and the everyday ways to write each keyword."""

# Format 1 reserves these for ever, and no more: any other word of the grammar yields to a name that a game declares.
RESERVED = frozenset(
    {
        *("a", "an", "the", "no", "not", "and", "or", "if", "unless", "otherwise", "is", "are", "it", "its", "you"),
        *("your", "of", "for", "each", "per", "at", "in", "to", "plus", "minus", "times"),
    }
)

NUMBER_WORDS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")

# A keyword of grammar.lark, and what else stands for it. Words in brackets may be left out; a slash is a choice.
SYNONYMS = {
    ",": "; | :",
    "a": "an",
    "a player": "any/one player | someone | somebody | anyone | anybody",
    "a rival": "any rival | an/any opponent | another player | any other player",
    "no rival": "no opponent | no other player | nobody else",
    "all": "all [of] [the] | every | each [of]",
    "also": "you [must] also",
    "and": ", and | [,] but",
    "any": "any more",
    "anyone's": "anybody's | everyone's",
    "at": "touching | naming | that/which touch/touches/name/names",
    "at least": "no fewer/less than",
    "at most": "no more than | up to",
    "at the end": "at the end of the game | at game end",
    "beside": "next to",
    "borrow": "[you] [may/can] borrow",
    "break ties by": "ties are broken by",
    "build": "place",
    "can": "may",
    "cannot": "can't | cant | can/may/must not | mustn't | may/can never",
    "cards less": "card/cards less/fewer",
    "check that": "check",
    "connect": "connects | join | joins | have/has connected/joined",
    "do not connect": "do/does not connect/join | don't/doesn't connect/join | have not connected | haven't connected",
    "do not have": "do not have/hold/own | don't have/hold/own | have not | haven't",
    "do not lead in": "don't lead in",
    "do not reach": "don't reach",
    "does not touch": "does not name | doesn't touch/name",
    "everyone takes": "everyone/everybody takes/gets/has/plays | each/every player takes/gets/has/plays",
    "exactly": "equal to",
    "exchange": "swap",
    "fewer than": "less than | under | below",
    "fewest": "[the] fewest/lowest/least",
    "for each": "for each/every [of] | per",
    "have": "has | hold | holds | own | owns",
    "if": ", if",
    "in any color": "in/of any color/colour/colors/colours",
    "in its color": "[all] in/of its color/colour | in/of the route's color/colour",
    "in one color": "[all] in/of one color/colour | [all] in/of the same color/colour | in/of a single color/colour",
    "in your hand": "in hand",
    "left": "left over",
    "instead": "you instead",
    "is": "are | equals",
    "is not": "are not | isn't | aren't",
    "joined to": "connected to | joined/connected with",
    "lead in": "leads in",
    "less": "fewer | less/fewer card/cards",
    "lose": "[you] lose | loses",
    "minus": "- | − | –",
    "more": "extra | additional | bonus",
    "more than": "greater than | over | above",
    "more turns": "more/last/final/extra turn/turns",
    "most": "[the] most/highest/greatest",
    "on the display": "on display | in the display",
    "on the board": "on the map",
    "only if": "[,] only if/when",
    "or": ", or",
    "or fewer": "or less",
    "otherwise": "[,] otherwise/else [,] | ; otherwise [,]",
    "pay": "[you] [must/may/can] pay/use",
    "picks": "pick",
    "plus": "+",
    "points": "point",
    "reach": "reaches | have/has reached",
    "redeal the display": "redeal",
    "rounds": "round",
    "score": "[you] score/gain/get/earn | scores | gains | gets | earns",
    "spend": "[you] [must] spend",
    "draw": "[you] draw",
    "that": "which",
    "that is": "that/which is/are",
    "the game ends": "the game ends at once | the game ends immediately | the game is over | end the game",
    "the largest group of": "[the] largest/biggest group of",
    "the longest path": "[the] longest [continuous] path",
    "the longest path of": "[the] longest [continuous] path of",
    "the number of": "number of",
    "the total": "total",
    "then": ", then | [,] then by | [,] and then [by]",
    "there is": "there are | there's",
    "times": "* | ×",
    "to": "into",
    "touches": "names",
    "unless": ", unless",
    "when": "whenever | as soon as",
    "when you": "whenever/after/if you | each/every time you",
    "whoever has": "the player/players with | a/any/each/every player with",
    "your longest path": "your longest continuous path | the length of your longest [continuous] path",
    "your score": "your points",
}


def spellings(keyword: str) -> list[tuple[str, ...]]:
    """Every run of words that stands for a keyword."""
    found = [tuple(keyword.split())]
    for pattern in filter(None, SYNONYMS.get(keyword, "").split("|")):
        runs: list[tuple[str, ...]] = [()]
        for part in pattern.split():
            longer = [(*run, word) for run in runs for word in part.strip("[]").split("/")]
            runs = [*runs, *longer] if part.startswith("[") else longer
        found += runs
    return list(dict.fromkeys(found))
