"""The server that the browser talks to. It serves a package's files, or passes requests on to a server app."""

import json
import mimetypes
import sys
from contextlib import closing
from http.client import HTTPConnection
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any
from urllib.parse import unquote, urlsplit

from .backend import Backend
from .catalogue import Entry
from .page import Page
from .rewrite import rewritten

POLICY = "default-src 'self' 'unsafe-inline' 'unsafe-eval' data: blob:; form-action 'self'"
# Stands in for the PHP script that a demo posts to.
RECEIPT = b'<!doctype html><meta name="viewport" content="width=device-width"><title>Submitted</title><p>Submitted.'
OWN_HEADERS = {"connection", "content-length", "content-type", "date", "server", "transfer-encoding"}


class Front(ThreadingHTTPServer):
    request_queue_size = 64

    def __init__(self, app: Entry, root: Path, backend: Backend | None, page: Page, script: bytes) -> None:
        super().__init__(("127.0.0.1", 0), Handler)
        self.app, self.root, self.backend, self.page, self.script = app, root.resolve(), backend, page, script

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exception(), ConnectionError):  # a browser may hang up at any time
            super().handle_error(request, client_address)


class Handler(BaseHTTPRequestHandler):
    server: Front

    def do_GET(self) -> None:
        self._answer(b"")

    def do_POST(self) -> None:
        self._answer(self.rfile.read(int(self.headers.get("Content-Length", 0))))

    def log_message(self, format: str, *args: Any) -> None:
        pass

    def _answer(self, body: bytes) -> None:
        front = self.server
        path = unquote(urlsplit(self.path).path)
        if path == "/_bench.js":
            self._send(200, "text/javascript; charset=utf-8", front.script)
        elif path == "/_report" and body:
            report = json.loads(body)
            front.page.note(report["kind"], report["text"])
            self._send(200, "text/plain", b"")
        elif path == "/marks" and body:
            front.page.take_marks(json.loads(body)["marks"])
            self._send(200, "text/plain", b"")
        elif front.backend and not path.startswith("/_lib/"):
            self._pass_on(front.backend, body)
        else:
            self._serve_file(path)

    def _serve_file(self, path: str) -> None:
        submitted = self.server.page.note("request", f"{self.command} {self.path}")
        file = (self.server.root / path.lstrip("/")).resolve()
        if submitted and file.suffix == ".php":
            self._send(200, "text/html", RECEIPT)
        elif file.is_relative_to(self.server.root) and file.is_file():
            kind = mimetypes.guess_type(file)[0] or "application/octet-stream"
            self._send(200, f"{kind}; charset=utf-8" if kind.startswith("text/") else kind, file.read_bytes())
        else:
            self._send(404, "text/plain", b"not found")

    def _pass_on(self, backend: Backend, body: bytes) -> None:
        with closing(HTTPConnection("127.0.0.1", backend.port, timeout=60)) as connection:
            connection.request(self.command, self.path, body or None, dict(self.headers))
            reply = connection.getresponse()
            content = reply.read()
        if self.command == "POST" and (place := reply.getheader("Location")):
            self.server.page.note("redirect", f"{self.path} {place}")
        headers = [header for header in reply.getheaders() if header[0].lower() not in OWN_HEADERS]
        self._send(reply.status, reply.getheader("Content-Type", "text/plain"), content, *headers)

    def _send(self, status: int, kind: str, body: bytes, *headers: tuple[str, str]) -> None:
        if kind.startswith("text/html"):
            body = rewritten(body, self.server.app)
        self.send_response(status)
        own = [("Content-Type", kind), ("Content-Length", str(len(body))), ("Content-Security-Policy", POLICY)]
        for name, value in [*own, *headers]:
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)
