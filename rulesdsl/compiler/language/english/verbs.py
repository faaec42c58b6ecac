"""Rewrites of verbs: one word for each move, in the present tense and the active voice."""

from rulesdsl.compiler.language.english.rewrites import Rewrite as R

_SOME = (
    "[ A | the/your/their/all/no/another/every/each | NUMBER | the most/fewest | more than :n ] [ first/last | :n th ]"
)
_A_ROUTE = (
    f"(?= {_SOME} [ :n [ or more ] space/length/long/train/car ] :a* :r (?! :x ) | :q -/– :q | the second/other"
    " half/lane/track/side )"
)
_A_BUILDING = f"(?= {_SOME} [ of your/their ] [ :n ] :a* :b )"
_A_TICKET = f"(?= {_SOME} [ of ] [ your/their ] [ :n [ point ] ] :a* :t )"
_ALL = "( everyone/everybody | each/every player | all players )"
_THEIR_TURN = "start/beginning/end of [ each of ] their turn/turns"
_MODAL = "cannot | can/may only"
_FORMS = (
    (_A_ROUTE, "claim", "build/take/lay/buy/complete/finish/place/play"),
    (_A_ROUTE, "claims", "builds/takes/lays/buys/completes/finishes/places/plays"),
    (_A_ROUTE, "claimed", "built/took/taken/laid/bought/completed/finished"),
    (_A_ROUTE, "claiming", "building/taking/laying/buying/completing/finishing/placing"),
    (_A_BUILDING, "build", "place/play/erect/construct/buy/open | put/set/lay down/up"),
    (_A_BUILDING, "builds", "places/plays/erects/constructs/buys/opens | puts/sets/lays down/up"),
    (_A_BUILDING, "built", "placed/played/erected/constructed/bought"),
    (_A_BUILDING, "building", "placing/playing/erecting/constructing/buying | putting/setting down/up"),
    (_A_TICKET, "complete", "finish/fulfil/fulfill"),
    (_A_TICKET, "completes", "finishes/fulfils/fulfills"),
    (_A_TICKET, "completed", "finished/fulfilled"),
    (_A_TICKET, "completing", "finishing/fulfilling"),
    ("(?= [ both ] :q )", "connect", "link/join [ up ] | connect up"),
    ("(?= [ both ] :q )", "connects", "links/joins [ up ]"),
    ("(?= [ both ] :q )", "connected", "linked"),
)

