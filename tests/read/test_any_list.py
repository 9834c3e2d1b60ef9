"""Random lists, in every form of the grammar, are read back whole or refused."""

import csv
import io
import itertools
import json

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from gridwords import InputError
from gridwords.read.columns import kind_of
from gridwords.read.lists import Use
from gridwords.read.word_list import as_word_list

TRICKY = "word words theme title clue answer no count Word Theme Title WORD Wort mot palabra the of"
PLAIN = "otter newt élève Bär straße σκύλος кот it's ice-cream Heron SNAIL a R2D2 of"
WORDS = st.sampled_from(f"{TRICKY} {PLAIN}".split()) | st.text("abeéñßStT", min_size=2, max_size=9)
PHRASES = st.builds(
    lambda words, number: " ".join([*words, *number]),
    st.lists(WORDS, min_size=1, max_size=5),
    st.sampled_from([[], [], [], ["13"], ["2001"]]),
)
LISTS = st.lists(WORDS | PHRASES, min_size=2, max_size=9, unique_by=str.lower)
CLUES = st.sampled_from(["A swimmer", "big, huge", "It hunts; it dives.", "dog", 'Say "when"'])
MANY = settings(max_examples=4 * settings().max_examples)


def as_csv(rows, delimiter=","):
    csv.writer(text := io.StringIO(), delimiter=delimiter).writerows(rows)
    return text.getvalue()


def in_rows(entries):
    return [entries[at : at + 3] for at in range(0, len(entries), 3)]


LINE_FORMS = {
    "lines": "\n".join,
    "Windows": lambda entries: "\ufeff" + "\r\n".join(entries) + "\r\n",
    "double spaced": "\n\n".join,
    "padded": lambda entries: "\n".join(f"  {entry} " for entry in entries),
    "bullets": lambda entries: "\n".join(f"- {entry}" for entry in entries),
    "numbers": lambda entries: "\n".join(f"{n}. {entry}" for n, entry in enumerate(entries, 1)),
    "heading": lambda entries: "\n".join(["Pond life:", *entries]),
    "comment": lambda entries: "\n".join(["# Pond life", *entries]),
    "trailing commas": lambda entries: "\n".join(f"{entry}," for entry in entries),
}
OTHER_FORMS = {
    "commas": ", ".join,
    "semicolons": ";".join,
    "tabs": "\t".join,
    "rows": lambda entries: as_csv(in_rows(entries)),
    "JSON": json.dumps,
    "JSON under a name": lambda entries: json.dumps({"words": entries}),
    "Python": repr,
    "numbered table": lambda entries: as_csv([["No", "Word"], *enumerate(entries, 1)], ";"),
    "Markdown": lambda entries: "| Word |\n|---|\n" + "".join(f"| {one} |\n" for one in entries),
}
CLUED_FORMS = {
    "colons": lambda pairs: "\n".join(map(": ".join, pairs)),
    "dashes": lambda pairs: "\n".join(map(" - ".join, pairs)),
    "equals": lambda pairs: "\n".join(map("=".join, pairs)),
    "tabs": lambda pairs: "\n".join(map("\t".join, pairs)),
    "CSV": lambda pairs: as_csv([("word", "clue"), *pairs]),
    "Spanish CSV": lambda pairs: as_csv([("Pista", "Palabra"), *(p[::-1] for p in pairs)], ";"),
    "objects": lambda pairs: json.dumps([{"word": word, "clue": clue} for word, clue in pairs]),
    "an object": lambda pairs: json.dumps(dict(pairs)),
}


def read_or_none(text, use):
    try:
        return as_word_list("include", text, use)
    except InputError:
        return None


@pytest.mark.parametrize("form", LINE_FORMS)
@MANY
@given(entries=LISTS, is_dictionary=st.booleans())
def test_an_entry_on_each_line_is_never_refused(form, entries, is_dictionary):
    use = Use(is_dictionary=is_dictionary)
    assert as_word_list("include", LINE_FORMS[form](entries), use).words == entries


@pytest.mark.parametrize("form", OTHER_FORMS)
@MANY
@given(entries=LISTS)
def test_any_other_form_is_read_whole_or_refused(form, entries):
    # By the grammar, a first row of known or capitalised names is a header.
    is_header = sum(map(bool, map(kind_of, entries[:3]))) > 1 or not any(
        map(str.islower, entries[:3])
    )
    assume(form != "rows" or not is_header)
    read = read_or_none(OTHER_FORMS[form](entries), Use())
    assert read is None or read.words == entries


@pytest.mark.parametrize("form", CLUED_FORMS)
@MANY
@given(entries=LISTS, data=st.data())
def test_clues_are_read_whole_or_refused(form, entries, data):
    pairs = [(entry, data.draw(CLUES)) for entry in entries]
    read = read_or_none(CLUED_FORMS[form](pairs), Use(has_clues=True))
    assert read is None or (read.words, read.clues) == (entries, dict(pairs))


def test_no_form_is_always_refused():
    entries = ["otter", "sea lion", "élève", "Apollo 13", "theme", "newt", "Bär"]
    for form in OTHER_FORMS.values():
        assert as_word_list("include", form(entries), Use()).words == entries
    pairs = [(entry, "A swimmer") for entry in entries]
    for form in CLUED_FORMS.values():
        assert as_word_list("include", form(pairs), Use(has_clues=True)).clues == dict(pairs)


@pytest.mark.parametrize("line", ["{}", "{} 12", "{},3", "{}\ta thing, or two", "{}: a thing"])
def test_a_long_dictionary_is_read_like_a_short_one(line):
    words = ["".join(letters) for letters in itertools.product("abcdefgh", repeat=4)]
    words += ["ice cream", "it's", "élève"]
    use = Use(has_phrases=False, is_dictionary=True)
    text = "\n".join(map(line.format, words))
    assert sorted(as_word_list("words", text, use).words) == sorted(words)
