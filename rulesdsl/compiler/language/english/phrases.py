"""Rewrites of words and phrases, wherever in a sentence they stand. Each list is applied in order."""

from rulesdsl.compiler.language.english.rewrites import Rewrite as R

WORDS = (
    R("can't/cant/mustn't | can/may/must not/never | is/are not allowed/permitted/able to", "cannot"),
    R("aren't/isn't allowed/permitted to | is/are forbidden to | may/can no longer", "cannot"),
    R("is/are allowed/permitted to", "may"),
    R("has/have to", "must"),
    R("haven't/hasn't | has not", "have not"),
    R("don't/doesn't | does not", "do not"),
    R("you've", "you have"),
    R("he or she | he/she", "they"),
    R("his or her | his/her", "their"),
    R("(?! :x | :a ) immediately/instantly/automatically/already/currently/successfully/will/still/yet", ""),
    R("right away", ""),
    R("!its/total locomotive/locomotives/loco/locos/joker/jokers/wildcard/wildcards [ card/cards ]", "wild card"),
    R("<kind :p > (?! :x ) car/cars (?= :c )", "{kind}"),
    R("<kind :p > (?! :x ) car/cars/pieces", "{kind}"),
    R("destination card/cards | (?! :x ) destination/destinations (?! :t )", "tickets"),
    R("destination <noun :t >", "{noun}"),
    R("(?! :x ) leftover/unused/unplayed/unplaced/spare (?= :a* :pb )", "remaining"),
    R("(?! :x ) leftover/unused/unplayed/remaining <noun :a* :c > [ in your/their hand ]", "{noun} in your hand"),
    R("(?! :a ) failed/unfulfilled/open/missed (?= :a* :t )", "unfinished"),
    R("<noun :x > ( remaining | left over | left unused/unbuilt ) [ in your/their supply ]", "{noun} left"),
    R("<noun :pb > [ left ] in your/their supply", "{noun} left"),
    R("<noun :ct > [ left ] in <whose your/their > hands/hand", "{noun} in {whose} hand"),
    R("<noun :ct > left [ in hand ]", "{noun} in your hand"),
    R("<noun :ct > [ that ] you/they have left", "{noun} in your hand"),
    R("<noun :pb > [ that ] you/they ( have left | have/did not built/build/used/use )", "{noun} left"),
    R("longest [ continuous ] route/road/line/railway/track/train (?! :x )", "longest path"),
    R("another player's | an opponent's | someone else's | any other player's", "a rival's"),
    R("other players' | opponents'/opponent's", "rivals'"),
    R("another player | an/any opponent | someone else | any other player", "a rival"),
    R("each/every ( other player | opponent ) | [ all ] [ the ] other players | all opponents", "each rival"),
    R("everyone/everybody else", "each rival"),
    R("whenever | each/every/any time [ that ] (?! you )", "when"),
    R("as/so long as", "while"),
    R("provided/providing [ that ]", "if"),
    R("except if/when", "unless"),
    R("a single (?! color/colour )", "1"),
    R("a dozen", "12"),
    R("a/1 hundred", "100"),
    R("from the [ top of the ] [ draw ] deck/pile", "from the deck"),
    R("<move ( cannot | when you ) draw/take > [ A ] [ card/cards ] from the deck", "{move} a blind card"),
    R("<move ( cannot | when you ) draw/take > [ A ] <what :a* :c > from the display", "{move} a face-up {what}"),
    R("at any time | at once $ | in total", "", given="cannot | no player | nobody"),
)

MOMENTS = (
    R(
        "at/by [ the ] ( end of [ the ] game/play | game/game's end ) | during/in/at [ the ] final scoring",
        "at the end",
    ),
    R("when/after the game ( ends | is over ) (?! when/after/if/once )", "at the end"),
    R("at the start/beginning of the game | during/at setup/set-up", "at set-up"),
    R(
        "at the start/beginning of ( their/your/each/every | each of their/your ) turn/turns",
        "at the start of your turn",
    ),
    R("at the end of ( their/your/each/every | each of their/your ) turn/turns", "at the end of your turn"),
    R("at the end of every/a/the round | after each/every round", "at the end of each round"),
    R("^ <rest WORD+ > <when MOMENT > (?! of ) <more WORD* > $", "{when} , {rest} {more}", unless="^ MOMENT"),
    R("^ <when MOMENT > (?! of | , )", "{when} ,"),
    R(", ,", ","),
    R(", $", ""),
)

