"""Runs a plan on a real Selenium Grid with two nodes on loopback, and kills one of them in the middle of a case."""

import json
import os
import shutil
import signal
import subprocess
import sys
import tempfile
import time
import urllib.request
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import Any

from flights import copy_cases, serving
from local import PROGRAM, free_port


@contextmanager
def grid_part(role: str, port: int, flags: list[str], scratch: str) -> Iterator[int]:
    """Gives the id of its process group, which its drivers and browsers share."""
    java = ["java", "-cp", os.environ["TAPWRIGHT_GRID"] + "/*", "org.openqa.selenium.grid.Main"]
    command = [*java, role, "--host", "127.0.0.1", "--port", str(port), "--log-level", "SEVERE", *flags]
    with subprocess.Popen(
        command,
        start_new_session=True,
        env={**os.environ, "TMPDIR": scratch},
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
    ) as process:
        try:
            yield process.pid
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)


def await_nodes(hub: str, test: Callable[[list[Any]], bool]) -> None:
    for _ in range(600):
        with suppress(OSError), urllib.request.urlopen(hub + "/status", timeout=5) as reply:
            if test(json.load(reply)["value"]["nodes"]):
                return
        time.sleep(0.2)
    raise TimeoutError("the grid never got there")


def cases_under_way(folder: Path) -> int:
    traces = folder.glob("tapwright-out/*/*/trace.jsonl")
    return sum(1 <= trace.read_text(errors="ignore").count('"step_finished"') <= 6 for trace in traces)


def main() -> int:
    hub_port = free_port()
    hub = f"http://127.0.0.1:{hub_port}"
    bus_flags = [
        word for flag in ("--publish-events", "--subscribe-events") for word in (flag, f"tcp://127.0.0.1:{free_port()}")
    ]
    driver = [
        "display-name=chrome",
        "max-sessions=1",
        'stereotype={"browserName":"chrome"}',
        f"webdriver-executable={shutil.which('chromedriver')}",
    ]
    node_flags = [*bus_flags, "--detect-drivers", "false", "--driver-configuration", *driver]
    with ExitStack() as stack:
        scratch = stack.enter_context(tempfile.TemporaryDirectory(ignore_cleanup_errors=True))
        address = stack.enter_context(serving())
        stack.enter_context(grid_part("hub", hub_port, bus_flags, scratch))
        await_nodes(hub, lambda nodes: True)
        doomed, _ = (stack.enter_context(grid_part("node", free_port(), node_flags, scratch)) for _ in range(2))
        await_nodes(hub, lambda nodes: len(nodes) == 2)
        cases = copy_cases(Path(scratch) / "cases")
        flags = ["--on", f"webdriver:{hub}", "--app", address, "--jobs", "2", "--json", *sys.argv[1:]]
        with subprocess.Popen([PROGRAM, "run", cases, *flags], cwd=scratch, stdout=subprocess.PIPE, text=True) as run:
            # A slot is taken long before its case begins.
            await_nodes(hub, lambda nodes: cases_under_way(Path(scratch)) == 2)
            os.killpg(doomed, signal.SIGKILL)
            results = [json.loads(line) for line in run.communicate()[0].splitlines()]
        is_whole = sorted(Path(one["case"]) for one in results) == sorted(cases.glob("*.txt"))
    again = sum(one["tries"] > 1 for one in results)
    print(
        f"{sum(one['verdict'] == 'pass' for one in results)} of {len(results)} "
        f"passed; {again} ran again; each reported once: {is_whole}"
    )
    return int(run.returncode != 0 or not is_whole or again == 0)


if __name__ == "__main__":
    sys.exit(main())
