"""mypy cannot check what is asked of a JavaScript object, so a stand-in for Web Audio does."""

import runpy
import sys
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import Mock

import game
from game.tone import Tone


def test_a_tone_sounds_with_its_own_wave_pitch_and_time(monkeypatch):
    oscillator = Mock(spec_set=["type", "frequency", "connect", "start", "stop"])
    context = Mock(state="running", currentTime=10, createOscillator=lambda: oscillator)
    window = SimpleNamespace(AudioContext=SimpleNamespace(new=lambda: context))
    monkeypatch.setitem(sys.modules, "pyscript", SimpleNamespace(window=window))
    monkeypatch.setitem(sys.modules, "pyodide.ffi", SimpleNamespace(JsException=OSError))
    monkeypatch.setitem(sys.modules, "game.web.platform.dom", SimpleNamespace(Js=object))
    module = runpy.run_path(str(Path(game.__file__).parent / "web/platform/speaker.py"))

    speaker = module["Speaker"]()
    speaker.wake()
    speaker.play([Tone(300, at=1, lasts=2, loudness=0.1, wave="triangle", glide=2)])

    assert oscillator.type == "triangle"
    oscillator.frequency.setValueAtTime.assert_called_once_with(300, 11)
    oscillator.frequency.exponentialRampToValueAtTime.assert_called_once_with(600, 13)
    oscillator.start.assert_called_once_with(11)
    oscillator.stop.assert_called_once_with(13 + module["FADE_S"])
