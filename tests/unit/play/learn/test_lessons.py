"""Learn, through a session on a clock that the test moves."""

import json
from datetime import timedelta, timezone
from itertools import product
from random import Random

import pytest

from game.decks.dealing import looks_of
from game.decks.editing.draft import Draft
from game.decks.faces import Sound, Text
from game.decks.lesson import Lesson
from game.decks.versions import Version
from game.play import intents
from game.play.intents import Command, DeckCommand, ForDeck, Happening
from game.play.panels import Panel
from game.present import hand_in
from game.present.heard.speech import tap_on_a_face
from game.present.learn import sheet
from game.present.panels import carry_on, decks, progress, tables, win
from game.present.screen import board, dashboard
from game.problems import Problem
from game.rules.seats import Guest, Person
from game.rules.tables import Table
from game.rules.ways import CLASSIC, LEARN
from tests.fake_browser import Browser
from tests.own_decks import backed_up, deck_file, listed, make, type_in, word_faces, words
from tests.samples import NOON, ChooseDeck, DeleteDeck, EditDeck, Game, RemoveDeck, RestoreDeck

DAY = timedelta(1)


class Learner(Game):
    def __init__(self, file=None, browser=None, at=NOON, seed=1):
        self.at = at
        super().__init__(browser, seed, now=lambda: self.at)
        if file:
            self.do(intents.OpenDeck(file._replace(way=LEARN)))

    def again(self):
        return Learner(None, self.browser, self.at, self.seed + 1)

    @property
    def deck(self):
        return self.round.setup.deck

    @property
    def plan(self):
        return self.scene.plan(self.deck)

    @property
    def sheet(self):
        return sheet.model(self.scene)

    def memories(self, deck=None):
        return dict(self.saves.memories.of(deck or self.deck))

    def texts(self):
        return [self.round.face(card).text for card in range(len(self.round.setup.deal))]

    def right(self, question):
        deal = self.round.setup.deal
        return next(
            n for n, card in enumerate(deal) if card.pair == deal[question].pair and n > question
        )

    def wrong(self, question):
        answers = range(self.round.pairs, len(self.round.setup.deal))
        return next(n for n in answers if n != self.right(question) and self.round.can_turn(n))

    def answer(self, knows=lambda _pair: True):
        """The whole lesson, at four seconds a question."""
        self.do(Command.START)
        for question, pair in enumerate(self.round.asked):
            self.at += timedelta(seconds=4)
            if not knows(pair):
                self.tap(question, self.wrong(question))
            self.tap(question, self.right(question))
        self.run(700)

    def days_work(self, knows=lambda _pair: True):
        """Gives how many questions that took."""
        asked = 0
        while not (self.round.finished and self.plan.is_done):
            self.do(Command.DEAL_AGAIN)
            assert self.round.pairs, "there is work, but no lesson"
            asked += self.round.pairs
            self.answer(knows)
        return asked


def faces_on(shown):
    return [tuple(face for face, _language in pair.sides) for pair in shown.pairs]


def pairs(*rows):
    return deck_file("Words", [tuple(map(Text, row.split("="))) for row in rows])


def test_new_pairs_come_in_order_and_are_shown_until_start():
    game = Learner(words(30))
    assert faces_on(game.sheet) == word_faces(5)
    assert game.said.endswith("Words · Learn. 5 new pairs.")
    assert not board.model(game.scene).up
    assert game.tap(0) == []

    game.do(Command.START)
    questions, answers = game.texts()[:5], game.texts()[5:]
    assert sorted(questions) == [f"q{n}" for n in range(5)]
    assert len(set(answers)) == 6
    assert set(answers) > {f"a{n}" for n in range(5)}
    assert len(board.model(game.scene).up) == 11
    assert dashboard.model(game.scene).way_out is None


