// Draws an audit: its findings, and each page with its controls coloured by outcome.
import { element } from "../dom";
import { SYMBOLS, detailsLine, embedded, themeButton } from "./frame";
import { picture } from "./picture";
import type { Audit, AuditControl, AuditView, Finding } from "./record";
import { wordFor, words } from "./words";

const TONES = { faulty: "fail", unjudged: "undecided", fine: "pass", skipped: "skipped" } as const;
const audit = embedded() as Audit;

const facts = (...pairs: [string, string | HTMLElement][]): HTMLElement =>
  element("dl", {}, ...pairs.flatMap(([name, value]) => (value ? [element("dt", {}, name), element("dd", {}, value)] : [])));

function findingView(finding: Finding, index: number): HTMLElement {
  const tone = finding.accepted ? "skipped" : "fail";
  const marks = { screen: [finding.width, finding.height] as [number, number], box: finding.box };
  const twins = audit.controls.filter((control) => control.finding === index).length;
  return element("details", { class: `step ${tone}`, id: `finding-${index}`, ...(!finding.accepted && index < 10 && { open: "" }) },
    element("summary", { class: "heading" }, element("span", { class: "symbol" }, SYMBOLS[tone]), element("span", { class: "words" }, finding.label),
      twins > 1 && element("span", { class: "tag" }, `× ${twins}`), finding.accepted && element("span", { class: "tag" }, words.accepted),
      element("span", { class: `verdict ${tone}` }, wordFor(finding.kind))),
    element("div", { class: finding.width > finding.height ? "part wide" : "part" },
      facts([words.page, finding.page], [words.expected, finding.expected], [words.seen, finding.seen],
        [words.case, element("a", { href: `./${finding.case}` }, finding.case)]),
      element("div", { class: "pictures" }, picture(audit.pictures[finding.before], words.before, marks, true),
        picture(audit.pictures[finding.after], words.after, marks, false))));
}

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
    element("div", { class: "top" }, element("span", { class: `verdict ${audit.verdict}` },
      `${SYMBOLS[audit.verdict]} ${words.findings(audit.findings.filter((one) => !one.accepted).length)}`), words.controls(audit.controls.length), themeButton()),
    element("h1", {}, audit.on),
    detailsLine(audit.device, new Date(audit.started_at).toLocaleString()),
    audit.problem && element("p", { class: "reason undecided" }, audit.problem),
    element("div", { class: "counters" }, ...(Object.keys(TONES) as (keyof typeof TONES)[]).map((outcome) =>
      element("span", { class: `verdict ${TONES[outcome]}` }, `${SYMBOLS[TONES[outcome]]} ${words.outcomes[outcome]} ${audit[outcome]}`)))),
  element("main", {}, ...audit.findings.map(findingView), ...[...new Set(audit.views.map((view) => view.page))].map(pageView),
    skipped.length > 0 && element("section", { class: "page" }, element("h2", {}, words.outcomes.skipped), controlTable(skipped))),
  element("footer", {}, `Tapwright ${audit.tapwright}`));
// A link to a finding also unfolds it.
window.onhashchange = () => document.getElementById(location.hash.slice(1))?.setAttribute("open", "");
