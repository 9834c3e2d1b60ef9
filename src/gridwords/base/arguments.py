"""Checks of what a caller passed. Each error names the argument."""

from __future__ import annotations

import operator
import os
from collections.abc import Iterable
from typing import Any

from . import limits
from .errors import InputError, WrongType
from .wording import Term, quoted


def of_type(name: str, value: object, kind: Any, wanted: str) -> None:
    if not isinstance(value, kind):
        got = "None" if value is None else type(value).__name__
        raise WrongType(Term(name), f" must be {wanted}, not {got}", argument=name)


def whole_number(name: str, value: Any, least: int = 0, most: int = 2**63 - 1) -> int:
    """The value as an int, checked for range. `name` is an argument's name, or a phrase."""
    argument = name if name.isidentifier() else None
    subject = Term(name) if argument else name
    try:
        number = None if isinstance(value, bool) else operator.index(value)
    except TypeError:
        number = None
    if number is None or number < least:
        wanted = f" must be a whole number, {least} or more, not {quoted(value)}"
        raise (WrongType if number is None else InputError)(subject, wanted, argument=argument)
    if number > most:
        raise InputError(subject, f" must be at most {most:,}", argument=argument)
    return number


def one_of(name: str | None, value: Any, choices: Iterable[str], kind: str = "") -> None:
    """Checks that the value is a choice. The error calls it a `kind`, by default `name`."""
    if not isinstance(value, str) or value not in choices:
        cause = f"there is no {kind or name} {quoted(value)}. Choose from {', '.join(choices)}"
        raise InputError(cause, argument=name)


def as_array(value: Any) -> Any:
    """Turns a data frame into an array, since iterating over a frame gives its column names."""
    return value.to_numpy() if hasattr(value, "to_numpy") else value


def as_list(name: str, value: Any, wanted: str) -> list[Any]:
    """The items of any iterable but a string. Arrays and data frames become nested lists.

    A list is not copied, so do not change it.
    """
    if type(value) is list:
        return value
    if type(value) is tuple:
        return list(value)
    value = as_array(value)
    if hasattr(value, "tolist"):
        value = value.tolist()
    of_type(name, value, () if isinstance(value, str | bytes | bytearray) else Iterable, wanted)
    return list(value)


def as_words(name: str, value: Any, wanted: str = "a list of words") -> list[Any]:
    """Like `as_list`, for words that may come as a table of one column."""
    words = as_list(name, value, wanted)
    if len(getattr(value, "shape", ())) != 2:
        return words
    if value.shape[1] != 1:
        columns = f" has {value.shape[1]} columns. Give the one that holds the words"
        raise InputError(Term(name), columns, argument=name)
    return [word for (word,) in words]


def all_strings(name: str, words: list[Any]) -> None:
    for index, word in enumerate(words):
        if not isinstance(word, str):
            wanted = f" must hold only strings, but item {index + 1:,} is {word!r:.40}"
            raise WrongType(Term(name), wanted, argument=name) from None


def allowed_cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def resolve_threads(threads: int | None) -> int:
    if threads is None:
        return allowed_cores()
    return whole_number("threads", threads, 1, limits.THREADS)


def refuse_with(other: Term, **given: object) -> None:
    """Refuses any of these arguments that is set, since it would do nothing along with `other`."""
    for name, value in given.items():
        if value is not None and value is not False and value != "":
            raise InputError(Term(name), " does not go with ", other, argument=name)
