// Behind WebDriver there is no stand-in page, so a select's options are listed in the page itself.
import { element } from "../dom";

const SHADE = "position: fixed; inset: 0; z-index: 2147483647; display: grid; place-items: center; background: #0008";
const LIST = "width: min(82vw, 420px); max-height: 76vh; overflow: auto; background: #fff; color: #1b1b1f; font: 16px/1.4 sans-serif";

export function listInPage(select: HTMLSelectElement, choose: (index: number) => void): void {
  const list = element("div", { role: "listbox" });
  const shade = element("div", {}, element("div", { role: "dialog" }, list));
  shade.style.cssText = SHADE;
  list.style.cssText = LIST;
  [...select.options].forEach((option, index) => {
    const disabled = option.matches(":disabled");
    const row = element("div", { role: "option", "aria-selected": String(option.selected), "aria-disabled": String(disabled) }, option.label);
    row.style.padding = "12px 22px";
    if (!disabled) row.onclick = () => choose(index);
    if (!option.hidden) list.append(row);
  });
  // The touch that opened it must not close it.
  shade.onpointerdown = () => (shade.onclick = () => shade.remove());
  (select.closest("dialog") ?? document.body).append(shade);
}
