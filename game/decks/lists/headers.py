"""Whether a list's first row names its columns, and which two columns are the faces."""

import re

from game.decks.lists.rows import Row

SAMPLE_ROWS = 200
NUMBER = re.compile(r"[-−+]?\d[\d.,/ ]*%?")
WORD = re.compile(r"[^\W\d_]+")
BOOKKEEPING = {"#", "id", "guid", "no", "no.", "nr", "nr.", "index", "tags", "deck", "lesson"}
HEADER_WORDS = """
    front back side face card column field left right first second term definition question answer
    prompt response word phrase sentence text meaning translation expression reading example note
    hint tag id guid source target language name description country capital symbol element sum
    problem result solution singular plural category vocabulary vocab pronunciation kanji kana
    romaji hanzi pinyin english german french spanish italian portuguese dutch danish swedish
    norwegian finnish polish czech romanian russian ukrainian greek turkish arabic hebrew hindi
    chinese japanese korean latin welsh irish en de fr es it pt nl da sv pl cs ro ru ja zh ko
    vorderseite rückseite frage antwort wort begriff bedeutung übersetzung aufgabe lösung ergebnis
    deutsch englisch französisch spanisch italienisch latein dänisch recto verso réponse mot terme
    définition traduction français anglais allemand espagnol pregunta respuesta palabra término
    definición traducción significado español inglés francés alemán domanda risposta parola
    traduzione italiano inglese pergunta resposta palavra tradução português inglês vraag antwoord
    woord vertaling nederlands engels dansk engelsk tysk svenska engelska polski angielski română
    вопрос ответ слово перевод русский английский 日本語 英語 単語 意味 中文 英文
"""
KNOWN_WORDS = frozenset(HEADER_WORDS.split())


def names_columns(cells: list[str]) -> bool:
    """Whether two of these cells, or the only one, are what people call a column."""
    return sum(map(_is_column_name, cells)) >= min(2, len(cells))


def is_header(rows: list[Row]) -> bool:
    first, *below = (row.cells for row in rows[:SAMPLE_ROWS])
    if not below:
        return False
    if len(first) == 1:  # Any word could open a list of words.
        return first[0].strip().casefold() in ("word", "words", "term", "terms")
    return names_columns(first) or _words_over_numbers(first, below)


def face_columns(rows: list[Row], names: list[str], width: int) -> tuple[int, int]:
    """The first two, passing over those that are mostly empty or only keep the books."""
    sample = [row.cells for row in rows[:SAMPLE_ROWS]]
    columns = [_column(sample, place) for place in range(width)]
    used = [place for place in range(width) if any(columns[place])]
    faces = [
        place
        for place in used
        if 2 * sum(map(bool, columns[place])) >= len(sample)
        and not (place == used[0] and _counts_rows(columns[place]))
        and "".join(names[place : place + 1]).casefold() not in BOOKKEEPING
    ]
    if len(used) == 1 and not any(names[used[0] + 1 :]):
        return used[0], used[0]
    first, second, *_ = next(places for places in (faces, used, [0, 1]) if len(places) > 1)
    return first, second


def _is_column_name(cell: str) -> bool:
    words = WORD.findall(cell.casefold())
    known = [word for word in words if word in KNOWN_WORDS or word.removesuffix("s") in KNOWN_WORDS]
    return bool(known) and all(word in known or word in ("a", "b") for word in words)


def _words_over_numbers(first: list[str], below: list[list[str]]) -> bool:
    if len(below) < 3 or any(map(str.isdigit, "".join(first))):
        return False
    columns = (_column(below, place) for place, cell in enumerate(first) if cell.strip())
    return any(all(map(NUMBER.fullmatch, column)) for column in columns)


def _column(rows: list[list[str]], place: int) -> list[str]:
    return [cells[place].strip() if place < len(cells) else "" for cells in rows]


def _counts_rows(column: list[str]) -> bool:
    return any(column == [str(n + start) for n in range(len(column))] for start in (0, 1))
