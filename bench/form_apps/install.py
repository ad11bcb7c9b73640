"""Installs an app's pinned packages into the user's cache, once."""

import fcntl
import hashlib
import json
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from .backend import seed
from .catalogue import HERE, Entry


def installed(app: Entry) -> Path:
    """The app's folder. It is built under a lock and renamed at the end, so a broken-off install is never used."""
    cache = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "tapwright-apps"
    cache.mkdir(parents=True, exist_ok=True)
    folder = cache / f"form-{app['name']}-{_digest(app)}"
    with folder.with_suffix(".lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not folder.is_dir():
            part = folder.with_suffix(".part")
            shutil.rmtree(part, ignore_errors=True)
            part.mkdir()
            _install(app, part)
            part.rename(folder)
    return folder


def _digest(app: Entry) -> str:
    """Changes with whatever an install depends on."""
    recipe = json.dumps([app.get(key) for key in ("npm", "deb", "pip")])
    if "site" in app:
        recipe += sys.implementation.cache_tag + (HERE / "sites" / f"{app['site']}.py").read_text(encoding="utf-8")
    return hashlib.sha256(recipe.encode()).hexdigest()[:8]


def _install(app: Entry, folder: Path) -> None:
    for place, spec in app.get("npm", {}).items():
        _unpack(["npm", "pack", "--silent", spec], ["tar", "--strip-components=1", "-xzf"], folder / "www" / place)
    if "deb" in app:
        _unpack(["apt-get", "download", app["deb"]], ["sh", "-c", 'dpkg-deb -x "$0" .'], folder / "www")
    if "pip" in app:
        pip = [sys.executable, "-m", "pip", "install", "--quiet", "--no-deps", "--no-compile", "--target", "lib"]
        _run([*pip, *app["pip"].split()], folder)
        seed(app, folder)


def _unpack(download: list[str], extract: list[str], into: Path) -> None:
    into.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        _run(download, Path(scratch))
        (archive,) = Path(scratch).iterdir()
        _run([*extract, str(archive)], into)


def _run(command: list[str], folder: Path) -> None:
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)
    if done.returncode:
        raise RuntimeError(f"{' '.join(command)} failed:\n{done.stderr[-2000:]}")
