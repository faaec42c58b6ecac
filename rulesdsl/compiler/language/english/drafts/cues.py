"""The words that give away a part of a rule. They are looser than the rewrites: what they find is only offered."""

from typing import Literal, NamedTuple

from rulesdsl.compiler.language.english.rewrites import Rewrite as R

Role = Literal[
    "time", "move", "rival", "first", "effect", "worth", "each", "thing", "test", "anyone", "unless", "ban", "price",
    "may", "everyone", "win", "end", "tie", "cap", "beyond", "",
]  # fmt: skip


class Cue(NamedTuple):
    role: Role  # none for words that add nothing
    pattern: str
    template: str = ""
    given: str = ""


_HAVE = "have/has/own/owns/hold/holds/holding/having/owning/with"
_BUILD = "claim/claims/claimed/claiming/build/builds/built/building/take/takes/took/taken/taking/lay/lays/place/places"
_BUILD += "/placed/placing/put/puts/buy/buys/get/gets/complete/completes/finish/finishes"
_FINISH = "complete/completes/completed/completing/finish/finishes/finished/finishing"
_LINK = "connect/connects/connected/connecting/link/links/linked/linking/join/joins/joined/joining"
_REACH = "reach/reaches/reached/reaching/touch/touches/touching/visit/visits"
_ONE = "[ a/an/any/the/your/their/each/every/1 | one of your/their ] [ new ]"
_SOME = "[ of ] [ the/your/their ]"
_POINTS = "<n :n > [ more ] [ bonus ] point/points"
_GAIN = (
    "score/scores/get/gets/gain/gains/earn/earns/receive/receives/collect/collects/add/adds/award/give/gives/take/takes"
)
_ANYONE = "anyone/anybody/someone/somebody | a/any/1/one player"
_TURN = "your/their/a/each/every [ whole/normal/regular ] turn/action"
_NOT = "( do/did/have/has not | never | fail/fails to )"

