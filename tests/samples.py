"""Known rounds and saves, for unit and browser tests alike."""

import json
from datetime import UTC, datetime
from functools import partial
from random import Random

from game.decks.built_in import PICNIC
from game.decks.deck_round import DeckRound
from game.decks.limits import DeckProblem
from game.later import Jobs
from game.play.events import FilesMade, Reported
from game.play.intents import Advance, Command, DeckCommand, ForDeck, Happening, Open, Tap
from game.play.open_session import open_session
from game.present import text
from game.present.heard.announcements import announcement
from game.present.panels import needs_of
from game.problems import Problem
from game.rules.deal import laid_out
from game.rules.seats import SOLO, Person
from game.rules.setup import Fresh, Setup
from game.rules.tables import Table
from game.saves.disk.keys import HISTORY
from game.saves.formats import format3
from game.saves.store import Saves
from tests.fake_browser import PREFIX, Blobs, Browser, Disk

NOON = datetime(2026, 6, 15, 12, tzinfo=UTC)
CODE = "GYNP5QY3YYR974PDPX"  # The garden in order, with 12 moves to beat.
DAILY_DEALS = {
    "2026-03-08": "6417265401373250",
    "2026-12-31": "6025047531423716",
    "2027-01-01": "6451225373014607",
    "2028-02-29": "5764237210154360",
}
FRIEND = Person()
ChooseDeck = partial(ForDeck, DeckCommand.CHOOSE)
EditDeck = partial(ForDeck, DeckCommand.EDIT)
ShareDeck = partial(ForDeck, DeckCommand.SHARE)
SaveDeck = partial(ForDeck, DeckCommand.SAVE)
DeleteDeck = partial(ForDeck, DeckCommand.DELETE)
RestoreDeck = partial(ForDeck, DeckCommand.RESTORE)
RemoveDeck = partial(ForDeck, DeckCommand.REMOVE)


class PlainEnglish:
    """Stands in for the browser's Intl."""

    right_to_left = False

    def number(self, value):
        return f"{value:,}" if value >= 10_000 else str(value)

    def signed(self, value):
        return f"{value:+}".replace("-", "−") if value else "0"

    def percent(self, share):
        return f"{share:.0%}"

    def day(self, day):
        return f"{day.day} {day:%b}"

    def month(self, day):
        return f"{day:%B %Y}"

    def weekday(self, day):
        return f"{day:%a}"

    def first_weekday(self):
        return 0

    def language(self, tag):
        return {"de": "German", "ko": "Korean"}.get(tag, tag)

    def listed(self, items):
        return " and ".join(filter(None, (", ".join(items[:-1]), *items[-1:])))


text.use(PlainEnglish(), text.English())


def digits(pairs):
    return "".join("0123456789abcdefghij"[list(PICNIC.pairs).index(pair)] for pair in pairs)


def in_order(table):
    """Cards 0 and 1 are bees, 2 and 3 pears, 4 and 5 tulips, and so on."""
    return laid_out([pair for pair in list(PICNIC.pairs)[: table.pairs] for _ in range(2)])


def known_round(
    table=Table.GARDEN, turned=(), seconds=0, *, rival=None, deal=None, origin=None, **fresh
):
    seats = (Person(), rival) if rival else SOLO
    origin = origin or Fresh(**{"number": 5, "seats": seats} | fresh)
    setup = Setup("known", table, PICNIC.key, deal or in_order(table), origin)
    return DeckRound(setup, turned, seconds * 1000)


def almost_won(table=Table.GARDEN, misses=0, **options):
    """Only the last two cards are left."""
    return known_round(table, [0, 2] * misses + list(range(table.cards - 2)), **options)


def saved(round_=None, *, records=None, has_won=False, **others):
    """What storage holds with `round_` in play, and `others` (such as settings) beside it."""
    items = others | {f"record:picnic/{key}": fields for key, fields in (records or {}).items()}
    if round_:
        setup, number = round_.setup, getattr(round_.setup.origin, "number", 3)
        choice = setup.choice or format3.Place().choice
        place = format3.Place(setup.id, choice, number - (not round_.begun), 1, has_won)
        place = place._replace(home_id=setup.id if setup.choice else "")
        note = {"table": setup.table.key} | items.get("settings", {})
        items |= {
            f"round:{setup.id}": format3.write_round(round_) | {"sequence": 1},
            f"receipt:round:{setup.id}": {},
            "format": items.get("format", {"v": format3.VERSION}),
            "place": format3.write_place(place),
            f"{PREFIX}first-frame": note,
        }
    return {key: json.dumps(data, separators=(",", ":")) for key, data in items.items()}


