"""Results as a terminal shows them."""

from __future__ import annotations

import itertools
from collections import Counter
from collections.abc import Callable, Sequence
from typing import Any

from ..base.wording import counted, printable
from ..model.geometry import Cell, Path, write_path
from ..model.layout import write_bonus, write_values
from ..model.played_board import PlayedBoard
from ..solving.findings import Findings
from .terminal import Panel, Screen, pad, side_by_side, width_of, wrap

_MOST_ROWS = 60
# The arrow for each step, and then what stands for it in ASCII.
_ARROWS = {
    (-1, -1): "↖\\",
    (-1, 0): "↑^",
    (-1, 1): "↗/",
    (0, -1): "←<",
    (0, 1): "→>",
    (1, -1): "↙/",
    (1, 0): "↓v",
    (1, 1): "↘\\",
}


def labels_that_fit(board: PlayedBoard, screen: Screen) -> list[list[str]] | None:
    """The tiles, or None for a board too large to draw."""
    rows, columns = board.layout.size
    if rows > _MOST_ROWS or 2 * columns + 3 > max(screen.width, 40):
        return None
    return board.labels()


def tile_panel(
    board: PlayedBoard, labels: list[list[str]], style_of: Callable[[Cell], str], screen: Screen
) -> Panel:
    """The tiles in columns. One that may have been misread from a picture is in parentheses."""
    width = max(width_of(label) for row in labels for label in row)
    unsure = set(board.layout.unsure)
    wider = {column for _, column in unsure}

    def shown(label: str, cell: Cell) -> str:
        if cell in unsure:
            return screen.paint(pad(f"({label})", width + 2), "unsure")
        text = pad(f" {label}", width + 2) if cell[1] in wider else pad(label, width)
        return screen.paint(text, style_of(cell))

    lines = [
        " ".join(shown(label, (r, c)) for c, label in enumerate(row))
        for r, row in enumerate(labels)
    ]
    return Panel(lines, len(labels[0]) * (width + 1) - 1 + 2 * len(wider))


def _tiles(board: PlayedBoard, labels: list[list[str]], screen: Screen) -> Panel:
    bonus = board.layout.bonus
    return tile_panel(board, labels, lambda cell: "bonus" if cell in bonus else "bold", screen)


def _under_tiles(board: PlayedBoard) -> list[str]:
    layout = board.layout
    lines = {"Bonus": write_bonus(layout.bonus), "Values": write_values(layout.values, layout.size)}
    return [f"{name}: {text}" for name, text in lines.items() if text]


def board_lines(board: PlayedBoard, screen: Screen) -> list[str]:
    labels = labels_that_fit(board, screen)
    if labels is None:
        return ["A {:,} x {:,} board".format(*board.layout.size)]
    return screen.frame(*_tiles(board, labels, screen)) + _under_tiles(board)


def reading_table(board: PlayedBoard, listed: Sequence[str], screen: Screen) -> list[str]:
    rows = [line.rstrip() for line in _tiles(board, board.labels(), screen).lines]
    words = ["", f"Find: {', '.join(listed)}"] if listed else []
    return rows + _under_tiles(board) + words


def path_panel(labels: list[list[str]], path: Path, title: str, screen: Screen) -> Panel:
    """The board with a path on it: its first tile in brackets, and arrows between its tiles."""
    width = max(width_of(label) for row in labels for label in row) + 2
    # Tiles stand at the even rows and columns of the canvas, and arrows in between.
    canvas = [
        [" " if c % 2 else " " * width for c in range(2 * len(labels[0]) - 1)]
        for _ in range(2 * len(labels) - 1)
    ]
    for r, row in enumerate(labels):
        for c, label in enumerate(row):
            off_path = " " if label == "." else screen.dot
            canvas[2 * r][2 * c] = screen.paint(pad(f" {off_path}", width), "dim")
    for step, (r, c) in enumerate(path):
        text = f" {labels[r][c]}" if step else f"({labels[r][c]})"
        canvas[2 * r][2 * c] = screen.paint(pad(text, width), "bold" if step else "start")
    for (r, c), (next_r, next_c) in itertools.pairwise(path):
        arrow = _ARROWS[next_r - r, next_c - c][0 if screen.unicode else 1]
        if canvas[r + next_r][c + next_c].strip():  # The path crosses itself here.
            arrow = "╳" if screen.unicode else "X"
        padded = pad(f" {arrow}", width) if c == next_c else arrow
        canvas[r + next_r][c + next_c] = screen.paint(padded, "path")
    inner = len(labels[0]) * (width + 1) - 1
    outer = max(inner + 4, width_of(title))
    framed = screen.frame(["".join(row) for row in canvas], inner)
    lines = [line + " " * (outer - inner - 4) for line in framed]
    return Panel([screen.paint(pad(title, outer), "bold"), *lines], outer)


def drawn_paths(
    board: PlayedBoard, titled: Sequence[tuple[str, Path]], screen: Screen
) -> list[str]:
    """Each path on a small board, or as its cells where boards would not fit."""
    labels = labels_that_fit(board, screen)
    if labels is None or 4 * board.layout.size[1] + 3 > screen.width:
        return [f"{title}  {write_path(path)}".strip() for title, path in titled]
    panels = [path_panel(labels, path, title, screen) for title, path in titled]
    return side_by_side(panels, screen.width)


