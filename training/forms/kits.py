"""The UI kits that pages are drawn with, and their installation."""

import subprocess
import tarfile
import tempfile
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Kit:
    name: str
    package: str = ""  # empty where there is nothing to install
    stylesheet: str = ""
    held_out: bool = False
    cells: bool = False  # fields are borderless rows of a list, as in phone apps
    weight: int = 1


KITS = (
    Kit("plain"),  # the browser's defaults
    Kit("native", weight=3),  # our own imitation of Android's text fields
    Kit("bootstrap", "bootstrap@5.3.3", "dist/css/bootstrap.min.css", weight=2),  # MIT
    Kit("bulma", "bulma@1.0.2", "css/bulma.min.css"),  # MIT
    Kit("weui", "weui@2.6.26", "dist/style/weui.min.css", cells=True, weight=2),  # MIT
    Kit("vant", "vant@4.9.15", "lib/index.css", cells=True, weight=2),  # MIT
    Kit("fomantic", "fomantic-ui-css@2.9.3", "semantic.min.css"),  # MIT
    Kit("pure", "purecss@3.0.0", "build/pure-min.css"),  # BSD-3-Clause
    Kit("pico", "@picocss/pico@2.0.6", "css/pico.min.css"),  # MIT
    Kit("mdui", "mdui@1.0.2", "dist/css/mdui.min.css"),  # MIT
    Kit("element", "element-plus@2.8.8", "dist/index.css"),  # MIT
    Kit("spectre", "spectre.css@0.5.9", "dist/spectre.min.css", held_out=True),  # MIT
    Kit("uikit", "uikit@3.21.16", "dist/css/uikit.min.css", held_out=True),  # MIT
    Kit("layui", "layui@2.9.13", "dist/css/layui.css", held_out=True),  # MIT
)


def install_kits(folder: Path) -> None:
    """Unpacks each missing kit's styles and fonts into folder/<kit>/."""
    folder.mkdir(parents=True, exist_ok=True)
    for kit in KITS:
        if not kit.package or (folder / kit.name).exists():
            continue
        # The kit is moved into place last, so a broken run leaves no half of one.
        with tempfile.TemporaryDirectory(dir=folder) as scratch:
            subprocess.run(
                ["npm", "pack", "--loglevel=error", kit.package], cwd=scratch, check=True, stdout=subprocess.DEVNULL
            )
            with tarfile.open(next(Path(scratch).glob("*.tgz"))) as archive:
                wanted = [m for m in archive if m.name.endswith((".css", ".woff", ".woff2", ".ttf", "LICENSE"))]
                archive.extractall(scratch, wanted, filter="data")
            (Path(scratch) / "package").rename(folder / kit.name)
