"""Rewrites of a sentence's shape. Whatever earns a result comes first, as in `if you ..., score ...`."""

from rulesdsl.compiler.language.english.rewrites import Rewrite as R

_DEED = (
    "( claim/build/complete/connect/reach/have/own/hold/control/fail/touch | finish/end [ the game ] with/without"
    " | take (?= A face-up ) | use up | use (?= all/every ) | run out | be )"
)
_DOING = (
    "claiming/building/completing/connecting/linking/joining/reaching/having/owning/holding/controlling/failing"
    "/finishing/ending/using/running/being"
)
_RESULT = "( [ you ] ( DO | may/can/must | steal ) | each rival/player | everyone | the game ends/is )"
_SOMEONE = "( whoever | PLAYER with/who/whose/that/in/holding/owning/having | the ( first | leader | owner of ) )"
_EVENT = "( you | a rival | a/any player | someone/anyone/somebody/anybody ) ( MOVE | MOVES | use/uses )"
_AWARD = "<prize [ minus ] POINTS > [ bonus ]"

ORDER = (
    # A time or a condition that opens the sentence ends at a comma.
    R(
        "^ <when until/before/after/from/during/in [ the first ] ( round :n | :n rounds/turns ) [ on ] > (?= nobody"
        " | no | you | players )",
        "{when} ,",
    ),
    R(
        "^ <test if/when/once/after/while you ... | with NUMBER ... > (?= you ( cannot | DO | may/can/must ) )",
        "{test} ,",
        unless=",",
    ),
    R("^ with (?= ( NUMBER | no ) :a* :x (?! player/players ) )", "if you have"),
    # A move named last
    R("the moment/instant/second [ that ] (?= you | it is | a player | someone )", "as soon as"),
    R("as soon as (?= you MOVE A | you MOVE your | it is MOVED )", "when", unless="the game ends | win/wins"),
    R(
        "^ <who a/each/every/any player | players > <effect DOES | DO > <prize PRIZE > when they <verb MOVE >",
        "you {effect:base} {prize} when you {verb}",
    ),
    R(
        "^ <effect ( [ you ] ( DO | may/can/must | steal ) | each rival | [ minus ] :n ) ... > [ , ] ( when/after |"
        f" each/every time ) <event {_EVENT} ... >"
        " <test [ [ , ] IF WORD+ ] > $",
        "when {event} , {effect} {test}",
        unless="cannot/only | draw/draws tickets/cards $ | can/may MOVE",
    ),
    R(f"^ <effect [ you ] DO PRIZE > if <event {_EVENT} A ... > $", "if {event} , {effect}"),
    R(
        "^ <effect [ you ] DO PRIZE > when/after/upon/on <verb MOVING > <what A ... > $",
        "when you {verb:base} {what} , {effect}",
    ),
    R("^ <effect [ you ] DO PRIZE > <when as soon as you connect/reach ... > $", "{when} , {effect}"),
    R(
        "^ <effect [ you ] DO ... > after/with each/every <what :a* :x DETAIL* > [ THAT ] you <verb MOVE > $",
        "when you {verb} a {what} , {effect}",
    ),
    # A time within a condition
    R("^ if <test ... > after/when <verb MOVING > <what A ... > ,", "when you {verb:base} {what} , if {test} ,"),
    R("^ if <test you have/are ... > after/when you <move MOVE A ... > ,", "when you {move} , if {test} ,"),
    R("^ if/when you start/begin your/a turn with <held ... > ,", "at the start of your turn , if you have {held} ,"),
    R("^ if/when you end/finish your/a turn with <held ... > ,", "at the end of your turn , if you have {held} ,"),
    R(
        "^ [ at the end of your turn , ] [ the ] hand limit is/of <n :n > [ cards ] ( PAUSE | ; | and ) discard ("
        " any extras | the excess/rest/extras ) $",
        "at the end of your turn , discard down to {n}",
        given="^ at the end of",
    ),
    R(
        "if you have/hold ( more than | over ) <n :n > [ :p ] cards [ in your hand ] , [ you ] [ must ] discard ("
        " any extras | the excess/rest/extras | down to :n )",
        "discard down to {n}",
        given="any extras | the excess/rest/extras",
    ),
    # Points, then whom they go to
    R(
        f"OPENING [ give/award/score ] {_AWARD} [ go/goes/gains | is/are paid ] to/for <who {_SOMEONE} WORD* > $",
        "{time} {who} scores {prize}",
        unless="for each/every | per | IF",
    ),
    R("scores minus (?= POINTS $ )", "loses", given=f"OPENING {_SOMEONE}"),
    R("OPENING there is [ a ] (?= [ minus ] POINTS for/if/to )", "{time}"),
    R(
        f"OPENING ( lose | take (?= POINTS away ) ) <n POINTS > [ away ] from <who {_SOMEONE} WORD* > $",
        "{time} {who} loses {n}",
        unless="for each/every | per | IF",
    ),
    R(
        "^ <rest ... > at the end of round <n :n > <more WORD* > $",
        "at the end of each round , if the number of rounds is {n} , {rest} {more}",
        unless="game ends | until/by/before",
    ),
    R(
        "^ ( as soon as | when/once ) ( a/any player | someone ) <verb connects/reaches > <what ... > , they",
        "when you {verb:base} {what} , you",
    ),
    R("^ ( a/any/the player | you ) wins/win [ the game ] ( as soon as | when/once/if ) they", "you win once you"),
    R("^ after drawing/taking cards [ , ]", "after you take cards ,"),
)

