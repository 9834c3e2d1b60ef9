"""Files as bytes: read within a limit, unpacked if they are gzip, and written whole."""

from __future__ import annotations

import contextlib
import functools
import io
import os
import re
import sys
import time
import zlib
from collections.abc import Iterable, Iterator
from contextvars import ContextVar
from typing import Any

from .arguments import of_type
from .errors import InputError, SearchTimeout

FilePath = str | os.PathLike[str]

STEP = 1 << 20
PRIVATE = 0o600  # the mode of a file that only its owner may read
_output: ContextVar[str | None] = ContextVar("output", default=None)
_MOST_COMPRESSION = 100  # word lists and boards pack 3 to 6 times
_PICTURE = rb"\x89PNG|\xff\xd8\xff|RIFF....WEBP|\0...ftyp|GIF8[79]a|II\*\0|MM\0\*|BM....\0\0\0\0"


def is_picture(data: bytes) -> bool:
    """Whether the first 12 bytes are those of an image, even in a format that cannot be read."""
    return re.match(_PICTURE, data, re.DOTALL) is not None


def as_path(name: str, path: Any) -> str:
    of_type(name, path, str | bytes | os.PathLike, "a file's name")
    return os.fsdecode(path)


def name_of(path: FilePath) -> str:
    return "standard input" if path == "-" else os.fspath(path)


class File:
    """An open file. `content` is its bytes, unpacked; `size` is 0 for a pipe."""

    def __init__(self, path: FilePath, stored: Any) -> None:
        self.name, self.stored = name_of(path), stored
        self.size = os.path.getsize(path) if os.path.isfile(path) else 0
        self._is_packed = stored.peek(2).startswith(b"\x1f\x8b")

    @functools.cached_property
    def content(self) -> Any:
        if not self._is_packed:
            return self.stored
        import gzip

        return gzip.GzipFile(fileobj=self.stored)

    def read(self, limit: int) -> bytes:
        is_packed, data = self._is_packed, io.BytesIO()
        while self.size <= limit and (part := self.content.read(STEP)):
            data.write(part)
            if data.tell() > limit:
                break
            if is_packed and 0 < _MOST_COMPRESSION * self.size < data.tell() - 16 * STEP:
                raise InputError(
                    f"{self.name} unpacks to over {_MOST_COMPRESSION} times its size. "
                    "If it is what you meant, unpack it first"
                )
        if max(self.size, data.tell()) > limit:
            raise InputError(f"{self.name} is larger than the limit of {limit >> 20:,} MB")
        return data.getvalue()


@contextlib.contextmanager
def reserved(output: str) -> Iterator[None]:
    """Keeps a file for a command's result. Within the block, it may be neither read nor written."""
    token = _output.set(os.path.realpath(output))
    try:
        yield
    finally:
        _output.reset(token)


def _check_is_not_output(file: Any) -> None:
    with contextlib.suppress(OSError):  # The output is new, or the stream is no real file.
        if (output := _output.get()) and os.path.samestat(os.fstat(file.fileno()), os.stat(output)):
            name = os.path.basename(output)
            raise InputError(f"{name} is one of the files to read. Name another to write")


@contextlib.contextmanager
def opened(path: FilePath) -> Iterator[File]:
    """Opens a file, or standard input for "-". Any OSError in the block is blamed on that file."""
    try:
        with contextlib.nullcontext(sys.stdin.buffer) if path == "-" else open(path, "rb") as file:
            _check_is_not_output(file)
            yield File(path, file)
    except SearchTimeout:  # It is an OSError too, but the file is not to blame.
        raise
    except (OSError, EOFError, zlib.error) as error:
        reason = getattr(error, "strerror", None) or "it is a damaged gzip file"
        if path != "-" and os.path.isdir(path):  # Windows says only that permission is denied
            reason = "is a directory"
        raise InputError(f"cannot read {name_of(path)}: {reason.lower()}") from None


def read_bytes(path: FilePath, limit: int) -> bytes:
    with opened(path) as file:
        return file.read(limit)


def _replace(temporary: str, target: str) -> None:
    """Renames, with retries on Windows, which refuses while a virus scanner or other reads it."""
    for _ in range(40 if sys.platform == "win32" else 0):
        with contextlib.suppress(PermissionError):
            return os.replace(temporary, target)
        time.sleep(0.05)
    return os.replace(temporary, target)


def write_whole(
    path: FilePath, parts: Iterable[bytes | memoryview], mode: int | None = None
) -> None:
    """Writes a temporary file and renames it, so that the target is never half written.

    Unless a `mode` is given, the file keeps the mode and the owner of the one that it replaces.
    """
    target = os.path.realpath(path)
    if os.path.exists(target) and not os.path.isfile(target):
        raise InputError(f"cannot write {os.fspath(path)}: it is not a regular file")
    if target == _output.get():
        raise InputError(f"{os.fspath(path)} is named for two purposes. Name another to write")
    earlier = os.stat(target) if mode is None and os.path.exists(target) else None
    temporary = f"{target}.{os.urandom(6).hex()}.tmp"
    at_first = PRIVATE if earlier else 0o666 if mode is None else mode
    try:
        with open(temporary, "xb", opener=lambda name, how: os.open(name, how, at_first)) as file:
            file.writelines(parts)
            file.flush()
            os.fsync(file.fileno())
        if earlier:
            _copy_access(earlier, temporary)
        _replace(temporary, target)
    except OSError as error:
        reason = str(error.strerror).lower()
        raise InputError(f"cannot write {os.fspath(path)}: {reason}") from None
    finally:
        with contextlib.suppress(OSError):
            os.unlink(temporary)


def _copy_access(earlier: os.stat_result, path: str) -> None:
    # Some systems have no owners, and some disks no modes. Only root may give a file away.
    for owner in (earlier.st_uid, -1):
        with contextlib.suppress(OSError, AttributeError):
            os.chown(path, owner, earlier.st_gid)
    is_same_group = os.stat(path).st_gid == earlier.st_gid
    with contextlib.suppress(OSError):
        os.chmod(path, earlier.st_mode & (0o777 if is_same_group else 0o707))
