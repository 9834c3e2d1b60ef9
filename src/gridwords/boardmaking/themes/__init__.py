"""What the argument `themes` gives: a board for each word, or a table of titled puzzles."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable, Mapping
from typing import Any

from ...base import limits, spreadsheet
from ...base.arguments import all_strings, of_type
from ...base.errors import InputError, blaming
from ...base.files import as_path, name_of, read_bytes
from ...base.text import decode
from ...base.wording import quoted
from ...game import Game, is_word_search
from ...read.phrases import as_entries
from ...read.word_list import entries_in_file, is_sheet, names_a_file, read_entries
from .tables import read_table
from .theme import Clued, Theme, Themes


def clued_words(name: str, given: Any) -> Clued:
    """The words of the argument `name`, each with its clue or "": from text, a list or a file."""
    clues: dict[str, str] = {}
    if isinstance(given, os.PathLike):
        with blaming(name):
            words = read_entries(os.path.abspath(as_path(name, given)), None, clues)[0]
    else:
        _refuse_a_file_name(name, given)
        words = as_entries(name, given, clues)
        all_strings(name, words)
    if isinstance(given, Mapping):
        clues = {word: clue for word, clue in given.items() if isinstance(clue, str)}
    return {word: clues.get(word, "") for word in words}


def _one_for_each(words: Iterable[str], notes: list[str]) -> Themes:
    return Themes([Theme("", {word: ""}) for word in words], notes, is_table=False)


def read_themes(given: str, encoding: str | None, game: Game) -> Themes:
    """The themes in a named file, or in `given` itself."""
    if not names_a_file(given):
        table = read_table(given, False, is_word_search(game))
        return table or _one_for_each(*read_entries(given, encoding))
    data, name = read_bytes(given, limits.LIST_BYTES), name_of(given)
    text, _, notes = decode(data, name, encoding, obeyed=True)
    is_workbook = data.startswith(spreadsheet.MAGIC)
    with blaming("themes", name):
        table = read_table(text, is_workbook or is_sheet(name), is_word_search(game))
    if table is None:
        table = _one_for_each(*entries_in_file(data, name, encoding))
    else:
        table = table._replace(notes=[*notes, *(f"{name}: {note}" for note in table.notes)])
    if is_workbook and len(sheets := spreadsheet.sheet_names(data)) > 1:
        table.notes.append(f"{name}: read only the first of its {len(sheets)} sheets")
    return table


def _refuse_a_file_name(name: str, given: object) -> None:
    if isinstance(given, str) and re.fullmatch(r"(?i)[^,\n]*\.(csv|tsv|txt|xlsx?|ods)", given):
        cause = f"{quoted(given)} looks like a file's name. Give its text, or in Python its Path"
        raise InputError(cause, argument=name)


def as_themes(given: Any, game: Game) -> Themes:
    """The themes of Python's argument, or of a request's field."""
    if isinstance(given, Themes):
        return given
    with blaming("themes"):
        if isinstance(given, os.PathLike):
            return read_themes(os.path.abspath(as_path("themes", given)), None, game)
        _refuse_a_file_name("themes", given)
        if isinstance(given, str) and (table := read_table(given, False, is_word_search(game))):
            return table
    if isinstance(given, Mapping) and any(isinstance(value, Iterable) for value in given.values()):
        for title in given:
            of_type("themes", title, str, "a dict whose keys are titles")
        themes = [Theme(title, clued_words("themes", words)) for title, words in given.items()]
        return Themes(themes, [])
    words = as_entries("themes", given)
    all_strings("themes", words)
    return _one_for_each(words, [])
