"""Making a word search: each word in one place, and nothing rude in between."""

from __future__ import annotations

import itertools
import math
import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from random import Random
from typing import NamedTuple

from ..base import limits
from ..base.arguments import as_list, one_of
from ..base.deadline import Deadline, OutOfTime
from ..base.errors import InputError, NoSuchBoard
from ..base.wording import Message, Term, quoted
from ..engines.protocol import Wanted
from ..game import Game
from ..lexicon import Lexicon, table_of
from ..lexicon.building import table_for
from ..model.figures import draw_figure
from ..model.geometry import DIRECTIONS, Cell, Path, Shape
from ..model.layout import Layout, Marker
from ..model.own_words import OwnWords
from ..model.tile import HOLE, is_spellable
from ..solving.searcher import Searcher
from .filler import decoys_for, filler_weights
from .packing import Packing
from .unwanted import Harm, Watcher, watchers_for

_WORK = 12_000_000  # A grid is given up when the packing's turns, times its cells, reach this.
_MOST_MOVES = 200  # how often a placed word may be moved because it spoils the grid there
_ROOMY = 0.75  # the most letters for each cell of a grid whose size is ours to choose
_REFILLS = 60  # how often filler is drawn again, beyond once for each free cell
_COURTESY_MOVES = 40  # Only so many go on words that are rude in another language.
_DIFFICULTIES = {"easy": 2, "medium": 4, "hard": 8}  # how many of DIRECTIONS, from the first


Shortfall = Callable[[Layout], float]


class Directions(NamedTuple):
    """The step of each direction in which words may run."""

    steps: list[Cell]
    mirrored: list[Cell]  # for a script such as Hebrew, in which an easy word runs to the left


def parse_directions(directions: str | Iterable[str] | None) -> Directions:
    """From text such as "right,down" or "easy". A direction that is named is never mirrored."""
    if isinstance(directions, str):
        directions = re.findall(r"[^\s,;]+", directions.lower().replace("_", "-"))
    names = ["hard"] if directions is None else as_list("directions", directions, "text or a list")
    named, graded = set[Cell](), set[Cell]()
    for name in names:
        one_of("directions", name, [*_DIFFICULTIES, *DIRECTIONS], "direction")
        if name in DIRECTIONS:
            named.add(DIRECTIONS[name])
        else:
            graded.update(list(DIRECTIONS.values())[: _DIFFICULTIES[name]])
    if not names:
        raise InputError("words need at least one direction", argument="directions")
    mirrored = {(down, -right) for down, right in graded}
    return Directions(sorted(named | graded), sorted(named | mirrored))


class Outline(NamedTuple):
    """The grid to fill. With `may_grow`, its size is only where to begin."""

    shape: Shape
    figure: str | None  # the shape's name, if it has one and so can be drawn larger
    may_grow: bool


class _Draft:
    """A grid with its words placed. `marks` has the tile of each cell that is filled so far."""

    def __init__(
        self, shape: Shape, paths: list[Path], fixed: dict[Cell, str], message: list[Cell]
    ) -> None:
        self.shape, self.paths, self.marks, self.message = shape, paths, fixed, message
        cells = (divmod(index, shape.columns) for index in shape.open_cells)
        self.free = [cell for cell in cells if cell not in fixed]
        self.is_free = set(self.free).__contains__


