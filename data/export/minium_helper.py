"""Exported by Tapwright. Each ${NAME} is an environment variable."""

from __future__ import annotations

import importlib
import operator
import os
import re
import time
from collections.abc import Callable
from typing import Any

import minium

# TEST


# What follows finds things as the case names them. It is the same in every exported file.

Pick = dict[str, Any]
TEXTS = "text, view, button, navigator, label"
INPUTS = {
    "field": "input, textarea",
    "checkbox": "checkbox",
    "radio": "radio",
    "switch": "switch",
    "select": "picker",
    "slider": "slider",
}
TAGS = {**INPUTS, "button": "button", "link": "navigator", "image": "image"}
CONTENTS = {
    "number": r"\d",
    "price": r"[$¥€£]\s?\d|\d\s?元",
    "date": r"\d[-/月]\d",
    "time": r"\d:\d\d",
    "percentage": "%",
}
COMPARISONS = {
    "exactly": operator.eq,
    "at_least": operator.ge,
    "at_most": operator.le,
    "more_than": operator.gt,
    "fewer_than": operator.lt,
}
PLACES = ("inside", "row_of", "left_of", "right_of", "above", "below", "near")
UNDERSTOOD = {
    *PLACES,
    "text",
    "part",
    "kind",
    "content",
    "nth",
    "not",
    "heads",
    "reads",
    "contains",
    "count",
    "compared",
    "is",
}


def gap(own: Any, anchor: Any, place: str) -> float | None:
    """Between two rectangles; None unless the first lies in that place by the second."""
    across = max(own["left"] - anchor["left"] - anchor["width"], anchor["left"] - own["left"] - own["width"])
    down = max(own["top"] - anchor["top"] - anchor["height"], anchor["top"] - own["top"] - own["height"])
    fits = {
        "left_of": down < 0 and own["left"] < anchor["left"],
        "right_of": down < 0 and own["left"] > anchor["left"],
        "above": across < 0 and own["top"] < anchor["top"],
        "below": across < 0 and own["top"] > anchor["top"],
        "near": True,
    }
    return float(max(across, 0) + max(down, 0)) if own != anchor and fits.get(place, down < anchor["height"]) else None


def encloses(outer: Any, inner: Any) -> bool:
    sides = (("left", "width"), ("top", "height"))
    return all(outer[at] <= inner[at] and inner[at] + inner[size] <= outer[at] + outer[size] for at, size in sides)


def has(text: str, part: str) -> bool:
    return re.search(rf"(?<!\d){re.escape(part)}(?!\d)", text) is not None


