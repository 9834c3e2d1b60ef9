"""A board as it was read, in a form that reads back."""

from __future__ import annotations

from ..model.played_board import PlayedBoard
from ..problem import Statement
from ..problem.saved import game_fields, list_fields, own_fields
from ..write.json_fields import Fields, as_json, board_fields
from ..write.tables import reading_table
from ..write.terminal import Screen, as_text


def reading_fields(stated: Statement, qu: bool) -> Fields:
    fields = board_fields(PlayedBoard(stated.layout, "", qu)) | game_fields(stated.game)
    fields |= {"unsure": stated.layout.unsure} | list_fields(stated) | own_fields(stated.own)
    return fields | {"hidden": stated.own.listed} if stated.own.listed else fields


def write_reading(stated: Statement, qu: bool, format: str, screen: Screen) -> str:
    if format == "json":
        return as_json(reading_fields(stated, qu))
    listed = stated.own.listed if stated.own.are_all else ()
    return as_text(reading_table(PlayedBoard(stated.layout, "", qu), listed, screen))
