"""Rewrites of a prize for being first."""

from rulesdsl.compiler.language.english.rewrites import Rewrite as R

RACES = (
    R("^ [ the ] first [ player/one/1 ] to (?= :q DOES )", "the first player to reach"),
    R("^ [ the ] first [ player/one/1 ] to (?= :n :a* :rb DOES )", "the first player to have"),
    R(
        "[ the ] first [ player/one/1 ] into/in (?= :q | each/a/any :a* :y )",
        "the first player to reach",
        given="^ [ the ] first",
    ),
    R(
        "^ ( whoever is | if you are | be | the player who is ) [ the ] first [ player/one/1 ] to <feat ... > ( , |"
        " and ) [ you ]"
        " <verb DO >",
        "the first player to {feat} {verb}",
    ),
    R("^ ( whoever is | the player who is | being ) [ the ] first [ player/one/1 ] to", "the first player to"),
    R(
        "^ ( whoever | the player who/that ) <verb WORD > <what ... > first (?= DOES )",
        "the first player to {verb:base} {what}",
    ),
    R("^ ( whoever | the player who/that ) first <verb MOVES | connects/reaches >", "the first player to {verb:base}"),
    R(
        "^ ( whoever | the player who/that ) <verb claims/builds > the first (?= :a* :rb )",
        "the first player to {verb:base} a",
    ),
    R(
        "^ the first <what :a* :rb > <verb claimed/built > [ in/of the game ] EARNS [ its owner/builder ] <prize"
        " PRIZE > $",
        "the first player to {verb:base} a {what} gains {prize}",
    ),
    R(
        "^ the first <what :a* :r > in/of the game WORTH <prize :n more points > $",
        "the first player to claim a {what} gains {prize}",
    ),
    R(
        "^ the first <what :a* :b > in/of the game WORTH <prize :n more points > $",
        "the first player to build a {what} gains {prize}",
    ),
)
