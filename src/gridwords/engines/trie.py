"""The trie walk: follow the board and a tree of prefixes together, and turn back at a dead end.

Words that share a prefix share the search for it, so the list's size hardly matters.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from ..base.deadline import Deadline
from ..model.geometry import Path
from .grid import Grid

Trie = dict[str, Any]  # a letter leads to another Trie, and WORD to the number of a word
WORD = ""


def build(words: list[str]) -> Trie:
    root: Trie = {}
    for number, word in enumerate(words):
        node = root
        for letter in word:
            node = node.setdefault(letter, {})
        node.setdefault(WORD, number)
    return root


def descend(node: Trie, letters: str) -> Trie | None:
    for letter in letters:
        if letter not in node:
            return None
        node = node[letter]
    return node


def find_words(
    grid: Grid, node: Trie, deadline: Deadline, path: Path = ()
) -> Iterator[tuple[int, Path]]:
    """The number of each word that a path can grow into, once for each way to trace it."""
    deadline.check()
    for cell, letters in grid.steps(path):
        if child := descend(node, letters):
            if WORD in child:
                yield child[WORD], (*path, cell)
            yield from find_words(grid, child, deadline, (*path, cell))
