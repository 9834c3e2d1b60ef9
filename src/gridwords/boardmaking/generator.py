"""`generate`: boards to play, and word searches."""

from __future__ import annotations

import dataclasses
import functools
import os
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from random import Random
from typing import Any

from ..base.arguments import whole_number
from ..base.deadline import Deadline, OutOfTime
from ..base.errors import Faults, InputError, NoSuchBoard, SearchTimeout
from ..base.wording import Message, Term, counted
from ..game import is_word_search
from ..lexicon import lexicon_with, table_of
from ..lexicon.building import rebuilt
from ..model.geometry import DIRECTIONS, Size
from ..model.language import is_right_to_left, language_for
from ..model.layout import Layout
from ..model.own_words import OwnWords
from ..problem import Statement
from ..problem.posing import pose
from ..read.lists import Use
from ..results.solution import Solution
from ..solver import Solver, options_of, searcher_of
from ..solver.finding import solution_for
from ..wordsearch.maker import Outline, WordSearchMaker, parse_directions
from .arguments import derive_seed, figure_named, native_solver, resolve_seed, shape_for
from .board_search import BoardSearch
from .demands import Demands, Judge, Unmet
from .narrowing import without_rude_words
from .own_words import WordPlan
from .themes import Themes

_SECONDS_A_BOARD = 10.0
_FIGURE_SIZE = 15, 15  # Below this size, a heart or a star does not look like one.

Words = str | Iterable[str]
Listed = Words | os.PathLike[str]  # The words may be a dict, whose values are their clues.


class TooFewBoards(SearchTimeout, NoSuchBoard):
    """Time ran out before all the boards were made. `partial` is the list of those that were."""


@dataclasses.dataclass(frozen=True)
class Order:
    """The arguments of `generate`. With no `count` there is one board, or one for each theme."""

    demands: Demands
    count: int | None = None
    size: str | Size | None = None
    shape: str | None = None
    seed: int | None = None
    timeout: float | None = None
    include: Listed = ()
    themes: Listed | Mapping[str, Listed] | Themes = ()
    directions: Words | None = None
    secret: Words = ()
    message: str = ""
    pick: int | None = None
    clues: bool = False

    @staticmethod
    def from_options(options: Mapping[str, Any]) -> Order:
        """The order in some arguments, options or fields, which may have others too."""
        demands = Demands(**{name: options[name] for name in vars(Demands()) if name in options})
        names = vars(Order(demands)).keys() & options.keys()
        return Order(demands, **{name: options[name] for name in names})


def generate(
    solver: Solver | None = None,
    *,
    count: int | None = None,
    size: str | Size | None = None,
    shape: str | None = None,
    seed: int | None = None,
    min_words: int = 0,
    max_words: int | None = None,
    min_score: int = 0,
    longest: int = 0,
    every_cell: bool = False,
    clean: bool | None = None,
    include: Listed = (),
    timeout: float | None = None,
    themes: Listed | Mapping[str, Listed] = (),
    directions: Words | None = None,
    secret: Words = (),
    message: str = "",
    pick: int | None = None,
    max_score: int | None = None,
    clues: bool = False,
) -> list[Solution]:
    """New boards that meet the demands, each as its solution: one, or `count` of them.

    `longest` asks for a word at least that long; `every_cell`, that each cell be in some word;
    `include`, for these very words, which count even if the list lacks them. With `themes`
    there is a board for each, which includes it, up to `count` if that is given. A game that has
    bonus cells gets them at random.

    No rude word is among a board's words, and where possible none can be traced on it. With
    `clean=True` an offensive one must never be traceable, and with `clean=False` rolls are fair.

    `themes` may be a table of puzzles instead: a dict of titles and their words, or the text or
    the Path of a file. All of a table's faults are raised together, as one InputError. Words may
    be a dict of words and their clues. With `pick`, each board gets only so many, drawn afresh.
    `clues` says that a text such as "Big: large, huge" is a word and its clue.

    In a word search, `include` is the list. Its words run in `directions`; `secret` words are
    only on the key; and the first left-over letters spell `message`.

    Raises NoSuchBoard when `timeout` seconds do not suffice: by default, ten for each board. If
    some boards were made, it is a SearchTimeout too, and has them.
    """
    order = Order.from_options(locals())
    made, stop = gathered(make_boards(solver, order))
    if isinstance(stop, TooFewBoards):
        stop.partial = made
    if stop:
        raise stop
    return made


