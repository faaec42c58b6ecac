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
_SO_MANY = "( no (?= :a :x ) | (?! at most | no | up to ) BOUND :n | :n or more/fewer/less )"
_AWARD = "<prize [ minus ] POINTS > [ bonus ]"

FRAMES = (
    R(
        "^ <when until/before/after/from/during/in [ the first ] ( round :n | :n rounds/turns ) [ on ] > (?= nobody"
        " | no | you | players )",
        "{when} ,",
    ),
    R(
        "^ <test if/with ... > , the game ends after <n :n > rounds $",
        "{test} , the game ends when the number of rounds is at least {n}",
    ),
    R(
        "^ <test in ... game/games [ with ... ] | with NUMBER players > , the game ends after <n :n > rounds $",
        "the game ends when the number of rounds is at least {n} {test}",
    ),
    R("^ [ the ] first [ player/one/1 ] to (?= :q DOES )", "the first player to reach"),
    R("^ [ the ] first [ player/one/1 ] to (?= :n :a* :rb DOES )", "the first player to have"),
    R("^ <one :q > -/–/to/and <other :q > connected COLON <n POINTS > $", "score {n} if you connect {one} to {other}"),
    R("^ no <what :a* :rb > built/claimed COLON <n POINTS > $", "score {n} if you have no {what}"),
    R("^ <what :a* :r > COLON <n POINTS > <per per ( space | :p ) > $", "when you claim a {what} , score {n} {per}"),
    R(
        "^ [ EACH ] <what :a* :r WORD*? > lets you draw <prize ( a/an | :n [ more ] ) :a* :ct > $",
        "when you claim a {what} , draw {prize}",
    ),
    R(
        "^ [ you | PLAYER ] <effect ( DO | DOES ) PRIZE > ( for/on each/every/any/a | per ) <what :a* :r WORD*? > ["
        " THAT ] you/they claim $",
        "when you claim a {what} , {effect:base}",
    ),
    R(
        "^ [ you ] <effect DO :n [ more ] point/points > ( on each/every/any | for any ) <what :a* :r DETAIL* > $",
        "when you claim a {what} , {effect}",
    ),
    R(
        "^ [ you ] pay <price :n more :a* :c | :n card less > ( for/on each/every/any | per ) <what :a* :r WORD* > $",
        "you pay {price} for {what}",
    ),
    R("^ pay (?= :n card less on/for )", "you pay"),
    R(
        "^ pay with <how ... > and the route/it scores/is [ worth ] <n :n more points > $",
        "when you claim a route with {how} , score {n}",
    ),
    R(
        "^ using <paid NUMBER :a* :c > on/for ( A | 1 ) route costs [ you ] <n :n point/points > $",
        "when you claim a route with {paid} , lose {n}",
    ),
    R(
        f"{_TIME} each of <cities CITIES > WORTH <n POINTS > [ if you reach it | to whoever reaches it ] $",
        "{time} score {n} for each of {cities} that you reach",
    ),
    R(
        f"{_TIME} a/each/every set/group of <what :n :a* :x DETAIL* > {_EARNS} [ you ] <n POINTS > $",
        "{time} score {n} for every {what}",
    ),
    R(
        f"{_TIME} your longest path WORTH <n POINTS > per ( space | :p ) $",
        "at the end , score {n} per space in your longest path",
    ),
    R(
        f"{_TIME} a [ continuous ] path of <long NUMBER ( spaces | :p ) [ or more/longer ] > {_EARNS} [ you ] <n"
        " POINTS > $",
        "at the end , score {n} if your longest path is {long}",
        given="BOUND | or more/longer",
    ),
    R(
        f"{_TIME} [ EACH ] <what :a* :b > WORTH <n :n more point/points > ( for each/every | per ) [ of your ] <other"
        " :a* :r > [ you have/own ] ( there | INTO ( that | its | the same ) city ) $",
        "at the end , for each of your {what} , score {n} for each of your {other} at its city",
    ),
    R("for touching (?= :q )", "for reaching"),
    # A condition that opens the sentence ends at a comma.
    R(
        "^ <test if/when/once/after/while you ... | with NUMBER ... > (?= you ( cannot | DO | may/can/must ) )",
        "{test} ,",
        unless=",",
    ),
    R("^ with (?= ( NUMBER | no ) :a* :x (?! player/players ) )", "if you have"),
    R("^ if <test ... > after/when <verb MOVING > <what A ... > ,", "when you {verb:base} {what} , if {test} ,"),
    R("^ if <test you have/are ... > after/when you <move MOVE A ... > ,", "when you {move} , if {test} ,"),
    R(
        "^ <who a/each/every/any player | players > <effect DOES | DO > <prize PRIZE > when they <verb MOVE >",
        "you {effect:base} {prize} when you {verb}",
    ),
    R(
        "^ ( each/every/any player | players | you ) <effect DO | DOES > <prize PRIZE > ( for each/every | per )"
        " <what :a* :r > [ THAT ] they/you claim <place INTO WORD+ > $",
        "when you claim a {what} {place} , {effect:base} {prize}",
    ),
    R("^ <verb MOVING > <what A ... > means [ that ]", "when you {verb:base} {what} ,"),
    R("^ after each/every/a <what :a* :r > ,", "when you claim a {what} ,"),
    R("^ for each/every <what :a* :r DETAIL* > [ THAT ] you claim ,", "when you claim a {what} ,"),
    R("^ using/playing/spending [ A ] <what :a* :c > (?= costs )", "each {what} used"),
    R("<used used/spent/played [ on A ROUTES ] > loses (?= you )", "{used} costs"),
    R(
        "^ only <what ROUTES | :a* :r WORD+? > can/may be claimed <when in/during/for/until/before/after ... > $",
        "{when} , you can only claim {what}",
    ),
    R(
        "^ <price ( a/an | :n ) [ more ] :a* :c > is/are needed/required to <move claim/build ... > $",
        "to {move} , you need {price}",
    ),
    R(
        "^ <time at the start/end of your turn , > each/every <what :a* :b > [ you have/own ] gives/earns [ you ]"
        " <prize PRIZE > $",
        "{time} gain {prize} for each of your {what}",
    ),
    R(
        "^ each/every <what :a* :b > [ you [ have ] have/own/built ] ( reduces/lowers the cost/price of <route"
        " ROUTES > by <n :n > [ card/cards ] | makes <other ROUTES > <m :n > card/cards cheaper ) $",
        "to claim a {route} {other} , pay {n} {m} less for each of your {what}",
    ),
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
        " ( to claim | on/for | when claiming ) <what A :a* :r ( (?! , | you | DO | DOES ) WORD )* >",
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
        "^ <rule ... ( cost/costs/free/cheaper/closed/limits/worth/score/scores ) [ ... ] > for/to <who ( whoever |"
        " PLAYER with/who/in"
        " | the leader ) WORD* > $",
        "{who} finds that , {rule}",
        unless="there/it $",
    ),
    # Which of your routes or buildings
    R(
        "^ your first <what :a* :rb > <rest ( cost/costs/is/scores/gives/earns ) WORD+ > $",
        "{what} {rest} if it is your 1 th {what}",
        unless="is free | costs nothing/no",
    ),
    R(
        "^ your <n :n > th <what :a* :rb > <rest ( cost/costs/is/scores/gives/earns ) WORD+ > $",
        "{what} {rest} if it is your {n} th {what}",
    ),
    R(
        "^ your <n :n > th and <m :n > th <what :a* :rb > [ each ] <rest ( cost/are/score/give/earn ) WORD+ > $",
        "{what} {rest} if it is your {n} th {what} or it is your {m} th {what}",
    ),
    R(
        "^ the first <what :a* :r > in/of the game WORTH <prize :n more points > $",
        "the first player to claim a {what} gains {prize}",
    ),
    R(
        "^ the first <what :a* :b > in/of the game WORTH <prize :n more points > $",
        "the first player to build a {what} gains {prize}",
    ),
    R(
        "^ <effect [ you ] DO ... > after/with each/every <what :a* :x DETAIL* > [ THAT ] you <verb MOVE > $",
        "when you {verb} a {what} , {effect}",
    ),
    R(
        "^ ( for/after each/every ) <what :a* :x DETAIL* > [ THAT ] you <verb claim/build > , (?= [ you ] ("
        " draw/discard/take | may ) )",
        "when you {verb} a {what} ,",
    ),
    R(
        "^ <effect [ you ] draw/discard/take ( a/an | :n ) [ more ] :a* :ct [ from the deck ] > ( for each/every |"
        " per ) <what :a* :x DETAIL* > [ THAT ] you <verb claim/build/complete > $",
        "when you {verb} a {what} , {effect}",
    ),
    R(
        f"{_TIME} <city :q > WORTH <n POINTS > to/for ( PLAYER who | whoever ) ( gets there | reaches/reach it ) $",
        "{time} score {n} if you reach {city}",
    ),
    R(
        f"{_TIME} <what :n :a* :rbt DETAIL* or more > ( WORTH | gets/get [ you ] | COLON ) <n POINTS > $",
        "{time} score {n} if you have {what}",
    ),
    R(
        f"{_TIME} [ you ] [ score/get/gain ] <n POINTS > each/apiece for reaching <cities CITIES > $",
        "{time} score {n} for each of {cities} that you reach",
    ),
    R("^ ( for each/every | per ) <what pair/set of ... > , <effect [ you ] DO POINTS > $", "{effect} for each {what}"),
    R("<move ^ when/if you claim a :a* :r > THAT empties your hand ,", "{move} , if you have no cards ,"),
    R(
        "^ [ EACH ] <what :a* :r WORD*? > WORTH <n :n more points > ( when you claim it/them | when [ it/they is/are"
        " ] claimed ) $",
        "when you claim a {what} , score {n}",
    ),
    R(
        "^ <what [ EACH ] :a* :t WORD*? > <worth count/counts/score/scores/are/is [ worth ] double [ points ] >"
        " if/when [ it/they is/are ] completed $",
        "completed {what} {worth}",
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
    R("^ <time MOMENT , > <test if you ... > (?= you ( DO | may ) )", "{time} {test} ,", unless=", ... ,"),
    # Things as the subject
    R(
        "^ [ EACH ] <what :a* :x DETAIL* > [ THAT ] you <verb claim/build/keep/take/exchange > <place [ INTO PLACE ]"
        f" > {_EARNS} [ you ] <prize ( a/an | :n [ more ] ) :a* :ct > $",
        "when you {verb} a {what} {place} , draw {prize}",
    ),
    R(
        f"^ [ EACH ] <what :a* :x > [ THAT ] you <verb keep/take > {_EARNS} [ you ] <n POINTS > $",
        "when you {verb} a {what} , score {n}",
        given=":t you keep | face-up",
    ),
    R(
        "^ [ EACH ] <what :a* :x > [ THAT ] you <verb keep/take > costs/cost [ you ] <n :n point/points > $",
        "when you {verb} a {what} , lose {n}",
        given=":t you keep | face-up",
    ),
    R(
        "^ <effect [ you ] DO POINTS > ( for each/every | per ) <what :a* :x > [ THAT ] you <verb keep/take > $",
        "when you {verb} a {what} , {effect}",
        given=":t you keep | face-up",
    ),
    R(
        f"^ every <n :n > th <what :a* :r > [ [ THAT ] you claim ] {_EARNS} [ you ] <prize :n more points | ( a/an |"
        " :n [ more ] ) :a* :ct > $",
        "when you claim a {what} , gain {prize} if the number of your {what} is {n} times ( the number of your"
        " {what} divided by {n} , rounded down )",
    ),
    R(
        f"{_TIME} [ having ] <what {_SO_MANY} :a* :x DETAIL* > ( {_EARNS} [ you ] | COLON ) <n POINTS > $",
        "{time} score {n} if you have {what}",
        unless=":x COLON :n $",
    ),
    R(
        f"{_TIME} <what {_SO_MANY} :a* :x DETAIL* > costs/cost/loses [ you ] <n :n [ more ] point/points > $",
        "{time} lose {n} if you have {what}",
    ),
    R(
        f"{_TIME} ( a/1 | at least 1 ) <what :r of/in each/every color/colour > {_EARNS} [ you ] <n POINTS > $",
        "{time} score {n} if you have a {what}",
    ),
    R(
        f"{_TIME} every <what :n :a* :x DETAIL* > ( cost/costs/lose/loses [ you ] | {_EARNS} minus ) <n :n"
        " point/points > $",
        "{time} lose {n} for every {what}",
    ),
    R(
        f"{_TIME} every <what :n :a* :x DETAIL* > ( WORTH | {_EARNS} ) <n POINTS > $",
        "{time} score {n} for every {what}",
    ),
    R(
        f"{_TIME} [ there is ] minus <n POINTS > on/for <what [ EACH ] :a* :r WORD* > $",
        "{time} {what} cost {n}",
        typed="toll/tax/fee/fine/charge",
    ),
    R(
        f"{_TIME} score/add <n :n > [ more ] point/points to <what each/every/all :a* :rt WORD* > $",
        "{time} {what} are worth {n} more points",
        typed="add",
    ),
    R(
        "^ <what [ EACH ] :a* :b > cost/costs [ you ] <n :n [ more ] point/points > [ each ] to build $",
        "building {what} costs {n}",
    ),
    R(
        "^ [ EACH ] <what :a* :r > [ [ THAT ] you claim ] must <verb start/end/touch/begin/lead/go > (?! WORD* your"
        " [ own/existing ] network/routes )",
        "you cannot claim a {what} unless it is a route that {verb}",
        unless="^ your first | ^ a route must",
    ),
)
