import copy

import pytest
from helpers import refused
from hypothesis import given
from hypothesis import strategies as st

from gridwords import SearchTimeout, find_all_words_on_a_board, trace

BOARD = [["b", "y", "s"], ["r", "t", "e"], ["a", "i", "n"]]


@pytest.mark.parametrize(
    ("board", "words", "diagonal", "found"),
    [
        (
            BOARD,
            ["byte", "bytes", "rat", "rain", "trait", "train"],
            False,
            ["byte", "bytes", "rain", "train"],
        ),
        (BOARD, ["train", "byte", "train", ""], False, ["train", "byte"]),
        (["CAS", "OAK", "DST"], ["DOGS", "CAT", "SKY", "COW"], True, ["CAT"]),
        (["CAS", "OAK", "DST"], ["cat", "CAT"], True, ["CAT"]),
        (["#.", "? "], ["#.", "?#", "a#", "? .", "#?."], False, ["#.", "?#", "? ."]),
        (["q\n", "\0😀"], ["qu", "q\n😀\0"], False, ["q\n😀\0"]),
        ([], ["a"], False, []),
        ([[]], ["a"], False, []),
        (BOARD, [], False, []),
    ],
)
def test_finds(board, words, diagonal, found, engine):
    before = copy.deepcopy((board, words))
    assert find_all_words_on_a_board(board, words, diagonal=diagonal, engine=engine) == found
    assert (board, words) == before


def test_ragged_rows_are_named():
    with pytest.raises(ValueError, match=r"row 2 \(board\[1\]\) has 1 cells"):
        find_all_words_on_a_board([["a", "b"], ["c"]], ["ab"])


def test_a_cell_is_one_character():
    with refused("one character"):
        find_all_words_on_a_board([["qu", "i"]], ["qui"])


def test_timeout_carries_the_words_so_far():
    rows = [".aaaaaaa", *["a" * 8] * 6, "aaaaaaa."]  # colouring shows that no path covers it
    with pytest.raises(SearchTimeout) as caught:
        find_all_words_on_a_board(rows, ["a" * 62, "aa"], timeout=0.3)
    assert caught.value.partial == ["aa"]


def test_trace(engine):
    assert trace(BOARD, "Bytes", game="plain", engine=engine) == (
        (0, 0),
        (0, 1),
        (1, 1),
        (1, 2),
        (0, 2),
    )
    assert trace(BOARD, "by", engine=engine) == ((0, 0), (0, 1))
    assert trace("ca/fe", "café", language="fr", engine=engine) is not None
    for word in ("trait", "", "it's"):
        assert trace(BOARD, word, engine=engine) is None


@given(st.data(), st.integers(1, 4), st.booleans())
def test_native_equals_dfs(data, columns, diagonal):
    letters = "abÁ#\u0161\U00010061"  # some share their low bits, as the sieve's table does
    board = data.draw(st.lists(st.text(letters, min_size=columns, max_size=columns), max_size=4))
    words = data.draw(st.lists(st.text(letters, max_size=4), max_size=40))
    expected = find_all_words_on_a_board(board, words, diagonal=diagonal, engine="dfs")
    assert find_all_words_on_a_board(board, words, diagonal=diagonal) == expected
