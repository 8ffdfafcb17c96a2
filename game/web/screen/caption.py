"""The whole text of a card that has too little room for it, and a matched pair's note."""

from collections.abc import Mapping, Sequence

from game.decks.deck_round import DeckRound
from game.decks.faces import Face, Sound, words_of
from game.present.names import face_name
from game.present.screen import fitting
from game.present.screen.board import FaceUp
from game.web.platform.dom import by_id, in_language, listen, show, verbatim
from game.web.screen.faces import blocks_of, breakable

READABLE_PX = 11
WIDTH_SHARE, HEIGHT_SHARE = 0.88, 0.84  # Of the card, as styles/faces.css has it.


def _is_read(face: Face) -> bool:
    if isinstance(face, Sound):
        return not by_id("app").hasAttribute("data-heard")
    return bool(words_of(face))


class Caption:
    def __init__(self) -> None:
        self._cards: Sequence[int] = ()
        self._shown: list[tuple[str, str]] = []  # Each text, and its language.
        listen(by_id("caption"), "click", lambda _event: self._dismiss())

    def point_at(self, cards: Sequence[int]) -> None:
        self._cards = cards

    def draw(self, up: Mapping[int, FaceUp], round_: DeckRound) -> None:
        self._cards = [card for card in self._cards if card in up]
        shown = (up[card] for card in self._cards)
        texts = [(face_name(each.face), each.language) for each in shown if _is_read(each.face)]
        if texts:
            cell = by_id("board").firstElementChild
            room = (cell.offsetWidth * WIDTH_SHARE, cell.offsetHeight * HEIGHT_SHARE)
            texts = [t for t in texts if fitting.font_size(blocks_of(t[0]), *room) < READABLE_PX]
        matched = (card for card in self._cards if up[card].finder is not None)
        self._show([*texts, *((note, "") for card in matched if (note := round_.pair(card).note))])

    def _dismiss(self) -> None:
        self._cards = ()
        self._show([])

    def _show(self, texts: list[tuple[str, str]]) -> None:
        if texts != self._shown:
            self._shown = texts
            lines = (
                in_language(verbatim("p", *breakable(text), dir="auto"), language)
                for text, language in dict(texts).items()
            )
            by_id("caption").replaceChildren(*lines)
            show("caption", bool(texts))
        if texts:
            _cover_whole_buttons()


def _cover_whole_buttons() -> None:
    """Half of a button would invite a tap that the caption takes."""
    caption = by_id("caption")
    caption.className = ""
    button = by_id("app").querySelector(".foot > button:not([hidden])")
    bottom = caption.lastChild.getBoundingClientRect().bottom
    if button and bottom > button.getBoundingClientRect().top:
        caption.className = "covering"