def rules_label(board: PlayedBoard, complete: bool = True) -> str:
    """The rules that a result was found under, such as "(boggle, 4 neighbours, language fr)"."""
    moves, least = board.changed.get("moves"), board.changed.get("min_length")
    facts = [
        printable(board.game),
        moves and ("straight lines" if moves == "line" else f"{moves} neighbours"),
        least and f"{least}+ letters",
        board.language.name and f"language {board.language.code}",
        not complete and "incomplete",
    ]
    return f"({', '.join(str(fact) for fact in facts if fact)})"


def board_and_totals(
    board: PlayedBoard, count: int, score: int | None, complete: bool, screen: Screen
) -> list[str]:
    points = "" if score is None else f", {counted(score, 'point')}"
    figures = screen.paint(f"{counted(count, 'word')}{points}", "bold")
    return [*board_lines(board, screen), f"{figures} {rules_label(board, complete)}"]


def headline(findings: Findings, screen: Screen) -> list[str]:
    """The board and its totals."""
    count, score = len(findings.words), findings.score if findings.has_scores else None
    lines = board_and_totals(findings.board, count, score, findings.found.complete, screen)
    if findings.has_bonus_words:
        bonus = sum(findings.rare)
        lines.append(f"{count - bonus:,} required, and {counted(bonus, 'bonus word')} marked rare")
    return lines


def _word_groups(findings: Findings, shown: list[int], sort: str, screen: Screen) -> list[str]:
    words, scores = findings.words, findings.scores
    kinds: dict[str, tuple[Sequence[Any], Callable[[Any], str]]] = {
        "length": (list(map(len, findings.keys)), lambda length: counted(length, "letter")),
        "score": (scores, lambda score: counted(score, "point")),
        "alpha": ([key[0] for key in findings.keys], findings.board.language.capitalize),
    }
    group_of, heading = kinds[sort]
    sizes = Counter(group_of)
    lines = []
    for group, grouped in itertools.groupby(shown, group_of.__getitem__):
        members = list(grouped)
        facts = counted(sizes[group], "word")
        if len(members) < sizes[group]:
            facts = f"{len(members):,} of {facts}"
        if (
            sort == "length"
            and findings.has_scores
            and len({scores[index] for index in members}) == 1
        ):
            points = counted(scores[members[0]], "point")
            facts += f", {points} each" if len(members) > 1 else f", {points}"
        lines += ["", screen.paint(heading(group), "bold") + screen.paint(f" ({facts})", "dim")]

        with_scores = findings.rules.game.letter_values and findings.has_scores and sort != "score"
        for is_rare in (False, True):
            some = [index for index in members if findings.rare[index] == is_rare]
            entries = [f"{words[i]}:{scores[i]}" if with_scores else words[i] for i in some]
            text = wrap(["rare:", *entries] if is_rare and some else entries, screen.width - 2)
            lines += ["  " + screen.paint(line, "dim" if is_rare else None) for line in text]
    return lines


def _families(findings: Findings, shown: list[int], screen: Screen) -> list[str]:
    """Words in playing order, under the cell at which they start."""
    labels, paths, lines = findings.board.labels(), findings.found.paths, []
    for (row, column), members in itertools.groupby(shown, lambda index: paths[index][0]):
        entries = []
        for index in members:
            entry = findings.words[index]
            if findings.rules.game.letter_values and findings.has_scores:
                entry += f":{findings.scores[index]}"
            entries.append(f"({entry})" if findings.rare[index] else entry)
        heading = f"From {labels[row][column]} at {write_path(((row, column),))}"
        facts = screen.paint(f" ({counted(len(entries), 'word')})", "dim")
        lines += ["", screen.paint(heading, "bold") + facts]
        lines += [f"  {line}" for line in wrap(entries, screen.width - 2)]
    if any(findings.rare[index] for index in shown):
        lines += ["", screen.paint("Rare words are in parentheses", "dim")]
    return lines


def words_table(
    findings: Findings, shown: list[int], sort: str, paths: bool, screen: Screen
) -> list[str]:
    """`shown` is the indexes of the words to show, in order."""
    lines = headline(findings, screen)
    if paths and shown:
        titles = (f"{findings.words[index]} {findings.scores[index]}" for index in shown)
        words = zip(titles, findings.paths_of(shown), strict=True)
        titled = [(title, path) for title, its_paths in words for path in its_paths]
        lines += ["", *drawn_paths(findings.board, titled, screen)]
    elif has_more := findings.found.more_paths:
        for index, its_paths in zip(shown, findings.paths_of(shown), strict=True):
            count = counted(len(its_paths), "path") + (" and more" if has_more[index] else "")
            lines += ["", f"{screen.paint(findings.words[index], 'bold')} ({count})"]
            lines += [f"  {write_path(path)}" for path in its_paths]
    elif sort == "path":
        lines += _families(findings, shown, screen)
    else:
        lines += _word_groups(findings, shown, sort, screen)
    if 0 < len(shown) < len(findings.words):
        lines += ["", screen.paint(f"and {len(findings.words) - len(shown):,} more", "dim")]
    return lines


def title_line(title: str, screen: Screen) -> str:
    return f"{screen.paint(printable(title), 'bold')}\n" if title else ""
