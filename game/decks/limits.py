"""How large a deck and its sources may be, and every cause for refusing one."""

from game.problems import RefusedError
from game.translatable import N_, Sentence

MOST_PAIRS = 10_000
MOST_PHOTOS = 300
MOST_SOUNDS = 1000
MOST_SOUND_MINUTES = 20  # They take 51 MB of a deck's file, and its photos up to 30 MB.
MOST_FILES_AT_ONCE = 300
MOST_ROWS = 2 * MOST_PAIRS  # Of a list, counting those that are left out.
MOST_COLUMNS = 100  # The rest are passed over.
MOST_SHEETS = 250
MOST_CELLS = 300_000  # That are not empty, in all the sheets of a workbook.
MOST_ZIP_ENTRIES = 30_000
LONGEST_FACE = 300
LONGEST_EMOJI = 16  # In code points.
LONGEST_NAME = 60
LONGEST_LINK = 8000
LONGEST_SOUND_SECONDS = 10
LARGEST_SCALED_PHOTO_BYTES = 99_000  # As base64, which is how a file holds it.
LARGEST_STORED_PHOTO_BYTES = 2_000_000  # In a deck file, where it is already scaled down.
LARGEST_UNPACKED_LINK_BYTES = 1_000_000
LARGEST_UNPACKED_JSON_BYTES = 2_000_000  # Each description in a ZIP.


class DeckProblem(Sentence):
    EMPTY = N_("There are no pairs in that.")

    TOO_MANY_PAIRS = N_("A deck can have up to {limit} pairs. Split it into several."), MOST_PAIRS
    TOO_MANY_PHOTOS = (
        N_("A deck can have up to {limit} photos. Split it into several."),
        MOST_PHOTOS,
    )
    TOO_MANY_SOUNDS = (
        N_("A deck can have up to {limit} sounds, and 20 minutes in all. Split it into several."),
        MOST_SOUNDS,
    )
    SOUNDS_LEFT_OUT = (
        N_("Some sounds were left out. A deck holds up to {limit}, and 20 minutes in all."),
        MOST_SOUNDS,
    )
    TOO_MANY_FILES = N_("Import up to {limit} files at a time."), MOST_FILES_AT_ONCE
    SOUND_TOO_LONG = N_("A sound can last up to {limit} seconds."), LONGEST_SOUND_SECONDS
    FACE_TOO_LONG = N_("A card can have up to {limit} characters."), LONGEST_FACE
    NAME_TOO_LONG = N_("A deck's name can have up to {limit} characters."), LONGEST_NAME
    PHOTO_TOO_LARGE = N_("A photo can be up to {limit} MB."), 50
    SOUND_TOO_LARGE = N_("A sound file can be up to {limit} MB."), 10  # All of it is decoded.
    LIST_TOO_LARGE = N_("A list can be up to {limit} MB."), 20  # Also an .xls, which is read whole.
    FILE_TOO_LARGE = N_("A file can be up to {limit} MB."), 100  # A deck file or an H5P file.
    UNPACKS_TOO_LARGE = (
        N_("That unpacks to too much. A link may unpack to 1 MB, and a file to {limit} MB."),
        300,
    )
    ZIP_TOO_LARGE = N_("A workbook or Anki package can be up to {limit} MB."), 1000
    TABLES_TOO_LARGE = (
        N_("A workbook or Anki package can unpack to {limit} MB, besides pictures and sounds."),
        30,
    )
    TOO_MANY_ENTRIES = N_("A package can hold up to {limit} files."), MOST_ZIP_ENTRIES
    TOO_MANY_SHEETS = N_("A file can have up to {limit} sheets."), MOST_SHEETS
    TOO_MANY_CELLS = N_("A file can have up to {limit} filled cells."), MOST_CELLS

    SPREADSHEET = N_("That kind of spreadsheet does not open here. Save it as .xlsx or CSV.")
    PASSWORD = N_("That file is protected by a password. Save a copy without one.")
    HEIC = N_("That is a HEIC photo, which this browser cannot open. Save it as JPEG.")
    OTHER_PICTURE = N_("That picture could not be opened. Save it as JPEG or PNG.")
    OTHER_SOUND = N_("That sound could not be opened. Save it as MP3 or WAV.")
    SILENT = N_("Nothing could be heard in that.")
    DOCUMENT = N_("That is a document. Copy the list in it and paste that.")
    BACKUP = N_("That is a backup. Restore it under Progress.")
    OTHER_H5P = N_("That H5P file is not a Memory Game, the only kind that opens here.")
    OTHER_ZIP = N_("That is a ZIP file. Unpack it, then choose the list or photos in it.")
    UNKNOWN_FILE = N_("That is not a list, a photo, a sound, an H5P game or a deck file.")

    UNREADABLE_TEXT = N_("Its letters could not be read. Save it as “CSV UTF-8”.")
    ALL_ON_ONE_LINE = N_("That is all on one line. Put each pair on a line of its own.")
    DAMAGED = N_("That file is damaged or cut short.")
    NEWER = N_("That deck is from a newer version. Reload to update, then try again.")

    NO_LINK = N_("There is no deck in that link. Ask for it again.")
    LINK_CUT_SHORT = N_("That deck's link is cut short. Ask for it again.")
    LINK_DAMAGED = N_("That deck's link is damaged. Ask for it again.")
    LINK_TOO_LONG = (
        N_("A link can have up to {limit} characters, so this deck needs a file."),
        LONGEST_LINK,
    )
    HAS_PHOTOS = N_("Photos do not fit in a link, so this deck needs a file.")
    HAS_SOUNDS = N_("Sounds do not fit in a link, so this deck needs a file.")

    def check(self, amount: int) -> None:
        """For a problem whose limit is a count. Raises DeckError past it."""
        if amount > self.limit:
            raise DeckError(self)

    @property
    def most_bytes(self) -> int:
        """For one whose limit is in megabytes."""
        return self.limit * 1_000_000

    def check_size(self, size: int) -> None:
        if size > self.most_bytes:
            raise DeckError(self)


class DeckError(RefusedError, ValueError):
    pass
