"""Rewrites of joining and reaching cities."""

from rulesdsl.compiler.language.english.rewrites import Rewrite as R

_THE_WAY = (
    "( with/using/by/via/through/in/on/along [ only ] ( your/their [ own ] trains/routes/track/tracks/network/pieces"
    " | ( a/an/1/one | a single ) [ single ] [ continuous/unbroken/connected ] path/line/network/chain"
    " [ of your/their [ own ] trains/routes ] ) )"
)

JOURNEYS = (
    R("(?= :u ) visit/enter/hit (?= :q )", "reach"),
    R("(?= :u ) visiting (?= [ both ] :q )", "reaching"),
    R("(?= :u ) visits/enters/hits (?= :q )", "reaches"),
    R("gets/makes [ it ] to/into (?= :q )", "reaches"),
    R("get/gets to (?= :q )", "reach"),
    R("all :n :u LEFT <cities CITIES > RIGHT", "{cities}"),
    R(
        "<ban cannot | can/may only | nobody can/may > reach/connect [ to ] <city :q > (?! to/and/with )",
        "{ban} claim a route at {city}",
    ),
    R("^ to reach <city :q > [ , ]", "to claim a route at {city} ,"),
    R("your own (?= trains/routes/network connect/connects/link/links/join/joins/reach/reaches )", "your"),
    # Several cities "in your network" may have to be joined, or only reached, so that is asked about.
    R("your network includes/contains [ both | all of ] <cities CITIES >", "you have {cities} in your network"),
    R("<cities CITIES > are [ all/both ] ( in/on | part of ) your network", "you have {cities} in your network"),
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
    R("have/has <cities CITY_CHOICE | :q > in/on your/their network", "reach {cities}"),
    R("<cities CITY_CHOICE | :q > is/are ( in/on | part of ) your network", "you reach {cities}"),
    R(
        "have/has/own/owns ( [ a ] route/routes | track/tracks ) INTO [ both | each/all of | every one of ] (?="
        " CITIES )",
        "reach",
    ),
    R("have/has track/tracks/trains INTO (?= :q )", "reach"),
    R("<verb reach/reaches/connect/connects > all [ :n ] [ of ] (?= CITIES )", "{verb}"),
    R(
        "<verb connect/connects/connected > to <city :q > (?! to/and/with/from | , :q )",
        "reach {city}",
        given="do/did/have not connect/connected | fail/fails to connect | who connects/connect to | if you connect to",
    ),
    R("( for each/every | per ) <what :a* :y > connected/reached/visited", "for each {what} you reach"),
    R("START <city :q > cannot be reached/entered", "you cannot claim a route at {city}"),
    R("[ is ] present in (?= NUMBER :a* :y )", "who reaches", given="PLAYER present"),
)
