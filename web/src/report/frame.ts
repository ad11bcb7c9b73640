// What a run's report and a plan's summary share.
import { element } from "../dom";
import { words } from "./words";

export const SYMBOLS = { pass: "✓", fail: "✕", undecided: "?", skipped: "–", flaky: "≈" };

export const embedded = (): unknown => JSON.parse(document.getElementById("run")?.textContent ?? "");

export function themeButton(): HTMLElement {
  const theme = element("button", { class: "theme", title: words.theme, "aria-label": words.theme }, "◐");
  theme.onclick = () => {
    const style = document.documentElement.style;
    const dark = style.colorScheme ? style.colorScheme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
    style.colorScheme = dark ? "light" : "dark";
  };
  return theme;
}

export const detailsLine = (...details: (string | false | undefined)[]): HTMLElement =>
  element("p", { class: "details" }, ...details.map((text) => text && element("span", {}, text)));

export const labels = (priority = "", tags: string[] = []): HTMLElement[] =>
  [priority, ...tags].filter(Boolean).map((text) => element("span", { class: "tag" }, text));
