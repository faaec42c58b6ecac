"""Rewrites of how the game ends, and who wins a tie."""

from rulesdsl.compiler.language.english.rewrites import Rewrite as R

_TIED = (
    "( in [ the ] case/event of a tie | in/on a tie | if there is a tie | if [ players/scores are ] tied"
    " | if it is a tie/draw )"
)
ENDINGS = (
    R("^ (?= last/final round ( triggers/starts/begins | is triggered ) )", "the"),
    R(
        "^ the game is ( limited to | capped at ) <n :n > rounds $ | ^ [ we ] play [ for | only ] <m :n > rounds [ ["
        " , ] then/and score/stop ] $",
        "the game ends after {n} {m} rounds",
    ),
    R("^ the first player to <feat ... > ends the game $", "the game ends when you {feat}"),
    R("^ if <test you ... > , the game ends $", "the game ends when {test}"),
    R("^ the game is over", "the game ends"),
    R(
        "^ <test when/once/after ... > , ( each/every player | everyone/everybody ) takes/gets/has <n :n >"
        " last/final/more turn/turns [ [ , ] and [ then ] the game ( ends | is over ) ] $",
        "everyone takes {n} more turns {test}",
    ),
    R("^ if [ the ] scores are tied/level/equal", "in a tie"),
    R("^ <key ... > wins ( ties | a/the tie | any ties ) $", "break ties by {key}"),
    R("^ the first player to <n :n point/points > (?! wins )", "the first player to have {n}"),
    R(
        "^ ( ties/draws ( are won by | go to ) | [ the ] tiebreak/tiebreaker/tie-break/tie-breaker ( is | COLON"
        " ) | ties are broken/decided/settled ( by | in favor/favour of ) )",
        "break ties by",
    ),
    R(f"^ {_TIED} [ PAUSE ] <key ... > wins [ the game ]", "break ties by {key}"),
    R("^ break ties by ( the player ( with | who has/have ) | whoever has )", "break ties by"),
    R(
        "^ break ties by ( the player who | whoever ) [ has ] <how built/completed > <most the most/fewest >",
        "break ties by {most} {how}",
    ),
    R("^ break ties by ( the player who | whoever ) [ has ] <how built/completed > more", "break ties by most {how}"),
    R("^ break ties by ( the player who | whoever ) [ has ] claimed", "break ties by"),
    R("<race the first player to complete/finish > their/your/the", "{race} a"),
    R("^ break ties by more", "break ties by most"),
    R("^ break ties by fewer", "break ties by fewest"),
    R("^ break ties by longest/longer", "break ties by the longest"),
    R(
        "( the end of the game | the game end | the endgame | the last/final round/turns ) ( is/are triggered |"
        " starts/start/begins/begin/triggers ) (?= when/once/if/at | as soon as )",
        "{last_turns}",
    ),
    R(
        "^ <end everyone takes :n more turn/turns | the game ends > at <n :n > <what :p > [ left ]",
        "{end} once you have at most {n} {what}",
    ),
    R(
        "<test when/once/if ( a/any player | someone/anyone ) > ( is/gets/drops down to | drops to ) <n :n > (?! or )",
        "{test} has at most {n}",
    ),
    R(
        "^ the first player to <test reach/have/score/get/hit :n points > [ or more ] wins [ the game ] $",
        "you win once you {test}",
    ),
    R("you score/get/hit <n :n > points $", "you have at least {n} points", given="^ you win once"),
    R("^ the first player to <n :n > [ points ] wins [ the game ] $", "you win once you have at least {n} points"),
    R(
        "^ ( ties are broken/decided/settled by | break ties by | the tiebreaker/tie-breaker is ) [ the ] number of",
        "break ties by most",
    ),
    R(
        "^ ( ties are decided/settled by | the tiebreaker/tie-breaker is | ties go to ( the player with | whoever"
        " has ) )",
        "break ties by",
    ),
    R(
        "^ ( in [ the ] case/event of a tie | in/on a tie | if there is a tie | if players are tied ) [ , ] ( the"
        " player ( with | who has ) | whoever has ) <key ... > wins",
        "break ties by {key}",
    ),
    R("^ the game lasts [ for ] <n :n > rounds", "the game ends after {n} rounds"),
    R(
        "^ the game ends ( after | at the end of ) ( round <n :n > | the <m :n > th round )",
        "the game ends after {n} {m} rounds",
    ),
    R("^ if <test ... > , you win [ the game ]", "you win once {test}", given="^ if you have at least :n points"),
    R(
        "^ the game ends <test when/once/if ... > ( \\x2e | , | ; ) [ and | then ] ( each/every player |"
        " everyone ) [ then ] takes/gets/has <n :n > last/final/more turn/turns $",
        "everyone takes {n} more turns {test}",
    ),
    R("^ <key ... > breaks/break ( ties | a/the tie ) $", "break ties by {key}"),
    R(
        "<then then [ by ] > [ the number of ] <what :a* :rbt > <done built/completed/claimed > ",
        "then most {done} {what}",
        given="^ break ties",
    ),
    R("<then then [ by ] > the number of (?= :a* :rbt )", "then most", given="^ break ties"),
    R("<left :p [ left ] > [ , ] ( INSTEAD | not ) :n $", "{left}", given="^ everyone takes"),
)
