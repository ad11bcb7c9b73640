// What one element is, and its state.
import { demandsOf } from "./demands";
import { focusedElement, shadowRootOf } from "./hooks";
import type { Role, TreeNode } from "./node";
import { alphaOf } from "./paint";
import { isDropDown } from "./selects";

const BY_ARIA_ROLE = new Map<string, Role>(Object.entries({
  button: "button", link: "link", tab: "tab", option: "option", menuitem: "option", treeitem: "option",
  checkbox: "checkbox", menuitemcheckbox: "checkbox", radio: "radio", menuitemradio: "radio", switch: "switch",
  textbox: "field", searchbox: "field", combobox: "select", slider: "slider", progressbar: "progress",
  heading: "heading", img: "image", row: "row", listitem: "row", cell: "cell", gridcell: "cell", columnheader: "cell",
  rowheader: "cell", list: "list", listbox: "list", menu: "list", table: "table", grid: "table",
  dialog: "dialog", alertdialog: "dialog", navigation: "navigation", tablist: "navigation",
  banner: "banner", contentinfo: "footer",
} satisfies Record<string, Role>));

const BY_TAG = new Map<string, Role>(Object.entries({
  button: "button", summary: "button", textarea: "field", option: "option", progress: "progress",
  h1: "heading", h2: "heading", h3: "heading", h4: "heading", h5: "heading", h6: "heading", legend: "heading",
  img: "image", svg: "image", canvas: "canvas", video: "canvas", embed: "canvas", object: "canvas",
  li: "row", tr: "row", td: "cell", th: "cell", ul: "list", ol: "list", table: "table",
  dialog: "dialog", nav: "navigation", header: "banner", footer: "footer", article: "card", fieldset: "card",
} satisfies Record<string, Role>));

const BY_INPUT_TYPE = new Map<string, Role>(Object.entries({
  checkbox: "checkbox", radio: "radio", range: "slider",
  button: "button", submit: "button", reset: "button", image: "button", file: "button", color: "button",
} satisfies Record<string, Role>));

const classesOf = (element: Element): string => element.getAttribute("class") ?? "";
const hasClassEnding = (element: Element, words: string): boolean =>
  new RegExp(`(?:^|[\\s_-])(?<!not-|un-|non-)(?:${words})(?:\\s|$)`, "i").test(classesOf(element));

const isEditingHost = (element: Element): boolean =>
  element instanceof HTMLElement && element.isContentEditable && !element.parentElement?.isContentEditable &&
  element !== document.documentElement;

/** A component's getter is the page's own code, and may throw before the component is set up. */
function ownTick(element: Element): boolean | undefined {
  try {
    return "checked" in element ? Boolean(element.checked) : undefined;
  } catch {
    return undefined;
  }
}

export function roleOf(element: Element): Role {
  const aria = BY_ARIA_ROLE.get(element.getAttribute("role") ?? "");
  if (element instanceof HTMLInputElement) {
    const role = BY_INPUT_TYPE.get(element.type) ?? (aria === "select" && element.readOnly ? "select" : "field");
    const looksLikeSwitch = aria === "switch" || [element, element.parentElement, element.nextElementSibling]
      .some((near) => near && /switch/i.test(near.localName + classesOf(near)));
    return role === "checkbox" && looksLikeSwitch ? "switch" : role;
  }
  if (element instanceof HTMLSelectElement) return isDropDown(element) ? "select" : "list";
  if (element instanceof HTMLTextAreaElement || isEditingHost(element)) return "field";
  if (aria) return aria;
  const custom = /-(checkbox|radio|switch)$/.exec(element.localName)?.[1] as Role | undefined;
  if (custom && "checked" in element && !shadowRootOf(element)?.querySelector("input")) return custom;
  if (element.localName === "a" && element.hasAttribute("href")) return "link";
  return BY_TAG.get(element.localName) ?? "group";
}

export const isDisabled = (element: Element): boolean =>
  element.matches(":disabled:not(fieldset), [aria-disabled=true]") || hasClassEnding(element, "disabled");

export const announces = (element: Element): boolean => element.matches("[role=alert], [role=status], [aria-live=polite], [aria-live=assertive]");

/** The words of a label, without those of a control inside it. */
function wordsOf(node: Node): string {
  if (node instanceof Text) return node.data;
  if (node instanceof Element && node.matches("select, textarea, script, style, [hidden]")) return "";
  return [...node.childNodes].map(wordsOf).join(node instanceof Element && node.childElementCount > 1 ? " " : "");
}

// An element's own `labels` searches the whole document each time, so they are indexed once for each reading.
const labelIndex = new Map<Node, Map<Element | null, HTMLLabelElement[]>>();

