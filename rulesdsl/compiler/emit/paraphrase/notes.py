"""What the engine takes for granted in a clause, and no wording of it says."""

from collections.abc import Iterator
from typing import assert_never

from rulesdsl.common.text import counted, listed
from rulesdsl.compiler.emit.paraphrase.glossary import on_a_part
from rulesdsl.compiler.emit.paraphrase.sentences import table_payout
from rulesdsl.compiler.language.ir.evaluator import Evaluator, is_static
from rulesdsl.compiler.language.ir.walk import Expression, children, effects_in
from rulesdsl.compiler.model import clauses as c
from rulesdsl.compiler.model import effects as fx
from rulesdsl.compiler.model import expressions as e
from rulesdsl.compiler.model.board import GRAY, Route, Ticket
from rulesdsl.compiler.model.game import Game
from rulesdsl.compiler.model.nouns import PLURALS
from rulesdsl.compiler.model.verbs import Verb

_MOST_NAMED = 4


def notes_on(game: Game, meaning: c.ClauseIR) -> tuple[str, ...]:
    parts = list(_parts(meaning))
    notes = [*_on_the_clause(game, meaning, parts), *(note for part in parts for note in on_a_part(game, part))]
    return tuple(dict.fromkeys(filter(None, [*notes, *map(_on_an_effect, effects_in(meaning))])))


def _parts(node: c.ClauseIR | Expression) -> Iterator[Expression]:
    for child in children(node):
        yield child
        if not isinstance(child, e.Defined):
            yield from _parts(child)


def _on_the_clause(game: Game, meaning: c.ClauseIR, parts: list[Expression]) -> Iterator[str]:
    match meaning:
        case c.Definition(_, noun, test):
            if is_static(test) and noun in ("route", "city", "ticket", "card", "token", "region"):
                evaluator = Evaluator(game)
                yield _fitting(
                    game, noun, [at for at, it in enumerate(evaluator.items(noun)) if evaluator.holds(test, it)]
                )
        case c.Ban(action):
            yield from _on_the_move(game, action, parts, "before the move")
        case c.PickCost():
            yield f"A turn has {counted(game.settings.picks, 'pick')}, and a card can be taken only if enough are left."
        case c.Cost() | c.Discount() | c.WildLimit() | c.Surcharge() | c.Substitution() | c.PieceUse():
            yield from _on_the_move(game, meaning.action, parts, "before the move") if meaning.action else ()
            yield from _on_the_price(game, meaning)
        case c.Reward(action, _, kept_or_not):
            several = "" if action.verb.signature.acquires else f"It is paid for each {action.subject.noun}"
            when = {Verb.KEEP: " kept, at set-up too", Verb.DRAW: " dealt" if kept_or_not else " kept"}
            yield f"{several}{when.get(action.verb, '')}." * bool(several)
            rewardable = any(things.noun in ("token", "card") for things in _counted(parts))
            when_counted = "after the move" + ", but before its rewards" * (
                rewardable and action.verb is not Verb.COMPLETE
            )
            yield from _on_the_move(game, action, parts, when_counted)
            if action.verb is Verb.COMPLETE and e.GameVariable.SCORE in parts:
                yield "Your score already has the points for the route that completed it."
        case c.FinalReward():
            yield "It is worked out once for each player."
        case c.Loan():
            yield "A borrowed route counts only for tickets, and the best choice is made for you."
        case c.Ending(turns):
            yield "It is asked after each turn, of the player who took it." + " They get the last turns too." * bool(
                turns
            )
        case c.Timed():
            yield _how_often(meaning)
        case c.FirstTime(race=race):
            yield "It is paid once in the game, to one player." if race else "It is paid at most once to each player."
        case c.CustomAction(timing):
            often = {
                "turn": "It uses up the turn",
                "free": "It may be used once a turn",
                "repeated": "It may be repeated",
            }
            yield f"{often[timing]}, and is offered only if it can be paid in full."
        case c.Victory():
            yield "That player alone wins, whatever the scores."
        case c.TieBreak():
            yield "Players who are still tied after this share the win."
        case c.Check():
            yield "Lint verifies this; it takes no part in play."
        case c.Redeal():
            yield "It is asked whenever cards are turned up, at set-up too. The old cards are discarded."
            yield "Redeals stop after three in a row."
        case c.SharedRoutes():
            yield "They count only for tickets, once claimed, and stay their owner's."
        case _:
            assert_never(meaning)


