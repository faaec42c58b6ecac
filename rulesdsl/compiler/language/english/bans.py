"""Rewrites of what is forbidden: passives, duties and limits."""

from rulesdsl.compiler.language.english.rewrites import Rewrite as R

_OVER = "<n :n > <what {} > [ at a/1 time ] (?= $ | , | IF )"
BANS = (
    R(
        "you can/may only have/own/claim <n :n > (?= :a* :r ( of each | per ) color/colour )",
        "you cannot have more than {n}",
    ),
    R("^ <n :n > <what :a* :rb DETAIL* > per player $", "you cannot have more than {n} {what}"),
    R("START your first <what :r > cannot be a/an <sort :a* :r > $", "you cannot claim a {sort} if you have no {what}"),
    R("^ no face-up <what :a* :c > $", "you cannot take a face-up {what}"),
    R(
        "^ ( no more than | at most | [ a ] limit [ of ] ) <n :n > <what :a* :r > [ per player ] [ can/may ] <rest ("
        " INTO | of ) the same city/color/colour | per city/color/colour > [ per player ] $",
        "you cannot have more than {n} {what} {rest}",
    ),
    R("you can/may [ only ] have/own/claim ( at most | no more than | up to )", "you cannot have more than"),
    R(
        "START your first <what :r > cannot be <test :a | DETAIL > $",
        "you cannot claim a {what} if you have no {what} and it is {test}",
    ),
    R(
        "^ ( only | at most | no more than ) <n :n > <what :a* :rb DETAIL* > ( each | per player ) $",
        "you cannot have more than {n} {what}",
    ),
    R("START ( you are | each/every player is | players are ) limited to <n :n >", "you cannot have more than {n}"),
    R(
        "you cannot have/hold more than <n :n > <deck :p > cards [ in [ your ] hand ] $",
        "you cannot take a {deck} card if you have at least {n} {deck} cards",
    ),
    R(
        "START you must complete <test all/every ... > before ( you can/may <move MOVE > | <verb MOVING > ) ["
        " new/more ] <what WORD+ >",
        "you cannot {move} {verb:base} {what} unless you have completed {test}",
    ),
    R(
        "you cannot <verb claim/build > a/your <n :n > th <what :a* :rb > (?= until/unless/before )",
        "if you have exactly {n-1} {what} , you cannot {verb} a {what}",
    ),
    R(
        "START your first <what :r > must be a/an <sort :a* :r > $",
        "you cannot claim a {what} if you have no {what} and it is not a {sort}",
    ),
    R(
        "^ you cannot end your/a turn with more than <n :n > <what :a* :c > [ in your hand ] $",
        "at the end of your turn , discard ( the number of your {what} minus {n} ) in {what}",
    ),
    R(
        "^ to <move MOVE ... > , you need <test ( A | NUMBER ) :a* :rbt DETAIL* > $",
        "you cannot {move} unless you have {test}",
    ),
    R("<ban you cannot/can/may [ only ] > place (?= [ A ] :a* :b )", "{ban} build"),
    R("<ban you cannot/can/may [ only ] > build/take (?= [ A ] :a* :r STOP | [ A ] :a* :r DETAIL )", "{ban} claim"),
    R("<ban you cannot > pick [ up ]", "{ban} take"),
    R(
        "START [ EACH ] face-up <what :a* :c > is/are ( forbidden/banned | off limits | not allowed )",
        "you cannot take a face-up {what}",
    ),
    R(
        "START [ EACH ] <what :a* :c > cannot be taken/drawn/picked ( from the ( display | face-up"
        " cards/row/display ) | face-up )",
        "you cannot take a face-up {what}",
    ),
    R(
        "START [ EACH ] <what :a* :c > can/may only be taken/drawn ( blind | from the deck )",
        "you cannot take a face-up {what}",
    ),
    R(
        "you cannot take/draw [ A ] <what :a* :c > ( from the face-up cards/row/display | face-up $ )",
        "you cannot take a face-up {what}",
    ),
    R("START <city :q > is ( closed/blocked | off limits )", "you cannot claim a route at {city}"),
    R(
        "you cannot have/own/claim more than <n :n > <what :a* :r > INTO ( the same | any/a [ one/1 ] | one/1 ) city $",
        "you cannot claim a {what} if there is a city at it where ( you have at least {n} {what} at it )",
    ),
    R(
        "you cannot have/own/claim more than <n :n > <what :a* :r > per city $",
        "you cannot claim a {what} if there is a city at it where ( you have at least {n} {what} at it )",
    ),
    R(
        "you cannot have/own/claim more than <n :n > <what :a* :r > ( of ( the same | any [ one/1 ] | one/1/each"
        " | a single ) | per ) color/colour $",
        "you cannot claim a {what} if [or:colors ( it is @ and you have at least {n} @ {what} ) ]",
    ),
    R(
        "you cannot build/have [ A ] <what :b > in/at both <one :q > and <other :q > $",
        "you cannot build a {what} if ( it is at {one} and you have a {what} at {other} ) or ( it is at {other}"
        " and you have a {what} at {one} )",
    ),
    R(
        "START your first <what :r > must ( touch | be/start/begin INTO ) <place :q > $",
        "you cannot claim a {what} if you have no {what} and it is not at {place}",
    ),
    R(
        "START your first <what :r > must be <test :a | of length NUMBER | longer/shorter than :n > $",
        "you cannot claim a {what} if you have no {what} and it is not {test}",
    ),
    R(
        "START [ EACH ] [ new ] <what :a* :r > [ you have | [ that ] you claim ] after your/the first [ one/1 ]"
        " must [ be ] touches yours $",
        "you cannot claim a {what} if you have a route and you have no routes touching it",
    ),
    R(
        "^ after your first route , [ EACH ] [ new ] <what :a* :r > [ [ that ] you claim ] must [ be ] touches yours $",
        "you cannot claim a {what} if you have a route and you have no routes touching it",
    ),
    R(
        "[ , ] ( except [ for ] | apart from | other than | after ) your/the first [ route/one/1 ] $",
        "unless you have no routes",
        given="touches yours | route touching it",
    ),
    R(
        "it is your first [ one/1 ] (?! :x )",
        "it is your first route",
        given="claim a/an :a* route | routes/route must",
    ),
    R(
        "you can/may only claim/build <n :n > <what :a* :rb DETAIL* > [ each | per game/player ] $",
        "you cannot have more than {n} {what}",
    ),
    R(
        "<limit you cannot have/own/hold/claim/build more than :n THINGS > ( each | per game/player | in a/the/1"
        " game | during the game ) $",
        "{limit}",
    ),
    R("START [ EACH ] <what THINGS > cannot be <verb MOVED >", "you cannot {verb:base} a {what}"),
    R("START no <what THINGS > can/may be <verb MOVED >", "you cannot {verb:base} a {what}"),
    R("START [ EACH ] <what BUILDINGS > cannot be placed", "you cannot build a {what}"),
    R(
        "START [ EACH ] <what THINGS > can/may ( only be <verb MOVED > | be <other MOVED > only )",
        "you can only {verb:base} {other:base} a {what}",
    ),
    R(
        "START [ EACH ] <what ROUTES > is/are ( closed/forbidden/banned/blocked/unavailable | off limits | not"
        " allowed/available )",
        "you cannot claim a {what}",
    ),
    R("START <verb MOVING > <what ... > is ( forbidden/banned | not allowed )", "you cannot {verb:base} {what}"),
    R("<move you cannot MOVE ... > by/to PLAYER ( with | who have/has )", "{move} if you have"),
    R("<move you can only MOVE ... > by PLAYER ( with | who have/has )", "{move} if you have"),
    R(
        "you can/may only <verb MOVE > [ A ] <what :a* :x > where <test BRACKETS > $",
        "you cannot {verb} a {what} unless {test}",
    ),
    R(
        "you can/may only build [ A ] <what :a* :b > in/at <place PLACE > $",
        "you cannot build a {what} unless it is at {place}",
    ),
    R(
        "you can/may only/have/own/hold/build/claim [ have/own/hold/build/claim ] ( at most | no more than | up to )",
        "you cannot have more than",
    ),
    R("you can/may only have/own/hold <n :n >", "you cannot have more than {n}"),
    R(
        f"you cannot have/own/hold/claim more than {_OVER.format('ROUTES')}",
        "you cannot claim a {what} if you have at least {n} {what}",
    ),
    R(
        f"you cannot have/own/hold/build more than {_OVER.format('BUILDINGS')}",
        "you cannot build a {what} if you have at least {n} {what}",
    ),
    R(
        "you cannot have/hold more than <n :n > cards [ in [ your ] hand ] $",
        "you cannot take a card if you have at least {n} cards",
    ),
    R("<ban you cannot MOVE > ( [ any ] more | new/additional/further ) (?= :a* :x )", "{ban}"),
    R(
        "START you ( must | need to ) <test have/own/hold/reach/connect ... > ( before you can/may | [ in order ] to"
        " ) <move MOVE WORD+ >",
        "you cannot {move} unless you {test}",
    ),
    R(
        "START you ( must | need to ) <test have/own/hold/reach/connect ... > before <verb MOVING > <what WORD+ >",
        "you cannot {verb:base} {what} unless you {test}",
    ),
    R(
        "START you ( must | need to ) complete <test ... > before ( you can/may <move MOVE > | <verb MOVING > )"
        " <what WORD+ >",
        "you cannot {move} {verb:base} {what} unless you have completed {test}",
    ),
    R(
        "START you need <test ( A | NUMBER ) :a* :rbt DETAIL* > to <move MOVE WORD+ >",
        "you cannot {move} unless you have {test}",
    ),
    R(
        "^ to <move MOVE ... > [ , ] you must <test have/own/hold/reach/connect WORD+ >",
        "you cannot {move} unless you {test}",
    ),
    R(
        "START [ EACH ] [ new ] <what ROUTES > [ [ that ] you claim ] must [ be ] touches yours",
        "you cannot claim a {what} unless you have a route touching it",
    ),
    R(
        "START [ EACH ] <what BUILDINGS > must be built in/at <place PLACE >",
        "you cannot build a {what} unless it is at {place}",
    ),
    R("<ban you cannot MOVE > <verb a/an > <what :a* :x > in/at <place PLACE >", "{ban} a {what} at {place}"),
    R(
        "START you need <test ( A | NUMBER ) :a* :cp DETAIL* > to <move MOVE WORD+ >",
        "you cannot {move} unless you have {test}",
        given="in [ your ] hand | left",
    ),
    R(
        "START [ EACH ] <what ROUTES > open/opens/unlock/unlocks [ only ] (?= after/once/when/from )",
        "you can only claim a {what}",
    ),
    R("START [ EACH ] <what :a* :b > cannot go/stand in/at/on", "you cannot build a {what} at"),
    R(
        "START you need <test ( A | NUMBER ) ( THINGS | points ) > before ( you can/may <move MOVE > | <verb MOVING"
        " > ) <what"
        " WORD+ >",
        "you cannot {move} {verb:base} {what} unless you have {test}",
    ),
    R(
        "START you must <done claim/build > <test ( A | NUMBER ) THINGS > before ( you can/may <move MOVE > |"
        " <verb MOVING > ) [ new/more ] <what WORD+ >",
        "you cannot {move} {verb:base} {what} unless you have {test}",
    ),
    R(
        "^ at the end of your turn , you cannot have/hold more than <n :n > <what :a* :c > [ in your hand ] $",
        "at the end of your turn , discard ( the number of your {what} minus {n} ) in {what}",
    ),
    R(
        "<ban you cannot MOVE [ A ] :a* :x > ( with | while holding/having | when you have ) <held ( BOUND :n |"
        " :n or more/fewer/less ) :a* :cpt [ left | in your hand ] | :n :a* :cpt or more/fewer/less > $",
        "{ban} if you have {held}",
        unless="claim/build WORD* with WORD* :c $",
    ),
    R("<ban you cannot MOVE ... > while holding", "{ban} if you have"),
    R("<ban you cannot claim ... > as/for your first route $", "{ban} if you have no routes"),
    R(
        "you can/may only claim [ A ] <what :a* :r > where <test BRACKETS > unless",
        "you cannot claim a {what} unless {test} or",
    ),
)
