"""The whole text of a card that has too little room for it, and a matched pair's note."""

from collections.abc import Mapping, Sequence

from game.decks.deck_round import DeckRound
from game.decks.faces import words_of
from game.present.names import face_name
from game.present.screen import fitting
from game.present.screen.board import FaceUp, note_of
from game.web.platform.dom import by_id, listen, make, show
from game.web.screen.faces import blocks_of

READABLE_PX = 11
WIDTH_SHARE, HEIGHT_SHARE = 0.88, 0.84  # Of the card, as styles/faces.css has it.


class Caption:
    def __init__(self) -> None:
        self._cards: Sequence[int] = ()
        self._shown: list[str] = []
        listen(by_id("caption"), "click", lambda _event: self._dismiss())

    def point_at(self, cards: Sequence[int]) -> None:
        self._cards = cards

    def draw(self, up: Mapping[int, FaceUp], round_: DeckRound) -> None:
        self._cards = [card for card in self._cards if card in up]
        faces = (up[card].face for card in self._cards)
        texts = [face_name(face) for face in faces if words_of(face)]
        if texts:
            cell = by_id("board").firstElementChild
            room = (cell.offsetWidth * WIDTH_SHARE, cell.offsetHeight * HEIGHT_SHARE)
            texts = [t for t in texts if fitting.font_size(blocks_of(t), *room) < READABLE_PX]
        matched = (card for card in self._cards if up[card].finder is not None)
        self._show([*texts, *filter(None, (note_of(round_, card) for card in matched))])

    def _dismiss(self) -> None:
        self._cards = ()
        self._show([])

    def _show(self, texts: list[str]) -> None:
        if texts != self._shown:
            self._shown = texts
            lines = (make("p", text, dir="auto") for text in dict.fromkeys(texts))
            by_id("caption").replaceChildren(*lines)
            show("caption", bool(texts))
