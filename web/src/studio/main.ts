// The frame of the studio, and which page each address shows.
import { element, fill } from "../dom";
import { isChinese } from "../language";
import { themeButton } from "../report/frame";
import { ask, type Project } from "./api";
import { casesPage } from "./cases";
import { editorPage } from "./editor";
import { findingsPage } from "./findings";
import { historyPage, reportPage } from "./history";
import { iconsPage } from "./icons";
import { address, button, empty, heading, messageOf, modal, type Page, type Visit } from "./parts";
import { planPage, plansPage } from "./plans";
import { relayPage } from "./relay";
import { taskPage, tasksPage } from "./tasks";
import { planTextPage, settingsPage } from "./text";
import { say } from "./words";

/** Each with its own page, and those that lie under it. */
const SECTIONS: { label: string; pages: Record<string, Page> }[] = [
  { label: say.cases, pages: { cases: casesPage, case: editorPage } },
  { label: say.plans, pages: { plans: plansPage, plan: planPage, text: planTextPage } },
  { label: say.tasks, pages: { tasks: tasksPage, task: taskPage } },
  { label: say.history, pages: { history: historyPage, report: reportPage } },
  { label: say.findings, pages: { findings: findingsPage } },
  { label: say.icons, pages: { icons: iconsPage } },
  { label: say.jobs.relay, pages: { relay: relayPage } },
  { label: say.settings, pages: { settings: settingsPage } },
];

const main = element("main");
const links = SECTIONS.map(({ label, pages }) => element("a", { href: address(Object.keys(pages)[0] ?? "") }, label));
let visit: Visit | undefined;
let leaving = new AbortController();

async function show(): Promise<void> {
  const [name = "", subject = ""] = (location.hash.slice(1) || "cases").split("/");
  const section = SECTIONS.find(({ pages }) => Object.hasOwn(pages, name));
  leaving.abort();
  leaving = new AbortController();
  const own: Visit = (visit = { subject, signal: leaving.signal });
  links.forEach((link, place) => (link.ariaCurrent = SECTIONS[place] === section ? "page" : null));
  document.title = `${section?.label ?? ""} · Tapwright`;
  main.ariaBusy = "true";
  const draw = async (page?: Page): ReturnType<Page> => {
    if (!page) throw new Error(say.notFound);
    return page(Object.assign(own, { subject: decodeURIComponent(subject) }));
  };
  const content = await draw(section?.pages[name]).catch((failure: unknown) => [
    heading(section?.label), empty(say.cannotShow, messageOf(failure), element("div", { class: "actions" },
      messageOf(failure).includes("tapwright.yaml") && element("a", { class: "plain", href: address("settings") }, say.settings), button(say.tryAgain, show))),
  ]);
  if (own.signal.aborted) return;
  Object.assign(main, { className: `on-${name}`, ariaBusy: null, scrollTop: 0 });
  fill(main, ...content);
  main.querySelector("h1")?.focus();
}

onhashchange = async ({ oldURL, newURL }) => {
  if (visit?.isDirty?.()) {
    history.replaceState(null, "", oldURL);
    if (!(await modal(say.unsaved, [], say.discard))) return;
    history.replaceState(null, "", newURL);
  }
  await show();
};
onbeforeunload = (event) => (visit?.isDirty?.() ? event.preventDefault() : undefined);

const project = element("small");
const language = button(isChinese ? "English" : "中文", () => (location.search = `lang=${isChinese ? "en" : "zh"}`), "");
document.documentElement.lang = isChinese ? "zh-CN" : "en";
document.body.className = "studio";
document.body.append(element("nav", {}, element("div", { class: "brand" }, "Tapwright", project), ...links, element("footer", {}, language, themeButton())),
  main, element("div", { class: "toasts", role: "status" }));
void show();
ask<Project>("project").then(({ name, folder }) => Object.assign(project, { textContent: name, title: folder }), () => undefined);
