"""Test your own solution of Word Search II or Boggle. It runs with your rights, in no sandbox.

The exit status is 0 if it is right, 1 if it is wrong, crashes or never ends, and 2 if it cannot be
loaded. docs/learn.md has the details."""

from __future__ import annotations

import signal
import sys
import threading
from argparse import ArgumentParser, Namespace

from ..base.errors import InputError
from ..base.wording import Term
from ..learning.judge import judge
from ..learning.judge.child import Program
from ..write.terminal import as_text
from .console import Exit, show

EXAMPLES = """\
  gridwords judge solution.py
  gridwords judge boggle.js --diagonal
  gridwords judge --command ./solution"""


def configure(parser: ArgumentParser) -> None:
    about = "Python or JavaScript, with find_all_words_on_a_board, findWords or exist"
    parser.add_argument("file", nargs="?", metavar="FILE", help=about)
    parser.add_argument("--diagonal", action="store_true", help="eight neighbours, as in Boggle")
    about = "a program in any language, which answers each line of JSON with a list of words"
    parser.add_argument("--command", help=about)
    about = "for other random cases (default: 0)"
    parser.add_argument("--seed", type=int, default=0, metavar="N", help=about)


def run(args: Namespace) -> Exit:
    if (args.file is None) == (args.command is None):
        raise InputError("name either a file or a ", Term("command"))
    program = (
        Program.from_command(args.command) if args.file is None else Program.from_file(args.file)
    )
    if threading.current_thread() is threading.main_thread():
        # Being told to end then unwinds the judge, which stops the solution as it goes.
        for name in {"SIGTERM", "SIGHUP"}.intersection(vars(signal)):
            signal.signal(getattr(signal, name), lambda number, _: sys.exit(128 + number))
    ruling = judge(program, args.diagonal, args.seed)
    show(as_text(ruling.lines))
    return Exit.DONE if ruling.is_right else Exit.NO
