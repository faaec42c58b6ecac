"""Rewrites of what a rival's move gives you. It is what your move gives each rival."""

from rulesdsl.compiler.language.english.rewrites import Rewrite as R

_MOVE = (
    "^ when/if/after a rival <verb MOVES > <what A :a* :x ( (?! where | you | left | in your ) DETAIL | where (?!"
    " LEFT WORD* you ) BRACKETS )* >"
)
_HELD = "<held ( A | NUMBER | no ) :a* :x [ at/touching/beside ( it | its city | :q ) ] >"
_YOU_HAVE = f"( where LEFT you have {_HELD} RIGHT )"
_YOURS = "^ <move when/if/after you MOVE A :a* :x DETAIL*? >"
_THEM = "( them | him/her | that/the [ other ] player/rival/opponent | its/the/that owner | the :b 's owner )"
_THEY = "( they | that player/rival/opponent | its/the/that owner | the :b 's owner )"
_PRIZE = "<effect ( DO | DOES ) PRIZE >"

# Before the descriptions.
OTHERS = (
    R(
        "^ <when when/if/after > ( someone/somebody/anyone/anybody [ else ] | a/any player ) (?= MOVES )",
        "{when} a rival",
        given="MOVES WORD* your/yours | MOVES WORD* you own/have/reach/are",
    ),
    R("^ <when when/if/after > ( somebody/anyone/anybody else )", "{when} a rival"),
    R(
        "the other half/lane/track/side of ( your double route | one of your double routes | a double route [ THAT ]"
        " you own/have/claimed [ claimed ] )",
        "a route where ( you have a route beside it )",
    ),
    R(
        "the second player to claim a double route [ must ] pay/pays/give/gives the first [ player/one/1 ] <prize"
        " PRIZE > $",
        "when you claim a route , give {prize} to the owner of a route beside it",
    ),
    R("<noun :b > in/at [ A ] city [ THAT ] you are ( connected to | in )", "{noun} in a city you reach"),
    # After a move, these may be anyone, and not only the one who moved.
    R(
        "<move ^ when/if/after ... , > ( the player in last place | whoever is ( last | losing | behind | in last"
        " place ) | last place ) (?= DOES | may/can )",
        "{move} whoever-has the lowest score",
    ),
    R(
        "<move ^ when/if/after ... , > ( the leader | the player in ( first place | the lead ) | whoever is ("
        " leading | winning | in the lead | in first place ) ) (?= DOES | may/can )",
        "{move} whoever-has the highest score",
    ),
    R("<move ^ when/if/after ... , > ( PLAYER ( with | who has/have ) | whoever has )", "{move} whoever-has"),
)

RIVALS = (
    R(
        f"{_MOVE} , [ you ] {_PRIZE} if you have {_HELD} $",
        "when you {verb:base} {what} , each rival with {held} {effect}",
    ),
    R(f"{_MOVE} {_YOU_HAVE} [ , ] [ you ] {_PRIZE} $", "when you {verb:base} {what} , each rival with {held} {effect}"),
    R(
        f"{_MOVE} {_YOU_HAVE} , ( they [ must ] pay/give/owe you <prize PRIZE > | [ you ] take/steal/collect <taken"
        " POINTS > from them ) $",
        "when you {verb:base} {what} , give {prize} {taken} to each rival with {held}",
    ),
    R(f"{_MOVE} ( , [ you ] | you ) {_PRIZE} $", "when you {verb:base} {what} , each rival {effect}"),
    R(
        "where LEFT there is a city/cities at it where LEFT a rival has <held A :a* :rb > at it RIGHT RIGHT",
        "where ( a rival has {held} at it )",
    ),
    R(
        f"{_YOURS} where LEFT a rival has {_HELD} RIGHT , {_THEY} {_PRIZE} $",
        "{move} , each rival with {held} {effect}",
    ),
    R(
        f"{_YOURS} where LEFT a rival has A <held :a* :x beside it > RIGHT , [ you ] [ must ] pay/give ( {_THEM}"
        f" <prize PRIZE > | <other PRIZE > to {_THEM} ) $",
        "{move} , give {prize} {other} to the owner of a {held}",
    ),
    R(
        f"{_YOURS} where LEFT a rival has A <held :a* :b at it > RIGHT , [ you ] [ must ] pay/give ( {_THEM} <prize"
        f" PRIZE > | <other PRIZE > to {_THEM} ) $",
        "{move} , give {prize} {other} to the owner of each rival {held}",
    ),
    R(
        f"{_YOURS} where LEFT a rival has {_HELD} RIGHT , [ you ] [ must ] pay/give ( {_THEM} <prize PRIZE > | <other"
        f" PRIZE > to {_THEM} ) $",
        "{move} , give {prize} {other} to each rival with {held}",
    ),
    R("whoever-has", "whoever has"),
    R("<before <city :q > , each rival > there", "{before} with a route at {city}"),
    R(
        "<who each rival [ with ... ] > scores/gets/takes/steals <prize :n point/points > from you $",
        "give {prize} to {who}",
    ),
    R(
        "<give give :n point/points > to each rival with A <held :a* :b at it > $",
        "{give} to the owner of each rival {held}",
    ),
    R(
        "<give give PRIZE to > ( a player who is in last place | whoever is last )",
        "{give} whoever has the lowest score",
    ),
)
