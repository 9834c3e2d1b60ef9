"""One board to play: rolled as the game rolls it, and searched for when rolling will not do."""

from __future__ import annotations

import functools
import itertools
import math
from collections.abc import Iterator
from random import Random

from ..base.deadline import Deadline
from ..base.errors import InputError, NoSuchBoard
from ..base.wording import Message, Term, quoted
from ..model.geometry import Shape
from ..model.layout import Layout
from ..model.tile import HOLE
from ..read.phrases import LONGEST
from ..solver import Solver, searcher_of
from ..solving.findings import Findings
from .demands import Judge, Judgement
from .dice import UTF32, AddBonus, Roller, usual_bonuses, with_bonuses
from .word_placement import lay_words

_CELLS_TO_ROLL = 1 << 19  # After rolling so many, it searches instead.
_CELLS_WITH_BONUSES = 1 << 14  # Such boards are scored far more slowly.
_ROLLS_TO_JUDGE = 100
_MUTANTS = 16  # scored together at each step of a search

# A board being searched: for each cell, the faces that it may show (its die), and the one it does.
Throw = list[tuple[str, str]]


class BoardSearch:
    """`included` are words of the solver's list that each board must have."""

    def __init__(self, solver: Solver, shape: Shape, judge: Judge, included: list[str]) -> None:
        self._table, self._game, self._shape = searcher_of(solver).table, solver.game, shape
        self._judge, self._demands, self.included = judge, judge.demands, included
        self._roller, self._room = Roller(solver, shape), shape.longest_path(solver.game.moves)
        self.notes = () if included else self._roller.notes
        self._bonuses = usual_bonuses(solver.game, shape)
        self._add_bonus: AddBonus | None = None  # for the board that is being made
        self._included_marks = list(map(self._checked_marks, included))

    def make(self, seed: int, deadline: Deadline) -> Findings:
        """The words of a new board, which has its bonus cells already if its score matters."""
        is_scored = self._bonuses and self._demands.need_scores
        self._add_bonus = functools.partial(self.with_bonus, seed) if is_scored else None
        rolled = None if self.included else self._roll(seed, deadline)
        return self._search(Random(seed), deadline) if rolled is None else rolled

    def with_bonus(self, seed: int, layout: Layout) -> Layout:
        return with_bonuses(self._bonuses, seed, layout) if self._bonuses else layout

    def _marks(self, word: str) -> str:
        """The word as a mark for each cell. Where Q is the Qu tile, "q" stands for Qu."""
        letters = self._table.language.key(word)
        if not self._game.qu:
            return letters
        return "q".join(part.replace("q", self._roller.lone_q) for part in letters.split("qu"))

    def _checked_marks(self, word: str) -> str:
        marks = self._marks(word)
        if not self._table.language.key(word).isalnum():
            cause = f"{quoted(word)} has compound letters, which only a word search can include"
            raise InputError(cause, argument="include")
        if len(marks) > self._room:
            cause = f" does not fit the board, which has room for {self._room} letters"
            raise NoSuchBoard(Message(Term("include", word), cause))
        return marks

    @functools.cached_property
    def _long_words(self) -> list[str]:
        """Words to plant, for boards that must have a long one."""
        lengths = enumerate(self._judge.lengths)
        least = max(self._demands.longest, self._game.min_length)
        numbers = [number for number, length in lengths if least <= length <= LONGEST]
        marks = map(self._marks, self._table.spell(numbers[:: len(numbers) // 5000 + 1]))
        words = [word for word in marks if len(word) <= self._room and word.isalpha()]
        if not words:
            cause = " asks for a word that does not fit the board"
            raise NoSuchBoard(Message(self._demands.term("longest"), cause))
        return words

    def _judged(self, cells: str, deadline: Deadline) -> Judgement:
        layout = self._roller.layout(cells, self.notes)
        layout = self._add_bonus(layout) if self._add_bonus else layout
        return self._judge.judge(layout, deadline, self.included)

    def _roll(self, seed: int, deadline: Deadline) -> Findings | None:
        """The first fair roll that will do, if one comes soon."""
        roller, first, judged = self._roller, 0, 0
        while first * roller.cells < (_CELLS_WITH_BONUSES if self._add_bonus else _CELLS_TO_ROLL):
            count = min(first + 1, max(1, _CELLS_TO_ROLL // 16 // roller.cells))
            boards = roller.roll(seed, first, count)
            is_sifted = first and self._demands.are_on_totals
            for index in self._with_right_totals(boards, deadline) if is_sifted else range(count):
                judgement = self._judged(roller.pick(boards, index), deadline)
                if not judgement.unmet:
                    return judgement.findings
                findings = judgement.findings
                judged += not self._demands.of_totals(len(findings.found.numbers), findings.score)
                if judged == _ROLLS_TO_JUDGE:
                    return None
            deadline.check()
            first += count
        return None

    def _with_right_totals(self, boards: bytes, deadline: Deadline) -> Iterator[int]:
        """The indexes of the boards whose count and score will do. A batch finds those quickly."""
        batch = self._roller.score(boards, deadline, self._add_bonus)
        for index, totals in enumerate(zip(batch.counts, batch.scores, strict=True)):
            if not self._judge.weigh(self._demands.of_totals(*totals)):
                yield index

    def _search(self, random: Random, deadline: Deadline) -> Findings:
        """Climbs from fresh starts: with the real dice first, and then with any letters."""
        for attempt in itertools.count():
            deadline.check()
            with_dice = bool(self._roller.dice) and not self.included and attempt == 0
            throw = self._shake(random) if with_dice else self._lay(random)
            if throw and (findings := self._climb(throw, random, deadline)) is not None:
                return findings
        raise AssertionError("unreachable")

    def _shake(self, random: Random) -> Throw:
        """A start from the game's own dice."""
        bag = random.sample(self._roller.dice, len(self._roller.dice))
        dice = ["" if at in self._shape.holes else bag.pop() for at in range(self._roller.cells)]
        return [(die, random.choice(die) if die else HOLE) for die in dice]

    def _lay(self, random: Random) -> Throw | None:
        """A start with the wanted words fixed in place, or None if they did not fit this time."""
        words = list(self._included_marks)
        if self._demands.longest > max(map(len, self.included), default=0):
            words.append(random.choice(self._long_words))
        fixed = lay_words(words, self._shape, self._game.moves, random)
        if fixed is None:
            blamed = Term("include") if self.included else self._demands.term("longest")
            self._judge.weigh({blamed: 1e6})
            return None
        fixed |= dict.fromkeys(self._shape.holes, HOLE)
        die = self._roller.letter_die
        return [
            ("", fixed[cell]) if cell in fixed else (die, random.choice(die))
            for cell in range(self._roller.cells)
        ]

    def _climb(self, throw: Throw, random: Random, deadline: Deadline) -> Findings | None:
        """Changes a cell or swaps two at a time, until the demands are met or progress stops."""
        free = [cell for cell, (die, _) in enumerate(throw) if die]
        culprits: list[int] = []
        current = best = math.inf
        candidates, idle_steps = [throw], 0
        while idle_steps < 100 + 10 * len(free):
            deadline.check()
            boards = ["".join([face for _, face in candidate]) for candidate in candidates]
            batch = self._roller.score("".join(boards).encode(UTF32), deadline, self._add_bonus)
            unmet = map(self._demands.of_totals, batch.counts, batch.scores)
            gaps = list(map(self._judge.weigh, unmet))
            index = gaps.index(gap := min(gaps))
            if not gap:
                judgement = self._judged(boards[index], deadline)
                if not judgement.unmet:
                    return judgement.findings
                # Any board that has its totals right ranks above any that has not.
                gap = -1 / (1 + sum(judgement.unmet.values()))
                if gap <= current:
                    blamed = (r * self._shape.columns + c for r, c in judgement.culprits)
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
