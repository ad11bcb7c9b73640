// Naming the icons that Tapwright does not know.
import { element, fill } from "../dom";
import { ask, fileAddress, type Project } from "./api";
import { button, empty, heading, iconButton, onSubmit, type Page, toast } from "./parts";
import { say } from "./words";

interface Icons { unknown: string[]; known: { meaning: string; file: string }[] }

export const iconsPage: Page = async () => {
  const [place, problem] = [element("div"), element("div")];
  const picture = (file: string): HTMLElement => element("img", { src: fileAddress(file), alt: "", loading: "lazy" });
  const tile = (file: string): HTMLElement => {
    const meaning = element("input", { required: "", placeholder: say.meaning, "aria-label": say.meaning, "data-file": file });
    const form = element("form", {}, picture(file), meaning, element("button", { class: "plain" }, say.save));
    onSubmit(form, problem, async () => {
      await ask("icons/label", { file, meaning: meaning.value });
      const next = form.nextElementSibling?.querySelector("input")?.dataset.file;
      await refresh();
      place.querySelector<HTMLElement>(`[data-file="${CSS.escape(next ?? "")}"]`)?.focus();
    });
    return form;
  };
  const tiles = new Map<string, HTMLElement>();
  const refresh = async (): Promise<void> => {
    const { unknown, known } = await ask<Icons>("icons");
    // The same tiles, with what has been typed into them.
    for (const file of unknown) tiles.set(file, tiles.get(file) ?? tile(file));
    fill(place, unknown.length ? element("div", {}, element("p", { class: "soft" }, say.iconsHelp), element("div", { class: "icons" }, ...unknown.map((file) => tiles.get(file))))
      : empty(say.noIcons, say.noIconsHelp),
    known.length > 0 && element("h2", {}, say.ownIcons), element("div", { class: "icons" }, ...known.map(({ meaning, file }) =>
      element("div", {}, picture(file), element("span", {}, meaning), iconButton("✕", say.forget(meaning), () => ask("icons/forget", { file }).then(refresh))))));
  };
  const collect = async (): Promise<void> => {
    toast(say.collected((await ask<{ count: number }>("icons/collect")).count));
    await refresh();
  };
  const [{ live }] = await Promise.all([ask<Project>("project"), refresh()]);
  return [heading(say.icons, live && button(say.collect, collect)), problem, place];
};