def _how_often(timed: c.Timed) -> str:
    if timed.moment is c.Moment.BEFORE_SETUP:
        return "It happens once, for the whole table."
    if timed.moment in (c.Moment.BEFORE_CARDS, c.Moment.AFTER_CARDS):
        return "It happens once in each turn of taking cards, for the player whose turn it is."
    if timed.moment in (c.Moment.TURN_START, c.Moment.TURN_END):
        return "`You` is the player whose turn it is."
    return (
        "It happens once each time, for the whole table." if table_payout(timed) else "It comes to each player in turn."
    )


def _counted(parts: list[Expression]) -> Iterator[e.SetExpr]:
    """The sets that are measured, as against those that things are moved from."""
    return (part.things for part in parts if isinstance(part, e.Measure | e.Exists))


def _on_the_move(game: Game, action: c.ActionPattern, parts: list[Expression], when: str) -> Iterator[str]:
    subject = action.subject
    if subject.noun == "route" and game.has_board and (subject.traits or subject.link) and is_static(subject):
        fitting = Evaluator(game).members(subject)
        yield _fitting(game, "route", list(fitting)) * (len(fitting) < len(game.routes))
    if any(not is_static(things) for things in _counted(parts)):
        yield f"Things are counted as they stand {when}."


def _fitting(game: Game, noun: e.Noun, members: list[int]) -> str:
    items = Evaluator(game).items(noun)
    names = list(dict.fromkeys(_name(game, items[member]) for member in members))
    shown = listed(names) if len(names) <= _MOST_NAMED else f"{', '.join(names[:_MOST_NAMED])} and more"
    return f"It fits {len(members)} of the {counted(len(items), noun, PLURALS[noun])}{f': {shown}' * bool(shown)}."


def _name(game: Game, item: object) -> str:
    if isinstance(item, Route | Ticket):
        return "–".join(game.cities[city].name for city in item.cities)
    return str(getattr(item, "name", item))


def _on_the_price(game: Game, term: c.PriceTerm) -> Iterator[str]:
    if isinstance(term, c.Surcharge) and term.matching:
        yield "A card matches if it is wild or of the color laid. A player who won't pay takes the cards back."
    if isinstance(term, c.Discount) and any(card.value > 1 for card in game.cards):
        yield "Where a price adds up the cards' values, this comes off that value."
    if not isinstance(term, c.Cost) or not any(
        demand.cards and demand.amount != e.Number(0) for demand in term.demands
    ):
        return
    routes = Evaluator(game).candidates(term.action.subject) if term.action.verb is Verb.CLAIM else ()
    if term.color == "its" and not term.color_from and any(game.routes[each].color == GRAY for each in routes):
        yield f"On a gray route any one color will do{', picked afresh for each space' * term.per_space}."
        yield "It need not be the color of the rest of the price." * (term.role == "also")
    if any(game.cards[card].value > 1 for demand in term.demands for card in demand.cards):
        by_value = any(demand.by_value for demand in term.demands)
        yield "Each card counts for its value." if by_value else "Each card counts as one, whatever its value."
    yield "A wild stands for any one card." * any(card.wild for card in game.cards)


def _on_an_effect(effect: fx.Effect) -> str:
    if isinstance(effect, fx.May) and isinstance(effect.body, fx.Series):
        return "The player does all that follows `may`, or none of it."
    if isinstance(effect, fx.Transfer) and effect.amount is not None:
        return "A giver who is short gives what they have."
    if isinstance(effect, fx.Perform) and effect.verb is not Verb.DRAW:
        return f"That move keeps its bans{'' if effect.free else ', its price'} and its rewards."
    return ""
