"""The schemas, as yaml-language-server applies them in an editor."""

import json
import shutil
import subprocess
import threading

import pytest

from tests.source.everything import EVERYTHING
from tests.support.games import CONTENT, ROOT

SERVER = ROOT / ".ci/editor/node_modules/yaml-language-server/bin/yaml-language-server"
pytestmark = pytest.mark.skipif(
    not (SERVER.exists() and shutil.which("node")),
    reason="yaml-language-server is not installed: run `npm install --prefix .ci/editor`",
)


class Editor:
    """Just enough of the Language Server Protocol to open a file and hear what is wrong with it."""

    def __init__(self, process):
        self._process = process
        self._opened = 0
        self._send(id=1, method="initialize", params={"processId": None, "rootUri": None, "capabilities": {}})
        self._wait_for(lambda message: message.get("id") == 1 and "method" not in message)
        self._send(method="initialized", params={})

    def complaints(self, kind, text):
        self._opened += 1
        uri = f"file:///game-{self._opened}/{kind}.yaml"
        text = f"# yaml-language-server: $schema={(ROOT / f'schemas/{kind}.schema.json').as_uri()}\n{text}"
        document = {"uri": uri, "languageId": "yaml", "version": 1, "text": text}
        self._send(method="textDocument/didOpen", params={"textDocument": document})
        said = self._wait_for(
            lambda message: (
                message.get("method") == "textDocument/publishDiagnostics" and message["params"]["uri"] == uri
            )
        )
        return [(each["range"]["start"]["line"], each["message"]) for each in said["params"]["diagnostics"]]

    def _send(self, **message):
        body = json.dumps({"jsonrpc": "2.0", **message}).encode()
        self._process.stdin.write(b"Content-Length: %d\r\n\r\n%s" % (len(body), body))
        self._process.stdin.flush()

    def _wait_for(self, wanted):
        while True:
            headers = dict(line.split(b":", 1) for line in iter(lambda: self._process.stdout.readline().strip(), b""))
            assert headers, "the server stopped"
            message = json.loads(self._process.stdout.read(int(headers[b"Content-Length"])))
            if wanted(message):
                return message
            if message.get("method") == "workspace/configuration":
                settings = {"yaml": {"validate": True, "schemaStore": {"enable": False}}}  # so it stays offline
                result = [settings.get(item.get("section"), {}) for item in message["params"]["items"]]
                self._send(id=message["id"], result=result)
            elif "id" in message and "method" in message:
                self._send(id=message["id"], result=None)


@pytest.fixture(scope="module")
def editor():
    with subprocess.Popen(["node", SERVER, "--stdio"], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        watchdog = threading.Timer(120, process.kill)
        watchdog.start()
        try:
            yield Editor(process)
        finally:
            watchdog.cancel()
            process.kill()


def test_sound_files_get_no_marks(editor):
    files = [(path.stem, path.read_text(encoding="utf-8")) for path in sorted((CONTENT / "classic").glob("*.yaml"))]
    files += [*EVERYTHING.items(), ("rules", "tables:\n  odd: {-1: 0, 0: 5, 1: 10, 2+: 20}\n")]
    assert [(kind, found) for kind, text in files if (found := editor.complaints(kind, text))] == []


@pytest.mark.parametrize(
    ("kind", "text"),
    [
        ("rules", "tables:\n  odd: {one: 1}\n"),
        ("rules", "tables:\n  odd: {1: one}\n"),
        ("tokens", "tokens:\n  coin: {bnak: 3}\n"),
        ("tickets", "tickets:\n  - {from: A, to: [B, C]}\n"),
    ],
)
def test_a_slip_is_marked_on_its_line(editor, kind, text):
    assert {line for line, _ in editor.complaints(kind, text)} == {2}
