"""Rules that the language can't express, or not in one clause."""

from rulesdsl.compiler.language.english.elsewhere import Elsewhere
from rulesdsl.compiler.language.english.limited_uses import SO_OFTEN


def _impossible(pattern: str, what: str, instead: str = "") -> Elsewhere:
    help = instead or "delete the clause; players at a table can still agree to it"
    return Elsewhere(pattern, f"this rule can't be written: {what}", help)


_NEEDS_A_TOKEN = "this rule needs a token that the game doesn't have"
_TOKEN_STEPS = (
    "declare it under `tokens:` in tokens.yaml; then give each step a clause: `before set-up, put ... on ...`,"
    " `when you claim ..., take ...`, `at the end, score ... for each of your ...`"
)
# These have words of a setting too, so they are looked for first.
LIKE_SETTINGS = (
    Elsewhere(
        "mulligan | redraw",
        "a new first hand is a choice at set-up",
        "write `at set-up, you may discard your cards and draw ... cards`",
    ),
    _impossible(
        "draft/drafts/drafted/drafting | pass/passes WORD* left/right/around", "players can't pass things round unseen"
    ),
    _impossible(
        "^ when you claim/build/complete/buy WORD* draw :n :a* :t WORD* keep",
        "an effect can't deal its own number of tickets to choose from",
        "`draw tickets` makes the usual draw, and `draw a ticket` gives the top one",
    ),
    Elsewhere(
        "^ [ the | a ] :u [ :u ] [ \\x21 ] start/starts/begin/begins in/at/on :q | ( a/an/the | :n ) :u"
        " is/are placed/put",
        _NEEDS_A_TOKEN,
        _TOKEN_STEPS,
    ),
    _impossible(
        "( must keep | cannot discard/return/drop/ditch ) your/their/the/a :a+ :t",
        "which tickets a player keeps is their secret",
        "to have them keep all that are dealt, raise `keep` in `setup: {tickets: ...}` in game.yaml",
    ),
)
IMPOSSIBLE = (
    _impossible(
        "trade/trades/trading/traded (?! in/for | ( a/an | :n ) WORD* for ) | swap/exchange WORD* with ( each"
        " other | another | other | a rival/player )",
        "players can't trade",
        "one player can `give` things to another, or `take` them",
    ),
    _impossible(
        "( another | an extra/additional | a second/bonus/free ) turn | go/goes/play/plays again |"
        " skip/skips/miss/misses/lose/loses [ a/your/their/one/1 ] [ next ] turn",
        "nobody gains or misses a turn",
        "a reward can give one move: `you may claim ...`, `you may build ...` or `draw ...`",
    ),
    _impossible(
        "^ (?! WORD* who/whoever go/goes/play/plays first/last WORD ) WORD* go/goes/play/plays first/last"
        " | !in turn order | counterclockwise/anticlockwise",
        "the order of turns is fixed",
    ),
    _impossible(
        "in/during/on the/your/their last/final [ :n ] round/rounds/turn/turns",
        "a clause can't tell that the last round has begun",
        "ask for what sets it off, as in `if a player has at most ...`",
    ),
    _impossible(
        "this/that/next/previous turn | ^ (?! WORD* face-up wild ) WORD* same turn | your/their last turn"
        " | in a row | consecutive/consecutively |"
        " last time"
        " | in/during a/1/one turn | ^ (?! WORD* face-up wild ) WORD* both/second :c | back to back | next :n turns"
        " | every other turn | turns running | 1/one WORD* :c and the other"
        " | right/directly/just after a :a* :r",
        "a clause has no memory of turns",
        "a token from tokens.yaml can stand for a memory: gain it, and return it later",
    ),
    _impossible(
        "remove/removes/destroy/destroys/steal/steals/sell/sells/move/moves ( (?! :cm | when/if/and ) WORD"
        " )* :rb (?= $ | , | from ) | move/moves ( A | one of your | your ) :a* :b to",
        "a claimed route or a built building never moves or leaves",
    ),
    _impossible(
        "roll/rolls/dice/die", "there are no dice", "chance comes from `reveal` in a price, or from `a random ...`"
    ),
    _impossible(
        "team/teams/partner/partners/teammate/dummy/neutral",
        "everyone plays for themselves, and there are no neutral players",
    ),
    _impossible(
        "to/on your/their left/right | next/previous player",
        "a clause can't name a neighbor at the table",
        "it can name `each rival`, or `a rival` whom you choose",
    ),
    _impossible("auction/auctions/bid/bids", "only the player whose turn it is makes choices"),
    _impossible("seconds/minute/minutes/timer", "a game has no clock"),
    _impossible(
        "shortest (?! longest ) | loop/loops/circle/enclosed",
        "there is no search for shortest paths, loops or enclosed areas",
    ),
    _impossible(
        "( 1 | one | a ) [ card ] of each/every color/colour",
        "a clause can't ask for a set of cards, such as one of each color",
    ),
    _impossible(
        "(?! WORD* whoever ) youngest/oldest/younger/older/kid/kids/child/children/adult/adults/beginner/beginners"
        "/birthday"
        " | previous/last game",
        "a clause knows a player only by their seat and their play",
        "give a seat a head start: `at set-up, score ... if your seat is ...`",
    ),
    _impossible(
        "say/says/shout/shouts/announce/announces/sing/drink/drinks/talk/talking | out loud | table talk",
        "a clause can't tell what players say or do at the table",
    ),
    _impossible(
        "discard pile | discards $ | reshuffle/reshuffled/reshuffles/reshuffling",
        "a clause can't reach the discards, or tell when they are shuffled",
    ),
    _impossible(
        "( ^ | may/can/to ) wipe/clear/flush/reset/refresh/replace/sweep WORD* display/face-up/market/row"
        " | wiping/clearing/flushing/resetting/refreshing/sweeping WORD* display/face-up/market/row"
        " | discard/swap/trade/exchange/pay/spend WORD* for/to/with WORD* face-up/display | take all WORD* face-up",
        "an effect can't take or move a face-up card",
        "it can `draw ... cards` from the deck; and `redeal the display if ...` happens by itself",
    ),
    _impossible(
        "fail/fails/failed/abandon/abandons [ to claim ] [ a/an/the ] :r | :r [ attempt/claim ] fails | back/backs out"
        " | begun/started to claim",
        "a clause can't tell that a claim was given up",
    ),
    _impossible(
        "( blow up | demolish/demolishes/relocate/unclaim/sabotage/dismantle/reclaim | take/buy over/back | pick up )"
        " WORD* :rb | take/pick/pull ( (?! :ct ) WORD )* :rb ( back | up ) (?! to )",
        "a claimed route or a built building never moves or leaves",
    ),
    _impossible(
        ":tc WORD* public/openly/visible | open hands | hands are open | scores WORD* secret/hidden",
        "hands and tickets are always secret, and scores are always public",
        "a ticket can be made public: `when you complete a ticket, show it`",
    ),
    _impossible(
        ":n :r ( per | in a/1/one | each/a | in the same ) turn | second :r WORD* turn",
        "a turn has one action",
        "a reward can give one more move: `when you claim ..., you may claim ...`",
    ),
    Elsewhere(
        "( for each/every | per | in each ) color/colour",
        "a clause can't go through the colors in this way",
        "write a clause for each color, and name the color in it: `... your ... routes`",
    ),
    Elsewhere(
        "place/put ( a/an | :n ) :u [ :u ] in/on/at | :u token/tokens/marker/markers/meeple/meeples/pawn/pawns/cube"
        "/cubes | ( a/an | :n | no/most | per/each ) (?= :u ) coin/coins/dollar/dollars/passenger/passengers/chip/chips"
        " | home city",
        _NEEDS_A_TOKEN,
        _TOKEN_STEPS,
    ),
    _impossible(
        "extra/additional/more :c [ that ] [ you ] paid | extra/additional cost/costs STOP"
        " | each/every/per extra/additional :c | makes/made you pay",
        "a clause can't tell which of the cards paid were extra",
        "it can count them all: `the number of cards paid`",
    ),
    _impossible(
        "who/whoever/you triggers/triggered/trigger/ends/ended [ the ] end/game/last/final",
        "a clause can't tell who set off the end, and everyone gets the same last turns",
        "at the end, it can ask who is short of pieces: `... if you have at most ...`",
    ),
    _impossible(
        "must/need/needs WORD* to win | cannot win | eliminated/disqualified | lose/loses the game",
        "nobody can be put out of the game, or barred from winning",
        "a penalty larger than any score does as much: `at the end, lose ... unless you have ...`",
    ),
    _impossible(
        "drop/ignore/cancel/forgive ( one/1 | a ) WORD* :t |"
        " highest/highest-value/best/biggest/lowest/lowest-value/worst/smallest/valuable"
        "/cheapest [ value ] :a* :t",
        "a score can't single out one of a player's tickets",
        "it can go by value: `for each of your tickets worth at least ... points`",
    ),
    _impossible(
        "overpay/overpaying/overpaid | exact change", "a price can always be overpaid with a card of high value"
    ),
    _impossible("round/around the world/globe/board/map", "there is no search for loops", "name cities to connect"),
    Elsewhere(
        ":c of ( the same | one/1 | a single | that ) color/colour WORD* as/for ( a/an | :n ) :a* :c"
        " | as/for a :a* :c of that color/colour",
        "one clause can't say that cards of the same color stand for another",
        "write a clause for each color, as in `any ... red cards count as a wild`; they then count so in any payment",
    ),
    Elsewhere(
        ":t [ that ] you/they ( discard/discarded/return/returned/reject/rejected | put/throw/give back"
        " | do not keep )",
        "one clause can't count the tickets that a player gives back, but two can",
        "use two clauses: `when you draw a ticket, kept or not, lose ...` and `when you keep a ticket, score ...`",
    ),
    _impossible(
        "joins/connects/merges/links [ together ] :n [ of your ] [ separate ] networks",
        "a clause sees only the board after the move",
        "at the end, it can count them: `the number of your networks`",
    ),
    Elsewhere(
        "of each/every length",
        "a clause can't go through the lengths in this way",
        "name each: `you have a route of length ... and you have a route of length ...`",
    ),
    Elsewhere(
        "(?= :u ) east/west/north/south/eastern/western/northern/southern/coast/coasts/coast-to-coast/border"
        "/continent/continents/country/countries/capital/capitals/corner/corners/edge/equator",
        "a clause knows a part of the board only by a tag or a region",
        "declare a tag under `tags: {city: [...]}` in game.yaml, give it to those cities under `change:` in map.yaml,"
        " and write `a ... city`; or name the cities",
    ),
    _impossible(
        "blind/deck WORD* :n :c INSTEAD :n | :n :c WORD* blind WORD* INSTEAD",
        "a turn can't have more picks for one kind of draw",
        "set `turn: {picks: ...}` in game.yaml for blind cards, and make the others dearer: `to take a face-up card,"
        " spend ... picks`",
    ),
    _impossible(
        "flip/flips/reveal/reveals/turn [ over ] the top :c",
        "a clause can turn cards up only to add to a price",
        "for chance, draw `a random ...` token from tokens.yaml",
    ),
    _impossible(
        "(?! help of ) help/helps/useful/block/blocking/spite | on the way",
        "a clause can't tell what a route is for",
        "it can ask about a route's ends: `... unless you have a ticket at it`",
    ),
    _impossible(
        "borrowed | through/using/via a :b WORD* count/counts | help of a :b | ( :t"
        " | :q ) WORD* without [ using ] [ a/any ] :b"
        " | :t WORD* through/using/via a/your :b | :b use/uses WORD* :r WORD* that player"
        " | use/uses/using WORD* :r through/via/with a/your :b",
        "borrowed routes only settle which tickets are completed, and no clause can ask which were used",
        "`you connect ...` and paths use only your own routes; or ask `if you have no built ...`",
    ),
    _impossible(
        "connect/connects/connected WORD* :q WORD* without/using/via/through/avoiding/only",
        "a clause can't say which of your routes make a connection",
        "ask the two things apart: `... if you connect ... and you have no ...`",
    ),
    _impossible(
        "cannot take/draw ( 2 | two | more than 1/one ) face-up",
        "a clause has no memory of turns",
        "to allow only one face-up card, make it use the whole turn: `to take a face-up card, spend ... picks`",
    ),
    _impossible(
        "ends WORD* end of the round | finish/complete/play [ out ] the round | equal [ number of ] turns",
        "the last turns are counted from whoever set them off, not from the first seat",
        "give everyone the same number more: `everyone takes ... more turns once ...`",
    ),
    _impossible(
        "from either/any deck",
        "an effect must name its deck",
        "offer the choice with `or`: `... draw ... cards or draw ... cards`, naming a deck in each",
    ),
    Elsewhere(
        "complete/completes/finish your/their ( first | :n th ) :a* :t",
        "how many tickets a player has completed is secret, unless they are shown",
        "add a clause that says `when you complete a ticket, show it`; then begin this one `the first time you have ..."
        " shown tickets, ...`",
    ),
    Elsewhere(
        "( of/in the same | of a ) color/colour ( as | you ) | :r [ you own/have ] of the same color/colour",
        "a clause can't compare two things' colors",
        "write a clause for each color, and name the color in it",
    ),
    _impossible(
        "never/ever drew/took/exchanged/discarded/used/paid | did not draw/take/exchange/discard",
        "a clause has no memory of turns",
        "a token from tokens.yaml can stand for a memory: gain one at that move, and ask for it at the end",
    ),
    _impossible(
        "discard WORD* draw ( the same number | that/as many )",
        "an effect can't remember how many things the last one moved",
        "name the number: `... discard ... cards to draw ... cards`",
    ),
    _impossible(
        "must WORD* if ( you/they can/may | possible | able )",
        "a clause can't force a move, or ask whether one is possible",
        "ban the other moves: `you cannot take a card if ...`",
    ),
    _impossible("look/looks/peek/peeks at", "a clause can't show one player a secret"),
    _impossible(
        "^ ( drawing/taking [ new ] :t | exchanging/swapping WORD* :p ) costs [ you ] ( a/an | :n ) :a* :c",
        "only claiming a route, building and buying have a price",
        "charge points for each ticket or piece instead: `when you draw a ticket, lose ...`",
    ),
    _impossible(
        "wild [ :c ] count/counts/is/are as/for/worth (?! 1 ) :n", "a wild always stands for one card of value 1"
    ),
    _impossible(
        "end/ends your/their/the turn [ too/immediately ] $",
        "a clause can't cut a turn short",
        "a face-up card can use up the turn's picks: `to take a face-up ... card, spend ... picks`",
    ),
    # Last, as what is allowed so often may be impossible itself.
    Elsewhere(
        SO_OFTEN,
        "a clause can't count how often a move was made, but a token can",
        "in tokens.yaml, give each player some: `tokens: {permit: {each: ...}}`; then spend one with"
        " `... pay a permit`, and ban the move with `you cannot ... if you have no permits`"
        "\nfor a reward that is paid once, begin"
        " `the first time you ...`",
    ),
)
