"""A statement as the fields of a JSON object. docs/command-line.md lists them for users."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from ..base.arguments import all_strings, of_type, one_of, whole_number
from ..base.errors import InputError
from ..base.wording import Message, Term, quoted
from ..game import Game, changed_rules, game_with, is_word_search
from ..lexicon.description import Description
from ..model.language import language_for
from ..model.layout import Layout
from ..model.own_words import OwnWords
from . import Statement

Fields = Mapping[str, Any]

VERSION = 2  # Version 1 has no such field, and does not say which list gave its words.

_LIST_OPTIONS = {"level": str, "clean": bool, "proper_nouns": bool, "required": str | bool}
_DESCRIPTION = _LIST_OPTIONS | {"name": str, "count": int, "digest": str}
_UNDERSTOOD = """
    version board size bonus values game rules moves min_length language list level clean
    proper_nouns required words dictionary word find hidden secret message title clues made
    directions answers rare"""
# Results have these fields, and so do people's files. None of them can change which words count.
_HARMLESS = """
    unsure count score complete missing leftover near_misses need_diagonals notes hints bonus_words
    counts reason path paths more_paths definition hint winners yours players played missed
    rare_left_out rank proved proof search puzzle
    id name date author description comment source url seed expected output solution"""
_KNOWN = frozenset((_UNDERSTOOD + _HARMLESS).split())


def game_fields(game: Game | None) -> dict[str, Any]:
    changed = changed_rules(game) if game else {}
    return {"game": game and game.name} | ({"rules": changed} if changed else {})


def list_fields(stated: Statement) -> dict[str, Any]:
    """The format's version, the language, and the list that gave the words, if any did."""
    description = dict(stated.description)
    fields = {"version": VERSION, "language": description.pop("language", None)}
    return _filled(fields | {"list": None if stated.own.are_all else description})


def own_fields(own: OwnWords) -> dict[str, Any]:
    """`find` is the only words that count. Those of `hidden` count whatever the list is."""
    clues = [{"word": word, "clue": clue} for word, clue in own.clues.items()]
    fields = {"made": own.is_made, "title": own.title, "message": own.message, "clues": clues}
    fields["directions"] = list(own.directions)
    hidden = own.listed if own.is_made or not own.are_all else ()
    fields = _filled(fields | {"hidden": list(hidden), "secret": list(own.secret)})
    return fields | {"find": list(own.listed)} if own.are_all else fields


def short_form(stated: Statement) -> dict[str, Any]:
    """All but the layout, with any answers as bare words. Links and pickles hold this form."""
    fields = game_fields(stated.game) | list_fields(stated) | own_fields(stated.own)
    if stated.own.is_list:
        fields["words"] = fields.pop("find")
    if stated.answers is not None:
        fields["answers"] = [word for word, is_rare in stated.answers.items() if not is_rare]
        fields["rare"] = [word for word, is_rare in stated.answers.items() if is_rare]
    return fields


def _filled(fields: Fields) -> dict[str, Any]:
    return {name: value for name, value in fields.items() if value}


def check_fields(fields: Fields) -> None:
    if whole_number("version", fields.get("version", 1), 1) > VERSION:
        cause = f"the puzzle is of version {fields['version']}, which needs a newer gridwords"
        raise InputError(cause)
    if unknown := [quoted(name) for name in fields if name not in _KNOWN]:
        raise InputError(
            f"the JSON has {' and '.join(unknown[:9])}, which may change the answer, and which "
            'gridwords does not understand. Bonus cells are written "bonus": "1,1=dl 2,4=tw", '
            'a language "language": "fr", and a list "words": ["cat", "dog"]'
        )
    if not isinstance(fields.get("board"), list | tuple | str):
        raise InputError('the JSON has no "board" with rows in it')