def make_boards(
    solver: Solver | None,
    order: Order,
    on_start: Callable[[int, Sequence[str]], object] = lambda seed, notes: None,
) -> Iterator[Solution]:
    """Each board as soon as it is made, for `generate`, the command and the service alike.

    Once the order has passed its checks, `on_start` is given the seed and any notes.
    """
    generator, seed = _Generator(native_solver(solver), order), resolve_seed(order.seed)
    overall, plan = Deadline(order.timeout), generator.plan
    themes = plan.themes
    count = whole_number("count", (len(themes) or 1) if order.count is None else order.count, 1)
    if count > len(themes) > 0:
        cause = f" is more than the {counted(len(themes), 'theme')}"
        raise InputError(Term("count", count), cause, argument="count")

    @functools.lru_cache(maxsize=1)
    def maker(number: int) -> Callable[[int, Deadline], Solution]:
        return generator.maker(plan.for_board(number, derive_seed(seed, number)))

    def board(number: int) -> Solution:
        make = maker(0 if plan.is_the_same_for_all else number)
        generator.judge.start_a_board()
        deadline = Deadline(_SECONDS_A_BOARD) if order.timeout is None else overall
        try:
            return make(derive_seed(seed, number), deadline)
        except OutOfTime:
            # In a table, a board that takes all of its own time is just one more fault.
            made_before = 0 if plan.is_table and deadline is not overall else number
            raise _failure(generator.judge.nearest, made_before, count, deadline) from None

    if not plan.is_table:
        maker(0)  # This may refuse the words, and it sets the notes.
    on_start(seed, generator.notes)
    yield from _all_or_faults(board, count, plan) if plan.is_table else map(board, range(count))


def gathered(boards: Iterable[Solution]) -> tuple[list[Solution], BaseException | None]:
    """All the boards, or those that were finished before the time limit or Ctrl-C that is given."""
    made: list[Solution] = []
    try:
        made.extend(boards)
    except (TooFewBoards, KeyboardInterrupt) as stop:
        return made, stop
    return made, None


def _all_or_faults(
    board: Callable[[int], Solution], count: int, plan: WordPlan
) -> Iterator[Solution]:
    """The boards of a table, once it is known that none has a fault."""
    made: list[Solution] = []
    for number, theme in enumerate(plan.themes[:count]):
        try:
            if theme.words:
                made.append(board(number))
        except (TooFewBoards, KeyboardInterrupt):
            if plan.faults:
                break
            yield from made
            raise
        except (InputError, NoSuchBoard) as error:
            plan.blame(theme, error)
    if plan.faults:
        faults = Faults(*plan.faults)
        faults.argument, faults.made = "themes", made
        raise faults
    yield from made


def _failure(nearest: Unmet, made: int, count: int, deadline: Deadline) -> NoSuchBoard:
    unmet = [part for term in nearest for part in (" and ", term)][1:]
    advice = Message(f" within {deadline.seconds:g} s. Ask for less, or raise ", Term("timeout"))
    if not made:
        return NoSuchBoard(Message("no board ", "met " if unmet else "was made", *unmet, advice))
    why = Message(", and no other met ", *unmet) if unmet else ""
    return TooFewBoards(Message(f"only {made:,} of {count:,} boards were made", why, advice))


