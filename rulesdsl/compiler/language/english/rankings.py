"""Rewrites of superlatives, places in a ranking, and seats at the table."""

from rulesdsl.compiler.language.english.rewrites import Rewrite as R

_PLACE = "second/third/fourth"
_BEST = "most/fewest/least/longest"
_WINS = "( COLON | DOES | is worth )"
_SEAT = "( first/second/third/fourth/fifth/last | :n th )"
_STARTS = "( start/starts/begin/begins [ the game ] with )"
_ONE_MORE = "1 [ more ] ( point | :a* :c )"
_SEATS = {
    "first/starting": "1",
    "second": "2",
    "third": "3",
    "fourth": "4",
    "fifth": "5",
    "last": "the number of players",
}

RANKINGS = (
    R("[ the ] least/lowest/smallest amount of", "the fewest"),
    R("[ the ] most/greatest/highest/largest amount of", "the most"),
    R("<prize POINTS for > (?= most/fewest/longest )", "{prize} the"),
    R("^ the bonus for <best the most/fewest ... > is <n POINTS > $", "score {n} if you have {best}"),
    R(
        "the longest [ continuous ] chain/line/string of <what :a+ :r | (?! routes ) :r >",
        "the longest path of your {what}",
    ),
    R("is connected to the (?= most/fewest :a* :y )", "has the"),
    R(
        "^ <time [ END , ] > [ the ] longest path gets/gains/earns/scores (?= :n more )",
        "{time} the longest path is worth",
    ),
    R("<best ^ | the > least (?= :a* :x )", "{best} fewest"),
    R("have/has connected/reached/visited the (?= most/fewest :a* :y )", "has the"),
    R("you trail in (?= the/your )", "you are last in"),
    R(
        "you are trailing/behind ( everyone | each rival )",
        "your score is fewer than the fewest score that a rival has",
    ),
    R(
        "you are <n NUMBER > points ahead [ of ( everyone | each rival | second place ) ]",
        "you are ahead by {n} points",
    ),
    R(
        "you ( are ahead/leading/winning | are in the lead | lead ) by <n :n > points STOP",
        "you lead by at least {n} points",
    ),
    R("you are <n :n > points behind", "you are at least {n} points behind"),
    R("second-longest | 2 th longest", "second longest"),
    R("second-most | 2 th most", "second most"),
    R("[ the ] runner-up", "second place"),
    R("[ the ] ( highest/greatest/largest/biggest number of )", "the most"),
    R("[ the ] ( lowest/smallest/least number of )", "the fewest"),
    R("[ the ] owner/holder of (?= the most/fewest/longest )", "the player with"),
    R("<who player/whoever > <verb has/have/with > <best most/fewest/least/longest >", "{who} {verb} the {best}"),
    R(
        f"^ <time [ END , ] > [ the player in | whoever is/comes [ in ] ] <place {_PLACE} > [ place ] in/for [ the ]"
        f" <what longest path | most ... > (?= {_WINS} )",
        "{time} the {place} {what}",
    ),
    R(
        f"^ [ END , ] [ the ] <what {_PLACE} {_BEST} ... > {_WINS} <n POINTS > $",
        "at the end , score {n} if you have the {what}",
    ),
    R(
        f"^ END , [ the ] <what {_BEST} ... > ( COLON | gets/gains/scores/earns/wins ) <n POINTS > $",
        "at the end , score {n} if you have the {what}",
        unless="longest path",
    ),
    R(f"^ END , [ the ] <what {_BEST} ... > loses <n POINTS > $", "at the end , lose {n} if you have the {what}"),
    R(
        "[ have/has ] placed/played/used/laid/places/plays/uses the <best most/fewest > <what :p >",
        "has the {best} placed {what}",
    ),
    R(
        "the player whose network/routes touches/touch/reaches/reach/connects/includes/covers/visits the <best"
        " most/fewest >",
        "the player with the {best}",
    ),
    R("<best the most/fewest > [ different ] <what :a* :y > in your/their network", "{best} {what}"),
    R("<best the most/fewest > <what :a* :b > <done built/unbuilt >", "{best} {done} {what}"),
    R("<best the most/fewest > <what :a* :r > claimed", "{best} {what}"),
    R("the ( biggest/largest ) hand", "the most cards"),
    R("the smallest hand", "the fewest cards"),
    R(
        "the most ( track | spaces | :p ) on <what :a+ :r | (?! route/routes ) :r >",
        "the highest total length of your {what}",
    ),
    R(
        "nobody [ else ] has ( fewer/less points | a lower score ) than you",
        "you are in last place",
    ),
    R("nobody [ else ] has ( more points | a higher score ) than you", "you are in first place"),
    R("<is is/are > ( furthest/farthest behind | trailing (?! a/the/by ) | dead last )", "{is} in last place"),
    R(
        "the player ( [ who is ] ( furthest/farthest behind | losing ) | in last (?! place ) )",
        "the player in last place",
    ),
    R("the player ( who is winning/leading | in first (?! place ) ) | the points/score leader", "the leader"),
    R(
        "<who anyone/player/players/whoever > [ who ] [ is/are ] trailing/trails/behind the leader by <n NUMBER > ["
        " point/points ] <open [ or more ] >",
        "{who} who is {n} {open} points behind",
    ),
    R(
        "you ( are trailing/behind | trail ) [ the leader ] by <n NUMBER > [ point/points ] <open [ or more ] >",
        "you are {n} {open} points behind",
    ),
    R("<who anyone/player/players > (?= NUMBER points behind )", "{who} who is"),
    R("whoever who", "whoever"),
    R(
        "the longest/highest/greatest/most total <what (?! route ) :r | :a+ :r > length",
        "the highest total length of your {what}",
    ),
    R(
        "<has have/has/with > <one the most/fewest :a* :x | the longest path > and <other the most/fewest :a* :x |"
        " the longest path >",
        "{has} {one} and you have {other}",
        given="^ [ END , ] if you have | if you have ... $",
    ),
    R(
        "you have <one the most/fewest :a* :x | the longest path > but not <other the most/fewest :a* :x | the"
        " longest path >",
        "you have {one} and you do not have {other}",
    ),
)

