"""Rewrites of verbs: one word for each move, in the active voice."""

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
_THE_WAY = (
    "( with/using/by/via/through/in/on/along [ only ] ( your/their [ own ] trains/routes/track/tracks/network/pieces"
    " | ( a/an/1/one | a single ) [ single ] [ continuous/unbroken/connected ] path/line/network/chain"
    " [ of your/their [ own ] trains/routes ] ) )"
)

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
    R("(?= :u ) visit/enter/hit (?= :q )", "reach"),
    R("^ upon/on/after [ the ] completion of", "when you complete"),
    R("^ each/every/a claim of", "claiming"),
    R("entitles/allows/lets ( you | the player | its owner | them ) [ to ] (?= draw )", "lets you"),
    R(
        "<verb MOVE > <what (?= :x ) route/ferry/tunnel/station/harbor/ticket > (?= , )",
        "{verb} a {what}",
        given="^ MOVE :x ,",
    ),
    R("draw card $", "draw a card"),
    R("[ when ] playing with (?= NUMBER players )", "with"),
    R("there are [ only/exactly ] <n NUMBER > players", "the number of players is {n}"),
    R(
        "<ban cannot | can/may only > reach/connect [ to ] <city :q > (?! to/and/with )",
        "{ban} claim a route at {city}",
    ),
    R("^ to reach <city :q > [ , ]", "to claim a route at {city} ,"),
    R("cannot claim anything", "cannot claim a route"),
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
    R("[ have ] put on the board", "have built", given=":b [ THAT ] you"),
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
    # Each does it in their own turn, and not all in every turn.
    R(f"START {_ALL} (?= WORD+ {_THEIR_TURN} )", "a player", unless="each rival"),
    R(f"<time {_THEIR_TURN} [ , ] > {_ALL}", "{time} a player"),
    R("who's (?! got )", "who is"),
    R("who's got", "who has"),
    R("there's", "there is"),
    R("last-place player", "last place player"),
    R("^ game over (?= when/once/if/after/as )", "the game ends"),
    R("gets to (?= :n points )", "reaches"),
    R("(?! :x ) dig/cross/sail/bore (?= A :a* :r )", "claim"),
    R("!that/which digs/crosses/sails (?= A :a* :r )", "claims"),
    R(
        "digging/crossing/sailing (?= A :a* :r )",
        "claiming",
        given="^ digging/crossing/sailing | after/for/when digging/crossing/sailing",
    ),
    R("(?= :u ) visiting (?= [ both ] :q )", "reaching"),
    R("^ collect (?= [ A | NUMBER ] :a* :r )", "have"),
    R(
        "your network/routes includes/include/contains/reaches/reach/touches/touch/visits (?= [ both | all of |"
        " either ] :q )",
        "you reach",
        unless="none/one/any of your",
    ),
    R(
        "<have have/has/with > a/an continuous/unbroken/connected line/path/chain/route/connection from <one :q > to"
        " <other :q >",
        "{have} {one} and {other} connected",
    ),
    R("<who PLAYER > with <cities CITIES > connected", "{who} who connect {cities}"),
    R("all :n :u LEFT <cities CITIES > RIGHT", "{cities}"),
    R("further/later/subsequent/future (?= :a* :rb cost/costs/are )", ""),
    R(
        "^ start/begin each/every/your turn by <verb drawing/taking/discarding >",
        "at the start of your turn , {verb:base}",
    ),
    R("buy <what ( a/an | :n ) [ extra/more ] :a* :ct > for <n :n point/points >", "pay {n} to draw {what}"),
    R("<ban cannot draw > (?= $ | IF | while/when )", "{ban} cards", unless=":t"),
    R("(?= :c ) wilds", "wild cards"),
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
    R("you'll", "you"),
    R("they'll", "they"),
    R("<subject :x | game > be (?= worth/awarded/closed/free/over )", "{subject} is"),
    R("be awarded/given", "gains"),
    R("manage/manages/managed to | is/are able to (?= connect/reach/complete )", ""),
    R("get/gets to (?= swap/steal/exchange/pay/place/score )", "may"),
    R("also (?= draw/draws/score/scores/gain/gains/get/gets/lose/loses/take/takes/end/ends/triggered/win/wins )", ""),
    R("^ ( play | [ the ] game ) end/ends/stops/finishes", "the game ends"),
    R("^ nobody <verb MOVES | uses/holds >", "you cannot {verb:base}", unless="DOES :n"),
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
    R("<noun :r > ( takes/take | is/are ) <verb built/taken/laid >", "{noun} is claimed"),
    R("<noun :b > <is is/are | have/has been > placed/played/erected", "{noun} {is} built"),
    R("<noun :t > <is is/are | have/has been > finished/done/fulfilled/complete", "{noun} {is} completed"),
    R("<noun :t > done (?= in )", "{noun} completed"),
    R("<sort :a > route ticket/tickets", "{sort} ticket"),
    # Joining and reaching
    R(
        "get/gets/travel/travels/go/goes/run/runs [ all the way ] from (?= :q to :q )",
        "connect",
        unless=":r [ THAT ] WORD from",
    ),
    R(f"<cities connect/connects/connected/connecting [ both ] ( CITIES | :q to/with :q ) > {_THE_WAY}", "{cities}"),
    R(f"<one :q > is connected/linked/joined to/with <other :q > {_THE_WAY}", "you connect {one} to {other}"),
    R(f"<cities CITIES > are [ all/both ] connected/linked/joined {_THE_WAY}", "you connect {cities}"),
    R(f"^ <one :q > to <other :q > {_THE_WAY}", "connecting {one} to {other}"),
    R("^ a/an/any [ continuous/unbroken ] path/line/connection from/between/linking/connecting (?= :q )", "connecting"),
    R(
        "have/has/get <cities CITIES > [ all/both ] ( connected/linked/joined [ together | up ] | in ( 1/one | the"
        " same ) network )",
        "connect {cities}",
    ),
    R("have/has <cities CITIES | CITY_CHOICE | :q > [ all/both ] in/on your/their network", "reach {cities}"),
    R("<cities CITIES | CITY_CHOICE | :q > is/are [ all/both ] ( in/on | part of ) your network", "you reach {cities}"),
    R("have/has/own/owns ( [ a ] route/routes | track/tracks ) INTO [ both | each/all of ] (?= CITIES )", "reach"),
    R("have/has track/tracks/trains INTO (?= :q )", "reach"),
    R("(?= :u ) visits/enters/hits (?= :q )", "reaches"),
    R("gets/makes [ it ] to/into (?= :q )", "reaches"),
    R("<verb reach/reaches/connect/connects > all [ :n ] [ of ] (?= CITIES )", "{verb}"),
    # The passive, so that a place follows the thing that it narrows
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
        "extend/extends/extending ( your/their [ own ] network | one of your/their [ own ] routes )",
        "claiming a route touching your network",
        given="^ extending",
    ),
    R("THAT extends/extend (?= your/their | one of )", "touching"),
    R("off [ the top of ] the deck/pile", "from the deck"),
    R(
        "( throw away/out | get rid of | put back | turn/hand/trade in ) (?= ( A | NUMBER | one/your ) [ of your ]"
        " :a* :ct )",
        "discard",
        unless="for ( a/an | :n )",
    ),
    R("throw away/out | get rid of", "discard"),
    R("<pick pick/picks/picking > [ up ] (?= [ A ] face-up )", "take", given="when/if you pick | cannot pick"),
    R("^ picking/drawing [ up ] (?= A face-up )", "taking"),
    R("get/gets to (?= :q )", "reach"),
    R("put (?= A :a* :b )", "build"),
    R("used (?= [ all ] [ of ] [ your/their ] [ :n ] :b )", "built", given="used all"),
    R("<verb complete/completes/completed/completing/fail/fails/failing > the (?= :a+ ticket )", "{verb} a"),
    R("receives/receive (?= ( a/an | :n ) [ more/extra/free/bonus ] :a* :ct )", "draws"),
    R(
        "<verb claim/claims > <what A :a* :r > [ THAT is/are ] <n :n or longer/more/shorter/less > STOP",
        "{verb} {what} of length {n}",
    ),
    R("<verb draw/take > new/more/additional (?= :t )", "{verb}"),
)

