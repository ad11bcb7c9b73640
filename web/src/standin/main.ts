// The browser draws alerts and lists of options outside the page, where screenshots and touches do not reach.
// The web driver shows this page in their place, so that they are seen and answered like anything else.
import { element, tellDriver } from "../dom";

interface Option {
  text: string;
  selected: boolean;
  disabled: boolean;
  hidden: boolean;
}

type Request = { backdrop: string } & (
  | { kind: "select"; options: Option[] }
  | { kind: "alert" | "confirm" | "prompt"; message: string; initial: string }
);

const STYLE = `
  body { margin: 0; height: 100vh; display: grid; place-items: center; font: 16px/1.4 system-ui, sans-serif; color: #1b1b1f; }
  main { width: min(82vw, 420px); max-height: 76vh; overflow: auto; background: #fff; border-radius: 14px; }
  p { margin: 22px 22px 12px; white-space: pre-wrap; overflow-wrap: anywhere; }
  input { display: block; box-sizing: border-box; width: calc(100% - 44px); margin: 0 22px; padding: 8px; font: inherit; }
  footer { padding: 8px 12px 12px; text-align: right; }
  button { padding: 10px 16px; border: 0; background: none; font: inherit; font-weight: 600; color: #0b57d0; }
  [role=option] { padding: 12px 22px; min-height: 1.4em; border-bottom: 1px solid #ececf0; }
  [aria-selected=true] { color: #0b57d0; font-weight: 600; }
  [aria-disabled=true] { color: #9a9aa2; }`;

function optionList(options: Option[]): HTMLElement {
  const list = element("div", { role: "listbox" });
  options.forEach(({ text, selected, disabled, hidden }, index) => {
    const row = element("div", { role: "option", "aria-selected": String(selected), "aria-disabled": String(disabled) }, text);
    row.hidden = hidden;
    if (!disabled) row.onclick = () => tellDriver({ kind: "answer", accept: true, index });
    list.append(row);
  });
  return list;
}

function question(kind: string, message: string, initial: string): HTMLElement {
  const field = kind === "prompt" ? element("input", { "aria-label": message, value: initial }) : null;
  // A browser's own buttons follow its user's language, so each answers to both.
  const button = (words: string, chinese: string, accept: boolean): HTMLElement => {
    const made = element("button", { type: accept ? "submit" : "button", "aria-label": chinese }, words);
    made.onclick = () => tellDriver({ kind: "answer", accept, text: field?.value ?? "" });
    return made;
  };
  const buttons = element("footer", {}, kind !== "alert" && button("Cancel", "取消", false), button("OK", "确定", true));
  const form = element("form", {}, element("p", {}, message), field, buttons);
  form.onsubmit = (event) => event.preventDefault();
  return form;
}

function show(request: Request): void {
  const content = request.kind === "select" ? optionList(request.options) : question(request.kind, request.message, request.initial);
  document.head.replaceChildren(element("meta", { name: "viewport", content: "width=device-width, initial-scale=1" }), element("style", {}, STYLE));
  document.body.replaceChildren(element("main", { role: "dialog" }, content));
  // Blurred, so that the page behind cannot be read as if it were showing.
  const behind = element("div");
  behind.style.cssText = `position: fixed; inset: 0; z-index: -1; filter: blur(10px) brightness(.55); background: #888 url(${request.backdrop}) center / cover`;
  document.body.append(behind);
  const dismissible = request.kind === "select";
  behind.onclick = document.body.onclick = (event) => {
    if (dismissible && event.target === event.currentTarget) tellDriver({ kind: "answer", accept: false });
  };
  window.onkeydown = (event) => {
    if (event.key === "Escape") tellDriver({ kind: "answer", accept: false });
  };
  content.querySelector("[aria-selected=true]")?.scrollIntoView({ block: "center" });
  const field = content.querySelector("input");
  (field ?? content.querySelector<HTMLElement>("[type=submit]"))?.focus();
  field?.select();
}

Object.defineProperty(window, "showStandIn", { value: show, configurable: true });
