"""A search's progress, in a JSON file with a version."""

from __future__ import annotations

import hashlib
import json
import os
from dataclasses import dataclass, field
from typing import Any

from ..base.errors import InputError, whole_number
from ..base.files import FilePath, read_text, write_whole
from ..model.geometry import Shape
from ..read.literals import parse_json
from ..solver import Solver

VERSION = 1
_FORMAT = "gridwords checkpoint"
_MOST_BYTES = 16 << 20


@dataclass
class Progress:
    seed: int
    runs: int = 0  # every run below this number is finished
    later_runs: set[int] = field(default_factory=set)  # and these are too
    best: dict[str, int] = field(default_factory=dict)

    def finish(self, run: int) -> None:
        self.later_runs.add(run)
        while self.runs in self.later_runs:
            self.later_runs.remove(self.runs)
            self.runs += 1

    @property
    def finished(self) -> int:
        return self.runs + len(self.later_runs)


def describe(solver: Solver, shape: Shape, goal: str) -> dict[str, Any]:
    """What must be the same for one search to carry on from another. Stored files hold this, so
    it names each rule, and does not follow Game's fields."""
    game = solver.game
    rules = {
        "moves": game.moves,
        "min_length": game.min_length,
        "qu": game.qu,
        "points": [list(pair) for pair in game.points.items()],
        "points_per_extra_letter": game.points_per_extra_letter,
        "letter_values": dict(game.letter_values),
    }
    words = "\n".join(solver.lexicon._keys()).encode()
    return {
        "goal": goal,
        "shape": [shape.rows, shape.columns, sorted(shape.holes)],
        "game": rules,
        "word list": hashlib.sha256(words).hexdigest(),
    }


def save(path: FilePath, search: dict[str, Any], progress: Progress) -> None:
    record = {
        "format": _FORMAT,
        "version": VERSION,
        "search": search,
        "seed": progress.seed,
        "runs": progress.runs,
        "later_runs": sorted(progress.later_runs),
        "best": progress.best,
    }
    write_whole(path, [json.dumps(record, ensure_ascii=False, indent=1).encode(), b"\n"])


def load(path: FilePath, search: dict[str, Any]) -> Progress | None:
    """None when there is no file yet, or only an empty one."""
    if not os.path.exists(path) or (os.path.isfile(path) and not os.path.getsize(path)):
        return None
    text, name, _ = read_text(path, _MOST_BYTES)
    try:
        record = parse_json(text)
        is_ours, version = (
            record["format"] == _FORMAT,
            whole_number("version", record["version"], 1),
        )
        if is_ours and version <= VERSION:
            different = [key for key in search if record["search"][key] != search[key]]
            progress = Progress(
                whole_number("seed", record["seed"], 0, 2**64 - 1),
                whole_number("runs", record["runs"]),
                {whole_number("a run", run) for run in record["later_runs"]},
                {cells: whole_number("a score", value) for cells, value in record["best"].items()},
            )
    except (InputError, LookupError, TypeError, AttributeError):
        is_ours = False
    if not is_ours:
        raise damaged(name)
    if version > VERSION:
        raise InputError(f"{name} is a version {version} checkpoint, which needs a newer gridwords")
    if different:
        raise InputError(
            f"{name} is the checkpoint of a search with another {' and '.join(different)}. "
            "Name a new file"
        )
    return progress


def damaged(name: FilePath) -> InputError:
    return InputError(f"{name} is not a gridwords checkpoint, or is damaged. Name a new file")
