"""From files and options to a table of words."""

import os
from collections.abc import Mapping
from typing import NamedTuple

from ..base import limits, resources
from ..base.errors import InputError
from ..base.files import name_of, opened, read_bytes
from ..base.wording import Message, Term
from ..model.language import FINAL_FORMS, LITERAL, Language, language_for
from . import compiled_file
from .building import Entries, Progress, rebuilt
from .cache import cached
from .description import Description, without_neutral
from .word_table import LEVELS, CompiledWords, WordTable

ENGLISH = "english"
_ENGLISH_FILE = os.path.join(resources.DATA, "english.txt.gz")


class Recipe(NamedTuple):
    sources: tuple[str, ...]
    exclude: tuple[str, ...]
    language: str | None
    level: str
    clean: bool
    proper_nouns: bool
    encoding: str | None
    phrases: bool = False
    required: str | None = None  # a level, or a file


def has_default_source(language: Language) -> bool:
    return language.code in (None, "en", LITERAL) or os.path.isfile(language.system_list or "")


def default_source(language: Language) -> str:
    if has_default_source(language):
        return language.system_list or ENGLISH
    install = f" On Debian or Ubuntu, this installs one: apt install {language.package}"
    raise InputError(
        f"this system has no {language.name} word list. Name one with ",
        Term("words", "FILE"),
        f".{install if language.package else ''}",
        argument="language",
    )


def options_of(recipe: Recipe) -> Description:
    """The part of a list's description that its recipe gives."""
    language, is_level = language_for(recipe.language), recipe.required in (None, *LEVELS)
    names: dict[object, str] = {(ENGLISH,): ENGLISH, (language.system_list,): language.name.lower()}
    options = {
        "name": names.get(recipe.sources) if is_level and not recipe.exclude else None,
        "level": recipe.level,
        "clean": recipe.clean,
        "proper_nouns": recipe.proper_nouns,
        "required": recipe.required if is_level else None,
    }
    return without_neutral(options)


def load(recipe: Recipe, progress: Progress | None) -> WordTable:
    ready = {source: table for source in recipe.sources if (table := _probe(source)) is not None}
    for table in ready.values():
        recipe = recipe._replace(language=recipe.language or table.language.code)
    for source, table in ready.items():
        _check_language(table, source, recipe.language)
    as_it_is = Recipe(
        recipe.sources[:1], (), recipe.language, "all", False, True, recipe.encoding, recipe.phrases
    )
    if ready and recipe == as_it_is:
        return ready[recipe.sources[0]]

    files = [_ENGLISH_FILE if name == ENGLISH else name for name in recipe.sources + recipe.exclude]
    if recipe.required and recipe.required not in LEVELS:
        files.append(recipe.required)
    if files != [_ENGLISH_FILE]:
        from ..read.hunspell import affix_file

        files += [affixes for name in files if (affixes := affix_file(name))]
    return cached(files, recipe, lambda: _build(recipe, ready, progress))


def _probe(source: str) -> WordTable | None:
    """The source's table, if it is a compiled list. A pipe is skipped: it can be read only once."""
    if source in (ENGLISH, "-") or not os.path.isfile(source):
        return None
    with opened(source) as file:
        if not compiled_file.is_compiled(file.content.peek(8)):
            return None
        data = file.read(limits.COMPILED_BYTES)
    return open_compiled(data, source)


def open_compiled(data: bytes, name: str) -> WordTable:
    table = CompiledWords(compiled_file.unpack(data, name), name)
    # gridwords 0.1 kept Hebrew's final forms in its keys, where no tile could now match them.
    return table if set(FINAL_FORMS).isdisjoint(table.alphabet) else rebuilt(table)


def _check_language(table: WordTable, name: str, wanted: str | None) -> None:
    if (code := table.language.code) != wanted:
        raise InputError(
            f"{name} was compiled ",
            Message("for ", Term("language", code)) if code else "with no language",
            f", so its letters are not those of {wanted}. Compile it again with ",
            Term("language", wanted),
            argument="language",
        )


def _read(
    source: str, table: WordTable | None, recipe: Recipe, notes: list[str]
) -> tuple[list[str], bytes]:
    """A source's words, and their levels if it has any. `table` is the source, if already open."""
    if source == ENGLISH:
        fields = read_bytes(_ENGLISH_FILE, limits.LIST_BYTES).decode().split()
        return fields[::2], bytes(map(int, fields[1::2]))
    if table is None:
        from ..read.lists import Use
        from ..read.word_list import encodings_for, read_dictionary

        data, language = read_bytes(source, limits.LIST_BYTES), language_for(recipe.language)
        if not compiled_file.is_compiled(data):
            how = encodings_for(recipe.encoding, language)
            listed = read_dictionary(data, source, how, language, Use(recipe.phrases))
            notes += listed.notes
            return listed.words, b""
        table = open_compiled(data, name_of(source))
    return table.words(), bytes(table.levels)


def _without_proper_nouns(words: list[str]) -> list[str]:
    """In a list of mixed case, blanks the capitalised words, so that the levels still line up."""
    if not any(map(str.islower, words)):
        return words
    return ["" if word[:1].isupper() else word for word in words]


def _build(recipe: Recipe, ready: Mapping[str, WordTable], progress: Progress | None) -> WordTable:
    entries = Entries(language_for(recipe.language), recipe.phrases)
    notes: list[str] = []
    for source in recipe.sources:
        words, levels = _read(source, ready.get(source), recipe, notes)
        if not recipe.proper_nouns:
            words = _without_proper_nouns(words)
        if not entries.add(words, levels, progress):
            raise InputError(f"{name_of(source)} has no usable word. Put one word on each line")
        del words
    required = None
    if recipe.required in LEVELS:
        highest = LEVELS[recipe.required]
        required = {key for key in entries.spellings if entries.levels.get(key, 0) <= highest}
        if not entries.levels:
            why = " needs a file, since only the bundled English list has levels"
            notes.append(Message(Term("required"), why))
    elif recipe.required:
        words = _read(recipe.required, None, recipe, notes)[0]
        if not entries.add(words):
            raise InputError(f"{name_of(recipe.required)} has no usable word", argument="required")
        required = set(entries.keys_of(words))
    for source in recipe.exclude:
        entries.remove(_read(source, None, recipe, notes)[0])
    if recipe.level != "all" and not entries.levels:
        why = " changes nothing, since only the bundled English list has levels"
        notes.append(Message(Term("level"), why))
    if not recipe.proper_nouns and (language := entries.language).capitalises_nouns:
        why = f" leaves out every noun here, since {language.name} capitalises them all"
        notes.append(Message(Term("proper_nouns"), why))
    entries.narrow(recipe.level, recipe.clean)
    if required is not None:
        entries.require(required)
    return entries.table(notes)
