"""Find every word on a grid of letters.

>>> from gridwords import solve
>>> solve("pers latg sine ters")["plastering"].score
11
"""

from . import old_pickles  # noqa: F401
from .base.version import __version__

__all__ = [
    "Answer",
    "Batch",
    "Board",
    "BoardLike",
    "Cell",
    "ClusterLost",
    "EngineName",
    "Explanation",
    "Format",
    "Game",
    "GameLike",
    "Goal",
    "Hints",
    "InputError",
    "Level",
    "Lexicon",
    "Match",
    "NoSuchBoard",
    "Path",
    "Reason",
    "SearchTimeout",
    "Solution",
    "SolutionFormat",
    "Solver",
    "Sort",
    "Spread",
    "Stats",
    "Strand",
    "Strands",
    "Tally",
    "Verdict",
    "__version__",
    "explain",
    "find_all_words_on_a_board",
    "generate",
    "optimize",
    "prove",
    "score_many",
    "solve",
    "stats",
    "strands",
    "trace",
    "worksheets",
]

TYPE_CHECKING = False  # Type checkers take this for true, and it spares importing `typing`.
if TYPE_CHECKING:
    from .base.errors import ClusterLost, InputError, NoSuchBoard, SearchTimeout
    from .board import Board, BoardLike
    from .boardmaking.generator import generate
    from .boardmaking.optimizer import Goal, optimize
    from .boardmaking.proof.prover import prove
    from .boardmaking.stats.report import Stats
    from .boardmaking.stats.spread import Spread
    from .boardmaking.stats.survey import stats
    from .boardmaking.worksheets import worksheets
    from .classic import find_all_words_on_a_board
    from .engines import EngineName
    from .game import Game, GameLike
    from .learning.explanation import Explanation, explain
    from .lexicon import Lexicon
    from .lexicon.word_table import Level
    from .model.geometry import Cell, Path
    from .results.hints import Hints
    from .results.solution import Solution
    from .results.tally import Tally
    from .results.verdict import Reason, Verdict
    from .shortcuts import score_many, solve, trace
    from .solver import Solver
    from .solving.batch_scorer import Batch
    from .solving.findings import Match
    from .strands_solver import strands
    from .strands_solver.results import Answer, Strand, Strands
    from .write.formats import Format, SolutionFormat, Sort
else:
    # A name's module is imported on first use, so that a program waits only for what it needs.
    _NAMES_BY_MODULE = {
        "base.errors": "ClusterLost InputError NoSuchBoard SearchTimeout",
        "board": "Board BoardLike",
        "boardmaking.generator": "generate",
        "boardmaking.optimizer": "Goal optimize",
        "boardmaking.proof.prover": "prove",
        "boardmaking.stats.report": "Stats",
        "boardmaking.stats.spread": "Spread",
        "boardmaking.stats.survey": "stats",
        "classic": "find_all_words_on_a_board",
        "engines": "EngineName",
        "game": "Game GameLike",
        "lexicon": "Lexicon",
        "lexicon.word_table": "Level",
        "model.geometry": "Cell Path",
        "learning.explanation": "Explanation explain",
        "results.hints": "Hints",
        "results.solution": "Solution",
        "results.tally": "Tally",
        "results.verdict": "Reason Verdict",
        "boardmaking.worksheets": "worksheets",
        "shortcuts": "score_many solve trace",
        "solver": "Solver",
        "solving.batch_scorer": "Batch",
        "solving.findings": "Match",
        "strands_solver": "strands",
        "strands_solver.results": "Answer Strand Strands",
        "write.formats": "Format SolutionFormat Sort",
    }

    def __getattr__(name):
        for module, names in _NAMES_BY_MODULE.items():
            if name in names.split():
                globals()[name] = getattr(__import__(module, globals(), None, [name], 1), name)
                return globals()[name]
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

    def __dir__():
        return __all__
