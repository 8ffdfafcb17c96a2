from game.rules.seats import Guest
from tests.browser.player import WIN_SEQUENCE_MS
from tests.samples import FRIEND, known_round, saved


def test_two_players_take_turns_to_a_rematch(sit_down):
    player = sit_down(saved(known_round(rival=FRIEND)))
    player.move(0, 1)
    assert player.said() == "Match: bee. 1 of 8. Player 1's turn again."
    player.move(2, 4)
    assert (player.said(), player.text("#goals")) == ("Player 2's turn.", "Player 2's turn")
    assert player.text(".to-move") == "PLAYER 2 0 pairs"
    player.find_pairs(range(2, 14, 2))
    assert player.stats()[::2] == ["1 pair", "6 pairs"]
    assert player.labels()[2] == "Card 3, pear, matched, found by Player 2"
    marks = player.page.locator(".card .badge use").evaluate_all(
        "all => all.map(u => u.href.baseVal)"
    )
    assert marks == ["#player-1"] * 2 + ["#player-2"] * 12
    player.win()
    assert player.said() == "Player 2 wins! 7 pairs to 1."
    assert not player.page.locator("#stars, #sum, #slips").locator("visible=true").count()
    player.press("Rematch")
    assert (player.text("#goals"), player.page.locator(".card .badge").count()) == (
        "Player 2's turn",
        0,
    )


def test_a_guest_plays_its_turn_through_taps_pause_and_reload(sit_down):
    player = sit_down(saved(known_round(turned=[0, 2], rival=Guest.SHARP)))
    player.adopt(saved(known_round(turned=[0, 2, 1], rival=Guest.SHARP)))
    player.reload()
    assert (player.panel(), player.text("#goals")) == (None, "Owl's turn")
    player.wait(3000)
    assert (player.face_up(), player.text("#strip")) == ([1], "Tap a card to let play go on.")
    player.tap(9)
    player.keys("p")
    player.wait(3000)
    assert player.face_up() == [1]
    player.keys("p")
    for _ in range(11):
        player.wait(100)
        if len(player.face_up()) == 2:
            break
    assert player.said() == "Owl turns card 1, bee."
    player.wait(500)
    assert player.labels()[0] == "Card 1, bee, matched, found by Owl"
    player.press("Reshuffle")
    player.wait(2000)
    assert (player.face_up(), player.text("#goals")) == ([], "Your turn")


def test_a_game_against_a_guest_is_chosen_finished_and_counted(sit_down):
    player = sit_down()
    player.press("Tables", "Porch", "Tables", "Players", "Duckling", "Start")
    player.move(0, 1)
    deal = player.saved_deal()
    assert len(deal) == 12
    for _ in range(200):
        if not (down := sorted({*range(12)} - {*player.matched()})):
            break
        if player.text("#goals") == "Your turn":
            player.tap(*(card for card in down if deal[card] == deal[down[0]]))
        player.wait(500)
    assert not down, player.text("#goals")
    player.wait(WIN_SEQUENCE_MS)
    expected = {"You win!": "1 0 0", "It's a draw!": "0 1 0", "Duckling wins!": "0 0 1"}
    outcome = expected[player.text("#win-title")]
    player.press("Tables", "Progress")
    assert player.text("#guest-results tr:first-child") == f"Duckling {outcome}"
    assert player.page.locator(".chart").count() == 0


def test_four_players_are_seated_named_remembered_and_tallied(arrive):
    player = arrive()
    page = player.page
    player.press(
        "Tables", "Bedside", "Tables", "Players", "Two players", "Add player", "Add player"
    )
    assert not player.button("Add player").count()
    page.get_by_label("Name of player 1").press_sequentially("Christabella Rose")
    page.get_by_label("Name of player 2").fill("<b>Bo</b>")
    page.get_by_label("Who sits in seat 4").select_option("Owl")
    assert page.locator("#seat-who-1 :disabled").all_text_contents() == ["Owl"]
    player.press("Start")
    names = ["Christabella", "<b>Bo</b>", "Player 3", "Owl"]
    assert page.locator(".tile small").all_text_contents() == names
    assert player.said().endswith("A fresh deal. Christabella's turn.")

    for winner, tally in ((names[0], "1000"), (names[1], "1100")):
        deal = player.saved_deal()
        for motif in set(deal):
            player.move(deal.index(motif), deal.rindex(motif))
        player.wait(WIN_SEQUENCE_MS)
        assert player.text("#win-title") == f"{winner} wins!"
        assert sorted(page.locator("#standings bdi").all_text_contents()) == sorted(names)
        assert "".join(page.locator("#standings td:last-child").all_text_contents()) == tally
        player.press("Rematch")
    assert player.text("#goals") == "Player 3's turn"

    player.press("Tables", "Players", "Just me", "Start")
    player.reload()
    player.press("Tables", "Players", "Two players")
    assert page.get_by_label("Name of player 2").input_value() == "<b>Bo</b>"
