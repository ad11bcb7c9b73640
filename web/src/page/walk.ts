// Walks a document as it is drawn, keeping what a person could see at some scroll position.
import { type Clip, type Clips, clipFor, clipsInside, viewportClips, viewportRect } from "./clip";
import { describe, isDisabled, labelsOf, roleOf } from "./describe";
import { graftFrame } from "./frames";
import { shadowRootOf } from "./hooks";
import { type Item, type TreeNode, descendants, isControl, isInput } from "./node";
import { alphaOf, drawsText, generatedWords, isBlurred, isFaint } from "./paint";
import { NOWHERE, type Rect, area, hull, intersect, isSpeck, rectOf } from "./rect";
import { drawsIconGlyphs, markRows, recognise } from "./structure";
import { absorb, readText } from "./text";
import { finiteAnimations } from "./timers";

/** What cover tests need to know of an element that lies over another. */
export interface Layer {
  style: CSSStyleDeclaration;
  box: Rect;
  opacity: number;
  passThrough: boolean;
  pinned: boolean;
  scroller?: Item;
}

interface Inherited {
  clips: Clips;
  opacity: number;
  background: string;
  pointer: boolean;
  disabled: boolean;
  pinned: boolean;
  floating: boolean;
  moving: boolean;
  struck: boolean;
  passThrough: boolean;
}

const SKIPPED = new Set(["head", "script", "style", "template", "noscript", "datalist"]);
const EMPHASIS = new Set(["b", "strong", "em", "i", "u", "ins", "mark", "sub", "sup", "font", "code", "wbr"]);
const LEAVES = new Set(["input", "textarea", "option", "img", "canvas", "video", "object", "progress"]);
const FAINTEST = 0.05;

/** Component libraries that imitate slots redefine `childNodes` to leave out what they draw themselves. */
const realChildren = (element: Element): NodeListOf<ChildNode> => Reflect.get(Node.prototype, "childNodes", element);

function drawnChildren(element: Element): Iterable<Node> {
  const shadow = shadowRootOf(element);
  if (shadow) return shadow.childNodes;
  if (element instanceof HTMLSlotElement && element.assignedNodes().length > 0) return element.assignedNodes();
  if (element instanceof HTMLDetailsElement && !element.open) return element.querySelectorAll(":scope > summary");
  if (element.localName === "svg") return element.querySelectorAll("text, foreignObject");
  return realChildren(element);
}

function movingElements(): Set<Element | null> {
  const moves = /transform|translate|scale|left|top|right|bottom|height|width|margin/i;
  const effects = finiteAnimations().map((animation) => animation.effect as KeyframeEffect);
  return new Set(effects
    .filter((effect) => !effect.pseudoElement && effect.getKeyframes().some((frame) => Object.keys(frame).some((key) => moves.test(key))))
    .map((effect) => effect.target));
}

/** Where a checkbox is drawn when its own box is hidden: the empty box that its label styles, the label, or a
 * sibling made to replace it. */
function standInFor(input: Element): Element | undefined {
  const drawn = (element: Element | null): element is Element => element !== null && element !== input &&
    element.checkVisibility({ opacityProperty: true, visibilityProperty: true }) && !isSpeck(rectOf(element.getBoundingClientRect()));
  const label = labelsOf(input).find(drawn);
  const bare = (element: Element): boolean => drawn(element) && !element.textContent?.trim() && element.getBoundingClientRect().width <= 80;
  if (label) return [...label.querySelectorAll("*")].find(bare) ?? label;
  const next = input.nextElementSibling;
  return drawn(next) && /check|radio|switch/i.test(next.getAttribute("class") ?? "") ? next : undefined;
}

export class Walk {
  readonly layers = new Map<Element, Layer>();
  readonly root: Item;
  private readonly viewport = viewportRect();
  private readonly viewportClips: Clips;
  private readonly moving = movingElements();
  /** The last piece of text on the line being laid out, and whether the next can be merged into it. */
  private run: { piece: Item; open: boolean } | null = null;

