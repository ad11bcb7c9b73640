"""Labelled pages as the model sees them, by way of form_features."""

import json
import queue
import subprocess
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import torch

from forms.kits import install_kits
from forms.labels import Row, labels_for
from forms.pages import generate

PROGRAM = Path(__file__).parents[2] / "build/training/form_features"


@dataclass
class Sample:
    elements: list[Row]
    features: torch.Tensor
    labels: torch.Tensor


@dataclass
class Reader:
    process: subprocess.Popen[bytes]

    def read(self, wish: Row) -> tuple[list[Row], torch.Tensor]:
        assert self.process.stdin and self.process.stdout
        self.process.stdin.write(json.dumps(wish).encode() + b"\n")
        self.process.stdin.flush()
        answer = json.loads(self.process.stdout.readline())
        if "problem" in answer:
            raise SystemExit(answer["problem"])
        data = bytearray(self.process.stdout.read(4 * answer["width"] * len(answer["elements"])))
        features = torch.frombuffer(data, dtype=torch.float32).view(-1, answer["width"]) if data else torch.zeros(0)
        return answer["elements"], features


@contextmanager
def reader() -> Iterator[Reader]:
    with subprocess.Popen([PROGRAM], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        yield Reader(process)


def labelled(seen: tuple[list[Row], torch.Tensor], marks: list[Row]) -> Sample:
    return Sample(*seen, torch.tensor(labels_for(seen[0], marks)))


def generated(seeds: range, held_out: bool, cache: Path, pixels_every: int) -> list[Sample]:
    """Every so many are read from their pixels alone."""
    install_kits(cache / "form-kits")
    posted: queue.Queue[Row] = queue.Queue()

    class Handler(SimpleHTTPRequestHandler):
        def do_GET(self) -> None:
            if self.path.startswith("/kits/"):
                self.path = "/form-kits/" + self.path.removeprefix("/kits/")
                super().do_GET()
            elif self.path == "/marks.js":
                self.reply(Path(__file__).with_name("marks.js").read_text(), "text/javascript")
            else:
                self.reply(generate(int(self.path[1:]), held_out).html if self.path[1:].isdigit() else "", "text/html")

        def do_POST(self) -> None:
            posted.put(json.loads(self.rfile.read(int(self.headers["content-length"]))))
            self.reply("", "text/plain")

        def reply(self, text: str, kind: str) -> None:
            self.send_response(200)
            self.send_header("content-type", f"{kind}; charset=utf-8")
            self.end_headers()
            self.wfile.write(text.encode())

        def log_message(self, *_: object) -> None:
            pass

    samples = []
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=cache)) as server, reader() as features:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        for seed in seeds:
            address, viewport = f"http://127.0.0.1:{server.server_port}/{seed}", generate(seed, held_out).viewport
            pixels = pixels_every > 0 and seed % pixels_every == 0
            seen = features.read({"address": address, "viewport": viewport, "pixels": pixels})
            while (post := posted.get(timeout=20))["address"] != address:
                pass
            samples += [labelled(seen, post["marks"])] if seen[0] else []
        server.shutdown()
    return samples


def own_pages(folder: Path) -> list[Sample]:
    """Each JSON file has `image`, perhaps `tree`, and `marks`."""
    with reader() as features:
        pages = [json.loads(path.read_text(encoding="utf-8-sig")) for path in sorted(folder.glob("*.json"))]
        wishes = [{key: str(folder / page[key]) for key in ("image", "tree") if key in page} for page in pages]
        samples = [labelled(features.read(wish), page["marks"]) for wish, page in zip(wishes, pages, strict=True)]
    return [sample for sample in samples if sample.elements]
