"""JSON from anywhere, read without killing Python."""

import json
import re
from abc import abstractmethod
from collections.abc import Mapping
from itertools import accumulate
from typing import Any

MAX_DEPTH = 50
BETWEEN_BRACKETS = r'(?s)(?:"(?:[^"\\]++|\\.)*+"?|[^][{}"]++)++'

to_json = json.JSONEncoder(separators=(",", ":")).encode


class Piecemeal(Mapping[str, Any]):
    """An object of a large file. A member enters Python on demand, or raises ValueError."""

    @abstractmethod
    def at_once(self) -> Any: ...


def at_once(value: object) -> Any:
    """As plain dicts and lists. Raises ValueError."""
    return value.at_once() if isinstance(value, Piecemeal) else value


def from_json(text: str | bytes) -> Any:
    """Raises ValueError. In a browser, deep nesting would overflow the stack instead."""
    if isinstance(text, bytes):
        text = text.decode(json.detect_encoding(text))
    if text.count("[") + text.count("{") > MAX_DEPTH:
        brackets = re.sub(BETWEEN_BRACKETS, "", text)
        depths = accumulate(1 if bracket in "[{" else -1 for bracket in brackets)
        if any(not 0 <= depth <= MAX_DEPTH for depth in depths):
            raise ValueError("nested too deeply")
    return json.loads(text)
