// An app's pages as a tree by distance from its start. Choosing one shows all its ways in and out, and its functions.
import { element, shape } from "../dom";
import { facts } from "./findings";
import { SYMBOLS } from "./frame";
import type { Exploration, MapPage } from "./record";
import { formatTime, words } from "./words";

const CELL = { width: 132, height: 176, gap: 16, rise: 44 };
const PER_LINE = 8;

interface Placed { page: MapPage; x: number; y: number; parent?: number }

/** Pages that no tap led to come last. */
function layOut(run: Exploration): Map<number, Placed> {
  const waiting = new Map(run.map.map((page) => [page.id, page]));
  const first = run.map.reduce<MapPage | undefined>((earliest, page) => (earliest && earliest.ms <= page.ms ? earliest : page), undefined);
  const placed = new Map<number, Placed>();
  let level: Omit<Placed, "x" | "y">[] = first ? [{ page: first }] : [];
  waiting.delete(first?.id ?? -1);
  for (let y = CELL.gap; level.length > 0;) {
    level.forEach((one, index) => {
      const line = Math.floor(index / PER_LINE);
      const margin = (PER_LINE - Math.min(PER_LINE, level.length - line * PER_LINE)) / 2;
      placed.set(one.page.id, { ...one, x: CELL.gap + (margin + (index % PER_LINE)) * (CELL.width + CELL.gap), y: y + line * (CELL.height + CELL.gap) });
    });
    y += Math.ceil(level.length / PER_LINE) * (CELL.height + CELL.gap) + CELL.rise;
    level = level.flatMap(({ page }) => run.transitions.flatMap(({ from, to }) => {
      const next = from === page.id ? waiting.get(to) : undefined;
      return next && waiting.delete(to) ? [{ page: next, parent: from }] : [];
    }));
    if (level.length > 0) continue;
    level = [...waiting.values()].map((page) => ({ page }));
    waiting.clear();
  }
  return placed;
}

function curve(from: Placed, to: Placed, kind: string): SVGElement {
  const [x1, y1, x2, y2] = [from.x + CELL.width / 2, from.y + CELL.height, to.x + CELL.width / 2, to.y];
  return shape("path", { class: kind, d: `M${x1} ${y1}C${x1} ${y1 + CELL.rise} ${x2} ${y2 - CELL.rise} ${x2} ${y2}` });
}

export function appMap(run: Exploration): HTMLElement {
  const placed = layOut(run);
  const width = CELL.gap + PER_LINE * (CELL.width + CELL.gap);
  const height = Math.max(0, ...[...placed.values()].map(({ y }) => y)) + CELL.height + CELL.gap;
  const chosenWays = shape("g", {});
  const ways = shape("svg", { width, height, "aria-hidden": "true" }, ...[...placed.values()].flatMap((one) => {
    const parent = placed.get(one.parent ?? -1);
    return parent ? [curve(parent, one, "tree")] : [];
  }), chosenWays);
  const about = element("div", { class: "about", "aria-live": "polite" }, words.choosePage);
  const nodes = new Map<number, HTMLElement>();
  const findingsOn = (page: MapPage): number[] => run.findings.flatMap((finding, index) => (finding.page === page.title ? [index] : []));
  const list = (items: HTMLElement[]): HTMLElement | "" => (items.length > 0 ? element("div", { class: "chips" }, ...items) : "");

  function link(id: number, label: string): HTMLElement {
    const button = element("button", {}, label ? `${label} → ` : "", placed.get(id)?.page.title);
    button.onclick = () => nodes.get(id)?.focus();
    return button;
  }

  function choose({ page }: Placed): void {
    const own = run.transitions.filter(({ from, to }) => from === page.id || to === page.id);
    chosenWays.replaceChildren(...own.flatMap(({ from, to }) => {
      const [start, end] = [placed.get(from), placed.get(to)];
      return start && end ? [curve(start, end, from === page.id ? "out" : "in")] : [];
    }));
    for (const [id, node] of nodes) node.setAttribute("aria-pressed", String(id === page.id));
    about.replaceChildren(element("h3", {}, page.title, element("small", {}, `${page.address} · ${formatTime(page.ms)}`)), facts(
      [words.problems, list(findingsOn(page).map((index) => element("a", { class: "fail", href: `#finding-${index}` }, `${SYMBOLS.fail} ${run.findings[index]?.label}`)))],
      [words.leadsTo, list(own.filter(({ from }) => from === page.id).map(({ to, label }) => link(to, label)))],
      [words.comesFrom, list(own.filter(({ to }) => to === page.id).map(({ from }) => link(from, "")))],
      [words.functions, list(run.functions.filter((one) => one.page === page.id).map((one) => element("span", {}, one.name)))]));
  }

  for (const one of placed.values()) {
    const count = findingsOn(one.page).length;
    const source = run.pictures[one.page.picture];
    const node = element("button", { class: count > 0 ? "node fail" : "node", title: one.page.title },
      source && element("img", { src: source, alt: "", loading: "lazy" }), element("span", {}, one.page.title), count > 0 && element("b", {}, String(count)));
    Object.assign(node.style, { left: `${one.x}px`, top: `${one.y}px`, width: `${CELL.width}px`, height: `${CELL.height}px` });
    node.onclick = node.onfocus = () => choose(one);
    nodes.set(one.page.id, node);
  }
  return element("div", { class: "map" }, element("div", { class: "window" }, element("div", { class: "sheet" }, ways, ...nodes.values())), about);
}
