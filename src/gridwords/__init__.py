"""Find every word on a grid of letters.

>>> solve("pers latg sine ters")["plastering"].score
11
"""

from typing import TYPE_CHECKING

from .board import Board
from .classic import find_all_words_on_a_board
from .errors import InputError, NoSuchBoard, SearchTimeout
from .game import Game
from .hints import Hints
from .lexicon import Lexicon
from .results import Batch, Match, Solution, Verdict
from .shortcuts import score_many, solve, trace
from .solver import Solver
from .version import __version__

__all__ = [
    "Batch",
    "Board",
    "Game",
    "Hints",
    "InputError",
    "Lexicon",
    "Match",
    "NoSuchBoard",
    "SearchTimeout",
    "Solution",
    "Solver",
    "Spread",
    "Stats",
    "Verdict",
    "__version__",
    "find_all_words_on_a_board",
    "generate",
    "optimize",
    "score_many",
    "solve",
    "stats",
    "trace",
]

if TYPE_CHECKING:
    from .making import Spread, Stats, generate, optimize, stats
else:

    def __getattr__(name):
        # Making boards brings imports that solving one should not wait for.
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from . import making

        return getattr(making, name)

    def __dir__():
        return __all__
