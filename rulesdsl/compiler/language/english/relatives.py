"""Rewrites that let every description of a noun be denied, joined to another, or said of `it`."""

from rulesdsl.compiler.language.english.rewrites import Rewrite as R

_HAVE = "( have/own/hold [ claimed/built/got ] | built/claimed )"
_THERE = "( into/to/at/in/touching [ it ] | there )"
_HELD = "<n NUMBER | A | no | the most > <what :a* :rb >"

# Before the descriptions: each leaves a form that they know.
OPENED = (
    R(
        "<test IF > ( it | the/that route ) <verb goes/leads/ends/starts/runs/enters/connects/shares > (?! :q to/and"
        " :q )",
        "{test} it is a route that {verb}",
        given="claim [ A ] :a* :r | ^ [ EACH ] ROUTES",
    ),
    R("<noun :r > THAT ( do not | isn't/aren't | is/are not ) (?! :a | touch :q )", "denied {noun} that"),
    R("<noun :r > not (?= touching/connected/adjacent/attached/going/leading/ending )", "denied {noun}"),
    R("THAT isn't/aren't (?= :a )", "that is not"),
    R("<noun :rt > THAT is/are (?= worth/touching/next/adjacent/parallel )", "{noun}"),
    R(
        "<noun :r > <owned [ THAT ] you/they [ have ] have/own/claim/claimed/control > <place INTO [ either ] ("
        " CITY_CHOICE | :q | its city | it ) | of length NUMBER | longer/shorter than :n >",
        "{noun} {place} {owned}",
    ),
    R("<noun :r > INTO its city", "{noun} at its city"),
    R(
        "<noun :b > [ THAT ] you/they [ have ] built/have/own <place in/at ( CITY_CHOICE | :q | a/an :a* :y ) >",
        "{noun} {place} you have",
    ),
    R(
        "[ :u ] <noun :t > LEFT [ worth ] <n BOUND :n | :n > [ point/points ] <open [ or more/fewer/less ] > ["
        " point/points ] RIGHT",
        "{noun} worth {n} points {open}",
    ),
    R(
        "[ :u | long ] <noun :r > LEFT [ length ] <n BOUND :n | :n > [ space/spaces | :p ] <open [ or"
        " more/fewer/less/longer/shorter ] > [ space/spaces | :p ] RIGHT",
        "{noun} of length {n} {open}",
    ),
    R("<noun :t > worth/of <n BOUND :n | :n or more/fewer/less > (?! point/points )", "{noun} worth {n} points"),
    R("<noun :t > of <n NUMBER > point/points", "{noun} worth {n} points"),
    R("<noun :t > worth <n :n > or higher/above/over/greater [ point/points ]", "{noun} worth {n} or more points"),
    R("<noun :t > worth <n :n > or lower/under/below [ point/points ]", "{noun} worth {n} or fewer points"),
    R(
        "^ <n :n > :p <noun :a* :r >",
        "{noun} of length {n}",
        given="^ :n :p :a* :r cost/score/give/are/earn/cannot/can/may",
    ),
    R("the :n long/length/space/train/car (?= :a* :r from/between | :q to :q :r )", "the"),
    R(
        "<noun :r > of length <n :n > or <m :n > or <k :n > | <other :r > of length <i :n > , <j :n > or/and <l :n >",
        "{noun} {other} where ( its length is {n} {i} or its length is {m} {j} or its length is {k} {l} )",
    ),
    R("<noun :r > of <n :n > <joint or/to > <m :n > ( space/spaces | :p )", "{noun} of length {n} {joint} {m}"),
    R("<noun :r > ( between | of ) <n :n > and <m :n > ( space/spaces | :p ) [ long ]", "{noun} of length {n} to {m}"),
    R("<sort odd/even > [ length/numbered ] <noun :r >", "{noun} of {sort} length"),
    R("odd-length <noun :r >", "{noun} of odd length"),
    R("even-length <noun :r >", "{noun} of even length"),
    R(
        "<have have/own/has/owns > <what ( A | NUMBER | no ) :a* :rb > at/in/on ( either/1/one | one of its | either"
        " of its ) end/ends/endpoint/city/cities/side [ of it | of the route ]",
        "{have} {what} at it",
        given=":r",
    ),
    R(
        "you have/own [ A ] <what :a* :b > at/in/on ( both | each ) [ of ] [ its ] ends/end/cities",
        "the number of cities at it where ( you have a {what} at it ) is 2",
        given=":r",
    ),
    R(
        "<before <city :q > ( (?! :q ) WORD )*? have/has ( A | NUMBER | no ) :a* :rb > there",
        "{before} at {city}",
        unless=":q WORD* :q",
    ),
    # Cities, by what is at them
    R(
        "<noun :y > ( where | in/at/into/to which ) you/they ( do not | have not | did not ) ("
        " have/own/claimed/built/build/claim ) [ A ] <what :a* :rb > [ there ]",
        "{noun} where ( you have no {what} at it )",
    ),
    R(
        f"<noun :y > [ THAT ] you/they {_HAVE} {_HELD} {_THERE} (?! PLACE | the | your )",
        "{noun} where ( you have {n} {what} at it )",
    ),
    R(
        f"<noun :y > ( where | in/at/into/to which ) you/they {_HAVE} {_HELD} (?! DETAIL )",
        "{noun} where ( you have {n} {what} at it )",
    ),
    R(
        "<noun :y > ( where | in/at which ) <n NUMBER > of your/their <what :a* :r > meet/end",
        "{noun} where ( you have {n} {what} at it )",
    ),
    R(
        "<noun :y > ( where | in/at which ) there is/are <n NUMBER | A | no > <what :a* :b >",
        "{noun} where ( there is {n} {what} at it )",
    ),
    R(
        "<noun :y > [ THAT ] ( nobody else | no other player | no rival/opponent ) [ has ] reaches/reached/touches",
        "{noun} where ( no rival has a route at it )",
        given="cannot",
    ),
    R(
        "<noun :y > ( [ THAT ] you/they share with a rival | shared with a rival )",
        "{noun} where ( you have a route at it and a rival has a route at it )",
    ),
    R("<noun :y > [ THAT ] you/they are ( connected to | in )", "{noun} you reach"),
    R(
        "<noun :y > [ THAT ] your/their network/routes/trains ( passes/pass/goes/go/runs/run through | enters/enter )",
        "{noun} you reach",
    ),
    R(
        "<noun :y > ( [ THAT is/are ] not on/in | outside ) your/their network",
        "{noun} where ( you have no routes at it )",
    ),
)

# After them.
CLOSED = (
    R(
        "<noun :r > INTO [ A ] <city :a* :y > you reach",
        "{noun} where ( you have a route touching it )",
        unless=":a :y you reach",
    ),
    R("denied <noun :r > where <test BRACKETS >", "{noun} where ( not {test} )"),
    R("denied <noun :r > [ that ] <detail DETAIL >", "{noun} where ( it is not {detail} )"),
    R("it is a route where <test BRACKETS >", "{test}"),
    R("it is a route (?= at/between )", "it is"),
    R("<first :x where BRACKETS > [ and ] THAT is/are <sort :a > STOP", "{first} where ( it is {sort} )"),
    R("<noun :r > out of (?= :q )", "{noun} at"),
)