# Each stands for the noun that was last named.
_NOUN = "<before [ new/more ] (?! new ) <what :a* :x > (?! :x ) ( (?! :x ) WORD )*? >"
_COUNTED = "have/hold/own/holding/completed/finished/claimed/built"
PRONOUNS = (
    R(
        f"{_NOUN} <lead draw/take/claim/build/drawing > ( any more | more/new ones | any/another/more ) STOP",
        "{before} {lead} {what}",
        given="cannot | before",
    ),
    R(
        "<before <what :x > (?! :x ) ( (?! :x ) WORD )*? > <sort (?! :x ) :a | :p | failed > ones",
        "{before} {sort} {what}",
    ),
    R(
        f"{_NOUN} <lead {_COUNTED} ( NUMBER | none ) > [ of them ] (?= $ | , | in your hand )",
        "{before} {lead} {what}",
        given="cannot | draw/discard ( a/an | :n ) :c if",
        unless="face-up/blind | :n point/points",
    ),
    R("<before <what :a* :ct > and/to draw :n > new ones", "{before} {what}"),
    R("<before <what :x > (?! :x ) ( (?! :x ) WORD )*? > <sort a/an (?! :x ) :a > 1 STOP", "{before} {sort} {what}"),
    R(
        "<before :t WORD*? > ( the ones | those ) you have/hold",
        "{before} all your tickets",
        given="completed/complete/finished/finish the/those",
    ),
    R("<before swap/trade/exchange :n <what :a* :ct > for :n > (?= $ | from the deck )", "{before} {what}"),
    R("<verb have/completed/claimed/built > none", "{verb} no"),
    R("finished (?= NUMBER :a* :t )", "completed"),
    R(f"{_NOUN} <lead when you MOVE > 1 $", "{before} {lead} a {what}"),
    R(
        "<verb draw/draws > <n :n [ more ] > ( for free | from the deck ) (?= $ | at the )",
        "{verb} {n} cards",
        unless=":t",
    ),
    R("failed (?= :t )", "unfinished", given="than failed"),
    R("<before claim a route at <city :q > WORD+? :t > for/to it", "{before} at {city}"),
    R(
        "<before <city :q > ( (?! :q ) WORD )*? > <who a rival | you > is/are there",
        "{before} {who} reach {city}",
        unless=":q WORD* :q",
    ),
)
