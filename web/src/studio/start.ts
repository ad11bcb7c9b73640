// The dialogs that start each job as a task.
import { element } from "../dom";
import { ask, type Project, type Task } from "./api";
import { deviceChooser } from "./devices";
import { address, checkbox, field, modal, select, tick } from "./parts";
import { say } from "./words";

export type Job = "run" | "audit" | "explore" | "fill" | "relay";
type Inputs = Record<string, HTMLInputElement | HTMLSelectElement>;

const count = (least: number, most: number, placeholder: string): HTMLInputElement =>
  element("input", { type: "number", min: String(least), max: String(most), placeholder });

function inputsFor(job: Job, project: Project): Inputs {
  const setup = select([["", say.none], ...project.cases.filter((one) => one.path === one.file).map((one): [string, string] => [one.path, one.title])]);
  if (job === "run") return { retries: count(0, 10, say.asSetUp), jobs: count(1, 64, say.asSetUp), each: checkbox(), fresh: checkbox() };
  if (job === "audit") return { depth: count(0, 50, "0"), setup };
  if (job === "explore") return { for: select(["30s", "2m", "10m", "30m", "1h"].map((time) => [time, time]), "10m"), setup };
  return job === "fill" ? { submit: checkbox(), probe: checkbox() } : {};
}

export async function launch(request: object): Promise<void> {
  location.hash = address("task", (await ask<Task>("task/start", request)).id);
}

/** A run with no `paths` asks for a plan or a case. */
export async function startJob(job: Job, paths?: string[], given: object = {}): Promise<void> {
  const project = await ask<Project>("project");
  const devices = deviceChooser(project, job === "run" || job === "relay");
  const inputs = Object.entries(inputsFor(job, project));
  const options = (label: string, rows: [string, string][]): HTMLElement | false =>
    rows.length > 0 && element("optgroup", { label }, ...rows.map(([value, name]) => element("option", { value }, name)));
  const what = job === "run" && !paths && element("select", {},
    options(say.plans, project.plans.map((plan) => [plan.path, plan.name])), options(say.cases, project.cases.map((one) => [one.path, one.title])));
  const hazards = job === "audit" || job === "explore" ? Object.entries(say.hazards).map(([name, label]) => ({ name, label, box: checkbox() })) : [];
  const label = (name: string): string => say.options[name] ?? name;
  await modal(say.jobs[job], [
    element("p", { class: "soft" }, say.jobHelp[job]), what && field(say.whatToRun, what), devices.view,
    element("div", { class: "row" }, ...inputs.map(([name, input]) => input.type !== "checkbox" && field(label(name), input))),
    ...inputs.map(([name, input]) => input instanceof HTMLInputElement && input.type === "checkbox" && tick(label(name), input)),
    hazards.length > 0 && element("fieldset", {}, element("legend", {}, say.allow), element("div", { class: "row wraps" }, ...hazards.map((one) => tick(one.label, one.box)))),
  ], say.start, () => launch({
    job, paths: paths ?? (what && what.value ? [what.value] : []), ...devices.chosen(),
    options: {
      ...given, ...Object.fromEntries(inputs.map(([name, input]) => [name, input.type === "checkbox" ? (input as HTMLInputElement).checked : input.value])),
      ...(hazards.length && { allow: hazards.filter((one) => one.box.checked).map((one) => one.name).join() }),
    },
  }));
}
