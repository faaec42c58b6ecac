"""Rewrites of what things cost."""

from rulesdsl.compiler.language.english.rewrites import Rewrite as R

_COSTS = "cost/costs/require/requires/need/needs/take/takes [ you ]"
PRICES = (
    R(
        "START [ EACH ] <what ROUTES > need/needs/require/requires <held A :a* :b > $",
        "you cannot claim a {what} unless you have {held}",
    ),
    R("^ you may pay (?= :n more :a* :c on/for )", "you pay"),
    R("^ claiming [ A ] <what ROUTES > (?= requires/needs at least )", "{what}"),
    R(
        "START [ EACH ] <what ROUTES > cost/costs/need/needs/take/takes/require/requires only <n :n > card/cards $",
        "to claim a {what} , instead pay {n} {deck} cards in its color",
    ),
    R(
        "START you <verb claim/build > [ EACH ] <what ROUTES | BUILDINGS > for free $",
        "{what} are free",
        unless="a/an/1 :a* :rb",
    ),
    R("<verb cost/costs > only (?= :n :a* :c )", "{verb}"),
    R("START [ EACH ] <what ROUTES | BUILDINGS > cost/costs 1 card $", "{what} cost 1 card in one color", given=":b"),
    R(
        "START you [ must ] pay <price :n more :a* :c | :n card less > ( on/for | per ) [ EACH ] <what ROUTES > ["
        " you claim ] $",
        "to claim a {what} , costs {price}",
    ),
    R(
        "START you [ must ] pay <price :n more :a* :c | :n card less > ( on/for | per ) [ EACH ] <what BUILDINGS > $",
        "to build a {what} , costs {price}",
    ),
    R("can/may ( stand in for | be used/played/spent as )", "count as", given="^ [ any ] :n :a* :c can/may"),
    R(
        "START you can/may <verb claim/build > [ A ] <what ROUTES | BUILDINGS > for free (?= $ | IF )",
        "to {verb} a {what} , instead pay no cards",
        given="^ you can/may claim/build :a* routes | ^ you can/may claim/build any",
    ),
    R(
        "START you pay <price :n more :a* :c | :n card less > on/for [ A ] <what ROUTES > $",
        "to claim a {what} , costs {price}",
    ),
    R("<price costs ... > INSTEAD USUAL cards/cost/price $", "{price}", given="^ building/build | to build"),
    R("^ to <move claim/build ... > , also pay <n :n > point/points $", "when you {move} , lose {n} points"),
    R(
        "START [ EACH ] <what ROUTES > take/takes/accept/accepts/allow/allows ( any mix of | mixed | any )"
        " color/colour/colors/colours $",
        "to claim a {what} , instead pay {deck} cards worth its length in any color",
        given="mix/mixed",
    ),
    R(
        "START you can/may <verb claim/build > [ A ] <what ROUTES | BUILDINGS > for <n :n > card less",
        "to {verb} a {what} , pay {n} card less",
    ),
    R("START [ EACH ] <what ROUTES | BUILDINGS > cost/costs you/them (?= :n )", "{what} cost"),
    R(
        "START [ you can/may ] use/play/spend [ any ] <cards :n :a* :c > as <wild a/an/1 :a* :c >",
        "any {cards} count as {wild}",
    ),
    R(
        "START your <nth :n > th <what :a* :b > costs <price :n more :a* :c | :n card less > $",
        "to build a {what} , costs {price} if you have exactly {nth-1} built {what}",
    ),
    R(
        "START [ any ] <cards :n :a* :c > [ of any color/colour ] ( = | equal/equals/make/makes | can/may be"
        " used/played/spent ( as | INSTEAD ) | can/may substitute for | can/may replace ) <wild a/an/1 :a* :c >",
        "any {cards} count as {wild}",
    ),
    R(
        "START [ taking/drawing ] [ EACH ] <what face-up :a* :c > ( count/counts as |"
        " cost/costs/use/uses/take/takes [ up ] ) ( both [ of ] [ your/the ] | 2 [ of your ] ) draws/picks/cards",
        "to take a {what} , spend 2 picks",
    ),
    R(
        "START [ taking/drawing ] [ EACH ] <what face-up :a* :c > ( ends your turn | ( is | counts as |"
        " take/takes/use/uses"
        " [ up ] ) your whole/entire turn/draw )",
        "to take a {what} , spend {picks} picks",
    ),
    R(
        "START your first <what :a* :b > ( is free | costs ( nothing | no cards ) ) $",
        "to build a {what} , instead pay no cards if you have no built {what}",
    ),
    R(
        "START [ the ] first <what :a* :b > [ you build ] ( is free | costs ( nothing | no cards ) ) $",
        "to build a {what} , instead pay no cards if you have no built {what}",
        unless="^ the first :a* :b is/costs",
    ),
    R("START [ EACH ] <what ROUTES | BUILDINGS > cost/costs ( nothing | no cards )", "{what} are free"),
    R("START [ EACH ] <what ROUTES > is/are <n :n > [ card/cards ] cheaper", "{what} cost {n} card less"),
    R("START [ EACH ] <what BUILDINGS > is/are <n :n > [ card/cards ] cheaper", "{what} cost {n} card less"),
    R("<verb cost/costs > <n :n > less/fewer STOP", "{verb} {n} card less"),
    R(
        "START [ EACH ] <what ROUTES > ( require/requires/need/needs | must be paid [ for ] with | must include"
        " ) at least <n :n > <wild wild [ card/cards ] >",
        "to claim a {what} , instead pay {n} {wild} and {deck} cards worth its length minus {n} in its color",
    ),
    R(
        "^ <move to claim ... > , [ you ] [ must ] pay/use/include/spend/need at least <n :n > <wild wild ["
        " card/cards ] > $",
        "{move} , instead pay {n} {wild} and {deck} cards worth its length minus {n} in its color",
    ),
    R(
        "START [ EACH ] <what ROUTES > ( must | can/may only ) be ( claimed | paid [ for ] ) [ entirely/only ]"
        " with/in/using <cards :k card/cards | wild [ card/cards ] > [ only ] $",
        "to claim a {what} , instead pay {cards} worth its length",
    ),
    R(
        "START you can/may ( mix colors/colours | ( pay/use ) ( any mix of | mixed ) colors/colours ) on/for [ A"
        " ] <what ROUTES > $",
        "to claim a {what} , instead pay {deck} cards worth its length in any color",
    ),
    R("^ when you <move claim/build ... > , [ you ] ( pay/spend <n :n > card less )", "to {move} , pay {n} card less"),
    R(
        "^ <verb pay/spend > <price :n ( more :a* :c | card less ) [ in its color ] > on/for [ A ] <what ROUTES > $",
        "to claim a {what} , costs {price}",
    ),
    R(
        "START you can/may pay/use/discard/play/spend <cards [ any ] :n :a* :c [ of any color/colour ] > ( instead"
        " of | in place of | as | for ) <wild ( a/an/1 ) :a* :c >",
        "{cards} count as {wild}",
    ),
    R(
        "<cards :n :a* :c > ( of any color/colour | can/may be used/played (?= as ) )",
        "{cards}",
        given="count as | be used/played as",
    ),
    R("^ <cards [ any ] :n :a* :c > as", "{cards} count as"),
    R("START it costs <price ... > to <verb MOVE > <what [ A ] THINGS >", "{verb} {what} costs {price}"),
    R(
        f"START <verb MOVING | MOVE > [ A ] <what THINGS > {_COSTS} <n :n > [ more ] point/points",
        "when you {verb:base} a {what} , lose {n} points",
        unless="drawing/taking/exchanging/keeping :a* tickets/cards/pieces",
    ),
    R(
        f"START <verb MOVING > <what THINGS > {_COSTS} <n :n > [ more ] point/points",
        "when you {verb:base} {what} , lose {n} points",
    ),
    R(
        f"START [ claiming/claim ] [ EACH ] <what ROUTES > {_COSTS} (?! :n [ more ] point/points )",
        "to claim a {what} , costs",
    ),
    R(
        f"START [ building/build ] [ EACH ] <what BUILDINGS > {_COSTS} (?! :n [ more ] point/points )",
        "to build a {what} , costs",
    ),
    R(
        f"START [ buying/buy ] [ EACH ] <what :a* :m > {_COSTS} (?! :n [ more ] point/points )",
        "to buy a {what} , costs",
    ),
    R(
        "START [ EACH ] <what ROUTES > can/may be ( claimed | paid [ for ] ) with/using ( cards of any | any mix of"
        " | mixed ) color/colour/colors/colours",
        "to claim a {what} , instead pay {deck} cards worth its length in any color",
    ),
    R("START [ EACH ] <what BUILDINGS > is/are free [ to build ]", "to build a {what} , instead pay no cards"),
    R("START [ EACH ] <what ROUTES > is/are free [ to claim ]", "to claim a {what} , instead pay no cards"),
    R(
        "^ you [ must ] pay/spend/discard <price ... > ( to <verb MOVE > | when <other MOVING > ) <what A THINGS > $",
        "to {verb} {other:base} {what} , costs {price}",
    ),
    R("^ <move to MOVE ... > , [ you ] ( need | must spend/discard/play )", "{move} , costs"),
    R("^ <move to MOVE ... > [ , ] [ you ] [ must ] also spend/discard/play", "{move} , also pay"),
    R("to claim/build/buy $", "", given=", costs"),
    R(", costs (?= :n card less )", ", pay"),
    R(", costs <n :n > more (?= [ card/cards ] STOP )", ", pay {n} more"),
    R(", costs <n :n > more", ", also pay {n}"),
    R("<move to build ... , > costs", "{move} instead pay"),
    R("<move to buy ... , > costs", "{move} pay"),
    R(", costs (?= ... in/of [ the ] any/one/its/same color/colour )", ", instead pay"),
    R(", costs [ twice as many cards | double ] $", ", instead pay {deck} cards worth twice its length in its color"),
    R(
        "^ <stand [ any ] :n :a* :c count as a/an/1 :a* :c > ( on/for | when claiming | to claim ) [ A ] <route"
        " ROUTES > $",
        "to claim a {route} , {stand}",
    ),
    R(
        "^ <move when you exchange/keep/take > <what :a* :x > , <effect lose :n points > ( per :x | each | for"
        " each :x [ exchanged ] ) $",
        "{move} a {what} , {effect}",
    ),
)
