"""Judging one word that a player offers."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Any

from ..base.arguments import of_type
from ..base.deadline import Deadline
from ..base.errors import blaming
from ..base.wording import counted, printable
from ..board import board_with
from ..engines.grid import Grid
from ..game import is_word_search
from ..lexicon import glossary_of
from ..model.geometry import Cell, Path, write_cell
from ..model.language import LITERAL
from ..problem import Problem
from ..read.coordinates import parse_path
from ..results.verdict import Reason, Verdict
from ..solving.findings import Match

_FACTS = "word", "score", "path", "rare", "paths", "more_paths"  # what a verdict takes from a match


def check(
    problem: Problem,
    word: str,
    path: str | Iterable[Sequence[int]] | None,
    deadline: Deadline,
    all_paths: bool = False,
) -> Verdict:
    of_type("word", word, str, "text")
    searcher, layout, own = problem.searcher, problem.layout, problem.stated.own
    rules, language = searcher.rules, searcher.table.language
    word = word if language.code == LITERAL else word.strip()
    rules.check_values(layout)
    with blaming("path"):
        drawn = None if path is None else parse_path(path)
    key = language.key(word)
    if is_included := key in language.keys_of(problem.included):
        number = searcher.table.find(key)
        searcher = problem.searcher_among([] if number is None else [number])
    # "it's" is not "its", but a phrase may be typed with its spaces or without.
    is_phrase = own.are_all or is_included or is_word_search(problem.game)
    letters, table = key if is_phrase else word, searcher.table
    shown: dict[str, Any] = {"board": board_with(problem.stated), "_played": rules.played(layout)}

    def verdict(reason: Reason | None, message: str, match: Match | None = None) -> Verdict:
        facts: dict[str, Any] = (
            {name: getattr(match, name) for name in _FACTS} if match else {"word": word}
        )
        glossary = glossary_of(problem.lexicon)
        return Verdict(reason=reason, message=message, _glossary=glossary, **facts, **shown)

    def refusal(reason: Reason, why: str) -> Verdict:
        return verdict(reason, f"{printable(word)} does not count: {why}")

    if len(language.fold(letters)) < (least := searcher.min_length):
        return refusal("too-short", f"it is too short. Words need {counted(least, 'letter')}")
    if (number := table.find(letters)) is None:
        is_closed = own.are_all or problem.stated.word_list is not problem.lexicon
        where = "one of this board's words" if is_closed else "in the word list"
        return refusal("not-in-list", f"it is not {where}")
    (spelling,), (rare,) = table.spell([number]), table.rare([number])
    traced = (
        searcher.trace(spelling, layout, deadline, all_paths)
        if all_paths or drawn is None
        else None
    )
    if drawn is None:
        if traced is None:
            return refusal("no-path", "it has no path on the board")
        score, drawn = traced.score, traced.path
    else:
        grid = rules.grid(layout)
        if fault := _fault_in(grid, drawn):
            return refusal("bad-path", fault)
        if (points := rules.points.scoring(layout).path_points(grid, key, drawn)) is None:
            return refusal("bad-path", "the path does not spell it")
        score = points
    message = f"{spelling} counts: {counted(score, 'point')}"
    if rare and searcher.has_bonus_words:
        message += " (rare: a bonus word)"
    listed = (traced.paths, traced.more_paths) if traced else ((), False)
    return verdict(None, message, Match(spelling, score, drawn, rare, *listed))


def _fault_in(grid: Grid, path: Path) -> str | None:
    """Why the game's moves do not allow a path, or None if they do."""
    seen: set[Cell] = set()
    for step, cell in enumerate(path):
        name = write_cell(cell)
        if not (0 <= cell[0] < grid.rows and 0 <= cell[1] < grid.columns):
            return f"cell {name} is off the board"
        if cell in seen:
            return f"cell {name} is used twice"
        if step and cell not in grid.next_cells(path[step - 1 : step]):
            return f"cell {name} is not next to {write_cell(path[step - 1])}"
        if step > 1 and cell not in grid.next_cells(path[step - 2 : step]):
            return f"the path turns on its way to cell {name}"
        seen.add(cell)
    return None
