"""The part of the editor's chooser that gives a side its sound."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from pyscript import document

from game.decks.editing.draft import BLANK_ROW, Draft
from game.decks.faces import Face, sound_of, without_sound
from game.play import intents
from game.play.decks.imports import Source
from game.play.events import Imported
from game.present.actions import Action
from game.present.messages import message
from game.present.panels import editor
from game.present.text import said
from game.problems import Problem
from game.web import sources
from game.web.panels.view import Page
from game.web.platform import parts
from game.web.platform.dom import Js, by_id, set_text, show, when_chosen

if TYPE_CHECKING:
    from game.web.sounds.recorder import Recorder


class SoundChooser:
    def __init__(self, page: Page) -> None:
        self._page = page
        self._draft, self._at = Draft("", {}), (0, 0)
        self._recorder: Recorder | None = None
        self._wish: object = None  # To record, while the recorder is on its way.
        self.is_awaited = False  # Whether the next import to end is a sound from here.
        when_chosen("one-sound", self.take_file)

    @property
    def _face(self) -> Face:
        return self._draft.rows.get(self._at[0], BLANK_ROW).faces[self._at[1]]

    def draw(self, draft: Draft, at: tuple[int, int]) -> None:
        if draft is not self._draft or at != self._at:
            self.leave()
        self._draft, self._at = draft, at
        self._draw()

    def leave(self) -> None:
        self._wish, self.is_awaited = None, False
        if self._recorder:
            self._recorder.cancel()
        set_text("sound-note", "")

    def act(self, action: Action) -> None:
        match action:
            case Action.RECORD if self._recorder and self._recorder.is_recording:
                self._recorder.stop()
            case Action.RECORD:
                self._record()
            case Action.USE_SOUND:
                self.leave()
                by_id("one-sound").click()
            case Action.LISTEN:
                self._page.narrator.audition(self._face)
            case Action.REMOVE_SOUND:
                self._page.narrator.hush()
                self._change(without_sound)
                by_id("record").focus()
                self._page.live.say(editor.sound_removed())
            case Action.SHOW_WORDS:
                self._change(editor.with_words_toggled)

    def take_file(self, files: list[Js]) -> None:
        self.leave()
        self._put(sources.of_sound_file(files[0], editor.sound_name(self._draft, *self._at)))

    def report(self, imported: Imported, remark: str) -> None:
        self.is_awaited = False
        if imported.faults:
            set_text("sound-note", message(imported))
        else:
            self._page.live.say(editor.sound_added(remark))

    def _draw(self) -> None:
        recorder, face = self._recorder, self._face
        is_recording = bool(recorder and recorder.is_recording)
        set_text("record", editor.record_label(is_recording))
        by_id("record").classList.toggle("recording", is_recording)
        show("recording-note", is_recording)
        show("sound-tools", bool(sound_of(face)) and not is_recording)
        shows_words = editor.shows_words(face)
        show("show-words-row", shows_words is not None and not is_recording)
        by_id("show-words").checked = bool(shows_words)

    def _change(self, change: Callable[[Face], Face]) -> None:
        slot, side = self._at
        self._page.send(intents.Edit(lambda draft: draft.change_sound(slot, side, change)))

    def _record(self) -> None:
        def begin(_part: parts.Part) -> None:
            from game.web.sounds.recorder import Recorder

            if wish is self._wish and not document.hidden:
                self._recorder = self._recorder or Recorder(self._draw, self._take, self._tell)
                self._recorder.start()

        self.leave()
        self._page.narrator.hush()
        self._wish = wish = object()
        parts.load("sounds", begin, lambda: self._tell(Problem.PART_MISSING))

    def _take(self, recording: Js, ran_out: bool) -> None:
        set_text("sound-note", editor.time_ran_out() if ran_out else "")
        self._put(sources.of_recording(recording, editor.sound_name(self._draft, *self._at)))

    def _put(self, source: Source) -> None:
        self.is_awaited = True
        self._page.send(intents.Import([source], onto=self._at, lists_faults=False))

    def _tell(self, problem: Problem) -> None:
        set_text("sound-note", said(problem))
