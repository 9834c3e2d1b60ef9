"""The routes, each of which hands its request to the service."""

from __future__ import annotations

import functools
import os
import threading
from collections.abc import Iterable, Mapping
from typing import Any

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.middleware.cors import CORSMiddleware
from starlette.requests import ClientDisconnect, Request
from starlette.responses import FileResponse, HTMLResponse, Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles

from ..base.arguments import all_strings, as_list, of_type
from ..game import Game, GameLike, as_game
from ..lexicon import Lexicon, as_lexicon
from ..service import REQUESTS, Service
from ..service.catalogue import Catalogue, Offer, other_languages
from ..service.refusals import Refusal
from ..write.json_fields import as_json
from .guard import MOST_BYTES, MOST_PICTURE_BYTES, POLICY, TOO_LARGE, guards, origin_of
from .lanes import Lanes

LOOPBACK = ("127.0.0.1", "localhost", "[::1]")
_PICTURE_SECONDS = 20.0
_PAGE = os.path.join(os.path.dirname(os.path.dirname(__file__)), "page")


_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
}


class _PageFiles(StaticFiles):
    """Serves our files with fixed types. On Windows, Python's own guess may be text/plain."""

    def file_response(self, full_path: Any, *arguments: Any, **options: Any) -> Response:
        response = super().file_response(full_path, *arguments, **options)
        if kind := _TYPES.get(os.path.splitext(full_path)[1]):
            response.headers["content-type"] = f"{kind}; charset=utf-8"
        return response


def create_app(
    words: Mapping[str, Lexicon] | None = None,
    *,
    games: Iterable[GameLike] | None = None,
    allowed_hosts: Iterable[str] = LOOPBACK,
    timeout: float = 2.0,
    allowed_origins: Iterable[str] = (),
) -> Starlette:
    """The page and the API, to run or to mount in another app.

    `words` are the lists to offer, by name, and `games` the games; the first of each is the
    default. A request must name one of `allowed_hosts`, unless that has "*". `timeout` is the
    most seconds that one search may take. Pages at `allowed_origins`, such as
    "https://game.example", may call the API from a browser.
    """
    of_type("words", words, Mapping | None, "a dict of names and lexicons")
    offered = {"english": None} if words is None else words
    names = as_list("games", ["boggle", *Game.names()] if games is None else games, "a list")
    rules = [as_game(name, "games") for name in names]
    offers = [Offer.ready(name, as_lexicon("words", offered[name])) for name in offered]
    offers += other_languages(lambda code: Lexicon.load(language=code)) if words is None else []
    hosts = as_list("allowed_hosts", allowed_hosts, "a list of names")
    all_strings("allowed_hosts", hosts)
    origins = as_list("allowed_origins", allowed_origins, "a list of addresses")
    all_strings("allowed_origins", origins)
    return app_for(Catalogue(offers, rules), hosts, timeout, origins)


def app_for(
    catalogue: Catalogue, hosts: list[str], timeout: float, origins: list[str]
) -> Starlette:
    catalogue.loading = threading.Lock()
    service, lanes, on_offer = Service(catalogue, timeout), Lanes(), as_json(catalogue.contents())

    async def api(name: str, request: Request) -> Response:
        body = await request.body()
        answer = await lanes.run(functools.partial(service.answer, name, body, _is_page(request)))
        has_lines = "\n" in answer.rstrip()
        return json_response(
            answer, media_type="application/x-ndjson" if has_lines else "application/json"
        )

    async def picture(request: Request) -> Response:
        with lanes.picture.place():
            data = await request.body()
        work = functools.partial(
            service.read_picture, data, {**request.query_params}, _is_page(request)
        )
        return json_response(await lanes.picture.run(work, _PICTURE_SECONDS))

    async def worksheet(request: Request) -> Response:
        work = functools.partial(service.answer, "worksheet", {**request.query_params}, False)
        policy = POLICY.replace("style-src 'self'", "style-src 'unsafe-inline'; font-src data:")
        return HTMLResponse(await lanes.run(work), headers={"content-security-policy": policy})

    middleware = guards(hosts)
    if origins:
        sites = list(map(origin_of, origins))
        middleware.append(
            Middleware(CORSMiddleware, sites, ["GET", "POST"], expose_headers=["retry-after"])
        )
    posted = [name for name in REQUESTS if name != "worksheet"]
    return Starlette(
        routes=[
            *(
                Route(
                    f"/api/{n}",
                    functools.partial(api, n),
                    methods=["POST"],
                    max_body_size=MOST_BYTES,
                )
                for n in posted
            ),
            Route("/api/picture", picture, methods=["POST"], max_body_size=MOST_PICTURE_BYTES),
            Route("/api/games", lambda _: json_response(on_offer)),
            Route("/worksheet", worksheet),
            Route(
                "/",
                lambda _: FileResponse(
                    os.path.join(_PAGE, "index.html"), media_type=_TYPES[".html"]
                ),
            ),
            Mount("/static", _PageFiles(directory=_PAGE)),
        ],
        middleware=middleware,
        exception_handlers={Refusal: _refuse, HTTPException: _refuse, ClientDisconnect: _refuse},
    )


def _is_page(request: Request) -> bool:
    return "gridwords-page" in request.headers


def json_response(text: str, status: int = 200, media_type: str = "application/json") -> Response:
    # JSON can carry half of a surrogate pair, which UTF-8 cannot; this writes it as JSON's escape.
    return Response(text.encode("utf-8", "backslashreplace"), status, media_type=media_type)


async def _refuse(request: Request, error: Exception) -> Response:
    if isinstance(error, Refusal):
        response = json_response(error.as_json(_is_page(request)), error.status)
        if error.status == 503:
            response.headers["retry-after"] = "1"
        return response
    if not isinstance(error, HTTPException):
        return await _refuse(request, Refusal(400, "the body was cut short"))
    cause = TOO_LARGE if error.status_code == 413 else error.detail.lower()
    response = await _refuse(request, Refusal(error.status_code, cause))
    response.headers.update(error.headers or {})
    return response
