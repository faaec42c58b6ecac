"""Where tokens lie, and moving them."""

from .effects import BANK, Holder
from .parts import City, Route
from .player import Tokens
from .state import State, changed


def lay_out_stores(state: State) -> None:
    """Every store is empty, the bank too."""
    board = state.board
    if not board.tokens and not board.spots:
        return
    none = [0] * len(board.tokens)
    state.bank = state.boxed_tokens = state.cities_with = state.routes_with = none
    state.on_city = [none] * len(board.cities)
    state.on_route = [none] * len(board.routes)
    state.spot_tokens = [none] * (len(board.spots) * len(state.players))
    state.spot_cards = [0] * len(state.spot_tokens)
    for player in state.players:
        player.tokens = player.seniority = none


def tokens_at(state: State, holder: Holder) -> Tokens:
    if isinstance(holder, int):
        return state.players[holder].tokens if holder >= 0 else state.bank if holder == BANK else state.boxed_tokens
    if isinstance(holder, City):
        return state.on_city[holder.id]
    if isinstance(holder, Route):
        return state.on_route[holder.id]
    return state.spot_tokens[holder.index]


def add_tokens(state: State, holder: Holder, token: int, count: int) -> None:
    """A negative count takes some away."""
    _change(state, holder, tokens_at(state, holder), token, count)


def _change(state: State, holder: Holder, held: Tokens, token: int, count: int) -> None:
    tokens = held.copy()
    tokens[token] += count
    if isinstance(holder, int):
        if holder >= 0:
            player = state.players[holder]
            player.tokens = tokens
            if count > 0 and not player.seniority[token]:
                still_to_come = sum([each.seniority.count(0) for each in state.players])
                player.seniority = changed(player.seniority, token, still_to_come)
        elif holder == BANK:
            state.bank = tokens
        else:
            state.boxed_tokens = tokens
    elif isinstance(holder, City):
        state.on_city = state.on_city.copy()
        state.on_city[holder.id] = tokens
        if not held[token] or not tokens[token]:
            state.cities_with = _with_bit(state.cities_with, token, holder.bit, tokens[token] > 0)
    elif isinstance(holder, Route):
        state.on_route = state.on_route.copy()
        state.on_route[holder.id] = tokens
        state.routes_with = _with_bit(state.routes_with, token, holder.bit, tokens[token] > 0)
        others = state.routes_with_any & holder.others
        state.routes_with_any = others | holder.bit if any(tokens) else others
    else:
        state.spot_tokens = state.spot_tokens.copy()
        state.spot_tokens[holder.index] = tokens


def move_tokens(state: State, token: int, count: int, giver: Holder, taker: Holder) -> int:
    """As many as the giver has. Returns how many that was."""
    held = tokens_at(state, giver)
    if count > held[token]:
        count = held[token]
    if count <= 0:
        return 0
    _change(state, giver, held, token, -count)
    _change(state, taker, tokens_at(state, taker), token, count)
    return count


def _with_bit(masks: list[int], at: int, bit: int, is_set: bool) -> list[int]:
    masks = masks.copy()
    masks[at] = masks[at] | bit if is_set else masks[at] & ~bit
    return masks
