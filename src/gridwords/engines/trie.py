"""The trie walk: follow the board and a tree of prefixes together, and turn back at a dead end.

Words that share a prefix share the search for it, so the list's size hardly matters.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import Any

from ..base.deadline import Deadline
from ..model.geometry import Path
from .grid import Grid

Trie = dict[str, Any]  # a letter leads to another Trie, and WORD to the number of a word
WORD = ""


def build(numbered_words: Iterable[tuple[int, str]]) -> Trie:
    root: Trie = {}
    for number, word in numbered_words:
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


def find_words(grid: Grid, root: Trie, deadline: Deadline) -> Iterator[tuple[int, Path]]:
    """The number of each word that is on the grid, with a path."""
    # Other searches share the trie. So nothing is deleted from it, and these sets stand for that.
    found: set[int] = set()
    pruned: set[int] = set()  # the id of each node that has no word left to find below it
    on_the_board = grid.letters()

    def walk(node: Trie, path: Path) -> Iterator[tuple[int, Path]]:
        deadline.check()
        for cell, letters in grid.steps(path):
            if (child := descend(node, letters)) and id(child) not in pruned:
                if WORD in child and child[WORD] not in found:
                    found.add(child[WORD])
                    yield child[WORD], (*path, cell)
                yield from walk(child, (*path, cell))
                if all(id(child[letter]) in pruned for letter in child if letter in on_the_board):
                    pruned.add(id(child))

    return walk(root, ())
