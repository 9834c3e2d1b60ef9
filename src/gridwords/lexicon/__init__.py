"""A lexicon: a word list, ready to search."""

from __future__ import annotations

import functools
import os
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from types import MappingProxyType
from typing import Any

from ..base.arguments import all_strings, as_list, as_words, of_type, one_of
from ..base.errors import blaming
from ..base.extension import native
from ..base.files import FilePath, as_path, write_whole
from ..engines.native import native_shape
from ..game import BOGGLE, Game, is_word_search
from ..model.language import LITERAL, NO_LANGUAGE, language_for
from ..model.layout import Layout
from . import bundled, compiled_file, sources
from .building import Entries, Progress, rebuilt
from .bundled import is_bundled_name
from .description import NEUTRAL, Description, without_neutral
from .glossary import Glossary
from .word_table import LEVELS, CompiledWords, Level, ListedWords, WordTable

_MOST_KEPT = 8


class Lexicon:
    """An immutable set of words, which pickles and which threads may share.

    `language` says which spellings are the same letters: "fr" drops accents. Entries that tiles
    cannot spell, such as "it's", are left out; with `phrases`, as a word search needs, their
    spaces, hyphens and apostrophes are passed over instead.
    """

    __module__ = "gridwords"  # Pickles name the class by this public path.
    _origin: tuple[tuple[str, ...], str | None] = (), None  # its files, and their encoding
    _like: Lexicon | None = None  # the list whose definitions it shares
    _recipe: sources.Recipe | None = None
    _options: Description = MappingProxyType({})  # any name, and the options that narrowed it

    def __init__(
        self, words: Iterable[str], *, language: str | None = None, phrases: bool = False
    ) -> None:
        self._table = _table_from("words", words, language, phrases)

    @classmethod
    def load(
        cls,
        *words: FilePath,
        language: str | None = None,
        level: Level = "all",
        exclude: FilePath | Iterable[FilePath] = (),
        clean: bool = False,
        proper_nouns: bool = True,
        encoding: str | None = None,
        progress: Progress | None = None,
        phrases: bool = False,
        required: FilePath | None = None,
    ) -> Lexicon:
        """The words in some files, text or compiled. "english", "french" and so on are bundled.

        With no file, it is the list for `language`: a bundled one, or else the system's. With no
        `language`, a dictionary that is plainly in a bundled language gets that one. `level` is
        "common", "standard" or "all". The words in the files of `exclude` are left out, and with
        `clean` so are offensive ones. The result is cached; while it is first compiled,
        `progress(done, total)` is called now and then.

        `required` is a level or a file: the words that a player must find. All others are then
        rare, and do not count towards the demands of `generate`.
        """
        one_of("level", level, LEVELS)
        of_type("encoding", encoding, str | None, "an encoding's name")
        of_type("progress", progress, Callable | None, "a function")
        rules = language_for(language)
        if isinstance(exclude, str | os.PathLike):
            exclude = [exclude]
        recipe = sources.Recipe(
            tuple(as_path("words", path) for path in words) or (sources.default_source(rules),),
            tuple(as_path("exclude", path) for path in as_list("exclude", exclude, "files")),
            language,
            level,
            bool(clean),
            bool(proper_nouns),
            encoding,
            bool(phrases),
            None if required is None else as_path("required", required),
        )
        if recipe.required not in (None, "-", *LEVELS) and not os.path.exists(str(recipe.required)):
            one_of("required", recipe.required, [*LEVELS, "or a file of words"], "level or file")
        lexicon = cls.__new__(cls)
        with blaming("words"):
            lexicon._table = sources.load(recipe, progress)
        files = (name for name in recipe.sources if name != "-" and not is_bundled_name(name))
        lexicon._origin = tuple(map(os.path.abspath, files)), encoding
        lexicon._options = sources.options_of(recipe)
        lexicon._recipe = recipe._replace(exclude=tuple(map(os.path.abspath, recipe.exclude)))
        return lexicon

    def save(self, path: FilePath) -> None:
        """Write the compiled list, which `Lexicon.load` opens at once.

        It replaces an earlier compiled list of that name, but no other file.
        """
        compiled_file.check_replaceable(as_path("path", path))
        sections = self._table.compiled("compiling a list").sections
        write_whole(as_path("path", path), compiled_file.pack(sections._replace(notes=b"")))

    @property
    def language(self) -> str | None:
        return self._table.language.code

    @property
    def notes(self) -> tuple[str, ...]:
        """What the reader left out or had to assume."""
        return self._table.notes

    def __len__(self) -> int:
        return len(self._table)

    def __iter__(self) -> Iterator[str]:
        """The words as the list spells them, in the order of their letters."""
        return iter(self._table.words())

    def __contains__(self, word: object) -> bool:
        return self._table.find(word) is not None

    def __repr__(self) -> str:
        language = f", language {self.language}" if self.language else ""
        return f"<Lexicon of {len(self):,} words{language}>"

    def __getstate__(self) -> dict[str, Any]:
        """Plain values under a version, so that a pickle outlives the private types."""
        table, state = self._table, {"version": 4, "options": dict(self._options)}
        if isinstance(table, CompiledWords):
            return state | {"compiled": b"".join(compiled_file.pack(table.sections))}
        notes = tuple(map(str, table.notes))
        return state | {"listed": (self.language, table.words(), table.levels, notes)}

    def __setstate__(self, state: dict[str, Any]) -> None:
        self._options = state.get("options", {})
        old = state.get("_table")  # version 1: see old_pickles.py
        if isinstance(old, tuple):
            state = {"compiled": b"".join(compiled_file.pack(compiled_file.Sections(*old[0])))}
        elif old:
            state = {
                "listed": [vars(old)[key] for key in ("language", "_words", "levels", "notes")]
            }
        if "compiled" in state:
            self._table = sources.open_compiled(state["compiled"], "the pickled list")
        else:
            code, words, levels, notes = state["listed"]
            self._table = rebuilt(ListedWords(language_for(code), words, levels, notes))

    @functools.cached_property
    def _glossary(self) -> Glossary:
        if self._like is not None:
            return self._like._glossary
        code = None if self.language == LITERAL else self.language
        return Glossary(*self._origin, code, tuple(self._table.sample(40)))


