"""Records the steps of the real engines, through a grid that notes what is asked of it.

An engine asks for `grid.steps(path)` when it enters a cell. It then takes each neighbour in turn,
and either enters that one too, or leaves it as a dead end. When none is left, it goes back.
"""

from __future__ import annotations

import bisect
from collections.abc import Iterator
from typing import Literal, NamedTuple, get_args

from ..base.deadline import Deadline, OutOfTime
from ..engines import dfs, trie
from ..engines.grid import Grid
from ..model.geometry import Cell, Path

Kind = Literal["enter", "found", "dead-end", "back"]


class Step(NamedTuple):
    kind: Kind
    path: Path  # It ends on the cell that the step is about.
    letters: str  # what the path spells
    word: str | None  # the word that was found, or else the one that plain search is looking for
    sentence: str


class Recording:
    """One engine's search for `keys`, which are in order. Only its first steps are kept."""

    def __init__(self, keys: list[str], words: list[str], most_steps: int) -> None:
        self.steps: list[Step] = []
        self.counts: dict[str, int] = dict.fromkeys(get_args(Kind), 0)
        self.found: list[str] = []
        self.trie: trie.Trie = {}
        self.is_complete = True
        self._keys, self._words, self._most_steps = keys, words, most_steps
        self._sought: int | None = None  # The number of the word that plain search has come to.
        self._offered: Path | None = None  # The engine may enter this path next, or leave it.
        self._tiles: list[str] = []  # the letters of each cell of the latest path

    def run(self, engine: str, grid: Grid, deadline: Deadline) -> None:
        recording = self

        class Watched(Grid):
            def steps(self, path: Path) -> Iterator[tuple[Cell, str]]:
                return recording._watch_steps(grid, path)

            def possible(self, words: list[str]) -> Iterator[tuple[int, str]]:
                for number, word in grid.possible(words):
                    recording._sought = number
                    yield number, word

        if engine == "dfs":
            hits = dfs.find_words(Watched(*grid), self._keys, deadline)
        else:
            self.trie = trie.build(grid.possible(self._keys))
            hits = trie.find_words(Watched(*grid), self.trie, deadline)
        try:
            for number, path in hits:
                self._arrive(path)
                self.found.append(self._words[number])
                self._note("found", path, number)
                if len(self.found) == len(self._keys):
                    break
        except OutOfTime:
            self.is_complete = False

    def _watch_steps(self, grid: Grid, path: Path) -> Iterator[tuple[Cell, str]]:
        self._arrive(path)
        for cell, letters in grid.steps(path):
            self._offered, self._tiles[len(path) :] = (*path, cell), [letters]
            yield cell, letters
            if self._offered:
                self._note("dead-end", self._offered, self._sought)
                self._offered = None
        if path:
            self._note("back", path, self._sought)

    def _arrive(self, path: Path) -> None:
        if path == self._offered:
            self._note("enter", path, self._sought)
        self._offered = None

    def _note(self, kind: Kind, path: Path, number: int | None) -> None:
        self.counts[kind] += 1
        if len(self.steps) < self._most_steps:
            letters = "".join(self._tiles[: len(path)])
            word = None if number is None else self._words[number]
            sentence = self._sentence(kind, path, letters, word)
            self.steps.append(Step(kind, path, letters, word, sentence))

    def _sentence(self, kind: Kind, path: Path, letters: str, word: str | None) -> str:
        place = f"row {path[-1][0] + 1}, column {path[-1][1] + 1}"
        if kind == "found":
            return f"Found “{word}”."
        if kind == "back":
            return f"Go back from {place}: nothing more carries “{letters}” on."
        if word is not None and kind == "enter":
            return f"Enter {place}: “{word}” starts with “{letters}”."
        if word is not None:
            return f"Dead end at {place}: “{word}” does not start with “{letters}”."
        if kind == "enter":
            return f"Enter {place}: the trie has “{letters}”."
        if trie.descend(self.trie, letters):
            return f"Dead end at {place}: “{letters}” was pruned, as it has no word left to find."
        at = bisect.bisect_left(self._keys, letters)
        is_left_out = at < len(self._keys) and self._keys[at].startswith(letters)
        which = "no word made of this board's letters" if is_left_out else "no word"
        return f"Dead end at {place}: {which} starts with “{letters}”."


def prefixes(node: trie.Trie, above: str = "") -> Iterator[tuple[str, bool]]:
    """Each node below this one, in order, and whether a word ends there."""
    for letter, child in node.items():
        if letter != trie.WORD:
            yield above + letter, trie.WORD in child
            yield from prefixes(child, above + letter)
