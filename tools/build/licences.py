"""licences.txt: our notice, then the licence of every package whose code is in the site."""

import json
from pathlib import Path

from tools import ROOT
from tools.build.node import PACKAGES

SHIPPED = ("@fontsource-variable/nunito", "@pyscript/core")


def collect_licences() -> str:
    sections = [(ROOT / "NOTICE.md").read_text("utf-8")]
    sections += [_licence(PACKAGES / name) for name in sorted(_with_dependencies(*SHIPPED))]
    return f"\n{'-' * 80}\n\n".join(sections)


def _with_dependencies(*names: str) -> set[str]:
    found = set(names)
    for name in names:
        package = json.loads((PACKAGES / name / "package.json").read_bytes())
        found |= _with_dependencies(*package.get("dependencies", ()))
    return found


def _licence(folder: Path) -> str:
    package = json.loads((folder / "package.json").read_bytes())
    texts = [path.read_text("utf-8") for path in sorted(folder.glob("LICENSE*"))]
    heading = f"{package['name']}, by {package['author']} ({package['license']})\n"
    return "\n".join([heading, *texts])
