// The list of plans, and one plan's cases in their order.
import { element, fill } from "../dom";
import { labels } from "../report/frame";
import { ask, type Project } from "./api";
import { OpenFile } from "./open_file";
import { address, button, checkbox, empty, field, filtered, heading, iconButton, type Page, table, tick } from "./parts";
import { startJob } from "./start";
import { say } from "./words";

interface Draft { name: string; cases: string[]; retries: string }

export const plansPage: Page = async () => {
  const { plans } = await ask<Project>("project");
  const create = element("a", { class: "primary", href: address("plan") }, say.newPlan);
  if (!plans.length) return [heading(say.plans), empty(say.noPlans, say.noPlansHelp, create)];
  return [heading(say.plans, create), table([say.name, say.entries, ""], plans, (plan) => [
    element("div", {}, element("a", { href: address(plan.problem ? "text" : "plan", plan.path) }, plan.name), element("small", {}, plan.path),
      plan.problem && element("small", { class: "fail toned" }, plan.problem)),
    String(plan.entries), element("div", { class: "actions" }, button(say.run, () => startJob("run", [plan.path]))),
  ])];
};

export const planPage: Page = async (visit) => {
  const { cases } = await ask<Project>("project");
  const titles = new Map(cases.map((one) => [one.path, one.title]));
  const name = element("input", { placeholder: say.planExample });
  const retries = element("input", { type: "number", min: "0", max: "10", placeholder: "0" });
  const order = element("div", { class: "card" });
  const boxes = new Map(cases.map((one) => [one.path, checkbox()]));
  let chosen: string[] = [];
  let listed = cases;

  const folderOf = (path: string): string | undefined =>
    chosen.find((entry) => entry === "." || path.startsWith(entry.replace(/\/?$/, "/")) || path.startsWith(`${entry}#`));
  const choose = (paths: string[]): void => {
    chosen = paths;
    for (const [path, box] of boxes) {
      const folder = chosen.includes(path) ? undefined : folderOf(path);
      Object.assign(box, { checked: chosen.includes(path) || Boolean(folder), disabled: Boolean(folder), title: folder ? say.inFolder(folder) : "" });
    }
    fill(order, chosen.length ? element("ol", {}, ...chosen.map(entry)) : element("p", { class: "soft" }, say.tickCases));
  };
  const move = (from: number, by: number): void => {
    const [path, other] = [chosen[from], chosen[from + by]];
    if (path === undefined || other === undefined) return;
    choose(chosen.with(from, other).with(from + by, path));
    order.querySelectorAll("li")[from + by]?.querySelectorAll("button")[by < 0 ? 0 : 1]?.focus();
  };
  const takeOut = (place: number): void => {
    choose(chosen.toSpliced(place, 1));
    (order.querySelectorAll("li")[Math.min(place, chosen.length - 1)]?.querySelectorAll("button")[2] ?? search).focus();
  };
  const entry = (path: string, place: number): HTMLElement => {
    const held = titles.has(path) ? 0 : cases.filter((one) => folderOf(one.path) === path).length;
    return element("li", {}, element("div", {}, element("span", {}, titles.get(path) ?? path,
      !titles.has(path) && element("small", { class: held ? "" : "fail toned" }, ` ${held ? say.holdsCases(held) : say.notFound}`)),
    iconButton("↑", say.moveUp, () => move(place, -1)), iconButton("↓", say.moveDown, () => move(place, 1)),
    iconButton("✕", say.takeOut, () => takeOut(place))));
  };
  for (const [path, box] of boxes) box.onchange = () => choose(box.checked ? [...chosen, path] : chosen.filter((one) => one !== path));
  const [search, list] = filtered((matches) => {
    listed = cases.filter((one) => matches(one.title, one.path, one.priority, ...one.tags));
    return element("div", { class: "ticks" }, !listed.length && element("p", { class: "soft" }, cases.length ? say.noMatch : say.noCases),
      ...listed.map((one) => tick(element("span", { title: one.path }, one.title, ...labels(one.priority, one.tags)), boxes.get(one.path) ?? checkbox())));
  });
  list.className = "card";
  const tickAll = (): void => choose([...chosen, ...listed.map((one) => one.path).filter((path) => !boxes.get(path)?.checked)]);
  choose([]);

  const file = new OpenFile<Draft>(visit.subject, {
    route: "plan", get: () => ({ name: name.value, cases: chosen, retries: retries.value }), asText: (draft) => [draft.name, ...draft.cases].join("\n"),
    set: (draft) => {
      [name.value, retries.value] = [draft.name, draft.retries];
      choose(draft.cases);
    },
  }, visit);
  await file.open();
  return [
    heading(element("span", {}, element("a", { href: address("plans") }, say.plans), " / ", file.name),
      button(say.delete, () => file.remove(address("plans"))), button(say.editAsText, async () => (await file.save()) && (location.hash = address("text", file.path))),
      button(say.run, async () => (await file.save()) && startJob("run", [file.path])), file.saveButton),
    file.notices, element("div", { class: "row" }, field(say.name, name), field(say.options.retries ?? "", retries, "narrow")),
    element("div", { class: "halves" },
      element("section", {}, element("div", { class: "tools" }, element("h2", {}, say.cases), search, button(say.tickAll, tickAll)), list),
      element("section", {}, element("div", { class: "tools" }, element("h2", {}, say.order)), order)),
  ];
};
