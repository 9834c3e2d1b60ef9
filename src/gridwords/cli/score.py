"""Count and score many boards: a board a line in, "board<TAB>count<TAB>score" out."""

from __future__ import annotations

import os
import sys
from argparse import ArgumentParser, Namespace

from ..base.deadline import Deadline
from ..base.errors import InputError, SearchTimeout
from ..base.files import name_of
from ..base.text import Encodings
from ..base.wording import Message, Term
from ..board import board_in_picture
from ..model.geometry import parse_size
from ..model.language import language_for
from ..read.board_stream import stream_boards
from ..solver.batches import BadBoard
from ..solving.batch_scorer import Batch
from ..write.csv_text import as_csv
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


def _lines(boards: list[str], batch: Batch, format: str) -> str:
    if not "".join(boards).isprintable():
        boards = [" ".join(board.split()) for board in boards]
    rows = zip(boards, batch.counts, batch.scores, strict=False)
    if format == "table":
        return "".join([f"{board}\t{count}\t{score}\n" for board, count, score in rows])
    if format == "csv":
        return as_csv(rows)
    return "".join(as_json({"board": b, "count": n, "score": score}) for b, n, score in rows)


def run(args: Namespace) -> Exit:
    size = parse_size(args.size) if args.size else None
    solver = options.solver_from(args, options.options_from(args).game_for())
    deadline, done = Deadline(args.timeout), 0
    total = os.path.getsize(args.file) if os.path.isfile(args.file) else None
    header = BOARDS_HEADER if args.format == "csv" else ""

    how = Encodings(args.encoding, (language_for(args.language).code_page,))

    def in_picture(data: bytes) -> str:
        board = board_in_picture(data, solver.game, deadline)
        note(board.notes)
        if board.bonus or board.values or board.words:
            note(['only the tiles are scored here. "gridwords solve" takes all of the picture'])
        return str(board)

    # A bar would garble results that scroll past on the same terminal.
    with progress_bar("scoring", "B" if total else " boards", not sys.stdout.isatty()) as report:
        for some in stream_boards(args.file, how, size, note, in_picture):
            try:
                batch = solver.score_many(some.boards, size, timeout=deadline.left())
            except BadBoard as error:
                show(header + _lines(some.boards, error.before, args.format))
                index, cause = len(error.before), Message(error.cause)
                if "\ufffd" in some.boards[index]:
                    cause = Message("its bytes do not fit the rest. Give the ", Term("encoding"))
                where = f"{name_of(args.file)}, line {list(some.lines)[index]}: "
                raise InputError(where, cause) from None
            except SearchTimeout as error:
                show(header + _lines(some.boards, error.partial, args.format))
                done += len(error.partial)
                raise deadline.missed(None, f"only {done:,} boards were scored") from None
            if not show(header + _lines(some.boards, batch, args.format)):
                break
            header, done = "", done + len(batch)
            report(some.bytes_read or done, total)
    show(header)
    return Exit.DONE
