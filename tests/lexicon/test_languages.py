"""The bundled lists of other languages, and each game as it is played in them."""

import json
import shutil
from pathlib import Path

import pytest
from helpers import call, unavailable

from gridwords import Game, Lexicon, Solver, generate, optimize
from gridwords.web import create_app

SOME_WORDS = {
    "fr": ("été étaient chevaux cœurs", "Toulouse SNCF etc"),
    "es": ("casas mesas eres tienes", "Madrid ONU Sra"),
    "de": ("Häuser ging schöneren Straße", "RTL NSA Nr Bernds"),
    "it": ("case andavano città belle", "Giuseppe ecc RAI"),
    "nl": ("huizen liepen mooie kindje", "Amsterdam NS bijv"),
    "pt": ("casas falávamos corações bonitas", "Lisboa Paulo ONU Sra"),
}


@pytest.mark.parametrize("code", SOME_WORDS)
def test_a_list_has_inflections_and_levels_but_no_names(code):
    whole, (words, others) = Lexicon.load(language=code), map(str.split, SOME_WORDS[code])
    assert [word for word in words if word not in whole] == []
    assert [word for word in others if word in whole] == []
    common, standard = (Lexicon.load(language=code, level=one) for one in ("common", "standard"))
    assert 15_000 < len(common) < len(standard) < len(whole)
    assert words[0] in common


@pytest.mark.parametrize(
    ("word", "board", "code"),
    [
        ("casas", "casa xxxs xxxx xxxx", "es"),
        ("que", "que tsa rlo", "es"),
        ("coq", "coqa/inte/rsel/aeud", "fr"),
        ("quer", "qe/rx", "de"),
    ],
)
def test_a_word_counts_in_its_language(run, word, board, code):
    assert run("check", word, board, "--language", code).status == 0


def test_a_dictionary_gets_the_rules_of_its_language(run, write):
    french = write("\n".join(Lexicon.load(language="fr", level="common")), "mots.txt")
    found = run("solve", "et/ex", "--words", french, "--format=words")
    assert ("été" in found.out.split(), "is French" in found.err) == (True, True)
    assert "été" not in run("solve", "et/ex", "--words", french, "--language=none").out
    assert Lexicon.load(write("été\ncafé", "few.txt")).language is None


def test_a_word_has_at_least_two_tiles():
    assert Solver(Lexicon.load(language="de"), "ruzzle").solve("bä xr").words == ["Bär"]


def test_letter_values_are_the_languages_own():
    english, french = (Solver(Lexicon(["yak"], language=code), "ruzzle") for code in ("en", "fr"))
    assert (english.solve("ya/kx").score, french.solve("ya/kx").score) == (10, 21)
    assert Game.load("ruzzle").letter_values["z"] == 10


@pytest.mark.parametrize(("board", "code"), [("ko/tx", "pl"), ("bä/xr", "de")])
def test_no_score_is_made_up(run, write, board, code):
    line = "solve", board, "--game=ruzzle", "--language", code, "--words", write("kot\nBär")
    ran = run(*line, "--top=1")
    assert ("1 word (" in ran.out, "point" in ran.out) == (True, False)
    assert "no word has a score" in ran.err
    assert json.loads(run(*line, "--format=json").out)["score"] == 0
    assert json.loads(run(*line, "--values=2 2 2 2", "--format=json").out)["score"] == 6


def test_a_language_rolls_its_own_dice():
    solver = Solver(Lexicon.load(language="fr", level="common"))
    assert (len(solver.game.dice), solver.game.qu) == (16, False)
    assert solver.game.dice != Game.load("boggle").dice
    made = generate(solver, count=200, seed=1)
    assert not any("qu" in row for one in made for row in one.board.rows)


def test_the_server_offers_each_list_with_its_rules():
    lists = {one["name"]: one for one in call(create_app(), "/api/games").json()["lists"]}
    assert list(lists)[:3] == ["english", "french", "spanish"]
    assert (lists["french"]["rules"]["boggle"]["qu"], lists["english"]["rules"]) == (False, {})


@pytest.mark.parametrize(("game", "code"), [("ruzzle", None), ("ruzzle", "fr"), ("boggle", "fr")])
def test_a_checkpoint_carries_on_under_the_rules_it_began_with(tmp_path, game, code):
    lexicon, path = Lexicon(["zoo", "quiz", "zone"], language=code), tmp_path / "search.json"
    values = Game.load(game).letter_values
    earlier = Game.load(game).replace(name="own", letter_values=values and {**values, "z": 8})
    best, *_ = optimize(Solver(lexicon, earlier), size="2x2", runs=1, seed=1, checkpoint=path)
    again, *_ = optimize(Solver(lexicon, game), size="2x2", runs=1, checkpoint=path)
    assert (again.board.rows, again.score) == (best.board.rows, best.score)


@pytest.mark.parametrize("is_named", [True, False])
def test_a_checkpoint_carries_on_with_the_list_it_began_with(tmp_path, is_named):
    if not (system := Path("/usr/share/dict/spanish")).is_file():
        unavailable("Debian's wspanish is not installed", "GRIDWORDS_TEST_SYSTEM")
    copy, how = shutil.copy(system, tmp_path), {"size": "2x2", "checkpoint": tmp_path / "s.json"}
    earlier = Lexicon.load(copy, language="es" if is_named else "none")
    best, *_ = optimize(Solver(earlier, "plain"), runs=1, seed=1, **how)
    today = Lexicon.load(language="es") if is_named else Lexicon.load(copy)
    assert optimize(Solver(today, "plain"), runs=1, **how)[0].words == best.words
