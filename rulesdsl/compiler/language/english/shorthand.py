"""Rewrites of notes as people jot them: short forms, remarks that add nothing, and sentences with no verb."""

from rulesdsl.compiler.language.english.rewrites import Rewrite as R

_GETS = "( COLON | get/gets/gains/scores/earns/wins/gives | is/are worth | worth )"
SHORT_FORMS = (
    R("(?= :u ) pts/pt/vp/vps", "points"),
    R("(?= :u ) ppl/people", "players"),
    R("(?= :u ) person", "player"),
    R("(?= :u ) tix", "tickets"),
    R("(?= :u ) u", "you"),
    R("(?= :u ) ur (?= last/losing/winning/leading/behind/in )", "you are"),
    R("(?= :u ) ur", "your"),
    R("(?= :u ) dont/doesnt", "do not"),
    R("(?= :u ) didn't/didnt", "did not"),
    R("(?= :u ) isnt/arent", "is not"),
    R("(?= :u ) havent/hasnt", "have not"),
    R("it's", "it is"),
    R("you're/youre", "you are"),
    R("they're", "they are"),
    R("they've", "they have"),
    R("who's/whoever's (?= in/last/leading/winning/losing/behind/ahead )", "whoever is"),
    R("<noun :xq > 's (?= free/worth/closed/off/a )", "{noun} is"),
    R("&", "and"),
    R("<n :n > p", "{n} player"),
    R("2 x | x 2", "double"),
    R("<n :n > PLUS (?! :n | a/an )", "{n} or more"),
    R("PLUS <n :n > (?! more/extra/bonus/additional )", "{n} more"),
    R(
        "(?= :u ) max/maximum [ of ] (?= :n )",
        "at most",
        unless="to a maximum | PAUSE max/maximum | DO WORD* ( for each/every | per :x )",
    ),
    R("(?= :u ) min (?= :n )", "at least"),
    R("<have have/has/you've > got (?! to )", "{have}"),
    R("should be", "is", unless="not"),
    R("should (?= cost/score/give/get/count/lose )", ""),
    R("(?= :u ) really/simply/now/actually/ever/always/outright/permanently/straight", ""),
    R("<word cost/costs/worth/count/counts/need/needs/require/requires/pay > only/just", "{word} only"),
    R("(?= :u ) rainbow/rainbows (?! bonus/award/prize ) [ card/cards ]", "wild card"),
    R("(?= :u ) carriage/carriages/wagon/wagons (?= :c )", ""),
    R("plastic (?= :p )", ""),
    R("(?= :u ) sea/ocean/water/boat (?= :r )", "ship"),
    R("(?= :u ) land/rail/overland (?= :r )", "train"),
    R("<noun ticket/route > card/cards", "{noun}", given="ticket card/cards"),
    R(
        "!longest/continuous (?! :x ) connection/connections/segment/segments",
        "route",
        given="claim/claims/claimed/claiming",
        unless=":n segment/segments | connection from/between",
    ),
    R("(?= :u ) r", "are"),
    R("(?= :u ) b4", "before"),
    R("(?= :u ) w\\x2fo", "without"),
    R("(?= :u ) thru", "through"),
    R("(?= :u ) gotta", "must"),
    R("no one/1 (?= can/may/cannot/gets/has )", "nobody"),
    R("(?= :u ) ditch/dump/toss/abandon/bin/scrap (?= ( a/an/any/one/your | :n ) ( :a* :ct | of ) )", "discard"),
    R("(?= :u ) grab/grabs", "take"),
    R("pick/picks up (?= ( a/an | :n ) [ more/extra ] :a* :ct )", "draw"),
    R("(?= :u ) current/existing/held (?= :a* :t )", ""),
    R("(?= :u ) current/running/total (?= score )", ""),
    R("you get/got/made/make [ it ] to (?= :q )", "you reach"),
    R("you ( hit | get to ) <n :n > point/points", "you reach {n} points"),
    R("(?= :u ) visit/visited (?= :q )", "reach"),
    R("w\\x2f", "with"),
    R("get/gets to (?= draw/take/claim/build/discard/keep/choose )", "may"),
    R("<to to > link/join (?= :q )", "{to} connect"),
    R("<before of/claim/claims/claiming a > double (?! :x | :a )", "{before} double route"),
    R("fails to", "fail to"),
    R("<n :n > s/er/ers", "routes of length {n}"),
    R("(?= :u ) sixes", "routes of length 6"),
    R("(?= :u ) hoard/carry/stockpile (?= more than )", "hold"),
    R("game's over", "game is over"),
    R("(?= :u ) hits (?= :n point/points )", "reaches"),
    R("(?= :u ) face ups | face-ups", "face-up cards"),
    R("<n :n > :u point/points", "{n} points", given=":n pity/free/sympathy/whole/penalty point/points"),
    R("(?= :u ) incurs/incur/suffers/suffer/carries (?= a/an | :n )", "gets"),
    R(
        "only (?= :n :a* :x )",
        "exactly",
        given="have/has/own/owns only :n",
        unless="can/may/must | each/every player has | ^ players have",
    ),
    R("you pass/exceed <n :n > point/points", "you have more than {n} points"),
    R("should not | shouldn't", "cannot"),
    R("(?= :u ) till/til/'til", "until"),
    R("- \\x3e | = \\x3e", "→"),
    R("1 th (?= to/player/place/one/into )", "first"),
    R("(?= :u ) anymore | (?= :u ) current (?= leader )", ""),
    R("<n :n > ( and up/above/over | or above/over/higher ) (?! :n )", "{n} or more", given=":r of [ length ] :n"),
)

