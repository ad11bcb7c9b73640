// The steps of a case: an ordinary text area, so that undo and input methods work, over a copy of its lines that
// carries each step's reading in the gap below it.
import { element, fill } from "../dom";
import { SYMBOLS } from "../report/frame";
import type { Verdict } from "../report/record";
import type { Reading } from "./api";
import { isForInputMethod } from "./parts";
import { say } from "./words";

type State = Verdict | "running";

const NUMBERED = /^(\s*)(\d+)([.、)）．](?!\d)\s*)/;

export class Lines {
  readonly area = element("textarea", { id: "steps", spellcheck: "false", placeholder: say.stepsExample });
  private readonly copy = element("div", { class: "copy" });
  readonly view = element("div", { class: "lines" }, element("div", {}, this.copy, this.area));
  private steps: Reading[] = [];
  /** The lines as they were when the steps were read. */
  private read: string[] = [];
  /** By line, for as long as that has the same step. */
  private readonly states = new Map<number, { text: string; state?: State }>();
  private composing = Promise.resolve();

  constructor(private readonly onRun: (step: Reading) => void) {
    this.area.addEventListener("input", () => {
      this.draw();
      this.copy.children[this.caretLine()]?.scrollIntoView({ block: "nearest" });
    });
    this.area.addEventListener("compositionstart", () => {
      this.composing = new Promise((resolve) => this.area.addEventListener("compositionend", () => setTimeout(resolve), { once: true }));
    });
    this.area.onkeydown = (event) => {
      if (event.key !== "Enter" || isForInputMethod(event) || event.shiftKey || event.ctrlKey || event.metaKey) return;
      const line = this.lines()[this.caretLine()] ?? "";
      const { selectionStart, selectionEnd, value } = this.area;
      const isAtEnd = selectionStart === selectionEnd && (value[selectionEnd] ?? "\n") === "\n";
      if (!isAtEnd || !NUMBERED.test(line) || !line.replace(NUMBERED, "")) return;
      event.preventDefault();
      this.insertAfter(this.caretLine(), "");
    };
  }

  setText(text: string): void {
    this.area.value = text;
    this.draw();
  }

  setSteps(steps: Reading[], text: string): void {
    [this.steps, this.read] = [steps, text.split("\n")];
    this.draw();
  }

  /** With no step, forgets them all. */
  setState(step?: Pick<Reading, "line" | "text">, state?: State): void {
    if (step) this.states.set(step.line, { text: step.text, state });
    else this.states.clear();
    this.draw();
  }

  /** The one that the caret is in. */
  currentStep(): Reading | undefined {
    const line = this.caretLine();
    return this.steps.find((step) => line >= step.line && line < step.line + step.text.split("\n").length);
  }

  moveTo(step: Reading): void {
    const end = this.endOf(step.line);
    this.area.setSelectionRange(end, end);
    this.copy.children[step.line]?.scrollIntoView({ block: "nearest" });
  }

  /** After the step that the caret is in. */
  async addStep(words: string): Promise<void> {
    await this.composing;
    const [lines, step, focused] = [this.lines(), this.currentStep(), document.activeElement];
    let line = step ? step.line + step.text.split("\n").length - 1 : this.caretLine();
    while (line >= 0 && !lines[line]?.replace(NUMBERED, "").trim()) line--;
    this.insertAfter(line, words);
    this.setState({ line: line + 1, text: words }, "pass");
    this.copy.children[line + 1]?.scrollIntoView({ block: "nearest" });
    if (focused instanceof HTMLElement && focused !== document.body) focused.focus({ preventScroll: true });
  }

  private lines(): string[] {
    return this.area.value.split("\n");
  }

  private caretLine(): number {
    return this.area.value.slice(0, this.area.selectionEnd).split("\n").length - 1;
  }

  private endOf(line: number): number {
    return this.lines().slice(0, line + 1).join("\n").length;
  }

  /** With the next number, unless the steps have none; those after it make room. */
  private insertAfter(line: number, words: string): void {
    const lines = this.lines();
    const [above, below] = [lines.slice(0, line + 1), lines.slice(line + 1)];
    const marker = above.map((one) => NUMBERED.exec(one)).findLast(Boolean);
    const isNumbered = !this.steps.length || lines.some((one) => NUMBERED.test(one));
    const isMarkedOtherwise = !isNumbered && this.steps.some((step) => !lines[step.line]?.trim().startsWith(step.text.split("\n")[0] ?? ""));
    let number = Number(marker?.[2] ?? 0) + 1;
    const own = isNumbered ? `${marker?.[1] ?? ""}${number}${marker?.[3] ?? ". "}${words}` : `${isMarkedOtherwise ? "- " : ""}${words}`;
    if (below[0]?.replace(NUMBERED, "") === "" && (below[0] || !this.area.value)) below.shift();
    const rest = below.map((one) => one.replace(NUMBERED, (whole, indent: string, old: string, sign: string) => (Number(old) === number ? `${indent}${++number}${sign}` : whole)));
    const start = line < 0 ? 0 : this.endOf(line);
    const added = (line < 0 ? "" : "\n") + own;
    this.area.focus({ preventScroll: true });
    this.area.setSelectionRange(start, this.area.value.length);
    const text = [added, ...rest].join("\n");
    // Deprecated, and yet the only edit that can be undone. It needs the focus, which a dialog may hold.
    if (document.activeElement !== this.area || !document.execCommand("insertText", false, text)) this.setText(this.area.value.slice(0, start) + text);
    this.area.setSelectionRange(start + added.length, start + added.length);
  }

  private draw(): void {
    const lines = this.lines();
    const steps = new Map(this.steps.map((step) => [step.line, step]));
    lines.forEach((text, line) => {
      const step = lines.length === this.read.length || text === this.read[line] ? steps.get(line) : undefined;
      const known = this.states.get(line);
      const state = text === this.read[line] && known?.text === step?.text ? known?.state : undefined;
      const row = (this.copy.children[line] as HTMLElement | undefined) ?? this.copy.appendChild(element("div"));
      const key = JSON.stringify([text, step, state]);
      if (row.dataset.key !== key) this.drawLine(Object.assign(row, { className: state ?? "" }), text, step, state);
      row.dataset.key = key;
    });
    while (this.copy.children.length > lines.length) this.copy.lastChild?.remove();
  }

  private drawLine(row: HTMLElement, text: string, step?: Reading, state?: State): void {
    const at = step?.unread ? text.indexOf(step.unread) : -1;
    const end = at + (step?.unread?.length ?? 0);
    const words = element("span", { class: "ghost", "aria-hidden": "true" }, ...(at < 0 ? [text || " "] : [text.slice(0, at), element("u", {}, text.slice(at, end)), text.slice(end)]));
    if (!step) return fill(row, words);
    const name = say.runStep(step.number);
    const run = element("button", { type: "button", tabindex: "-1", title: `${name} (Ctrl+Enter)`, "aria-label": name }, !state ? "▶" : state === "running" ? "…" : SYMBOLS[state]);
    run.onclick = () => this.onRun(step);
    fill(row, words, run, element("small", { class: step.problem ? "undecided toned" : "" }, step.problem ?? step.understood.join(" → ")));
  }
}
