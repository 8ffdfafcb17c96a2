"""Playing tones and clips through Web Audio. Where audio is missing or refused, nothing happens."""

from contextlib import suppress

from pyodide.ffi import JsException
from pyscript import window

from game.tone import Tone
from game.web.platform.dom import Js

ATTACK_S = 0.008
FADE_S = 0.02
FAINT = 0.001


class Speaker:
    def __init__(self) -> None:
        self._context: Js = None
        self._bus: Js = None  # Everything now sounding, so that it can all be faded at once.
        self._clip: tuple[Js, Js] | None = None  # Its source and its gain.

    def wake(self) -> None:
        """Call on every gesture: browsers start audio only then, and iOS stops it at will."""
        with suppress(JsException):
            if self._context is None and getattr(window, "AudioContext", None):
                self._context = window.AudioContext.new()
            if self._context and self._context.state != "running":
                self._context.resume().catch(lambda _refusal: None)

    def rest(self) -> None:
        """Call when the page is hidden. After an app switch, iOS may leave a context that says it
        is running but is silent, so the next gesture makes a new one."""
        self.hush()
        self.stop_clip()
        context, self._context = self._context, None
        if context is not None:
            context.close().catch(lambda _refusal: None)

    def play(self, tones: list[Tone]) -> None:
        if not tones or self._context is None:
            return
        with suppress(JsException):
            if self._context.state != "running":
                self.hush()  # Or sounds would pile up, to burst out when audio starts.
            if self._bus is None:
                self._bus = self._context.createGain()
                self._bus.connect(self._context.destination)
            now = self._context.currentTime
            for tone in tones:
                self._schedule(tone, now + tone.at)

    def hush(self) -> None:
        bus, self._bus = self._bus, None
        if bus is None:
            return
        if self._context.state == "running":
            bus.gain.setTargetAtTime(0, self._context.currentTime, FADE_S / 3)
        else:
            bus.disconnect()

    def play_clip(self, buffer: Js) -> None:
        if self._context is None:
            return
        with suppress(JsException):
            source, volume = self._context.createBufferSource(), self._context.createGain()
            source.buffer = buffer
            source.connect(volume).connect(self._context.destination)
            source.start()
            self._clip = (source, volume)

    def stop_clip(self) -> None:
        clip, self._clip = self._clip, None
        if clip:
            (source, volume), now = clip, self._context.currentTime
            volume.gain.setTargetAtTime(0, now, FADE_S / 3)
            source.stop(now + 2 * FADE_S)

    def _schedule(self, tone: Tone, start: float) -> None:
        end = start + tone.lasts
        oscillator, envelope = self._context.createOscillator(), self._context.createGain()
        oscillator.type = tone.wave
        frequency, gain = oscillator.frequency, envelope.gain
        frequency.setValueAtTime(tone.hertz, start)
        frequency.exponentialRampToValueAtTime(tone.hertz * tone.glide, end)
        # From silence and back to it, or the ends would click.
        gain.value = 0
        gain.setValueAtTime(0, start)
        gain.linearRampToValueAtTime(tone.loudness, start + ATTACK_S)
        gain.exponentialRampToValueAtTime(FAINT, end)
        gain.linearRampToValueAtTime(0, end + FADE_S)
        oscillator.connect(envelope).connect(self._bus)
        oscillator.start(start)
        oscillator.stop(end + FADE_S)
