"""The Play tab's server: what it keeps secret, what it refuses, and that it can ask every kind of decision."""

import json
import random

import pytest

from tests.studio.four_towns import four_towns, variant_of

SEED = 987654321


class Screen:
    """Sends what the page would."""

    def __init__(self, studio, *seats, seed=SEED):
        self.studio, self.table = studio, studio.get("play")
        if seats:
            self.do("start", seats=seats, seed=seed)

    def do(self, name, **fields):
        self.table = self.studio.post(f"play/{name}", step=self.table["step"], **fields)
        return self.table

    def refusal(self, name, **fields):
        return self.studio.refusal(f"play/{name}", step=self.studio.get("play")["step"], **fields)

    def pick(self, action, **wanted):
        options = self.table["decision"]["options"]
        [option, *_] = [each for each in options if each["action"] == action and wanted.items() <= each.items()]
        return self.do("move", option=option["id"])

    def to_next_person(self):
        while self.table["waiting"] not in ("person", "over"):
            self.do(self.table["waiting"])
        return self.table

    def past_the_deal(self):
        while self.to_next_person()["decision"]["phase"] == "keep":
            self.pick("keep")
        return self


def test_a_seats_secrets_reach_the_page_only_while_it_is_shown(serve, tmp_path):
    screen = Screen(serve(four_towns(tmp_path)), "you", "you")
    tickets, answers = {}, [screen.table]
    while (waiting := screen.table["waiting"]) != "over":
        if waiting != "person":
            screen.do(waiting)
        elif (phase := screen.table["decision"]["phase"]) == "keep":
            tickets[screen.table["player"]] = screen.table["own"]["offered"][0]["text"]
            screen.pick("keep")
        else:
            screen.pick({"turn": "claim" if screen.table["round"] == 1 else "take"}.get(phase, phase))
        answers.append(screen.table)

    shown = [answer["own"] and answer["own"]["seat"] for answer in answers[:-1]]
    assert set(shown) == {None, 0, 1}
    for seat, answer in zip(shown, answers, strict=False):
        text = json.dumps(answer, ensure_ascii=False)
        assert str(SEED) not in text
        assert answer["decision"] is None or answer["player"] == seat
        for other in {0, 1} - {seat}:
            assert tickets[other] not in text
            assert answer["seats"][other]["things"] == []
            assert not any(f"Seat {other + 1}" in line and "bribe" in line for line in answer["story"])
    assert ["2 bribes"] in [answer["seats"][0]["things"] for answer in answers[:-1]]
    assert [lines[0].split(":")[0] for lines in answers[-1]["sheet"]["holdings"]] == [tickets[0], tickets[1]]


def test_a_hand_is_shown_only_on_its_turn_and_after_the_last_is_hidden(serve, tmp_path):
    screen = Screen(serve(four_towns(tmp_path)), "you", "you")
    assert "moved on" in screen.refusal("move", option=0)
    assert screen.studio.http.get("api/play/place", params={"route": 0}).status_code == 409
    screen.table = screen.studio.get("play")
    screen.do("reveal")
    assert screen.pick("keep")["waiting"] == "hide"
    assert "moved on" in screen.refusal("reveal")
    assert "not over" in screen.refusal("review-this")
    screen.table = screen.studio.get("play")
    screen.to_next_person()
    undone = screen.do("undo")  # to the first seat's decision, while the second is looking
    assert (undone["player"], undone["waiting"], undone["own"]) == (0, "reveal", None)


def test_a_claim_can_be_left_before_paying_and_undone_after(serve, tmp_path):
    screen = Screen(serve(four_towns(tmp_path)), "you", "random").past_the_deal()
    before = screen.table
    assert screen.pick("claim", route=0)["decision"]["target"] == {"route": 0}
    assert screen.do("back")["decision"] == before["decision"]
    screen.pick("claim", route=0)
    [you, _] = screen.pick("pay")["seats"]
    assert (you["routes"], you["score"], you["cards"], you["pieces"]) == ([0], 3, 3, {"train": 6})
    screen.to_next_person()
    assert screen.do("undo") | {"step": 0} == before | {"step": 0}


