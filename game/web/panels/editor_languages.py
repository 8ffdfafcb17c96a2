"""The editor's menus for each side's language, and its question about online voices."""

from pyscript import document, window

from game.decks.deck import NO_LANGUAGES, Languages
from game.decks.languages import base_of, known
from game.play import intents
from game.present.heard.voices import Offer
from game.present.panels import editor_languages
from game.web.panels.view import Page
from game.web.platform.dom import Js, by_id, listen, make, set_attribute, set_flag, set_text, show


class LanguageFold:
    def __init__(self, page: Page) -> None:
        self._page = page
        self._languages = NO_LANGUAGES
        self._menus = [by_id(f"side-language-{side}") for side in (0, 1)]
        self._are_filled = self.is_open = False
        listen(by_id("languages"), "change", self._on_change)

    def unfold(self, is_open: bool) -> None:
        self.is_open = is_open
        show("languages", is_open)
        set_flag("show-languages", "aria-expanded", is_open)
        if is_open:
            self.draw(self._languages)

    def forget_drawing(self) -> None:
        self._are_filled = False

    def draw(self, languages: Languages) -> None:
        self._languages, narrator = languages, self._page.narrator
        spoken = (tag for tag in languages if known(tag) and narrator.listener.is_foreign(tag))
        offers = {tag: narrator.voices.offer(tag) for tag in spoken}
        allows_online = bool(offers) and narrator.voices.choices.allows_online
        fold = editor_languages.fold(languages, offers, allows_online)
        set_text("languages-line", fold.line)
        set_attribute(
            "show-languages", "class", "quiet set" if any(map(known, languages)) else "quiet"
        )
        set_text("voice-hint", fold.hint)
        set_attribute("show-languages", "aria-label", fold.label)
        set_text("voice-note", fold.note)
        show("voice-question", fold.asks)
        if self.is_open:
            by_id("allow-online").checked = allows_online
            self._fill_menus()
            for tag, offer in offers.items():
                if offer in (Offer.ONLINE, Offer.NONE):  # So that play does not say it again.
                    narrator.voices.choices.note_told(base_of(tag))

    def _fill_menus(self) -> None:
        no_tag, no_name = editor_languages.not_set()
        tags = [known(tag) or no_tag for tag in self._languages]
        for menu, tag in zip(self._menus, tags, strict=True):
            menu.value = tag
        if self._are_filled and [menu.value for menu in self._menus] == tags:
            return  # A menu that is filled again loses its place under the keys.
        self._are_filled = True
        tags_by_name = {n: tag for tag, n in editor_languages.options(self._languages).items()}
        order = window.Intl.Collator.new(document.documentElement.lang).compare
        names = window.Array.of(*tags_by_name).sort(order).to_py()
        for menu, tag in zip(self._menus, tags, strict=True):
            choices = (make("option", name, value=tags_by_name[name]) for name in names)
            menu.replaceChildren(make("option", no_name, value=no_tag), *choices)
            menu.value = tag

    def _on_change(self, event: Js) -> None:
        if event.target in self._menus:
            side, tag = self._menus.index(event.target), event.target.value
            self._page.send(intents.Edit(lambda draft: draft.choose_language(side, tag)))
        else:
            self._page.narrator.voices.allow_online(event.target.checked)
