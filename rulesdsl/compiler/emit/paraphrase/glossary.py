"""What the words within a clause stand for: its tables, rankings, and terms with an exact meaning."""

from collections.abc import Iterator

from rulesdsl.common.text import listed
from rulesdsl.compiler.language.ir.walk import Expression
from rulesdsl.compiler.model import expressions as e
from rulesdsl.compiler.model.expressions import Status
from rulesdsl.compiler.model.game import Game

_MOST_ROWS = 12
_STATUSES = {
    Status.ORDERED: "A tour is ordered if one path of your routes meets its cities in the order printed.",
    Status.TWICE_JOINED: "A ticket is twice-joined if two paths of yours join its ends and share no route.",
    Status.CONNECTED: "You connect a region when all its cities are in one network of your routes.",
    Status.SHOWN: "A shown ticket is one that a clause has turned face up.",
}
_MEASURES = {
    "longest": "A path is measured in spaces. It may pass through a city again, but uses each route once.",
    "group": "A group is the cities that one network of your routes reaches.",
}


def on_a_part(game: Game, part: Expression) -> Iterator[str]:
    match part:
        case Status():
            yield _STATUSES.get(part, "")
        case e.Label("simple"):
            yield "A simple ticket is any but a tour."
        case e.Attribute(_, "reduced"):
            yield "A tour's reduced is the lower of its two scores."
        case e.Measure(how):
            yield _MEASURES.get(how, "")
        case e.Ranks(_, place):
            yield "Tied players share the place" + (", and a player with none has no place." if place > 0 else ".")
        case e.Place(ties=ties, ranks_zero=ranks_zero):
            yield f"Players who are {'still ' * bool(ties)}tied share the higher place, and the next is skipped."
            yield "A player with none has no place." * (not ranks_zero)
        case e.TableLookup(name):
            yield _rows(game.tables[name])
        case e.Prize(str() as name):
            yield _prizes(game.prizes[name])
        case e.GameVariable.ROUNDS:
            yield "Only rounds that every player has finished count, so in the first round there are 0."
        case e.GameVariable.SCORE:
            yield "A score in play lacks whatever is scored at the end."
        case e.SetExpr():
            yield _on_a_set(game, part)


def _rows(table: e.Table) -> str:
    last = max(table.rows) if table.open_ended else None
    rows = [f"{value} for {key}{' or more' * (key == last)}" for key, value in table.rows.items()]
    return f"The table {table.name} gives {listed(rows)}." * (len(rows) <= _MOST_ROWS)


def _prizes(prizes: e.PrizeList) -> str:
    rows = (
        listed(map(str, points)) + f" with {players} players" * (players is not None)
        for players, points in prizes.by_players.items()
    )
    return f"From first place down, {prizes.name} gives {'; '.join(rows)}."


def _on_a_set(game: Game, things: e.SetExpr) -> str:
    match things:
        case e.SetExpr("route", link=e.Link("beside")):
            return "`Beside` means the other lane of a double route."
        case e.SetExpr("city", link=e.Link("beside")):
            return "Cities are beside each other if a route runs between them, claimed or not."
        case e.SetExpr(link=e.Link("joined")):
            return "Only your own routes join or connect places."
        case e.SetExpr("city", "you"):
            return "Your cities are those that your routes reach."
        case e.SetExpr(owner="rival"):
            return "`Rival` covers all your rivals together."
        case e.SetExpr("card", traits=traits):
            decks = {each.word for each in traits if isinstance(each, e.Label)} & set(game.decks)
            mixed = len(traits) == 1 and any(card.wild and card.deck in decks for card in game.cards)
            return "A deck's cards include its wilds." * mixed
    return ""
