// The tasks of this launch, and one task as it goes.
import { type Child, element, fill } from "../dom";
import { detailsLine } from "../report/frame";
import type { Verdict } from "../report/record";
import { formatTime, words } from "../report/words";
import { ask, isOver, type Task } from "./api";
import { address, badge, button, empty, heading, keepDoing, notice, type Page, table, tally, when } from "./parts";
import { type Job, startJob } from "./start";
import { say } from "./words";

interface Result {
  verdict: Verdict; report: string; findings: number;
  title?: string; content?: string; instruction?: string; reason?: string; problem?: string; device?: string; flaky?: boolean; ms?: number;
}
interface Detail extends Task { results: Result[]; log: string[] }

const titleOf = (task: Task): string => task.title || (task.dry && say.dryRun) || say.jobs[task.job as Job];
const doneOf = ({ counts }: Task): number => counts.pass + counts.fail + counts.undecided;

const progress = (task: Task): HTMLElement =>
  element("div", { class: "meter", role: "progressbar", "aria-label": say.progress, "aria-valuenow": String(doneOf(task)), "aria-valuemax": String(task.total) },
    ...(["pass", "fail", "undecided"] as const).map((verdict) => element("i", { class: verdict, style: `flex: ${task.counts[verdict]}` })),
    element("i", { class: isOver(task) ? "" : "pending", style: `flex: ${Math.max(task.total - doneOf(task), isOver(task) || task.total ? 0 : 1)}` }));

/** Only if it would look different, so that the focus and any selection stay. */
function redrawer(place: HTMLElement): (data: unknown, draw: () => Child[]) => void {
  let last = "";
  return (data, draw) => {
    if (last === JSON.stringify(data)) return;
    last = JSON.stringify(data);
    const stops = (): HTMLElement[] => [...place.querySelectorAll<HTMLElement>("a, button")];
    const focus = stops().findIndex((stop) => stop === document.activeElement);
    fill(place, ...draw());
    stops()[focus]?.focus({ preventScroll: true });
  };
}

export const tasksPage: Page = async ({ signal }) => {
  const list = element("div");
  const redraw = redrawer(list);
  const refresh = async (): Promise<void> => {
    const tasks = await ask<Task[]>("tasks");
    redraw(tasks, () => [!tasks.length ? empty(say.noTasks, say.noTasksHelp) : table([say.task, say.state, say.progress, say.started], tasks, (task) => [
      element("div", {}, element("a", { href: address("task", task.id) }, `${task.id}. ${titleOf(task)}`), element("small", {}, task.devices.join(", "))),
      badge(task.state), element("div", {}, progress(task), tally(task.counts)), when(task.started_at),
    ])]);
  };
  await refresh();
  void keepDoing(signal, 1000, refresh);
  return [heading(say.tasks, ...(["audit", "explore", "fill"] as const).map((job) => button(say.jobs[job], () => startJob(job))),
    button(say.newTask, () => startJob("run"), "primary")), list];
};

function resultRow(task: Task, result: Result): HTMLElement {
  const name = result.content || result.title || titleOf(task);
  const reason = task.job === "audit" || task.job === "explore" ? [words.findings(result.findings), result.problem].filter(Boolean).join("; ")
    : result.verdict === "pass" ? result.instruction : result.reason;
  return element("tr", {}, element("td", {}, element("a", { href: address("report", result.report) }, name), reason && element("small", {}, reason)),
    element("td", {}, badge(result.flaky ? "flaky" : task.dry && result.verdict === "pass" ? "read" : result.verdict)), element("td", { class: "soft" }, task.devices.length > 1 && result.device),
    element("td", { class: "soft" }, result.ms !== undefined && formatTime(result.ms)));
}

export const taskPage: Page = async ({ subject, signal }) => {
  const id = Number(subject);
  const [top, rows, log] = [element("div"), element("tbody"), element("pre", { class: "log", tabindex: "0", "aria-label": say.log })];
  const results = element("div", { class: "list", hidden: "" }, element("table", {}, rows));
  const redraw = redrawer(top);
  const refresh = async (): Promise<boolean> => {
    const { results: added, log: lines, ...task } = await ask<Detail>("task", { id, from: rows.rows.length });
    const hasFindings = task.state === "fail" && (task.job === "audit" || task.job === "explore");
    redraw(task, () => [
      heading(element("span", {}, element("a", { href: address("tasks") }, say.tasks), ` / ${titleOf(task)}`),
        task.state === "running" && button(task.job === "relay" ? say.stop : say.cancel, () => ask("task/cancel", { id })),
        hasFindings && element("a", { class: "plain", href: address("findings") }, say.triage),
        task.report && isOver(task) && element("a", { class: "primary", href: address("report", task.report) }, say.openReport)),
      element("div", { class: "tools", role: "status" }, badge(task.state), tally(task.counts),
        detailsLine(task.total > 0 && say.doneOf(doneOf(task), task.total), task.devices.join(", "), when(task.started_at))),
      progress(task), task.problem && notice("fail", task.problem),
    ]);
    rows.append(...added.map((result) => resultRow(task, result)));
    results.hidden = !rows.rows.length;
    const isAtEnd = log.scrollHeight - log.scrollTop - log.clientHeight < 30;
    if (log.textContent !== lines.join("\n")) log.textContent = lines.join("\n");
    if (isAtEnd) requestAnimationFrame(() => (log.scrollTop = log.scrollHeight));
    return !isOver(task);
  };
  if (await refresh()) void keepDoing(signal, 400, refresh);
  return [top, log, results];
};
