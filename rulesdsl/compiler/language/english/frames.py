"""Rewrites of a sentence's shape. Whatever earns a result comes first, as in `if you ..., score ...`."""

from rulesdsl.compiler.language.english.rewrites import Rewrite as R

_TIME = "^ <time [ END , ] >"
_DEED = (
    "( claim/build/complete/connect/reach/have/own/hold/control/fail/touch | finish/end [ the game ] with/without"
    " | take (?= A face-up ) | use up | use (?= all/every ) | run out | be )"
)
_DOING = (
    "claiming/building/completing/connecting/linking/joining/reaching/having/owning/holding/controlling/failing"
    "/finishing/ending/using/running/being"
)
_EARNS = "( is/are worth | earns/earn/scores/score/gives/give/gets/get/gains/pays/grants/nets/wins/brings/awards )"
_RESULT = "( [ you ] ( DO | may/can/must | steal ) | each rival/player | everyone | the game ends/is )"
_SOMEONE = "( whoever | PLAYER with/who/whose/that/in/holding/owning/having | the ( first | leader | owner of ) )"
_EVENT = "( you | a rival | a/any player | someone/anyone/somebody/anybody ) ( MOVE | MOVES | use/uses )"
_AWARD = "<prize [ minus ] POINTS > [ bonus ]"

