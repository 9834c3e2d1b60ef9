"""The page in other languages."""

import pytest
from driving import expect_totals, shoot, start, tiles, word
from playwright.sync_api import expect


@pytest.mark.main
def test_the_menu_is_in_plain_view_and_brings_the_languages_q(page):
    start(page, "#board=qu/ex")
    assert tiles(page).startswith("Qu ")
    page.get_by_label("Language", exact=True).locator("visible=true").select_option("Español")
    expect(word(page, "que")).to_be_visible()
    assert tiles(page) == "Q U E X"
    shoot(page, "spanish")


@pytest.mark.main
def test_the_page_starts_in_the_browsers_language_but_a_link_keeps_its_own(browser, address):
    with browser.new_context(base_url=address, locale="de-AT") as context:
        start(page := context.new_page())
        expect(page.locator("#list")).to_have_value("german")
        start(page, "#board=ca/ts")
        expect(page.locator("#list")).to_have_value("english")


@pytest.mark.site
def test_the_site_fetches_a_list_when_it_is_first_chosen(visitor, host):
    start(visitor, "#board=et/ex")
    expect_totals(visitor, "word")
    assert "french" not in host.parts_asked()
    visitor.select_option("#list", "Français")
    expect(word(visitor, "été")).to_be_visible()
    assert host.parts_asked() == {"python", "gridwords", "english", "french"}
