// Rows, cards, icons and toasts that the markup does not declare, told by how they look.
import { announces, keywordsOf } from "./describe";
import { listensForTaps } from "./hooks";
import { type Item, count, descendants, isControl, isInput } from "./node";
import { generatedText, hasPicture, isOutlined, pseudoStyles } from "./paint";
import { type Rect, area, height, width } from "./rect";

const LARGEST_ICON = 64;
const ICON_FONT = /icon|symbols|awesome/i;
const PRIVATE_USE = /\p{Co}/gu;

export interface Surroundings {
  viewport: Rect;
  background: string;
  /** An ancestor already shows the hand cursor, which is inherited. */
  pointer: boolean;
}

const isIconSized = (box: Rect): boolean =>
  Math.max(width(box), height(box)) <= LARGEST_ICON && Math.min(width(box), height(box)) >= 4;

/** Ligature fonts draw the word "delete" as a bin. */
export const drawsIconGlyphs = (style: CSSStyleDeclaration, text: string): boolean =>
  text.replace(PRIVATE_USE, "").trim() === "" || (ICON_FONT.test(style.fontFamily.split(",")[0] ?? "") && /^\s*[a-z_]+\s*$/.test(text));

/** Gives an element with nothing inside it the role of what its style draws. */
function recogniseLeaf(item: Item, style: CSSStyleDeclaration): void {
  const { node, element } = item;
  if (node.role === "image" && isIconSized(node.box)) node.role = "icon";
  if (node.role !== "group" && node.role !== "button" && node.role !== "link") return;
  const pseudos = pseudoStyles(element);
  const generated = pseudos.map(generatedText).join("");
  const words = generated.replace(PRIVATE_USE, "").trim();
  if (words) node.text = words;
  if (node.role !== "group") return;
  if (/[\p{L}\p{N}]/u.test(words)) node.role = "text";
  else if (isIconSized(node.box) && (pseudos.length > 0 || hasPicture(style) || element.localName === "i")) node.role = "icon";
  else if (hasPicture(style) || pseudos.some(hasPicture)) node.role = "image";
}

/** Its tag and the class that names it. A state such as "done" may stand before that, which its siblings then lead with. */
function signatureOf(element: Element, leading: Map<string, number>): string {
  if (element.localName.includes("-")) return `${element.localName}.component`;
  const own = [...element.classList].map((name) => `${element.localName}.${name}`);
  return own.find((signature) => (leading.get(signature) ?? 0) > 1) ?? own[0] ?? `${element.localName}.`;
}

const NEVER_ROWS = /^(?:p|h\d|span|b|strong|em|section|form|header|footer|main)\./;
/** Once a list, always a list: also when one row is left. */
const knownRows = new WeakMap<Element, string>();

/** Entries that all have the same few lines, which are unlike one another, are not lists of rows themselves. */
function unmarkLines(entries: Item[]): void {
  const lines = entries.map((entry) => [...descendants(entry)].filter((inner) => inner !== entry && inner.node.item));
  const shapeOf = (line: Item): string => [...descendants(line)].map((inner) => inner.node.role).join();
  const areLines = (own: Item[]): boolean => own.length === lines[0]?.length && own.length <= 4 && new Set(own.map(shapeOf)).size > 1 &&
    own.every((line) => !line.node.clickable && !line.element.matches("li, tr, [role]") && count(line, (inner) => isInput(inner.role)) === 0);
  for (const { node } of lines.every(areLines) ? lines.flat() : []) {
    node.item = undefined;
    if (node.role === "row") node.role = "group";
  }
}

