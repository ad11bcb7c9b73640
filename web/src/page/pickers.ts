// A date or time field is filled from a picker outside the page, and the order of its keys depends on the locale.
// It is given its value as that picker would give it.
import { focusedElement } from "./hooks";

const isPicker = (element: unknown): element is HTMLInputElement =>
  element instanceof HTMLInputElement && ["date", "time", "datetime-local", "month", "week"].includes(element.type);

export function keepPickersShut(): void {
  window.addEventListener("click", (event) => {
    if (isPicker(event.composedPath()[0])) event.preventDefault();
  });
}

/** False if the focus is not in such a field. */
export function setPicker(text: string): boolean {
  const field = focusedElement();
  if (!isPicker(field)) return false;
  const value = text.replace(/^(\d{4})\D(\d\d?)\D(\d\d?)日?/, (_, year: string, month: string, day: string) =>
    `${year}-${month.padStart(2, "0")}-${day.padStart(2, "0")}`);
  // Frameworks wrap the element's own setter to ignore what scripts write.
  Reflect.set(HTMLInputElement.prototype, "value", value, field);
  field.dispatchEvent(new Event("input", { bubbles: true, composed: true }));
  field.dispatchEvent(new Event("change", { bubbles: true }));
  return true;
}
