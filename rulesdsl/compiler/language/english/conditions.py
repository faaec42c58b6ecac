"""Rewrites of conditions, and of where in a sentence they stand."""

from rulesdsl.compiler.language.english.rewrites import Rewrite as R

CONDITIONS = (
    R(
        "<have you have more/fewer/less > <one :p > than <other :p > ( on the board | placed )",
        "{have} placed {one} than placed {other}",
    ),
    R(
        "<have you have more/fewer/less > <one :p > than <other :p > left",
        "{have} remaining {one} than remaining {other}",
    ),
    R(
        "you have ( an equal | the same ) number of <one :a > and <other :a > <noun :x >",
        "you have the same number of {one} {noun} and {other} {noun}",
    ),
    R("you have <done completed/built > <more more/fewer > <what :a* :tb > than", "you have {more} {done} {what} than"),
    R("you have claimed (?= more/fewer :a* :r than )", "you have"),
    R("^ <move when you MOVE A THINGS > and (?= have/hold/are/reach )", "{move} and you"),
    R("^ <move when you claim A THINGS > with your last card/cards ,", "{move} , if you have no cards ,"),
    R(
        "<ban you cannot MOVE [ A ] > face-up <what :a* :c > <test IF you have NUMBER > ( in [ your ] hand | ["
        " of them ] $ )",
        "{ban} face-up {what} {test} {what}",
    ),
    R(
        "you are the only player ( in/at | to reach | who reaches | with a route at/to/into ) <city :q >",
        "( you reach {city} and no rival has a route at {city} )",
    ),
    R("the <what :t > deck/pile ( is empty | runs out | is exhausted )", "there are no {what} in the deck"),
    R("you connect <hub :q > to/and/with [ either ] <cities CITY_CHOICE >", "( [or:cities you connect {hub} to @ ] )"),
    R(
        "you have/own only <sort :a > <noun :r >",
        "( you have a {noun} and you have no {noun} where ( it is not {sort} ) )",
    ),
    R(
        "<have you have/own > <one NUMBER :k > and <other NUMBER :k > <noun :rc >",
        "{have} {one} {noun} and {other} {noun}",
    ),
    R(
        "<ban you cannot MOVE [ A ] > <what :a* :x > <test IF you have NUMBER > [ of them ] $",
        "{ban} {what} {test} {what}",
    ),
    R(
        "<have you have/own > [ both ] <one ( A | NUMBER | no ) THINGS > <joint and/or > <other ( A | NUMBER |"
        " no ) THINGS > STOP",
        "( {have} {one} {joint} {have} {other} )",
        unless="NUMBER :a* :x and/or NUMBER :a* :x left",
    ),
    R("you are ( under/below | down to fewer than ) <n :n > <what :p >", "you have fewer than {n} {what}"),
    R(
        "you have/own <n NUMBER > <what :a* :r > INTO ( the same | one/1 | any [ one/1 ] ) city",
        "there is a city where ( you have {n} {what} at it )",
    ),
    R("^ when you build your last <what :a* :b > ,", "when you build a {what} , if you have no unbuilt {what} ,"),
    R("^ <move when you MOVE A THINGS > and/while <test you/it/there ... > ,", "{move} , if {test} ,"),
    R("^ <move when/if you MOVE A THINGS > with/using <what :k :c > ,", "if you paid a {what} , {move} ,"),
    R(
        "you have more <one :a* :x > than <other :a* :x > (?= $ | , | and/or )",
        "the number of your {one} is more than the number of your {other}",
    ),
    R(
        "you have fewer/less <one :a* :x > than <other :a* :x > (?= $ | , | and/or )",
        "the number of your {one} is fewer than the number of your {other}",
    ),
    R(
        "you have the same number of <one :a* :x > as/and <other :a* :x > (?= $ | , | and/or )",
        "the number of your {one} is the number of your {other}",
    ),
    R("<done built/completed > all [ of ] [ your ] <n :n > [ of your ] <what :b >", "{done} at least {n} {what}"),
    R(
        "you ( are ( in the lead | leading | ahead | winning ) | lead ) by ( at least <n :n > [ points ] | <m :n"
        " > [ points ] or more [ points ] )",
        "your score is at least the most score that a rival has plus {n} {m}",
    ),
    R(
        "you ( are ( in the lead | leading | ahead | winning ) | lead ) by more than <n :n > [ points ]",
        "your score is more than the most score that a rival has plus {n}",
    ),
    R(
        "you are ( at least <n :n > | <m :n > or more ) points behind [ the leader | a player who is in first place ]",
        "your score is at most the most score that a rival has minus {n} {m}",
    ),
    R(
        "you are more than <n :n > points behind [ the leader | a player who is in first place ]",
        "your score is fewer than the most score that a rival has minus {n}",
    ),
    R("you are not ( in last place | last ) STOP", "not ( you are last in score )"),
    R("you are not ( in first place | in the lead | leading | winning ) STOP", "you do not lead in score"),
    R(
        "^ <when when/if you claim/build > your/their first <what :a* :rb DETAIL* > [ of the game ] ,",
        "{when} a {what} , if you have exactly 1 {what} ,",
    ),
    R(
        "^ <when when/if you claim/build > your/their <n :n > th <what :a* :rb DETAIL* > [ of the game ] ,",
        "{when} a {what} , if you have exactly {n} {what} ,",
    ),
    R("it is your/their <n :n > th <what :a* :rb >", "you have exactly {n} {what}", given="^ when you claim/build"),
    R(
        "it is your/their first <what :a* :rb >",
        "you have exactly 1 {what}",
        given="^ when you claim/build",
        unless="cannot",
    ),
    R(
        "you claim/build (?= at least | A :a* :r of/in each/every | NUMBER :a* :rb | all | no )",
        "you have",
        given="END | ^ if you claim/build ( NUMBER | all | no )",
        unless="^ if you claim/build 1",
    ),
    R("<done completed/complete/finished/finish > your/their <what :a+ ticket >", "{done} a {what}"),
    R(
        "you fail/failed ( A | your/their ) <what :a* :t > STOP",
        "you have an unfinished {what}",
    ),
    R("you fail/failed no <what :a* :t >", "you have no unfinished {what}"),
    R("you have ( never | not ) built/claimed a/an/any <what :a* :rb >", "you have no {what}", given="never"),
    R("you never built/claimed a/an/any <what :a* :rb >", "you have no {what}"),
    R(
        "^ <move when/if you MOVE A THINGS > ( without [ using/spending/playing/paying ] [ A ] | with/using no )"
        " <what :a* :c > ,",
        "if you paid no {what} , {move} ,",
    ),
    R(
        "^ <move when/if you MOVE A THINGS > ( with/using ( only | nothing but | all ) | entirely with ) <what"
        " :a* :c > ,",
        "if the number of {what} paid is the number of cards paid , {move} ,",
    ),
    R(
        "^ <move when/if you MOVE A THINGS > with/using <n a/an | NUMBER > <what :a* :c > ,",
        "if you paid {n} {what} , {move} ,",
    ),
    R("^ if <test ... > , if you <move MOVE ... > ,", "if {test} , when you {move} ,", given="paid"),
    R("you ( did/do not use/spend/pay [ A ] | used/use/spent no ) <what :a* :c >", "you paid no {what}"),
    R(
        "( for each/every | per ) <what :a* :c > ( [ THAT ] you use/used/spend/play/played/pay | used/played ) ["
        " on it | to claim it | to pay for it ]",
        "for each {what} paid",
    ),
    R("you reach/touch [ all of ] <cities :q ( , :q )+ [ , ] and :q >", "( [and:cities you reach @ ] )"),
    R("you reach/touch [ any of ] <cities :q ( , :q )+ [ , ] or :q >", "( [or:cities you reach @ ] )"),
    R(
        "you have <what A :a* :rb > INTO ( both | each of | all of ) <cities CITIES >",
        "( [and:cities you have {what} at @ ] )",
    ),
    R(
        "you have <what :a* :rb > INTO ( both | each of | all of ) <cities CITIES >",
        "( [and:cities you have a {what} at @ ] )",
    ),
    R(
        "you have/own [ claimed ] ( A | at least 1 ) <what :a* :r > of/in ( each/every color/colour | all [ :n ]"
        " colors/colours )",
        "( [and:colors you have a @ {what} ] )",
    ),
    R(
        "you have/own [ claimed ] <what :a* :r > of/in ( each/every color/colour | all [ :n ] colors/colours )",
        "( [and:colors you have a @ {what} ] )",
    ),
    R(
        "you have/own [ claimed ] <n NUMBER > <what :a* :rc > of/in ( the same | one | a single ) color/colour",
        "( [or:colors you have {n} @ {what} ] )",
    ),
    R(
        "you have/own [ claimed ] all/every [ of ] [ the ] <what :a* :r ( at/to/into/touching :q )* > STOP",
        "the number of your {what} is the number of {what} on the board",
        unless="where",
    ),
    R(
        "( all [ of ] your routes ( are connected/joined [ together | to each other ] | form ( a/1/one | a"
        " single ) [ connected/continuous ] network ) | your routes [ all ] form ( a/1/one | a single ) ["
        " connected/continuous ] network | your network is [ all ] connected ) STOP",
        "you have exactly 1 network",
    ),
    R(
        "you connect/reach/touch/visit/connected/reached the <most most/fewest > <what :a* :y >",
        "you have the {most} {what}",
    ),
    R("you reach/touch/visit <n NUMBER > <what :a* :y >", "you have {n} {what}"),
    R("you have the longest path of your <what :a* :r >", "you lead in the longest path of your {what}"),
    R("you have the shortest longest path", "you are last in your longest path"),
    R("your longest path is <n NUMBER > ( spaces | :p ) [ long ]", "your longest path is {n}"),
    R("you have a [ continuous ] path of <n BOUND :n | :n or more > [ spaces | :p ]", "your longest path is {n}"),
    R("none of your <what :a* :t > is/are unfinished/incomplete/failed", "you have no unfinished {what}"),
    R("you have/own/hold more <what THINGS > than anyone/anybody else", "you have more {what} than each rival"),
    R("you ( have used/placed | use/place/used/placed ) all [ of ] your <what :p >", "you have no {what}"),
    R("you finish/end [ the game ] with", "you have", given="END | score/lose/gain/get"),
    R("the/that route (?= is/touches )", "it", given="claim a/an"),
    R("its length is <n NUMBER > spaces", "its length is {n}"),
    R("it is <n NUMBER > ( spaces [ long ] | long )", "its length is {n}"),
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
        "you complete/finish (?= the most/fewest | all | no | NUMBER :a* :t )",
        "you have completed",
        unless="^ when you complete a/an/1",
    ),
    R("you claim/build (?= the most/fewest/longest )", "you have"),
    R("have/own [ claimed/built ] the <most most/fewest/least/longest >", "have the {most}"),
    R("have completed the <most most/fewest/least >", "have the {most} completed"),
    R("<most the most/fewest > <what :a* :t > completed", "{most} completed {what}"),
    R("the most/highest points", "the highest score", unless="END"),
    R("the fewest/least/lowest points", "the lowest score", unless="END"),
    R(
        "you are ( in last place | last (?! in ( your | score | :a* :x ) ) | losing | behind ) STOP",
        "you are last in score",
    ),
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
    # A network only grows, so these happen once.
    R(
        "^ ( when/once | as soon as ) you (?= connect/reach :q | have ( at least | more than ) :n points )",
        "the first time you",
        unless="the game ends | win/wins/everyone/cannot/may/can | END",
    ),
    R(
        "( for each/every | per ) (?! rival/anyone's ) <what :a* :b where >",
        "for each of your {what}",
        unless="rival :a* :b where",
    ),
)

