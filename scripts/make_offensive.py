"""Rebuild the lists that --clean removes, from SCOWL's source package and npm's naughty-words.

apt-get source scowl
npm pack naughty-words && tar xf naughty-words-*.tgz
python scripts/make_offensive.py scowl-*/ package/
"""

import argparse
import gzip
import json
import re
import shutil
from pathlib import Path

from make_english import DATA, read_levels

EVERYDAY = 35
# Words that only resemble a form of a listed one.
LOOKALIKES = {"dicker", "dickers", "dickens", "monger"}
# No innocent English word has one of these in it.
ROOTS = re.compile("fuck|^shit(?!t[ai]|ak|z)|^cunt|^nigger")


def stem_for_vowel(word: str) -> str:
    """The word as it is spelled before -ed, -er or -ing."""
    if re.fullmatch("[^aeiou]*[aeiou][^aeiouwxy]", word):
        return word + word[-1]
    return word.removesuffix("e")


def forms(word: str, levels: dict[str, int]) -> set[str]:
    stem = stem_for_vowel(word)
    if re.search("[^aeiou]y$", word):
        return {word} | {word[:-1] + ending for ending in ("ies", "ied", "ier", "iest")}
    plural = word + ("es" if re.search("(s|x|z|ch|sh)$", word) else "s")
    inflected = {word, plural, stem + "ed", stem + "ing", stem + "ings"}
    if word.endswith("o"):
        inflected.add(word + "es")
    # An everyday word in -er is a word of its own: butter, scatter.
    if levels.get(stem + "er", 0) > EVERYDAY and stem + "er" not in LOOKALIKES:
        inflected |= {stem + "er", stem + "ers"}
    return inflected


def english(listed: set[str], scowl: Path) -> set[str]:
    levels = read_levels()
    for name in ("offensive.1", "offensive.2", "profane.1", "profane.3"):
        listed |= set(filter(str.isalpha, (scowl / "misc" / name).read_text().lower().split()))
    listed |= set(filter(ROOTS.search, levels))
    return {form for word in listed - LOOKALIKES for form in forms(word, levels)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scowl", type=Path)
    parser.add_argument("naughty_words", type=Path)
    args = parser.parse_args()
    for language in sorted(path.stem for path in (DATA / "languages").glob("*.toml")):
        source = args.naughty_words / f"{language}.json"
        if not source.exists():
            continue
        words = {word.lower() for word in json.loads(source.read_bytes()) if word.isalpha()}
        if language == "en":
            words = english(words, args.scowl)
        text = "".join(f"{word}\n" for word in sorted(words))
        (DATA / "offensive" / f"{language}.txt.gz").write_bytes(
            gzip.compress(text.encode(), mtime=0)
        )
    shutil.copyfile(args.naughty_words / "LICENSE", DATA / "licences" / "naughty-words.txt")


if __name__ == "__main__":
    main()
