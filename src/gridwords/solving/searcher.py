"""What is inside a Solver: a word table, rules and an engine, put to work on one board."""

from __future__ import annotations

from collections.abc import Iterable

from ..base import limits
from ..base.arguments import of_type
from ..base.deadline import Deadline
from ..base.errors import SearchTimeout, blaming
from ..base.wording import counted, printable
from ..board import BoardLike
from ..engines import engine_for
from ..engines.native import NativeEngine
from ..engines.protocol import Engine, Wanted
from ..game import Game
from ..lexicon.word_table import WordTable
from ..model.geometry import Cell, check_cells
from ..model.layout import Layout
from ..read.coordinates import parse_path
from .results import Findings, Match, Verdict
from .rules import Rules, fault_in


class Searcher:
    def __init__(self, table: WordTable, game: Game, engine_name: str, threads: int) -> None:
        self.table, self.game, self.engine_name, self.threads = table, game, engine_name, threads
        self.rules = Rules(game, table.language, table.alphabet)
        self.engine: Engine
        if engine_name == "native":
            self.engine = NativeEngine(
                table.compiled("the native engine").native, table.key, threads
            )
        else:
            self.engine = engine_for(table.all_keys(), engine_name)

    def search(
        self,
        board: BoardLike,
        deadline: Deadline,
        all_paths: bool = False,
        uses: bool = False,
        most_words: int = limits.WORDS,
    ) -> Findings:
        """Every word that there is time for. It may stop once it has more than `most_words`."""
        board, layout = self.rules.read(board)
        if all_paths or uses:
            with blaming("board"):
                purpose = " for hints and all paths"
                check_cells(len(layout.cells), limits.CELLS_FOR_EVERY_PATH, purpose)
        scoring = self.rules.scoring(layout) if layout.bonus else None
        wanted = Wanted(self.game.min_length, most_words, scoring, all_paths, uses)
        grid = self.rules.grid(layout)
        return Findings(
            board, self.rules, self.table, grid, self.engine.search(grid, wanted, deadline)
        )

    def check(
        self,
        board: BoardLike,
        word: str,
        path: str | Iterable[Cell] | None,
        deadline: Deadline,
        all_paths: bool,
    ) -> Verdict:
        of_type("word", word, str, "text")
        board, layout = self.rules.read(board)
        with blaming("path"):
            drawn = None if path is None else parse_path(path)
        word, played = word.strip(), self.rules.record(board)
        key = self.rules.language.fold(word)

        def no(reason: str, why: str) -> Verdict:
            message = f"{printable(word)} does not count: {why}"
            return Verdict(word, reason, message, 0, None, (), board, played)

        if len(key) < (least := self.game.min_length):
            return no("too-short", f"it is too short. Words need {counted(least, 'letter')}")
        number = self.table.find(word)
        if number is None:
            return no("not-in-list", "it is not in the word list")
        (spelling,) = self.table.spell([number])
        if drawn is None:
            match = self.trace(spelling, layout, deadline, all_paths)
            if match is None:
                return no("no-path", "it has no path on the board")
        else:
            grid = self.rules.grid(layout)
            if fault := fault_in(grid, drawn):
                return no("bad-path", fault)
            score = self.rules.scoring(layout).path_points(grid, key, drawn)
            if score is None:
                return no("bad-path", "the path does not spell it")
            match = Match(spelling, score, drawn)
        message = f"{spelling} counts: {counted(match.score, 'point')}"
        return Verdict(spelling, None, message, match.score, match.path, match.paths, board, played)

    def trace(
        self, word: str, layout: Layout, deadline: Deadline, all_paths: bool = False
    ) -> Match | None:
        """One word's match, with no other word searched for."""
        key, grid = self.rules.language.fold(word), self.rules.grid(layout)
        scoring = self.rules.scoring(layout)
        wanted = Wanted(best_paths=scoring if layout.bonus else None, all_paths=all_paths)
        found = engine_for([key], self.engine_name).search(grid, wanted, deadline)
        if not found.complete and (wanted.every_path or not found.numbers):
            raise SearchTimeout(f"time ran out before {word} was traced")
        if not found.numbers:
            return None
        path, listed = found.paths[0], found.all_paths[0] if found.all_paths else ()
        return Match(word, scoring.path_points(grid, key, path) or 0, path, paths=listed)
