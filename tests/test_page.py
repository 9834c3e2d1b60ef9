"""The page in Chromium, at desktop and phone size."""

import os
import re
import shutil

import pytest
from axe_playwright_python.sync_playwright import Axe
from conftest import unavailable
from helpers import BEST, serving
from playwright.sync_api import expect, sync_playwright

SCREENS = {
    "desktop": {"viewport": {"width": 1200, "height": 740}},
    "phone": {
        "viewport": {"width": 375, "height": 667},
        "has_touch": True,
        "is_mobile": True,
        "device_scale_factor": 2,
    },
}
BOARD = "#board=pers/latg/sine/ters"
expect.set_options(timeout=20_000)


@pytest.fixture(scope="module")
def browser():
    program = (
        os.environ.get("GRIDWORDS_BROWSER")
        or shutil.which("chromium")
        or shutil.which("chromium-browser")
    )
    if not program:
        unavailable(
            "Chromium is not installed, and GRIDWORDS_BROWSER names no browser",
            "GRIDWORDS_TEST_SYSTEM",
        )
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=["--disable-quic"])


@pytest.fixture(scope="module")
def address(browser, tmp_path_factory):
    words = tmp_path_factory.mktemp("lists") / "mine.txt"
    words.write_text("кот\nкафе\ncafé\n", encoding="utf-8")
    with serving("--words", "english", "--words", words) as address:
        yield address


@pytest.fixture(params=SCREENS)
def page(request, browser, address):
    with browser.new_context(base_url=address, **SCREENS[request.param]) as context:
        page, faults = context.new_page(), []
        page.on("pageerror", lambda error: faults.append(error))
        page.on(
            "console",
            lambda message: "Content Security" in message.text and faults.append(message.text),
        )
        page.on("request", lambda sent: sent.url.startswith(address) or faults.append(sent.url))
        page.screen = request.param
        yield page
        assert faults == []


def start(page, state=""):
    page.goto("about:blank")
    page.goto(f"/{state}")
    expect(page.locator(".cell").first).to_be_visible()


def tiles(page):
    return " ".join(
        page.locator(".cell input").evaluate_all("all => all.map(input => input.value || '_')")
    )


def expect_words(page, text):
    expect(page.locator("#totals")).to_contain_text(text)


def paste(page, text):
    page.evaluate(
        """text => {
          const clipboardData = new DataTransfer();
          clipboardData.setData("text/plain", text);
          const options = { clipboardData, bubbles: true, cancelable: true };
          document.activeElement.dispatchEvent(new ClipboardEvent("paste", options));
        }""",
        text,
    )


def word(page, text):
    return page.locator("#words").get_by_role("option", name=re.compile(f"^{text},"))


def test_typing(page):
    start(page)
    page.keyboard.type("pers latg sine terx")
    page.keyboard.press("Backspace")
    page.keyboard.type("s")
    expect_words(page, "1,205 words 4,172 points")
    for key in ("ArrowUp", "ArrowLeft", "x", "Delete", "Backspace"):
        page.keyboard.press(key)
    assert tiles(page) == "P E R S L A T G S I _ _ T E R S"


def test_special_tiles_and_a_shared_link(page, browser):
    start(page)
    page.keyboard.type("quit.?[th]e[a|o]r[de-]sé")
    shown = "Qu I T _ ? Th E A/O R De- S É _ _ _ _"
    assert tiles(page) == shown
    page.locator("#filter").fill("quit")
    word(page, "quite").click()
    other = page.context.new_page()
    other.goto(page.url)
    expect(word(other, "quite")).to_have_attribute("aria-selected", "true")
    assert tiles(other) == shown
    expect(other.locator(".cell.hole")).to_have_count(1)


def test_other_alphabets_and_input_methods(page):
    start(page, "#words=mine&board=__/__")
    keyboard = page.context.new_cdp_session(page)
    page.keyboard.type("кот")
    keyboard.send("Input.imeSetComposition", {"text": "´", "selectionStart": 1, "selectionEnd": 1})
    keyboard.send("Input.insertText", {"text": "é"})
    expect(word(page, "кот")).to_be_visible()
    assert tiles(page) == "К О Т É"


@pytest.mark.parametrize(
    "text", [BEST, "4 4\nP E R S\nL A T G\nS I N E\nT E R S", '["pers", "latg", "sine", "ters"]']
)
def test_pasting(page, text):
    start(page, "#board=__/__")
    paste(page, text)
    expect_words(page, "1,205 words")


