"""All the words on a board."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from ..base import limits
from ..base.wording import counted
from ..board import Board, board_with, statement_of
from ..game import Game
from ..lexicon import Lexicon, is_bundled
from ..model.geometry import Path
from ..problem import Statement
from ..solving.findings import Findings, Match
from ..write.formats import Listing, SolutionFormat, Sort, write_words
from ..write.json_fields import Fields
from ..write.tables import title_line
from ..write.terminal import PLAIN, Screen, as_text

if TYPE_CHECKING:
    from ..wordsearch.puzzle import Puzzle


class Solution:
    """The words on a board, in alphabetical order. Paths are built when asked for."""

    def __init__(self, stated: Statement, findings: Findings, puzzle: Puzzle | None = None) -> None:
        self._stated, self._findings, self._puzzle = stated, findings, puzzle

    @property
    def board(self) -> Board:
        """The board with its game and its words, so that solving it gives this solution again."""
        stated, findings = self._stated, self._findings
        # A pickle of the board will not hold the user's own list, so it needs the answers.
        is_own_list = isinstance(stated.word_list, Lexicon) and not is_bundled(stated.word_list)
        if is_own_list and self.complete and not stated.own.are_all:
            stated = stated._replace(answers=dict(zip(findings.words, findings.rare, strict=True)))
        return board_with(stated)

    @property
    def game(self) -> Game:
        return self._findings.rules.game

    @property
    def complete(self) -> bool:
        """False when time ran out, so that words may be missing."""
        return self._findings.found.complete

    @property
    def words(self) -> list[str]:
        return self._findings.table.spell(self._findings.found.numbers)

    @property
    def score(self) -> int:
        return self._findings.score

    @property
    def title(self) -> str:
        """The title that it had in a table of themes, or else ""."""
        return self._stated.own.title

    @property
    def hidden(self) -> dict[str, Path]:
        """The board's own words that are on it, as they were typed, each with its path.

        Those are a word search's list, or what `find` or `generate` was given.
        """
        return self._puzzle.paths.copy() if self._puzzle else {}

    @property
    def missing(self) -> list[str] | None:
        """The board's own words that are not on it, or None if it has no words of its own."""
        return self._puzzle.missing.copy() if self._puzzle else None

    @property
    def leftover(self) -> str | None:
        """The letters that its own words leave, in reading order, or None if it has none."""
        return self._puzzle.leftover if self._puzzle else None

    @property
    def notes(self) -> tuple[str, ...]:
        """What the readers left out or had to choose, and why words may be missing."""
        findings = self._findings
        on_values = findings.rules.notes(findings.layout)
        notes = [*findings.table.notes, *findings.layout.notes, *findings.mismatches, *on_values]
        if count := sum(findings.found.more_paths or ()):
            most = f"{limits.PATHS_A_WORD:,} paths"
            notes.append(f"only {most} are listed for {counted(count, 'word')} with more")
        return tuple(notes)

    def format(
        self,
        format: SolutionFormat = "table",
        *,
        sort: Sort | None = None,
        top: int | None = None,
        paths: bool = False,
        title: str = "",
        answers: bool = False,
    ) -> str:
        """As the command prints it: "table", "words", "json", "csv", "svg" or "html".

        `sort` is "length", "score", "alpha" or "path". With `paths`, each word's path is drawn.
        SVG and HTML are a puzzle to print, and with any of those or `answers` its key. An option
        that the format cannot show is refused.
        """
        return write_solution(self, format, PLAIN, Listing(sort, top, paths, title, answers))

    def to_dict(self) -> dict[str, Any]:
        """The object that `format("json")` writes."""
        import json

        return dict(json.loads(self.format("json")))

    def __len__(self) -> int:
        return len(self._findings.found.numbers)

    def __iter__(self) -> Iterator[Match]:
        return iter(self._findings.matches())

    def __contains__(self, word: object) -> bool:
        return self._index(word) is not None

    def __getitem__(self, word: str) -> Match:
        if (index := self._index(word)) is None:
            raise KeyError(word)
        return self._findings.match(index)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Solution) and self._facts() == other._facts()

    def _facts(self) -> tuple[object, ...]:
        """What makes two solutions equal. Tiles count as they are played, so Q may equal Qu."""
        layout, own = self._findings.layout, self._stated.own
        board = self._findings.board.tiles(), dict(layout.bonus), dict(layout.values)
        return board, own.entries, self.game, self.complete, list(self)

    def __hash__(self) -> int:
        return hash((self._findings.layout.size, len(self), self.score))

    def __getstate__(self) -> dict[str, Any]:
        """A Board pickles with only a description of its list, which keeps this small."""
        return vars(self) | {"_stated": self.board}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state, _stated=statement_of(state["_stated"]))

    def __repr__(self) -> str:
        state = "" if self.complete else ", incomplete"
        return f"<Solution: {len(self):,} words, {self.score:,} points{state}>"

    def _repr_html_(self) -> str:
        from ..write.svg import notebook_html

        return notebook_html(self._findings)

    def _index(self, word: object) -> int | None:
        return self._findings.table.find(word, self._findings.found.numbers)


def findings_of(solution: Solution) -> Findings:
    return solution._findings


def puzzle_of(solution: Solution) -> Puzzle | None:
    return solution._puzzle


def write_solution(
    solution: Solution,
    format: str,
    screen: Screen,
    listing: Listing,
    more_fields: Fields | None = None,
) -> str:
    """What `Solution.format` gives, for any terminal. `more_fields` are added to the JSON."""
    listing.check(format)
    findings, puzzle = solution._findings, solution._puzzle
    title = listing.title or solution.title
    # A plain picture has the board, and perhaps paths. Anything with text on it is a sheet.
    has_text = title or listing.answers or (listing.picks_words and not listing.paths)
    is_sheet = has_text or (puzzle and puzzle.needs_sheet(listing.paths))
    if format == "html" or (format == "svg" and is_sheet):
        from ..printing import Style, write_markup

        return write_markup([puzzle or findings], format, listing, Style())
    heading = title_line(title, screen) if format == "table" else ""
    is_listing = listing.picks_words or findings.found.all_paths
    if format == "table" and puzzle and puzzle.has_key and not is_listing:
        from ..wordsearch.key_table import key_table

        return heading + as_text(key_table(puzzle, screen))
    fields = (
        _saved_fields(solution, title, listing) | (more_fields or {}) if format == "json" else {}
    )
    return heading + write_words(findings, format, screen, listing, fields)


def _saved_fields(solution: Solution, title: str, listing: Listing) -> Fields:
    from ..problem.saved import list_fields, own_fields

    stated, puzzle = solution._stated, solution._puzzle
    fields = list_fields(stated) | own_fields(stated.own._replace(title=title))
    if listing.top is not None and listing.top < len(solution) and not stated.own.are_all:
        fields.pop("made", None)  # Only a file that has all of its words can be played with them.
    return fields | (puzzle.json_fields() if puzzle else {})
