"""Make boards: roll the game's dice, search for one that meets some demands, or hide words."""

from __future__ import annotations

from argparse import ArgumentParser, Namespace
from collections.abc import Iterable, Iterator, Sequence

from ..base.arguments import refuse_with, whole_number
from ..base.errors import Faults, InputError
from ..base.wording import Message, Term
from ..boardmaking.generator import Order, gathered, make_boards
from ..boardmaking.themes import Themes, read_themes
from ..game import Game, is_word_search
from ..lexicon.bundled import name_for
from ..read.lists import Use
from ..results.solution import Solution, findings_of, puzzle_of, write_solution
from ..wordsearch.clues import clues_for
from ..wordsearch.key_table import clue_lines, key_table, table_to_play
from ..write.formats import BOARDS_HEADER, SHEET_FORMATS, SOLUTION_FORMATS, Listing, write_words
from ..write.tables import headline, title_line
from ..write.terminal import PLAIN, as_text
from . import boardmaking_options, options, printing_options
from .console import Exit, note, screen, show

EXAMPLES = """\
  gridwords generate
  gridwords generate --game word-hunt --min-words 400 --longest 9 --every-cell --clean
  gridwords generate --count 1000 --format words > boards.txt
  gridwords generate --game word-search --include pond.txt --title Pond --output pond.html
  gridwords generate --game word-search --themes book.csv --book --page 6x9in --output book.pdf
  gridwords generate --game squaredle --required common --every-cell --themes may.txt"""


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("--count", type=int, metavar="N", help="how many boards (default: 1)")
    options.add_format(parser, (*SOLUTION_FORMATS, "pdf"))
    parser.add_argument("--title", default="", metavar="TEXT", help="a heading for the puzzles")
    parser.add_argument(
        "--answers", action="store_true", help="show the words too: the key to a puzzle"
    )
    group = parser.add_argument_group(
        "demands", "No rude word is listed. With --clean, an offensive one must not be traceable."
    )
    about = "fair rolls, with whatever words they have"
    group.add_argument("--no-clean", action="store_true", help=about)
    group.add_argument(
        "--min-words", type=int, default=0, metavar="N", help="at least this many words"
    )
    group.add_argument("--max-words", type=int, metavar="N", help="at most this many words")
    group.add_argument(
        "--min-score", type=int, default=0, metavar="N", help="at least this many points"
    )
    group.add_argument("--max-score", type=int, metavar="N", help="at most this many points")
    group.add_argument(
        "--longest", type=int, default=0, metavar="N", help="some word at least this long"
    )
    group.add_argument("--every-cell", action="store_true", help="each cell is in some word")
    options.add_entries(group, "--include", "these words are on it")
    about = "a board for each of these words, or for each puzzle in a table"
    options.add_entries(group, "--themes", about)
    about = "each board has only N of the words, drawn afresh"
    group.add_argument("--pick", type=int, metavar="N", help=about)
    group = parser.add_argument_group("word searches", "With --game word-search and --include.")
    group.add_argument(
        "--directions",
        metavar="LIST",
        help="easy, medium, hard (the default), or such as right,down,down-right",
    )
    options.add_entries(group, "--secret", "hidden too, but listed only on the key")
    group.add_argument(
        "--message", default="", metavar="TEXT", help="the left-over letters spell it"
    )
    printing_options.add_options(parser)
    boardmaking_options.add_options(parser, cluster=False)


def _table(solution: Solution, answers: bool, clues: dict[str, str]) -> str:
    look, puzzle = screen(), puzzle_of(solution)
    heading = title_line(solution.title, look)
    if not answers:
        lines = (
            table_to_play(puzzle, look, clues) if puzzle else headline(findings_of(solution), look)
        )
        return heading + as_text(lines)
    key = as_text([*key_table(puzzle, look), *clue_lines(puzzle, clues, True)]) if puzzle else ""
    if puzzle and puzzle.has_key:
        return heading + key
    words = write_words(findings_of(solution), "table", look, Listing(), {})
    return heading + "\n".join(filter(None, [key, words]))


def _json(solution: Solution, title: str, clues: dict[str, str]) -> str:
    listed = {"clues": [{"word": word, "clue": clue} for word, clue in clues.items()]}
    listing = Listing(title=solution.title or title)
    return write_solution(solution, "json", PLAIN, listing, listed if clues else {})


def _with_clues(solutions: Iterable[Solution]) -> Iterator[tuple[Solution, dict[str, str]]]:
    """Each board with its clues. None is given until all are known to have theirs."""
    made, stop = gathered(solutions)
    all_clues, faults = clues_for([puzzle_of(one) or findings_of(one) for one in made])
    Faults.raise_any(faults)
    yield from zip(made, all_clues, strict=True)
    if stop:
        raise stop


def _themes_from(args: Namespace, game: Game) -> Themes:
    use = Use(is_word_search(game), has_clues=args.clues)
    given = [read_themes(source, use) for source in options.sources_from(args, "themes")]
    note(text for some in given for text in some.notes)
    are_tables = {some.is_table for some in given}
    if len(are_tables) > 1:
        raise InputError(Term("themes"), " has a table of puzzles and a plain list. Give one kind")
    if are_tables == {False} and is_word_search(game) and not args.include:
        cause = " is a plain list, so each word has a puzzle of its own. For one puzzle, use "
        table = '. For several, give each a column under its title, or head two "theme" and "word"'
        note([Message(Term("themes"), cause, Term("include"), table)])
    faults = tuple(fault for some in given for fault in some.faults)
    return Themes([theme for some in given for theme in some.themes], (), faults)


def run(args: Namespace) -> Exit:
    def on_start(seed: int, notes: Sequence[str]) -> None:
        note(notes)
        boardmaking_options.tell_seed(args, seed)

    whole_number("count", 1 if args.count is None else args.count, 1)
    game = options.options_from(args).game_for()
    lists = {name: options.entries_from(args, name, game) for name in ("include", "secret")}
    themes = _themes_from(args, game)
    if args.clean:
        refuse_with(Term("clean", True), no_clean=args.no_clean)
    clean = args.clean or (False if args.no_clean else None)
    order = Order.from_options(vars(args) | lists | {"themes": themes, "clean": clean})
    has_levels = not args.words and (args.language == "en" or name_for(args.language))
    if args.book and has_levels and not (args.level or args.required or is_word_search(game)):
        args.level = "common"
    printing_options.check(args, args.count or len(themes.themes))
    if args.format in ("words", "csv"):
        refuse_with(Term("format", args.format), title=args.title, answers=args.answers)
        if game.bonus_cells:
            cause = " has no room for bonus cells, so these boards have none. JSON has them"
            note([Message(Term("format", args.format), cause)])
            game = game.replace(bonus_cells={})
    solutions = make_boards(boardmaking_options.solver_from(args, game), order, on_start)
    if args.format in SHEET_FORMATS:
        printing_options.show_sheets(solutions, args)
        return Exit.DONE
    before = BOARDS_HEADER if args.format == "csv" else ""
    if args.format == "table":
        before = title_line(args.title, screen())
    for solution, clues in _with_clues(solutions) if args.clues else ((s, {}) for s in solutions):
        if args.format == "table":
            text = _table(solution, args.answers, clues)
        elif args.format == "json":
            text = _json(solution, args.title, clues)
        else:
            text = boardmaking_options.one_line(solution, args.format, {})
        if not show(before + text):
            break
        before = "\n" if args.format == "table" else ""
    return Exit.DONE
