// Which nodes lie under others, asked of the browser's own hit test.
import { drawnParent, encloses, shadowRootOf } from "./hooks";
import { type Item, descendants, isControl } from "./node";
import { alphaOf, pseudoStyles } from "./paint";
import { NOWHERE, type Point, type Rect, area, height, holds, intersect, isSpeck, pointIn, width } from "./rect";
import type { Layer } from "./walk";

/** "bar" is a header or tab bar that content scrolls out from under. */
type Cover = "none" | "bar" | "sheet";

const PROBES: Point[] = [[0.5, 0.5], [0.15, 0.5], [0.85, 0.5], [0.5, 0.2], [0.5, 0.8]];
const PICTURES = "img, canvas, video, iframe, frame";

export class Covers {
  private dimmed = false;
  private readonly modal = document.querySelector(":modal");
  private readonly sheetOver = new Map<Element, Element[]>();

  constructor(private readonly layers: Map<Element, Layer>, private readonly viewport: Rect) {}

  apply(root: Item): void {
    this.withEverythingHittable(() => this.expose(root, root));
    if (this.dimmed) markDialog(root);
  }

  /** Hit tests skip whatever lets taps through, such as a toast; the eye does not. */
  private withEverythingHittable(work: () => void): void {
    const needed = [...this.layers].some(([element, layer]) => layer.passThrough && layer.opacity > 0.05 &&
      area(intersect(layer.box, this.viewport)) > 0 && layer.style.visibility === "visible" && !(element instanceof SVGElement));
    if (!needed) return work();
    const sheet = new CSSStyleSheet();
    sheet.replaceSync("@layer tapwright { * { pointer-events: auto !important } }");
    const roots = new Set([...this.layers.keys()].map((element) => element.getRootNode() as Document | ShadowRoot));
    for (const root of roots) root.adoptedStyleSheets.push(sheet);
    try {
      work();
    } finally {
      for (const root of roots) root.adoptedStyleSheets.pop();
    }
  }

  /** `host` is the nearest ancestor that is in view. */
  private expose(item: Item, host: Item): void {
    const { node } = item;
    const inView = !isSpeck(node.seen);
    for (const child of item.children) this.expose(child, inView && !item.framed ? item : host);
    if (node.exposure !== "covered") {
      if (!inView) node.exposure = this.isUnderSheet(item, host) ? "covered" : "scrolled_away";
      else if (item.children.length === 0 || isControl(node.role)) this.probe(item);
      else {
        const best = (["visible", "scrolled_away"] as const).find((state) => item.children.some((child) => child.node.exposure === state));
        node.exposure = best ?? "covered";
      }
    }
    if (node.exposure === "covered") node.seen = NOWHERE;
  }

  private probe(item: Item): void {
    const { node } = item;
    const region = item.probe ?? (node.role === "link" ? item.children.find((child) => child.probe)?.probe : undefined) ?? node.seen;
    const known = node.tap && holds(node.seen, node.tap) ? [node.tap] : [];
    const all = [...known, ...PROBES.map(([x, y]) => pointIn(isSpeck(region) ? node.seen : region, x, y))];
    const points = node.checked === undefined ? all : clearOfLinks(item, all);
    const covers: Cover[] = [];
    for (const point of points) {
      covers.push(this.coverAt(item, point));
      if (covers[0] === "none" && (node.role !== "text" || covers.length === 2)) break;
    }
    // A control needs one free spot; text must be mostly readable.
    const free = covers.indexOf("none");
    const readable = node.role !== "text" || covers.filter((cover) => cover === "none").length * 2 > covers.length;
    if (covers[0] === "bar" || (covers.includes("bar") && !readable)) node.exposure = "scrolled_away";
    else if (free < 0 || !readable) node.exposure = "covered";
    else if (item.scroller && isSliver(item)) node.exposure = "scrolled_away";
    else node.tap = points[free];
  }

  /** What lies over `element` at the point, topmost first; null if it is not drawn there at all. */
  private above(element: Element, point: Point): Element[] | null {
    let drawn = element;
    while (this.layers.get(drawn)?.style.display === "contents" && drawnParent(drawn)) drawn = drawnParent(drawn) ?? drawn;
    const stack = (drawn.getRootNode() as Document | ShadowRoot).elementsFromPoint(...point);
    let at = stack.findIndex((hit) => hit === drawn || hit === element);
    if (at < 0) at = stack.findIndex((hit) => encloses(drawn, hit));
    return at < 0 ? null : stack.slice(0, at).flatMap((hit) => (encloses(hit, element) ? hit : withShadowHits(hit, point)));
  }