def test_only_a_first_try_is_graded_and_a_second_miss_shows_the_answer():
    game = Learner(words(30))
    game.do(Command.START)
    missed, known = game.round.asked[:2]
    game.tap(2, 0, game.wrong(0))  # The first tap is a change of mind.
    assert list(game.memories()) == [missed]
    assert not any(up.is_shown or up.chosen for up in board.model(game.scene).up.values())

    game.tap(game.wrong(0), 0)
    answer = game.right(0)
    assert game.said.endswith(f"The answer is card {answer + 1}, {game.texts()[answer]}.")
    assert [card for card, up in board.model(game.scene).up.items() if up.is_shown] == [answer]
    game.tap(answer, game.right(1), 1)
    assert game.said.endswith("2 of 5.")
    memories = game.memories()
    assert [(memories[key].answers, memories[key].misses) for key in (missed, known)] == [
        (1, 1),
        (1, 0),
    ]
    assert memories[missed].due_at < memories[known].due_at

    game.answer()
    assert game.sheet.heading == "4 of 5 at the first try"
    assert [each.mark for each in game.sheet.pairs] == ["Missed", "", "", "", ""]
    assert game.panel is None


def test_a_chosen_card_is_let_go_unless_its_answer_is_shown():
    game = Learner(words(30))
    game.do(Command.START)
    for card in (0, game.right(0)):
        game.tap(card)
        assert tap_on_a_face(game.scene, card, is_said=True) == intents.Tap(card)
        assert tap_on_a_face(game.scene, card, is_said=False) is Command.RELEASE
        game.do(Command.RELEASE)
        assert game.scene.in_hand == game.again().scene.in_hand == ()
        game = game.again()
    assert not game.memories()
    game.tap(0, game.wrong(0), 0, game.wrong(0))
    game.do(Command.RELEASE)
    assert game.scene.in_hand == (0,)


@pytest.mark.parametrize("seed", range(4))
def test_pairs_come_back_in_other_company_and_not_straight_away(seed):
    game, groups = Learner(words(30), seed=seed), []
    for _lesson in range(8):
        groups.append(frozenset(game.round.asked))
        game.answer()
        game.do(Command.DEAL_AGAIN)
    assert len(set(groups)) == 8
    assert not groups[3] & groups[4]


def test_a_right_answer_never_adds_to_what_the_tiles_call_due():
    def tiles():
        return [tile[:2] for tile in dashboard.model(game.scene).tiles]

    game = Learner(words(30))
    game.answer()
    assert tiles() == [("New", "15"), ("Learning", "5"), ("Known", "0")]
    game.days_work()
    game.at += 2 * DAY
    game.do(Command.DEAL_AGAIN)
    assert tiles() == [("New", "10"), ("Due", "20"), ("Known", "20")]
    game.answer()
    assert tiles() == [("New", "9"), ("Due", "16"), ("Known", "20")]


def test_sounds_can_be_compared_and_only_a_second_tap_in_a_row_is_a_guess():
    songs = [(Sound(f"{n}", f"song {n}"), Sound(f"{n}b", f"call {n}")) for n in range(6)]
    game = Learner(deck_file("Birds", songs))
    game.do(Command.START)
    game.tap(0, game.wrong(0), 0, game.wrong(0), game.right(0))
    assert (game.round.moves, game.scene.in_hand) == ([], (0,))
    assert dashboard.model(game.scene).goal.first.startswith("Tap a sound to hear it")
    game.tap(game.right(0))
    game.do(Command.TOGGLE_SOUND)  # Their names now show.
    game.tap(3, game.right(3))
    assert [memory.misses for memory in game.memories().values()] == [0, 0]


def test_a_muted_sound_that_names_its_match_is_not_graded():
    game = Learner(deck_file("Heard", [(Sound(f"{n}", f"w{n}"), Text(f"w{n}")) for n in range(6)]))
    game.do(Command.TOGGLE_SOUND, Command.START)
    assert dashboard.model(game.scene).goal.first == "Turn the sound on, or this does not count."
    game.answer()
    assert (game.round.finished, game.memories()) == (True, {})


def test_a_lesson_survives_a_reload_and_a_visit_to_another_way():
    game = Learner(words(30))
    assert game.again().sheet == game.sheet
    game = game.again()
    game.do(Command.START)
    game = game.again()
    game.tap(0, game.right(0), 1, game.wrong(1), 2)
    before = (board.model(game.scene), game.memories())

    game = game.again()
    assert (board.model(game.scene), game.memories()) == before
    game.do(intents.ChooseWay(CLASSIC))
    game = game.again()
    (begun,) = carry_on.model(game.scene, game.saves)
    assert begun.text == "Words (learn), 1 of 5"
    game.do(intents.CarryOn(begun.round_id))
    assert (board.model(game.scene), game.memories()) == before


