"""Boards are read from pictures that the tests draw."""

import concurrent.futures
import difflib
import json
import pickle
import random
import struct
import zlib

import drawing
import numpy as np
import pillow_heif
import pytest
from drawing import DEJAVU, font, photographed, printed, random_rows, saved, screenshot, tray
from helpers import run_python, unavailable
from PIL import Image, ImageDraw, ImageOps

import gridwords
from gridwords import Board, InputError

pillow_heif.register_heif_opener()

PLAIN = ["PERS", "LATG", "SINE", "TERS"]
ANIMALS = ["otter", "sea lion", "giraffe", "panda", "koala", "zebra", "eagle", "owl", "tiger"]


def typed(rows):
    return Board([[tile.lower() for tile in row] for row in rows], game="plain").rows


@pytest.fixture
def read(write):
    return lambda image, **options: Board.load(write(saved(image), "picture.png"), **options)


@pytest.fixture(scope="module")
def plain():
    return screenshot(PLAIN, seed=1)


@pytest.fixture
def dejavu():
    if not (DEJAVU / "DejaVuSans.ttf").exists():
        unavailable("install fonts-dejavu-core", "GRIDWORDS_TEST_SYSTEM")
    return lambda name="Sans": DEJAVU / f"DejaVu{name}.ttf"


@pytest.fixture(scope="module")
def word_search():
    solver = gridwords.Solver(["a"], "word-search")
    (made,) = gridwords.generate(solver, include=ANIMALS, size="12x12", seed=1)
    return [[tile.upper() for tile in row] for row in made.board.rows]


@pytest.mark.parametrize("seed", range(8))
def test_screens_of_any_colours_and_size(read, seed):
    source = random.Random(seed)
    rows = random_rows(source, *[(4, 4), (5, 5), (8, 6), (3, 4)][seed % 4])
    lit = [(0, 1), (1, 1), (2, 2)] if seed % 2 else ()
    assert read(screenshot(rows, seed, lit=lit)).rows == typed(rows)


@pytest.mark.parametrize("name", ["Sans-Bold", "Serif", "Serif-Bold", "SansMono"])
def test_fonts(read, dejavu, name):
    rows = ["ABCDEF", "GHIJKL", "MNOPQR", "STUVWX", "YZAEIO"]
    board = read(screenshot(rows, len(name), dejavu(name)))
    assert (board.rows, board.unsure, board.notes) == (typed(rows), (), ())


@pytest.mark.parametrize(
    "rows",
    [
        ["ПРИВ", "ЕТЖЯ", "СЛОВ", "ЙДЫК"],
        ["ΛΕΞΗ", "ΓΑΤΑ", "ΣΩΜΑ", "ΘΥΡΑ"],
        ["ÄRTÖ", "ÑAÅS", "BÜKE", "LONI"],
        ["pers", "latg", "sine", "bdqu"],
    ],
)
def test_alphabets(read, dejavu, rows):
    assert read(screenshot(rows, 1, dejavu())).rows == typed(rows)


def test_holes(read):
    rows = ["..A..", ".RUN.", "HO.ES", ".TIP.", "..D.."]
    assert read(screenshot(rows, 2)).rows == typed(rows)


@pytest.mark.parametrize(("right", "down"), [(110, 0), (0, 110), (110, 110)])
def test_shadows_as_large_as_letters_between_the_tiles(read, right, down):
    image = Image.new("RGB", (1100, 1100), "#edc")
    draw = ImageDraw.Draw(image)
    for r, row in enumerate(PLAIN):
        for c, letter in enumerate(row):
            draw.text((220 * c + 190, 220 * r + 190), letter, "black", font(120), "mm")
            x, y = 220 * c + 190 + right, 220 * r + 190 + down
            draw.regular_polygon((x, y, 46), 4, 45, "#333")
    assert read(image).rows == typed(PLAIN)


def test_special_tiles_among_corner_digits(read):
    rows = [["TH", *"EAT"], [*"RI", "U/M", "S"], ["DE-", *"NOP"], ["L", "Qu", "A", "-ED"]]
    values = {(r, c): 1 + 3 * r + c for r in range(4) for c in range(4)}
    board = read(screenshot(rows, 1, values=values), game="wordament")
    assert (board.rows, board.values) == (typed(rows), values)


@pytest.mark.parametrize("times", [1, 3])
def test_a_value_may_be_shown_with_its_bonus_in_it(read, times):
    values = {(r, c): "ESTLPRAGIN".index(PLAIN[r][c]) + 1 for r in range(4) for c in range(4)}
    shown = values | {(0, 2): times * values[0, 2]}
    board = read(screenshot(PLAIN, 1, None, {(0, 2): "3L"}, shown), game="word-blitz")
    assert (board.values, board.bonus, board.unsure) == (values, {(0, 2): "tl"}, ())


