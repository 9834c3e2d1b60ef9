"""What each route answers. These functions block, and run on worker threads."""

from __future__ import annotations

from typing import NamedTuple

from ..base.deadline import Deadline
from ..base.errors import NoSuchBoard, SearchTimeout, blaming
from ..board import Board, board_with, layout_of
from ..boardmaking.demands import Demands
from ..boardmaking.dice import native_solver, shape_for
from ..boardmaking.generator import Generator, Hidden
from ..jobs.seeds import resolve_seed
from ..model.geometry import check_cells
from ..model.tile import BLANK
from ..solver import Solver, searcher_of
from ..solving.results import Solution
from .fields import Fields, Refusal

MOST_CELLS = 400
MOST_WORDS = 50_000
MOST_BOARDS = 20
_QUICK_WORDS = 8_000  # writing out more than these is slow work too
_QUICK_BLANKS = 5  # with more, a moment in the quick lane would nearly always be wasted


class Allowance(NamedTuple):
    seconds: float
    final: bool  # or else a request that needs more may ask for it


class NeedsLonger(Exception):
    pass


def _board(solver: Solver, fields: Fields) -> Board:
    with blaming("board"):
        size, bonus, values = map(fields.get, ("size", "bonus", "values"))
        layout = layout_of(fields["board"], solver.game, size, bonus, values)
        check_cells(len(layout.cells), MOST_CELLS, " here")
    return board_with(layout)


def _check_words(count: int, allowance: Allowance) -> None:
    if count > MOST_WORDS:
        message = f"the answer has more than the limit here of {MOST_WORDS:,} words"
        raise Refusal(422, message, "board")
    if count > _QUICK_WORDS and not allowance.final:
        raise NeedsLonger


def solve(solver: Solver, fields: Fields, allowance: Allowance) -> str:
    hints = fields.get("hints", False)
    board = _board(solver, fields)
    is_slow = board.words or layout_of(board).cells.count(BLANK) > _QUICK_BLANKS
    if is_slow and not allowance.final:
        raise NeedsLonger
    findings = searcher_of(solver).search(
        board,
        Deadline(allowance.seconds),
        all_paths=fields.get("all_paths", False) and not hints,
        uses=hints,
        most_words=MOST_WORDS if allowance.final else _QUICK_WORDS,
    )
    _check_words(len(findings.found.numbers), allowance)
    if not (findings.found.complete or allowance.final):
        raise NeedsLonger
    if hints:
        return findings.hints().format("json")
    return Solution(findings).format("json", sort=fields.get("sort"), top=fields.get("top"))


def check(solver: Solver, fields: Fields, allowance: Allowance) -> str:
    try:
        verdict = solver.check(
            _board(solver, fields),
            fields["word"],
            fields.get("path"),
            timeout=allowance.seconds,
            all_paths=fields.get("all_paths", False),
        )
    except SearchTimeout as error:
        raise (Refusal(422, error, "word") if allowance.final else NeedsLonger) from None
    return verdict.format("json")


def generate(solver: Solver, fields: Fields, allowance: Allowance) -> str:
    count, include = fields.get("count", 1), fields.get("include", ())
    if not 1 <= count <= MOST_BOARDS:
        raise Refusal(400, f"count must be from 1 to {MOST_BOARDS}", "count")
    with blaming("shape" if "shape" in fields else "size"):
        shape = shape_for(solver.game, fields.get("size"), fields.get("shape"))
        check_cells(shape.rows * shape.columns, MOST_CELLS, " here")
    if include and not allowance.final:  # a new word means a new lexicon
        raise NeedsLonger
    demands = Demands(**{name: fields[name] for name in vars(Demands()) if name in fields})
    seed = resolve_seed(fields.get("seed"))
    try:
        generator = Generator(
            native_solver(solver), shape[:2], fields.get("shape"), demands, Hidden(include)
        )
        solutions = list(generator.boards(count, seed, allowance.seconds))
    except NoSuchBoard as error:
        raise (Refusal(422, error) if allowance.final else NeedsLonger) from None
    _check_words(sum(map(len, solutions)), allowance)
    return "".join(solution.format("json") for solution in solutions)
