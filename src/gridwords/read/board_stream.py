"""Reading a file of any length as runs of lines, in constant memory."""

from __future__ import annotations

import codecs
import io
import zlib
from collections.abc import Iterator
from typing import BinaryIO, cast

from ..base import limits
from ..base.errors import InputError
from ..base.files import GZIP, check_is_text, sniff_encoding

_STEP = 1 << 20


def _chunks(file: BinaryIO, name: str) -> Iterator[bytes]:
    """Bytes as they arrive, so that a slow pipe gets its answers as it goes."""
    stream = cast(io.BufferedReader, file)
    if not stream.peek(2).startswith(GZIP):
        yield from iter(lambda: stream.read1(_STEP), b"")
        return
    import gzip

    try:
        with gzip.GzipFile(fileobj=stream) as unpacked:
            yield from iter(lambda: unpacked.read(_STEP), b"")
    except (gzip.BadGzipFile, EOFError, zlib.error):
        raise InputError(f"{name} is a damaged gzip file") from None


def line_runs(file: BinaryIO, name: str, encoding: str | None) -> Iterator[list[str]]:
    """Whole lines, many at a time. Bytes that are not valid become U+FFFD, which is no tile."""
    decoder = None
    unfinished: list[str] = []  # the parts of a line whose end has not come yet
    for chunk in _chunks(file, name):
        if first := decoder is None:
            codec = codecs.getincrementaldecoder(sniff_encoding(chunk, name, encoding) or "utf-8")
            decoder = io.IncrementalNewlineDecoder(codec("replace"), translate=True)
        assert decoder is not None
        text = decoder.decode(chunk)
        if first:
            check_is_text(text[:4096], name)
        *lines, rest = text.split("\n")
        if lines:
            lines[0] = "".join([*unfinished, lines[0]])
            unfinished.clear()
            yield lines
        unfinished.append(rest)
        if sum(map(len, unfinished)) > limits.CELLS:
            raise InputError(f"{name} has a line longer than the limit of {limits.CELLS:,} cells")
    if last := "".join(unfinished) + (
        decoder.decode(b"", final=True).strip("\n") if decoder else ""
    ):
        yield [last]
