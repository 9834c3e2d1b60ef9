"""Count and score many boards: a board a line in, "board<TAB>count<TAB>score" out."""

from __future__ import annotations

import os
import re
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator

from ..base.deadline import Deadline
from ..base.delimited import as_csv
from ..base.errors import InputError, SearchTimeout
from ..base.files import name_of, opened
from ..base.wording import Message, Term, quoted
from ..model.geometry import parse_size
from ..read.board_stream import line_runs
from ..solving.batches import BadBoard
from ..solving.results import Batch
from ..write.formats import BOARDS_HEADER
from ..write.json_fields import as_json
from . import options
from .console import Exit, note, progress_bar, show

EXAMPLES = """\
  gridwords score boards.txt
  gridwords score boards.txt --size 3x4 --format csv
  gridwords generate --count 1000 --format words | gridwords score -"""


def configure(parser: ArgumentParser) -> None:
    parser.add_argument(
        "file", nargs="?", default="-", metavar="FILE", help="default: standard input"
    )
    options.add_size(parser)
    options.add_format(parser, ("table", "json", "csv"))
    options.add_solver(parser)


def _write(boards: list[str], batch: Batch, format: str) -> None:
    if not "".join(boards).isprintable():
        boards = [" ".join(board.split()) for board in boards]
    rows = zip(boards, batch.counts, batch.scores, strict=False)
    if format == "table":
        show("".join([f"{board}\t{count}\t{score}\n" for board, count, score in rows]))
    elif format == "csv":
        show(as_csv(rows))
    else:
        show(
            "".join(
                as_json({"board": b, "count": count, "score": score}) for b, count, score in rows
            )
        )


def _is_board(line: str) -> bool:
    return bool(line.strip(",;")) and line[0] != "#"


def _numbered(lines: list[str], first: int) -> Iterator[int]:
    return (number for number, line in enumerate(lines, first) if _is_board(line.strip()))


def _without_header(runs: Iterator[list[str]], name: str) -> Iterator[list[str]]:
    """Under a header such as "board,count,score", only the first column holds boards."""
    delimiter = None
    for number, lines in enumerate(runs):
        if number == 0 and (
            header := re.match(r'(?i)"?boards?"?\s*?(?:([,;\t])|$)', lines[0].strip())
        ):
            note([f"{name}: left out the header, {quoted(lines[0])}"])
            lines[0], delimiter = "", header[1]
        yield [line.partition(delimiter)[0] for line in lines] if delimiter else lines


def run(args: Namespace) -> Exit:
    size = parse_size(args.size) if args.size else None
    solver = options.solver_from(args, options.game_from(args))
    note(solver.lexicon.notes)
    deadline, name = Deadline(args.timeout), name_of(args.file)
    total = os.path.getsize(args.file) if os.path.isfile(args.file) else None
    line_number, done = 1, 0
    # A bar would garble results that scroll past on the same terminal.
    with (
        opened(args.file) as file,
        progress_bar("scoring", "B" if total else " boards", not sys.stdout.isatty()) as report,
    ):
        if args.format == "csv":
            show(BOARDS_HEADER)
        for lines in _without_header(line_runs(file, name, args.encoding), name):
            boards = list(map(str.strip, lines))
            if not all(map(str.isalpha, boards)):
                boards = list(filter(_is_board, boards))
            try:
                _write(
                    boards, solver.score_many(boards, size, timeout=deadline.left()), args.format
                )
            except BadBoard as error:
                _write(boards, error.before, args.format)
                number = list(_numbered(lines, line_number))[len(error.before)]
                garbled = "\ufffd" in boards[len(error.before)]
                cause = (
                    Message("it is not UTF-8. Name its encoding with ", Term("encoding"))
                    if garbled
                    else error.cause
                )
                raise InputError(f"{name}, line {number}: ", cause) from None
            except SearchTimeout as error:
                _write(boards, error.partial, args.format)
                scored = done + len(error.partial)
                raise SearchTimeout(
                    f"only {scored:,} boards were scored in {args.timeout:g} s"
                ) from None
            line_number, done = line_number + len(lines), done + len(boards)
            report(file.tell() if total else done, total)
    return Exit.DONE
