"""Times Tapwright's OCR against RapidOCR's Python package, on the same screens, weights and threads.

Accuracy is measured against the words in each screen's Android tree that at least one of the two has found.
"""

import argparse
import json
import os
import resource
import subprocess
import time
import xml.etree.ElementTree as ET
from difflib import SequenceMatcher
from pathlib import Path

import cv2
from rapidocr import RapidOCR

BUILD = Path(__file__).resolve().parent.parent / "build"


def letters(text: str) -> str:
    return "".join(filter(str.isalnum, text.casefold()))


def characters_read(truth: str, lines: list[str]) -> int:
    """By the line, or the two lines in a row, that match it best."""
    readings = [letters("".join(lines[i : i + count])) for i in range(len(lines)) for count in (1, 2)]
    matchers = (SequenceMatcher(None, truth, reading, autojunk=False) for reading in readings)
    best = max(matchers, key=lambda matcher: (matcher.find_longest_match().size, matcher.ratio()), default=None)
    return sum(block.size for block in best.get_matching_blocks()) if best else 0


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("screens", type=Path, help="a folder for each app, with 1.png or 1.jpg and 1.xml")
    args = parser.parse_args()
    images = [path for path in sorted(args.screens.glob("*/1.[pj]*g")) if path.with_suffix(".xml").exists()]
    threads = min(4, os.cpu_count() or 1)

    printed = subprocess.run([BUILD / "bench" / "time_ocr", *images], capture_output=True, text=True, check=True).stdout
    ours = [json.loads(line) for line in printed.splitlines()]
    for image in images:
        subprocess.run([BUILD / "bin" / "tapwright", "locate", image, "log in"], capture_output=True, check=True)
    peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1024

    # Its default weights are the ones that Tapwright uses. Screens are upright, so it is spared its classifier.
    rapid = RapidOCR(params={"EngineConfig.onnxruntime.intra_op_num_threads": threads, "Global.use_cls": False})
    rapid(cv2.imread(str(images[0])))
    seconds, total, read = 0.0, 0, [0, 0]
    for image, own in zip(images, ours, strict=True):
        pixels = cv2.imread(str(image))
        start = time.perf_counter()
        theirs = list(rapid(pixels).txts or ())
        seconds += time.perf_counter() - start
        for node in ET.parse(image.with_suffix(".xml")).iter():
            truth = letters(node.get("text", ""))
            counts = (
                [characters_read(truth, lines) for lines in (own["lines"], theirs)] if 1 < len(truth) <= 30 else [0]
            )
            if max(counts) * 4 >= len(truth) * 3 > 0:
                total += len(truth)
                read = [before + count for before, count in zip(read, counts, strict=True)]

    full, again = (sum(own[key] for own in ours) / 1000 for key in ("full_ms", "again_ms"))
    print(f"{len(images)} screens, {threads} threads, {total} characters")
    print(f"full read: {seconds / full:.2f}× as fast as RapidOCR ({full / len(images):.2f} s a screen)")
    print(f"characters read: {read[0] / total:.2%}, against RapidOCR's {read[1] / total:.2%}")
    print(f"re-read after one line changed: {full / again:.1f}× as fast as a full read")
    print(f"peak memory of reading and locating: {peak:.0f} MB")


if __name__ == "__main__":
    main()