@pytest.mark.parametrize(
    ("seed", "texts"), [(1, "DL TL DW TW"), (2, "2L 3L 2W 3W"), (5, "2L 3L 2M 3M")]
)
def test_bonus_cells(read, seed, texts):
    cells = [(0, 0), (1, 2), (3, 3), (3, 0)]
    values = {(r, c): 1 + (r + c) % 4 for r in range(4) for c in range(4)}
    image = screenshot(PLAIN, seed, None, dict(zip(cells, texts.split(), strict=True)), values)
    board = read(image, game="ruzzle")
    assert board.bonus == dict(zip(cells, ["dl", "tl", "dw", "tw"], strict=True))
    assert (board.rows, board.values) == (typed(PLAIN), values)
    assert read(image, game="boggle").bonus == {}
    assert read(image, game="ruzzle", bonus="2,2=tw").bonus == {(1, 1): "tw"}


@pytest.mark.parametrize("seed", range(4))
def test_dice_that_lie_any_way_up_seen_from_an_angle(read, seed):
    rows = [list("MWNZE"), ["Qu", *"UCHA"], list("IOTLD"), list("PBRVY"), list("SEAGK")]
    assert read(photographed(tray(rows, seed), seed, 0.2, 25)).rows == typed(rows)


@pytest.mark.parametrize("seed", range(3))
def test_a_printed_puzzle_is_solved_for_its_own_words(run, write, word_search, seed):
    case = [str.upper, str.title, str.lower][seed]
    page = printed(word_search, list(map(case, [*ANIMALS, "unicorn"])), seed)
    path = write(saved(photographed(page, turn=6) if seed else page, "JPEG"), "page.jpg")
    result = json.loads(run("solve", path, "--game=word-search", "--format=json").out)
    assert result["board"] == typed(word_search)
    assert sorted(match["word"].replace(" ", "") for match in result["words"]) == sorted(
        word.replace(" ", "") for word in ANIMALS
    )
    # The grid cannot bear this word out, so a blurred photo may leave a slip in it.
    (missing,) = result["missing"]
    assert difflib.SequenceMatcher(a=missing, b="unicorn").ratio() >= (0.85 if seed else 1)


def test_a_puzzle_with_no_list_says_so(read, word_search):
    board = read(printed(word_search, []), game="word-search")
    assert board.words == ()
    assert board.notes == ("found no words beside the grid. find takes them",)


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "WEBP", "HEIF"])
def test_formats_are_known_by_their_content(write, plain, kind):
    small = plain.reduce(3)
    assert Board.load(write(saved(small, kind), "board.txt")).rows == typed(PLAIN)


@pytest.mark.parametrize("mode", ["L", "P", "1", "I;16", "CMYK", "LA"])
def test_kinds_of_pixel(write, plain, mode):
    grey = ImageOps.autocontrast(plain.convert("L"))
    image = {
        "I;16": lambda: Image.fromarray(np.asarray(grey).astype(np.uint16) * 257),
        "LA": lambda: Image.merge("LA", [Image.new("L", grey.size), grey]),
        "1": lambda: grey.convert("1", dither=Image.Dither.NONE),
    }.get(mode, lambda: plain.convert(mode))()
    data = saved(image, "JPEG" if mode == "CMYK" else "PNG")
    assert Board.load(write(data)).rows == typed(PLAIN)


@pytest.mark.parametrize(("kind", "tag"), [("JPEG", 6), ("JPEG", 2), ("WEBP", 5), ("HEIF", 6)])
def test_exif_rotation(write, kind, tag):
    """Dice could not tell which way is up, so the tag must."""
    undo = {6: "ROTATE_90", 2: "FLIP_LEFT_RIGHT", 5: "TRANSPOSE"}[tag]
    exif = Image.Exif()
    exif[0x0112] = tag
    stored = tray(PLAIN).transpose(Image.Transpose[undo])
    assert Board.load(write(saved(stored, kind, exif=exif.tobytes()))).rows == typed(PLAIN)


@pytest.mark.parametrize("degrees", [90, 180, 270])
def test_a_picture_on_its_side_with_no_tag(read, degrees):
    rows = ["PERSA", "LATGB", "SINEK"]
    assert read(screenshot(rows, 1).rotate(degrees, expand=True)).rows == typed(rows)


@pytest.fixture
def blotted(write):
    return write(saved(drawing.blotted(PLAIN)), "blotted.png")


def test_a_doubted_cell_is_marked_and_named(run, blotted):
    board = Board.load(blotted)
    assert board.unsure == pickle.loads(pickle.dumps(board)).unsure == ((1, 2),)
    for command in (["read"], ["solve"], ["check", "pea"], ["solve", "--find=pea"]):
        ran = run(*command, blotted)
        assert f"({board[1, 2].upper()})" in ran.out
        assert ran.err == "gridwords: note: check 1 cell against the picture (row,column): 2,3\n"
        assert json.loads(run(*command, blotted, "--format=json").out)["unsure"] == [[1, 2]]
    assert run("solve", blotted, "--format=svg").out.count("stroke-dasharray") == 1