# Plainer words for the same thing.
LOOSE = (
    R("shall/always/currently/just/period/also/immediately", ""),
    R("<n :n > :p <what :a* :r >", "{what} of length {n}"),
    R("<n :n > space/long/length <what :a* :r >", "{what} of length {n}"),
    R("<what :r > of <n NUMBER > ( spaces | :p | (?! :x | point/points ) )", "{what} of length {n}"),
    R("<one :q > to/-/–/and <two :q > <what :a* :r >", "{what} between {one} and {two}"),
    R("<what :r > from <one :q > to <two :q >", "{what} between {one} and {two}"),
    R("<what :rbt > [ THAT ] you/they [ have ] ( have/own/hold/built/build/claimed ) (?! a/an | :n )", "{what}"),
    R("<what :y > [ THAT ] you/they ( have a :r INTO | have reached/visited | touch ) (?! :q )", "{what}"),
    R("<what :rb > ( INTO ) (?= :q | a/an :a* :y )", "{what} at"),
    R("<what :b > on the board", "{what}"),
    R("<what :b > built (?= $ | , | then )", "{what}", given="by"),
    R(
        "<what :t > [ done/completed/finished ] in [ the ] [ right/correct/exact/printed ] order",
        "{what} where ( it is ordered )",
    ),
    R("can/may be traded/swapped/exchanged [ in ] | trade/swap/exchange in", "trade", given=":ct WORD* for"),
    R("^ [ any ] <what :n :a* :c > trade", "you may trade {what}"),
    R(
        "trade/swap/exchange <old ( a/an | :n ) :a* :ct > for <new ( a/an | :n ) :a* :ct >",
        "discard {old} to draw {new}",
    ),
    R("by paying/spending <price ( a/an | :n ) ( :a* :cm | point/points ) >", "and pay {price}"),
    R(
        "<what :t > worth <n :n > [ point/points ] <or or more/fewer/less > [ points ]",
        "{what} where ( its points is {n} {or} )",
    ),
    R("<what :t > worth <n BOUND :n > [ point/points ]", "{what} where ( its points is {n} )"),
    R("<what :a* :t > <rest WORD* > when/if/once [ it is | they are ] completed/finished", "completed {what} {rest}"),
    R("<what :t > [ THAT ] you/they ( have/did/do not ) finished/completed/finish/complete", "unfinished {what}"),
    R("<what :t > [ THAT ] you/they [ have ] finished/completed/finish/complete", "completed {what}"),
    R("<what :a* :c > from the ( face-up row/cards | display/row/market )", "face-up {what}"),
    R("<what :c > ( from/off the ( top | deck ) [ of the deck ] | for free )", "{what}", unless="cannot/no/only/never"),
    R("(?= :u ) new/whole/entire/current/single/individual/continuous (?= :a* :x | hand )", ""),
    R("<n a/an | :n > free (?= :a* :c )", "{n}"),
    R("your/their hand (?= and/to | $ | , )", "your cards", given="discard your/their hand"),
    R("<what :c > in [ your/their ] hand", "{what}"),
    R("put/puts/lay/lays/set/sets down", "build"),
    R("throw/throws away/out | give/gives up | get/gets rid of", "discard"),
    R("on the spot | outright | straight away | right then | on top [ of that ] $ | as a bonus/reward", ""),
    R("in the game | per player | for the whole game | at [ any ] 1/one time | at once $ | at any time/point", ""),
    R("if it have not ended", ""),
    R("^ do not let/allow <who ... > [ to ] (?= MOVE )", "{who} cannot"),
    R("^ skip/stop/ban/forbid (?= MOVING ) | is/are a no-go | nobody get/gets to", "cannot"),
    R("^ [ your ] rivals (?= DO )", "each rival"),
    R("before (?= ( you/they/someone/somebody/anyone | a player ) have/has )", "until", given="cannot/nobody/no"),
    R("have not (?= a/an/any )", "do not have"),
    R("<what draw a :t > ( [ THAT ] you must keep | and keep it )", "{what}"),
    R(
        "when you/they draw/take [ :a ] cards",
        "when drawing cards",
        unless="face-up/wild/blind | :k",
        given=":n more :c",
    ),
    R("<n :n > <what :a* :x > <or or more/fewer/less >", "{n} {or} {what}"),
    R("<n :n > point/points <or or more/fewer/less >", "{n} {or} points"),
    R("[ is/are/gets/get ] down to <n :n > [ or fewer/less ]", "have at most {n}"),
    R("( is/are ) ( off limits | off-limits | closed/banned/forbidden/prohibited | not allowed )", "cannot"),
    R(
        "<what :a* :c > WORD* <have holding/have/hold > <n NUMBER > $",
        "{what} if you have {n} {what}",
        given="cannot draw/take :c if",
    ),
)

