"""Rebuild the lists of rude words, from SCOWL's source and npm's cuss and naughty-words.

apt-get install scowl && apt-get source scowl
pip install . simplemma wordfreq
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

import wordfreq
from make_english import DATA, read_levels
from simplemma.strategies import DefaultDictionaryFactory

from gridwords.lexicon import bundled

OFFENSIVE, DOUBTFUL = 2, 1
CORRECTIONS = tomllib.loads(Path(__file__).with_name("ratings.toml").read_text("utf-8"))
CUSS_FILES = {"en": ["index"], "pt": ["pt", "pt-pt"]}
EVERYDAY, COMMONPLACE = 35, 50  # SCOWL levels
OTHER_WORD, RAREST = 10, 1e-7  # a ratio of frequencies, and the frequency of an unknown word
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
    return bases | (inflections(bases, levels) - harmless)


def inflections(words: set[str], levels: dict[str, int]) -> set[str]:
    """A common word is no inflection of a much rarer one: "spiced" is a word of its own."""
    return {
        form
        for word in words
        for form in forms(word, levels)
        if levels.get(form, 99) > COMMONPLACE or levels.get(word, 99) <= levels[form] + 20
    }


def cuss_ratings(package: Path, language: str) -> dict[str, int]:
    paths = [package / f"{name}.js" for name in CUSS_FILES.get(language, [language])]
    text = "".join(path.read_text("utf-8") for path in paths if path.exists())
    return {word: int(rating) for word, rating in re.findall(r"^  '?(\w+)'?: (\d)", text, re.M)}


def with_forms(ratings: dict[str, int], code: str, harmless: set[str]) -> dict[str, int]:
    """The ratings, with those of each word's inflections, which simplemma's dictionary knows."""
    lemmas = DefaultDictionaryFactory().get_dictionary(code) if code != "he" else {}
    known = wordfreq.get_frequency_dict(code)
    forms: dict[str, int] = {}
    for form, lemma in lemmas.items():
        form, lemma = form.lower(), lemma.lower()
        if lemma not in ratings or form in harmless:
            continue
        # A form that is far commoner than its word is mostly used as some other word.
        if known.get(form.casefold(), 0) <= OTHER_WORD * known.get(lemma.casefold(), RAREST):
            forms[form] = max(ratings[lemma], forms.get(form, 0))
    return forms | ratings


def ratings_for(code: str, args: argparse.Namespace) -> dict[str, int]:
    source, fixes = args.naughty_words / f"{code}.json", CORRECTIONS.get(code, {})
    ordinary, harmless = (set(fixes.get(name, "").split()) for name in ("ordinary", "harmless"))
    cuss = {word.lower(): rating for word, rating in cuss_ratings(args.cuss, code).items()}
    words = {word.lower() for word in json.loads(source.read_bytes())} if source.exists() else set()
    words |= {word for word, rating in cuss.items() if rating == OFFENSIVE}
    words |= set(fixes.get("offensive", "").split())
    if "roots" in fixes:
        listed = map(str.lower, bundled.read(bundled.name_for(code))[0])
        words |= set(filter(re.compile(fixes["roots"]).search, listed))
    mild = {*fixes.get("mild", "").split(), *filter(cuss.get, cuss)}
    doubtful = (ordinary | mild) - harmless
    if code == "en":
        levels = read_levels()
        words = english(words, ordinary, args.scowl)
        doubtful |= inflections(doubtful, levels) - LOOKALIKES - harmless
    else:
        words -= harmless
    ratings = dict.fromkeys(doubtful, DOUBTFUL) | dict.fromkeys(words - ordinary, OFFENSIVE)
    ratings = with_forms(ratings, code, harmless | LOOKALIKES) if code != "en" else ratings
    # Any board has a pair of letters such as "fu" on it, and nobody reads that as a word.
    kept = (word for word in sorted(ratings) if word.isalpha() and (len(word) > 2 or word == "cu"))
    return {word: ratings[word] for word in kept}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for name in ("scowl", "naughty_words", "cuss"):
        parser.add_argument(name, type=Path)
    args = parser.parse_args()
    for code in sorted(path.stem for path in (DATA / "languages").glob("*.toml")):
        text = "".join(f"{word} {rating}\n" for word, rating in ratings_for(code, args).items())
        (DATA / "offensive" / f"{code}.txt.gz").write_bytes(gzip.compress(text.encode(), mtime=0))
    shutil.copyfile(args.naughty_words / "LICENSE", DATA / "licences" / "naughty-words.txt")
    shutil.copyfile(args.cuss / "license", DATA / "licences" / "cuss.txt")


if __name__ == "__main__":
    main()
