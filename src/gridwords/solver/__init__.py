"""The solver: a lexicon, a game and an engine, ready for any number of boards."""

from __future__ import annotations

import functools
from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING, Any, cast

from ..base import extension
from ..base.arguments import resolve_threads
from ..base.deadline import NO_LIMIT, Deadline
from ..base.tuples import with_fields
from ..board import BoardLike, bare_layout, statement_of
from ..engines import EngineName, resolve_engine
from ..engines.protocol import ONE_PATH, Wanted
from ..game import BOGGLE, Game, GameLike, as_game
from ..lexicon import Lexicon, WordsLike, as_lexicon, kept_with, table_of
from ..lexicon.word_table import WordTable
from ..model.geometry import Size, parse_size
from ..model.layout import Layout
from ..model.tile import HOLE
from ..problem import Problem, Statement
from ..problem.posing import Options, pose
from ..results.solution import Solution
from ..solving.searcher import Searcher
from .finding import finished, hints_for, solution_for

if TYPE_CHECKING:
    from ..results.hints import Hints
    from ..results.tally import Tally
    from ..results.verdict import Verdict
    from ..solving.batch_scorer import Batch, BatchScorer
    from .tallying import Played

_ALL_PATHS = Wanted(all_paths=True)


class Solver:
    """Finds and judges words. One solver may be shared between threads.

    `lexicon` is a Lexicon or any iterable of words. Without it, a board is solved with the list
    that it was saved with, or else the bundled English one. Without a `game`, a board is played as
    its own, or else as Boggle.
    `engine` is "auto", "native", "trie" or "dfs". `threads` caps the threads that big work uses;
    None means every core that the process may use.

    A call with a `timeout`, in seconds, raises SearchTimeout when it runs out.
    """

    __module__ = "gridwords"  # Pickles name the class by this public path.

    def __init__(
        self,
        lexicon: WordsLike = None,
        game: GameLike | None = None,
        engine: EngineName = "auto",
        threads: int | None = None,
    ) -> None:
        game = None if game is None else as_game(game)
        name, cores = resolve_engine(engine), resolve_threads(threads)
        self._lexicon, self._threads = as_lexicon("lexicon", lexicon, game or BOGGLE), threads
        self._searcher = searcher = Searcher(table_of(self._lexicon), game or BOGGLE, name, cores)

        def searcher_for(table: WordTable, played: Game, engine: str, threads: int) -> Searcher:
            is_ours = table is searcher.table and (
                played is searcher.game or played is (game or BOGGLE)
            )
            return searcher if is_ours else Searcher(table, played, engine, threads)

        self._options = Options(
            name,
            cores,
            game,
            lexicon=None if lexicon is None else self._lexicon,
            is_bare_list=not isinstance(lexicon, Lexicon | None),
            searcher_for=searcher_for,
        )

    @property
    def lexicon(self) -> Lexicon:
        return self._lexicon

    @property
    def game(self) -> Game:
        return self._searcher.game

    @property
    def engine(self) -> str:
        """The engine in use: "native", "trie" or "dfs"."""
        return self._searcher.engine_name

    def solve(
        self,
        board: BoardLike,
        *,
        timeout: float | None = None,
        all_paths: bool = False,
        find: str | Iterable[str] | None = None,
    ) -> Solution:
        """Every word on the board. With `all_paths`, each match lists its paths, up to 1,000.

        `find` is words and phrases to look for in place of the list's. So are `Board.words`.
        """
        deadline = NO_LIMIT if timeout is None else Deadline(timeout)
        problem, wanted = self._posed(board, find), _ALL_PATHS if all_paths else ONE_PATH
        solution = solution_for(problem, deadline, wanted)
        return solution if timeout is None else finished(solution, deadline)

    def check(
        self,
        board: BoardLike,
        word: str,
        path: str | Iterable[Sequence[int]] | None = None,
        *,
        timeout: float | None = None,
        all_paths: bool = False,
    ) -> Verdict:
        """Whether the word counts, and if not, why. With a `path`, that very path is judged."""
        deadline = NO_LIMIT if timeout is None else Deadline(timeout)
        return self._check(self._posed(board), word, path, deadline, all_paths)

    def tally(self, board: BoardLike, played: Played, *, timeout: float | None = None) -> Tally:
        """Scores a table of players. `played` has each one's words by name, as a list or as text.

        A bare word is judged on its best path. A verdict, or a pair of a word and a path, is judged
        on the path that was played. In a game that strikes shared words, as Boggle does, those
        count for nobody.
        """
        from .tallying import lists_in, tally

        deadline, problem = Deadline(timeout), self._posed(board)
        return tally(problem, lists_in(played, problem.game), deadline)

    def hints(self, board: BoardLike, *, timeout: float | None = None) -> Hints:
        """Counts of the words by first letter and length, and by cell, but no word.

        If the list has required words, only those are counted so.
        """
        deadline = Deadline(timeout)
        return finished(hints_for(self._posed(board), deadline), deadline)

    def score_many(
        self, boards: Iterable[Any], size: str | Size | None = None, *, timeout: float | None = None
    ) -> Batch:
        """Each board's count of words and score. `size` is needed when they are not square.

        Fastest with strings of one character a cell, or with a NumPy array of letters.
        """
        from .batches import score_many

        deadline, size = Deadline(timeout), None if size is None else parse_size(size)
        scorer = self._scorer if self.engine == "native" else None
        return score_many(self._options, self._searcher, scorer, boards, size, deadline)

    def __reduce__(self) -> tuple[Any, ...]:
        given = self._options
        state = {"is_bare_list": True} if given.is_bare_list else None
        return Solver, (given.lexicon, given.game, self.engine, self._threads), state

    def __setstate__(self, state: dict[str, Any]) -> None:
        self._options = self._options._replace(**state)

    def __repr__(self) -> str:
        return f"<Solver of {self.game.name}: {len(self._lexicon):,} words, {self.engine} engine>"

    def _posed(self, board: BoardLike, find: str | Iterable[str] | None = None) -> Problem:
        if find is None and (layout := bare_layout(board, self._searcher.game)):
            rest_of_statement, lexicon, searcher = self._of_any_bare_board
            stated = with_fields(Statement, (layout,) + rest_of_statement)  # noqa: RUF005 (quicker)
            return with_fields(Problem, (stated, lexicon, searcher))
        options = self._options._replace(find=find)
        return pose(statement_of(board, options.game), options)

    @functools.cached_property
    def _of_any_bare_board(self) -> tuple[tuple[Any, ...], Lexicon, Searcher]:
        """The problem of a board that brings only its tiles, without those. It is posed once."""
        stated, lexicon, searcher = pose(Statement(Layout(1, 1, HOLE, {})), self._options)
        return stated[1:], lexicon, searcher

    @functools.cached_property
    def _check(self) -> Callable[..., Verdict]:
        from .checking import check  # Only a program that judges words needs to import this.

        return check

    @functools.cached_property
    def _scorer(self) -> BatchScorer:
        from ..solving.batch_scorer import BatchScorer

        return BatchScorer(self._searcher)


def kept_solver(
    lexicon: Lexicon | None,
    game: Game | None,
    engine: EngineName = "auto",
    threads: int | None = None,
) -> Solver:
    """A solver that stays with its lexicon, so that calls with no solver of their own share one."""
    cores, kept = resolve_threads(threads), kept_with(as_lexicon("lexicon", lexicon))
    # Games are told apart by identity, since equal ones may differ in how their boards are made.
    key = (
        Solver,
        lexicon is None,
        id(game),
        resolve_engine(engine),
        extension.AVAILABLE and extension.plan_for(cores),
    )
    if (solver := kept.get(key)) is None:
        solver = kept[key] = Solver(lexicon, game, engine, threads)
    return cast(Solver, solver)


def problem_of(solver: Solver, layout: Layout) -> Problem:
    """The problem of a board that has nothing of its own, such as one that was just rolled."""
    stated = Statement(layout, solver.game, word_list=solver.lexicon)
    return Problem(stated, solver.lexicon, solver._searcher)


def options_of(solver: Solver) -> Options:
    return solver._options


def searcher_of(solver: Solver) -> Searcher:
    return solver._searcher


def scorer_of(solver: Solver) -> BatchScorer:
    return solver._scorer
