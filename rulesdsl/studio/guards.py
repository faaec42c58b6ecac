"""The door to the designer's files: every request passes here first."""

from secrets import compare_digest

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import PlainTextResponse, RedirectResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

HOST = "127.0.0.1"
LARGEST_REQUEST = 16 * 2**20  # a picture of 12 MB, in base64

_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; "
    "img-src 'self' data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Cache-Control": "no-store",
}


class Guard:
    """The token is the first part of every path. A cookie would also be sent to other servers on this machine."""

    def __init__(self, app: ASGIApp, port: int, token: str) -> None:
        self._app = app
        self._token = token
        self._hosts = {f"{name}:{port}" if port != 80 else name for name in (HOST, "localhost")}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in _HEADERS.items():
                    headers.setdefault(name, value)
            await send(message)

        if scope["type"] == "http":
            answer = self._refusal(scope) or self._app
            await answer({**scope, "root_path": f"/{self._token}"}, receive, send_with_headers)

    def _refusal(self, scope: Scope) -> Response | None:
        headers = Headers(scope=scope)
        host = headers.get("host", "")
        if host not in self._hosts:
            return PlainTextResponse(f"The studio answers only at {HOST}.", 403)
        if headers.get("origin", f"http://{host}") != f"http://{host}":
            return PlainTextResponse("The studio answers only its own page.", 403)
        token, slash, _ = scope["path"].removeprefix("/").partition("/")
        if not compare_digest(token.encode("utf-8", "replace"), self._token.encode()):
            return PlainTextResponse("Open the whole address that `rulesdsl studio` printed in the terminal.", 403)
        if not slash:
            return RedirectResponse(f"/{self._token}/")
        if "transfer-encoding" in headers:
            return PlainTextResponse("A request must give its length.", 411)
        if int(headers.get("content-length", 0)) > LARGEST_REQUEST:
            return PlainTextResponse(f"The studio takes nothing over {LARGEST_REQUEST // 2**20} MB.", 413)
        if scope["method"] == "POST" and headers.get("content-type", "").partition(";")[0] != "application/json":
            return PlainTextResponse("A request must be JSON.", 415)
        return None