class _Generator:
    """An order, checked and made ready: its words, its shape, and the judge of its demands."""

    def __init__(self, solver: Solver, order: Order) -> None:
        self._game, self._language = solver.game, language_for(solver.lexicon.language)
        self._given, self._order, demands = solver, order, order.demands
        lists = order.include, order.themes, order.secret
        use = Use(is_word_search(self._game), has_clues=order.clues)
        self.plan = plan = WordPlan(solver, *lists, order.message, bool(demands.clean), use)
        self._directions = parse_directions(order.directions)

        words, could_hide = plan.words, is_word_search(self._game)
        self._hides_words = could_hide and (bool(words) or plan.is_table)
        extras = {"directions": order.directions, "secret": plan.secret, "message": order.message}
        if not self._hides_words and (name := next(filter(extras.get, extras), None)):
            needs = Term("include") if could_hide else Term("game", "word-search")
            raise InputError(Term(name), " needs ", needs, argument=name)
        figure = figure_named(order.shape)
        size = order.size or (_FIGURE_SIZE if figure and self._hides_words else None)
        may_grow = not order.size and bool(figure or not order.shape)
        self._outline = Outline(shape_for(self._game, size, order.shape), figure, may_grow)
        if self._hides_words and not may_grow:
            plan.leave_out_longer_than(*self._outline.shape[:2])
        plan.pick(order.pick)

        # A word search keeps itself clean, and needs the judge only if there are other demands.
        judged = dataclasses.replace(demands, clean=False) if self._hides_words else demands
        self._is_judged = not self._hides_words or judged != Demands(clean=False)
        self._solver, self._required = self._solvers(solver, words if self._is_judged else [])
        self.judge = Judge(searcher_of(self._required), judged)
        demands.refuse_the_impossible(self.judge.lengths)
        self.notes: tuple[str, ...] = ()

    def _solvers(self, solver: Solver, words: list[str]) -> tuple[Solver, Solver]:
        """A solver for all words, and one for those that the demands count. Both know `words`."""
        table, threads = table_of(solver.lexicon), searcher_of(solver).threads
        numbers = [table.find(table.language.key(word)) for word in words]
        if any(n is None or (table.has_bonus_words and table.rare([n])[0]) for n in numbers):
            table = rebuilt(table, words)
            solver = Solver(lexicon_with(table), self._game, threads=threads)
        if not (table.has_bonus_words and self._is_judged):
            return solver, solver
        required = lexicon_with(rebuilt(table, level="standard"))
        return solver, Solver(required, self._game, threads=threads)

    def maker(self, words: OwnWords) -> Callable[[int, Deadline], Solution]:
        """A function that makes a board from a seed, with these words on it, if any."""
        listed = list(words.listed)
        if self._hides_words:
            return self._word_search_maker(words)
        search = BoardSearch(self._required, self._outline.shape, self.judge, listed)
        self.notes = search.notes

        def make(seed: int, deadline: Deadline) -> Solution:
            findings = search.make(seed, deadline)
            stated = Statement(findings.layout, self._game, words, self._given.lexicon)
            is_plain = not (listed or self._game.bonus_cells) and self._required is self._solver
            if is_plain and not self.judge.has_left_words_out:
                return Solution(stated, findings)
            solution = self._solution(search.with_bonus(seed, findings.layout), words)
            return solution if self._order.demands.clean is False else without_rude_words(solution)

        return make

    def _solution(self, layout: Layout, words: OwnWords) -> Solution:
        """Solves a new board just as it will be solved when it is opened again."""
        lexicon = self._given.lexicon
        options = options_of(self._given)._replace(lexicon=lexicon, is_bare_list=False)
        layout = layout.noting(*self.plan.notes)
        return solution_for(pose(Statement(layout, self._game, words), options), is_to_play=True)

    def _word_search_maker(self, words: OwnWords) -> Callable[[int, Deadline], Solution]:
        demands, lengths, planted = self._order.demands, self.judge.lengths, []
        if demands.longest > max(map(len, self._language.keys_of(words.entries))):
            shortest = min(length for length in lengths if length >= demands.longest)
            numbers = [number for number, length in enumerate(lengths) if length == shortest]
            chosen = Random(str(words.entries)).choice(numbers)
            planted = table_of(self._required.lexicon).spell([chosen])
        is_mirrored = is_right_to_left("".join(words.entries))
        steps = self._directions.mirrored if is_mirrored else self._directions.steps
        names = tuple(name for name, step in DIRECTIONS.items() if step in steps)
        words = words._replace(are_all=True, directions=names if names != (*DIRECTIONS,) else ())
        how = steps, demands.clean, self._outline
        maker = WordSearchMaker(self._given.lexicon, self._game, words, planted, *how)

        def make(seed: int, deadline: Deadline) -> Solution:
            def shortfall(layout: Layout) -> float:
                return sum(self.judge.judge(layout, deadline).unmet.values())

            layout = maker.make(seed, deadline, shortfall if self._is_judged else None)
            return self._solution(layout, words)

        return make
