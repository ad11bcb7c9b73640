"""The example app and its cases, for the benchmarks that run them."""

import json
import shutil
import subprocess
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from local import PROGRAM, ROOT

APP = ROOT / "examples" / "flights" / "app"


class QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, format: str, *args: object) -> None:
        pass


@contextmanager
def serving(folder: Path = APP) -> Iterator[str]:
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(QuietHandler, directory=str(folder))) as server:
        threading.Thread(target=server.serve_forever).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/"
        finally:
            server.shutdown()


def copy_cases(into: Path) -> Path:
    return shutil.copytree(APP.parent / "cases", into, ignore=shutil.ignore_patterns("*.script.yaml"))


def run(folder: Path, *arguments: str | Path) -> list[dict[str, Any]]:
    command = [PROGRAM, "run", "--json", "--no-model", *arguments]
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)
    if not done.stdout:
        raise RuntimeError(done.stderr)
    return [json.loads(line) for line in done.stdout.splitlines()]
