"""What a player can set. Each setting is an enum, so a value says which setting it is for."""

from enum import Enum
from typing import NamedTuple


class SoundSetting(Enum):
    ON = "on"
    OFF = "off"


class Motion(Enum):
    SYSTEM = "system"
    REDUCED = "reduced"


class Pace(Enum):
    STANDARD = "standard"
    RELAXED = "relaxed"


class Theme(Enum):
    LIGHT = "light"
    DARK = "dark"
    SYSTEM = "system"


class CardSize(Enum):
    STANDARD = "standard"
    BIG = "big"


class LetterKeys(Enum):
    ON = "on"
    OFF = "off"


class ReadAloud(Enum):
    ON = "on"
    OFF = "off"


Setting = SoundSetting | Motion | Pace | Theme | CardSize | LetterKeys | ReadAloud


class Settings(NamedTuple):
    sound: SoundSetting = SoundSetting.ON
    motion: Motion = Motion.SYSTEM
    pace: Pace = Pace.STANDARD
    theme: Theme = Theme.LIGHT
    cards: CardSize = CardSize.STANDARD
    letter_keys: LetterKeys = LetterKeys.ON
    read_aloud: ReadAloud = ReadAloud.OFF


KINDS: dict[str, type[Setting]] = {name: type(v) for name, v in Settings()._asdict().items()}
FIELDS = {kind: name for name, kind in KINDS.items()}
