// Past runs, how each case has fared, and one report.
import { element } from "../dom";
import { isChinese } from "../language";
import { formatTime, words } from "../report/words";
import { ask, fileAddress, type History } from "./api";
import { address, badge, button, empty, filtered, heading, type Page, streak, table, tally, verdictOf, when } from "./parts";
import { say } from "./words";

export const historyPage: Page = async ({ subject }) => {
  const { runs, cases } = await ask<History>("history");
  if (!runs.length) return [heading(say.history), empty(say.noRuns, say.noRunsHelp)];
  const flaky = cases.filter((one) => one.flaky).length;
  const tab = (name: string, label: string): HTMLElement => element("a", { href: address("history", name), ...(name === subject && { "aria-current": "page" }) }, label);
  cases.sort((a, b) => Number(b.flaky) - Number(a.flaky) || b.retried + b.changes - a.retried - a.changes);
  const [search, list] = filtered((matches) => (subject === "cases"
    ? table([words.case, say.latest, say.passRate, say.flakiness], cases.filter((one) => matches(one.title, one.file)), (one) => [
      element("div", {}, element("b", {}, one.title), element("small", {}, one.file)), streak(one.latest),
      `${one.latest.filter((result) => result.verdict === "pass").length} / ${one.latest.length}`,
      one.flaky && element("div", {}, badge("flaky"), element("small", {}, say.flakyBecause(one.retried, one.changes))),
    ])
    : table([say.name, say.result, say.cases, say.time, say.started], runs.filter((run) => matches(run.name, words[verdictOf(run.counts) as "pass"])), (run) => [
      element("a", { href: address("report", run.report) }, run.name), badge(run.flaky && verdictOf(run.counts) === "pass" ? "flaky" : verdictOf(run.counts)),
      tally(run.counts), formatTime(run.ms), when(run.started_at),
    ])));
  return [heading(say.history, search), element("div", { class: "tabs" }, tab("", say.allRuns(runs.length)), tab("cases", say.byCase(flaky))), list];
};

export const reportPage: Page = async ({ subject }) => {
  const source = `${fileAddress(subject)}?lang=${isChinese ? "zh" : "en"}`;
  const reply = await fetch(source);
  if (!reply.ok) throw new Error(((await reply.json()) as { error: string }).error);
  await reply.body?.cancel();
  return [
    heading(say.report, button(say.back, () => history.back()), element("a", { class: "plain", href: source, target: "_blank", rel: "noopener" }, say.ownTab)),
    element("iframe", { class: "report", src: source, title: say.report }),
  ];
};
