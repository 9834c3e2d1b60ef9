"""A board with words of its own, as a terminal shows it: to play, and solved."""

from __future__ import annotations

from ..base.wording import counted, printable
from ..model.geometry import Path, direction_of, write_cell, write_path
from ..model.played_board import PlayedBoard
from ..model.tile import HOLE
from ..write.tables import board_lines, headline, labels_that_fit, rules_label, tile_panel
from ..write.terminal import Screen, pad, width_of, wrap
from .clues import clued_entries
from .puzzle import MOST_MISSING, NearMiss, Puzzle


def clue_lines(puzzle: Puzzle, clues: dict[str, str], is_key: bool) -> list[str]:
    """The numbered clues under an empty line, if there are any."""
    entries = clued_entries(list(clues), clues, puzzle.findings.rules.language, is_key)
    return ["", *map(printable, entries)] if clues else []


def table_to_play(puzzle: Puzzle, screen: Screen, clues: dict[str, str]) -> list[str]:
    """The board and what to find on it, or the clues to that, with no answer."""
    findings = puzzle.findings
    lines = (
        board_lines(findings.board, screen) if puzzle.is_straight else headline(findings, screen)
    )
    lines += clue_lines(puzzle, clues, is_key=False)
    if puzzle.to_find and not clues:
        lines += wrap(f"Find: {', '.join(puzzle.to_find)}".split(), screen.width)
    return lines


def _marked_grid(board: PlayedBoard, paths: list[Path], screen: Screen) -> list[str]:
    """The board with the paths' letters in colour, or else beside a copy that has only those."""
    labels, used = labels_that_fit(board, screen), set().union(*paths)
    if labels is None:
        return board_lines(board, screen)

    def shown(label: str, is_used: bool) -> str:
        if label == HOLE:
            return " "
        return label if is_used or screen.colour else screen.dot

    labels = [[shown(t, (r, c) in used) for c, t in enumerate(row)] for r, row in enumerate(labels)]
    panel = tile_panel(board, labels, lambda cell: "start" if cell in used else "dim", screen)
    marked = screen.frame(*panel)
    if screen.colour:
        return marked
    plain = board_lines(board, screen)
    if 2 * width_of(marked[0]) + 2 > screen.width:
        return plain + marked
    beside = [f"{one}  {other}" for one, other in zip(plain, marked, strict=False)]
    return beside + plain[len(marked) :]


def _place(path: Path, is_straight: bool) -> list[str]:
    way = direction_of(path) or ("" if is_straight else write_path(path))
    return [write_cell(path[0]), write_cell(path[-1]), way]


def _near_miss_text(miss: NearMiss, board: PlayedBoard) -> str:
    has, needs = map(board.language.capitalize, (miss.has, miss.needs))
    way = f" going {direction}" if (direction := direction_of(miss.path)) else ""
    start, cell = write_cell(miss.path[0]), write_cell(miss.cell)
    return f"would fit from {start}{way}, but {cell} has {has} and not {needs}"


def missing_in_brief(puzzle: Puzzle) -> list[str]:
    more = len(puzzle.missing) - MOST_MISSING
    return puzzle.missing[:MOST_MISSING] + [f"and {more:,} more"] * (more > 0)


def key_table(puzzle: Puzzle, screen: Screen) -> list[str]:
    """Where each word lies, which words are missing, and the letters that are left."""
    board, is_complete = puzzle.findings.board, puzzle.findings.found.complete
    found = {word: puzzle.paths[word] for word in puzzle.to_find}
    found |= {f"{word} (secret)": path for word, path in puzzle.paths.items() if word not in found}
    lines = _marked_grid(board, list(found.values()), screen)
    count = f"{len(found):,} of {counted(len(found) + len(puzzle.missing), 'word')} found"
    lines.append(f"{screen.paint(count, 'bold')} {rules_label(board, is_complete)}")
    if found:
        rows = [["word", "start", "end", "direction" if puzzle.is_straight else "path"]]
        rows += [[word, *_place(path, puzzle.is_straight)] for word, path in found.items()]
        widths = [max(map(width_of, column)) for column in zip(*rows, strict=True)]
        texts = ["  ".join(map(pad, row, widths)).rstrip() for row in rows]
        lines += ["", screen.paint(texts[0], "dim"), *texts[1:]]
    if puzzle.missing:
        misses = {miss.word: f": {_near_miss_text(miss, board)}" for miss in puzzle.near_misses}
        misses |= dict.fromkeys(puzzle.need_diagonals, ": it would need a diagonal step")
        lines += ["", screen.paint("Not there" if is_complete else "Not found in time", "bold")]
        lines += [f"  {word}{misses.get(word, '')}" for word in missing_in_brief(puzzle)]
    if puzzle.is_straight and puzzle.leftover:
        letters = board.language.upper(puzzle.leftover)
        lines += ["", screen.paint("Left over", "bold"), f"  {letters}"]
    if puzzle.words.message:
        lines += ["", screen.paint("Message", "bold"), f"  {printable(puzzle.words.message)}"]
    return lines
