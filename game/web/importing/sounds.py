"""A sound file as a face. It all raises RefusedError."""

from typing import TYPE_CHECKING

from game.decks.formats.foreign.file_kinds import sound_name
from game.decks.limits import DeckProblem
from game.play.decks.imports import Found, sound_found
from game.present import import_messages
from game.web.platform.dom import Js, normalized
from game.web.sources import part

if TYPE_CHECKING:
    from game.decks.formats.wav import Wav


async def converted(blob: Js) -> "Wav":
    await part("sounds")
    from game.web.sounds.decoding import converted

    return await converted(blob)


async def read_sound_file(file: Js, otherwise_named: str) -> Found:
    DeckProblem.SOUND_TOO_LARGE.check_size(file.size)
    wav = await converted(file)
    found = sound_found(wav, sound_name(normalized(file.name)) or otherwise_named)
    return found._replace(remark=import_messages.sounds_cut() if wav.is_cut else "")
