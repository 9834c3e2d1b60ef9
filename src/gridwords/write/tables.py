"""Results as a terminal shows them."""

from __future__ import annotations

import itertools
from collections.abc import Callable, Sequence
from typing import Any

from ..base.errors import counted, printable
from ..board import Board
from ..model.geometry import Path
from ..read.coordinates import write_bonus, write_path
from ..solving.hints import Hints
from ..solving.results import Solution, Verdict
from ..solving.rules import Rules
from .records import shown
from .terminal import Panel, Screen, pad, side_by_side, width_of, wrap

_MOST_ROWS = 60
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


def _labels(board: Board, rules: Rules, screen: Screen) -> list[list[str]] | None:
    """The tiles, or None for a board too large to draw."""
    rows, columns = board.size
    if rows > _MOST_ROWS or 2 * columns + 3 > max(screen.width, 40):
        return None
    return shown(board, rules.game, rules.language)


def board_lines(board: Board, rules: Rules, screen: Screen) -> list[str]:
    labels = _labels(board, rules, screen)
    if labels is None:
        return ["A {:,} x {:,} board".format(*board.size)]
    width = max(width_of(label) for row in labels for label in row)
    styles = dict.fromkeys(board.bonus, "bonus")
    lines = [
        " ".join(
            screen.paint(pad(label, width), styles.get((r, c), "bold"))
            for c, label in enumerate(row)
        )
        for r, row in enumerate(labels)
    ]
    bonus = [f"Bonus: {write_bonus(board.bonus)}"] if styles else []
    return screen.frame(lines, len(labels[0]) * (width + 1) - 1) + bonus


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
            off_path = " " if label == "." else "·" if screen.unicode else "."
            canvas[2 * r][2 * c] = screen.paint(pad(f" {off_path}", width), "dim")
    for step, (r, c) in enumerate(path):
        text = f" {labels[r][c]}" if step else f"({labels[r][c]})"
        canvas[2 * r][2 * c] = screen.paint(pad(text, width), "bold" if step else "start")
    for (r, c), (next_r, next_c) in itertools.pairwise(path):
        arrow = _ARROWS[next_r - r, next_c - c][not screen.unicode]
        if canvas[r + next_r][c + next_c].strip():  # the path crosses itself here
            arrow = "╳" if screen.unicode else "X"
        canvas[r + next_r][c + next_c] = screen.paint(
            pad(f" {arrow}", width) if c == next_c else arrow, "path"
        )
    inner = len(labels[0]) * (width + 1) - 1
    outer = max(inner + 4, width_of(title))
    lines = [
        line + " " * (outer - inner - 4)
        for line in screen.frame(["".join(row) for row in canvas], inner)
    ]
    return Panel([screen.paint(pad(title, outer), "bold"), *lines], outer)


def _drawn_paths(
    board: Board, rules: Rules, titled: Sequence[tuple[str, Path]], screen: Screen
) -> list[str]:
    """Each path on a small board, or as its cells where boards would not fit."""
    labels = _labels(board, rules, screen)
    if labels is None or 4 * board.size[1] + 3 > screen.width:
        return [f"{title}  {write_path(path)}".strip() for title, path in titled]
    return side_by_side(
        [path_panel(labels, path, title, screen) for title, path in titled], screen.width
    )


def summary(count: int, score: int, complete: bool, rules: Rules, screen: Screen) -> str:
    totals = screen.paint(f"{counted(count, 'word')}, {counted(score, 'point')}", "bold")
    return f"{totals} ({printable(rules.game.name)}{'' if complete else ', incomplete'})"


def headline(solution: Solution, screen: Screen) -> list[str]:
    """The board and its totals."""
    totals = summary(len(solution), solution.score, solution.complete, solution._rules, screen)
    return [*board_lines(solution.board, solution._rules, screen), totals]


