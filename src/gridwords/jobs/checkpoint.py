"""A search's progress, in a JSON file with a version."""

from __future__ import annotations

import hashlib
import json
import os
from dataclasses import dataclass, field
from typing import Any

from ..base.arguments import whole_number
from ..base.errors import InputError
from ..base.files import FilePath, write_whole
from ..base.text import read_text
from ..read.literals import parse_json

VERSION = 2  # Version 1 has no checksum and no steps.
_FORMAT = "gridwords checkpoint"
_KEYS_OF_VERSION_1 = {"format", "version", "search", "seed", "runs", "later_runs", "best"}
_MOST_BYTES = 64 << 20


@dataclass
class Progress:
    seed: int
    runs: int = 0  # every run below this number is finished
    later_runs: set[int] = field(default_factory=set)  # and these are too
    best: dict[str, int] = field(default_factory=dict)
    steps: dict[int, int] = field(default_factory=dict)  # how far each unfinished run has come
    version: int = VERSION  # of the file that it was read from

    def finish(self, run: int) -> None:
        self.later_runs.add(run)
        self.steps.pop(run, None)
        while self.runs in self.later_runs:
            self.later_runs.remove(self.runs)
            self.runs += 1

    @property
    def finished(self) -> int:
        return self.runs + len(self.later_runs)


def _checksum(record: dict[str, Any]) -> str:
    """It covers the values and not the text, so a file may be saved again with other line ends."""
    values = {name: value for name, value in record.items() if name != "checksum"}
    return hashlib.sha256(json.dumps(values, sort_keys=True).encode()).hexdigest()


def save(path: FilePath, search: dict[str, Any], progress: Progress) -> None:
    record = {
        "format": _FORMAT,
        "version": VERSION,
        "search": search,
        "seed": progress.seed,
        "runs": progress.runs,
        "later_runs": sorted(progress.later_runs),
        "best": progress.best,
        "steps": sorted(progress.steps.items()),
    }
    record["checksum"] = _checksum(record)
    write_whole(path, [json.dumps(record, ensure_ascii=False, indent=1).encode(), b"\n"])


def load(path: FilePath) -> tuple[dict[str, Any], Progress] | None:
    """The saved search's settings and progress, or None if the file is missing or empty."""
    if not os.path.exists(path) or (os.path.isfile(path) and not os.path.getsize(path)):
        return None
    text, name = read_text(path, _MOST_BYTES), os.fspath(path)
    try:
        record = parse_json(text)
        is_ours = record["format"] == _FORMAT
        version = whole_number("version", record["version"], 1)
        if is_ours and version <= VERSION:
            is_bare = version == 1 and record.keys() == _KEYS_OF_VERSION_1
            is_ours, search = (
                is_bare or record["checksum"] == _checksum(record),
                {**record["search"]},
            )
            progress = Progress(
                whole_number("seed", record["seed"], 0, 2**64 - 1),
                whole_number("runs", record["runs"]),
                {whole_number("a run", run) for run in record["later_runs"]},
                {cells: whole_number("a score", value) for cells, value in record["best"].items()},
                dict(record.get("steps", ())),
                version,
            )
    except (InputError, LookupError, TypeError, AttributeError):
        is_ours = False
    if not is_ours:
        raise damaged(name)
    if version > VERSION:
        raise InputError(f"{name} is a version {version} checkpoint, which needs a newer gridwords")
    return search, progress


def damaged(name: FilePath) -> InputError:
    return InputError(f"{name} is not a gridwords checkpoint, or is damaged. Name a new file")
