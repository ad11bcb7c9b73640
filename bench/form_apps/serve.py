"""Lists the forms, and serves one at a time with a fresh state."""

import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

from .backend import running
from .catalogue import Entry, app_of, forms
from .front import Front
from .install import installed
from .page import Page
from .rewrite import script_for

__all__ = ["Page", "forms", "opened"]


@contextmanager
def opened(form: Entry, labelled: bool = False) -> Iterator[Page]:
    """Serves the form on a free loopback port. Calls share no state, so several may run at once."""
    if labelled and not form["labelled"]:
        raise ValueError(f"{form['name']} has no labels")
    app = app_of(form)
    folder = installed(app)
    with ExitStack() as stack:
        backend = None
        if "site" in app:
            backend = stack.enter_context(running(app, folder, signed_in=form.get("signed_in", False)))
        page = Page(form, backend)
        stack.callback(page.accepted)  # reads the database a last time, before it goes
        front = stack.enter_context(Front(app, folder / "www", backend, page, script_for(form, labelled=labelled)))
        threading.Thread(target=front.serve_forever, args=(0.05,), daemon=True).start()
        stack.callback(front.shutdown)
        page.url = f"http://127.0.0.1:{front.server_port}{form['path']}"
        yield page
