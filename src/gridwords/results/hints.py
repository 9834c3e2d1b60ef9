"""Counts of a board's words that give none of them away."""

from __future__ import annotations

import operator
from collections import Counter
from dataclasses import dataclass, field
from typing import Literal

from ..base.arguments import one_of
from ..base.wording import counted
from ..board import Board, board_with, statement_of
from ..model.played_board import PlayedBoard
from ..problem import Statement
from ..problem.saved import list_fields
from ..solving.findings import Findings
from ..write.json_fields import as_json, board_fields
from ..write.tables import board_and_totals, labels_that_fit
from ..write.terminal import PLAIN, Panel, Screen, as_text, pad, side_by_side, width_of


@dataclass(frozen=True)
class Hints:
    """Counts that help a player who is stuck, and give no word away."""

    count: int
    score: int
    complete: bool
    letters: dict[str, dict[int, int]]  # words by first letter, then by length
    starts: list[list[int]]  # for each cell, the words that can start there
    through: list[list[int]]  # for each cell, the words that can use it at all
    board: Board = field(repr=False)
    _played: PlayedBoard = field(repr=False, compare=False)
    bonus_words: int = 0  # the words that are not required, which all the other counts leave out

    def format(self, format: Literal["table", "json"] = "table") -> str:
        """As the command prints it: "table" or "json"."""
        return write_hints(self, format)


def hints_from(stated: Statement, findings: Findings, bonus_words: int = 0) -> Hints:
    """`findings` must be of a search that counted the uses of each cell."""
    assert findings.found.uses
    letters: dict[str, dict[int, int]] = {}
    keys, (rows, columns) = findings.keys, findings.layout.size
    kinds = Counter(zip(map(operator.itemgetter(0), keys), map(len, keys), strict=True))
    for (letter, length), count in sorted(kinds.items()):
        letters.setdefault(letter, {})[length] = count
    starts, through = (
        [list(counts[row * columns : (row + 1) * columns]) for row in range(rows)]
        for counts in findings.found.uses
    )
    totals = len(keys), findings.score, findings.found.complete
    board = board_with(stated)
    return Hints(*totals, letters, starts, through, board, findings.board, bonus_words)


def write_hints(hints: Hints, format: str, screen: Screen = PLAIN) -> str:
    one_of("format", format, ("table", "json"), "format for hints called")
    if format == "table":
        return as_text(_table(hints, screen))
    totals = {"count": hints.count, "score": hints.score, "complete": hints.complete}
    if hints.bonus_words:
        totals["bonus_words"] = hints.bonus_words
    counts = {"letters": hints.letters, "starts": hints.starts, "through": hints.through}
    board = board_fields(hints._played) | list_fields(statement_of(hints.board))
    return as_json(board | totals | {"hints": counts})


def _table(hints: Hints, screen: Screen) -> list[str]:
    lines = board_and_totals(hints._played, hints.count, hints.score, hints.complete, screen)
    if hints.bonus_words:
        lines.append(f"and {counted(hints.bonus_words, 'bonus word')}, not counted here")
    if not hints.count:
        return lines
    lengths = sorted({length for counts in hints.letters.values() for length in counts})
    sums = {n: sum(counts.get(n, 0) for counts in hints.letters.values()) for n in lengths}
    width = max(3, len(str(hints.count))) + 2
    lines += ["", screen.paint("Words by first letter and length", "bold")]
    lines.append(screen.paint("   " + "".join(f"{n:>{width}}" for n in [*lengths, "all"]), "dim"))
    capitalize = hints._played.language.capitalize
    named = [(capitalize(letter), counts) for letter, counts in hints.letters.items()]
    for name, counts in [*named, ("all", sums)]:
        cells = [*(counts.get(n, "-") for n in lengths), sum(counts.values())]
        lines.append(pad(name, 3) + "".join(f"{cell:>{width}}" for cell in cells))

    if labels := labels_that_fit(hints._played, screen):
        starts = _counts_panel("Words that start here", labels, hints.starts, screen)
        through = _counts_panel("Words that use it", labels, hints.through, screen)
        lines += ["", *side_by_side([starts, through], screen.width)]
    return lines


def _counts_panel(
    title: str, labels: list[list[str]], counts: list[list[int]], screen: Screen
) -> Panel:
    tile_width = max(width_of(label) for row in labels for label in row)
    count_width = len(str(max(map(max, counts))))
    lines = [
        "  ".join(
            f"{pad(label, tile_width)} {count:<{count_width}}"
            for label, count in zip(*row, strict=True)
        )
        for row in zip(labels, counts, strict=True)
    ]
    width = max(len(title), width_of(lines[0]))
    heading = screen.paint(title.ljust(width), "bold")
    return Panel([heading, *(pad(line, width) for line in lines)], width)