REMARKS = (
    R(
        "^ <city :q > is a :u [ :u ] PAUSE <rule ... > [ THAT ] touches/touching/into/to it <rest WORD* > $",
        "{rule} touching {city} {rest}",
    ),
    R(
        "^ <what [ :n ] THINGS > is/are [ too ] :u PAUSE make them/it [ worth ] <n :n > [ point/points ] $",
        "{what} are worth only {n} points",
    ),
    R("^ make <what THINGS > (?= worth/cost/free )", "{what} are"),
    R("are cost", "cost"),
    R("^ bonus [ of ] <n :n > [ point/points ] (?= for/if/per/when )", "{n} more"),
    R("^ [ a ] new [ turn ] action/option PAUSE [ you may/can ]", "as your turn , you may"),
    R("[ , ] as [ a ] consolation/compensation/reward/bonus/penalty/toll/tax/fee STOP", ""),
    R(
        "[ , ] ( on top of | in addition to | as well as ) ( USUAL [ route/ticket ] | its/their )"
        " point/points/value/values/score/scoring $",
        "as-well",
    ),
    R(
        "[ , ] ( on top of | in addition to | as well as ) ( USUAL [ cost/price/cards/penalty ] |"
        " its/their cost/price ) $",
        "as-well",
    ),
    R(
        "<n :n > <what point/points | :a* :c > <rest WORD* > ( as-well | on top $ | as well $ )",
        "{n} more {what} {rest}",
    ),
    R(
        "<verb cost/costs/pay/require/requires > a/an <what :a* :c > <rest WORD* > ( as-well | on top $ )",
        "{verb} 1 more {what} {rest}",
    ),
    R(
        "[ PAUSE | ; | LEFT | \\x2e ] ( ties/tied [ players ] all | all tied players | tied players each/both )"
        " score/get/gain/receive/count [ it | the [ full ] bonus/points ] [ RIGHT ] $",
        "",
    ),
    R("[ PAUSE | ; | LEFT ] ties are friendly [ RIGHT ] $", ""),
    R("a/an/the <n :n > point/points :u [ :u ] bonus", "a {n} point bonus"),
    R("a/an :u [ :u ] bonus of", "a bonus of"),
    R("[ , ] for a quicker/faster/shorter/longer game $", ""),
    R(
        "[ , ] ( regardless of | no matter | whatever ) [ its/their/the ] length/color/colour $",
        "",
        given="point/points",
    ),
    R(
        "[ , ] ( if it/the [ game ] has/have not ended | at the latest | no matter what ) $",
        "",
        given="the game ends | ^ game ends",
    ),
    R("[ , ] ( once per ticket/route/claim | each time ) $", "", given="^ when"),
    R("<noun :x > ( on the board | in play ) (?= gets/scores/earns/wins )", "{noun}", given="^ [ the ] first"),
)

