"""Compiled copies of word lists, kept in the user's cache folder.

The cache only ever saves time: a copy that is stale, damaged or cannot be written is passed over.
"""

from __future__ import annotations

import contextlib
import mmap
import os
import re
import sys
import zlib
from collections.abc import Callable

from ..base import extension
from ..base.errors import InputError
from ..base.files import PRIVATE, opened, write_whole
from ..base.version import __version__
from . import compiled_file
from .word_table import CompiledWords, WordTable

_REVISION = 6  # raise it when a change makes the same files give different words
_MOST_COPIES = 32
_MOST_BYTES_CHECKSUMMED = 8 << 20


def folder() -> str:
    # platformdirs gives these same places, but is slow to import, and every solve needs this.
    if chosen := os.environ.get("GRIDWORDS_CACHE"):
        return chosen
    base = os.environ.get("LOCALAPPDATA" if sys.platform == "win32" else "XDG_CACHE_HOME", "")
    usual = "~/Library/Caches" if sys.platform == "darwin" else "~/.cache"
    return os.path.join(base if os.path.isabs(base) else os.path.expanduser(usual), "gridwords")


def _state(path: str) -> tuple[int, ...]:
    """A file's fingerprint. Timestamps are coarse, so a small file's content counts too."""
    with opened(path) as file:
        status = os.fstat(file.stored.fileno())
        content = zlib.crc32(file.stored.read()) if status.st_size <= _MOST_BYTES_CHECKSUMMED else 0
    return status.st_size, status.st_mtime_ns, status.st_ctime_ns, status.st_ino, content


def _digest(value: object) -> str:
    text = ascii(value).encode()  # hashlib would load OpenSSL, at every start
    return f"{zlib.crc32(text):08x}{zlib.adler32(text):08x}"


def cached(files: list[str], options: object, build: Callable[[], WordTable]) -> WordTable:
    """What `build` makes of these files with these options, from the cache if it is there."""
    # A pipe can be read only once, and has no identity.
    if not extension.AVAILABLE or "-" in files or not all(map(os.path.isfile, files)):
        return build()
    state = [_state(file) for file in files]
    family = _digest(([os.path.realpath(file) for file in files], options))
    path = os.path.join(folder(), f"{family}-{_digest((state, _REVISION, __version__))}.gwl")
    with contextlib.suppress(OSError, ValueError):
        return _mapped(path)

    table = build()
    with contextlib.suppress(OSError, InputError):
        if isinstance(table, CompiledWords) and state == [_state(file) for file in files]:
            os.makedirs(folder(), 0o700, exist_ok=True)
            write_whole(path, compiled_file.pack(table.sections), PRIVATE)
            _evict(family, path)
    return table


def _mapped(path: str) -> CompiledWords:
    """Maps a cached copy. A user's file is never mapped: overwriting it would kill the process.

    A damaged copy is unmapped as this function exits, or Windows would refuse to replace it.
    """
    with open(path, "rb") as file:
        data = memoryview(mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ))
    return CompiledWords(compiled_file.unpack(data, path), path)


def _evict(family: str, newest: str) -> None:
    """Remove the copies of this list's earlier states, and the oldest copies of other lists."""
    ours = re.compile(r"[0-9a-f]{16}-[0-9a-f]{16}\.gwl").fullmatch
    copies = [entry for entry in os.scandir(folder()) if ours(entry.name) and entry.path != newest]
    copies.sort(key=lambda entry: entry.stat().st_mtime, reverse=True)
    for age, entry in enumerate(copies, 1):
        with contextlib.suppress(PermissionError):  # on Windows, while the copy is in use
            if age >= _MOST_COPIES or entry.name.startswith(family):
                os.unlink(entry.path)
            else:
                os.chmod(entry.path, PRIVATE)  # An earlier release let anyone read its copies.
