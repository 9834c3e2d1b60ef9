"""The gridwords command. Each subcommand is a module with `configure` and `run`."""

from __future__ import annotations

import argparse
import importlib
import os
import sys
from collections.abc import Sequence
from typing import NoReturn

from ..base import kernel
from ..base.errors import InputError, NoSuchBoard, SearchTimeout, one_of
from ..base.version import __version__
from .console import Exit, say

COMMANDS = {
    "solve": "find every word on a board",
    "check": "say whether a word counts, and draw its path",
    "score": "count and score many boards, one a line",
    "generate": "make boards to play",
    "optimize": "search for the best board there is",
    "stats": "roll many boards, and show how their scores spread",
    "compile": "write a word list to a file that opens at once",
    "games": "list the games",
    "serve": "solve boards in a web page",
}

_HELP = """\
usage: gridwords COMMAND [options]

Find every word on a grid of letters.

commands:
{commands}

examples:
  gridwords solve pers latg sine ters
  gridwords check plastering pers latg sine ters
  gridwords generate --game word-hunt --min-words 300

"gridwords COMMAND --help" has a command's options; "gridwords --version" names the kernel."""


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise InputError(f'{message}. See "{self.prog} --help"')


def _run(arguments: Sequence[str]) -> int:
    if not arguments or arguments[0] in ("-h", "--help", "help"):
        print(_HELP.format(commands="\n".join(f"  {n:10}{what}" for n, what in COMMANDS.items())))
        return Exit.DONE
    if arguments[0] in ("-V", "--version"):
        engine = f"{kernel.kernel_name()} kernel" if kernel.AVAILABLE else "no kernel: trie engine"
        print(f"gridwords {__version__} ({engine})")
        return Exit.DONE
    name = arguments[0]
    one_of("command", name, COMMANDS)
    command = importlib.import_module(f"{__name__}.{name}")
    parser = _Parser(
        prog=f"gridwords {name}",
        description=command.__doc__,
        epilog=f"examples:\n{command.EXAMPLES}",
        formatter_class=argparse.RawDescriptionHelpFormatter,
        allow_abbrev=False,  # or a new option could break a script that shortened an old one
    )
    command.configure(parser)
    return int(command.run(parser.parse_intermixed_args(arguments[1:])))


def main(arguments: Sequence[str] | None = None) -> int:
    try:
        status = _run(sys.argv[1:] if arguments is None else arguments)
        sys.stdout.flush()
        return int(status)
    except (InputError, NoSuchBoard, SearchTimeout) as error:
        say(str(error))
        kinds = {NoSuchBoard: Exit.NO, SearchTimeout: Exit.OUT_OF_TIME}
        return int(next((kinds[kind] for kind in kinds if isinstance(error, kind)), Exit.BAD_INPUT))
    except KeyboardInterrupt:
        return int(Exit.INTERRUPTED)
    except MemoryError:
        say("there is not enough memory for this input")
        return int(Exit.BAD_INPUT)
    except OSError as error:
        # Python flushes standard output again as it exits, and would complain a second time.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if isinstance(error, BrokenPipeError):
            return int(Exit.DONE)
        say(str(error.strerror or error).lower())
        return int(Exit.BAD_INPUT)
