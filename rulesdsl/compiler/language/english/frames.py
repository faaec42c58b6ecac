"""Rewrites of a sentence's frame: who does it, passives, `must`, `is worth` and `costs`. Each list goes in order."""

from rulesdsl.compiler.language.english.rewrites import Rewrite as R

_VERB = "cannot | may/can/must | DO | DOES"
_SOME = "( PLAYER who/that | whoever )"
_EFFECT = "<effect DO | DOES >"
_NO_ONE_ELSE = "^ <before ( (?! OTHERS ) WORD )* >"

PERSONS = (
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
    ),
    R("you your", "your"),
    R(
        "^ when/if/after ( a/any player | someone/anyone/somebody | players ) <verb MOVES | MOVE >",
        "when you {verb:base}",
        unless="you/your | the game ends",
    ),
    # What a rival's move gives you is what your move gives each rival.
    R(
        "^ when/if/after a rival <verb MOVES > <what A THINGS > [ , ] you <effect DO > <prize a/an/1 :a* :x | :n ["
        " more ] :a* ( :x | point/points ) > $",
        "when you {verb:base} {what} , each rival {effect} {prize}",
        unless="your/yours | where | you have/own/reach",
    ),
    R("^ when/if/after [ A ] <what THINGS > is/are <verb MOVED >", "when you {verb:base} a {what}", unless="you/your"),
    R("^ after/upon/on/when/for <verb MOVING >", "when you {verb:base}", unless="^ when/for MOVING ... pay/use/spend"),
    R("^ when/for <verb MOVING >", "to {verb:base}"),
    R(
        "<opening IF | when/once/while > a/any player <is WORD > (?= WORD+ ( they | that player | he/she ) )",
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
            ("their (?= hand/turn/score/network/first | :a | :x )", "your"),
        )
        * 3
    ),
    R("you <verb DOES | MOVES | has/is/connects/reaches/owns/holds >", "you {verb:base}"),
    R("<and and/or/then > <verb DOES >", "{and} {verb:base}", given="you", unless="OTHERS"),
    R("^ <when when you MOVE ... > <rest you ( DO | may ) >", "{when} , {rest}", unless=","),
    R("^ <when when/if you MOVE ... , > you must (?= DO )", "{when}"),
)

_OVER = "<n :n > <what {} > [ at a/1 time ] (?= $ | , | IF )"
BANS = (
    R(
        "START [ A ] <what :a* :c > cannot be used/spent/played ( on/for | to claim | to pay for ) [ A ] <route"
        " ROUTES >",
        "to claim a {route} , pay no {what}",
    ),
    R(
        "START you cannot use/spend/play/pay [ A ] <what :a* :c > ( on/for | to pay for ) [ A ] <route ROUTES >",
        "to claim a {route} , pay no {what}",
    ),
    R(
        "START you cannot use/spend/play/pay more than <n :n > <what :a* :c > on/for/per [ A | 1 ] <route ROUTES >",
        "to claim a {route} , pay at most {n} {what}",
    ),
    R(
        "START you can/may use/spend/play/pay ( at most | only | no more than | up to ) <n :n > <what :a* :c > ("
        " on/for/per | to claim ) [ A | 1 ] <route ROUTES >",
        "to claim a {route} , pay at most {n} {what}",
    ),
    R(
        "START [ A ] <route ROUTES > cannot be ( claimed | paid [ for ] ) with/using <what :a* :c >",
        "to claim a {route} , pay no {what}",
    ),
    R(
        "START <what :a* :c > can/may ( only be used | be used only ) ( on/for | to claim ) <route :a* :r > $",
        "to claim a route , pay no {what} unless it is a {route}",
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
)

_COSTS = "cost/costs/require/requires/need/needs/take/takes [ you ]"
PRICES = (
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
    R("to claim/build/buy $", "", given=", costs"),
    R(", costs (?= :n card less )", ", pay"),
    R(", costs <n :n > more (?= [ card/cards ] STOP )", ", pay {n} more"),
    R(", costs <n :n > more", ", also pay {n}"),
    R("<move to build ... , > costs", "{move} instead pay"),
    R("<move to buy ... , > costs", "{move} pay"),
    R(", costs (?= ... in/of [ the ] any/one/its/same color/colour )", ", instead pay"),
    R(", costs [ twice as many cards | double ] $", ", instead pay {deck} cards worth twice its length in its color"),
)

_WORTH = (
    "( is/are [ each ] worth | score/scores/give/gives/earn/earns/pay/pays/grant/grants | count/counts for/as )"
    " [ you | their/its owner ]"
)
_POINTS = "<n :n > <more [ more ] > point/points [ each/apiece ]"
SCORES = (
    R(f"START <verb MOVING > <what A THINGS > {_WORTH} {_POINTS}", "when you {verb:base} {what} , score {n} points"),
    R(f"START connecting <what ... > {_WORTH} {_POINTS}", "score {n} points if you connect {what}"),
    R(f"START reaching <what :q > {_WORTH} {_POINTS}", "score {n} points if you reach {what}"),
    R(
        f"START [ having ] the <what most ... | fewest ... | longest path > [ bonus ] {_WORTH} {_POINTS}",
        "the {what} yields {n} {more}",
    ),
    R(
        f"START [ EACH ] <what THINGS > ( {_WORTH} minus | cost/costs/lose/loses [ you ] ) {_POINTS}",
        "{what} loses {n}",
    ),
    R(f"START [ EACH ] <what THINGS > {_WORTH} {_POINTS}", "{what} yields {n} {more}"),
    R(
        f"^ [ EACH ] <what ROUTES > {_WORTH} ( double [ points ] | twice as much | twice as many points |"
        " twice/double the/their [ usual/normal ] points )",
        "when you claim a {what} , score {route_score}",
        unless="END",
    ),
    # With no `more`, an amount may be meant to replace what such things score already: guesses.py asks.
    R("yields <n :n > more", "gains {n}"),
    R("yields <n :n >", "gains {n}", unless=":s DETAIL* yields | :rt DETAIL* yields | :s path yields"),
    R(
        "START the <what most ... | fewest ... | longest path > gains <n :n >",
        "score {n} points if you have the {what}",
    ),
    *(
        rewrite
        for verb, effect in (("gains", "score"), ("loses", "lose"))
        for rewrite in (
            R(
                f"START <what TICKETS > {verb} <n :n > when/if/once [ it/they is/are ] completed",
                f"when you complete a {{what}} , {effect} {{n}} points",
                unless="END",
            ),
            R(
                f"START <what ROUTES > [ you claim ] {verb} <n :n > [ when claimed ]",
                f"when you claim a {{what}} , {effect} {{n}} points",
                unless="END | you have",
            ),
            R(
                f"START <what BUILDINGS > {verb} <n :n > when built",
                f"when you build a {{what}} , {effect} {{n}} points",
                unless="END",
            ),
            R(
                f"START <what THINGS > {verb} <n :n > (?= $ | IF )",
                f"at the end , {effect} {{n}} points for each of your {{what}}",
                given="END | :bym | left/remaining | completed/unfinished/incomplete/uncompleted/finished | you have",
                unless="START (?! :a* completed/unfinished/incomplete/uncompleted/finished ) TICKETS gains/loses",
            ),
        )
    ),
    R("END , END ,", "at the end ,"),
    R(
        "START <each for each/every :n ... > , <effect [ you ] DO :n [ more ] [ point/points | :a* :x ] > $",
        "{effect} {each}",
    ),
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
)
