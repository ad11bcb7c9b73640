"""The labels, in the order of src/forms/intention.hpp, and how marks give them to elements."""

from typing import Any

Row = dict[str, Any]

AXES = {
    axis: ["none", *names.split()]
    for axis, names in {
        "business": "customer product discount review remark invoice submit",
        "form": "button input title hint",
        "calculation": "quantity amount",
        "operation": "tap type long_press",
        "value": "name given_name family_name username phone email address city region country postcode id_number card "
        "card_expiry card_code date birthday time password code coupon company tax_id url age quantity amount number "
        "search title text",
    }.items()
}


def area(box: list[int]) -> int:
    return max(0, box[2] - box[0]) * max(0, box[3] - box[1])


def overlap(a: list[int], b: list[int]) -> int:
    return area([max(a[0], b[0]), max(a[1], b[1]), min(a[2], b[2]), min(a[3], b[3])])


def mark_for(element: Row, marks: list[Row]) -> Row:
    box = element["box"]
    holding = [mark for mark in marks if overlap(mark["box"], box) > 0.5 * area(box)]
    # A field that was found in pixels may be drawn larger than the part of it that was marked.
    if element["role"] in ("field", "select", "checkbox", "radio", "switch"):
        inputs = (mark for mark in marks if mark.get("form") == "input")
        holding += [mark for mark in inputs if overlap(mark["box"], box) > 0.7 * area(mark["box"])]
    # OCR reads close neighbours as one line, and draws it loosely.
    parts = [mark for mark in marks if "form" in mark and overlap(mark["box"], box) > 0.5 * area(mark["box"])]
    if element["source"] == "pixels" and element["role"] == "text" and not any("form" in mark for mark in holding):
        holding += sorted(parts, key=lambda mark: area(mark["box"]))[-1:]
    return min(reversed(holding), key=lambda mark: area(mark["box"]), default={})


def labels_for(elements: list[Row], marks: list[Row]) -> list[list[int]]:
    """For each element, the number of its label on each axis, and of its group."""
    groups: dict[str, int] = {}
    rows = []
    for index, element in enumerate(elements):
        mark = mark_for(element, marks)
        group = groups.setdefault(str(mark.get("group", f"alone {index}")), len(groups))
        for axis, names in AXES.items():
            if mark.get(axis, "none") not in names:
                raise SystemExit(f"{mark[axis]!r} is no label for {axis}; there are {', '.join(names)}")
        rows.append([*(names.index(mark.get(axis, "none")) for axis, names in AXES.items()), group])
    return rows
