"""--output: a command's result goes to a file, which is written whole or not at all."""

from __future__ import annotations

import contextlib
import io
import itertools
import os
import tempfile
from argparse import Namespace
from collections.abc import Callable, Iterator, Sequence

from ..base.errors import InputError
from ..base.files import STEP, reserved, write_whole
from ..base.wording import Term
from .console import Exit, note

_FORMATS = {".json": "json", ".jsonl": "json", ".ndjson": "json", ".csv": "csv", ".svg": "svg"}
_FORMATS |= {".html": "html", ".htm": "html", ".pdf": "pdf"}
_PLAIN_TEXT = ("", ".txt", ".text", ".log", ".out")


def format_for(path: str, formats: Sequence[str]) -> str:
    """The format that a file's suffix asks for. The first of `formats` is plain text."""
    suffix = os.path.splitext(path)[1].lower()
    format = formats[0] if suffix in _PLAIN_TEXT else _FORMATS.get(suffix, "")
    if format not in formats:
        cause = f"this command writes no {suffix} file. Its formats are {', '.join(formats)}: "
        raise InputError(cause, "name the file after one, or give ", Term("format"))
    return format


def _check_target(path: str) -> None:
    """Finds out now, and not after the work, that the file cannot be written."""
    target = os.path.realpath(path)
    if os.path.exists(target) and not os.path.isfile(target):
        raise InputError(f"cannot write {path}: it is not a regular file")
    if not os.access(os.path.dirname(target), os.W_OK):
        raise InputError(f"cannot write {path}: its folder is missing, or is read-only")


def run_into_file(run: Callable[[Namespace], Exit], args: Namespace) -> Exit:
    """Runs a command, and then writes what it showed to `args.output`, even if it stopped early."""
    _check_target(args.output)
    with tempfile.TemporaryFile() as file, io.TextIOWrapper(file, "utf-8", newline="") as spool:

        def shown() -> Iterator[bytes]:
            spool.seek(0)
            return iter(lambda: file.read(STEP), b"")

        try:
            with contextlib.redirect_stdout(spool), reserved(args.output):
                status = run(args)
        except BaseException as error:
            if spool.tell():
                _keep_a_part(args.output, shown(), isinstance(error, InputError))
            raise
        if status == Exit.OUT_OF_TIME:
            _keep_a_part(args.output, shown(), is_after_an_error=False)
        else:
            write_whole(args.output, shown())
    return status


def _keep_a_part(path: str, content: Iterator[bytes], is_after_an_error: bool) -> None:
    """Writes the part of a result that was finished, but never in place of an earlier file."""
    is_taken = os.path.exists(path) and os.path.getsize(path) > 0
    mode = os.stat(path).st_mode & 0o777 if is_taken else None
    if is_taken or is_after_an_error:
        stem, suffix = os.path.splitext(path)
        names = (f"{stem}.partial{number or ''}{suffix}" for number in itertools.count())
        path = next(name for name in names if not os.path.lexists(name))
    write_whole(path, content, mode)
    note([f"{path} has only a part of the result"])
