"""Choosing a writer by the name of its format."""

from typing import Literal, NamedTuple, get_args

from ..base import limits
from ..base.arguments import of_type, one_of, refuse_with, whole_number
from ..base.wording import Term
from ..model.geometry import Cell, write_path
from ..solving.findings import Findings
from . import json_fields, tables
from .csv_text import as_csv
from .json_fields import Fields
from .terminal import Screen, as_text

Format = Literal["table", "words", "json", "csv", "svg"]
SolutionFormat = Literal[Format, "html"]
Sort = Literal["length", "score", "alpha", "path"]
FORMATS, SOLUTION_FORMATS, SORTS = get_args(Format), get_args(SolutionFormat), get_args(Sort)
SHEET_FORMATS = ("html", "svg", "pdf")  # those in which puzzles are printed
BOARDS_HEADER = "board,count,score\n"  # for CSV that has a board in each row
_SUMMARY_WORDS = 100  # what a table shows of a huge board


class Listing(NamedTuple):
    """Which of a board's words to show, and how. These are the options of `Solution.format`."""

    sort: str | None = None
    top: int | None = None
    paths: bool = False
    title: str = ""
    answers: bool = False

    @property
    def picks_words(self) -> bool:
        return bool(self.sort or self.top is not None or self.paths)

    def check(self, format: str) -> None:
        """Refuses an option that is not valid, or that this format has no way to show."""
        one_of("format", format, SOLUTION_FORMATS)
        of_type("title", self.title, str, "text")
        if self.sort is not None:
            one_of("sort", self.sort, SORTS, "sort order")
        if self.top is not None:
            whole_number("top", self.top)
        if format in ("words", "csv"):
            refuse_with(
                Term("format", format), title=self.title, paths=self.paths and format != "csv"
            )

    def order(self, findings: Findings) -> list[int]:
        """The indexes of all the words, which are in alphabetical order to begin with."""
        sort = self.sort or ("alpha" if self.top is None else "score")
        if sort == "path":
            return _in_playing_order(findings)
        order = list(range(len(findings.words)))
        if sort != "alpha":
            order.sort(key=list(map(len, findings.keys)).__getitem__, reverse=True)
        if sort == "score":
            order.sort(key=findings.scores.__getitem__, reverse=True)
        return order


def _in_playing_order(findings: Findings) -> list[int]:
    """The words so that each shares as much of its path as it can with the one before.

    A family is the words whose paths start with the same cells. Each family stays together, and
    where it divides, the part that scores most comes first.
    """
    numbers: dict[tuple[int, Cell], int] = {}  # a family's, by the family above and its next cell
    totals: dict[int, int] = {}
    lineages = []
    for path, score in zip(findings.found.paths, findings.scores, strict=True):
        family, lineage = -1, []
        for cell in path:
            family = numbers.setdefault((family, cell), len(numbers))
            totals[family] = totals.get(family, 0) + score
            lineage.append(family)
        lineages.append(lineage)
    ranks = [[(-totals[family], family) for family in lineage] for lineage in lineages]
    return sorted(range(len(ranks)), key=ranks.__getitem__)


def write_words(
    findings: Findings, format: str, screen: Screen, listing: Listing, more_fields: Fields
) -> str:
    """A board's words in one of FORMATS. `more_fields` are added to the JSON."""
    sort, top = listing.sort or "length", listing.top
    if format == "table":
        if findings.rules.game.letter_values and findings.has_scores and top is not None:
            sort = listing.sort or "score"
        if top is None and len(findings.layout.cells) > limits.CELLS_TO_DRAW:
            top = _SUMMARY_WORDS
        listing = listing._replace(sort=sort)
    shown = listing.order(findings)[:top]
    if format == "words":
        return as_text(map(findings.words.__getitem__, shown))
    if format == "table":
        return as_text(tables.words_table(findings, shown, sort, listing.paths, screen))
    if format == "json":
        return json_fields.words_json(findings, shown, more_fields)
    if format == "csv":
        has_more = findings.found.more_paths
        rows = [
            (findings.words[index], findings.scores[index], write_path(path))
            + ((str(has_more[index]).lower(),) if has_more else ())
            for index, paths in zip(shown, findings.paths_of(shown), strict=True)
            for path in paths
        ]
        header = ("word", "score", "path", "more_paths")[: 3 if has_more is None else 4]
        return as_csv([header, *rows])
    from .svg import draw_board

    paths = [path for paths in findings.paths_of(shown if listing.paths else []) for path in paths]
    return draw_board(findings.board, paths)
