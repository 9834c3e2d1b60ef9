"""Boards to play: rolled as the game rolls them, and searched for when rolling will not do."""

from __future__ import annotations

import functools
import itertools
import math
from collections.abc import Iterable, Iterator
from random import Random

from ..base.arguments import all_strings, as_words, whole_number
from ..base.deadline import Deadline, OutOfTime
from ..base.errors import InputError, NoSuchBoard, SearchTimeout, blaming
from ..base.wording import Message, Term, quoted
from ..jobs.seeds import derive_seed, resolve_seed
from ..lexicon import lexicon_with
from ..lexicon.building import rebuilt
from ..model.geometry import Shape, Size
from ..model.tile import HOLE, is_spellable
from ..solver import Solver, searcher_of
from ..solving.results import Solution
from .demands import Demands, Judge, Judgement, Shortfall
from .dice import UTF32, Roller, native_solver, shape_for
from .word_placement import lay_words

_SECONDS_A_BOARD = 10.0
_CELLS_TO_ROLL = 1 << 19  # before giving up on luck
_ROLLS_TO_JUDGE = 100
_MUTANTS = 16  # scored together at each step of a search
_LONGEST_INCLUDED = 200

# A board being searched: for each cell, the faces that it may show (its die), and the one it does.
Throw = list[tuple[str, str]]


class TooFewBoards(SearchTimeout, NoSuchBoard):
    """Time ran out before all the boards were made. `partial` is the list of those that were."""


def generate(
    solver: Solver | None = None,
    *,
    count: int = 1,
    size: str | Size | None = None,
    shape: str | None = None,
    seed: int | None = None,
    min_words: int = 0,
    max_words: int | None = None,
    min_score: int = 0,
    longest: int = 0,
    every_cell: bool = False,
    clean: bool = False,
    include: str | Iterable[str] = (),
    timeout: float | None = None,
) -> list[Solution]:
    """`count` new boards that meet the demands, each as its solution.

    `longest` asks for a word at least that long; `every_cell`, that each cell be in some word;
    `clean`, that no offensive word can be traced; `include`, for these very words, which count
    even if the list lacks them. Raises NoSuchBoard when `timeout` seconds do not suffice: by
    default, ten for each board. If some boards were made, it is a SearchTimeout too, and has them.
    """
    demands = Demands(min_words, max_words, min_score, longest, every_cell, clean)
    solver = native_solver(solver)
    generator = Generator(solver, shape_for(solver.game, size, shape), demands, include)
    made: list[Solution] = []
    try:
        made.extend(generator.boards(count, resolve_seed(seed), timeout))
    except TooFewBoards as error:
        error.partial = made
        raise
    return made


def _tidy_included(include: str | Iterable[str]) -> list[str]:
    """A teacher's "ice cream" and "x-ray" are hidden as icecream and xray."""
    entries = include.split(",") if isinstance(include, str) else as_words("include", include)
    all_strings("include", entries)
    words = []
    for entry in entries:
        word = "".join(c for c in entry if not c.isspace() and c not in "-'’")
        if word and not (is_spellable(word) and len(word) <= _LONGEST_INCLUDED):
            raise InputError(
                f"{quoted(entry)} is not a word of up to {_LONGEST_INCLUDED} letters to include"
            )
        words.append(word)
    return list(dict.fromkeys(filter(None, words)))