AMOUNTS = (
    R("a/an <n :n > point/points bonus | a bonus of <m :n > [ point/points ]", "{n} {m} more points"),
    R("a/an <n :n > point/points penalty | a penalty of <m :n > [ point/points ]", "minus {n} {m} points"),
    R("a/an extra/additional/bonus/further <n :n >", "{n} more"),
    R(
        "a/an/another ( extra/additional/bonus | (?= :cm ) ) (?! turn/round )",
        "1 more",
        given="extra/additional/bonus/another",
    ),
    R("<n :n > extra/additional/bonus", "{n} more"),
    R("\\x2b <n :n > point/points", "{n} more points"),
    R("a point", "1 point"),
    R("<n :n > <m [ more ] > victory point/points", "{n} {m} points"),
    R("<n :n > point/points more/extra", "{n} more points"),
    R("<n :n > ( point/points less/fewer | less/fewer point/points )", "minus {n} more points"),
    R("<n :n > <what CARDS > more/extra (?! than )", "{n} more {what}"),
    R("<n :n > ( card/cards less/fewer | less/fewer card/cards )", "{n} card less"),
    R("receives/receive (?= [ minus ] :n [ more ] point/points ) | is/are awarded/given", "gains"),
    R("is/are penalized/penalised/docked/fined | forfeits/forfeit", "loses"),
    R("deduct/subtract (?= :n )", "lose"),
    R(
        "score/scores/get/gets/gain/gains/take/takes minus (?= :n )",
        "loses",
        unless="START [ EACH ] THINGS score/scores",
    ),
)

