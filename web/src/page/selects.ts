// A native list of options opens outside the page, where no screenshot shows it and no touch reaches it.
// The driver is asked to show a stand-in instead.
import { hasDriver, tellDriver } from "../dom";
import { focusedElement } from "./hooks";
import { listInPage } from "./inline_list";

let opened: HTMLSelectElement | null = null;

export const isDropDown = (element: unknown): element is HTMLSelectElement =>
  element instanceof HTMLSelectElement && !element.multiple && element.size <= 1;

export function watchSelects(): void {
  window.addEventListener("mousedown", (event) => {
    const select = event.composedPath().find(isDropDown);
    if (!select || select.disabled || event.defaultPrevented || event.button !== 0) return;
    event.preventDefault();
    if (focusedElement() !== select) select.focus();
    opened = select;
    if (!hasDriver()) return listInPage(select, choose);
    const options = [...select.options].map((option) => ({
      text: option.label,
      selected: option.selected,
      disabled: option.matches(":disabled"),
      hidden: option.hidden || option.style.display === "none",
    }));
    tellDriver({ kind: "select", options });
  });
}

export function choose(index: number): void {
  if (opened && opened.selectedIndex !== index) {
    opened.selectedIndex = index;
    opened.dispatchEvent(new Event("input", { bubbles: true, composed: true }));
    opened.dispatchEvent(new Event("change", { bubbles: true }));
  }
  opened = null;
}
