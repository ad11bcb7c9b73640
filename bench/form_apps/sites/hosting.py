"""What every server app's process does: seed its database, or serve it on a free loopback port."""

import os
import sys
import threading
from collections.abc import Callable
from pathlib import Path
from socketserver import ThreadingMixIn
from typing import Any
from wsgiref.simple_server import WSGIServer, make_server

DATABASE = Path.cwd() / "db.sqlite3"
SIGNED_IN = bool(os.environ.get("SIGNED_IN"))
SEEDING = sys.argv[1:] == ["seed"]


class Server(ThreadingMixIn, WSGIServer):
    daemon_threads = True
    request_queue_size = 64


def host(application: Any, seed: Callable[[], None]) -> None:
    if SEEDING:
        seed()
        return
    server = make_server("127.0.0.1", 0, application, Server)
    print(server.server_port, flush=True)
    sys.stdout = sys.stderr  # nobody reads the pipe from here on
    threading.Thread(target=server.serve_forever, daemon=True).start()
    sys.stdin.read()
