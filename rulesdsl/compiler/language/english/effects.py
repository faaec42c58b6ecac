"""Rewrites of effects, and of the actions that a rule adds to a turn."""

from rulesdsl.compiler.language.english.rewrites import Rewrite as R

_TURN = (
    "( as your/a [ whole/full ] turn | as your action | as an action | for your turn"
    " | instead of ( anything else | [ taking ] a/an/your [ normal/usual/regular ] turn/action | drawing cards [ or"
    " claiming a route ] ) )"
)
EFFECTS = (
    R("^ <effect [ you ] ( DO | may ) ... > when you <move MOVE A ... > $", "when you {move} , {effect}"),
    R(
        "^ <move when you complete/keep a/an :a* > <what :t > <lead , [ you ] [ may ] > draw ( a new one/1 | a"
        " replacement | another [ one/1 ] ) $",
        "{move} {what} {lead} draw a ticket",
    ),
    R(
        "^ building [ A ] <what :a* :b > ( do not ( use/take/cost [ up ] | end ) your/a turn | is a free action ) $",
        "before your action , you may build a {what}",
    ),
    R(
        "^ at set-up , ( PLAYER | you ) <may [ may ] > place/places/build/builds ( a/an/1 ) <what :a* :b > [ on"
        " the board ] for free $",
        "at set-up , you {may} build a {what} for free",
    ),
    R("to get (?= ( a/an | :n ) [ random ] :a* :ct )", "to take"),
    R(
        f"^ {_TURN} [ PAUSE ] [ you may/can ] (?="
        " discard/pay/spend/return/draw/take/swap/trade/exchange/lose/give/sell/steal/score/gain )",
        "as your turn , you may",
    ),
    R(
        "^ [ you may/can ] <deed discard/pay/spend/return/draw/take/swap/trade/exchange/lose/give/sell WORD+ > ["
        f" , ] {_TURN} $",
        "as your turn , you may {deed}",
    ),
    R("^ [ you may/can ] spend/use/skip/forfeit/pass/loses a/your [ whole/entire ] turn to", "as your turn , you may"),
    R(
        "^ [ you may/can ] spend/use a/your [ whole/entire ] turn <verb discarding/drawing >",
        "as your turn , you may {verb:base}",
    ),
    R(
        "^ ( once per/a/each turn/round | on/during your turn ) [ PAUSE ] [ you may/can ] (?="
        " discard/pay/spend/return/swap/trade/exchange/sell )",
        "before your action , you may",
        given="^ once | may/can",
    ),
    R(
        "^ [ you may/can ] <deed discard/pay/spend/return/swap/trade/exchange/sell WORD+ > [ , ] ( once"
        " per/a/each turn | as a free action ) $",
        "before your action , you may {deed}",
    ),
    R(
        "swap/trade/exchange/sell [ in ] <given [ any ] ( a/an | :n ) :a* :ctb > [ back/in ] for <n :n > point/points",
        "discard {given} to score {n} points",
        unless="with/player/rival",
    ),
    R(
        "swap/trade/exchange/sell [ in ] <given [ any ] ( a/an | :n ) :a* :ctb > [ back/in ] for <got ( a/an |"
        " :n ) [ new ] :a* :ct >",
        "discard {given} to draw {got}",
        unless="with/player/rival",
    ),
    R("<deed discard/pay/spend ( a/an | :n ) :a* :ct > for <n :n > point/points", "{deed} to score {n} points"),
    R(
        "<deed discard/pay/spend ( a/an | :n ) :a* :ct > for <got ( a/an | :n ) [ new ] :a* :ct >",
        "{deed} to draw {got}",
    ),
    R("give up (?= ( a/an | :n ) :a* :ctbp )", "discard"),
    R("<verb discard a/an > remaining (?= :b )", "{verb} unbuilt"),
    R("<verb discard/pay/spend/return > any (?= :n )", "{verb}"),
    R("<verb discard/return > ( one/1 | any one/1 ) of your/their <what :a* :ctbp >", "{verb} 1 {what}"),
    R("<verb discard/return > <n :n > of your/their (?= :a* :ctbp )", "{verb} {n}"),
    R(
        "discard/spend <n :n > ( matching <what :a* :c > | <other :a* :c > <color of ( the same | one | a single"
        " ) color/colour > )",
        "pay {n} {what} {other} in one color",
    ),
    R("<verb discard/discards > your/their [ whole/entire ] hand", "{verb} your cards", unless="rival/player"),
    R("<verb draw/draws > <n a/an | :n > new/replacement/fresh (?= :a* :ct )", "{verb} {n}"),
    R(
        "<deed discard ( a/an | :n ) :a* > <what :ct > <joint and/to > draw ( a new one/1 | a replacement |"
        " another [ one/1 ] ) $",
        "{deed} {what} {joint} draw a {what}",
    ),
    R(
        "<verb take/takes/steal/discard/discards/lose/loses > <n a/an | :n > <what :a* :ct > at random",
        "{verb} {n} random {what}",
    ),
    R(
        "<verb take/steal > <n a/an | :n > <what [ random ] :a* :ct > from <who a/each > rival's hand",
        "{verb} {n} {what} from {who} rival",
    ),
    R("choose [ COLON | to | between ] [ either ] (?= DO ) | either (?= DO )", ""),
    R("<verb draw/draws/take/discard/gain/pay/lose > <amount BRACKETS > <what :a* :cmp >", "{verb} {amount} in {what}"),
    R(
        "<verb draw/draws/take/discard/gain > <what :a* :cm > equal to <amount its length >",
        "{verb} {amount} in {what}",
    ),
    R(
        "<verb draw/draws/take/discard/gain > as many <what :a* :cm > as <amount its length >",
        "{verb} {amount} in {what}",
    ),
    # Each is discarded as it is completed, so `it` is the only one.
    R(
        "^ <move when you complete a/an > <what :a* :t > , <before [ ... and/then ] > [ you ] discard it",
        "{move} {what} , {before} discard your completed {what}",
        unless="IF | may/can/or",
    ),
    R(
        "[ , ] ( at a cost of | for a penalty of | by paying/losing | for minus | but lose ) <n :n > ["
        " point/points ] $",
        "and lose {n} points",
        given="^ as your turn | ^ before your action",
    ),
    R("<verb pay/spend > <n :n point/points > for <got ( a/an | :n ) [ more ] :a* :ct >", "{verb} {n} to draw {got}"),
    R(
        "^ you may/can <deed pay/spend/discard/return WORD+ > ( on/during your turn ) $",
        "before your action , you may {deed}",
    ),
    R("^ you can (?= pay/spend/discard/return )", "you may"),
    R(", $", ""),
    R("from a rival's hand", "from a rival"),
    R(
        "steal <n a/an | :n > [ random ] <what :a* :ct > (?= $ | , | IF | when/and/or/for/per )",
        "steal {n} random {what} from a rival",
    ),
    R(
        "steal <n a/an | :n > <what [ random ] :a* :m | point/points > (?= $ | , | IF | when/and/or/for/per )",
        "steal {n} {what} from a rival",
    ),
    R("^ you may/can <deed build A :a* :b > before your action $", "before your action , you may {deed}"),
)
