// The small pieces that every page is made of.
import { type Child, element, fill } from "../dom";
import { isChinese } from "../language";
import { SYMBOLS } from "../report/frame";
import { wordFor } from "../report/words";
import type { Counts, PastResult } from "./api";
import { say } from "./words";

/** One stay on a page. */
export interface Visit {
  /** What follows the page's name in the address. */
  subject: string;
  /** Aborted when the user leaves. */
  signal: AbortSignal;
  /** Set by a page that has something to lose. */
  isDirty?: () => boolean;
}
export type Page = (visit: Visit) => Promise<Child[]>;

export const address = (page: string, subject: string | number = ""): string => `#${page}${subject === "" ? "" : `/${encodeURIComponent(subject)}`}`;
export const messageOf = (failure: unknown): string => (failure instanceof Error ? failure.message : String(failure));

export function toast(message: string, tone: "pass" | "fail" = "pass"): void {
  const note = element("p", { class: tone }, message);
  note.onclick = () => note.remove();
  document.querySelector(".toasts")?.replaceChildren(note);
  setTimeout(() => note.remove(), tone === "pass" ? 3000 : 8000);
}

export const complain = (failure: unknown): void => toast(messageOf(failure), "fail");

/** It takes no second press while its action runs, and keeps the focus meanwhile. */
export function button(label: string, action: () => unknown, className = "plain", attributes: Record<string, string> = {}): HTMLButtonElement {
  const made = element("button", { type: "button", class: className, ...attributes }, label);
  made.onclick = async () => {
    if (made.ariaBusy) return;
    made.ariaBusy = "true";
    try {
      await action();
    } catch (failure) {
      complain(failure);
    }
    made.ariaBusy = null;
  };
  return made;
}

export const iconButton = (symbol: string, name: string, action: () => unknown): HTMLButtonElement =>
  button(symbol, action, "icon", { "aria-label": name, title: name });

export const field = (label: string, input: HTMLElement, className = ""): HTMLElement =>
  element("label", { class: `field ${className}` }, element("span", {}, label), input);

export const tick = (label: Child, box: HTMLInputElement): HTMLElement => element("label", { class: "tick" }, box, label);

export function checkbox(isTicked = false): HTMLInputElement {
  return Object.assign(element("input", { type: "checkbox" }), { checked: isTicked });
}

export const select = (choices: [string, string][], value = ""): HTMLSelectElement =>
  element("select", {}, ...choices.map(([own, label]) => element("option", { value: own, ...(own === value && { selected: "" }) }, label)));

export const heading = (title: Child, ...actions: Child[]): HTMLElement =>
  element("header", { class: "bar" }, element("h1", { tabindex: "-1" }, title), ...actions);

export const empty = (title: string, help: string, ...actions: Child[]): HTMLElement =>
  element("div", { class: "empty" }, element("h2", {}, title), element("p", {}, help), ...actions);

export const notice = (tone: string, ...children: Child[]): HTMLElement => element("div", { class: `notice ${tone}`, role: "alert" }, ...children);

export function badge(state: string): HTMLElement {
  const symbol = (SYMBOLS as Record<string, string>)[state];
  const tone = symbol ? state : state === "error" ? "fail" : state === "cancelled" ? "skipped" : "running";
  return element("span", { class: `verdict ${tone}` }, symbol ? `${symbol} ${wordFor(state)}` : (say.states[state] ?? state));
}

export const verdictOf = (counts: Counts): string => (counts.fail ? "fail" : counts.undecided || !counts.pass ? "undecided" : "pass");

export const tally = (counts: Counts): HTMLElement =>
  element("span", { class: "tally" }, ...(["pass", "fail", "undecided"] as const).map((verdict) =>
    counts[verdict] > 0 && element("span", { class: verdict, title: wordFor(verdict) }, `${SYMBOLS[verdict]} ${counts[verdict]}`)));

