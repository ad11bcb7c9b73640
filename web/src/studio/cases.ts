// The list of cases.
import { element } from "../dom";
import { labels } from "../report/frame";
import { ask, type CaseRow, type History, type Project } from "./api";
import { lastChoice } from "./devices";
import { address, button, empty, field, filtered, heading, modal, type Page, select, streak, table, toast } from "./parts";
import { startJob } from "./start";
import { say } from "./words";

export async function download(path: string): Promise<void> {
  const format = select([["script", say.ownScript], ["playwright", "Playwright"], ["minium", "Minium"], ["maestro", "Maestro"]]);
  await modal(say.downloadScript, [element("p", { class: "soft" }, say.scriptHelp), field(say.format, format)], say.download, async () => {
    const file = await ask<{ name: string; text: string; gaps: string[] }>("case/download", { path, format: format.value, ...lastChoice() });
    const href = URL.createObjectURL(new Blob([file.text], { type: "application/octet-stream" }));
    element("a", { href, download: file.name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
    toast(file.gaps.length ? say.gaps(file.gaps) : say.downloaded(file.name), file.gaps.length ? "fail" : "pass");
  });
}

function nameOf(one: CaseRow): HTMLElement {
  const isText = one.file.toLowerCase().endsWith(".txt");
  return element("div", {}, isText ? element("a", { href: address("case", one.path) }, one.title) : element("b", {}, one.title), ...labels("", one.tags),
    element("small", {}, isText ? one.path : say.inTable(one.file)), one.problem && element("small", { class: "fail toned" }, one.problem));
}

export const casesPage: Page = async () => {
  const [{ cases }, past] = await Promise.all([ask<Project>("project"), ask<History>("history").catch((): History => ({ runs: [], cases: [] }))]);
  const { compare } = new Intl.Collator(undefined, { numeric: true });
  cases.sort((a, b) => compare(a.file, b.file));
  const create = (): HTMLElement => element("a", { class: "primary", href: address("case") }, say.newCase);
  if (!cases.length) return [heading(say.cases), empty(say.noCases, say.noCasesHelp, create())];
  // A text file's results are its own whatever it was called then; a table has many cases.
  const key = ({ file, title }: { file: string; title: string }): string => (file.toLowerCase().endsWith(".txt") ? file : `${file}\n${title}`);
  const results = new Map([...past.cases].reverse().map((one) => [key(one), one.latest]));
  const [search, list] = filtered((matches) =>
    table([say.name, say.priority, say.steps, say.latest, ""], cases.filter((one) => matches(one.title, one.path, one.priority, ...one.tags)), (one) => [
      nameOf(one), one.priority, String(one.steps), streak(results.get(key(one))?.slice(0, 10) ?? []),
      element("div", { class: "actions" }, one.script && button(say.script, () => download(one.path)), button(say.run, () => startJob("run", [one.path]))),
    ]));
  return [heading(say.cases, search, create()), list];
};
