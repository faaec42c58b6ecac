"""Rewrites that let every description of a noun be denied, joined to another, or said of `it`."""

from rulesdsl.compiler.language.english.rewrites import Rewrite as R

_HAVE = "( have/own/hold [ claimed/built/got ] | built/claimed )"
_THERE = "( into/to/at/in/touching [ it ] | there )"
_HELD = "<n NUMBER | A | no | the most > <what :a* :rb >"

# Before the descriptions: each leaves a form that they know.
OPENED = (
    R(
        "<noun :y > ( where | in/at which ) you/they have/own more <what :a* :r > than ( each rival | anyone/anybody"
        " else )",
        "{noun} where ( you have more {what} at it than each rival )",
    ),
    R("<noun :y > [ THAT ] only you are connected to", "{noun} that only you reach"),
    R(
        "<have have/own > <what A :a* :r > INTO ( one/either of its | either/1 ) cities/ends/end/city",
        "{have} {what} touching it",
        given="claim/claimed",
        unless="need",
    ),
    R(
        "^ you need <held A :a* :b > at/in ( 1/one/either ) end to claim <what A :a* :r WORD* > $",
        "you cannot claim {what} unless you have {held} at it",
    ),
    R("( for each/every | per ) <what :b > built", "for each built {what}"),
    R("<noun :r > THAT share/shares a city with", "{noun} touching"),
    R(
        "<test IF > they <verb touch/start/end/lead/go/connect/share >",
        "{test} it is a route that {verb}",
        given="^ [ EACH ] :a* :r | claim :a* :r",
    ),
    R(
        "<noun :r > THAT start/starts/begin/begins/end/ends [ or end/ends ] at/in (?= one of your | your | a/an )",
        "{noun} at",
    ),
    R(
        "<noun :y > [ THAT ] you/they have A <what :a* :t > for/to/naming (?! PLACE )",
        "{noun} named on one of your {what}",
    ),
    R("<noun :p > [ THAT ] you [ have ] place/placed/used/played/laid (?! on )", "placed {noun} you have"),
    R("<own own/owns/have/has/claimed > both (?= :a* :r ( at/into/touching | out of ) :q )", "{own} all"),
    R("<noun :r > out of (?= :q )", "{noun} at"),
    R(
        "[ the ] second/other half/lane/track/side of a double <noun :r > (?= needs/requires/gives/earns/cannot )",
        "a {noun} where ( there is a claimed route beside it )",
    ),
    R("<past beyond/after/past > the second", "{past} 2"),
    R("<past beyond/after/past > the third", "{past} 3"),
    R("separate/disconnected (?= network/networks )", ""),
    R("<noun :b > in/at one of your/their cities", "{noun} in a city you reach"),
    R(
        "<each for each/every | per > <one (?! route ) :r > and each/every <other (?! route ) :r >",
        "{each} {one} and {other}",
    ),
    R(
        "<best most/fewest > (?! routes ) <one :r > and (?! routes ) <other :r > combined/together",
        "{best} routes where ( it is a {one} or it is a {other} )",
    ),
    R("remaining <one :p > and/or <other :p >", "remaining pieces {if_two_pieces}"),
    R("<one :p > and/or <other :p > (?= left )", "pieces {if_two_pieces}", unless="than"),
    R("<noun :y > [ THAT ] you/they have not been to", "{noun} you have not reached"),
    R(
        "<noun :r > ( next to | beside | alongside ) ( yours | one of yours ) on a double route | <other :r > ("
        " parallel to | beside | alongside ) [ one of ] yours",
        "{noun} {other} where ( you have a route beside it )",
    ),
    R(
        "<noun :r > [ of | in | THAT is ] the same color/colour as ( 1/one | a route ) you own/have",
        "{noun} where ( [or:colors ( it is @ and you have at least 2 @ routes ) ] )",
        given="^ when you claim",
    ),
    R(
        "<test IF > ( it | the/that route ) <verb goes/leads/ends/starts/runs/enters/connects/shares > (?! :q to/and"
        " :q )",
        "{test} it is a route that {verb}",
        given="claim [ A ] :a* :r | ^ [ EACH ] ROUTES",
    ),
    R("<noun :r > THAT ( do not | isn't/aren't | is/are not ) (?! :a | touch :q )", "denied {noun} that"),
    R("<noun :r > not (?= touching/connected/adjacent/attached/going/leading/ending )", "denied {noun}"),
    R("THAT isn't/aren't (?= :a )", "that is not"),
    R("<noun :rt > THAT is/are (?= touching/next/adjacent/parallel )", "{noun}"),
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
    R(
        "<noun :y > ( with | THAT has/have ) <n A | no > <what :a+ :r > STOP",
        "{noun} where ( there is {n} {what} at it )",
    ),
    R("<noun :t > between 2 <what :a* :y >", "{noun} from a {what} to a {what}"),
    R(
        "<noun :r > [ THAT [ is/are ] ]"
        " touch/touches/touching/connects/connect/connected/connecting/adjacent/attached [ to ] ( one/any of"
        " your/their | your/their ) [ own ] <what :a+ :r | (?! route/routes ) :r >",
        "{noun} where ( you have a {what} touching it )",
        unless="own/existing/other routes",
    ),
    R("one of your/their own STOP", "one of your routes", given=":r WORD WORD one of"),
    R(
        "<noun :b > [ in/at a city ] ( next to | adjacent to ) ( one/another of your/their | your/their ) ["
        " own/other ] <what :a* :b >",
        "{noun} where ( there is a city beside its city where ( you have a {what} at it ) )",
    ),
    R("<noun :b > [ THAT ] you/they ( have/did not | never ) built/build", "{noun} left"),
    R(
        "<each for each/every | per > <what :a* :c > <over beyond/over/above/past :n > in your/their hand",
        "{each} {what} {over}",
    ),
    R(
        "<test IF > they are <not [ not ] > <what :a* :r | :a > $",
        "{test} it is {not} {what}",
        given="^ [ EACH ] :a* :r",
    ),
    R(
        "^ you need <held ( A | NUMBER ) :a* :r > INTO a :a* :y to build <what A :a* :b > there $",
        "you cannot build {what} unless you have {held} at its city",
    ),
    R(
        "all :n <what :b > unused/left/unbuilt | all [ of ] your/their <other :b > unused/left/unbuilt",
        "no built {what} {other}",
        given="have/has/with all",
    ),
    R("<noun :p > [ THAT ] you/they ( have/did not | never ) placed/place/played/play/laid", "{noun} left"),
    R(
        "<noun :y > [ THAT ] a rival ( has reached | reaches/touches | is in | is connected to )",
        "{noun} where ( a rival has a route at it )",
        given=":b in/at [ A ] :y",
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
    R("there is a city/cities at it where LEFT <held ( you have | a rival has ) A :a* :b at it > RIGHT", "{held}"),
    R(
        "there is a city/cities at its city where LEFT <held ( you have | a rival has | there is ) ( A | no | NUMBER )"
        " :a* :x > at it RIGHT",
        "{held} at its city",
    ),
    R("there is a city/cities at it where LEFT you have A <what :a* :r > at it RIGHT", "you have a {what} touching it"),
)
