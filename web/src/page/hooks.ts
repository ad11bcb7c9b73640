// What a page does not reveal afterwards is noted as it happens. This runs before the page's own scripts.

const shadowRoots = new WeakMap<Element, ShadowRoot>();
const listening = new WeakSet<EventTarget>();
const TAP_EVENTS = new Set(["click", "dblclick", "mousedown", "mouseup", "pointerdown", "pointerup", "touchend", "tap"]);

/** Closed roots too. */
export const shadowRootOf = (element: Element): ShadowRoot | null => element.shadowRoot ?? shadowRoots.get(element) ?? null;

export const listensForTaps = (element: Element): boolean =>
  listening.has(element) || Boolean((element as HTMLElement).onclick);

/** The parent in the tree as it is drawn, through slots and shadow roots. */
export const drawnParent = (element: Element): Element | null =>
  element.assignedSlot ?? element.parentElement ?? (element.parentNode as ShadowRoot | null)?.host ?? null;

export function encloses(outer: Element, inner: Element): boolean {
  for (let at: Element | null = inner; at; at = drawnParent(at)) if (at === outer) return true;
  return false;
}

export function focusedElement(): Element | null {
  let focused = document.activeElement;
  // An editor's frame names its body whether or not the focus is there.
  if (focused === document.body && window.parent !== window && !document.hasFocus()) return null;
  while (focused && shadowRootOf(focused)?.activeElement) focused = shadowRootOf(focused)?.activeElement ?? null;
  return focused;
}

export function installHooks(): void {
  Element.prototype.attachShadow = new Proxy(Element.prototype.attachShadow, {
    apply(attach, host: Element, args) {
      const root = Reflect.apply(attach, host, args) as ShadowRoot;
      shadowRoots.set(host, root);
      return root;
    },
  });
  EventTarget.prototype.addEventListener = new Proxy(EventTarget.prototype.addEventListener, {
    apply(add, target: EventTarget, args: unknown[]) {
      if (target instanceof Element && TAP_EVENTS.has(args[0] as string)) listening.add(target);
      return Reflect.apply(add, target, args) as undefined;
    },
  });
}
