"""Points a page at local copies of its libraries, and adds the scripts that watch and label it."""

import json
import re

from .catalogue import HERE, Entry, label_rules

MARKS = HERE.parents[1] / "training" / "forms" / "marks.js"


def script_for(form: Entry, *, labelled: bool) -> bytes:
    settings = {"success": form.get("success", {}), "tab": form.get("tab")}
    parts = [f"{_text('watch.js')}\nwatch({json.dumps(settings)});"]
    if labelled:
        parts.append(f"{_text('label.js')}\nlabel({json.dumps(label_rules(form))});")
        parts.append(MARKS.read_text(encoding="utf-8"))
    return "".join(f"(() => {{\n{part}\n}})();\n" for part in parts).encode()


def rewritten(html: bytes, app: Entry) -> bytes:
    for pattern, local in app.get("local", {}).items():
        html, count = re.subn(pattern.encode(), local.encode(), html)
        if count:  # a local copy may differ from the remote one by a byte
            html = re.sub(rb'\sintegrity="[^"]*"', b"", html)
    return re.sub(rb"(?i)<head(\s[^>]*)?>", rb'\g<0><script src="/_bench.js"></script>', html, count=1)


def _text(name: str) -> str:
    return (HERE / name).read_text(encoding="utf-8")
