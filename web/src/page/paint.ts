/** The opacity of a computed colour, from 0 to 1. */
export function alphaOf(color: string): number {
  const match = /^rgba\(.*,\s*([\d.e-]+)\)$|\/\s*([\d.e-]+)\)$/.exec(color);
  return match ? Number(match[1] ?? match[2]) : 1;
}

/** The styles of whichever of `::before` and `::after` are drawn. */
export function pseudoStyles(element: Element): CSSStyleDeclaration[] {
  return ["::before", "::after"]
    .map((pseudo) => getComputedStyle(element, pseudo))
    .filter((style) => style.content !== "none" && style.content !== "normal" && style.display !== "none");
}

/** The characters that a pseudo-element draws. */
export function generatedText(style: CSSStyleDeclaration): string {
  const quoted = /^"(.*?)"(?: \/ .*)?$/s.exec(style.content)?.[1] ?? "";
  return quoted.replace(/\\([0-9a-f]{1,6}) ?|\\(.)/gi, (_, hex?: string, plain?: string) =>
    hex ? String.fromCodePoint(parseInt(hex, 16)) : (plain ?? ""));
}

/** Words or a currency sign that a style sheet puts next to an element's own text. */
export function generatedWords(element: Element, pseudo: "::before" | "::after"): string {
  const style = getComputedStyle(element, pseudo);
  const text = style.display === "inline" ? generatedText(style) : "";
  return /[\p{L}\p{N}\p{Sc}]/u.test(text) && style.fontFamily === getComputedStyle(element).fontFamily ? text : "";
}

/** Pale grey on its background, as a placeholder is. */
export function isFaint(color: string, background: string): boolean {
  const channels = (text: string): number[] => (text.match(/[\d.]+/g) ?? []).slice(0, 3).map(Number);
  const mean = (values: number[]): number => values.reduce((a, b) => a + b, 0) / 3;
  const ink = channels(color);
  return Math.max(...ink) - Math.min(...ink) < 32 && Math.abs(mean(ink) - mean(channels(background))) * alphaOf(color) < 115;
}

export const isBlurred = (style: CSSStyleDeclaration): boolean => Number(/blur\(([\d.]+)px/.exec(style.filter)?.[1]) >= 4;

export const hasPicture = (style: CSSStyleDeclaration): boolean =>
  style.backgroundImage.includes("url(") || style.maskImage.includes("url(");

/** Whether the box stands out from what is behind it. */
export function isOutlined(style: CSSStyleDeclaration, backgroundBehind: string): boolean {
  const borders = [style.borderTopWidth, style.borderRightWidth, style.borderBottomWidth, style.borderLeftWidth];
  return style.boxShadow !== "none" || borders.filter((border) => parseFloat(border) > 0).length >= 3 ||
    (alphaOf(style.backgroundColor) > 0.5 && style.backgroundColor !== backgroundBehind);
}

export function drawsText(style: CSSStyleDeclaration): boolean {
  return style.visibility === "visible" && parseFloat(style.fontSize) >= 3 &&
    (alphaOf(style.webkitTextFillColor) > 0.05 || style.backgroundClip === "text");
}