/** Marks children that repeat one pattern as the rows of a list. */
export function markRows(parent: Element, children: { element: Element; item: Item }[], viewport: Rect): void {
  const bySignature = new Map<string, Item[]>();
  const leading = new Map<string, number>();
  for (const { element } of children) {
    const first = `${element.localName}.${element.classList[0] ?? ""}`;
    leading.set(first, (leading.get(first) ?? 0) + 1);
  }
  for (const { element, item } of children) {
    const signature = signatureOf(element, leading);
    const { role, box } = item.node;
    if (NEVER_ROWS.test(signature) || role === "cell" || role === "text" || height(box) > 0.6 * height(viewport)) continue;
    bySignature.set(signature, [...(bySignature.get(signature) ?? []), item]);
  }
  for (const [signature, twins] of bySignature) {
    if (twins.length > 1 || knownRows.get(parent) === signature) unmarkLines(twins);
    // A box of nothing but rows is a list.
    const items = twins.filter((item) => item.children.some((child) => !child.node.item));
    const [first, last] = [items[0], items[items.length - 1]];
    if (!first || !last) continue;
    const stacked = last.node.box[1] >= first.node.box[3] - 2;
    const tiles = items.length > 1 && items.every((item) => item.node.role === "card");
    // Unnamed boxes of different heights are only layout.
    const alike = !signature.endsWith(".") || items.every((item) => Math.abs(height(item.node.box) - height(first.node.box)) < 4);
    if (!((stacked || tiles) && alike) && knownRows.get(parent) !== signature) continue;
    knownRows.set(parent, signature);
    for (const { node } of items) {
      node.item = true;
      if (node.role === "group") node.role = "row";
    }
  }
}

/** A floating box with a few words and at most one control, or one that the page asks screen readers to announce. */
function markNotice(item: Item, floats: boolean): void {
  if (!floats && !announces(item.element)) return;
  const texts = count(item, (node) => node.role === "text");
  if (texts === 0 || texts > 4 || count(item, (node) => isControl(node.role)) > 1) return;
  for (const inner of descendants(item)) inner.node.notice = true;
}

/** A track that is called a switch, with a knob at one end. */
function recogniseSwitch({ node, element }: Item): void {
  const shape = width(node.box) / height(node.box);
  if (node.role !== "group" || shape < 1.3 || shape > 3 || height(node.box) > 44) return;
  if (!/(?:^|[\s_-])(?:switch|toggle)(?:\s|$)/i.test(element.getAttribute("class") ?? "") || element.querySelector("input")) return;
  const knob = [...element.children].map((child) => child.getBoundingClientRect()).find((box) => box.width > 8 && Math.abs(box.width - box.height) < 3);
  const lean = knob ? knob.left + knob.right - node.box[0] - node.box[2] : 0;
  if (Math.abs(lean) > 4) Object.assign(node, { role: "switch", checked: lean > 0 });
}

/** Settles an element's role now that its children are known. */
export function recognise(item: Item, style: CSSStyleDeclaration, around: Surroundings): void {
  const { node, element } = item;
  if (item.children.length === 0) recogniseLeaf(item, style);
  recogniseSwitch(item);
  markNotice(item, style.position === "fixed" || (style.position === "absolute" && Number(style.zIndex) > 0));

  const small = area(node.box) < 0.3 * area(around.viewport);
  const handlesTaps = listensForTaps(element) && small && !item.children.some((child) => child.node.item);
  const invitesTaps = style.cursor === "pointer" && !around.pointer && small;
  if (isControl(node.role) || handlesTaps || invitesTaps || (element instanceof HTMLLabelElement && element.control)) {
    node.clickable = true;
  }
  // A component that calls itself a checkbox keeps a real one inside.
  if (node.checked !== undefined && isControl(node.role)) {
    for (const inner of descendants(item)) {
      if (inner.node.role !== node.role) continue;
      inner.node.role = "group";
      inner.node.checked = undefined;
    }
  }
  // An article with no box of its own, in a box of nothing but articles, is an entry of a list.
  const isEntry = element.localName === "article" && small && !isOutlined(style, around.background) &&
    [...(element.parentElement?.children ?? [])].every((sibling) => sibling.localName === "article");
  if (isEntry) node.role = "row";
  if (node.role === "row") node.item = true;
  if (node.role === "group") {
    const fillsScreen = element === document.body ||
      (width(node.box) >= width(around.viewport) - 1 && height(node.box) >= 0.9 * height(around.viewport));
    const plain = count(item, (inner) => isControl(inner.role)) === 0 && !(element instanceof HTMLLabelElement);
    const boxed = item.children.length > 0 && !fillsScreen && width(node.box) >= 80 && height(node.box) >= 40 &&
      isOutlined(style, around.background) && count(item, (inner) => inner.role === "text" || isControl(inner.role)) > 1;
    if (boxed) node.role = "card";
    else if (node.clickable && plain && (item.children.length > 0 || isOutlined(style, around.background))) node.role = "button";
  }
  if (node.role === "icon" || node.role === "image" || isControl(node.role)) {
    node.keywords = [keywordsOf(element), node.keywords].filter(Boolean).join(" ");
  }
}
