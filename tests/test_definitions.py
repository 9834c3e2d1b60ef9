"""What a word means."""

import json
import pickle

import pytest
from helpers import run_python

from gridwords import Lexicon, Solver
from gridwords.lexicon.wordnet import definition_of


def meaning(lexicon, word):
    return Solver(lexicon, "plain").check("x", word).definition


@pytest.mark.parametrize(
    ("word", "start"),
    [
        ("goose", "web-footed"),
        ("geese", "goose: web-footed"),
        ("hurries", "hurry: move very fast"),
        ("hopping", "hop: "),
        ("hoping", "hope: "),
        ("wines", "wine: "),
        ("boxes", "box: "),
        ("men", "man: "),
        ("seed", "a small hard fruit"),
        ("horrendously", "from horrendous: "),
    ],
)
def test_inflections_are_followed(word, start):
    assert meaning(None, word).startswith(start)


@pytest.mark.parametrize("word", ["me", "or", "who", "it", "may"])
def test_a_small_word_is_not_taken_for_a_name(word):
    assert meaning(None, word) is None


@pytest.mark.parametrize(
    ("text", "own"),
    [
        ("cat: feline\nhat: headwear", "feline"),
        ("CAT a pet, or lion [n -S]\nHAT a cap [n -S]", "a pet, or lion [n -S]"),
        ('cat: "puss" at 10:30\nhat: a cap', '"puss" at 10:30'),
    ],
)
def test_a_definition_is_kept_as_it_was_written(text, own, write):
    assert meaning(Lexicon.load(write(text)), "cat") == own


@pytest.mark.parametrize(("level", "share"), [("common", 0.98), ("standard", 0.8)])
def test_most_words_have_one(level, share):
    lines = list(map(definition_of, Lexicon.load(level=level)))
    assert sum(map(bool, lines)) >= share * len(lines)
    assert max(len(line or "") for line in lines) < 200


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.txt", "CAT a small pet [n -S]\nDOG a loyal pet [n -S]\nZAX"),
        ("a.txt", "cat\ta small pet\ndog\ta loyal pet\nzax\t"),
        ("a.txt", "cat: a small pet\ndog: a loyal pet\nzax:"),
        ("a.csv", 'count,word,part,Meaning\n1,cat,n,"a small pet, mostly"\n2,dog,n,pet\n3,zax,n,'),
        ("a.json", '{"cat": "a small\\npet", "dog": "pet", "zax": 1}'),
        ("a.json", '[{"word": "cat", "definition": "a small pet"}, {"word": "zax"}]'),
    ],
)
def test_a_lists_own_come_first(name, text, write, run):
    path = write(text, name)
    for _ in ("compiled", "from the cache"):
        assert meaning(Lexicon.load(path), "Cat").startswith("a small pet")
    ran = run("check", "cat", "cats", "--words", path, "--format=json")
    assert json.loads(ran.out)["definition"].startswith("a small pet")


@pytest.mark.parametrize("text", ["cat,120\ndog,7", "word,part\ncat,noun\ndog,noun", "cat\ndog"])
def test_counts_and_tags_are_no_definitions(text, write):
    assert meaning(Lexicon.load(write(text)), "cat").startswith("feline mammal")


def test_another_languages_word_gets_no_english_meaning():
    words = ["pain", "fromage", "beurre", "lait", "oeuf", "jambon"]
    assert (
        meaning(Lexicon(words), "pain") is meaning(Lexicon(["pain"], language="fr"), "pain") is None
    )


def test_a_definition_is_only_text(write, run):
    path = write("cat\ta \x1b[31mred pet\ndog\ta loyal pet")
    assert "a \\x1b[31mred pet" in run("check", "cat", "cats", "--words", path).out
    verdict = Solver(Lexicon.load(path)).check("cats", "cat")
    assert pickle.loads(pickle.dumps(verdict)).definition == verdict.definition


def test_nothing_is_read_until_it_is_asked_for():
    program = "import gridwords, sys; gridwords.Solver().check('cats', 'cat'); print(*sys.modules)"
    modules = run_python(program).stdout
    assert ("gridwords.lexicon.glossary" in modules, "wordnet" in modules) == (True, False)
