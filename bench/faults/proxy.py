"""A reverse proxy that plants faults in a web app's controls and collects what happens to them."""

import http.client
import json
import re
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

SEED = 20
RATE = 0.087

REPORT_PATH = "/__report"
# inject.js sets this cookie to a status, and the next page load fails with it.
FAIL_COOKIE = "__status"
HOP_HEADERS = {"connection", "content-length", "keep-alive", "te", "trailer", "transfer-encoding", "upgrade"}
HTML = ("Content-Type", "text/html; charset=utf-8")
# The script goes after whichever of these open the page, so the page keeps its rendering mode.
OPENING = re.compile(rb"(?:\xef\xbb\xbf|\s|<!--.*?-->|<!doctype[^>]*>|<html\b[^>]*>|<head\b[^>]*>)*", re.I | re.S)

Headers = list[tuple[str, str]]


def script_tag(seed: int, rate: float) -> bytes:
    """inject.js with its settings, in ASCII so that it reads the same in any page encoding."""
    settings = json.dumps({"seed": seed, "rate": rate, "reportPath": REPORT_PATH, "failCookie": FAIL_COOKIE})
    source = Path(__file__).with_name("inject.js").read_text(encoding="utf-8")
    source = re.sub(r"[^\x00-\x7f]", lambda match: f"\\u{ord(match[0]):04x}", source)
    return f"<script>{{const SETTINGS = {settings};\n{source}}}</script>".encode("ascii")


class Proxy(ThreadingHTTPServer):
    """The app with its faults, at `url`."""

    request_queue_size = 128

    def __init__(self, upstream_url: str, seed: int, rate: float) -> None:
        upstream = urlsplit(upstream_url)
        if upstream.scheme != "http" or not upstream.netloc:
            raise ValueError(f"not an http address: {upstream_url}")
        self.upstream_host = upstream.netloc
        self.script = script_tag(seed, rate)
        self._events: list[dict[str, Any]] = []
        self._lock = threading.Lock()
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"

    def events(self) -> list[dict[str, Any]]:
        """Every report so far, in order of arrival."""
        with self._lock:
            return [dict(event) for event in self._events]

    def record(self, events: list[dict[str, Any]]) -> None:
        with self._lock:
            self._events += events


class _Handler(BaseHTTPRequestHandler):
    server: Proxy
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def __getattr__(self, name: str) -> Any:
        if name.startswith("do_"):  # do_GET, do_POST and every other method
            return self.answer
        raise AttributeError(name)

    def log_message(self, format: str, *args: Any) -> None:
        pass

    def handle(self) -> None:
        with suppress(ConnectionError):  # a browser drops its connections at will
            super().handle()

    def answer(self) -> None:
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        failure = re.search(rf"\b{FAIL_COOKIE}=(404|500|502)\b", self.headers.get("Cookie", ""))
        if self.path == REPORT_PATH:
            self.collect(body)
        elif failure and self.is_page():
            self.fail(int(failure[1]))
        else:
            self.forward(body)

    def is_page(self) -> bool:
        """False for HTML that a script fetches as data."""
        return self.headers.get("Sec-Fetch-Dest", "document") in ("document", "iframe", "frame")

    def collect(self, body: bytes) -> None:
        try:
            events = [dict(event) for event in json.loads(body)]
        except (TypeError, ValueError):
            self.reply(400, [], b"")
            return
        self.server.record(events)
        self.reply(204, [], b"")

    def fail(self, status: int) -> None:
        title = f"{status} {http.client.responses[status]}"
        page = (
            f'<!doctype html><meta name="viewport" content="width=device-width"><title>{title}</title><h1>{title}</h1>'
        )
        headers = [HTML, ("Cache-Control", "no-store"), ("Set-Cookie", f"{FAIL_COOKIE}=; Max-Age=0; Path=/")]
        self.reply(status, headers, self.injected(page.encode()))

    def forward(self, body: bytes) -> None:
        host = self.server.upstream_host
        own, upstream = f"http://{self.headers.get('Host')}", f"http://{host}"
        dropped = HOP_HEADERS | {"host", "accept-encoding"}
        sent = {
            name: value.replace(own, upstream, 1) if name.lower() in ("origin", "referer") else value
            for name, value in self.headers.items()
            if name.lower() not in dropped
        }
        connection = http.client.HTTPConnection(host, timeout=60)
        try:
            connection.request(self.command, self.path, body or None, sent)
            response = connection.getresponse()
            content = response.read()
        except (OSError, http.client.HTTPException) as error:
            self.reply(502, [("Content-Type", "text/plain")], f"the app did not answer: {error}".encode())
            return
        finally:
            connection.close()
        headers = [
            (name, value.replace(upstream, own, 1) if name.lower() == "location" else value)
            for name, value in response.getheaders()
            if name.lower() not in HOP_HEADERS
        ]
        if content and self.is_page() and response.headers.get_content_type() == "text/html":
            content = self.injected(content)
        self.reply(response.status, headers, content)

    def injected(self, page: bytes) -> bytes:
        opening = OPENING.match(page)
        at = opening.end() if opening else 0
        return page[:at] + self.server.script + page[at:]

    def reply(self, status: int, headers: Headers, content: bytes) -> None:
        self.send_response_only(status)
        for name, value in headers:
            self.send_header(name, value)
        has_body = self.command != "HEAD" and status not in (204, 304)
        if has_body:
            self.send_header("Content-Length", str(len(content)))
        self.end_headers()
        if has_body:
            self.wfile.write(content)


@contextmanager
def faulty(upstream_url: str, seed: int, rate: float) -> Iterator[Proxy]:
    """Serves the app at `upstream_url` with faults on about the share `rate` of its controls."""
    with Proxy(upstream_url, seed, rate) as proxy:
        thread = threading.Thread(target=proxy.serve_forever, args=(0.05,), daemon=True)
        thread.start()
        try:
            yield proxy
        finally:
            proxy.shutdown()
            thread.join()
