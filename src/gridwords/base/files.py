"""Bytes to text and back: compression, encodings, and files written whole."""

from __future__ import annotations

import codecs
import contextlib
import os
import re
import sys
import zlib
from collections.abc import Iterable, Iterator
from typing import Any, BinaryIO, NamedTuple

from .arguments import of_type
from .errors import InputError
from .wording import Message, Term, quoted

FilePath = str | os.PathLike[str]

_MARKS = [  # UTF-32 comes first, since its mark begins with UTF-16's
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
]
_OTHER_FORMATS = {
    b"PK\x03\x04": "a zip archive, or a spreadsheet or document",
    b"\xd0\xcf\x11\xe0": "an Office document",
    b"%PDF-": "a PDF",
    b"{\\rtf": "rich text",
    b"\x89PNG": "a picture",
    b"\xff\xd8\xff": "a picture",
}
GZIP = b"\x1f\x8b"
_STEP = 1 << 20
_MOST_COMPRESSION = 100  # word lists and boards pack 3 to 6 times


class Text(NamedTuple):
    text: str
    name: str  # for messages
    notes: list[str]


def as_path(name: str, path: Any) -> str:
    of_type(name, path, str | bytes | os.PathLike, "a file's name")
    return os.fsdecode(path)


def name_of(path: FilePath) -> str:
    return "standard input" if path == "-" else os.fspath(path)


@contextlib.contextmanager
def opened(path: FilePath) -> Iterator[BinaryIO]:
    """The file, or standard input for "-"."""
    try:
        with contextlib.nullcontext(sys.stdin.buffer) if path == "-" else open(path, "rb") as file:
            yield file
    except BrokenPipeError:
        raise
    except OSError as error:
        raise InputError(f"cannot read {name_of(path)}: {_reason(error)}") from None


def read_bytes(path: FilePath, limit: int) -> bytes:
    """The file's content, unpacked if it is gzip."""
    name = name_of(path)
    with opened(path) as file:
        _check_size(os.path.getsize(path) if os.path.isfile(path) else 0, limit, name)
        parts: list[bytes] = []
        while part := file.read(_STEP):
            parts.append(part)
            _check_size((len(parts) - 1) * _STEP + len(part), limit, name)
    data = b"".join(parts)
    return gunzip(data, limit, name) if data.startswith(GZIP) else data


def _check_size(size: int, limit: int, name: str) -> None:
    if size > limit:
        raise InputError(f"{name} is larger than the limit of {limit >> 20} MB")


def gunzip(data: bytes, limit: int, name: str) -> bytes:
    import gzip
    import io

    unpacked = bytearray()
    try:
        with gzip.GzipFile(fileobj=io.BytesIO(data)) as file:
            while part := file.read(_STEP):
                unpacked += part
                _check_size(len(unpacked), limit, f"{name}, unpacked,")
                if len(unpacked) > 16 * _STEP + _MOST_COMPRESSION * len(data):
                    raise InputError(
                        f"{name} unpacks to over {_MOST_COMPRESSION} times its size. "
                        "If it is what you meant, unpack it first"
                    )
    except (OSError, EOFError, zlib.error):
        raise InputError(f"{name} is a damaged gzip file") from None
    return bytes(unpacked)


def sniff_encoding(data: bytes, name: str, given: str | None) -> str | None:
    """The encoding that the bytes show, or else the one given. None means UTF-8, if it is valid."""
    for magic, kind in _OTHER_FORMATS.items():
        if data.startswith(magic):
            raise InputError(f"{name} is {kind}. Save it as plain text or CSV")
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    try:
        given = given and codecs.lookup(given).name
        b"\0\0\0\0".decode(given or "utf-8", "replace")
    except (LookupError, ValueError):
        raise InputError(f"there is no encoding {quoted(given)}") from None
    if given and given.startswith(("utf-16-", "utf-32")):
        return "utf-32-le" if given == "utf-32" else given
    # In UTF-16 the zero bytes, from line ends at least, are nearly all on one side.
    even, odd = data[0:4096:2].count(0), data[1:4096:2].count(0)
    if max(even, odd) > 8 * min(even, odd) and max(even, odd) * 40 > len(data[:4096]):
        return "utf-16-be" if even > odd else "utf-16-le"
    if given == "utf-16":
        return "utf-16-le"
    # One --encoding serves all of a command's files, and only some of them may need it.
    return None if given and _has_utf8_letters(data) else given


