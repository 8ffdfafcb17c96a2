"""Which round to put on the table: the begun one if there is one, else a new one."""

from collections.abc import Callable
from datetime import date

from game.decks.built_in import PICNIC
from game.decks.dealing import Rotation, choose_pairs, most_pairs
from game.decks.deck_round import DeckRound
from game.play.links.codes import DealLink
from game.play.links.deal_links import DailyLink
from game.play.rounds.begun import left_at_home
from game.play.rounds.fixed_deals import OPENING_ELAPSED_MS, OPENING_PAIRS, daily_deal, opening_deal
from game.play.rounds.lessons import Lessons
from game.play.rounds.outcomes import is_scored
from game.rules.deal import Chance, Deal, fresh_deal, layout
from game.rules.setup import Challenge, Choice, Daily, Fresh, Opening, Origin, Recap, Setup
from game.rules.tables import Table, largest_table
from game.rules.ways import LINKED_WAY
from game.saves.formats.format3 import daily_id
from game.saves.store import Saves


class Dealer:
    def __init__(
        self, saves: Saves, chance: Chance, today: Callable[[], date], lessons: Lessons
    ) -> None:
        self._lessons = lessons
        self._saves = saves
        self._chance = chance
        self._today = today

    def opening(self) -> DeckRound:
        setup = self._picnic(Table.GARDEN, opening_deal(self._chance), Opening())
        turned = (card for pair in OPENING_PAIRS.values() for card in pair)
        return DeckRound(setup, turned, OPENING_ELAPSED_MS)

    def where_left_off(self, saved: DeckRound | None) -> DeckRound:
        place = self._saves.player.place()
        if saved and not saved.finished and saved.setup.way.has_table:
            return self.daily(self._today()) if self.is_stale(saved) else saved
        if saved and saved.setup.choice == place.choice:
            return self.after(saved)
        return self.chosen(place.choice)

    def is_stale(self, round_: DeckRound) -> bool:
        """Another day's picnic gives way to today's if it was never begun."""
        origin = round_.setup.origin
        return isinstance(origin, Daily) and origin.day != self._today() and not round_.begun

    def chosen(self, choice: Choice, *, more_new: bool = False) -> DeckRound:
        """A round with a pair that has since been edited is left to Carry on, if it was begun."""
        choice = self._playable(choice)
        if not choice.way.has_table:
            return self._lessons.tutor(choice.deck).lesson(choice, self.new_id(), more_new=more_new)
        deck = self._saves.library.deck(choice.deck)
        for saved in self._saves.rounds.unfinished():
            if saved.setup.choice != choice:
                continue
            if not deck or saved.deck.pairs.items() <= deck.pairs.items():
                return saved
            if not saved.begun:
                self._saves.rounds.drop(saved.setup.id)
                return self.after(saved)
        return self._fresh(choice, self._next_number())

    def home(self) -> DeckRound:
        """Where "Back to my round" leads: to that very round, whatever has become of its deck."""
        return left_at_home(self._saves) or self.chosen(self._saves.player.place().choice)

    def daily(self, day: date, moves_to_beat: int = 0) -> DeckRound:
        """Once it is done this is the finished round, so that its result can be seen again."""
        round_ = self._saves.rounds.get(daily_id(day))
        if round_ is None and self._saves.dailies.moves(day) is None:
            setup = self._picnic(Table.GARDEN, daily_deal(day), Daily(day))
            round_ = DeckRound(setup._replace(id=daily_id(day)))
        return _to_beat(round_ or self._daily_replay(day), moves_to_beat)

    def linked(self, link: DealLink | DailyLink) -> DeckRound:
        if isinstance(link, DailyLink):
            day = link.day or self._today()
            if day == self._today():
                return self.daily(day, link.moves_to_beat)
            link = DealLink(Table.GARDEN, daily_deal(day), link.moves_to_beat)
        # Any round of this deal is carried on. A second copy would be a way to peek at the first.
        for saved in self._saves.rounds.all():
            if layout(saved.setup.deal) == layout(link.deal) and not saved.finished:
                return _to_beat(saved, link.moves_to_beat)
        origin = Challenge(self._saves.rounds.has_seen(link.deal), link.moves_to_beat)
        return DeckRound(self._picnic(link.table, link.deal, origin))

    def after(self, round_: DeckRound) -> DeckRound:
        """What Reshuffle, Play again and Rematch deal. A daily or a challenge keeps its deal."""
        setup, origin, choice = round_.setup, round_.setup.origin, round_.setup.choice
        if choice and not choice.way.has_table:
            return self.chosen(choice)
        if choice and round_.finished:
            starter = (setup.starter + 1) % len(setup.seats)
            return self._fresh(choice, self._next_number(), starter, last=round_)
        if choice and isinstance(origin, Opening | Fresh):
            # Undo leads to the last round that was played, however many were shuffled past since.
            earlier = self._saves.rounds.get(setup.replaces)
            replaces = earlier.setup.id if earlier else setup.id if round_.begun else ""
            return self._fresh(choice, origin.number, setup.starter, replaces, round_)
        if not round_.finished:
            return round_
        if isinstance(origin, Recap):
            return self.recap(round_)
        if isinstance(origin, Daily):
            return _to_beat(self._daily_replay(origin.day), origin.moves_to_beat)
        replay = Challenge(replay=True, moves_to_beat=setup.moves_to_beat)
        return DeckRound(self._picnic(setup.table, setup.deal, replay))

    def recap(self, last: DeckRound) -> DeckRound:
        """With that round's own pairs, if today's are too few or their deck is gone."""
        key, most = last.setup.deck, self._saves.player.place().choice.table.pairs
        plan = self._saves.library.find(key) and self._lessons.tutor(key).plan(key)
        for deck in (plan.todays_deck() if plan else last.deck, last.deck):
            if table := largest_table(min(most, most_pairs(deck))):
                pairs = choose_pairs(deck, table.pairs, Rotation(), self._chance)
                deal = fresh_deal(table, pairs, self._chance)
                return DeckRound(Setup(self.new_id(), table, key, deal, Recap()), deck=deck)
        return last

    def _daily_replay(self, day: date) -> DeckRound:
        for saved in self._saves.rounds.unfinished():
            if isinstance(saved.setup.origin, Daily) and saved.setup.origin.day == day:
                return saved
        return DeckRound(self._picnic(Table.GARDEN, daily_deal(day), Daily(day, replay=True)))

    def _fresh(
        self,
        choice: Choice,
        number: int,
        starter: int = 0,
        replaces: str = "",
        last: DeckRound | None = None,
    ) -> DeckRound:
        table, key, seats, way = self._playable(choice)
        # If the deck's rows are still on their way, the last round's own pairs will do.
        spare = last.deck if last and last.setup.choice == choice else PICNIC
        deck = self._saves.library.deck(key) or spare
        if deck is PICNIC:
            pairs = deck.pairs_for(table)
        else:
            pairs = choose_pairs(deck, table.pairs, self._saves.records.rotation(key), self._chance)
        deal = fresh_deal(table, pairs, self._chance)
        origin = Fresh(number, seats, starter, way, replaces)
        return DeckRound(Setup(self.new_id(), table, deck.key, deal, origin), deck=deck)

    def _playable(self, choice: Choice) -> Choice:
        """A small deck plays on the largest table that it fills, and a lost one gives way."""
        deck = self._saves.library.playable(choice.deck)
        table = choice.table if choice.table.pairs <= deck.fills else largest_table(deck.fills)
        return choice._replace(deck=deck.key, table=table or choice.table)

    def _picnic(self, table: Table, deal: Deal, origin: Origin) -> Setup:
        return Setup(self.new_id(), table, PICNIC.key, deal, origin)

    def _next_number(self) -> int:
        return self._saves.player.place().last_number + 1

    def new_id(self) -> str:
        return f"{int(self._chance() * 16**12):012x}"


def _to_beat(round_: DeckRound, moves: int) -> DeckRound:
    origin = round_.setup.origin
    is_as_the_link_plays = is_scored(round_) and round_.setup.way is LINKED_WAY
    if moves and is_as_the_link_plays and not isinstance(origin, Recap):
        round_.setup = round_.setup._replace(origin=origin._replace(moves_to_beat=moves))
    return round_
