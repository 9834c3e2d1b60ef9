"""The solver, the shape and the seed that `generate`, `optimize` and `stats` are given."""

from __future__ import annotations

import hashlib
import secrets

from ..base import extension
from ..base.arguments import of_type, one_of, whole_number
from ..base.errors import InputError, blaming
from ..game import Game
from ..model.figures import FIGURES, draw_figure
from ..model.geometry import Shape, Size, parse_shape
from ..model.layout import Layout
from ..results.solution import Solution
from ..solver import Solver, kept_solver, problem_of
from ..solver.finding import solution_for


def native_solver(solver: Solver | None) -> Solver:
    extension.require("making boards")
    of_type("solver", solver, Solver | None, "a Solver")
    if solver is not None and solver.engine != "native":
        raise InputError(f"making boards needs the native engine, not {solver.engine}")
    return solver or kept_solver(None, None)


def on_one_thread(solver: Solver) -> Solver:
    """A copy of the solver for a job's tasks, which are spread over the threads already."""
    return kept_solver(solver.lexicon, solver.game, threads=1)


def solved(solver: Solver, layout: Layout) -> Solution:
    return solution_for(problem_of(solver, layout))


def figure_named(shape: object) -> str | None:
    return name if (name := str(shape).strip().lower()) in FIGURES else None


def shape_for(game: Game, size: str | Size | None, shape: str | None) -> Shape:
    of_type("shape", shape, str | tuple | None, 'a name, or a drawing such as ".xx./xxxx/.xx."')
    if figure := figure_named(shape):
        with blaming("size"):
            return draw_figure(figure, *parse_shape(size or game.shapes[0])[:2])
    with blaming("shape" if shape else "size"):
        if isinstance(shape, str) and shape.isalpha() and shape.lower().strip("x"):
            one_of("shape", shape, [*FIGURES, "or a drawing such as .xx./xxxx/.xx."])
        outline = parse_shape(shape or size or game.shapes[0])
        if shape and size and parse_shape(size)[:2] != outline[:2]:
            raise InputError("the shape is not of the size given. Give one or the other")
    return outline


def resolve_seed(seed: int | None) -> int:
    return secrets.randbelow(10**9) if seed is None else whole_number("seed", seed, 0, 2**64 - 1)


def derive_seed(seed: int, number: int) -> int:
    """The seed of one piece of work, so that results do not depend on who does which piece."""
    digest = hashlib.blake2b(f"{seed} {number}".encode(), digest_size=8).digest()
    return int.from_bytes(digest, "little")
