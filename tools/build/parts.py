"""The parts that the game loads late, as assets/parts.toml declares them."""

import tomllib
from dataclasses import dataclass, field
from pathlib import Path

from tools.build import BuildError
from tools.build.bundles import bundle_styles
from tools.build.node import PACKAGES

DECLARATIONS = "assets/parts.toml"


@dataclass(frozen=True)
class Part:
    modules: list[str] = field(default_factory=list)
    script: Path | None = None
    files: dict[str, bytes] = field(default_factory=dict)
    panels: list[str] = field(default_factory=list)


def read_parts(source: Path) -> dict[str, Part]:
    try:
        declared = tomllib.loads((source / DECLARATIONS).read_text("utf-8"))
        return {name: _part(source, **keys) for name, keys in declared.items()}
    except (OSError, TypeError, tomllib.TOMLDecodeError) as error:
        raise BuildError(f"{DECLARATIONS}: {error}") from error


def _part(
    source: Path,
    /,
    modules: list[str] | None = None,
    script: str = "",
    files: list[str] | None = None,
    panels: list[str] | None = None,
    styles: str = "",
) -> Part:
    paths = [
        (PACKAGES.parent if n.startswith("node_modules/") else source) / n for n in files or ()
    ]
    contents = {path.name: path.read_bytes() for path in paths}
    if styles:
        contents["part.css"] = bundle_styles(source / styles).encode()
    views = (f"game.web.panels.{panel}" for panel in panels or ())
    modules = [
        *(modules or ()),
        *(v for v in views if (source / f"{v.replace('.', '/')}.py").exists()),
    ]
    return Part(modules, source / script if script else None, contents, panels or [])
