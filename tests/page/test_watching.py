"""Stepping through a search: in the file that `explain` writes, and on the page."""

import pytest
from driving import assert_accessible, press, shoot, start
from playwright.sync_api import expect

from gridwords import explain

WORDS = "byte,bytes,rat,rain,trait,train"


def step_through(page):
    view = page.locator(".player:visible")
    sentence = view.get_by_role("status")
    expect(sentence).to_contain_text("Press Play")
    press(page, *["ArrowRight"] * 2)
    expect(sentence).to_have_text("Enter row 1, column 2: the trie has “by”.")
    expect(view.locator(".tree [aria-current]")).to_have_text("y")
    expect(view.locator(".tiles :is(.on-path, .enter)")).to_have_text(["b", "y"])
    view.get_by_role("button", name="Back").click()
    expect(sentence).to_contain_text("the trie has “b”")
    view.get_by_role("button", name="Play").click()
    expect(sentence).to_contain_text("Dead end")
    view.get_by_role("button", name="Pause").click()
    view.get_by_role("slider").fill("9")
    shoot(page, f"watching-{page.url[:4]}")
    press(page, "End")
    expect(view).to_contain_text("Found: byte, bytes, rain, train")
    page.get_by_role("button", name="Plain search").click()
    view.get_by_role("button", name="Next").click()
    expect(view).to_contain_text("Looking for “byte”")


@pytest.mark.server
def test_the_file_needs_no_network(browser, screen, tmp_path):
    path = tmp_path / "search.html"
    path.write_text(
        explain("bys/rte/ain", game="word-search-ii", find=WORDS).format("html"), "utf-8"
    )
    size = screen[1].new_page().viewport_size
    with browser.new_context(offline=True, viewport=size) as context:
        page = context.new_page()
        page.screen = screen[0]
        page.goto(path.as_uri())
        step_through(page)
        assert_accessible(page, "watching-file")


@pytest.mark.main
def test_the_page_has_the_same_view(page):
    start(page, f"#board=bys/rte/ain&game=word-search-ii&find={WORDS}")
    page.get_by_role("button", name="Watch").click()
    step_through(page)
    assert_accessible(page, "watching")
    page.get_by_role("button", name="Close").click()
    expect(page.locator("#watching")).to_be_hidden()
