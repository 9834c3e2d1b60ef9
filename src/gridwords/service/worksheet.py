"""A word search as sheets to print: the one on the page, any more like it, and their keys."""

from __future__ import annotations

import zlib

from ..engines.protocol import ONE_PATH
from ..printing import Style, write_markup
from ..read.lists import Use
from ..read.word_list import as_word_list
from ..results.solution import findings_of, puzzle_of
from ..wordsearch.puzzle import Puzzle
from ..write.formats import Listing
from ..write.json_fields import Fields, as_json
from .answers import boards_made, problem_in, search
from .catalogue import Catalogue
from .refusals import Allowance, Refusal

_MOST_SHEETS = 40


def _number(fields: Fields, name: str, what: str, most: int) -> int | None:
    """A number, which an address can only give as text."""
    if not (text := fields.get(name, "")):
        return None
    if not (text.isascii() and text.isdecimal() and len(text) < 9 and 1 <= int(text) <= most):
        raise Refusal(400, f"{what} must be from 1 to {most}", name)
    return int(text)


def _is_on(fields: Fields, name: str) -> bool:
    return fields.get(name, "") not in ("", "0", "false")


def _sheets(catalogue: Catalogue, fields: Fields, allowance: Allowance) -> str:
    use = Use(has_clues=_is_on(fields, "clues"))
    find = as_word_list("find", fields.get("find", ""), use)
    problem = problem_in(catalogue, fields | {"find": find}, allowance)
    count = _number(fields, "count", "the count of sheets", _MOST_SHEETS)
    findings = findings_of(solution := search(problem, allowance, ONE_PATH))
    include = as_word_list("include", fields.get("include") or find, use)
    key_of = findings.rules.language.key
    clues = {key_of(word): clue for word, clue in include.clues.items()}
    own, solver = problem.stated.own, catalogue.solver(fields)
    own = own._replace(clues={word: clues.get(key_of(word), "") for word in own.listed})
    puzzles = [Puzzle(findings, own, is_to_play=True)]
    if count and count > 1:
        order = {name: fields.get(name) or None for name in ("directions", "shape")}
        pick = _number(fields, "pick", "the number of words to pick", len(include.words))
        order |= {"include": include, "pick": pick}
        # The same address always gives the same sheets, so a key can be printed later.
        order |= {"count": count - 1, "seed": zlib.crc32(str(solution.board).encode())}
        puzzles += filter(None, map(puzzle_of, boards_made(solver, order, allowance, _MOST_SHEETS)))
    large, clued, lower = (_is_on(fields, name) for name in ("large_print", "clues", "lower_case"))
    style = Style(large_print=large, clues=clued, lower_case=lower)
    listing = Listing(title=fields.get("title", ""), answers=True)
    return write_markup(puzzles, "html", listing, style)


def as_page(catalogue: Catalogue, fields: Fields, allowance: Allowance) -> str:
    """The HTML, with a button to print it."""
    page = _sheets(catalogue, fields, allowance)
    return f'{page}<script type="module" src="static/print.js"></script>\n'


def as_field(catalogue: Catalogue, fields: Fields, allowance: Allowance) -> str:
    return as_json({"html": _sheets(catalogue, fields, allowance)})
