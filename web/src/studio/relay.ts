// Setting up a relay: the screen to watch, its regions and the rules.
import { element, fill } from "../dom";
import { regionPicker } from "../regions/picker";
import { ask } from "./api";
import { button, field, heading, notice, onSubmit, type Page } from "./parts";
import { launch, startJob } from "./start";
import { textEditor } from "./text";
import { say } from "./words";

const FILES = { rules: "rules.yaml", roi: "roi.json" };
let watched = "";

export const relayPage: Page = async (visit) => {
  const { area, file } = await textEditor(FILES.rules, "rules", visit, say.rulesExample);
  const isSaved = async (): Promise<boolean> => !file.isDirty() || file.save();

  const watch = element("input", { value: watched, required: "", placeholder: "vnc:lab-pc:5900", spellcheck: "false" });
  watch.oninput = () => (watched = watch.value);
  const picker = element("div", {}, element("p", { class: "soft" }, say.watchHelp));
  const watching = element("form", { class: "row" }, field(say.watch, watch), element("button", { class: "plain" }, say.pickRegion));
  onSubmit(watching, picker, async () => {
    await ask("watch", { watch: watch.value, roi: FILES.roi });
    visit.signal.addEventListener("abort", () => void ask("watch").catch(() => undefined), { once: true });
    fill(picker, regionPicker("watch/"));
  });

  const prompt = element("input", { required: "", placeholder: say.promptExample });
  const answer = element("div");
  const trying = element("form", { class: "row" }, field(say.tryPrompt, prompt), element("button", { class: "plain" }, say.try));
  onSubmit(trying, answer, async () => {
    if (!(await isSaved())) return;
    const read = await ask<{ type: string; reason: string; instruction: string }>("rules/try", { path: FILES.rules, prompt: prompt.value });
    fill(answer, notice(read.type === "unknown" ? "undecided" : "pass", element("b", {}, say.promptTypes[read.type]), ` ${read.reason}`, read.instruction && element("pre", {}, read.instruction)));
  });

  const start = (isDry: boolean) => async (): Promise<void> => {
    if (!watching.reportValidity() || !(await isSaved())) return;
    const options = { ...FILES, watch: watch.value, "dry-run": isDry };
    await (isDry ? launch({ job: "relay", options }) : startJob("relay", [], options));
  };
  return [
    heading(say.jobs.relay, button(say.dryRun, start(true)), button(say.startRelay, start(false), "primary")),
    element("div", { class: "halves" }, element("section", {}, watching, picker),
      element("section", {}, element("div", { class: "tools" }, element("h2", {}, `${say.rules} · ${FILES.rules}`), Object.assign(file.saveButton, { className: "plain" })),
        file.notices, area, trying, answer)),
  ];
};
