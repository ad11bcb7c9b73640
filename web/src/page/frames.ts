// The driver reads child frames first, and hands their nodes to the frame that holds them.
import type { Clip } from "./clip";
import type { Item, TreeNode } from "./node";
import { type Transform, intersect, isSpeck, mapPoint, mapRect, width } from "./rect";

const frameIds = new WeakMap<Element, string>();

export function adoptFrame(owner: Element, id: string): void {
  frameIds.set(owner, id);
}

export function transformed(node: TreeNode, by: Transform): TreeNode {
  const room = node.room && { room: node.room.map((distance) => distance * by.scale) as TreeNode["room"] };
  return { ...node, ...room, box: mapRect(node.box, by), seen: mapRect(node.seen, by), tap: node.tap && mapPoint(node.tap, by) };
}

export function graftFrame(owner: Item, clip: Clip, frames: Record<string, TreeNode[]>): void {
  const element = owner.element as HTMLElement;
  const nodes = frames[frameIds.get(element) ?? ""];
  const box = owner.node.box;
  if (isSpeck(intersect(box, clip.reach))) return;
  if (!nodes) {
    owner.node.role = "canvas"; // only its pixels can be read
    return;
  }
  const style = getComputedStyle(element);
  const scale = width(box) / element.offsetWidth;
  const shift: Transform["shift"] = [
    box[0] + (element.clientLeft + parseFloat(style.paddingLeft)) * scale,
    box[1] + (element.clientTop + parseFloat(style.paddingTop)) * scale,
  ];
  const items: Item[] = [];
  for (const original of nodes) {
    const node = transformed(original, { scale, shift });
    node.seen = intersect(node.seen, clip.view);
    const item: Item = { node, element, children: [], framed: true, scroller: items[node.scroller ?? -1] ?? owner.scroller };
    (items[node.parent ?? -1] ?? owner).children.push(item);
    items.push(item);
  }
}