# In order: an earlier cue takes its words from the later ones.
CUES = (
    Cue(
        "tie",
        "in [ the ] event/case of a tie | ( if/when ) [ the ] ( score/scores/players/game/points | it"
        " | there ) is/are [ a ] tied/level/equal/even/tie",
    ),
    Cue(
        "tie",
        "win/wins/break/breaks [ a/the/any ] tie/ties | the longer/higher one/1 wins | tie/ties ( go/goes to"
        " | is/are broken/won/settled/decided by ) | [ the ] tiebreaker/tiebreak/tie-break/tie-breaker"
        " | in/on a tie | tied players [ compare ]",
    ),
    Cue("end", "[ the ] game/play ( ends/end/stops/finishes | is over ) | end/ends/stop the game", "the game ends"),
    Cue(
        "end",
        "[ the ] last/final round begins/starts/triggers | trigger/triggers/start/starts the last/final round",
        "{last_turns}",
    ),
    Cue(
        "test",
        "every <n :n > [ th ] round/rounds",
        "the number of rounds plus 1 is {n} times ( ( the number of rounds plus 1 ) divided by {n} , rounded down )",
    ),
    Cue("time", "at the end (?! of ) | before final scoring", "at the end"),
    Cue("time", "<time at set-up | at the start/end of your turn | at the end of each round >", "{time}"),
    Cue("time", "at the start/beginning of each/every/a round", "at the start of your turn"),
    Cue("time", "!of/per each/every round/turn $", "at the start of your turn"),
    Cue("time", "start/starts/begin/begins your/their turn", "at the start of your turn"),
    Cue("time", "end/ends/finish your/their turn", "at the end of your turn"),
    Cue("time", "start/starts/begin/begins [ the game ] (?= with ( a/an | :n ) ( more | point/points ) )", "at set-up"),
    Cue("time", f"( as | for | INSTEAD [ taking ] | spend/use ) {_TURN} [ to ]", "as your turn"),
    Cue("time", "once per/a/each turn | on/during your/their turn | as a free action", "before your action", "may/can"),
    Cue("time", "when ( drawing/taking | you/they draw/take ) cards", "after you take cards"),
    Cue(
        "first",
        "[ the ] first ( player/one/1/person | (?= to/into ) ) [ to/who ] | first $ | ^ the first (?= :a* :rb )"
        " | before ( anyone else | each rival )",
    ),
    Cue(
        "cap",
        "( cannot | never | nobody may/can | no player may/can ) have/hold/own/keep/build/claim more than <n :n >"
        " <what THINGS >",
        "{n} {what}",
    ),
    Cue("cap", "^ ( no more than | at most | [ a/the ] [ hand ] limit of/is ) <n :n > <what THINGS > $", "{n} {what}"),
    Cue("cap", "hand limit/size [ of/is ] [ COLON ] <n :n > [ card/cards ] (?= $ | , )", "{n} cards"),
    Cue("unless", "unless/until | only if/when/once/after/while"),
    Cue("anyone", f"if/once/when/while ( {_ANYONE} ) (?= have/has )"),
    Cue("rival", "when/if/after a rival (?= claim/claims/build/builds/take/takes/complete/completes )"),
    Cue(
        "test",
        "( by | then ) [ the ] [ number of ] <what THINGS >",
        "you have the most {what}",
        "^ · by | ^ · · , then",
    ),
    Cue("test", "in/during the first <n :n > rounds/turns", "the number of rounds is fewer than {n}"),
    Cue("test", "in/during the first round/turn", "the number of rounds is 0"),
    Cue(
        "test", "before [ the ] ( round <n :n > | <m :n > th round )", "the number of rounds is fewer than {n-1} {m-1}"
    ),
    Cue("test", "after ( [ round ] <n :n > rounds | round <m :n > )", "the number of rounds is at least {n} {m}"),
    Cue("test", "[ you ] have had/taken/played [ at least ] <n :n > turns", "the number of rounds is at least {n}"),
    Cue("test", "( in [ a ] | with ) <n NUMBER > player/players [ game/games ]", "the number of players is {n}"),
    Cue(
        "test",
        "[ who ] goes/going/plays/playing/go/play last | ^ [ at set-up , ] the last player",
        "your seat is the number of players",
    ),
    Cue("test", "[ who ] goes/going/plays/playing/go/play first | starting player", "your seat is 1"),
    Cue(
        "test",
        "[ in ] last place | ( is/are ) ( last | losing ) (?! in ) [ on the score track ]"
        " | nobody has fewer points than you",
        "you are last in your score",
    ),
    Cue("test", "[ the ] ( lowest score | fewest/least points )", "you are last in your score"),
    Cue(
        "test",
        "trailing/trails/trail the leader by <n :n > [ or more ] [ points ]"
        " | <m :n > [ or more ] points behind [ the leader ]",
        "your score is at most the most points that a rival has minus {n} {m}",
    ),
    Cue(
        "test",
        "^ [ MOMENT , ] the leader | you lead (?! in ) | in the lead | in first place | is/are ( leading | winning"
        " | ahead )"
        " | [ the ] ( highest score | most points )",
        "you lead in your score",
    ),
    Cue(
        "test",
        "[ the ] <place second/third > [ place ] [ in/for ] [ the ] longest path",
        "you are {place} in your longest path",
    ),
    Cue("test", "[ the ] <place second/third > most <what THINGS >", "you are {place} in your {what}"),
    Cue("test", "[ the ] longest path (?! of )", "you have the longest path"),
    Cue("test", f"{_FINISH} the most <what TICKETS >", "you have the most completed {what}"),
    Cue("test", f"[ {_BUILD} | owner of ] [ the ] !at most <what THINGS >", "you have the most {what}"),
    Cue("test", "more <what THINGS > (?! than )", "you have the most {what}", "player with more :a* :x"),
    Cue("test", f"[ {_BUILD} ] [ the ] !at fewest/least <what THINGS >", "you have the fewest {what}"),
    Cue("test", f"none of your :r {_REACH} <cities CITY_CHOICE | :q >", "[and:cities you do not reach @ ]"),
    Cue("test", f"{_NOT} {_REACH} <cities CITY_CHOICE | :q >", "[and:cities you do not reach @ ]"),
    Cue("test", f"{_NOT} {_LINK} <one :q > to/and/with <two :q >", "you do not connect {one} to {two}"),
    Cue(
        "test",
        f"( {_LINK} | get/gets/go/goes/travel from ) <one :q > to/and/with <two :q > [ with your [ own ] :pr ]",
        "you connect {one} to {two}",
    ),
    Cue("test", f"{_LINK} <cities CITIES >", "you connect {cities}"),
    Cue(
        "test",
        "<cities CITIES > [ all ] [ are ] ( in 1/one/the [ same ] network | connected/linked/joined )",
        "you connect {cities}",
    ),
    Cue(
        "test",
        "!between <one :q > to <two :q > [ in 1/one [ unbroken ] line/path/network ]",
        "you connect {one} to {two}",
    ),
    Cue(
        "test", f"( {_REACH} | have/has [ a ] ( track | :r ) at/in/into ) <cities CITIES >", "[and:cities you reach @ ]"
    ),
    Cue("test", f"( {_REACH} | have/has track in/into ) <cities CITY_CHOICE >", "( [or:cities you reach @ ] )"),
    Cue("test", f"( {_REACH} | [ build/builds/get/gets ] into ) <city :q >", "you reach {city}"),
    Cue("test", f"{_FINISH} ( all | every ) {_SOME} <what TICKETS >", "all your {what} are completed"),
    Cue("test", f"{_BUILD} ( all | every ) {_SOME} [ :n ] {_SOME} <what :b >", "you have built all your {what}"),
    Cue(
        "test",
        f"( use/uses/used [ up ] ( all | every [ last ] ) | run/runs out of ) {_SOME} <what :p >",
        "you have no {what} left",
    ),
    Cue("test", f"{_NOT} {_FINISH} a/an/any/your/their <what TICKETS >", "you have no completed {what}"),
    Cue("test", f"{_NOT} ( {_BUILD} | {_HAVE} ) a/an/any <what :a* :rb DETAIL* >", "you have no {what}"),
    Cue("test", "without [ using/spending/paying ] [ a/any ] wild [ card/cards ]", "you paid no wild cards"),
    Cue("test", f"( {_HAVE} | built/build/claimed ) no <what THINGS >", "you have no {what}"),
    Cue(
        "test",
        f"{_HAVE} <what a/an :a* :rb > ( there | at/on either/1/one end | at/in that city )",
        "you have {what} at it",
    ),
    Cue(
        "test",
        "[ your/their ] ( it | THAT ) ( touches | connects to ) ( one of your :r | your network )",
        "you have a route touching it",
    ),
    Cue(
        "test",
        f"[ {_HAVE} ] {_FINISH} <n BOUND :n | :n or more/fewer/less > <what TICKETS >",
        "you have {n} completed {what}",
    ),
    Cue("test", f"[ {_HAVE} ] {_FINISH} <n :n > <what TICKETS >", "you have at least {n} completed {what}"),
    Cue(
        "test",
        f"( {_HAVE} | reach/reaches/hit/hits ) <n NUMBER > point/points",
        "you have {n} points",
        "if/when/once/until/unless/while/who/whoever/player/players/·",
    ),
    Cue("test", f"{_HAVE} [ built/claimed ] <n NUMBER > <what THINGS >", "you have {n} {what}"),
    Cue("test", f"{_HAVE} [ built/claimed ] a/an/any <what :a* :rbtm DETAIL* >", "you have a {what}"),
    Cue(
        "test", "all [ of ] the <what ROUTES > ( have been | are ) claimed/taken/built", "there are no unclaimed {what}"
    ),
    Cue("price", "[ be ] paid [ for ] with at most <n :n > wild card/cards", "pay at most {n} wild cards"),
    Cue(
        "price", "cost/costs/pay/pays/need/needs [ you ] <n :n > [ card ] less/fewer (?! point/points )", "pay {n} less"
    ),
    Cue(
        "price",
        "cost/costs/pay/pays/need/needs/require/requires [ you ] <n :n > more <what :a* :cm >",
        "also pay {n} {what}",
    ),
    Cue(
        "price",
        "<color :k > [ :c ] ( is/are | count/counts as ) wild/wilds [ card/cards ]",
        "a {color} card counts as a wild",
    ),
    Cue("price", "is/are free | for free | cost/costs nothing", "instead pay no cards"),
    Cue(
        "price",
        "cost/costs/take/takes/need/needs only <n :n > <what :a* :c > <per [ per space ] >",
        "instead pay {n} {what} {per}",
    ),
    Cue(
        "price",
        "( be paid [ for ] with | cost/costs ) [ any ] <n :n > <what :a* :c > <color [ of/in one color ] >",
        "instead pay {n} {what} {color}",
        "^ [ EACH ] :b",
    ),
    Cue(
        "beyond",
        "[ for ] each/every <what THINGS > after/beyond/past/over your/their/the [ first ] <n :n > [ th ]",
        "{n} {what}",
    ),
    Cue("each", "( for each/every | per ) <n :n > [ of your ] <what THINGS >", "for every {n} {what}"),
    Cue(
        "each",
        "( for each/every | per ) <what :a* :c > [ THAT ] you/they spend/play/use/pay/spent/played/used/paid",
        "for each {what} paid",
    ),
    Cue("each", "( for each/every | per ) [ of your ] <what THINGS >", "for each of your {what}"),
    Cue("effect", "^ no points (?= for/on [ EACH ] ROUTES $ )", "lose ( {route_score} )"),
    Cue("ban", "cannot | nobody [ may/can ] | no player [ may/can ] | never | ^ no (?= MOVING | :a* :rb )"),
    Cue("move", f"( {_FINISH} ) {_ONE} <what TICKETS >", "complete a {what}"),
    Cue("move", f"{_BUILD} {_ONE} <what ROUTES >", "claim a {what}"),
    Cue("move", f"{_BUILD} {_ONE} <what BUILDINGS >", "build a {what}"),
    Cue("move", f"exchange/exchanges/exchanging/swap/swaps/swapping {_ONE} <what :p >", "exchange a {what}"),
    Cue("move", "draw/draws/drawing/take/takes/taking [ any/more ] <what TICKETS >", "draw a {what}"),
    Cue("move", "draw/draws/drawing/take/takes/taking [ any/more ] <what CARDS >", "take a {what}"),
    Cue(
        "move",
        "( · | when/after you ) draw/take a/an <what :a* :t >",
        "draw a {what}",
        "^ [ you ] · draw/take | when/after you draw/take",
    ),
    Cue(
        "move",
        "( · | when/after you ) draw/take a/an <what :a* :c >",
        "take a {what}",
        "^ [ you ] · draw/take | when/after you draw/take",
    ),
    Cue("", "[ be ] claimed/built/placed/taken"),
    Cue("everyone", "everyone/everybody | each/every player | all players"),
    Cue(
        "effect",
        "each rival draw/draws/get/gets/take/takes <n a/an | :n > <what :a* :c >",
        "each rival draws {n} {what}",
    ),
    Cue("effect", f"each rival {_GAIN} {_POINTS}", "each rival scores {n} points"),
    Cue("effect", f"each rival lose/loses {_POINTS}", "each rival loses {n} points"),
    Cue(
        "effect",
        "steal/steals/take/takes <n a/an | :n > [ random ] <what :a* :c > from a rival",
        "take {n} random {what} from a rival",
    ),
    Cue(
        "effect",
        "( lose/loses/losing/paying/pay/pays/cost/costs | [ is/are ] [ worth ] minus ) [ you ] <n :n > [ more ]"
        " point/points",
        "lose {n} points",
    ),
    Cue("effect", "( lose/loses | [ is/are ] [ worth ] minus ) <n :n > [ more ] (?! :a* :x )", "lose {n} points"),
    Cue("effect", "[ is/are ] worth minus <n :n > more points [ than printed/usual/normal ]", "lose {n} points"),
    Cue(
        "effect",
        "discard/discards/discarding/return/pay/paying/spend <n a/an | :n | your > <what :a* :ctmb >",
        "discard {n} {what}",
    ),
    Cue("effect", "draw/draws/take/takes <n :n > <what :a* :c > INSTEAD <m :n > [ :c ]", "draw {n} {what} instead {m}"),
    Cue(
        "effect",
        "( draw/draws/take/takes/get/gets/gain/gains/receive/receives | · and | with ) <n a/an"
        " | :n > [ more ] <what :a* :ct >",
        "draw {n} {what}",
    ),
    Cue("effect", "draw/draws <n :n > [ more ] (?! :a* :x )", "draw {n} cards"),
    Cue(
        "effect",
        f"[ {_GAIN} | pay/pays | [ is/are ] worth ] ( another <m :n > | <n :n > more ) [ point/points ] (?! :a* :x"
        f" | round/rounds/turn/turns )",
        "score {n} {m} points",
    ),
    Cue(
        "worth",
        "( [ is/are ] worth | score/scores ) <n :n > [ point/points ] (?! :a* :x )",
        "score {n} points",
        ":x WORD* worth/score/scores",
    ),
    Cue("effect", f"[ {_GAIN} | [ is/are ] worth ] [ a ] {_POINTS} [ bonus ]", "score {n} points"),
    Cue("effect", f"( {_GAIN} | [ is/are ] worth ) <n :n > (?! :a* :x )", "score {n} points"),
    Cue("win", "win/wins [ the game ] | is the winner"),
    Cue("may", "may/can"),
    Cue("thing", "<what THINGS >", "{what}"),
)

# Words that the cues may leave behind without changing the rule.
FILLERS = frozenset(
    [
        "a",
        "an",
        "the",
        "you",
        "your",
        "they",
        "their",
        "it",
        "its",
        "is",
        "are",
        "be",
        "been",
        "have",
        "has",
        "to",
        "of",
        "for",
        "and",
        "then",
        "that",
        "which",
        "who",
        "whoever",
        "whoever's",
        "anyone",
        "anybody",
        "player",
        "players",
        "with",
        "if",
        "when",
        "once",
        "while",
        "after",
        "as",
        "soon",
        "at",
        "in",
        "on",
        "by",
        "any",
        "each",
        "every",
        "we",
        "our",
        "get",
        "gets",
        "do",
        "does",
        "so",
        "bonus",
        "there",
        "this",
        "from",
    ]
)
