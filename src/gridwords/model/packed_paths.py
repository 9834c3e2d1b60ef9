"""Paths as the extension writes them, which become Python objects only when asked for."""

from __future__ import annotations

import itertools
from array import array
from collections.abc import Iterator, Sequence
from typing import Any

from ..base.extension import native
from .geometry import Path


class PackedPaths(Sequence[Path]):
    """A list of paths. `matches` has three numbers for each: see Found in native/search.hpp."""

    def __init__(self, matches: array[int], cells: bytes, columns: int) -> None:
        self._packed = matches, cells, columns

    def __len__(self) -> int:
        return len(self._packed[0]) // 3

    def __getitem__(self, index: Any) -> Any:
        return self.between(index, index + 1)[0]

    def __iter__(self) -> Iterator[Path]:
        return iter(native.paths_as_tuples(*self._packed))

    def __reduce__(self) -> tuple[Any, ...]:
        return PackedPaths, self._packed

    def between(self, start: int, end: int) -> list[Path]:
        matches, cells, columns = self._packed
        return native.paths_as_tuples(matches[3 * start : 3 * end], cells, columns)

    def as_json(self) -> list[str]:
        return native.paths_as_json(*self._packed)


class PackedLists(Sequence[tuple[Path, ...]]):
    """Several paths for each word. `ends` says where each word's paths end."""

    def __init__(self, paths: PackedPaths, ends: bytes) -> None:
        self._paths, self._bounds = paths, array("I", bytes(4) + ends)

    def __len__(self) -> int:
        return len(self._bounds) - 1

    def __getitem__(self, index: Any) -> Any:
        return tuple(self._paths.between(self._bounds[index], self._bounds[index + 1]))

    def __iter__(self) -> Iterator[tuple[Path, ...]]:
        paths = tuple(self._paths)
        return iter([paths[start:end] for start, end in itertools.pairwise(self._bounds)])

    def as_json(self) -> list[str]:
        texts, spans = self._paths.as_json(), itertools.pairwise(self._bounds)
        return [f"[{', '.join(texts[start:end])}]" for start, end in spans]
