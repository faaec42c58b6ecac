"""Reads where a scenario puts its tokens, taking each out of the box as it is named."""

from collections import Counter

from rulesdsl.common.diagnostics.spans import Span
from rulesdsl.compiler.loader.nodes import YamlNode
from rulesdsl.compiler.model.names import quoted
from rulesdsl.compiler.scenarios.lookup import NameLookup
from rulesdsl.compiler.scenarios.mistakes import IMPOSSIBLE_POSITION
from rulesdsl.compiler.scenarios.token_lookup import one_sort, read_site, sorts_named, totals


class TokenPool:
    def __init__(self, lookup: NameLookup, players: int) -> None:
        self._lookup = lookup
        self._players = players
        self._used: Counter[int] = Counter()
        self._starting = Counter({token.id: token.each * players for token in lookup.game.tokens})

    def held(self, node: YamlNode | None) -> Counter[int]:
        """A player's, in place of those that they start with."""
        named = self._named(node)
        for id in totals(named):
            self._starting[id] -= self._lookup.game.tokens[id].each
        return self.take(named)

    def bank(self, node: YamlNode | None) -> Counter[int]:
        return self.take(self._named(node))

    def on_board(self, entries: list[YamlNode]) -> tuple[dict[int, Counter[int]], dict[int, Counter[int]]]:
        """Those on cities, and those on routes. Each mention of a double route takes its next lane."""
        cities: dict[int, Counter[int]] = {}
        routes: dict[int, Counter[int]] = {}
        for entry in entries:
            site, tokens = read_site(entry.value["at"], self._lookup), self.take(self._named(entry.value["tokens"]))
            if site is not None and site.city is not None:
                cities.setdefault(site.city, Counter()).update(tokens)
            elif site is not None:
                lane = next((lane for lane in site.lanes if lane not in routes), site.lanes[0])
                routes.setdefault(lane, Counter()).update(tokens)
        return cities, routes

    def take(self, named: list[tuple[int, int, Span]]) -> Counter[int]:
        for id, count, span in named:
            token, before = self._lookup.game.tokens[id], self._used[id]
            copies = token.bank + token.each * self._players
            self._used[id] += count
            if before <= copies < before + count:
                message = f"this makes {before + count} of the token {quoted(token.name)}, and the box has {copies}"
                self._lookup.report(IMPOSSIBLE_POSITION, span, message)
        return totals(named)

    def check_starting_tokens(self, span: Span) -> None:
        """Players whose tokens are not given still have those that they start with."""
        for token in self._lookup.game.tokens:
            used, copies = self._used[token.id], token.bank + token.each * self._players
            if used <= copies < used + self._starting[token.id]:
                message = (
                    f"with those that the players start with, this makes {used + self._starting[token.id]} "
                    f"of the token {quoted(token.name)}, and the box has {copies}"
                )
                self._lookup.report(IMPOSSIBLE_POSITION, span, message, "give every player's tokens, or use fewer")

    def _named(self, node: YamlNode | None) -> list[tuple[int, int, Span]]:
        named = []
        for written, count, span in self._lookup.counts(node) if node else ():
            if count == 0 and (sorts := sorts_named(written, self._lookup)):  # none of a whole kind is clear enough
                named += [(id, 0, span) for id in sorts]
            elif (id := one_sort(written, span, self._lookup)) is not None:
                named.append((id, count, span))
        return named
