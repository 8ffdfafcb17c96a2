from collections.abc import Callable, Sequence
from typing import Generic, TypeVar

from pyscript import document

from game.play.events import DeckChange, DeckChanged, Event, Reported
from game.play.intents import DeckCommand
from game.present.actions import Action
from game.present.panels import decks
from game.web.panels.view import PanelView
from game.web.platform import parts
from game.web.platform.dom import (
    Js,
    by_id,
    from_template,
    in_languages,
    set_progress,
    show,
    when_chosen,
)


class View(PanelView[decks.Decks]):
    present = staticmethod(decks.model)

    def bind(self) -> None:
        self._live = KeyedList("deck-list", "listed-deck", _fill)
        self._deleted = KeyedList("deleted-list", "deleted-deck", self._fill_deleted)
        self._asked_about = ""  # The deck that is about to be removed for good.
        when_chosen("deck-files", self.page.import_files)

    def enter(self) -> None:
        super().enter()
        self._asked_about = ""
        parts.fetch("editor")  # So that it is there when it is asked for.

    def forget_drawing(self) -> None:
        super().forget_drawing()
        self._live.forget_drawing()
        self._deleted.forget_drawing()

    def draw(self, model: decks.Decks) -> None:
        had_focus = document.activeElement
        self._live.draw(model.live)
        self._deleted.draw(model.deleted)
        show("recently-deleted", bool(model.deleted))
        set_progress(by_id("decks-progress"), model.unlisted_import)
        if not had_focus.isConnected:
            (self._live.element(had_focus.value, "button") or by_id("decks")).focus()

    def act(self, action: Action, value: str) -> None:
        if action is Action.IMPORT:
            by_id("deck-files").click()
        else:
            self._asked_about = value if action is Action.ASK_TO_REMOVE else ""
            self._deleted.forget_drawing()
            self._deleted.draw(self.model.deleted)
            self._deleted.element(value, ".keep" if self._asked_about else ".ask").focus()

    def perform(self, event: Event) -> None:
        match event:
            case Reported(DeckChanged(DeckChange.DELETED)):
                by_id("recently-deleted").scrollIntoView()

    def _fill_deleted(self, item: Js, deck: decks.Deleted) -> None:
        is_asked_about = deck.key == self._asked_about
        _fill_lines(item, deck._replace(details=deck.question) if is_asked_about else deck)
        for button, label in zip(item.querySelectorAll("button"), deck.buttons, strict=True):
            button.textContent, button.ariaLabel = label
            button.hidden = button.matches(".sure, .keep") != is_asked_about


def _fill(item: Js, deck: decks.Listed) -> None:
    _fill_lines(item, deck)
    choose, edit, save = item.querySelectorAll("button")
    choose.dataset.action = (DeckCommand.CHOOSE if deck.playable else DeckCommand.EDIT).value
    choose.ariaCurrent = str(deck.chosen).lower()
    edit.textContent, edit.ariaLabel = deck.edit
    edit.dataset.action = (DeckCommand.EDIT if deck.is_own else DeckCommand.SHARE).value
    save.textContent, save.ariaLabel = deck.save
    save.previousElementSibling.textContent = deck.warning
    save.parentElement.hidden = not deck.warning
    bar = item.querySelector("progress")
    bar.ariaLabel = deck.name
    set_progress(bar, deck.imported)


def _fill_lines(item: Js, deck: decks.Listed | decks.Deleted) -> None:
    item.querySelector("bdi").textContent = deck.name
    item.querySelector(".lines > span").replaceChildren(*in_languages(deck.details, deck.languages))
    for button in item.querySelectorAll("button"):
        button.value = deck.key


Model = TypeVar("Model", bound=decks.Listed | decks.Deleted)


class KeyedList(Generic[Model]):
    """An item stays the same element while it changes, so that it keeps a tap or the focus."""

    def __init__(self, list_id: str, template: str, fill: Callable[[Js, Model], None]) -> None:
        self._list, self._template, self._fill = by_id(list_id), template, fill
        self._items: dict[str, Js] = {}
        self._drawn: dict[str, Model] = {}

    def draw(self, models: Sequence[Model]) -> None:
        for key in self._items.keys() - {model.key for model in models}:
            self._items.pop(key).remove()
        for place, model in enumerate(models):
            if is_new := model.key not in self._items:
                self._items[model.key] = from_template(self._template)
                self._list.insertBefore(self._items[model.key], self._list.children.item(place))
            if is_new or self._drawn.get(model.key) != model:
                self._fill(self._items[model.key], model)
        self._drawn = {model.key: model for model in models}

    def element(self, key: str, selector: str) -> Js:
        return self._items[key].querySelector(selector) if key in self._items else None

    def forget_drawing(self) -> None:
        self._drawn = {}
