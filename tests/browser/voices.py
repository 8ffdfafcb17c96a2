"""A stand-in for the browser's voices, which notes what it is asked."""

import json

STAND_IN = """
  window.voices = VOICES.map(([lang, localService]) => ({ name: lang, lang, localService }));
  window.heard = [];
  window.askedForVoices = 0;
  window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text } };
  Object.defineProperty(window, "speechSynthesis", { value: {
    getVoices: () => (askedForVoices++, [...voices]),
    cancel: () => heard.push("cut"),
    speak({ text, voice }) {
      if (window.voiceFails) throw new DOMException("failed", "InvalidStateError");
      heard.push(`${voice.lang} ${text}`);
    },
  } });
"""


def voices(*on_device, online=()):
    """A script for the start of each page. Like older Safari's, it never says that voices came."""
    listed = [*((tag, False) for tag in online), *((tag, True) for tag in on_device)]
    return STAND_IN.replace("VOICES", json.dumps(listed))


def heard(player):
    """Since it was last asked."""
    return player.page.evaluate("heard.splice(0)")
