"""A sound file's samples."""

from pyscript import window

from game.web.platform.dom import Js
from game.web.platform.promises import if_kept


async def decoded(blob: Js, samples_a_second: int) -> Js:
    """An AudioBuffer, or None. An offline context needs no gesture, and wakes no speaker."""
    if not getattr(window, "OfflineAudioContext", None):
        return None
    context = window.OfflineAudioContext.new(1, 1, samples_a_second)
    content = await if_kept(blob.arrayBuffer())
    return None if content is None else await if_kept(context.decodeAudioData(content))
