"""Making and restoring backups. Each goes on to its answer, whatever panel is closed meanwhile."""

from collections.abc import Mapping
from datetime import date

from game.blobs import Blob
from game.play.decks.imports import Fault
from game.play.events import BackupRestored, FilesMade, Working
from game.play.host import Host
from game.problems import RefusedError
from game.saves.store import Saves


async def back_up(saves: Saves, host: Host, today: date) -> None:
    host.answer(Working.BACKING_UP)
    files, left_out, lacking_photos = await saves.back_up()
    endings = [f"-{n}-of-{len(files)}" * (len(files) > 1) for n in range(1, len(files) + 1)]
    named = {
        f"picnic-pairs-{today}{end}.json": file for end, file in zip(endings, files, strict=True)
    }
    host.answer(FilesMade(named, tuple(left_out), tuple(lacking_photos)))


async def restore(saves: Saves, host: Host, files: Mapping[str, Blob]) -> None:
    """A file that is refused costs only itself."""
    host.answer(Working.RESTORING)
    done, faults = [], []
    for name, file in files.items():
        try:
            done.append(await saves.restore(file, host.new_id))
        except RefusedError as refusal:
            if len(files) == 1:
                raise
            faults.append(Fault(name, refusal.problem))
    host.answer(BackupRestored(tuple(done), tuple(faults)))
