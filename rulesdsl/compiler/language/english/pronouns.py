"""Rewrites of `one`, `ones`, `it` and a bare number. Each stands for what was last named."""

from rulesdsl.compiler.language.english.rewrites import Rewrite as R

_NOUN = "<before [ new/more ] (?! new ) <what :a* :x > (?! :x ) ( (?! :x ) WORD )*? >"
_COUNTED = "have/hold/own/holding/completed/finished/claimed/built"

PRONOUNS = (
    R(
        "<before swap/trade/exchange a/an/1 :a* <what :ct > for > ( a new one/1 | another [ one/1 ] )",
        "{before} a {what}",
    ),
    R(
        "<before :t WORD*? > all [ of ] ( the ones | those | them ) [ in your hand | you have/hold ] $",
        "{before} all your tickets",
        given="completed/complete/finished/finish all",
    ),
    R(
        f"{_NOUN} <lead draw/take/claim/build/drawing > ( any more | more/new ones | any/another/more ) STOP",
        "{before} {lead} {what}",
        given="cannot | before",
    ),
    R(
        "<before <what :x > (?! :x ) ( (?! :x ) WORD )*? > <sort (?! :x ) :a | :p | failed > ones",
        "{before} {sort} {what}",
    ),
    R(
        f"{_NOUN} <lead {_COUNTED} ( NUMBER | none ) > [ of them ] (?= $ | , | in your hand )",
        "{before} {lead} {what}",
        given="cannot | draw/discard ( a/an | :n ) :c if",
        unless="face-up/blind | :n point/points",
    ),
    R("<before <what :a* :ct > and/to draw :n > new ones", "{before} {what}"),
    R("<before <what :x > (?! :x ) ( (?! :x ) WORD )*? > <sort a/an (?! :x ) :a > 1 STOP", "{before} {sort} {what}"),
    R(
        "<before :t WORD*? > ( the ones | those ) you have/hold",
        "{before} all your tickets",
        given="completed/complete/finished/finish the/those",
    ),
    R("<before swap/trade/exchange :n <what :a* :ct > for :n > (?= $ | from the deck )", "{before} {what}"),
    R("<verb have/completed/claimed/built > none", "{verb} no"),
    R("finished (?= NUMBER :a* :t )", "completed"),
    R(f"{_NOUN} <lead when you ( MOVE | finish ) > 1 $", "{before} {lead} a {what}"),
    R(
        "<verb draw/draws > <n :n [ more ] > ( for free | from the deck ) (?= $ | at the )",
        "{verb} {n} cards",
        unless=":t",
    ),
    R("failed (?= :t )", "unfinished", given="than failed"),
    R("<before claim a route at <city :q > WORD+? :t > for/to it", "{before} at {city}"),
    R(
        "<before <city :q > ( (?! :q ) WORD )*? > <who a rival | you > is/are there",
        "{before} {who} reach {city}",
        unless=":q WORD* :q",
    ),
)