def test_a_day_brings_twenty_new_pairs_and_then_offers_more_or_a_classic_round():
    game = Learner(words(30))
    assert game.days_work() == 40
    assert (game.plan.known, len(game.plan.new)) == (20, 10)
    assert game.sheet[:2] == (
        "Done for today",
        "On 17 Jun, 20 pairs are due. Tomorrow brings new pairs.",
    )
    game = game.again()
    assert [offer.action for offer in game.sheet.offers] == [Command.MORE_NEW, Command.RECAP]

    game.do(Command.RECAP)
    assert (game.round.setup.way, game.round.setup.table) == (CLASSIC, Table.GARDEN)
    assert game.round.deck.pairs.keys() <= game.memories().keys()
    game = game.again()
    game.clear_board()
    assert len(win.model(game.scene, game.saves).pairs) == 8
    game = game.again()  # The next visit is Learn's again.
    game.do(Command.MORE_NEW)
    assert faces_on(game.sheet) == word_faces(5, first=20)


def test_due_pairs_come_first_beside_one_new_one_from_the_start_of_their_day():
    game = Learner(words(60), at=NOON + timedelta(hours=9))
    game.days_work()
    game.at = NOON + 2 * DAY - timedelta(hours=5)
    game.open(Panel.DECKS)
    assert listed(game).live[0].details == "60 pairs · 20 due"
    game.do(Command.CLOSE, Happening.SHOWN)
    assert (game.round.pairs, len(game.round.to_meet)) == (5, 1)


def test_no_two_cards_could_be_taken_for_each_other():
    file = pairs(
        "bank=Bank",
        "bank=Ufer",
        "shore=Ufer",
        "bench=Bank",
        "a b=x",
        "ab=y",
        "x=z",
        "c=d",
        "same=same",
    )
    right = {(one.text, other.text) for _key, (one, other), _note in file.pairs}
    for seed in range(5):
        game = Learner(file, seed=seed)
        while not game.plan.is_done:
            lesson, texts = game.round, game.texts()
            looks = [looks_of((lesson.face(n), Text("")))[0] for n in range(len(texts))]
            assert len(set(looks)) == len(looks)
            moves = product(texts[: lesson.pairs], texts[lesson.pairs :])
            assert sum(move in right for move in moves) == lesson.pairs > 0
            game.answer()
            game.do(Command.DEAL_AGAIN)
        assert game.plan.known == 8


@pytest.mark.parametrize(
    ("rows", "questions"),
    [
        (["a=1", "b=2"], 1),
        ([f"noun{n}={['der', 'die', 'das'][n % 3]}" for n in range(30)], 2),
        ([f"{n}={'long ' * 30}{n}" for n in range(9)], 3),
    ],
)
def test_a_lesson_is_smaller_where_answers_are_few_or_long(rows, questions):
    game = Learner(pairs(*rows))
    assert game.round.pairs == questions
    game.days_work()
    assert game.plan.known == min(20, len(rows))


def test_the_direction_turns_round_at_once_and_keeps_what_is_known():
    game = Learner(words(30))
    game.do(Command.START)
    game.tap(0, game.right(0))
    game.open(Panel.PROGRESS)
    game.do(ForDeck(DeckCommand.TURN_ROUND, game.deck))
    (shown,) = progress.model(game.scene, game.saves).learning
    assert shown.direction == "“a0” is asked, and “q0” is its answer."
    assert shown.figures == [("New", "29"), ("Learning", "1"), ("Known", "0")]
    assert game.panel is Panel.PROGRESS
    game = game.again()
    assert {text[0] for text in game.texts()[:5]} == {"a"}
    assert carry_on.model(game.scene, game.saves) == []


