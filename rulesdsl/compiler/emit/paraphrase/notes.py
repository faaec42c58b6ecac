"""What the engine takes for granted in a clause, and no wording of it says."""

from collections.abc import Iterator
from typing import assert_never

from rulesdsl.common.text import counted, listed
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
_MOST_ROWS = 12


def notes_on(game: Game, meaning: c.ClauseIR) -> tuple[str, ...]:
    parts = list(_parts(meaning))
    notes = [*_on_the_clause(game, meaning, parts), *(_on_a_part(game, part) for part in parts)]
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
        case c.Ban(action) | c.PickCost(action):
            yield from _on_the_move(game, action, parts, "before the move")
        case c.Cost() | c.Discount() | c.WildLimit() | c.Surcharge() | c.Substitution() | c.PieceUse():
            yield from _on_the_move(game, meaning.action, parts, "before the move") if meaning.action else ()
            yield from _on_the_price(game, meaning)
        case c.Reward(action, _, kept_or_not):
            several = "" if action.verb.signature.acquires else f"It is paid for each {action.subject.noun}"
            when = {Verb.KEEP: " kept, at set-up too", Verb.DRAW: " dealt" if kept_or_not else " kept"}
            yield f"{several}{when.get(action.verb, '')}." * bool(several)
            yield from _on_the_move(game, action, parts, "after the move")
        case c.FinalReward():
            yield "It is worked out once for each player."
        case c.Loan():
            yield "A borrowed route counts only for tickets, and the best choice is made for you."
        case c.Ending(turns):
            yield "It is asked after each turn, of the player who took it." + " They get the last turns too." * bool(
                turns
            )
        case c.Timed(moment):
            once = moment is c.Moment.BEFORE_SETUP
            yield "It happens once, for the whole table." if once else "It comes to each player in turn."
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
        case c.Redeal() | c.SharedRoutes():
            pass
        case _:
            assert_never(meaning)


def _on_the_move(game: Game, action: c.ActionPattern, parts: list[Expression], when: str) -> Iterator[str]:
    subject = action.subject
    if subject.noun == "route" and game.has_board and (subject.traits or subject.link) and is_static(subject):
        fitting = Evaluator(game).members(subject)
        yield _fitting(game, "route", list(fitting)) * (len(fitting) < len(game.routes))
    if any(isinstance(part, e.SetExpr) and part is not subject and not is_static(part) for part in parts):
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
    if not isinstance(term, c.Cost) or not any(
        demand.cards and demand.amount != e.Number(0) for demand in term.demands
    ):
        return
    routes = Evaluator(game).candidates(term.action.subject) if term.action.verb is Verb.CLAIM else ()
    if term.color == "its" and not term.color_from and any(game.routes[each].color == GRAY for each in routes):
        yield f"On a gray route any one color will do{', picked afresh for each space' * term.per_space}."
    if any(game.cards[card].value > 1 for demand in term.demands for card in demand.cards):
        by_value = any(demand.by_value for demand in term.demands)
        yield "Each card counts for its value." if by_value else "Each card counts as one, whatever its value."
    yield "A wild stands for any one card." * any(card.wild for card in game.cards)


def _on_a_part(game: Game, part: Expression) -> str:
    match part:
        case e.Ranks(_, place):
            return "Tied players share the place" + (", and a player with none has no place." if place > 0 else ".")
        case e.TableLookup(name):
            table = game.tables[name]
            last = max(table.rows) if table.open_ended else None
            rows = [f"{value} for {key}{' or more' * (key == last)}" for key, value in table.rows.items()]
            return f"The table {name} gives {listed(rows)}." * (len(rows) <= _MOST_ROWS)
        case e.Place(ties=()):
            return "Tied players share the higher place, and the next is skipped."
        case e.GameVariable.ROUNDS:
            return "Only rounds that every player has finished count, so in the first round there are 0."
        case e.SetExpr("route", link=e.Link("beside")):
            return "`Beside` means the other lane of a double route."
        case e.SetExpr(link=e.Link("joined")):
            return "Only your own routes join or connect places."
        case e.SetExpr("city", "you"):
            return "Your cities are those that your routes reach."
        case e.SetExpr(owner="rival"):
            return "All your rivals' count together."
        case e.SetExpr("card", traits=traits):
            decks = {each.word for each in traits if isinstance(each, e.Label)} & set(game.decks)
            mixed = len(traits) == 1 and any(card.wild and card.deck in decks for card in game.cards)
            return "A deck's cards include its wilds." * mixed
    return ""


def _on_an_effect(effect: fx.Effect) -> str:
    if isinstance(effect, fx.Transfer) and effect.amount is not None:
        return "A giver who is short gives what they have."
    if isinstance(effect, fx.Perform) and effect.verb is not Verb.DRAW:
        return f"That move keeps its bans{'' if effect.free else ', its price'} and its rewards."
    return ""
