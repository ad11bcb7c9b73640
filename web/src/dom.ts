export type Child = Node | string | null | undefined | false;

/** Builds an element. Strings become text nodes, never markup. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Record<string, string> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  fill(made, ...children);
  return made;
}

/** Replaces what is in it. */
export function fill(parent: Element, ...children: Child[]): void {
  parent.replaceChildren(...children.filter((child): child is Node | string => Boolean(child)));
}

/** The same for SVG. */
export function shape(tag: string, attributes: Record<string, string | number>, ...children: (Node | string)[]): SVGElement {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  made.append(...children);
  return made;
}

/** The size of the last picture that it loaded. Its own is zero while it loads the next. */
export function steadySize(image: HTMLImageElement): { width: number; height: number } {
  const size = { width: 0, height: 0 };
  image.addEventListener("load", () => Object.assign(size, { width: image.naturalWidth || size.width, height: image.naturalHeight || size.height }));
  return size;
}

export const hasDriver = (): boolean => "tapwrightSend" in window;

/** Sends a message to the web driver, which installs the receiving function in every frame. */
export function tellDriver(message: object): void {
  (window as unknown as { tapwrightSend: (text: string) => void }).tapwrightSend(JSON.stringify(message));
}
