/** Left, top, right, bottom. */
export type Rect = [number, number, number, number];
export type Point = [number, number];

export const NOWHERE: Rect = [0, 0, 0, 0];

export const rectOf = (box: DOMRect): Rect => [box.left, box.top, box.right, box.bottom];
export const width = (r: Rect): number => r[2] - r[0];
export const height = (r: Rect): number => r[3] - r[1];
export const area = (r: Rect): number => Math.max(0, width(r)) * Math.max(0, height(r));

/** Too thin to see: the usual way to keep text for screen readers is a box of one pixel. */
export const isSpeck = (r: Rect): boolean => width(r) < 1.5 || height(r) < 1.5;

export function intersect(a: Rect, b: Rect): Rect {
  const both: Rect = [Math.max(a[0], b[0]), Math.max(a[1], b[1]), Math.min(a[2], b[2]), Math.min(a[3], b[3])];
  return area(both) > 0 ? both : NOWHERE;
}

export function hull(a: Rect, b: Rect): Rect {
  if (area(a) === 0) return b;
  if (area(b) === 0) return a;
  return [Math.min(a[0], b[0]), Math.min(a[1], b[1]), Math.max(a[2], b[2]), Math.max(a[3], b[3])];
}

export const pointIn = (r: Rect, x = 0.5, y = 0.5): Point => [r[0] + x * width(r), r[1] + y * height(r)];

export const holds = (r: Rect, [x, y]: Point): boolean => x >= r[0] && x <= r[2] && y >= r[1] && y <= r[3];

/** Scales, then shifts. */
export interface Transform {
  scale: number;
  shift: Point;
}

export const mapPoint = ([x, y]: Point, t: Transform): Point => [x * t.scale + t.shift[0], y * t.scale + t.shift[1]];

export const mapRect = (r: Rect, t: Transform): Rect =>
  area(r) > 0 ? [...mapPoint([r[0], r[1]], t), ...mapPoint([r[2], r[3]], t)] : NOWHERE;
