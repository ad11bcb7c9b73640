// What audits and explorations have found, to be accepted into the baseline or left open.
import { element, fill } from "../dom";
import { findingView } from "../report/findings";
import type { Finding } from "../report/record";
import { words } from "../report/words";
import { ask, fileAddress } from "./api";
import { address, button, empty, heading, type Page, table, toast, when } from "./parts";
import { type Job, startJob } from "./start";
import { say } from "./words";

interface Found extends Finding { folder: string; index: number; started_at: string }
interface Search { job: Job; on: string; started_at: string; problem: string; findings: number; report: string }

export const findingsPage: Page = async ({ subject }) => {
  const { findings, searches } = await ask<{ findings: Found[]; searches: Search[] }>("findings");
  const top = heading(say.findings, ...(["audit", "explore"] as const).map((job) => button(say.jobs[job], () => startJob(job))));
  if (!searches.length) return [top, empty(say.noSearches, say.noSearchesHelp)];
  const tabs = element("div", { class: "tabs" });
  const count = (isAccepted: boolean): number => findings.filter((one) => one.accepted === isAccepted).length;
  const drawTabs = (): void => fill(tabs, ...[["", say.open(count(false))], ["accepted", say.accepted(count(true))], ["runs", say.allRuns(searches.length)]].map(([name, label]) =>
    element("a", { href: address("findings", name), ...(name === subject && { "aria-current": "page" }) }, label)));
  drawTabs();
  if (subject === "runs") {
    return [top, tabs, table([say.name, say.findings, say.started], searches, (one) => [
      element("div", {}, element("a", { href: address("report", one.report) }, `${say.jobs[one.job]}: ${one.on}`), one.problem && element("small", {}, one.problem)),
      String(one.findings), when(one.started_at),
    ])];
  }

  const card = (finding: Found, place: number): HTMLElement => {
    const within = (name: string): string => fileAddress(`${finding.folder}/${name}`);
    const pictures = Object.fromEntries([finding.before, finding.after].filter(Boolean).map((name) => [name, within(name)]));
    const view = findingView(finding, place, pictures);
    Object.assign(view.querySelector("dd a") ?? {}, { href: within(finding.case), target: "_blank" });
    const label = (): string => (finding.accepted ? say.reopen : say.accept);
    // It stays in the list until the next visit, so that a slip can be undone.
    const triage = button(label(), async () => {
      await ask("findings/triage", { folder: finding.folder, index: finding.index, accepted: !finding.accepted });
      finding.accepted = !finding.accepted;
      triage.textContent = label();
      view.className = `step ${finding.accepted ? "skipped" : "fail"}`;
      toast(finding.accepted ? say.nowAccepted : say.nowOpen);
      drawTabs();
    });
    view.append(element("div", { class: "tools triage" }, element("a", { class: "soft", href: address("report", `${finding.folder}/report.html`) }, `${say.report}, ${when(finding.started_at)}`), triage));
    return view;
  };
  const shown = findings.filter((one) => one.accepted === (subject === "accepted"));
  return [top, tabs, ...(shown.length ? shown.map(card) : [empty(subject ? say.noneAccepted : words.findings(0), say.baselineHelp)])];
};
