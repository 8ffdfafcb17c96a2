"""Summing up the finished rounds. What has not been played is left out."""

from collections.abc import Iterator, Mapping, Sequence
from datetime import date, timedelta
from typing import TYPE_CHECKING, NamedTuple

from game.decks.built_in import BUILT_IN, PICNIC
from game.decks.deck import Pair
from game.play.panels import Needs
from game.play.scene import Scene
from game.present import names
from game.present.text import _, clock, dotted, locale, ngettext, number, sentences
from game.rules.seats import Guest
from game.rules.tables import BY_SIZE, Table
from game.rules.ways import WAYS, Way
from game.saves.formats.format3 import GuestResult, Record, SoloResult
from game.saves.view import SavesView

if TYPE_CHECKING:
    from game.present.learn.progress import Learning

NEEDS = Needs.HISTORY | Needs.LEARNING
RECENT_ROUNDS = 12
MOST_SLIPPED = 5


class Chart(NamedTuple):
    title: str
    figures: list[tuple[str, str]]
    recent_moves: list[int]  # Oldest first.
    average: float
    chart_text: str
    caption: str


class GuestFigures(NamedTuple):
    badge: str
    name: str
    wins_draws_losses: list[str]


class Day(NamedTuple):
    number: str
    done: str  # Empty if it was not.
    is_today: bool


class Month(NamedTuple):
    title: str
    weekdays: list[str]
    weeks: list[list[Day | None]]
    has_earlier: bool
    has_later: bool


class Calendar(NamedTuple):
    run: str
    today: date
    moves: Mapping[date, int]

    def month(self, months_back: int) -> Month:
        year, month = divmod(self.today.year * 12 + self.today.month - 1 - months_back, 12)
        first = date(year, month + 1, 1)
        before = (first.weekday() - locale().first_weekday()) % 7
        span = [first + timedelta(n - before) for n in range(42)]
        days = [self._day(day) if day.month == first.month else None for day in span]
        return Month(
            title=locale().month(first),
            weekdays=[locale().weekday(day) for day in span[:7]],
            weeks=[week for n in range(0, 42, 7) if any(week := days[n : n + 7])],
            has_earlier=min(self.moves) < first,
            has_later=months_back > 0,
        )

    def _day(self, day: date) -> Day:
        return Day(number(day.day), names.done_in(self.moves.get(day, 0)), day == self.today)


class DeckMet(NamedTuple):
    name: str
    met: str
    share: float
    most_slipped: list[tuple[str, str]]
    languages: dict[str, str]  # Of the faces that those name.


class Progress(NamedTuple):
    is_empty: bool
    learning: list["Learning"]
    dailies: Calendar | None
    deck: DeckMet | None
    charts: list[Chart]
    guests: list[GuestFigures]


def model(scene: Scene, saves: SavesView) -> Progress:
    results, done = scene.results, saves.dailies.finished()
    solo: dict[tuple[str, Table, Way], list[SoloResult]] = {}
    leads: dict[Guest, list[int]] = {}
    for result in results or ():
        if isinstance(result, GuestResult):
            leads.setdefault(result.guest, []).append(result.lead)
        else:
            solo.setdefault((result.deck, result.table, result.way), []).append(result)
    run = names.run_of_days(saves.dailies.in_a_row(scene.today)) or _("Play today's to start a run")
    played, deck = {key for key, _table, _way in solo}, _deck_met(saves)
    learning = list(_learning(scene, saves))
    return Progress(
        is_empty=results == [] and deck is None and not learning,
        learning=learning,
        dailies=Calendar(run, scene.today, done) if done else None,
        deck=deck,
        charts=[
            _chart(
                solo[key, table, way],
                saves.records.get(key, table, way),
                names.title_of(summary, saves),
            )
            for key in (*BUILT_IN, *(each.key for each in saves.library.own()))
            if key in played and (summary := saves.library.summary(key))
            for table in BY_SIZE
            for way in WAYS.values()
            if (key, table, way) in solo
        ],
        guests=[_guest_figures(guest, leads[guest]) for guest in Guest if guest in leads],
    )


