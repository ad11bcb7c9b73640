// Choosing where something runs. The last choice is kept for the next.
import { element } from "../dom";
import { ask, type Project } from "./api";
import { checkbox, field, select, tick } from "./parts";
import { say } from "./words";

export interface Choice { on: string[]; viewport: string; app: string }
interface Attached { name: string; state: string; model: string; remedy: string }

let last: Choice = { on: [], viewport: "", app: "" };
export const lastChoice = (): Choice => last;

export function deviceChooser(project: Project, takesSeveral: boolean): { view: HTMLElement; chosen: () => Choice } {
  const boxes = new Map<string, HTMLInputElement>();
  const list = element("div", { class: "ticks" });
  const group = `devices-${Math.random()}`;
  const other = element("input", { placeholder: "http://127.0.0.1:8080", spellcheck: "false" });
  const add = (name: string, isTicked: boolean, remark = ""): void => {
    if (boxes.has(name)) return;
    const box = Object.assign(checkbox(isTicked), takesSeveral ? {} : { type: "radio", name: group });
    box.onchange = () => takesSeveral || (other.value = "");
    boxes.set(name, box);
    list.append(tick(element("span", {}, name, remark && element("small", {}, ` ${remark}`)), box));
  };
  const wanted = (last.on.length ? last.on : project.devices).slice(0, takesSeveral && last.on.length ? undefined : 1);
  for (const name of [...project.devices, ...last.on]) add(name, wanted.includes(name));
  // A new address is meant instead of the ticked ones, unless those are ticked again.
  let wasEmpty = true;
  other.oninput = () => {
    if (wasEmpty || !takesSeveral) for (const box of boxes.values()) box.checked = false;
    wasEmpty = !other.value;
  };
  ask<Attached[]>("devices").then((all) => all.forEach((one) => add(one.name, false, one.state === "ready" ? one.model : one.remedy)), () => undefined);

  const viewport = select([["", say.asSetUp], ["phone", say.phone], ["desktop", say.desktop]], last.viewport);
  const app = element("input", { value: last.app, placeholder: "com.example.shop", spellcheck: "false" });
  const view = element("fieldset", {}, element("legend", {}, takesSeveral ? say.devices : say.device), list,
    field(boxes.size ? say.otherAddress : say.address, other), element("div", { class: "row" }, field(say.viewport, viewport), field(say.appId, app)));
  const chosen = (): Choice => {
    const on = [...[...boxes].filter(([, box]) => box.checked).map(([name]) => name), other.value.trim()].filter(Boolean);
    if (!on.length) throw new Error(say.chooseDevice);
    return (last = { on, viewport: viewport.value, app: app.value });
  };
  return { view, chosen };
}
