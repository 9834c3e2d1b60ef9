"""The answers to a Strands board, or a hint, in each format."""

from __future__ import annotations

import itertools
import string
from collections.abc import Mapping

from ..base.arguments import one_of
from ..base.wording import counted, printable
from ..model.geometry import Cell, write_path
from ..model.strands import Answer, Strand
from ..model.tile import HOLE
from .json_fields import Fields, as_json, board_fields
from .records import BoardRecord, StrandsRecord
from .tables import board_lines, tile_panel
from .terminal import PLAIN, THEME_STYLES, Panel, Screen, as_text, pad, side_by_side, width_of

STRANDS_FORMATS = ("table", "words", "json", "svg")
_SPANGRAM = "*"


def _strands_of(answer: Answer) -> list[Strand]:
    return [answer.spangram, *answer.words] if answer.spangram else list(answer.words)


def _grids(board: BoardRecord, marks: Mapping[Cell, tuple[str, str]], screen: Screen) -> list[str]:
    """The board, and beside it each cell's mark. `marks` has the style of each too."""
    labels, dot = board.labels(), "·" if screen.unicode else "."
    key = [
        [" " if t == HOLE else marks.get((r, c), dot)[0] for c, t in enumerate(row)]
        for r, row in enumerate(labels)
    ]
    sure = board._replace(layout=board.layout._replace(unsure=()))
    panels = [
        tile_panel(own, rows, lambda cell: marks.get(cell, ("", "dim"))[1], screen)
        for own, rows in ((board, labels), (sure, key))
    ]
    return side_by_side([Panel(screen.frame(*own), own.width + 4) for own in panels], screen.width)


def _answer_table(board: BoardRecord, answer: Answer, screen: Screen) -> list[str]:
    marks = zip(string.ascii_letters, itertools.cycle(THEME_STYLES))
    marked = list(zip(answer.words, marks, strict=False))
    names = [printable(strand.word) for strand in answer.words]
    if answer.spangram:
        marked.insert(0, (answer.spangram, (_SPANGRAM, "bonus")))
        names.insert(0, f"{printable(' '.join(answer.spangram.parts))} (spangram)")
    lines = _grids(board, {cell: mark for own, mark in marked for cell in own.path}, screen)
    width = max(map(width_of, names))
    for name, (strand, (mark, style)) in zip(names, marked, strict=True):
        path = screen.paint(write_path(strand.path), "dim")
        lines.append(f"{screen.paint(f'{mark} {pad(name, width)}', style)}  {path}")
    if answer.left:
        labels, count = board.labels(), counted(len(answer.left), "cell")
        among = "" if answer.spangram else ", with the spangram"
        lines.append(f"{count} left{among}: {' '.join(labels[r][c] for r, c in answer.left)}")
    return lines


def _table(result: StrandsRecord, hint: bool, screen: Screen) -> list[str]:
    if hint and result.hint:
        lines = _grids(result.board, dict.fromkeys(result.hint, ("#", "start")), screen)
        return [*lines, f"A word lies on these {len(result.hint)} cells: {write_path(result.hint)}"]
    if hint or not result.answers:
        is_done = result.answers and not result.answers[0].left
        verdict = "Every word is known" if is_done else f"No {'further ' * hint}word was found"
        return [*board_lines(result.board, screen), verdict]
    lines = []
    for number, answer in enumerate(result.answers, 1):
        lines += ["", screen.paint(f"Answer {number}", "bold")] * (len(result.answers) > 1)
        lines += _answer_table(result.board, answer, screen)
    return lines[len(result.answers) > 1 :]


def _answer_fields(answer: Answer) -> Fields:
    spangram = answer.spangram and vars(answer.spangram)
    words = [{"word": strand.word, "path": strand.path} for strand in answer.words]
    return {"spangram": spangram, "words": words} | ({"left": answer.left} if answer.left else {})


def write_strands(result: StrandsRecord, format: str, hint: bool, screen: Screen = PLAIN) -> str:
    if hint:
        one_of("format", format, ("table", "json"), "format for a hint called")
    one_of("format", format, STRANDS_FORMATS)
    if format == "table":
        return as_text(_table(result, hint, screen))
    if format == "json":
        found = (
            {"hint": result.hint} if hint else {"answers": [*map(_answer_fields, result.answers)]}
        )
        return as_json(board_fields(result.board) | {"complete": result.complete} | found)
    if format == "words":
        blocks = (as_text(s.word for s in _strands_of(answer)) for answer in result.answers)
        return "\n".join(blocks)
    from .svg import document, picture

    pictures = [
        picture(result.board, [s.path for s in own], ", ".join(s.word for s in own))
        for own in list(map(_strands_of, result.answers)) or [[]]
    ]
    return document(pictures, "Strands")
