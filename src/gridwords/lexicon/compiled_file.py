"""The compiled word list: a header, then arrays that are searched in place.

docs/input.md has the layout. Everything is little-endian, and each section starts on a multiple
of 8 bytes.
"""

import contextlib
import itertools
import os
import struct
import zlib
from array import array
from collections.abc import Iterable
from typing import NamedTuple

from ..base.errors import InputError
from ..base.wording import Message, Term, parts_of

MAGIC = b"\x89GWL\r\n\x1a\n"
VERSION = 1
_START = struct.Struct("<8sII")  # magic number, version, CRC-32 of all that follows
Bytes = bytes | memoryview


class Sections(NamedTuple):
    """In the order of the file."""

    language: Bytes  # its code in ASCII, or nothing
    alphabet: Bytes  # u32 code points, commonest first
    nodes: Bytes  # two u32 a node: see native/trie.hpp
    node_words: Bytes  # u32 a node: the number of the word that ends there
    lengths: Bytes  # u32 a word
    levels: Bytes  # u8 a word
    bounds: Bytes  # u32 a word, and one more: where each spelling starts
    spellings: Bytes  # UTF-8
    notes: Bytes  # only a cached copy has any: see pack_notes


_SIZES = struct.Struct(f"<{len(Sections._fields)}Q")


def pack(sections: Sections) -> list[Bytes]:
    parts: list[Bytes] = [_SIZES.pack(*map(len, sections))]
    for section in sections:
        parts += [section, bytes(-len(section) % 8)]
    checksum = 0
    for part in parts:
        checksum = zlib.crc32(part, checksum)
    return [_START.pack(MAGIC, VERSION, checksum), *parts]


def pack_spellings(words: list[str]) -> tuple[bytes, bytes]:
    """The sections `bounds` and `spellings`."""
    text = "".join(words)
    sizes = map(len, words if text.isascii() else map(str.encode, words))
    return array("I", itertools.accumulate(sizes, initial=0)).tobytes(), text.encode()


def pack_notes(notes: Iterable[str]) -> bytes:
    """The notes in UTF-8, one on each line. A Term is its name and any value, between two NULs."""

    def written(part: str | Term) -> str:
        return f"\0{part.name} {part.value or ''}\0" if isinstance(part, Term) else part

    lines = ["".join(map(written, parts_of(note))) for note in notes]
    return "\n".join(lines).encode(errors="replace")


def unpack_notes(section: Bytes) -> tuple[str, ...]:
    return tuple(
        Message(
            *(Term(*part.split()) if at % 2 else part for at, part in enumerate(line.split("\0")))
        )
        for line in bytes(section).decode().splitlines()
    )


def damaged(name: str, cause: object) -> InputError:
    return InputError(f"{name} is a damaged compiled list: {cause}. Compile it again")


def unpack(data: Bytes, name: str) -> Sections:
    view = memoryview(data)
    if len(view) < _START.size + _SIZES.size:
        raise damaged(name, "it is cut short")
    magic, version, checksum = _START.unpack_from(view)
    if magic != MAGIC or version == 0:
        raise damaged(name, "its header is not valid")
    if version > VERSION:
        raise InputError(
            f"{name} is a version {version} compiled list, and this gridwords reads up to "
            f"version {VERSION}. Upgrade gridwords, or compile the list again"
        )
    parts, start = [], _START.size + _SIZES.size
    for size in _SIZES.unpack_from(view, _START.size):
        parts.append(view[start : start + size])
        start += size + -size % 8
    if start != len(view):
        raise damaged(name, "it is cut short" if start > len(view) else "it is too long")
    if zlib.crc32(view[_START.size :]) != checksum:
        raise damaged(name, "its checksum does not match")
    sections = Sections(*parts)
    if not len(sections.lengths) == 4 * len(sections.levels) == len(sections.bounds) - 4:
        raise damaged(name, "its sections do not agree")
    return sections


def check_replaceable(path: str) -> None:
    """Refuses to let a compiled list take the place of any other file that holds something."""
    if os.path.isfile(path) and os.path.getsize(path):
        with contextlib.suppress(OSError), open(path, "rb") as file:
            if is_compiled(file.read(len(MAGIC))):
                return
        raise InputError(f"{path} is there already, and is no compiled list. Name another file")


def is_compiled(start: bytes) -> bool:
    # Only half of the magic number is compared, to recognise a file whose line ends were changed.
    return start.startswith(MAGIC[:4])
