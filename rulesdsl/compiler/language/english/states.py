"""Rewrites of conditions about how far the game has come, and about any player."""

from rulesdsl.compiler.language.english.rewrites import Rewrite as R

_SOMEONE = "( a/any/1/one player | someone/somebody/anyone/anybody )"
_STATE = "has/have/is/are/owns/holds/reaches/connects/runs/gets/drops/builds/claims/completes"
_OPENING = "if/unless/until/once/when/after/while/before/as"

# A condition about any player is reworded as if it were about you.
ANYONE = (
    R(
        f"<end ^ ( the game ends | everyone takes :n more turn/turns ) [ as soon ] {_OPENING} > {_SOMEONE} <verb"
        f" {_STATE} > (?= WORD* their | all/every/out/down | :n th )",
        "{end} you {verb:base}",
    ),
    R("<verb you ( have | MOVE ) [ MOVED | placed/used ] [ all [ of ] ] > their", "{verb} your"),
    R(
        f"<opening {_OPENING} > {_SOMEONE} <verb {_STATE} >",
        "{opening} anyone: you {verb:base}",
        given="cannot | can/may only | to MOVE ... ,",
    ),
    R(
        f"<opening {_OPENING} > a rival <verb {_STATE} >",
        "{opening} rival: you {verb:base}",
        given="cannot | can/may only | to MOVE ... ,",
    ),
    R(f"<opening {_OPENING} > nobody <verb {_STATE} > (?! else )", "{opening} nobody: you {verb:base}"),
    R(
        "( everyone/everybody | each/every player | all players ) has/have [ built/claimed ] [ at least ] <n :n >"
        " <what :a* :rb > STOP",
        "the fewest {what} that a player has is at least {n}",
        given="cannot | can/may only | the game ends",
    ),
)
ANYONE_AGAIN = (
    R("anyone \\x3a you have (?! WORD* your )", "a player has"),
    R("anyone \\x3a you <verb reach/connect > (?! WORD* your )", "a player {verb}"),
    R("rival \\x3a you <verb have/reach/connect > (?! WORD* your )", "a rival {verb}"),
    R(
        "nobody \\x3a you <verb have/reach/connect > <rest ( (?! your | IF | and/or | , ) WORD )+ > (?= $ | , )",
        "not ( a player {verb} {rest} )",
    ),
)

