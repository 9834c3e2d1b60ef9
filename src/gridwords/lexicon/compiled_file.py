"""The compiled word list: a header, then arrays that are searched where they lie.

docs/input.md has the layout. Everything is little-endian, and each section starts on a multiple
of 8 bytes.
"""

from __future__ import annotations

import contextlib
import mmap
import struct
import zlib
from typing import NamedTuple

from ..base import limits
from ..base.errors import InputError
from ..base.files import FilePath, opened, read_bytes

MAGIC = b"\x89GWL\r\n\x1a\n"
VERSION = 1
_START = struct.Struct("<8sII")  # magic number, version, CRC-32 of all that follows
Bytes = bytes | memoryview


class Image(NamedTuple):
    """The sections, in the order of the file."""

    language: Bytes  # its code in ASCII, or nothing
    alphabet: Bytes  # u32 code points, commonest first
    nodes: Bytes  # two u32 a node: see native/trie.hpp
    node_words: Bytes  # u32 a node: the number of the word that ends there
    lengths: Bytes  # u32 a word
    levels: Bytes  # u8 a word
    bounds: Bytes  # u32 a word, and one more: where each spelling starts
    spellings: Bytes  # UTF-8
    notes: Bytes  # UTF-8 lines; only a cached copy has any


_SIZES = struct.Struct(f"<{len(Image._fields)}Q")


def pack(image: Image) -> list[Bytes]:
    parts: list[Bytes] = [_SIZES.pack(*map(len, image))]
    for section in image:
        parts += [section, bytes(-len(section) % 8)]
    checksum = 0
    for part in parts:
        checksum = zlib.crc32(part, checksum)
    return [_START.pack(MAGIC, VERSION, checksum), *parts]


def damaged(name: str, cause: object) -> InputError:
    return InputError(f"{name} is a damaged compiled list: {cause}. Compile it again")


def unpack(data: Bytes, name: str) -> Image:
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
    sections, start = [], _START.size + _SIZES.size
    for size in _SIZES.unpack_from(view, _START.size):
        sections.append(view[start : start + size])
        start += size + -size % 8
    if start != len(view):
        raise damaged(name, "it is cut short" if start > len(view) else "it is too long")
    if zlib.crc32(view[_START.size :]) != checksum:
        raise damaged(name, "its checksum does not match")
    image = Image(*sections)
    if not len(image.lengths) == 4 * len(image.levels) == len(image.bounds) - 4:
        raise damaged(name, "its sections do not agree")
    return image


def is_compiled(start: bytes) -> bool:
    # Half of the magic number is enough, so that a file whose line ends were changed is named.
    return start.startswith(MAGIC[:4])


def map_file(path: FilePath) -> Bytes | None:
    """A regular file's bytes, if it is a compiled list. One in gzip is unpacked instead."""
    with opened(path) as file:
        start = file.read(4096)
        if is_compiled(start):
            return memoryview(mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ))
    with contextlib.suppress(zlib.error):
        if is_compiled(zlib.decompressobj(wbits=31).decompress(start, len(MAGIC))):
            return read_bytes(path, limits.COMPILED_BYTES)
    return None
