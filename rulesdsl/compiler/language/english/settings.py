"""Rules that belong in another file."""

from rulesdsl.compiler.language.english.elsewhere import Elsewhere

_HOW = {"decks.yaml": "\nin a variant, copy the whole deck there from the game that it extends, and change the copy"}


def _setting(pattern: str, what: str, key: str, file: str = "game.yaml") -> Elsewhere:
    help = f"delete the clause, and set `{key}` in {file}{_HOW.get(file, '')}"
    return Elsewhere(pattern, f"{what} is a setting, not a clause", help, key)


_DEALT = (
    "( start/starts/begin/begins [ the game ] with | is/are dealt | ( ^ [ we ] | set-up/setup/game , ) deal ) WORD*"
)
_FIRST = "( starting/opening/initial | at set-up/setup | at the start/beginning of the game )"
_A_TURN = "( per/each/every/a turn | on your/their turn | instead of :n | rather than :n | at a time )"
_TURN_TICKETS = "turn: {tickets: {draw: ..., keep: ...}}"
SETTINGS = (
    _setting(
        f"{_DEALT} :t | {_FIRST} WORD* keep/keeps | starting/opening/initial :a* :t"
        f" | keep WORD* starting/opening/initial"
        " | ^ PLAYER receives/receive/gets/get :n :a* :t",
        "the first deal of tickets",
        "setup: {tickets: {draw: ..., also: ..., keep: ..., most: ...}}",
    ),
    _setting(f"{_DEALT} wild", "a named card in the first hand", "setup: {cards: {wild: ...}}"),
    _setting(f"{_DEALT} :c | starting/opening/initial hand/hands", "the first hand", "setup: {hand: ...}"),
    _setting(
        f"( {_DEALT} | ^ PLAYER has/have/gets/get/uses/use/receives/receive [ only ]"
        f" | play with ) :n [ more/extra/fewer/less ] :p (?! :x )",
        "how many pieces a player has",
        "pieces:",
    ),
    _setting(
        f"( {_DEALT} | ^ PLAYER has/have/gets/get/uses/use/receives/receive [ only ]"
        f" | play with ) :n [ more/extra/fewer/less ] :b",
        "how many buildings a player has",
        "buildings:",
    ),
    _setting(f"{_DEALT} :m", "how many tokens a player starts with", "each:", "tokens.yaml"),
    _setting(
        "keep/keeps ( NUMBER | all | none ) WORD* :t | :t WORD* keep/keeps ( NUMBER | all | none ) | draw/draws :n"
        f" :a* :t {_A_TURN}",
        "how many tickets are drawn and kept",
        _TURN_TICKETS,
    ),
    _setting(
        f"draw/draws/take/takes [ up to | only ] :n :a* :c {_A_TURN} | ^ [ WORD ] [ WORD ] :n :c per/each/a draw",
        "how many cards a turn takes",
        "turn: {picks: ...}",
    ),
    _setting(
        "^ ( there are | show | use | lay out | turn up | the display has/shows/holds ) :n [ :a* :c ] face-up | ^"
        " the display has/shows/holds :n",
        "the size of the display",
        "setup: {display: ...}",
    ),
    _setting(
        "^ the game is for | ^ [ up to ] :n [ to :n ] players can/may play",
        "the number of players",
        "players: {min: ..., max: ...}",
    ),
    _setting(
        "^ ( the deck has/holds/contains | there are :n :a* :c in the deck | add/remove WORD* :c to/from the deck )",
        "what a deck holds",
        "count:",
        "decks.yaml",
    ),
    _setting(
        "^ [ only ] :n :p ( each | per player | INSTEAD | $ | for a | and :n :p )",
        "how many pieces a player has",
        "pieces:",
    ),
    _setting("^ [ only ] :n :b ( each | per player | INSTEAD | $ )", "how many buildings a player has", "buildings:"),
    _setting(
        "^ [ only ] :n ( face-up :c | :c face-up | :c in the display ) | display ( of | is/has/holds/shows ) :n"
        " | ( :n :c face-up | :n face-up :c ) INSTEAD",
        "the size of the display",
        "setup: {display: ...}",
    ),
    _setting(
        "^ [ you [ may ] ] draw/take :n :a* :t [ , | and ] keep", "how many tickets are drawn and kept", _TURN_TICKETS
    ),
    Elsewhere(
        "^ [ we ] ( no | take/leave/remove/skip/drop [ out ] | play without | do not use/deal ) [ all ] [ the ]"
        " tour/tours [ :t ] ( out | $ | , | in the box | from the game/deck )",
        "the tours are in tickets.yaml, not in a clause",
        "delete the clause, and list each tour by its cities under `remove:` in tickets.yaml",
    ),
    _setting(
        "^ [ we ] ( no | take/leave/remove/skip/drop [ out ] | play without | do not use/deal ) [ all ] [ the ] :a+ :t"
        " ( out | $ | , | in the box | from the game/deck )",
        "which tickets are dealt",
        "setup: {tickets: {also: {...: 0}}}",
    ),
    _setting(
        "^ ( take/leave/remove/add/shuffle | play with/without | use only | only ) WORD* :c WORD* deck/game/out",
        "what a deck holds",
        "count:",
        "decks.yaml",
    ),
    _setting(
        "discarded/rejected/returned/unwanted :t | :t WORD* ( not kept | do not keep ) WORD* removed/leave/box/shuffled"
        " | :t WORD* ( bottom of | back in the box | out of the game )",
        "where refused tickets go",
        "turn: {tickets: {rest: ...}}",
    ),
    Elsewhere(
        "^ add/remove/delete/draw a/an/the [ new/second/extra ] WORD* :r WORD* :q | ^ [ a ] new :r",
        "the routes of the board are in map.yaml, not in a clause",
        "delete the clause, and list the route under `add:` or `remove:` in map.yaml",
    ),
    Elsewhere(
        "( :r | :q ) ( is/are/become/becomes | count/counts as | is/are treated as ) [ also ] [ a/an ] ( :r | :k | gray"
        " | :k :r ) $ | ^ treat/make WORD* :r WORD* ( :r | :k | gray ) $",
        "a route's color and tags are in map.yaml, not in a clause",
        "delete the clause, and list each route under `change:` in map.yaml, with its new `color:` or `tags:`",
    ),
    _setting(
        "^ [ we ] ( no | play without | do not use | leave/take out | remove/skip ) [ the ] :b [ at all ] $",
        "how many buildings a player has",
        "buildings: {...: 0}",
    ),
    _setting(":b WORD* only :n ( per player | each )", "how many buildings a player has", "buildings:"),
    _setting(
        "^ [ we ] keep/show/have/put/deal/lay/use [ out ] :n WORD* face-up [ :c ] ( $ | INSTEAD )",
        "the size of the display",
        "setup: {display: ...}",
    ),
    _setting(
        "^ [ EACH ] (?! face-up | wild ) :a+ ( :c | :p ) [ only ] ( count/counts [ only ] as/for"
        " | is/are [ only ] worth ) [ only | just ] :n"
        " [ space/spaces | :p | :c ] [ each ] $",
        "what a card is worth in a price",
        "value:",
        "decks.yaml",
    ),
    Elsewhere(
        "^ [ at set-up , ] ( remove/delete/discard | take/leave out ) WORD* :t WORD*"
        " ( worth/under/over/below/above | :q )"
        " | ^ add WORD* :t WORD* :q | ^ [ a ] new :t",
        "the tickets are in tickets.yaml, not in a clause",
        "delete the clause, and list the ticket under `add:` or `remove:` in tickets.yaml",
    ),
)
