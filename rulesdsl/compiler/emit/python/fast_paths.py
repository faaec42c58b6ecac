"""Patterns in a clause that let the kernel evaluate it less often."""

from dataclasses import replace

from rulesdsl.compiler.emit.python.decisions import is_picked
from rulesdsl.compiler.emit.python.selections import labelled
from rulesdsl.compiler.language.ir.evaluator import changes_in_play, is_fixed_variable
from rulesdsl.compiler.language.ir.lane_bans import lane_ban
from rulesdsl.compiler.language.ir.walk import conjuncts, walk
from rulesdsl.compiler.model import clauses as cl
from rulesdsl.compiler.model import effects as fx
from rulesdsl.compiler.model import expressions as ex
from rulesdsl.compiler.model.game import Game
from rulesdsl.compiler.model.verbs import Verb


def closes_lanes_to(ban: cl.Ban) -> str:
    """Whom it keeps from the lanes beside a claimed route; nobody, if anything else in play bears on it."""
    found = lane_ban(ban)
    return found.closed_to if found else ""


def goes_by_your_tokens(ban: cl.Ban) -> bool:
    """Whether it is a ban on claiming or buying that reads nothing that changes but the tokens that you hold."""
    if ban.action.verb not in (Verb.CLAIM, Verb.BUY):
        return False
    for part in walk(ban):
        if isinstance(part, ex.SetExpr) and part.noun == "token" and part is not ban.action.subject:
            # Even how many there are in the game depends on the players.
            if part.owner != "you" or changes_in_play(replace(part, owner="anyone")):
                return False
        elif changes_in_play(part):
            return False
    return True


def events_ignore_cards(game: Game) -> bool:
    """Whether it has events, and none that a turn of taking cards could bring about."""
    asked: list[ex.Condition | ex.SetExpr] = []
    rewards_tickets = False
    for clause in game.clauses:
        match clause.meaning:
            case cl.FirstTime(test) | cl.Victory(test):
                asked.append(test)
            case cl.SharedRoutes() as shared:
                asked.append(shared.routes)
            case cl.Reward(action):
                rewards_tickets |= action.verb is Verb.COMPLETE
    return (rewards_tickets or bool(asked)) and not any(
        part is ex.GameVariable.ROUNDS or (isinstance(part, ex.SetExpr) and part.noun == "card")
        for each in asked
        for part in walk(each)
    )


def unless_idle(game: Game, payout: tuple[fx.Branch, ...]) -> tuple[fx.Branch, ...]:
    """The same payout. If it only gives up some of your tokens, it first asks whether you have any."""
    match payout:
        case [fx.Branch(fx.Transfer(things=ex.SetExpr("token", "you") as tokens) as transfer, None)]:
            return payout if is_picked(game, transfer) else (fx.Branch(transfer, ex.Exists(tokens)),)
    return payout


def final_reward_flags(reward: cl.FinalReward) -> str:
    """The arguments that tell the search for borrowed routes what it may leave aside."""
    parts = list(walk(reward))
    compares = any(isinstance(part, ex.Ranks | ex.Place | ex.Extreme | ex.SomePlayer) for part in parts)
    counts_paths = any(part is ex.Status.TWICE_JOINED for part in parts)
    return ", compares=True" * compares + ", counts_paths=True" * counts_paths


def most_pieces(game: Game, ending: cl.Ending) -> int | None:
    """The most pieces that a player can have left, and yet bring it about."""
    for test in conjuncts(ending.test):
        match test:
            case ex.Compare(ex.Measure("count", things), "<=" | "<" | "==", ex.Number(limit)) if _is_supply(
                game, things
            ):
                return limit
            case ex.Not(ex.Exists(things)) if _is_supply(game, things):
                return 0
    return None


def _is_supply(game: Game, things: ex.SetExpr) -> bool:
    """Whether these are all your remaining pieces, by whatever name."""
    kinds = len(game.settings.pieces)
    unlabelled = tuple(trait for trait in things.traits if not isinstance(trait, ex.Label))
    is_remaining = replace(things, traits=unlabelled) == ex.SetExpr("piece", "you", (ex.Status.REMAINING,))
    return is_remaining and len(labelled(things, kinds)) == kinds


def watched_cards(game: Game) -> set[int]:
    """The face-up cards that the redeals count; none, if they read anything else that changes."""
    cards: set[int] = set()
    for part in (part for c in game.clauses if isinstance(c.meaning, cl.Redeal) for part in walk(c.meaning)):
        if isinstance(part, ex.SetExpr) and part.owner == "anyone" and ex.Status.FACE_UP in part.traits:
            cards.update(labelled(part, len(game.cards)))
        elif changes_in_play(part) and part is not ex.Status.FACE_UP and not is_fixed_variable(part):
            return set()
    return cards