def _word_groups(solution: Solution, places: list[int], sort: str, screen: Screen) -> list[str]:
    words, letters, scores = solution.words, solution._letters, solution._scores
    rare = list(map(solution._lexicon._is_rare, solution._found.numbers))
    kinds: dict[str, tuple[Sequence[Any], Callable[[Any], str]]] = {
        "length": (list(map(len, letters)), lambda length: counted(length, "letter")),
        "score": (scores, lambda score: counted(score, "point")),
        "alpha": ([word[0] for word in letters], solution._language.capitalize),
    }
    keys, heading = kinds[sort]
    lines = []
    for key, members in itertools.groupby(places, keys.__getitem__):
        group = list(members)
        facts = counted(len(group), "word")
        alike = len({scores[place] for place in group}) == 1
        if alike and sort == "length":
            facts += f", {counted(scores[group[0]], 'point')}" + " each" * (len(group) > 1)
        lines += ["", screen.paint(heading(key), "bold") + screen.paint(f" ({facts})", "dim")]

        own_scores = solution.game.letter_values and sort != "score"
        for is_rare in (False, True):
            some = [place for place in group if rare[place] == is_rare]
            entries = [f"{words[p]}:{scores[p]}" if own_scores else words[p] for p in some]
            text = wrap(["rare:", *entries] if is_rare and some else entries, screen.width - 2)
            lines += ["  " + screen.paint(line, "dim" if is_rare else None) for line in text]
    return lines


def solution_table(
    solution: Solution, places: list[int], sort: str, paths: bool, screen: Screen
) -> list[str]:
    """The words at these places, in this order."""
    lines = headline(solution, screen)
    if paths and places:
        matches = solution._matches_at(places)
        titled = [(f"{m.word} {m.score}", path) for m in matches for path in m.paths or [m.path]]
        lines += ["", *_drawn_paths(solution.board, solution._rules, titled, screen)]
    elif any(match.paths for match in solution._matches_at(places[:1])):
        for match in solution._matches_at(places):
            count = counted(len(match.paths), "path") + " and more" * match.more_paths
            lines += ["", f"{screen.paint(match.word, 'bold')} ({count})"]
            lines += [f"  {write_path(path)}" for path in match.paths or [match.path]]
    else:
        lines += _word_groups(solution, places, sort, screen)
    if places and len(places) < len(solution):
        lines += ["", screen.paint(f"and {len(solution) - len(places):,} more", "dim")]
    return lines


def verdict_table(verdict: Verdict, screen: Screen) -> list[str]:
    lines = [
        *board_lines(verdict.board, verdict._rules, screen),
        screen.paint(verdict.message, "bold"),
    ]
    if verdict.path:
        titled = [(write_path(path), path) for path in verdict.paths or [verdict.path]]
        drawn = _drawn_paths(verdict.board, verdict._rules, titled, screen)
        lines += ["", *(drawn if len(drawn) > len(titled) else [title for title, _ in titled])]
    return lines


def hints_table(hints: Hints, screen: Screen) -> list[str]:
    rules = hints._rules
    lines = [
        *board_lines(hints.board, rules, screen),
        summary(hints.count, hints.score, hints.complete, rules, screen),
    ]
    if not hints.count:
        return lines
    lengths = sorted({length for counts in hints.letters.values() for length in counts})
    totals = {n: sum(counts.get(n, 0) for counts in hints.letters.values()) for n in lengths}
    width = max(3, len(str(hints.count))) + 2
    lines += ["", screen.paint("Words by first letter and length", "bold")]
    lines.append(screen.paint("   " + "".join(f"{n:>{width}}" for n in [*lengths, "all"]), "dim"))
    named = [
        (rules.language.capitalize(letter), counts) for letter, counts in hints.letters.items()
    ]
    for name, counts in [*named, ("all", totals)]:
        cells = [*(counts.get(n, "-") for n in lengths), sum(counts.values())]
        lines.append(pad(name, 3) + "".join(f"{cell:>{width}}" for cell in cells))

    if labels := _labels(hints.board, rules, screen):
        panels = [
            _counts_panel(title, labels, counts, screen)
            for title, counts in (
                ("Words that start here", hints.starts),
                ("Words that use it", hints.through),
            )
        ]
        lines += ["", *side_by_side(panels, screen.width)]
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
    return Panel(
        [screen.paint(title.ljust(width), "bold"), *(pad(line, width) for line in lines)], width
    )
