"""The bound that lets a proof pass over nearly every board, in plain Python.

A *class* of boards gives each cell a set of letters. A *term* is one way for a word to lie on the
class: "if these cells hold these letters, the board earns so many points". A board's terms add up
to at least its score, and to more only where one word lies on two different sets of cells.

native/proof/ does the same, fast. Cells are numbered in the order in which they are decided.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

Letters = tuple[tuple[int, str], ...]  # some cells in ascending order, each with its letter
Terms = Mapping[Letters, int]


def terms_of(
    sets: Sequence[str], neighbours: Sequence[Sequence[int]], words: Mapping[str, int]
) -> Terms:
    """`words` has each word's points. A word counts once for the same letters in the same cells."""

    def places(word: str, path: tuple[int, ...]) -> Iterator[Letters]:
        if len(path) == len(word):
            yield tuple(sorted(zip(path, word, strict=True)))
            return
        for cell in neighbours[path[-1]] if path else range(len(sets)):
            if cell not in path and word[len(path)] in sets[cell]:
                yield from places(word, (*path, cell))

    terms: Counter[Letters] = Counter()
    for word, points in words.items():
        terms.update(dict.fromkeys(places(word, ()), points))
    return terms


def bound(terms: Terms) -> int:
    """No board can earn more than this from these terms.

    Group the terms by the first cell that they need. A cell holds only one letter, so of each
    group only the terms with one letter there can count: take the letter that can earn the most.
    """
    groups: dict[int, dict[str, dict[Letters, int]]] = {}
    for letters, points in terms.items():
        if letters:
            (cell, letter), rest = letters[0], letters[1:]
            groups.setdefault(cell, {}).setdefault(letter, {})[rest] = points
    return terms.get((), 0) + sum(max(map(bound, group.values())) for group in groups.values())


def decide(terms: Terms, cell: int, letter: str) -> Terms:
    """The terms that are left once the first undecided cell has this letter.

    Those that needed the letter are *merged* with those that skip the cell. Before, each kind took
    its own best letters for the later cells. Now they must agree, so the bound can only fall.
    """
    merged: Counter[Letters] = Counter()
    for letters, points in terms.items():
        if not letters or letters[0][0] != cell:
            merged[letters] += points
        elif letters[0][1] == letter:
            merged[letters[1:]] += points
    return merged


def candidates(sets: Sequence[str], terms: Terms, least: int, board: str = "") -> Iterator[str]:
    """The class's boards that start with `board`, and whose terms add up to `least` or more."""
    if bound(terms) < least:
        return
    if (cell := len(board)) == len(sets):
        yield board
        return
    for letter in sets[cell]:
        yield from candidates(sets, decide(terms, cell, letter), least, board + letter)