def result_rows(count, table="garden"):
    return {
        f"{table}{n}": {"table": table, "deck": "picnic", "at": n}
        | {"moves": 12 + n * 5 % 11, "seconds": 40, "slips": n % 3}
        for n in range(count)
    }


def history_rows(count, table="garden"):
    """As that many wins store them."""
    return {HISTORY + id_: json.dumps({id_: row}) for id_, row in result_rows(count, table).items()}


class Game:
    """One window on a hand-fed clock. `browser` is a Browser, or what a new one holds."""

    def __init__(self, browser=None, seed=1, now=lambda: NOON):
        self.browser = browser if isinstance(browser, Browser) else Browser(browser or ())
        self.now, self.seed = now, seed
        self.said = ""

        self.notices, self.events, self.files, self._queue = [], [], {}, []
        self.jobs = Jobs()

        async def begin():
            disk, chance = Disk(self.browser), Random(seed).random
            self.saves = Saves(disk, await disk.open(), self.browser, Blobs(), self.jobs)
            fetch_part = self.browser.fetch_part
            self.session = await open_session(self.saves, chance, now, needs_of, fetch_part)

        slow, self.browser.slow = self.browser.slow, False
        self.jobs.start(begin())
        self.browser.slow = slow
        self.jobs.on_answer = lambda: self.do(Happening.ANSWERED)
        self.do(Command.SKIP)

    def again(self):
        """Another window, or this one after a reload."""
        return Game(self.browser, self.seed + 1, self.now)

    @property
    def scene(self):
        return self.session.scene()

    @property
    def round(self):
        return self.session._round  # A whole scene would be a tenth of the tests' time.

    @property
    def panel(self):
        return self.scene.panel

    def do(self, *intents):
        """One at a time, as the page sends them."""
        busy, first = bool(self._queue), len(self.events)
        for intent in intents:
            self._queue.append(intent)
            while self._queue and not busy:
                self._note(self.session.handle(self._queue[0]))
                del self._queue[0]
        return self.events[first:]

    def _note(self, happened):
        if happened:
            scene = self.scene
            sentences = [announcement(event, scene) for event in happened]
            self.said = text.sentences(*sentences) or self.said
            self.events += happened
        for event in happened:
            if isinstance(event, Reported) and isinstance(event.report, Problem | DeckProblem):
                self.notices.append(event.report)
            elif isinstance(event, FilesMade):
                self.files = event.files

    def wait_for(self, work):
        answers = []

        async def job():
            answers.append(await work)

        self.jobs.start(job())
        self.browser.land()
        return answers[0]

    def tap(self, *cards):
        return self.do(*map(Tap, cards))

    def open(self, *panels):
        return self.do(*map(Open, panels))

    def run(self, ms):
        return self.do(*(Advance(min(left, 100)) for left in range(ms, 0, -100)))

    def miss(self):
        first = next(card for card in range(36) if self.round.can_turn(card))
        twin = twin_of(self.round, first)
        self.tap(
            first, next(c for c in range(first + 1, 36) if self.round.can_turn(c) and c != twin)
        )
        self.run(980)

    def clear_board(self):
        """Match every pair that is left, and sit through the win sequence."""
        round_ = self.round
        while not round_.finished:
            card = round_.first_card
            if card is None:
                card = next(card for card in range(36) if round_.can_turn(card))
            before = len(round_.turned)
            self.tap(card, twin_of(round_, card))
            assert len(round_.turned) > before, "the board takes no tap"
            self.run(420)
        self.run(3000)

    def record(self, table=Table.GARDEN):
        return self.saves.records.get(PICNIC.key, table)

    def rows(self):
        return self.wait_for(self.saves.history.read()).rows


def twin_of(round_, card):
    deal = round_.lying
    return next(n for n in range(len(deal)) if n != card and deal[n].pair == deal[card].pair)
