"""Judging one word that a player offers."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from ..base.arguments import of_type
from ..base.deadline import Deadline
from ..base.wording import counted, printable
from ..engines.grid import Grid
from ..game import is_word_search
from ..model.geometry import STEPS, Path, write_cell
from ..model.language import LITERAL
from ..problem import Problem
from ..read.coordinates import parse_path
from ..results.verdict import Reason, Verdict, verdict_on


def check(
    problem: Problem,
    word: str,
    path: str | Iterable[Sequence[int]] | None,
    deadline: Deadline,
    all_paths: bool = False,
) -> Verdict:
    of_type("word", word, str, "text")
    stated, searcher = problem.stated, problem.searcher
    layout, own, rules = stated.layout, stated.own, searcher.rules
    language = rules.language
    word = word if language.code == LITERAL else word.strip()
    rules.check_values(layout)
    drawn = None if path is None else parse_path(path)
    key, included = language.key(word), own.entries and problem.included
    if is_included := bool(included) and key in language.keys_of(included):
        number = searcher.table.find(key)
        searcher = problem.searcher_among([] if number is None else [number])
    # "it's" is not "its", but a phrase may be typed with its spaces or without.
    is_phrase = own.are_all or is_included or is_word_search(searcher.game)
    letters, table = key if is_phrase else word, searcher.table

    def refusal(reason: Reason, why: str) -> Verdict:
        message = f"{printable(word)} does not count: {why}"
        return verdict_on(problem, word=word, reason=reason, message=message)

    if len(language.fold(letters)) < (least := searcher.min_length):
        return refusal("too-short", f"it is too short. Words need {counted(least, 'letter')}")
    if (number := table.find(letters)) is None:
        is_closed = own.are_all or stated.word_list is not problem.lexicon
        where = "one of this board's words" if is_closed else "in the word list"
        return refusal("not-in-list", f"it is not {where}")
    found = searcher.trace(key, layout, deadline, all_paths) if all_paths or drawn is None else None
    if drawn is None:
        if found is None:
            return refusal("no-path", "it has no path on the board")
        drawn = found.paths[0]
    elif fault := _fault_in(grid := rules.grid_to_search(layout), drawn):
        return refusal("bad-path", fault)
    elif not grid.spells(key, drawn):
        return refusal("bad-path", "the path does not spell it")

    (spelling,), rare = table.spell([number]), table.is_rare(number)
    score = rules.points_of(key, drawn, layout)
    message = f"{spelling} counts"
    if rules.points.are_known(layout):
        message += f": {counted(score, 'point')}"
    if rare and searcher.has_bonus_words:
        message += " (rare: a bonus word)"
    facts = {"word": spelling, "message": message, "score": score, "path": drawn, "rare": rare}
    if found and found.all_paths and found.more_paths:
        facts |= {"paths": found.all_paths[0], "more_paths": found.more_paths[0]}
    return verdict_on(problem, reason=None, **facts)


def _fault_in(grid: Grid, path: Path) -> str | None:
    """Why the game's moves do not allow a path, or None if they do."""
    rows, columns, _, _, moves = grid
    allowed, last, seen = STEPS[moves], None, set()
    for cell in path:
        if not (0 <= cell[0] < rows and 0 <= cell[1] < columns):
            return f"cell {write_cell(cell)} is off the board"
        if cell in seen:
            return f"cell {write_cell(cell)} is used twice"
        if last is not None:
            step = cell[0] - last[0], cell[1] - last[1]
            if step not in allowed:
                if step in STEPS[moves]:
                    return f"the path turns on its way to cell {write_cell(cell)}"
                return f"cell {write_cell(cell)} is not next to {write_cell(last)}"
            allowed = (step,) if moves == "line" else allowed
        seen.add(last := cell)
    return None
