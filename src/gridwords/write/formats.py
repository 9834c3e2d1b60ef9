"""Choosing a writer by the name of its format."""

from __future__ import annotations

from collections.abc import Iterable

from ..base import limits
from ..base.errors import one_of, printable, whole_number
from ..read.coordinates import write_path
from ..solving.hints import Hints
from ..solving.results import Solution, Verdict
from . import json_fields as records
from . import tables
from .terminal import Screen

FORMATS = ("table", "words", "json", "csv", "svg")
SORTS = ("length", "score", "alpha")
_PLAIN = Screen()
_SUMMARY_WORDS = 100


def as_text(lines: Iterable[str]) -> str:
    return "".join(f"{line}\n" for line in lines)


def _order(solution: Solution, sort: str | None, top: int | None) -> list[int]:
    """The places of the words to show: by default from A to Z, but with `top` the best first."""
    sort = sort or ("alpha" if top is None else "score")
    one_of("order", sort, SORTS)
    places = list(range(len(solution)))
    if sort != "alpha":
        places.sort(key=list(map(len, solution._letters)).__getitem__, reverse=True)
    if sort == "score":
        places.sort(key=solution._scores.__getitem__, reverse=True)
    return places if top is None else places[: whole_number("top", top)]


def write_solution(
    solution: Solution,
    format: str,
    sort: str | None = None,
    top: int | None = None,
    paths: bool = False,
    screen: Screen = _PLAIN,
) -> str:
    one_of("format", format, FORMATS)
    if format == "table":
        sort = sort or ("score" if solution.game.letter_values and top is not None else "length")
        if top is None and len(solution.board._layout.cells) > limits.CELLS_TO_DRAW:
            top = _SUMMARY_WORDS
    places = _order(solution, sort, top)
    if format == "words":
        return as_text(map(solution.words.__getitem__, places))
    if format == "table":
        return as_text(tables.solution_table(solution, places, str(sort), paths, screen))
    matches = solution._matches_at(places)
    if format == "json":
        return records.as_json(records.solution_record(solution, matches))
    if format == "csv":
        rows = [
            (m.word, m.score, write_path(path)) for m in matches for path in m.paths or [m.path]
        ]
        return records.as_csv([("word", "score", "path"), *rows])
    from .svg import draw_board

    drawn = [match.path for match in matches] if paths else []
    return draw_board(solution.board, solution.game, solution._language, drawn)


def write_verdict(verdict: Verdict, format: str, screen: Screen = _PLAIN) -> str:
    one_of("format", format, FORMATS)
    paths = verdict.paths or ([verdict.path] if verdict.path else [])
    if format == "table":
        return as_text(tables.verdict_table(verdict, screen))
    if format == "words":
        return as_text([verdict.word] if verdict else [])
    if format == "json":
        return records.as_json(records.verdict_record(verdict))
    if format == "csv":
        facts = printable(verdict.word), str(bool(verdict)).lower(), verdict.reason, verdict.score
        rows = [(*facts, write_path(path)) for path in paths or [()]]
        return records.as_csv([("word", "counts", "reason", "score", "path"), *rows])
    from .svg import draw_board

    return draw_board(
        verdict.board, verdict._rules.game, verdict._rules.language, paths, verdict.message
    )


def write_hints(hints: Hints, format: str, screen: Screen = _PLAIN) -> str:
    one_of("format for hints called", format, ("table", "json"))
    if format == "json":
        return records.as_json(records.hints_record(hints))
    return as_text(tables.hints_table(hints, screen))