def test_learn_has_no_table_or_company_and_needs_sides_that_differ():
    game = Learner()
    game.do(intents.ChooseSeats((Person(), Guest.SHARP)), intents.Open(Panel.TABLES))
    game.do(intents.ChooseWay(LEARN))
    assert tables.model(game.scene, game.saves).offers_decks
    game = game.again()
    assert [offer.label for offer in game.sheet.offers] == ["Picnic words", "Your own decks"]
    game.do(ChooseDeck("words"))
    lesson = game.round
    game.do(intents.ChooseTable(Table.PORCH), intents.ChooseSeats((Person(), Person())))
    assert game.round is lesson
    assert (lesson.pairs, lesson.setup.in_company) == (5, False)
    game.do(intents.ChooseWay(CLASSIC))
    assert game.round.setup.seats == (Person(), Guest.SHARP)


def test_without_its_part_learn_says_so_and_the_game_goes_on():
    game = Learner(words(30))
    game.answer()
    before, game.browser.offline = game.memories(), True
    game = game.again()
    assert (game.round.setup.way, game.notices) == (CLASSIC, [Problem.PART_MISSING])
    game.do(intents.ChooseWay(LEARN))
    assert game.saves.player.place().choice.way is CLASSIC
    game.browser.offline = False
    game.do(intents.ChooseWay(LEARN))
    assert game.memories() == before


def test_a_deal_that_comes_first_calls_off_a_lesson_that_is_on_its_way():
    game = Learner()
    game.do(ChooseDeck("words"))
    game.browser.slow = True
    game.do(intents.ChooseWay(LEARN), intents.ChooseTable(Table.PORCH))
    game.browser.land()
    assert not isinstance(game.round, Lesson)


def test_what_is_known_outlasts_edits_versions_and_deletion():
    first = words(8)._replace(version=Version("teacher", 1))
    game = Learner(first)
    game.days_work()
    key, before = game.deck, game.memories()

    game.do(intents.OpenDeck(words(9)._replace(version=Version("teacher", 2), way=LEARN)))
    assert (game.deck, game.plan.known, len(game.plan.new)) == (key, 8, 1)
    (replaced,) = (deck.key for deck in game.saves.library.own() if deck.is_deleted)
    game.do(EditDeck(key))
    type_in(game, 0, 1, "a0, mended")
    game.do(intents.Edit(Draft.swap_sides), DeleteDeck(key))
    game = game.again()
    game.do(RestoreDeck(key), ChooseDeck(key))
    assert (game.plan.known, game.memories(), game.memories(replaced)) == (8, before, before)

    game.do(RemoveDeck(replaced))
    assert not [name for name in game.browser.items if replaced in name]


def test_a_backup_brings_what_is_known_and_never_sets_it_back():
    game = Learner(words(30))
    game.answer()
    game.do(ForDeck(DeckCommand.TURN_ROUND, game.deck))
    files, then = backed_up(game), game.memories()
    game.days_work()
    now = game.memories()
    game.do(intents.Restore(files))
    assert game.memories() == now != then

    elsewhere = Learner()
    elsewhere.do(intents.Restore(files))
    elsewhere = elsewhere.again()
    assert (elsewhere.memories(), elsewhere.plan.syllabus.side) == (then, 1)

    (name, blob), fresh = *files.items(), Learner()
    data = blob.json()
    data["learning"][game.deck]["pairs"]["0"] = [2, 0, 0, 5, 0, 0, 0, 1, 0]
    fresh.do(intents.Restore({name: blob._replace(content=json.dumps(data).encode())}))
    assert (fresh.notices, fresh.browser.keys("memory:")) == ([Problem.BACKUP_BAD_RECORDS], [])


def test_damage_costs_only_its_own_pairs_and_an_emptied_disk_is_filled_again():
    game = Learner(words(20))
    game.days_work()
    before, page = game.memories(), game.browser.keys("memory:")[0]
    rows = json.loads(game.browser.items[page])
    spoilt = next(iter(rows))
    game.browser.items[page] = json.dumps(rows | {spoilt: ["junk"]})
    game = game.again()
    del before[spoilt]
    assert (game.memories(), game.notices) == (before, [Problem.SET_ASIDE])

    game.browser.clear_site_data()
    game.do(Happening.DISK_CLOSED)
    assert game.again().memories() == before


def test_an_unreadable_disk_is_never_taken_for_nothing_known():
    game = Learner(words(20))
    game.days_work()
    browser = Browser(game.browser.items)
    browser.unreadable = ("memory:",)
    assert Learner(None, browser).notices == [Problem.LEARNING_UNREADABLE]


