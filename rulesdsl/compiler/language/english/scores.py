"""Rewrites of what things are worth."""

from rulesdsl.compiler.language.english.rewrites import Rewrite as R

_POINTS = "<n :n > <more [ more ] > point/points [ each/apiece ]"
SCORES = (
    R(
        "^ <effect [ you ] DO POINTS > ( for each/every | per ) new city [ THAT ] you ( add/connect to your network"
        " | reach/connect/add ) $",
        "when you claim a route , {effect} for each new city",
    ),
    R(
        "^ <effect [ you ] DO POINTS > ( for each/every | per ) ( space | :p ) on/of [ A ] <what ROUTES > $",
        "when you claim a {what} , {effect} per space",
    ),
    R(
        "START <each for each/every THINGS beyond/after/past/over ... > , <effect [ you ] DO POINTS > $",
        "{effect} {each}",
    ),
    R(
        "<sign score/gain/get/lose/earn > <n :n > [ more ] point/points for every <m :n > ( spaces | :p ) in/of/on"
        " your longest path",
        "{sign} {n} times ( your longest path divided by {m} , rounded down )",
    ),
    R(
        "^ [ END , ] the <what longest path of your :a* :r > ( gets/gains | WORTH ) <n :n > [ more ] points $",
        "at the end , score {n} points if you have the {what}",
    ),
    R(
        "^ [ END , ] [ EACH ] <what THINGS > <past after/beyond/past/over/above ( [ your/the first ] :n | your/the ("
        " first | :n th ) ) > WORTH <n :n more > point/points [ each ] $",
        "at the end , score {n} points for each {what} {past}",
    ),
    R(
        "^ [ END , ] [ EACH ] <what THINGS > <past after/beyond/past/over/above ( [ your/the first ] :n | your/the ("
        " first | :n th ) ) > ( cost/costs/loses [ you ] | WORTH minus ) <n :n > [ more ] point/points [ each ] $",
        "at the end , lose {n} points for each {what} {past}",
    ),
    R("<past after/beyond/past/over/above > your/the <n :n > th", "{past} {n}", given="for each/every | per"),
    R(
        "<sign score/gain/get/lose/earn > <n :n > [ more ] [ point/points ] ( for each/every | per ) :p [ [ that"
        " ] you [ have ] placed/played/used | you have ] on [ your ] <what ROUTES >",
        "{sign} {n} times the total length of your {what}",
    ),
    R(
        "^ when you draw tickets , <effect [ you ] DO PRIZE > ( for each/every | per ) ( one/1 | ticket ) ( ["
        " that ] you keep | kept ) $",
        "when you draw and keep a ticket , {effect}",
    ),
    R("( for each/every | per ) set/group of (?= :n :a* :x )", "for every"),
    R("^ you (?= DO PRIZE for each/every ROUTES you claim $ )", ""),
    R(
        "^ [ EACH ] <what ROUTES > ( are just/only | WORTH just/only ) <n :n > point/points per ( space | :p ) $",
        "when you claim a {what} , score {n} times its length minus ( {route_score} )",
    ),
    R(
        "^ <effect DO POINTS > for a/an/any <what ROUTES > [ you claim | you have ] $",
        "when you claim a {what} , {effect}",
        given="for any",
        unless="you have",
    ),
    R(
        "^ <effect DO POINTS > ( for each/every | per ) <what ROUTES > you claim $",
        "when you claim a {what} , {effect}",
    ),
    R(
        "<effect DO POINTS > for using [ up ] ( all [ of ] your | every [ last ] ) <what :p >",
        "{effect} if you have no {what}",
    ),
    R(
        f"^ [ END , ] the <place second/third > longest path WORTH {_POINTS} $",
        "at the end , score {n} points if you have the {place} longest path",
    ),
    R(
        "^ [ END , ] double the points/value/values of/for/on [ EACH ] <what completed/finished TICKETS > $",
        "at the end , for each of your {what} , score its points",
        unless="tour/tours",
    ),
    # What the points are for
    R("<effect DO POINTS > for ( having/owning | (?= the most/fewest/longest ) )", "{effect} if you have"),
    R(
        "<sign score/gain/get/lose/earn > <n :n > [ more ] [ point/points ] ( for each/every | per ) ( space |"
        " :p ) in/of/on your/their longest [ continuous ] path",
        "{sign} {n} times your longest path",
    ),
    R(
        "<sign score/gain/get/lose/earn > <n :n > [ more ] [ point/points ] ( for each/every | per ) space"
        " in/of/on your/their <what ROUTES >",
        "{sign} {n} times the total length of your {what}",
    ),
    R(
        "<sign score/gain/get/lose/earn > <n :n > [ more ] [ point/points ] ( for each/every | per ) ["
        " different/distinct ] ( color/colour ( of/among [ your ] route/routes | in your network ) | route"
        " color/colour ) [ [ that ] you [ have ] [ claimed/own ] ]",
        "{sign} {n} times ( [plus:colors ( the lesser of 1 and the number of your @ routes ) ] )",
    ),
    R(
        "for each color/colour , <sign score/gain/get/lose/earn > <n :n > [ more ] [ point/points ] if you have"
        " A <what :a* :r > of/in that color/colour $",
        "{sign} {n} times ( [plus:colors ( the lesser of 1 and the number of your @ {what} ) ] )",
    ),
    R("<sign score/gain/get/lose/earn > [ more ] points equal to", "{sign}"),
    R("the length of ( the/that route | it ) | the/that route 's length", "its length", given="when you claim"),
    R("its/their value | the/that ticket 's value/points", "its points", given=":t", unless=":c"),
    R(
        "^ [ END , ] [ you ] <sign score/gain/get/lose/earn > <n :n > [ more ] [ point/points ] ( for each/every"
        " | per ) [ of your ] <what THINGS > [ , | LEFT ] ( [ up ] to a maximum of | up to | max/maximum [ of ]"
        " | capped at | at most ) <m :n > [ point/points ] [ RIGHT ] $",
        "at the end , {sign} the lesser of {m} and ( {n} times the number of your {what} )",
        given="points $ | points RIGHT $ | maximum/capped",
    ),
    R(
        "<sign score/gain/get/lose/earn > <n :n > [ more ] [ point/points ] ( for each/every | per ) [ of your ]"
        " [ separate ] <what THINGS > ( beyond/after/past/over/above | in excess of ) ( [ your/their/the first ]"
        " <m :n > [ th ] )",
        "{sign} {n} times ( the greater of 0 and ( the number of your {what} minus {m} ) )",
    ),
    R(
        "<sign score/gain/get/lose/earn > <n :n > [ more ] [ point/points ] ( for each/every | per ) [ of your ]"
        " [ separate ] <what THINGS > beyond/after/past your/their/the first [ one/1 ]",
        "{sign} {n} times ( the greater of 0 and ( the number of your {what} minus 1 ) )",
    ),
    R(
        "<sign score/gain/get/lose/earn > <n :n > [ more ] [ point/points ] ( for each/every | per ) pair/set of"
        " a/an/1 <one :a* :x > and a/an/1 <other :a* :x > [ you have ]",
        "{sign} {n} times ( the lesser of ( the number of your {one} ) and ( the number of your {other} ) )",
    ),
    R("( for each/every | per ) pair of (?= :a* :x STOP | :a* :x DETAIL )", "for every 2"),
    R(
        "<sign score/gain/get/lose/earn > <n :n > [ more ] [ point/points ] ( for each/every | per ) <what :a*"
        " :y > in your/their biggest/largest [ connected ] network/group",
        "{sign} {n} times the largest group of your {what}",
    ),
    R(
        "^ the first player to ( build/claim [ a route ] into/to | reach/enter | connect [ to ] ) each/a/any"
        " <what :a* :y > <effect DOES :n > [ more ] [ point/points ] $",
        "when you claim a route , {effect:base} for each {what} at it where ( the number of claimed routes at it"
        " is 1 )",
    ),
    R(
        "^ <move when you claim ... > , <effect [ you ] DO POINTS > ( for each/every | per ) new city [ [ that ]"
        " it/you reach/reaches/adds/add/connect/connects ] [ to your network ] $",
        "{move} , {effect} for each city at it where ( you have exactly 1 route at it )",
    ),
    R(
        "^ <move when you claim ... > , <effect [ you ] DO PRIZE > ( for each/every | per ) <what :a* :y > ( it"
        " touches/connects/reaches | at its ends | on it ) $",
        "{move} , {effect} for each {what} at it",
    ),
    R(f"START <verb MOVING > <what A THINGS > WORTH {_POINTS}", "when you {verb:base} {what} , score {n} points"),
    R(
        f"START [ having ] the <what most ... | fewest ... | longest path > [ bonus ] WORTH {_POINTS}",
        "the {what} yields {n} {more}",
    ),
    R(
        f"START [ EACH ] <what THINGS > ( WORTH minus | cost/costs/lose/loses [ you ] ) {_POINTS}",
        "{what} loses {n}",
    ),
    R(f"START [ EACH ] <what THINGS > WORTH {_POINTS}", "{what} yields {n} {more}"),
    R(
        "^ [ EACH ] <what ROUTES > WORTH ( double [ points ] | twice as much | twice as many points |"
        " twice/double the/their [ usual/normal ] points )",
        "when you claim a {what} , score {route_score}",
        unless="END",
    ),
    # With no `more`, an amount may be meant to replace what such things score already: guesses.py asks.
    R("yields <n :n > more", "gains {n}"),
    R(
        "<what :r DETAIL* > yields <n :n >", "{what} gains {n}", given="END"
    ),  # their own points came as they were claimed
    R("<what :b DETAIL* > yields <n :n > when [ it is | they are ] built", "{what} gains {n} when built"),
    R("<what the most/fewest ... > yields <n :n >", "{what} gains {n}"),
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
                unless="END | you have (?! A | no | NUMBER )",
            ),
            R(
                f"START <what BUILDINGS > {verb} <n :n > when built",
                f"when you build a {{what}} , {effect} {{n}} points",
                unless="END",
            ),
            R(
                f"START <what THINGS > {verb} <n :n > (?= $ | IF )",
                f"at the end , {effect} {{n}} points for each of your {{what}}",
                given="END | :bym | left/remaining | completed/unfinished/incomplete/uncompleted/finished | you have"
                " (?! A | no | NUMBER ) |"
                " in your hand",
                unless="START (?! :a* completed/unfinished/incomplete/uncompleted/finished ) TICKETS gains/loses",
            ),
        )
    ),
    R(
        "START <what TICKETS > gains <n :n > $",
        "at the end , score {n} points for each of your completed {what}",
        unless="in your hand | you have",
    ),
    R("END , END ,", "at the end ,"),
    R(
        "START <each for each/every :n ... > , <effect [ you ] DO :n [ more ] [ point/points | :a* :x ] > $",
        "{effect} {each}",
    ),
    R(
        "<move ^ when you claim WORD+ > <sign score/gain/get/lose/earn > <n :n > [ more ] point/points ( for"
        " each/every | per ) ( space | :p ) [ in/of/on it | used/placed | you place/use/placed/used ] $",
        "{move} {sign} {n} times its length",
    ),
    R("<sign DO > 1 times its length", "{sign} its length"),
)
