"""The letters that fill the cells between a word search's words."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence

_ALPHABETS = (
    "abcdefghijklmnopqrstuvwxyz",
    "абвгдежзийклмнопрстуфхцчшщыьэюяё",
    "абвгдеєжзиіїйклмнопрстуфхцчшщьюяґ",
    "αβγδεζηθικλμνξοπρστυφχψω",
    "אבגדהוזחטיכלמנסעפצקרשת",
    "ابتثجحخدذرزسشصضطظعغفقكلمنهوي",
    "कखगघचछजझटठडढणतथदधनपफबभमयरलवशषसहअआइईउएओ",
    "あいうえおかきくけこさしすせそたちつてとなにぬねのはひふへほまみむめもやゆよらりるれろわん",
    "アイウエオカキクケコサシスセソタチツテトナニヌネノハヒフヘホマミムメモヤユヨラリルレロワン",
)
_DECOYS = 3  # of each unusual tile
_HIDDEN_SHARE = 0.3  # of the filler, drawn from the hidden words' tiles
_LIST_FITS, _ALPHABET_FITS = 0.7, 0.5  # the share of those tiles that each must have, to be used


def decoys_for(tiles: Sequence[str]) -> list[str]:
    """Tiles that the filler must have, since a lone Ñ or 7 would give its word away."""
    plain = "".join(_ALPHABETS)
    return [tile for tile in dict.fromkeys(tiles) if tile not in plain] * _DECOYS


def filler_weights(tiles: Sequence[str], list_letters: Mapping[str, int]) -> dict[str, float]:
    """How often to draw each tile, given the hidden words' tiles and the word list's letters.

    Some come from the words themselves, so that an É or a कि gives no word away. The others come
    from the list if it uses the words' alphabet, or else from that alphabet.
    """
    hidden = Counter(tiles)

    def covered(letters: Mapping[str, int]) -> float:
        return sum(n for tile, n in hidden.items() if tile[0] in letters) / hidden.total()

    others = max([list_letters, *(dict.fromkeys(a, 1) for a in _ALPHABETS)], key=covered)
    if covered(list_letters) > _LIST_FITS:
        others = list_letters
    weights = {tile: _HIDDEN_SHARE * count / hidden.total() for tile, count in hidden.items()}
    if covered(others) > _ALPHABET_FITS:
        total = sum(others.values())
        for letter, count in others.items():
            weights[letter] = weights.get(letter, 0) + (1 - _HIDDEN_SHARE) * count / total
    return weights