class Generator:
    def __init__(
        self, solver: Solver, shape: Shape, demands: Demands, include: str | Iterable[str]
    ) -> None:
        with blaming("include"):
            self.included = _tidy_included(include)
        searcher = searcher_of(solver)
        if missing := [word for word in self.included if word not in solver.lexicon]:
            lexicon = lexicon_with(rebuilt(searcher.table, missing))
            solver = Solver(lexicon, solver.game, threads=searcher.threads)
            searcher = searcher_of(solver)
        self._table, self._game = searcher.table, solver.game
        self._shape, self._demands, self._judge = shape, demands, Judge(searcher, demands)
        demands.refuse_the_impossible(self._judge.lengths)
        self._roller = Roller(solver, shape)
        self.notes = () if self.included else self._roller.notes
        with blaming("include"):
            self._included_marks = list(map(self._checked_marks, self.included))
        self._nearest: Shortfall = {}

    def boards(self, count: int, seed: int, timeout: float | None) -> Iterator[Solution]:
        overall = Deadline(timeout)
        for number in range(whole_number("count", count, 1)):
            self._nearest = {}
            deadline = Deadline(_SECONDS_A_BOARD) if timeout is None else overall
            own_seed = derive_seed(seed, number)
            try:
                rolled = None if self.included else self._roll(own_seed, deadline)
                yield self._search(Random(own_seed), deadline) if rolled is None else rolled
            except OutOfTime:
                raise self._failure(number, count, deadline) from None

    def _failure(self, made: int, count: int, deadline: Deadline) -> NoSuchBoard:
        unmet = [part for term in self._nearest for part in (" and ", term)][1:]
        advice = Message(
            f" within {deadline.seconds:g} s. Ask for less, or raise ", Term("timeout")
        )
        if unmet and not made:
            return NoSuchBoard(Message("no board met ", *unmet, advice))
        why = Message(", and no other met ", *unmet) if unmet else ""
        return TooFewBoards(Message(f"only {made:,} of {count:,} boards were made", why, advice))

    def _marks(self, word: str) -> str:
        letters = self._table.language.fold(word)
        if not self._game.qu:
            return letters
        return "q".join(part.replace("q", self._roller.lone_q) for part in letters.split("qu"))

    def _checked_marks(self, word: str) -> str:
        game, marks = self._game, self._marks(word)
        letters = self._table.language.fold(word)
        if len(letters) < game.min_length:
            raise InputError(
                f"{quoted(word)} cannot be included: words need {game.min_length} letters"
            )
        if not (letters.isalnum() if game.digits else letters.isalpha()):
            raise InputError(
                f"{quoted(word)} cannot be included: each of its characters must be a letter"
            )
        if len(marks) > self._room:
            raise NoSuchBoard(
                Message(
                    Term("include", word),
                    f" does not fit the board, which has room for {self._room} letters",
                )
            )
        if self._judge.offences:
            for other in self._judge.offences.table.all_keys():
                if other in letters or other in letters[::-1]:
                    raise NoSuchBoard(
                        Message(
                            Term("clean", True),
                            " rules out ",
                            Term("include", word),
                            f", which has {quoted(other)} in it",
                        )
                    )
        return marks

    @functools.cached_property
    def _room(self) -> int:
        """The most cells that a path can have."""
        line = self._game.moves == "line"
        return max(self._shape[:2]) if line else len(self._shape.open_cells)

    @functools.cached_property
    def _long_words(self) -> list[str]:
        """Words to plant, for boards that must have a long one."""
        lengths = enumerate(self._judge.lengths)
        least = max(self._demands.longest, self._game.min_length)
        numbers = [number for number, length in lengths if least <= length <= _LONGEST_INCLUDED]
        marks = map(self._marks, self._table.spell(numbers[:: len(numbers) // 5000 + 1]))
        words = [word for word in marks if len(word) <= self._room and word.isalpha()]
        if not words:
            raise NoSuchBoard(
                Message(
                    self._demands.term("longest"), " asks for a word that does not fit the board"
                )
            )
        return words

    def _weigh(self, unmet: Shortfall) -> float:
        """The sum of a shortfall. The least one so far names the demands, should all fail."""
        total = sum(unmet.values())
        if unmet and (not self._nearest or total < sum(self._nearest.values())):
            self._nearest = unmet
        return total

    def _judged(self, cells: str, deadline: Deadline) -> Judgement:
        judgement = self._judge.judge(self._roller.board(cells, self.notes), deadline)
        self._weigh(judgement.unmet)
        return judgement

    def _roll(self, seed: int, deadline: Deadline) -> Solution | None:
        """The first fair roll that will do, if one comes soon."""
        roller, first, judged = self._roller, 0, 0
        while first * roller.cells < _CELLS_TO_ROLL:
            count = min(first + 1, max(1, _CELLS_TO_ROLL // 16 // roller.cells))
            boards = roller.roll(seed, first, count)
            batch = roller.score(boards, deadline)
            for index, totals in enumerate(zip(batch.counts, batch.scores, strict=True)):
                if self._weigh(self._demands.of_totals(*totals)):
                    continue
                judgement = self._judged(roller.pick(boards, index), deadline)
                if not judgement.unmet:
                    return Solution(judgement.findings)
                if (judged := judged + 1) == _ROLLS_TO_JUDGE:
                    return None
            deadline.check()
            first += count
        return None

    def _search(self, random: Random, deadline: Deadline) -> Solution:
        """Climbs from fresh starts: with the real dice first, and then with any letters."""
        for attempt in itertools.count():
            deadline.check()
            with_dice = bool(self._roller.dice) and not self.included and attempt == 0
            throw = self._shake(random) if with_dice else self._lay(random)
            if throw and (solution := self._climb(throw, random, deadline)) is not None:
                return solution
        raise AssertionError("unreachable")

    def _shake(self, random: Random) -> Throw:
        bag = random.sample(self._roller.dice, len(self._roller.dice))
        dice = [
            "" if cell in self._shape.holes else bag.pop() for cell in range(self._roller.cells)
        ]
        return [(die, random.choice(die) if die else HOLE) for die in dice]

    def _lay(self, random: Random) -> Throw | None:
        words = list(self._included_marks)
        if self._demands.longest > max(map(len, self.included), default=0):
            words.append(random.choice(self._long_words))
        fixed = lay_words(words, self._shape, self._game.moves, random)
        if fixed is None:
            self._weigh({Term("include") if self.included else self._demands.term("longest"): 1e6})
            return None
        fixed |= dict.fromkeys(self._shape.holes, HOLE)
        die = self._roller.letter_die
        return [
            ("", fixed[cell]) if cell in fixed else (die, random.choice(die))
            for cell in range(self._roller.cells)
        ]

    def _climb(self, throw: Throw, random: Random, deadline: Deadline) -> Solution | None:
        """Changes a cell or swaps two at a time, until the demands are met or progress stops."""
        free = [cell for cell, (die, _) in enumerate(throw) if die]
        culprits: list[int] = []
        current = best = math.inf
        candidates, idle_steps = [throw], 0
        while idle_steps < 100 + 10 * len(free):
            deadline.check()
            boards = ["".join([face for _, face in candidate]) for candidate in candidates]
            batch = self._roller.score("".join(boards).encode(UTF32), deadline)
            gaps = list(map(self._weigh, map(self._demands.of_totals, batch.counts, batch.scores)))
            index = gaps.index(gap := min(gaps))
            if not gap:
                judgement = self._judged(boards[index], deadline)
                if not judgement.unmet:
                    return Solution(judgement.findings)
                # Any board that has its totals right ranks above any that has not.
                gap = -1 / (1 + sum(judgement.unmet.values()))
                if gap <= current:
                    blamed = (
                        row * self._shape.columns + column for row, column in judgement.culprits
                    )
                    culprits = [cell for cell in blamed if throw[cell][0]]
            if gap <= current or (gap > 0 and current > 0):
                throw, current = candidates[index], gap
            best, idle_steps = (gap, 0) if gap < best else (best, idle_steps + 1)
            if not free:
                return None
            mutants = _MUTANTS if current > 0 else 2
            candidates = [_mutate(throw, free, culprits, random) for _ in range(mutants)]
        return None


def _mutate(throw: Throw, free: list[int], culprits: list[int], random: Random) -> Throw:
    mutant = throw.copy()
    cell = random.choice(culprits if culprits and random.random() < 0.6 else free)
    if random.random() < 0.4:
        other = random.choice(free)
        mutant[cell], mutant[other] = throw[other], throw[cell]
    else:
        die = throw[cell][0]
        mutant[cell] = die, random.choice(die)
    return mutant
