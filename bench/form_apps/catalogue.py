"""Reads the data files: the forms, the apps that they belong to, and their labels."""

import json
from pathlib import Path
from typing import Any

HERE = Path(__file__).resolve().parent
Entry = dict[str, Any]


def _read(name: str) -> Any:
    return json.loads((HERE / name).read_text(encoding="utf-8"))


def forms() -> list[Entry]:
    """Every page. Those whose `validates` is false are there only for their labels."""
    return list(_read("forms.json"))


def app_of(form: Entry) -> Entry:
    return {"name": form["app"], **_read("apps.json")[form["app"]]}


def label_rules(form: Entry) -> list[list[str]]:
    """Pairs of a selector and its labels: those for all pages, then the app's, then the page's."""
    labels = _read("labels.json")
    return [*labels["all"], *labels["apps"].get(form["app"], []), *labels["pages"][form["name"]]]
