// Draws an audit: its findings, and each page with its controls coloured by outcome.
import { element } from "../dom";
import { findingView, findingsBadge, unfoldOnLink } from "./findings";
import { SYMBOLS, detailsLine, embedded, themeButton } from "./frame";
import type { Audit, AuditControl, AuditView } from "./record";
import { words } from "./words";

const TONES = { faulty: "fail", unjudged: "undecided", fine: "pass", skipped: "skipped" } as const;
const audit = embedded() as Audit;

function spot(control: AuditControl, view: AuditView): HTMLElement {
  const [left, top, right, bottom] = control.box;
  const link: Record<string, string> = control.finding === null ? {} : { href: `#finding-${control.finding}` };
  const made = element("a", { class: `spot ${TONES[control.outcome]}`, title: `${control.label}: ${control.seen}`, ...link });
  made.style.inset = [top / view.height, 1 - right / view.width, 1 - bottom / view.height, left / view.width].map((share) => `${100 * share}%`).join(" ");
  return made;
}

function controlTable(controls: AuditControl[]): HTMLElement {
  const row = (control: AuditControl): HTMLElement => element("tr", { class: TONES[control.outcome] },
    element("th", { scope: "row" }, element("span", { class: "symbol" }, SYMBOLS[TONES[control.outcome]]), " ", control.label, element("small", {}, control.function)),
    element("td", {}, control.expected), element("td", {}, control.seen, !control.restored && element("small", {}, words.notRestored)));
  return element("div", { class: "matrix" }, element("table", {},
    element("thead", {}, element("tr", {}, ...[words.control, words.expected, words.seen].map((name) => element("th", { scope: "col" }, name)))),
    element("tbody", {}, ...controls.map(row))));
}

function pageView(page: number): HTMLElement {
  const views = audit.views.filter((view) => view.page === page);
  const controlsIn = (view: AuditView): AuditControl[] => audit.controls.filter((control) => audit.views[control.view] === view);
  const controls = views.flatMap(controlsIn);
  return element("section", { class: "page" },
    element("h2", {}, views[0]?.title, element("small", {}, views[0]?.address)),
    element("div", { class: "views" }, ...views.map((view) => element("div", { class: view.width > view.height ? "view wide" : "view" },
      element("img", { src: audit.pictures[view.picture] ?? "", alt: view.title }), ...controlsIn(view).map((control) => spot(control, view))))),
    element("details", {}, element("summary", {}, words.controls(controls.length)), controlTable(controls)));
}

const skipped = audit.controls.filter((control) => control.outcome === "skipped");
document.body.classList.add("audit");
document.body.append(
  element("header", {},
    element("div", { class: "top" }, findingsBadge(audit), words.controls(audit.controls.length), themeButton()),
    element("h1", {}, audit.on),
    detailsLine(audit.device, new Date(audit.started_at).toLocaleString()),
    audit.problem && element("p", { class: "reason undecided" }, audit.problem),
    element("div", { class: "counters" }, ...(Object.keys(TONES) as (keyof typeof TONES)[]).map((outcome) =>
      element("span", { class: `verdict ${TONES[outcome]}` }, `${SYMBOLS[TONES[outcome]]} ${words.outcomes[outcome]} ${audit[outcome]}`)))),
  element("main", {}, ...audit.findings.map((finding, index) =>
    findingView(finding, index, audit.pictures, audit.controls.filter((control) => control.finding === index).length)),
    ...[...new Set(audit.views.map((view) => view.page))].map(pageView),
    skipped.length > 0 && element("section", { class: "page" }, element("h2", {}, words.outcomes.skipped), controlTable(skipped))),
  element("footer", {}, `Tapwright ${audit.tapwright}`));
unfoldOnLink();