SEATS = (
    R("^ start/begin (?= [ the game ] with :n )", "you start", given="with :n ( more | point/points )"),
    R(
        f"^ [ at set-up , ] the second player ( {_STARTS} | gets/draws/gains ) 1 [ more ] <what point | :a* :c > ,"
        " the third [ player ] [ with | gets/draws ] 2 [ more ] [ points/cards ] ,"
        " ( and so on | etc | [ and ] the fourth [ player ] [ with | gets/draws ] 3 [ , ] [ and ] the fifth [ player"
        " ] [ with | gets/draws ] 4 ) $",
        "at set-up , gain ( your seat minus 1 ) in {what}",
        given="1 point | 1 more",
    ),
    R("RIGHT in point $", ")"),
    R(
        f"( whoever | the player who ) goes/plays/starts <seat {_SEAT} > | the player going/playing <other {_SEAT} >",
        "the {seat} {other} player",
    ),
    R("^ at set-up , (?= first/last/second player )", "at set-up , the"),
    R("^ (?= first/last/second player )", "the", given=f"player [ in turn order ] {_STARTS}"),
    R("player ( in turn/seat order | to go/play ) (?= DOES | starts/begins )", "player"),
    R(
        f"^ [ at set-up , ] <who the ( {_SEAT} | starting ) player | PLAYER | you > {_STARTS} <prize :n more :a* :c |"
        " :n [ more ] point/points > $",
        "at set-up , {who} gains {prize}",
    ),
    *(
        R(
            f"^ at set-up , the {seat} player <effect DOES >",
            f"at set-up , if your seat is {number} , you {{effect:base}}",
        )
        for seat, number in _SEATS.items()
    ),
    R("^ <time at set-up , > ( each/every player | [ all ] players | everyone/everybody ) (?= gains )", "{time} you"),
)
