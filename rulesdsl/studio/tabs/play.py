"""The Play tab. Every answer is the whole table, as the seat on the screen may know it."""

from collections.abc import Callable

from starlette.routing import Route

from rulesdsl.common.errors import CannotRun
from rulesdsl.studio.api import TabApi, get, post
from rulesdsl.studio.frozen_board import frozen_board_json
from rulesdsl.studio.model.board_json import Json
from rulesdsl.studio.payload import Payload
from rulesdsl.studio.play.decision_json import place_json
from rulesdsl.studio.play.desk import PlayDesk
from rulesdsl.studio.play.live_game import LiveGame
from rulesdsl.studio.play.review import Review
from rulesdsl.studio.workspace import Workspace


def _table(workspace: Workspace, payload: Payload) -> Json:
    desk = workspace.service(PlayDesk)
    with desk.lock:
        return desk.as_json()


def _board(workspace: Workspace, payload: Payload) -> Json:
    """As it was when the game began, but with no marks for the first tokens: the page draws them where they now are."""
    snapshot = workspace.service(PlayDesk).snapshot
    if snapshot is None:
        raise CannotRun("no game is open")
    game = snapshot.game
    bare = game._replace(
        cities=tuple(city._replace(tokens={}) for city in game.cities),
        routes=tuple(route._replace(tokens={}) for route in game.routes),
    )
    return frozen_board_json(snapshot._replace(linted=snapshot.linted._replace(game=bare)))


def _place(workspace: Workspace, payload: Payload) -> Json:
    desk = workspace.service(PlayDesk)
    with desk.lock:
        opened = desk.open
        if opened is None or opened.shown is None:
            raise CannotRun("no seat is shown")
        board = opened.sitting.engine.BOARD
        noun, places = ("route", board.routes) if payload.has("route") else ("city", board.cities)
        place = places[payload.integer(noun, most=len(places) - 1)]
        is_asked = isinstance(opened, LiveGame) and opened.waiting == "person"
        return place_json(opened.position, opened.sitting.names, opened.shown, place, is_asked)


def _command(name: str, act: Callable[[PlayDesk, Payload], object]) -> Route:
    def handler(workspace: Workspace, payload: Payload) -> Json:
        desk = workspace.service(PlayDesk)
        with desk.lock:
            if payload.integer("step") != desk.step:
                raise CannotRun("the game has moved on, so nothing was played")
            desk.step += 1
            act(desk, payload)
            return desk.as_json()

    return post(f"play/{name}", handler)


def _start(desk: PlayDesk, payload: Payload) -> None:
    desk.start(payload.texts("seats"), payload.integer("seed", most=2**53) if payload.has("seed") else None)


def _go_to(desk: PlayDesk, payload: Payload) -> None:
    review = desk.open
    if not isinstance(review, Review):
        raise CannotRun("no record is open")
    review.go_to(
        payload.integer("stop", most=review.last_stop), payload.integer("seat", most=review.sitting.players - 1)
    )


API = TabApi(
    routes=[
        get("play", _table),
        get("play/board", _board),
        get("play/place", _place),
        _command("start", _start),
        _command("resume", lambda desk, payload: desk.load(payload.text("record"), to_play=True)),
        _command("review", lambda desk, payload: desk.load(payload.text("record"), to_play=False)),
        _command("review-this", lambda desk, _: desk.review_this_game()),
        _command("go-to", _go_to),
        _command("leave", lambda desk, _: desk.leave()),
        _command("move", lambda desk, payload: desk.live.decide(payload.integer("option"))),
        _command("back", lambda desk, _: desk.live.go_back()),
        _command("bot", lambda desk, _: desk.live.play_bot()),
        _command("hide", lambda desk, _: desk.live.hide()),
        _command("reveal", lambda desk, _: desk.live.reveal()),
        _command("undo", lambda desk, _: desk.live.undo()),
        _command("save", lambda desk, _: desk.save()),
    ]
)
