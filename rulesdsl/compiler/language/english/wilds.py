"""Rewrites of limits on the wilds in a payment. Each is first put as `you cannot use ... on ...`."""

from rulesdsl.compiler.language.english.rewrites import Rewrite as R

_USE = "use/spend/play/pay"
_USED = "be used/spent/played"
_ON = "( on/for/per/toward/towards | to claim/build | to pay for | when claiming/building | when paying for )"
_THING = "[ EACH ] [ 1 ] <thing ROUTES | BUILDINGS >"
_PAID = "( claimed/built/bought | paid [ for ] )"
_AT_MOST = "( at most | only | no more than | up to ) <n :n >"
_SOME = "<what [ A | more than :n | only ] :a* :c >"
_CARDS = "<what :a* :c >"

WILDS = (
    R(
        "<limit more than :n wild [ card/cards ] > ( at a/1 time | at once | in a/1 payment/claim ) $",
        "{limit} per route {if_no_buildings}",
        given="cannot use/spend/play",
    ),
    R(
        "( with/using ( all/just | nothing but ) | entirely/only/solely/purely with/using/in ) <what wild ["
        " card/cards ] >",
        "with only {what}",
        given="cannot",
    ),
    R("with/using <what wild [ card/cards ] > alone/only", "with only {what}", given="cannot"),
    R(
        "<before ^ ( at most | no more than | only ) :n :a* :c > ( in/on a/any/1 [ 1 ] payment/claim | per claim )",
        "{before} per route",
    ),
    R(
        f"START [ A ] {_CARDS} ( cannot {_USED} | is/are ( not allowed/permitted | banned/forbidden ) | do not"
        f" work/count ) (?= {_ON} )",
        "you cannot use {what}",
    ),
    R(
        f"START no {_CARDS} [ [ is/are ] allowed | can/may {_USED} ] (?= {_ON} [ EACH ] [ 1 ] :a* :rb )",
        "you cannot use {what}",
    ),
    R(f"START {_THING} cannot be {_PAID} with/using {_SOME}", "you cannot use {what} on {thing}"),
    R(
        f"START you cannot ( claim/build | pay for ) {_THING} with/using <what [ A | more than :n | only ] wild ["
        " card/cards ] > STOP",
        "you cannot use {what} on {thing}",
    ),
    R(
        f"START {_THING} ( must be {_PAID} without [ using ] | do not accept/allow | cannot use/take/include |"
        " accept/accepts/allow/allows no ) [ A ] <what wild [ card/cards ] >",
        "you cannot use {what} on {thing}",
    ),
    R(
        f"START {_THING} ( can/may ( [ only ] be {_PAID} with/using | use/include/contain ) |"
        f" accept/accepts/allow/allows ) {_AT_MOST} {_CARDS}",
        "you cannot use more than {n} {what} on {thing}",
        given="wild",
    ),
    R(
        f"START ( you can/may ( only {_USE} | {_USE} (?! :n ) ) | {_USE} (?! :n ) ) [ at most | only | no more than |"
        f" up to ] <n :n > {_CARDS} (?= {_ON} )",
        "you cannot use more than {n} {what}",
        given="wild",
    ),
    R(
        f"START ( {_AT_MOST} | [ there is ] [ a ] limit [ of ] <m :n > ) <what wild [ card/cards ] > [ can/may"
        f" {_USED} | [ is/are ] allowed ] (?= {_ON} )",
        "you cannot use more than {n} {m} {what}",
    ),
    R(f"START you cannot {_USE} {_SOME} {_ON} {_THING}", "you cannot use {what} on {thing}"),
    R(
        "START you cannot use only wild [ card/cards ] on <thing ROUTES >",
        "to claim a {thing} , pay wild cards worth at most its length minus 1 {if_one_deck}",
    ),
    *(
        rewrite
        for verb, things in (("claim", "ROUTES"), ("build", "BUILDINGS"))
        for rewrite in (
            R(f"START you cannot use [ A ] {_CARDS} on <thing {things} >", f"to {verb} a {{thing}} , pay no {{what}}"),
            R(
                f"START you cannot use more than <n :n > {_CARDS} on <thing {things} >",
                f"to {verb} a {{thing}} , pay at most {{n}} {{what}}",
            ),
        )
    ),
    R(
        f"START ( {_CARDS} can/may ( only {_USED} | {_USED} only ) | you can/may only {_USE} <other :a* :c > | <third"
        f" :a* :c > ( only work | work only ) ) {_ON} <thing ROUTES > $",
        "to claim a route , pay no {what} {other} {third} unless it is a {thing}",
    ),
)
