"""Tokens that nobody can get, or that count for nothing."""

from collections.abc import Iterator, Sequence

from rulesdsl.common.diagnostics.rules import Diagnostic, Rule
from rulesdsl.common.text import listed
from rulesdsl.compiler.checks import examples
from rulesdsl.compiler.checks.blame import blame
from rulesdsl.compiler.checks.flows import Flows, Store, source_of
from rulesdsl.compiler.language.ir.walk import effects_in, walk
from rulesdsl.compiler.model import clauses as c
from rulesdsl.compiler.model import effects as fx
from rulesdsl.compiler.model.board import Token
from rulesdsl.compiler.model.expressions import SetExpr
from rulesdsl.compiler.model.game import Game
from rulesdsl.compiler.model.verbs import Verb

_MEDALS = examples.tokens("medal: {bank: 100}")
_GAIN = "medals: when you claim a route, gain a medal"
_SCORE = "medal-points: at the end, score 2 per medal"

TOKEN_NEVER_GAINED = Rule(
    "token-never-gained",
    "warning",
    "A clause looks for a token where it can never be.",
    "Nothing gives it to a player, or puts it on the board or in a spot, so the clause always finds none.",
    "add the clause that hands it out, or place it at set-up",
    bad=_MEDALS | examples.clauses(_SCORE),
    good=_MEDALS | examples.clauses(_GAIN, _SCORE),
)
TOKEN_NEVER_READ = Rule(
    "token-never-read",
    "warning",
    "A token counts for nothing.",
    "No clause scores it, asks for it in a price, or looks at who has it, so it can't change the game.",
    "score it, spend it, or remove it",
    bad=_MEDALS | examples.clauses(_GAIN),
    good=_MEDALS | examples.clauses(_GAIN, _SCORE),
)

# For each store: what is wrong, and how to mend it.
_NEVER: dict[Store | None, tuple[str, str]] = {
    "players": ("gives one to a player", "add a rule such as `when you claim a route, gain 1 {}`, or give it `each`"),
    "board": (
        "puts one on the board",
        "give some cities or routes `tokens: {{{}: 1}}`, or add a rule that puts it there",
    ),
    "spots": ("puts one in a spot", "add a rule that puts a {} there"),
}
_MOST_NAMED = 3


def check_tokens(game: Game, flows: Flows) -> Iterator[Diagnostic]:
    if not game.tokens or not game.routes or game.damaged:
        return
    rules = [clause for clause in game.clauses if not isinstance(clause.meaning, c.Check | c.Definition)]
    yield from _check_gained(game, flows, rules)
    read = {id for clause in rules for things in _sets_read(clause.meaning) for id in flows.members(things)}
    by_kind: dict[str, list[Token]] = {}
    for token in game.tokens:
        if token.id not in read and game.owns(token.origin.span):
            by_kind.setdefault(token.kind, []).append(token)
    for tokens in by_kind.values():
        yield TOKEN_NEVER_READ.at(tokens[0].origin.span, f"no clause scores, spends or looks at {_named(game, tokens)}")


def _check_gained(game: Game, flows: Flows, rules: Sequence[c.Clause]) -> Iterator[Diagnostic]:
    reported: set[int] = set()
    for clause in rules:
        for things in _token_sets(clause.meaning):
            store, members = source_of(things), flows.members(things)
            if store is None or store not in _NEVER or members <= reported or members & flows.can_be_in(store):
                continue
            reported |= members
            tokens = [game.tokens[id] for id in sorted(members)]
            lack, advice = _NEVER[store]
            yield TOKEN_NEVER_GAINED.at(
                blame(game, clause.span, tokens[0].origin.span),
                f'"{clause.name}" looks for {_named(game, tokens)}, but nothing {lack}',
                advice.format(tokens[0].name if len(tokens) == 1 else tokens[0].kind),
            )


def _token_sets(meaning: c.ClauseIR) -> list[SetExpr]:
    return [node for node in walk(meaning) if isinstance(node, SetExpr) and node.noun == "token"]


def _sets_read(meaning: c.ClauseIR) -> list[SetExpr]:
    """Handing a token out is no use of it; nor is saying what it costs, or who may buy it."""
    if isinstance(meaning, c.Ban) and meaning.action.verb is Verb.BUY:
        bought = meaning.action.subject
        return [each for each in _token_sets(meaning) if each is not bought and each.link is None]
    unread = [meaning.action.subject] if isinstance(meaning, c.PriceTerm) and meaning.action else []
    for effect in effects_in(meaning):
        if isinstance(effect, fx.Perform):
            unread.append(effect.subject)
        elif isinstance(effect, fx.Transfer) and source_of(effect.things) != "players":
            unread.append(effect.things)
    return [each for each in _token_sets(meaning) if not any(each is other for other in unread)]


def _named(game: Game, tokens: Sequence[Token]) -> str:
    kind = tokens[0].kind
    if list(tokens) == [token for token in game.tokens if token.kind == kind]:
        return f'"{kind}" tokens'
    names = [f'"{token.name}"' for token in tokens[:_MOST_NAMED]]
    return listed(names + ([f"{len(tokens) - _MOST_NAMED} more"] if len(tokens) > _MOST_NAMED else [])) + " tokens"