const dates = new Intl.DateTimeFormat(isChinese ? "zh-CN" : "en", { month: "short", day: "numeric", hour: "2-digit", minute: "2-digit", hourCycle: "h23" });
export const when = (time: string): string => (Number.isNaN(Date.parse(time)) ? time : dates.format(new Date(time)));

/** The latest on the right. Only that one is a stop for the keyboard. */
export const streak = (results: PastResult[]): HTMLElement =>
  element("span", { class: "streak" }, ...results.map((result, age) => {
    const tone = result.flaky ? "flaky" : result.verdict;
    const title = `${wordFor(tone)} · ${when(result.started_at)} · ${result.device}`;
    return element("a", { class: tone, href: address("report", result.report), title, "aria-label": title, tabindex: age ? "-1" : "0" }, SYMBOLS[tone]);
  }).reverse());

/** Draws a hundred rows at a time, so that a long list opens at once. */
export function table<Row>(heads: string[], rows: Row[], cells: (row: Row) => Child[]): HTMLElement {
  const body = element("tbody");
  const more = button("", () => grow());
  const grow = (): void => {
    const next = rows.slice(body.rows.length, body.rows.length + 100);
    body.append(...next.map((row) => element("tr", {}, ...cells(row).map((cell) => element("td", {}, cell)))));
    more.textContent = say.showMore(rows.length - body.rows.length);
    more.hidden = body.rows.length === rows.length;
  };
  grow();
  if (!rows.length) return element("p", { class: "soft" }, say.noMatch);
  return element("div", { class: "list" }, element("table", {}, element("thead", {}, element("tr", {}, ...heads.map((head) => element("th", {}, head)))), body), more);
}

/** A search field, and a place that `draw` fills anew with each letter. */
export function filtered(draw: (matches: (...texts: string[]) => boolean) => Child): [HTMLInputElement, HTMLElement] {
  const search = element("input", { type: "search", placeholder: say.search, "aria-label": say.search });
  const place = element("div");
  const redraw = (): void => fill(place, draw((...texts) => texts.join("\n").toLowerCase().includes(search.value.trim().toLowerCase())));
  search.oninput = redraw;
  redraw();
  return [search, place];
}

/** Resolves to whether it was confirmed. What `confirm` throws is shown in it, and it stays open. */
export function modal(title: string, body: Child[], label: string, confirm: () => unknown = () => undefined): Promise<boolean> {
  const problem = element("div");
  const form = element("form", {}, element("h2", {}, title), ...body, problem,
    element("div", { class: "actions" }, button(say.cancel, () => dialog.close()), element("button", { class: "primary" }, label)));
  const dialog: HTMLDialogElement = element("dialog", { class: "modal", "aria-label": title }, form);
  onSubmit(form, problem, async () => {
    await confirm();
    dialog.close("yes");
  });
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => {
      dialog.remove();
      resolve(dialog.returnValue === "yes");
    };
  });
}

/** What the action throws is shown in `problem`. */
export function onSubmit(form: HTMLFormElement, problem: HTMLElement, action: () => Promise<unknown>): void {
  form.onsubmit = async (event) => {
    event.preventDefault();
    if (form.ariaBusy) return;
    form.ariaBusy = "true";
    fill(problem);
    await action().catch((failure: unknown) => fill(problem, notice("fail", messageOf(failure))));
    form.ariaBusy = null;
  };
}

/** Safari marks the key that ends a composition only by this code. */
export const isForInputMethod = (event: KeyboardEvent): boolean => event.isComposing || event.keyCode === 229;

export const pause = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

/** Until the user leaves or it returns false, and only while the tab is in view. A round that fails is left out. */
export async function keepDoing(signal: AbortSignal, ms: number, round: () => Promise<unknown>): Promise<void> {
  for (await pause(ms); !signal.aborted; await pause(ms)) {
    if (!document.hidden && (await round().catch(() => undefined)) === false) return;
  }
}
