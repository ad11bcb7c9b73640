// Where an element's content can be seen: now, and after scrolling.
import type { Item } from "./node";
import { NOWHERE, type Rect, height, intersect, isSpeck, width } from "./rect";

export interface Clip {
  /** Visible now. */
  view: Rect;
  /** Visible after some scrolling. */
  reach: Rect;
  scroller?: Item;
}

/** Positioned content escapes the clipping of ancestors below its containing block. */
export interface Clips {
  flow: Clip;
  absolute: Clip;
  fixed: Clip;
}

const scrolls = (overflow: string): boolean => overflow === "auto" || overflow === "scroll";
const FAR = 1e7;

/** How far the content can still be scrolled to the left, up, to the right and down. */
function roomOf(element: Element, horizontal: boolean, vertical: boolean): Rect {
  const spareX = horizontal ? element.scrollWidth - element.clientWidth : 0;
  const spareY = vertical ? element.scrollHeight - element.clientHeight : 0;
  // Offsets run below zero where content grows leftwards or upwards.
  const left = element.scrollLeft < 0 ? spareX + element.scrollLeft : element.scrollLeft;
  const up = element.scrollTop < 0 ? spareY + element.scrollTop : element.scrollTop;
  return [
    spareX > 1 ? left : 0, spareY > 1 ? up : 0,
    spareX > 1 ? spareX - left : 0, spareY > 1 ? spareY - up : 0,
  ];
}

const widened = (r: Rect, room: Rect): Rect => [r[0] - room[0], r[1] - room[1], r[2] + room[2], r[3] + room[3]];

/** The element whose overflow applies to the viewport rather than to itself. */
export function viewportOverflowSource(): Element {
  const root = document.documentElement;
  return getComputedStyle(root).overflow === "visible" && document.body ? document.body : root;
}

export function viewportRect(): Rect {
  const visual = window.visualViewport;
  if (!visual || window !== window.top) return [0, 0, window.innerWidth, window.innerHeight];
  return [visual.offsetLeft, visual.offsetTop, visual.offsetLeft + visual.width, visual.offsetTop + visual.height];
}

export function viewportClips(root: Item): Clips {
  const view = viewportRect();
  const style = getComputedStyle(viewportOverflowSource());
  const page = document.scrollingElement ?? document.documentElement;
  const left = window.scrollX + view[0];
  const up = window.scrollY + view[1];
  const open = (overflow: string, room: number): number => (overflow !== "hidden" && overflow !== "clip" && room > 1 ? room : 0);
  const room: Rect = [
    open(style.overflowX, left), open(style.overflowY, up),
    open(style.overflowX, page.scrollWidth - width(view) - left), open(style.overflowY, page.scrollHeight - height(view) - up),
  ];
  root.node.room = room;
  const flow = { view, reach: widened(view, room), scroller: root };
  return { flow, absolute: flow, fixed: { view, reach: view } };
}

export function clipFor(style: CSSStyleDeclaration, element: Element, clips: Clips, viewport: Clips): Clip {
  const from = element.matches(":modal, :popover-open") ? viewport : clips;
  if (style.position === "fixed") return from.fixed;
  return style.position === "absolute" ? from.absolute : from.flow;
}

/** The clips that `item`'s children get. It is given its scrolling room if it has any. */
export function clipsInside(item: Item, style: CSSStyleDeclaration, own: Clip, outer: Clips): Clips {
  const flow = style.overflow === "visible" || style.display === "inline" || style.display === "contents" ||
    item.element === viewportOverflowSource() ? own : clipped(item, style, own);
  const holdsFixed = style.transform !== "none" || style.filter !== "none" || style.willChange.includes("transform") ||
    /layout|paint|strict|content/.test(style.contain);
  return {
    flow,
    absolute: holdsFixed || style.position !== "static" ? flow : outer.absolute,
    fixed: holdsFixed ? flow : outer.fixed,
  };
}

function clipped(item: Item, style: CSSStyleDeclaration, own: Clip): Clip {
  const box = item.node.box;
  const openX = style.overflowX === "visible";
  const openY = style.overflowY === "visible";
  const edge: Rect = [openX ? -FAR : box[0], openY ? -FAR : box[1], openX ? FAR : box[2], openY ? FAR : box[3]];
  const view = intersect(own.view, edge);
  const reach = intersect(own.reach, edge);
  if (isSpeck(reach)) return { view: NOWHERE, reach: NOWHERE };
  const room = roomOf(item.element, scrolls(style.overflowX), scrolls(style.overflowY));
  if (room.every((distance) => distance < 1)) return { view, reach, scroller: own.scroller };
  item.node.room = room;
  return { view, reach: widened(reach, room), scroller: item };
}