class WordSearchMaker:
    """`planted` are further words to hide, which not even the key lists."""

    def __init__(
        self,
        lexicon: Lexicon,
        game: Game,
        words: OwnWords,
        planted: list[str],
        directions: Sequence[Cell],
        clean: bool | None,
        outline: Outline,
    ) -> None:
        table, self._game, self._own_words = table_of(lexicon), game, words
        self._directions, self._clean = directions, clean
        self._shape, self._figure, self._may_grow = outline
        language, self._entries = table.language, [*words.entries, *planted]
        self._keys = language.keys_of(self._entries)
        message = " ".join(words.message.split())
        self._message_key = language.key(message)
        has_digit = any(map(str.isdecimal, self._message_key)) and not game.digits
        if message and (has_digit or not is_spellable(self._message_key)):
            cause = " may have only letters, spaces and punctuation"
            raise InputError(Term("message"), cause, argument="message")

        self._marker, spelled = Marker(), list(map(language.spelled, [*self._entries, message]))
        *self._words, self._message = map(self._marks, spelled)
        tiles = list(itertools.chain.from_iterable(spelled))
        letters = {c: n for c, n in table.letter_counts.items() if c.isalpha()}
        weights = filler_weights(tiles, letters)
        self._filler, self._decoys = self._marks(list(weights)), self._marks(decoys_for(tiles))
        self._odds = list(itertools.accumulate(weights.values()))
        own = Watcher(Searcher(table_for(self._keys, language), game, "native", 1, 1), {})
        self._watchers = [own, *([] if clean is False else watchers_for(lexicon, game))]

    def _marks(self, tiles: list[str]) -> str:
        lone_q = "[q]" if self._game.qu else "q"
        return self._marker.mark_tiles(lone_q if tile == "q" else tile for tile in tiles)

    def make(self, seed: int, deadline: Deadline, shortfall: Shortfall | None) -> Layout:
        """A new grid. `shortfall` measures how far a board is from any further demands."""
        draft = self._fitting_draft(seed, deadline)
        if shortfall:
            self._improve(draft, Random(seed), deadline, shortfall)
        return self._layout(draft)

    def _fitting_draft(self, seed: int, deadline: Deadline) -> _Draft:
        """A filled grid. If its size is fixed and too small, the error names a size that works."""
        blamed = self._entries[0]
        if not self._may_grow:
            draft = self._draft(self._shape, Random(seed), deadline)
            if isinstance(draft, _Draft):
                return draft
            blamed = draft
        for shape in self._larger_shapes():
            draft = self._draft(shape, Random(seed), deadline)
            if isinstance(draft, str):
                blamed = draft if self._may_grow else blamed
            elif self._may_grow:
                return draft
            else:
                cause = "{} does not fit the {}x{} grid. ".format(blamed, *self._shape[:2])
                advice = Message(cause, Term("size", "{}x{}".format(*shape[:2])), " works")
                if self._shape.holes and not self._figure:
                    advice = Message(advice, ", without ", Term("shape"))
                raise NoSuchBoard(advice)
        raise NoSuchBoard(f"{blamed} fits no grid of up to {limits.CELLS_TO_MAKE:,} cells")

    def _larger_shapes(self) -> Iterator[Shape]:
        """The shapes that have room for the letters, from the size that was given upwards."""
        rows, columns, _ = self._shape
        fullness = _ROOMY if self._may_grow else 1
        letters = sum(map(len, self._words)) / fullness + len(self._message)
        side = min(rows, columns)
        while max(rows, side) * max(columns, side) <= limits.CELLS_TO_MAKE:
            size = max(rows, side), max(columns, side)
            shape = draw_figure(self._figure, *size) if self._figure else Shape(*size)
            if len(shape.open_cells) >= letters and (self._may_grow or shape != self._shape):
                yield shape
            side = max(side + 1, min(side + 1 + side // 25, math.isqrt(limits.CELLS_TO_MAKE)))

    def _draft(self, shape: Shape, random: Random, deadline: Deadline) -> _Draft | str:
        """The filled grid, or else the name of what would not fit."""
        # Secret words are placed after a message, which must read the same to a solver who
        # has not found them.
        first = self._words[: len(self._own_words.listed)] if self._message else self._words
        packing, cells = Packing(first, shape, self._directions), len(shape.open_cells)
        turns, blamed = _WORK // cells + 10 * len(first), quoted(self._entries[0])
        for moves in range(_MOST_MOVES):
            turns = packing.fit(turns, random, deadline)
            if waiting := packing.waiting():
                return blamed if moves else quoted(self._entries[waiting[0]])
            draft, culprits = self._with_message(packing, shape, random, deadline), []
            least_harm = self._least_harm(moves, is_tight=2 * turns < _WORK // cells)
            if isinstance(draft, str):
                blamed = draft
            elif stuck := self._fill(draft, draft.free, random, deadline, least_harm):
                culprits = [word for word in range(len(first)) if stuck & {*packing.path(word)}]
                blamed = quoted(self._entries[(culprits or [-1])[0]])
            else:
                return draft
            if first:  # Of two words to blame, the shorter is the easier to place elsewhere.
                pair = random.choices(culprits or range(len(first)), k=2)
                packing.move(min(pair, key=lambda word: len(first[word])))
        return blamed

    def _least_harm(self, moves: int, is_tight: bool) -> float:
        """The least harm for which hidden words are moved, where they spell something together.

        Unless `clean` is True, a grid of a fixed size keeps its words rather than fail.
        """
        if moves < _COURTESY_MOVES and not is_tight:
            return Harm.FOREIGN
        may_go_on = self._clean or self._may_grow or (moves < _MOST_MOVES // 2 and not is_tight)
        return Harm.OWN if may_go_on else math.inf

    def _with_message(
        self, packing: Packing, shape: Shape, random: Random, deadline: Deadline
    ) -> _Draft | str:
        """The message takes the first cells that are left, and then any other words go in."""
        used = {cell for word in range(len(packing.words)) for cell in packing.path(word)}
        cells = (divmod(index, shape.columns) for index in shape.open_cells)
        message = [cell for cell in cells if cell not in used][: len(self._message)]
        if len(message) < len(self._message):
            return "the message"
        if later := self._words[len(packing.words) :]:
            packing = packing.extended(later, message)
            packing.fit(10 * len(later), random, deadline)
            if waiting := packing.waiting():
                return quoted(self._entries[waiting[0]])
        paths = list(map(packing.path, range(len(self._words))))
        marks = "".join([*self._words, self._message])
        fixed = dict(zip(itertools.chain(*paths, message), marks, strict=True))
        return _Draft(shape, paths, fixed, message)

    def _fill(
        self,
        draft: _Draft,
        cells: list[Cell],
        random: Random,
        deadline: Deadline,
        least_harm: float,
    ) -> set[Cell]:
        """Fills these cells, and fills them again wherever they spell what they must not.

        Returns the cells of a fault that no filler can mend, if there is one.
        """
        stray: Path = ()
        for _ in range(_REFILLS + len(draft.free)):
            self._draw(draft, cells, random)
            cells = []
            for harm, stray in self._strays(draft, deadline):
                if free := list(filter(draft.is_free, stray)):
                    cells.append(random.choice(free))
                elif harm >= least_harm:
                    return set(stray)
            if not cells:
                return set()
        return set(stray)

    def _draw(self, draft: _Draft, cells: list[Cell], random: Random) -> None:
        """Draws new filler for these cells, with any decoys that the rest of the filler lacks."""
        drawn = random.choices(self._filler, cum_weights=self._odds, k=len(cells))
        if self._decoys:
            others = Counter(draft.marks[cell] for cell in set(draft.free).difference(cells))
            lacking = list((Counter(self._decoys[: len(draft.free) // 2]) - others).elements())
            drawn = random.sample([*lacking, *drawn][: len(cells)], len(cells))
        draft.marks.update(zip(cells, drawn, strict=True))

    def _strays(self, draft: _Draft, deadline: Deadline) -> Iterator[tuple[float, Path]]:
        """The hidden and the unwanted words, wherever they are not wholly inside a hidden word.

        Each comes with its harm. A second place for a hidden word is the worst there is.
        """
        layout, covers = self._layout(draft), list(map(set, draft.paths))
        for searcher, harms in self._watchers:
            findings = searcher.search(layout, deadline, Wanted(all_paths=True))
            if not findings.found.complete:
                raise OutOfTime
            for key, paths in zip(findings.keys, findings.found.all_paths or (), strict=True):
                in_message = key in self._message_key or key[::-1] in self._message_key
                allowed = [*covers, set(draft.message)] if in_message and harms else covers
                for path in paths:
                    if not any(cells.issuperset(path) for cells in allowed):
                        yield harms.get(key, math.inf), path

    def _improve(
        self, draft: _Draft, random: Random, deadline: Deadline, shortfall: Shortfall
    ) -> None:
        """Changes a few cells of the filler at a time, until the further demands are met."""
        least = shortfall(self._layout(draft))
        while least:
            deadline.check()
            before, count = draft.marks.copy(), math.ceil(random.random() * 3)
            changed = random.sample(draft.free, min(len(draft.free), count))
            is_stuck = self._fill(draft, changed, random, deadline, Harm.OWN)
            if not is_stuck and (now := shortfall(self._layout(draft))) <= least:
                least = now
            else:
                draft.marks = before

    def _layout(self, draft: _Draft) -> Layout:
        rows, columns, _ = draft.shape
        marks = [draft.marks.get((r, c), HOLE) for r in range(rows) for c in range(columns)]
        return self._marker.layout((rows, columns), "".join(marks))