  private coverAt(item: Item, point: Point): Cover {
    const above = this.above(item.element, point);
    if (!above) {
      if (this.modal) this.dimmed = true;
      return "sheet";
    }
    const others = above.filter((hit) => item.node.role === "text" || !encloses(item.element, hit));
    const cover = others.findLast((hit) => this.hides(hit, item));
    if (!cover) {
      const first = others.find((hit) => !this.layers.get(hit)?.passThrough);
      if (first && this.fillsScreen(first, 0.5) && !encloses(first, item.element)) item.node.blocked = true;
      return "none";
    }
    const layer = this.layers.get(cover);
    const sheet = others.find((hit) => this.fillsScreen(hit, 0.8) && this.hides(hit, item));
    if (sheet && this.opacityOf(sheet) < 0.95) this.dimmed = true;
    const scrollsPast = item.scroller && layer && (layer.pinned || layer.scroller !== item.scroller);
    return !sheet && scrollsPast && area(layer.box) < 0.4 * area(this.viewport) ? "bar" : "sheet";
  }

  private fillsScreen(element: Element, share: number): boolean {
    return area(intersect(this.layers.get(element)?.box ?? NOWHERE, this.viewport)) >= share * area(this.viewport);
  }

  private opacityOf(element: Element): number {
    const layer = this.layers.get(element);
    return layer ? layer.opacity * alphaOf(layer.style.backgroundColor) : 0;
  }

  private hides(cover: Element, item: Item): boolean {
    const layer = this.layers.get(cover);
    if (!layer) return false;
    // An ancestor is on top only through a pseudo-element.
    if (encloses(cover, item.element)) {
      return pseudoStyles(cover).some((style) => alphaOf(style.backgroundColor) * Number(style.opacity) > 0.25);
    }
    // A control's own decoration is drawn over it.
    const decorates = item.node.role !== "text" && area(layer.box) <= 1.5 * area(item.node.box) && !layer.pinned;
    if (decorates || layer.opacity < 0.05) return false;
    if (this.opacityOf(cover) > (this.fillsScreen(cover, 0.5) ? 0.08 : 0.6) || layer.style.backdropFilter !== "none") return true;
    // A picture that lets taps through is a watermark, and a gradient is a fading edge.
    return !layer.passThrough && (cover.matches(PICTURES) || layer.style.backgroundImage.includes("url("));
  }

  /** Whether an overlay would still lie over a node once that was scrolled into view. */
  private isUnderSheet(item: Item, host: Item): boolean {
    const page = host.element === document.documentElement;
    let sheets = this.sheetOver.get(host.element);
    if (!sheets) {
      const above = this.above(host.element, pointIn(host.node.seen));
      sheets = above?.filter((hit) => this.fillsScreen(hit, 0.8) && this.hides(hit, { ...item, element: host.element })) ?? [];
      this.sheetOver.set(host.element, sheets);
    }
    if (this.modal && !encloses(this.modal, item.element)) return true;
    return sheets.some((sheet) => !encloses(sheet, item.element) && (page || !encloses(sheet, host.element)) &&
      !scrollsWith(item, this.layers.get(sheet)));
  }
}

/** A label that stands for its checkbox may hold a link, which would take the tap. */
function clearOfLinks({ element, node }: Item, points: Point[]): Point[] {
  const links = [...element.querySelectorAll("a[href]")].flatMap((link) => [...link.getClientRects()]);
  // A browser moves a finger's tap to a link that is near.
  const room = ([x, y]: Point): number =>
    Math.min(...links.map((link) => Math.hypot(Math.max(link.left - x, x - link.right, 0), Math.max(link.top - y, y - link.bottom, 0))));
  return links.length > 0 ? [...points, pointIn(node.seen, 0.02, 0.3)].sort((a, b) => room(b) - room(a)) : points;
}

/** A hit test names only the host of a shadow root, and not the parts inside that do the covering. */
function withShadowHits(hit: Element, point: Point): Element[] {
  const root = shadowRootOf(hit);
  const inner = root?.elementsFromPoint(...point).filter((part) => part.getRootNode() === root) ?? [];
  return [...inner.flatMap((part) => withShadowHits(part, point)), hit];
}

/** An overlay that moves with the content does not follow it into view. */
const scrollsWith = (item: Item, layer?: Layer): boolean => layer !== undefined && !layer.pinned && layer.scroller === item.scroller;

function isSliver({ node, scroller }: Item): boolean {
  const room = scroller?.node.box ?? node.box;
  return height(node.seen) < 0.7 * Math.min(height(node.box), height(room) / 3) ||
    width(node.seen) < 0.7 * Math.min(width(node.box), width(room) / 2);
}

/** What stands out over a dimmed page is a dialog, whether or not its markup says so. */
function markDialog(root: Item): void {
  const visible = (item: Item): boolean => item.node.exposure === "visible";
  if ([...descendants(root)].some((item) => item.node.role === "dialog" && visible(item))) return;
  const mark = (item: Item): void => {
    const uncovered = item.node.role === "card" && [...descendants(item)].every((inner) => inner.node.exposure !== "covered");
    if (uncovered && visible(item)) item.node.role = "dialog";
    else item.children.forEach(mark);
  };
  mark(root);
}