class App:
    def __init__(self, test: minium.MiniTest) -> None:
        self.test = test
        self.values: dict[str, str] = {}
        self.guards: list[Any] = []
        self.field: Any = None
        self.typed = ""
        self.acted_at = time.time()

    def say(self, text: str) -> str:
        def value(match: Any) -> str:
            return str(
                match[0][1:] if match[1] else self.values[match[2]] if match[2] in self.values else os.environ[match[2]]
            )

        return re.sub(r"(\$?)\$\{([^}]+)\}", value, text)

    def fail(self, reason: str) -> None:
        self.test.fail(reason)

    def drawn(self, selector: str, **text: str) -> list[Any]:
        """Without those that only hold another."""
        found = [(one, one.rect) for one in self.test.page.get_elements(selector, **text)]
        found = [(one, box) for one, box in found if box["width"] > 0 and box["height"] > 0]
        return [
            one for i, (one, box) in enumerate(found) if not any(encloses(box, other) for _, other in found[i + 1 :])
        ]

    def nearest(self, some: list[Any], anchors: list[Any], place: str) -> list[Any]:
        gaps = [(gap(one.rect, anchor.rect, place), one) for one in some for anchor in anchors]
        least = min((size for size, _ in gaps if size is not None), default=-1)
        return [one for one in some if (least, one) in gaps]

    def named(self, pick: Pick, partly: bool) -> list[Any]:
        kind = pick.get("kind", "")
        if "text" not in pick and "part" not in pick:
            if kind not in TAGS and kind not in ("", "text"):
                self.fail(f"Minium cannot tell what a {kind} is")
            pattern = CONTENTS.get(pick.get("content", ""), "")
            return [
                one for one in self.drawn(TAGS.get(kind, TEXTS)) if not pattern or re.search(pattern, one.inner_text)
            ]
        text = self.say(pick["text"] if "text" in pick else pick["part"])
        texts = [one for one in self.drawn(TEXTS, text_contains=text) if has(one.inner_text, text)]
        texts = texts if partly or "part" in pick else [one for one in texts if one.inner_text.strip(" \n:：*") == text]
        if kind not in INPUTS:
            return texts
        inputs = self.drawn(INPUTS[kind])
        return [one for one in inputs if one.attribute("placeholder") == [text]] or self.nearest(inputs, texts, "near")

    def find(self, pick: Pick, partly: bool = False) -> list[Any]:
        if set(pick) - UNDERSTOOD:
            self.fail(f"Minium cannot express {sorted(set(pick) - UNDERSTOOD)}")
        found = self.named(pick, partly)
        for place in PLACES:
            found = self.nearest(found, self.find(pick[place]), place) if place in pick else found
        if not found and not partly and "text" in pick:
            return self.find(pick, True)
        return found[pick["nth"] - (pick["nth"] > 0) :][:1] if "nth" in pick else found

    def wait(self, test: Callable[[], Any], what: Any, seconds: float = 10) -> Any:
        end = time.time() + seconds
        while True:
            result = test()
            if result or time.time() > end:
                self.test.assertTrue(bool(result), str(what))
                return result
            self.run_guards()
            time.sleep(0.2)

    def one(self, pick: Pick) -> Any:
        def only() -> list[Any]:
            found = self.find(pick)
            return found if len(found) == 1 else []

        self.run_guards()
        element = self.wait(only, f"just one {pick}")[0]
        self.acted_at = time.time()
        return element

    def reading(self, element: Any, pick: Pick) -> str:
        if pick.get("kind") == "field":
            return str(element.value)
        if "text" not in pick:
            return str(element.inner_text.strip())
        rest = str(element.inner_text.replace(self.say(pick["text"]), "").strip(" \n:："))
        beside = [] if rest else self.nearest(self.drawn(f"{TEXTS}, input, textarea"), [element], "right_of")
        return str(beside[0].inner_text.strip() or beside[0].value) if beside else rest

    def state(self, element: Any, pick: Pick) -> bool:
        if pick["is"] == "empty":
            return not element.value
        if pick["is"] not in ("checked", "enabled"):
            self.fail(f"Minium cannot tell whether something is {pick['is']}")
        is_set = element.attribute("checked" if pick["is"] == "checked" else "disabled")[0] not in (
            None,
            False,
            "false",
        )
        return is_set == bool(pick["is"] == "checked")

    def sees(self, claim: Pick) -> bool:
        if "any" in claim or "all" in claim:
            return any(map(self.sees, claim["any"])) if "any" in claim else all(map(self.sees, claim["all"]))
        wanted = not claim.get("not")
        if "text" in claim and set(claim) <= {"text", "kind", "not", "heads"}:
            # The system draws these, so the page does not hold them.
            said = [one.get(key, "") for one in self.test.app.get_modals(self.acted_at) for key in ("title", "content")]
            if any(has(text, self.say(claim["text"])) for text in said):
                return wanted
        found = self.find(claim)
        if "count" in claim:
            return bool(COMPARISONS[claim.get("compared", "exactly")](len(found), claim["count"])) == wanted
        if "is" in claim:
            results = [self.state(one, claim) for one in found]
        elif "reads" in claim:
            results = [self.reading(one, claim) == self.say(claim["reads"]) for one in found]
        elif "contains" in claim:
            results = [has(self.reading(one, claim), self.say(claim["contains"])) for one in found]
        else:
            results = [bool(found)]
        return set(results) == {wanted}

    def check(self, claim: Pick, ms: int = 10000) -> None:
        if claim.get("not") or "count" in claim:
            self.settle()
        self.wait(lambda: self.sees(claim), claim, ms / 1000)

    def holds(self, claim: Pick) -> bool:
        self.settle()
        return self.sees(claim)

    def whenever(self, claim: Pick) -> Callable[[Any], None]:
        def watch(then: Any) -> None:
            self.guards.append((claim, then))
            self.settle()
            self.run_guards()

        return watch

    def run_guards(self) -> None:
        guards, self.guards = self.guards, []
        for claim, then in guards:
            if self.sees(claim):
                then()
        self.guards = guards

    def tap(self, pick: Pick) -> None:
        if self.test.app.get_unhandle_modal():
            self.answer(True, pick.get("text"))
        else:
            self.one(pick).tap()

    def touch(self, pick: Pick, how: str) -> None:
        self.test.assertEqual(how, "long_press", "Minium has no such gesture")
        self.one(pick).long_press()

    def replace(self, pick: Pick | None, text: str, keeps: bool = False) -> None:
        self.field = self.one({**(pick or {}), "kind": "field"}) if pick or not self.field else self.field
        self.typed = ((self.field.value or "") if keeps else "") + self.say(text)
        self.field.input(self.typed)

    def type(self, pick: Pick | None, text: str) -> None:
        self.replace(pick, text, keeps=True)

    def press(self, pick: Pick | None, key: str) -> None:
        self.test.assertEqual(key, "Enter", "Minium has no such key")
        field = self.one({**pick, "kind": "field"}) if pick else self.field
        field.trigger("confirm", {"value": field.value if pick else self.typed})

    def search(self) -> None:
        self.press(None, "Enter")

    def blur(self) -> None:
        if self.field:
            self.field.trigger("blur", {"value": self.typed})

    def choose(self, pick: Pick, option: str) -> None:
        self.test.assertFalse(self.find({**pick, "kind": "select"}), "Minium picks from a picker only by index")
        self.tap({key: value for key, value in pick.items() if key != "kind"})
        self.tap({"text": option, "nth": -1})

    def tick(self, pick: Pick, on: bool) -> None:
        element = self.one(pick)
        if self.state(element, {"is": "checked"}) == on:
            return
        if pick.get("kind") == "switch":
            element.switch()
        else:
            element.tap()

    def scroll(self, pick: Pick | None, direction: str, to_end: bool) -> None:
        self.test.assertTrue(pick is None and direction in ("up", "down"), "only the page can be scrolled, up or down")
        page = self.test.page
        distance = page.scroll_height if to_end else 500
        page.scroll_to(max(0, page.scroll_y + (distance if direction == "down" else -distance)))
        self.settle()

    def reveal(self, pick: Pick, direction: str) -> None:
        for _ in range(40):
            if self.find(pick):
                break
            self.scroll(None, direction, False)
        self.test.page.scroll_to(self.one({"nth": 1, **pick}).rect["top"])

    def answer(self, accept: bool, label: str | None) -> None:
        self.settle()
        label = self.say(label or ("确定" if accept else "取消"))
        if self.test.app.get_unhandle_modal():
            self.test.assertTrue(self.test.native.handle_modal(label), label)
        else:
            self.one({"text": label, "nth": -1}).tap()

    def back(self) -> None:
        self.test.app.navigate_back()

    def open(self, address: str) -> None:
        self.test.app.go_to(self.say(address))

    def pause(self, ms: int) -> None:
        time.sleep(ms / 1000)

    def settle(self) -> None:
        self.test.app.wait_util(0, 10)

    def remember(self, pick: Pick, name: str) -> None:
        self.values[name] = self.reading(self.one(pick), pick)

    def call(self, function: str, arguments: list[Any], names: list[str]) -> None:
        module, _, name = function.rpartition(".")
        given = [self.say(one) if isinstance(one, str) else one for one in arguments]
        result = getattr(importlib.import_module(module), name)(self.test, *given)
        if not isinstance(result, dict):
            result = {key: result[i] if len(names) > 1 else result for i, key in enumerate(names)}
        self.values.update({key: str(value) for key, value in result.items()})
