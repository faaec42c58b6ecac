"""Rewrites of who does it: every player becomes `you`."""

from rulesdsl.compiler.language.english.rewrites import Rewrite as R

_VERB = "cannot | may/can/must | DO | DOES | builds/claims (?= WORD+ for free )"
_SOME = "( PLAYER who/that | whoever )"
_EFFECT = "<effect DO | DOES >"
_NO_ONE_ELSE = "^ <before ( (?! OTHERS ) WORD )* >"

PERSONS = (
    R("^ if you finish/complete every <what :a* :t >", "if you complete all your {what}"),
    R(
        "^ [ END , ] ( PLAYER | you ) must <test complete/have/connect/reach/own/claim/build ... > [ , ] or [ else ] ["
        " you/they ] lose <n POINTS > $",
        "at the end , lose {n} unless you {test}",
    ),
    R(
        "^ [ at set-up , ] ( PLAYER | you ) start/starts/begin/begins [ the game ] with/on/at <n POINTS > $",
        "at set-up , score {n}",
        given="point/points",
    ),
    R(
        "START ( last place | the losing player | whoever is ( last | losing | behind | in last [ place ] ) )"
        " (?= DOES | MOVES | may/can/cannot )",
        "a player who is in last place",
    ),
    R(
        "START ( first place | whoever is ( winning | leading | ahead | in the lead ) ) (?= DOES | may/can/cannot )",
        "a player who is in first place",
    ),
    R(
        "^ if ( a/any player | someone/anyone ) <verb MOVES > (?= no | all | NUMBER | the most/fewest )",
        "at the end , if you {verb:base}",
        given=", ( they | that player | he/she ) ( DO | DOES ) POINTS $",
        unless="you/your | END",
    ),
    R("START ( anyone/anybody/everyone/everybody ) (?= who/with/without/holding )", "a player"),
    R("START ( nobody | no one/1/player/players ) may/can", "you cannot"),
    R("the player in last place | the last place player | the trailing player", "a player who is in last place"),
    R("the player in ( first place | the lead ) | the leading player | the leader", "a player who is in first place"),
    R("START <only [ only ] > PLAYER with/holding/owning", "{only} a player who has", unless="tie/ties/tied"),
    R("START <only [ only ] > PLAYER without [ A ]", "{only} a player who has no"),
    R("START <only [ only ] > PLAYER whose", "{only} a player who your"),
    R(
        f"START only {_SOME} <is WORD > <test ... > may/can <rest WORD+ >",
        "you cannot {rest} unless you {is:base} {test}",
    ),
    R(
        f"START {_SOME} <verb MOVES | MOVE > <what A THINGS > <rest ( {_VERB} ) WORD+ >",
        "when you {verb:base} {what} , you {rest}",
        unless="END | cannot",
    ),
    R(
        f"START {_SOME} <is WORD > <test ... > !lowest/highest/in/your/their/you/they <verb {_VERB} > <rest WORD* > $",
        "if you {is:base} {test} , you {verb:base} {rest}",
        unless=f"( DO | DOES ) WORD* ( {_SOME} | PLAYER with ) WORD+ ( DO | DOES ) | ^ when ... , {_SOME} WORD+ DOES",
    ),
    R(f"^ {_SOME} <is WORD > <test ... > finds that ,", "if you {is:base} {test} ,"),
    R("you your", "your"),
    R(
        "^ when/if/after ( a/any player | someone/anyone/somebody | players ) <verb MOVES | MOVE >",
        "when you {verb:base}",
        unless="you/your | the game ends",
    ),
    R("^ when/if/after [ A ] <what THINGS > is/are <verb MOVED >", "when you {verb:base} a {what}", unless="you/your"),
    R(
        "^ <move after/upon/on/when MOVING ... > [ , ] ( a/the/each player | players ) (?= DO | DOES | may/can/must )",
        "{move} , you",
    ),
    R("^ after/upon/on/when/for <verb MOVING >", "when you {verb:base}", unless="^ when/for MOVING ... pay/use/spend"),
    R("^ when/for <verb MOVING >", "to {verb:base}"),
    R(
        "<opening IF | when/once/while/after > a/any player <is WORD > (?= WORD+ ( they | that player | he/she ) )",
        "{opening} you {is:base}",
        unless="you/your",
    ),
    R("the first time ( a player | someone ) <is WORD >", "the first time you {is:base}", unless="you/your | someone"),
    R(
        "START ( a/any/each/every player | [ all ] players ) (?= cannot | may/can/must/need/needs )",
        "you",
        unless="^ when you ... , ( each/every player | [ all ] players ) | ^ at the start/end of your",
    ),
    R(
        "^ <when [ END , | at set-up , | at the end of each round , ] > ( each/every player | [ all ] players |"
        f" everyone/everybody ) {_EFFECT}",
        "{when} you {effect:base}",
        unless="more/last/final turn/turns",
    ),
    R(f"^ <when at the start/end of your turn , > ( a/the player | players ) {_EFFECT}", "{when} you {effect:base}"),
    R(
        f"^ <when when you ... , > ( that/the player | its owner | the player who MOVED it ) (?= {_VERB} )",
        "{when} you",
    ),
    *(
        R(f"{_NO_ONE_ELSE} {old}", f"{{before}} {new}", given="you")
        for old, new in (
            ("( they | that player ) (?! are (?! in/last/leading ) | touches )", "you"),
            ("their (?= hand/turn/score/network/first/longest/own | :n th | :a | :x )", "your"),
        )
        * 3
    ),
    R("you <verb DOES | MOVES | has/is/connects/reaches/owns/holds >", "you {verb:base}"),
    R("<and and/or/then > <verb DOES >", "{and} {verb:base}", given="you", unless="OTHERS"),
    R("^ <when when you MOVE ... > <rest you ( DO | may ) >", "{when} , {rest}", unless=","),
    R("^ <when when/if you MOVE ... , > you must (?= DO )", "{when}"),
    R(
        "^ ( when/once/after/while | as soon as ) (?= you ( have/own/hold/are | reach :n ) ... , WORD* ( cannot |"
        " cost/costs | can/may only ) )",
        "if",
    ),
)
