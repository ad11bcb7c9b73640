// One case, beside the live screen.
import { element, fill } from "../dom";
import { facts } from "../report/findings";
import { formatTime, words } from "../report/words";
import { ask, type Project, type Reading } from "./api";
import { download } from "./cases";
import { Lines } from "./lines";
import { OpenFile } from "./open_file";
import { address, badge, button, complain, field, heading, modal, notice, type Page, type Visit } from "./parts";
import { Screen, type Tried } from "./screen";
import { startJob } from "./start";
import { say } from "./words";

interface Draft { title: string; priority: string; body: string; title_key: string; priority_key: string }
interface Read { steps: Reading[]; row: Record<string, string>; variables: string[]; missing: string[]; problem: string }

function accountOf(tried: Tried): HTMLElement {
  const parts = tried.parts ?? [];
  const passed = tried.verdict === "pass";
  return element("div", { class: tried.verdict ?? "" },
    element("p", {}, badge(tried.verdict ?? ""), " ", element("b", {}, tried.words), " ", element("span", { class: "soft" }, formatTime(tried.ms ?? 0))),
    !passed && element("p", { class: "toned" }, tried.reason),
    facts([words.evidence, passed ? parts.map((part) => part.evidence).filter(Boolean).join("; ") : ""], [words.nearest, tried.nearest?.join("; ") ?? ""],
      [words.advice, tried.advice ?? ""], [words.notice, tried.incidents?.map((one) => one.message).join("; ") ?? ""]));
}

class Editor {
  private readonly title = element("input", { placeholder: say.titleExample });
  private readonly priority = element("input", { list: "priorities", placeholder: "P1" });
  private readonly lines = new Lines((step) => void this.runAlone(step).catch(complain));
  private readonly warnings = element("div");
  private readonly detail = element("div", { class: "detail", role: "status" }, element("p", { class: "soft" }, say.editorHelp));
  private readonly stop = button(say.stop, () => this.halt(), "plain", { hidden: "" });
  private readonly values = button(say.giveValues, () => this.askValues(), "plain", { hidden: "" });
  private readonly screen: Screen;
  readonly file: OpenFile<Draft>;
  private keys = { title_key: "", priority_key: "" };
  /** The blank lines under the file's heading, which are kept and not shown. */
  private gap = "";
  private read: Read = { steps: [], row: {}, variables: [], missing: [], problem: "" };
  private timer = 0;
  private shown = "";
  private isRunning = false;
  private isHalted = false;

