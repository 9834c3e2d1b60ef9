"""Solve boards in a web page. Each --words and --language is a choice that the page offers."""

from __future__ import annotations

import functools
import os
import signal
import socket
from argparse import ArgumentParser, Namespace
from types import FrameType
from typing import Any

from ..base.arguments import whole_number
from ..base.errors import InputError, needing_extra
from ..game import Game
from ..lexicon import Lexicon
from ..service.catalogue import Catalogue, Offer, named_lists, other_languages
from . import options
from .console import Exit, note, screen, show

EXAMPLES = """\
  gridwords serve
  gridwords serve --host 0.0.0.0
  gridwords serve --words english --words club.txt --game my-rules.toml
  gridwords serve --language en --language fr --port 8080 --no-browser"""

_PORT = 8000
_EVERYWHERE = ("0.0.0.0", "::")


def configure(parser: ArgumentParser) -> None:
    about = "default: 127.0.0.1; 0.0.0.0 lets a phone in, by a QR code"
    parser.add_argument("--host", default="127.0.0.1", help=about)
    parser.add_argument("--port", type=int, help=f"default: {_PORT}, or any free one")
    about = "another name by which browsers reach this server"
    options.add_repeated(parser, "--allow-host", "NAME", about)
    about = "a site whose pages may call the API, such as https://game.example"
    options.add_repeated(parser, "--allow-origin", "ADDRESS", about)
    parser.add_argument("--no-browser", action="store_true", help="do not open the page")
    about = "the game to start with, or one more to offer"
    options.add_repeated(parser, "--game", "NAME|FILE", about)
    parser.add_argument(
        "--timeout", type=float, default=2.0, metavar="SECONDS", help="for one search (default: 2)"
    )
    options.add_words(parser, many_languages=True)


def _offers(args: Namespace) -> list[Offer]:
    """The lists that were asked for, and then those of the other languages."""

    def load(files: list[str], code: str | None) -> Lexicon:
        lexicon = options.lexicon_from(Namespace(**vars(args) | {"words": files, "language": code}))
        note(lexicon.notes)
        return lexicon

    offers = {
        name: Offer.ready(name, load(files, code), title)
        for name, title, files, code in named_lists(args.words, args.language)
    }
    for offer in other_languages(functools.partial(load, [])):
        offers.setdefault(offer.name, offer)
    return list(offers.values())


def _for_a_phone(host: str) -> list[str]:
    """This machine's addresses that others can reach, a home network's first."""
    import ipaddress

    import ifaddr

    if host in _EVERYWHERE:
        addresses = [ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips]
        names = [name for name in addresses if isinstance(name, str)]  # Only IPv4 ones are text.
        names = [n for n in names if not (ipaddress.ip_address(n).is_link_local or n[:4] == "127.")]
        return sorted(names, key=lambda name: (not name.startswith("192.168."), name[:4] == "172."))
    is_loopback = host in ("localhost", "::1") or host.startswith("127.")
    return [] if is_loopback else [f"[{host}]" if ":" in host else host]


def _invitation(addresses: list[str]) -> str:
    import io

    import segno

    code = io.StringIO()
    segno.make(addresses[0], micro=False).terminal(code, compact=screen().unicode)
    return f"On a phone in the same network, open {' or '.join(addresses)}\n{code.getvalue()}"


def _listen(host: str, port: int | None) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    number = _PORT if port is None else whole_number("port", port, 0, 65535)
    try:
        both = host == "::" and socket.has_dualstack_ipv6()
        return socket.create_server((host, number), family=family, backlog=512, dualstack_ipv6=both)
    except OSError as error:
        if port is None:
            return _listen(host, 0)
        cause = str(error.strerror).partition(" (")[0].lower()
        raise InputError(f"cannot listen on {host}, port {number}: {cause}") from None


def run(args: Namespace) -> Exit:
    with needing_extra("web", "serve needs Starlette and uvicorn"):
        import uvicorn

        from ..web.app import LOOPBACK, app_for

        for_a_phone = _for_a_phone(args.host)

    games: dict[str, Game] = {}
    for game in map(Game.load, [*args.game, "boggle", *Game.names()]):
        games.setdefault(game.name, game)
    everywhere = args.host in _EVERYWHERE
    host = "localhost" if everywhere else f"[{args.host}]" if ":" in args.host else args.host
    hosts = [*LOOPBACK, host, *for_a_phone, *args.allow_host]
    if everywhere:
        hosts.append(socket.gethostname())
    app = app_for(Catalogue(_offers(args), games.values()), hosts, args.timeout, args.allow_origin)
    if everywhere and not (for_a_phone or args.allow_host):
        note(["give --allow-host the name or address by which other machines reach this one"])

    with _listen(args.host, args.port) as listener:
        # Accepted connections inherit this. Without it, each answer waits 40 ms for an ACK.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        port = listener.getsockname()[1]
        address, *others = (f"http://{name}:{port}/" for name in (host, *for_a_phone))
        show(f"gridwords is at {address} (Ctrl-C stops it)\n")
        if others:
            show(_invitation(others))
        if not args.no_browser:
            import threading
            import webbrowser

            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()

        class Server(uvicorn.Server):
            def handle_exit(self, sig: int, frame: FrameType | None) -> None:
                # The server keeps nothing, so Ctrl-C need wait for no client and no search.
                if sig == signal.SIGINT:
                    os._exit(Exit.INTERRUPTED)
                super().handle_exit(sig, frame)

        quiet: dict[str, Any] = {"log_level": "warning", "server_header": False, "lifespan": "off"}
        Server(uvicorn.Config(app, timeout_graceful_shutdown=3, **quiet)).run([listener])
    return Exit.DONE
