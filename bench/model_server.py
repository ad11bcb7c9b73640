"""A small model on a local llama-server, for the benchmarks that ask one."""

import os
import subprocess
import tempfile
import time
import urllib.request
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from local import free_port


@contextmanager
def local_model() -> Iterator[None]:
    """Unless the environment names a model already."""
    if os.environ.get("TAPWRIGHT_MODEL_URL"):
        yield
        return
    port = free_port()
    weights = Path(os.environ["TAPWRIGHT_TEST_GGUF"])
    command = [os.environ["TAPWRIGHT_TEST_LLAMA"], "--model", str(weights), "--host", "127.0.0.1", "--port", str(port)]
    command += ["--ctx-size", "8192", "--parallel", "1", "--flash-attn", "off"]
    if (sight := weights.with_suffix(".mmproj")).exists():
        command += ["--mmproj", str(sight)]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as server:
        try:
            while server.poll() is None:
                with suppress(OSError), urllib.request.urlopen(f"http://127.0.0.1:{port}/health"):
                    break
                time.sleep(0.2)
            else:
                raise SystemExit("llama-server did not start")
            os.environ.update(TAPWRIGHT_MODEL_URL=f"http://127.0.0.1:{port}/v1", TAPWRIGHT_MODEL=weights.stem)
            yield
        finally:
            server.terminate()


@contextmanager
def patient_project() -> Iterator[Path]:
    """An empty project that waits for a model on a processor, where one answer can take minutes."""
    with tempfile.TemporaryDirectory() as scratch:
        Path(scratch, "tapwright.yaml").write_text("model: {timeout: 30m, goal_time: 1h, time: 2h}")
        yield Path(scratch)
