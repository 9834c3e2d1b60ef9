"""From a statement and the user's options to a problem. Only here is it decided which words count.

An option that the user gave overrides what the input says, and a default never does.
"""

import functools
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from ..base.errors import InputError
from ..base.wording import Message, Term
from ..game import BOGGLE, Game, is_word_search
from ..lexicon import Lexicon, description_of, lexicon_with, load_list, table_of
from ..lexicon.building import table_for, table_of_answers
from ..lexicon.description import NEUTRAL, Description, in_words
from ..lexicon.word_table import LEVELS, WordTable
from ..model.language import LITERAL, Language, language_for
from ..model.own_words import OwnWords
from ..solving.searcher import Searcher
from . import Problem, Statement


class Options(NamedTuple):
    """What the user gave beside the board, and how to get what the problem turns out to need."""

    engine: str
    threads: int
    game: Game | None = None
    rules: Mapping[str, Any] = {}  # changes to whichever game is played
    find: Any = None
    lexicon: Lexicon | None = None
    list_options: Mapping[str, Any] = {}  # in place of a lexicon: `words`, `level` and the like
    # The list was given for this one board, so it replaces any words that came with the board.
    is_for_this_board: bool = False
    # The list is bare words, and not a dictionary, so in a word search they are the puzzle's own.
    is_bare_list: bool = False

    usual_game: Game = BOGGLE
    load: Callable[[Mapping[str, Any]], Lexicon] = load_list
    searcher_for: Callable[[WordTable, Game, str, int], Searcher] = Searcher

    def game_for(self, stated: Statement | None = None) -> Game:
        game = self.game or (stated and stated.game) or self.usual_game
        return game.replace(**self.rules) if self.rules else game

    @property
    def has_list(self) -> bool:
        return self.lexicon is not None or "words" in self.list_options


def pose(stated: Statement, options: Options) -> Problem:
    layout, game, own = stated.layout, options.game_for(stated), stated.own
    if own.are_all and options.has_list and options.find is None:
        if own.is_list or (options.is_for_this_board and not own.is_made):
            own = OwnWords(title=own.title)
        elif options.is_for_this_board:
            cause = "this puzzle was made with words of its own, so "
            layout = layout.noting(Message(cause, Term("words"), " is not used"))
    if own.are_all or options.find is not None:
        return _with_only_own_words(stated._replace(layout=layout), game, options)

    lexicon, is_saved = _lexicon_for(stated, game, options)
    searcher = options.searcher_for(table_of(lexicon), game, options.engine, options.threads)
    if is_saved:
        return Problem(stated._replace(game=game), lexicon, searcher)
    if options.is_bare_list and is_word_search(game) and not own.listed:
        own = OwnWords(_long_enough(searcher.table, game.min_length), are_all=True)
    return Problem(Statement(layout, game, own, lexicon), lexicon, searcher)


@functools.lru_cache(maxsize=1)
def _long_enough(table: WordTable, min_length: int) -> tuple[str, ...]:
    pairs = zip(table.words(), table.all_keys(), strict=True)
    return tuple(word for word, key in pairs if len(key) >= min_length)


def _with_only_own_words(stated: Statement, game: Game, options: Options) -> Problem:
    """The problem of finding the words of `find`, or else those that came with the board."""
    from ..read.lists import Use
    from ..read.phrases import tidy_entries
    from ..read.word_list import as_word_list

    # No list is searched, but one that the user gave has its language and its definitions.
    given = options.load(options.list_options) if _names_a_file(options) else options.lexicon
    code = options.list_options.get("language") or (given.language if given is not None else None)
    code = code or stated.description.get("language")
    language = language_for(code or (LITERAL if game.literal else None))
    if code == LITERAL and not game.literal:
        language = language_for(None)

    wanted, layout = None, stated.layout
    if options.find is not None:
        to_find = as_word_list("find", options.find, Use(is_word_search(game)))
        wanted, layout = (
            tuple(tidy_entries("find", to_find.words, language)),
            layout.noting(*to_find.notes),
        )
        if not wanted:
            raise InputError(Term("find"), " has no word in it", argument="find")
    if wanted and not (stated.own.are_all and wanted == stated.own.listed):
        own = OwnWords(wanted, are_all=True)
    else:
        listed = tidy_entries("board", stated.own.listed, language)
        if stated.own.is_list or "min_length" in options.rules:
            listed = _allowed(listed, game, language, options)
        own = stated.own._replace(listed=tuple(listed))
    table = table_for(own.entries, language)
    lexicon = lexicon_with(table, given if given and given.language == language.code else None)
    searcher = Searcher(table, game, options.engine, options.threads, min_length=1)
    return Problem(Statement(layout, game, own, lexicon), lexicon, searcher)


def _names_a_file(options: Options) -> bool:
    given = options.list_options
    return "words" in given or "exclude" in given or given.get("required") not in (None, *LEVELS)


def _allowed(words: list[str], game: Game, language: Language, options: Options) -> list[str]:
    """The words that are long enough for the game, and that no option leaves out."""
    given, banned = options.list_options, list[str]()
    if "exclude" in given:
        banned += options.load({"words": given["exclude"], "encoding": given.get("encoding")})
    if given.get("clean"):
        from ..lexicon.offensive import offensive_words

        banned += offensive_words(language)
    keys = set(language.keys_of(banned))
    pairs = zip(words, language.keys_of(words), strict=True)
    return [word for word, key in pairs if len(key) >= game.min_length and key.lower() not in keys]


def _lexicon_for(stated: Statement, game: Game, options: Options) -> tuple[Lexicon, bool]:
    """The list whose words count, and whether it is only the answers that a puzzle was saved with.

    A made puzzle is played with those answers, so that it never changes. A solved one is played
    with its list, and with its answers only if that list is not at hand.
    """
    given, saved = options.list_options, stated.word_list
    if options.lexicon is not None:
        return options.lexicon, False
    if isinstance(saved, Lexicon):
        return saved, False
    if saved is None or saved.keys().isdisjoint(("name", "digest")):  # It names no list.
        return options.load({**(saved or {}), **given}), False

    changed = {key for key, value in given.items() if value != saved.get(key, NEUTRAL.get(key))}
    answers = stated.answers if game == stated.game and changed <= {"encoding"} else None
    is_closed = answers is not None and stated.own.is_made
    if not is_closed and (lexicon := _list_at_hand(saved, changed, options)) is not None:
        return lexicon, False
    if answers is None:
        cause = f"this puzzle was saved with {in_words(saved)}, which is not at hand. Give it with "
        raise InputError(cause, Term("words"), argument="words")
    table = table_of_answers(answers, language_for(saved.get("language")), "required" in saved)
    return lexicon_with(table), True


def _list_at_hand(saved: Description, changed: set[str], options: Options) -> Lexicon | None:
    """The list that is described, with the user's changes to it, or None if it is not here."""
    wanted = {**saved, **options.list_options}
    if "language" in changed:
        wanted.pop("name", None)  # The other language has a list of its own.
    try:
        lexicon = options.load(wanted)
    except InputError:
        if changed:
            raise
        return None
    found = description_of(lexicon)
    is_another = "digest" not in saved and ("language" in changed or _names_a_file(options))
    is_same = all(found.get(key) == saved.get(key) for key in {*saved, *found} - changed)
    return lexicon if is_same or is_another or options.has_list else None
