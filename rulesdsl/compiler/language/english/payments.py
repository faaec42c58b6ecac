"""Rewrites of rewards for the way that a route was paid for."""

from rulesdsl.compiler.language.english.rewrites import Rewrite as R

PAYMENTS = (
    R("<paid paid [ for ] entirely/only > in", "{paid} with"),
    R(
        "^ pay with <how ... > and the route/it scores/is [ worth ] <n :n more points > $",
        "when you claim a route with {how} , score {n}",
    ),
    R(
        "^ using <paid NUMBER :a* :c > on/for ( A | 1 ) route costs [ you ] <n :n point/points > $",
        "when you claim a route with {paid} , lose {n}",
    ),
    R("^ using/playing/spending [ A ] <what :a* :c > (?= costs )", "each {what} used"),
    R("<used used/spent/played [ on A ROUTES ] > loses (?= you )", "{used} costs"),
    R(
        "<who you/player/rival/someone/who/whoever > use/uses/spend/spends/play/plays <paid ( A | NUMBER | no | only"
        " ) :a* :c >"
        " ( to claim | on/for | when claiming ) <what A :a* :r ( (?! , | you | DO | DOES ) WORD )* >",
        "{who} claim {what} with {paid}",
        given="^ when/if/whoever | who",
    ),
    R("<who you/who/whoever > pay/pays for (?= A :a* :r )", "{who} claim", given="^ when/if/whoever | who"),
    R(
        "^ [ EACH ] <what :a* :r DETAIL* > [ THAT is/are | you ] ( claimed/built/claim | paid/pay [ for ] ) <how ["
        " entirely/only ] with/using/without ... >"
        " EARNS <n :n more [ point/points ] > $",
        "when you claim a {what} {how} , score {n}",
    ),
    R(
        "<move ^ when/if you claim ... with/using ( A | NUMBER ) :a* :c , ... ( per | for each/every ) :a* :c > $",
        "{move} paid",
    ),
    R(
        "^ <effect [ you ] DO PRIZE > ( for each/every | per ) <what :a* :c > [ THAT ] you use/spend/play/pay $",
        "when you claim a route , {effect} for each {what} paid {if_no_buildings}",
    ),
    R(
        "^ <effect [ you ] DO PRIZE > ( for each/every | per ) <what :a* :c > [ [ THAT ] you ]"
        " use/spend/play/pay/used/spent/played ( on | to claim ) [ A ] <route ROUTES > $",
        "when you claim a {route} , {effect} for each {what} paid",
    ),
    R(
        "^ [ EACH ] <what :a* :c > [ [ THAT ] you ] use/spend/play/used/spent/played ( on | to claim ) [ A ] <route"
        " ROUTES > costs/cost [ you ] <n :n point/points > $",
        "when you claim a {route} , lose {n} for each {what} paid",
    ),
    R(
        "^ [ EACH ] <what :a* :c > [ [ THAT ] you ] use/spend/play/used/spent/played costs/cost [ you ] <n :n"
        " point/points > $",
        "when you claim a route , lose {n} for each {what} paid {if_no_buildings}",
    ),
    R("<move ^ when/if you claim a :a* :r > THAT empties your hand ,", "{move} , if you have no cards ,"),
    R(
        "^ when you use/spend/play A <what :a* :c > , [ you ] pay/lose <n :n point/points > $",
        "when you claim a route , lose {n} for each {what} paid {if_no_buildings}",
    ),
    R(
        "^ [ EACH ] <what :a* :r DETAIL* > [ THAT is/are ] ( claimed/built | paid [ for ] ) <how [ entirely/only ]"
        " with/using/without ... > scores/score/counts/count double [ points ] $",
        "when you claim a {what} {how} , score double",
    ),
    R(
        "^ <effect [ you ] [ DO ] POINTS > ( for each/every | per ) <what :a* :r DETAIL* > ( claimed/built | you"
        " claim ) <how [ entirely/only ] with/using/without ... > $",
        "when you claim a {what} {how} , {effect}",
    ),
)
