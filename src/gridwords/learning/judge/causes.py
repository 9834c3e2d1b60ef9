"""Names the usual slip behind a failure, where the evidence is plain."""

from __future__ import annotations

from ...base.deadline import NO_LIMIT
from ...engines import dfs
from ...engines.grid import Grid, Meaning
from ...model.geometry import STEPS, Path
from .cases import Case
from .child import Child
from .failures import SECONDS_FOR_A_PROBE, Failure

_FILLER = "x"
_WAYS = {-1: ("up", "left"), 0: ("", ""), 1: ("down", "right")}


def path_of(case: Case, word: str) -> Path | None:
    cells = "".join(case.rows)
    meanings = {letter: Meaning((letter,)) for letter in cells}
    grid = Grid(len(case.rows), len(case.rows[0]), cells, meanings, 8 if case.diagonal else 4)
    return next(dfs.paths(grid, word, NO_LIMIT), None)


def _can_be_walked(case: Case, word: str, wraps: bool = False) -> bool:
    """Whether the word is there if cells may be used again, and perhaps edges be crossed."""
    height, width = len(case.rows), len(case.rows[0])
    cells = [(row, column) for row in range(height) for column in range(width)]
    ends = set(cells)
    for letter in word:
        here = {(r, c) for r, c in ends.intersection(cells) if case.rows[r][c] == letter}
        steps = STEPS[8 if case.diagonal else 4]
        ends = {(r + down, c + right) for r, c in here for down, right in steps}
        ends = {(r % height, c % width) for r, c in ends} if wraps else ends
    return bool(word and here)


def why_absent(case: Case, word: str) -> tuple[str, str]:
    """Why a word cannot be in the answer, and the slip that would put it there, if one would."""
    if word not in case.words:
        return "it is not in the list", ""
    if not case.diagonal and path_of(case._replace(diagonal=True), word):
        return "it needs a diagonal step", "It steps diagonally, which only Boggle allows."
    if _can_be_walked(case, word):
        return "it needs one cell twice", "A cell is used twice. Mark each one as you enter it."
    traced = next(end for end in range(len(word), -1, -1) if not end or path_of(case, word[:end]))
    why = f"no path carries “{word[:traced]}” on to “{word[traced]}”"
    why = why if traced else f"the board has no “{word[0]}”"
    if not _can_be_walked(case, word, wraps=True):
        is_last = traced == len(word) - 1
        return why, "It accepts a word before it has checked the last letter." * is_last
    if len("".join(case.rows)) == 1:  # Too many slips look alike on one cell.
        return why, ""
    return why, "It steps off one edge and on at the other, as a negative index does."


def usual_cause(child: Child, failure: Failure) -> str:
    if failure.kind == "endless":
        return "Look for a loop or a recursion that never gets nearer to its end."
    if failure.kind == "crash":
        if "IndexError" in failure.message or "of undefined" in failure.message:
            return "It reads outside the board or the word. Check each bound before you index."
        is_deep = "RecursionError" in failure.message or "call stack" in failure.message
        return "The recursion never ends. Are the path's cells marked?" * is_deep
    if failure.extra:
        return why_absent(failure.case, failure.extra[0])[1]
    if failure.repeated:
        return "A word is added once for each path. Drop it from the search when it is found."
    return _why_missed(child, failure.case, failure.missed[0])


def _why_missed(child: Child, case: Case, word: str) -> str:
    """Asks for the word again on easier boards, and sees which change lets it be found."""

    def is_found(rows: tuple[str, ...]) -> bool:
        return child.ask(Case(rows, (word,), case.diagonal), SECONDS_FOR_A_PROBE) == [word]

    if is_found(case.rows):
        if any(other != word and other[0] == word[0] for other in case.words):
            others = [other for other in case.words if other != word]
            if any(word.startswith(other) for other in others):
                return (
                    "It is found alone. So the search stops, or prunes, where a shorter word ends."
                )
            return "It is found alone. So a mark is never undone, or the trie loses a word."
        return "It is found alone. So a mark from another word's search is never undone."
    path = path_of(case, word) or ()
    alone = tuple(
        "".join(letter if (r, c) in path else _FILLER for c, letter in enumerate(row))
        for r, row in enumerate(case.rows)
    )
    if alone != case.rows and is_found(alone):
        return (
            "A false start hides it. So a mark is never undone, or one failed try ends the search."
        )
    margin = _FILLER * (len(alone[0]) + 2)
    if is_found((margin, *(f"{_FILLER}{row}{_FILLER}" for row in alone), margin)):
        return "It is found away from the board's edges. So a bound is off by one."
    if len(path) == 2:
        way = _WAYS[path[1][0] - path[0][0]][0], _WAYS[path[1][1] - path[0][1]][1]
        return f"It never steps {' and '.join(filter(None, way))}."
    return "It misses even a word of one letter." * (len(word) == 1)
