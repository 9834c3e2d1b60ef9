"""A search's checkpoint: what it says of the search, and whether that is this search."""

from __future__ import annotations

import hashlib
import itertools
import re
from typing import Any

from ..base.deadline import Deadline
from ..base.errors import InputError
from ..base.files import FilePath, as_path
from ..game import Game, changed_rules, game_with
from ..jobs import checkpoint
from ..lexicon import Lexicon, earlier_readings, table_of
from ..lexicon.word_table import Level, WordTable
from ..model.language import plain_forms
from ..model.tile import JOINERS
from ..solver import Solver, searcher_of
from .pattern import Pattern

# The start of the digest of the bundled list at each level, as gridwords 0.1 cleaned it.
_CLEAN_IN_VERSION_0_1: dict[str, Level] = {
    "6abc5ae6ef94651d": "common",
    "fa28a28b14ae65e9": "standard",
    "eef6c45c23340a47": "all",
}


_SECONDS_BETWEEN_SAVES = 1.0


class SavedSearch:
    """The checkpoint of `optimize` or `prove`. With no path, it saves nothing.

    `settings` are what the file says of the search, and `stored` is its progress, if it has any.
    """

    def __init__(self, path: FilePath | None, solver: Solver, pattern: Pattern, goal: str) -> None:
        self.path = None if path is None else as_path("checkpoint", path)
        self.settings = {} if self.path is None else _describe(solver, pattern, goal)
        self.stored: checkpoint.Progress | None = None
        self.is_of_an_older_list = False  # If so, the stored boards must be scored again.
        self._next_save = Deadline(_SECONDS_BETWEEN_SAVES)
        if self.path is not None and (loaded := checkpoint.load(self.path)):
            self._resume(*loaded, table_of(solver.lexicon), pattern)

    def _resume(
        self, theirs: dict[str, Any], saved: checkpoint.Progress, table: WordTable, pattern: Pattern
    ) -> None:
        ours, stored_list = self.settings, theirs.get("word list")
        may_be_from_0_1 = saved.version == 1 and "plan" not in theirs  # It had no proofs.
        is_other = stored_list != ours["word list"]
        if is_other and may_be_from_0_1 and _is_earlier_digest(stored_list, table):
            self.is_of_an_older_list, theirs["word list"] = True, ours["word list"]
            saved.best = {plain_forms(cells): value for cells, value in saved.best.items()}
        if different := [key for key in ours if theirs.get(key) != ours[key]]:
            raise self.refusal(f"another {' and '.join(different)}".replace("cells", "pattern"))
        marks = {*filter(str.isalnum, table.alphabet), *"".join(pattern.choices)}
        size = len(pattern.choices)
        if any(len(cells) != size or not marks.issuperset(cells) for cells in saved.best):
            raise checkpoint.damaged(str(self.path))
        self.settings, self.stored = theirs, saved

    def refusal(self, difference: str) -> InputError:
        cause = f"{self.path} is the checkpoint of a search with {difference}"
        return InputError(f"{cause}. Name a new file")

    def save(self, progress: checkpoint.Progress, only_if_due: bool = False) -> None:
        if self.path is not None and not (only_if_due and self._next_save.left()):
            checkpoint.save(self.path, self.settings, progress)
            self._next_save = Deadline(_SECONDS_BETWEEN_SAVES)


def as_it_began(solver: Solver, path: FilePath | None) -> Solver:
    """The solver, or the one that the same options gave in the release that wrote the checkpoint.

    Those releases played every game by its English rules, gave Ruzzle's Z 8 points, took a list's
    letters as written, and used the system's list for a language.
    """
    if path is None or not (loaded := checkpoint.load(as_path("checkpoint", path))):
        return solver
    stored, game = loaded[0], solver.game
    if stored.get("game") != _rules(game) and game.name in Game.names():
        english = game_with(game.name, changed_rules(game, table_of(solver.lexicon).language))
        values = {**english.letter_values, **({"z": 8} if game.name == "ruzzle" else {})}
        earlier = english.replace(name=f"earlier {game.name}", letter_values=values)
        game = earlier if stored.get("game") == _rules(earlier) else game
    lists = itertools.chain([solver.lexicon], earlier_readings(solver.lexicon))
    fitting = (one for one in lists if _digest_of(table_of(one)) == stored.get("word list"))
    lexicon = next(fitting, solver.lexicon)
    if game is solver.game and lexicon is solver.lexicon:
        return solver
    return Solver(lexicon, game, threads=searcher_of(solver).threads)


def _describe(solver: Solver, pattern: Pattern, goal: str) -> dict[str, Any]:
    """What must be the same for one search to carry on from another."""
    shape = pattern.shape
    return {
        "goal": goal,
        "shape": [shape.rows, shape.columns, sorted(shape.holes)],
        "cells": pattern.choices if pattern.limited else None,
        "game": _rules(solver.game),
        "word list": _digest_of(table_of(solver.lexicon)),
    }


def _rules(game: Game) -> dict[str, object]:
    """Checkpoints store this. So it names each rule, and stays the same when Game gains a field."""
    rules: dict[str, object] = {
        "moves": game.moves,
        "min_length": game.min_length,
        "qu": game.qu,
        "points": [list(pair) for pair in game.points.items()],
        "points_per_extra_letter": game.points_per_extra_letter,
        "letter_values": dict(game.letter_values),
    }
    # A checkpoint has the rules of later versions of the game file only where a game uses them.
    later = {
        "percent": [list(pair) for pair in game.percent.items()],
        "length_in_tiles": game.length_in_tiles,
        "tile_values": dict(game.tile_values),
        "long_tile_extra": game.long_tile_extra,
        "either_or_value": game.either_or_value,
        "literal": game.literal,
    }
    return rules | {key: rule for key, rule in later.items() if rule}


def _digest_of(table: WordTable) -> str:
    return _digest(table.all_keys())


def _is_earlier_digest(stored: object, table: WordTable) -> bool:
    """Whether gridwords 0.1 gave this digest to what is now this table."""
    if level := _CLEAN_IN_VERSION_0_1.get(str(stored)[:16]):
        return _digest_of(table) == _digest_of(table_of(Lexicon.load(level=level, clean=True)))
    return stored == _digest(_keys_of_version_0_1(table))


def _digest(keys: list[str]) -> str:
    return hashlib.sha256("\n".join(keys).encode()).hexdigest()


def _keys_of_version_0_1(table: WordTable) -> list[str]:
    """gridwords 0.1 told Hebrew's final forms apart, and dropped the words that have a joiner."""
    fold, words = table.language.fold, filter(set(JOINERS).isdisjoint, table.words())
    split = (enumerate(re.split("([ךםןףץ])", word)) for word in words)  # odd parts are final forms
    return sorted("".join(part if at % 2 else fold(part) for at, part in word) for word in split)
