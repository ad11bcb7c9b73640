// Draws a run's report from the record embedded in the page.
import { element } from "../dom";
import { exchangeView, usageOf } from "./exchanges";
import { SYMBOLS, detailsLine, embedded, labels, themeButton } from "./frame";
import { picture } from "./picture";
import type { Part, Run, Step } from "./record";
import { formatTime, wordFor, words } from "./words";

/** A longer run shows only the steps that went wrong, until others are opened. */
const MOST_OPEN_STEPS = 20;

const run = embedded() as Run;
const isHealed = (step: Step): boolean => step.parts?.some((part) => part.healed) ?? false;
const healed = run.steps.filter(isHealed).length;
const devices = [...new Set(run.steps.map((step) => step.device))];
const laneOf = (step: Step): number => devices.indexOf(step.device);
const stateOf = (step: Step): keyof typeof SYMBOLS => step.verdict ?? "skipped";

/** Coordinates tell look-alikes apart, but are seldom what a reader is after. */
const withQuietBoxes = (text: string): (string | HTMLElement)[] =>
  text.split(/(at \[-?\d+, -?\d+, -?\d+, -?\d+\])/).map((piece, i) => (i % 2 ? element("small", {}, piece) : piece));

function withUnreadMarked({ text, unread }: Step): (string | HTMLElement)[] {
  const at = unread ? text.indexOf(unread) : -1;
  return unread && at >= 0 ? [text.slice(0, at), element("u", {}, unread), text.slice(at + unread.length)] : [text];
}

function facts(...rows: [string, string | undefined][]): HTMLElement {
  const list = element("dl");
  for (const [term, text] of rows) if (text) list.append(element("dt", {}, term), element("dd", {}, ...withQuietBoxes(text)));
  return list;
}

function story(step: Step): HTMLElement {
  const nearest = (step.nearest ?? []).map((text, i): [string, string] => [i === 0 ? words.nearest : "", text]);
  return element("div", { class: "story" }, element("p", {}, ...withQuietBoxes(step.reason ?? "")), facts(...nearest, [words.advice, step.advice]));
}

function partView(part: Part, failure: HTMLElement | null): HTMLElement {
  const pictures = element("div", { class: "pictures" },
    picture(run.pictures[part.before], part.after ? words.before : words.seen, part, true),
    picture(run.pictures[part.after], words.after, part, false));
  const diff = part.healed && element("div", { class: "diff" }, element("del", { class: "fail" }, part.healed.was), element("ins", { class: "pass" }, part.healed.now));
  const account = element("div", {}, facts([words.understood, part.understood], [words.evidence, part.evidence]), diff, failure);
  return element("div", { class: part.screen[0] > part.screen[1] ? "part wide" : "part" }, account, pictures);
}

function stepBody(step: Step): HTMLElement[] {
  const parts = step.parts ?? [];
  const failure = step.verdict === "pass" ? null : story(step);
  const incidents = (step.incidents ?? []).map(({ kind, message }) =>
    element("div", { class: "incident" }, element("b", {}, wordFor(kind)), element("pre", {}, message)));
  const exchanges = (step.exchanges ?? []).map((exchange) => exchangeView(exchange, run.pictures));
  const views = parts.map((part, i) => partView(part, i === parts.length - 1 ? failure : null));
  return [...(parts.length === 0 && failure ? [element("div", { class: "part" }, failure)] : views), ...exchanges, ...incidents];
}

function stepView(step: Step): HTMLElement {
  const state = stateOf(step);
  const heading = [
    element("span", { class: "symbol", role: "img", "aria-label": words[state] }, SYMBOLS[state]),
    element("span", { class: "number" }, String(step.number)),
    step.device && element("span", { class: `lane lane-${laneOf(step) % 3}` }, step.device),
    element("span", { class: "words" }, ...withUnreadMarked(step)),
    isHealed(step) && element("span", { class: "tier healed" }, words.healed),
    step.decided_by && element("span", { class: "tier", title: words.tier }, wordFor(step.decided_by)),
    element("span", { class: "time" }, step.ms === undefined ? words.skipped : formatTime(step.ms)),
  ];
  const attributes = { class: `step ${state}`, id: `step-${step.number}` };
  if (!step.verdict) return element("div", attributes, element("div", { class: "heading" }, ...heading));
  const view = element("details", attributes, element("summary", { class: "heading" }, ...heading));
  const fill = (): void => {
    if (view.open && view.children.length === 1) view.append(...stepBody(step));
  };
  view.ontoggle = fill;
  view.open = state !== "pass" || isHealed(step) || (run.verdict === "pass" && healed === 0 && run.steps.length <= MOST_OPEN_STEPS);
  fill();
  return view;
}

function timeline(): HTMLElement {
  return element("nav", { class: devices.length > 1 ? "timeline lanes" : "timeline" }, ...run.steps.map((step) => {
    const segment = element("a", { class: stateOf(step), href: `#step-${step.number}`, title: `${step.number}. ${step.text}` });
    segment.style.flexGrow = String(Math.sqrt(step.ms ?? 100));
    if (devices.length > 1) Object.assign(segment.style, { height: "9px", marginTop: `${laneOf(step) * 11}px` });
    segment.onclick = () => document.getElementById(`step-${step.number}`)?.setAttribute("open", "");
    return segment;
  }));
}

function header(): HTMLElement {
  const stop = run.stopped_at;
  const verdict = element("a", { class: `verdict ${run.verdict}`, ...(stop === null ? {} : { href: `#step-${stop}` }) },
    `${SYMBOLS[run.verdict]} ${words[run.verdict]}${stop === null ? "" : words.atStep(stop)}`);
  const passed = run.steps.filter((step) => step.verdict === "pass").length;
  const exchanges = run.steps.flatMap((step) => step.exchanges ?? []);
  const usage = exchanges.length > 0 && usageOf(exchanges);
  const details = [run.case, run.on, run.device, run.pixels && words.pixelsOnly, usage, new Date(run.started_at).toLocaleString()];
  return element("header", {},
    element("div", { class: "top" }, verdict, element("span", {}, `${words.stepsPassed(passed, run.steps.length)} · ${healed > 0 ? `${words.healedSteps(healed)} · ` : ""}${formatTime(run.ms)}`), themeButton()),
    element("h1", {}, run.title, ...labels(run.priority, run.tags)),
    ...run.notes.map((note) => element("p", {}, note)),
    detailsLine(...details),
    run.counts && detailsLine(...Object.entries(run.counts).map(([name, count]) => `${wordFor(name)} ${count}`)),
    timeline());
}

document.body.append(header(), element("main", {}, ...run.steps.map(stepView)), element("footer", {}, `Tapwright ${run.tapwright}`));
