"""From files and options to a table of words."""

from __future__ import annotations

import os
from typing import NamedTuple

from ..base import kernel, limits, resources
from ..base.errors import InputError
from ..base.files import affix_file, name_of, read_bytes
from ..model.language import Language, language_for
from . import compiled_file as compiled
from .cache import cached
from .word_table import Compiled, Entries, Progress, Table

ENGLISH = "english"
LEVELS = {"common": 35, "standard": 70, "all": 255}  # the highest SCOWL level in each
_ENGLISH_FILE = os.path.join(resources.DATA, "english.txt.gz")


class Recipe(NamedTuple):
    sources: tuple[str, ...]
    exclude: tuple[str, ...]
    language: str | None
    level: str
    clean: bool
    proper_nouns: bool
    encoding: str | None


def default_source(language: Language) -> str:
    if language.code in (None, "en"):
        return ENGLISH
    if language.system_list and os.path.isfile(language.system_list):
        return language.system_list
    install = f" On Debian or Ubuntu, this installs one: apt install {language.package}" * bool(
        language.package
    )
    raise InputError(
        f"this system has no {language.name} word list. Name one with --words FILE.{install}"
    )


def _offensive_file(language: Language) -> str:
    path = os.path.join(resources.DATA, "offensive", f"{language.code or 'en'}.txt.gz")
    if not os.path.exists(path):
        raise InputError(f"--clean has no {language.name} list. Give your own with --exclude FILE")
    return path


def offensive_words(language: Language) -> list[str]:
    return read_bytes(_offensive_file(language), limits.LIST_BYTES).decode().split()


def load(recipe: Recipe, progress: Progress | None) -> Table:
    ready = {source: table for source in recipe.sources if (table := _open_compiled(source))}
    for table in ready.values():
        recipe = recipe._replace(language=recipe.language or table.language.code)
    for source, table in ready.items():
        _check_language(table, source, recipe.language)
    as_it_is = Recipe(recipe.sources[:1], (), recipe.language, "all", False, True, recipe.encoding)
    if ready and recipe == as_it_is:
        return ready[recipe.sources[0]]

    files = [_ENGLISH_FILE if name == ENGLISH else name for name in recipe.sources + recipe.exclude]
    files += [affixes for name in files if (affixes := affix_file(name))]
    return cached(files, recipe, lambda: _build(recipe, progress))


def _open_compiled(source: str) -> Compiled | None:
    if source in (ENGLISH, "-") or not os.path.isfile(source):
        return None
    data = compiled.map_file(source)
    return _unpack(data, source) if data else None


def _unpack(data: compiled.Bytes, name: str) -> Compiled:
    kernel.require(f"{name}, a compiled list,")
    return Compiled(compiled.unpack(data, name), name)


def _check_language(table: Compiled, name: str, wanted: str | None) -> None:
    if table.language.code != wanted:
        made = (
            f"for --language {table.language.code}" if table.language.code else "with no language"
        )
        raise InputError(
            f"{name} was compiled {made}, so its letters are not those of {wanted}. "
            f"Compile it again with --language {wanted}"
        )


def _read(source: str, encoding: str | None, notes: list[str]) -> tuple[list[str], bytes]:
    """A source's words, and their levels if it has any."""
    if source == ENGLISH:
        fields = read_bytes(_ENGLISH_FILE, limits.LIST_BYTES).decode().split()
        return fields[::2], bytes(map(int, fields[1::2]))
    from ..read.word_list import read_words

    table = _open_compiled(source)
    if not table:
        data = read_bytes(source, limits.LIST_BYTES)
        if not compiled.is_compiled(data):
            words, more_notes = read_words(data, name_of(source), encoding)
            notes += more_notes
            return words, b""
        table = _unpack(data, name_of(source))
    return table.spell(range(len(table.levels))), bytes(table.levels)


def _without_proper_nouns(words: list[str]) -> list[str]:
    """In a list of mixed case, blanks the capitalised words. The others keep their places."""
    if not any(map(str.islower, words)):
        return words
    return ["" if word[:1].isupper() else word for word in words]


def _build(recipe: Recipe, progress: Progress | None) -> Table:
    entries = Entries(language_for(recipe.language))
    notes: list[str] = []
    for source in recipe.sources:
        words, levels = _read(source, recipe.encoding, notes)
        if not recipe.proper_nouns:
            words = _without_proper_nouns(words)
        if not entries.add(words, levels, progress):
            raise InputError(f"{name_of(source)} has no usable word. Put one word on each line")
        del words
    for source in recipe.exclude:
        entries.remove(_read(source, recipe.encoding, notes)[0])
    if recipe.level != "all" and not entries.levels:
        notes.append("--level changes nothing, since only the bundled English list has levels")
    narrow(entries, recipe.level, recipe.clean)
    return entries.table(notes)


def narrow(entries: Entries, level: str, clean: bool) -> None:
    entries.remove([key for key, own in entries.levels.items() if own > LEVELS[level]])
    if clean:
        entries.remove(offensive_words(entries.language))
