"""The tables that JSON holds, however deep."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from typing import Any

from game.decks.limits import MOST_COLUMNS, MOST_ROWS, DeckError, DeckProblem
from game.decks.lists.meaning.column_names import SIDES, Role, role_of
from game.decks.lists.tables import ListTable, filled, grid, grid_rows, within_limit
from game.json_text import from_json

SURELY_JSON = re.compile(r'[\s[]*+\{(?:\s|//.*+)*+"[^"\n]*+"\s*+:|\[\s*+\[\s*+"')
MEMBER = re.compile(r'\s*+"[^"]++" *+: *+"[^"]++",\s*+')
TOKEN = re.compile(r'//.*|("(?:[^"\\\n]++|\\.)*+"?|[\w.+-]++|[^\s,])')
FLAT = r'"(?:[^"\\]++|\\.)*+"|[^][{}",]++'
OPENING = re.compile(r"[\[{]")
KEY = ""  # The column of an object's own keys.
MOST_TABLES = 6
LONGEST_TYPED = 1_000_000  # Characters. Mending more would be slow.
MANY = 4  # With this many records each, the records above are lessons rather than words.

Entry = dict[str | int, str]  # By name, or by place.
Path = tuple[str, ...]


def json_tables(text: str) -> list[ListTable] | None:
    """None if it is not JSON."""
    start = text[:LONGEST_TYPED].strip()
    lacks_braces = all(map(MEMBER.fullmatch, start.split("\n", MANY)[:MANY]))
    if not (lacks_braces or start.startswith(("[", "{"))):
        return None
    if len(text) > LONGEST_TYPED:
        _check_size(text)
    text = text.strip()
    try:
        data = _parsed(f"{{{text}}}" if lacks_braces else text)
    except ValueError:
        if SURELY_JSON.match(text):
            raise DeckError(DeckProblem.DAMAGED) from None
        return None
    groups: dict[Path, list[Entry]] = {}
    for path, record in _records(data, ()):
        if any(record.values()):
            groups.setdefault(path, []).append(record)
            if len(groups[path]) > MOST_ROWS:
                raise DeckError(DeckProblem.TOO_MANY_PAIRS)
    name = (
        data.get("title", data.get("name")) if isinstance(data, dict) and () not in groups else ""
    )
    largest = sorted(groups, key=lambda path: -len(groups[path]))[:MOST_TABLES]
    return [
        _table(groups[path], _trust(path, largest, groups))._replace(
            title=_text(name), is_bare=path[-1:] in ((), ("{}",))
        )
        for path in largest
    ]


def _check_size(text: str) -> None:
    """Before parsing, which would take seconds. Rows are in its first lists, or one to a line."""
    item = FLAT
    for _depth in range(MANY):
        item = rf"{FLAT}|[\[{{](?:{item}|,)*+[]}}]"
    rows = re.compile(rf"(?:(?:{item})++,){{{MOST_ROWS}}}+")
    openings = islice(OPENING.finditer(text), MANY)
    if text.count("}\n{") >= MOST_ROWS or any(rows.match(text, at.end()) for at in openings):
        raise DeckError(DeckProblem.TOO_MANY_PAIRS)


def _parsed(text: str) -> Any:
    try:
        return from_json(text)
    except ValueError:
        if not SURELY_JSON.match(text):
            raise
        if len(text) > LONGEST_TYPED:  # There may be a record on each line.
            return from_json("[" + ",".join(filter(str.strip, text.split("\n"))) + "]")
        values = from_json("[" + "".join(_with_commas(text)) + "]")
        return values if values[1:] else values[0]


def _with_commas(text: str) -> Iterator[str]:
    """JSON that was typed lacks a comma here and has one too many there, or has comments."""
    last = "["
    for found in TOKEN.finditer(text):
        if token := found[1]:
            if last not in "[{:" and token not in "]}:":
                yield ","
            yield token.replace("\t", " ")
            last = token


def _is_flat(value: object) -> bool:
    items = value if isinstance(value, list) else [value]
    return not any(isinstance(item, list | dict) for item in items)


def _text(value: object) -> str:
    if isinstance(value, list):
        return ", ".join(filter(None, map(_text, value))) if _is_flat(value) else ""
    return "" if value is None or isinstance(value, dict | bool) else str(value)


def _fields(item: dict[str, Any]) -> Entry:
    """Those of an object within it too, as in "translations": {"en": …}, and of its meanings."""
    record: Entry = {}
    for key, value in item.items():
        if isinstance(value, dict):
            record.update({f"{key} {inner}": _text(text) for inner, text in value.items()})
        elif isinstance(value, list) and not _is_flat(value) and role_of(key) is Role.BACK:
            senses = [_fields(sense) for sense in value[:MANY] if isinstance(sense, dict)]
            for inner in dict.fromkeys(name for sense in senses for name in sense):
                texts = dict.fromkeys(sense.get(inner) for sense in senses)
                record[f"{key} {inner}"] = "; ".join(filter(None, texts))
        else:
            record[key] = _text(value)
    return record


def _records(value: object, path: Path) -> Iterator[tuple[Path, Entry]]:
    """Each with where it lies. Lists under different keys, such as weeks, are one table."""
    if isinstance(value, list):
        for item in value:
            if isinstance(item, dict):
                is_entry = len(item) == 1 and _is_flat(*item.values())
                yield from _records(item, path) if is_entry else _record(item, {}, path)
            elif isinstance(item, list) and not all(isinstance(x, list | dict) for x in item):
                yield (*path, "rows"), dict(enumerate(map(_text, item)))
            elif isinstance(item, list):
                yield from _records(item, (*path, "[]"))
            else:
                yield (*path, "words"), {0: _text(item)}
    elif isinstance(value, dict) and (columns := _columns(value)):
        for cells in zip(*columns.values(), strict=True):
            yield (*path, "records"), dict(zip(columns, map(_text, cells), strict=True))
    elif isinstance(value, dict):
        objects = [item for item in value.values() if isinstance(item, dict)]
        # Objects with the same keys are records, and those with their own are lists of words.
        keys = Counter(key for item in objects for key in item)
        are_records = len(objects) > 1 and 2 * max(keys.values(), default=0) > len(objects)
        is_list = 2 * sum(map(_is_flat, value.values())) > len(value) and not any(
            isinstance(item, list) and (not _is_flat(item) or len(item) > 2 * len(value) + MANY)
            for item in value.values()
        )
        for key, item in value.items():
            if isinstance(item, dict) and are_records:
                yield from _record(item, {KEY: key}, path)
            elif is_list and key.isdigit() and isinstance(item, list) and _is_flat(item):
                yield path, dict(enumerate([key, *map(_text, item)]))
            elif is_list and _is_flat(item):
                yield path, {0: key, 1: _text(item)}
            else:
                yield from _records(item, (*path, "{}"))


def _columns(value: dict[str, Any]) -> dict[str, list[Any]]:
    """Lists that run side by side, as in "en": […], "de": […]."""
    lists = {key: item for key, item in value.items() if isinstance(item, list) and item[MANY:]}
    named = {key: item for key, item in lists.items() if _is_flat(item) and role_of(key) in SIDES}
    return named if len(named) > 1 and len(set(map(len, named.values()))) == 1 else {}


def _record(item: dict[str, Any], known: Entry, path: Path) -> Iterator[tuple[Path, Entry]]:
    path = (*path, "records")
    yield path, known | _fields(item)
    for key, value in item.items():
        if not _is_flat(value) and (isinstance(value, list) or len(value) >= MANY):
            yield from _records(value, (*path, key))


def _trust(path: Path, paths: list[Path], groups: dict[Path, list[Entry]]) -> float:
    def weight(path: Path) -> float:
        is_within = "records" in path[:-1]
        has_sides = any(len(filled(list(record.values()))) > 1 for record in groups[path][:MANY])
        return len(groups[path]) / (MANY if is_within else 1) / (1 if has_sides else MANY)

    return float((weight(path) / max(map(weight, paths))) ** 0.3)


def _table(records: list[Entry], trust: float) -> ListTable:
    keys = list(dict.fromkeys(key for record in records for key in record if record[key]))
    keys = keys[:MOST_COLUMNS]
    is_named = any(isinstance(key, str) for key in keys)
    if not is_named:
        keys.sort()
    rows = within_limit(grid_rows([record.get(key, "") for key in keys] for record in records))
    return grid(rows, list(map(str, keys)) if is_named else (), trust)
