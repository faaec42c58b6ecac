"""Lint and playtest give a designer the same figure for a ticket."""

import re
from unittest.mock import Mock

import pytest

from rulesdsl.compiler.checks import check_game
from rulesdsl.tools.playtest.findings.tickets import overpaid
from rulesdsl.tools.playtest.statistics import Sums
from tests.support.games import BOARDS, shipped_model


def playtest_advice(game, monkeypatch):
    """The figures come from the content, so no game need be played."""
    monkeypatch.setattr("rulesdsl.tools.playtest.findings.tickets.chance_above", lambda sums, share: 0.0)
    completion = Mock(Sums, value=0.9)
    results = Mock(game=game, sums=lambda metric: completion, of_ticket=lambda metric, ticket: completion)
    results.tickets = game.tickets
    results.cities = lambda ticket: [game.cities[city].name for city in ticket.cities]
    return [trial.finding.advice for trial in overpaid(results)]


def test_they_agree_on_worlds_tickets(monkeypatch):
    # Left to itself, lint finds World's eight tours too few and too scattered to judge.
    monkeypatch.setattr("rulesdsl.compiler.checks.ticket_values._SMALL_DECK", 0)
    world = shipped_model("world")
    assert len(world.tickets) == 65
    for ticket in world.tickets[::4]:  # tours too
        game = world._replace(tickets=tuple(t._replace(points=200) if t is ticket else t for t in world.tickets))
        found = check_game(game, [])
        (of_lint,) = (each.help for each in found if each.code == "ticket-points" and " pays 200 " in each.message)
        (of_playtest,) = playtest_advice(game, monkeypatch)
        assert re.search(r"\d+", of_lint)[0] == re.search(r"\d+", of_playtest)[0]


@pytest.mark.parametrize("board", BOARDS)
def test_no_published_ticket_is_overpaid(board, monkeypatch):
    assert playtest_advice(shipped_model(board), monkeypatch) == []
