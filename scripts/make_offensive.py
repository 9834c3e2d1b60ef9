"""Rebuild the rated lists for --clean, from SCOWL's source and npm's cuss and naughty-words.

apt-get install scowl && apt-get source scowl
for name in cuss naughty-words; do mkdir $name && tar xf $(npm pack $name) -C $name; done
python scripts/make_offensive.py scowl-*/ naughty-words/package cuss/package
"""

import argparse
import gzip
import json
import re
import shutil
import tomllib
from pathlib import Path

from make_english import DATA, read_levels

OFFENSIVE, DOUBTFUL = 2, 1
CORRECTIONS = tomllib.loads(Path(__file__).with_name("ratings.toml").read_text("utf-8"))
CUSS_FILES = {"en": ["index"], "pt": ["pt", "pt-pt"]}
EVERYDAY, COMMONPLACE = 35, 50  # SCOWL levels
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


def english(listed: set[str], ordinary: set[str], scowl: Path) -> set[str]:
    """With SCOWL's own lists, and with inflections."""
    levels = read_levels()
    for name in ("offensive.1", "offensive.2", "profane.1", "profane.3"):
        listed |= set(filter(str.isalpha, (scowl / "misc" / name).read_text().lower().split()))
    listed |= set(filter(ROOTS.search, levels))
    harmless = {form for word in ordinary | LOOKALIKES for form in forms(word, levels)}
    bases = listed - harmless
    # A common word is no inflection of a much rarer one: "spiced" is a word of its own.
    inflected = {
        form
        for word in bases
        for form in forms(word, levels)
        if levels.get(form, 99) > COMMONPLACE or levels.get(word, 99) <= levels[form] + 20
    }
    return bases | (inflected - harmless)


def cuss_ratings(package: Path, language: str) -> dict[str, int]:
    paths = [package / f"{name}.js" for name in CUSS_FILES.get(language, [language])]
    text = "".join(path.read_text("utf-8") for path in paths if path.exists())
    return {word: int(rating) for word, rating in re.findall(r"^  '?(\w+)'?: (\d)", text, re.M)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for name in ("scowl", "naughty_words", "cuss"):
        parser.add_argument(name, type=Path)
    args = parser.parse_args()
    for language in sorted(path.stem for path in (DATA / "languages").glob("*.toml")):
        source = args.naughty_words / f"{language}.json"
        if not source.exists():
            continue
        cuss, corrections = cuss_ratings(args.cuss, language), CORRECTIONS.get(language, {})
        ordinary = set(corrections.get("ordinary", "").split())
        words = {word.lower() for word in json.loads(source.read_bytes())}
        words |= {word for word, rating in cuss.items() if rating == OFFENSIVE}
        words |= set(corrections.get("offensive", "").split())
        if language == "en":
            words = english(words, ordinary, args.scowl)
        ratings = dict.fromkeys(ordinary | {word for word in cuss if cuss[word]}, DOUBTFUL)
        ratings |= dict.fromkeys(words - ordinary, OFFENSIVE)
        # Any board has a pair of letters such as "fu" on it, and nobody reads that as a word.
        kept = [
            word
            for word in sorted(ratings)
            if word.isalpha() and (len(word) > 2 or language != "en")
        ]
        text = "".join(f"{word} {ratings[word]}\n" for word in kept)
        path = DATA / "offensive" / f"{language}.txt.gz"
        path.write_bytes(gzip.compress(text.encode(), mtime=0))
    shutil.copyfile(args.naughty_words / "LICENSE", DATA / "licences" / "naughty-words.txt")
    shutil.copyfile(args.cuss / "license", DATA / "licences" / "cuss.txt")


if __name__ == "__main__":
    main()