VERBS = (
    # Contractions, tenses and modals
    R("who's (?! got )", "who is"),
    R("who's got", "who has"),
    R("there's", "there is"),
    R("last-place player", "last place player"),
    R("you'll", "you"),
    R("they'll", "they"),
    R("^ should (?= you | a/any player | a rival | someone/anyone )", "if"),
    R(
        "<who anyone/anybody/everyone/player/players > <verb MOVING |"
        " connecting/joining/linking/reaching/owning/having/finishing/ending/failing/using > (?! first/last )",
        "{who} who {verb:base}",
    ),
    R(
        "<when while/when/if > (?= [ not ] ( in ( first/last place | the lead ) |"
        " leading/losing/trailing/behind/holding ) )",
        "{when} you are",
    ),
    R("shall not/never | won't be able/allowed to | is/are banned/barred/prohibited from (?= MOVING )", "cannot"),
    R("cannot <verb MOVING >", "cannot {verb:base}"),
    R("shall (?= have/own/hold | be MOVED )", "may", given="more than | at most | only"),
    R("shall | is/are going to | 'll", ""),
    R("<subject :x | game > be (?= worth/awarded/closed/free/over )", "{subject} is"),
    R("be awarded/given", "gains"),
    R("manage/manages/managed to | is/are able to (?= connect/reach/complete )", ""),
    R("get/gets to (?= swap/steal/exchange/pay/place/score )", "may"),
    R("also (?= draw/draws/score/scores/gain/gains/get/gets/lose/loses/take/takes/end/ends/triggered/win/wins )", ""),
    R("^ nobody <verb MOVES | uses/holds >", "you cannot {verb:base}", unless="DOES :n"),
    R("[ when ] playing with (?= NUMBER players )", "with"),
    R("there are [ only/exactly ] <n NUMBER > players", "the number of players is {n}"),
    # Each does it in their own turn, and not all in every turn.
    R(f"START {_ALL} (?= WORD+ {_THEIR_TURN} )", "a player", unless="each rival"),
    R(f"<time {_THEIR_TURN} [ , ] > {_ALL}", "{time} a player"),
    # One word for each move
    R("^ upon/on/after [ the ] completion of", "when you complete"),
    R("^ each/every/a claim of", "claiming"),
    R(
        "<verb MOVE > <what (?= :x ) route/ferry/tunnel/station/harbor/ticket > (?= , )",
        "{verb} a {what}",
        given="^ MOVE :x ,",
    ),
    R("(?! :x ) dig/cross/sail/bore (?= A :a* :r )", "claim"),
    R("!that/which digs/crosses/sails (?= A :a* :r )", "claims"),
    R(
        "digging/crossing/sailing (?= A :a* :r )",
        "claiming",
        given="^ digging/crossing/sailing | after/for/when digging/crossing/sailing",
    ),
    R("^ collect (?= [ A | NUMBER ] :a* :r )", "have"),
    R("[ have ] put on the board", "have built", given=":b [ THAT ] you"),
    R(
        "<verb MOVE | MOVES | MOVING > a <n :n > (?= $ | , | DO | DOES | and/until/unless/if/before/you )",
        "{verb} a route of length {n}",
        given="claim/claims/claiming a :n",
    ),
    R("<verb claim/claims/claimed/claiming > <one :q > to <other :q > (?! :r )", "{verb} {one} - {other}"),
    R("<one :q > -/– <other :q > (?= :r )", "{one} to {other}"),
    *(R(f"!a/an/the/each/your/any (?! :x ) ( {words} ) {object}", verb) for object, verb, words in _FORMS),
    R("(?! :x ) lay/lays track", "build"),
    R("<verb build/builds/building/built > (?= into | out of | to ( :q | a :a* :y ) )", "{verb} a route"),
    R("build (?= a route )", "claim"),
    R("builds (?= a route )", "claims"),
    R("building (?= a route )", "claiming"),
    R("built (?= a route )", "claimed"),
    R("<verb claim/claims/claimed/claiming/own/owns > both <one :q -/– :q > and", "{verb} both {one} and {verb}"),
    R(
        "<verb claim/claims/claimed/claiming/own/owns > <both [ both ] > [ the ] <one :q > -/– <other :q >",
        "{verb} {both} a route between {one} and {other}",
    ),
    R("<noun :r > is/are built/taken/laid", "{noun} is claimed"),
    R("<noun :b > <is is/are | have/has been > placed/played/erected", "{noun} {is} built"),
    R("<noun :t > <is is/are | have/has been > finished/done/fulfilled/complete", "{noun} {is} completed"),
    R("<noun :t > done (?= in )", "{noun} completed"),
    R("<sort :a > route ticket/tickets", "{sort} ticket"),
    R(
        "extend/extends/extending ( your/their [ own ] network | one of your/their [ own ] routes )",
        "claiming a route touching your network",
        given="^ extending",
    ),
    R("THAT extends/extend (?= your/their | one of )", "touching"),
    R("<pick pick/picks/picking > [ up ] (?= [ A ] face-up )", "take", given="when/if you pick | cannot pick"),
    R("^ picking/drawing [ up ] (?= A face-up )", "taking"),
    R("put (?= A :a* :b )", "build"),
    R("used (?= [ all ] [ of ] [ your/their ] [ :n ] :b )", "built", given="used all"),
    R("<verb complete/completes/completed/completing/fail/fails/failing > the (?= :a+ ticket )", "{verb} a"),
    R("<verb draw/take > new/more/additional (?= :t )", "{verb}"),
    R("further/later/subsequent/future (?= :a* :rb cost/costs/are )", ""),
    R("cannot claim anything", "cannot claim a route"),
    R("<ban cannot draw > (?= $ | IF | while/when )", "{ban} cards", unless=":t"),
    # One word for each effect
    R("(?= :c ) wilds", "wild cards"),
    R("entitles/allows/lets ( you | the player | its owner | them ) [ to ] (?= draw )", "lets you"),
    R("draw card $", "draw a card"),
    R("<verb show/reveal > it to ( everyone | each rival | the table )", "{verb} it"),
    R(
        "<verb steal/steals/take/takes > <n a/an | :n > <what :a* :c > from (?= a/each rival )",
        "{verb} {n} random {what} from",
        unless="random/choice/choosing/choose",
    ),
    R(
        "reshuffle/wipe/reset/refresh/replace/clear/redeal the ( display | face-up cards/row ) (?= if/when )",
        "redeal the display",
        given="^ reshuffle/wipe/reset/refresh/replace/clear/redeal",
    ),
    R("<n NUMBER > <what :a* :c > are showing/face-up/visible $", "there are {n} face-up {what}", given="^ redeal"),
    R(
        "^ start/begin each/every/your turn by <verb drawing/taking/discarding >",
        "at the start of your turn , {verb:base}",
    ),
    R("buy <what ( a/an | :n ) [ extra/more ] :a* :ct > for <n :n point/points >", "pay {n} to draw {what}"),
    R("off [ the top of ] the deck/pile", "from the deck"),
    R(
        "( throw away/out | get rid of | put back | turn/hand/trade in ) (?= ( A | NUMBER | one/your ) [ of your ]"
        " :a* :ct )",
        "discard",
        unless="for ( a/an | :n )",
    ),
    R("throw away/out | get rid of", "discard"),
    R("receives/receive (?= ( a/an | :n ) [ more/extra/free/bonus ] :a* :ct )", "draws"),
    R("^ game over (?= when/once/if/after/as )", "the game ends"),
    R("gets to (?= :n points )", "reaches"),
    R("^ ( play | [ the ] game ) end/ends/stops/finishes", "the game ends"),
    R("^ those (?= who )", "players"),
    R("[ your | the ] rivals ( each | all ) (?= DO )", "each rival"),
    R("START [ your | the ] rivals (?= DO )", "each rival"),
    R("your score reaches/hits <n :n > [ points ]", "you reach {n} points"),
    R(
        "<have has/have > dropped/fallen/gone below/under | drops/drop/falls/fall below/under (?= :n :p )",
        "has fewer than",
    ),
    R("^ getting to (?= :n points | :q )", "reaching"),
    R(
        "^ not <verb reaching/connecting/completing/having/owning/building/claiming >",
        "failing to {verb:base}",
        unless="any",
    ),
    R("^ when you <feat ( reach/connect | MOVE ) ... > for the first time", "the first time you {feat}"),
    R("<noun :b > built (?= in/at :q )", "{noun}", unless="first"),
    R("^ <each each/every :a* :r > claimed (?= is/scores/gives/earns/costs )", "{each}"),
    R("^ each/every <what :p > exchanged costs <price ... > $", "exchanging a {what} costs {price}"),
    R("^ no exchanges/swaps/exchanging/swapping STOP", "you cannot exchange a piece"),
    R("give up your turn", "skip your turn"),
    R("the highest/top scorer", "the leader"),
    R("the lowest/bottom scorer", "the player in last place"),
    R("each rival each", "each rival"),
    R("^ ticket drawing is closed/banned/forbidden", "you cannot draw tickets"),
    R("<test IF | while > they are (?= winning/losing/ahead/behind )", "{test} you are"),
    R("<modal can/may > <verb claim/build/have/own/hold > only (?= :n )", "{modal} only {verb}"),
    R("<verb is/are > cheaper by <n :n > [ card/cards ]", "{verb} {n} card cheaper"),
    R("^ the first <what :a* :r > [ THAT ] you claim", "your first {what}"),
    R(
        "^ <what :a* :c > cost/costs [ you ] <n :n point/points > [ each ] to use/play/spend $",
        "each {what} used costs {n}",
    ),
    R("^ before you <move MOVE ... > [ , ] (?= you ( must | need ) )", "before you can {move} ,"),
    R(
        "<verb build > <what A :a* :b > ( in addition to | as well as | on top of ) your [ normal/usual/regular ]"
        " action/turn $",
        "{verb} {what} before your action",
        given="^ you may/can",
    ),
)

