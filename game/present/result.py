"""How a finished round is put into words, on the win panel and aloud."""

from game.decks.deck_round import DeckRound
from game.present import names
from game.present.text import _, locale, ngettext


def stars_label(stars: int) -> str:
    return ngettext("{count} star", "{count} stars", stars)


def title(round_: DeckRound) -> str:
    seats = round_.setup.seats
    winners = round_.standing.leaders(len(seats))
    if len(seats) == 1:
        return _("Board cleared!")
    if len(winners) == len(seats):
        return _("It's a draw!")
    if len(winners) > 1:
        tied = locale().listed([names.player_name(seats, seat) for seat in winners])
        return _("{names} share the win!", names=tied)
    if names.is_you(seats, winners[0]):
        return _("You win!")
    return _("{name} wins!", name=names.player_name(seats, winners[0]))


def verdict(round_: DeckRound) -> str:
    """In company."""
    seats = range(len(round_.setup.seats))
    *_rest, fewer, most = sorted(round_.standing.pairs_of(seat) for seat in seats)
    if most == fewer:
        return ngettext("{count} pair each.", "{count} pairs each.", most)
    return ngettext("{count} pair to {fewer}.", "{count} pairs to {fewer}.", most, fewer=fewer)