@pytest.mark.parametrize("format", ["table", "json"])
def test_what_is_read_can_be_given_back(run, write, blotted, word_search, format):
    rows = [["TH", *"EAT"], [*"RI", "U/M", "."], [*"QNOP"], [*"LEAD"]]
    pictures = {
        "boggle": blotted,
        "ruzzle": write(saved(screenshot(rows, 1, badges={(1, 1): "TW"})), "a.png"),
        "word-search": write(saved(printed(word_search, ANIMALS)), "b.png"),
    }
    for game, path in pictures.items():
        text = run("read", path, "--game", game, "--format", format).out
        given_back, direct = Board(text, game=game), Board.load(path, game=game)
        assert str(given_back).lower() == str(direct)
        assert (given_back.bonus, given_back.words) == (direct.bonus, direct.words)
    shown = run("solve", blotted).out
    assert str(Board(shown)).lower() == str(Board.load(blotted))


def test_every_command_takes_a_picture(run, write, plain):
    path = write(data := saved(plain), "IMG_2041.PNG")
    assert run("read", path) == (0, "P E R S\nL A T G\nS I N E\nT E R S\n", "")
    assert json.loads(run("read", "-", "--format=json", stdin=data).out) == {
        "board": typed(PLAIN),
        "game": "plain",
        "unsure": [],
    }
    for command in (["solve"], ["check", "plate"], ["stats", "--count=50", "--seed=1"]):
        assert run(*command, path) == run(*command, *PLAIN)
    assert run("score", path).out == "pers/latg/sine/ters\t1205\t4172\n"
    assert "size given is 5x5" in run("solve", path, "--size=5").err
    assert "is a picture" in run("solve", "cats", "--words", path).err


def test_threads_may_read_at_once(write):
    boards = [random_rows(random.Random(seed), 4, 4) for seed in range(4)]
    paths = [write(saved(screenshot(rows, 1)), f"{at}.png") for at, rows in enumerate(boards)]
    with concurrent.futures.ThreadPoolExecutor(4) as pool:
        assert [board.rows for board in pool.map(Board.load, paths)] == list(map(typed, boards))


def prose():
    image = Image.new("RGB", (900, 700), "white")
    words = [*ANIMALS, "the", "of", "and", "swims", "beside", "a"]
    lines = [" ".join(random.Random(line).choices(words, k=9)) for line in range(18)]
    ImageDraw.Draw(image).multiline_text((20, 20), "\n".join(lines), "black", font(28))
    return image


NO_GRID = {
    "blank": lambda: Image.new("RGB", (800, 600), "white"),
    "one pixel": lambda: Image.new("RGB", (1, 1)),
    "a strip": lambda: Image.effect_noise((60_000, 1), 60),
    "noise": lambda: Image.fromarray(np.random.default_rng(1).integers(0, 255, (600, 800), "u1")),
    "a table": lambda: photographed(Image.new("RGB", (50, 50))),
    "prose": prose,
    "empty tiles": lambda: screenshot([" " * 4] * 4, 1),
    "rings": lambda: screenshot(["OOOO"] * 4, 1),
    "a keypad": lambda: screenshot(["123", "456", "789", "*0#"], 1),
}


@pytest.mark.parametrize("name", NO_GRID)
def test_no_grid(run, write, name):
    ran = run("solve", write(saved(NO_GRID[name]()), "a.png"))
    assert (ran.status, ran.out, ran.err.count("\n")) == (2, "", 1)
    assert "a.png: found no grid of letters" in ran.err


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "WEBP", "HEIF", "GIF", "BMP"])
def test_a_damaged_picture(write, capfd, plain, kind):
    data = saved(plain.reduce(4), kind)
    for kept in (12, 40, len(data) // 2):
        with pytest.raises(InputError, match="is damaged, or is not PNG, JPEG, WebP or HEIC"):
            Board.load(write(data[:kept]))
    assert capfd.readouterr().err == ""


@pytest.mark.parametrize("side", [8_400, 12_000, 60_000])
def test_too_many_pixels_are_refused_by_the_header(write, side):
    data = bytearray(saved(Image.new("L", (1, 1))))
    data[16:24] = struct.pack(">II", side, side)
    data[29:33] = struct.pack(">I", zlib.crc32(data[12:29]))
    with pytest.raises(InputError, match="over 70 million pixels"):
        Board.load(write(bytes(data)))


def test_without_the_extra(write, plain):
    program = "import sys; sys.modules['cv2'] = None; import gridwords.cli as c; exit(c.main())"
    done = run_python(program, "solve", str(write(saved(plain), "a.png")))
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert 'pip install ".[pictures]"' in done.stderr
