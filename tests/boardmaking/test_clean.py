"""Whatever is made is clean. The scans here share no code with the makers."""

import functools
import gzip
import io
import json
import random
import re
import unicodedata
from importlib.resources import files

import pdfplumber
import pytest
from helpers import call

from gridwords import Lexicon, Solver, generate, solve, worksheets
from gridwords.web import create_app

CODES = ["en", "fr", "es", "de", "it", "nl", "pt"]
LISTS = {
    "es": "león, araña, pingüino, ratón, cigüeña, murciélago, camaleón, delfín",
    "de": "Bär, Fuß, Straße, Löwe, Küken, Maus, Eichhörnchen, Igel",
    "el": "σκύλος, γάτα, άλογο, ελέφαντας, πρόβατο, γαϊδούρι, λαγός, αϊτός",
    "fr": "élève, garçon, août, cœur, forêt",
}


def plain(text, code):
    """The text as a reader of that language would know it, whatever its case and accents."""
    kept = {"de": {"ä": "ae", "ö": "oe", "ü": "ue"}, "es": {"ñ": "~"}}.get(code, {})
    text = text.casefold().translate(str.maketrans(kept | {"œ": "oe", "æ": "ae"}))
    return re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", text))


def rated(code):
    text = gzip.decompress((files("gridwords") / f"data/offensive/{code}.txt.gz").read_bytes())
    return {plain(word, code) for word in text.decode().split()[::2]}


def spelled_in_lines(rows, unwanted, code, hidden):
    """The unwanted words in any direction, apart from those inside one hidden word."""
    cells = {(r, c): plain(tile, code) for r, row in enumerate(rows) for c, tile in enumerate(row)}
    starts = prefixes(unwanted)
    for down, across in [(r, c) for r in (-1, 0, 1) for c in (-1, 0, 1) if r or c]:
        for cell in cells:
            text, path = "", set()
            while cell in cells and (text := text + cells[cell]) in starts:
                path.add(cell)
                if text in unwanted and not any(path <= own for own in hidden):
                    yield text
                cell = cell[0] + down, cell[1] + across


@functools.cache
def prefixes(words):
    return {word[:end] for word in words for end in range(1, len(word) + 1)}


def faults_of(puzzles, unwanted, code):
    unwanted = frozenset(unwanted)
    return [
        word
        for one in puzzles
        for word in spelled_in_lines(
            one.board.rows, unwanted, code, list(map(set, one.hidden.values()))
        )
    ]


def test_the_scan_finds_what_is_there(maker):
    made = generate(maker, include=LISTS["es"], count=100, seed=1, clean=False)
    assert len(faults_of(made, rated("es"), "es")) > 3


@pytest.mark.parametrize("code", CODES)
@pytest.mark.parametrize("count", [60, pytest.param(2_000, marks=pytest.mark.slow)])
def test_word_searches_in_each_language(code, count):
    common, rude = Lexicon.load(language=code, level="common"), rated(code)
    words = [word for word in common if 4 <= len(word) <= 8 and plain(word, code) not in rude]
    draw = random.Random(count)
    themes = {f"Puzzle {number}": draw.sample(words, 10) for number in range(count)}
    made = generate(Solver(common, "word-search"), themes=themes, seed=1)
    assert (len(made), faults_of(made, rude, code)) == (count, [])


@pytest.mark.parametrize("code", ["es", "de", "el"])
def test_filler_is_clean_in_a_language_that_is_not_named(maker, code):
    made = generate(maker, include=LISTS[code], count=300, seed=1)
    assert faults_of(made, rated(code), code) == []


def traceable(rows, unwanted, code):
    cells = {(r, c): plain(tile, code) for r, row in enumerate(rows) for c, tile in enumerate(row)}
    paths = [(text, [cell]) for cell, text in cells.items()]
    while paths:
        text, path = paths.pop()
        if text in unwanted:
            yield text
        if text in prefixes(unwanted):
            near = [(path[-1][0] + r, path[-1][1] + c) for r in (-1, 0, 1) for c in (-1, 0, 1)]
            paths += [(text + cells[c], [*path, c]) for c in near if c in cells and c not in path]


