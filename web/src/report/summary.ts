// Draws a plan's summary: a row for each case and a column for each device.
import { element } from "../dom";
import { SYMBOLS, detailsLine, embedded, labels, themeButton } from "./frame";
import type { Plan, Task, Trial } from "./record";
import { formatTime, words } from "./words";

const STATES = ["fail", "undecided", "flaky", "pass"] as const;
type State = (typeof STATES)[number];

const plan = embedded() as Plan;
const stateOf = (task: Task): State => (task.flaky ? "flaky" : task.verdict);
const reportOf = (folder: string): string => `./${folder.split("/").map(encodeURIComponent).join("/")}/report.html`;

/** The tasks of one case stand together, one for each device. */
function byCase(): Task[][] {
  const rows: Task[][] = [];
  for (const task of plan.tasks) {
    const last = rows.at(-1);
    if (last && task.device && !last.some((other) => other.device === task.device)) last.push(task);
    else rows.push([task]);
  }
  return rows;
}

function trialView(trial: Trial, task: Task): HTMLElement {
  const state = trial.lost ? "skipped" : trial.verdict === "pass" ? stateOf(task) : trial.verdict;
  const word = trial.lost ? words.lost : words[state];
  const decisive = trial.runs[trial.decisive];
  const link: Record<string, string> = decisive ? { href: reportOf(decisive.folder) } : {};
  const others = trial.runs.filter((run) => run !== decisive).map((run) => element("a", { href: reportOf(run.folder) }, words[run.stage]));
  return element("div", { class: "trial" },
    element("a", { class: `verdict ${state}`, title: trial.reason, ...link }, `${SYMBOLS[state]} ${word}`),
    element("small", {}, element("span", {}, formatTime(trial.ms)), trial.healed_steps > 0 && element("b", {}, words.healedSteps(trial.healed_steps)), ...others));
}

function cell(tasks: Task[], device: string): HTMLElement {
  const trials = tasks.flatMap((task) => task.trials.filter((trial) => trial.device === device).map((trial) => trialView(trial, task)));
  const waits = tasks.some((task) => task.trials.length === 0 && (task.device || plan.devices[0]) === device);
  return element("td", {}, ...trials, waits && element("span", { class: "verdict undecided" }, `? ${words.skipped}`));
}

function row(tasks: Task[]): HTMLElement {
  const [first] = tasks as [Task];
  const reasons = tasks.filter((task) => stateOf(task) !== "pass").map((task) =>
    element("p", { class: `reason ${stateOf(task)}` }, task.device && `${task.device}: `, task.reason || task.trials.find((trial) => !trial.lost)?.reason));
  return element("tr", { "data-states": tasks.map(stateOf).join(" ") },
    element("th", { scope: "row" }, first.title, ...labels(first.priority, first.tags), element("small", {}, first.case), ...reasons),
    ...plan.devices.map((device) => cell(tasks, device)));
}

function counters(rows: HTMLElement[]): HTMLElement {
  const buttons = STATES.flatMap((state) => {
    const count = plan.tasks.filter((task) => stateOf(task) === state).length;
    const button = element("button", { class: `verdict ${state}`, "aria-pressed": "false" }, `${SYMBOLS[state]} ${words[state]} ${count}`);
    button.onclick = () => {
      const narrows = button.ariaPressed === "false";
      for (const other of buttons) other.ariaPressed = String(narrows && other === button);
      for (const one of rows) one.hidden = narrows && !one.dataset.states?.split(" ").includes(state);
    };
    return count > 0 ? [button] : [];
  });
  return element("div", { class: "counters" }, ...buttons);
}

const rows = byCase().map(row);
const time = plan.tasks.flatMap((task) => task.trials).reduce((sum, trial) => sum + trial.ms, 0);
document.body.classList.add("summary");
document.body.append(
  element("header", {},
    element("div", { class: "top" }, element("span", { class: `verdict ${plan.verdict}` }, `${SYMBOLS[plan.verdict]} ${words[plan.verdict]}`),
      element("span", {}, `${words.cases(rows.length)} · ${formatTime(time)}`), themeButton()),
    element("h1", {}, plan.name),
    detailsLine(plan.shard > 0 && words.shard(plan.shard, plan.shards), new Date(plan.started_at).toLocaleString()),
    ...plan.notices.map((notice) => element("p", { class: "reason undecided" }, notice)),
    counters(rows)),
  element("main", { class: "matrix" }, element("table", {},
    element("thead", {}, element("tr", {}, ...[words.case, ...plan.devices].map((name) => element("th", { scope: "col" }, name)))),
    element("tbody", {}, ...rows))),
  element("footer", {}, `Tapwright ${plan.tapwright}`));
