"""Runs a studio's server in a thread, and speaks to it as its page does."""

import ssl
from contextlib import contextmanager
from threading import Thread

import httpx

from rulesdsl.studio.server import StudioServer

_UNUSED_TLS = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)  # or httpx would load every certificate, for each studio


class Studio:
    def __init__(self, folder):
        self.folder = folder
        self.server = StudioServer(folder)
        self.address = self.server.address
        self.http = httpx.Client(base_url=self.address, trust_env=False, verify=_UNUSED_TLS, timeout=60)
        self._thread = Thread(target=self.server.run, daemon=True)
        self._thread.start()

    def stop(self):
        self.http.close()
        self.server.stop()
        self._thread.join()

    def get(self, path, **query):
        return _answer(self.http.get(f"api/{path}", params=query))

    def post(self, path, **body):
        return _answer(self.http.post(f"api/{path}", json=body))

    def edit(self, op, **fields):
        return self.post("edit", op=op, **fields)

    def refusal(self, path, **body):
        response = self.http.post(f"api/{path}", json=body)
        assert response.status_code in (400, 409), response.text
        return response.json()["error"]

    def text(self, name):
        return (self.folder / name).read_text(encoding="utf-8")


@contextmanager
def served(folder):
    studio = Studio(folder)
    try:
        yield studio
    finally:
        studio.stop()


def _answer(response):
    assert response.status_code == 200, response.text
    return response.json()
