"""A list's pairs, with what it takes to read it otherwise. Each reader raises DeckError."""

from collections.abc import Awaitable, Callable, Sequence
from typing import NamedTuple

from game.decks.deck import Pair, pair_of
from game.decks.faces import Face, Text, Voiced, without_sound
from game.decks.lists.meaning.header_languages import language_named
from game.decks.lists.reading import ALL_SHEETS, NO_WISH, Sheet, Wish, read_list
from game.play.decks.imports import Found, Listing, Source
from game.present import import_messages
from game.present.text import locale
from game.web.importing.packages import with_media
from game.web.platform.dom import normalized


class Material(NamedTuple):
    content: str | Sequence[Sheet]
    name: str = ""
    encoding: str = ""  # Where it was decoded from a file, which `decode` then does again.
    decode: Callable[[str], Awaitable["Material"]] | None = None
    is_marked: bool = False  # By a byte-order mark.


def read_material(material: Material, wish: Wish = NO_WISH) -> Found:
    def otherwise(new_wish: Wish, encoding: str) -> Source:
        async def read(_number: int) -> Found:
            if material.decode and encoding != material.encoding:
                return read_material(await material.decode(encoding), new_wish)
            return read_material(material, new_wish)

        return Source(material.name, read)

    readings = read_list(material.content, wish)
    chosen, pairs = readings.chosen, _composed(readings.chosen.pairs)
    first, second = (language_named(name, locale().language) for name in chosen.side_names)
    found = Found(
        pairs,
        name=normalized(chosen.title) or material.name or import_messages.name_from(pairs),
        left_out=import_messages.left_out_rows(chosen.left_out),
        remark=import_messages.missing_pictures(chosen.missing_pictures),
        listing=Listing(readings, wish, material.encoding, otherwise, material.is_marked),
        languages=(first, second),
    )
    return with_media(found, material.content)


def read_together(material: Material) -> Found:
    """A page's tables are parts of one list, as a workbook's sheets need not be."""
    several = not isinstance(material.content, str) and len(material.content) > 1
    return read_material(material, Wish(sheet=ALL_SHEETS if several else None))


def _composed(pairs: list[Pair]) -> list[Pair]:
    """Only once it is read, since an escape or an entity can spell an accent apart too."""

    def whole(face: Face) -> Face:
        if isinstance(face, Voiced):
            return Voiced(face.key, whole(face.seen))
        return Text(normalized(face.text)) if isinstance(face, Text) else face

    seen = (without_sound(face) for pair in pairs for face in pair.faces)
    faces = (face.text for face in seen if isinstance(face, Text))
    text = "\n".join([*faces, *(pair.note for pair in pairs)])
    if normalized(text) == text:
        return pairs
    return [pair_of(whole(one), whole(other), normalized(note)) for _, (one, other), note in pairs]
