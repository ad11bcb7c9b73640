"""Compares a model's judging of recorded taps in one step with its judging in two, on a local llama-server."""

import argparse
import os
import random
import subprocess
import tempfile
import time
import urllib.request
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from local import free_port
from transitions import audit, taps_of, trees_of

WAYS = {"no model": ["--no-model"], "one step": ["--one-step"], "two steps": []}


@contextmanager
def local_model() -> Iterator[None]:
    """Unless the environment names a model already."""
    if "TAPWRIGHT_MODEL_URL" in os.environ:
        yield
        return
    port = free_port()
    weights = Path(os.environ["TAPWRIGHT_TEST_GGUF"])
    options = ["--model", weights, "--mmproj", weights.with_suffix(".mmproj"), "--host", "127.0.0.1", "--port", port]
    command = [os.environ["TAPWRIGHT_TEST_LLAMA"], *map(str, options), "--ctx-size", "8192", "--parallel", "1"]
    command += ["--flash-attn", "off"]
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


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("screens", type=Path, help="a folder with index.jsonl and transitions.jsonl")
    parser.add_argument("--taps", type=int, default=4, help="how many, each as it was and with its second page swapped")
    args = parser.parse_args()
    trees = trees_of(args.screens)
    pairs = list(zip(taps_of(args.screens, trees, "real"), taps_of(args.screens, trees, "swapped"), strict=True))
    counts: dict[str, Counter[str]] = {way: Counter() for way in WAYS}
    with local_model(), tempfile.TemporaryDirectory() as scratch:
        # On a processor, one answer can take minutes.
        project = Path(scratch)
        (project / "tapwright.yaml").write_text("model: {timeout: 30m, time: 2h}")
        for entry in args.screens.resolve().iterdir():
            (project / entry.name).symlink_to(entry)
        for pair in random.Random(1).sample(pairs, args.taps):
            for way, flags in WAYS.items():
                for variant, tap in zip(("real", "swapped"), pair, strict=True):
                    start = time.monotonic()
                    [control] = audit(project, *flags, *tap)["controls"]
                    counts[way][f"{variant} {control['outcome']}"] += 1
                    counts[way].update(calls=control["model_calls"], seconds=round(time.monotonic() - start))
                    counts[way]["decided by the model"] += control["decided_by"] == "model"
                    story = f"{control['outcome']} by {control['decided_by']}, {control['seen']}"
                    print(f"  {way}, {variant} {control['label']!r}: {story}", flush=True)
    for way, count in counts.items():
        print(f"{way}: {dict(sorted(count.items()))}")


if __name__ == "__main__":
    main()