def share_of(part: int, whole: int) -> str:
    """Never 100% unless it is all, or 0% unless it is none."""
    percent = round(100 * part / whole)
    return locale().percent((min(99, max(1, percent)) if 0 < part < whole else percent) / 100)


def _learning(scene: Scene, saves: SavesView) -> Iterator["Learning"]:
    """The deck that Learn is on comes first."""
    choice = saves.player.place().choice
    learnt = sorted(saves.memories.decks(), key=lambda key: key != choice.deck)
    for key in dict.fromkeys([choice.deck] * (not choice.way.has_table) + learnt):
        if (
            (deck := saves.library.summary(key))
            and (plan := scene.plan(key))
            and plan.syllabus.keys
        ):
            from game.present.learn.progress import model

            yield model(plan, names.title_of(deck, saves))


def _deck_met(saves: SavesView) -> DeckMet | None:
    """Of the deck that is chosen."""
    summary = saves.library.summary(saves.player.place().choice.deck)
    deck = summary and saves.library.deck(summary.key)
    if not summary or not deck:
        return None
    rotation, pairs = saves.records.rotation(deck.key), deck.pairs
    if not (met := len(rotation.met & pairs.keys())):
        return None
    slips = rotation.slips
    slipped = sorted(slips.keys() & pairs.keys(), key=lambda key: (-slips[key], key))
    return DeckMet(
        names.title_of(summary, saves),
        ngettext("{met} of {count} pair met", "{met} of {count} pairs met", len(pairs), met=met),
        met / len(pairs),
        [(_pair_name(pairs[key]), names.slips(slips[key])) for key in slipped[:MOST_SLIPPED]],
        names.languages_by_name((pairs[k].faces for k in slipped[:MOST_SLIPPED]), deck.languages),
    )


def _pair_name(pair: Pair) -> str:
    return dotted(*dict.fromkeys(map(names.face_name, pair.faces)))


def _chart(results: Sequence[SoloResult], record: Record, title: str) -> Chart:
    table, average = results[0].table, results[0].table.perfect_average
    recent = [r.moves for r in sorted(results, key=lambda result: result.at)[-RECENT_ROUNDS:]]
    deck_name = "" if results[0].deck == PICNIC.key else title
    listed = ", ".join(map(number, recent))
    figures = [
        (_("Rounds"), number(len(results))),
        (_("Best"), names.NONE_YET if record.best is None else number(record.best)),
        (_("Top score"), names.NONE_YET if record.top_score is None else number(record.top_score)),
        (_("Fastest"), clock(min(result.seconds for result in results))),
        (_("No slips"), share_of(sum(result.slips == 0 for result in results), len(results))),
    ]
    chart_text = sentences(
        ngettext(
            "Moves in your last round: {moves}.",
            "Moves in your last {count} rounds, oldest first: {moves}.",
            len(recent),
            moves=listed,
        ),
        _("A perfect memory averages {average}.", average=average),
    )
    caption = sentences(
        ngettext(
            "Moves in your last round; lower is better.",
            "Moves in your last {count} rounds; lower is better.",
            len(recent),
        ),
        _("The line is a perfect memory's average, {average}.", average=average),
        _("Daily picnics count here, but set no Best or top score.")
        if any(result.day for result in results)
        else "",
    )
    title, way = dotted(deck_name, _(table.title)), results[0].way
    return Chart(names.played_as(way, title), figures, recent, average, chart_text, caption)


def _guest_figures(guest: Guest, leads: list[int]) -> GuestFigures:
    counts = (sum(lead > 0 for lead in leads), leads.count(0), sum(lead < 0 for lead in leads))
    badge, name = names.badge((guest,), 0), _(names.GUEST_NAMES[guest])
    return GuestFigures(badge, name, [number(count) for count in counts])
