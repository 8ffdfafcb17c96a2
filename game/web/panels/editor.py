"""The deck editor. The session holds the draft: this draws it, and asks for each change."""

from collections.abc import Callable
from contextlib import suppress

from pyscript import document, window

from game.decks.built_in import DRAWINGS, MOTIF_SETS, PICNIC
from game.decks.editing.draft import Draft
from game.decks.faces import Drawing, filled_in, identity
from game.decks.languages import languages_of
from game.decks.limits import LONGEST_NAME
from game.play import intents
from game.play.events import Event, Imported, Signal
from game.play.scene import Scene
from game.present.actions import Action
from game.present.names import face_name
from game.present.panels import editor
from game.saves.view import SavesView
from game.web import sources
from game.web.panels.editor_emoji import EmojiSearch, PictureAdder
from game.web.panels.editor_import import ImportReportView
from game.web.panels.editor_languages import LanguageFold
from game.web.panels.editor_rows import RowElements, set_field
from game.web.panels.editor_sound import SoundChooser
from game.web.panels.view import PanelView
from game.web.platform.dom import (
    Js,
    by_id,
    key_of,
    listen,
    make,
    normalized,
    set_attribute,
    set_flag,
    set_progress,
    set_text,
    show,
    when_chosen,
)


class View(PanelView[editor.Editor]):
    present = staticmethod(editor.model)

    def bind(self) -> None:
        self._draft = Draft("", {})
        self._at = (0, 0)  # The slot and side that the preview and the picker are about.
        self._motif_set = PICNIC.key
        self._asked_to_persist = False
        self._rows, self._report = RowElements(self.page.faces), ImportReportView(self.page.send)
        self._languages = LanguageFold(self.page)
        self._sound = SoundChooser(self.page)
        self._emoji, self._adder = EmojiSearch(self.page), PictureAdder(self.page, self._reveal)
        form = by_id("editor-form")
        listen(form, "input", self._on_input)
        listen(form, "focusin", self._on_focus)
        listen(form, "keydown", self._on_key)
        when_chosen("photo-files", self.page.import_files)
        when_chosen("one-photo", self._put_photo)

    def enter(self) -> None:
        super().enter()
        self._show_picker(False)

    def forget_drawing(self) -> None:
        super().forget_drawing()
        self._rows.forget_drawing()
        self._report.forget_drawing()
        self._languages.forget_drawing()

    def refresh(self, scene: Scene, saves: SavesView) -> None:
        super().refresh(scene, saves)
        self._languages.draw(self._draft.languages)  # The browser's voices are in no model.

    def draw(self, model: editor.Editor) -> None:
        draft = model.draft
        if draft is not self._draft:
            self._draft, self._at = draft, (draft.slots[0], 0)
            self._show_picker(False)
            self._languages.unfold(False)
            set_text("persist-note", "")
        elif self._at[0] not in draft.rows:
            self._at = (draft.changed_at, self._at[1])
        had_focus = document.activeElement
        self._rows.draw(draft)
        if not had_focus.isConnected:
            self._rows.focus(self._at[0])
        self._draw_preview()
        self._sound.draw(draft, self._at)
        self._adder.draw(draft, is_just_read=model.report.listing is not None)
        self._report.draw(model.report)
        set_field(by_id("deck-name"), draft.name, LONGEST_NAME)
        set_text("deck-size", model.size)
        set_text("editor-warning-text", model.warning)
        show("editor-warning", bool(model.warning))
        for button in ("save-unstored", "delete-deck", "share-deck", "play-deck"):
            set_attribute(button, "value", model.key)
        set_progress(by_id("editor-progress"), model.imported)
        show("undo-edit", draft.can_undo)
        show("deck-tools", model.is_kept)
        for button in ("play-deck", "share-deck"):
            set_flag(button, "aria-disabled", not model.playable)
        if model.is_kept and not self._asked_to_persist:
            self._ask_to_persist()

    def leave(self) -> None:
        self._sound.leave()

    def perform(self, event: Event) -> None:
        if event is Signal.DROPPED:  # Neither a search nor the picker may hide the new rows.
            self._rows.end_search()
            if not by_id("picker").hidden:
                self._leave_picker()
        if not isinstance(event, Imported):
            return
        if self._sound.is_awaited:
            self._sound.report(event, self.model.report.remark)
            return
        self.page.live.say(editor.after_import(self.model, event))
        self._rows.show_any_notes()
        if by_id("picker").hidden and not document.activeElement.matches("#rows input"):
            if self.model.report.listing and not document.activeElement.closest("#how-read"):
                self._rows.reveal(self._draft.slots[-1])  # From below, its first row ends on top.
                self._rows.come_into_view()
            self._reveal(self._draft.changed_at)

    def take_files(self, files: list[Js]) -> None:
        """One photo or sound is for the side that the picker is open on."""
        match [file.type.partition("/")[0] for file in files], by_id("picker").hidden:
            case ["image"], False:
                self._put_photo(files)
            case ["audio"], False:
                self._sound.take_file(files)
            case _:
                super().take_files(files)

    def act(self, action: Action, value: str) -> None:
        at = self._at
        match action:
            case Action.ADD_ROW:
                self._change_rows(Draft.add_row)
            case Action.REMOVE_ROW:
                place = self._rows.place_of(int(value))
                self._change_rows(lambda draft: draft.remove(int(value)))
                self.page.live.say(editor.removed(place))
            case Action.UNDO_EDIT:
                self._change_rows(Draft.undo)
                self.page.live.say(editor.undone())
            case Action.SWAP_SIDES:
                self.page.send(intents.Edit(Draft.swap_sides))
                self.page.live.say(editor.swapped())
            case Action.SHOW_NOTES:
                self._rows.show_notes(not self._rows.has_notes)
            case Action.SHOW_LANGUAGES:
                self._languages.unfold(not self._languages.is_open)
            case Action.ADD_PHOTOS | Action.USE_PHOTO:
                self._sound.leave()
                by_id("photo-files" if action is Action.ADD_PHOTOS else "one-photo").click()
            case Action.PICK_PICTURE:
                again = self._at[1] == int(value) and not by_id("picker").hidden
                self._at = (self._at[0], int(value))
                self._show_picker(not again)
                by_id(f"pick-{value}").focus()  # A row's own button has just been hidden.
            case Action.LEAVE_PICKER:
                self._leave_picker()
            case Action.SHOW_MOTIFS:
                self._motif_set = value
                self._draw_motifs(shown=True)
            case Action.USE_MOTIF:
                self._pick(lambda draft: draft.lay(*at, DRAWINGS[value]))
            case Action.USE_EMOJI:
                self._pick(lambda draft: draft.lay(*at, self._emoji.chosen(int(value))))
            case Action.ADD_PICTURES:
                self._adder.add()
            case Action.USE_TEXT:
                face = editor.without_picture(self._draft.rows[at[0]].faces[at[1]])
                self._pick(lambda draft: draft.put(*at, face))
            case Action.COPY_DECK:
                self.page.send(intents.NewDeck(editor.copy_name(self._draft.name), copy=True))
                self.page.live.say(self._draft.name)
            case _:
                self._sound.act(action)

    def _reveal(self, slot: int) -> None:
        self._at = (slot, self._at[1])
        self._rows.reveal(slot)
        self._draw_preview()

    def _change_rows(self, change: Callable[[Draft], None]) -> None:
        self.page.send(intents.Edit(change))
        self._rows.focus(self._draft.changed_at)

    def _pick(self, change: Callable[[Draft], None]) -> None:
        self.page.send(intents.Edit(change))
        self._leave_picker()

    def _put_photo(self, files: list[Js]) -> None:
        self.page.send(intents.Import([sources.of_file(files[0], only_photo=True)], onto=self._at))
        self._leave_picker()

    def _draw_preview(self) -> None:
        faces = filled_in(self._draft.rows[self._at[0]].faces)
        differs = identity(faces[0]) != identity(faces[1])
        languages = languages_of(faces, self._draft.languages)
        for side, face in enumerate(faces):
            card = by_id(f"preview-{side}")
            card.replaceChildren(self.page.faces.element(face, languages[side]))
            card.className = f"f side-{side}" if differs else "f"

    def _leave_picker(self) -> None:
        self._show_picker(False)
        self._rows.focus(*self._at)

    def _show_picker(self, shown: bool) -> None:
        self._draw_motifs(shown=shown)
        self._sound.leave()
        self._sound.draw(self._draft, self._at)
        if shown:
            self._emoji.open(self._draft, *self._at)
        else:
            self._emoji.close()
        show("picker", shown)
        show("rows-part", not shown)
        for side in (0, 1):
            set_flag(f"pick-{side}", "aria-expanded", shown and side == self._at[1])

    def _draw_motifs(self, *, shown: bool) -> None:
        motifs = MOTIF_SETS[self._motif_set].motifs if shown else ()
        by_id("motif-choices").replaceChildren(*map(self._motif_button, motifs))
        for key in MOTIF_SETS:
            set_flag(f"motifs-{key}", "aria-pressed", key == self._motif_set)

    def _motif_button(self, motif: Drawing) -> Js:
        picture, action = self.page.faces.element(motif), Action.USE_MOTIF.value
        return make(
            "button", picture, data_action=action, value=motif.symbol, aria_label=face_name(motif)
        )

    def _on_input(self, event: Js) -> None:
        field, typed = event.target, normalized(event.target.value)
        if field.id == "deck-name":
            self.page.send(intents.Edit(lambda draft: draft.rename(typed)))
        elif field.id == "row-search":
            self._rows.search(typed)
        elif (spot := self._rows.spot_of(field)) and spot[1] == editor.NOTE:
            self.page.send(intents.Edit(lambda draft: draft.write_note(spot[0], typed)))
        elif spot:
            self.page.send(intents.Edit(lambda draft: draft.type_in(*spot, typed)))

    def _on_focus(self, event: Js) -> None:
        if spot := self._rows.spot_of(event.target):
            moved, self._at = spot[0] != self._at[0], (spot[0], spot[1] % editor.NOTE)
            if moved:
                self._draw_preview()

    def _on_key(self, event: Js) -> None:
        key = key_of(event)
        if key == "Escape" and not by_id("picker").hidden:
            event.stopPropagation()
            self._leave_picker()
        elif key == "Escape" and event.target.id == "row-search":
            event.stopPropagation()
            if not (self._rows.end_search() or event.repeat):
                self.page.send(intents.Command.CLOSE)
        elif key == "Enter" and event.target.id == "emoji-search":
            (by_id("emoji-choices").firstChild or event.target).focus()
        elif key == "Enter" and event.target.matches('[type="text"]'):
            self._go_on_from(event.target)
        else:
            return
        event.preventDefault()

    def _go_on_from(self, field: Js) -> None:
        """To the next field, and from the last to a new row."""
        slot, side = self._rows.spot_of(field) or (-1, 1)
        if side == 0:
            self._rows.focus(slot, 1)
        elif following := self._rows.after(slot):
            self._rows.focus(following[0])
        elif field.id != "row-search":
            self._change_rows(Draft.add_row)

    def _ask_to_persist(self) -> None:
        def answered(granted: object) -> None:
            set_text("persist-note", "" if granted is True else editor.may_be_cleared())

        self._asked_to_persist = True
        with suppress(AttributeError):  # Only a secure context can ask.
            window.navigator.storage.persist().then(answered, answered)
            return
        answered(False)
