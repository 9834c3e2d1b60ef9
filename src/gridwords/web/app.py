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
from starlette.responses import FileResponse, Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from ..base.arguments import all_strings, as_list, of_type
from ..base.deadline import Deadline
from ..base.errors import InputError
from ..base.wording import quoted
from ..game import Game, GameLike, as_game
from ..lexicon import Lexicon, as_lexicon
from ..solver import Solver
from ..write.json_fields import as_json
from . import answers, fields
from .catalogue import Catalogue
from .fields import Fields, Kinds, Refusal
from .lanes import Lanes

LOOPBACK = ("127.0.0.1", "localhost", "[::1]")
_MOST_BYTES = 64 << 10
_STATIC = os.path.join(os.path.dirname(__file__), "static")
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
    longest = Deadline(timeout).seconds
    of_type("words", words, Mapping | None, "a dict of names and lexicons")
    offered = {"english": None} if words is None else words
    names = as_list("games", ["boggle", *Game.names()] if games is None else games, "a list")
    rules = [as_game(name, "games") for name in names]
    catalogue = Catalogue({name: as_lexicon("words", offered[name]) for name in offered}, rules)
    hosts = as_list("allowed_hosts", allowed_hosts, "a list of names")
    all_strings("allowed_hosts", hosts)
    lanes, on_offer = Lanes(), as_json(catalogue.record())

    def api(
        name: str, kinds: Kinds, answer: Callable[[Solver, Fields, answers.Allowance], str]
    ) -> Route:
        async def endpoint(request: Request) -> Response:
            try:
                given = fields.read_fields(await _body(request), kinds)
                seconds = min(Deadline(given.get("timeout")).seconds, longest)
                text = await lanes.run(
                    lambda allowance: answer(catalogue.solver(given), given, allowance), seconds
                )
            except InputError as error:
                field = error.argument if error.argument in kinds else None
                raise Refusal(400, error, field, error.cell) from None
            is_lines = given.get("count", 1) > 1
            return _json(text, media_type=f"application/{'x-ndjson' if is_lines else 'json'}")

        return Route(f"/api/{name}", endpoint, methods=["POST"])

    return Starlette(
        routes=[
            api("solve", fields.SOLVE, answers.solve),
            api("check", fields.CHECK, answers.check),
            api("generate", fields.GENERATE, answers.generate),
            Route("/api/games", lambda _: _json(on_offer)),
            Route("/", lambda _: FileResponse(os.path.join(_STATIC, "index.html"))),
            Mount("/static", StaticFiles(directory=_STATIC)),
        ],
        middleware=[Middleware(_Guard, hosts=set(map(_host_name, hosts)))],
        exception_handlers={Refusal: _refuse, HTTPException: _refuse},
    )


def _host_name(address: str) -> str:
    """An allowed host as a Host header names it: with no port, nor the rest of a pasted address."""
    name = address.lower().rpartition("://")[2].partition("/")[0]
    is_bare_ipv6 = name.count(":") > 1 and "[" not in name
    return f"[{name}]" if is_bare_ipv6 else re.sub(r":[0-9]*$", "", name)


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
    facts = {"error": str(refusal), "field": refusal.field}
    cell = {"cell": refusal.cell} if refusal.cell else {}
    response = _json(as_json(facts | cell), refusal.status)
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
    """Checks the Host header, against DNS rebinding, and adds the security headers.

    Starlette's own check cuts an IPv6 address at its first colon.
    """

    def __init__(self, app: ASGIApp, hosts: set[str]) -> None:
        self._app, self._hosts = app, hosts

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message["headers"], *_HEADERS]
            await send(message)

        app = self._app
        if scope["type"] == "http" and "*" not in self._hosts:
            host = re.sub(r":[0-9]*$", "", Headers(scope=scope).get("host", "")).lower()
            if host not in self._hosts:
                app = _refusal(
                    Refusal(400, f"this server does not answer to the host {quoted(host)}")
                )
        await app(scope, receive, send_with_headers)
