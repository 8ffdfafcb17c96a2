from collections.abc import Callable, Sequence
from typing import Generic, Protocol, TypeVar

from pyscript import document

from game.play.events import DeckChange, DeckChanged, Event, Reported
from game.play.intents import DeckCommand, Import
from game.present.actions import Action
from game.present.panels import decks
from game.web.input import sources
from game.web.panels.view import PanelView
from game.web.platform import parts
from game.web.platform.dom import Js, by_id, from_template, set_progress, show, when_chosen


class View(PanelView[decks.Decks]):
    present = staticmethod(decks.model)

    def bind(self) -> None:
        self._live = KeyedList("deck-list", "listed-deck", _fill)
        self._deleted = KeyedList("deleted-list", "deleted-deck", self._fill_deleted)
        self._asked_about = ""  # The deck that is about to be removed for good.
        when_chosen("deck-files", self._import)

    def enter(self) -> None:
        super().enter()
        self._asked_about = ""
        parts.fetch("editor")  # So that it is there when it is asked for.

    def forget_drawing(self) -> None:
        super().forget_drawing()
        self._live.forget_drawing()
        self._deleted.forget_drawing()

    def draw(self, model: decks.Decks) -> None:
        self._model, had_focus = model, document.activeElement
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
            self._deleted.draw(self._model.deleted)
            self._deleted.element(value, ".keep" if self._asked_about else ".ask").focus()

    def perform(self, event: Event) -> None:
        match event:
            case Reported(DeckChanged(DeckChange.DELETED)):
                by_id("recently-deleted").scrollIntoView()

    def _import(self, files: list[Js]) -> None:
        self.page.send(Import([sources.of_file(file) for file in files]))

    def _fill_deleted(self, row: Js, deck: decks.Deleted) -> None:
        _fill_lines(row, deck.name, deck.note, deck.key)
        for button, label in zip(row.querySelectorAll("button"), deck.buttons, strict=True):
            button.textContent, button.ariaLabel = label
            button.hidden = button.matches(".sure, .keep") != (deck.key == self._asked_about)


def _fill(row: Js, deck: decks.Listed) -> None:
    _fill_lines(row, deck.name, deck.note, deck.key)
    choose, edit, save = row.querySelectorAll("button")
    choose.dataset.action = (DeckCommand.CHOOSE if deck.playable else DeckCommand.EDIT).value
    choose.ariaCurrent = str(deck.chosen).lower()
    edit.textContent, edit.ariaLabel = deck.edit
    edit.hidden = not deck.is_own
    save.textContent, save.ariaLabel = deck.save
    save.previousElementSibling.textContent = deck.warning
    save.parentElement.hidden = not deck.warning
    bar = row.querySelector("progress")
    bar.ariaLabel = deck.name
    set_progress(bar, deck.imported)


def _fill_lines(row: Js, name: str, note: str, key: str) -> None:
    row.querySelector("bdi").textContent = name
    row.querySelector(".lines > span").textContent = note
    for button in row.querySelectorAll("button"):
        button.value = key


class Keyed(Protocol):
    @property
    def key(self) -> str: ...


Model = TypeVar("Model", bound=Keyed)


class KeyedList(Generic[Model]):
    """A row stays the same element while it changes, so that it keeps a tap or the focus."""

    def __init__(self, list_id: str, template: str, fill: Callable[[Js, Model], None]) -> None:
        self._list, self._template, self._fill = by_id(list_id), template, fill
        self._rows: dict[str, Js] = {}
        self._drawn: dict[str, Model] = {}

    def draw(self, models: Sequence[Model]) -> None:
        for key in self._rows.keys() - {model.key for model in models}:
            self._rows.pop(key).remove()
        for place, model in enumerate(models):
            if is_new := model.key not in self._rows:
                self._rows[model.key] = from_template(self._template)
                self._list.insertBefore(self._rows[model.key], self._list.children.item(place))
            if is_new or self._drawn.get(model.key) != model:
                self._fill(self._rows[model.key], model)
        self._drawn = {model.key: model for model in models}

    def element(self, key: str, selector: str) -> Js:
        return self._rows[key].querySelector(selector) if key in self._rows else None

    def forget_drawing(self) -> None:
        self._drawn = {}
