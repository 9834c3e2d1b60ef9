"""A round of Play: dealing its board, and judging each guess."""

from __future__ import annotations

import itertools
from collections.abc import Iterable
from random import Random

from ..base.arguments import all_strings
from ..base.deadline import Deadline
from ..base.errors import NoSuchBoard, SearchTimeout, blaming
from ..boardmaking.arguments import resolve_seed, shape_for
from ..boardmaking.demands import Demands
from ..boardmaking.generator import Order, make_boards
from ..engines.protocol import Wanted
from ..game import is_word_search
from ..lexicon import table_of
from ..lexicon.offensive import ratings_in
from ..model.geometry import Path
from ..model.layout import Layout
from ..model.own_words import OwnWords
from ..model.tile import BLANK, HOLE
from ..problem import Problem, Statement
from ..read.coordinates import parse_path
from ..results.solution import Solution, findings_of
from ..results.verdict import Verdict, brief_fields
from ..solver import Solver
from ..solver.checking import check
from ..solver.tallying import as_repeat
from ..write.json_fields import Fields, as_json
from .answers import Noted, check_size, problem_in, reading, search
from .catalogue import Catalogue
from .refusals import Allowance, Refusal

# A deal always makes `_FEWEST_ROLLS`, and goes on only while no board has enough common words.
_FEWEST_ROLLS, _MOST_ROLLS = 20, 100
_ENOUGH_COMMON_WORDS = 50
_HIDDEN_LENGTHS = range(4, 9)
_CELLS_A_HIDDEN_WORD = 12
_DRAWN_WORDS = 3_000  # how many of the list's words are looked at, to find some to hide


def deal(catalogue: Catalogue, fields: Fields, allowance: Allowance) -> Noted:
    """A clean board that is rich in familiar words, or a word search of such words."""
    allowance.ask_for_longer()
    solver = catalogue.solver(fields)
    seed, shape = resolve_seed(fields.get("seed")), fields.get("shape")
    with blaming("shape"):
        size = shape_for(solver.game, None, shape)[:2]
        check_size(size, solver.game)
    count, hidden = _MOST_ROLLS, []
    if is_word_search(solver.game):
        count, hidden = 1, _words_to_hide(solver, Random(seed), size[0] * size[1])
    order = Order(Demands(), count, None, shape, seed, allowance.seconds, hidden)
    layout = findings_of(_richest(make_boards(solver, order))).layout
    own = OwnWords(tuple(sorted(hidden)), are_all=bool(hidden))
    return reading(Statement(layout, own=own), solver.game)


def _richest(boards: Iterable[Solution]) -> Solution:
    """Rolls as many of `boards` as a deal needs, and gives the one richest in common words."""
    rolled: list[Solution] = []
    counts: list[int] = []
    try:
        for solution in boards:
            rolled.append(solution)
            counts.append(_count_common_words(solution))
            if len(rolled) >= _FEWEST_ROLLS and max(counts) >= _ENOUGH_COMMON_WORDS:
                break
    except NoSuchBoard as error:
        if not rolled:
            raise Refusal(422, error) from None
    return rolled[counts.index(max(counts))]


def _count_common_words(solution: Solution) -> int:
    findings = findings_of(solution)
    return sum(map(findings.table.is_common, findings.found.numbers))


def _words_to_hide(solver: Solver, source: Random, cells: int) -> list[str]:
    """Random common words, preferably not those that are other words with an ending."""
    table, count = table_of(solver.lexicon), max(1, cells // _CELLS_A_HIDDEN_WORD)
    rude = ratings_in(table.language)
    drawn = source.sample(range(len(table)), min(len(table), _DRAWN_WORDS))
    numbers = [number for number in drawn if table.is_common(number)]
    words = [
        word
        for word in table.spell(numbers)
        if len(word) in _HIDDEN_LENGTHS and word.isalpha() and table.language.key(word) not in rude
    ]
    plain = itertools.islice((word for word in words if not _has_ending(solver, word)), count)
    return list(dict.fromkeys([*plain, *words]))[:count]


def _has_ending(solver: Solver, word: str) -> bool:
    stems = (word[:-cut] + ending for cut in (1, 2, 3, 4) for ending in ("", "e", "y"))
    return any(len(stem) > 2 and stem != word and stem in solver.lexicon for stem in stems)


def guess(catalogue: Catalogue, fields: Fields, allowance: Allowance) -> str:
    """The verdict on a typed word or a traced path. `found` is the words that count already."""
    problem, found = problem_in(catalogue, fields, allowance), fields.get("found", [])
    all_strings("found", found)
    if ("typed" in fields) == ("path" in fields):
        raise Refusal(400, "give either typed or path", "path")
    try:
        if "typed" in fields:
            verdicts = [check(problem, fields["typed"], None, Deadline(allowance.seconds))]
        else:
            with blaming("path"):
                path = parse_path(fields["path"])
            verdicts = _readings(problem, path, allowance)
            if is_word_search(problem.game):  # A word may be ringed from either end.
                verdicts += _readings(problem, path[::-1], allowance)
    except SearchTimeout as error:
        allowance.ask_for_longer()
        raise Refusal(422, error) from None
    best = max(verdicts, key=lambda v: (bool(v), v.word not in found, v.score, not v.rare))
    return as_json(brief_fields(as_repeat(best) if best and best.word in found else best))


def _readings(problem: Problem, path: Path, allowance: Allowance) -> list[Verdict]:
    """A verdict on each word that the path spells. A blank or an either/or tile allows several."""
    rows, columns, cells, specials = problem.layout[:4]
    marks = "".join(
        cells[r * columns + c] if 0 <= r < rows and 0 <= c < columns else HOLE for r, c in path
    )
    if not marks or HOLE in marks:
        raise Refusal(400, "path must be cells of the board that have tiles", "path")
    laid_out = problem.stated._replace(layout=Layout(1, len(marks), marks, specials))
    findings = findings_of(
        search(problem._replace(stated=laid_out), allowance, Wanted(all_paths=True))
    )
    whole = tuple((0, column) for column in range(len(path)))
    spelled = zip(findings.words, findings.paths_of(range(len(findings.words))), strict=True)
    words = [word for word, paths in spelled if whole in paths]
    meanings = map(findings.grid.tile, whole)
    letters = "".join(tile.options[0] if tile.options else BLANK for tile in meanings)
    return [check(problem, word, path, Deadline(None)) for word in words or [letters]]