def _has_utf8_letters(data: bytes) -> bool:
    try:
        # Incrementally, since a stream's first bytes may end in mid-character.
        return not codecs.getincrementaldecoder("utf-8")().decode(data).isascii()
    except UnicodeError:
        return False


def decode(data: bytes, name: str, encoding: str | None = None) -> Text:
    notes: list[str] = []
    encoding = sniff_encoding(data, name, encoding)
    if not encoding:
        check_is_text(data[:4096].decode("latin-1"), name)
    try:
        text = data.decode(encoding or "utf-8")
    except UnicodeError as error:
        where = data.count(b"\n", 0, getattr(error, "start", 0)) + 1
        # Valid UTF-8 letters are no accident, so such a file is damaged and not in a legacy code.
        if encoding or _mostly_utf8(data) or re.search(b"[\x81\x8d\x8f\x90\x9d]", data):
            raise InputError(
                f"{name}, line {where:,}, is not valid {encoding or 'UTF-8'}. "
                "Save it as UTF-8, or name its encoding with ",
                Term("encoding"),
            ) from None
        text = data.decode("cp1252")
        notes.append(
            Message(
                f"{name} is not UTF-8, so it was read as Windows-1252. ",
                Term("encoding"),
                " names another",
            )
        )
    check_is_text(text[:4096], name)
    return Text(unfenced(text.removesuffix("\x1a").replace("\ufeff", "")), name, notes)


def unfenced(text: str) -> str:
    """Without the ``` lines that text has round it when it is copied from a chat or a README."""
    fenced = "```" in text[:80] and re.fullmatch(r"\s*```\w*[ \r]*\n(.*)```\s*", text, re.DOTALL)
    return fenced[1] if fenced else text


def _mostly_utf8(data: bytes) -> bool:
    text = data.decode("utf-8", "ignore")
    return len(text) - len(text.encode("ascii", "ignore")) > len(data) - len(text.encode())


def check_is_text(start: str, name: str) -> None:
    if re.search("[\0-\x08\x0e-\x19]", start):
        raise InputError(f"{name} is a binary file, not text")


def affix_file(name: str) -> str | None:
    """The .aff beside a Hunspell .dic."""
    stem, extension = os.path.splitext(name.removesuffix(".gz"))
    return f"{stem}.aff" if extension == ".dic" and os.path.isfile(f"{stem}.aff") else None


def is_separator_line(line: str) -> bool:
    """Excel's "sep=;", which may stand above a CSV file."""
    return re.fullmatch('"?sep=.?"?', line) is not None


def read_text(path: FilePath, limit: int, encoding: str | None = None) -> Text:
    return decode(read_bytes(path, limit), name_of(path), encoding)


def write_whole(path: FilePath, parts: Iterable[bytes | memoryview]) -> None:
    """Write beside the file and rename, so that it is the old one or the new one, and whole."""
    target = os.path.realpath(path)
    if os.path.exists(target) and not os.path.isfile(target):
        raise InputError(f"cannot write {os.fspath(path)}: it is not a regular file")
    temporary = f"{target}.{os.urandom(6).hex()}.tmp"
    try:
        with open(temporary, "xb") as file:
            file.writelines(parts)
            file.flush()
            os.fsync(file.fileno())
        os.replace(temporary, target)
    except OSError as error:
        raise InputError(f"cannot write {os.fspath(path)}: {_reason(error)}") from None
    finally:
        with contextlib.suppress(OSError):
            os.unlink(temporary)


def _reason(error: OSError) -> str:
    return (error.strerror or str(error)).lower()
