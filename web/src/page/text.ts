// Text nodes as the pieces of text that a person sees.
import type { Clip } from "./clip";
import type { Item } from "./node";
import { NOWHERE, type Rect, area, height, holds, hull, intersect, isSpeck, pointIn, rectOf } from "./rect";

const range = document.createRange();
const LONGEST_TRIMMED = 4000;

function lineRects(text: Text): Rect[] {
  range.selectNodeContents(text);
  return [...range.getClientRects()].map(rectOf).filter((line) => area(line) > 0);
}

/** Only the characters that are not cut off. */
function charactersWithin(text: Text, reach: Rect): string {
  let kept = "";
  let offset = 0;
  for (const character of text.data.slice(0, LONGEST_TRIMMED)) {
    range.setStart(text, offset);
    range.setEnd(text, (offset += character.length));
    const box = rectOf(range.getBoundingClientRect());
    if (area(box) === 0 || holds(reach, pointIn(box))) kept += character;
    else if (!kept.endsWith("…")) kept += "…";
  }
  return kept;
}

export function readText(text: Text, element: Element, clip: Clip): Item | null {
  const lines = lineRects(text);
  const reachable = lines.map((line) => intersect(line, clip.reach))
    .filter((part, i) => !isSpeck(part) && height(part) > 0.4 * height(lines[i] ?? part));
  if (reachable.length === 0) return null;
  const whole = reachable.length === lines.length &&
    lines.every((line) => line[0] >= clip.reach[0] - 2 && line[2] <= clip.reach[2] + 2);
  const words = whole ? text.data : charactersWithin(text, clip.reach);
  if (/^[\s…]*$/.test(words) && !whole) return null;

  const seenLines = reachable.map((line) => intersect(line, clip.view));
  const box = reachable.reduce(hull);
  const seen = seenLines.reduce(hull, NOWHERE);
  const probe = seenLines.reduce((a, b) => (area(b) > area(a) ? b : a));
  return { node: { role: "text", text: words, box, seen, exposure: "visible" }, element, children: [], scroller: clip.scroller, probe };
}

/** Appends `next` to `piece`, as when a word of a sentence is bold. */
export function absorb(piece: Item, next: Item): void {
  piece.node.text = (piece.node.text ?? "") + (next.node.text ?? "");
  piece.node.box = hull(piece.node.box, next.node.box);
  piece.node.seen = hull(piece.node.seen, next.node.seen);
  if (area(next.probe ?? NOWHERE) > area(piece.probe ?? NOWHERE)) {
    piece.probe = next.probe;
    piece.element = next.element;
  }
}
