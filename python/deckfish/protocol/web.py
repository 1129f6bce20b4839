"""The engine over HTTP: `POST /v1/ACTION`, with the request as the body."""

import asyncio
import contextlib
import socket
from collections.abc import AsyncIterator

import uvicorn
from starlette.applications import Starlette
from starlette.datastructures import Headers
from starlette.exceptions import HTTPException
from starlette.middleware.cors import CORSMiddleware
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response, StreamingResponse
from starlette.routing import Route
from starlette.types import ASGIApp, Receive, Scope, Send

from deckfish.errors import DeckfishError, quoted
from deckfish.protocol.access import Access
from deckfish.protocol.engine import Engine
from deckfish.protocol.limits import BODY_SECONDS, MAX_CONNECTIONS, MAX_REQUEST_BYTES
from deckfish.protocol.messages import CODES, Message, Refusal, encode, is_final, too_large
from deckfish.protocol.openapi import CLIENT_HEADER, JSON, JSON_LINES, describe_api
from deckfish.protocol.requests import ACTIONS

SHUTDOWN_SECONDS = 5

_HEADERS = {"Cache-Control": "no-store", "X-Content-Type-Options": "nosniff"}
_ERROR_HEADERS = {"unauthorized": {"WWW-Authenticate": "Bearer"}, "busy": {"Retry-After": "1"}}


def listen(host: str, port: int) -> socket.socket:
    try:
        listener = socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except (OSError, TypeError) as error:  # the latter for a name that cannot be a host's
        cause = str(getattr(error, "strerror", error)).partition(" (")[0]
        raise DeckfishError(f"cannot listen on {quoted(host)}, port {port}: {cause}.") from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # or each reply waits 40 ms between its two parts
    return listener


class Server(uvicorn.Server):
    def __init__(self, engine: Engine, access: Access) -> None:
        config = uvicorn.Config(
            _make_app(engine, access),
            log_level="error",
            lifespan="off",
            ws="none",
            limit_concurrency=MAX_CONNECTIONS,
            timeout_graceful_shutdown=SHUTDOWN_SECONDS,
        )
        super().__init__(config)
        self._engine = engine

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._engine.stop_all()  # so that each client still gets its final reply
        await super().shutdown(sockets)


def _make_app(engine: Engine, access: Access) -> ASGIApp:
    description = describe_api(engine.limits, with_token=access.token is not None)
    routes = [Route(f"/v1/{action}", _Endpoint(engine, access, action), methods=["POST"]) for action in ACTIONS]
    routes.append(Route("/openapi.json", lambda _: Response(encode(description), media_type=JSON)))
    app = CORSMiddleware(
        Starlette(routes=routes, exception_handlers={HTTPException: _no_such_route}),
        allow_origins=access.origins,
        allow_methods=("GET", "POST"),
        allow_headers=("Authorization", CLIENT_HEADER),
    )

    async def guarded(scope: Scope, receive: Receive, send: Send) -> None:
        try:
            access.check_sender(Headers(scope=scope))
        except Refusal as refusal:
            await _response(refusal.reply())(scope, receive, send)
        else:
            await app(scope, receive, send)

    return guarded


def _no_such_route(_: Request, error: Exception) -> Response:
    assert isinstance(error, HTTPException)
    code = "wrong_method" if error.status_code == CODES["wrong_method"] else "not_found"
    response = _response(Refusal("use POST /v1/ACTION. GET /openapi.json lists the actions.", code=code).reply())
    response.headers.update(error.headers or {})
    return response


def _response(reply: Message) -> Response:
    code = reply.get("code", "")
    return Response(encode(reply), CODES.get(code, 200), _HEADERS | _ERROR_HEADERS.get(code, {}), JSON)


class _Endpoint:
    def __init__(self, engine: Engine, access: Access, action: str) -> None:
        self.engine, self.access, self.action = engine, access, action

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        request = Request(scope, receive)
        try:
            self.access.check_token(request.headers)
            body = await _read_body(request)
        except Refusal as refusal:
            await _response(refusal.reply())(scope, receive, send)
            return
        except ClientDisconnect:
            return
        replies = _Replies()
        client = request.headers.get(CLIENT_HEADER) or object()  # with no name, nobody else can name its ids
        job = self.engine.submit(body, replies.put, client, self.action)
        # Once the body is read, the only thing left to receive is the disconnection.
        tasks = asyncio.ensure_future(receive()), asyncio.ensure_future(replies.respond(scope, receive, send))
        try:
            await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
            if tasks[1].done():
                tasks[1].result()
        finally:
            for task in tasks:
                task.cancel()
            if job:
                self.engine.stop(job)


async def _read_body(request: Request) -> bytes:
    if request.headers.get("content-type", "").partition(";")[0].strip().lower() != JSON:
        raise Refusal(f'send the header "Content-Type: {JSON}".', "Content-Type", "not_json")
    if int(request.headers.get("content-length", 0)) > MAX_REQUEST_BYTES:
        raise too_large()

    async def read() -> bytes:
        body = bytearray()
        async for chunk in request.stream():
            body += chunk
            if len(body) > MAX_REQUEST_BYTES:
                raise too_large()
        return bytes(body)

    try:
        return await asyncio.wait_for(read(), BODY_SECONDS)
    except asyncio.TimeoutError:
        raise Refusal(f"the body took over the limit of {BODY_SECONDS} seconds to arrive.", code="too_slow") from None


class _Replies:
    """Carries one request's replies from the engine's threads to its connection."""

    def __init__(self) -> None:
        self._loop = asyncio.get_running_loop()
        self._queue: asyncio.Queue[Message] = asyncio.Queue()
        self._warnings: list[Message] = []

    def put(self, reply: Message) -> None:
        if "warning" in reply:
            self._warnings.append({"warning": reply["warning"], "field": reply["field"]})
            return
        if self._warnings and is_final(reply):
            reply = reply | {"warnings": self._warnings}
        with contextlib.suppress(RuntimeError):  # the loop has closed
            self._loop.call_soon_threadsafe(self._queue.put_nowait, reply)

    async def respond(self, scope: Scope, receive: Receive, send: Send) -> None:
        """A lone reply is JSON. With partial reports it is JSON lines, sent as they come."""
        first = await self._queue.get()
        if is_final(first):
            await _response(first)(scope, receive, send)
        else:
            await StreamingResponse(self._lines(first), headers=_HEADERS, media_type=JSON_LINES).stream_response(send)

    async def _lines(self, reply: Message) -> AsyncIterator[bytes]:
        yield encode(reply)
        while not is_final(reply):
            reply = await self._queue.get()
            yield encode(reply)