def test_a_refusal_names_its_clause_and_a_second_click_plays_nothing(serve, tmp_path):
    screen = Screen(serve(four_towns(tmp_path)), "you", "random").past_the_deal()
    [refused] = screen.studio.get("play/place", route=2)["refused"]
    assert refused["reasons"][0]["clauses"] == {"no-short": "you cannot claim a route if its length is 1"}
    stale = screen.table["step"]
    screen.pick("take")
    assert "moved on" in screen.studio.refusal("play/move", step=stale, option=0)
    assert screen.studio.get("play")["seats"][0]["cards"] == 7


def test_a_game_outlasts_an_edit_and_the_server(serve, tmp_path):
    folder = four_towns(tmp_path)
    screen = Screen(serve(folder), "you", "planner").past_the_deal()
    screen.studio.edit("set-clause", was="laying", name="laying", text="when you claim a route, score 50")
    screen.pick("claim")
    played = screen.pick("pay")
    assert (played["outdated"], played["seats"][0]["score"]) == (True, 3)
    screen.studio.post("undo")
    screen.studio.stop()

    again = Screen(serve(folder))
    [record] = again.table["records"]
    resumed = again.do("resume", record=record["key"])
    assert [resumed[key] for key in ("seats", "own", "story")] == [played[key] for key in ("seats", "own", "story")]
    assert again.do("review", record=record["key"])["seats"][0]["routes"] == []
    last = again.do("go-to", stop=again.table["lastStop"], seat=1)
    assert (last["own"]["seat"], last["seats"][0]["score"], last["seats"][0]["things"]) == (1, 3, [])


def test_the_page_names_no_bots_file_and_no_path(serve, tmp_path):
    folder, ran = four_towns(tmp_path), tmp_path / "ran"
    (tmp_path / "bot.py").write_text(f"open({str(ran)!r}, 'w').close()\n")
    bot = f"{tmp_path}/bot.py:Bot"
    screen = Screen(serve(folder), "you", "random").past_the_deal()
    screen.do("leave")
    saved = folder / "saved-games" / "towns-saved.json"
    (tmp_path / "outside.json").write_bytes(saved.read_bytes())
    (saved.parent / "link.json").symlink_to(tmp_path / "outside.json")
    saved.write_text(json.dumps(json.loads(saved.read_text()) | {"seats": ["you", bot]}))

    assert "built-in" in screen.refusal("start", seats=["you", bot])
    assert "not built in" in screen.refusal("resume", record="saved:towns-saved.json")
    assert '"bot" must be' in screen.studio.refusal("playtest/start", bot=bot, games=1, seed=1, players=2)
    for key in "saved:link.json", "saved:../../outside.json", str(tmp_path / "outside.json"):
        assert "not among" in screen.refusal("review", record=key)
    assert not ran.exists()


def test_nothing_is_saved_or_printed_through_a_link(serve, tmp_path):
    folder, elsewhere = four_towns(tmp_path), tmp_path / "elsewhere"
    elsewhere.mkdir()
    for name in "saved-games", "printed":
        (folder / name).symlink_to(elsewhere)
    screen = Screen(serve(folder), "you", "random").past_the_deal()
    assert "link" in screen.refusal("save")
    assert "link" in screen.studio.refusal("print/start", paper="a4")
    assert screen.studio.http.get("api/print/file", params={"name": "../game.yaml"}).status_code == 409
    assert list(elsewhere.iterdir()) == []


@pytest.mark.parametrize(
    ("board", "actions"),
    [
        ("world", {"keep", "mix", "take", "refill", "claim", "pay", "exchange", "swap"}),
        ("germany", {"split", "choose"}),
        ("united-kingdom", {"use", "choose", "lay"}),
    ],
)
def test_every_kind_of_move_is_offered_in_words(serve, tmp_path, board, actions):
    screen, chance, played = Screen(serve(variant_of(board, tmp_path)), "you", "random"), random.Random(1), set()
    for _ in range(80):
        decision = screen.to_next_person()["decision"]
        assert decision["question"].endswith("?")
        assert all(each["label"] or each["action"] == "keep" for each in decision["options"])
        offered = sorted({each["action"] for each in decision["options"]})
        action = chance.choice([each for each in offered if each not in played] or offered)
        screen.pick(action)
        if actions <= (played := played | {action}):
            break
    assert actions <= played
