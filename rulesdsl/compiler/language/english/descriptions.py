"""Rewrites of the phrases that narrow a noun."""

from rulesdsl.compiler.language.english.rewrites import Rewrite as R

DESCRIPTIONS = (
    R(
        "( all | each of | any of ) [ the ] :n :u [ :u ] COLON <cities CITIES >",
        "{cities}",
        given="reach/reaches/connect/connects all",
    ),
    R(
        "^ <what [ all ] :a* routes > into/to/touching <one :q > and <other :q > (?= are/cost/score/give/cannot )",
        "{what} where ( it is at {one} or it is at {other} )",
    ),
    R(
        "<noun :r > ( from | between ) <hub :q > to/and <cities CITY_CHOICE >",
        "{noun} where ( it is at {hub} and ( [or:cities it is at @ ] ) )",
    ),
    R("<noun :r > ( crossing/heading/running | THAT cross/crosses/head/heads ) (?= into/to )", "{noun}"),
    R("<move claim/claims/claiming a > <n :n > <noun :r >", "{move} {noun} of length {n}"),
    R("<noun :t > <n over/under :n | more/less than :n > point/points", "{noun} worth {n} points"),
    R("<noun :y > ( connected/joined to | touching ) your/their network/routes", "{noun} you reach"),
    R("<noun :b > built (?= cost/costs/is/scores/gives/loses )", "{noun} you have"),
    R("<most most/fewest > <noun :p > placed/played/used", "{most} placed {noun}"),
    R(
        "<noun :b > in/at [ A ] city/cities ( with | THAT has/have ) ( RIVALS | at least 1 rivals' ) <what :a* :r >",
        "{noun} where ( a rival has a {what} at its city )",
    ),
    R(
        "<noun :b > in/at [ A ] city/cities ( on | named on/by | shown on ) [ one of ] your/their <what :a* :t >",
        "{noun} where ( you have a {what} naming its city )",
    ),
    R(
        "<noun :r > INTO [ A ] city/cities ( on | named on/by | shown on ) [ one of ] your/their <what :a* :t >",
        "{noun} where ( you have a {what} at it )",
    ),
    R(
        "( for each/every | per ) (?! route/routes ) <one :r > and (?! route/routes ) <other :r >",
        "for each route where ( it is a {one} or it is a {other} )",
    ),
    R(
        "<noun :y > [ THAT ] you/they have <n NUMBER > <what :a* :r > into/to/at/touching STOP",
        "{noun} where ( you have {n} {what} at it )",
    ),
    R(
        "( fail/failed to | did/do/have not ) complete/finish/completed/finished your/their <what :a* ticket >",
        "have an unfinished {what}",
    ),
    R("fail/failed to complete/finish a/an <what :a* ticket >", "have an unfinished {what}"),
    R("^ <n :n > routes (?= are/score/worth/give )", "routes of length {n}"),
    R(
        "[ the ] second/other half/lane/track/side of a double <noun :r > (?= cost/costs/is/scores )",
        "a {noun} where ( there is a claimed route beside it )",
    ),
    R("<move build [ A ] :a* :b > in/at a city (?= , | IF )", "{move}"),
    R(
        "<what :a* :t > [ THAT ] you/they [ have ] completed/complete/finished in [ the right/correct/printed ] order",
        "ordered {what}",
    ),
    R("<what :a* :t > completed/finished in [ the right/correct/printed ] order", "ordered {what}"),
    R("[ that ] one of your/their [ own ] routes (?= reaches/touches )", "your routes"),
    R("your/their own (?= routes/network )", "your"),
    R("<noun :b > in/at a city (?= next to | adjacent to )", "{noun}"),
    R(
        "<link at/to/into/in/naming/touching > ( that | the same ) city",
        "at its city",
        given="build/builds/building [ A ] :a* :b",
        unless="more than | per",
    ),
    R("the <one :q > to/-/– <other :q > <noun :r >", "a {noun} between {one} and {other}"),
    R("<noun :r > connecting/linking/joining <one :q > and/to/with <other :q >", "{noun} between {one} and {other}"),
    R("<noun :r > from <one :q > to <other :q >", "{noun} between {one} and {other}"),
    R("the (?= :a* :r between )", "a"),
    R(
        "<noun :rt > [ THAT ] ( start/starts/begin/begins or end/ends | starting/beginning or ending | with an"
        " end/endpoint ) in/at",
        "{noun} at",
    ),
    R("<noun :r > ( adjacent to | next to | connecting to | THAT connect/connects to ) (?= :q )", "{noun} at"),
    R(
        "<noun :t > [ THAT ]"
        " involving/involves/include/includes/including/mention/mentions/mentioning/naming/names/name/for/with"
        " (?= :q )",
        "{noun} at",
    ),
    R("<noun :rt > INTO [ either ] <cities CITY_CHOICE >", "{noun} where ( [or:cities it is at @ ] )"),
    R("<noun :r > at/to/into/touching <cities :q ( , :q )+ [ , ] and :q >", "{noun} where ( [or:cities it is at @ ] )"),
    R("<noun :b > in/at <cities CITY_CHOICE >", "{noun} where ( [or:cities it is at @ ] )"),
    R(
        "( for each/every | per ) [ one/city ] of <cities CITIES | CITY_CHOICE > [ THAT ] ( you/they [ have ] |"
        " your/their routes/network ) reach/reaches/reached/touch/touches",
        "for each of your cities where ( [or:cities it is @ ] )",
    ),
    R("<noun :r > ( parallel to | alongside )", "{noun} beside"),
    R(
        "the other half/lane/track/side of a double <noun :r > [ THAT ] a rival [ has ] claimed/owns",
        "a {noun} beside a rival route",
    ),
    R(
        "the second/other half/lane/track/side of a double <noun :r >",
        "a {noun} where ( there is a claimed route beside it )",
        given="when/if/to/costs/cost",
    ),
    R(
        "<noun :r > INTO [ A ] city/cities ( containing/holding/with | THAT has/have/contains/holds ) [ one of ]"
        " your/their [ own ] <what :a* :b >",
        "{noun} where ( you have a {what} at it )",
    ),
    R(
        "<noun :r > INTO [ one of ] your/their [ own ] <what :b > [ city/cities ]",
        "{noun} where ( you have a {what} at it )",
    ),
    R(
        "<noun :r > INTO [ A ] city/cities ( containing/holding/with | THAT has/have/contains/holds ) RIVALS"
        " <what :a* :b >",
        "{noun} where ( a rival has a {what} at it )",
    ),
    R(
        "<noun :r > INTO [ A ] city/cities where a rival has [ built ] A <what :a* :rb >",
        "{noun} where ( a rival has a {what} at it )",
    ),
    R("<noun :r > INTO RIVALS <what :b >", "{noun} where ( a rival has a {what} at it )"),
    R(
        "<noun :r > INTO [ A ] city/cities ( containing/holding/with | THAT has/have/contains/holds ) A <what"
        " :a* :bm >",
        "{noun} where ( there is a {what} at it )",
    ),
    R("<noun :r > ( INTO | next to ) the <what :m > [ 's city ]", "{noun} where ( there is a {what} at it )"),
    R(
        "<noun :r > INTO ( [ A ] city/cities [ THAT ] you/they ( are in | [ have ] reach/reached/touch/occupy )"
        " | [ A ] city/cities ( where you/they have a route | in your/their network ) | one of your/their cities"
        " )",
        "{noun} where ( you have a route touching it )",
    ),
    R(
        "<noun :r > INTO [ A ] city/cities [ THAT ] a rival ( is in | [ has ] reaches/reached/touches/occupies )",
        "{noun} where ( a rival has a route touching it )",
    ),
    R(
        "^ <move when you claim a :a* :r > INTO a ( new city | city [ THAT ] you have/had not reached/visited )",
        "{move} where ( there is a city at it where ( you have exactly 1 route at it ) )",
    ),
    R(
        "^ <move when you claim a :a* :r > INTO a city [ THAT ] ( nobody | no one ) [ else ] has reached/visited",
        "{move} where ( there is a city at it where ( the number of claimed routes at it is 1 ) )",
    ),
    R(
        "<noun :r > ( between | connecting/joining/linking | THAT connects/joins/links ) 2 <what :a* :y >",
        "{noun} from a {what} to a {what}",
    ),
    R("<noun :r > [ THAT ] it touches | <other :r > THAT touch/touches it", "{noun} {other} touching it"),
    R("share/shares a city with", "touches"),
    R(
        "<noun :b > in/at [ A ] city/cities [ THAT ] ( you/they have/do not | none of your/their routes )"
        " reach/reaches/reached/touch/touches",
        "{noun} where ( you have no routes at its city )",
    ),
    R(
        "<noun :y > ( on/in your/their network | [ THAT is/are ] touched/reached/connected/served by your/their"
        " routes/network/trains )",
        "{noun} you reach",
    ),
    R("different/distinct/unique (?= :y )", ""),
    R("<noun :t > [ THAT ] ( is/are not | not ) completed/finished/complete", "unfinished {noun}"),
    R("<noun :ct > [ THAT ] you/they ( hold | are holding )", "{noun} in your hand"),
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
    R(
        "<noun :y > ( where | in/at which ) you/they own/have/control [ claimed ] ( every | all [ of ] [ the ] )"
        " <what :a* :r > STOP",
        "{noun} where ( the number of your {what} at it is the number of {what} at it )",
    ),
    R(
        "<noun :y > ( where | in/at which ) you/they own/have [ claimed/built ] <n NUMBER | A | no | the most >"
        " <what :a* :rb > STOP",
        "{noun} where ( you have {n} {what} at it )",
    ),
    R(
        "<noun :y > ( with | touched by ) <n NUMBER > of your/their <what :a* :r >",
        "{noun} where ( you have {n} {what} at it )",
    ),
    R("<noun :y > with ( one of your/their | your/their ) <what :a* :b >", "{noun} where ( you have a {what} at it )"),
    R("it [ is ] INTO ( one of your/their | your/their ) [ own ] <what :a* :b >", "you have a {what} at it"),
    R(
        "it [ is ] INTO [ A ] city/cities ( where you/they have A | with [ one of ] your/their ) <what :a* :b >",
        "you have a {what} at it",
    ),
    R("it [ is ] INTO RIVALS <what :a* :b >", "a rival has a {what} at it"),
    R(
        "<noun :b > ( next to | adjacent to | beside ) ( RIVALS | a rival ) <what :a* :b >",
        "{noun} where ( there is a city beside its city where ( a rival has a {what} at it ) )",
    ),
    R(
        "<noun :b > ( next to | adjacent to | beside ) ( another | 1 more | a ) <what :a* :b >",
        "{noun} where ( there is a city beside its city where ( there is a {what} at it ) )",
    ),
    R("<most the most/fewest | most/fewest > [ different ] <what :a* :y > connected/reached/visited", "{most} {what}"),
    R(
        "<noun :r > [ THAT is/are ] ( of | in ) ( any color/colour but/except | a color/colour other than ) <sort :a >",
        "{noun} where ( it is not {sort} )",
    ),
    R(
        "<noun :x > ( other than | except ) <sort :a > [ ones | :x ] STOP",
        "{noun} where ( it is not {sort} )",
        unless="except IF",
    ),
    R(
        "<have have/has > <n NUMBER | no/any > <sort unfinished/incomplete/completed/uncompleted > [ ones ] STOP",
        "{have} {n} {sort} tickets",
        given=":t",
    ),
    R(
        "<joint on/for > (?! route/routes ) <one :r > and (?! route/routes ) <other :r > $",
        "{joint} routes where ( it is a {one} or it is a {other} )",
    ),
    R(
        "<noun :y > ( where | in/at which ) a rival has/owns [ claimed/built ] <n NUMBER | A > <what :a* :rb > STOP",
        "{noun} where ( a rival has {n} {what} at it )",
    ),
    R(
        "<noun :y > ( with | THAT has/have ) <n NUMBER > <what :a* :r > STOP",
        "{noun} where ( the number of {what} at it is {n} )",
        given=":rb INTO a city with/that/which NUMBER | :rb INTO a city THAT has",
    ),
    R(
        "<noun :y > [ THAT ] ( only you | you alone ) [ have ] reach/reached/touch/connect",
        "{noun} where ( you have a route at it and no rival has a route at it )",
    ),
    R(
        "<noun :y > [ THAT ] you/they ( do/did/have not | fail/failed to ) reach/reached/touch/visit/connect/connected",
        "{noun} where ( you have no routes at it )",
    ),
    R(
        "<noun :r > INTO [ A ] <city :a* :y > where <test BRACKETS >",
        "{noun} where ( there is a {city} at it where {test} )",
    ),
    R(
        "<noun :b > in/at [ A ] <city :a* :y > where <test BRACKETS >",
        "{noun} where ( there is a {city} at its city where {test} )",
    ),
    R(
        "<noun :b > ( with | touched by ) <n NUMBER > of your/their <what :a* :r >",
        "{noun} where ( you have {n} {what} at its city )",
    ),
    R(
        "the last [ open/free/unclaimed/remaining/available ] <noun :r > INTO a/any city (?= $ | IF )",
        "a {noun} where ( there is a city at it where ( the number of unclaimed routes at it is 1 ) )",
        given="cannot claim",
    ),
    R(
        "the last [ open/free/unclaimed/remaining/available ] <noun :r > INTO a/any city",
        "a {noun} where ( there is a city at it where ( there is no unclaimed route at it ) )",
        given="^ when/whoever | who claims",
        unless="cannot",
    ),
    R(
        "<noun :b > in/at a/an <city :a* :y > you reach",
        "{noun} where ( there is a {city} at its city where ( you have a route at it ) )",
    ),
)