_AT_ONCE = "immediately/instantly/away/spot/soon/moment"
_ROUNDS = "the number of rounds is"
_IN_PLAY = "cannot | you can/may only | to MOVE | when/time you | at the start/end of | as/on your turn | count as"
_ROUND = "( round/turn <n :n > | the/your <m :n > th round/turn )"
GUARDS = (
    R("in/for <n :n > and/or <m :n > player game/games", "in {n} or {m} player games"),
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
    R("once/after (?= you have/own | a player/rival has )", "if", "cannot | you can/may only MOVE"),
    R("<move you can/may only MOVE ... > when", "{move} if"),
    R("without <what A THINGS >", "unless you have {what}", "cannot"),
    # With its condition in front, `only` is about the things.
    R(
        "^ <test IF ... > [ , ] you can/may only claim [ A ] <what :a+ :r | (?! route/routes ) :r > $",
        "you cannot claim a route {test} unless it is a {what}",
    ),
    R(
        "^ <test IF ... > [ , ] you can/may only claim [ A ] route/routes <detail DETAIL > $",
        "you cannot claim a route {test} unless it is {detail}",
    ),
    R("unless it is where (?= LEFT )", "unless"),
    R("^ <test IF ... > [ , ] you can/may only <move MOVE ... > if", "{test} , you cannot {move} unless"),
    # A condition that opens the sentence goes where the grammar has it.
    R("^ <test IF ... > [ , ] then", "{test} ,"),
    R("^ <test if/when/once ... > (?= the game ends )", "{test} ,", unless=","),
    R("^ <test IF ... > <rest you ( cannot | DO ) >", "{test} , {rest}", unless=", | ^ if you MOVE"),
    R("^ <test IF ... > , <when when you MOVE ... | MOMENT > ,", "{when} , {test} ,"),
    R("^ <test IF ... > , <rest to MOVE WORD+ > $", "{rest} {test}"),
    R(
        "START if <one ... > , [ then ] if <other ... > , [ then ]",
        "if ( {one} ) and ( {other} ) ,",
        unless="otherwise | ^ if you MOVE",
    ),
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
    # Points that come at once don't wait for the end.
    R(
        "^ if <test [ LEFT ] you connect/reach ... > , (?= [ you ] DO )",
        "the first time {test} ,",
        typed=_AT_ONCE,
        unless="otherwise | win",
    ),
    R(
        "^ <effect [ you ] DO POINTS > if <test [ LEFT ] you connect/reach ... > $",
        "the first time {test} , {effect}",
        typed=_AT_ONCE,
    ),
    R("^ if <test [ LEFT ] you connect/reach ... > , (?= [ you ] draw )", "the first time {test} ,"),
    R("<discount , pay :n card less > (?= $ | IF )", "{discount} down to 1 card", typed="minimum/min"),
    R(
        "^ if <test ... > , the game ends after <n :n > rounds $",
        f"the game ends if ( {{test}} ) and {_ROUNDS} at least {{n}}",
    ),
)
