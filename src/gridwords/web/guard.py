"""What stands in front of every route: the check of the Host header, and the security headers."""

from __future__ import annotations

import re
from collections.abc import Iterable

from starlette.datastructures import MutableHeaders
from starlette.middleware import Middleware
from starlette.middleware.trustedhost import TrustedHostMiddleware
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from ..base.errors import InputError
from ..base.wording import quoted
from ..service.refusals import Refusal

POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
    "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
MOST_BYTES, MOST_PICTURE_BYTES = 1 << 20, 25 << 20
TOO_LARGE = (
    f"what was sent is larger than the limit of {MOST_BYTES >> 20} MB, "
    f"or {MOST_PICTURE_BYTES >> 20} MB for a picture"
)
_CAUSES = {400: "this server does not answer to that host", 413: TOO_LARGE}
_HEADERS = [
    (b"x-content-type-options", b"nosniff"),
    (b"referrer-policy", b"no-referrer"),
    (b"cache-control", b"no-cache"),
]


def _host_name(address: str) -> str:
    """Just the host's name, from a name or from a whole address that was pasted."""
    name = address.lower().rpartition("://")[2].partition("/")[0]
    is_bare_ipv6 = name.count(":") > 1 and "[" not in name
    return f"[{name}]" if is_bare_ipv6 else re.sub(r":[0-9]*$", "", name)


def origin_of(address: str) -> str:
    """A site's address as a browser's Origin header has it: with no path, and no usual port."""
    if address == "*":
        return address
    if not (site := re.fullmatch(r"([a-z][a-z+.-]*)://([^/?#\s]+)(?:[/?#]\S*)?", address.lower())):
        cause = f"{quoted(address)} is not a site's address. Give one such as https://game.example"
        raise InputError(cause, argument="allowed_origins")
    usual_port = {"http": ":80", "https": ":443"}.get(site[1], "")
    return f"{site[1]}://{site[2].removesuffix(usual_port)}"


def guards(hosts: Iterable[str]) -> list[Middleware]:
    """The check of the Host header stops DNS rebinding."""
    names = list(map(_host_name, hosts))
    if wrong := [name for name in names if "*" in name.removeprefix("*.") and name != "*"]:
        raise InputError(f"{quoted(wrong[0])} is not a host's name", argument="allowed_hosts")
    return [Middleware(_Responses), Middleware(TrustedHostMiddleware, names, www_redirect=False)]


class _Responses:
    """Adds the security headers, and puts Starlette's own refusals into the API's JSON."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        refusal = b""

        async def send_changed(message: Message) -> None:
            nonlocal refusal
            if message["type"] == "http.response.start":
                message["headers"] = [*message["headers"], *_HEADERS]
                headers, status = MutableHeaders(raw=message["headers"]), message["status"]
                headers.setdefault("content-security-policy", POLICY)
                if status in _CAUSES and headers["content-type"].startswith("text/plain"):
                    refusal = Refusal(status, _CAUSES[status]).as_json(False).encode()
                    headers["content-type"] = "application/json"
                    headers["content-length"] = str(len(refusal))
            elif refusal:
                message["body"] = refusal
            await send(message)

        await self._app(scope, receive, send_changed)
