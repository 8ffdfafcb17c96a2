"""Which language a face is in."""

from game.decks.deck import Languages
from game.decks.faces import Drawing, Emoji, Face, Faces, Photo, Sound, Text, Voiced, Word

# BCP 47's "undetermined". The player has said that a side has none, so nothing else gives it one.
UNDETERMINED = "und"
# Codes that lists and voices still use for one and the same language.
SAME_AS = {"cmn": "zh", "in": "id", "iw": "he", "ji": "yi", "nb": "no", "tl": "fil"}


def known(tag: str) -> str:
    return "" if tag == UNDETERMINED else tag


def either(languages: Languages, otherwise: Languages) -> Languages:
    return languages[0] or otherwise[0], languages[1] or otherwise[1]


def differ(languages: Languages, others: Languages) -> bool:
    """On a side where both are known."""
    sides = zip(map(known, languages), map(known, others), strict=True)
    return any(one and other and base_of(one) != base_of(other) for one, other in sides)


def language_of(face: Face, side_language: str) -> str:
    """Empty if it is unknown, or if the face's name is the game's own and follows the interface."""
    match face:
        case Text():
            return known(side_language)
        case Emoji() | Photo() | Sound():
            return known(side_language) if face.name else ""
        case Drawing() | Word():
            return ""
        case Voiced():
            return language_of(face.seen, side_language)


def languages_of(faces: Faces, sides: Languages) -> Languages:
    """A face that is matched with itself, or its emoji, takes whichever language is known."""
    first, second = map(language_of, faces, sides)
    seen = (face.seen if isinstance(face, Voiced) else face for face in faces)
    one, other = (Text(face.name) if isinstance(face, Emoji) else face for face in seen)
    return (first or second, second or first) if one == other else (first, second)


def base_of(tag: str) -> str:
    """The language without its region or script. Hong Kong's Chinese is spoken as Cantonese."""
    base, *rest = tag.replace("_", "-").lower().split("-")
    return "yue" if base == "zh" and "hk" in rest else SAME_AS.get(base, base)