class _UnbuiltLexicon(Lexicon):
    """A plain list of words, whose table is built only if it comes to be needed."""

    def __init__(self, words: list[str]) -> None:
        self._words = words

    @functools.cached_property
    def _table(self) -> WordTable:  # type: ignore[override]
        return _table_from("words", self._words, None, False)

    def __reduce__(self) -> tuple[Any, ...]:
        return object.__new__, (Lexicon,), self.__getstate__()


WordsLike = Lexicon | Iterable[str] | None


def _table_from(name: str, words: Iterable[str], language: str | None, phrases: bool) -> WordTable:
    entries = Entries(language_for(language), phrases)
    words = as_words(name, words, "a list of words, or Lexicon.load(file)")
    try:
        words = list(map(str.__str__ if language == LITERAL else str.strip, words))
    except TypeError:
        all_strings(name, words)
    with blaming(name):
        entries.add(words)
    return entries.table()


def table_of(lexicon: Lexicon) -> WordTable:
    return lexicon._table


def kept_with(lexicon: Lexicon) -> dict[Hashable, Any]:
    """A place for a few things that are costly to make from a lexicon. They go when it does."""
    kept: dict[Hashable, Any] = vars(lexicon).setdefault("_kept", {})
    if len(kept) > _MOST_KEPT:
        kept.clear()
    return kept


def lexicon_with(table: WordTable, like: Lexicon | None = None) -> Lexicon:
    """The Lexicon round a table. It has the same definitions as `like`."""
    lexicon = Lexicon.__new__(Lexicon)
    lexicon._table, lexicon._like = table, like
    return lexicon


