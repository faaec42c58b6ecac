"""What tokens are likely to be worth, judged on the empty board."""

from __future__ import annotations

from contextlib import suppress
from typing import TYPE_CHECKING, Final

from .things import is_token

if TYPE_CHECKING:
    from collections.abc import Iterable

    from rulesdsl.kernel.parts import Route, Token
    from rulesdsl.kernel.reports import Effect
    from rulesdsl.kernel.view import View

_MOST_HELD: Final = 10
_GOOD_HOLDING: Final = 1.5  # times an equal share of the copies
_CONTESTED: Final = 0.6  # rivals take the rest of what a token scores on the empty board, unless each scores alike
_SHARE_OF_RUNNING_OUT: Final = 0.5
_SPENDING_MONEY: Final = 0.5  # the least that a token is worth, if a price asks for it
_ROUTES_TRIED: Final = 8


def stock_of(token: Token) -> int:
    """How many each player starts with."""
    return token.copies(1) - token.copies(0)


class TokenWorth:
    def __init__(self, blank: View) -> None:
        self._blank = blank
        self.rival_share = 1 / max(blank.players - 1, 1)  # a rival's gain counts as this much of our loss
        self.usual: dict[Token, float] = {}
        self._steps: dict[Token, list[int]] = {}  # what the first, second and later copies add
        board = blank.board
        routes = board.routes if board.tokens else ()
        asked = {token for route in routes for option in blank.cost(route).options for token, _ in option.tokens}
        for token in board.tokens:
            held = max(min(round(token.copies(blank.players) / blank.players * _GOOD_HOLDING), _MOST_HELD), 2)
            scores = [blank.score_if(tokens={token: count}) for count in range(held + 1)]
            steps = self._steps[token] = [scores[count + 1] - scores[count] for count in range(held)]
            usual = sum(steps) / held * (1 if len(set(steps)) == 1 else _CONTESTED)
            self.usual[token] = usual or max(self._as_stock(token), _SPENDING_MONEY * (token in asked))

    def _as_stock(self, token: Token) -> float:
        """For a token that players start with: what running out would lose, spread over the stock."""
        blank, routes = self._blank, self._blank.board.routes
        losses = [0]
        for route in routes[:: len(routes) // _ROUTES_TRIED + 1] if stock_of(token) else ():
            with suppress(ValueError):  # too few pieces
                losses.append(blank.score_if([route]) - blank.score_if([route], tokens={token: -stock_of(token)}))
        return max(losses) / max(stock_of(token), 1) * _SHARE_OF_RUNNING_OUT

    def unseen(self, token: Token, held: int) -> float:
        """One more, when the rivals' holdings can't be seen."""
        steps = self._steps[token]
        if stock_of(token) or held < len(steps):
            return self.usual[token] + (0 if stock_of(token) else (steps[held] - self.usual[token]) / 8)
        return (steps[-1] + self.usual[token] / 2) / 1.5

    def beyond_score(self, route: Route) -> float:
        """What the tokens that a claim moves or offers are worth, over what they score at once."""
        if not self.usual:
            return 0.0
        preview = self._blank.preview(route)
        worth = max([0.0, *[self.usual[move.target] for move in preview.choices if is_token(move.target)]]) * _CONTESTED
        for effect in preview.effects:
            if is_token(effect.thing):
                sign = (effect.receiver == self._blank.seat) - (effect.giver == self._blank.seat)
                worth += sign * effect.amount * (self.usual[effect.thing] - self._steps[effect.thing][1])
        return worth

    def of_effects(self, effects: Iterable[Effect], seat: int) -> float:
        """Their points and tokens, roughly."""
        worth = 0.0
        for effect in effects:
            each = self.usual[effect.thing] if is_token(effect.thing) else float(effect.thing == "points")
            worth += each * effect.amount * (self.stake(effect.receiver, seat) - self.stake(effect.giver, seat))
        return worth

    def stake(self, holder: object, seat: int) -> float:
        """How much the seat gains from a point's worth in this holder's hands."""
        return 1.0 if holder == seat else -self.rival_share if isinstance(holder, int) else 0.0
