"""Solve boards in a web page. Each --words and --language is a choice that the page offers."""

from __future__ import annotations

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
from ..model.language import language_for
from . import options
from .console import Exit, note, show

EXAMPLES = """\
  gridwords serve
  gridwords serve --words english --words club.txt --game my-rules.toml
  gridwords serve --language en --language fr --port 8080 --no-browser"""

_PORT = 8000


def configure(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--host", default="127.0.0.1", help="the address to listen on (default: 127.0.0.1)"
    )
    parser.add_argument("--port", type=int, help=f"default: {_PORT}, or any free one")
    parser.add_argument(
        "--allow-host",
        action="append",
        default=[],
        metavar="NAME",
        help="another name by which browsers reach this server",
    )
    parser.add_argument("--no-browser", action="store_true", help="do not open the page")
    parser.add_argument(
        "--game",
        action="append",
        default=[],
        metavar="NAME|FILE",
        help="the game to start with, or one more to offer",
    )
    parser.add_argument(
        "--timeout", type=float, default=2.0, metavar="SECONDS", help="for one search (default: 2)"
    )
    options.add_words(parser, many_languages=True)


def _lexicons(args: Namespace) -> dict[str, Lexicon]:
    """Each file under each language; or with no file, each language's own list."""
    lexicons: dict[str, Lexicon] = {}
    languages = args.language or [None]
    for files in [[file] for file in args.words] or [[]]:
        for language in languages:
            lexicon = options.lexicon_from(
                Namespace(**vars(args) | {"words": files, "language": language})
            )
            note(lexicon.notes)
            name = (
                os.path.basename(files[0]).partition(".")[0]
                if files
                else language_for(language).name.lower()
            )
            name = (name or "english") + f" ({language})" * (bool(files) and len(languages) > 1)
            lexicons[f"{name} {len(lexicons) + 1}" if name in lexicons else name] = lexicon
    return lexicons


def _listen(host: str, port: int | None) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    number = _PORT if port is None else whole_number("port", port, 0, 65535)
    try:
        return socket.create_server((host, number), family=family, backlog=512)
    except OSError as error:
        if port is None:
            return _listen(host, 0)
        cause = str(error.strerror).partition(" (")[0].lower()
        raise InputError(f"cannot listen on {host}, port {number}: {cause}") from None


def run(args: Namespace) -> Exit:
    with needing_extra("web", "serve needs Starlette and uvicorn"):
        import uvicorn

        from ..web.app import LOOPBACK, create_app

    games: dict[str, Game] = {}
    for game in map(Game.load, [*args.game, "boggle", *Game.names()]):
        games.setdefault(game.name, game)
    everywhere = args.host in ("0.0.0.0", "::")
    host = "localhost" if everywhere else f"[{args.host}]" if ":" in args.host else args.host
    hosts = [*LOOPBACK, host, *args.allow_host, *[socket.gethostname()] * everywhere]
    app = create_app(
        _lexicons(args), games=games.values(), allowed_hosts=hosts, timeout=args.timeout
    )
    if everywhere and not args.allow_host:
        note(["give --allow-host the name or address by which other machines reach this one"])

    with _listen(args.host, args.port) as listener:
        # Accepted connections inherit this. Without it, each answer waits 40 ms for an ACK.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        address = f"http://{host}:{listener.getsockname()[1]}/"
        show(f"gridwords is at {address} (Ctrl-C stops it)\n")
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
