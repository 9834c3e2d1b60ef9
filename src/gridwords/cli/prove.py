"""Prove which board is best, or list every board that reaches a score."""

from __future__ import annotations

from argparse import ArgumentParser, Namespace

from ..base.deadline import Deadline
from ..base.errors import ClusterLost, SearchTimeout
from ..base.wording import counted, printable
from ..boardmaking.pattern import Pattern, pattern_for
from ..boardmaking.proof.prover import Proof
from ..boardmaking.saved_search import as_it_began
from ..lexicon.description import in_words
from ..model.layout import Layout
from ..problem import Problem
from ..problem.saved import game_fields, list_fields
from ..solver import problem_of
from ..write.csv_text import as_csv
from ..write.json_fields import as_json
from ..write.tables import rules_label
from . import boardmaking_options
from .console import Exit, progress_bar, say, show

EXAMPLES = """\
  gridwords prove --size 3x3
  gridwords prove --size 3x3 --goal words --min-words 330 --format csv
  gridwords prove --cells "pers/l??g/s??e/ters"
  gridwords prove --size 3x4 --min-score 1800 --checkpoint 3x4.json"""

_NO_BOARD = Layout(0, 0, "", {})  # A proof states its rules and its list even if it has no board.


def configure(parser: ArgumentParser) -> None:
    boardmaking_options.add_best_board_options(parser)
    about = "list every board with at least this many points"
    parser.add_argument("--min-score", type=int, metavar="N", help=about)
    about = "with --goal words, list every board with at least this many"
    parser.add_argument("--min-words", type=int, metavar="N", help=about)
    boardmaking_options.add_options(parser, cluster=True, seed=False)


def _verdict(proof: Proof, args: Namespace) -> str:
    unit = "point" if args.goal == "score" else "word"
    kind = " of this pattern" if args.cells else ""
    if proof.least is None:
        return f"Proved: no board{kind} has more {unit}s"
    count = {0: "no board", 1: "only 1 board"}.get(proof.count, f"exactly {proof.count:,} boards")
    verb = "have" if proof.count > 1 else "has"
    return f"Proved: {count}{kind} {verb} {counted(proof.least, unit)} or more"


def run(args: Namespace) -> Exit:
    solver = as_it_began(boardmaking_options.solver_from(args), args.checkpoint)
    deadline = Deadline(args.timeout)
    pattern = pattern_for(solver, args.size, args.shape, args.cells)
    proof = Proof(solver, pattern, args.goal, args.min_score, args.min_words, args.checkpoint)
    try:
        with (
            boardmaking_options.executor_from(args) as executor,
            progress_bar("proving", " tasks", is_steady=True) as report,
        ):
            proof.run(executor, deadline, report)
        is_proved, verdict = True, _verdict(proof, args)
    except (SearchTimeout, ClusterLost, KeyboardInterrupt) as error:
        say(str(error) or "interrupted")
        is_proved, verdict = False, "Nothing is proved: the search was cut short"
    if args.format != "table":
        say(verdict[0].lower() + verdict[1:])
    _show(proof, problem_of(solver, _NO_BOARD), pattern, args, is_proved, verdict)
    return Exit.DONE if is_proved else Exit.OUT_OF_TIME


def _show(
    proof: Proof, blank: Problem, pattern: Pattern, args: Namespace, is_proved: bool, verdict: str
) -> None:
    """Every format says whether the result is proved, and for which rules, list and tiles."""
    rules = rules_label(blank.searcher.rules.played(blank.layout))
    scope = f"For {args.cells or pattern.shape} {rules} and {in_words(blank.stated.description)}"
    lines = [verdict, printable(f"{scope}, trying the tiles {' '.join(proof.tiles)}")]
    if args.format == "csv":
        rows = ((str(one.board), len(one), one.score) for one in proof.boards())
        said = str(is_proved).lower(), ". ".join(lines)
        listed = [(*row, *said) for row in (rows if proof.count else [("", "", "")])]
        show(as_csv([("board", "count", "score", "proved", "claim"), *listed]))
        return
    claim = {"goal": args.goal, "least": proof.least, "boards": proof.count, "verdict": verdict}
    tried = {"shape": str(pattern.shape), "cells": args.cells, "tiles": proof.tiles}
    facts = {"proved": is_proved, "proof": claim | tried}
    if args.format == "words":
        show("".join(f"# {line}\n" for line in lines))
    elif args.format == "json" and not proof.count:
        show(as_json(game_fields(blank.game) | list_fields(blank.stated) | facts))
    boardmaking_options.show_boards(proof.boards(), args.format, "\n".join(lines), facts)
