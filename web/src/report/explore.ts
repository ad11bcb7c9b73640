// Draws an exploration: how far it got and how quickly, what it found, the app's map, and the functions tested.
import { element, shape } from "../dom";
import { appMap } from "./app_map";
import { findingView, findingsBadge, unfoldOnLink } from "./findings";
import { SYMBOLS, detailsLine, embedded, themeButton } from "./frame";
import type { Exploration, Sample } from "./record";
import { formatTime, wordFor, words } from "./words";

const TONES = { finished: "pass", begun: "undecided", failed: "fail" } as const;
const run = embedded() as Exploration;
const terms = words.exploring;

function chart(name: string, latest: string, measure: (sample: Sample) => number): HTMLElement {
  const highest = Math.max(1, ...run.samples.map(measure));
  const points = run.samples.map((sample) => `${(200 * sample.ms) / Math.max(1, run.ms)},${60 - (58 * measure(sample)) / highest}`).join(" ");
  return element("figure", { class: "chart" }, element("figcaption", {}, name, element("b", {}, latest)),
    shape("svg", { viewBox: "0 0 200 60", preserveAspectRatio: "none", "aria-hidden": "true" }, shape("polygon", { points: `0,60 ${points} 200,60` }), shape("polyline", { points })),
    element("small", {}, element("span", {}, "0"), element("span", {}, formatTime(run.ms))));
}

type Row = [tone: keyof typeof SYMBOLS, name: string, ...cells: string[]];

function table(title: string, rows: Row[], isOpen: boolean, count = String(rows.length)): HTMLElement | false {
  const line = ([tone, name, ...cells]: Row): HTMLElement => element("tr", { class: tone },
    element("th", { scope: "row" }, element("span", { class: "symbol" }, SYMBOLS[tone]), " ", name), ...cells.map((text) => element("td", {}, text)));
  return rows.length > 0 && element("details", { class: "page", ...(isOpen && { open: "" }) },
    element("summary", {}, element("h2", {}, title, element("small", {}, count))),
    element("div", { class: "matrix" }, element("table", {}, element("tbody", {}, ...rows.map(line)))));
}

const unconfirmed = (areCrashes: boolean): Row[] => run.unconfirmed.filter((one) => one.incident === areCrashes)
  .map((one) => ["undecided", one.label, `${wordFor(one.kind)}: ${one.seen}`, one.page, terms[one.state]]);

const reached = run.activities.filter((one) => one.reached).length;
document.body.classList.add("audit", "explore");
document.body.append(
  element("header", {},
    element("div", { class: "top" }, findingsBadge(run), run.exhausted && terms.exhausted, themeButton()),
    element("h1", {}, run.on),
    detailsLine(run.device, `--strategy ${run.strategy} --seed ${run.seed}`, run.model_calls > 0 && words.calls(run.model_calls), new Date(run.started_at).toLocaleString()),
    run.problem && element("p", { class: "reason undecided" }, run.problem),
    element("div", { class: "charts" },
      chart(terms.pages, String(run.map.length), (sample) => sample.pages),
      chart(terms.tried, `${run.tried} / ${run.known}`, (sample) => sample.tried),
      run.code_loaded > 0 && chart(terms.code, `${Math.round(run.code_run / 1000)} / ${Math.round(run.code_loaded / 1000)} kB`, (sample) => sample.code_run),
      chart(terms.actions, run.actions.toLocaleString(), (sample) => sample.actions))),
  element("main", {},
    ...run.findings.map((finding, index) => findingView(finding, index, run.pictures)),
    table(terms.unconfirmed, unconfirmed(true), true),
    table(terms.doubts, unconfirmed(false), false),
    element("section", { class: "page" }, element("h2", {}, terms.map), appMap(run)),
    table(terms.activities, run.activities.map((one) => [one.reached ? "pass" : "skipped", one.name]), true, `${reached} / ${run.activities.length}`),
    table(words.functions, run.functions.map((one) => [TONES[one.state], one.name, terms[one.state], one.case]), run.functions.length <= 40),
    table(terms.hazards, run.skipped.map((one) => ["skipped", one.label, `--allow ${one.hazard}`]), run.skipped.length <= 20)),
  element("footer", {}, `Tapwright ${run.tapwright}`));
unfoldOnLink();
