"""Bytes to text, in the same way for every file."""

from __future__ import annotations

import codecs
import io
import re
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from . import limits, spreadsheet
from .arguments import of_type
from .errors import InputError
from .files import STEP, File, FilePath, is_picture, name_of, read_bytes
from .wording import Message, TakesNotes, Term, quoted

_MARKED = ("utf-8-sig", "utf-16", "utf-32")  # the names of those that have a byte-order mark
_UNMARKED = ("ascii", "utf-8", "utf-16-le", "utf-16-be")
WESTERN = ("cp1252",)
ALL_CODE_PAGES = ("cp1252", "cp1250", "cp1251", "cp1253", "cp1254", "cp1255")
_OTHER_FORMATS = {b"%PDF-": "a PDF", b"{\\rtf": "rich text"}


class Encodings(NamedTuple):
    """What a file may be in if it is not Unicode: the encoding that the user named, or these."""

    named: str | None = None
    code_pages: Sequence[str] = WESTERN


class Text(NamedTuple):
    """`sheets` has the CSV of each sheet of a workbook by its name, or else the one text by ""."""

    sheets: Mapping[str, str]
    notes: Sequence[str] = ()

    @property
    def text(self) -> str:
        """All of it, with an empty line between sheets."""
        return "\n\n".join(self.sheets.values())


def _encoding(data: bytes, name: str, how: Encodings) -> tuple[str, list[str]]:
    """The data's encoding, and a note if that is a code page which the user did not name."""
    import chardet

    kinds = [kind for magic, kind in _OTHER_FORMATS.items() if data.startswith(magic)]
    if kinds or is_picture(data):
        kind = kinds[0] if kinds else "a picture"
        raise InputError(f"{name} is {kind}. Save it as plain text or CSV")
    is_unicode_named = how.named and codec_name(how.named).startswith("utf")
    found = chardet.detect(
        data,
        include_encodings=(*_MARKED, *(() if is_unicode_named else _UNMARKED), *how.code_pages),
        max_bytes=len(data) + 1,
        compat_names=False,
        no_match_encoding=how.code_pages[0],
    )["encoding"]
    if how.named and (not found or not found.startswith("utf")):
        needs_mark = codec_name(how.named) in ("utf-16", "utf-32")  # Windows writes them as -le.
        return f"{codec_name(how.named)}-le" if needs_mark else how.named, []
    if not found:
        cause = f"{name} is a binary file, or text in an unusual encoding, which "
        raise InputError(cause, Term("encoding"), " can name")
    if how.named and not is_unicode_named and found not in _MARKED:
        return found, [f"{name} is valid Unicode, so it was not read as {how.named}"]
    cause = f"{name} is not UTF-8, so it was read as Windows-{found[2:]}. "
    return found, [Message(cause, Term("encoding"), " names another")] * (found in how.code_pages)


def codec_name(encoding: str) -> str:
    of_type("encoding", encoding, str, "an encoding's name")
    try:
        bytes(4).decode(encoding, "replace")
    except (LookupError, ValueError):
        raise InputError(f"there is no encoding {quoted(encoding)}", argument="encoding") from None
    return codecs.lookup(encoding).name


def decode(data: bytes, name: str, how: Encodings = Encodings()) -> Text:  # noqa: B008
    if data.startswith(spreadsheet.MAGIC):
        return Text(spreadsheet.sheets_in(data, name))
    data = data.removesuffix(b"\x1a") if b"\0" not in data else data  # DOS ends a file with this.
    encoding, notes = _encoding(data, name, how)
    try:
        return Text({"": unwrapped(data.decode(encoding))}, notes)
    except UnicodeError as error:
        line = data.count(b"\n", 0, getattr(error, "start", 0)) + 1
        cause = f"{name}, line {line:,}, is not valid {encoding}. Save it as UTF-8, or change "
        raise InputError(cause, Term("encoding")) from None


def unwrapped(text: str) -> str:
    """The text without byte-order marks, or the ``` lines that a chat or a README puts round it."""
    text = text.replace("\ufeff", "")
    fenced = "```" in text[:80] and re.fullmatch(r"\s*```\w*[ \r]*\n(.*)```\s*", text, re.DOTALL)
    return fenced[1] if fenced else text


def read_text(path: FilePath, limit: int) -> str:
    return decode(read_bytes(path, limit), name_of(path)).text


def stream_text(file: File, how: Encodings, note: TakesNotes) -> Iterator[str]:
    """Yields the text of a file of any length in parts, with "\\n" for every line end.

    The first part that is not plain ASCII settles the encoding. Later bytes that do not fit it
    become U+FFFD.
    """
    line_ends = io.IncrementalNewlineDecoder(None, translate=True)
    if file.content.peek(4).startswith(spreadsheet.MAGIC):
        yield line_ends.decode(decode(file.read(limits.BOARD_BYTES), file.name).text, final=True)
        return
    decoder, is_settled = codecs.getincrementaldecoder("ascii")(), False
    while part := file.content.read1(STEP):
        if not is_settled:
            if b"\0" not in part:  # It may end in mid-character, or with DOS's end of file.
                part += file.content.readline(STEP) if part[-1] > 0x7F else b""
                part = part.rstrip(b"\x1a")
            encoding, notes = _encoding(part, file.name, how)
            note(notes)
            decoder = codecs.getincrementaldecoder(encoding)("replace")
            is_settled = encoding != "ascii"
        yield line_ends.decode(decoder.decode(part)).replace("\ufeff", "")
    yield line_ends.decode(decoder.decode(b"", final=True), final=True)
