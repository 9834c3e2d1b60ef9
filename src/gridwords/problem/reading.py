"""Any input as a statement: a board's text or rows, a saved puzzle, or a problem in source code."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from ..base import limits
from ..base.errors import InputError, blaming
from ..game import Game, is_word_search
from ..model.geometry import Size, check_cells
from ..model.own_words import NO_WORDS, OwnWords
from ..read.board_text import BoardReader
from ..read.coordinates import parse_bonus, parse_values
from . import Statement


def read_statement(
    source: Any, game: Game | None, usual_game: Game, size: Size | None, name: str
) -> Statement:
    """The tiles are read for the `game` that was given, the input's own, or else the usual one.

    `name` is the argument that `source` came in.
    """
    fields = source if isinstance(source, dict) else None
    if isinstance(source, str) and ("[" in source or "{" in source or "(" in source):
        from ..read.problem_text import fields_in

        fields = fields_in(source)
    if fields is not None:
        return _from_fields(fields, game, usual_game, size, is_text=fields is not source)
    reader = _reader_for(game or usual_game, size, is_text=isinstance(source, str))
    layout = reader.read(source, name)
    own = OwnWords(reader.words, are_all=True) if reader.words else NO_WORDS
    if reader.words and not is_word_search(game or usual_game):
        own = own._replace(is_list=True)
    return with_cells(Statement(layout, None, own), **reader.additions)


def _from_fields(
    given: Mapping[str, Any], game: Game | None, usual_game: Game, size: Size | None, is_text: bool
) -> Statement:
    from ..model.geometry import parse_size
    from . import saved

    fields = {name: value for name, value in given.items() if value is not None}
    saved.check_fields(fields)
    stated_game = saved.game_in(fields, game, usual_game)
    played = game or stated_game or usual_game
    size = size or (parse_size(fields["size"]) if "size" in fields else None)
    # A saved board may have digits for tiles, whatever game it is now to be played as.
    reader = BoardReader(size, played.qu, played.digits or "game" in fields, played.literal)
    reader.squares_a_list = is_text and not played.literal
    stated = saved.statement_in(fields, reader.read(fields["board"], "board"), stated_game, played)
    return with_cells(stated, fields.get("bonus"), fields.get("values"))


def _reader_for(game: Game, size: Size | None, is_text: bool) -> BoardReader:
    if not is_word_search(game):
        return BoardReader(size, game.qu, game.digits, game.literal)
    from ..wordsearch.puzzle_file import PuzzleReader

    # A word search may hide "Route 66". But in text, a digit may be a row's number or a misread O.
    return PuzzleReader(size, game.qu, game.digits or not is_text)


def with_cells(stated: Statement, bonus: object = None, values: object = None) -> Statement:
    """The statement with these bonus cells and values, where any are given."""
    layout = stated.layout
    if bonus:
        check_cells(len(layout.cells), limits.CELLS_FOR_EVERY_PATH, " with bonus cells")
        with blaming("bonus"):
            layout = layout._replace(bonus=parse_bonus(bonus, layout.size))
    if values:
        check_cells(len(layout.cells), limits.CELLS_FOR_EVERY_PATH, " with values")
        with blaming("values"):
            layout = layout._replace(values=parse_values(values, layout.size))
    return stated if layout is stated.layout else stated._replace(layout=layout)


def check_size(stated: Statement, size: Size | None, name: str) -> None:
    if size and size != stated.layout.size:
        cause = "the board is {}x{}, but the size given is {}x{}"
        raise InputError(cause.format(*stated.layout.size, *size), argument=name)
