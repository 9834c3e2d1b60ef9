"""Puts the two Python searches behind the Engine protocol."""

from __future__ import annotations

from array import array

from ..base.deadline import Deadline, OutOfTime
from ..base.errors import InputError
from ..model.geometry import Path
from . import dfs, trie
from .every_path import follow
from .grid import Grid
from .protocol import Found, Wanted


class PythonEngine:
    def __init__(self, name: str, words: list[str]) -> None:
        self._name, self._words = name, words
        self._whole_trie: trie.Trie | None = None
        self._has_searched = False

    def search(self, grid: Grid, wanted: Wanted, deadline: Deadline) -> Found:
        if wanted.only:
            engine = PythonEngine(self._name, [wanted.only])
            return engine.search(grid, wanted._replace(only=""), deadline)
        try:
            found = self._find(grid, wanted.min_length, deadline)
            if wanted.every_path:
                return follow(found, self._words, grid, wanted, deadline)
        except RecursionError:
            raise InputError(
                "a word is too long for the Python engines, which recurse. Use the native engine"
            ) from None
        return found

    def _trie_for(self, grid: Grid) -> trie.Trie:
        """One board needs only its own possible words. A trie of them all pays from the second."""
        if not self._has_searched:
            self._has_searched = True
            return trie.build(grid.possible(self._words))
        self._whole_trie = self._whole_trie or trie.build(enumerate(self._words))
        return self._whole_trie

    def _find(self, grid: Grid, min_length: int, deadline: Deadline) -> Found:
        if self._name == "dfs":
            hits = dfs.find_words(grid, self._words, deadline)
        else:
            hits = trie.find_words(grid, self._trie_for(grid), deadline)
        paths: dict[int, Path] = {}
        complete = True
        try:
            for number, path in hits:
                if len(self._words[number]) >= min_length:
                    paths.setdefault(number, path)
                if len(paths) == len(self._words):
                    break
        except OutOfTime:
            complete = False
        numbers = sorted(paths)
        return Found(array("I", numbers), [paths[n] for n in numbers], complete)