DESCRIPTIONS = (
    # Lengths
    R(
        "<n :n > ( space/spaces/length/car/cars | :p ) <adjectives :a* > <noun :r >",
        "{adjectives} {noun} of length {n}",
        given=":n space/spaces/length/car/cars",
    ),
    R("length <n :n > <adjectives :a* > <noun :r >", "{adjectives} {noun} of length {n}"),
    R(
        "<noun :r > ( of | with | THAT is/are/has/have ) <n NUMBER > ( space/spaces/cars | :p ) [ long ] <open [ or"
        " more/fewer/less/longer/shorter ] >",
        "{noun} of length {n} {open}",
    ),
    R("<noun :r > [ THAT is/are ] <n NUMBER > [ spaces ] long", "{noun} of length {n}"),
    R("<noun :r > with [ a ] length [ of ]", "{noun} of length"),
    R("<head of length :n > or longer/greater/higher", "{head} or more"),
    R("<head of length :n > or shorter/lower", "{head} or fewer"),
    R("<head longer/shorter than :n > ( space/spaces/cars | :p )", "{head}"),
    R("<noun :r > of length <n :n > or <m :n >", "{noun} where ( its length is {n} or its length is {m} )"),
    R(
        "<noun :r > of length <n :n > to <m :n >",
        "{noun} where ( its length is at least {n} and its length is at most {m} )",
    ),
    R(
        "<noun :t > [ THAT is/are ] worth <n NUMBER > point/points <open [ or more/fewer/less ] >",
        "{noun} where ( its points is {n} {open} )",
    ),
    R("<noun :t > [ THAT is/are ] worth/of <n NUMBER > STOP", "{noun} where ( its points is {n} )"),
    # Places
    R(
        "<city :q > <adjectives :a* > <noun :rt >",
        "{adjectives} {noun} at {city}",
        given="( ^ | a/an/any/each/every/all ) :q",
    ),
    R(
        "<noun :rt > [ THAT ] [ go/goes/going/lead/leads/leading/run/runs/running ] ( to/into or/and ( from | out of"
        " ) | in or/and out of | out of | through | leaving | entering ) (?= :q )",
        "{noun} at",
    ),
    R(
        "<noun :rt > [ THAT ] ( go/goes/going/lead/leads/leading to/into | end/ends/ending/start/starts/starting"
        " in/at | touch/touches ) (?= :q )",
        "{noun} at",
    ),
    R(
        "<noun :rt > at/to/into/from/touching <one :q > or <other :q >",
        "{noun} where ( it is at {one} or it is at {other} )",
    ),
    R("<noun :r > THAT do not touch <city :q >", "{noun} where ( it is not at {city} )"),
    R(
        "touch/touches/touching/connect/connects/connecting/connected/adjacent/attached [ to ] ( one/any of"
        " your/their [ own/existing/other ] routes | your/their [ own/existing ] network/routes | a route [ that ]"
        " you/they own/have )",
        "touches yours",
    ),
    R(
        "touch/touches/touching/connect/connects/connecting/connected/adjacent/attached [ to ] RIVALS"
        " route/routes/network",
        "touches theirs",
    ),
    R("<noun :r > THAT ( do not | is/are not ) touches yours", "{noun} where ( you have no routes touching it )"),
    R("<noun :r > [ THAT [ is/are ] ] touches yours", "{noun} where ( you have a route touching it )"),
    R("<noun :r > [ THAT [ is/are ] ] touches theirs", "{noun} where ( a rival has a route touching it )"),
    R("it/they [ is/are ] touches yours", "you have a route touching it"),
    R("it/they ( do not | is/are not ) touches yours", "you have no routes touching it"),
    R("it/they [ is/are ] touches theirs", "a rival has a route touching it"),
    R(
        "<noun :r > [ THAT ] at/to/into/from/touching/touch/touches [ A ] city/cities ( where you/they have | with ["
        " one of ] your/their ) [ A ] <what :a* :b >",
        "{noun} where ( you have a {what} at it )",
    ),
    R(
        "<noun :r > [ THAT ] at/to/into/from/touching/touch/touches [ A ] city/cities with RIVALS <what :a* :b >",
        "{noun} where ( a rival has a {what} at it )",
    ),
    R(
        "<noun :b > in/at/on [ A ] city/cities [ THAT ] ( you/they [ have ] | your/their routes/network )"
        " reach/reaches/reached/touch/touches",
        "{noun} where ( you have a route at its city )",
    ),
    R(
        "<noun :y > [ THAT ] ( you/they [ have ] | your/their routes/network )"
        " connect/connected/connects/reach/reached/reaches/visit/visited/touch/touches [ to ]",
        "{noun} you reach",
    ),
    R("<word at/to/into/from/in/touching > (?! :q ) <what :a+ :y >", "{word} a {what}"),
    R("<noun :r > beside RIVALS route/routes", "{noun} where ( a rival has a route beside it )"),
    R(
        "<noun :r > beside ( one of your routes | your [ own ] route/routes )",
        "{noun} where ( you have a route beside it )",
    ),
    # Relative clauses
    R("<noun :rt > THAT is/are (?= longer/shorter/of/at/between )", "{noun}"),
    R("<noun :x > THAT is/are <is [ not ] :a > STOP", "{noun} where ( it is {is} )"),
    R("<noun :x > THAT is/are <is :a > or <other :a >", "{noun} where ( it is {is} or it is {other} )"),
    R("<noun :x > THAT is/are <is [ not ] :a > (?! :x )", "{noun} where ( it is {is} )"),
    R(
        "<what :a* :t > [ THAT ] you/they ( have/did not | fail/failed to | do not )"
        " completed/complete/finished/finish",
        "unfinished {what}",
    ),
    R("<what :a* :t > [ THAT ] you/they [ have ] completed/complete/finished/finish", "completed {what}"),
    R("<noun :t > completed/finished STOP", "completed {noun}"),
    R("<what ROUTES | BUILDINGS > [ THAT ] you/they [ have ] claimed/built/placed/own/control", "{what} you have"),
    R("<what ROUTES > [ THAT is/are ] claimed/owned by a rival", "rival {what}"),
    R("a rival's <what :a* :rb >", "a rival {what}"),
    # Either of two sorts
    R(
        "<one :k > , <two :k > [ , ] or/and <three :k > <noun :r >",
        "{noun} where ( it is {one} or it is {two} or it is {three} )",
    ),
    R(
        "<one :a > [ route/routes ] or [ A ] <other :a > <noun route/routes >",
        "{noun} where ( it is {one} or it is {other} )",
    ),
    R(
        "<one :k > [ route/routes ] and <other :k > <noun route/routes >",
        "{noun} where ( it is {one} or it is {other} )",
        unless="have/has",
    ),
    R(
        "(?! route/routes ) <one :r > or [ A ] (?! route/routes ) <other :r > (?! :x )",
        "route where ( it is a {one} or it is a {other} )",
    ),
    R(
        "^ (?! route/routes ) <one :r > and (?! route/routes ) <other :r > (?! :x )",
        "routes where ( it is a {one} or it is a {other} )",
    ),
)

