"""Drawings that load late: Farm and Seaside."""

from playwright.sync_api import expect

from tests.browser.player import Player

ARE_DRAWN = "all => all.map(use => use.getBBox().width > 0)"


def test_names_stand_in_until_a_set_can_be_had_and_a_reload_shows_it_at_once(
    new_context, site_url, guard
):
    guard.expect("could not be reached", "Failed to load resource")
    context = new_context()
    context.route("**/motifs-*", lambda route: route.abort())
    player = Player.arrive(context, f"{site_url}#deck=farm.festival")
    faces = player.page.locator(".card .f > *")
    with player.page.expect_console_message(lambda said: "could not be reached" in said.text):
        player.tap(0)
    assert player.labels()[0] == "Card 1, " + faces.text_content().replace("\xad", "")

    context.unroute("**/motifs-*")
    deal = [pair for pair, _side in player.saved_round()["deal"]]
    player.tap(deal.index(deal[0], 1))
    expect(faces.locator("use")).to_have_count(2)
    player.reload()
    assert faces.locator("use").evaluate_all(ARE_DRAWN) == [True, True]
    assert faces.count() == 2


def test_the_editor_loads_a_set_only_when_asked_and_puts_its_drawing_on_a_card(arrive):
    player = arrive()
    page, asked = player.page, []
    page.on("request", lambda request: asked.append(request.url))
    player.press("Tables", "Deck", "New deck")
    page.locator("#pick-0").click()
    expect(page.locator("#motif-choices use")).to_have_count(18)
    assert not [url for url in asked if "/motifs-" in url]

    player.press("Seaside")
    expect(page.locator('#motif-choices use[href="#crab"]')).to_be_attached()
    player.press("crab")
    assert page.locator("#preview-0 use").evaluate_all(ARE_DRAWN) == [True]
    assert ["/motifs-seaside" in url for url in asked if "/motifs-" in url] == [True]