FRAGMENTS = (
    R(
        "^ [ a ] <n :n > card hand limit $ | ^ [ the ] hand size/limit is capped/limited at/to <m :n > [ cards ] $ |"
        " ^ hands are capped/limited at/to <k :n > [ cards ] $",
        "you cannot have more than {n} {m} {k} cards",
    ),
    R("^ on your turn , (?= instead of | as )", ""),
    R(
        "^ [ at set-up , | before set-up , ] place/put <what ( a/an | :n ) :a* :m > in/on/at every/each <where"
        " :a* :yr > $",
        "before set-up , for each {where} , put {what} on it",
    ),
    R("^ place/put <what ( a/an | :n ) :a* :m > in/on/at <city :q > $", "before set-up , put {what} on {city}"),
    R(
        "^ no <what THINGS > ( COLON | , ) <n :n more [ point/points ] | :n point/points > $",
        "score {n} if you have no {what}",
    ),
    R("^ (?= pay/spend/discard ( a/an | :n ) ... to claim/build A )", "you"),
    R(
        "^ [ at set-up , ] the <what :a* :m > starts/begins in/at/on <city :q > $",
        "before set-up , put a {what} on {city}",
    ),
    R(
        "^ <verb MOVING > <what A THINGS > get/gets/give/gives/earn/earns/grant/grants [ you ] <prize ( a/an |"
        " :n [ more ] ) :a* :m > $",
        "when you {verb:base} {what} , gain {prize}",
    ),
    R(
        "^ <move when you claim a :a* :r > where LEFT there is a <what :a* :m > at it RIGHT , take it/them $",
        "{move} , for each city at it , take all {what} there",
    ),
    R(
        "^ <move when you claim ... , > take the/all/any <what :a* :m > at/in/on/from its/both/either"
        " cities/ends/city/end $",
        "{move} for each city at it , take all {what} there",
    ),
    R("as-well $", ""),
    R("^ <who leader/loser > (?= cannot/may/can | DOES )", "the {who}"),
    R("^ the loser (?= cannot/may/can | DOES )", "the player in last place", unless="END"),
    R("^ [ a ] bonus for <best [ the ] most/fewest/longest ... > ( COLON | is ) <n POINTS > $", "{best} = {n}"),
    R("^ <n POINTS > gains (?= for/to/per )", "{n}"),
    R("^ minus <n POINTS > gains/loses (?= for/to/per )", "minus {n}"),
    R("^ <n POINTS > ( is/are deducted/subtracted/lost | loses ) ( from | (?= for/per ) )", "minus {n} to"),
    R("^ minus <n POINTS > to (?= for/per )", "minus {n}"),
    # Whatever joins things to an amount, it says what each is worth.
    R(
        "^ <time [ END , ] > <what [ EACH ] THINGS > [ count/counts against you , | PAUSE | get/gets | is/are ]"
        " <n minus POINTS | :n more [ point/points ] > [ point/points ] [ each/apiece ] $",
        "{time} {what} are worth {n} points",
        unless=":r [ PAUSE ] :n more $",
    ),
    R("points points | point points", "points"),
    R("^ <what [ EACH ] THINGS > [ COLON | is/are ] double $", "{what} are worth double"),
    R(
        "^ [ claiming ] [ EACH ] <what ROUTES > get/gets/give/gives/earn/earns/grant/grants [ you ] <prize ("
        " a/an | :n [ more ] ) :a* :cmt > $",
        "when you claim a {what} , draw {prize}",
        unless=":m",
    ),
    R(
        "^ <verb MOVING > <what A THINGS > ( get/gets/give/gives/earn/earns/grant/grants [ you ] | lets/allows"
        " you [ to ] draw ) <prize ( a/an | :n [ more ] ) :a* :ct > $",
        "when you {verb:base} {what} , draw {prize}",
    ),
    R(
        "^ only draw from the deck [ , no face-up cards ] $ | ^ no face-up cards $ | ^ blind draws only $",
        "you cannot take a face-up card",
    ),
    R("^ cannot (?= MOVE | have/hold/own/use )", "you cannot"),
    R("^ can/may only (?= MOVE | have/hold/own/use )", "you can only"),
    R("^ ( do not | never ) (?= claim/build/take/draw/exchange/use )", "you cannot"),
    R("^ must (?= have/own/hold/complete/finish/connect/reach )", "you must"),
    R("^ need (?= A | NUMBER )", "you need"),
    R("^ no [ more ] <verb MOVING >", "you cannot {verb:base}"),
    R(
        "^ no <what :a* :b > [ allowed ] <rest STOP WORD* | at/where WORD+ > $",
        "you cannot build a {what} {rest}",
        unless="points/penalty/bonus/cost/same/lose/score | END | COLON",
    ),
    R(
        "^ no <what :a* :r DETAIL+ > [ allowed ] <rest STOP WORD* > $",
        "you cannot claim a {what} {rest}",
        unless="points/penalty/bonus/lose/score | END | COLON",
    ),
    R(
        "^ no <what :a* :r > [ allowed ] (?= until/before/after/unless/during | in the first )",
        "you cannot claim a {what}",
    ),
    R(
        "^ no [ new/more ] <what :a* :t > (?= until/before/after/unless/once/while | in the first )",
        "you cannot draw {what}",
    ),
    R(
        "^ [ the | there is a | you have a ] [ maximum/max ] hand limit/size [ of/is | COLON ] <n :n > [ :a* :c ] $",
        "you cannot have more than {n} cards",
        unless="^ [ the ] hand size",
    ),
    R(
        "^ ( at most | no more than | limit [ of ] ) <n :n > <what THINGS > [ each | per player ] $",
        "you cannot have more than {n} {what}",
        given=":rbt | in [ your ] hand",
    ),
    R("^ ( the first [ one/1 ] | first [ player/one/1 ] | whoever is [ the ] first ) to", "the first player to"),
    R("^ the first player who/that <verb WORD >", "the first player to {verb:base}"),
    R("^ game (?= ends/lasts | is over )", "the game"),
    R("^ <best most/fewest/least/longest >", "the {best}"),
    R(
        f"^ <what the most/fewest/least/longest ... > {_GETS} <n POINTS > $",
        "{what} is worth {n}",
        unless="the longest path",
    ),
    R(
        f"^ <what the most/fewest/least/longest ... > ( loses/lose | {_GETS} minus ) <n POINTS > $",
        "lose {n} if you have {what}",
    ),
    R("^ <what THINGS > COLON (?= [ minus ] POINTS [ each ] $ )", "{what} are worth", given="point/points/more/minus"),
    R(
        "^ <n POINTS > [ bonus ] (?= for/per/if/when/whenever/each/every/to )",
        "score {n}",
        given="^ :n more/point/points",
    ),
    R("^ minus <n POINTS > (?= for/per/if/when/whenever/each/every/to )", "lose {n}"),
    R("<time ^ when/if you ... | ^ MOMENT > COLON", "{time} ,", unless="choose"),
    R(
        ", <n :n more [ point/points ] | :n point/points > (?= $ | for/per/if )",
        ", score {n}",
        given="^ when/if | ^ MOMENT",
    ),
    R(", minus <n POINTS > (?= $ | for/per/if )", ", lose {n}", given="^ when/if | ^ MOMENT"),
    R(
        f"^ [ the ] first <what :a* :b > [ built ] {_GETS} <n POINTS > $",
        "the first player to build a {what} scores {n}",
    ),
    R(
        "^ [ END , ] <what THINGS > <n minus POINTS | :n more [ point/points ] | :n point/points > each $",
        "{what} are worth {n}",
        given="^ (?! END )",
    ),
    R(
        "^ <what THINGS > worth (?= double/triple/only/minus | :n )",
        "{what} are worth",
        given="^ THINGS worth ( double/triple [ points ] | [ only/minus ] POINTS [ each ] ) $",
    ),
    R(f"^ <one :q > to/-/– <other :q > {_GETS} <n POINTS > $", "score {n} if you connect {one} to {other}"),
    R(
        "^ <deed pay/spend/discard/swap/trade/sell/exchange ( a/an/any | :n ) WORD+ to/for WORD+ > $",
        "you may {deed}",
        unless="to claim/build/buy | on/for ROUTES | turn/action | IF | for each/every",
    ),
    R(
        "^ <what ROUTES > COLON <effect [ you ] draw/score/lose/gain/get/discard WORD+ > $",
        "when you claim a {what} , {effect}",
        unless="END | for each/every | per",
    ),
    R("^ <what ROUTES > COLON <price :n more :a* :c | :n card less > $", "{what} cost {price}"),
)
