"""A board as it once stood, for a game in play or a playtest, whose ids later edits would upset."""

from rulesdsl.studio.model.board_json import Json, game_json
from rulesdsl.studio.model.keys import ThingKeys
from rulesdsl.studio.model.scenery import scenery_json
from rulesdsl.studio.snapshot import Snapshot


def frozen_board_json(snapshot: Snapshot) -> Json:
    game, chart = snapshot.game, snapshot.chart
    assert chart is not None  # every model has one
    return {"game": game_json(game, chart, ThingKeys(game)), "scenery": scenery_json(game, chart)}
