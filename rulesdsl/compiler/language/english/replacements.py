"""Rewrites of an amount in the place of the game's own. They pay the difference."""

from rulesdsl.compiler.language.english.rewrites import Rewrite as R

_NOT = "( [ , ] ( INSTEAD | not ) [ USUAL ] [ minus ] :n [ points ] | instead )"
_SPARES = "[ EACH ] ( remaining/unbuilt <what :b > | <other :b > ( left | not built ) )"
_FREE = (
    "( ( do not cost [ you ] | cost/costs [ you ] no ) [ any ] points | costs [ you ] nothing | do not cost [ you ]"
    " anything | is free )"
)
_SWAPS = "( exchanging/swapping ( :p | :p for/and :p ) | exchanges | :p exchanges )"

REPLACEMENTS = (
    R(
        f"^ [ END , ] the longest path [ bonus ] WORTH ( [ only ] <n :n > points {_NOT} | only <m :n > points ) $",
        "at the end , score {n} {m} minus {path_score} if you have the longest path",
    ),
    R(
        f"^ [ END , ] {_SPARES} WORTH ( [ only ] <n :n > points [ each ] {_NOT} | only <m :n > points [ each ] ) $",
        "at the end , score ( {n} {m} minus {spare_score} ) times the number of your unbuilt {what} {other}",
    ),
    R(
        f"^ [ END , ] ( [ there is ] no | you get/score no ) points/bonus for {_SPARES} $",
        "at the end , lose {spare_score} for each of your unbuilt {what} {other}",
    ),
    R(
        f"^ [ END , ] {_SPARES} ( cost/costs/lose/loses [ you ] | is/are [ worth ] minus ) ( [ only ] <n :n > ["
        f" points ] [ each ] {_NOT} | only <m :n > [ points ] [ each ] ) $",
        "at the end , lose ( {n} {m} minus {spare_loss} ) times the number of your unbuilt {what} {other}",
    ),
    R(
        "^ [ END , ] ( [ there is ] no penalty/penalties | you ( do not lose [ any ] | lose no ) points ) for"
        f" {_SPARES} $",
        "at the end , score {spare_loss} for each of your unbuilt {what} {other}",
    ),
    R(
        f"^ [ END , ] {_SPARES} ( {_FREE} | do not count against you | carry no penalty | is/are not"
        " penalized/penalised ) $",
        "at the end , score {spare_loss} for each of your unbuilt {what} {other}",
    ),
    R(f"START {_SWAPS} {_FREE} $", "when you exchange a piece , score {exchange_loss}"),
    R(
        f"^ {_SWAPS} costs [ you ] <n :n > points ( per :p | each | for each :p [ exchanged ] ) [ {_NOT} ] $",
        "when you exchange a piece , lose {n} minus {exchange_loss}",
    ),
    R(
        "^ [ claiming ] [ EACH ] <what ROUTES > WORTH ( only <n :n > point/points [ each ] [ INSTEAD :n ["
        " points ] ] | <m :n > point/points [ each ] ( [ , ] ( INSTEAD | not ) [ USUAL ] :n [ points ] | instead"
        " | in all | total ) ) $",
        "when you claim a {what} , score {n} {m} minus ( {route_score} )",
    ),
    R(
        "^ <move when you claim ... > , [ you ] score/get <n :n > points ( INSTEAD ( [ USUAL ] :n [ points ] |"
        " USUAL points ) | instead ) $",
        "{move} , score {n} minus ( {route_score} )",
    ),
    R(
        "^ <move when you claim ... > , [ you ] ( score/get ( double [ points ] | twice the points | [ its ]"
        " points twice | it twice ) | double its/the points/score | it scores/counts double/twice ) $",
        "{move} , score {route_score}",
    ),
    R(
        "^ [ EACH ] <what ROUTES > ( count/counts double/twice | score/scores twice ) $",
        "when you claim a {what} , score {route_score}",
        unless="longest",
    ),
    R("^ double points for/on [ EACH ] <what ROUTES > $", "when you claim a {what} , score {route_score}"),
    R(
        "^ [ EACH ] <what ROUTES > WORTH triple [ points ] $",
        "when you claim a {what} , score twice ( {route_score} )",
    ),
    R(
        "^ [ END , ] [ EACH ] <what completed/finished TICKETS > ( WORTH | count/counts ) ( double [ points ]"
        " | twice [ their/its value/points ] | double their/its value/points ) $",
        "at the end , for each of your {what} , score its points",
        unless="tour/tours",
    ),
    R(
        "^ [ END , ] [ EACH ] <what unfinished/incomplete/uncompleted TICKETS > ("
        " cost/costs/lose/loses/count/counts [ you ] | is/are penalized/penalised ) ( double [ points ] |"
        " twice/double their/its value/points ) [ against you ] $",
        "at the end , for each of your {what} , lose {ticket_loss}",
    ),
    R(
        "^ [ END , ] ( [ there is ] no penalty/penalties | no minus/negative points | you ( do not lose [ any ]"
        " | lose no ) points | you lose nothing ) for/on/from [ EACH ] <what unfinished/incomplete/uncompleted"
        " :t > $",
        "at the end , for each of your {what} , score {ticket_loss}",
    ),
    R(
        "^ [ END , ] [ EACH ] <what unfinished/incomplete/uncompleted :t > ( do not ( count against you |"
        " cost/lose/subtract [ you ] [ any ] points/anything ) | ( score/scores | is/are worth ) only 0 points |"
        " cost/costs [ you ] nothing | is/are not penalized/penalised/subtracted/deducted | carry no penalty ) $",
        "at the end , for each of your {what} , score {ticket_loss}",
    ),
    R(
        "^ [ END , ] the longest path bonus is [ worth ] [ only ] <n :n > [ points ] $",
        "at the end , score {n} minus {path_score} if you have the longest path",
    ),
    R(
        "^ [ END , ] [ EACH ] <what unfinished/incomplete/uncompleted :t > ( is/are [ worth ] only minus |"
        " cost/costs/lose/loses [ you ] only ) <n :n > [ points ] [ each ] $",
        "at the end , for each of your {what} , score {ticket_loss} minus {n}",
    ),
    R(
        "START you score/get double [ points ] for/on [ EACH ] <what ROUTES > $",
        "when you claim a {what} , score {route_score}",
    ),
    R(
        "<move ^ when you claim WORD+ , > ( it scores/counts/pays | it is worth | [ you ] score/get ) double ["
        " points ] [ for it ] $",
        "{move} score {route_score}",
    ),
    R("score LEFT 0 minus <n :n > RIGHT times", "lose {n} times"),
    R(
        "^ [ END , ] the longest path [ bonus ] ( is doubled | WORTH double [ points ] | counts double/twice ) $",
        "at the end , score {path_score} if you have the longest path",
    ),
)
