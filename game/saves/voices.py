"""What this browser's player has agreed to, and been told, about its voices.

It is true of one browser alone, so it is in localStorage, where no backup looks.
"""

from game.disk import LocalStorage

ONLINE = "picnic-pairs:online-voices"
TOLD = "picnic-pairs:voices-missed"


class VoiceChoices:
    def __init__(self, local: LocalStorage) -> None:
        self._local = local
        self.allows_online = local.get(ONLINE) == "yes"
        self.told_of = set((local.get(TOLD) or "").split())  # Languages that lack a voice.

    def allow_online(self, allowed: bool) -> None:
        self.allows_online = allowed
        self._local.set(ONLINE, "yes" if allowed else "no")

    def note_told(self, language: str) -> None:
        self.told_of.add(language)
        self._local.set(TOLD, " ".join(sorted(self.told_of)))
