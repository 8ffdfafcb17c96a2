"""What is particular to Anki's text export: its # lines, and the markup in its fields."""

import re
from typing import NamedTuple

from game.decks.lists.plain_text import unescaped

# A spreadsheet that saves the file again may quote these lines.
SETTING = re.compile(r'"?#([a-z][a-z ]{0,20}):(.*)', re.IGNORECASE)
NOT_FACES = ("guid column", "notetype column", "deck column", "tags column")
KNOWN_SETTINGS = {"separator", "html", "columns", "deck", "notetype", "tags", *NOT_FACES}
SEPARATORS = {"tab": "\t", "comma": ",", "semicolon": ";", "space": " ", "pipe": "|", "colon": ":"}

SOUND = re.compile(r"\[(?:sound|anki:play):[^][]*+\]")
ANSWER_RULE = re.compile(r"""<hr\s+id=["']?answer\b[^<>]*+>""", re.IGNORECASE)
UNSEEN = re.compile(r"<(style|script|rt)\b.*?(?:</\1>|\Z)|<!--.*?(?:-->|\Z)", re.I | re.DOTALL)
TAG = re.compile(r"""</?([a-z][a-z0-9]*+)(?:"[^"<]*+"|[^<>])*+>""", re.IGNORECASE)
ALT = re.compile(r"""\salt\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s>]+))""", re.IGNORECASE)
BREAKS = {"br", "div", "p", "hr", "li", "td", "th", "h1", "h2", "h3", "h4", "h5", "h6"}


class Export(NamedTuple):
    lines: int  # How many its settings take.
    separator: str  # Empty where it does not say.
    html: bool
    column_names: str  # Separated as the rows are.
    not_faces: frozenset[int]  # Columns, from 0.
    title: str


class Field(NamedTuple):
    text: str
    pictures: int = 0
    has_sound: bool = False


def read_export(lines: list[str]) -> Export | None:
    settings = {}
    length = 0
    for number, line in enumerate(lines, 1):
        if setting := SETTING.match(line):
            settings[setting[1].lower()] = setting[2]
            length = number
        elif line.strip():
            break
    if KNOWN_SETTINGS.isdisjoint(settings):
        return None
    values = {key: value.strip(' \t,;"') for key, value in settings.items()}
    named = values.get("separator", "").lower()
    places = (values.get(key, "") for key in NOT_FACES)
    return Export(
        lines=length,
        separator=SEPARATORS.get(named, "") if named[1:] else settings.get("separator", "")[:1],
        html=values.get("html", "").lower() == "true",
        column_names=settings.get("columns", ""),
        not_faces=frozenset(int(n) - 1 for n in places if re.fullmatch("[0-9]{1,4}", n)),
        title=(values.get("name") or values.get("deck", "")).rpartition("::")[2],
    )


def read_field(field: str, html: bool) -> Field:
    pictures = 0

    def shown(tag: re.Match[str]) -> str:
        nonlocal pictures
        name = tag[1].lower()
        if name != "img":
            return " " if name in BREAKS else ""
        pictures += 1
        alt = ALT.search(tag[0])
        return f" {''.join(alt.groups(''))} " if alt else " "

    has_tags = html and "<" in field
    if has_tags:
        field = ANSWER_RULE.split(field)[-1]  # A card's back begins by repeating its front.
    field, sounds = SOUND.subn(" ", field)
    if has_tags:
        field = TAG.sub(shown, UNSEEN.sub("", field))
    return Field(unescaped(field) if html else field, pictures, sounds > 0)
