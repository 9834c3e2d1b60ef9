"""Search for the board with the highest score, or the most words. Ctrl-C prints what it has."""

from __future__ import annotations

from argparse import ArgumentParser, Namespace

from ..base.arguments import whole_number
from ..base.wording import counted
from ..boardmaking.optimizer import Optimizer
from ..boardmaking.pattern import Pattern, pattern_for
from ..boardmaking.saved_search import as_it_began
from ..results.solution import Solution
from . import boardmaking_options
from .console import Exit, say

EXAMPLES = """\
  gridwords optimize --size 3x3 --time 2
  gridwords optimize --goal words --runs 20 --seed 1
  gridwords optimize --cells "anna/????/????/????" --time 5
  gridwords optimize --size 5x5 --time 600 --checkpoint 5x5.json"""


def numbers(text: str) -> list[int]:
    return list(map(int, text.split(",")))


def configure(parser: ArgumentParser) -> None:
    boardmaking_options.add_best_board_options(parser)
    parser.add_argument(
        "--time", type=float, metavar="SECONDS", help="how long to search (default: 10)"
    )
    parser.add_argument(
        "--runs", type=int, metavar="N", help="or how many runs, for a result that repeats"
    )
    about = "with --runs, how far each further run goes; a timed search prints its own"
    parser.add_argument("--steps", type=numbers, default=[], metavar="N,N", help=about)
    parser.add_argument(
        "--top", type=int, default=10, metavar="N", help="how many boards to print (default: 10)"
    )
    boardmaking_options.add_options(parser, cluster=True, timeout=False)


def _report(best: Solution) -> None:
    totals = f"{counted(best.score, 'point')}, {counted(len(best), 'word')}"
    say(f"best so far: {totals}: {str(best.board)[:100]}")


def run(args: Namespace) -> Exit:
    whole_number("runs", 1 if args.runs is None else args.runs, 0 if args.steps else 1)
    solver = as_it_began(boardmaking_options.solver_from(args), args.checkpoint)
    pattern = pattern_for(solver, args.size, args.shape, args.cells)
    optimizer = Optimizer(solver, pattern, args.goal, args.seed, args.top, args.checkpoint)
    try:
        with boardmaking_options.executor_from(args) as executor:
            boardmaking_options.tell_seed(args, optimizer.progress.seed)
            optimizer.search(args.time, args.runs, executor, _report, args.steps)
    except BaseException:
        if optimizer.progress.best:
            _show(optimizer, args, pattern)
        raise
    _show(optimizer, args, pattern)
    return Exit.DONE


def _show(optimizer: Optimizer, args: Namespace, pattern: Pattern) -> None:
    work = optimizer.to_repeat()
    if (work["runs"], work["steps"]) != (args.runs, args.steps):
        steps = f" --steps {','.join(map(str, work['steps']))}" if work["steps"] else ""
        say(f"to repeat this result, give --seed {work['seed']} --runs {work['runs']}{steps}")
    # Any letter may go in any cell, so no dice are used.
    search = {"goal": args.goal, "shape": str(pattern.shape), "cells": args.cells, "dice": False}
    heading = f"The best after {counted(optimizer.progress.finished, 'whole run')}:"
    facts = {"search": search | work}
    boardmaking_options.show_boards(optimizer.best(), args.format, heading, facts)
