import re

from tests.browser.player import WIN_SEQUENCE_MS


def test_a_toddlers_round_from_the_radio_button_to_the_next_round_by_picture(sit_down):
    player = sit_down()
    player.press("Tables")
    player.page.get_by_role("radio", name="Gentle").click()
    assert player.panel() == "tables"
    player.press("Bedside")
    player.press("Peek")
    faces = [label.split(", ")[1] for label in player.labels()]
    player.wait(4100)
    assert player.face_up() == []

    twin = faces.index(faces[0], 1)
    first, second = (card for card in (1, 2, 3) if card != twin)
    player.tap(0, first)
    player.wait(9000)
    assert player.face_up() == [0, first]
    player.tap(second)
    assert player.face_up() == [second]
    player.move(first, first)
    assert not re.search(r"(?i)time\b.*\d|\d:\d\d|best|stars", player.text(".app"))
    player.tap(0, twin)
    player.wait(WIN_SEQUENCE_MS + 50)
    assert player.page.locator(".confetti i").count() == 72
    assert player.page.get_by_role("img", name="3 stars").is_visible()
    assert not re.search(r"(?i)time|score|slip|best", player.text("#win"))
    player.settle()
    player.touch(player.page.locator("#win .picture"))
    assert (player.panel(), player.face_up(), player.button("Peek").count()) == (None, [], 1)
