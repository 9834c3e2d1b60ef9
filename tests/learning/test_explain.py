"""`explain` follows the real engines."""

import json
import random

import pytest
from helpers import call, refused
from hostile import HOSTILE

from gridwords import explain, find_all_words_on_a_board, solve
from gridwords.engines import dfs, trie
from gridwords.web import create_app

BOARD, WORDS = "bys/rte/ain", "byte,bytes,rat,rain,trait,train"
HOW = {"game": "word-search-ii", "find": WORDS}


def test_the_first_steps():
    search = explain("ab/xc", game="word-search-ii", find="abc,ax", engine="trie")
    assert [(step.kind, step.letters) for step in search.steps] == [
        ("enter", "a"),
        ("enter", "ab"),
        ("enter", "abc"),
        ("found", "abc"),
        ("dead-end", "abcx"),
        ("back", "abc"),
        ("back", "ab"),
        ("enter", "ax"),
        ("found", "ax"),
    ]
    assert search.building == {"listed": 2, "possible": 2, "nodes": 4, "steps": 5}
    assert search.counts == {"steps": 9, "enter": 4, "found": 2, "dead-end": 1, "back": 2}


@pytest.mark.parametrize("seed", range(30))
@pytest.mark.parametrize("engine", ["dfs", "trie"])
def test_the_steps_spell_what_they_say_and_find_every_word(seed, engine):
    draw = random.Random(seed)
    board = [draw.choices(["a", "b", "c", "[ab]", "[a|c]"], k=3) for _ in range(2)]
    words = ["".join(draw.choices("abc", k=draw.randint(1, 5))) for _ in range(12)]
    search = explain(board, words, game="plain", engine=engine, steps=100_000)
    assert sorted(search.words) == solve(board, words, game="plain").words
    assert len(search.steps) == search.counts["steps"]
    for step in search.steps:
        is_start = any(word.startswith(step.letters) for word in words)
        assert is_start or step.kind == "dead-end"
        assert step.kind != "found" or step.letters == step.word


@pytest.mark.parametrize("module", [dfs, trie])
def test_it_follows_the_engine_itself(monkeypatch, module):
    monkeypatch.setattr(module, "find_words", lambda *_: iter(()))
    assert explain(BOARD, **HOW, engine=module.__name__.rpartition(".")[2]).steps == []


def test_every_interface_gives_the_same_steps(run):
    line = "explain", BOARD, "--game=word-search-ii", "--find", WORDS
    fields = json.loads(run(*line, "--format=json").out)
    assert fields == explain(BOARD, **HOW).to_dict()
    assert fields == call(create_app(), "/api/explain", {"board": BOARD, **HOW}).json()
    assert (fields["engine"], fields["beside"]["engine"]) == ("trie", "dfs")
    assert run(*line).out == str(explain(BOARD, **HOW))


def test_a_long_search_gives_its_counts_and_its_first_steps():
    search = explain("pers latg sine ters", engine="trie", steps=20, timeout=None)
    assert (len(search.steps), search.counts["found"], search.complete) == (20, 1205, True)
    assert len(search.trie) < 20
    assert "only its first 20 steps" in str(search)
    endless = explain(["a" * 7] * 7, ["a" * 50], game="plain", timeout=0.2)
    assert (endless.complete, "ran out of time" in str(endless)) == (False, True)


def test_a_word_stays_text_in_html():
    page = explain("<!/s>", game="word-search-ii", find=["</script>", "<!"]).format("html")
    assert (page.count("</script>"), "<!--" in page, "://" in page.split("<script")[0]) == (
        1,
        False,
        False,
    )


def test_what_cannot_be_watched():
    with refused("engine to watch"):
        explain(BOARD, engine="native")
    with refused("limit to watch is 400"):
        explain(["a" * 21] * 21)


@pytest.mark.parametrize("case", HOSTILE[:3], ids=lambda case: case.name)
def test_the_trie_prunes_what_it_has_found(case):
    search = explain(case.rows, case.words, game="word-search-ii", engine="trie")
    assert (set(search.words), search.counts["steps"] < 1_000) == (case.found[4], True)
    assert set(find_all_words_on_a_board(case.rows, case.words, engine="trie")) == case.found[4]
