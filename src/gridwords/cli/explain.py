"""Watch the search for a board's words, step by step. docs/learn.md tells what to look for."""

from __future__ import annotations

from argparse import ArgumentParser, Namespace

from ..learning.explanation import ENGINES, FORMATS, USUAL_SECONDS, USUAL_STEPS, explained, written
from . import options
from .console import Exit, screen, show

EXAMPLES = """\
  gridwords explain bys/rte/ain --game word-search-ii --find byte,bytes,rat,rain
  gridwords explain ca/ts --find cat,cats,act --engine trie
  gridwords explain ca/ts --find cat,cats,act --output search.html"""


def configure(parser: ArgumentParser) -> None:
    options.add_rows(parser)
    options.add_entries(parser, "--find", "look for these words, and no others")
    options.add_format(parser, FORMATS)
    about = "plain search or the trie walk (default: both, side by side)"
    parser.add_argument("--engine", dest="watched", choices=ENGINES, help=about)
    about = f"show only the first N steps (default: {USUAL_STEPS})"
    parser.add_argument("--steps", type=int, default=USUAL_STEPS, metavar="N", help=about)
    options.add_solver(parser, engine=False)
    parser.set_defaults(timeout=USUAL_SECONDS)


def run(args: Namespace) -> Exit:
    options.note_setup(problem := options.problem_from(args, options.board_from(args)))
    explanation = explained(problem, args.watched, args.steps, args.timeout)
    show(written(explanation, args.format, screen()))
    return Exit.DONE
