"""An edition: the game with one deck inside it, on which it opens."""

from pathlib import Path
from typing import NamedTuple

from game.decks.formats.deck_file import DeckFile, read_deck_file, write_deck_file
from game.decks.formats.edition import as_opened
from game.decks.limits import DeckError, DeckProblem
from game.json_text import from_json
from game.problems import RefusedError
from tools.build import BuildError
from tools.build.parts import Part

HOW_TO_MAKE_ONE = "Save one in the game: Tables, Deck, Edit, Share, Save as a file."


class Edition(NamedTuple):
    file: DeckFile
    locked: bool

    @property
    def parts(self) -> dict[str, Part]:
        """For the site. The single file holds the deck itself."""
        return {"edition": Part(files={"deck.json": b"".join(write_deck_file(self.file))})}


def read_edition(path: Path, *, locked: bool) -> Edition:
    try:
        DeckProblem.FILE_TOO_LARGE.check_size(path.stat().st_size)
        file = read_deck_file(from_json(path.read_bytes()))
    except ValueError as error:
        problem = error.problem if isinstance(error, DeckError) else DeckProblem.DAMAGED
        cause = problem.name.lower().replace("_", " ")
        raise BuildError(f"{path} is not a usable deck file ({cause}). {HOW_TO_MAKE_ONE}") from None
    try:
        return Edition(as_opened(file, locked=locked), locked)
    except RefusedError:
        raise BuildError(f"{path} has too few different pairs to play: it takes two.") from None
