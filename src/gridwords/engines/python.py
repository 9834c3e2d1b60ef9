"""Puts the two Python searches behind the Engine protocol."""

from __future__ import annotations

from array import array
from collections.abc import Iterator
from typing import TypeVar

from ..base.deadline import Deadline, OutOfTime
from ..base.errors import InputError
from ..model.geometry import Path
from . import dfs, trie
from .protocol import Found, Grid, Tracer

_T = TypeVar("_T")


class PythonEngine:
    def __init__(self, name: str, words: list[str]) -> None:
        self._words = words
        self._trie = trie.build(words) if name == "trie" else None

    def search(self, grid: Grid, min_length: int, deadline: Deadline) -> Found:
        if self._trie is None:
            hits = dfs.find_words(grid, self._words, deadline)
        else:
            hits = trie.find_words(grid, self._trie, deadline)
        paths: dict[int, Path] = {}
        complete = True
        try:
            for number, path in _within_the_stack(hits):
                if len(self._words[number]) >= min_length:
                    paths.setdefault(number, path)
                if len(paths) == len(self._words):
                    break
        except OutOfTime:
            complete = False
        numbers = sorted(paths)
        return Found(array("I", numbers), [paths[n] for n in numbers], complete)

    def tracer(self, grid: Grid, deadline: Deadline) -> Tracer:
        return lambda word: _within_the_stack(dfs.paths(grid, word, deadline))


def _within_the_stack(results: Iterator[_T]) -> Iterator[_T]:
    try:
        yield from results
    except RecursionError:
        raise InputError(
            "a word is too long for the Python engines, which recurse. Use the native engine"
        ) from None