def test_choosing_a_word_and_stepping_by_keys(page):
    start(page, BOARD)
    word(page, "plastering").click()
    expect(page.locator("#board path")).to_have_count(9)
    expect(page.locator(".cell.start input")).to_have_value("P")
    page.keyboard.press("ArrowUp")
    expect(page).to_have_title("eternalist · gridwords")
    page.keyboard.press("End")
    expect(page.locator("[aria-selected=true]")).to_be_in_viewport()
    page.keyboard.press("Escape")
    page.keyboard.press("Enter")
    expect(word(page, "replastering")).to_have_attribute("aria-selected", "true")
    for part in ("#board", "#words"):
        expect(page.locator(part)).to_be_in_viewport(ratio=0.99)
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_filters_and_orders(page):
    start(page, BOARD + "&level=common")
    page.locator("#filter").fill("plast")
    page.locator("#sort").select_option("alpha")
    expect(page.locator(".word")).to_have_text(["plaster", "plastering", "plasters"])
    page.locator("#where").select_option("start")
    page.locator(".cell").nth(1).click()
    expect(page.locator("#notice")).to_contain_text("0 of them start at row 1, column 2")
    page.locator("#where").select_option("through")
    page.locator(".cell").nth(7).click()
    expect(page.locator(".word")).to_have_text(["plastering"])


def test_hints_reveal_only_on_request(page):
    start(page, "#board=ca/ts&level=common&hints=1")
    expect(page.locator(".count").first).to_have_text("3 · 6")
    expect(page.locator(".word")).to_have_count(0)
    page.locator('[data-reveal="c,4"]').click()
    expect(page.locator(".word")).to_have_text(["cast", "cats"])


def test_rolling_shapes_bonuses_and_back(page):
    start(page)
    page.locator("#game").select_option("word-hunt")
    page.locator("#shape").select_option(label="Donut")
    page.locator("#roll").click()
    expect_words(page, "points")
    assert tiles(page).count("_") == 5
    page.go_back()
    expect_words(page, "No words yet")

    start(page, "#board=ca/tx&game=ruzzle&level=common&filter=cat")
    page.locator(".cell").first.click()
    page.get_by_role("button", name="TW").click()
    expect(word(page, "cat")).to_have_accessible_name("cat, 18 points")
    page.locator("#columns").fill("3")
    page.keyboard.press("Tab")
    assert tiles(page) == "C A _ T X _"


def test_errors_stand_beside_their_cause_as_text(page):
    start(page)
    paste(page, "pers latg sin ters")
    expect(page.locator("#board-error")).to_contain_text("row 3 has 3 tiles (S I N)")
    page.keyboard.type("c4")
    expect(page.locator("#board-error")).to_contain_text('"4" is not a letter')
    expect(page.locator("[aria-invalid=true]")).to_have_value("4")
    expect(page.locator("[aria-invalid=true]")).to_have_value("4")
    start(page, "#board=[<img src=x>]a&game=<b>chess")
    expect(page.locator("#settings-error")).to_contain_text('no game "<b>chess"')
    expect(page.locator("main img, header b")).to_have_count(0)


def test_a_slow_answer_never_overwrites_a_newer_one(page):
    start(page, "#board=ca/t_&level=common")
    expect_words(page, "2 words")
    held = []
    page.route("**/api/solve", lambda route: route.continue_() if held else held.append(route))
    page.locator(".cell").last.click()
    with page.expect_request("**/api/solve"):
        page.keyboard.type("x")
    page.keyboard.type("s")
    expect_words(page, "7 words")
    held[0].fulfill(json={"count": 99, "score": 99, "words": []})
    page.wait_for_timeout(200)
    expect_words(page, "7 words")


def test_thousands_of_words_make_few_elements(page):
    start(page, "#board=dsrodg/temens/rasito/dgntrp/reiaes/tsclpd")
    expect_words(page, re.compile(r"^[45],\d{3} words"))
    page.locator("#words").evaluate("list => list.scrollTop = list.scrollHeight")
    expect(page.locator(".word").last).to_have_text(re.compile("^...$"))
    assert page.locator(".word").count() < 300


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_accessibility(page, scheme):
    page.emulate_media(color_scheme=scheme)
    states = {
        "empty": ("", "No words"),
        "word": (BOARD + "&word=plastering", "points"),
        "hints": ("#board=qoat/rihp/shtn/rene&hints=1&reveal=h,5", "points"),
        "ruzzle": (
            "#board=.sta./qer[th]n/oi.le/dna?s/.[-ing]ro.&game=ruzzle&bonus=1,2=dl+2,2=tw+4,2=tl+3,4=dw&sort=score&word=stead",
            "points",
        ),
        "error": ("#board=c4/ts&game=word-hunt", "No words"),
    }
    for name, (state, totals) in states.items():
        start(page, state)
        expect_words(page, totals)
        expect(page.locator("body.waiting")).to_have_count(0)
        if folder := os.environ.get("GRIDWORDS_SCREENSHOTS"):
            page.screenshot(path=f"{folder}/{page.screen}-{scheme}-{name}.png")
        results = Axe().run(page)
        assert results.violations_count == 0, results.generate_report()
