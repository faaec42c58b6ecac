"""Rules that no clause can state: those that belong in another file, and those that the language can't express."""

from typing import NamedTuple

from rulesdsl.compiler.language.english.rewrites import Rewriting


class Elsewhere(NamedTuple):
    pattern: str
    message: str
    help: str
    settled_by: str = ""  # a regular expression for the clauses that decide the matter now


def _setting(pattern: str, what: str, key: str, file: str = "game.yaml") -> Elsewhere:
    return Elsewhere(pattern, f"{what} is a setting, not a clause", f"delete the clause, and set `{key}` in {file}")


def _impossible(pattern: str, what: str, instead: str = "") -> Elsewhere:
    help = instead or "docs/clauses.md lists what the language can't express"
    return Elsewhere(pattern, f"this rule can't be written: {what}", help)


_DEALT = "( start/starts/begin/begins [ the game ] with | is/are dealt | deal ) WORD*"
_FIRST = "( starting/opening/initial | at set-up/setup | at the start/beginning of the game )"
_A_TURN = "( per/each/every/a turn | on your/their turn | instead of :n | rather than :n | at a time )"
_RULES = (
    _setting(
        f"{_DEALT} :t | {_FIRST} WORD* keep/keeps | starting/opening/initial :a* :t",
        "the first deal of tickets",
        "setup: {tickets: {draw: ..., keep: ...}}",
    ),
    _setting(f"{_DEALT} :c | starting/opening/initial hand/hands", "the first hand", "setup: {hand: ...}"),
    _setting(
        f"( {_DEALT} | ^ PLAYER has/have/gets/get/uses/use [ only ] | play with ) :n :p (?! :x )",
        "how many pieces a player has",
        "pieces:",
    ),
    _setting(
        f"( {_DEALT} | ^ PLAYER has/have/gets/get [ only ] ) :n :b", "how many buildings a player has", "buildings:"
    ),
    _setting(f"{_DEALT} :m", "how many tokens a player starts with", "each:", "tokens.yaml"),
    _setting(
        "keep/keeps ( NUMBER | all | none ) WORD* :t | :t WORD* keep/keeps ( NUMBER | all | none ) | draw/draws :n"
        f" :a* :t {_A_TURN}",
        "how many tickets are drawn and kept",
        "turn: {tickets: {draw: ..., keep: ...}}",
    ),
    _setting(
        f"draw/draws/take/takes [ up to | only ] :n :a* :c {_A_TURN}",
        "how many cards a turn takes",
        "turn: {picks: ...}",
    ),
    _setting(
        "^ ( there are | show | use | lay out | turn up | the display has/shows/holds ) :n [ :a* :c ] face-up | ^"
        " the display has/shows/holds :n",
        "the size of the display",
        "setup: {display: ...}",
    ),
    _setting(
        "^ the game is for | ^ [ up to ] :n [ to :n ] players can/may play",
        "the number of players",
        "players: {min: ..., max: ...}",
    ),
    _setting(
        "^ ( the deck has/holds/contains | there are :n :a* :c in the deck | add/remove WORD* :c to/from the deck )",
        "what a deck holds",
        "decks:",
        "decks.yaml",
    ),
    Elsewhere(
        "face-up WORD* count/counts as [ only | just ] ( :n | a ) WORD* drawing/draw/draws/pick/picks | second :c"
        " WORD* face-up | face-up WORD* second :c",
        "what a face-up card costs is its number of picks",
        "a clause that says `spend ... picks` sets it",
        r"\bspend \w+ picks?",
    ),
    Elsewhere(
        "both lanes/tracks/halves/sides | double/parallel :r WORD* used/open/available/allowed/usable",
        "the second lane of a double route is closed by a ban of its own",
        "a clause that says `route beside it` closes it",
        r"players.*beside it",
    ),
    _impossible(
        "trade/trades/trading/traded | swap/exchange WORD* with ( each other | another | other | a rival/player )",
        "players can't trade",
        "one player can `give` things to another, or `take` them",
    ),
    _impossible(
        "( another | an extra/additional | a second/bonus/free ) turn | go/goes/play/plays again |"
        " skip/skips/miss/misses/lose/loses [ a/your/their/one/1 ] [ next ] turn",
        "nobody gains or misses a turn",
        "a reward can give one move: `you may claim ...`, `you may build ...` or `draw ...`",
    ),
    _impossible(
        "go/goes/play/plays first/last | turn order | counterclockwise/anticlockwise", "the order of turns is fixed"
    ),
    _impossible(
        "in/during/on the/your/their last/final [ :n ] round/rounds/turn/turns",
        "a clause can't tell that the last round has begun",
        "ask for what sets it off, as in `if a player has at most ...`",
    ),
    _impossible(
        "this/that/next/previous/same/last turn | in a row | consecutive",
        "a clause has no memory of turns",
        "gain a token, and return it later",
    ),
    _impossible(
        "remove/removes/destroy/destroys/steal/steals/sell/sells/move/moves WORD* :rb (?= $ | , | from )",
        "a claimed route or a built building never moves or leaves",
    ),
    _impossible(
        "roll/rolls/dice/die", "there are no dice", "chance comes from `reveal` in a price, or from `a random ...`"
    ),
    _impossible(
        "team/teams/partner/partners/teammate/dummy/neutral",
        "everyone plays for themselves, and there are no neutral players",
    ),
    _impossible(
        "to/on your/their left/right | next/previous player",
        "a clause can't name a neighbor at the table",
        "it can name `each rival`, or `a rival` whom you choose",
    ),
    _impossible("auction/auctions/bid/bids", "only the player whose turn it is makes choices"),
    _impossible("seconds/minute/minutes/timer", "a game has no clock"),
    _impossible(
        "shortest/loop/loops/circle/enclosed", "there is no search for shortest paths, loops or enclosed areas"
    ),
    _impossible(
        "( 1 | one | a ) [ card ] of each/every color/colour",
        "a clause can't ask for a set of cards, such as one of each color",
    ),
    _impossible("look/looks/peek/peeks at", "a clause can't show one player a secret"),
)


def elsewhere(wording: Rewriting) -> Elsewhere | None:
    return next((rule for rule in _RULES if wording.has(rule.pattern)), None)