CONDITIONS = (
    R("your routes/network/trains connect/connects/link/links/join/joins", "you connect"),
    R("your routes/network/trains do not connect/link/join", "you do not connect"),
    R("your routes/network/trains reach/reaches/touch/touches/include/includes | you are connected to", "you reach"),
    R("you ( link | have linked | connected )", "you connect"),
    R("you have a [ continuous ] path/connection/line from/between", "you connect"),
    R("<one :q > and <other :q > are connected by your routes/network/trains", "you connect {one} to {other}"),
    R("<verb connect/connected > [ both ] <one :q > with/and <other :q >", "{verb} {one} and {other}"),
    R("you have not reached", "you do not reach"),
    R("you ( reach | have reached ) [ both ] <one :q > and <other :q >", "( you reach {one} and you reach {other} )"),
    R("you ( reach | have reached ) [ either ] <one :q > or <other :q >", "( you reach {one} or you reach {other} )"),
    R("reach <n :n > point/points [ or more ]", "have at least {n} points"),
    R("reaches <n :n > point/points [ or more ]", "has at least {n} points"),
    R("you ( run | have run | are ) out of", "you have no"),
    R("runs out of | has run out of", "has no"),
    R("you are down to <n :n > (?! or )", "you have at most {n}"),
    R("<have have/has > <n :n > <what :a* :x [ left ] > or <way more/fewer/less >", "{have} {n} or {way} {what}"),
    R("you <verb claimed/built/completed >", "you have {verb}"),
    R("you did not build", "you have not built"),
    R("you did not claim", "you have not claimed"),
    R("you ( did not | fail/failed to ) complete", "you have not completed"),
    R(
        "you complete (?= the most/fewest | all | NUMBER :a* :t )",
        "you have completed",
        unless="^ when you complete a/an/1",
    ),
    R("you claim/build (?= the most/fewest/longest )", "you have"),
    R("have/own [ claimed/built ] the <most most/fewest/least/longest >", "have the {most}"),
    R("have completed the <most most/fewest/least >", "have the {most} completed"),
    R("<most the most/fewest > <what :a* :t > completed", "{most} completed {what}"),
    R("the most/highest points", "the highest score", unless="END"),
    R("the fewest/least/lowest points", "the lowest score", unless="END"),
    R("you are ( in last place | last | losing | behind ) STOP", "you are last in score"),
    R("you are ( in first place | in the lead | leading | winning ) STOP", "you lead in score"),
    R("<each for each/every | per > of your <what THINGS > you have", "{each} of your {what}"),
    R("your hand is empty", "you have no cards"),
    R("<noun :ct > in your hand", "{noun}", given="the most/fewest"),
    R("it is your first route", "you have no routes", given="cannot | must | to claim | cost/costs"),
    R(
        "discard [ cards ] ( down to | until you have ) <n :n > [ cards ]",
        "discard ( the number of your cards minus {n} ) in cards",
    ),
    R("( for each/every | per ) <what :a* :rbt > you have", "for each of your {what}"),
)

