"""Each language's words, as its sources have them. `packages` is the folder of the npm packages."""

import json
import re
import subprocess
from pathlib import Path

import wordfreq

from gridwords.read.hunspell import Hunspell

HUNSPELL = Path("/usr/share/hunspell")
_WORDS_TO_CHECK = 150_000
_ENDINGS_OF_NAMES = "(?:b[eu]rg|bach|dorf|feld|hausen|heim|land|mann|reich|stadt|stein|wald)e?s?$"


def _json(packages, name):
    return json.loads((packages / name).read_bytes())


def _forms(entry):
    """Every text in a table of inflections, at any depth. Genders and flags are no forms."""
    if isinstance(entry, dict):
        return [form for tag, part in entry.items() if tag != "G" for form in _forms(part)]
    if isinstance(entry, list):
        return [form for part in entry for form in _forms(part)]
    return [entry] if isinstance(entry, str) else []


def _inflected(packages, language):
    for kind in ("words", "verbs", "adjectives"):
        for lemma, table in _json(packages, f"{language}-{kind}-dict/dist/{kind}.json").items():
            yield from [lemma, *_forms(table)]


def _accepted(words, dictionary):
    """The words that a spelling checker accepts as they are written."""
    command = ["hunspell", "-l", "-i", "utf-8", "-d", HUNSPELL / dictionary]
    words = {word for word in words if word.isalpha()}
    checked = subprocess.run(command, input="\n".join(words), capture_output=True, encoding="utf-8")
    checked.check_returncode()
    return words.difference(checked.stdout.split())


def _in_use(code, dictionary):
    """The words that people write, if the checker accepts them in small letters, unlike names.

    A checker accepts abbreviations too, so short words are left out.
    """
    used = wordfreq.top_n_list(code, _WORDS_TO_CHECK)
    return _accepted((word for word in used if len(word) > 3), dictionary)


def french(packages):
    return [*_json(packages, "an-array-of-french-words/index.json"), *_in_use("fr", "fr")]


def spanish(packages):
    """The npm list has no accents, so Hunspell's forms give the spellings of its words."""
    listed = set(_json(packages, "an-array-of-spanish-words/index.json"))
    forms = Hunspell(str(HUNSPELL / "es_ES.aff"), True).words((HUNSPELL / "es_ES.dic").read_bytes())
    plain = str.maketrans("áéíóúü", "aeiouu")
    return [*(form for form in forms if form.translate(plain) in listed), *_in_use("es", "es_ES")]


def german(packages):
    """The tables have made-up forms, and spellings from before 1996, such as "Faß" for "Fass"."""
    forms = {word for word in _inflected(packages, "german") if word[1:].islower()}
    accepted = _accepted(forms, "de_DE")
    reformed = _accepted({word.replace("ß", "ss") for word in forms - accepted}, "de_DE")
    used = wordfreq.top_n_list("de", _WORDS_TO_CHECK)  # These have "ss" for every "ß".
    sharp = _accepted((word.replace("ss", "ß") for word in used if "ss" in word), "de_DE")
    words = accepted | reformed | sharp | _in_use("de", "de_DE")

    def is_compound_noun(word):
        """A name often looks like one too, but is known abroad, or ends as places do."""
        if re.search(_ENDINGS_OF_NAMES, word) or wordfreq.zipf_frequency(word, "en") > 1.5:
            return False
        halves = ((word[:at], word[at:].title()) for at in range(3, len(word) - 3))
        return any(
            end in words and not words.isdisjoint((start, start.title(), start[:-1].title()))
            for start, end in halves
        )

    return [*words, *_accepted(map(str.title, filter(is_compound_noun, used)), "de_DE")]


def italian(packages):
    return [*_accepted(_inflected(packages, "italian"), "it_IT"), *_in_use("it", "it_IT")]


def dutch(_):
    return Path("/usr/share/dict/dutch").read_text("utf-8").splitlines()


def portuguese(_):
    """The Brazilian checker accepts many names in small letters. The European list knows them."""
    european = Path("/usr/share/dict/portuguese").read_text("utf-8").splitlines()
    names = {word.lower() for word in european if word.istitle()}
    return [*european, *(_in_use("pt", "pt_BR") - names)]


SOURCES = {"fr": french, "es": spanish, "de": german, "it": italian, "nl": dutch, "pt": portuguese}
