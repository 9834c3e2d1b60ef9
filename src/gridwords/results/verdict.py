"""Whether one word counts."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Any, Literal

from ..base import limits
from ..base.arguments import one_of
from ..base.wording import printable
from ..board import Board, board_with, statement_of
from ..lexicon import glossary_of
from ..lexicon.glossary import Glossary
from ..model.geometry import Path, write_path
from ..model.played_board import PlayedBoard
from ..problem import Problem
from ..problem.saved import list_fields
from ..write.csv_text import as_csv
from ..write.formats import FORMATS, Format
from ..write.json_fields import Fields, as_json, as_plain, board_fields
from ..write.tables import board_lines, drawn_paths
from ..write.terminal import PLAIN, Screen, as_text, wrap

Reason = Literal["too-short", "not-in-list", "no-path", "bad-path", "repeat", "shared"]


@dataclass(frozen=True, kw_only=True)
class Verdict:
    """Whether a word counts; true when it does.

    `reason` is None if it does, and `message` says the same in a sentence. Only a Tally gives the
    reasons "repeat" and "shared".
    """

    word: str
    reason: Reason | None
    message: str
    score: int = 0
    path: Path | None = None
    rare: bool = False  # This and the next two mean what they do in a Match.
    paths: tuple[Path, ...] = field(default=(), repr=False)
    more_paths: bool = field(default=False, repr=False)
    board: Board = field(repr=False)
    _played: PlayedBoard = field(repr=False, compare=False)
    _glossary: Glossary = field(repr=False, compare=False)

    @property
    def definition(self) -> str | None:
        """One line, for a word that is in the list, if the list or WordNet has one."""
        is_listed = self.reason not in ("too-short", "not-in-list")
        return self._glossary.define(self.word) if is_listed else None

    def __bool__(self) -> bool:
        return self.reason is None

    def format(self, format: Format = "table") -> str:
        """As the command prints it: "table", "words", "json", "csv" or "svg"."""
        return write_verdict(self, format)

    def to_dict(self) -> dict[str, Any]:
        """The object that `format("json")` writes."""
        return as_plain(_fields(self))

    def _repr_svg_(self) -> str | None:
        is_small = len(self._played.layout.cells) <= limits.CELLS_TO_DRAW
        return self.format("svg") if is_small else None


def verdict_on(problem: Problem, **facts: Any) -> Verdict:
    """Makes a verdict without `__init__`, which for a frozen class takes longer than judging."""
    verdict, stated = object.__new__(Verdict), problem.stated
    played, glossary = problem.searcher.rules.played(stated.layout), glossary_of(problem.lexicon)
    vars(verdict).update(facts, board=board_with(stated), _played=played, _glossary=glossary)
    return verdict


def write_verdict(verdict: Verdict, format: str, screen: Screen = PLAIN) -> str:
    one_of("format", format, FORMATS)
    counts = verdict.reason is None
    paths = verdict.paths or ([verdict.path] if verdict.path else [])
    if format == "table":
        return as_text(_table(verdict, screen))
    if format == "words":
        return as_text([verdict.word] if counts else [])
    if format == "json":
        return as_json(_fields(verdict))
    if format == "csv":
        facts = printable(verdict.word), str(counts).lower(), verdict.reason, verdict.score
        more = [str(verdict.more_paths).lower()] if verdict.paths else []
        rows = [(*facts, write_path(path), *more) for path in paths or [()]]
        header = "word", "counts", "reason", "score", "path", "more_paths"
        return as_csv([header[: len(rows[0])], *rows])
    from ..write.svg import draw_board

    return draw_board(verdict._played, paths, verdict.message)


def _table(verdict: Verdict, screen: Screen) -> list[str]:
    is_listed = verdict.reason not in ("too-short", "not-in-list")
    definition = verdict.definition or ("No definition." if is_listed else "")
    lines = [
        *board_lines(verdict._played, screen),
        screen.paint(verdict.message, "bold"),
        *wrap(definition.split(), screen.width),
    ]
    if verdict.path:
        titled = [(write_path(path), path) for path in verdict.paths or [verdict.path]]
        drawn = drawn_paths(verdict._played, titled, screen)
        lines += ["", *(drawn if len(drawn) > len(titled) else [title for title, _ in titled])]
    return [*lines, "It has more paths than these"] if verdict.more_paths else lines


def brief_fields(verdict: Verdict) -> Fields:
    """A verdict without its board or its definition, as a tally lists it."""
    facts = ("word", "reason", "message", "score", "path")
    fields = {"counts": bool(verdict)} | {fact: getattr(verdict, fact) for fact in facts}
    return fields | {"rare": True} if verdict.rare else fields


def _fields(verdict: Verdict) -> Fields:
    fields = board_fields(verdict._played) | list_fields(statement_of(verdict.board))
    fields |= brief_fields(verdict) | {"definition": verdict.definition}
    listed = {"paths": verdict.paths, "more_paths": verdict.more_paths}
    return fields | listed if verdict.paths else fields
