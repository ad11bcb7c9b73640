"""Scores the shipped form model on real pages and screens, none of which it was trained on."""

import argparse
import json
import sys
from pathlib import Path

import onnxruntime
import torch

from forms.keywords import by_keywords
from forms.labels import AXES, area, overlap
from forms.samples import Sample, labelled, reader
from forms.scores import decided, score

ROOT = Path(__file__).parents[1]
# From the categories of DroidFiller's labels to the values that count as right. It was fixed before scoring.
VALUES = {
    "password": "password",
    "email": "email",
    "phone": "phone",
    "username": "username",
    "url": "url",
    "company": "company",
    "name": "name given_name family_name",
    "country_code": "country",
    "age": "age birthday",
    "year": "date birthday",
    "amount": "amount number",
    "ratio": "number",
    "search": "search",
    "location": "address city region",
    "recipient": "name phone email",
    "message": "text",
    "label": "title",
    "song": "title",
    "job": "title",
    "department": "title",
}
SESSION = onnxruntime.InferenceSession(ROOT / "data/models/forms.onnx")


def by_model(sample: Sample) -> list[list[int]]:
    return decided(torch.tensor(SESSION.run(None, {"features": sample.features[None].numpy()})[0][0]))


def score_fields(screens: Path, pixels: bool) -> None:
    rows = [json.loads(line) for line in (screens / "fields.jsonl").read_text().splitlines()]
    right = {by_model: 0, by_keywords: 0}
    with reader() as features:
        for row in rows:
            wish = {"image": str(screens / row["image"]), "tree": str(screens / row["tree"]), "pixels": pixels}
            sample = labelled(features.read(wish), [])
            inside = [overlap(one["box"], row["box"]) / max(area(one["box"]), 1) for one in sample.elements]
            index = max(
                range(len(inside)), key=lambda i: (inside[i] > 0.5, sample.elements[i]["role"] == "field", inside[i])
            )
            wanted = [VALUES.get(name, "") for first, rest in row["categories"] for name in (first, *rest)]
            for answer in right:
                right[answer] += AXES["value"][answer(sample)[index][-2]] in " ".join(wanted).split()
    how = "from pixels" if pixels else "with trees"
    print(f"fields {how}: model {right[by_model]}/{len(rows)}, keywords {right[by_keywords]}")


def score_pages(pixels: bool, every: int) -> None:
    sys.path.append(str(ROOT / "bench"))
    from form_apps.serve import forms, opened

    samples = []
    with reader() as features:
        for form in [one for one in forms() if one["labelled"]][::every]:
            with opened(form, labelled=True) as page:
                seen = features.read(
                    {"address": page.url, "viewport": form["viewport"], "pixels": pixels, "wait_ms": 400}
                )
                samples.append(labelled(seen, page.marks()))
    print(
        f"{len(samples)} pages {'from pixels' if pixels else 'with trees'}: {score(samples, by_model, by_label=True)}"
    )
    print(f"  keywords: {score(samples, by_keywords)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--screens", type=Path, help="a folder with fields.jsonl")
    parser.add_argument("--every", type=int, default=1, help="only every Nth page")
    args = parser.parse_args()
    for pixels in (False, True):
        score_pages(pixels, args.every)
        if args.screens:
            score_fields(args.screens, pixels)


if __name__ == "__main__":
    main()
