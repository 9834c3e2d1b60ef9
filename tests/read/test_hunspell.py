"""A Hunspell dictionary gives the forms that hunspell(5) describes."""

import pytest
from helpers import refused

from gridwords import Lexicon

AFFIXES = """SET UTF-8
NEEDAFFIX N
FORBIDDENWORD F
ONLYINCOMPOUND C
CIRCUMFIX X
SFX S Y 3
SFX S y ies [^aeiou]y
SFX S 0 s [aeiou]y
SFX S 0 s [^y]
SFX R Y 1
SFX R 0 er/S .
SFX D N 1
SFX D 0 ed .
PFX U Y 1
PFX U 0 un .
PFX G Y 1
PFX G 0 ge/X .
SFX T Y 1
SFX T en t/GX en
"""


@pytest.mark.parametrize(
    ("stems", "words"),
    [
        ("pony/S day/S café/S", "pony ponies day days café cafés"),
        ("walk/R", "walk walker walkers"),
        ("lock/USD", "lock locks locked unlock unlocks"),
        ("scissor/NS", "scissors"),
        ("foot/S foots/F", "foot"),
        ("cran/CS berry", "berry"),
        ("sagen/T", "sagen gesagt"),
    ],
)
def test_stems_are_inflected(write, stems, words):
    write(AFFIXES, "x.aff")
    assert set(Lexicon.load(write("\n".join(["9", *stems.split()]), "x.dic"))) == set(words.split())


def test_stems_without_their_affixes_are_refused(write):
    with refused("Put its .aff file beside it"):
        Lexicon.load(write("2\npony/S\nday/S\n", "x.dic"))