@pytest.mark.parametrize(
    "moved",
    [
        NOON - 2 * DAY,
        NOON - 400 * DAY,
        NOON + 400 * DAY,
        NOON.astimezone(timezone(timedelta(hours=14))),
    ],
)
def test_a_wrong_clock_or_a_new_time_zone_loses_nothing_and_puts_nothing_far_off(moved):
    def days_remembered(meanwhile):
        game = Learner(words(20))
        for game.at in (NOON, meanwhile, NOON + 2 * DAY):
            game.days_work()
        assert game.plan.known == 20
        return {(memory.due_at - memory.asked_at) // 86400 for memory in game.memories().values()}

    (right,), (got,) = days_remembered(NOON), days_remembered(moved)
    assert right <= got <= 2 * right


def test_a_restore_that_does_not_fit_says_so_and_play_is_still_saved():
    game = Learner(words(300))
    game.answer()
    (memory, *_rest), fresh = game.memories().values(), Learner()
    game.saves.memories.keep(game.deck, dict.fromkeys(game.plan.new, memory))
    fresh.browser.leave_room(20_000)
    fresh.do(intents.Restore(backed_up(game)), intents.ChooseWay(CLASSIC))
    assert fresh.notices == [Problem.DECK_NOT_STORED]
    fresh.tap(1)
    assert fresh.again().round.turned == fresh.round.turned


def test_a_backup_brings_no_old_lesson_and_teaches_a_mended_copy_of_its_deck():
    game = Learner(words(20))
    game.do(Command.START)
    game.tap(0, game.right(0))
    early = backed_up(game)
    game.days_work()
    game.do(intents.Restore(early))
    assert game.again().sheet.heading == "Done for today"

    game, mended = Learner(), Learner()
    key = make(game, "Mine", word_faces(6))
    game.do(ChooseDeck(key), intents.ChooseWay(LEARN))
    mended.do(intents.Restore(backed_up(game)), EditDeck(key))
    type_in(mended, 0, 1, "a0, mended")
    game.days_work()
    mended.do(intents.Restore(backed_up(game)))
    assert mended.memories(key) == game.memories()


def test_a_lesson_follows_an_edit_at_once_and_leaves_with_its_deck():
    game = Learner(words(9))
    key, plan = game.deck, game.plan
    game.do(EditDeck(key))
    type_in(game, 0, 1, "mended")
    assert game.plan is plan
    game.do(Command.CLOSE)
    assert faces_on(game.sheet)[0] == (Text("q0"), Text("mended"))

    game.do(Command.START, intents.Tap(0), intents.Open(Panel.DECKS), EditDeck(key))
    game.do(DeleteDeck(key), RemoveDeck(key), Command.CLOSE)
    assert game.sheet.heading == "Choose a deck to learn"
    assert not [name for name, text in game.browser.items.items() if key in name + text]


def test_giving_a_received_deck_a_language_keeps_it_open_to_updates():
    game = Learner(words(8)._replace(version=Version("teacher", 1)))
    key = game.deck
    game.do(EditDeck(key), intents.Edit(lambda draft: draft.choose_language(0, "de")))
    game.do(Command.CLOSE, intents.OpenDeck(words(9)._replace(version=Version("teacher", 2))))
    assert (game.deck, game.round.deck.languages) == (key, ("de", ""))


@pytest.mark.parametrize("rows", [("big=small", "up=down", "down=small"), ("a=1", "b=2", "1=2")])
def test_a_pair_with_no_wrong_answer_to_stand_beside_holds_no_day_open(rows):
    game = Learner(pairs(*rows))
    game.days_work()
    assert 0 < game.plan.known < 3


@pytest.mark.parametrize("seed", range(4))
def test_any_mix_of_input_keeps_every_answer_and_leaves_a_way_on(seed):
    game, chance, answers = Learner(words(12), seed=seed), Random(seed), {}
    key, presenters = (
        game.deck,
        {Panel.TABLES: tables, Panel.PROGRESS: progress, Panel.DECKS: decks},
    )
    presses = [
        *Command,
        *[Command.START, Command.DEAL_AGAIN, Command.CLOSE, intents.ChooseWay(LEARN)] * 5,
        *map(intents.Open, (Panel.PAUSE, Panel.WIN, *presenters)),
        *map(ChooseDeck, (key, key, "picnic", "sums")),
        *(intents.ChooseWay(CLASSIC), DeleteDeck(key), RestoreDeck(key), RestoreDeck(key)),
        ForDeck(DeckCommand.TURN_ROUND, key),
    ]
    for step in range(400):
        game.do(chance.choice(presses))
        game.tap(*chance.choices(range(12), k=chance.choice([0, 2, 40])))
        game.run(chance.choice([0, 700]))
        game.at += chance.choice([0, 0, 1, 600, -600]) * timedelta(minutes=1)
        game = game if step % 25 else game.again()

        scene, shown = game.scene, game.sheet
        can_go_on = dashboard.model(scene).way_out or (shown and shown.asides)
        assert can_go_on or board.model(scene).up
        if scene.panel in presenters:
            presenters[scene.panel].model(scene, game.saves)
        game.wait_for(game.saves.memories.load())
        now = {pair: memory.answers for pair, memory in game.memories(key).items()}
        assert all(now[pair] >= count for pair, count in answers.items())
        assert set(game.notices) <= {Problem.DECK_DELETED}
        answers = now
    assert answers


@pytest.mark.slow
def test_a_forgetful_learner_over_sixty_days_and_a_month_away():
    game, chance, minds = Learner(words(200)), Random(7), {}
    gaps = {True: [], False: []}

    def knows(pair):
        """Recall fades with time, and each success after a night makes it last longer."""
        last, strength, was_right = minds.get(pair, (game.at, 2 + 6 * chance.random(), None))
        days = (game.at - last) / DAY
        right = chance.random() < 0.93 * 0.9 ** (days / strength)
        if was_right is not None:
            gaps[was_right].append(days)
        minds[pair] = (game.at, strength + 1.5 * days if right else max(1, strength / 2), right)
        return right

    def day(number):
        game.at = NOON + number * DAY + timedelta(hours=chance.uniform(-4, 9))
        return game.days_work(knows)

    work = list(map(day, range(60)))
    assert len(minds) == game.plan.known == 200
    assert max(work) <= 130
    assert sum(work[40:]) / 20 <= 30
    assert max(gaps[False]) < 1 / 24 < 1 < sum(gaps[True]) / len(gaps[True])

    game.at = NOON + 90 * DAY
    backlog = game.plan.to_ask
    assert backlog > 100
    assert day(90) <= 1.5 * backlog
    assert max(map(day, range(91, 98))) <= backlog / 3


def test_a_days_result_holds_that_days_misses_even_after_a_reload():
    def work_missing(game, row):
        key = list(game.saves.library.deck(game.deck).pairs)[row]
        once = [key]
        game.days_work(lambda pair: not (pair in once and once.pop()))

    game = Learner(words(8))
    work_missing(game, 2)
    assert "Share" in [button.label for button in game.sheet.asides]
    assert hand_in.model(game.scene, game.saves).text.splitlines() == [
        "Picnic Pairs · Words",
        "Learn · 15 Jun",
        "7 of 8 at the first try",
        "Known: 8 of 8",
        "Pairs missed:",
        "• q2 – a2",
    ]
    assert [key for key, each in game.memories().items() if each.missed_at] == [
        list(game.saves.library.deck(game.deck).pairs)[2]
    ]
    game.at += 30 * DAY
    work_missing(game, 5)
    later = game.again()
    assert hand_in.model(later.scene, later.saves).text.endswith("Pairs missed:\n• q5 – a5")
    later.at += DAY
    assert hand_in.model(later.scene, later.saves).text.endswith("Nothing was asked today.")


def test_a_lessons_end_that_a_reload_cut_off_is_shown_once():
    game = Learner(words(12))
    game.do(Command.START)
    for question in range(5):
        game.tap(question, game.right(question))
    game = game.again()
    assert (game.sheet.heading, game.panel) == ("5 of 5 at the first try", None)
    game = game.again()
    game.answer()
    assert not game.again().round.finished
