"""The rules for the table: what differs from the base game, what each tag covers, then everything."""

from collections import Counter
from collections.abc import Iterator, Sequence

from rulesdsl.common.text import listed
from rulesdsl.compiler.emit.prose.blocks import (
    Emphasis,
    Headline,
    ItemList,
    Passage,
    Runs,
    TextBlock,
    amounts,
    plain_items,
)
from rulesdsl.compiler.emit.prose.box import route_name, tables
from rulesdsl.compiler.emit.prose.turns import actions, setup_steps
from rulesdsl.compiler.emit.reference import clause_line, rules_blocks, who_plays
from rulesdsl.compiler.model.board import City, Region, Route, Ticket
from rulesdsl.compiler.model.clauses import Check, Clause
from rulesdsl.compiler.model.game import Game
from rulesdsl.compiler.model.names import loose
from rulesdsl.tools.printing.cards.supplies import Supplies


def rules_sheet(game: Game, base: Game | None, box: Game | None, supplies: Supplies) -> list[TextBlock]:
    blocks: list[TextBlock] = [Headline(1, game.name), Passage((who_plays(game),))]
    if base:
        blocks += [Headline(2, f"What differs from {base.name}"), *_differences(game, base)]
    if covered := list(_tags(game)):
        blocks += [Headline(2, "What each tag covers"), ItemList(covered)]
    blocks += [Headline(2, "What you need"), plain_items(list(_needs(game, box, supplies)))]
    return [*blocks, *rules_blocks(game)]


def _differences(game: Game, base: Game) -> Iterator[TextBlock]:
    before, now = _rules(base), _rules(game)
    groups: dict[str, Sequence[Runs]] = {
        "Set-up and turns": [(line,) for line in _settings(game, base)],
        "New rules": [clause_line(game, rule) for name, rule in now.items() if name not in before],
        "Changed rules": [clause_line(game, r) for name, r in now.items() if before.get(name, r).text != r.text],
        "Rules that don't apply": [clause_line(base, rule) for name, rule in before.items() if name not in now],
    }
    changed = game._replace(
        tables={
            name: table
            for name, table in game.tables.items()
            if name not in base.tables or table[:-1] != base.tables[name][:-1]
        },
        prizes={
            name: prizes
            for name, prizes in game.prizes.items()
            if name not in base.prizes or prizes.by_players != base.prizes[name].by_players
        },
    )
    for heading, lines in groups.items():
        if lines:
            yield from (Headline(3, heading), ItemList(lines))
    yield from tables(changed)
    if not (any(groups.values()) or changed.tables or changed.prizes):
        yield Passage(("The rules are the same.",))


def _rules(game: Game) -> dict[str, Clause]:
    return {loose(clause.name): clause for clause in game.clauses if not isinstance(clause.meaning, Check)}


def _settings(game: Game, base: Game) -> Iterator[str]:
    now, before = game.settings, base.settings
    # On the same board, so that only the settings differ. A base with no map has no tokens on it.
    twin = base._replace(routes=tuple(route._replace(tokens={}) for route in game.routes), tickets=game.tickets)
    if (now.min_players, now.max_players) != (before.min_players, before.max_players):
        yield f"It is for {' to '.join(map(str, dict.fromkeys([now.min_players, now.max_players])))} players."
    if (now.pieces, now.buildings) != (before.pieces, before.buildings):
        pieces = {f"{kind} piece": count for kind, count in now.pieces.items()}
        yield f"Each player has {amounts({**pieces, **now.buildings})}."
    cards = Counter({card.name: card.copies for card in game.cards})
    old_cards = Counter({card.name: card.copies for card in base.cards})
    for verb, extra in (("Add", cards - old_cards), ("Leave out", old_cards - cards)):
        if extra:
            yield f"{verb} {amounts({f'{name} card': count for name, count in extra.items()})}."
    old_steps, old_actions, new_actions = set(setup_steps(twin)), actions(twin), actions(game)
    yield from (step for step in setup_steps(game) if step not in old_steps)
    if any(before.display.values()) and not any(now.display.values()):
        yield "No cards are face up."
    yield from (f"{topic}: {how}" for topic, how in new_actions.items() if old_actions.get(topic) != how)
    yield from (f"{topic} is not an action." for topic in old_actions if topic not in new_actions)
    if (dead_ends := _dead_ends(game)) and dead_ends != _dead_ends(base):
        yield f"Routes into {listed(dead_ends, 'or')} don't join one another there."
    if any(ticket.options for ticket in game.tickets) and not any(ticket.options for ticket in base.tickets):
        yield "A ticket with a choice of ends is worth the best end that you join, or the lowest if you join none."


def _dead_ends(game: Game) -> list[str]:
    return [city.name for city in game.cities if city.dead_end]


def _tags(game: Game) -> Iterator[Runs]:
    def name(thing: City | Route | Ticket | Region) -> str:
        if isinstance(thing, Ticket):
            start, *ends = (game.cities[city].name for city in thing.cities)
            return f"{start}–{('/' if thing.options else '–').join(ends)}"
        if isinstance(thing, Route):
            unlike = any(game.routes[lane].tags != thing.tags for lane in thing.beside)
            return route_name(game, thing) + f" ({thing.color})" * unlike
        return thing.name

    groups: dict[str, Sequence[City | Route | Ticket | Region]] = {
        "cities": game.cities,
        "routes": game.routes,
        "tickets": game.tickets,
        "regions": game.regions,
    }
    for plural, things in groups.items():
        for tag in sorted({tag for thing in things for tag in thing.tags}):
            names = sorted({name(thing) for thing in things if tag in thing.tags})
            yield Emphasis(f"{tag.capitalize()} {plural}:"), f" {', '.join(names)}."


def _needs(game: Game, box: Game | None, supplies: Supplies) -> Iterator[str]:
    if box:
        yield f"The pieces, cards and scoring markers from a box of the {box.name} game."
    tokens: Counter[str] = Counter()
    for token, count in supplies.tokens.items():
        tokens[f"{game.tokens[token].kind} token"] += count
    for (_, kind), count in supplies.buildings.items():
        tokens[kind] += count
    for (_, kind), count in supplies.pieces.items():
        tokens[f"{kind} piece"] += count
    printed = amounts({"ticket": len(game.tickets), "card": sum(supplies.cards.values()), **tokens})
    yield f"The printed board{f', and these, cut out: {printed}' if printed else ''}."
    if any(count < game.cards[card].copies for card, count in supplies.cards.items()):
        yield "Opaque sleeves, so that printed cards can't be told from those of the box."
