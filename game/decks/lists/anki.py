"""What is particular to Anki: the # lines of its text export, and the markup in its fields."""

import re
from collections.abc import Collection, Iterable, Iterator
from typing import NamedTuple

from game.decks.lists.plain_text import shifted, tidy, unescaped
from game.decks.lists.tables import Field, Kind, Row

# A spreadsheet that saves the file again may quote these lines.
SETTING = re.compile(r'"?#([a-z][a-z ]{0,20}):(.*)', re.IGNORECASE)
NOT_FACES = ("guid column", "notetype column", "deck column", "tags column")
KNOWN_SETTINGS = {"separator", "html", "columns", "deck", "notetype", "tags", *NOT_FACES}
SEPARATORS = {"tab": "\t", "comma": ",", "semicolon": ";", "space": " ", "pipe": "|", "colon": ":"}

SOUND = re.compile(r"\[(?:sound|anki:play):([^][]*+)\]")
ANSWER_RULE = re.compile(r"""<hr\s+id=["']?answer\b[^<>]*+>""", re.IGNORECASE)
UNSEEN = re.compile(r"<(style|script|rp)\b.*?(?:</\1>|\Z)|<!--.*?(?:-->|\Z)", re.I | re.DOTALL)
TAG = re.compile(r"""<(/?)([a-z][a-z0-9:]*+)((?:"[^"<]*+"|[^<>])*+)>""", re.IGNORECASE)
ATTRIBUTE = re.compile(r"""\s(alt|src)\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s>]+))""", re.IGNORECASE)
BREAKS = {"br", "div", "p", "hr", "li", "td", "th", "h1", "h2", "h3", "h4", "h5", "h6"}
SHIFTED = re.compile(r"<(sup|sub)\b[^<>]*+>((?:[^<]|<(?!/?su[pb]\b))*+)</\1>", re.IGNORECASE)
RUBY = re.compile(r"<ruby\b[^<>]*+>((?:[^<]|<(?!/?ruby\b))*+)</ruby>", re.IGNORECASE)
RUBY_PART = re.compile(r"((?:[^<]|<(?!rt\b))*+)(?:<rt\b[^<>]*+>((?:[^<]|<(?!/rt))*+)(?:</rt>)?)?")
HAN = "\u3005\u3400-\u9fff"
FURIGANA = re.compile(
    f" ?(?<![{HAN}])([{HAN}]++[\u3040-\u30ff]*+)\\[([\u3040-\u312fa-zà-ǜ1-5 ]++)\\]"
)
CLOZE = re.compile(r"\{\{c(\d{1,3})::((?:[^{}]|\{(?!\{)|\}(?!\}))*+)\}\}")
MOST_CLOZES = 20
GAP = "___"
# What only Anki writes, and then HTML that is at work rather than on show.
OWN_MARKUP = re.compile(f"\\[sound:|\\{{\\{{c\\d+::|[{HAN}]\\[[\u3040-\u30ff]")
HTML = re.compile(
    r"<img\s[^<>]*src=|&(?:nbsp|quot|#39|#x27);|[^\s>]<br ?/?>|<br ?/?>\w"
    r"|[^\s=:,;|–-] <br ?/?> |[^<>\t]</(?!script)[a-z]{1,6}>"
)


class Export(NamedTuple):
    lines: int  # How many its settings take.
    separator: str  # Empty where it does not say.
    html: bool | None
    column_names: str  # Separated as the rows are.
    not_faces: frozenset[int]  # Columns, from 0.
    title: str


def read_export(lines: Iterable[str]) -> Export | None:
    settings = {}
    length = 0
    for number, line in enumerate(lines, 1):
        if not (setting := SETTING.match(line)):
            break
        settings[setting[1].lower()] = setting[2]
        length = number
    if KNOWN_SETTINGS.isdisjoint(settings):
        return None
    values = {key: value.strip(' \t,;"') for key, value in settings.items()}
    named = values.get("separator", "").lower()
    places = (values.get(key, "") for key in NOT_FACES)
    return Export(
        lines=length,
        separator=SEPARATORS.get(named, "") if named[1:] else settings.get("separator", "")[:1],
        html=values["html"].lower() == "true" if "html" in values else None,
        column_names=settings.get("columns", ""),
        not_faces=frozenset(int(n) - 1 for n in places if re.fullmatch("[0-9]{1,4}", n)),
        title=(values.get("name") or values.get("deck", "")).rpartition("::")[2],
    )


