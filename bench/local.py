"""What the benchmarks share of this machine: the program, and ports."""

import os
import socket
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PROGRAM = Path(os.environ.get("TAPWRIGHT_PROGRAM", ROOT / "build" / "bin" / "tapwright"))


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as spare:
        return int(spare.getsockname()[1])
