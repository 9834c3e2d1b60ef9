"""What gridwords raises, and how it quotes its input when it does."""

from __future__ import annotations

from typing import Any


class InputError(ValueError):
    """A board, word list, game or option that cannot be used. The message says why."""


class SearchTimeout(TimeoutError):
    """A search ran out of time. `partial` is what the call would have returned, so far."""

    def __init__(self, message: str, partial: Any = None) -> None:
        super().__init__(message)
        self.partial = partial


class NoSuchBoard(Exception):
    """`generate` found no board that meets its demands. The message names the one that failed."""


def printable(text: str) -> str:
    """The text with control characters written out, so that a terminal does not obey them."""
    if text.isprintable():
        return text
    return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text)


def quoted(text: object, most: int = 40) -> str:
    text = str(text)
    return f'"{printable(text[:most])}{"..." * (len(text) > most)}"'


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"


def whole_number(name: str, value: object, least: int = 0, most: int = 2**63 - 1) -> int:
    """The value, if it is a whole number in range."""
    if isinstance(value, bool) or not hasattr(value, "__index__") or value.__index__() < least:
        raise InputError(f"{name} must be a whole number, {least} or more, not {quoted(value)}")
    if value.__index__() > most:
        raise InputError(f"{name} must be at most {most:,}")
    return int(value.__index__())


def one_of(name: str, value: object, choices: Any) -> None:
    if value not in list(choices):
        listed = ", ".join(map(str, choices))
        raise InputError(f"there is no {name} {quoted(value)}. Choose from {listed}")
