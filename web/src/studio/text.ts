// Any YAML file of the project, as text.
import { element } from "../dom";
import { OpenFile } from "./open_file";
import { heading, type Page, type Visit } from "./parts";
import { say } from "./words";

/** `kind` says what it is checked as. */
export async function textEditor(path: string, kind: string, visit: Visit, placeholder = ""): Promise<{ area: HTMLElement; file: OpenFile<string> }> {
  const area = element("textarea", { class: "code", spellcheck: "false", wrap: "off", "aria-label": path, placeholder });
  const file = new OpenFile<string>(path, { route: "text", kind, get: () => area.value, set: (text) => (area.value = text), asText: (text) => text }, visit);
  await file.open();
  return { area, file };
}

const pageFor = (kind: string, title?: string, path?: string): Page => async (visit) => {
  const { area, file } = await textEditor(path ?? visit.subject, kind, visit, path ? "on: http://127.0.0.1:8080" : "");
  return [heading(title ?? visit.subject, file.saveButton), path && element("p", { class: "soft" }, say.settingsHelp), file.notices, area];
};

export const planTextPage = pageFor("plan");
export const settingsPage = pageFor("settings", say.settings, "tapwright.yaml");