  constructor(private readonly frames: Record<string, TreeNode[]>) {
    const element = document.documentElement;
    this.root = { node: { role: "group", box: this.viewport, seen: this.viewport, exposure: "visible" }, element, children: [] };
    this.viewportClips = viewportClips(this.root);
    const inherited = {
      clips: this.viewportClips, opacity: 1, background: "rgb(255, 255, 255)",
      pointer: false, disabled: false, pinned: false, floating: false, moving: false, struck: false, passThrough: false,
    };
    const page = this.visit(element, inherited);
    this.root.children = page ? this.kept(page) : [];
  }

  private visit(element: Element, outer: Inherited): Item | null {
    if (SKIPPED.has(element.localName)) return null;
    const style = getComputedStyle(element);
    const tickable = element.matches("input[type=checkbox], input[type=radio]");
    if (style.display === "none" && !tickable) return null;
    const opacity = isBlurred(style) && element.textContent?.trim() ? 0 : outer.opacity * Number(style.opacity);
    const clip = clipFor(style, element, outer.clips, this.viewportClips);
    const box = rectOf(element.getBoundingClientRect());
    const pinned = outer.pinned || style.position === "fixed" || style.position === "sticky";
    this.layers.set(element, { style, box, opacity, pinned, passThrough: style.pointerEvents === "none", scroller: clip.scroller });
    // A transparent native control over a styled one is how pages restyle it.
    const overlaid = outer.opacity >= FAINTEST && (tickable || element.matches("select, input[type=file], input[type=range]"));
    if (opacity < FAINTEST && !overlaid) return null;

    const inner: Inherited = {
      ...outer, opacity, pinned,
      background: alphaOf(style.backgroundColor) > 0.5 ? style.backgroundColor : outer.background,
      pointer: style.cursor === "pointer",
      disabled: outer.disabled || isDisabled(element),
      floating: outer.floating || style.position === "fixed",
      moving: outer.moving || this.moving.has(element),
      struck: outer.struck || style.textDecorationLine.includes("line-through"),
      passThrough: style.pointerEvents === "none",
    };
    const item: Item = { node: { role: roleOf(element), box, seen: NOWHERE, exposure: "visible" }, element, children: [], scroller: clip.scroller };
    describe(element, style, item.node);
    this.inherit(item.node, inner);
    if (tickable) return this.placeTickable(item, style, clip, outer);

    inner.clips = clipsInside(item, style, clip, outer.clips);
    const inline = style.display === "inline" || style.display === "contents";
    const emphasis = inline && EMPHASIS.has(element.localName) && item.node.role === "group" && style.marginLeft === "0px" && style.marginRight === "0px";
    this.breakRun(inline && element.localName !== "br", emphasis);
    this.visitChildren(item, style, inner);
    this.breakRun(inline, emphasis);

    if (style.visibility !== "visible" || !this.place(item, clip)) {
      if (item.children.length === 0) return null;
      // Only its children show.
      item.node.box = item.children.map((child) => child.node.box).reduce(hull);
      item.node.seen = item.children.map((child) => child.node.seen).reduce(hull);
      if (style.visibility !== "visible") item.node.role = "group";
    }
    if (!emphasis || !element.textContent?.trim() || item.children.length > 0) {
      recognise(item, style, { viewport: this.viewport, background: outer.background, pointer: outer.pointer });
    }
    // A control that ignores taps by its own style is disabled, unless its component takes them for it. One that
    // inherits that is behind something.
    const hostTakesTaps = !outer.passThrough && element.parentNode instanceof ShadowRoot;
    if (isControl(item.node.role) && inner.passThrough && !isInput(item.node.role) && !hostTakesTaps) {
      item.node[outer.passThrough ? "blocked" : "disabled"] = true;
    }
    return item;
  }

  private inherit(node: TreeNode, from: Inherited): void {
    if (from.disabled) node.disabled = true;
    if (from.floating) node.floating = true;
    if (from.moving) node.moving = true;
  }

