"""A board with words of its own: where each one lies, and what is missing or left over."""

from __future__ import annotations

import functools
import itertools
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from ..base import limits
from ..base.deadline import Deadline
from ..engines import engine_for, resolve_engine
from ..engines.grid import Grid
from ..engines.protocol import Wanted
from ..game import is_word_search
from ..model.geometry import Cell, Path, direction_of
from ..model.own_words import OwnWords
from ..model.tile import HOLE, clusters
from ..solving.findings import Findings
from ..write.json_fields import Fields

MOST_MISSING = 200  # So many missing words are explained, and are named in a table or on a sheet.
_SHORTEST_NEAR_MISS = 3
_MOST_VARIANTS = 200_000
_SECONDS_TO_EXPLAIN = 1.0  # Saying why a word is missing must not hold up the answer.


class NearMiss(NamedTuple):
    """A missing word that one changed tile would let fit."""

    word: str
    path: Path
    cell: Cell
    has: str
    needs: str


class Puzzle:
    """A board's own words, set against what a search of it found.

    A puzzle that `is_to_play` is printed without
    its answers, and one that was given to be solved only with them.
    """

    def __init__(self, findings: Findings, words: OwnWords, is_to_play: bool) -> None:
        self.findings, self.words = findings, words
        self.is_to_play = is_to_play
        self.is_straight = is_word_search(findings.rules.game)
        # A board on which other words count too is shown with all of them, and not with a key.
        self.has_key = self.is_straight or words.are_all

    @functools.cached_property
    def paths(self) -> dict[str, Path]:
        """The path of each of its words that is there: the listed ones, and then the secret."""
        by_key = dict(zip(self.findings.keys, self.findings.found.paths, strict=True))
        entries, language = self.words.entries, self.findings.rules.language
        pairs = zip(entries, language.keys_of(entries), strict=True)
        return {word: by_key[key] for word, key in pairs if key in by_key}

    @functools.cached_property
    def to_find(self) -> list[str]:
        return [word for word in self.words.listed if word in self.paths]

    @functools.cached_property
    def missing(self) -> list[str]:
        return [word for word in self.words.listed if word not in self.paths]

    @functools.cached_property
    def leftover(self) -> str:
        """The tiles that none of its words uses, in reading order."""
        rows = self.findings.board.tiles()
        for row, column in set().union(*self.paths.values()):
            rows[row][column] = HOLE
        return "".join([tile for row in rows for tile in row if tile != HOLE]).replace("[q]", "q")

    @property
    def _to_explain(self) -> dict[str, str]:
        """The first missing words, each with its key. None is known to be missing until the end."""
        words = self.missing[:MOST_MISSING] if self.findings.found.complete else []
        return {word: self.findings.rules.language.key(word) for word in words}

    @functools.cached_property
    def near_misses(self) -> list[NearMiss]:
        """Only a word search has these. Where paths may bend, nearly any word is nearly there."""
        keys = self._to_explain if self.is_straight else {}
        return _near_misses(self.findings.grid, keys) if keys else []

    @functools.cached_property
    def need_diagonals(self) -> list[str]:
        """The missing words that would be there if a path could step diagonally."""
        if self.findings.grid.moves != 4 or not (keys := self._to_explain):
            return []
        paths = _paths_of(list(keys.values()), self.findings.grid._replace(moves=8))
        return [word for word, key in keys.items() if key in paths]

    def needs_sheet(self, with_paths: bool) -> bool:
        """Whether its picture is a worksheet. Paths that bend are drawn on a plain board."""
        return self.is_straight or not with_paths

    def json_fields(self) -> Fields:
        fields: Fields = (
            {"missing": self.missing, "leftover": self.leftover} if self.has_key else {}
        )
        near_misses = [miss._asdict() for miss in self.near_misses]
        why = {"near_misses": near_misses, "need_diagonals": self.need_diagonals}
        return fields | {name: value for name, value in why.items() if value}


def with_words_apart(
    findings: Findings, directions: Sequence[str], engine: str, deadline: Deadline
) -> Findings:
    """Moves each word of a word search that can be read inside another to a place of its own.

    So CAT is ringed where it stands alone, and not in CATERPILLAR. If the puzzle was made with only
    some `directions`, the word runs in one of those.
    """
    keys, may_move = findings.keys, findings.found.complete and findings.found.scores is None
    is_small = len(findings.layout.cells) <= limits.CELLS_FOR_EVERY_PATH
    if not (may_move and is_small and _are_nested(keys)):
        return findings
    again = engine_for(keys, engine).search(findings.grid, Wanted(all_paths=True), deadline)
    if not (again.complete and again.all_paths):
        return findings
    choices = {
        key: [path for path in paths if directions and direction_of(path) in directions] or paths
        for key, paths in zip(keys, again.all_paths, strict=True)
    }
    places = _places_apart(choices)
    return findings.with_found(paths=[places[key] for key in keys])


def _are_nested(keys: Sequence[str]) -> bool:
    """Whether one of these words can be read inside another, or backwards in itself."""
    text = " ".join(keys)
    return any(text.count(key) > 1 or key[::-1] in text for key in keys)


def _places_apart(all_paths: Mapping[str, Sequence[Path]]) -> dict[str, Path]:
    """One path for each word, which is not inside a longer word's if it has such a path."""
    chosen: dict[str, Path] = {}
    taken: defaultdict[Cell, list[set[Cell]]] = defaultdict(list)  # the words on each cell
    for key in sorted(all_paths, key=len, reverse=True):
        apart = (p for p in all_paths[key] if not any(c.issuperset(p) for c in taken[p[0]]))
        chosen[key] = next(apart, all_paths[key][0])
        for cell in (cells := set(chosen[key])):
            taken[cell].append(cells)
    return chosen


def _paths_of(keys: list[str], grid: Grid) -> dict[str, Path]:
    engine = engine_for(keys, resolve_engine("auto"))
    found = engine.search(grid, Wanted(), Deadline(_SECONDS_TO_EXPLAIN))
    return {keys[number]: path for number, path in zip(found.numbers, found.paths, strict=True)}


def _near_misses(grid: Grid, missing: dict[str, str]) -> list[NearMiss]:
    """Searches for each missing word again, with each of its letters changed to each tile in turn.

    `missing` gives each word's key.
    """
    tiles = sorted({tile.options[0] for tile in grid.meanings.values() if len(tile.options) == 1})

    def variants() -> Iterator[tuple[str, tuple[str, int, list[str]]]]:
        for word, key in missing.items():
            if len(letters := clusters(key)) >= _SHORTEST_NEAR_MISS:
                for at in range(len(letters)):
                    before, after = "".join(letters[:at]), "".join(letters[at + 1 :])
                    yield from ((before + tile + after, (word, at, letters)) for tile in tiles)

    tried = list(itertools.islice(variants(), _MOST_VARIANTS))
    paths = _paths_of(list(dict.fromkeys(key for key, _ in tried)), grid)
    misses: dict[str, NearMiss] = {}
    for key, (word, at, letters) in tried:
        if word not in misses and len(path := paths.get(key, ())) == len(letters):
            has = grid.tile(path[at]).options[0]
            misses[word] = NearMiss(word, path, path[at], has, letters[at])
    return list(misses.values())
