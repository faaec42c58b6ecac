"""Serves one game's studio on this machine alone."""

import mimetypes
import secrets
import socket
from pathlib import Path

import uvicorn
from starlette.applications import Starlette
from starlette.routing import Mount
from starlette.staticfiles import StaticFiles

from rulesdsl.common.errors import CannotRun
from rulesdsl.studio.guards import HOST, Guard
from rulesdsl.studio.tabs.registry import routes
from rulesdsl.studio.workspace import Workspace

_PAGE = Path(__file__).with_name("page")
_MEDIA_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}


class StudioServer:
    """It listens as soon as it is made, so `address` may be opened before `run` begins to answer."""

    def __init__(self, folder: Path, port: int = 0) -> None:
        self.workspace = Workspace(folder)
        try:
            self._socket = socket.create_server((HOST, port))
        except OSError as error:
            reason = (error.strerror or "").partition(" (")[0].lower()
            raise CannotRun(f"can't listen on port {port}: {reason}. Leave out --port to take a free one") from None
        self._socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        host, self.port = self._socket.getsockname()
        token = secrets.token_urlsafe(18)
        self.address = f"http://{host}:{self.port}/{token}/"
        for suffix, media_type in _MEDIA_TYPES.items():  # Windows' registry may have them wrong
            mimetypes.add_type(media_type, suffix)
        app = Starlette(routes=[*routes(), Mount("/", StaticFiles(directory=_PAGE, html=True))])
        app.state.workspace = self.workspace
        config = uvicorn.Config(
            Guard(app, self.port, token),
            log_level="error",
            lifespan="off",
            ws="none",
            proxy_headers=False,
            server_header=False,
            timeout_graceful_shutdown=2,
        )
        self._server = uvicorn.Server(config)

    def run(self) -> None:
        """Until Ctrl-C, or `stop` from another thread."""
        try:
            self._server.run([self._socket])
        finally:
            self.workspace.close()
            self._socket.close()

    def stop(self) -> None:
        self._server.should_exit = True
