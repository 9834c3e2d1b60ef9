"""Nothing that was entered is lost or changed."""

import json
import random
import urllib.parse

import pytest
from driving import (
    BOARD,
    DONUT,
    cell,
    expect_totals,
    opened,
    paste,
    press,
    settings,
    start,
    tiles,
)
from helpers import BEST
from playwright.sync_api import expect

from gridwords import Board, solve

FULL = "P E R S L A T G S I N E T E R S"


def test_undo_and_redo_go_a_change_at_a_time(page):
    start(page)
    page.keyboard.type(BEST)
    press(page, "Control+z")
    page.click("#undo")
    page.go_back()
    expect(cell(page, "4,2")).to_have_value("")
    assert tiles(page) == FULL[:-5] + "_ _ _"
    page.go_forward()
    expect(cell(page, "4,2")).to_have_value("E")
    page.reload()
    page.click("#redo")
    press(page, "Control+y")
    assert tiles(page) == FULL
    expect(page.locator("#redo")).to_be_disabled()
    page.click("#clear")
    press(page, "Control+z")
    expect_totals(page, "1,205 words")


def test_letters_come_back_with_the_size_and_the_shape(page):
    start(page, BOARD + "&game=word-hunt")
    settings(page, rows=2, columns=3)
    assert tiles(page) == "P E R L A T"
    page.reload()
    settings(page, shape="Donut")
    assert tiles(page).startswith(". E R S . L")
    settings(page, rows=4, columns=4)
    settings(page, shape="4 × 4")
    assert tiles(page) == FULL


@pytest.mark.parametrize("text", ["QAIT LUTG SINE TERS", "quit latg sine ters"])
def test_the_order_of_choosing_never_changes_the_answer(page, text):
    expected = f"{len(solve(text, game='word-hunt'))} words"
    for enter in (page.keyboard.type, lambda text: paste(page, text)):
        start(page)
        enter(text)
        expect(cell(page, "1,1")).to_have_value("Qu")
        page.select_option("#game", "word-hunt")
        expect_totals(page, expected)


def test_qu_typed_as_two_letters_becomes_one_tile(page):
    start(page, "#board=__/__")
    page.keyboard.type("quite")
    assert tiles(page) == "Qu I T E"
    start(page, "#board=__/__")
    page.keyboard.type("qui")
    page.get_by_role("button", name="Drop the U").click()
    page.keyboard.type("te")
    assert tiles(page) == "Qu I T E"


def test_a_stray_key_moves_no_other_tile(page):
    start(page, "#board=__/__&game=word-hunt")
    page.keyboard.type("quitx")
    assert tiles(page) == "Q U I X"
    start(page, "#board=__/__")
    page.keyboard.type("tiequ")
    assert tiles(page) == "T I E Qu"


def test_a_new_letter_or_board_sheds_what_was_the_old_ones(page):
    start(page, "#board=ca/ts&game=ruzzle&values=1,1=9+1,2=8&bonus=2,2=tw&played=cat")
    cell(page, "1,1").press("z")
    assert page.url.endswith("played=cat&bonus=2,2%3Dtw&values=1,2%3D8")
    paste(page, "dogs")
    assert page.url.endswith("#board=do/gs&game=ruzzle")


def test_backspace_erases_what_was_just_typed(page):
    start(page, BOARD)
    cell(page, "2,2").click()
    press(page, "x", "Backspace")
    assert tiles(page) == FULL.replace("A", "_")
    press(page, "Backspace", "ArrowDown", "Delete")
    assert tiles(page) == "P E R S _ _ T G _ I N E T E R S"


def test_typing_and_arrows_pass_over_holes(page):
    letters, shown = "abcdefghijklmnoprstu", ". A B C . D E F G H I J . K L M N O P R . S T U ."
    start(page, DONUT)
    page.focus("#open-settings")
    press(page, "Tab")
    page.keyboard.type(letters)
    assert tiles(page) == shown
    press(page, "ArrowLeft", "ArrowUp", "ArrowUp")
    expect(cell(page, "2,3")).to_be_focused()
    press(page, "Shift+ArrowDown")
    expect(cell(page, "3,3")).to_be_focused()
    for text in (letters, "abc\ndefgh\nijkl\nmnopr\nstu"):
        start(page, DONUT)
        paste(page, text)
        assert tiles(page) == shown


def test_a_pasted_row_goes_in_at_the_current_cell(page):
    start(page)
    for row in ("pers", "L A T G", "sineters"):
        paste(page, row)
    assert tiles(page) == FULL


