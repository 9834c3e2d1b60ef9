"""The solver: a lexicon, a game and an engine, ready for any number of boards."""

from __future__ import annotations

import dataclasses
import functools
import itertools
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from .base import limits
from .base.errors import InputError, SearchTimeout, counted, printable
from .board import Board, BoardLike
from .engines import engine_for, resolve_engine, resolve_threads
from .engines.native import NativeEngine
from .engines.protocol import Deadline, Engine, Grid, OutOfTime
from .game import Game, GameLike, as_game
from .lexicon import Lexicon, WordsLike, as_lexicon
from .model.geometry import Cell, Size, check_cells, parse_size
from .read.coordinates import parse_path
from .solving.hints import Hints, count_hints
from .solving.results import Batch, Match, Solution, Verdict
from .solving.rules import Rules, fault_in

if TYPE_CHECKING:
    from .solving.batches import KernelScorer


class Solver:
    """Finds and judges words. One solver may be shared between threads.

    `lexicon` is a Lexicon or any iterable of words; without it, the bundled English list.
    `engine` is "auto", "native", "trie" or "dfs". `threads` caps the threads that big work uses;
    None means every core that the process may use.

    A call with a `timeout`, in seconds, raises SearchTimeout when it runs out.
    """

    def __init__(
        self,
        lexicon: WordsLike = None,
        game: GameLike = "boggle",
        engine: str = "auto",
        threads: int | None = None,
    ) -> None:
        rules = as_game(game)
        self._engine_name, self._threads = resolve_engine(engine), threads
        cores = resolve_threads(threads)
        self._lexicon = as_lexicon(lexicon)
        self._rules = Rules(rules, self._lexicon._language, self._lexicon._table.alphabet)
        self._engine: Engine
        if self._engine_name == "native":
            self._engine = NativeEngine(self._lexicon._compiled("the native engine").native, cores)
        else:
            self._engine = engine_for(self._lexicon._keys(), self._engine_name)

    @property
    def lexicon(self) -> Lexicon:
        return self._lexicon

    @property
    def game(self) -> Game:
        return self._rules.game

    @property
    def engine(self) -> str:
        """The engine in use: "native", "trie" or "dfs"."""
        return self._engine_name

    def solve(
        self, board: BoardLike, *, timeout: float | None = None, all_paths: bool = False
    ) -> Solution:
        """Every word on the board. With `all_paths`, each match lists its paths, up to 1,000."""
        deadline = Deadline(timeout)
        board = self._read(board)
        if all_paths:
            check_cells(
                len(board._layout.cells), limits.CELLS_FOR_EVERY_PATH, " for hints and all paths"
            )
        grid = self._rules.grid(board)
        found = self._engine.search(grid, self.game.min_length, deadline)
        solution = Solution(board, self._lexicon, self._rules, found)
        if all_paths or board._bonus:
            matches = list(solution)
            complete = self._follow_paths(matches, board, grid, all_paths, self._engine, deadline)
            found = found._replace(complete=found.complete and complete)
            solution = Solution(board, self._lexicon, self._rules, found, matches)
        if not solution.complete:
            raise SearchTimeout(f"the search did not finish in {timeout:g} s", solution)
        return solution

    def check(
        self,
        board: BoardLike,
        word: str,
        path: str | Iterable[Cell] | None = None,
        *,
        timeout: float | None = None,
        all_paths: bool = False,
    ) -> Verdict:
        """Whether the word counts, and if not, why. With a `path`, that very path is judged."""
        deadline = Deadline(timeout)
        board, drawn = self._read(board), None if path is None else parse_path(path)
        letters = self._rules.language.fold(word.strip())

        def no(reason: str, why: str) -> Verdict:
            message = f"{printable(word.strip())} does not count: {why}"
            return Verdict(word.strip(), reason, message, 0, None, (), board, self._rules)

        if len(letters) < self.game.min_length:
            return no(
                "too-short",
                f"it is too short. Words need {counted(self.game.min_length, 'letter')}",
            )
        number = self._lexicon._find(word, range(len(self._lexicon)))
        if number is None:
            return no("not-in-list", "it is not in the word list")
        grid = self._rules.grid(board)
        spelling = self._lexicon._table.spell([number])[0]
        if drawn is None:
            match = self._trace(spelling, board, grid, all_paths, deadline)
            if match is None:
                return no("no-path", "it has no path on the board")
        else:
            if fault := fault_in(grid, drawn):
                return no("bad-path", fault)
            score = self._rules.path_points(grid, board._bonus, letters, drawn)
            if score is None:
                return no("bad-path", "the path does not spell it")
            match = Match(spelling, score, drawn)
        message = f"{spelling} counts: {counted(match.score, 'point')}"
        return Verdict(
            spelling, None, message, match.score, match.path, match.paths, board, self._rules
        )

    def hints(self, board: BoardLike, *, timeout: float | None = None) -> Hints:
        """Counts of the words by first letter and length, and by cell, but no word."""
        try:
            return count_hints(self.solve(board, timeout=timeout, all_paths=True))
        except SearchTimeout as error:
            raise SearchTimeout(str(error), count_hints(error.partial)) from None

    def score_many(
        self, boards: Iterable[Any], size: str | Size | None = None, *, timeout: float | None = None
    ) -> Batch:
        """Each board's count of words and score. `size` is needed when they are not square.

        Fastest with strings of one character a cell, or with a NumPy array of letters.
        """
        from .solving.batches import score_many

        return score_many(self, boards, None if size is None else parse_size(size), timeout)

    def __reduce__(self) -> tuple[Any, ...]:
        return Solver, (self._lexicon, self.game, self._engine_name, self._threads)

    def __repr__(self) -> str:
        return f"<Solver of {self.game.name}: {len(self._lexicon):,} words, {self.engine} engine>"

    @functools.cached_property
    def _scorer(self) -> KernelScorer | None:
        from .solving.batches import KernelScorer

        return KernelScorer(self, self._engine) if isinstance(self._engine, NativeEngine) else None

    def _read(self, board: BoardLike) -> Board:
        board = board if isinstance(board, Board) else Board(board, game=self.game)
        if board._bonus and not self.game.letter_values:
            raise InputError(
                f"{self.game.name} has no letter values for a bonus to multiply. Try --game ruzzle"
            )
        return board

    def _trace(
        self, word: str, board: Board, grid: Grid, all_paths: bool, deadline: Deadline
    ) -> Match | None:
        letters = self._rules.language.fold(word)
        engine = engine_for([letters], self._engine_name)
        found = engine.search(grid, 1, deadline)
        matches = [Match(word, self._rules.points(letters), found.path(0)) for _ in found.numbers]
        complete = found.complete or bool(matches)
        if all_paths or board._bonus:
            complete = complete and self._follow_paths(
                matches, board, grid, all_paths, engine, deadline
            )
        if not complete:
            raise SearchTimeout(f"time ran out before {word} was traced")
        return matches[0] if matches else None

    def _follow_paths(
        self,
        matches: list[Match],
        board: Board,
        grid: Grid,
        all_paths: bool,
        engine: Engine,
        deadline: Deadline,
    ) -> bool:
        """Gives each match its best path, and if asked all of them. False when time runs out."""
        paths_of = engine.tracer(grid, deadline)
        letters = [self._rules.language.fold(match.word) for match in matches]
        if board._bonus:  # so that a match which time cuts short still has its own path's score
            for index, (match, word) in enumerate(zip(matches, letters, strict=True)):
                score = self._rules.path_points(grid, board._bonus, word, match.path)
                matches[index] = dataclasses.replace(match, score=score or 0)
        try:
            for index, word in enumerate(letters):
                if board._bonus:
                    score, path = self._rules.best_path(grid, board._bonus, word, paths_of(word))
                    matches[index] = dataclasses.replace(matches[index], score=score, path=path)
                if all_paths:
                    listed = list(itertools.islice(paths_of(word), limits.PATHS_A_WORD + 1))
                    paths = tuple(sorted(set(listed[: limits.PATHS_A_WORD])))
                    more = len(listed) > limits.PATHS_A_WORD
                    matches[index] = dataclasses.replace(
                        matches[index], paths=paths, more_paths=more
                    )
        except OutOfTime:
            return False
        return True
