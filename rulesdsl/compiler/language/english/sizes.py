"""Rewrites of a route's length and a ticket's value."""

from rulesdsl.compiler.language.english.rewrites import Rewrite as R

SIZES = (
    R("<noun :r > THAT is/are <n :n > or longer/more (?! space/spaces | :p )", "{noun} of length {n} or more"),
    R("<noun :r > THAT is/are <n :n > or shorter/less/fewer (?! space/spaces | :p )", "{noun} of length {n} or fewer"),
    R("<noun :r > [ THAT is/are ] <n :n > or <m :n > [ spaces | :p ] long", "{noun} of length {n} or {m}"),
    R(
        "short/small/cheap/big/large/expensive (?= :t ( worth | under/over ) NUMBER | :t under/over :n )",
        "",
        given="(?= :u ) short/small/cheap/big/large/expensive",
    ),
    R("<noun :t > <n over/under :n > point/points", "{noun} worth {n} points"),
    R(
        "<be must/cannot be > <n NUMBER > ( [ spaces | :p ] long | spaces | :p )",
        "{be} of length {n}",
        given=":r must/cannot be",
    ),
    R("<noun :rt > THAT is/are (?= worth )", "{noun}"),
    R(
        "<noun :r > of <n :n > (?= $ | , |"
        " is/are/scores/gives/costs/if/unless/until/before/score/give/cost/earn/earns/need/needs/cannot/can/may/must"
        "/and )",
        "{noun} of length {n}",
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
    R("<n :n > <open or more/fewer/less > ( space/spaces/length/long ) <noun :a* :r >", "{noun} of length {n} {open}"),
    R("<n :n > or/and <m :n > ( space/spaces/length/long ) <noun :a* :r >", "{noun} of length {n} or {m}"),
    R(
        "<n :n > ( long | :p ) <noun :a* :r >",
        "{noun} of length {n}",
        given="a/an/each/every :n long/train | ^ :n long",
    ),
    R("single-space/single-length/single-car <noun :a* :r >", "{noun} of length 1"),
    R("<noun :r > [ THAT is/are ] <n over/under :n > [ space/spaces ] [ long ]", "{noun} of length {n}"),
    R(
        "<noun :r > of <n :n > <open or more/fewer/less/longer/shorter > (?! space/spaces/cars | :p )",
        "{noun} of length {n} {open}",
    ),
    R("<head :r of length NUMBER > space/spaces", "{head}"),
    R("<noun :r > of length <n :n > and <m :n >", "{noun} of length {n} or {m}"),
    R(
        "<noun :r > of/with [ an ] even length",
        "{noun} where ( its length is twice ( half its length , rounded down ) )",
    ),
    R(
        "<noun :r > of/with [ an ] odd length",
        "{noun} where ( its length is not twice ( half its length , rounded down ) )",
    ),
    R("<noun :t > worth <n :n > <open or more/fewer/less > STOP", "{noun} worth {n} points {open}"),
    R("<n :n > <open [ or more ] > point/points <noun :a* :t >", "{noun} worth {n} points {open}"),
    R(
        "<n :n > ( space/spaces/length/car/cars | :p ) <adjectives :a* > <noun :r >",
        "{adjectives} {noun} of length {n}",
        given=":n space/spaces/length/car/cars",
    ),
    R("the <n :n > long/space/length 1 (?= to/from/between/into )", "a route of length {n}"),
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
    R("<city :y ( with | THAT has/have ) > <n :n > (?= claimed :r )", "{city} at least {n}"),
)