def test_the_readers_notes_are_shown(page):
    start(page)
    paste(page, "Tuesday's board\n" + BEST.replace(" ", "\n"))
    expect(page.locator("#board-notes")).to_contain_text("Left out the title")
    expect_totals(page, "1,205 words")


def test_clear_gives_the_games_plain_board(page):
    start(page, DONUT)
    page.keyboard.type("cats")
    page.click("#clear")
    assert tiles(page).count(".") == 5
    page.keyboard.type("cats")
    page.select_option("#game", "boggle")
    settings(page, rows=4, columns=4)
    page.click("#clear")
    assert tiles(page) == " ".join("_" * 16)


def test_typing_carries_on_where_a_person_expects(page):
    start(page)
    page.focus("#game")
    page.select_option("#game", "ruzzle")
    page.keyboard.type("p4ers\nl")
    opened(page, '[data-bonus="dl"]').click()
    opened(page, '[data-tile="?"]').click()
    page.keyboard.type("t\nsine\nters")
    assert tiles(page) == "P E R S L ? T _ S I N E T E R S"
    press(page, "Enter")
    assert "game=ruzzle&bonus=1,1%3Dtw+2,1%3Ddl" in page.url
    expect(page.locator("#words")).to_be_focused()


def test_a_long_tile_says_how_to_finish_and_escape_cancels(page):
    start(page, "#board=ca/ts")
    opened(page, "#long").click()
    expect(page.locator("#board-notes")).to_contain_text("Enter ends it")
    press(page, "h", "Escape")
    assert tiles(page) == "C A T S"
    opened(page, "#long").click()
    press(page, "h", "Enter", "i")
    assert tiles(page) == "Ch I T S"
    expect(page.locator("#board-notes")).to_be_hidden()


def test_a_cell_may_be_given_its_own_value(page):
    start(page, "#board=ca/tx&game=wordament&level=common")
    expect_totals(page, "3 words 27 points")
    opened(page, "#value").fill("13")
    expect_totals(page, "3 words 47 points")
    page.select_option("#game", "boggle")
    expect_totals(page, "3 words 3 points")
    page.select_option("#game", "wordament")
    expect_totals(page, "3 words 47 points")


def test_a_released_link_opens(page):
    start(
        page,
        "#board=[qu]it./a[th][a%7Co]_&game=ruzzle&words=english&level=common&bonus=1,1%3Dtw"
        "&sort=score&filter=ui&where=start&cell=1,1&word=quit",
    )
    assert tiles(page) == "Qu I T . A Th A/O _"
    expect(page.locator("#meaning")).to_contain_text("quit 42 points")
    assert [page.input_value(f"#{own}") for own in ("sort", "filter")] == ["score", "ui"]


def test_the_grid_the_address_and_the_answer_always_agree(page, common):
    source, games = random.Random(page.screen), ["boggle", "word-hunt", "ruzzle", "wordament"]

    def a_cell():
        return page.locator(".cell input").nth(source.randrange(page.locator(".cell").count()))

    def type_on_a_cell():
        a_cell().click()
        page.keyboard.type("".join(source.choices("eeaitsrnlqu.?", k=source.randint(1, 6))))

    edits = [
        *[type_on_a_cell] * 4,
        lambda: a_cell().press(source.choice(["Backspace", "Delete"])),
        lambda: page.select_option("#game", source.choice(games)),
        lambda: settings(page, rows=source.randint(2, 4), columns=source.randint(2, 4)),
        lambda: page.input_value("#game") in games[2:] and a_cell().press(source.choice("1234")),
    ]
    start(page, BOARD + "&level=common")

    for _ in range(20):
        before = page.url
        source.choice(edits)()
        after = page.url
        if source.random() < 0.3:
            page.reload()
        if before != after and source.random() < 0.4:
            page.click("#undo")
            assert page.url != after
            page.click("#redo")
            assert page.url == after
            for _ in range(source.randrange(2)):
                page.click("#undo")

        given = dict(urllib.parse.parse_qsl(page.url.partition("#")[2]))
        game, rows = given.get("game", "boggle"), given["board"].split("/")
        rows = [row.replace("[qu]", "\0") for row in rows]
        qu = {"\0": "Qu", "q": "Qu" if game == "boggle" else "Q"}
        expect(page.locator("#game")).to_have_value(game)
        assert tiles(page) == " ".join(qu.get(tile, tile.upper()) for tile in "".join(rows))
        listed = json.dumps([[tile.replace("\0", "qu") for tile in row] for row in rows])
        board = Board(listed, bonus=given.get("bonus") if game in games[2:] else None)
        solution = solve(board, common, game=game)
        if set("".join(rows)) - set("._"):
            expect_totals(page, f"{len(solution):,} word")
            expect_totals(page, f" {solution.score:,} point")
