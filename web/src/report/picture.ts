// A screenshot with its marks drawn over it, so that the stored picture stays as the app drew it.
import { element, shape } from "../dom";
import type { Part } from "./record";
import { words } from "./words";

type Marks = Pick<Part, "screen" | "box" | "touch" | "release">;

export function marks({ screen: [width, height], box, touch, release }: Marks): SVGElement {
  const overlay = shape("svg", { viewBox: `0 0 ${width} ${height}`, "aria-hidden": "true" });
  const unit = Math.min(width, height) / 100;
  if (box) {
    const [left, top, right, bottom] = box;
    overlay.append(shape("rect", { x: left - unit, y: top - unit, width: right - left + 2 * unit, height: bottom - top + 2 * unit, rx: unit }));
  }
  if (touch && release) {
    overlay.append(shape("line", { x1: touch[0], y1: touch[1], x2: release[0], y2: release[1] }));
    overlay.append(shape("circle", { class: "end", cx: release[0], cy: release[1], r: 1.6 * unit }));
  }
  if (touch) overlay.append(shape("circle", { cx: touch[0], cy: touch[1], r: 4.5 * unit }));
  return overlay;
}

function enlarge(shot: HTMLElement): void {
  const viewer = element("dialog", {}, element("div", { class: shot.className, style: shot.style.cssText }, ...[...shot.children].map((child) => child.cloneNode(true))));
  viewer.onclick = () => viewer.close();
  viewer.onclose = () => viewer.remove();
  document.body.append(viewer);
  viewer.showModal();
}

export function picture(source: string | undefined, caption: string, part: Marks, marked: boolean): HTMLElement | null {
  if (!source) return null;
  const [width, height] = part.screen;
  const image = element("img", { src: source, alt: caption, loading: "lazy" });
  const shot = element("button", { class: "shot", title: words.enlarge }, image, marked && marks(part));
  shot.style.setProperty("--shape", String(width / height));
  // The screen may have turned between the two pictures.
  image.onload = () => shot.style.setProperty("--shape", String(image.naturalWidth / image.naturalHeight));
  shot.onclick = () => enlarge(shot);
  return element("figure", {}, shot, element("figcaption", {}, caption));
}
