"""From files and options to a table of words."""

import os
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ..base import limits
from ..base.errors import InputError
from ..base.files import name_of, opened, read_bytes
from ..base.wording import Message, Term
from ..model.language import FINAL_FORMS, LITERAL, NO_LANGUAGE, Language, language_for
from . import bundled, compiled_file
from .building import Entries, Progress, rebuilt
from .bundled import ENGLISH, is_bundled_name
from .cache import cached
from .description import Description, without_neutral
from .word_table import LEVELS, CompiledWords, WordTable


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
    is_bundled = language.code in ("en", LITERAL, *bundled.LANGUAGES.values())
    return is_bundled or os.path.isfile(language.system_list or "")


def default_source(language: Language) -> str:
    if has_default_source(language):
        return bundled.name_for(language.code) or language.system_list or ENGLISH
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
    names: dict[object, str] = {
        (name,): name for name in filter(is_bundled_name, bundled.LANGUAGES)
    }
    if not bundled.name_for(language.code):
        names[(language.system_list,)] = language.name.lower()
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
    codes = [table.language.code for table in ready.values()]
    codes += map(bundled.LANGUAGES.get, filter(is_bundled_name, recipe.sources))
    recipe = recipe._replace(language=recipe.language or next(filter(None, codes), None))
    for source, table in ready.items():
        _check_language(table, source, language_for(recipe.language).code)
    as_it_is = Recipe(
        recipe.sources[:1], (), recipe.language, "all", False, True, recipe.encoding, recipe.phrases
    )
    if ready and recipe == as_it_is:
        return ready[recipe.sources[0]]

    names = recipe.sources + recipe.exclude
    files = [bundled.file_of(name) if is_bundled_name(name) else name for name in names]
    if recipe.required and recipe.required not in LEVELS:
        files.append(recipe.required)
    if len(files) > 1 or not is_bundled_name(names[0]):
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
    if is_bundled_name(source):
        return bundled.read(source)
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
    for number, source in enumerate(recipe.sources):
        words, levels = _read(source, ready.get(source), recipe, notes)
        is_unsettled = not (number or recipe.language or ready or ENGLISH in recipe.sources)
        if is_unsettled and (code := bundled.language_of(words)):
            entries = Entries(language_for(code), recipe.phrases)
            cause = f"{name_of(source)} is {entries.language.name}, and follows its rules. "
            way_out = Term("language", NO_LANGUAGE), " keeps its letters as written"
            notes.append(Message(cause, *way_out))
        if not (recipe.proper_nouns or is_bundled_name(source)):
            words = _without_proper_nouns(words)
        if not entries.add(words, levels, progress):
            raise InputError(f"{name_of(source)} has no usable word. Put one word on each line")
        del words
    required = None
    if recipe.required in LEVELS:
        highest = LEVELS[recipe.required]
        required = {key for key in entries.spellings if entries.levels.get(key, 0) <= highest}
        if not entries.levels:
            why = " needs a file, since only the bundled lists have levels"
            notes.append(Message(Term("required"), why))
    elif recipe.required:
        words = _read(recipe.required, None, recipe, notes)[0]
        if not entries.add(words):
            raise InputError(f"{name_of(recipe.required)} has no usable word", argument="required")
        required = set(entries.keys_of(words))
    excluded = [word for name in recipe.exclude for word in _read(name, None, recipe, notes)[0]]
    entries.remove(excluded)
    if recipe.level != "all" and not entries.levels:
        why = " changes nothing, since only the bundled lists have levels"
        notes.append(Message(Term("level"), why))
    has_files = not all(map(is_bundled_name, recipe.sources))
    if has_files and not recipe.proper_nouns and (language := entries.language).capitalises_nouns:
        why = f" leaves out every noun here, since {language.name} capitalises them all"
        notes.append(Message(Term("proper_nouns"), why))
    entries.narrow(recipe.level, recipe.clean)
    if required is not None:
        entries.require(required)
    table = entries.table(notes)
    table.excluded = excluded
    return table


def excluded_by(recipe: Recipe, table: WordTable) -> Sequence[str]:
    """The words that a recipe leaves out. A table from the cache does not have them."""
    if table.excluded or not all(map(os.path.isfile, recipe.exclude)):
        return table.excluded
    return [word for name in recipe.exclude for word in _read(name, None, recipe, [])[0]]
