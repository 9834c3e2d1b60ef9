"""A tile, and how it is written."""

import functools
import re
from typing import NamedTuple
from unicodedata import category

from ..base import limits
from ..base.errors import InputError
from ..base.wording import quoted

HOLE, BLANK = ".", "?"
BRACKETED = r"\[[^\[\]\n]*+\]"
# These stand inside a word, but are none of its letters: invisible signs, and Catalan's dot in l·l.
JOINERS = "\u200c\u200d\u2060\u034f\xad·"
_ALSO_WRITTEN = {"": HOLE, "_": HOLE, "-": HOLE, "*": BLANK}
_ASCII = [chr(code) for code in range(128)]


def distinct(text: str) -> set[str]:
    """set(text), but fast on a huge board: a search for one character runs at memory speed."""
    if len(text) > 4096 and text.isascii():
        return {character for character in _ASCII if character in text}
    return set(text)


def is_combining(character: str) -> bool:
    return category(character)[0] == "M" or character in JOINERS


def joins_a_letter(character: str) -> bool:
    """Whether the character makes one tile together with the letter before it."""
    return is_combining(character) or (character.isalpha() and not are_letters(character))


def are_letters(text: str) -> bool:
    """Whether each character is a letter that makes a tile by itself."""
    if text.isascii():
        return text.encode().isalpha()  # bytes are faster
    return text.isalpha() and "ำ" not in text and "ຳ" not in text  # vowels that join a letter


def clusters(text: str) -> list[str]:
    """Splits text into graphemes, such as a letter with its accents, or Hindi's क्ष."""
    if text.isascii() or are_letters(re.sub("[ -~]", "a", text)):
        return list(text)
    from wcwidth import iter_graphemes

    return list(iter_graphemes(text))


def is_spellable(text: str) -> bool:
    """Whether it is made of letters and digits, and the signs that some scripts add to them."""
    return text.isalnum() or (
        text[:1].isalnum() and all(c.isalnum() or is_combining(c) for c in text)
    )


class Tile(NamedTuple):
    """What stands in a cell. A hole and a blank have no options."""

    options: tuple[str, ...]
    first_only: bool = False
    last_only: bool = False
    blank: bool = False
    exact: bool = False  # [q]: a true lone Q, even in a game where Q means Qu

    def __str__(self) -> str:
        """The tile as it is written in a row that has separators between its tiles."""
        if not self.options:
            return BLANK if self.blank else HOLE
        letters = "|".join(self.options)
        text = ("-" if self.last_only else "") + letters + ("-" if self.first_only else "")
        plain = len(self.options) == 1 and not (self.first_only or self.last_only or self.exact)
        return text if plain else f"[{text}]"

    def played(self, qu: bool) -> "Tile":
        """The tile under a game's rules: with `qu`, as in Boggle, a lone Q is Qu."""
        if not qu or self.exact:
            return self._replace(exact=self.exact and qu)
        return self._replace(options=tuple(o + "u" if o in ("q", "Q") else o for o in self.options))

    @property
    def joined(self) -> str:
        """The tile as it is written in a row that has no separators."""
        text = str(self)
        return text if len(text) == 1 or text[0] == "[" else f"[{text}]"


@functools.lru_cache(maxsize=4096)
def parse_tile(text: str) -> Tile:
    text = _ALSO_WRITTEN.get(text, text)
    if text in (HOLE, BLANK):
        return Tile((), blank=text == BLANK)
    bracketed = text[0] == "[" and text[-1] == "]"
    inner = text[1:-1].strip() if bracketed else text
    options = inner.removeprefix("-").removesuffix("-").replace("/", "|").split("|")
    options = [option.strip() for option in options]
    if sum(map(len, options)) > limits.TILE_LENGTH:
        raise InputError(f"{quoted(text)} is past a tile's limit of {limits.TILE_LENGTH} letters")
    if not all(map(is_spellable, options)):
        raise InputError(
            f'{quoted(text)} is not a tile. Write letters, "." for a hole, "?" for a blank, '
            "or a special tile such as [th], [a|b], [de-] or [-ing]"
        )
    first_only, last_only = inner.endswith("-"), inner.startswith("-")
    return Tile(tuple(options), first_only, last_only, exact=bracketed and inner in ("q", "Q"))


def split_joined(row: str) -> list[str]:
    """The tiles of a row that has nothing between them, such as "c[a|u]t"."""
    if "[" not in row:
        return clusters(row)
    parts = enumerate(re.split(f"({BRACKETED})", row))  # the odd ones are bracketed
    return [tile for at, part in parts for tile in ([part] if at % 2 else clusters(part))]
