"""What a solution is tried on. Like LeetCode's, no board or list is empty, and no word repeats."""

from __future__ import annotations

from random import Random
from typing import NamedTuple

from ...classic import find_all_words_on_a_board
from ...model.geometry import Path, next_cells

_RANDOM_CASES = 400
_EDGES = {
    "a": "a b aa",
    "ab": "ab ba aba abb b",
    "a/b": "ab ba bab a",
    "abc": "ac ca abc cba",
    "a/b/c": "ac ca abc cba",
    "ab/cd": "abdc acdb dcab ad bc da cb abcd abdca",
    "aa/aa": "a aa aaa aaaa aaaaa",
    "bys/rte/ain": "byte bytes rat rain trait train",
    "abc/hid/gfe": "abcdefghi ihgfedcba abcdefghia aie",
    "aab/bxx": "aab ab baab",
    "aaa/aba/aaa": "aaaaaaaab baaaaaaaa aaaaaaaaa",
    "abcdefghijkl/xwvutsrqponm": "abcdefghij klmnop ax lm al",
}


class Case(NamedTuple):
    rows: tuple[str, ...]
    words: tuple[str, ...]
    diagonal: bool

    def right_words(self, timeout: float | None = None) -> list[str]:
        rows, words, diagonal = self
        return find_all_words_on_a_board(rows, words, diagonal=diagonal, timeout=timeout)


def small_cases(diagonal: bool, seed: int) -> list[Case]:
    random = Random(seed)
    edges = [
        Case((*rows.split("/"),), (*words.split(),), diagonal) for rows, words in _EDGES.items()
    ]
    return edges + [_random_case(random, diagonal) for _ in range(_RANDOM_CASES)]


def _random_case(random: Random, diagonal: bool) -> Case:
    """Few letters make many paths that nearly work, which is where solutions go wrong."""
    height, width = random.randint(1, 4), random.randint(1, 4)
    letters = "abcdez"[: random.randint(3 if diagonal else 2, 6)]
    rows = tuple("".join(random.choices(letters, k=width)) for _ in range(height))
    words = []
    for _ in range(random.randint(1, 4)):
        path: Path = ()
        for _ in range(random.randint(1, 7)):
            if cells := list(next_cells(height, width, 8 if diagonal else 4, path)):
                path += (random.choice(cells),)
        word = "".join(rows[row][column] for row, column in path)
        near = [word[: random.randint(1, len(word))], word + random.choice(letters), word[::-1]]
        words += [word, *random.sample(near, 2), "".join(random.choices(letters, k=3))]
    random.shuffle(words)
    return Case(rows, tuple(dict.fromkeys(words)), diagonal)


class Hostile(NamedTuple):
    title: str
    case: Case
    words: list[str]  # These are stated, since without the kernel the package is slow here too.
    pruning: str


def hostile_cases(diagonal: bool, takes_one_word: bool) -> list[Hostile]:
    """Boards with far too many paths. Each gives way to one kind of pruning."""
    all_a, run = ("a" * 12,) * 12, "a" * 24
    walled = ("bc" + "a" * 10, "cc" + "a" * 10, *all_a[2:])
    runs = [run[:length] for length in range(1, 25)]
    # None of these words is on its board, since a row of z parts the a's from the other letters.
    ends, stem = "bcdefghijklm", "a" * (4 if diagonal else 6)
    alike = [stem + x + y + z for x in ends for y in ends for z in ends if len({x, y, z}) == 3]
    boards = [
        ("A 12x12 board of a, and 24 a's with a b", all_a, [run + "b"], [], _ABSENT),
        ("The same word, where the one b touches no a", walled, [run + "b"], [], _RARE_END),
        ("A 7x7 board of a, and 50 a's", ("a" * 7,) * 7, ["a" * 50], [], _TOO_FEW),
        ("A 12x12 board of a, and from 1 to 24 a's", all_a, runs, runs, _FOUND),
        ("1,320 words that start alike", (*all_a[:10], "z" * 12, ends), alike, [], _SHARED),
    ]
    return [
        Hostile(title, Case(rows, tuple(words), diagonal), found, pruning)
        for title, rows, words, found, pruning in boards[: 4 if takes_one_word else 5]
    ]


_ABSENT = "Before you search, leave out each word that has a letter which the board lacks."
_TOO_FEW = "Count the board's letters, and leave out each word that needs more of one."
_RARE_END = "Search from the word's rarer end, or check that each pair of its letters touch."
_FOUND = "Stop looking for a word once it is found, and prune each branch that has none left."
_SHARED = "Put the words into a trie, so that those which start alike share one search."
