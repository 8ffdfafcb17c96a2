"""A face as an element."""

from collections.abc import Callable, Iterable, Mapping
from functools import cache, lru_cache
from typing import assert_never

from pyscript import document, window

from game.decks.faces import (
    Drawing,
    Emoji,
    Face,
    Photo,
    Sound,
    Text,
    Voiced,
    Word,
    photo_of,
    without_sound,
    words_of,
)
from game.decks.languages import language_of
from game.present.names import face_name
from game.present.screen import fitting, hyphens
from game.web.platform.dom import Js, emoji_picture, in_language, make, picture, verbatim
from game.web.screen.sprites import drawing_element, fetch_drawings

MEASURING_PX = 100
FONT = f"800 {MEASURING_PX}px Nunito, system-ui, sans-serif"
SPARE_PHOTOS = 60
FITS_ANY_CARD_EM = 5.5  # The smallest type on a card of 44 px.

FetchMedia = Callable[[list[str], Callable[[Mapping[str, Js]], None]], None]


class FaceElements:
    """Photos are decoded ahead and kept outside the page, so one is there as its card turns."""

    def __init__(self, fetch: FetchMedia) -> None:
        self._fetch = fetch
        self.on_photo: Callable[[], None] = lambda: None  # When one has come, or has failed to.
        self._images: dict[str, Js] = {}  # None while it is on its way.
        self._in_play: set[str] = set()
        self._held: set[str] = set()
        self._missing: set[str] = set()

    def prepare(self, faces: Iterable[Face]) -> None:
        """For a round's cards, none of which may keep a tap waiting."""
        faces = list(faces)
        self._in_play = set(filter(None, map(photo_of, faces)))
        self.look_again()
        fetch_drawings(faces)
        if texts := [face_name(f) for f in faces if _may_be_read(f)]:
            document.fonts.load(FONT, " ".join(texts)).catch(lambda _unreachable: None)
            for text in texts:
                _pieces(text)

    def look_again(self) -> None:
        """For missing photos: the disk may be back, or a backup may have brought them."""
        self._missing.clear()
        self._want(self._in_play)

    def hold(self, faces: Iterable[Face]) -> None:
        """For many that are drawn at once. No photo of theirs is dropped until the next call."""
        self._held = set(filter(None, map(photo_of, faces)))
        self._want(self._held)

    def proportions(self) -> list[float] | None:
        """The width over height of each of the round's photos. None while any is on its way."""
        images = [self._images.get(key) for key in self._in_play - self._missing]
        if not all(image and image.complete for image in images):
            return None
        return [i.naturalWidth / i.naturalHeight for i in images if i and i.naturalHeight]

    def element(self, face: Face, side_language: str = "") -> Js:
        """To fill a card."""
        language = side_language and language_of(face, side_language)
        match face:
            case Drawing():
                return drawing_element(face, lambda: _words(face_name(face), language))
            case Emoji() if _is_drawn(face):
                return emoji_picture(face.symbol, "motif")
            case Text() | Word() | Emoji():
                return _words(face_name(face), language)
            case Photo():
                self._want([face.key])
                if image := self._images.get(face.key):
                    return image.cloneNode()
                if face.key in self._missing:
                    return _words(face_name(face), language)
                waiting = make("img", alt="", data_photo=face.key, data_name=face.name)
                return in_language(waiting, language)
            case Sound():  # The styles hide its name while it can be heard.
                return _together(sound_mark(alone=True), _words(face_name(face), language))
            case Voiced():
                return _together(sound_mark(), self.element(face.seen, side_language))
            case _:
                assert_never(face)  # Or mypy would let a kind be missed, as Js may be None.

    def _want(self, keys: Iterable[str]) -> None:
        if wanted := [k for k in keys if k not in self._images and k not in self._missing]:
            needed = self._in_play | self._held
            spare = [key for key, image in self._images.items() if image and key not in needed]
            for key in spare[:-SPARE_PHOTOS]:
                window.URL.revokeObjectURL(self._images.pop(key).src)
            self._images |= dict.fromkeys(wanted)
            self._fetch(wanted, lambda found: self._take(wanted, found))

    def _decoded(self, _any_error: Js = None) -> None:
        self.on_photo()

    def _take(self, wanted: list[str], found: Mapping[str, Js]) -> None:
        """A photo that is not there is shown by its name, so that its round can still be played."""
        for key in wanted:
            if key in found:
                address = window.URL.createObjectURL(found[key])
                self._images[key] = image = make("img", alt="", decoding="sync", src=address)
                image.decode().then(self._decoded, self._decoded)
            else:
                self._images.pop(key, None)
                self._missing.add(key)
                self.on_photo()
        for waiting in document.querySelectorAll("img[data-photo]"):
            if waiting.dataset.photo in wanted:
                waiting.replaceWith(
                    self.element(Photo(waiting.dataset.photo, waiting.dataset.name), waiting.lang)
                )


def _is_drawn(face: Emoji) -> bool:
    """A deck may come from a device with newer emoji. This one then shows the name."""
    from game.web.platform.glyphs import can_draw  # No start needs it.

    return can_draw(face.symbol)


def _may_be_read(face: Face) -> bool:
    if isinstance(seen := without_sound(face), Emoji):
        return not _is_drawn(seen)
    return bool(words_of(face)) or isinstance(face, Sound)


def sound_mark(*, alone: bool = False) -> Js:
    return picture("icon-sound", "sound-mark alone" if alone else "sound-mark")


def _together(*nodes: Js) -> Js:
    fragment = document.createDocumentFragment()
    fragment.append(*nodes)
    return fragment


def _words(text: str, language: str) -> Js:
    wraps = blocks_of(text)
    widths = f"--narrowest:{wraps[0].width:.1f};--widest:{wraps[-1].width:.1f}"
    size = f"--fit:{fitting.css_font_size(wraps)};{widths}"
    cls = "unbroken" * fitting.stays_on_one_line(text)
    words = verbatim("span", *breakable(text), cls=cls, dir="auto", style=size)
    return make("span", in_language(words, language), cls="words")


def breakable(text: str) -> list[Js]:
    """Its nodes. A long word has a box of its own, so it breaks only if no line can hold it."""
    return [
        make("span", piece, cls="long-word") if hyphens.SOFT_HYPHEN in piece else piece
        for piece in _pieces(text)
    ]


def _pieces(text: str) -> list[str]:
    narrowest = blocks_of(text)[0]
    return hyphens.pieces(text) if narrowest.width > FITS_ANY_CARD_EM else [text]


def badge_element(symbol: str) -> Js:
    return picture(symbol, "badge")


@lru_cache(maxsize=256)
def blocks_of(text: str) -> list[fitting.Block]:
    return fitting.blocks(text, lambda part: _ruler().measureText(part).width / MEASURING_PX)


@cache
def _ruler() -> Js:
    """A canvas, since measuring in the page would show the page a face-down card."""
    ruler = document.createElement("canvas").getContext("2d")
    ruler.font = FONT
    return ruler
