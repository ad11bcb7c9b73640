// What an input declares that it takes, and whether it has been marked as wrong.
import type { Demands } from "./node";

const REFUSED = /(?:^|[\s_-])(?:error|invalid|danger|warn)(?:\s|$)/i;

export function demandsOf(element: Element): Demands | undefined {
  if (element instanceof HTMLButtonElement) return element.form ? { type: element.type } : undefined;
  if (!(element instanceof HTMLInputElement || element instanceof HTMLTextAreaElement || element instanceof HTMLSelectElement)) return undefined;
  const attribute = (name: string): string | undefined => element.getAttribute(name)?.slice(0, 300);
  const classes = [element, element.parentElement, element.parentElement?.parentElement].map((near) => near?.getAttribute("class") ?? "");
  // Some libraries keep the name of a rule there.
  const namesRule = /^\w+$/.test(attribute("pattern") ?? "") && element.validity.patternMismatch;
  // A browser quotes a malformed address, which must not happen to what is masked.
  const isMasked = element.validity.typeMismatch && getComputedStyle(element).getPropertyValue("-webkit-text-security") !== "none";
  return {
    type: element instanceof HTMLTextAreaElement ? "lines" : element.type,
    purpose: attribute("autocomplete"),
    pattern: /^\w+$/.test(attribute("pattern") ?? "") ? undefined : attribute("pattern"),
    least: attribute("min"),
    most: attribute("max"),
    shortest: Number(attribute("minlength")) || undefined,
    longest: Number(attribute("maxlength")) || undefined,
    required: element.required || element.ariaRequired === "true",
    // Angular marks every empty required field, touched or not.
    refused: element.ariaInvalid === "true" || classes.some((names) => REFUSED.test(names.replace(/\bng-\S+/g, ""))),
    complaint: namesRule ? "" : isMasked ? "invalid" : element.validationMessage,
  };
}
