"""What can be wrong with a scenario, short of running it."""

from rulesdsl.common.diagnostics.rules import Rule


def _example(*lines: str) -> dict[str, str]:
    return {"scenarios.yaml": "scenarios:\n  - name: an example\n" + "".join(f"    {line}\n" for line in lines)}


_SCORE = "expect: {score: 12}"
_WILD = _example("you: {hand: {wild: 1}}", "expect: {allowed: [{claim: [Dallas, Houston], pay: {wild: 1}}]}")
_ONLY_A_WARNING = (
    "To `rulesdsl test` this is an error. Lint only warns, so that you can build and playtest a change to the game "
    "before you mend its scenarios."
)

NOT_IN_THE_GAME = Rule(
    "not-in-the-game",
    "warning",
    "A scenario names a route, ticket, card, token, building or clause that the game does not have.",
    f"A move with a misspelt name would always be refused, and so would test nothing. {_ONLY_A_WARNING}",
    "correct the name",
    bad=_example("you: {routes: [[Boston, Miami]]}", _SCORE),
    good=_example("you: {routes: [[Boston, Montreal]]}", _SCORE),
)
IMPOSSIBLE_POSITION = Rule(
    "impossible-position",
    "warning",
    "A scenario uses a lane or ticket twice, or more of something than the box holds.",
    f"A position need not be reachable in play, but the box must be enough to lay it out. {_ONLY_A_WARNING}",
    "use only what the box holds",
    bad=_example("you: {hand: {wild: 15}}", "expect: {score: 0}"),
    good=_example("you: {hand: {wild: 14}}", "expect: {score: 0}"),
)
BAD_MOVE = Rule(
    "bad-move",
    "error",
    "A scenario's move does not say one thing to do.",
    "It could be neither played nor refused.",
    "a move is pass, withdraw, decline, or one of claim, build, pay, take, draw, exchange, use, choose, keep, split "
    "and mix, as in {claim: [Lima, Quito]}",
    bad=_example("expect: {refused: [{claim: [Dallas, Houston], take: wild}]}"),
    good=_WILD,
)
NOTHING_EXPECTED = Rule(
    "nothing-expected",
    "error",
    "A scenario expects nothing.",
    "It would pass whatever the rules said.",
    "say what must be so, as in expect: {score: 10}",
    bad=_example("you: {hand: {wild: 1}}", "expect: {allowed: []}"),
    good=_WILD,
)
SCENARIOS_WITHOUT_MAP = Rule(
    "scenarios-without-map",
    "warning",
    "A game has scenarios but no map.",
    "With no map it has no engine to run them on, and the games that extend it do not inherit them. "
    "To `rulesdsl test` this is an error.",
    "move them to a game that has a map",
    bad=_WILD,
    good={**_WILD, "game.yaml": "format: 1\nname: Example\nextends: usa\n"},
    base="classic",
)
