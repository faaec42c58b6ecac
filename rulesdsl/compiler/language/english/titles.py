"""Drops the title before a rule, as in `Orient Express: ...`, unless it could narrow the rule."""

from collections.abc import Sequence

from rulesdsl.compiler.language.english.lexicon import Lexicon
from rulesdsl.compiler.language.syntax.lexer import Word

# These may say whom a rule is for.
SOME_PLAYERS = (
    "kid/kids/kid's/kids'/child/children/children's/junior/juniors/beginner/beginners/beginner's/newbie/newbies/novice"
    "/novices/newcomer/newcomers/expert/experts/veteran/veterans/youngest/oldest/younger/older/adult/adults/grown-ups"
    "/parent/parents/dad/dad's/mom/mom's/mum/mum's/grandma/grandma's/grandpa/grandpa's/guest/guests/host/birthday"
    "/everyone/everybody/nobody/others/opponent/opponents/rival/rivals/handicap/champion/champion's/team/teams/solo"
    "/duel/two-player"
)
# So may these, unless the rule goes on to say so itself.
SOME_RANKS = (
    "loser/losers/loser's/leader/leaders/leader's/winner/winner's/underdog/underdogs/catch-up/catchup/catch/comeback"
    "/pity/mercy/consolation/trailing/straggler/stragglers/runner-up"
)
_RANKS = "last/first/lead/leader/leading/behind/trailing/losing/lowest/highest/fewest/least/most/fewer"
_SOME_TIMES = (
    "otherwise/twice/opening/early/late/later/midgame/halftime/afterwards/sometimes/optional/optionally/option"
    "/alternatively/alternative/exception/weekends/weekdays/tiebreak/tiebreaker/tie-break/tie-breaker"
)
_CHARGES = "penalty/tax/toll/fee/fine"
_HEADS = f"rule/variant/bonus/award/prize/jackpot/{_CHARGES}"
_SIGNS = (
    "lose/loses/cost/costs/pay/pays/minus/subtract/deduct/discard/discards/give/gives/need/needs/require/requires"
    "/cannot"
    "/can't/not/no/score/scores/gain/gains/get/gets/draw/draws/take/takes/collect/collects/less/fewer"
)
_GRAMMAR = (  # with one of these, the words are part of the rule
    "if/unless/when/whenever/while/once/after/before/until/during/for/with/without/in/on/at/only/except/instead"
    "/replaces"
    "/replace/you/your/player/players/first/second/third/last/final/most/least/fewest/longest/turn/turns/round"
    "/rounds/end"
    "/start/set-up/setup/each/every/per/a/an/any/not/or/choose/action/tie/ties/points/point/,/(/;"
)
_MOVES = ("claim", "claiming", "build", "building", "take", "taking", "draw", "drawing", "complete", "completing")
_NARROWING = (
    "if/unless/until/while/with/without/using/that/which/of/into/in/touching/longer/shorter/than/most/fewest/longest"
    "/first"
    "/last/leader/must/own/all/touch/touches/connect/connects/connected/same"
)
_LONGEST = 5


def without_title(words: Sequence[Word], lexicon: Lexicon) -> Sequence[Word]:
    texts = [word.text for word in words]
    ends = (
        place for place in range(1, min(_LONGEST + 1, len(words) - 3)) if _ends_a_title(*texts[place - 1 : place + 1])
    )
    end = next(ends, None)
    if end is None:
        return words
    title, rule = words[:end], words[end + 1 :]
    if texts[:2] in (["optional", "rule"], ["optional", "variant"]):
        title = title[2:]
    if title and title[-1].text not in _HEADS.split("/") and _is_about_any_route(rule, lexicon):
        return words  # `West coast: score 2 when you claim a route`
    if not all(_adds_nothing(word, rule, lexicon) for word in title):
        return words
    if texts[end - 1] not in _CHARGES.split("/") or not set(texts[end:]).isdisjoint(_SIGNS.split("/")):
        return rule
    # Only the title says that the points are lost.
    return [title[-1]._replace(text="minus"), *rule] if rule[0].kind == "number" else words


def _ends_a_title(last: str, mark: str) -> bool:
    return mark in (":", "-", "–", "—", "--", "!") or (mark in (",", ".") and last in _HEADS.split("/"))


def _is_about_any_route(rule: Sequence[Word], lexicon: Lexicon) -> bool:
    texts = [lexicon.singular(word.text) for word in rule]
    tags = lexicon.tags(rule)
    if "route" not in texts or "q" in tags or not set(texts).isdisjoint(_NARROWING.split("/")):
        return False
    before = texts.index("route") - 1
    return before < 0 or not (set(tags[before]) & {"a", "n"} or texts[before] in ("space", "length"))


def _adds_nothing(word: Word, rule: Sequence[Word], lexicon: Lexicon) -> bool:
    said = {lexicon.singular(each.text) for each in rule}
    if word.text in _HEADS.split("/"):
        return True
    if word.text in f"{SOME_PLAYERS}/{_SOME_TIMES}".split("/"):
        return False
    if word.text in ("endgame", "end-game", "scoring"):
        return not said.isdisjoint(("end", "most", "fewest", "longest"))
    if word.text in SOME_RANKS.split("/"):
        return not said.isdisjoint(_RANKS.split("/"))
    if word.text in ("long", "tour"):  # tags of tickets on some boards
        return word.text in said or "ticket" not in said
    if word.kind == "number" or word.text in _GRAMMAR.split("/") or word.text in _MOVES:
        return False
    return not (word.kind == "city" or lexicon.knows(word.text)) or lexicon.singular(word.text) in said
