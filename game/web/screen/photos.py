"""A round of photos: the shape of its cards, and a matched photo shown large."""

from collections.abc import Callable

from pyscript import document

from game.play.intents import Command
from game.play.rounds.playback import Phase
from game.play.scene import Scene
from game.present.names import face_name
from game.present.screen import photos
from game.web.platform.dom import (
    Js,
    by_id,
    in_language,
    listen,
    make,
    set_attribute,
    verbatim,
)
from game.web.screen.faces import FaceElements


class PhotoView:
    def __init__(self, faces: FaceElements, focus_board: Callable[[], None], scene: Scene) -> None:
        self._faces, self._scene = faces, scene
        self._shaped: object = None  # The round whose shape the cards have.
        self._enlarged: photos.Enlarged | None = None
        action = Command.PUT_AWAY.value
        self._cover = make("button", id="enlarged", tabindex=-1, data_action=action, hidden="")
        by_id("app").append(self._cover)
        faces.on_photo = self._draw_shape
        listen(self._cover, "focus", lambda _event: focus_board())
        listen(self._cover, "animationend", self._on_animation_end)

    def draw(self, scene: Scene) -> None:
        self._scene = scene
        if scene.round is not self._shaped:
            self._draw_shape()
        if (enlarged := photos.enlarged(scene)) != self._enlarged:
            self._enlarged = enlarged
            self._draw_enlarged(enlarged)

    def _draw_shape(self) -> None:
        """The last round's shape stays until this one's photos have all come."""
        round_ = self._scene.round
        proportions = self._faces.proportions() if photos.is_of_photos(round_) else []
        if proportions is None:
            return
        self._shaped, shape = round_, photos.shape(round_, proportions)
        page = document.documentElement
        if shape:
            page.dataset.photos = "wide" if shape.is_wide_board else "tall"
        else:
            page.removeAttribute("data-photos")
        table = round_.setup.table
        limits = shape and f"--squarest:{shape.widest:.3f};--card-shape:{1 / shape.narrowest:.3f}"
        sides = f"--long-side:{table.columns};--short-side:{table.rows}"
        set_attribute("cloth", "style", f"{limits};{sides}" if limits else None)

    def _draw_enlarged(self, enlarged: photos.Enlarged | None) -> None:
        cover = self._cover
        if enlarged is None:
            cover.className = "leaving"
            return
        lines = [in_language(make("b", n, dir="auto"), tag) for n, tag in enlarged.names.items()]
        lines += [make("span", enlarged.note, dir="auto")] * bool(enlarged.note)
        frames = (
            make("span", self._faces.element(photo), role="img", aria_label=face_name(photo))
            for photo in enlarged.photos
        )
        told = verbatim("span", *lines, cls="told long" if enlarged.has_long_names else "told")
        cover.replaceChildren(make("span", *frames, cls="photos"), told)
        cover.className, cover.hidden = "pausable" * self._can_pause, False

    @property
    def _can_pause(self) -> bool:
        return self._scene.phase is Phase.PLAYING

    def _on_animation_end(self, event: Js) -> None:
        if event.animationName == "put-away":
            self._cover.hidden = True
            self._cover.replaceChildren()
