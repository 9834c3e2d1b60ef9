"""A lexicon: a word list, ready to search."""

from __future__ import annotations

import bisect
import functools
import os
from collections.abc import Iterable, Iterator, Sequence

from ..base import kernel
from ..base.errors import InputError, one_of, quoted
from ..base.files import FilePath, write_whole
from ..model.language import Language, language_for
from . import compiled_file as compiled
from . import sources
from .word_table import Compiled, Entries, Progress, Table


class Lexicon:
    """An immutable set of words, which pickles and which threads may share.

    `language` says which spellings are the same letters: "fr" drops accents. Entries that tiles
    cannot spell, such as "it's", are left out.
    """

    def __init__(self, words: Iterable[str], *, language: str | None = None) -> None:
        if isinstance(words, str | bytes | os.PathLike):
            raise InputError(f"give a list of words, or Lexicon.load(file), not {quoted(words)}")
        entries = Entries(language_for(language))
        try:
            entries.add(list(map(str.strip, words)))
        except TypeError:
            raise InputError("a word list holds strings, and nothing else") from None
        self._table: Table = entries.table()

    @classmethod
    def load(
        cls,
        *words: FilePath,
        language: str | None = None,
        level: str = "all",
        exclude: FilePath | Iterable[FilePath] = (),
        clean: bool = False,
        proper_nouns: bool = True,
        encoding: str | None = None,
        progress: Progress | None = None,
    ) -> Lexicon:
        """The words in some files, text or compiled. "english" names the bundled list.

        With no file, it is the bundled list, or the system's list for `language`. `level` is
        "common", "standard" or "all". The words in the files of `exclude` are left out, and with
        `clean` so are offensive ones. The result is cached; while it is first compiled,
        `progress(done, total)` is called now and then.
        """
        one_of("level", level, sources.LEVELS)
        rules = language_for(language)
        excluded = [exclude] if isinstance(exclude, str | os.PathLike) else exclude
        recipe = sources.Recipe(
            tuple(map(os.fsdecode, words)) or (sources.default_source(rules),),
            tuple(map(os.fsdecode, excluded)),
            language,
            level,
            clean,
            proper_nouns,
            encoding,
        )
        return cls._of(sources.load(recipe, progress))

    @classmethod
    def _of(cls, table: Table) -> Lexicon:
        lexicon = cls.__new__(cls)
        lexicon._table = table
        return lexicon

    def save(self, path: FilePath) -> None:
        """Write the compiled list, which `Lexicon.load` and `--words` open at once."""
        write_whole(
            path, compiled.pack(self._compiled("compiling a list").image._replace(notes=b""))
        )

    @property
    def language(self) -> str | None:
        return self._language.code

    @property
    def notes(self) -> tuple[str, ...]:
        """What the reader left out or had to assume."""
        return self._table.notes

    def __len__(self) -> int:
        return len(self._table.levels)

    def __iter__(self) -> Iterator[str]:
        """The words as the list spells them, in the order of their letters."""
        return iter(self._table.spell(range(len(self))))

    def __contains__(self, word: object) -> bool:
        return isinstance(word, str) and self._find(word, range(len(self))) is not None

    def __repr__(self) -> str:
        language = f", language {self.language}" if self.language else ""
        return f"<Lexicon of {len(self):,} words{language}>"

    @property
    def _language(self) -> Language:
        return self._table.language

    def _compiled(self, purpose: str) -> Compiled:
        kernel.require(purpose)
        assert isinstance(self._table, Compiled)
        return self._table

    def _key(self, number: int) -> str:
        return self._language.fold(self._table.spell([number])[0])

    def _keys(self) -> list[str]:
        return self._language.fold_all(list(self))

    def _find(self, word: str, numbers: Sequence[int]) -> int | None:
        """The word's place among these words, whose numbers must ascend."""
        key = self._language.fold(word.strip())
        place = bisect.bisect_left(numbers, key, key=self._key)
        return place if place < len(numbers) and self._key(numbers[place]) == key else None

    def _sample(self, most: int) -> list[str]:
        """Words taken evenly from the whole list."""
        return self._table.spell(range(0, len(self), len(self) // most + 1))

    def _lengths(self) -> Sequence[int]:
        return memoryview(self._compiled("this").image.lengths).cast("I")

    def _changed(
        self, more: Sequence[str] = (), level: str = "all", clean: bool = False
    ) -> Lexicon:
        entries = Entries(self._language)
        entries.add(list(self), bytes(self._table.levels))
        entries.add(more)
        sources.narrow(entries, level, clean)
        return self._of(entries.table(self.notes))

    def _is_rare(self, number: int) -> bool:
        return self._table.levels[number] > sources.LEVELS["standard"]


WordsLike = Lexicon | Iterable[str] | None


@functools.cache
def _english() -> Lexicon:
    return Lexicon.load()


def as_lexicon(words: WordsLike) -> Lexicon:
    if words is None:
        return _english()
    return words if isinstance(words, Lexicon) else Lexicon(words)
