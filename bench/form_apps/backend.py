"""Runs a server app in its own process, on a fresh copy of its database."""

import os
import shutil
import sqlite3
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path

from .catalogue import HERE, Entry

DATABASE = "db.sqlite3"


@dataclass(frozen=True)
class Backend:
    port: int
    database: Path

    def ask(self, query: str) -> list[object]:
        with closing(sqlite3.connect(self.database, timeout=20)) as connection:
            return connection.execute(query).fetchall()


def seed(app: Entry, folder: Path) -> None:
    """Makes the database that every run starts from."""
    subprocess.run(_command(app, "seed"), cwd=folder, env=_environment(folder), stdout=subprocess.DEVNULL, check=True)


@contextmanager
def running(app: Entry, folder: Path, *, signed_in: bool) -> Iterator[Backend]:
    with tempfile.TemporaryDirectory(prefix="tapwright-form-") as scratch:
        state = Path(scratch)
        shutil.copy(folder / DATABASE, state)
        environment = _environment(folder) | {"SIGNED_IN": "1" if signed_in else ""}
        pipe = subprocess.PIPE  # the app ends when its input closes, so it cannot outlive this process
        with (
            (state / "log").open("w") as log,
            subprocess.Popen(
                _command(app, "serve"), cwd=state, env=environment, stdin=pipe, stdout=pipe, stderr=log
            ) as child,
        ):
            try:
                assert child.stdout
                port = child.stdout.readline().strip()
                if not port.isdigit():
                    raise RuntimeError(f"{app['name']} did not start:\n{(state / 'log').read_text()[-2000:]}")
                yield Backend(int(port), state / DATABASE)
            finally:
                child.kill()


def _command(app: Entry, action: str) -> list[str]:
    return [sys.executable, "-m", f"form_apps.sites.{app['site']}", action]


def _environment(folder: Path) -> dict[str, str]:
    return {**os.environ, "PYTHONPATH": os.pathsep.join([str(folder / "lib"), str(HERE.parent)])}