_ROUNDS = "the number of rounds is"
_IN_PLAY = "cannot | you can/may only | to MOVE | when/time you | at the start/end of | as/on your turn | count as"
_ROUND = "( round/turn <n :n > | the/your <m :n > th round/turn )"
GUARDS = (
    R("in/during/for the/your first <n :n > rounds/turns [ of the game ]", f"if {_ROUNDS} fewer than {{n}}", _IN_PLAY),
    R("in/during/for/on the/your first round/turn [ of the game ]", f"if {_ROUNDS} 0", _IN_PLAY),
    R("you can/may <move MOVE ... > only (?= after/from/in/during/while/once )", "you can only {move}"),
    R(f"until after {_ROUND} | until the end of round <k :n >", f"if {_ROUNDS} fewer than {{n}} {{m}} {{k}}", _IN_PLAY),
    R(f"before/until {_ROUND}", f"if {_ROUNDS} fewer than {{n-1}} {{m-1}}", _IN_PLAY),
    R(f"after {_ROUND} | after [ the first ] <k :n > rounds", f"if {_ROUNDS} at least {{n}} {{m}} {{k}}", _IN_PLAY),
    R("after the/your first round/turn", f"if {_ROUNDS} at least 1", _IN_PLAY),
    R(
        f"( from | starting in/from/with ) {_ROUND} [ on/onward/onwards ]",
        f"if {_ROUNDS} at least {{n-1}} {{m-1}}",
        _IN_PLAY,
    ),
    R(f"in/during/on {_ROUND}", f"if {_ROUNDS} {{n-1}} {{m-1}}", _IN_PLAY),
    R(
        "( in [ a ] | with | in [ a ] game/games with/of ) <n :n > or <m :n > player/players [ game/games ]",
        "if ( the number of players is {n} or the number of players is {m} )",
    ),
    R(
        "( in [ a ] | with | in [ a ] game/games with/of ) <n NUMBER > player/players [ game/games ]",
        "if the number of players is {n}",
    ),
    R("while", "if", _IN_PLAY),
    R("until", "unless", "cannot"),
    R("before (?= you have )", "unless", "cannot"),
    R("once/after (?= you have )", "if", "cannot | you can/may only MOVE"),
    R("<move you can/may only MOVE ... > when", "{move} if"),
    R("without <what A THINGS >", "unless you have {what}", "cannot"),
    # A condition that opens the sentence goes where the grammar has it.
    R("^ <test IF ... > [ , ] then", "{test} ,"),
    R("^ <test if/when/once ... > (?= the game ends )", "{test} ,", unless=","),
    R("^ <test IF ... > <rest you ( cannot | DO ) >", "{test} , {rest}", unless=", | ^ if you MOVE"),
    R("^ <test IF ... > , <when when you MOVE ... | MOMENT > ,", "{when} , {test} ,"),
    R("^ <test IF ... > , <rest to MOVE WORD+ | you can/may only WORD+ > $", "{rest} {test}"),
    R(
        "START <test IF ... > , <rest ... > [ , ] <other IF ... > $",
        "{rest} {test} {other}",
        unless="otherwise | ^ if you MOVE | and/or DO",
    ),
    R(
        "if <one ... > [ , ] if <other ... > $",
        "if ( {one} ) and ( {other} )",
        unless="otherwise | ^ if you MOVE | and/or if",
    ),
    R(
        "if <one ... > [ , ] unless <other ... > $",
        "if ( {one} ) and not ( {other} )",
        unless="otherwise | ^ if you MOVE | only",
    ),
    R("unless <one ... > [ , ] if <other ... > $", "if not ( {one} ) and ( {other} )", unless="otherwise | and/or if"),
    R(
        "unless <one ... > [ , ] unless <other ... > $",
        "unless ( {one} ) or ( {other} )",
        unless="otherwise | and/or unless",
    ),
)
