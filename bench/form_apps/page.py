"""What is known about one opened page: whether its form was accepted, and its marks."""

import re
import threading

from .backend import Backend
from .catalogue import Entry


class Page:
    def __init__(self, form: Entry, backend: Backend | None) -> None:
        self.url = ""
        self._success: dict[str, str] = form.get("success", {})
        self._backend = backend
        self._succeeded = threading.Event()
        self._marked = threading.Event()
        self._marks: list[Entry] = []
        self._records_at_first = self._records()

    def accepted(self) -> bool:
        """Whether the app has reached its own success state. It may still be asked after the page is closed."""
        if self._backend and self._backend.database.exists() and self._records() != self._records_at_first:
            self._succeeded.set()
        return self._succeeded.is_set()

    def marks(self, wait: float = 8) -> list[Entry]:
        """The marks that the page posted last."""
        if not self._marked.wait(wait):
            raise TimeoutError(f"{self.url} posted no marks")
        return self._marks

    def note(self, kind: str, text: str) -> bool:
        """Takes something that happened, and says whether it is this form's sign of success."""
        if kind not in self._success or not re.search(self._success[kind], text):
            return False
        self._succeeded.set()
        return True

    def take_marks(self, marks: list[Entry]) -> None:
        self._marks = marks
        self._marked.set()

    def _records(self) -> list[object]:
        query = self._success.get("records")
        return self._backend.ask(query) if query and self._backend else []
