"""The options that mean the same in every command, and what they make."""

from __future__ import annotations

import functools
import os
import re
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING, Any

from ..base import extension
from ..base.arguments import resolve_threads
from ..base.deadline import Deadline
from ..base.errors import InputError
from ..board import statement_in_file, statement_of
from ..engines import ENGINES, resolve_engine
from ..game import BOGGLE, Game, is_word_search
from ..lexicon import Lexicon, load_list
from ..lexicon.bundled import is_bundled_name
from ..lexicon.sources import has_default_source
from ..lexicon.word_table import LEVELS
from ..model.geometry import MOVES
from ..model.language import language_for
from ..problem import Problem, Statement
from ..problem.posing import Options, pose
from ..problem.reading import with_cells
from ..solver import Solver, searcher_of
from .console import note, progress_bar

if TYPE_CHECKING:
    from ..read.word_list import Source, WordList

# What looks like a file's name. Only known extensions count, since "xx.xx" is a row with a hole.
_FILE = (
    r"(?i).+\.(txt|text|csv|tsv|json|gz|md|dat|board|xls[xmb]?|ods|docx?|rtf|pdf"
    r"|png|jpe?g|webp|hei[cf])"
    r"|[a-z]:[\\/].*|.*\\.*"  # No row has a drive letter or a backslash.
)


def add_repeated(group: Any, flag: str, metavar: str, help: str) -> None:
    """Adds an option that may be given several times, and whose value is the list of them all."""
    group.add_argument(flag, action="append", default=[], metavar=metavar, help=help)


def add_rows(parser: ArgumentParser) -> None:
    about = "its rows, a file, a picture, or - for standard input"
    parser.add_argument("board", nargs="*", metavar="BOARD", help=about)
    add_size(parser)


def add_cells(parser: ArgumentParser) -> None:
    add_repeated(parser, "--bonus", "CELLS", 'bonus cells, counted from 1: "1,1=dl 2,4=tw"')
    about = 'cells\' own values: "1,1=5 2,4=20", or one for each cell'
    add_repeated(parser, "--values", "CELLS", about)


def add_board(parser: ArgumentParser) -> None:
    add_rows(parser)
    add_cells(parser)
    add_entries(parser, "--find", "look for these words and phrases, and no others")
    parser.add_argument(
        "--all-paths", action="store_true", help="list every path of a word, up to 1,000"
    )


def add_size(parser: ArgumentParser) -> None:
    parser.add_argument("--size", metavar="RxC", help="rows and columns, such as 3x4")


def add_format(parser: ArgumentParser, choices: tuple[str, ...]) -> None:
    parser.add_argument("--format", choices=choices, help=f"default: {choices[0]}")
    about = "write the result to this file; its suffix can choose the format"
    parser.add_argument("-o", "--output", metavar="FILE", help=about)
    parser.set_defaults(formats=choices)


def add_words(parser: ArgumentParser, many_languages: bool = False, required: bool = True) -> None:
    group = parser.add_argument_group("word list")
    about = 'a word list; may be repeated; "english", "french" and so on are bundled'
    add_repeated(group, "--words", "FILE", about)
    group.add_argument(
        "--language",
        action="append" if many_languages else "store",
        metavar="CODE",
        help="its list, spelling and dice: fr, es, de, it, nl, pt, ...; or none",
    )
    about = "how obscure the bundled words may be (default: all)"
    group.add_argument("--level", choices=LEVELS, help=about)
    add_repeated(group, "--exclude", "FILE", "leave out the words in this file")
    if required:
        about = "the words to find; the rest are rare bonus words"
        group.add_argument("--required", metavar="LEVEL|FILE", help=about)
    parser.set_defaults(required=None)
    group.add_argument("--clean", action="store_true", help="leave out offensive words")
    group.add_argument("--no-proper-nouns", action="store_true", help="leave out capitalised words")
    group.add_argument("--encoding", help="of files that are not UTF-8 or UTF-16")


def add_solver(parser: ArgumentParser, engine: bool = True, timeout: bool = True) -> None:
    group = parser.add_argument_group("game")
    about = 'see "gridwords games" (default: the board\'s own, or else boggle)'
    group.add_argument("--game", metavar="NAME|FILE", help=about)
    group.add_argument("--moves", choices=MOVES, help="four neighbours, eight, or straight lines")
    group.add_argument("--min-length", type=int, metavar="N", help="the shortest word that counts")
    add_words(parser)
    group = parser.add_argument_group("search")
    if engine:
        group.add_argument("--engine", choices=ENGINES, help="default: native, where it is built")
    parser.set_defaults(engine="auto")
    group.add_argument("--threads", type=int, metavar="N", help="default: every core, for big work")
    if timeout:
        group.add_argument(
            "--timeout", type=float, metavar="SECONDS", help="give up after this long"
        )


def options_from(args: Namespace) -> Options:
    """The options that were given, and no defaults, since those must not override a board's own."""
    given = vars(args)
    return Options(
        resolve_engine(args.engine),
        resolve_threads(args.threads),
        Game.load(args.game) if args.game else None,
        {rule: given[rule] for rule in ("moves", "min_length") if given[rule] is not None},
        list_options=_list_options(args),
        is_for_this_board=True,
    )


