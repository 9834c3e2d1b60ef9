"""The short ways that ordinary calls take give what the long ways give."""

import gc
import itertools
import pickle
import weakref

import pytest
from helpers import BEST, refused
from hypothesis import given
from hypothesis import strategies as st

from gridwords import Board, Lexicon, Solver, find_all_words_on_a_board, score_many, solve

ROLLS = st.text("aeiqstuAQU", min_size=9, max_size=9)
WORDS = st.lists(st.text("aeiqstuAQéİﬆ' ", max_size=6), max_size=60)
FILLER = ["".join(letters) for letters in itertools.product("xyz", repeat=7)]


@given(ROLLS, WORDS, st.sampled_from(["boggle", "plain", "ruzzle"]))
def test_sifting_a_long_list_changes_nothing(roll, words, game):
    board = Board([list(roll[at : at + 3]) for at in (0, 3, 6)])
    sifted, whole = (
        solve(board, some, game=game) for some in (words + FILLER, Lexicon(words + FILLER))
    )
    assert (sifted, sifted.notes) == (whole, whole.notes)
    assert sifted.to_dict() == whole.to_dict()


def test_a_sifted_solution_still_knows_its_whole_list():
    words = ["cat", "dog", *FILLER]
    board = solve("cats", words).board
    words.clear()
    assert Solver().check(board, "dog").reason == "no-path"
    assert pickle.loads(pickle.dumps(solve(board))).words == ["cat"]
    with refused("item 2,188 is 5"):
        solve("cats", [*FILLER, 5])


@given(ROLLS)
def test_a_plain_string_is_the_board_that_its_tiles_make(common, roll):
    solver, tiles = Solver(common, "plain"), " ".join(roll)
    assert solver.solve(roll) == solver.solve(tiles) == solver.solve(Board(tiles))


def test_paths_are_traced_even_after_other_boards_and_pickling(common):
    solver = Solver(common)
    first = solver.solve(BEST)
    solver.solve("äöü/xyz/qjk")
    assert pickle.loads(pickle.dumps(first)) == first == Solver(common).solve(BEST)
    assert all(solver.check(BEST, match.word).path == match.path for match in first)


@pytest.mark.parametrize("order", [sorted, list, lambda words: sorted(words) * 2])
def test_a_list_is_the_same_in_any_order(order):
    words = [*FILLER[::-1], "Cat", "élan"]
    assert list(Lexicon(order(words))) == ["Cat", *FILLER, "élan"]


def test_what_is_kept_for_a_lexicon_goes_with_it():
    lexicon = Lexicon(["cat"])
    assert solve("cats", lexicon).words == find_all_words_on_a_board(["cat"], lexicon) == ["cat"]
    assert list(score_many(["cats"], lexicon).counts) == [1]
    alive = weakref.ref(lexicon)
    del lexicon
    gc.collect()
    assert alive() is None
