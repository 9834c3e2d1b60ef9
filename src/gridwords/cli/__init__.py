"""The gridwords command. Each subcommand is a module with `configure` and `run`."""

from __future__ import annotations

import argparse
import importlib
import sys
from collections.abc import Callable, Sequence
from typing import Any, NoReturn

from ..base import extension
from ..base.arguments import one_of
from ..base.errors import ClusterLost, Faults, InputError, NoSuchBoard, SearchTimeout
from ..base.version import __version__
from .console import Exit, columns, open_streams, say, show

COMMANDS = {
    "solve": "find every word on a board",
    "check": "say whether a word counts, and draw its path",
    "explain": "watch the search for a board's words, step by step",
    "judge": "test your own solution of Word Search II or Boggle",
    "strands": "solve Strands, where the words use every cell once",
    "read": "print the board in a screenshot or a photo",
    "score": "count and score many boards, one a line",
    "generate": "make boards to play",
    "optimize": "search for the best board there is",
    "prove": "prove which board is best, or list all that reach a score",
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
  gridwords solve IMG_2041.PNG --game word-hunt
  gridwords check plastering pers latg sine ters
  gridwords generate --game word-hunt --min-words 300

"gridwords COMMAND --help" has a command's options; "gridwords --version" names the kernel.
"""


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise InputError(f'{message}. See "{self.prog} --help"')

    def print_help(self, file: object = None) -> None:
        show(self.format_help())

    def parse(self, arguments: list[str]) -> argparse.Namespace:
        """Options may stand among a board's rows, and whatever follows "--" is no option.

        Before Python 3.14, argparse does only one or the other. So what follows "--" is disguised
        by a NUL in front, which no real argument can hold.
        """
        end = [*arguments, "--"].index("--")
        disguised = [*arguments[:end], *(f"\0{item}" for item in arguments[end + 1 :])]
        if not any(item.startswith(("-h", "--help")) for item in disguised):
            self.usage = argparse.SUPPRESS  # Otherwise argparse lays it out in advance, slowly.
        parsed = vars(self.parse_intermixed_args(disguised))
        return argparse.Namespace(**{name: _undisguised(value) for name, value in parsed.items()})


def _undisguised(value: Any) -> Any:
    if isinstance(value, list):
        return list(map(_undisguised, value))
    return value.removeprefix("\0") if isinstance(value, str) else value


def _run(arguments: Sequence[str], on_loaded: Callable[[], None]) -> int:
    if len(arguments) == 2 and arguments[0] == "help" and arguments[1] in COMMANDS:
        arguments = [arguments[1], "--help"]
    if not arguments or arguments[0] in ("-h", "--help", "help"):
        show(_HELP.format(commands="\n".join(f"  {n:10}{what}" for n, what in COMMANDS.items())))
        return Exit.DONE
    if arguments[0] in ("-V", "--version"):
        engine = (
            f"{extension.kernel_name()} kernel" if extension.AVAILABLE else "no kernel: trie engine"
        )
        show(f"gridwords {__version__} ({engine})\n")
        return Exit.DONE
    name = arguments[0]
    one_of(None, name, COMMANDS, "command")
    command = importlib.import_module(f"{__name__}.{name}")
    on_loaded()
    parser = _Parser(
        prog=f"gridwords {name}",
        description=command.__doc__,
        epilog=f"examples:\n{command.EXAMPLES}",
        formatter_class=lambda prog: argparse.RawDescriptionHelpFormatter(
            prog, width=columns() - 2
        ),
        allow_abbrev=False,  # Otherwise a new option could break a script that shortens one.
    )
    command.configure(parser)
    args = parser.parse(list(arguments[1:]))
    if "formats" not in args:  # The command prints no result.
        return int(command.run(args))
    if args.output in (None, "-"):
        args.format = args.format or args.formats[0]
        return int(command.run(args))
    from .output import format_for, run_into_file

    args.format = args.format or format_for(args.output, args.formats)
    return run_into_file(command.run, args)


def main(
    arguments: Sequence[str] | None = None, on_loaded: Callable[[], None] = lambda: None
) -> int:
    """Runs a command and returns its status. `on_loaded` is called once its module is imported."""
    open_streams()
    try:
        return int(_run(sys.argv[1:] if arguments is None else arguments, on_loaded))
    except KeyboardInterrupt:
        return int(Exit.INTERRUPTED)
    except MemoryError:
        say("there is not enough memory for this input")
        return int(Exit.BAD_INPUT)
    except (InputError, NoSuchBoard, OSError) as error:
        for fault in error.faults if isinstance(error, Faults) else [error]:
            say(fault)
        kinds = {
            SearchTimeout: Exit.OUT_OF_TIME,
            ClusterLost: Exit.OUT_OF_TIME,
            NoSuchBoard: Exit.NO,
        }
        return int(next((kinds[kind] for kind in kinds if isinstance(error, kind)), Exit.BAD_INPUT))
