"""What a tab gives the server: routes under api/, and operations that edit the game's files."""

from collections.abc import Callable, Mapping, Sequence
from types import MappingProxyType
from typing import NamedTuple, TypeAlias

from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from rulesdsl.common.errors import CannotRun
from rulesdsl.studio.payload import BadRequest, Payload
from rulesdsl.studio.workspace import Operation, Workspace

Handler: TypeAlias = Callable[[Workspace, Payload], object]  # gives a Response, or data for JSON


class TabApi(NamedTuple):
    routes: Sequence[Route] = ()
    operations: Mapping[str, Operation] = MappingProxyType({})


def get(path: str, handler: Handler) -> Route:
    return _route("GET", path, handler)


def post(path: str, handler: Handler) -> Route:
    return _route("POST", path, handler)


def _route(method: str, path: str, handler: Handler) -> Route:
    """The handler runs in a thread. The page shows the message of a CannotRun."""

    async def endpoint(request: Request) -> Response:
        try:
            if method == "POST":
                payload = Payload.from_json(await request.body())
            else:
                payload = Payload({**request.query_params, **request.path_params})
            answer = await run_in_threadpool(handler, request.app.state.workspace, payload)
        except CannotRun as error:
            return JSONResponse({"error": str(error)}, 400 if isinstance(error, BadRequest) else 409)
        except OSError as error:
            return JSONResponse({"error": f"{error.filename or 'a file'}: {error.strerror}"}, 409)
        return answer if isinstance(answer, Response) else JSONResponse(answer)

    return Route(f"/api/{path}", endpoint, methods=[method])
