"""What the benchmarks share of this machine: the program, ports and memory."""

import os
import socket
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PROGRAM = Path(os.environ.get("TAPWRIGHT_PROGRAM", ROOT / "build" / "bin" / "tapwright"))


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as spare:
        return int(spare.getsockname()[1])


def megabytes_of(process: int, measure: str) -> float:
    """A figure of /proc's, such as VmRSS, without the process's children. Nothing once it has ended."""
    lines = Path(f"/proc/{process}/status").read_text().splitlines()
    return max((int(line.split()[1]) / 1024 for line in lines if line.startswith(measure)), default=0)