def _list_options(args: Namespace) -> dict[str, Any]:
    names = "words", "language", "level", "exclude", "clean", "encoding", "required"
    given = {name: value for name in names if (value := getattr(args, name))}
    return given | {"proper_nouns": False} if args.no_proper_nouns else given


def _load(wanted: Mapping[str, Any], game: Game) -> Lexicon:
    with progress_bar("compiling the word list", " words") as report:
        return load_list(
            wanted, phrases=is_word_search(game) and "words" in wanted, progress=report
        )


def lexicon_from(args: Namespace, game: Game = BOGGLE) -> Lexicon:
    return _load(_list_options(args), game)


def _note_the_engine(args: Namespace) -> None:
    if args.engine == "auto" and not extension.AVAILABLE:
        note([f"{extension.why_missing()}, and uses the slower trie engine"])


def problem_from(args: Namespace, stated: Statement) -> Problem:
    options = options_from(args)
    _note_the_engine(args)
    options = options._replace(
        find=entries_from(args, "find", options.game_for(stated))
        if vars(args).get("find")
        else None,
        is_bare_list="find" in args
        and bool(args.words)
        and not any(map(is_bundled_name, args.words)),
        load=functools.partial(_load, game=options.game_for(stated)),
    )
    return pose(stated, options)


def solver_from(args: Namespace, game: Game, has_own_words: bool = False) -> Solver:
    """A command that has words of its own needs no list if the system lacks its language's."""
    _note_the_engine(args)
    needs_list = args.words or not has_own_words or has_default_source(language_for(args.language))
    lexicon = lexicon_from(args, game) if needs_list else Lexicon([], language=args.language)
    solver = Solver(lexicon, game, args.engine, args.threads)
    note([*lexicon.notes, *searcher_of(solver).rules.notes()])
    return solver


def note_setup(problem: Problem) -> None:
    """Prints the notes that a Solution would have, for a command that does not make one."""
    layout = problem.layout
    note([*problem.lexicon.notes, *layout.notes, *problem.searcher.rules.notes(layout)])


def sources_from(args: Namespace, name: str) -> Iterator[Source]:
    """The lists of an option that may be repeated. Each is a file, or is typed in its place."""
    for given in getattr(args, name):
        from ..base.text import Text
        from ..read.word_list import Source, encodings_for, in_file

        is_named = re.fullmatch(r"[^,\n]*\.[a-zA-Z]{2,4}|[^,\n]*[/\\][^,\n]*", given)
        if given == "-" or is_named or os.path.isfile(given):
            yield in_file(given, encodings_for(args.encoding, language_for(args.language)))
        else:
            yield Source(Text({"": given}))


def entries_from(args: Namespace, name: str, game: Game) -> WordList:
    from ..read.lists import Use
    from ..read.word_list import WordList, read_list

    words, clues, use = (
        list[str](),
        dict[str, str](),
        Use(is_word_search(game), has_clues=vars(args).get("clues", False)),
    )
    for source in sources_from(args, name):
        listed = read_list(source, use)
        note(listed.notes)
        if source.name and not listed.words:
            raise InputError(f"{source.name} has no usable word. Put one word on each line")
        words, clues = words + listed.words, {**listed.clues, **clues}
    return WordList(words, clues)


def add_entries(group: Any, flag: str, help: str) -> None:
    add_repeated(group, flag, "WORD,WORD|FILE", help)


def board_from(args: Namespace, game: Game | None = None) -> Statement:
    """The board that the arguments give. Reading a file uses up part of `args.timeout`."""
    usual_game = game or options_from(args).game_for()
    game = usual_game if game or args.game else None
    bonus, values = (" ".join(vars(args).get(name, ())) for name in ("bonus", "values"))
    return with_cells(_board(args, game, usual_game), bonus, values)


def _board(args: Namespace, game: Game | None, usual_game: Game) -> Statement:
    given = args.board or ([] if sys.stdin.isatty() else ["-"])
    # Letters alone match neither pattern below, and so the usual board need not compile them.
    with_signs = [item for item in given if not item.isalpha()]
    named = [item for item in with_signs if re.fullmatch(_FILE, item)]
    if len(given) == 1 and (named or given == ["-"] or _is_file(given[0])):
        from ..base.text import Encodings

        # A board is no prose, from which to tell its code page. So it has its language's.
        how = Encodings(args.encoding, (language_for(args.language).code_page,))
        deadline = Deadline(args.timeout)
        stated = statement_in_file(given[0], game, usual_game, args.size, how, deadline)
        if args.timeout is not None:
            args.timeout = min(args.timeout, round(deadline.left(), 2))
        return stated
    if named:
        raise InputError(f"give one board file, or rows, but not {named[0]} among others")
    # In "c a" "t s", each argument is a row. Otherwise the arguments are one line, as it was typed.
    is_row_each = any(
        re.search(r"[^\s,;|/][\s,;|]+[^\s,;|/]", item) and "/" not in item for item in with_signs
    )
    try:
        return statement_of(("\n" if is_row_each else " ").join(given), game, usual_game, args.size)
    except InputError:
        if len(given) == 1 and os.path.isdir(given[0]):
            raise InputError(f"cannot read {given[0]}: is a directory") from None
        raise


def _is_file(path: str) -> bool:
    return os.path.exists(path) and not os.path.isdir(path)