STATES = (
    # A reward sees the route that has just been claimed, which you didn't have `already`.
    R(
        "you have/own ( [ at least ] <n :n > | <m :n > or more ) route/routes (?= $ | , | at it RIGHT RIGHT )",
        "you have more than {n} {m} routes",
        given="^ when you claim",
        typed="already",
    ),
    R(
        "you have/own ( [ at least ] <n :n > | <m :n > or more ) <what :a+ :r | (?! route/routes ) :r > (?= $ | , )",
        "( you have more than {n} {m} {what} or ( it is not a {what} and you have {n} {m} {what} ) )",
        given="^ when you claim",
        typed="already",
    ),
    R(
        "you ( do/did not | never ) complete A <what :a* :t > STOP",
        "you have no completed {what}",
        given="complete any",
    ),
    R("you have failed the <best most/fewest > <what :a* :t >", "you have the {best} unfinished {what}"),
    R("you have an empty hand", "you have no cards"),
    R("you go/play/are last $", "your seat is the number of players", given="^ at set-up"),
    R("you go/play first $", "your seat is 1", given="^ at set-up"),
    R(
        "everyone/everybody has had/taken/played [ at least ] <n :n > turns",
        "the number of rounds is at least {n}",
        given="cannot | can/may only | the game ends",
    ),
    R("your longest path is shorter than", "your longest path is fewer than"),
    R("your longest path is longer than", "your longest path is more than"),
    R("your longest path is <n NUMBER > ( spaces | :p ) [ long ] or more/longer", "your longest path is {n} or more"),
    R("your longest path is <n :n > or longer", "your longest path is {n} or more"),
    R(
        "you [ have ] completed <more more/fewer > <what :t > than (?= each/a rival | anyone else )",
        "you have {more} completed {what} than",
    ),
    R(
        "( all [ of ] [ the ] | every | the last ) <what :a* :r DETAIL* > ( is/are | have/has been )"
        " claimed/taken/built/gone",
        "there are no unclaimed {what}",
    ),
    R(
        "the <n :n > th <what :a* :rb > ( is | has been ) <done claimed/built >",
        "the number of anyone's {done} {what} is at least {n}",
        given="the game ends | more turn/turns | cannot",
    ),
    R(
        "[ at least ] <n :n > <what :a* :rb > ( are | have been ) <done claimed/built >",
        "the number of anyone's {done} {what} is at least {n}",
    ),
    R("your <what :a+ ticket > ( is | has been ) completed/complete", "you have a completed {what}"),
    R("your <what :a+ ticket > is ( not completed/complete | unfinished/incomplete )", "you have an unfinished {what}"),
    R(
        "you have ( had/taken/played ) [ at least ] <n :n > turns",
        "the number of rounds is at least {n}",
        given="cannot | can/may only",
    ),
    R(
        "none of your routes/trains reach/reaches/touch/touches <cities CITY_CHOICE | :q >",
        "( [and:cities you do not reach @ ] )",
    ),
    R(
        "you ( do/did/have not | never | fail/failed to ) reach/reached [ either | any of ] <cities CITY_CHOICE | :q"
        " > STOP",
        "( [and:cities you do not reach @ ] )",
    ),
    R("you reach neither <one :q > nor <other :q >", "( you do not reach {one} and you do not reach {other} )"),
    R("none of your <what :a* :rt > is/are <sort :a > STOP", "you have no {sort} {what}"),
    R(
        "you [ have ] use/used/place/placed/play/played [ up ] ( all [ of ] your | every [ last ] [ one of your ] |"
        " your last ) <what :p > [ exactly ]",
        "you have no {what}",
    ),
    R("you [ have ] placed/played/used/laid <n NUMBER > [ of your ] <what :p >", "you have {n} placed {what}"),
    R("you [ have ] build/built all [ of ] [ your ] <n :n > [ of your ] <what :b >", "you have at least {n} {what}"),
    R("you [ have ] build/built ( all [ of ] your | every ) <what :b >", "you have no unbuilt {what}"),
    R(
        "you [ have ] complete/completed ( all [ of ] your | every [ one of your ] | all ) <what :a* :t > [ in your"
        " hand | you have ] STOP",
        "you have completed all your {what}",
    ),
    R(
        "you [ have ] claim/claimed/build/built your <n :n > th <what :a* :rb >",
        "you have at least {n} {what}",
        given="the game ends | more turn/turns | cannot | win",
    ),
    R(
        "you ( do/did/have not | never ) claim/claimed/build/built A <what :a* :rb DETAIL* >",
        "you have no {what}",
        given="END | never | cannot | ^ if you do not",
    ),
    R("you ( do/did not ) own/have [ A ] <what :a* :rb >", "you have no {what}"),
    R(
        "you ( are/get/drop down to | drop to ) <n :n > ( or fewer/less <what :p > | <other :p > [ left ] or"
        " fewer/less )",
        "you have at most {n} {what} {other}",
    ),
    R("you are holding", "you have"),
    R("you control", "you own"),
    R("you have <n NUMBER > <what :a* :r > on the board", "you have {n} {what}"),
    # The one that is being claimed or built is not yet counted in a price or a ban.
    R("it is your <n :n > th <what :a* :rb >", "you have exactly {n-1} {what}", given="^ to claim/build | cannot"),
    R("it is [ a route ] where <test BRACKETS >", "{test}"),
    R("it is a route/routes (?= DETAIL )", "it is"),
    R("<have have/has > <bound at least/most > <n :n > <what :a* :p > or more/fewer/less", "{have} {bound} {n} {what}"),
    R("you claim/build (?= a/an :a* :rb )", "you have", given="END"),
    R("your routes are not [ all ] connected STOP", "you have at least 2 networks"),
    R(
        "you have at least twice as many <one :a* :x > as <other :a* :x >",
        "the number of your {one} is at least twice the number of your {other}",
    ),
    R(
        "you have at least as many <one :a* :x > as <other :a* :x >",
        "the number of your {one} is at least the number of your {other}",
    ),
    R("you ( did/do/have not | never ) fail/failed A <what :a* :t >", "you have no unfinished {what}"),
    R("you [ have ] fail/failed [ to complete ] <n NUMBER > <what :a* :t >", "you have {n} unfinished {what}"),
    R(
        "you connect <n NUMBER > of <cities CITIES >",
        "the largest group of your cities where ( [or:cities it is @ ] ) is {n}",
        given="connect ( BOUND | :n or more )",
    ),
    R("you reach <n NUMBER > of <cities CITIES >", "you have {n} cities where ( [or:cities it is @ ] )"),
    R(
        "<verb connect > <one :q > to/and <two :q > <joint or/and > <three :q > to/with <four :q >",
        "{verb} {one} to {two} {joint} you connect {three} to {four}",
    ),
    R("it is among your first <n :n > <what :a* :r >", "you have at most {n} {what}", given="^ when you claim"),
    R("it is among your first <n :n > <what :a* :r >", "you have fewer than {n} {what}", given="^ to claim"),
)
