"""Standard output for results; standard error for notes and progress."""

from __future__ import annotations

import contextlib
import enum
import os
import shutil
import sys
from collections.abc import Callable, Iterable, Iterator
from typing import Any

from ..base.errors import printable
from ..write.terminal import Screen


class Exit(enum.IntEnum):
    DONE = 0
    NO = 1
    BAD_INPUT = 2
    OUT_OF_TIME = 3
    INTERRUPTED = 130


def screen() -> Screen:
    colour = (
        sys.stdout.isatty() and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"
    )
    unicode = (sys.stdout.encoding or "utf").lower().startswith("utf")
    return Screen(max(20, shutil.get_terminal_size().columns), colour, unicode)


def show(text: str) -> None:
    """Print a result. What goes to a file or a pipe is UTF-8, whatever the locale."""
    if not hasattr(sys.stdout, "buffer"):
        sys.stdout.write(text)
        return
    encoding = sys.stdout.encoding if sys.stdout.isatty() else "utf-8"
    sys.stdout.flush()
    sys.stdout.buffer.write(text.encode(encoding, "backslashreplace"))
    sys.stdout.buffer.flush()


def say(message: str) -> None:
    print(f"gridwords: {printable(message)}", file=sys.stderr)


def note(notes: Iterable[str]) -> None:
    for text in notes:
        say(f"note: {text}")


@contextlib.contextmanager
def progress_bar(
    label: str, unit: str, wanted: bool = True
) -> Iterator[Callable[[int, int | None], None]]:
    """A function of work done and work in all. On a terminal, slow work gets a bar."""
    bar: Any = None

    def report(done: int, total: int | None) -> None:
        nonlocal bar
        if bar is None and done and wanted and sys.stderr.isatty():
            from tqdm import tqdm

            bar = tqdm(desc=label, unit=unit, unit_scale=True, leave=False, delay=0.3)
        if bar is not None:
            bar.total = total
            bar.update(done - bar.n)

    try:
        yield report
    finally:
        if bar is not None:
            bar.close()