export const forgetLabels = (): void => labelIndex.clear();

export function labelsOf(element: Element): HTMLLabelElement[] {
  const root = element.getRootNode() as Document | ShadowRoot;
  let byControl = labelIndex.get(root);
  if (!byControl) {
    labelIndex.set(root, (byControl = new Map()));
    for (const label of root.querySelectorAll("label")) byControl.set(label.control, [...(byControl.get(label.control) ?? []), label]);
  }
  return byControl.get(element) ?? [];
}

function labelOf(element: Element): string {
  const root = element.getRootNode() as Document | ShadowRoot;
  const named = (element.getAttribute("aria-labelledby") ?? "").split(/\s+/).map((id) => (id ? root.getElementById(id) : null));
  const sources = named.some(Boolean) ? named : labelsOf(element);
  return sources.map((source) => (source ? wordsOf(source).trim() : "")).find(Boolean) ?? "";
}

/** The names that the page's authors gave it, which often say what an icon shows. */
export function keywordsOf(element: Element): string {
  const file = (address: string | null | undefined): string =>
    address && !address.startsWith("data:") ? (address.split(/[/#]/).pop() ?? "").replace(/\.\w+(\?.*)?$/, "") : "";
  const use = element.localName === "svg" ? element.querySelector("use") : null;
  return [
    classesOf(element), element.getAttribute("id"), element.getAttribute("data-icon"), element.getAttribute("name"),
    ...(element instanceof HTMLInputElement ? [element.type, classesOf(element.parentElement ?? element)] : []),
    file(element.getAttribute("src")), file(use?.getAttribute("href") ?? use?.getAttribute("xlink:href")),
  ].filter(Boolean).join(" ").slice(0, 200);
}

function drawsPlaceholder(input: Element): boolean {
  const style = getComputedStyle(input, "::placeholder");
  return alphaOf(style.color) * Number(style.opacity) > 0.05;
}

function describeInput(input: HTMLInputElement | HTMLTextAreaElement, style: CSSStyleDeclaration, node: TreeNode): void {
  if (node.role === "button") {
    node.text = input.type === "submit" && !input.hasAttribute("value") ? "Submit" : input.value;
  } else if (input instanceof HTMLInputElement && (input.type === "checkbox" || input.type === "radio")) {
    node.checked = input.checked;
  } else {
    // A password never leaves the page: only its length does.
    node.password = input.type === "password" || !["", "none"].includes(style.getPropertyValue("-webkit-text-security"));
    node.value = node.password ? "•".repeat([...input.value].length) : input.value;
    if (drawsPlaceholder(input)) node.hint = input.placeholder;
    node.readOnly = input.readOnly;
  }
}

export function describe(element: Element, style: CSSStyleDeclaration, node: TreeNode): void {
  const selected = element.matches("[aria-selected=true], [aria-current]:not([aria-current=false]), option:checked, [active], [selected]:not(option)");
  if (selected || hasClassEnding(element, "active|selected|current|on")) node.selected = true;
  if (element.matches("th, tfoot td, [role=columnheader]")) node.header = true;
  const name = element.getAttribute("aria-label") || element.getAttribute("alt") || element.getAttribute("title");
  if (name) node.name = name;
  const checked = element.getAttribute("aria-checked") ?? element.getAttribute("aria-pressed");
  if (checked === "true" || checked === "false") node.checked = checked === "true";
  if (element.ariaExpanded) node.expanded = element.ariaExpanded === "true";
  if (element instanceof HTMLAnchorElement && !/^(?:#!?|javascript:.*|)$/is.test(element.getAttribute("href") ?? "")) node.address = element.href.slice(0, 500);
  if (node.role === "group") return;
  if (element.localName.includes("-")) node.checked = ownTick(element) ?? node.checked;

  node.label = labelOf(element) || undefined;
  node.demands = demandsOf(element);
  if (element === focusedElement()) node.focused = true;
  if (element instanceof HTMLInputElement || element instanceof HTMLTextAreaElement) describeInput(element, style, node);
  else if (isDropDown(element)) {
    node.value = element.selectedOptions[0]?.label ?? "";
    node.choices = [...element.options].slice(0, 500).map((option) => option.label);
  } else if (element instanceof HTMLOptionElement) node.text = element.label;
  else if (node.role === "slider") node.value = element.getAttribute("aria-valuenow") ?? "";
  else if (node.role === "field" && element instanceof HTMLElement) {
    node.value = element.innerText.replace(/\n$/, "");
    node.hint = element.getAttribute("aria-placeholder") ?? element.dataset["placeholder"];
  }
}
