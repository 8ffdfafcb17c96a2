"""The editor's emoji: the chooser's search, and "Add pictures"."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import islice

from game.decks.editing import emoji
from game.decks.editing.draft import Draft
from game.decks.faces import Emoji, words_of
from game.decks.languages import base_of
from game.later import Jobs
from game.play import intents
from game.present.actions import Action
from game.present.panels import editor_emoji
from game.present.text import said
from game.problems import Problem
from game.web import language
from game.web.panels.editor_rows import without_accents
from game.web.panels.view import Page
from game.web.platform import parts
from game.web.platform.dom import Js, by_id, in_language, listen, make, set_text, show
from game.web.platform.glyphs import can_draw

MOST_SHOWN = 12  # Of those that were added. The rows show them all.

Use = Callable[[list[emoji.Vocabulary]], None]
_vocabularies: dict[str, emoji.Vocabulary] = {}


def _available() -> set[str]:
    return set(map(base_of, language.names()))


def _load(languages: Sequence[str], use: Use, failed: Callable[[], None]) -> None:
    async def load() -> None:
        for base in filter(lambda base: base not in _vocabularies, languages):
            symbols = await parts.fetch("emoji")
            if not (symbols and (words := await parts.fetch(f"emoji-{base}"))):
                return failed()
            texts = symbols.files["lines"].decode(), words.files["lines"].decode()
            _vocabularies[base] = emoji.Vocabulary(*texts, without_accents)
        return use([_vocabularies[base] for base in languages])

    Jobs().start(load())


class EmojiSearch:
    """Until something is typed, it suggests a few for the row's own word."""

    def __init__(self, page: Page) -> None:
        self._page = page
        self._found: list[Emoji] = []
        self._languages: list[str] = []  # Empty while the chooser is closed.
        self._word = self._own_word = ""
        listen(by_id("emoji-search"), "input", lambda _event: self._search())

    def open(self, draft: Draft, slot: int, side: int) -> None:
        self.close()
        faces, interface = draft.rows[slot].faces, self._page.narrator.listener.interface
        self._own_word = words_of(faces[side]) or ""
        self._word = self._own_word or words_of(faces[1 - side]) or ""
        self._languages = editor_emoji.search_languages(
            draft.languages, side, interface, _available()
        )
        if self._word:
            self._search()

    def close(self) -> None:
        self._languages, by_id("emoji-search").value = [], ""
        self._show([], "")

    def chosen(self, number: int) -> Emoji:
        """One that was found by the side's own word goes by that word."""
        face, word = self._found[number], self._own_word
        typed = by_id("emoji-search").value.strip() or word
        return Emoji(face.symbol, word) if word and typed.casefold() == word.casefold() else face

    def _search(self) -> None:
        languages = self._languages

        def use(vocabularies: list[emoji.Vocabulary]) -> None:
            if languages is self._languages:
                typed = by_id("emoji-search").value.strip()
                most = editor_emoji.MOST_FOUND if typed else editor_emoji.MOST_SUGGESTED
                matches = emoji.search(typed or self._word, vocabularies)
                found = list(islice((each for each in matches if can_draw(each.symbol)), most))
                self._show(found, editor_emoji.search_result(len(found)) if typed else "")

        def failed() -> None:
            if by_id("emoji-search").value:
                self._show([], said(Problem.PART_MISSING))

        _load(languages, use, failed)

    def _show(self, found: list[Emoji], result: str) -> None:
        self._found = found
        by_id("emoji-choices").replaceChildren(*map(self._button, range(len(found))))
        set_text("emoji-result", result)

    def _button(self, number: int) -> Js:
        face, action = self._found[number], Action.USE_EMOJI.value
        button = make("button", self._page.faces.element(face), data_action=action, value=number)
        button.ariaLabel = button.title = face.name
        button.translate = False  # It is a name that the card may have.
        return in_language(button, self._languages[0])


class PictureAdder:
    """Its report takes the button's place until the next change."""

    def __init__(self, page: Page, reveal: Callable[[int], None]) -> None:
        self._page, self._reveal = page, reveal
        self._draft = Draft("", {})
        self._reported: tuple[Draft, int] | None = None

    def draw(self, draft: Draft, *, is_just_read: bool) -> None:
        """It leads a list that has just come. Else it follows the rows, so that none moves."""
        self._draft, offer = draft, by_id("picture-offer")
        if is_just_read and offer.parentNode.id != "editor-form":
            by_id("how-read").before(offer)
        elif not is_just_read and offer.parentNode.id != "rows-part":
            by_id("rows").after(offer)
        if self._reported != (draft, draft.revision):
            self._report("", [])

    def add(self) -> None:
        draft, revision = self._draft, self._draft.revision
        interface = self._page.narrator.listener.interface
        base = editor_emoji.language_of_words(draft.languages, interface)

        def use(vocabularies: list[emoji.Vocabulary]) -> None:
            is_open = by_id("editor").classList.contains("open")
            if not is_open or (draft, revision) != (self._draft, draft.revision):
                return
            words = emoji.single_words(draft, draft.slots)
            found = emoji.pictures_for(words, vocabularies[0], can_draw) if vocabularies else {}
            self._page.send(intents.Edit(partial(emoji.add_pictures, pictures=found)))
            self._report(editor_emoji.pictures_added(found.keys(), words), [*found.values()])
            if found:
                self._reveal(min(found))
                by_id("undo-edit").focus()

        languages = [base] if base in _available() else []
        _load(languages, use, lambda: self._report(said(Problem.PART_MISSING), []))

    def _report(self, text: str, found: list[Emoji]) -> None:
        self._reported = (self._draft, self._draft.revision)
        set_text("pictures-added", text)
        by_id("pictures-found").replaceChildren(*map(self._page.faces.element, found[:MOST_SHOWN]))
        is_offered = not found and editor_emoji.offers_pictures(self._draft)
        show("add-pictures", is_offered)
        show("picture-offer", is_offered or bool(text))
        if text:
            self._page.live.say(text)