def game_in(fields: Fields, given: Game | None, usual: Game) -> Game | None:
    """The game that the fields state, if any. One that is not known needs a `given` one."""
    name, changed = fields.get("game"), fields.get("rules", {})
    of_type("game", name, str | None, "a game's name")
    of_type("rules", changed, dict, "an object")
    changed = changed | {rule: fields[rule] for rule in ("moves", "min_length") if rule in fields}
    # In version 1, `gridwords read` said "plain" when it had been given no game.
    is_reading = "unsure" in fields and not {"version", "count"} & fields.keys()
    if name is None or name == "strands" or (name == "plain" and is_reading):
        return usual.replace(**changed) if changed else None
    if name in Game.names() or "rules" in fields or "version" in fields:
        return game_with(name, changed)
    # A result of version 1 may name a game of the user's own without giving its rules.
    if not (name == usual.name or given or {"count", "counts", "unsure"} & fields.keys()):
        one_of("game", name, Game.names())
    return None


def statement_in(fields: Fields, layout: Layout, game: Game | None, played: Game) -> Statement:
    """`game` is the one that the fields state, and `played` the one that the board was read for."""
    if game is None and (name := fields.get("game")) not in (None, "plain", "strands", played.name):
        cause = f"the board was saved from the game {quoted(name)}, whose file "
        layout = layout.noting(Message(cause, Term("game"), " can name"))
    own = _own_words(fields, is_word_search(played) or bool(game and is_word_search(game)))
    answers = answers_in(fields) if "list" in fields else None  # Version 1 does not name its list.
    return Statement(layout, game, own, _description(fields), answers)


def _words(fields: Fields, name: str) -> tuple[str, ...]:
    words = fields.get(name, ())
    of_type(name, words, list | tuple, 'a list of words, such as ["cat", "dog"]')
    all_strings(name, words)
    return tuple(words)


def _text(fields: Fields, name: str) -> str:
    of_type(name, text := fields.get(name, ""), str, "text")
    return str(text)


def _own_words(fields: Fields, in_word_search: bool) -> OwnWords:
    hidden, is_old = _words(fields, "hidden"), "version" not in fields
    try:
        clues = {_text(item, "word"): _text(item, "clue") for item in fields.get("clues", ())}
    except (AttributeError, TypeError):
        raise InputError('"clues" must be a list of objects with "word" and "clue"') from None
    own = OwnWords(
        hidden,
        _words(fields, "secret"),
        is_made=bool(fields.get("made") or (is_old and hidden and "count" in fields)),
        message="" if "counts" in fields else _text(fields, "message"),  # A verdict has one too.
        directions=_words(fields, "directions"),
        title=_text(fields, "title"),
        clues=clues,
    )
    if "find" in fields:
        return own._replace(listed=_words(fields, "find"), are_all=True)
    # In version 1, the hidden words of a word search were also the only ones that counted.
    if is_old and hidden and (in_word_search or "leftover" in fields):
        return own._replace(are_all=True)
    if "word" in fields and "counts" not in fields:
        return own._replace(listed=(_text(fields, "word"),), are_all=True)
    for name in ("dictionary", "words"):
        if name in fields and not (name == "words" and _lists_matches(fields)):
            return own._replace(listed=_words(fields, name) + hidden, are_all=True, is_list=True)
    return own


def _lists_matches(fields: Fields) -> bool:
    """Whether `words` is a result's words with their paths, and not a list to search for."""
    words = fields.get("words")
    are_objects = isinstance(words, list) and all(isinstance(word, dict) for word in words)
    return are_objects and "count" in fields


def _description(fields: Fields) -> Description | None:
    of_type("list", listed := fields.get("list", {}), dict, "an object")
    description = listed | {name: fields[name] for name in _LIST_OPTIONS if name in fields}
    for name, value in description.items():
        one_of("list", name, _DESCRIPTION, "fact about a list called")
        of_type(name, value, _DESCRIPTION[name], "as gridwords writes it")
    if "language" in fields:
        description["language"] = language_for(fields["language"]).code
    return description or None


def answers_in(fields: Fields) -> dict[str, bool] | None:
    """Every word of a result, and whether it is rare. None if any may be missing."""
    if "rare" in fields and "answers" in fields:
        usual, rare = _words(fields, "answers"), _words(fields, "rare")
        return dict.fromkeys(usual, False) | dict.fromkeys(rare, True)
    if not _lists_matches(fields):
        return None
    answers = {_text(match, "word"): bool(match.get("rare")) for match in fields["words"]}
    # A maker may strike words from a puzzle by hand. `made` is written only beside all of them.
    is_whole = fields.get("made") or len(answers) == fields["count"]
    return answers if is_whole and fields.get("complete") else None