PASSIVES = (
    # So that a place follows the thing that it narrows
    R(
        "become/becomes available/open | is/are [ only ] available/open [ only ] (?= after/once/from ) ",
        "unlock",
        given="START [ EACH ] :a* :r",
    ),
    R(
        "START <what [ EACH ] :a* :r > is/are ( reserved for | only for | only available/open to ) <who PLAYER WORD+"
        " | the leader > $",
        "only {who} may claim {what}",
    ),
    R(
        "START <what [ EACH ] :a* :rb > cannot be <verb claimed/built > by <who ( PLAYER | whoever | the leader )"
        " WORD* > $",
        "{who} cannot {verb:base} {what}",
    ),
    R(
        f"START [ EACH ] <what :a* :b > <modal {_MODAL} > ( be built/placed/put | go ) (?= in/at/on/next/where )",
        "you {modal} build a {what}",
    ),
    R(
        "START [ EACH ] <what :a* :b > ( can/may be built/placed only | must be built/placed | must go ) (?= in/at )",
        "you can only build a {what}",
    ),
    R(
        f"START [ EACH ] <what :a* :r > <modal {_MODAL} > be claimed/built (?= into | out of | next to )",
        "you {modal} claim a {what}",
    ),
    R(
        "<modal cannot | can/may [ only ] | must > be built/taken/laid/used",
        "{modal} be claimed",
        given="START [ EACH ] :a* :r",
        unless=":c | double/parallel | for/on/to/in/by",
    ),
    R("<modal cannot | can/may [ only ] | must > be placed", "{modal} be built", given="START [ EACH | no ] :a* :b"),
    R("<modal can/may > <verb MOVE > <what [ A ] :a* :x > only (?= in/at/into/where )", "{modal} only {verb} {what}"),
    R(
        "START [ EACH ] <what :a* :b > is/are ( not allowed/permitted | banned/forbidden ) (?= in/at )",
        "you cannot build a {what}",
    ),
    R("START <city :q > cannot have/get/hold A <what :a* :b > $", "you cannot build a {what} at {city}"),
    R(
        "START <what [ EACH ] :a* :rb > can/may ( only be <verb claimed/built > | be <other claimed/built > only )"
        " by <who PLAYER who/with WORD+ | the leader > $",
        "only {who} may {verb:base} {other:base} {what}",
    ),
    R(
        "^ before ( you can/may <move MOVE > | <verb MOVING > ) <what ... > [ , ] <duty you ( must | need ) WORD+ > $",
        "{duty} before you can {move} {verb:base} {what}",
    ),
    R(
        "^ <what [ EACH ] face-up :a* :c > cost/costs [ you ] <n :n point/points > to take/draw $",
        "taking a {what} costs {n}",
        unless="^ EACH",
    ),
)
