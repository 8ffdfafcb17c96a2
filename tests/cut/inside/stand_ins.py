"""As much of some compiled modules as pytest and Hypothesis use. The game cannot reach them."""

import json
import math
import struct
import sys
from bisect import bisect_right
from importlib.machinery import SourceFileLoader
from pathlib import Path
from types import ModuleType

FACTS = json.loads(Path("/given/facts.json").read_bytes())
STARTS, CATEGORIES = zip(*FACTS["categories"], strict=True)
FORMATS = {16: ("!e", "!H"), 32: ("!f", "!I"), 64: ("!d", "!Q")}
SMALLEST_NORMALS = {16: 2.0**-14, 32: 2.0**-126, 64: 2.0**-1022}


def install() -> None:
    _module(
        "unicodedata",
        unidata_version=FACTS["unicode"],
        category=lambda letter: CATEGORIES[bisect_right(STARTS, ord(letter)) - 1],
        # These only line up pytest's report, and suggest simpler examples.
        east_asian_width=lambda _letter: "N",
        normalize=lambda _form, text: text,
    )
    SourceFileLoader.get_data = _get_data  # type: ignore[method-assign,assignment]
    _module("select", select=None)
    # Hypothesis has these in Rust, and the cut interpreter can load no extension.
    _module("hypothesis._native", __version__=FACTS["hypothesis"])
    _module("hypothesis._native.internal.cathetus", cathetus=_cathetus)
    _module(
        "hypothesis._native.internal.floats",
        count_between_floats=lambda x, y, width=64: _rank(y, width) - _rank(x, width) + 1,
        float_of=lambda x, width: _to_float(_to_int(x, width), width),
        float_to_int=_to_int,
        int_to_float=_to_float,
        is_negative=lambda x: math.copysign(1, x) < 0,
        next_up=_up,
        next_down=lambda x, width=64: -_up(-x, width),
        next_up_normal=_up_normal,
        next_down_normal=lambda x, width, **options: -_up_normal(-x, width, **options),
        width_smallest_normals=SMALLEST_NORMALS.get,
    )


def _module(name: str, **members: object) -> None:
    sys.modules[name] = ModuleType(name)
    vars(sys.modules[name]).update(members)


def _get_data(_loader: SourceFileLoader, path: str) -> bytes:
    """iniconfig names a character, which only the real unicodedata could look up."""
    data = Path(path).read_bytes()
    return data.replace(rb"\N{BYTE ORDER MARK}", rb"\ufeff") if path.endswith(".py") else data


def _cathetus(hypotenuse: float, side: float) -> float:
    return math.sqrt(abs(hypotenuse) - abs(side)) * math.sqrt(abs(hypotenuse) + abs(side))


def _to_int(value: float, width: int = 64) -> int:
    as_float, as_int = FORMATS[width]
    return int(struct.unpack(as_int, struct.pack(as_float, value))[0])


def _to_float(value: int, width: int = 64) -> float:
    as_float, as_int = FORMATS[width]
    return float(struct.unpack(as_float, struct.pack(as_int, value))[0])


def _rank(value: float, width: int) -> int:
    """Numbers the floats in order, with -0.0 just below 0.0."""
    size = _to_int(abs(value), width)
    return ~size if math.copysign(1, value) < 0 else size


def _up(value: float, width: int = 64) -> float:
    if math.isnan(value) or value == math.inf:
        return value
    rank = _rank(value, width) + 1
    return -_to_float(~rank, width) if rank < 0 else _to_float(rank, width)


def _up_normal(value: float, width: int, *, allow_subnormal: bool) -> float:
    value = _up(value, width)
    if allow_subnormal or not 0 < abs(value) < SMALLEST_NORMALS[width]:
        return value
    return SMALLEST_NORMALS[width] if value > 0 else -0.0