@pytest.mark.parametrize("code", CODES)
def test_a_book_in_each_language(run, code):
    line = "generate", "--count=200", "--seed=1", "--language", code
    rude = frozenset(word for word in rated(code) if len(word) > 2)
    boards = [json.loads(one)["board"] for one in run(*line, "--format=json").out.splitlines()]
    assert [word for rows in boards for word in traceable(rows, rude, code)] == []
    book = run(*line, "--book", "--format=html").out.partition("<section")[2]
    words = {plain(word, code) for word in re.findall(r"\w+", re.sub("<[^>]*>", " ", book))}
    assert (len(boards), len(words) > 1_000, words & rude) == (200, True, set())
    assert code != "en" or words.isdisjoint({"aas", "zoeas"})


def test_a_board_too_large_to_be_clean_lists_no_rated_word():
    (made,) = generate(size="20x20", seed=1)
    assert rated("en").isdisjoint(made.words)
    assert rated("en").intersection(solve(made.board.rows).words)


def test_the_users_own_words_stay(maker):
    words = ["tit", "ass", "peacock"]
    assert list(generate(maker, include=words, seed=1)[0].hidden) == words
    assert "ass" in generate(include="ass", seed=1)[0]


def test_excluded_words_are_not_spelled(write):
    solver = Solver(Lexicon.load(exclude=write("rat\nfat\nnerd")), "word-search")
    made = generate(solver, include="otter, heron, newt", count=100, seed=1)
    assert faults_of(made, {"rat", "fat", "nerd"}, "en") == []


@pytest.mark.parametrize(("words", "code"), [("english", "en"), ("german", "de")])
def test_play_shows_no_rated_word(words, code):
    app, rude = create_app(timeout=20), rated(code)
    shown = set()
    for seed in range(10):
        how = {"words": words, "seed": seed}
        shown |= set(call(app, "/api/deal", how | {"game": "word-search"}).json()["hidden"])
        board = call(app, "/api/deal", how).json()["board"]
        for rows in (board, "arsc/geih/ltse/pnis"):
            request = {"words": words, "board": rows, "played": [], "top": 200}
            shown |= {one["word"] for one in call(app, "/api/tally", request).json()["missed"]}
    assert (len(shown) > 500, {plain(word, code) for word in shown} & rude) == (True, set())


def test_forms_of_rated_words_are_rated():
    assert {"penile", "testis", "lust", "muff", "imbeciles"} <= rated("en")
    assert {"aersche", "geilste"} <= rated("de")


@pytest.mark.parametrize(
    ("word", "sense"),
    [("bunny", "rabbit"), ("slate", "rock"), ("plate", "dish"), ("egg", "hen"), ("pats", "hit")],
)
def test_a_definition_is_the_everyday_sense(run, word, sense):
    assert sense in run("check", word, f"{word}/{'x' * len(word)}").out


def sheet_text(data):
    with pdfplumber.open(io.BytesIO(data)) as pdf:
        return "\n".join(page.extract_text() for page in pdf.pages)


@pytest.mark.parametrize("code", ["de", "fr", "es"])
@pytest.mark.parametrize("is_named", [True, False])
def test_a_grid_spells_words_as_a_pupil_should(code, is_named):
    solver = Solver(Lexicon([], language=code if is_named else None), "word-search")
    (made,) = generate(solver, include=LISTS[code], seed=1)
    tiles = [tile for row in made.board.rows for tile in row]
    for word, path in made.hidden.items():
        assert "".join(made.board[cell] for cell in path) == word.lower()
    for letter in {letter for letter in LISTS[code].lower() if not letter.isascii()}:
        assert tiles.count(letter) >= LISTS[code].lower().count(letter) + 2
    assert ("ß" in sheet_text(worksheets([made], "pdf")).partition("Bär")[0]) == (code == "de")


def test_greek_is_as_it_is_printed(maker):
    made = generate(maker, include=LISTS["el"], seed=1)
    assert set("ΆΈΉΊΌΎΏ").isdisjoint(sheet_text(worksheets(made, "pdf")))
    assert "σκύλος" in sheet_text(worksheets(made, "pdf", lower_case=True))


@pytest.mark.parametrize("code", ["fr", "de", "el"])
def test_a_sheet_has_no_english(code):
    lexicon = Lexicon(LISTS[code].split(", "), language=code)
    search = generate(Solver(lexicon, "word-search"), include=LISTS[code], message="abc", seed=1)
    boards = generate(Solver(lexicon), include=LISTS[code].split(", ")[1], seed=1)
    english = "Word Search Grids words word Answers answers Puzzle puzzle letters spell the Large"
    for made in (search, boards):
        for how in ({"answers": True}, {"book": True, "large_print": True}):
            text = sheet_text(worksheets(made, "pdf", **how))
            assert set(english.split()).isdisjoint(re.findall(r"\w+", text))
