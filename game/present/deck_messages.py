"""Why a deck, a file or a link cannot be used, and what to do instead."""

from game.decks import limits
from game.decks.limits import DeckProblem
from game.present.text import _, sentences
from game.translatable import N_

MB = 1_000_000
PROBLEMS = {
    DeckProblem.EMPTY: N_("There are no pairs in that."),
    DeckProblem.TOO_MANY_PAIRS: N_("A deck can have up to {limit} pairs. Split it into several."),
    DeckProblem.TOO_MANY_PHOTOS: N_("A deck can have up to {limit} photos. Split it into several."),
    DeckProblem.FACE_TOO_LONG: N_("A card can have up to {limit} characters."),
    DeckProblem.NAME_TOO_LONG: N_("A deck's name can have up to {limit} characters."),
    DeckProblem.PHOTO_TOO_LARGE: N_("A photo can be up to {limit} MB."),
    DeckProblem.LIST_TOO_LARGE: N_("A list can be up to {limit} MB."),
    DeckProblem.FILE_TOO_LARGE: N_("A file can be up to {limit} MB."),
    DeckProblem.UNPACKS_TOO_LARGE: N_(
        "That unpacks to too much. A link may unpack to {link} MB, and a file to {limit} MB."
    ),
    DeckProblem.SPREADSHEET: N_(
        "That is a spreadsheet (such as .xlsx). Save it as CSV, or copy its rows and paste them."
    ),
    DeckProblem.ANKI_PACKAGE: N_(
        "That is an Anki package (.apkg). In Anki, export it as “Notes in Plain Text”."
    ),
    DeckProblem.HEIC: N_("That is a HEIC photo, which this browser cannot open. Save it as JPEG."),
    DeckProblem.OTHER_PICTURE: N_("That picture could not be opened. Save it as JPEG or PNG."),
    DeckProblem.DOCUMENT: N_("That is a document. Copy the list in it and paste that."),
    DeckProblem.BACKUP: N_("That is a backup. Restore it under Progress."),
    DeckProblem.OTHER_H5P: N_("That H5P file is not a Memory Game, the only kind that opens here."),
    DeckProblem.OTHER_ZIP: N_(
        "That is a ZIP file. Unpack it, then choose the list or photos in it."
    ),
    DeckProblem.UNKNOWN_FILE: N_("That is not a list, a photo, an H5P game or a deck file."),
    DeckProblem.UNREADABLE_TEXT: N_("Its letters could not be read. Save it as “CSV UTF-8”."),
    DeckProblem.ALL_ON_ONE_LINE: N_("That is all on one line. Put each pair on a line of its own."),
    DeckProblem.DAMAGED: N_("That file is damaged or cut short."),
    DeckProblem.NEWER: N_("That deck is from a newer version. Reload to update, then try again."),
    DeckProblem.NO_LINK: N_("There is no deck in that link. Ask for it again."),
    DeckProblem.LINK_CUT_SHORT: N_("That deck's link is cut short. Ask for it again."),
    DeckProblem.LINK_DAMAGED: N_("That deck's link is damaged. Ask for it again."),
    DeckProblem.LINK_TOO_LONG: N_(
        "A link can have up to {limit} characters, so this deck needs a file."
    ),
    DeckProblem.HAS_PHOTOS: N_("Photos do not fit in a link, so this deck needs a file."),
}
LIMITS = {
    DeckProblem.TOO_MANY_PAIRS: limits.MOST_PAIRS,
    DeckProblem.TOO_MANY_PHOTOS: limits.MOST_PHOTOS,
    DeckProblem.FACE_TOO_LONG: limits.LONGEST_FACE,
    DeckProblem.NAME_TOO_LONG: limits.LONGEST_NAME,
    DeckProblem.PHOTO_TOO_LARGE: limits.LARGEST_PHOTO_BYTES // MB,
    DeckProblem.LIST_TOO_LARGE: limits.LARGEST_LIST_BYTES // MB,
    DeckProblem.FILE_TOO_LARGE: limits.LARGEST_FILE_BYTES // MB,
    DeckProblem.UNPACKS_TOO_LARGE: limits.LARGEST_UNPACKED_ZIP_BYTES // MB,
    DeckProblem.LINK_TOO_LONG: limits.LONGEST_LINK,
}


def deck_problem(problem: DeckProblem, line: int = 0) -> str:
    link = limits.LARGEST_UNPACKED_LINK_BYTES // MB
    said = _(PROBLEMS[problem], limit=LIMITS.get(problem, 0), link=link)
    return sentences(said, _("See line {line}.", line=line) if line else "")
