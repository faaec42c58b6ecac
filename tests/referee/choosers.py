"""Ways to play that reach what uniformly random play doesn't. Each picks one of the referee's options."""

from functools import lru_cache
from heapq import heappop, heappush
from itertools import pairwise

from tests.referee.box import WILD
from tests.referee.token_boards import TECHNOLOGIES


def best(options, rng, rank):
    ranks = [rank(option) for option in options]
    top = max(ranks)
    return rng.choice([option for option, its in zip(options, ranks, strict=True) if its == top])


def dabbler(referee, options, rng):
    """Tries every kind of action."""
    weights = {"take": 10, "claim": 4}
    actions = sorted({option.action for option in options})
    (action,) = rng.choices(actions, [weights.get(action, 1) for action in actions])
    return rng.choice([option for option in options if option.action == action])


def hoarder(referee, options, rng):
    """Takes cards while there are any, leaving the wilds face up, and then tickets."""

    def rank(option):
        if option.action == "take":
            return 3 if option.cards == (WILD,) else 5 if option.cards else 4
        return {"draw": 2, "exchange": -1, "withdraw": -1}.get(option.action, 0)

    return best(options, rng, rank)


def planner(referee, options, rng):
    """Claims the routes for its tickets, tours first, and builds where its tickets meet."""
    you = referee.you
    free = frozenset(route for route in referee.box.routes if referee.is_open(route))
    wanted = plan(free, frozenset(you.routes), tuple(you.tickets))
    colors = {(route.kind, route.color) for route in wanted}
    named = [city for ticket in you.tickets for city in ticket.cities]
    need = {kind: sum(route.length for route in wanted if route.kind == kind) for kind in ("train", "ship")}
    short = [kind for kind in need if you.pieces[kind] < need[kind] and you.boxed[kind]]

    def rank(option):
        target = option.target
        match option.action:
            case "keep":
                cities = [city for ticket in target for city in ticket.cities]
                tours = sum(ticket.reduced is not None for ticket in target)
                return 9 * tours + sum(city in named for city in cities) - len(set(cities))
            case "mix":
                return -abs(target[0] - 23)
            case "swap":
                return -abs(target[0] - (3 if "train" in short else -3))
            case "claim":
                return 9 if target in wanted else target.length / 2 if not wanted or you.hand.total() > 20 else -1
            case "build" if referee.figures.building == "station":
                return 8 if target in named and not any(target in route.cities for route in you.routes) else -2
            case "build":
                return 8 + named.count(target) if target in named and len(you.routes) > 5 else -2
            case "draw":
                return 7 if not wanted and you.pieces.total() > 12 else -3
            case "exchange":
                return 6 if short and you.pieces.total() > sum(need.values()) + 3 else -4
            case "use" if target != "technology":
                return -3
            case "use":
                return 5 if len(you.tokens) < 7 or you.hand.total() > 14 else -3
            case "choose":
                return -3
            case "take":
                return 1 + any(card == WILD or (card.deck, card.color) in colors for card in option.cards) / 4
            case "pay" if getattr(target, "tunnel", False) and set(option.cards) == {WILD}:
                return 1
            case "pay":
                return -option.cards.count(WILD) - sum(card.anchor for card in option.cards) / 2
        return -3.5

    return best(options, rng, rank)


def looper(referee, options, rng):
    """Joins a ticket's cities, and then joins them again by other routes."""
    you = referee.you
    free = frozenset(route for route in referee.box.routes if referee.is_open(route))
    tickets = tuple(you.tickets)
    wanted = plan(free, frozenset(you.routes), tickets) or plan(free, frozenset(), tickets[:1])
    claims = [option for option in options if option.action == "claim" and option.target in wanted]
    if referee.phase == "keep":
        return best(options, rng, lambda option: -sum(ticket.points for ticket in option.target))
    return planner(referee, claims or [option for option in options if option.action == "take"] or options, rng)


def inventor(referee, options, rng):
    """Saves up for the dearest technologies, and for the longest routes."""

    def rank(option):
        if option.action == "use":
            return 9 if referee.you.hand[WILD] >= 4 or referee.you.hand.total() > 24 else -1
        if option.action == "claim":
            return option.target.length if referee.you.hand.total() > 28 or option.target.length > 6 else -1
        if option.action == "choose":
            return TECHNOLOGIES.get(option.target, 0) + rng.random() * 3
        return {"take": 0.5 + (WILD in option.cards) / 4, "pay": 1}.get(option.action, -2)

    return best(options, rng, rank)


@lru_cache(maxsize=16)
def plan(free, owned, tickets):
    """The free routes on the shortest ways for the first tickets that lack any."""
    links = {}
    for route in free | owned:
        for city in route.cities:
            links.setdefault(city, []).append(route)
    wanted = set()
    for ticket in sorted(tickets, key=lambda ticket: (ticket.reduced is None, ticket.points)):
        for start, goal in pairwise(ticket.cities):
            wanted.update(set(shortest_way(links, owned | wanted, start, goal)) - owned)
        if len(wanted) > 3:
            break
    return wanted


def shortest_way(links, owned, start, goal):
    heap, reached = [(0, start, "", 0, ())], set()
    while heap:
        cost, city, _, _, way = heappop(heap)
        if city == goal:
            return way
        if city not in reached:
            reached.add(city)
            for route in links.get(city, ()):
                (there,) = route.cities - {city}
                step = 0 if route in owned else route.length
                heappush(heap, (cost + step, there, f"{city} {route.kind}", route.lane, (*way, route)))
    return ()
