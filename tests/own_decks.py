"""Decks of the player's own, and what a player does with them in a `Game`."""

from game.decks.deck import fingerprint, media_key, pair_of
from game.decks.faces import Photo, Text
from game.decks.formats.deck_file import DeckFile
from game.decks.versions import Version
from game.play import intents
from game.play.decks.imports import Found, Source
from game.play.intents import Command
from game.play.panels import Panel
from game.present.panels import decks, share_deck
from tests.samples import EditDeck, Game, ShareDeck

SITE = "https://example.org/"
JPEG = "data:image/jpeg;base64,/9j/4AAQ"


def deck_file(name, faces, media=None):
    """As one with no identity of its own reads."""
    pairs = [pair_of(*each) for each in faces]
    return DeckFile(name, pairs, Version(fingerprint(pairs)), media or {})


def word_faces(count, first=0):
    return [(Text(f"q{n}"), Text(f"a{n}")) for n in range(first, first + count)]


def listed_as(faces, **more):
    return Found([pair_of(*each) for each in faces], **more)


def words(count, name="Words", first=0):
    return deck_file(name, word_faces(count, first))


def photo(number, size=0):
    address = f"{JPEG}{number:04}{'A' * size}"
    return Found(
        [pair_of(*[Photo(media_key(address), f"Aunt {number}")] * 2)], {media_key(address): address}
    )


def photos(count, first=0, size=0):
    found = [photo(number, size) for number in range(first, first + count)]
    media = {key: address for each in found for key, address in each.media.items()}
    return deck_file("Family", [each.pairs[0].faces for each in found], media)


def source(found, ready=None):
    """With `ready`, a Later, it is read only once that is given. An error is raised."""

    async def read(_number):
        if ready:
            await ready
        if isinstance(found, Exception):
            raise found
        return found

    return Source("file", read)


def importing(*found):
    return intents.Import(list(map(source, found)))


def playing(file, browser=None):
    game = Game(browser)
    game.do(intents.OpenDeck(file))
    return game, game.round.setup.deck


def make(game, name, faces):
    """Paste a list, and leave its editor open."""
    game.do(intents.Open(Panel.DECKS), importing(listed_as(faces, name=name)))
    return game.scene.in_editor


def draft(game):
    return game.scene.desks[game.scene.in_editor].draft


def type_in(game, row, side, text):
    slot = draft(game).slots[row]
    game.do(intents.Edit(lambda draft: draft.type_in(slot, side, text)))


def rewrite(game, key, name, faces):
    """In the editor, which is closed again."""

    def change(draft):
        draft.rename(name)
        draft.extend([pair_of(*each) for each in faces], "", None, draft.slots)

    game.do(EditDeck(key), intents.Edit(change), Command.CLOSE)


def close_all(game):
    game.do(*[Command.CLOSE] * len(game.scene.panels))


def sending(game, key=None, site=SITE, module_px=9):
    game.do(ShareDeck(key or game.round.setup.deck))
    return share_deck.model(game.scene, game.saves, site, lambda _link: module_px)


def link_to(game, key=None):
    link = sending(game, key).shared.link
    game.do(Command.CLOSE)
    return link


def own(game):
    return [deck for deck in game.saves.library.own() if not deck.is_deleted]


def own_names(game):
    return [deck.name for deck in own(game)]


def listed(game):
    return decks.model(game.scene, game.saves)


def faces_of(game, key):
    game.wait_for(game.saves.library.load(key))
    return [pair.faces for pair in game.saves.library.pairs(key)]


def backed_up(game):
    game.do(Command.BACK_UP)
    game.browser.land()
    return game.files
