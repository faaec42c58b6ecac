"""Rewrites that drop what a sentence says besides its rule: who plays so, why, and how firmly."""

from rulesdsl.compiler.language.english.rewrites import Rewrite as R
from rulesdsl.compiler.language.english.titles import SOME_PLAYERS, SOME_RANKS

_AIM = (
    "[ just | in order ] to keep/speed/stop/discourage/encourage/prevent/make/avoid/reward/punish/spice/balance/shorten"
    "/mix/cut/even/curb/slow/liven/reflect/represent/simulate/compensate/offset/deter"
    " (?! ( A | :n ) :a* :x | :t | one/all of | NUMBER )"
)
_WHY = f"( {_AIM} | because | since (?! round | the start ) | so that | due to | thanks to )"
_FOR_SOME = f"{SOME_PLAYERS}/{SOME_RANKS}/last/behind"
_OURS = (
    "( in/at/for our/my/this game/games/house/group/family/table/version/variant/club/home | at home | around here"
    " | as a house rule | for a :u [ :u ] game | for [ more/extra ] fun/variety/balance | from now on )"
)
_GOES_ON = "IF | when/while/until/but/only/except"

ASIDES = (
    R(f"^ {_WHY} ... ,", "", unless=f"^ [ ... ] ( {_FOR_SOME} | you have/are )"),
    R(f"^ {_OURS} [ , ] | [ , ] {_OURS} $", ""),
    R("^ ... ( is/are [ way/far/much ] too WORD | hate/hates/overpowered/boring [ ... ] ) [ , ] so [ now ]", ""),
    R(
        "^ ( we play/say/rule/agreed/decided [ it ] [ so ] that | [ our/my/the ] [ house ] rule is [ that ] ) ["
        " PAUSE ]",
        "",
    ),
    R(
        "^ (?= :u | also ) also/additionally/finally/basically/ok/okay/oh/note/remember [ that | PAUSE ]",
        "",
        unless="pay",
    ),
    # After a price, `to ...` says what it buys.
    R(
        f"[ PAUSE ] {_WHY} (?! WORD* ( {_GOES_ON} | {_FOR_SOME} | :n | you have/are | your ) ) ... $",
        "",
        unless=f"^ {_WHY} | pay/pays/spend/discard/discards/return/may/can WORD+ {_AIM}",
    ),
    R(f"LEFT {_WHY} ... RIGHT $", ""),
    R("PAUSE ( period | full stop | no exceptions/excuses | sorry | at all | simple as that ) $ | at all $", ""),
    R("on the spot | then and there | there and then | straight away", ""),
    R("<win win/wins [ the game ] > ( outright | at once )", "{win}"),
    R("<points point/points > ( during play | during the game | on the [ score/scoring ] track )", "{points}"),
    R("<rank last/first/lead/leading/behind/ahead/place > on the score/scoring track", "{rank}"),
    R("<rank last/first > ( on points | in points/score )", "{rank} place", given="who/whoever is | you are"),
    R("(?= :u ) hits/wins the jackpot and | for your/their trouble/troubles/efforts", ""),
    # The writer's `we` is every player.
    R("^ we give/award/grant/pay (?= [ a/an ] [ extra/bonus ] :n )", ""),
    R("we end/stop/finish ( the game | playing ) | ^ we stop/end (?= when/once/after/at | as soon )", "the game ends"),
    R("^ we ( do not allow | ban/forbid ) (?= :a* :x | MOVING )", "no"),
    R("^ we let ( you | players ) | ^ we allow ( you | players ) to", "you may"),
    R("^ we (?= cannot/may/can | score/lose/get/gain ( a/an | :n ) )", "you"),
    R("^ [ a/an/the ] ( :u | long | :q ) [ :u | tour ] bonus of (?= :n )", "a bonus of", unless=f"{_FOR_SOME} bonus"),
    R(
        "( PAUSE | ; | LEFT ) ( ties [ are ] share/shared/friendly/count [ it ] | [ and ] ties included | including"
        " ties ) [ RIGHT ] $",
        "",
    ),
    R("<rounds :n rounds > ( max | at most | maximum | tops )", "{rounds}"),
    R("<whom points | :ct > to whoever claims/builds it/them $", "{whom}"),
)
