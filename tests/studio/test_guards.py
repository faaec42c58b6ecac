"""The studio is a door to the designer's files. These try it, on a server of their own."""

import base64
import http.client
import socket

import pytest

from rulesdsl.common.errors import CannotRun
from rulesdsl.studio.server import StudioServer
from tests.studio.boards import MAP, files_of, write_isles
from tests.studio.serving import served
from tests.support.games import write_game

REMOVE = {"op": "remove", "thing": "city:Esk"}
BOX = {"left": 0, "top": 0, "width": 10, "height": 10}


@pytest.fixture(scope="module")
def studio(tmp_path_factory):
    """Nothing in these tests may change its files."""
    root = tmp_path_factory.mktemp("guards")
    (root / "secret.yaml").write_text("secret: hidden\n")
    folder = write_isles(root / "isles")
    before = files_of(folder)
    with served(folder) as studio:
        yield studio
    assert files_of(folder) == before


def raw_request(studio, method, path, headers):
    """With the path and headers just as given, and no body."""
    connection = http.client.HTTPConnection("127.0.0.1", studio.server.port, timeout=20)
    connection.request(method, studio.http.base_url.path + path, headers=headers)
    response = connection.getresponse()
    answer = response.status, response.read()
    connection.close()
    return answer


def test_it_listens_on_the_loopback_address_with_a_new_long_token(studio, serve, tmp_path):
    assert studio.address.startswith("http://127.0.0.1:")
    tokens = [each.address.split("/")[3] for each in (studio, serve(tmp_path))]
    assert len(tokens[0]) >= 22 and tokens[0] != tokens[1]


@pytest.mark.parametrize(
    "path", ["/", "/main.js", "/api/state", "/wrong/api/state", "/%C3%A9/api/state", "//api/state"]
)
def test_nothing_is_served_without_the_token(studio, path):
    response = studio.http.get(f"http://127.0.0.1:{studio.server.port}{path}")
    assert response.status_code == 403
    assert "address" in response.text and studio.address.split("/")[3] not in response.text


def test_part_of_the_token_is_not_enough(studio):
    assert studio.http.post(f"{studio.address[:-2]}/api/edit", json=REMOVE).status_code == 403


@pytest.mark.parametrize(
    "headers",
    [{"Host": "studio.example"}, {"Host": "127.0.0.1"}, {"Origin": "http://studio.example"}, {"Origin": "null"}],
)
def test_another_host_or_origin_is_refused_even_with_the_token(studio, headers):
    assert studio.http.get("api/state", headers=headers).status_code == 403
    assert studio.http.post("api/edit", json=REMOVE, headers=headers).status_code == 403


def test_the_origin_must_have_the_same_port(studio):
    for port, status in (studio.server.port, 200), (studio.server.port + 1, 403):
        assert studio.http.get("api/state", headers={"Origin": f"http://127.0.0.1:{port}"}).status_code == status


def test_only_posted_json_edits(studio):
    assert studio.http.post("api/edit", data=REMOVE).status_code == 415
    assert studio.http.get("api/edit", params=REMOVE).status_code in (404, 405)


def test_a_large_or_unmeasured_request_is_refused_unread(studio):
    json = {"Content-Type": "application/json"}
    assert raw_request(studio, "POST", "api/edit", json | {"Content-Length": str(2**25)})[0] == 413
    assert raw_request(studio, "POST", "api/edit", json | {"Transfer-Encoding": "chunked"})[0] == 411


def test_the_page_may_run_only_its_own_scripts_and_may_not_be_framed(studio):
    policy = studio.http.get("").headers["Content-Security-Policy"]
    assert "script-src 'self';" in policy and "frame-ancestors 'none'" in policy


@pytest.mark.parametrize("path", ["../guards.py", "%2e%2e/guards.py", "core/..%2f..%2fguards.py"])
def test_only_the_pages_own_files_are_served(studio, path):
    assert raw_request(studio, "GET", path, {})[0] == 404


def test_only_the_games_own_files_are_opened(studio):
    assert studio.get("file", name="map.yaml") == {"text": MAP}
    for name in "../secret.yaml", str(studio.folder.parent / "secret.yaml"), "new.yaml", "bot.py", "":
        assert studio.http.get("api/file", params={"name": name}).status_code == 409
        assert "own YAML files" in studio.refusal("edit", op="write-file", name=name, was="", text="a: 1")


@pytest.mark.parametrize(
    "body",
    [
        b"",
        b"[]",
        b"\xff",
        b"[" * 100_000,
        b'{"op": "launch"}',
        b'{"op": "move-city", "thing": "city:Aln", "x": NaN, "y": 0, "scale": 1}',
        b'{"op": "move-city", "thing": "city:Aln", "x": "1", "y": 0, "scale": 1}',
        b'{"op": "rename-city", "thing": "city:Aln", "name": "\\ud800"}',
        b'{"op": "change", "thing": "city:Aln", "changes": {"name": "Eve"}}',
        b'{"op": "change", "thing": "city:Aln", "changes": {"tags": [null]}}',
        b'{"op": "add-ticket", "cities": ["city:Aln", "city:Aln"]}',
    ],
    ids=range(11),
)
def test_a_malformed_request_gets_a_message(studio, body):
    response = studio.http.post("api/edit", content=body, headers={"Content-Type": "application/json"})
    assert response.status_code == 400 and response.json()["error"]


def test_a_link_out_of_the_folder_is_not_written_through(serve, tmp_path):
    folder = write_isles(tmp_path / "isles")
    elsewhere = (folder / "map.yaml").rename(tmp_path / "map.yaml")
    (folder / "map.yaml").symlink_to(elsewhere)
    assert "outside this game's folder" in serve(folder).refusal("edit", **REMOVE)
    assert elsewhere.read_text() == MAP


def test_a_fix_is_not_offered_for_a_base(serve, tmp_path):
    base = write_isles(tmp_path / "isles", map=MAP.replace("to: Esk", "to: Eskk"))
    (fix,) = next(each for each in serve(base).get("state")["problems"] if each["fixes"])["fixes"]
    variant = serve(write_game(tmp_path / "variant", "isles"))
    assert [each["fixes"] for each in variant.get("state")["problems"] if "Eskk" in each["message"]] == [[]]
    assert "outside this game's folder" in variant.refusal("edit", op="fix", id=fix["id"])


def test_a_picture_must_be_one_and_lie_in_the_folder(serve, tmp_path):
    studio = serve(write_isles(tmp_path / "isles"))
    page = base64.b64encode(b"<svg></svg>").decode()
    assert "not a PNG or JPEG" in studio.refusal("edit", op="add-picture", base64=page, **BOX)
    (tmp_path / "private.png").write_bytes(b"\x89PNG\r\n\x1a\n")
    settings = '{"format": 1, "picture": "../private.png", "left": 0, "top": 0, "width": 1, "height": 1}'
    (studio.folder / ".studio.json").write_text(settings)
    assert studio.get("state")["picture"] is None
    assert studio.http.get("api/picture").status_code == 409


def test_a_new_game_can_extend_only_a_bundled_one(serve, tmp_path):
    write_isles(tmp_path / "isles")
    studio = serve(tmp_path / "new")
    assert "classic" in studio.refusal("start", name="New", base="../isles", beginning="blank")
    assert not studio.folder.exists()


def test_a_port_in_use_is_explained(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken, pytest.raises(CannotRun, match="Leave out --port"):
        StudioServer(tmp_path, taken.getsockname()[1])