  constructor(project: Project, private readonly visit: Visit) {
    this.screen = new Screen(project, visit.signal, {
      context: () => ({ path: this.file.path, row: this.read.row, variables: this.read.variables }),
      onTried: (tried, isRecorded) => this.note(tried, isRecorded), onStart: () => this.lines.setState(),
    });
    this.file = new OpenFile<Draft>(visit.subject, {
      route: "case", get: () => this.draft(this.gap), set: (draft) => this.take(draft), asText: (draft) => [draft.title, draft.priority, draft.body].filter(Boolean).join("\n"),
    }, visit);
    const { area } = this.lines;
    for (const input of [area, this.title, this.priority]) input.addEventListener("input", () => this.readSoon());
    for (const event of ["click", "keyup"]) area.addEventListener(event, () => this.showCurrent());
    area.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
      this.readNow().then(() => this.runAlone(this.lines.currentStep())).catch(complain);
    });
  }

  view(): HTMLElement[] {
    const saved = (action: (path: string) => unknown) => async () => {
      if (!this.lines.area.value.trim()) throw new Error(say.writeFirst);
      return (await this.file.save()) && action(this.file.path);
    };
    return [
      heading(element("span", {}, element("a", { href: address("cases") }, say.cases), " / ", this.file.name),
        button(say.delete, () => this.file.remove(address("cases"))), button(say.script, saved(download)),
        button(say.run, saved((path) => startJob("run", [path]))), this.file.saveButton),
      element("div", { class: "editor" },
        element("section", { class: "writing" }, this.file.notices,
          element("div", { class: "row" }, field(say.name, this.title), field(say.priority, this.priority, "narrow")),
          element("datalist", { id: "priorities" }, ...["P0", "P1", "P2", "P3"].map((value) => element("option", { value }))),
          element("div", { class: "tools" }, element("label", { for: "steps", class: "soft" }, say.description), this.stop, this.values, button(say.tryAll, () => this.runAll())),
          this.lines.view, this.warnings, this.detail),
        this.screen.view),
    ];
  }

  private draft(gap = ""): Draft {
    return { title: this.title.value, priority: this.priority.value, body: gap + this.lines.area.value, ...this.keys };
  }

  private take({ title, priority, body, title_key, priority_key }: Draft): void {
    [this.title.value, this.priority.value, this.keys] = [title, priority, { title_key, priority_key }];
    this.gap = /^\n*/.exec(body)?.[0] ?? "";
    this.lines.setText(body.slice(this.gap.length));
    this.readNow().catch(complain);
  }

  private readSoon(): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.readNow().then(() => this.showCurrent(), complain), 250);
  }

  private async readNow(): Promise<void> {
    clearTimeout(this.timer);
    const draft = this.draft();
    const read = await ask<Read>("case/read", { draft, path: this.file.path });
    if (draft.body !== this.lines.area.value) return;
    this.read = read;
    this.lines.setSteps(read.steps, draft.body);
    fill(this.warnings, read.problem && notice("undecided", read.problem),
      read.missing.length > 0 && notice("undecided", say.noValue(read.missing.join(", "))));
    this.values.hidden = !read.variables.length;
  }

  private async askValues(): Promise<void> {
    const inputs = this.read.variables.map((name) => ({
      name, input: element("input", { type: "password", autocomplete: "off", placeholder: this.read.missing.includes(name) ? "" : "•••" }),
    }));
    await modal(say.giveValues, [element("p", { class: "soft" }, say.valuesHelp), ...inputs.map(({ name, input }) => field(name, input))], say.save,
      () => Promise.all(inputs.filter(({ input }) => input.value).map(({ name, input }) => ask("values", { name, value: input.value }))));
    await this.readNow();
  }

  private showCurrent(): void {
    const step = this.lines.currentStep();
    if (this.isRunning || this.shown === (step?.text ?? "")) return;
    this.shown = step?.text ?? "";
    void this.screen.aim(step?.text);
    if (!step) return;
    fill(this.detail, step.problem && element("p", { class: "undecided toned" }, step.problem),
      facts([words.understood, step.understood.join(" → ")], [words.advice, step.advice ?? ""]));
  }

  private note(tried: Tried, isRecorded: boolean): void {
    fill(this.detail, accountOf(tried));
    if (!isRecorded || tried.verdict !== "pass" || this.visit.signal.aborted) return;
    this.lines.addStep((this.shown = tried.words)).then(() => this.readNow()).catch(complain);
  }

  private async perform(step: Reading): Promise<boolean> {
    this.lines.moveTo(step);
    this.shown = step.text;
    this.lines.setState(step, "running");
    const tried = await this.screen.perform(step.text).finally(() => this.lines.setState(step));
    this.lines.setState(step, tried.verdict);
    return tried.verdict === "pass";
  }

  private async whileRunning(action: () => Promise<unknown>): Promise<void> {
    if (this.isRunning) return;
    if (!this.screen.isConnected) throw new Error(say.connectFirst);
    [this.isRunning, this.isHalted, this.stop.hidden] = [true, false, false];
    await action().finally(() => ([this.isRunning, this.stop.hidden] = [false, true]));
  }

  private async runAlone(step?: Reading): Promise<void> {
    if (step) await this.whileRunning(() => this.perform(step));
  }

  private runAll(): Promise<void> {
    return this.whileRunning(async () => {
      await Promise.all([this.readNow(), this.screen.restart()]);
      for (const step of this.read.steps) {
        if (this.isHalted || this.visit.signal.aborted || !(await this.perform(step))) break;
      }
    });
  }

  private async halt(): Promise<void> {
    this.isHalted = true;
    await ask("live/stop");
  }
}

export const editorPage: Page = async (visit) => {
  const editor = new Editor(await ask<Project>("project"), visit);
  await editor.file.open();
  return editor.view();
};
