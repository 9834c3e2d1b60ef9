"""What each route answers. These functions block, and run on worker threads."""

from __future__ import annotations

from typing import NamedTuple

from ..base.errors import NoSuchBoard, SearchTimeout
from ..board import Board
from ..boardmaking.demands import Demands
from ..boardmaking.dice import native_solver, shape_for
from ..boardmaking.generator import Generator
from ..engines.protocol import Deadline
from ..jobs.seeds import resolve_seed
from ..model.geometry import check_cells, parse_size
from ..solver import Solver
from ..solving.hints import count_hints
from ..solving.results import Solution
from ..write.formats import SORTS
from .fields import Fields, Refusal, blaming

MOST_CELLS = 400
MOST_WORDS = 50_000
MOST_BOARDS = 20
_QUICK_WORDS = 8_000  # writing out more than these is slow work too


class Allowance(NamedTuple):
    seconds: float
    final: bool  # or else a request that needs more may ask for it


class NeedsLonger(Exception):
    pass


def _board(solver: Solver, fields: Fields) -> Board:
    with blaming("size"):
        size = parse_size(fields["size"]) if "size" in fields else None
    with blaming("board"):
        board = Board(fields["board"], size=size, game=solver.game)
        check_cells(board.size[0] * board.size[1], MOST_CELLS, " here")
    with blaming("bonus"):
        return solver._read(Board(board, bonus=fields.get("bonus")))


def _check_words(count: int, allowance: Allowance) -> None:
    if count > MOST_WORDS:
        message = f"the answer has more than the limit here of {MOST_WORDS:,} words"
        raise Refusal(422, message, "board")
    if count > _QUICK_WORDS and not allowance.final:
        raise NeedsLonger


def solve(solver: Solver, fields: Fields, allowance: Allowance) -> str:
    board = _board(solver, fields)
    every_path = fields.get("hints", False) or fields.get("all_paths", False)
    deadline = Deadline(allowance.seconds)

    def search(board: Board, all_paths: bool) -> Solution:
        try:
            return solver.solve(board, timeout=deadline.left(), all_paths=all_paths)
        except SearchTimeout as error:
            partial: Solution = error.partial
            _check_words(len(partial), allowance)
            if not allowance.final:
                raise NeedsLonger from None
            return partial

    # Following paths is Python's work, and holds its lock. So first see how many words there are.
    solution = search(Board(board.rows, game=solver.game) if board.bonus else board, False)
    _check_words(len(solution), allowance)
    if board.bonus or (every_path and solution.complete):
        solution = search(board, every_path)
    if fields.get("hints"):
        return count_hints(solution).format("json")
    with blaming("sort" if fields.get("sort", "alpha") not in SORTS else "top"):
        return solution.format("json", sort=fields.get("sort"), top=fields.get("top"))


def check(solver: Solver, fields: Fields, allowance: Allowance) -> str:
    board = _board(solver, fields)
    try:
        with blaming("path"):
            verdict = solver.check(
                board,
                fields["word"],
                fields.get("path"),
                timeout=allowance.seconds,
                all_paths=fields.get("all_paths", False),
            )
    except SearchTimeout as error:
        raise (Refusal(422, str(error), "word") if allowance.final else NeedsLonger) from None
    return verdict.format("json")


def generate(solver: Solver, fields: Fields, allowance: Allowance) -> str:
    count, include = fields.get("count", 1), fields.get("include", ())
    if not 1 <= count <= MOST_BOARDS:
        raise Refusal(400, f"count must be from 1 to {MOST_BOARDS}", "count")
    if not all(isinstance(word, str) for word in include):
        raise Refusal(400, "include must be a list of words", "include")
    with blaming("shape" if "shape" in fields else "size"):
        shape = shape_for(solver.game, fields.get("size"), fields.get("shape"))
        check_cells(shape.rows * shape.columns, MOST_CELLS, " here")
    if include and not allowance.final:  # a new word means a new lexicon
        raise NeedsLonger
    wanted = {name: fields[name] for name in vars(Demands()) if name in fields}
    for name, value in wanted.items():
        with blaming(name):
            Demands(**{name: value})
    with blaming("seed"):
        seed = resolve_seed(fields.get("seed"))
    try:
        with blaming("include" if include else None):
            generator = Generator(native_solver(solver), shape, Demands(**wanted), include)
            solutions = list(generator.boards(count, seed, allowance.seconds))
    except NoSuchBoard as error:
        raise (Refusal(422, str(error)) if allowance.final else NeedsLonger) from None
    _check_words(sum(map(len, solutions)), allowance)
    return "".join(solution.format("json") for solution in solutions)