DEEDS = (
    # An order, then what it brings
    R(
        f"OPENING <deed {_DEED} ... > ( PAUSE | [ , ] and/then | ; ) <result {_RESULT} WORD* > $",
        "{time} if you {deed} , {result}",
    ),
    R(
        f"OPENING <deed {_DEED} ... > to <result score/gain/get/earn/win/draw WORD* > $",
        "{time} if you {deed} , {result}",
    ),
    R(
        f"OPENING <deed {_DEED} ... > ( for | PAUSE | and it/that EARNS ) <prize [ minus ] POINTS > $",
        "{time} if you {deed} , score {prize}",
        unless="^ claim/build ... for :n [ point/points ] $",
    ),
    # A deed as the subject
    R("^ <verb MOVING > <what A ... > means [ that ]", "when you {verb:base} {what} ,"),
    R("for touching (?= :q )", "for reaching"),
    R(
        "OPENING [ you ] [ score/get/gain ] <n POINTS > each/apiece for reaching <cities CITIES > $",
        "{time} score {n} for each of {cities} that you reach",
    ),
    R(
        f"OPENING <verb {_DOING} > <what ... > EARNS [ you ] <prize PRIZE > [ each ] <rest [ ( IF | for each | per |"
        " and )"
        " WORD+ ] > $",
        "{time} if you {verb:base} {what} , gain {prize} {rest}",
        unless="^ claiming [ A ] ROUTES is/scores/gives/pays",
    ),
    R(
        f"OPENING <verb {_DOING} > <what ... > ( costs/loses [ you ] | EARNS minus ) <n :n [ more ] point/points > $",
        "{time} if you {verb:base} {what} , lose {n}",
        unless="failing [ to complete ] any",  # each that fails, or none completed
    ),
    R(
        f"OPENING <verb {_DOING} > <what ... > ( lets you | allows/entitles you to ) (?= DO | MOVE )",
        "{time} if you {verb:base} {what} , you may",
        unless="lets you draw",
    ),
    R(f"^ <verb {_DOING} > <what ... > wins [ you ] [ the game ] $", "if you {verb:base} {what} , you win"),
    R(f"^ <verb {_DOING} > <what ... > ends the game $", "the game ends when you {verb:base} {what}"),
    R(
        f"OPENING <effect [ you ] DO PRIZE | [ minus ] POINTS > for <not [ not ] > <verb {_DOING} > <what WORD+ > $",
        "{time} if you {not} {verb:base} {what} , {effect}",
        unless="for using",
    ),
    R("if you not", "if you do not"),
    R("if you be", "if you are"),
    # Whom it is for
    R(
        "^ <rule ... ( cost/costs/free/cheaper/closed/limits/worth/score/scores ) [ ... ] > for/to <who ( whoever |"
        " PLAYER with/who/in"
        " | the leader ) WORD* > $",
        "{who} finds that , {rule}",
        unless="there/it $",
    ),
    R(
        "^ when ( the leader | the player in first place ) <verb MOVES > <what ... > ,",
        "when you {verb:base} {what} , if you are in first place ,",
    ),
    R(
        "^ when the player in last place <verb MOVES > <what ... > ,",
        "when you {verb:base} {what} , if you are in last place ,",
    ),
    R("^ if (?= you MOVE a/an :a* :x (?! of/in each/every | at/in/into each/every/both/all ) )", "when"),
    # What you finish with is counted at the end.
    R(
        "<who you/who/whoever > finish/finishes/end/ends [ up | the game ] without [ A ]",
        "{who} finish with no",
        unless="turn",
    ),
    R(
        "OPENING <before [ ... ] > <who you/who/whoever > finish/finishes/end/ends [ up | the game ] with",
        "at the end , {before} {who} have",
        given="DO | DOES",
    ),
    R("^ <time MOMENT , > <test if you ... > (?= you ( DO | may ) )", "{time} {test} ,", unless=", ... ,"),
    R("<test ^ if you ... > , win [ the game ] $", "{test} , you win"),
)
