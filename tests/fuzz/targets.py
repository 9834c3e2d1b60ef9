"""What the fuzzer feeds. A target takes any bytes, and may raise nothing but InputError.

It returns whether its input got past the reader, so that a test can tell that some do.
"""

import contextlib
import itertools
import random
import zlib
from pathlib import Path

from gridwords import Board, InputError, Lexicon, SearchTimeout, Solver
from gridwords.base.text import Encodings, decode
from gridwords.boardmaking.themes import read_themes
from gridwords.lexicon import compiled_file, lexicon_with
from gridwords.lexicon.sources import open_compiled
from gridwords.read.word_list import Use, in_file, read_list

SAMPLE = (Path(__file__).parent.parent / "samples" / "list-v1.gwl").read_bytes()
# The header and each section are damaged equally often, or nearly all damage would hit the trie.
SIZES = [len(section) for section in compiled_file.unpack(SAMPLE, "sample")]
STARTS = list(itertools.accumulate((size + -size % 8 for size in SIZES), initial=88))
PARTS = [range(88), *filter(None, map(range, STARTS, STARTS[1:]))]
SOLVERS = [
    Solver(["cat", "quit", "é1"], game)
    for game in ("boggle", "plain", "word-search", "word-search-ii")
]


def board(data):
    is_solved = False
    for solver in SOLVERS:
        try:
            read = Board(decode(data, "fuzz").text, game=solver.game)
        except InputError:
            continue
        # Whatever was read must read the same from its own rows, and must be fit to write.
        again = Board(read.rows, game=solver.game)
        assert again.rows == read.rows
        solution = solver.solve(again)
        with contextlib.suppress(InputError):  # Its own words or its list may be refused.
            solver.solve(read).format("json")
        for format in ("table", "json", "svg")[: 3 if read.size[0] * read.size[1] <= 10_000 else 2]:
            solution.format(format, paths=True)
        is_solved = True
    return is_solved


def words(data):
    try:
        source = in_file("fuzz.txt", Encodings(), data)
        for read in (read_list, read_themes):
            with contextlib.suppress(InputError):
                read(source, Use())
        lexicon = Lexicon(read_list(source, Use(False, is_dictionary=True)).words, language="de")
    except InputError:
        return False
    assert all(word in lexicon for word in lexicon)
    return len(lexicon) > 0


def compiled_list(seed):
    """Damages a sound file in a few places, which the input picks.

    The checksum would stop nearly every mutant, so it is made right again after the damage.
    """
    data, rng = bytearray(SAMPLE), random.Random(seed)
    for _ in range(rng.randint(1, 3)):
        data[rng.choice(rng.choice(PARTS))] ^= rng.choice(
            [1 << rng.randrange(8), rng.randrange(256)]
        )
    data[12:16] = zlib.crc32(data[16:]).to_bytes(4, "little")
    forged = bytes(data)
    try:
        solver = Solver(lexicon_with(open_compiled(forged, "fuzz")), "ruzzle")
    except InputError:
        return False
    with contextlib.suppress(InputError, SearchTimeout):
        for text in ("cafe/oкот/e?fu", "???/???/???"):
            solver.solve(text, timeout=1, all_paths="a" in text).format("table")
            solver.score_many([text, "cafe"], timeout=1)
        solver.check("cafe", "café", timeout=1)
    return True


TARGETS = {
    "board": (
        board,
        [
            b"pers latg sine ters",
            b"Pets\n\nC A T\nx y z\n\n1. cat, sea lion\nyak (3)",
            b"cat dog\ncatx\ndogy\tcat\n",
            b"2 2\nQu A\nT [a|b]",
            b'b = [["c","a"],["t",""]];',
            b'board = [["c","a"],["t","s"]], words = ["cat"]',
            b"char b[2][2] = {{'C','A'},{'T','S'}};\ndictionary[] = {CAT}",
            b"Title:\nc,a\nde-,\n",
            b'{"board":"cats","bonus":[{"cell":[0,0],"kind":"dl"}]}',
            "┌───┐\n│ A │\n└───┘".encode("utf-16"),
        ],
    ),
    "words": (
        words,
        [
            b"cat\ndog # pet\n",
            b'Title\n\nword,count\n"cat",1\nTotal,1',
            b"2\ncat/S\ndog",
            b"| Word | n |\n|---|--:|\n| sea lion | 1 |",
            b'{"words":[{"word":"a"}]}',
            b"CAT a pet [n -S]\n1. dog",
            "['Bär']".encode(),
        ],
    ),
    "compiled": (compiled_list, [bytes(4)]),
}
