"""Boards with far too many paths to walk, and their answers. The benchmark times them too."""

import random
import string
from typing import NamedTuple


class Hostile(NamedTuple):
    name: str
    rows: list
    words: list
    found: dict  # by the count of neighbours
    game: str = "plain"


def both(*words):
    return {4: set(words), 8: set(words)}


def snake(by_columns):
    rng = random.Random(1)
    rows = ["".join(rng.choices(string.ascii_lowercase, k=100)) for _ in range(100)]
    word = "".join(row[:: -1 if number % 2 else 1] for number, row in enumerate(rows))
    if by_columns:
        rows = ["".join(column) for column in zip(*rows, strict=True)]
    name = f"100x100 with a 10,000-letter word, by {'columns' if by_columns else 'rows'}"
    return Hostile(name, rows, [word], both(word))


RUNS = ["a" * length for length in range(1, 11)]
SIX = ["a" * 6] * 6
QUQU = [("qu" * 16)[:length] for length in range(1, 33)]

HOSTILE = [
    Hostile("12x12 of a: 1 to 10 a's", ["a" * 12] * 12, RUNS, both(*RUNS)),
    Hostile(
        "12x12 of a: 9 a's and each letter",
        ["a" * 12] * 12,
        ["a" * 9 + c for c in string.ascii_lowercase],
        both("a" * 10),
    ),
    Hostile("6x6 of a: 14 a's and a b", SIX, ["a" * 14 + "b"], both()),
    Hostile("6x6 of a: 37 a's", SIX, ["a" * 37], both()),
    Hostile("6x6 of a: 36 a's", SIX, ["a" * 36], both("a" * 36)),
    Hostile(
        "6x6 of a, b in two corners: 10 a's, bb, 10 a's",
        ["baaaaa", *SIX[:4], "aaaaab"],
        ["a" * 10 + "bb" + "a" * 10],
        both(),
    ),
    Hostile(
        "10x10 chequerboard: abababab and any two letters",
        ["ab" * 5, "ba" * 5] * 5,
        ["abababab" + x + y for x in string.ascii_lowercase for y in string.ascii_lowercase],
        {4: {"ab" * 5}, 8: {"abababab" + end for end in ("aa", "ab", "ba", "bb")}},
    ),
    Hostile("4x4 of Qu: every prefix of ququ...", ["qqqq"] * 4, QUQU, both(*QUQU[1::2]), "boggle"),
    snake(by_columns=False),
    snake(by_columns=True),
]
