"""Rewrites of sentences whose subject is the things that earn, cost or must."""

from rulesdsl.compiler.language.english.rewrites import Rewrite as R

_SO_MANY = "( no (?= :a :x ) | (?! at most | no | up to ) BOUND :n | :n or more/fewer/less )"

EARNERS = (
    # Each as it is claimed, built or kept
    R("^ <what :a* :r > COLON <n POINTS > <per per ( space | :p ) > $", "when you claim a {what} , score {n} {per}"),
    R(
        "^ [ EACH ] <what :a* :r WORD*? > [ [ THAT ] you claim ] lets you draw <prize ( a/an | :n [ more ] ) :a* :ct"
        " > $",
        "when you claim a {what} , draw {prize}",
    ),
    R(
        "^ [ you | PLAYER ] <effect ( DO | DOES ) PRIZE > ( for/on each/every/any/a | per ) <what :a* :r WORD*? > ["
        " THAT ] you/they claim $",
        "when you claim a {what} , {effect:base}",
    ),
    R(
        "^ ( each/every/any player | players | you ) <effect DO | DOES > <prize PRIZE > ( for each/every | per )"
        " <what :a* :r > [ THAT ] they/you claim <place INTO WORD+ > $",
        "when you claim a {what} {place} , {effect:base} {prize}",
    ),
    R(
        "^ [ you ] <effect DO :n [ more ] point/points > ( on each/every/any | for any ) <what :a* :r DETAIL* > $",
        "when you claim a {what} , {effect}",
    ),
    R("^ after each/every/a <what :a* :r > ,", "when you claim a {what} ,"),
    R(
        "^ for each/every <what :a* :r DETAIL* > [ THAT ] you claim <place [ INTO PLACE ] > ( , | (?= you ) )",
        "when you claim a {what} {place} ,",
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
        "^ [ EACH ] <what :a* :r WORD*? > WORTH <n :n more points > ( when you claim it/them | when [ it/they is/are"
        " ] claimed ) $",
        "when you claim a {what} , score {n}",
    ),
    R(
        "^ [ EACH ] <what :a* :x DETAIL* > [ THAT ] you <verb claim/build/keep/take/exchange > <place [ INTO PLACE ]"
        " > EARNS [ you ] <prize ( a/an | :n [ more ] ) :a* :ct > $",
        "when you {verb} a {what} {place} , draw {prize}",
    ),
    R(
        "^ [ EACH ] <what :a* :x > [ THAT ] you <verb keep/take > EARNS [ you ] <n POINTS > $",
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
        "^ every <n :n > th <what :a* :r > [ [ THAT ] you claim ] EARNS [ you ] <prize :n more points | ( a/an |"
        " :n [ more ] ) :a* :ct > $",
        "when you claim a {what} , gain {prize} if the number of your {what} is {n} times ( the number of your"
        " {what} divided by {n} , rounded down )",
    ),
    R(
        "OPENING [ there is ] minus <n POINTS > on/for <what [ EACH ] :a* :r WORD* > $",
        "{time} {what} cost {n}",
        typed="toll/tax/fee/fine/charge",
    ),
    R(
        "^ <what [ EACH ] :a* :b > cost/costs [ you ] <n :n [ more ] point/points > [ each ] to build $",
        "building {what} costs {n}",
    ),
    # By its place among yours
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
    # Those that you have
    R("^ <one :q > -/–/to/and <other :q > connected COLON <n POINTS > $", "score {n} if you connect {one} to {other}"),
    R("^ no <what :a* :rb > built/claimed COLON <n POINTS > $", "score {n} if you have no {what}"),
    R(
        "OPENING each of <cities CITIES > WORTH <n POINTS > [ if you reach it | to whoever reaches it ] $",
        "{time} score {n} for each of {cities} that you reach",
    ),
    R(
        "OPENING a/each/every set/group of <what :n :a* :x DETAIL* > EARNS [ you ] <n POINTS > $",
        "{time} score {n} for every {what}",
    ),
    R(
        "OPENING your longest path WORTH <n POINTS > per ( space | :p ) $",
        "at the end , score {n} per space in your longest path",
    ),
    R(
        "OPENING a [ continuous ] path of <long NUMBER ( spaces | :p ) [ or more/longer ] > EARNS [ you ] <n"
        " POINTS > $",
        "at the end , score {n} if your longest path is {long}",
        given="BOUND | or more/longer",
    ),
    R(
        "OPENING [ EACH ] <what :a* :b > WORTH <n :n more point/points > ( for each/every | per ) [ of your ] <other"
        " :a* :r > [ you have/own ] ( there | INTO ( that | its | the same ) city ) $",
        "at the end , for each of your {what} , score {n} for each of your {other} at its city",
    ),
    R(
        "^ <time at the start/end of your turn , > each/every <what :a* :b > [ you have/own ] gives/earns [ you ]"
        " <prize PRIZE > $",
        "{time} gain {prize} for each of your {what}",
    ),
    R(
        "OPENING <city :q > WORTH <n POINTS > to/for ( PLAYER who | whoever ) ( gets there | reaches/reach it ) $",
        "{time} score {n} if you reach {city}",
    ),
    R(
        "OPENING <what :n :a* :rbt DETAIL* or more > ( WORTH | gets/get [ you ] | COLON ) <n POINTS > $",
        "{time} score {n} if you have {what}",
    ),
    R("^ ( for each/every | per ) <what pair/set of ... > , <effect [ you ] DO POINTS > $", "{effect} for each {what}"),
    R(
        "^ <what [ EACH ] :a* :t WORD*? > <worth count/counts/score/scores/are/is [ worth ] double [ points ] >"
        " if/when [ it/they is/are ] completed $",
        "completed {what} {worth}",
    ),
    R(
        f"OPENING [ having ] <what {_SO_MANY} :a* :x DETAIL* > ( EARNS [ you ] | COLON ) <n POINTS > $",
        "{time} score {n} if you have {what}",
        unless=":x COLON :n $",
    ),
    R(
        f"OPENING <what {_SO_MANY} :a* :x DETAIL* > costs/cost/loses [ you ] <n :n [ more ] point/points > $",
        "{time} lose {n} if you have {what}",
    ),
    R(
        "OPENING ( a/1 | at least 1 ) <what :r of/in each/every color/colour > EARNS [ you ] <n POINTS > $",
        "{time} score {n} if you have a {what}",
    ),
    R(
        "OPENING every <what :n :a* :x DETAIL* > ( cost/costs/lose/loses [ you ] | EARNS minus ) <n :n"
        " point/points > $",
        "{time} lose {n} for every {what}",
    ),
    R(
        "OPENING every <what :n :a* :x DETAIL* > ( WORTH | EARNS ) <n POINTS > $",
        "{time} score {n} for every {what}",
    ),
    R(
        "OPENING score/add <n :n > [ more ] point/points to <what each/every/all :a* :rt WORD* > $",
        "{time} {what} are worth {n} more points",
        typed="add",
    ),
    # Prices and duties
    R(
        "^ [ you ] pay <price :n more :a* :c | :n card less > ( for/on each/every/any | per ) <what :a* :r WORD* > $",
        "you pay {price} for {what}",
    ),
    R("^ pay (?= :n card less on/for )", "you pay"),
    R(
        "^ <price ( a/an | :n ) [ more ] :a* :c > is/are needed/required to <move claim/build ... > $",
        "to {move} , you need {price}",
    ),
    R(
        "^ each/every <what :a* :b > [ you [ have ] have/own/built ] ( reduces/lowers the cost/price of <route"
        " ROUTES > by <n :n > [ card/cards ] | makes <other ROUTES > <m :n > card/cards cheaper ) $",
        "to claim a {route} {other} , pay {n} {m} less for each of your {what}",
    ),
    R(
        "^ only <what ROUTES | :a* :r WORD+? > can/may be claimed <when in/during/for/until/before/after ... > $",
        "{when} , you can only claim {what}",
    ),
    R(
        "^ [ EACH ] <what :a* :r > [ [ THAT ] you claim ] must <verb start/end/touch/begin/lead/go > (?! WORD* your"
        " [ own/existing ] network/routes )",
        "you cannot claim a {what} unless it is a route that {verb}",
        unless="^ your first | ^ a route must",
    ),
    R(
        "^ <rule [ EACH ] :a* :r WORD*? ( EARNS | WORTH ) [ you ] ( a/an | :n [ more ] ) :a* :ct > when [ it/they"
        " is/are ]"
        " claimed $",
        "{rule}",
    ),
    R(
        "^ [ EACH ] <what :a* :rb > after/beyond the/your first <rest cost/costs :n more :a* :c | cost/costs :n card"
        " less > $",
        "{what} {rest} if you have a {what}",
    ),
    R(
        "^ your longest path scores/earns/gives <n :n > [ more ] point/points for every <m :n > ( spaces | :p ) $",
        "score {n} points for every {m} spaces in your longest path",
    ),
    R(
        "^ your first <n :n > <what :a* :r > <rest ( cost/are/score/give/earn ) WORD+ > $",
        "{what} {rest} if it is among your first {n} {what}",
    ),
    R(
        "^ [ you ] <effect DO :n more [ point/points ] > for <what (?! each/every ) :a* routes WORD* > $",
        "when you claim a {what} , {effect}",
    ),
)
