"""What `generate`, `optimize` and `stats` are asked for, and what they say of their own work."""

import json
import re

import pytest

from gridwords import NoSuchBoard, Solver, generate, stats


@pytest.mark.parametrize("options", [["--size=4x4"], ["--size=6x6"], ["--size=2x2", "--threads=1"]])
def test_a_timed_search_prints_the_options_that_repeat_it(options, run):
    line = ["optimize", "--level=common", "--top=100", "--format=json", *options]
    timed = run(*line, "--seed=5", "--time=0.7")
    again = re.search("to repeat this result, give (.*)", timed.err)[1].split()
    assert run(*line, *again).out == timed.out
    fields = json.loads(timed.out.splitlines()[0])
    assert fields["list"] == {"name": "english", "level": "common"}
    assert (fields["search"]["seed"], fields["search"]["dice"]) == (5, False)


def test_stats_as_json_has_all_that_repeats_it(run):
    def fields(*options):
        return json.loads(run("stats", "--count=50", "--format=json", *options).out)

    first = fields("--level=common", "--min-length=4")
    assert (first["list"]["level"], first["rules"]) == ("common", {"min_length": 4})
    assert (first["shape"], first["dice"]) == ("4x4", True)
    assert fields("--level=common", "--min-length=4", "--seed", first["seed"]) == first
    other = fields("--shape=xx./xxx")
    assert (other["shape"], other["dice"]) == ("xx./xxx", False)


def test_a_board_with_bonus_cells_is_ranked_among_its_like(run, write, common):
    solver = Solver(common, "ruzzle")
    made = sorted(generate(solver, count=201, seed=1, clean=False), key=lambda one: one.score)
    path = write((middling := made[100]).format("json"), "p.json")
    fields = json.loads(run("stats", path, "--count=2000", "--seed=1", "--format=json").out)
    assert 40 < fields["yours"]["rank"]["scores"] < 60
    assert len(fields["best"]["bonus"]) == len(fields["bonuses"]) == 6
    same = stats(solver, count=2000, seed=1, bonuses=middling.board.bonus.values())
    assert same.scores.percentile(100) == same.best.score == fields["scores"]["max"]


@pytest.mark.parametrize(("game", "least", "most"), [("ruzzle", 2000, 2200), ("boggle", 110, 120)])
def test_a_score_may_be_held_between_two_figures(game, least, most):
    how = {"min_words": 90, "max_words": 110, "min_score": least, "max_score": most}
    for puzzle in generate(Solver(game=game), count=10, seed=1, timeout=600, **how):
        assert 90 <= len(puzzle) <= 110
        assert least <= puzzle.score <= most
    with pytest.raises(NoSuchBoard, match="min_score=9 is above max_score=8"):
        generate(min_score=9, max_score=8)