  private breakRun(inline: boolean, emphasis: boolean): void {
    if (!inline) this.run = null;
    else if (this.run && !emphasis) this.run.open = false;
  }

  /** False if no scrolling brings it into view. */
  private place(item: Item, clip: Clip): boolean {
    item.node.box = intersect(item.node.box, clip.reach);
    item.node.seen = intersect(item.node.box, clip.view);
    return !isSpeck(item.node.box);
  }

  private placeTickable(item: Item, style: CSSStyleDeclaration, clip: Clip, outer: Inherited): Item | null {
    item.node.clickable = true;
    const shown = style.display !== "none" && style.visibility === "visible" && style.clip === "auto" && style.clipPath === "none";
    const drawn = shown && this.place(item, clip) && area(item.node.box) > 16;
    const standIn = drawn && Number(style.opacity) >= FAINTEST ? undefined : standInFor(item.element);
    // A transparent one that no key can reach is there only to take part in a form.
    const isDummy = Number(style.opacity) < FAINTEST && (item.element as HTMLElement).tabIndex < 0;
    if (!standIn) return drawn && !isDummy ? item : null;
    item.element = standIn;
    item.node.box = rectOf(standIn.getBoundingClientRect());
    return this.place(item, outer.clips.flow) ? item : null;
  }

  private visitChildren(item: Item, style: CSSStyleDeclaration, inner: Inherited): void {
    const { element, node } = item;
    if (element instanceof HTMLIFrameElement || element.localName === "frame") {
      if (style.visibility === "visible") graftFrame(item, inner.clips.flow, this.frames);
      for (const framed of descendants(item)) this.inherit(framed.node, inner);
      return;
    }
    if (LEAVES.has(element.localName) || node.role === "field" || (node.role === "select" && node.value !== undefined)) return;
    if (style.getPropertyValue("content-visibility") === "hidden") return;
    const visited: (Item | null)[] = [];
    const boxes: { element: Element; item: Item }[] = [];
    for (const child of drawnChildren(element)) {
      if (child instanceof Text) visited.push(this.visitText(child, item, style, inner));
      else if (child instanceof Element) {
        const childItem = this.visit(child, inner);
        visited.push(childItem);
        if (childItem) boxes.push({ element: child, item: childItem });
      }
    }
    markRows(element, boxes, this.viewport);
    item.children = visited.flatMap((child) => (child ? this.kept(child) : []));
  }

  private visitText(text: Text, parent: Item, style: CSSStyleDeclaration, inner: Inherited): Item | null {
    if (text.data.trim() === "") {
      if (this.run && text.data) this.run.piece.node.text += " ";
      return null;
    }
    const piece = drawsText(style) ? readText(text, parent.element, inner.clips.flow) : null;
    if (!piece) return null;
    this.inherit(piece.node, inner);
    if (inner.struck) piece.node.struck = true;
    if (isFaint(style.color, inner.background)) piece.node.faint = true;
    if (!text.previousSibling) piece.node.text = generatedWords(parent.element, "::before") + piece.node.text;
    if (!text.nextSibling) piece.node.text += generatedWords(parent.element, "::after");
    if (drawsIconGlyphs(style, text.data)) {
      piece.node = { ...piece.node, role: "icon", text: undefined, keywords: `${text.data.trim()} ${parent.element.getAttribute("class") ?? ""}` };
      return piece;
    }
    if (this.run?.open) {
      absorb(this.run.piece, piece);
      return null;
    }
    if (this.run) piece.node.joined = true;
    this.run = { piece, open: true };
    return piece;
  }

  /** The item itself, or only its children where it adds nothing to them. */
  private kept(item: Item): Item[] {
    const { node, children } = item;
    const meaningful = node.room || node.name || node.checked !== undefined || (node.clickable && children.length > 0);
    if (node.role !== "group" || meaningful || children.length > 1) return [item];
    if (node.selected) for (const child of children) child.node.selected = true;
    return children;
  }
}
