import type { Point, Rect } from "./rect";

export type Role =
  | "group" | "text" | "heading" | "button" | "link" | "tab" | "option"
  | "field" | "checkbox" | "radio" | "switch" | "select" | "slider"
  | "icon" | "image" | "canvas" | "progress"
  | "row" | "cell" | "list" | "table" | "card" | "dialog" | "navigation" | "banner" | "footer";

export type Exposure = "visible" | "scrolled_away" | "covered";

export interface Demands {
  type?: string;
  purpose?: string;
  pattern?: string;
  least?: string;
  most?: string;
  shortest?: number;
  longest?: number;
  required?: boolean;
  refused?: boolean;
  complaint?: string;
}

/** What the driver receives. src/device/tree.hpp says what each member means. */
export interface TreeNode {
  role: Role;
  box: Rect;
  seen: Rect;
  exposure: Exposure;
  parent?: number;
  scroller?: number;
  tap?: Point;
  room?: Rect;
  text?: string;
  name?: string;
  label?: string;
  hint?: string;
  value?: string;
  choices?: string[];
  keywords?: string;
  address?: string;
  demands?: Demands;
  checked?: boolean;
  expanded?: boolean;
  disabled?: boolean;
  selected?: boolean;
  focused?: boolean;
  password?: boolean;
  readOnly?: boolean;
  clickable?: boolean;
  item?: boolean;
  header?: boolean;
  floating?: boolean;
  notice?: boolean;
  moving?: boolean;
  blocked?: boolean;
  struck?: boolean;
  faint?: boolean;
  joined?: boolean;
}

/** A node while its page is being read. */
export interface Item {
  node: TreeNode;
  /** What a hit test finds where the node is drawn. */
  element: Element;
  children: Item[];
  scroller?: Item;
  /** The part to test for cover, where that is not all of `seen`: one line of a wrapped text. */
  probe?: Rect;
  /** Read from a child frame, which has tested it against its own content. */
  framed?: boolean;
}

const CONTROLS = new Set<Role>([
  "button", "link", "tab", "option", "field", "checkbox", "radio", "switch", "select", "slider",
]);

export const isControl = (role: Role): boolean => CONTROLS.has(role);

export const isInput = (role: Role): boolean => isControl(role) && !["button", "link", "tab", "option"].includes(role);

export function* descendants(item: Item): Generator<Item> {
  for (const child of item.children) {
    yield child;
    yield* descendants(child);
  }
}

export function count(item: Item, test: (node: TreeNode) => boolean): number {
  let total = 0;
  for (const inner of descendants(item)) if (test(inner.node)) total++;
  return total;
}

/** In document order, with parents and scrollers as indices. */
export function flatten(root: Item): TreeNode[] {
  const index = new Map<Item, number>();
  const nodes: TreeNode[] = [];
  const add = (item: Item, parent?: number): void => {
    const own = nodes.length;
    index.set(item, own);
    nodes.push({ ...item.node, parent, scroller: item.scroller && index.get(item.scroller) });
    for (const child of item.children) add(child, own);
  };
  add(root);
  return nodes;
}