def with_gaps(rows: Iterable[Row]) -> Iterator[Row]:
    """A note with cloze deletions becomes a pair for each of their numbers."""
    for row in rows:
        place = next((n for n, c in enumerate(row.cells) if "{{" in c and CLOZE.search(c)), None)
        if place is None:
            yield row
            continue
        text, extra = row.cells[place], "".join(row.cells[place + 1 : place + 2])
        for number in list(dict.fromkeys(n for n, _ in CLOZE.findall(text)))[:MOST_CLOZES]:
            yield row._replace(cells=[*_gapped(text, number), extra], kind=Kind.PAIR)


def _gapped(text: str, number: str) -> tuple[str, str]:
    answers = []

    def shown(cloze: re.Match[str]) -> str:
        answer, _, hint = cloze[2].partition("::")
        if cloze[1] != number:
            return answer
        answers.append(answer)
        return f"{GAP} ({hint})" if hint else GAP

    question = CLOZE.sub(shown, CLOZE.sub(shown, text))  # One can lie within another.
    return question, ", ".join(dict.fromkeys(answers))


def read_field(field: str, html: bool, files: Collection[str] = ()) -> Field:
    if "<" not in field and "[" not in field:
        return Field(tidy(unescaped(field) if html else field))
    images: list[dict[str, str]] = []
    if html:
        field = ANSWER_RULE.split(field)[-1]  # A card's back begins by repeating its front.
        field = SHIFTED.sub(_shift, UNSEEN.sub("", field))
    sounds = [unescaped(name) for name in SOUND.findall(field)]
    field = SOUND.sub(" ", field)
    text = spoken = field
    if "[" in field:
        text, spoken = FURIGANA.sub(r"\1", field), FURIGANA.sub(r"\2", field)
    if html and "<rt" in field:
        text = RUBY.sub(lambda ruby: _ruby(ruby[1], False), text)
        spoken = RUBY.sub(lambda ruby: _ruby(ruby[1], True), spoken)
    spoken = "" if spoken == text else spoken
    if html:
        text, spoken = _untagged(text, images, files), spoken and _untagged(spoken, [], files)
    found = [image for image in images if image["src"] in files]
    return Field(
        text=tidy(text),
        reading=tidy(spoken),
        picture=found[0]["src"] if found else "",
        alt=tidy(found[0]["alt"]) if found else "",
        missing_pictures=len(images) - len(found),
        has_sound=bool(sounds),
        sound=next((name for name in sounds if name in files), ""),
    )


def _shift(found: re.Match[str]) -> str:
    text = TAG.sub("", found[2]).replace("&nbsp;", " ").replace("&minus;", "−")
    return shifted(text, is_raised=found[1].lower() == "sup")


def _ruby(inside: str, is_spoken: bool) -> str:
    return "".join((is_spoken and above) or base for base, above in RUBY_PART.findall(inside))


def _untagged(field: str, images: list[dict[str, str]], files: Collection[str]) -> str:
    """Adds to `images`. A tag that is never closed and sets nothing was typed, as in List<T>."""
    closed = {name.lower() for slash, name, _ in TAG.findall(field) if slash}

    def shown(tag: re.Match[str]) -> str:
        name = tag[2].lower()
        if name == "img" and "=" in tag[3]:
            given = {key.lower(): "".join(value) for key, *value in ATTRIBUTE.findall(tag[3])}
            source, alt = unescaped(given.get("src", "")), given.get("alt", "")
            source = source if source in files else _percent_decoded(source)
            images.append({"src": source, "alt": unescaped(alt)})
            return " " if source in files else f" {alt} "
        if name in closed or name in ("br", "hr") or re.match(r"\s++[\w-]++=", tag[3]):
            return " " if name in BREAKS else ""
        return tag[0]

    return unescaped(TAG.sub(shown, field))


def _percent_decoded(name: str) -> str:
    def decoded(run: re.Match[str]) -> str:
        return bytes.fromhex(run[0].replace("%", "")).decode(errors="replace")

    return re.sub("(?:%[0-9A-Fa-f]{2})++", decoded, name)