FRAMES = (
    R("the moment/instant/second [ that ] (?= you | it is | a player | someone )", "as soon as"),
    R("as soon as (?= you MOVE A | you MOVE your | it is MOVED )", "when", unless="the game ends | win/wins"),
    # Points, then whom they go to
    R(
        f"{_TIME} [ give/award/score ] {_AWARD} [ go/goes/gains | is/are paid ] to/for <who {_SOMEONE} WORD* > $",
        "{time} {who} scores {prize}",
        unless="for each/every | per | IF",
    ),
    R("scores minus (?= POINTS $ )", "loses", given=f"{_TIME} {_SOMEONE}"),
    R(f"{_TIME} there is [ a ] (?= [ minus ] POINTS for/if/to )", "{time}"),
    # The first to do something
    R(
        "[ the ] first [ player/one/1 ] into/in (?= :q | each/a/any :a* :y )",
        "the first player to reach",
        given="^ [ the ] first",
    ),
    R(
        "^ ( whoever is | if you are | be | the player who is ) [ the ] first [ player/one/1 ] to <feat ... > ( , |"
        " and ) [ you ]"
        " <verb DO >",
        "the first player to {feat} {verb}",
    ),
    R("^ ( whoever is | the player who is | being ) [ the ] first [ player/one/1 ] to", "the first player to"),
    R(
        "^ ( whoever | the player who/that ) <verb WORD > <what ... > first (?= DOES )",
        "the first player to {verb:base} {what}",
    ),
    R("^ ( whoever | the player who/that ) first <verb MOVES | connects/reaches >", "the first player to {verb:base}"),
    R(
        "^ ( whoever | the player who/that ) <verb claims/builds > the first (?= :a* :rb )",
        "the first player to {verb:base} a",
    ),
    R(
        f"^ the first <what :a* :rb > <verb claimed/built > [ in/of the game ] {_EARNS} [ its owner/builder ] <prize"
        " PRIZE > $",
        "the first player to {verb:base} a {what} gains {prize}",
    ),
    # An order, then what it brings
    R(
        f"{_TIME} <deed {_DEED} ... > ( PAUSE | [ , ] and/then | ; ) <result {_RESULT} WORD* > $",
        "{time} if you {deed} , {result}",
    ),
    R(
        f"{_TIME} <deed {_DEED} ... > to <result score/gain/get/earn/win/draw WORD* > $",
        "{time} if you {deed} , {result}",
    ),
    R(
        f"{_TIME} <deed {_DEED} ... > ( for | PAUSE | and it/that {_EARNS} ) <prize [ minus ] POINTS > $",
        "{time} if you {deed} , score {prize}",
        unless="^ claim/build ... for :n [ point/points ] $",
    ),
    # A deed as the subject
    R(
        f"{_TIME} <verb {_DOING} > <what ... > {_EARNS} [ you ] <prize PRIZE > <rest [ ( IF | for each | per | and )"
        " WORD+ ] > $",
        "{time} if you {verb:base} {what} , gain {prize} {rest}",
        unless="^ claiming [ A ] ROUTES is/scores/gives/pays",
    ),
    R(
        f"{_TIME} <verb {_DOING} > <what ... > ( costs/loses [ you ] | {_EARNS} minus ) <n :n [ more ] point/points >"
        " $",
        "{time} if you {verb:base} {what} , lose {n}",
    ),
    R(
        f"{_TIME} <verb {_DOING} > <what ... > ( lets you | allows/entitles you to ) (?= DO | MOVE )",
        "{time} if you {verb:base} {what} , you may",
        unless="lets you draw",
    ),
    R(f"^ <verb {_DOING} > <what ... > wins [ you ] [ the game ] $", "if you {verb:base} {what} , you win"),
    R(f"^ <verb {_DOING} > <what ... > ends the game $", "the game ends when you {verb:base} {what}"),
    R(
        f"{_TIME} <effect [ you ] DO PRIZE | [ minus ] POINTS > for <not [ not ] > <verb {_DOING} > <what WORD+ > $",
        "{time} if you {not} {verb:base} {what} , {effect}",
        unless="for using",
    ),
    R("if you not", "if you do not"),
    R("if you be", "if you are"),
    # A move named last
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
    R("^ <effect [ you ] DO PRIZE > <when ( when/once | as soon as ) you connect/reach ... > $", "{when} , {effect}"),
    # A time within a condition
    R("^ if/when you start/begin your/a turn with <held ... > ,", "at the start of your turn , if you have {held} ,"),
    R("^ if/when you end/finish your/a turn with <held ... > ,", "at the end of your turn , if you have {held} ,"),
    R(
        "<who you/who/whoever > finish/finishes/end/ends [ up | the game ] without [ A ]",
        "{who} finish with no",
        unless="turn",
    ),
    R(
        f"{_TIME} <before [ ... ] > <who you/who/whoever > finish/finishes/end/ends [ up | the game ] with",
        "at the end , {before} {who} have",
        given="DO | DOES",
    ),
    # How a route was paid for
    R(
        "<who you/player/rival/someone/who/whoever > use/uses/spend/spends/play/plays <paid ( A | NUMBER | no | only"
        " ) :a* :c >"
        " ( to claim | on/for | when claiming ) <what A :a* :r >",
        "{who} claim {what} with {paid}",
        given="^ when/if/whoever | who",
    ),
    R("<who you/who/whoever > pay/pays for (?= A :a* :r )", "{who} claim", given="^ when/if/whoever | who"),
    R(
        "^ [ EACH ] <what :a* :r DETAIL* > [ THAT is/are | you ] ( claimed/built/claim | paid/pay [ for ] ) <how ["
        " entirely/only ] with/using/without ... >"
        f" {_EARNS} <n :n more [ point/points ] > $",
        "when you claim a {what} {how} , score {n}",
    ),
    R(
        "<move ^ when/if you claim ... with/using ( A | NUMBER ) :a* :c , ... ( per | for each/every ) :a* :c > $",
        "{move} paid",
    ),
    R(
        "^ <effect [ you ] DO PRIZE > ( for each/every | per ) <what :a* :c > [ THAT ] you use/spend/play/pay $",
        "when you claim a route , {effect} for each {what} paid {if_no_buildings}",
    ),
    R(
        "^ <effect [ you ] DO PRIZE > ( for each/every | per ) <what :a* :c > [ [ THAT ] you ]"
        " use/spend/play/pay/used/spent/played ( on | to claim ) [ A ] <route ROUTES > $",
        "when you claim a {route} , {effect} for each {what} paid",
    ),
    R(
        "^ [ EACH ] <what :a* :c > [ [ THAT ] you ] use/spend/play/used/spent/played ( on | to claim ) [ A ] <route"
        " ROUTES > costs/cost [ you ] <n :n point/points > $",
        "when you claim a {route} , lose {n} for each {what} paid",
    ),
    R(
        "^ [ EACH ] <what :a* :c > [ [ THAT ] you ] use/spend/play/used/spent/played costs/cost [ you ] <n :n"
        " point/points > $",
        "when you claim a route , lose {n} for each {what} paid {if_no_buildings}",
    ),
    # Whom a price or a ban is for
    R(
        "^ <rule ... ( cost/costs/free/cheaper/closed/limits ) [ ... ] > for/to <who ( whoever | PLAYER with/who/in"
        " | the leader ) WORD* > $",
        "{who} finds that , {rule}",
    ),
    # Which of your routes or buildings
    R(
        "^ your first <what :a* :r > <rest ( cost/costs/is/scores/gives/earns ) WORD+ > $",
        "{what} {rest} if it is your 1 th {what}",
    ),
    R(
        "^ your <n :n > th <what :a* :rb > <rest ( cost/costs/is/scores/gives/earns ) WORD+ > $",
        "{what} {rest} if it is your {n} th {what}",
    ),
    R(
        "^ your <n :n > th and <m :n > th <what :a* :rb > [ each ] <rest ( cost/are/score/give/earn ) WORD+ > $",
        "{what} {rest} if it is your {n} th {what} or it is your {m} th {what}",
    ),
)