def narrowed(
    lexicon: Lexicon, level: str, clean: bool, required: str | Sequence[str] | None
) -> Lexicon:
    """What `Lexicon.load` would have given with these options too. `required` may be words."""
    more = () if required is None or isinstance(required, str) else required
    narrower = lexicon_with(rebuilt(lexicon._table, more, level, clean, required), lexicon)
    options = without_neutral({"level": level, "clean": clean, "required": not more and required})
    # Its name no longer says what it holds if words were added, or an option was applied twice.
    is_named = not more and lexicon._options.keys().isdisjoint(options)
    kept = {key: value for key, value in lexicon._options.items() if is_named or key != "name"}
    narrower._options = kept | {key: value for key, value in options.items() if value}
    return narrower


def glossary_of(lexicon: Lexicon) -> Glossary:
    return lexicon._glossary


def is_bundled(lexicon: Lexicon) -> bool:
    """Whether every install has this list."""
    return lexicon._options.get("name") in bundled.LANGUAGES


def excluded_from(lexicon: Lexicon) -> Sequence[str]:
    """The words that `Lexicon.load` was told to leave out."""
    whole = lexicon._like or lexicon
    return sources.excluded_by(whole._recipe, whole._table) if whole._recipe else ()


def earlier_readings(lexicon: Lexicon) -> Iterator[Lexicon]:
    """The other lists that the same call of `Lexicon.load` gave in earlier releases."""
    if (recipe := lexicon._recipe) and lexicon.language and "-" not in recipe.sources:
        system_list = language_for(lexicon.language).system_list or ""
        if not is_bundled(lexicon) and not recipe.language:
            yield lexicon_with(sources.load(recipe._replace(language=NO_LANGUAGE), None))
        elif is_bundled(lexicon) and os.path.isfile(system_list):
            yield lexicon_with(sources.load(recipe._replace(sources=(system_list,)), None))


def description_of(lexicon: Lexicon) -> Description:
    table, facts = lexicon._table, {"language": lexicon.language, **lexicon._options}
    facts["required"] = facts.get("required", True) if table.has_bonus_words else None
    if "name" not in facts:
        facts |= {"count": len(table), "digest": table.digest}
    return without_neutral(facts)


def load_list(wanted: Mapping[str, Any], **how: Any) -> Lexicon:
    """The list for a description, or for the command's options, whose `words` are files."""
    if not how and wanted in ({}, {"name": bundled.ENGLISH}):
        return _english()
    files = wanted.get("words") or [
        name for name in bundled.LANGUAGES if name == wanted.get("name")
    ]
    options = {name: wanted[name] for name in (*NEUTRAL, "exclude", "encoding") if name in wanted}
    if options.get("required") is True:  # Its file is known only to the user.
        del options["required"]
    return Lexicon.load(*files, **options, **how)


@functools.cache
def _english() -> Lexicon:
    return Lexicon.load()


def as_lexicon(name: str, words: WordsLike, game: Game = BOGGLE) -> Lexicon:
    """The words as a Lexicon, with None for the bundled list. `name` is their argument."""
    if words is None:
        return _english()
    if isinstance(words, Lexicon):
        return words
    language = LITERAL if game.literal else None
    return lexicon_with(_table_from(name, words, language, is_word_search(game)))


def sifted(words: list[str], layout: Layout, game: Game) -> tuple[Lexicon, Lexicon]:
    """A lexicon of the few words that may be on a board of ASCII letters, and one of all of them.

    Sifting a long list takes far less time than building it, which few callers then need.
    """
    shape = native_shape(layout.rows, layout.columns, game.moves)
    try:
        few = as_lexicon("words", native.sift(layout.cells.lower(), shape, words, True), game)
    except TypeError:
        all_strings("words", words)
    whole = _UnbuiltLexicon(words.copy())
    few._table.whole = lambda: whole._table  # type: ignore[method-assign]
    return few, whole
