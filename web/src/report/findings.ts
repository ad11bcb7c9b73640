// What the reports of an audit and an exploration share.
import { element } from "../dom";
import { SYMBOLS } from "./frame";
import { picture } from "./picture";
import type { Finding, Search } from "./record";
import { wordFor, words } from "./words";

export const facts = (...pairs: [string, string | HTMLElement][]): HTMLElement =>
  element("dl", {}, ...pairs.flatMap(([name, value]) => (value ? [element("dt", {}, name), element("dd", {}, value)] : [])));

export const findingsBadge = ({ verdict, findings }: Search): HTMLElement =>
  element("span", { class: `verdict ${verdict}` }, `${SYMBOLS[verdict]} ${words.findings(findings.filter((one) => !one.accepted).length)}`);

export function findingView(finding: Finding, index: number, pictures: Record<string, string>, twins = 1): HTMLElement {
  const tone = finding.accepted ? "skipped" : "fail";
  const marks = { screen: [finding.width, finding.height] as [number, number], box: finding.box };
  const steps = (finding.steps ?? "").replace(/^#.*\n/gm, "");
  return element("details", { class: `step ${tone}`, id: `finding-${index}`, ...(!finding.accepted && index < 10 && { open: "" }) },
    element("summary", { class: "heading" }, element("span", { class: "symbol" }, SYMBOLS[tone]), element("span", { class: "words" }, finding.label),
      twins > 1 && element("span", { class: "tag" }, `× ${twins}`), finding.accepted && element("span", { class: "tag" }, words.accepted),
      element("span", { class: `verdict ${tone}` }, wordFor(finding.kind))),
    element("div", { class: finding.width > finding.height ? "part wide" : "part" },
      facts([words.page, finding.page], [words.expected, finding.expected], [words.seen, finding.seen],
        [words.case, element("div", {}, element("a", { href: `./${finding.case}` }, finding.case), steps && element("pre", { class: "steps" }, steps))]),
      element("div", { class: "pictures" }, picture(pictures[finding.before], words.before, marks, true),
        picture(pictures[finding.after], words.after, marks, false))));
}

/** A link to a finding also unfolds it. */
export function unfoldOnLink(): void {
  window.onhashchange = () => document.getElementById(location.hash.slice(1))?.setAttribute("open", "");
}
