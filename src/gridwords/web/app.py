"""The routes, and the guards in front of them."""

from __future__ import annotations

import os
import re
from collections.abc import Callable, Iterable, Mapping

from starlette.applications import Starlette
from starlette.datastructures import Headers
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import Route
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from ..base.errors import quoted
from ..engines.protocol import Deadline
from ..game import Game, GameLike, as_game
from ..lexicon import Lexicon
from ..solver import Solver
from ..write.json_fields import as_json
from . import answers, fields
from .catalogue import Catalogue
from .fields import Fields, Kinds, Refusal
from .lanes import Lanes

LOOPBACK = ("127.0.0.1", "localhost", "[::1]")
_MOST_BYTES = 64 << 10
_STATIC = os.path.join(os.path.dirname(__file__), "static")
_MEDIA = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
}
_HEADERS = [
    (
        b"content-security-policy",
        b"default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
        b"connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    ),
    (b"x-content-type-options", b"nosniff"),
    (b"referrer-policy", b"no-referrer"),
    (b"cache-control", b"no-cache"),
]


def create_app(
    words: Mapping[str, Lexicon] | None = None,
    *,
    games: Iterable[GameLike] | None = None,
    allowed_hosts: Iterable[str] = LOOPBACK,
    timeout: float = 2.0,
) -> Starlette:
    """The page and the API, to run or to mount in another app.

    `words` are the lists to offer, by name, and `games` the games; the first of each is the
    default. A request must name one of `allowed_hosts`, unless that has "*". `timeout` is the
    most seconds that one search may take.
    """
    Deadline(timeout)
    catalogue = Catalogue(
        {"english": Lexicon.load()} if words is None else words,
        map(as_game, ["boggle", *Game.names()] if games is None else games),
    )
    lanes = Lanes()

    def api(
        name: str, kinds: Kinds, answer: Callable[[Solver, Fields, answers.Allowance], str]
    ) -> Route:
        async def endpoint(request: Request) -> Response:
            given = fields.read_fields(await _body(request), kinds)
            with fields.blaming("timeout"):
                Deadline(given.get("timeout"))
            seconds = min(given.get("timeout", timeout), timeout)
            text = await lanes.run(
                lambda allowance: answer(catalogue.solver(given), given, allowance), seconds
            )
            return _json(
                text,
                media_type="application/x-ndjson"
                if given.get("count", 1) > 1
                else "application/json",
            )

        return Route(f"/api/{name}", endpoint, methods=["POST"])

    return Starlette(
        routes=[
            api("solve", fields.SOLVE, answers.solve),
            api("check", fields.CHECK, answers.check),
            api("generate", fields.GENERATE, answers.generate),
            _fixed("/api/games", as_json(catalogue.record()).encode(), "application/json"),
            *_static_routes(),
        ],
        middleware=[Middleware(_Guard, hosts={host.lower() for host in allowed_hosts})],
        exception_handlers={Refusal: _refuse, HTTPException: _refuse},
    )


def _fixed(path: str, content: bytes, media_type: str) -> Route:
    async def endpoint(_: Request) -> Response:
        return Response(content, media_type=media_type)

    return Route(path, endpoint)


def _static_routes() -> Iterable[Route]:
    """The page's files are read once, here, so no request ever touches the disk."""
    for name in os.listdir(_STATIC):
        if media_type := _MEDIA.get(os.path.splitext(name)[1]):
            with open(os.path.join(_STATIC, name), "rb") as file:
                yield _fixed(
                    "/" if name == "index.html" else f"/static/{name}", file.read(), media_type
                )


async def _body(request: Request) -> bytes:
    body = b""
    try:
        async for part in request.stream():
            body += part
            if len(body) > _MOST_BYTES:
                raise Refusal(413, f"the body is larger than the limit of {_MOST_BYTES >> 10} KB")
    except ClientDisconnect:
        raise Refusal(400, "the body was cut short") from None
    return body


def _json(text: str, status: int = 200, media_type: str = "application/json") -> Response:
    # JSON can carry half of a surrogate pair, which UTF-8 cannot; this writes it as JSON's escape.
    return Response(text.encode("utf-8", "backslashreplace"), status, media_type=media_type)


def _refusal(refusal: Refusal) -> Response:
    response = _json(as_json({"error": str(refusal), "field": refusal.field}), refusal.status)
    if refusal.status == 503:
        response.headers["retry-after"] = "1"
    return response


async def _refuse(_: Request, error: Exception) -> Response:
    if isinstance(error, Refusal):
        return _refusal(error)
    assert isinstance(error, HTTPException)
    response = _refusal(Refusal(error.status_code, error.detail.lower()))
    response.headers.update(error.headers or {})
    return response


class _Guard:
    """Checks the Host header, against DNS rebinding, and adds the security headers."""

    def __init__(self, app: ASGIApp, hosts: set[str]) -> None:
        self._app, self._hosts = app, hosts

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message["headers"], *_HEADERS]
            await send(message)

        app = self._app
        if scope["type"] == "http" and "*" not in self._hosts:
            # Starlette's own check cuts an IPv6 address at its first colon.
            host = re.sub(r":[0-9]*$", "", Headers(scope=scope).get("host", "")).lower()
            if host not in self._hosts:
                app = _refusal(
                    Refusal(400, f"this server does not answer to the host {quoted(host)}")
                )
        await app(scope, receive, send_with_headers)
